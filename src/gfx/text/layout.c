#include "gfx/text/layout.h"

static bool is_space(char byte) { return byte == ' ' || byte == '\t'; }

/* Steps over a line's end, or the text's, if that comes next. */
static void skip_line_end(Span *rest) {
    if (rest->length == 0) {
        rest->text = NULL;
    } else {
        pf__span_skip(rest, "\r");
        pf__span_skip(rest, "\n");
    }
}

/* Steps over printable ASCII while the pen stays within the limit, and returns the pen. */
static inline int64_t skip_plain(const Font *font, Span *text, int64_t pen, int64_t limit) {
    size_t count = 0;
    for (; count < text->length && is_plain_character(text->text[count]); count++) {
        int64_t next = pen + (font ? font->latin1[(uint8_t)text->text[count]]->step : BUILTIN_SIDE);
        if (next > limit) {
            break;
        }
        pen = next;
    }
    *text = (Span){text->text + count, text->length - count};
    return pen;
}

/* As much as fits, up to a line's end. Sets `is_full` if more was to come. */
static Line fitting_part(const Font *font, Span text, int wrap_width, bool *is_full) {
    const int spacing = font ? font->spacing : 0;
    const int64_t limit = wrap_width > 0 ? (int64_t)wrap_width + spacing : INT64_MAX;
    Span unread = text;
    int64_t pen = 0;
    for (;;) {
        pen = font ? skip_plain(font, &unread, pen, limit) : skip_plain(NULL, &unread, pen, limit);
        if (unread.length == 0 || unread.text[0] == '\n' || unread.text[0] == '\r') {
            break;
        }
        Span after = unread;
        int64_t next = pen_after(font, pen, next_character(&after));
        /* A line takes its first character, however wide. */
        if (next > limit && pen > 0 && next > pen) {
            *is_full = true;
            break;
        }
        unread = after;
        pen = next;
    }
    return (Line){{text.text, text.length - unread.length},
                  pen > 0 && pen > spacing ? pen - spacing : 0};
}

Line pf__next_line(const Font *font, Span *rest, int wrap_width) {
    bool is_full = false;
    Line line = fitting_part(font, *rest, wrap_width, &is_full);
    Span words = line.text;
    while (is_full && words.length > 0 &&
           (!is_space(words.text[words.length]) || is_space(words.text[words.length - 1]))) {
        words.length--;
    }
    if (words.length > 0 && words.length < line.text.length) {
        line = fitting_part(font, words, 0, &is_full);
    }
    *rest = (Span){rest->text + line.text.length, rest->length - line.text.length};
    /* The spaces where a line breaks belong to neither, and a line end straight after them adds no
     * empty one. */
    while (is_full && rest->length > 0 && is_space(rest->text[0])) {
        next_character(rest);
    }
    skip_line_end(rest);
    return line;
}
