/* Saved people know their trades and factions by number, and hold a hash of each list of names.
 * This keeps the lists behind those hashes: of towns as they are, and as saves say they were. */
#ifndef PF_WORLD_NAME_LISTS_H
#define PF_WORLD_NAME_LISTS_H

#include "base/buffer.h"
#include "base/span.h"
#include "gfx/gfx.h"

/* The ids of names, in order. */
typedef struct NameIds {
    const uint32_t *ids;
    int count;
} NameIds;

static inline uint32_t name_list_hash_step(uint32_t hash, uint32_t id) { return hash * 31 + id; }
uint32_t pf__name_list_hash(NameIds list);

/* Where a gfx keeps them; NULL if memory ran out. Adding to it moves the lists in it. */
Buffer *pf__name_lists_of(pf_gfx *gfx);
void pf__name_lists_add(Buffer *store, NameIds list);
/* Its `ids` are NULL if there is none. */
NameIds pf__name_lists_find(const Buffer *store, uint32_t hash, int count);

/* Such a note is a key, and then eight hex digits for each of some numbers. */
void pf__note_number(Buffer *notes, uint32_t number);
/* Takes notes off the front, up to the next with that key, and gives its numbers. */
bool pf__note_next(Span *notes, const char *key, Buffer *numbers);

/* Appends " names=HEX" for each list whose hash is among these bytes. */
void pf__name_lists_write(const Buffer *store, Span value, Buffer *notes);
/* Adds the lists in a save's notes. */
void pf__name_lists_read(Buffer *store, Span notes);

#endif
