/* Drawing lines of text. A NULL font is the built-in one. */
#ifndef PF_GFX_TEXT_GLYPHS_H
#define PF_GFX_TEXT_GLYPHS_H

#include "gfx/text/layout.h"

enum { OWN_COLORS = -1 };

typedef struct Ink {
    int color; /* an index, or OWN_COLORS, which then go through `remap` if there is one */
    const pf_remap *remap;
    int scale;
    bool thick;     /* spreads one colour by a pixel all round */
    pf_point shift; /* of a shadow */
} Ink;

/* What is drawn for a style, from the bottom up: shadow, outline and letters. */
typedef struct Layers {
    Ink inks[3];
    int count;
} Layers;

void pf__draw_lines(pf_canvas *canvas, int x, int y, const Font *font, const pf_text_style *style,
                    const Layers *layers, const char *text);
/* Most text is one short line of ASCII, which needs no layout. This leaves any other undrawn. */
bool pf__draw_if_plain(pf_canvas *canvas, int x, int y, int color, const char *text);

#endif
