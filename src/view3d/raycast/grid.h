/* A map's cells as the raycaster understands them, and rays through them. */
#ifndef PF_VIEW3D_RAYCAST_GRID_H
#define PF_VIEW3D_RAYCAST_GRID_H

#include <pageflip/raycast.h>

#include "gfx/view.h"
#include "world/cells.h"

typedef enum CellKind { CELL_OPEN, CELL_OUTSIDE, CELL_WALL, CELL_DOOR } CellKind;
typedef enum Axis { AXIS_X, AXIS_Y } Axis;

/* One cell, through all its layers. */
typedef struct GridCell {
    CellKind kind;
    pf_tile front, behind; /* the two foremost tiles that show */
    Axis door_axis;        /* the way that one walks through it */
    pf_fixed door_open;
    bool has_textures, has_corner_light;
    uint8_t corner_light[4];    /* row by row */
    WallTexture floor, ceiling; /* left for drawing to fill in */
} GridCell;

enum { GRID_SIDE = 16, DOOR_PASSABLE = PF_ONE / 4 * 3 };

/* Remembers the cells that it was last asked for. It lasts for one call. */
typedef struct Grid {
    pf_maze maze;
    Cells cells;
    int ceiling_layer; /* or -1 */
    uint32_t places[GRID_SIDE * GRID_SIDE];
    GridCell cached[GRID_SIDE * GRID_SIDE];
} Grid;

/* `maze` may be NULL. `call` is the public one, for warnings. */
void pf__grid_open(Grid *grid, const pf_maze *maze, const char *call);
void pf__read_cell(const Grid *grid, int column, int row, GridCell *cell);

/* Good until the next call. */
static inline GridCell *cell_at(Grid *grid, int column, int row) {
    uint32_t place = ((uint32_t)column & 0xFFFF) | (uint32_t)row << 16;
    uint32_t slot = (uint32_t)column % GRID_SIDE + (uint32_t)row % GRID_SIDE * GRID_SIDE;
    if (grid->places[slot] != place) {
        grid->places[slot] = place;
        pf__read_cell(grid, column, row, &grid->cached[slot]);
    }
    return &grid->cached[slot];
}

/* ---- Rays ---- */

enum { HEADING_BITS = 24 };

/* Both are indexed by Axis. A heading's length is its own, and depths are multiples of it. */
typedef struct Ray {
    int64_t from[2];    /* 16.16 */
    int64_t heading[2]; /* with HEADING_BITS after the point */
} Ray;

/* The side of a wall, or the door, at which a ray ends. */
typedef struct WallFace {
    CellKind kind; /* CELL_OPEN if there is none */
    int cell[2];
    Axis axis;     /* which crosses it */
    int64_t plane; /* where it lies on that axis */
    pf_tile tile;
    pf_fixed door_open;
    bool is_plain_sight; /* the ray passed through no door or wall */
} WallFace;

/* Moves a place that lies on the very edge of a wall to just outside it. */
void pf__step_off_walls(Grid *grid, int64_t place[2]);
void pf__cast_ray(Grid *grid, const Ray *ray, WallFace *face);

static inline int64_t depth_of(const Ray *ray, const WallFace *face) {
    return (face->plane - ray->from[face->axis]) * (1 << HEADING_BITS) / ray->heading[face->axis];
}

static inline int64_t point_along(const Ray *ray, int axis, int64_t depth) {
    return ray->from[axis] + (depth * ray->heading[axis] >> HEADING_BITS);
}

/* A sprite's place, ahead of a walker and to its right. */
typedef struct Bearing {
    int64_t ahead, right;
} Bearing;

static inline Bearing bearing_of(const pf_maze_sprite *sprite, const Ray *view_ray) {
    int64_t x = sprite->x - view_ray->from[AXIS_X];
    int64_t y = sprite->y - view_ray->from[AXIS_Y];
    return (Bearing){
        (x * view_ray->heading[AXIS_X] + y * view_ray->heading[AXIS_Y]) >> HEADING_BITS,
        (y * view_ray->heading[AXIS_X] - x * view_ray->heading[AXIS_Y]) >> HEADING_BITS};
}

/* The ray straight ahead of a walker, one cell long. */
Ray pf__view_ray_of(Grid *grid, const pf_walker *walker);

#endif
