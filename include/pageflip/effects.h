/* Water, screen transitions and fire. Every call keeps to its canvas's viewport, is safe for any
 * int, and allocates nothing. */
#ifndef PF_EFFECTS_H
#define PF_EFFECTS_H

#include "canvas.h"
#include "image.h"
#include "numbers.h"
#include "palette.h"
#include "timing.h"

/* ---- Water ---- */

typedef struct pf_water {
    /* The range of indices that are water. Each pixel mirrors about the shore straight above it, so
     * ponds may have any shape and boats reflect. Default all, with the box's top as the shore. */
    int first_index, index_count;
    int depth;             /* rows from the shore by which it has faded away; default no fading */
    int ripple;            /* the most that rows sway, up to 64 pixels; default 2; negative, none */
    int wavelength;        /* in rows; default 10 */
    int period;            /* of a wave, in ticks; default 80 */
    const pf_remap *remap; /* tints what is mirrored */
    const pf_blend *blend; /* mixes that with the water beneath */
} pf_water;

/* Mirrors what has been drawn above the water in a box, rippling as `ticks` go by. Water whose
 * mirror image lies above the viewport, or is water too, is left as it is. */
PF_API void pf_draw_reflection(pf_canvas *canvas, pf_rect box, int ticks, const pf_water *water);

/* ---- Transitions (for a fade, see pf_palette_fade) ---- */

typedef enum pf_transition_kind {
    PF_TRANSITION_DITHER,   /* an ordered pattern of dots thickens */
    PF_TRANSITION_DISSOLVE, /* dots fall at random */
    PF_TRANSITION_WIPE,     /* an edge crosses the picture */
    PF_TRANSITION_BLINDS,   /* slats close */
    PF_TRANSITION_DIAMONDS, /* a wave of diamonds swells across it */
    PF_TRANSITION_IRIS,     /* a circle closes on a point */
    PF_TRANSITION_MOSAIC,   /* its pixels grow into blocks, which drop out */
    PF_TRANSITION_MELT      /* its columns slide down */
} pf_transition_kind;

typedef struct pf_transition {
    pf_transition_kind kind;
    int color;           /* the index that takes the picture's place */
    const pf_canvas *to; /* or another canvas's pixels, corner on corner, as far as they reach */
    int size;            /* of dots, slats, diamonds, blocks or columns; the default suits each */
    pf_fixed angle;      /* the way that a wipe, blinds or diamonds go; 0 is right */
    pf_point center;     /* of an iris, as a position to draw at; (0, 0) is the viewport's middle */
} pf_transition;

/* Covers what is in the viewport by an amount from 0 (not at all) to 255 (wholly). */
PF_API void pf_draw_transition(pf_canvas *canvas, int amount, const pf_transition *transition);
/* An amount for a change of scene: it rises from 0 to 255 as `ticks` go from 0 to `half`, which is
 * the time to swap scenes, and is 0 again from twice that on. */
PF_API int pf_transition_amount(int ticks, int half);
/* Call last in draw. While scenes change, it covers the viewport by pf_scenes_cover. */
PF_API void pf_draw_scene_change(pf_canvas *canvas, const pf_scenes *scenes,
                                 const pf_transition *transition);

/* ---- Fire ----
 * A fire is bytes of heat in the state. Update wraps them in a canvas, stokes it, or draws on it
 * with 255 as the hottest colour, and burns it. Draw shows them with pf_draw_pixels and
 * pf_remap_range.
 */

typedef struct pf_hot_spots {
    pf_pixels shape; /* they fall on its pixels; default on the viewport's bottom row */
    int x, y;        /* of the shape's top left corner */
    int percent;     /* of those pixels that get a new heat; default 25 */
    int size;        /* the widest spot; default 8 */
    int heat;        /* each gets from a quarter of this to all of it; default 255 */
} pf_hot_spots;

/* Scatters hot spots on a canvas of heat. */
PF_API void pf_stoke_fire(pf_canvas *heat, pf_rng *rng, const pf_hot_spots *spots);

typedef struct pf_fire {
    int neighbors;  /* averaged for each pixel: 2 for streaks, 8 for a soft glow; default 4 */
    pf_fixed decay; /* heat lost on a tick; default PF_ONE; negative, none */
    pf_fixed wind;  /* pixels to the right on a tick, up to 8 either way */
    int flicker;    /* cool spots that tear the flames, for each 1,000 pixels; try 5 */
} pf_fire;

/* Runs one tick of the fire in a canvas's viewport: heat rises, spreads and cools. */
PF_API void pf_burn_fire(pf_canvas *heat, pf_rng *rng, const pf_fire *fire);

#endif
