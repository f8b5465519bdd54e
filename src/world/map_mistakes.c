#include "world/map_mistakes.h"

void pf__map_is_missing(const pf_gfx *gfx, pf_map map, const char *call) {
    if (gfx) {
        pf__mistake_handle(gfx->mistakes, call, "map", map.id);
    } else {
        pf__mistake(NULL, call, "gfx is NULL; give pf_app_gfx(app), or page->gfx in draw");
    }
}

/* ---- Maps made in play ---- */

/* Of all that a pf_map_desc can say. */
static uint64_t hash_map(const Map *map) {
    const pf_map_info *info = &map->info;
    int32_t shape[] = {info->cells.width,      info->cells.height, info->tile_size.width,
                       info->tile_size.height, info->wrap_x,       info->wrap_y};
    uint64_t hash = pf_hash(shape, sizeof shape, 0);
    const pf_layout lying = info->layout;
    int32_t layout[] = {(int32_t)lying.orientation, lying.stagger_x, lying.stagger_even,
                        lying.side_length};
    hash = pf_hash(layout, sizeof layout, hash);
    size_t layer_size = (size_t)info->cells.width * (size_t)info->cells.height * sizeof(pf_tile);
    for (int i = 0; i < info->layer_count; i++) {
        hash = map->layers[i].cells ? pf_hash(map->layers[i].cells, layer_size, hash) : hash;
    }
    for (int i = 0; i < info->object_count; i++) {
        const pf_object *object = &map->objects[i];
        hash = text_hash(object->name, pf_hash(&object->box, sizeof object->box, hash));
    }
    for (int i = 0; i < info->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        int64_t facts[] = {tile->image.id,
                           tile->image.frame,
                           tile->shape.kind,
                           tile->shape.left,
                           tile->shape.right,
                           tile->frame_count,
                           tile->frames ? tile->frames->end_tick : 0};
        hash = text_hash(tile->class_name, pf_hash(facts, sizeof facts, hash));
    }
    return hash;
}

void pf__check_map_made_in_play(const pf_gfx *gfx, Map *map, const char *name, const char *call) {
    const Map *replaced = map_of(gfx, pf_find_map(gfx, name));
    map->made_in_play = !replaced || hash_map(replaced) != hash_map(map);
    if (map->made_in_play) {
        pf__mistake(
            gfx->mistakes, call,
            "%s%s%s was %s in %s, where rewinds, saves and netplay cannot follow; make it in "
            "load, and keep its cells in the state with pf_bind_layer",
            name ? "the map '" : "a map", name ? name : "", name ? "'" : "",
            replaced ? "replaced" : "made", playing_phase(gfx));
    }
}

/* ---- The names in a map ---- */

static const char *layer_name(const void *map, int index) {
    return ((const Map *)map)->layers[index].info.name;
}

static const char *tile_class(const void *map, int index) {
    return ((const Map *)map)->tiles[index].class_name;
}

static const char *object_name_or_class(const void *map, int index) {
    const pf_object *object = &((const Map *)map)->objects[index / 2];
    return index % 2 ? object->class_name : object->name;
}

static bool is_for_object(MapSearch search) {
    return search == SEARCH_OBJECT || search == NEED_OBJECT;
}

static Names names_in(const Map *map, MapSearch search) {
    return search == SEARCH_LAYER  ? (Names){layer_name, map, map->info.layer_count}
           : is_for_object(search) ? (Names){object_name_or_class, map, 2 * map->info.object_count}
                                   : (Names){tile_class, map, map->info.tile_count};
}

static bool has_name(const Map *map, MapSearch search, const char *name) {
    if (is_for_object(search) && map->markers && pf__utf8_count(name) == 1 &&
        strstr(map->markers, name)) {
        return true;
    }
    Names names = names_in(map, search);
    for (int i = 0; i < names.count; i++) {
        const char *own = names.at(map, i);
        if (own && (is_for_object(search) ? answers_to(own, name) : pf__same_word(own, name))) {
            return true;
        }
    }
    return false;
}

static bool any_map_has_name(const pf_gfx *gfx, MapSearch search, const char *name) {
    for (int slot = 0; slot < map_slot_count(gfx); slot++) {
        const Map *map = map_in_slot(gfx, slot);
        if (map && has_name(map, search, name)) {
            return true;
        }
    }
    return false;
}

static const char *name_slipped_from(Names names, const char *name) {
    for (int i = 0; i < names.count; i++) {
        const char *own = names.at(names.items, i);
        if (own && pf__is_slip(own, name)) {
            return own;
        }
    }
    return NULL;
}

/* ---- Judging a name ----
 *
 * A level may well lack what another has, so a name that any loaded map knows is never a mistake.
 * Of the rest, one is reported if it is a slip of typing from a name that this map has, or if the
 * call cannot do its job without it. */

static bool is_first_miss(Map *map, MapSearch search, const char *name) {
    uint32_t hash = (uint32_t)search + 1;
    for (const char *c = name; *c; c++) {
        hash = hash * 33 + (uint8_t)*c;
    }
    for (int i = 0; i < map->missed_count; i++) {
        if (map->missed[i] == hash) {
            return false;
        }
    }
    if (map->missed_count == MAX_MISSED_NAMES) {
        return false;
    }
    map->missed[map->missed_count++] = hash;
    return true;
}

/* What to do about a name that is like none in the map; NULL if it need not be a mistake. A text
 * map's classes and markers are all in the game's code, but Tiled's may be in a level yet to come.
 */
static const char *remedy_for(const Map *map, MapSearch search, const char *name) {
    if (map->markers && is_for_object(search) && pf__utf8_count(name) == 1 &&
        !strstr(map->markers, name)) {
        return "that character is not among its `markers`";
    }
    /* Scripts look for counters on every map. */
    if (map->markers && search == NEED_CLASS && !pf__same_word(name, "counter")) {
        return "give it in the map's `rules`, or ask pf_find_tile first if it is optional";
    }
    return search == NEED_OBJECT ? "use pf_find_object for one that is optional" : NULL;
}

void pf__check_missed_name(const pf_gfx *gfx, Map *map, MapSearch search, const char *name,
                           const char *call) {
    const char *kind = search == SEARCH_LAYER  ? "layer"
                       : is_for_object(search) ? "object"
                                               : "class";
    if (!name) {
        pf__mistake_name(gfx->mistakes, call, NULL, kind, NULL, (Names){0});
        return;
    }
    /* The map that has it may be the next to be loaded. */
    if (gfx->phase == PHASE_LOAD && search >= NEED_CLASS) {
        search = search == NEED_CLASS ? SEARCH_CLASS : SEARCH_OBJECT;
    }
    if (!gfx->mistakes || !is_first_miss(map, search, name) || has_name(map, search, name)) {
        return;
    }
    const char *remedy = remedy_for(map, search, name);
    const char *meant = name_slipped_from(names_in(map, search), name);
    if (!(remedy || meant) || any_map_has_name(gfx, search, name)) {
        return;
    }
    meant = meant ? meant : pf__near_name(name, names_in(map, search));
    if (meant) {
        pf__mistake(gfx->mistakes, call, "%s has no %s '%s'; did you mean '%s'?", map_title(map),
                    kind, name, meant);
    } else {
        pf__mistake(gfx->mistakes, call, "%s has no %s '%s'; %s", map_title(map), kind, name,
                    remedy);
    }
}

bool pf__check_byte_cells(const pf_gfx *gfx, const Map *map, pf_cell_array array, const char *name,
                          const char *call) {
    pf_rect all = map->info.cells;
    bool fits = array.first && array.cell_size == 1 && array.column_count >= all.width &&
                array.row_count >= all.height;
    if (!fits) {
        pf__mistake(gfx->mistakes, call,
                    "for %s, `%s` must be PF_CELLS of a uint8_t array of at least [%d][%d]",
                    map_title(map), name, all.height, all.width);
    }
    return fits;
}
