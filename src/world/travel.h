/* Positions as whole pixels and a saved fraction, which reach further than 16.16 could. */
#ifndef PF_WORLD_TRAVEL_H
#define PF_WORLD_TRAVEL_H

#include <pageflip/body.h>

/* The whole pixels that a speed is worth on this tick. */
static inline int whole_pixels(pf_fixed speed, uint16_t *fraction) {
    int64_t sum = (int64_t)speed + *fraction;
    *fraction = (uint16_t)(sum & 0xFFFF);
    return (int)(sum >> 16);
}

static inline int within_reach(int position) {
    return pf_clamp(position, -PF_MAX_DISTANCE, PF_MAX_DISTANCE);
}

/* No speed goes further in a tick. */
static inline int within_a_move(int distance) { return pf_clamp(distance, -32768, 32768); }

/* Sums of a few of these fields cannot overflow. */
static inline pf_rect box_within_reach(pf_rect box) {
    return (pf_rect){within_reach(box.x), within_reach(box.y),
                     pf_clamp(box.width, 1, PF_MAX_DISTANCE),
                     pf_clamp(box.height, 1, PF_MAX_DISTANCE)};
}

/* Along one axis: the free pixels from a run to another that lies `way` of it; negative if none. */
static inline int gap_to(int start, int length, int other, int other_length, int way) {
    return way > 0 ? other - (start + length) : start - (other + other_length);
}

static inline bool shares_columns(pf_rect a, pf_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width;
}

static inline bool shares_rows(pf_rect a, pf_rect b) {
    return a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline int sign_of(int value) { return (value > 0) - (value < 0); }

#endif
