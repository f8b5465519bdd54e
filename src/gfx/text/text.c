/* Drawing and measuring text. */
#include <stdarg.h>
#include <stdio.h>

#include "gfx/text/layout.h"
#include "gfx/view.h"

enum { RUN_GLYPHS = 128, LARGEST_SCALE = 64 };

/* ---- Formatting ---- */

typedef struct Formatted {
    char bytes[PF_MAX_TEXT_BYTES + 2]; /* one more shows whether a cut splits a character */
} Formatted;

static const char *format_slowly(Formatted *scratch, const char *call, const char *format,
                                 va_list arguments) {
    int length = vsnprintf(scratch->bytes, sizeof scratch->bytes, format, arguments);
    if (length > PF_MAX_TEXT_BYTES) {
        pf__doubt(NULL, call, "the text is cut at %d bytes; a lone \"%%s\" takes any length",
                  PF_MAX_TEXT_BYTES);
        length = PF_MAX_TEXT_BYTES;
        while (length > PF_MAX_TEXT_BYTES - 3 && (scratch->bytes[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    scratch->bytes[pf_max(length, 0)] = 0;
    return scratch->bytes;
}

static inline const char *format_text(Formatted *scratch, const char *call, const char *format,
                                      va_list arguments) {
    if (!format) {
        return "";
    }
    if (format[0] == '%' && format[1] == 's' && format[2] == 0) {
        const char *text = va_arg(arguments, const char *);
        return text ? text : "";
    }
    return strchr(format, '%') ? format_slowly(scratch, call, format, arguments) : format;
}

/* ---- Drawing a line ---- */

/* An index, or OWN_COLORS, which then go through `remap` if there is one. */
typedef struct Ink {
    int color;
    const pf_remap *remap;
} Ink;

enum { OWN_COLORS = -1 };

static void draw_builtin_line(pf_canvas *canvas, int64_t x, int64_t y, Span text, int color) {
    uint64_t run[RUN_GLYPHS];
    int count = 0;
    int64_t pen = 0;
    while (text.length > 0) {
        uint32_t code = next_character(&text);
        bool drawn = has_glyph(code);
        if (drawn) {
            run[count++] = pf__builtin_glyph(code);
        }
        if (!drawn || count == RUN_GLYPHS || text.length == 0) {
            pf__draw_glyphs(canvas, x + pen, y, run, count, color);
            pen += count * BUILTIN_SIDE;
            pen = drawn ? pen : pen_after(NULL, pen, code);
            count = 0;
        }
    }
}

static void draw_silhouette(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                            const Glyph *glyph, int color) {
    int columns = tiles_for(glyph->box.width);
    const uint64_t *tiles = font->tiles + glyph->tiles_at;
    for (int top = 0; top < glyph->box.height; top += 8, tiles += columns) {
        pf__draw_glyphs(canvas, x, y + top, tiles, columns, color);
    }
}

static void draw_colored(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                         const Glyph *glyph, const pf_remap *remap) {
    int width = glyph->box.width;
    Clip clip;
    if (!clip_box(canvas, x, y, width, glyph->box.height, &clip)) {
        return;
    }
    const uint8_t *from = font->pixels.data + glyph->pixels_at + clip.skip_y * width + clip.skip_x;
    Blit blit = {clip.pixels, from, canvas->pitch, width, clip.width, clip.height};
    if (remap) {
        kernels_of(canvas)->painted(&blit, &(Paint){glyph->key, remap});
    } else {
        kernels_of(canvas)->keyed(&blit, glyph->key);
    }
}

static void draw_font_line(pf_canvas *canvas, int64_t x, int64_t y, const Font *font, Span text,
                           Ink ink) {
    int64_t pen = 0;
    while (text.length > 0) {
        uint32_t code = next_character(&text);
        const Glyph *glyph = has_glyph(code) ? pf__font_glyph(font, code) : NULL;
        if (glyph && ink.color == OWN_COLORS) {
            draw_colored(canvas, x + pen + glyph->box.x, y + glyph->box.y, font, glyph, ink.remap);
        } else if (glyph) {
            draw_silhouette(canvas, x + pen + glyph->box.x, y + glyph->box.y, font, glyph,
                            ink.color);
        }
        pen = pen_after(font, pen, code);
    }
}

/* A pixel of a glyph's box, or -1 if it is see-through. */
static int glyph_pixel(const Font *font, const Glyph *glyph, uint32_t code, pf_point at, Ink ink) {
    if (ink.color == OWN_COLORS) {
        int index = font->pixels.data[glyph->pixels_at + (size_t)(at.y * glyph->box.width + at.x)];
        return index == glyph->key ? -1 : ink.remap ? ink.remap->to[index] : index;
    }
    int tile = at.y / 8 * tiles_for(glyph->box.width) + at.x / 8;
    uint64_t bits = font ? font->tiles[glyph->tiles_at + (size_t)tile] : pf__builtin_glyph(code);
    return bits >> (at.y % 8 * 8 + at.x % 8) & 1 ? ink.color : -1;
}

static void draw_scaled_line(pf_canvas *canvas, int64_t x, int64_t y, const Font *font, Span text,
                             Ink ink, int scale) {
    static const Glyph builtin = {.box = {0, 0, BUILTIN_SIDE, BUILTIN_SIDE}};
    for (int64_t pen = 0; text.length > 0;) {
        uint32_t code = next_character(&text);
        const Glyph *glyph = font ? pf__font_glyph(font, code) : &builtin;
        pf_rect box = glyph && has_glyph(code) ? glyph->box : (pf_rect){0};
        for (int i = 0; i < box.width * box.height; i++) {
            pf_point at = {i % box.width, i / box.width};
            int color = glyph_pixel(font, glyph, code, at, ink);
            if (color >= 0) {
                fill_box(canvas, x + (pen + box.x + at.x) * scale,
                         y + (int64_t)(box.y + at.y) * scale, scale, scale, color);
            }
        }
        pen = pen_after(font, pen, code);
    }
}

/* ---- Whole texts ---- */

static int scale_of(const pf_text_style *style) { return pf_clamp(style->scale, 1, LARGEST_SCALE); }

static Line next_line(const Font *font, const pf_text_style *style, Span *text) {
    int scale = scale_of(style);
    Line line =
        pf__next_line(font, text, style->wrap_width > 0 ? pf_max(style->wrap_width / scale, 1) : 0);
    line.width *= scale;
    return line;
}

static int font_height(const Font *font) { return font ? font->height : BUILTIN_SIDE; }

static int line_height(const Font *font, const pf_text_style *style) {
    return style->line_height > 0 ? style->line_height : font_height(font) * scale_of(style);
}

static int64_t line_start(int64_t x, int64_t width, pf_align align) {
    if (align == PF_ALIGN_CENTER) {
        return x - width / 2;
    }
    return align == PF_ALIGN_RIGHT ? x - width : x;
}

static void draw_lines(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                       const pf_text_style *style, Span text, Ink ink) {
    for (; text.text; y += line_height(font, style)) {
        Line line = next_line(font, style, &text);
        int64_t left = line_start(x, line.width, style->align);
        if (style->scale > 1) {
            draw_scaled_line(canvas, left, y, font, line.text, ink, scale_of(style));
        } else if (font) {
            draw_font_line(canvas, left, y, font, line.text, ink);
        } else {
            draw_builtin_line(canvas, left, y, line.text, ink.color);
        }
    }
}

static const Font *font_for(const pf_gfx *gfx, const char *call, pf_font handle) {
    const Font *font = pf__font_of(gfx, handle);
    if (!font && handle.id) {
        pf__mistake_handle(mistakes_of(gfx), call, "font", handle.id);
    }
    return font;
}

static void draw_styled(pf_canvas *canvas, int x, int y, const pf_text_style *style, Span text) {
    const Font *font = font_for(canvas->gfx, "pf_draw_text_with", style->font);
    /* All of the shadow comes first, so that none of it falls on a letter. */
    if (style->shadow.x != 0 || style->shadow.y != 0) {
        draw_lines(canvas, (int64_t)x + style->shadow.x, (int64_t)y + style->shadow.y, font, style,
                   text, (Ink){style->shadow_color & 255});
    }
    for (int side = 0; style->outline && side < 9; side++) {
        draw_lines(canvas, (int64_t)x + side % 3 - 1, (int64_t)y + side / 3 - 1, font, style, text,
                   (Ink){style->shadow_color & 255});
    }
    bool colored = font && font->colored;
    Ink ink = colored ? (Ink){OWN_COLORS, style->remap} : (Ink){style->color & 255};
    draw_lines(canvas, x, y, font, style, text, ink);
}

/* Most text is one short line of ASCII, which needs no layout. Any other is left undrawn. */
static bool draw_if_plain(pf_canvas *canvas, int x, int y, int color, const char *text) {
    uint64_t run[RUN_GLYPHS];
    for (int count = 0; count < RUN_GLYPHS; count++) {
        uint8_t byte = (uint8_t)text[count];
        if (byte < ' ' || byte > '~') {
            if (byte == 0) {
                pf__draw_glyphs(canvas, x, y, run, count, color);
            }
            return byte == 0;
        }
        run[count] = pf__builtin_glyphs[byte];
    }
    return false;
}

void pf_draw_text(pf_canvas *canvas, int x, int y, int color, const char *format, ...) {
    Formatted scratch;
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(&scratch, __func__, format, arguments);
    va_end(arguments);
    if (!draw_if_plain(canvas, x, y, color, text)) {
        draw_styled(canvas, x, y, &(pf_text_style){.color = color}, span_of(text));
    }
}

void pf_draw_text_with(pf_canvas *canvas, int x, int y, const pf_text_style *style,
                       const char *format, ...) {
    Formatted scratch;
    va_list arguments;
    va_start(arguments, format);
    Span text = span_of(format_text(&scratch, __func__, format, arguments));
    va_end(arguments);
    draw_styled(canvas, x, y, style ? style : &(const pf_text_style){0}, text);
}

pf_size pf_measure_text(const pf_gfx *gfx, const pf_text_style *style, const char *format, ...) {
    Formatted scratch;
    va_list arguments;
    va_start(arguments, format);
    Span text = span_of(format_text(&scratch, __func__, format, arguments));
    va_end(arguments);

    style = style ? style : &(const pf_text_style){0};
    const Font *font = font_for(gfx, __func__, style->font);
    int64_t width = 0;
    int64_t height = font_height(font) * scale_of(style);
    while (text.text) {
        width = max64(width, next_line(font, style, &text).width);
        height += text.text ? line_height(font, style) : 0;
    }
    return (pf_size){(int32_t)min64(width, INT32_MAX), (int32_t)min64(height, INT32_MAX)};
}
