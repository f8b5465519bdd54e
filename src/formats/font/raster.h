/* From a glyph's outline to pixels, in integers. FreeType's own hinting and rasterisers give other
 * pixels from one version, build or CPU to the next, and a frame must be the same everywhere. */
#ifndef PF_FORMATS_FONT_RASTER_H
#define PF_FORMATS_FONT_RASTER_H

#include "base/buffer.h"

enum { SUBPIXELS = 256 };

typedef struct Edge {
    pf_point from, to;
} Edge;

/* Closed contours, with y downwards. Starts zeroed, and keeps its memory from glyph to glyph. */
typedef struct Shape {
    Buffer edges, crossings, pixels;
    pf_point pen;
} Shape;

void pf__shape_line_to(Shape *shape, pf_point to);
/* A Bézier curve from the pen, through two or three more points. */
void pf__shape_curve_to(Shape *shape, const pf_point *points, int count);
/* The smallest box round its edges; all zero if it has none. */
pf_rect pf__shape_bounds(const Shape *shape);
void pf__shape_free(Shape *shape);

typedef enum Sampling {
    AT_CENTERS,   /* a pixel is ink if its middle is */
    EVEN_STROKES, /* the same, but a thin stroke keeps one width wherever it falls, and is never
                     lost */
    BY_AREA
} Sampling;

/* Takes a shape in subpixels. Returns the coverage of each pixel in `box`, from 0 to 255, good
 * until the next call; NULL on failure. A stroke is thin up to `thin` subpixels. */
uint8_t *pf__shape_fill(Shape *shape, Sampling sampling, int thin, pf_rect *box, pf_error *error);

/* ---- Finding the grid of a pixel font, from some of its glyphs in the font's own units ---- */

enum { MAX_GRID_SAMPLES = 4096, MAX_GRID_GLYPHS = 64 };

/* Starts zeroed. */
typedef struct GridSurvey {
    int32_t places[MAX_GRID_SAMPLES]; /* of corners, across or down from their glyph's own */
    int32_t heights[MAX_GRID_GLYPHS];
    int place_count, glyph_count;
    int edge_count, slanted_count;
} GridSurvey;

/* False once the glyphs are so curved that it is plainly no pixel font. */
bool pf__grid_add(GridSurvey *survey, const Shape *glyph);
/* Subpixels to the em at which the glyphs fall on whole pixels; 0 if this is no pixel font. */
int pf__grid_em(GridSurvey *survey, int units_per_em);

#endif
