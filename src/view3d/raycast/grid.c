/* What the tiles in a cell make of it: a wall, a door or a floor. */
#include "view3d/raycast/grid.h"

#include "base/span.h"

void pf__grid_open(Grid *grid, const pf_maze *maze, const char *call) {
    grid->maze = maze ? *maze : (pf_maze){0};
    grid->cells = maze ? cells_of(maze->gfx, maze->map, maze->changes, call) : (Cells){0};
    maze = &grid->maze;
    if (!check_orthogonal(maze->gfx, grid->cells.map, "mazes", call)) {
        grid->cells = (Cells){0};
    }
    const Map *map = grid->cells.map;
    grid->ceiling_layer =
        maze->ceiling_layer > 0 ? maze->ceiling_layer : pf__layer_named(map, "ceiling");
    if (map && maze->ceiling_layer > 0 && !is_tile_layer(map, maze->ceiling_layer)) {
        pf__mistake(maze->gfx->mistakes, call, "the ceiling_layer, %d, is no tile layer of %s",
                    maze->ceiling_layer, map_title(map));
    }
    /* Place 0 belongs in slot 0 and place 1 does not, so no slot starts with a match. */
    memset(grid->places, 0, sizeof grid->places);
    grid->places[0] = 1;
}

/* "gold door" and "gold_door" are doors; "trapdoor" is not. */
static bool is_door(const Tile *tile) {
    const char *name = tile->class_name;
    if (!name || !pf__ends_with(name, "door")) {
        return false;
    }
    size_t before = strlen(name) - strlen("door");
    return before == 0 || strchr(" _-", name[before - 1]);
}

static bool is_outside(const pf_map_info *info, int column, int row) {
    pf_rect all = info->cells;
    return (!info->wrap_x && (column < all.x || column >= all.x + all.width)) ||
           (!info->wrap_y && (row < all.y || row >= all.y + all.height));
}

/* As pf_shape_at decides, but without the ceiling, which may well be made of wall tiles. */
static GridCell read_layers(const Grid *grid, int column, int row) {
    const Map *map = grid->cells.map;
    if (!map || is_outside(&map->info, column, row)) {
        return (GridCell){.kind = CELL_OUTSIDE};
    }
    GridCell cell = {.kind = CELL_OPEN};
    bool decided = false;
    for (int i = 0; i < map->collision_layer_count; i++) {
        if (map->collision_layers[i] == grid->ceiling_layer) {
            continue;
        }
        const Layer *layer = &map->layers[map->collision_layers[i]];
        pf_tile tile = pf__tile_at(&grid->cells, map->collision_layers[i], column, row);
        const Tile *known = tile_of(map, tile);
        if (!decided && (known->has_shape || (tile != 0 && layer->shape.kind != PF_SHAPE_EMPTY))) {
            pf_shape shape = known->has_shape ? known->shape : layer->shape;
            cell.kind = shape.kind == PF_SHAPE_SOLID ? CELL_WALL : CELL_OPEN;
            decided = true;
        }
        if (layer->info.visible && cell.behind == 0) {
            *(cell.front == 0 ? &cell.front : &cell.behind) = tile;
        }
    }
    cell.kind = is_door(tile_of(map, cell.front)) ? CELL_DOOR : cell.kind;
    return cell;
}

static int is_post(const Grid *grid, int column, int row) {
    return read_layers(grid, column, row).kind >= CELL_WALL;
}

/* On a map that wraps, a door is the same one in every repeat. */
static bool same_line(int64_t a, int64_t b, bool wraps, int count) {
    return wraps ? (a - b) % count == 0 : a == b;
}

static pf_fixed opening_at(const Grid *grid, int column, int row) {
    const pf_map_info *info = &grid->cells.map->info;
    for (int i = 0; grid->maze.doors && i < grid->maze.door_count; i++) {
        const pf_door *door = &grid->maze.doors[i];
        if (door->open > 0 && same_line(door->column, column, info->wrap_x, info->cells.width) &&
            same_line(door->row, row, info->wrap_y, info->cells.height)) {
            return pf_min(door->open, PF_ONE);
        }
    }
    return 0;
}

void pf__read_cell(const Grid *grid, int column, int row, GridCell *cell) {
    *cell = read_layers(grid, column, row);
    if (cell->kind == CELL_DOOR) {
        int beside = is_post(grid, column - 1, row) + is_post(grid, column + 1, row);
        int in_line = is_post(grid, column, row - 1) + is_post(grid, column, row + 1);
        cell->door_axis = beside >= in_line ? AXIS_Y : AXIS_X;
        cell->door_open = opening_at(grid, column, row);
    }
}
