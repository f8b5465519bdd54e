#include "sim/fields/enums.h"

typedef struct Enumerator {
    Span name;
    int64_t value;
} Enumerator;

static bool next_enumerator(Span *rest, Enumerator *each) {
    Span pair = pf__span_word(rest, "|");
    each->name = pf__span_cut(&pair, '=');
    return pair.text && pf__span_int(pair, -INT64_MAX, INT64_MAX, &each->value);
}

static bool find_name(const Field *field, Span name, int64_t *value) {
    Span rest = field->tag;
    for (Enumerator each; next_enumerator(&rest, &each);) {
        if (same_name(each.name, name)) {
            *value = each.value;
            return true;
        }
    }
    return false;
}

static bool is_a_count(Span name) {
    static const char *const words[] = {"count", "max", "num", "total"};
    for (Span word; (word = pf__span_word(&name, "_")).length > 0;) {
        for (int i = 0; i < PF_COUNT(words); i++) {
            if (pf__span_is(word, words[i])) {
                return true;
            }
        }
    }
    return false;
}

bool pf__enums_agree(const Field *from, const Field *to, bool but_for_count) {
    Span rest = to->tag.length > 0 ? from->tag : span_of("");
    for (Enumerator each; next_enumerator(&rest, &each);) {
        int64_t value = 0;
        bool is_left_out = but_for_count && rest.length == 0 && is_a_count(each.name);
        if (!is_left_out && !(find_name(to, each.name, &value) && value == each.value)) {
            return false;
        }
    }
    return true;
}

bool pf__enum_translate(const Field *from, const Field *to, Number *number) {
    int64_t old = (int64_t)number->bits;
    int64_t value = 0;
    bool has_name = false;
    Span rest = to->tag.length > 0 ? from->tag : span_of("");
    for (Enumerator each; next_enumerator(&rest, &each);) {
        if (each.value == old && find_name(to, each.name, &value)) {
            *number =
                (Number){value < 0 ? FIELD_INT : FIELD_UNSIGNED, (uint64_t)value, (double)value};
            return true;
        }
        has_name |= each.value == old;
    }
    rest = to->tag;
    for (Enumerator each; has_name && next_enumerator(&rest, &each);) {
        if (each.value == old && !find_name(from, each.name, &value)) {
            return true;
        }
    }
    return !has_name;
}
