#include "base/near_name.h"

#include <stdio.h>
#include <string.h>

#include "base/span.h"

enum { MAX_LENGTH = 64 };

static const char *listed_name(const void *list, int index) {
    return ((const char *const *)list)[index];
}

Names pf__names_in(const char *const *list, int count) { return (Names){listed_name, list, count}; }

static int least(int a, int b) { return a < b ? a : b; }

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
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (from != to));
            if (i > 1 && j > 1 && from == ascii_lower(b[j - 2]) && to == ascii_lower(a[i - 2])) {
                row[j] = least(row[j], two_above[j - 2] + 1);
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
            to_beat = least(to_beat, distance);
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

static bool is_letter(char c) { return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z'; }

static int word_length_at(const char *text, int at) {
    int first = at;
    int end = at;
    while (is_letter(text[end])) {
        end++;
    }
    while (end > at && first > 0 && is_letter(text[first - 1])) {
        first--;
    }
    return end - first;
}

/* The shorter the word, the likelier that a change of one letter was meant. */
bool pf__is_slip(const char *a, const char *b) {
    enum { FOR_SWAP = 3, FOR_EXTRA = 4, FOR_CHANGE = 6 };
    int at = 0;
    while (a[at] && ascii_lower(a[at]) == ascii_lower(b[at])) {
        at++;
    }
    int in_a = word_length_at(a, at);
    int in_b = word_length_at(b, at);
    a += at;
    b += at;
    bool is_swap = least(in_a, in_b) >= FOR_SWAP && ascii_lower(a[0]) == ascii_lower(b[1]) &&
                   ascii_lower(a[1]) == ascii_lower(b[0]) && pf__same_word(a + 2, b + 2);
    return is_swap || (in_a >= FOR_EXTRA && pf__same_word(a + 1, b)) ||
           (in_b >= FOR_EXTRA && pf__same_word(a, b + 1)) ||
           (least(in_a, in_b) >= FOR_CHANGE && pf__same_word(a + 1, b + 1));
}
