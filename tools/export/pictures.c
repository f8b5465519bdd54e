/* Pictures, and the base64 in Tiled's files, for a target that lacks their libraries. */
#include <stdlib.h>

#include "base/base64.h"
#include "export/export.h"
#include "formats/data/inflate.h"
#include "formats/data/zstd.h"
#include "formats/image/picture_codecs.h"

bool export_convert_picture(Export *export, pf_bytes file, Buffer *out) {
    pf_picture_format format = pf__picture_format_of(file.data, file.size);
    bool needs_zlib =
        format == PF_PICTURE_PNG || format == PF_PICTURE_GIF || format == PF_PICTURE_ASEPRITE;
    int needs = (needs_zlib ? LACKS_ZLIB : 0) | (format == PF_PICTURE_JPEG ? LACKS_JPEG : 0);
    if (!(needs & export->target->lacks)) {
        return true;
    }
    pf_picture *picture = pf_picture_decode(file.data, file.size, NULL, &export->job->error);
    if (!picture) {
        return false;
    }
    pf__unpacked_encode(picture, out);
    pf_picture_destroy(picture);
    return true;
}

/* ---- Maps. The text is changed in place, so all else in it stays as it is. ---- */

/* Leaves `out` empty if the bytes are not a whole compressed stream. */
static void decompress(pf_bytes bytes, Buffer *out) {
    enum { LARGEST_LAYER = 4 * 4096 * 4096 };
    Reader packed = reader_of(bytes.data, bytes.size);
    bool is_zstd = bytes.size > 4 && memcmp(bytes.data, "\x28\xB5\x2F\xFD", 4) == 0;
    size_t size = 0;
    bool ok = true;
    for (size_t room = 1 << 16; ok && size == out->size && room <= 4 * LARGEST_LAYER; room *= 4) {
        pf__buffer_clear(out);
        uint8_t *to = pf__buffer_extend(out, room);
        ok = to && (is_zstd ? pf__unzstd_up_to : pf__inflate_up_to)(packed, to, room, &size, NULL);
    }
    out->size = ok && size < out->size ? size : 0;
}

/* Whether it was base64 of something to convert, and has been appended as that. */
static bool convert_base64(Export *export, Span text, Buffer *out) {
    enum { SHORTEST = 12 };
    if (text.length < SHORTEST) {
        return false;
    }
    /* JSON may write a slash as \/. */
    Buffer plain = {0};
    for (size_t i = 0; i < text.length; i++) {
        pf__buffer_append(&plain, &text.text[i], text.text[i] != '\\');
    }
    Span rest = {(const char *)plain.data, plain.size};
    pf_bytes bytes = pf__base64_decode(&rest);
    Buffer converted = {0};
    if (bytes.size > 0 && rest.length == 0 && export_convert_picture(export, bytes, &converted) &&
        converted.size == 0) {
        decompress(bytes, &converted);
    }
    bool is_converted = converted.size > 0;
    pf__base64_encode(out, converted.data, converted.size);
    out->failed |= plain.failed || !bytes.data || converted.failed;
    pf__buffer_free(&converted);
    pf__buffer_free(&plain);
    pf_bytes_free(&bytes);
    return is_converted;
}

/* compression="zlib" or "compression":"zlib" */
static bool is_compression(const char *start, Span value) {
    static const char key[] = "compression";
    if (!pf__span_is(value, "zlib") && !pf__span_is(value, "gzip") && !pf__span_is(value, "zstd")) {
        return false;
    }
    const char *end = value.text;
    while (end > start && strchr("\"'=: \t\r\n", end[-1])) {
        end--;
    }
    return (size_t)(end - start) >= strlen(key) &&
           pf__span_is((Span){end - strlen(key), strlen(key)}, key);
}

bool export_convert_map(Export *export, pf_bytes file, Buffer *out) {
    const char *text = (const char *)file.data;
    /* A game's own data may hold base64 too, and must stay as it is. */
    bool is_tiled = strstr(text, "tilewidth") && strlen(text) == file.size;
    if (!(export->target->lacks & LACKS_ZSTD) || !is_tiled || !strstr(text, "base64")) {
        return true;
    }
    bool is_changed = false;
    for (const char *at = text; *at;) {
        Span run = {at, strcspn(at, "\"'<>")};
        if (is_compression(text, run) || convert_base64(export, run, out)) {
            is_changed = true;
        } else {
            pf__buffer_append(out, run.text, run.length);
        }
        at += run.length;
        if (*at) {
            pf__buffer_u8(out, (uint8_t)*at++);
        }
    }
    if (!is_changed) {
        pf__buffer_clear(out);
    }
    return true;
}
