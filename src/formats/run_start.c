#include "formats/replay.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"

enum { MOST_NAMED_VALUES = 1000 };

NamedValue *pf__named_find(const NamedValues *values, Span name) {
    for (int i = 0; i < values->count; i++) {
        if (pf__span_is(name, values->items[i].name)) {
            return &values->items[i];
        }
    }
    return NULL;
}

static NamedValue *add_name(NamedValues *values, Span name) {
    NamedValue *items =
        pf__grow(values->items, &values->capacity, values->count + 1, sizeof *items);
    if (!items) {
        return NULL;
    }
    values->items = items;
    items[values->count] = (NamedValue){.name = pf__span_copy(name)};
    return items[values->count].name ? &items[values->count++] : NULL;
}

bool pf__named_put(NamedValues *values, Span name, Span value, pf_error *error) {
    NamedValue *item = pf__named_find(values, name);
    if (!item && values->count == MOST_NAMED_VALUES) {
        return FAIL(error, PF_ERROR_LIMIT, "'%.*s' is over the limit of %d named values",
                    SPAN_ARGS(name), MOST_NAMED_VALUES);
    }
    char *copy = pf__span_copy(value);
    if (copy && !item) {
        item = add_name(values, name);
    }
    if (!copy || !item) {
        free(copy);
        return FAIL_MEMORY(error);
    }
    pf_bytes_free(&item->value);
    item->value = (pf_bytes){(uint8_t *)copy, value.length};
    return true;
}

void pf__named_free(NamedValues *values) {
    for (int i = 0; i < values->count; i++) {
        free(values->items[i].name);
        pf_bytes_free(&values->items[i].value);
    }
    free(values->items);
    *values = (NamedValues){0};
}

void pf__run_start_free(RunStart *start) {
    pf__named_free(&start->params);
    pf__named_free(&start->saves);
}

static bool is_printable(uint32_t code) {
    bool turns_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code >= ' ' && !(code >= 0x7F && code < 0xA0) && code != UTF8_REPLACEMENT && !turns_text;
}

void pf__player_name(char name[PLAYER_NAME_SIZE], Span given) {
    memset(name, 0, PLAYER_NAME_SIZE);
    size_t length = 0;
    for (int count = 0; given.length > 0 && count < PF_MAX_NAME_CHARACTERS;) {
        Span letter = given;
        bool is_kept = is_printable(pf__utf8_next(&given));
        letter.length -= given.length;
        if (is_kept && length + letter.length < PLAYER_NAME_SIZE) {
            memcpy(name + length, letter.text, letter.length);
            length += letter.length;
            count++;
        }
    }
}
