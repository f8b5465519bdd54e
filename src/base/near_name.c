#include "base/near_name.h"

#include <string.h>

#include "base/span.h"

enum { MAX_LENGTH = 64 };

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
