#include "gfx/text/layout.h"

#include "gfx/kernels/hints.h"

static bool is_space(char byte) { return byte == ' ' || byte == '\t'; }

/* Steps over a line's end, or the text's, if that comes next. */
static void skip_line_end(Span *rest) {
    if (rest->length == 0) {
        rest->text = NULL;
    } else {
        size_t skipped = rest->text[0] == '\r';
        skipped += skipped < rest->length && rest->text[skipped] == '\n';
        *rest = (Span){rest->text + skipped, rest->length - skipped};
    }
}

/* Steps over printable ASCII while the pen stays within the limit, and returns the pen. */
static inline int64_t skip_plain(const Font *font, Span *text, int64_t pen, int64_t limit) {
    size_t count = 0;
    for (; count < text->length && is_plain_character(text->text[count]); count++) {
        int64_t next =
            pen + (font ? font->pages[1][(uint8_t)text->text[count]]->step : BUILTIN_SIDE);
        if (next > limit) {
            break;
        }
        pen = next;
    }
    *text = (Span){text->text + count, text->length - count};
    return pen;
}

/* A line takes its first character, however wide. */
static inline bool overflows(int64_t pen, int64_t next, int64_t limit) {
    return next > limit && pen > 0 && next > pen;
}

/* For a font with a source. All text is laid out before it is drawn, so glyphs are fetched here. */
static Line fitting_with_source(const Font *font, Span text, int64_t limit) {
    Span unread = text;
    int64_t pen = 0;
    const Glyph *before = NULL;
    while (!at_line_end(unread)) {
        Span after = unread;
        const uint32_t code = next_character(&after);
        const Glyph *glyph = has_glyph(code) ? font_glyph(font, code) : NULL;
        if (glyph && glyph->code != code && font->source->add_glyph) {
            font->source->add_glyph(font->source, code);
            glyph = font_glyph(font, code);
        }
        int64_t next = glyph ? pen + glyph->step : pen_after(font, pen, code);
        next += before && glyph && font->kern_cache ? font_kerning(font, before, glyph) : 0;
        if (overflows(pen, next, limit)) {
            break;
        }
        unread = after;
        pen = next;
        before = glyph;
    }
    return (Line){{text.text, text.length - unread.length}, pen};
}

/* As much as fits, up to a line's end. */
static Line fitting_part(const Font *font, Span text, int64_t limit) {
    Span unread = text;
    int64_t pen = 0;
    for (;;) {
        pen = font ? skip_plain(font, &unread, pen, limit) : skip_plain(NULL, &unread, pen, limit);
        if (at_line_end(unread)) {
            break;
        }
        Span after = unread;
        int64_t next = pen_after(font, pen, next_character(&after));
        if (overflows(pen, next, limit)) {
            break;
        }
        unread = after;
        pen = next;
    }
    return (Line){{text.text, text.length - unread.length}, pen};
}

/* Up to the end of its last whole word, if it has one. The byte after it is read. */
static Line whole_words(const Font *font, Line line) {
    Span words = line.text;
    while (words.length > 0 &&
           (!is_space(words.text[words.length]) || is_space(words.text[words.length - 1]))) {
        words.length--;
    }
    if (words.length == 0) {
        return line;
    }
    for (Span cut = {words.text + words.length, line.text.length - words.length}; cut.length > 0;) {
        if (cut.text[0] == '\t') { /* whose width depends on where it starts */
            return fitting_part(font, words, INT64_MAX);
        }
        line.pen -= pen_after(font, 0, next_character(&cut));
    }
    return (Line){words, line.pen};
}

Line pf__break_line(const Font *font, Span *rest, Line fitting) {
    const size_t length = fitting.text.length;
    const bool is_full = !at_line_end((Span){rest->text + length, rest->length - length});
    const Line line = is_full ? whole_words(font, fitting) : fitting;
    Span after = {rest->text + line.text.length, rest->length - line.text.length};
    /* The spaces where a line breaks belong to neither, and a line end straight after them adds no
     * empty one. */
    while (is_full && after.length > 0 && is_space(after.text[0])) {
        next_character(&after);
    }
    skip_line_end(&after);
    *rest = after;
    return line;
}

/* A line that is broken short is measured again, for its kerning. */
NEVER_INLINE Line next_with_source(const Font *font, Span *rest, int wrap_width) {
    const Line fitting = fitting_with_source(font, *rest, pen_limit(font, wrap_width));
    const Span kept = pf__break_line(font, rest, fitting).text;
    return kept.length == fitting.text.length ? fitting
                                              : fitting_with_source(font, kept, INT64_MAX);
}

Line pf__next_line(const Font *font, Span *rest, int wrap_width) {
    if (font && font->source) {
        return next_with_source(font, rest, wrap_width);
    }
    return pf__break_line(font, rest, fitting_part(font, *rest, pen_limit(font, wrap_width)));
}
