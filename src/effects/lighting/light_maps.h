/* Light maps, and the inner loops that add a lamp to one and light pixels by one. */
#ifndef PF_EFFECTS_LIGHTING_LIGHT_MAPS_H
#define PF_EFFECTS_LIGHTING_LIGHT_MAPS_H

#include <pageflip/lighting.h>

#include "gfx/kernels/kernels.h"

#if defined(__GNUC__) && (HAVE_X86_KERNELS || HAVE_NEON_KERNELS || HAVE_WASM_KERNELS)
#define HAVE_LIGHT_LANES 1
#else
#define HAVE_LIGHT_LANES 0
#endif

enum { WHITE_LIGHT = 128 };       /* white, in a map; the rest of a byte is for brighter light */
enum { WIDEST_LANES = 32 };       /* each row of a map has this many spare bytes after it */
enum { OWN_INDEX_ROW = 64 * 64 }; /* from here on, a table's `nearest` counts from 0 to 255 */

/* A box of the world, a byte a pixel. */
typedef struct LightMap {
    uint8_t *parts[3]; /* red, green and blue */
    uint8_t *walls;    /* 255 where light is stopped, else 0; or NULL */
    ptrdiff_t pitch;
} LightMap;

/* A beam's edge, as how far inside it a ray is: `ahead`, plus half of `aside` times the ray's
 * slope. It is dark below 0, and fully lit from BEAM_ONE. */
typedef struct BeamEdge {
    int16_t aside, ahead;
} BeamEdge;

enum { BEAM_ONE = 255 };

/* The rows above or below a lamp. Boxes count from the lamp, with y away from it. */
typedef struct Wedge {
    LightMap map;   /* from the lamp's pixel, with a pitch that leads away */
    pf_rect wanted; /* all that will be looked at; the map holds this and the lamp */
    pf_rect hole;   /* walls in here do not stop it */
    int radius, wall_depth, rings;
    uint16_t peak[3];
    /* Four wedges meet on the diagonals. If nothing depends on a ray's slope, two have whole rows.
     */
    bool has_diagonals, has_own_row, has_whole_rows;
    bool is_beam, is_wide;
    BeamEdge edges[2];
} Wedge;

/* A row of pixels, and the two maps whose sum is their lamps' light. */
typedef struct LitRow {
    uint8_t *pixels;
    int count;
    const uint8_t *lamps[2][3];
    const pf_light_table *table;
    uint16_t ambient[3];
    const int16_t *dither; /* for WIDEST_LANES pixels */
} LitRow;

typedef struct LightKernels {
    void (*shine)(const Wedge *wedge);
    void (*light_row)(const LitRow *row);
} LightKernels;

/* For plain C, and for vectors of that many bits. */
extern const LightKernels pf__plain_light, pf__128_light, pf__256_light, pf__512_light;

#endif
