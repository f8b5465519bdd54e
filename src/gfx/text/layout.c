#include "gfx/text/layout.h"

static bool is_space(uint32_t code) { return code == ' ' || code == '\t'; }

/* Steps over a line's end, or the text's, if that comes next. */
static bool skip_line_end(Span *rest) {
    if (rest->length == 0) {
        rest->text = NULL;
        return true;
    }
    if (rest->text[0] != '\n' && rest->text[0] != '\r') {
        return false;
    }
    pf__span_skip(rest, "\r");
    pf__span_skip(rest, "\n");
    return true;
}

/* Ends a line that is full. The spaces where it breaks belong to neither line, and a line end
 * straight after them adds no empty one. */
static Line wrap_after(Line line, Span *rest) {
    *rest = (Span){rest->text + line.text.length, rest->length - line.text.length};
    while (rest->length > 0 && is_space((uint8_t)rest->text[0])) {
        next_character(rest);
    }
    skip_line_end(rest);
    return line;
}

Line pf__next_line(const Font *font, Span *rest, int wrap_width) {
    Line line = {{rest->text, 0}, 0};
    Line whole_words = line;
    Span unread = *rest;
    int spacing = font ? font->spacing : 0;
    int64_t pen = 0;
    bool in_word = false;
    while (!skip_line_end(&unread)) {
        uint32_t code = next_character(&unread);
        if (in_word && is_space(code)) {
            whole_words = line;
        }
        in_word = !is_space(code);
        int64_t before = pen;
        pen = pen_after(font, pen, code);
        int64_t width = pen > 0 && pen > spacing ? pen - spacing : 0;
        /* A line takes its first character, however wide. */
        if (wrap_width > 0 && width > wrap_width && before > 0 && pen > before) {
            return wrap_after(whole_words.text.length > 0 ? whole_words : line, rest);
        }
        line = (Line){{rest->text, rest->length - unread.length}, width};
    }
    *rest = unread;
    return line;
}
