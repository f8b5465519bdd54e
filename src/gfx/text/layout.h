/* Breaking text into lines, and stepping along a line. A NULL font is the built-in one. */
#ifndef PF_GFX_TEXT_LAYOUT_H
#define PF_GFX_TEXT_LAYOUT_H

#include <pageflip/numbers.h>

#include "base/span.h"
#include "gfx/text/builtin_font.h"
#include "gfx/text/font.h"

enum { LARGEST_SCALE = 64 };

static inline int scale_of(const pf_text_style *style) {
    return pf_clamp(style->scale, 1, LARGEST_SCALE);
}

static inline int height_of(const Font *font) { return font ? font->height : BUILTIN_SIDE; }

static inline int line_step(const Font *font, const pf_text_style *style) {
    return style->line_height > 0 ? style->line_height : height_of(font) * scale_of(style);
}

/* Widths and places of the pen are in the font's pixels, before they are scaled. 0 for none. */
static inline int wrap_width_of(const pf_text_style *style) {
    return style->wrap_width > 0 ? pf_max(style->wrap_width / scale_of(style), 1) : 0;
}

/* How far the pen may go on a line. */
static inline int64_t pen_limit(const Font *font, int wrap_width) {
    return wrap_width > 0 ? (int64_t)wrap_width + (font ? font->spacing : 0) : INT64_MAX;
}

typedef struct Line {
    Span text;
    int64_t pen; /* after its last character */
} Line;

static inline int64_t line_width(const Font *font, Line line) {
    const int spacing = font ? font->spacing : 0;
    return line.pen > 0 && line.pen > spacing ? line.pen - spacing : 0;
}

/* Takes a line off the front. After the last one, the text of `rest` is NULL. */
Line pf__next_line(const Font *font, Span *rest, int wrap_width);
/* The same, given as much of `rest` as fits, up to a line's end. */
Line pf__break_line(const Font *font, Span *rest, Line fitting);

static inline bool at_line_end(Span text) {
    return text.length == 0 || text.text[0] == '\n' || text.text[0] == '\r';
}

/* Printable ASCII: one byte, with a glyph. */
static inline bool is_plain_character(char byte) { return (uint8_t)(byte - ' ') <= '~' - ' '; }

static inline uint32_t next_character(Span *text) {
    uint8_t byte = (uint8_t)text->text[0];
    if (byte >= 0xC2 && byte < 0xE0 && text->length > 1 && (text->text[1] & 0xC0) == 0x80) {
        /* Most alphabets take two bytes a letter. */
        *text = (Span){text->text + 2, text->length - 2};
        return (byte & 0x1FU) << 6 | ((uint8_t)text->text[-1] & 0x3FU);
    }
    if (byte >= 0x80) {
        Span rest = *text; /* so that the caller's can stay in registers */
        uint32_t code = pf__utf8_next(&rest);
        *text = rest;
        return code;
    }
    *text = (Span){text->text + 1, text->length - 1};
    return byte;
}

/* Whether a character is drawn. Those that are not are tabs, and the marks that come along unseen
 * with pasted text: zero-width spaces and joiners, emoji selectors and the BOM. */
static inline bool has_glyph(uint32_t code) {
    if (code < 0x200B) {
        return code != '\t';
    }
    return code > 0x200D && code != 0xFE0E && code != 0xFE0F && code != 0xFEFF;
}

/* How far a character that has a glyph moves the pen. */
static inline int glyph_advance(const Font *font, uint32_t code) {
    return font ? font_glyph(font, code)->step : BUILTIN_SIDE;
}

enum { SPACES_PER_TAB = 4 };

/* Where the pen stands after a character, counted from the start of its line. */
static inline int64_t pen_after(const Font *font, int64_t pen, uint32_t code) {
    if (has_glyph(code)) {
        return pen + glyph_advance(font, code);
    }
    int stop = code == '\t' ? SPACES_PER_TAB * glyph_advance(font, ' ') : 0;
    return stop > 0 ? (pen / stop + 1) * stop : pen;
}

#endif
