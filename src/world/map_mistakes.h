/* Noticing misuse of maps. */
#ifndef PF_WORLD_MAP_MISTAKES_H
#define PF_WORLD_MAP_MISTAKES_H

#include "world/map.h"

static inline const char *map_title(const Map *map) {
    return map->info.name && map->info.name[0] ? map->info.name : "the map";
}

COLD void pf__map_is_missing(const pf_gfx *gfx, pf_map map, const char *call);

/* map_of, with a warning if it finds none. */
static inline Map *checked_map(const pf_gfx *gfx, pf_map map, const char *call) {
    Map *inside = map_of(gfx, map);
    if (!inside) {
        pf__map_is_missing(gfx, map, call);
    }
    return inside;
}

/* Whether the ticks have begun, so that a change to an asset would outlast a rewind. */
static inline bool is_playing(const pf_gfx *gfx) {
    return gfx->phase == PHASE_UPDATE || gfx->phase == PHASE_DRAW;
}

static inline const char *playing_phase(const pf_gfx *gfx) {
    return gfx->phase == PHASE_DRAW ? "draw" : "update";
}

static inline bool check_state_may_change(const pf_gfx *gfx, const char *call) {
    if (gfx->phase == PHASE_DRAW) {
        pf__mistake(gfx->mistakes, call,
                    "draw may be skipped or repeated, so change the state's cells in update");
    }
    return gfx->phase != PHASE_DRAW;
}

/* One past either end passes: those stand for a layer that a map may do without. */
static inline void check_layer(const pf_gfx *gfx, const Map *map, int layer, const char *call) {
    if (map && (layer < -1 || layer > map->info.layer_count)) {
        pf__mistake(gfx->mistakes, call, "%s has no layer %d; it has %d, counted from 0",
                    map_title(map), layer, map->info.layer_count);
    }
}

static inline bool check_tile(const pf_gfx *gfx, const Map *map, pf_tile tile, const char *call) {
    bool is_tile = is_well_formed(map, tile);
    if (!is_tile || pf_tile_number(tile) >= map->info.tile_count) {
        pf__mistake(gfx->mistakes, call, "%s has no tile %d; it has %d, counted from 0",
                    map_title(map), is_tile ? pf_tile_number(tile) : tile, map->info.tile_count);
        return false;
    }
    return true;
}

/* Warns, and gives false, if a map that may be NULL is not orthogonal. `what` is plural. */
static inline bool check_orthogonal(const pf_gfx *gfx, const Map *map, const char *what,
                                    const char *call) {
    if (map && is_slanted(&map->layout)) {
        pf__mistake(mistakes_of(gfx), call, "%s is %s, and %s need an orthogonal map",
                    map_title(map), pf__orientation_name(map->layout.orientation), what);
        return false;
    }
    return true;
}

/* Warns unless this is an array of bytes that covers the map. `name` is the argument's. */
bool pf__check_byte_cells(const pf_gfx *gfx, const Map *map, pf_cell_array array, const char *name,
                          const char *call);

/* For a text or raw map that is about to be kept: warns unless it replaces its own twin, as when
 * update calls init to start again. */
void pf__check_map_made_in_play(const pf_gfx *gfx, Map *map, const char *name, const char *call);

/* What a name was looked for as. */
typedef enum MapSearch {
    SEARCH_LAYER,
    SEARCH_CLASS,
    SEARCH_OBJECT,
    NEED_CLASS, /* the caller goes on as if the map had it */
    NEED_OBJECT
} MapSearch;

/* For a search that found nothing: warns if the name, which may be NULL, cannot be what was meant.
 * Each name is judged once, so this may be called on every tick. */
void pf__check_missed_name(const pf_gfx *gfx, Map *map, MapSearch search, const char *name,
                           const char *call);

#endif
