/* Making worlds. */
#ifndef PF_WORLD_WORLD_H
#define PF_WORLD_WORLD_H

#include <pageflip/world.h>

/* Copies the rooms' maps and origins. Their bounds are always read from the maps. */
pf_world pf__world_create(pf_gfx *gfx, const char *name, const pf_room *rooms, int count,
                          pf_error *error);
pf_world pf__world_find(const pf_gfx *gfx, const char *name);
/* Where a world notes which asset it was loaded from, as a map does. It must exist. */
uint32_t *pf__world_file_id(const pf_gfx *gfx, pf_world world);

#endif
