/* A raycaster: any tile map, seen from inside.
 *
 * Solid tiles are walls. A tile whose class is "door", or ends in that word, is a sliding door. Any
 * other tile is a floor. Positions and lengths are in cells, as fixed point: the middle of column 2
 * is PF_FIXED(2.5), and a wall is PF_ONE high. Angle 0 faces east, and a quarter turn south.
 * Every value is safe, and no call allocates.
 */
#ifndef PF_RAYCAST_H
#define PF_RAYCAST_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "map.h"
#include "numbers.h"
#include "palette.h"

enum {
    PF_MAZE_RANGE = 256,      /* cells; what is farther away may be neither seen nor hit */
    PF_MAX_MAZE_SPRITES = 512 /* in sight at once; the farthest are left out */
};

/* A door that is not shut. Keep an array of them in the state; a zeroed one is a free place. */
typedef struct pf_door {
    int32_t column, row;
    pf_fixed open; /* from 0 to PF_ONE; walkers pass from three quarters on */
    int32_t ticks; /* until it starts to close; negative for never */
} pf_door;

/* The raycaster's level: a map with what play has done to it. It holds pointers, so it is not for
 * the state: make it as you would a pf_terrain. */
typedef struct pf_maze {
    const pf_gfx *gfx;
    pf_map map;
    const pf_changes *changes; /* or NULL */
    const pf_door *doors;      /* or NULL */
    int door_count;
    int ceiling_layer; /* default the one named "ceiling", if there is one */
} pf_maze;

/* The camera, or anything else that walks: a plain value, fit for the state. */
typedef struct pf_walker {
    pf_fixed x, y;
    pf_fixed angle;
    pf_fixed radius; /* up to half a cell; default a quarter */
    pf_fixed rise;   /* of the camera, from half way up the walls; it stays under the ceiling */
    pf_fixed tilt;   /* the slope of its view, from -PF_ONE (down) to PF_ONE (up) */
} pf_walker;

/* ---- Walking ---- */

/* A walker in the middle of an object or marker, at that object's angle. NULL gives a warning and
 * a zeroed one. */
PF_API pf_walker pf_walker_on(const pf_maze *maze, const pf_object *object);
/* Moves a walker ahead and to its right, by up to 16 cells each, sliding along walls and round
 * corners. Returns whether it touched any. With a NULL maze, nothing is in its way. */
PF_API bool pf_maze_walk(const pf_maze *maze, pf_walker *walker, pf_fixed ahead, pf_fixed right);
/* Whether a cell stops walkers. Those outside the map do not. */
PF_API bool pf_maze_blocks(const pf_maze *maze, int column, int row);

/* ---- Doors ---- */

/* Starts the door in a cell opening, to close after `ticks`, or never if that is negative.
 * False, with a warning, if the array has no free place. */
PF_API bool pf_open_door(pf_door *doors, int count, int column, int row, int ticks);
/* Keeps any door that a walker stands in from closing on this tick. */
PF_API void pf_hold_doors(pf_door *doors, int count, const pf_walker *walker);
/* Slides every door by one tick's `speed`; 0 means PF_ONE / 32. */
PF_API void pf_move_doors(pf_door *doors, int count, pf_fixed speed);

/* ---- Sprites and shots ---- */

/* A picture that stands in the level and always faces the viewer. */
typedef struct pf_maze_sprite {
    pf_image image; /* a zero handle hides it */
    pf_fixed x, y;
    pf_fixed lift;   /* of its bottom edge, above the floor */
    pf_fixed height; /* default: to the scale of the map's tiles */
    /* With 8 views, the image's frame shows its front, and each of the next 7 shows it turned by
     * another eighth to its own right. Any other number works alike; default 1. */
    int views;
    pf_fixed angle;        /* the way it faces */
    pf_fixed radius;       /* as a target; default: shots pass it */
    bool bright;           /* it ignores the light */
    const pf_remap *remap; /* changes each index, before the light does */
    const pf_blend *blend; /* mixes it with what is behind */
} pf_maze_sprite;

typedef enum pf_maze_hit_kind {
    PF_HIT_NOTHING,
    PF_HIT_WALL,
    PF_HIT_DOOR,
    PF_HIT_SPRITE
} pf_maze_hit_kind;

typedef struct pf_maze_hit {
    pf_maze_hit_kind kind;
    pf_fixed distance; /* for nothing, PF_MAZE_RANGE cells */
    pf_fixed x, y;
    int column, row; /* of a wall or door, */
    pf_tile tile;    /* and its tile */
    int sprite;      /* its place in the array; otherwise -1 */
} pf_maze_hit;

/* The first thing straight ahead of a walker, at any height. `sprites` may be NULL. A sprite that
 * the walker stands in is passed, so a shooter does not hit itself. */
PF_API pf_maze_hit pf_maze_scan(const pf_maze *maze, const pf_walker *from,
                                const pf_maze_sprite *sprites, int sprite_count);

/* ---- Lit cells ---- */

/* A plain value, fit for the state. */
typedef struct pf_maze_lamp {
    pf_fixed x, y;
    pf_fixed radius;    /* where it has faded out, up to 64 cells */
    int32_t brightness; /* percent, up to 1,600; default 100 */
} pf_maze_lamp;

/* Adds the light of lamps to PF_CELLS of a uint8_t array that is at least as large as the map, for
 * a style's `cell_light`. Walls and shut doors cast shadows. */
PF_API void pf_light_cells(pf_cell_array light, const pf_maze *maze, const pf_maze_lamp *lamps,
                           int count);

/* ---- Drawing ---- */

typedef struct pf_maze_style {
    const pf_maze_sprite *sprites; /* in any order */
    int sprite_count;
    const pf_light *light; /* default: all is fully lit */
    pf_fixed reach;        /* the distance at which the light has faded out; default 12 cells */
    int dimmer;            /* levels taken off the light everywhere; negative adds some */
    /* For a map with no ceiling layer: frame n hangs over tile n, so a lone frame hangs over all.
     * Tiles of the class "outdoors" have none. */
    pf_image ceiling;
    /* Shows where there is no ceiling. It stands on the horizon, reaches 30 degrees up, and goes
     * round as many times as keeps its shape: once if it is 11 times as wide as it is high. */
    pf_image sky;
    int sky_color, floor_color; /* palette indices, for where there is no picture */
    pf_fixed field_of_view;     /* across the viewport, 1/36 to 5/12 of a turn; default 1/5 */
    /* PF_CELLS of a uint8_t array: each cell's own light, from 0 to 255, added to the viewer's. It
     * needs a `light`, and does not fade with distance. */
    pf_cell_array cell_light;
} pf_maze_style;

/* Fills the viewport, up to the size of the largest screen, with what a walker sees. The origin
 * plays no part. From inside a wall, it sees out. */
PF_API void pf_draw_maze(pf_canvas *canvas, const pf_maze *maze, const pf_walker *viewer,
                         const pf_maze_style *style);

#endif
