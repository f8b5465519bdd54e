/* What a cell costs to cross, and the tiles that people change: doors and lamps. */
#include "town/town.h"

/* People go round furniture and doors unless the way round is this much longer. */
enum { THING_COST = 8, DOOR_COST = 2 };

static Cells cells_for(const LiveArea *live) {
    return (Cells){live->map, live->changes, .ignores_state = !live->is_bound};
}

int pf__town_kind(const pf_town *town, const char *class_name) {
    for (int i = 0; class_name && i < town->kind_count; i++) {
        if (pf__same_word(town->kinds[i].name, class_name)) {
            return i;
        }
    }
    return NONE;
}

int pf__kind_at(const LiveArea *live, Cell cell, int layer) {
    Cells cells = cells_for(live);
    if (!cells.map) {
        return NONE;
    }
    pf_spot spot = spot_in(live->area, cell);
    pf_tile tile = pf__tile_at(&cells, layer, spot.column, spot.row);
    return pf__town_kind(live->town, tile_of(cells.map, tile)->class_name);
}

Ground pf__read_ground(const LiveArea *live, Cell cell) {
    const pf_town *town = live->town;
    Cells cells = cells_for(live);
    int cost = town->ground_cost;
    int marks = town->ground[cell].marks & ~MARK_DOOR;
    bool is_shut = false;
    for (int i = cells.map ? cells.map->collision_layer_count - 1 : -1; i >= 0; i--) {
        int index = pf__kind_at(live, cell, cells.map->collision_layers[i]);
        if (index != NONE) {
            const Kind *kind = &town->kinds[index];
            cost = kind->cost ? kind->cost : cost;
            marks |= kind->opened != NONE || kind->closed != NONE ? MARK_DOOR : 0;
            is_shut |= kind->opened != NONE;
        }
    }
    cost += (marks & MARK_THING ? THING_COST : 0) + (marks & MARK_DOOR ? DOOR_COST : 0);
    pf_spot spot = spot_in(live->area, cell);
    pf_shape_kind shape = pf__shape_at(&cells, spot.column, spot.row).kind;
    bool is_wall = !is_shut && (shape == PF_SHAPE_SOLID || shape == PF_SHAPE_SLOPE);
    return (Ground){(uint8_t)(is_wall ? 0 : cost), (uint8_t)marks};
}

Ground pf__changed_ground(const LiveArea *live, Cell cell) {
    pf_spot spot = spot_in(live->area, cell);
    uint32_t place = place_of(spot.column, spot.row);
    const pf_changes *change = first_change_from(live->changes, CHANGE_PLACE, place);
    bool is_changed =
        live->is_bound || (change != live->changes.end && change_place(change) == place);
    return is_changed && pf_rect_contains(live->area->cells, spot.column, spot.row)
               ? pf__read_ground(live, cell)
               : live->town->ground[cell];
}

bool pf__turn_tile(pf_town *town, int area, pf_changes *changes, Cell cell, int layer, int kind) {
    LiveArea unchanged = loaded_area(town, area);
    pf_spot spot = spot_in(unchanged.area, cell);
    Cells own = cells_for(&unchanged);
    pf_tile tile = pf__tile_at(&own, layer, spot.column, spot.row);
    if (pf__kind_at(&unchanged, cell, layer) != kind) {
        const char *name = town->kinds[kind].name;
        tile = pf_flipped_tile(pf_find_tile(town->gfx, spot.map, name), pf_tile_flip(tile));
        if (pf_tile_number(tile) == 0) {
            return false;
        }
    }
    /* With no table, a town does without doors that swing. */
    bool can_keep =
        changes || (is_tile_layer(own.map, layer) && own.map->layers[layer].bound.first);
    return can_keep &&
           pf__set_tile(town->gfx, spot.map, changes, (pf_cell){layer, spot.column, spot.row, tile},
                        "pf_update_people");
}

/* Returns the kind of door that was there. One that the map itself has open is left so. */
static int swing_door(pf_town *town, int area, pf_changes *changes, Cell cell, bool opening) {
    LiveArea live = live_area(town, area, changes);
    LiveArea unchanged = {town, live.area, live.map};
    const Map *map = ground_at(&live, cell).marks & MARK_DOOR ? live.map : NULL;
    for (int i = 0; map && i < map->collision_layer_count; i++) {
        int layer = map->collision_layers[i];
        int kind = pf__kind_at(&live, cell, layer);
        if (kind == NONE || (!opening && kind == pf__kind_at(&unchanged, cell, layer))) {
            continue;
        }
        int other = opening ? town->kinds[kind].opened : town->kinds[kind].closed;
        if (other != NONE) {
            pf__turn_tile(town, area, changes, cell, layer, other);
            return kind;
        }
    }
    return NONE;
}

int pf__open_door(pf_town *town, int area, pf_changes *changes, Cell cell) {
    return swing_door(town, area, changes, cell, true);
}

void pf__close_door(pf_town *town, int area, pf_changes *changes, Cell cell) {
    swing_door(town, area, changes, cell, false);
}
