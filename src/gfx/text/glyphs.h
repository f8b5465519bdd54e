/* Drawing one line of text. A NULL font is the built-in one. */
#ifndef PF_GFX_TEXT_GLYPHS_H
#define PF_GFX_TEXT_GLYPHS_H

#include "gfx/text/layout.h"

enum { OWN_COLORS = -1, LARGEST_SCALE = 64 };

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

static inline int64_t line_start(int64_t x, int64_t width, pf_align align) {
    if (align == PF_ALIGN_CENTER) {
        return x - width / 2;
    }
    return align == PF_ALIGN_RIGHT ? x - width : x;
}

/* The line's width is in the font's pixels, before it is scaled. The caller does the ink's shift.
 */
void pf__draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const Font *font, const Line *line,
                     const Ink *ink);
/* Most text is one short line of ASCII, which needs no layout. These leave any other undrawn. */
bool pf__draw_if_plain(pf_canvas *canvas, int x, int y, int color, const char *text);
bool pf__draw_if_one_line(pf_canvas *canvas, int x, int y, const Font *font,
                          const pf_text_style *style, const Layers *layers, const char *text);

#endif
