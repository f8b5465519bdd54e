#include "input/typing.h"

#include <pageflip/numbers.h>

#include "base/span.h"

enum { REPEAT_DELAY_MS = 300, REPEAT_PERIOD_MS = 80 };

bool pf__repeats_now(int held_ticks, int tick_rate) {
    int delay = pf_max(1, REPEAT_DELAY_MS * tick_rate / 1000);
    int period = pf_max(1, (REPEAT_PERIOD_MS * tick_rate + 500) / 1000);
    return held_ticks == 0 || (held_ticks >= delay && (held_ticks - delay) % period == 0);
}

size_t pf__character_before(const char *text, size_t at) {
    size_t start = 0;
    for (Span rest = {text, at}; rest.length > 0; pf__utf8_next(&rest)) {
        start = at - rest.length;
    }
    return start;
}

/* Puts `with` in place of what lies from `from` to the caret. The bytes that this frees are zeroed,
 * since the text may be in the state. */
static void replace(TextField *field, size_t from, Span with) {
    char *text = field->text;
    size_t tail = strlen(text + field->caret) + 1;
    size_t end = from + with.length;
    memmove(text + end, text + field->caret, tail);
    memcpy(text + from, with.text, with.length);
    memset(text + end + tail, 0, field->caret > end ? field->caret - end : 0);
    field->caret = end;
}

bool pf__type_into(TextField *field, const char *typing) {
    bool changed = false;
    for (Span rest = span_of(typing); rest.length > 0;) {
        Span letter = rest;
        uint32_t code = pf__utf8_next(&rest);
        letter.length -= rest.length;
        bool is_text = (code >= ' ' && code != 127 && code != UTF8_REPLACEMENT) ||
                       (code == '\n' && field->takes_lines);
        if (field->is_selected && (is_text || code == '\b')) {
            field->text[0] = 0;
            field->caret = 0;
            field->is_selected = false;
            changed = true;
        }
        if (code == '\b' && field->caret > 0) {
            replace(field, pf__character_before(field->text, field->caret), span_of(""));
            changed = true;
        } else if (is_text && pf__utf8_count(field->text) < field->max_characters &&
                   strlen(field->text) + letter.length < field->capacity) {
            replace(field, field->caret, letter);
            changed = true;
        }
    }
    return changed;
}

bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters) {
    return size > 0 && memchr(text, 0, size) &&
           pf__type_into(&(TextField){text, size, strlen(text), max_characters}, typing);
}
