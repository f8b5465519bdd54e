/* Fonts that are made at run time, and finding the glyph for a character. */
#ifndef PF_GFX_TEXT_FONT_H
#define PF_GFX_TEXT_FONT_H

#include <pageflip/text.h>

#include "base/buffer.h"

enum { NO_BREAK_SPACE = 0xA0 };

typedef struct Glyph {
    uint32_t code;
    int advance; /* to the next character, without the font's spacing */
    pf_rect box; /* of its pixels, from the pen's place on the top of the line */
    uint8_t key; /* the index that is not drawn */
    size_t pixels_at, tiles_at;
    int order; /* in which it was added */
} Glyph;

typedef struct Font {
    int height, spacing;
    int space_advance; /* for a font with no space, or no '?' */
    bool colored;
    Glyph *glyphs; /* by code, once the font is finished */
    int glyph_count, glyph_capacity;
    Buffer pixels;   /* a byte each, with no padding */
    uint64_t *tiles; /* each glyph's shape in 8x8 pieces, row by row, for pf__draw_glyphs */
    size_t tile_count;
    const Glyph *latin1[256];
} Font;

static inline int tiles_for(int pixels) { return (pixels + 7) / 8; }

/* ---- Making a font: create it, set its measures, add glyphs, finish it and keep it ---- */

Font *pf__font_new(pf_error *error);
/* Takes a Font, or NULL. */
void pf__font_destroy(void *item);
/* Returns the glyph's pixels to fill in, zeroed and good until the next call; NULL on failure. */
uint8_t *pf__font_add_glyph(Font *font, Glyph glyph, pf_error *error);
/* Readies it for use. Of glyphs with one code, the first that was added stays. */
bool pf__font_finish(Font *font, pf_error *error);
/* Hands a finished font to `gfx`, or on failure destroys it. */
pf_font pf__font_keep(pf_gfx *gfx, const char *name, Font *font, pf_error *error);

/* ---- Using one ---- */

/* NULL stands for the built-in font. */
const Font *pf__font_of(const pf_gfx *gfx, pf_font font);
/* The glyph for a character or for its stand-in; NULL if a gap has to do. */
const Glyph *pf__font_glyph(const Font *font, uint32_t code);
/* The same in the built-in font, as pf__draw_glyphs takes it. */
uint64_t pf__builtin_glyph(uint32_t code);
/* Draws glyphs 8 pixels apart from (x, y), moved by the origin and clipped. Bits 8r to 8r + 7 of a
 * glyph are its row r, the lowest being leftmost. Several glyphs share a store, so the longer the
 * run, the less each costs. */
void pf__draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const uint64_t *glyphs, int count,
                     int color);

#endif
