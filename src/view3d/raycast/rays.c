/* Following a ray from cell to cell, for drawing and for shots. */
#include "view3d/raycast/grid.h"

enum { MAX_STEPS = PF_MAZE_RANGE * 3 / 2 }; /* enough for a diagonal */

static bool is_in_wall(Grid *grid, int64_t x, int64_t y) {
    return cell_at(grid, (int)(x >> 16), (int)(y >> 16))->kind == CELL_WALL;
}

void pf__step_off_walls(Grid *grid, int64_t place[2]) {
    for (int corner = 0; corner < 4; corner++) {
        int64_t x = place[AXIS_X] - corner % 2;
        int64_t y = place[AXIS_Y] - corner / 2;
        if (!is_in_wall(grid, x, y)) {
            place[AXIS_X] = x;
            place[AXIS_Y] = y;
            return;
        }
    }
}

Ray pf__view_ray_of(Grid *grid, const pf_walker *walker) {
    int64_t unit = 1 << (HEADING_BITS - 16);
    Ray view_ray = {{walker->x, walker->y},
                    {pf_cos(walker->angle) * unit, pf_sin(walker->angle) * unit}};
    pf__step_off_walls(grid, view_ray.from);
    return view_ray;
}

/* A door hangs across the middle of its cell, and slides east or south. */
static bool meets_door(const Ray *ray, const GridCell *cell, int column, int row, WallFace *face) {
    int place[2] = {column, row};
    Axis axis = cell->door_axis;
    int64_t plane = (int64_t)place[axis] * PF_ONE + PF_ONE / 2;
    int64_t gap = plane - ray->from[axis];
    if (gap >= 0 ? ray->heading[axis] <= 0 : ray->heading[axis] >= 0) {
        return false;
    }
    int64_t along = ray->from[!axis] - (int64_t)place[!axis] * PF_ONE +
                    floor_div(abs64(gap) * ray->heading[!axis], abs64(ray->heading[axis]));
    /* Both ends count, so that no ray slips between a shut door and its posts. */
    if (along < cell->door_open || along > PF_ONE || cell->door_open == PF_ONE) {
        return false;
    }
    *face = (WallFace){CELL_DOOR, {column, row}, axis, plane, cell->front, cell->door_open};
    return true;
}

static bool has_left(int at, int step, int first, int count, bool wraps) {
    return !wraps && (step > 0 ? at >= first + count : at < first);
}

/* A ray on its way. Which grid line comes next is decided by exact cross-multiplication, one axis
 * at a time. So there is no division, and a ray through a corner cannot slip between two walls. */
typedef struct Crossing {
    int column, row;
    int x_step, y_step;
    int64_t run, rise;
    int64_t lead; /* negative if the next line is a column's */
    Axis crossed;
} Crossing;

static inline Crossing start_crossing(const Ray *ray) {
    Crossing at = {.column = (int)(ray->from[AXIS_X] >> 16),
                   .row = (int)(ray->from[AXIS_Y] >> 16),
                   .x_step = ray->heading[AXIS_X] < 0 ? -1 : 1,
                   .y_step = ray->heading[AXIS_Y] < 0 ? -1 : 1,
                   .run = abs64(ray->heading[AXIS_X]),
                   .rise = abs64(ray->heading[AXIS_Y])};
    int64_t x = ray->from[AXIS_X] & (PF_ONE - 1);
    int64_t y = ray->from[AXIS_Y] & (PF_ONE - 1);
    at.lead =
        (at.x_step < 0 ? x : PF_ONE - x) * at.rise - (at.y_step < 0 ? y : PF_ONE - y) * at.run;
    return at;
}

static inline void cross_line(Crossing *at) {
    bool sideways = at->lead < 0;
    at->crossed = sideways ? AXIS_X : AXIS_Y;
    at->column += sideways ? at->x_step : 0;
    at->row += sideways ? 0 : at->y_step;
    at->lead += sideways ? at->rise * PF_ONE : -at->run * PF_ONE;
}

static inline bool has_left_map(const Map *map, const Crossing *at) {
    if (!map) {
        return true;
    }
    pf_rect all = map->info.cells;
    return has_left(at->column, at->x_step, all.x, all.width, map->info.wrap_x) ||
           has_left(at->row, at->y_step, all.y, all.height, map->info.wrap_y);
}

static inline int64_t line_crossed(const Crossing *at) {
    int line = at->crossed == AXIS_X ? at->column + (at->x_step < 0) : at->row + (at->y_step < 0);
    return (int64_t)line * PF_ONE;
}

void pf__cast_ray(Grid *grid, const Ray *ray, WallFace *face) {
    Crossing at = start_crossing(ray);
    bool buried = cell_at(grid, at.column, at.row)->kind == CELL_WALL;
    bool plain_sight = !buried;
    for (int steps = 0; steps < MAX_STEPS; steps++, cross_line(&at)) {
        const GridCell *cell = cell_at(grid, at.column, at.row);
        if (cell->kind == CELL_WALL && !buried) {
            *face = (WallFace){CELL_WALL,         {at.column, at.row}, at.crossed,
                               line_crossed(&at), cell->front,         0,
                               plain_sight};
            return;
        }
        if (cell->kind == CELL_DOOR && meets_door(ray, cell, at.column, at.row, face)) {
            face->is_plain_sight = plain_sight;
            return;
        }
        if (cell->kind == CELL_OUTSIDE && has_left_map(grid->cells.map, &at)) {
            break;
        }
        plain_sight &= cell->kind != CELL_DOOR;
        buried &= cell->kind == CELL_WALL;
    }
    *face = (WallFace){CELL_OPEN};
}

/* How far a ray goes before it enters a sprite's circle; negative if it never does. */
static int64_t distance_to(const pf_maze_sprite *sprite, const Ray *ray) {
    Bearing bearing = bearing_of(sprite, ray);
    int64_t radius = pf_min(sprite->radius, PF_FIXED(64));
    if (abs64(bearing.right) >= radius) {
        return -1;
    }
    return bearing.ahead -
           pf_sqrt((pf_fixed)((radius * radius - bearing.right * bearing.right) >> 16));
}

pf_maze_hit pf_maze_scan(const pf_maze *maze, const pf_walker *from, const pf_maze_sprite *sprites,
                         int sprite_count) {
    pf_maze_hit hit = {.distance = PF_FIXED(PF_MAZE_RANGE), .sprite = -1};
    if (!from) {
        return hit;
    }
    Grid grid;
    pf__grid_open(&grid, maze, __func__);
    Ray ray = pf__view_ray_of(&grid, from);
    WallFace face;
    pf__cast_ray(&grid, &ray, &face);
    if (face.kind != CELL_OPEN && depth_of(&ray, &face) <= hit.distance) {
        hit.kind = face.kind == CELL_DOOR ? PF_HIT_DOOR : PF_HIT_WALL;
        hit.distance = (pf_fixed)depth_of(&ray, &face);
        hit.column = face.cell[AXIS_X];
        hit.row = face.cell[AXIS_Y];
        hit.tile = face.tile;
    }
    for (int i = 0; sprites && i < sprite_count; i++) {
        int64_t distance = distance_to(&sprites[i], &ray);
        if (distance >= 0 && distance < hit.distance) {
            hit = (pf_maze_hit){.kind = PF_HIT_SPRITE, .distance = (pf_fixed)distance, .sprite = i};
        }
    }
    hit.x = (pf_fixed)clamp64(point_along(&ray, AXIS_X, hit.distance), INT32_MIN, INT32_MAX);
    hit.y = (pf_fixed)clamp64(point_along(&ray, AXIS_Y, hit.distance), INT32_MIN, INT32_MAX);
    return hit;
}
