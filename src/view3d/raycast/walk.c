/* Walkers and doors. */
#include "view3d/raycast/grid.h"

enum { LONGEST_MOVE = PF_FIXED(16), DEFAULT_DOOR_SPEED = PF_ONE / 32 };

static pf_fixed radius_of(const pf_walker *walker) {
    return walker->radius > 0 ? pf_clamp(walker->radius, PF_ONE / 64, PF_ONE / 2) : PF_ONE / 4;
}

pf_walker pf_walker_on(const pf_maze *maze, const pf_object *object) {
    const Map *map = maze ? checked_map(maze->gfx, maze->map, __func__) : NULL;
    if (map && !object) {
        pf__mistake(maze->gfx->mistakes, __func__,
                    "the object is NULL, so the walker is at 0, 0; does %s have it?",
                    map_title(map));
    }
    if (!map || !object) {
        return (pf_walker){0};
    }
    pf_rect box = object->box;
    pf_size cell = map->info.tile_size;
    return (pf_walker){.x = saturated((2 * (int64_t)box.x + box.width) * PF_ONE / 2 / cell.width),
                       .y = saturated((2 * (int64_t)box.y + box.height) * PF_ONE / 2 / cell.height),
                       .angle = object->angle};
}

static bool blocks(const GridCell *cell) {
    return cell->kind == CELL_WALL || (cell->kind == CELL_DOOR && cell->door_open < DOOR_PASSABLE);
}

bool pf_maze_blocks(const pf_maze *maze, int column, int row) {
    Grid grid;
    pf__grid_open(&grid, maze, __func__);
    return blocks(cell_at(&grid, pf_clamp(column, INT32_MIN + 1, INT32_MAX - 1),
                          pf_clamp(row, INT32_MIN + 1, INT32_MAX - 1)));
}

/* From the nearest point of a column or row. */
static int64_t gap_from(int64_t line, int64_t at) {
    return at - clamp64(at, line * PF_ONE, line * PF_ONE + PF_ONE);
}

/* Pushes a circle out of the cells round its own. Sides come before corners, so that the joins in a
 * flat wall do not catch it. */
static bool push_clear(Grid *grid, int64_t at[2], int radius) {
    static const pf_point AROUND[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                      {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    pf_point own = {(int)(at[AXIS_X] >> 16), (int)(at[AXIS_Y] >> 16)};
    bool touched = false;
    for (int i = 0; i < PF_COUNT(AROUND); i++) {
        pf_point cell = {own.x + AROUND[i].x, own.y + AROUND[i].y};
        int64_t x = gap_from(cell.x, at[AXIS_X]);
        int64_t y = gap_from(cell.y, at[AXIS_Y]);
        if (x * x + y * y >= (int64_t)radius * radius || !blocks(cell_at(grid, cell.x, cell.y))) {
            continue;
        }
        int length = pf_length((int32_t)x, (int32_t)y);
        at[AXIS_X] += length ? x * radius / length - x : -AROUND[i].x * radius;
        at[AXIS_Y] += length ? y * radius / length - y : -AROUND[i].y * radius;
        touched = true;
    }
    return touched;
}

bool pf_maze_walk(const pf_maze *maze, pf_walker *walker, pf_fixed ahead, pf_fixed right) {
    if (!walker) {
        return false;
    }
    Grid grid;
    pf__grid_open(&grid, maze, __func__);
    int64_t forward = pf_clamp(ahead, -LONGEST_MOVE, LONGEST_MOVE);
    int64_t sideways = pf_clamp(right, -LONGEST_MOVE, LONGEST_MOVE);
    int64_t cosine = pf_cos(walker->angle);
    int64_t sine = pf_sin(walker->angle);
    int64_t move[2] = {(forward * cosine - sideways * sine) / PF_ONE,
                       (forward * sine + sideways * cosine) / PF_ONE};
    int64_t at[2] = {walker->x, walker->y};
    int radius = radius_of(walker);
    pf__step_off_walls(&grid, at);
    bool touched = push_clear(&grid, at, radius);
    /* Steps are too short to carry its centre into a wall. */
    int64_t steps = ceil_div(abs64(move[AXIS_X]) + abs64(move[AXIS_Y]), radius / 2);
    for (int64_t step = 0; step < steps; step++) {
        for (int axis = 0; axis < 2; axis++) {
            at[axis] += move[axis] * (step + 1) / steps - move[axis] * step / steps;
        }
        touched |= push_clear(&grid, at, radius);
    }
    walker->x = saturated(at[AXIS_X]);
    walker->y = saturated(at[AXIS_Y]);
    return touched;
}

static bool is_free(const pf_door *door) { return door->open <= 0 && door->ticks == 0; }

bool pf_open_door(pf_door *doors, int count, int column, int row, int ticks) {
    pf_door *place = NULL;
    for (int i = 0; doors && i < count; i++) {
        if (is_free(&doors[i])) {
            place = place ? place : &doors[i];
        } else if (doors[i].column == column && doors[i].row == row) {
            doors[i].ticks = ticks;
            return true;
        }
    }
    if (place) {
        *place = (pf_door){column, row, 0, ticks};
    } else {
        pf__mistake(NULL, __func__, "all %d doors of the array are open; make it longer", count);
    }
    return place != NULL;
}

void pf_hold_doors(pf_door *doors, int count, const pf_walker *walker) {
    for (int i = 0; doors && walker && i < count; i++) {
        pf_door *door = &doors[i];
        if (door->open >= DOOR_PASSABLE && door->ticks == 0 &&
            abs64(gap_from(door->column, walker->x)) < radius_of(walker) &&
            abs64(gap_from(door->row, walker->y)) < radius_of(walker)) {
            door->ticks = 1;
        }
    }
}

void pf_move_doors(pf_door *doors, int count, pf_fixed speed) {
    int64_t slide = speed > 0 ? speed : DEFAULT_DOOR_SPEED;
    for (int i = 0; doors && i < count; i++) {
        pf_door *door = &doors[i];
        door->open = (pf_fixed)clamp64(door->open + (door->ticks ? slide : -slide), 0, PF_ONE);
        door->ticks -= door->ticks > 0;
        if (is_free(door)) {
            *door = (pf_door){0};
        }
    }
}
