#include "net/past_states.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 128, STRETCH = 16 * BLOCK };

/* What a tick found there. */
typedef struct OldBlock {
    uint32_t offset;
    uint8_t bytes[BLOCK];
} OldBlock;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

bool pf__past_open(PastStates *past, size_t state_size) {
    size_t capacity =
        least((state_size / BLOCK + 1) * MAX_PAST_TICKS, MAX_PAST_BYTES / sizeof(OldBlock));
    *past = (PastStates){state_size, calloc(state_size + 1, 1),
                         .blocks = malloc(capacity * sizeof(OldBlock)), .capacity = capacity};
    return past->newest && past->blocks;
}

void pf__past_close(PastStates *past) {
    free(past->newest);
    free(past->blocks);
    *past = (PastStates){0};
}

static void keep_changes(PastStates *past, const uint8_t *state, size_t at, size_t end) {
    for (; at < end; at += BLOCK) {
        size_t size = least(BLOCK, end - at);
        if (memcmp(past->newest + at, state + at, size) != 0) {
            OldBlock *old = &past->blocks[past->count++ % past->capacity];
            old->offset = (uint32_t)at;
            memcpy(old->bytes, past->newest + at, size);
            memcpy(past->newest + at, state + at, size);
        }
    }
}

/* Most of a large state stays as it was, and is passed over a stretch at a time. */
void pf__past_add(PastStates *past, const void *state) {
    for (size_t at = 0; at < past->size; at += STRETCH) {
        size_t size = least(STRETCH, past->size - at);
        if (memcmp(past->newest + at, (const uint8_t *)state + at, size) != 0) {
            keep_changes(past, state, at, at + size);
        }
    }
    past->counts[past->ticks++ % MAX_PAST_TICKS] = past->count;
}

bool pf__past_recall(const PastStates *past, int tick, void *state) {
    if (!past->newest || tick < 0 || tick >= past->ticks || past->ticks - tick > MAX_PAST_TICKS) {
        return false;
    }
    uint64_t first = past->counts[tick % MAX_PAST_TICKS];
    if (past->count - first > past->capacity) {
        return false;
    }
    memcpy(state, past->newest, past->size);
    for (uint64_t i = past->count; i > first; i--) {
        const OldBlock *old = &past->blocks[(i - 1) % past->capacity];
        memcpy((uint8_t *)state + old->offset, old->bytes, least(BLOCK, past->size - old->offset));
    }
    return true;
}
