#include "base/near_name.h"

#include <stdio.h>
#include <string.h>

#include <pageflip/numbers.h>

#include "base/span.h"

enum { MAX_LENGTH = 64 };

static const char *listed_name(const void *list, int index) {
    return ((const char *const *)list)[index];
}

Names pf__names_in(const char *const *list, int count) { return (Names){listed_name, list, count}; }

/* Letters added, dropped, changed or swapped with their neighbour. Case is free. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][MAX_LENGTH + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            char from = ascii_lower(a[i - 1]);
            char to = ascii_lower(b[j - 1]);
            row[j] = pf_min(pf_min(above[j], row[j - 1]) + 1, above[j - 1] + (from != to));
            if (i > 1 && j > 1 && from == ascii_lower(b[j - 2]) && to == ascii_lower(a[i - 2])) {
                row[j] = pf_min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

const char *pf__near_name(const char *name, Names known) {
    size_t length = strlen(name);
    const char *best = NULL;
    /* A slip in every three letters, at most. */
    int to_beat = (int)(length + 1) / 3 + 1;
    for (int i = 0; length <= MAX_LENGTH && i < known.count; i++) {
        const char *other = known.at(known.items, i);
        if (other && other[0] && strlen(other) <= MAX_LENGTH && strcmp(name, other) != 0) {
            int distance = edit_distance(name, (int)length, other, (int)strlen(other));
            best = distance < to_beat ? other : best;
            to_beat = pf_min(to_beat, distance);
        }
    }
    return best;
}

Hint pf__hint(const char *name, Names known) {
    Hint hint = {""};
    const char *meant = pf__near_name(name, known);
    if (meant) {
        snprintf(hint.text, sizeof hint.text, "; did you mean '%s'?", meant);
    }
    return hint;
}

static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool is_separator(char c) { return strchr(" _-./", c) != NULL; }

/* Such as the 2 of "door2", the B of "keyB" or the ne of "exit_ne": one of a series. */
static bool is_label(const char *name, size_t at) {
    char c = name[at];
    bool ends_word = is_separator(name[at + 1]);
    bool starts_word = at == 0 || is_separator(name[at - 1]);
    bool is_short_word = ends_word ? starts_word || at == 1 || is_separator(name[at - 2])
                                   : starts_word && is_separator(name[at + 2]);
    return !is_separator(c) && (ascii_digit(c) || is_short_word || (ends_word && !is_lower(c)));
}

/* One letter swapped, added, dropped or changed, but not in the ways that often make another word:
 * "bat" and "rat", "wall" and "well", "star" and "start". */
bool pf__is_slip(const char *a, const char *b) {
    const char *longer = strlen(a) >= strlen(b) ? a : b;
    const char *other = longer == a ? b : a;
    size_t length = strlen(longer);
    size_t at = 0;
    while (other[at] && ascii_lower(longer[at]) == ascii_lower(other[at])) {
        at++;
    }
    if (length < 3 || at == length || is_label(longer, at)) {
        return false;
    }
    if (strlen(other) < length) {
        bool repeats = at > 0 && longer[at] == longer[at - 1];
        bool is_plural = at == length - 1 && longer[at] == 's';
        bool is_inside = at > 0 && at < length - 1;
        return pf__same_word(longer + at + 1, other + at) &&
               (repeats || is_plural || length > (is_inside ? 3 : 5));
    }
    if (pf__same_word(longer + at + 1, other + at + 1)) {
        return length >= 5 && at > 0 && !is_label(other, at);
    }
    return ascii_lower(longer[at]) == ascii_lower(other[at + 1]) &&
           ascii_lower(longer[at + 1]) == ascii_lower(other[at]) &&
           pf__same_word(longer + at + 2, other + at + 2);
}
