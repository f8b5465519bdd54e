/* A GIMP palette keeps its name, comments and names of colours. Others have only their colours. */
#include "base/span.h"
#include "formats/image/rewrite/rewrite.h"
#include "formats/palette/palette_file.h"

/* Leaves what follows the three numbers; false if the line has no colour. */
static bool skip_color(Span *line) {
    int64_t part = 0;
    bool ok = true;
    for (int i = 0; ok && i < 3; i++) {
        ok = pf__span_int(pf__span_word(line, ","), 0, 255, &part);
    }
    return ok;
}

static void rewrite_gimp(Buffer *out, Span text, const PaletteFile *old, const pf_palette *palette,
                         int count) {
    const char *line_end = memchr(text.text, '\r', text.length) ? "\r\n" : "\n";
    int index = 0;
    while (text.length > 0 || index < count) {
        Span line = pf__span_row(&text);
        Span name = line;
        bool is_past_end = line.text == text.text;
        bool is_color = is_past_end || skip_color(&name);
        if (is_color && index < count) {
            pf_color color = palette->colors[index];
            if (is_past_end || memcmp(&color, &old->palette.colors[index], sizeof color) != 0) {
                pf__buffer_printf(out, "%3d %3d %3d", color.r, color.g, color.b);
                line = name;
            }
        }
        if (!is_color || index++ < count) {
            pf__buffer_printf(out, "%.*s%s", (int)line.length, line.text, line_end);
        }
    }
}

/* Whether it holds nothing but its colours. */
static bool is_bare(Reader original, const PaletteFile *old, pf_palette_format format) {
    pf_bytes again = pf_palette_encode(&old->palette, old->count, format, &(pf_error){0});
    Lines lines[2];
    bool same = again.data && again.size == original.size;
    if (again.data && pf__lines_open(&lines[0], original.data, original.size, NULL) &&
        pf__lines_open(&lines[1], again.data, again.size, NULL)) {
        size_t words[2] = {0};
        for (int i = 0; i < 2; i++) {
            while (pf__span_word(&lines[i].rest, "\r\n").length > 0) {
                words[i]++;
            }
        }
        same = words[0] == words[1];
    }
    pf_bytes_free(&again);
    return same;
}

pf_bytes pf__palette_rewrite(const pf_palette *palette, int count, pf_palette_format format,
                             Reader original, RewriteLoss *loss, pf_error *error) {
    *loss = (RewriteLoss){0};
    pf_bytes plain = pf_palette_encode(palette, count, format, error);
    PaletteFile old;
    if (!plain.data || !pf__palette_file_decode(original.data, original.size, &old, NULL)) {
        return plain;
    }
    Lines lines;
    if (format == PF_PALETTE_GIMP && strcmp(old.kind, "GIMP") == 0 &&
        pf__lines_open(&lines, original.data, original.size, NULL)) {
        Buffer out = {0};
        rewrite_gimp(&out, lines.rest, &old, palette, count);
        PaletteFile back;
        if (out.failed ||
            (pf__palette_file_decode(out.data, out.size, &back, NULL) && back.count == count &&
             memcmp(&back.palette, palette, (size_t)count * sizeof(pf_color)) == 0)) {
            pf_bytes_free(&plain);
            return pf__buffer_finish(&out, error);
        }
        pf__buffer_free(&out);
    }
    if (!is_bare(original, &old, format)) {
        strcpy(loss->dropped, "all in it but the colours");
    }
    return plain;
}
