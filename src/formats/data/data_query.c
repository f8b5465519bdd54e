/* Reading typed values, and saying where a wrong one was written. */
#include "formats/data/data.h"

#include <stdio.h>

#include "base/error.h"
#include "formats/palette/hex_color.h"

static pf_error *fault_of(const pf_data *value) {
    while (value->parent) {
        value = value->parent;
    }
    return &value->file->fault;
}

void pf_data_fault(pf_data *value, const char *format, ...) {
    pf_error *fault = value ? fault_of(value) : NULL;
    if (!fault || fault->code != PF_OK) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(fault, PF_ERROR_DAMAGED, value->line, format, arguments);
    va_end(arguments);
    pf__error_name(fault, value->file->name);
}

bool pf_data_check(const pf_data *value, pf_error *error) {
    const pf_error *fault = value ? fault_of(value) : NULL;
    if (!fault || fault->code == PF_OK) {
        return true;
    }
    if (error) {
        *error = *fault;
    }
    return false;
}

static void fault_wanting(pf_data *value, const char *wanted) {
    static const char *const kinds[] = {"null", "", "", "", "a list", "an object"};
    char found[80];
    if (value->kind == PF_DATA_NUMBER) {
        snprintf(found, sizeof found, "%.10g", value->number);
    } else if (value->kind == PF_DATA_TEXT) {
        snprintf(found, sizeof found, "\"%.60s\"", value->text);
    } else if (value->kind == PF_DATA_BOOL) {
        snprintf(found, sizeof found, "%s", value->number != 0 ? "true" : "false");
    } else {
        snprintf(found, sizeof found, "%s", kinds[value->kind]);
    }
    const pf_data *keyed = value;
    while (keyed && !keyed->key) {
        keyed = keyed->parent;
    }
    if (keyed) {
        pf_data_fault(value, "%s\"%s\" must be %s, not %s", keyed == value ? "" : "an item of ",
                      keyed->key, wanted, found);
    } else {
        pf_data_fault(value, "expected %s, not %s", wanted, found);
    }
}

pf_data_kind pf_data_kind_of(const pf_data *value) { return value ? value->kind : PF_DATA_NONE; }

const char *pf_data_key(const pf_data *value) { return value && value->key ? value->key : ""; }

static pf_data *mark_read(pf_data *value) {
    value->was_read = true;
    return value->kind == PF_DATA_NONE ? NULL : value;
}

/* The value if it is of that kind; else NULL, with a fault unless it is missing. */
static pf_data *expect(pf_data *value, pf_data_kind kind, const char *wanted) {
    if (pf_data_kind_of(value) != kind && pf_data_kind_of(value) != PF_DATA_NONE) {
        fault_wanting(value, wanted);
    }
    return pf_data_kind_of(value) == kind ? value : NULL;
}

/* Only the end of the run shows whether the near key is one that the game reads too. A large object
 * is a table, whose keys are not typed in the source. */
static void note_miss(const pf_data *object, const char *key) {
    enum { MAX_TYPED_KEYS = 64 };
    for (int i = 0; object->count <= MAX_TYPED_KEYS && i < object->count; i++) {
        pf_data *item = object->items[i];
        if (!item->was_read && !item->asked_as && pf__is_slip(item->key, key)) {
            item->asked_as = pf__arena_text(&item->file->arena, span_of(key));
        }
    }
}

pf_data *pf_data_get(pf_data *object, const char *key) {
    if (!key) {
        return object;
    }
    if (!expect(object, PF_DATA_OBJECT, "an object, in { }")) {
        return NULL;
    }
    pf_data **place = pf__data_find(object, key);
    if (!place) {
        note_miss(object, key);
    }
    return place ? mark_read(*place) : NULL;
}

int pf_data_count(pf_data *list) {
    if (pf_data_kind_of(list) != PF_DATA_OBJECT) {
        list = expect(list, PF_DATA_LIST, "a list, in [ ]");
    }
    return list ? list->count : 0;
}

pf_data *pf_data_by_index(pf_data *list, int index) {
    return index >= 0 && index < pf_data_count(list) ? mark_read(list->items[index]) : NULL;
}

int pf_data_int(pf_data *object, const char *key, int low, int high, int fallback) {
    pf_data *value = pf_data_get(object, key);
    if (pf_data_kind_of(value) == PF_DATA_NONE) {
        return fallback;
    }
    if (value->kind == PF_DATA_NUMBER && value->number >= low && value->number <= high &&
        value->number == (int)value->number) {
        return (int)value->number;
    }
    char wanted[64];
    if (low == high) {
        snprintf(wanted, sizeof wanted, "%d", low);
    } else {
        snprintf(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
    }
    fault_wanting(value, wanted);
    return fallback;
}

double pf_data_number(pf_data *object, const char *key, double fallback) {
    const pf_data *value = expect(pf_data_get(object, key), PF_DATA_NUMBER, "a number");
    return value ? value->number : fallback;
}

bool pf_data_bool(pf_data *object, const char *key, bool fallback) {
    const pf_data *value = expect(pf_data_get(object, key), PF_DATA_BOOL, "true or false");
    return value ? value->number != 0 : fallback;
}

const char *pf_data_text(pf_data *object, const char *key, const char *fallback) {
    const pf_data *value = expect(pf_data_get(object, key), PF_DATA_TEXT, "text, in quotes");
    return value ? value->text : fallback;
}

pf_color pf_data_color(pf_data *object, const char *key, pf_color fallback) {
    const char *wanted = "a colour such as \"#ff8000\"";
    pf_data *value = expect(pf_data_get(object, key), PF_DATA_TEXT, wanted);
    if (!value) {
        return fallback;
    }
    uint32_t rgb = 0;
    int digits = read_hex_color(pf__span_trim(span_of(value->text)), &rgb);
    if (digits != 3 && digits != 6) {
        fault_wanting(value, wanted);
        return fallback;
    }
    return color_of_rgb(rgb);
}

int pf_data_choice(pf_data *object, const char *key, const char *choices, int fallback) {
    char wanted[256];
    snprintf(wanted, sizeof wanted, "one of these in quotes: %s", choices);
    pf_data *value = expect(pf_data_get(object, key), PF_DATA_TEXT, wanted);
    if (!value) {
        return fallback;
    }
    Span rest = span_of(choices);
    for (int index = 0; rest.length > 0; index++) {
        Span choice = pf__span_word(&rest, ",");
        if (choice.length > 0 && pf__span_is(choice, value->text)) {
            return index;
        }
    }
    fault_wanting(value, wanted);
    return fallback;
}

void pf_data_reject_unread(pf_data *value) {
    for (int i = 0; value && i < value->count && pf_data_check(value, NULL); i++) {
        pf_data *item = value->items[i];
        if (item->was_read) {
            pf_data_reject_unread(item);
        } else if (item->key && *pf__data_find(value, item->key) != item) {
            pf_data_fault(item, "\"%s\" is given twice", item->key);
        } else if (item->key) {
            pf_data_fault(item, "\"%s\" is not a known key here; is it misspelt?", item->key);
        }
    }
}

void pf__data_doubt_unread(const pf_data *value, Mistakes *mistakes) {
    if (value->asked_as && *value->asked_as && !value->was_read) {
        pf__doubt(mistakes, value->file->name,
                  "\"%s\" on line %d was never read, and the game asked for \"%s\"", value->key,
                  value->line, value->asked_as);
    }
    for (int i = 0; i < value->count; i++) {
        pf__data_doubt_unread(value->items[i], mistakes);
    }
}
