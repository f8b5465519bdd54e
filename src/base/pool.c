/* An id is its place, plus PF_MAX_POOL_ITEMS for each time that the place has been filled. A free
 * place keeps its last id, negated. Saves hold these, so this must never change. */
#include <pageflip/pool.h>

#include <string.h>

#include <pageflip/numbers.h>

#include "base/mistakes.h"

enum { GENERATIONS = INT32_MAX / PF_MAX_POOL_ITEMS };

static int first_free(const pf_id *ids, int from, int end) {
    while (from < end && ids[from] > 0) {
        from++;
    }
    return from < end ? from : -1;
}

/* Places are filled in turn, so that each is used again as late as can be. */
void *pf_pool_add(pf_id *ids, int capacity, void *items, size_t size, int32_t *newest) {
    int start = pf_clamp(*newest, 0, capacity - 1);
    start += ids[start] != 0;
    int place = first_free(ids, start, capacity);
    place = place >= 0 ? place : first_free(ids, 0, start);
    if (place < 0) {
        return NULL;
    }
    int generation = -(ids[place] / PF_MAX_POOL_ITEMS) % GENERATIONS + 1;
    ids[place] = generation * PF_MAX_POOL_ITEMS + place;
    *newest = place;
    return memset((char *)items + (size_t)place * size, 0, size);
}

/* -1 unless it is an item. */
static int place_of(const pf_id *ids, int capacity, const void *items, size_t size,
                    const void *item, const char *call) {
    uintptr_t offset = (uintptr_t)item - (uintptr_t)items;
    if (offset < (size_t)capacity * size) {
        int place = (int)(offset / size);
        return ids[place] > 0 ? place : -1;
    }
    if (item) {
        pf__mistake(NULL, call, "the item is not in that pool; it may be a copy, or in another");
    }
    return -1;
}

void pf_pool_remove(pf_id *ids, int capacity, void *items, size_t size, const void *item) {
    int place = place_of(ids, capacity, items, size, item, "PF_REMOVE");
    if (place >= 0) {
        ids[place] = -ids[place];
        memset((char *)items + (size_t)place * size, 0, size);
    }
}

void pf_pool_remove_all(pf_id *ids, int capacity, void *items, size_t size) {
    for (int i = 0; i < capacity; i++) {
        ids[i] = ids[i] > 0 ? -ids[i] : ids[i];
    }
    memset(items, 0, (size_t)capacity * size);
}

int pf_pool_count(const pf_id *ids, int capacity) {
    int count = 0;
    for (int i = 0; i < capacity; i++) {
        count += ids[i] > 0;
    }
    return count;
}

pf_id pf_pool_id(const pf_id *ids, int capacity, const void *items, size_t size, const void *item) {
    int place = place_of(ids, capacity, items, size, item, "PF_ID");
    return place >= 0 ? ids[place] : 0;
}

/* As with strchr, the result is as const as the pool was: the macro sees to that. */
void *pf_pool_find(const pf_id *ids, int capacity, const void *items, size_t size, pf_id id) {
    const int place = id % PF_MAX_POOL_ITEMS;
    char *first = NULL;
    memcpy(&first, &items, sizeof first);
    return id > 0 && place < capacity && ids[place] == id ? first + (size_t)place * size : NULL;
}
