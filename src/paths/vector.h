/* Lengths of vectors, quickly, for calls that are made for every body on every tick. */
#ifndef PF_PATHS_VECTOR_H
#define PF_PATHS_VECTOR_H

#include <math.h>

#include "base/wide.h"

typedef struct Vector {
    int64_t x, y;
} Vector;

/* The root of a number below 2^52, rounded down. A double holds that exactly, and no rounding can
 * carry its root up to a whole number, so every CPU agrees. */
static inline int64_t whole_root(int64_t square) { return (int64_t)sqrt((double)square); }

/* The same direction, and no longer than `limit`, which is 0 to INT32_MAX. */
static inline Vector shortened(Vector vector, int64_t limit) {
    Vector small = vector;
    int shift = 0;
    for (; (abs64(small.x) | abs64(small.y)) >> 25; shift += 4) {
        small = (Vector){small.x / 16, small.y / 16};
    }
    int64_t length = whole_root(small.x * small.x + small.y * small.y);
    return length << shift <= limit ? vector
                                    : (Vector){small.x * limit / length, small.y * limit / length};
}

#endif
