/* Breaking text into lines, and stepping along a line. A NULL font is the built-in one. */
#ifndef PF_GFX_TEXT_LAYOUT_H
#define PF_GFX_TEXT_LAYOUT_H

#include "base/span.h"
#include "gfx/text/builtin_font.h"
#include "gfx/text/font.h"

typedef struct Line {
    Span text;
    int64_t width;
} Line;

/* Takes a line off the front. After the last one, the text of `rest` is NULL. */
Line pf__next_line(const Font *font, Span *rest, int wrap_width);

/* Printable ASCII: one byte, with a glyph. */
static inline bool is_plain_character(char byte) { return (uint8_t)(byte - ' ') <= '~' - ' '; }

static inline uint32_t next_character(Span *text) {
    uint8_t byte = (uint8_t)text->text[0];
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
    return font ? pf__font_glyph(font, code)->step : BUILTIN_SIDE;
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
