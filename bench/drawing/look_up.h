/* The floor of a scene that looks each pixel up: its loads and stores, with no other work. */
#ifndef BENCH_DRAWING_LOOK_UP_H
#define BENCH_DRAWING_LOOK_UP_H

#include <string.h>

#include <pageflip.h>

/* Through `blend` too, unless that is NULL. Up to three pixels at the end are left out. */
static inline void look_up_row(uint8_t *to, const uint8_t *table, const uint32_t *offsets,
                               size_t count, const pf_blend *blend) {
    for (size_t x = 0; x + 4 <= count; x += 4) {
        uint32_t four = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++) {
            uint8_t index = table[offsets[x + i]];
            four |= (uint32_t)(blend ? blend->over[index].to[to[x + i]] : index) << 8 * i;
        }
        memcpy(to + x, &four, sizeof four);
    }
}

#endif
