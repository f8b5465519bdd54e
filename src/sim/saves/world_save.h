/* A world inside a save: the game's own bytes, with the library's types cut out and versioned one
 * by one. docs/saves.md has the layout. */
#ifndef PF_SIM_SAVES_WORLD_SAVE_H
#define PF_SIM_SAVES_WORLD_SAVE_H

#include <pageflip/saves.h>

#include "base/buffer.h"
#include "base/span.h"

/* One of the library's types. A list of them ends with a zeroed one. */
typedef struct SavedType {
    const char *name;
    size_t size;
    uint32_t version;
    bool is_derived; /* an array that play fills again, so that cutting it short loses nothing */
    /* Fills the zeroed bytes of a member, all of it if it is an array, from an earlier version. */
    bool (*migrate)(void *member, size_t size, Span stored, uint32_t stored_version);
    /* Whether saving must wait. */
    bool (*is_busy)(const void *value);
    size_t first_size; /* in the saves and replays of version 1; 0 for a type that came later */
    /* For an array whose first element says how long it is. */
    void (*set_capacity)(void *table, size_t size);
} SavedType;

typedef struct PlacedPart {
    const SavedType *type;
    size_t offset, size;
} PlacedPart;

/* A layout with its parts checked, unrolled and in order. */
typedef struct WorldShape {
    int version;
    size_t size;
    PlacedPart *parts;
    int part_count, part_capacity;
} WorldShape;

/* Free it even on failure. */
bool pf__world_shape(WorldShape *shape, const pf_save_layout *layout, const SavedType *types,
                     pf_error *error);
void pf__world_shape_free(WorldShape *shape);
bool pf__world_is_busy(const WorldShape *shape, const void *world);

void pf__world_encode(Buffer *data, const WorldShape *shape, const void *world, const char *label);

typedef struct StoredWorld {
    int version;
    Span label, pieces;
} StoredWorld;

bool pf__world_open(StoredWorld *stored, Span data, pf_error *error);
/* Appends the world as it lay in memory. */
bool pf__world_join(const StoredWorld *stored, Buffer *world, pf_error *error);
/* Fills a zeroed world, whose shape is of the stored version. */
bool pf__world_decode(const StoredWorld *stored, const WorldShape *shape, void *world,
                      pf_error *error);

#endif
