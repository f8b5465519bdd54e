/* Light in two dimensions: darkness, lamps of any colour, and soft shadows cast by tiles.
 *
 *     static pf_light_table table;
 *     load:  pf_light_table_build(&table, pf_app_palette(app), NULL);
 *     draw:  pf_draw_terrain(page, &level);                  and all else that is to be lit
 *            pf_lamp torch = {x, y, .radius = 90, .color = {255, 200, 120}};
 *            pf_draw_lighting(page, &(pf_lighting){&table, {30, 30, 60}, &torch, 1, &level});
 *
 * Lights are colours, which add up. White shows the art as it was drawn.
 */
#ifndef PF_LIGHTING_H
#define PF_LIGHTING_H

#include "base.h"
#include "canvas.h"
#include "numbers.h"
#include "palette.h"
#include "sight.h"
#include "terrain.h"

enum { PF_MAX_LAMP_RADIUS = 1024, PF_MAX_SHADE_LIGHTS = 8 };

/* ---- The table ---- */

/* What each index becomes under any light. It takes 257 KiB, so keep it in a static. */
typedef struct pf_light_table {
    struct {
        uint16_t parts[256][2];
        uint8_t nearest[64 * 64 + 4][64];
        pf_color dark;
        uint8_t brightest, dither;
    } opaque;
} pf_light_table;

typedef struct pf_light_table_desc {
    /* Indices that no art uses, to be filled with shades of the colours below them. Default none;
     * with only `first_shade`, all from there on. */
    int first_shade, shade_count;
    /* The colours of light that those shades are for, up to the first black one; default white. */
    pf_color lights[PF_MAX_SHADE_LIGHTS];
    /* The colours that its images use most then get the most shades; default all get as many. */
    const pf_gfx *art;
    /* Indices that shine in the dark, such as flames and eyes. No other is turned into them. */
    int first_glowing, glowing_count;
    pf_color dark;   /* what all fades to where there is no light: fog, or deep water */
    bool overbright; /* lets light add up to twice white; default it stops at white */
    int dither; /* how far it stirs a lamp's light; default 16, or 32 with no shades; negative, not
                 */
} pf_light_table_desc;

/* Makes a table, and writes any shades into the palette. Call it in load. */
PF_API void pf_light_table_build(pf_light_table *table, pf_palette *palette,
                                 const pf_light_table_desc *desc);

/* ---- Lamps ---- */

/* A plain value, fit for the state. One in a wall or a platform shines out of that cell or box. */
typedef struct pf_lamp {
    int32_t x, y;
    int32_t radius;     /* where it has faded out, up to PF_MAX_LAMP_RADIUS; 0 is off */
    pf_color color;     /* in its middle; default white */
    bool no_shadows;    /* it shines through walls */
    int32_t brightness; /* percent, up to 1,600; default 100 */
    int32_t flicker;    /* percent by which it dims and shrinks as ticks go by; try 20 */
    pf_fixed angle;     /* the way that it points, */
    pf_fixed spread;    /* and the angle that its beam covers; default all round */
} pf_lamp;

typedef struct pf_lighting {
    const pf_light_table *table;
    pf_color ambient; /* the light that is everywhere */
    const pf_lamp *lamps;
    int lamp_count;
    const pf_terrain *terrain;     /* what blocks sight in it casts shadows; default nothing does */
    const pf_sight_options *sight; /* only for its lists of classes, as for a pond */
    int wall_depth; /* pixels that light reaches into a wall; default a tile; negative, none */
    int rings;      /* cuts each lamp into this many flat rings, up to 64; default smooth */
} pf_lighting;

/* Lights what has been drawn in the viewport. Lamps and tiles move by the canvas's origin. Its
 * scratch memory is kept for the next call; false if that could not be had. */
PF_API bool pf_draw_lighting(pf_canvas *canvas, const pf_lighting *lighting);
/* The strongest part of the light at a pixel, flicker aside, from 0 to 255: to tell whether a thief
 * is in the dark. It needs no table. */
PF_API int pf_light_at(pf_gfx *gfx, const pf_lighting *lighting, int x, int y);

#endif
