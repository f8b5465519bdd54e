/* BASIC's BSAVE, BLOAD, GET and PUT. */
#include "vga/machine.h"

#include <pageflip/files.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/mistakes.h"
#include "base/reader.h"

enum { MAGIC = 0xFD, LONGEST = 65535, ARRAY_HEADER = 4, WIDTH = 320, HEIGHT = 200 };

static bool save_file(const char *path, int segment, int offset, int length, pf_error *error) {
    if (length < 0 || length > LONGEST) {
        return FAIL(error, PF_ERROR_LIMIT, "%s: BSAVE takes 0 to %d bytes, not %d", path, LONGEST,
                    length);
    }
    pf__pc_spend(SERVICE_TIME);
    Buffer out = {0};
    pf__buffer_u8(&out, MAGIC);
    pf__buffer_le16(&out, (uint16_t)segment);
    pf__buffer_le16(&out, (uint16_t)offset);
    pf__buffer_le16(&out, (uint16_t)length);
    for (int i = 0; i < length; i++) {
        pf__buffer_u8(&out, pf__pc_load(pf_vga_pointer(segment, (uint16_t)offset + i)));
    }
    bool ok = out.failed ? FAIL_MEMORY(error) : pf_file_write(path, out.data, out.size, error);
    pf__buffer_free(&out);
    return ok;
}

bool pf_vga_bsave(const char *path, int segment, int offset, int length, pf_error *error) {
    pf_error failure;
    return save_file(path, segment, offset, length, &failure) ||
           pf__doubt_failure(__func__, &failure, error);
}

static bool load(Reader file, int segment, int offset, pf_error *error) {
    if (read_u8(&file) != MAGIC) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "is not a BSAVE file");
    }
    int saved_segment = read_le16(&file);
    int saved_offset = read_le16(&file);
    size_t length = read_le16(&file);
    if (file.overrun) {
        return FAIL(error, PF_ERROR_DAMAGED, "ends inside its header");
    }
    if (length == 0 && reader_left(&file) > LONGEST) {
        length = LONGEST + 1; /* a whole segment, whose length wraps round */
    }
    if (reader_left(&file) < length) {
        return FAIL(error, PF_ERROR_DAMAGED, "ends after %zu of %zu bytes", reader_left(&file),
                    length);
    }
    if (segment == -1) {
        segment = saved_segment;
        offset = saved_offset;
        if (pf__pc_address_of(pf_vga_pointer(segment, 0)) < 0) {
            return FAIL(error, PF_ERROR_ARGUMENT,
                        "was saved from an array, so it needs an address");
        }
    }
    for (int i = 0; i < (int)length; i++) {
        pf__pc_store(pf_vga_pointer(segment, (uint16_t)offset + i), read_u8(&file));
    }
    return true;
}

static bool load_file(const char *path, int segment, int offset, pf_error *error) {
    pf__pc_spend(SERVICE_TIME);
    pf_bytes bytes = pf_file_read(path, error);
    bool ok = bytes.data && (load(reader_of(bytes.data, bytes.size), segment, offset, error) ||
                             FAIL_IN(error, path));
    pf_bytes_free(&bytes);
    return ok;
}

bool pf_vga_bload(const char *path, int segment, int offset, pf_error *error) {
    pf_error failure;
    return load_file(path, segment, offset, &failure) ||
           pf__doubt_failure(__func__, &failure, error);
}

bool pf_vga_get(int x1, int y1, int x2, int y2, void *array, size_t size) {
    pf__pc_spend(SERVICE_TIME);
    int left = pf_min(x1, x2);
    int top = pf_min(y1, y2);
    if (left < 0 || top < 0 || pf_max(x1, x2) >= WIDTH || pf_max(y1, y2) >= HEIGHT) {
        return false;
    }
    int width = pf_max(x1, x2) - left + 1;
    int height = pf_max(y1, y2) - top + 1;
    if (size < ARRAY_HEADER + (size_t)width * (size_t)height) {
        return false;
    }
    /* The width is in bits. */
    const uint8_t header[] = {(uint8_t)(width << 3), (uint8_t)(width >> 5), (uint8_t)height, 0};
    uint8_t *out = (uint8_t *)memcpy(array, header, ARRAY_HEADER) + ARRAY_HEADER;
    for (int i = 0; i < width * height; i++) {
        out[i] = pf__card_read(&pf__pc.card, (top + i / width) * WIDTH + left + i % width);
    }
    return true;
}

int pf__basic_apply(pf_vga_verb verb, int pixel, int under) {
    switch (verb) {
    case PF_VGA_PSET:
        return pixel;
    case PF_VGA_PRESET:
        return ~pixel;
    case PF_VGA_AND:
        return pixel & under;
    case PF_VGA_OR:
        return pixel | under;
    default:
        return pixel ^ under;
    }
}

bool pf_vga_put(int x, int y, const void *array, size_t size, pf_vga_verb verb) {
    pf__pc_spend(SERVICE_TIME);
    Reader in = reader_of(array, size);
    int width = read_le16(&in) / 8;
    int height = read_le16(&in);
    const uint8_t *pixels = read_bytes(&in, (size_t)width * (size_t)height);
    if (!pixels || in.overrun) {
        return false;
    }
    pf_rect box =
        pf_rect_intersection((pf_rect){x, y, width, height}, (pf_rect){0, 0, WIDTH, HEIGHT});
    for (int row = box.y; row < box.y + box.height; row++) {
        for (int column = box.x; column < box.x + box.width; column++) {
            int address = row * WIDTH + column;
            int under = pf__card_read(&pf__pc.card, address);
            int pixel = pixels[(row - y) * width + (column - x)];
            pf__card_write(&pf__pc.card, address, (uint8_t)pf__basic_apply(verb, pixel, under));
        }
    }
    return true;
}
