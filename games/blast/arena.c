#include "arena.h"

#include <stdio.h>

static Arena arenas[MAX_ARENAS];
static int count;

int arena_count(void) { return count; }

const Arena *arena_at(int index) { return &arenas[pf_wrap(index, count)]; }

static void read_cell(Arena *arena, int column, int row) {
    static const char *const belts[WAYS] = {"", "belt_left", "belt_right", "belt_up", "belt_down"};
    int index = (arena->corner.y + row) * COLUMNS + arena->corner.x + column;
    Cell *cell = &arena->opening.cells[index];
    if (pf_cell_shape(&arena->terrain, column, row).kind != PF_SHAPE_EMPTY) {
        return;
    }
    arena->crates[index] = pf_cell_tile(&arena->terrain, arena->crate_layer, column, row);
    cell->ground = arena->crates[index] ? CRATE : FLOOR;
    pf_rect box = {column * TILE, row * TILE, TILE, TILE};
    for (int way = LEFT; way < WAYS; way++) {
        if (pf_touches(&arena->terrain, box, belts[way], NULL)) {
            cell->belt = (uint8_t)way;
        }
    }
}

/* Blocks fall in a spiral, from the top left corner inwards, on all that is not wall already. */
static void plan_doom(Round *round) {
    static const Way next_way[WAYS] = {[RIGHT] = DOWN, [DOWN] = LEFT, [LEFT] = UP, [UP] = RIGHT};
    int left_in_line[2] = {ARENA_COLUMNS, ARENA_ROWS - 1};
    int cell = COLUMNS;
    int doom = DOOM_WARNING;
    for (Way way = RIGHT; left_in_line[way >= UP] > 0; way = next_way[way]) {
        for (int i = 0; i < left_in_line[way >= UP]; i++) {
            cell = beside(cell, (int)way);
            if (round->cells[cell].ground != WALL) {
                round->cells[cell].doom = (uint16_t)doom;
                doom += DOOM_PACE;
            }
        }
        left_in_line[way >= UP]--;
    }
}

static const char *read_starts(Arena *arena, const pf_gfx *gfx, pf_map_info info) {
    const pf_object *start = NULL;
    for (int seat = 0; seat < SEATS; seat++) {
        start = pf_find_object(&arena->terrain, "start", start);
        if (!start) {
            return "needs four objects of the class 'start'";
        }
        pf_point at = pf_cell_at(gfx, arena->terrain.map, start->box.x + start->box.width / 2,
                                 start->box.y + start->box.height / 2);
        int cell = pf_clamp(arena->corner.y + at.y, 0, ROWS - 1) * COLUMNS +
                   pf_clamp(arena->corner.x + at.x, 0, COLUMNS - 1);
        if (arena->opening.cells[cell].ground != FLOOR) {
            return "has a start that is not on open floor";
        }
        arena->opening.bombers[seat] =
            (Bomber){.at = middle_of(cell),
                     .life = ALIVE,
                     .facing = DOWN,
                     .bombs = pf_clamp(pf_property_int(info.properties, "bombs", 1), 1, MAX_BOMBS),
                     .range = pf_clamp(pf_property_int(info.properties, "range", 2), 1, MAX_RANGE),
                     .kicks = pf_property_bool(info.properties, "kick", false)};
    }
    return NULL;
}

const char *arena_read(Arena *arena, const pf_gfx *gfx, pf_map map) {
    pf_map_info info = pf_describe_map(gfx, map);
    if (info.tile_size.width != TILE || info.tile_size.height != TILE) {
        return "must have tiles of 32x32";
    }
    if (info.cells.width > ARENA_COLUMNS || info.cells.height > ARENA_ROWS || info.cells.x != 0 ||
        info.cells.y != 0) {
        return "must be a finite map of at most 21x13 tiles";
    }
    memset(arena, 0, sizeof *arena);
    arena->terrain = (pf_terrain){gfx, map};
    arena->corner = (pf_point){(COLUMNS - info.cells.width) / 2, (ROWS - info.cells.height) / 2};
    arena->crate_layer = pf_find_layer(gfx, map, "crates");
    if (arena->crate_layer < 0) {
        return "needs a layer named 'crates', even if it is empty";
    }
    snprintf(arena->title, sizeof arena->title, "%s",
             pf_property_text(info.properties, "title", "Untitled"));
    arena->crate_percent = pf_property_int(info.properties, "crates", 100);
    arena->item_percent = pf_property_int(info.properties, "items", 35);
    arena->opening.time_limit =
        pf_clamp(pf_property_int(info.properties, "seconds", 90), 1, 599) * SECOND;
    for (int i = 0; i < info.cells.width * info.cells.height; i++) {
        read_cell(arena, i % info.cells.width, i / info.cells.width);
    }
    plan_doom(&arena->opening);
    return read_starts(arena, gfx, info);
}

/* An arena's folder may also hold its tilesets and pictures. */
static bool is_map(const char *name) {
    static const char *const endings[] = {".tmx", ".tmj", ".TMX", ".TMJ"};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < PF_COUNT(endings); i++) {
        if (strcmp(ending, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

void arenas_load(pf_app *app) {
    count = 0;
    for (const char *const *name = pf_list_assets(app, "arenas"); *name; name++) {
        if (!is_map(*name)) {
            continue;
        }
        const char *fault =
            count < MAX_ARENAS
                ? arena_read(&arenas[count++], pf_app_gfx(app), pf_load_map(app, *name))
                : "is one more than the 32 arenas that there is room for";
        if (fault) {
            pf_fail(app, "%s: %s", *name, fault);
        }
    }
}

static Item random_item(pf_rng *rng) {
    static const Item bag[] = {MORE_BOMBS, MORE_BOMBS, MORE_BOMBS, MORE_BOMBS, MORE_RANGE,
                               MORE_RANGE, MORE_RANGE, MORE_RANGE, BOOTS,      BOOTS,
                               BOOTS,      KICK,       SHIELD};
    return bag[pf_rng_range(rng, 0, PF_COUNT(bag) - 1)];
}

void round_start(Round *round, const Arena *arena, const bool taken[SEATS], uint32_t seed) {
    memcpy(round, &arena->opening, sizeof *round);
    round->rng = pf_rng_seed(seed);
    for (int i = 0; i < CELLS; i++) {
        Cell *cell = &round->cells[i];
        if (cell->ground != CRATE) {
            continue;
        }
        if (pf_rng_range(&round->rng, 0, 99) >= arena->crate_percent) {
            cell->ground = FLOOR;
        } else if (pf_rng_range(&round->rng, 0, 99) < arena->item_percent) {
            cell->item = (uint8_t)random_item(&round->rng);
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        round->bombers[seat].life = taken[seat] ? ALIVE : ABSENT;
    }
}
