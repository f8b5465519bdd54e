/* Replays and saves store these hashes, so the method must never change. */
#include <string.h>

#include <pageflip/base.h>

enum { LANES = 4, STRIPE = LANES * 8 };

static inline uint64_t load_le64(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Two multiplies, so that a change in one word cannot be undone by a bit or two in the next. */
static uint64_t stir(uint64_t lane, uint64_t word) {
    lane ^= word * 0x9E3779B97F4A7C15U;
    lane = (lane << 29 | lane >> 35) * 0xD1B54A32D192ED03U;
    return lane ^ lane >> 32;
}

/* Four independent lanes keep the multiplier busy. */
static inline void stir_stripe(uint64_t lanes[LANES], const uint8_t *stripe) {
    lanes[0] = stir(lanes[0], load_le64(stripe));
    lanes[1] = stir(lanes[1], load_le64(stripe + 8));
    lanes[2] = stir(lanes[2], load_le64(stripe + 16));
    lanes[3] = stir(lanes[3], load_le64(stripe + 24));
}

uint64_t pf_hash(const void *data, size_t size, uint64_t seed) {
    const uint8_t *bytes = data;
    uint64_t lanes[LANES] = {seed + 1, seed + 2, seed + 3, seed + 4};
    size_t left = size;
    for (; left >= STRIPE; left -= STRIPE, bytes += STRIPE) {
        stir_stripe(lanes, bytes);
    }
    uint8_t tail[STRIPE] = {0};
    if (left > 0) {
        memcpy(tail, bytes, left);
    }
    stir_stripe(lanes, tail);

    uint64_t hash = size;
    for (int i = 0; i < LANES; i++) {
        hash = stir(hash, lanes[i]);
    }
    return stir(hash, hash >> 17);
}
