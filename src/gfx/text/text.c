/* Drawing and measuring text. */
#include <stdarg.h>
#include <stdio.h>

#include "gfx/text/glyphs.h"
#include "gfx/view.h"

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

/* ---- Whole texts ---- */

static int scale_of(const pf_text_style *style) { return pf_clamp(style->scale, 1, LARGEST_SCALE); }

/* Its width is not yet scaled. */
static Line next_line(const Font *font, const pf_text_style *style, Span *text) {
    int wrap_width = style->wrap_width > 0 ? pf_max(style->wrap_width / scale_of(style), 1) : 0;
    return pf__next_line(font, text, wrap_width);
}

static int font_height(const Font *font) { return font ? font->height : BUILTIN_SIDE; }

static int line_height(const Font *font, const pf_text_style *style) {
    return style->line_height > 0 ? style->line_height : font_height(font) * scale_of(style);
}

static void draw_lines(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                       const pf_text_style *style, Span text, const Ink *ink) {
    const int64_t last_y =
        view_of(canvas).bottom - (font ? (int64_t)font->ink.top * ink->scale : 0);
    for (; text.text && y <= last_y; y += line_height(font, style)) {
        Line line = next_line(font, style, &text);
        pf__draw_glyphs(canvas, line_start(x, line.width * ink->scale, style->align), y, font,
                        &line, ink);
    }
}

static const Font *font_for(const pf_gfx *gfx, const char *call, pf_font handle) {
    const Font *font = pf__font_of(gfx, handle);
    if (!font && handle.id) {
        pf__mistake_handle(mistakes_of(gfx), call, "font", handle.id);
    }
    return font;
}

static void draw_styled(pf_canvas *canvas, int x, int y, const pf_text_style *style,
                        const char *text) {
    const Font *font = font_for(canvas->gfx, "pf_draw_text_with", style->font);
    const int scale = scale_of(style);
    Layers layers;
    layers.count = 0;
    if (style->shadow.x != 0 || style->shadow.y != 0) {
        layers.inks[layers.count++] =
            (Ink){style->shadow_color & 255, NULL, scale, .shift = style->shadow};
    }
    if (style->outline) {
        layers.inks[layers.count++] = (Ink){style->shadow_color & 255, NULL, scale, .thick = true};
    }
    layers.inks[layers.count++] =
        (Ink){font && font->colored ? OWN_COLORS : style->color & 255, style->remap, scale};
    if (pf__draw_if_one_line(canvas, x, y, font, style, &layers, text)) {
        return;
    }
    /* All of the shadow comes first, so that none of it falls on a letter. */
    for (const Ink *ink = layers.inks; ink < layers.inks + layers.count; ink++) {
        draw_lines(canvas, (int64_t)x + ink->shift.x, (int64_t)y + ink->shift.y, font, style,
                   span_of(text), ink);
    }
}

void pf_draw_text(pf_canvas *canvas, int x, int y, int color, const char *format, ...) {
    Formatted scratch;
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(&scratch, __func__, format, arguments);
    va_end(arguments);
    if (!pf__draw_if_plain(canvas, x, y, color, text)) {
        draw_styled(canvas, x, y, &(pf_text_style){.color = color}, text);
    }
}

void pf_draw_text_with(pf_canvas *canvas, int x, int y, const pf_text_style *style,
                       const char *format, ...) {
    Formatted scratch;
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(&scratch, __func__, format, arguments);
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
        width = max64(width, next_line(font, style, &text).width * scale_of(style));
        height += text.text ? line_height(font, style) : 0;
    }
    return (pf_size){(int32_t)min64(width, INT32_MAX), (int32_t)min64(height, INT32_MAX)};
}
