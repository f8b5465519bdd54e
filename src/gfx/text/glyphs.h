/* Drawing one line of text. A NULL font is the built-in one. */
#ifndef PF_GFX_TEXT_GLYPHS_H
#define PF_GFX_TEXT_GLYPHS_H

#include "gfx/text/layout.h"

enum { OWN_COLORS = -1, LARGEST_SCALE = 64 };

typedef struct Ink {
    int color; /* an index, or OWN_COLORS, which then go through `remap` if there is one */
    const pf_remap *remap;
    int scale;
    bool thick; /* spreads one colour by a pixel all round */
} Ink;

/* The line's width is in the font's pixels, before it is scaled. */
void pf__draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const Font *font, const Line *line,
                     const Ink *ink);
/* Most text is one short line of ASCII, which needs no layout. Any other is left undrawn. */
bool pf__draw_if_plain(pf_canvas *canvas, int x, int y, int color, const char *text);

#endif
