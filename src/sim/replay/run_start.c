#include "sim/replay/replay.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"

enum { MAX_NAMED_VALUES = 1000 };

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

static NamedValue *fill(NamedValues *values, NamedValue *item, Span name, SaveContents contents,
                        pf_error *error) {
    char *copy = pf__span_copy(contents.data.text ? contents.data : span_of(""));
    char *notes = contents.notes.length > 0 ? pf__span_copy(contents.notes) : NULL;
    bool is_copied = copy && (notes || contents.notes.length == 0);
    item = is_copied && !item ? add_name(values, name) : item;
    if (!is_copied || !item) {
        free(copy);
        free(notes);
        FAIL_MEMORY(error);
        return NULL;
    }
    pf_bytes_free(&item->value);
    free(item->notes);
    item->value = (pf_bytes){(uint8_t *)copy, contents.data.length};
    item->notes = notes;
    return item;
}

NamedValue *pf__named_store(NamedValues *values, Span name, SaveContents contents,
                            pf_error *error) {
    NamedValue *item = pf__named_find(values, name);
    if (!item && values->count == MAX_NAMED_VALUES) {
        FAIL(error, PF_ERROR_LIMIT, "'%.*s' is over the limit of %d named values", SPAN_ARGS(name),
             MAX_NAMED_VALUES);
        return NULL;
    }
    return fill(values, item, name, contents, error);
}

bool pf__named_put(NamedValues *values, Span name, Span value, pf_error *error) {
    return pf__named_store(values, name, (SaveContents){value}, error) != NULL;
}

NamedValue *pf__named_append(NamedValues *values, Span name, SaveContents contents,
                             pf_error *error) {
    return fill(values, NULL, name, contents, error);
}

bool pf__named_copy(NamedValues *to, const NamedValues *from, pf_error *error) {
    pf__named_free(to);
    for (int i = 0; i < from->count; i++) {
        NamedValue item = from->items[i];
        NamedValue *copy = pf__named_append(to, span_of(item.name), contents_of(&item), error);
        if (!copy) {
            return false;
        }
        item.name = copy->name;
        item.value = copy->value;
        item.notes = copy->notes;
        *copy = item;
    }
    return true;
}

void pf__named_free(NamedValues *values) {
    for (int i = 0; i < values->count; i++) {
        free(values->items[i].name);
        free(values->items[i].notes);
        pf_bytes_free(&values->items[i].value);
    }
    free(values->items);
    *values = (NamedValues){0};
}

void pf__run_start_free(RunStart *start) {
    pf__named_free(&start->params);
    pf__named_free(&start->saves);
    pf__named_free(&start->changes);
    pf__named_free(&start->failures);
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
