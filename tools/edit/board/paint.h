/* Shapes on a grid of pixels or of tiles. */
#ifndef PF_TOOLS_EDIT_BOARD_PAINT_H
#define PF_TOOLS_EDIT_BOARD_PAINT_H

#include "edit/board/clip.h"
#include "edit/history.h"

/* The cells that the tools work on just now. */
typedef struct Surface {
    Grid *grid;          /* NULL if there is nothing to paint on */
    const char *refusal; /* then, why */
    pf_rect box;
    pf_rect limits;       /* where the arrows can take the cursor */
    pf_point shift;       /* added to a cell's position, gives its place in the grid */
    int32_t blank, clear; /* what erasing leaves; what is see-through, or NO_CELL */
    bool wraps;           /* painting over one edge comes in at the other */
    bool turns_tiles;
    pf_size cell;    /* in the view's pixels */
    pf_point offset; /* of cell (0, 0), in the same */
} Surface;

typedef struct Ramp {
    int first, last;
} Ramp;

typedef struct Painter {
    History *history;
    Surface surface;
    pf_rect limit;       /* inside the surface */
    const Clip *pattern; /* repeated without end; NULL for `value` */
    pf_point anchor;     /* where a copy of it has its corner */
    int32_t value;
    int shade; /* if not 0, cells step along the ramp instead */
    Ramp ramp;
    uint8_t *shaded; /* a bit for each cell of the surface that has done so already */
    pf_rect reach;
    uint8_t *touched; /* if not NULL, gets a bit for each cell of `reach` that is painted */
} Painter;

void paint_box(const Painter *paint, pf_rect box);
/* `pen` is a box round (0, 0), which is painted at each cell of the way. */
void paint_line(const Painter *paint, pf_point from, pf_point to, pf_rect pen);
void paint_outline(const Painter *paint, pf_rect box, int thickness);
/* A thickness of 0 fills it. */
void paint_ellipse(const Painter *paint, pf_rect box, int thickness);
void paint_flood(const Painter *paint, pf_point start);

bool paint_has_touched(const Painter *paint, pf_point cell);

/* A paint of `blank` for all of a surface. */
Painter paint_on(History *history, Surface surface);
/* Puts all of a clip down, with its clear cells too if `solid`. */
void paint_clip(Painter paint, const Clip *clip, pf_point at, bool solid);
/* The part of a box that is on the surface. */
Clip surface_clip(const Surface *surface, pf_rect box);
/* A zeroed bit for each cell of a box, to free. */
uint8_t *cell_bits(pf_rect box);

#endif
