/* Finding the way on a map: paths for one walker, and flow fields that any number share.
 *
 *     pf_flow flow[PF_FLOW(COLUMNS, ROWS)];                                  in the state
 *     pf_flow_to_box(game->flow, sizeof game->flow, &level, hero->box, NULL);
 *     for each bat:  pf_body_follow(&bat->body, game->flow, PF_FIXED(1));
 *     pf_bodies_separate(&bats[0].body, count, sizeof bats[0], &level);
 *     for each bat:  pf_body_move(&bat->body, &level);
 *
 * A cell is a pf_point of its column and row. Solid tiles, slopes, solid platforms and the map's
 * edges are in the way. Each call reads the terrain as it is at the time.
 */
#ifndef PF_PATH_H
#define PF_PATH_H

#include "base.h"
#include "body.h"
#include "map.h"
#include "numbers.h"
#include "terrain.h"

enum {
    PF_BLOCKED = 255,       /* as a cost: there is no way through */
    PF_MAX_WALKER_SIDE = 16 /* in cells */
};

typedef struct pf_class_cost {
    const char *class_name;
    int cost; /* 1 to 254, or PF_BLOCKED */
} pf_class_cost;

/* How a walker moves. A step costs what the cell that it enters does, and 1.4 times that if it is
 * diagonal. A cell costs 1, or its tile's `cost` property. A solid tile that is given a cost, such
 * as a door, is no longer in the way. */
typedef struct pf_path_options {
    bool four_ways;       /* default eight; hexagons always have six */
    bool cuts_corners;    /* steps diagonally past and between walls, which a body cannot do */
    bool equal_diagonals; /* they cost no more than straight steps */
    bool nearest;         /* a path that cannot reach its goal ends as near to it as it can */
    bool flees;           /* a flow leads away from its goals, and out of dead ends */
    int range;            /* the most that a way may cost, in steps; default no limit */
    pf_size size;         /* of the walker, in cells; default 1x1. Its cell is its top left one. */
    pf_class_cost classes[16]; /* these win over properties */
    pf_cell_array costs;       /* PF_CELLS of a uint8_t array, which wins wherever it is not 0 */
    const pf_point *blocked;   /* cells that are taken; a path's own two ends never are */
    int blocked_count;
} pf_path_options;

/* ---- Cells and pixels ---- */

/* The cell that a box of pixels is mostly in; for a box larger than a cell, the top left one. On an
 * isometric or hexagonal map, the cell under its middle. */
PF_API pf_point pf_cell_under(const pf_terrain *terrain, pf_rect box);
/* A cell's pixels, or the box round them. */
PF_API pf_rect pf_cell_box(const pf_terrain *terrain, pf_point cell);

/* ---- Paths ---- */

/* Finds a cheapest path, and lists its cells after `from`. Returns how many there are, of which
 * the first `capacity` are written; -1 if there is no way. */
PF_API int pf_plan_path(const pf_terrain *terrain, pf_point from, pf_point to, pf_point *path,
                        int capacity, const pf_path_options *options);
/* That path's first cell; `from` if it has none. */
PF_API pf_point pf_next_step(const pf_terrain *terrain, pf_point from, pf_point to,
                             const pf_path_options *options);
/* Sets a body's `dx` and `dy` to take it to the middle of a cell, such as a path's next, at a speed
 * in pixels a tick. Returns true once it is there. */
PF_API bool pf_body_approach(pf_body *body, const pf_terrain *terrain, pf_point cell,
                             pf_fixed speed);

/* ---- Flow fields ---- */

/* An array of these holds the way to the nearest goal from every cell. It is plain data, fit for
 * the state. A zeroed one leads nowhere. */
typedef struct pf_flow {
    uint32_t opaque;
} pf_flow;

/* The length of an array for a map of this size. With one goal and a range, a square of
 * 2 * range + 1 cells, and the walker's size less 1, is enough on any map. */
#define PF_FLOW(columns, rows) ((columns) * (rows) + 20)

enum {
    PF_STEP = 10,          /* the distance of one straight step that costs 1 */
    PF_UNREACHED = 1 << 30 /* the distance of a wall, or of a cell with no way within range */
};

/* Fills an array of `size` bytes with the ways to a box of pixels, such as the hero's. */
PF_API void pf_flow_to_box(pf_flow *flow, size_t size, const pf_terrain *terrain, pf_rect goal,
                           const pf_path_options *options);
/* The same, to whichever of some cells is nearest. A goal may be a wall, such as a chest. */
PF_API void pf_flow_to_cells(pf_flow *flow, size_t size, const pf_terrain *terrain,
                             const pf_point *goals, int count, const pf_path_options *options);
/* What the way from a cell costs, in tenths of a step; in a flow that flees, less is safer. */
PF_API int pf_flow_distance(const pf_flow *flow, pf_point cell);
/* The cell to go to next; the same cell at a goal, or if there is no way. */
PF_API pf_point pf_flow_step(const pf_flow *flow, pf_point cell);

/* Sets a body's `dx` and `dy` along a flow, at a speed in pixels a tick, clear of corners. Where
 * there is no way, it zeroes them and returns false. */
PF_API bool pf_body_follow(pf_body *body, const pf_flow *flow, pf_fixed speed);

/* ---- Crowds ---- */

/* Changes the `dx` and `dy` of `count` bodies, `stride` bytes apart, so that they queue and spread
 * out. Call it on each tick after setting their speeds, and before moving them. Those with empty
 * boxes are left out. */
PF_API void pf_bodies_separate(pf_body *first, int count, size_t stride, const pf_terrain *terrain);

#endif
