/* The states of recent ticks. Only the blocks that a tick changes are kept, in a ring of bounded
 * size, so how far back it reaches depends on how much changes. */
#ifndef PF_NET_PAST_STATES_H
#define PF_NET_PAST_STATES_H

#include <pageflip/base.h>

enum { MAX_PAST_TICKS = 512, MAX_PAST_BYTES = 16 << 20 };

/* Zeroed, it keeps nothing. */
typedef struct PastStates {
    size_t size; /* of a state */
    uint8_t *newest;
    int ticks;
    struct OldBlock *blocks;
    size_t capacity;
    uint64_t count;                  /* of blocks ever kept */
    uint64_t counts[MAX_PAST_TICKS]; /* after each tick */
} PastStates;

/* False if memory ran out; close it even then. */
bool pf__past_open(PastStates *past, size_t state_size);
void pf__past_close(PastStates *past);
/* Adds the state after the next tick. */
void pf__past_add(PastStates *past, const void *state);
/* Copies out the state after a tick. False if that is too long ago, or yet to come. */
bool pf__past_recall(const PastStates *past, int tick, void *state);

#endif
