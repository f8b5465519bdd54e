/* A tileset's terrain sets, as Tiled has written them since 1.5. They only guide painting, so one
 * that cannot be understood is passed over. */
#include "formats/map/tiled/tiled.h"
#include "world/joins.h"

enum { MAX_CHANCE = 1000 };

static bool read_wang_id(const Element *element, WangId *wang_id) {
    Span numbers = span_of(pf__tiled_text(element, "wangid", ""));
    for (int i = 0; i < PF_COUNT(wang_id->at); i++) {
        int64_t color = 0;
        if (!pf__span_int(pf__span_word(&numbers, ",\r\n"), 0, UINT8_MAX, &color)) {
            return false;
        }
        wang_id->at[i] = (uint8_t)color;
    }
    return true;
}

/* NULL if the tileset has no such tile. */
static WangTile *tile_named(Map *map, const Element *element, const char *name, WangTile set) {
    int64_t id = 0;
    return pf__span_int(span_of(pf__tiled_text(element, name, "")), 0, set.end - set.first - 1, &id)
               ? pf__add_wang_tile(map, set.first + (int)id)
               : NULL;
}

/* Tiled lists no tile that joins nothing, so the one that pictures a colour is taken for that. */
static void read_set(Map *map, const Element *element, WangTile set) {
    for (const Element *each = pf__child(element, "wangtile"); each; each = pf__next_like(each)) {
        WangTile *tile = tile_named(map, each, "tileid", set);
        if (tile && !tile->end && read_wang_id(each, &set.wang_id)) {
            const uint8_t *at = set.wang_id.at;
            set.color = pf__main_color(set.wang_id);
            set.fills_cell |= set.color && !(at[1] | at[3] | at[5] | at[7]);
            *tile = set;
        }
    }
    set.wang_id = (WangId){0};
    set.color = 0;
    for (const Element *each = pf__child(element, "wangcolor"); each; each = pf__next_like(each)) {
        WangTile *tile = tile_named(map, each, "tile", set);
        set.color++;
        if (tile && !tile->end && set.fills_cell) {
            *tile = set;
        }
    }
    for (const Element *each = pf__child(element, "wangtile"); each; each = pf__next_like(each)) {
        WangTile *tile = tile_named(map, each, "tileid", set);
        if (tile && tile->set == set.set) {
            tile->fills_cell = set.fills_cell;
        }
    }
}

void pf__tiled_read_wang_sets(Map *map, const Tileset *tileset) {
    WangTile set = {
        .first = tileset->first, .end = tileset->first + tileset->count, .chance = PF_ONE};
    for (const Element *each = pf__child(pf__child(tileset->element, "wangsets"), "wangset"); each;
         each = pf__next_like(each)) {
        set.set++;
        read_set(map, each, set);
    }
    for (const Element *each = pf__child(tileset->element, "tile"); each && set.set > 0;
         each = pf__next_like(each)) {
        WangTile *tile = tile_named(map, each, "id", set);
        double chance = 1;
        if (tile && pf__span_number(span_of(pf__tiled_text(each, "probability", "")), &chance)) {
            tile->chance = (uint32_t)((chance < 0            ? 0
                                       : chance > MAX_CHANCE ? MAX_CHANCE
                                                             : chance) *
                                      PF_ONE);
        }
    }
}
