#include "input/typing.h"

#include <pageflip/numbers.h>

#include "base/span.h"

enum { REPEAT_DELAY_MS = 300, REPEAT_PERIOD_MS = 80 };

bool pf__repeats_now(int held_ticks, int tick_rate) {
    int delay = pf_max(1, REPEAT_DELAY_MS * tick_rate / 1000);
    int period = pf_max(1, (REPEAT_PERIOD_MS * tick_rate + 500) / 1000);
    return held_ticks == 0 || (held_ticks >= delay && (held_ticks - delay) % period == 0);
}

/* Zeroes all of its bytes, since the text may be in the state. */
static void drop_last_character(char *text) {
    size_t last_start = 0;
    for (Span rest = span_of(text); rest.length > 0; pf__utf8_next(&rest)) {
        last_start = (size_t)(rest.text - text);
    }
    memset(text + last_start, 0, strlen(text) - last_start);
}

bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters) {
    if (size == 0 || !memchr(text, 0, size)) {
        return false;
    }
    bool changed = false;
    for (Span typed = span_of(typing); typed.length > 0;) {
        const char *start = typed.text;
        uint32_t character = pf__utf8_next(&typed);
        size_t bytes = (size_t)(typed.text - start);
        size_t length = strlen(text);
        int count = pf__utf8_count(text);
        if (character == '\b' && count > 0) {
            drop_last_character(text);
            changed = true;
        } else if (character >= ' ' && character != 127 && character != UTF8_REPLACEMENT &&
                   count < max_characters && length + bytes < size) {
            memcpy(text + length, start, bytes);
            text[length + bytes] = 0;
            changed = true;
        }
    }
    return changed;
}
