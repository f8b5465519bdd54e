#ifndef PF_BASE_ARRAY_H
#define PF_BASE_ARRAY_H

#include <string.h>

#include "base/buffer.h"
#include "base/error.h"

/* Appends a copy of an item. `array` is the address of a pointer from malloc, which may move. */
static inline bool array_append(void *array, int *count, int *capacity, const void *item,
                                size_t size, pf_error *error) {
    char *items;
    memcpy(&items, array, sizeof items);
    items = pf__grow(items, capacity, *count + 1, size);
    if (!items) {
        return FAIL_MEMORY(error);
    }
    memcpy(array, &items, sizeof items);
    memcpy(items + (size_t)(*count)++ * size, item, size);
    return true;
}

#endif
