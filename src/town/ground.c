/* What a cell costs to cross, and the tiles that people change: doors and lamps. */
#include "town/town.h"

/* People go round furniture and doors unless the way round is this much longer. */
enum { THING_COST = 8, DOOR_COST = 2 };

static Cells cells_for(const Terrain *terrain) {
    return (Cells){map_of(terrain->town->gfx, terrain->area->map), terrain->changes,
                   .ignores_state = !terrain->is_bound};
}

int pf__town_kind(const pf_town *town, const char *class_name) {
    for (int i = 0; class_name && i < town->kind_count; i++) {
        if (pf__same_word(town->kinds[i].name, class_name)) {
            return i;
        }
    }
    return NONE;
}

int pf__kind_at(const Terrain *terrain, Cell cell, int layer) {
    Cells cells = cells_for(terrain);
    if (!cells.map) {
        return NONE;
    }
    pf_spot spot = spot_in(terrain->area, cell);
    pf_tile tile = pf__tile_at(&cells, layer, spot.column, spot.row);
    return pf__town_kind(terrain->town, tile_of(cells.map, tile)->class_name);
}

Ground pf__read_ground(const Terrain *terrain, Cell cell) {
    const pf_town *town = terrain->town;
    Cells cells = cells_for(terrain);
    int cost = town->ground_cost;
    int marks = town->ground[cell].marks & ~MARK_DOOR;
    bool is_shut = false;
    for (int i = cells.map ? cells.map->tangible_count - 1 : -1; i >= 0; i--) {
        int index = pf__kind_at(terrain, cell, cells.map->tangible[i]);
        if (index != NONE) {
            const Kind *kind = &town->kinds[index];
            cost = kind->cost ? kind->cost : cost;
            marks |= kind->opened != NONE || kind->closed != NONE ? MARK_DOOR : 0;
            is_shut |= kind->opened != NONE;
        }
    }
    cost += (marks & MARK_THING ? THING_COST : 0) + (marks & MARK_DOOR ? DOOR_COST : 0);
    pf_spot spot = spot_in(terrain->area, cell);
    pf_shape_kind shape = pf__shape_at(&cells, spot.column, spot.row).kind;
    bool is_wall = !is_shut && (shape == PF_SHAPE_SOLID || shape == PF_SHAPE_SLOPE);
    return (Ground){(uint8_t)(is_wall ? 0 : cost), (uint8_t)marks};
}

Ground pf__changed_ground(const Terrain *terrain, Cell cell) {
    pf_spot spot = spot_in(terrain->area, cell);
    uint32_t place = place_of(spot.column, spot.row);
    const pf_changes *change = first_change_from(terrain->changes, CHANGE_PLACE, place);
    bool is_changed =
        terrain->is_bound || (change != terrain->changes.end && change_place(change) == place);
    return is_changed && pf_rect_contains(terrain->area->cells, spot.column, spot.row)
               ? pf__read_ground(terrain, cell)
               : terrain->town->ground[cell];
}

bool pf__turn_tile(pf_town *town, int area, pf_changes *changes, Cell cell, int layer, int kind) {
    Terrain unchanged = unchanged_terrain(town, area);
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
    Terrain terrain = terrain_of(town, area, changes);
    Terrain unchanged = unchanged_terrain(town, area);
    const Map *map = ground_at(&terrain, cell).marks & MARK_DOOR ? cells_for(&terrain).map : NULL;
    for (int i = 0; map && i < map->tangible_count; i++) {
        int layer = map->tangible[i];
        int kind = pf__kind_at(&terrain, cell, layer);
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
