/* Dial's priority queue: a ring of lists, one for each distance. It serves where no entry is less
 * than the last that was taken, nor a whole ring more. Of equals, the newest comes first. */
#ifndef PF_PATHS_QUEUE_H
#define PF_PATHS_QUEUE_H

#include "paths/costs.h"
#include "paths/neighbours.h"
#include "paths/scratch.h"

enum { RING = 2048 };

_Static_assert(RING > PF_BLOCKED * DIAGONAL + 2 * STRAIGHT, "a step stays within the ring");

typedef struct QueueEntry {
    uint16_t x, y;
    uint32_t next; /* 0 ends a list */
} QueueEntry;

typedef struct Queue {
    QueueEntry *entries;
    uint32_t capacity, spare, count; /* `spare` heads the list of unused entries */
    uint32_t now;
    uint32_t *lists;
} Queue;

/* Makes sure of entries for all of a cell's neighbours; false if memory ran out. */
static inline bool queue_reserve(Queue *queue, const CostReader *reader) {
    if (queue->count + WAYS < queue->capacity) {
        return true;
    }
    uint32_t capacity = 2 * queue->capacity + 128;
    queue->entries = pf__path_scratch(reader->terrain.gfx, SCRATCH_QUEUE,
                                      capacity * sizeof(QueueEntry), reader->call);
    queue->capacity = capacity;
    return queue->entries != NULL;
}

static inline void queue_put(Queue *queue, pf_point cell, uint32_t distance) {
    uint32_t at = queue->spare;
    if (at) {
        queue->spare = queue->entries[at].next;
    } else {
        at = queue->count + 1; /* none is spare, so all that have been used are in lists */
    }
    queue->entries[at] =
        (QueueEntry){(uint16_t)cell.x, (uint16_t)cell.y, queue->lists[distance % RING]};
    queue->lists[distance % RING] = at;
    queue->count++;
}

/* Takes an entry whose distance is `now`; false if there is none. */
static inline bool queue_take(Queue *queue, pf_point *cell) {
    uint32_t at = queue->lists[queue->now % RING];
    if (at == 0) {
        return false;
    }
    QueueEntry *entry = &queue->entries[at];
    *cell = (pf_point){entry->x, entry->y};
    queue->lists[queue->now % RING] = entry->next;
    entry->next = queue->spare;
    queue->spare = at;
    queue->count--;
    return true;
}

#endif
