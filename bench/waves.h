/* A stand-in for a photo. */
#ifndef PF_BENCH_WAVES_H
#define PF_BENCH_WAVES_H

#include <pageflip.h>

/* Turns random bytes into smooth waves of colour, with a little grain. */
static inline void paint_waves(uint8_t *rgba, pf_size size) {
    for (int i = 0; i < size.width * size.height * 4; i++) {
        int x = i / 4 % size.width * PF_ONE / size.width;
        int y = i / 4 / size.width * PF_ONE / size.height;
        int wave = 120 + pf_mul(110, pf_sin(x * (i % 4 + 1) / 2 + y * (3 - i % 4) / 2));
        rgba[i] = (uint8_t)(i % 4 == 3 ? 255 : wave + rgba[i] % 8);
    }
}

#endif
