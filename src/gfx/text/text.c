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
    pf__draw_lines(canvas, x, y, font, style, &layers, text);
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
    int64_t height = height_of(font) * scale_of(style);
    while (text.text) {
        Line line = pf__next_line(font, &text, wrap_width_of(style));
        width = max64(width, line_width(font, line) * scale_of(style));
        height += text.text ? line_step(font, style) : 0;
    }
    return (pf_size){(int32_t)min64(width, INT32_MAX), (int32_t)min64(height, INT32_MAX)};
}
