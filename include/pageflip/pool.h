/* Pools: things that come and go, such as bullets and monsters, with ids that never mislead.
 *
 *     state:   PF_POOL(Bat, 100) bats;
 *     update:  Bat *bat = PF_ADD(game->bats);
 *              PF_FOR_EACH (Bat, each, game->bats) { ... PF_REMOVE(game->bats, each); }
 *
 * A pool is a plain value, fit for the state, and is empty while zeroed. Items never move. Its
 * `items` is an ordinary array, in which a free place is all zeros. These macros use `pool`
 * more than once.
 */
#ifndef PF_POOL_H
#define PF_POOL_H

#include "base.h"

enum { PF_MAX_POOL_ITEMS = 65536 };

/* Names an item in one pool, and is fit for the state. 0 is none. Once its item is removed it finds
 * nothing, until that very place has been filled 32,767 more times. */
typedef int32_t pf_id;

/* The type of a pool that holds up to `capacity` items. */
#define PF_POOL(Type, capacity)                                                                    \
    struct {                                                                                       \
        Type items[capacity];                                                                      \
        pf_id ids[(int)(capacity) <= PF_MAX_POOL_ITEMS ? (capacity) : -1];                         \
        int32_t newest;                                                                            \
    }

/* A pointer to a new item, all zeros; NULL if the pool is full. */
#define PF_ADD(pool) ((PF_POOL_POINTER(pool))pf_pool_add(PF_POOL_PARTS(pool), &(pool).newest))
/* Frees the item that a pointer points to, and zeroes it. NULL, or a free place, does nothing. */
#define PF_REMOVE(pool, item) pf_pool_remove(PF_POOL_PARTS(pool), 1 ? (item) : (pool).items)
/* Frees every item. Unlike zeroing the pool, this leaves the old ids stale. */
#define PF_REMOVE_ALL(pool) pf_pool_remove_all(PF_POOL_PARTS(pool))

/* A loop in which `item` points to each in turn; in draw, Type is const. Items may be removed in
 * it, and added, though it may or may not come to those. */
#define PF_FOR_EACH(Type, item, pool)                                                              \
    for (Type *item = (pool).items; (item) < (pool).items + PF_COUNT((pool).ids); (item)++)        \
        if ((pool).ids[(item) - (pool).items] <= 0) {                                              \
        } else
/* How many items there are. */
#define PF_POOL_COUNT(pool) pf_pool_count((pool).ids, PF_COUNT((pool).ids))

/* The id of the item that a pointer points to; 0 for NULL, or a free place. */
#define PF_ID(pool, item) pf_pool_id(PF_POOL_PARTS(pool), 1 ? (item) : (pool).items)
/* A pointer to the item with that id; NULL if it has been removed. */
#define PF_FIND(pool, id) ((PF_POOL_POINTER(pool))pf_pool_find(PF_POOL_PARTS(pool), id))

/* ---- What the macros call ---- */

#define PF_POOL_POINTER(pool) __typeof__(&(pool).items[0])
#define PF_POOL_PARTS(pool) (pool).ids, PF_COUNT((pool).ids), (pool).items, sizeof((pool).items[0])

PF_API void *pf_pool_add(pf_id *ids, int capacity, void *items, size_t size, int32_t *newest);
PF_API void pf_pool_remove(pf_id *ids, int capacity, void *items, size_t size, const void *item);
PF_API void pf_pool_remove_all(pf_id *ids, int capacity, void *items, size_t size);
PF_API int pf_pool_count(const pf_id *ids, int capacity);
PF_API pf_id pf_pool_id(const pf_id *ids, int capacity, const void *items, size_t size,
                        const void *item);
PF_API void *pf_pool_find(const pf_id *ids, int capacity, const void *items, size_t size, pf_id id);

#endif
