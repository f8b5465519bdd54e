#include "audio/pitch.h"

#include <pageflip/numbers.h>

int64_t pf__transpose(int64_t value, int cents) {
    const int32_t one = 1 << 28;
    const int32_t log_of_two = 186065279; /* times `one` */
    cents = pf_clamp(cents, -MAX_CENTS, MAX_CENTS);
    int within = pf_wrap(cents, CENTS_AN_OCTAVE);
    int octaves = (cents - within) / CENTS_AN_OCTAVE;

    /* The series for e to the x is good to a thousandth of a cent by its eighth term. */
    int32_t x = (int32_t)((int64_t)log_of_two * within / CENTS_AN_OCTAVE);
    int32_t ratio = one;
    for (int term = 8; term > 0; term--) {
        ratio = one + (int32_t)((int64_t)ratio * x >> 28) / term;
    }
    int shift = 28 - octaves;
    return (value * ratio + ((int64_t)1 << (shift - 1))) >> shift;
}

int pf__cents_between(int64_t from, int64_t to) {
    int low = -MAX_CENTS;
    int high = MAX_CENTS;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        if (pf__transpose(from, middle) > to) {
            high = middle;
        } else {
            low = middle;
        }
    }
    return to - pf__transpose(from, low) <= pf__transpose(from, high) - to ? low : high;
}
