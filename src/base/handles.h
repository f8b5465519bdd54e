/* The table behind each kind of handle. A named item's id is a hash of its name, so it is the same
 * in every run. A nameless item's id is counted and never used twice, so stale ones find nothing.
 */
#ifndef PF_BASE_HANDLES_H
#define PF_BASE_HANDLES_H

#include <pageflip/base.h>

#include "base/near_name.h"

typedef struct HandleSlot {
    uint32_t id; /* 0 if free */
    void *item;
    char *name;
} HandleSlot;

/* Starts zeroed, but for `destroy`. */
typedef struct HandleTable {
    void (*destroy)(void *item);
    HandleSlot *slots;
    uint32_t mask; /* slots - 1 */
    uint32_t count;
    uint32_t nameless_made;
} HandleTable;

/* Orders names as assets are matched: ASCII letter case, the kind of slash, doubled slashes and
 * "./" make no difference. */
int pf__name_compare(const char *a, const char *b);
/* The id for a name; never 0. Saved states hold these, so the method must never change. */
uint32_t pf__name_id(const char *name);

/* Takes over an item, destroying any other of that name (which may be NULL). On failure it destroys
 * the new item and returns 0. */
uint32_t pf__handles_put(HandleTable *table, const char *name, void *item, pf_error *error);
/* The id of the item with that name; 0 if there is none. */
uint32_t pf__handles_find(const HandleTable *table, const char *name);
Names pf__handles_names(const HandleTable *table);
void pf__handles_remove(HandleTable *table, uint32_t id);
/* Moves over each item whose id `to` lacks. The rest of `from` is then fit only to be freed. */
void pf__handles_adopt(HandleTable *to, HandleTable *from);
void pf__handles_free(HandleTable *table);

/* The slot that holds an id, or the free one where it would go. */
static inline HandleSlot *handles_slot(const HandleTable *table, uint32_t id) {
    uint32_t at = id & table->mask;
    while (table->slots[at].id != id && table->slots[at].id != 0) {
        at = (at + 1) & table->mask;
    }
    return &table->slots[at];
}

/* The item for an id; NULL if it is zero or stale. */
static inline void *handles_get(const HandleTable *table, uint32_t id) {
    return table->slots ? handles_slot(table, id)->item : NULL;
}

/* NULL if it has none. */
static inline const char *handles_name(const HandleTable *table, uint32_t id) {
    return table->slots ? handles_slot(table, id)->name : NULL;
}

#endif
