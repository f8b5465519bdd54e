/* Colours, palettes, and the tables that give light and translucency in 256 colours.
 *
 * A range is `count` indices from `first`; the part of it outside 0 to 255 is left out.
 * An amount runs from 0 (no change) to 255 (all the way), and is clamped to that.
 */
#ifndef PF_PALETTE_H
#define PF_PALETTE_H

#include "base.h"

/* Each part from 0 to 255. */
typedef struct pf_color {
    uint8_t r, g, b;
} pf_color;

typedef struct pf_palette {
    pf_color colors[256];
} pf_palette;

/* The first 16 indices of the VGA palette. */
enum {
    PF_BLACK,
    PF_BLUE,
    PF_GREEN,
    PF_CYAN,
    PF_RED,
    PF_MAGENTA,
    PF_BROWN,
    PF_LIGHT_GRAY,
    PF_DARK_GRAY,
    PF_LIGHT_BLUE,
    PF_LIGHT_GREEN,
    PF_LIGHT_CYAN,
    PF_LIGHT_RED,
    PF_LIGHT_MAGENTA,
    PF_YELLOW,
    PF_WHITE
};

/* A colour from parts of 0 to 255, clamped. */
PF_API pf_color pf_rgb(int r, int g, int b);
/* A colour from the VGA's 6-bit parts of 0 to 63, clamped; 63 becomes 255. */
PF_API pf_color pf_rgb6(int r, int g, int b);
/* A colour's 6-bit parts: the reverse of pf_rgb6. */
PF_API pf_color pf_color_to_6bit(pf_color color);
/* The colour `amount` of the way from one to another. */
PF_API pf_color pf_color_mix(pf_color from, pf_color to, int amount);

/* The palette that a VGA card has in mode 13h, and that every canvas starts with. Never freed. */
PF_API const pf_palette *pf_vga_palette(void);

/* Fills a range with the colours of `source` from `source_first` on. The two may overlap. */
PF_API void pf_palette_copy(pf_palette *palette, int first, int count, const pf_palette *source,
                            int source_first);
/* Fills a range with an even gradient that starts and ends on the given colours. */
PF_API void pf_palette_ramp(pf_palette *palette, int first, int count, pf_color from, pf_color to);
/* The same through any number of evenly spaced colours. */
PF_API void pf_palette_gradient(pf_palette *palette, int first, int count, const pf_color *colors,
                                int color_count);
/* Moves a range towards one colour. */
PF_API void pf_palette_fade(pf_palette *palette, int first, int count, pf_color to, int amount);
/* Moves a range towards the same range of another palette. */
PF_API void pf_palette_mix(pf_palette *palette, int first, int count, const pf_palette *to,
                           int amount);
/* Rotates a range: each colour moves up by `steps` indices, or down if that is negative. */
PF_API void pf_palette_cycle(pf_palette *palette, int first, int count, int steps);
/* The index whose colour looks closest; the lowest one if several do. */
PF_API int pf_nearest_color(const pf_palette *palette, pf_color color);

/* ---- Tables ---- */

/* Turns each index into another: light, team colours, a flash. */
typedef struct pf_remap {
    uint8_t to[256];
} pf_remap;

/* The result of drawing one index over another: over[drawn].to[beneath]. */
typedef struct pf_blend {
    pf_remap over[256];
} pf_blend;

enum { PF_LIGHT_LEVELS = 32 };

/* Level 0 is full darkness (or fog) and the last level is full light. */
typedef struct pf_light {
    pf_remap levels[PF_LIGHT_LEVELS];
} pf_light;

typedef enum pf_blend_mode {
    PF_BLEND_MIX,     /* glass, water */
    PF_BLEND_ADD,     /* glows */
    PF_BLEND_MULTIPLY /* shadows, stains */
} pf_blend_mode;

/* Makes a remap that changes nothing, ready for changes by hand. */
PF_API void pf_remap_identity(pf_remap *remap);
/* Makes a remap that spreads the values 0 to 255, such as heat, over a range. */
PF_API void pf_remap_range(pf_remap *remap, int first, int count);
/* Makes a remap that moves every colour towards one colour, as nearly as the palette allows. */
PF_API void pf_remap_tint(pf_remap *remap, const pf_palette *palette, pf_color to, int amount);
/* Makes a table for translucency. `amount` is the strength of what is drawn. Call it in load. */
PF_API void pf_blend_build(pf_blend *blend, const pf_palette *palette, pf_blend_mode mode,
                           int amount);
/* Makes a table that runs from all `dark` to the palette as lit by a lamp of colour `lamp`.
 * Under a white lamp the last level changes nothing. Call it in load. */
PF_API void pf_light_build(pf_light *light, const pf_palette *palette, pf_color dark,
                           pf_color lamp);

#endif
