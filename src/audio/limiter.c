#include "audio/block.h"

enum {
    CEILING = (INT16_MAX + 1) << BUS_BITS,
    HOLD_BLOCKS = 16, /* a whole wave of a deep note, so that the gain does not follow its shape */
    RELEASE_BLOCKS = 128
};

/* Whether all of it is within half the ceiling's range, and so can neither be cut nor clipped. Most
 * blocks are, and this is quicker than finding the peak. */
static bool is_modest(const Bus *bus) {
    uint32_t bits = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bits |=
            (uint32_t)(bus->sides[0][i] + CEILING / 2) | (uint32_t)(bus->sides[1][i] + CEILING / 2);
    }
    return bits < CEILING;
}

static int32_t cut_needed(const Bus *bus) {
    int32_t peak = 0;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            int32_t value = bus->sides[side][i];
            peak = pf_max(peak, value < 0 ? -value : value);
        }
    }
    return peak > CEILING ? PF_ONE - (int32_t)((int64_t)CEILING * PF_ONE / peak) : 0;
}

static int32_t choose_cut(Limiter *limiter, int32_t needed) {
    if (needed >= limiter->cut) {
        limiter->hold_blocks = HOLD_BLOCKS;
        return needed;
    }
    if (limiter->hold_blocks > 0) {
        limiter->hold_blocks--;
        return limiter->cut;
    }
    return pf_max(needed, limiter->cut - 1 - (PF_ONE - limiter->cut) / RELEASE_BLOCKS);
}

static int rounded(int32_t value) { return (value + (1 << BUS_BITS) / 2) >> BUS_BITS; }

/* The gain at each end of a block suits both of the blocks that meet there, so all between do. */
void pf__limit(Limiter *limiter, const Bus *next, int16_t out[BLOCK_FRAMES][2]) {
    bool next_is_modest = is_modest(next);
    int32_t next_cut = next_is_modest ? 0 : cut_needed(next);
    int32_t from = limiter->cut;
    int32_t to = choose_cut(limiter, pf_max(limiter->waiting_cut, next_cut));
    const Bus *bus = &limiter->waiting;
    if (limiter->waiting_is_modest && from == 0 && to == 0) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out[i][0] = (int16_t)rounded(bus->sides[0][i]);
            out[i][1] = (int16_t)rounded(bus->sides[1][i]);
        }
    } else {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            pf_fixed gain = PF_ONE - from - (to - from) * i / BLOCK_FRAMES;
            out[i][0] = clip_sample(rounded(pf_mul(bus->sides[0][i], gain)));
            out[i][1] = clip_sample(rounded(pf_mul(bus->sides[1][i], gain)));
        }
    }
    limiter->cut = to;
    limiter->waiting = *next;
    limiter->waiting_cut = next_cut;
    limiter->waiting_is_modest = next_is_modest;
}
