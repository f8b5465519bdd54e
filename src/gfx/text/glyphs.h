/* The fast path for text: runs of one-colour 8x8 glyphs. */
#ifndef PF_GFX_TEXT_GLYPHS_H
#define PF_GFX_TEXT_GLYPHS_H

#include <pageflip/canvas.h>

/* Draws glyphs 8 pixels apart from (x, y), moved by the origin and clipped. Bits 8r to 8r + 7 of a
 * glyph are its row r, the lowest being leftmost. Several glyphs share a store, so the longer the
 * run, the less each costs. */
void pf__draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const uint64_t *glyphs, int count,
                     int color);

#endif
