/* Fonts that are made at run time, and finding the glyph for a character. */
#ifndef PF_GFX_TEXT_FONT_H
#define PF_GFX_TEXT_FONT_H

#include <pageflip/text.h>

#include "base/buffer.h"

enum { NO_BREAK_SPACE = 0xA0, TILE_SIDE = 8, CELL_WIDTH = 16, TALLEST_CELL = 24 };
enum { PAGE_CODES = 256, CODE_PAGES = 0x110000 / PAGE_CODES };

typedef struct Glyph {
    uint32_t code;
    int advance; /* to the next character, without the font's spacing */
    pf_rect box; /* of its pixels, from the pen's place on the top of the line */
    uint8_t key; /* the index that is not drawn */
    size_t pixels_at;
    int order; /* in which it was added */
    /* The rest is filled in when the font is finished. */
    int step;                       /* its advance, with the spacing */
    int first_band, bands, columns; /* of its tiles, which start at the left of its box */
    size_t tiles_at;
    const uint8_t *cell; /* or NULL */
} Glyph;

/* How far any glyph's ink reaches. Bands of tiles count from `top`. */
typedef struct InkExtent {
    int left, top, height; /* from the pen's place on the top of the line */
    int overhang;          /* past where it leaves the pen */
    bool backtracks;       /* some glyph moves the pen left */
} InkExtent;

/* A coloured font's cells, through a remap that it is often drawn with. */
typedef struct LitCells {
    pf_remap remap;
    bool is_made;
    uint8_t key;
    int64_t debt; /* pixels that have been remapped as they were drawn, since it was made */
} LitCells;

typedef struct Font Font;

/* What a font goes on asking of its file. It is the first member of each implementation. */
typedef struct FontSource {
    /* Adds a character's glyph to the font, if it can. NULL if all are there from the start. */
    void (*add_glyph)(struct FontSource *source, uint32_t code);
    /* Pixels to add between two characters. NULL with no kerning. */
    int (*kern)(struct FontSource *source, uint32_t left, uint32_t right);
    void (*destroy)(struct FontSource *source);
    /* All that the font is made from: a hash, and any file that is too large to hash unasked. */
    uint64_t hash;
    const pf_bytes *file;
} FontSource;

enum { MAX_SHADES = 64, BLEND_SHADES = 4, KERN_CACHE_SIZE = 1 << 14 };

struct Font {
    int height, spacing;
    int space_advance; /* for a font with no space, or no '?' */
    bool colored;
    /* A smoothed font's pixels run from 0, the paper, to `shades`, the style's colour. Those
     * between go through `blend`, a half mix; or else onto a ramp, whose indices are `ramp_step`
     * apart. */
    int shades, ramp_step;
    pf_blend *blend;    /* owned */
    FontSource *source; /* owned; or NULL */
    Glyph *glyphs;      /* by code, once the font is finished */
    int glyph_count, glyph_capacity;
    Buffer pixels; /* a byte each, with no padding */
    /* The rest is filled in when the font is finished. */
    InkExtent ink;
    Glyph gap;            /* for a character that has no stand-in */
    bool mixes_keys;      /* or else all glyphs have the gap's */
    uint8_t *tiles;       /* of 8x8 pixels: a byte for each column, whose lowest bit is its top */
    uint8_t *color_tiles; /* the same as rows of bytes, if the font is coloured or smoothed */
    int tile_count, tile_capacity;
    uint64_t *kern_cache; /* a pair of codes and their kerning in each; NULL with no kerning */
    /* Each character's glyph or stand-in. Pages with no glyph share the first; Latin-1 is next. */
    const Glyph *(*pages)[PAGE_CODES];
    uint16_t page_of[CODE_PAGES];
    /* A small font keeps its glyphs in cells too, which reach from one place of the pen to the
     * next. A cell has a row for each band, and if coloured, one for each row of pixels after
     * those. */
    uint8_t *cells;
    size_t cells_size; /* if it is coloured, as many bytes follow for `lit` */
    LitCells *lit;
    int widest_cell;
    const uint8_t *ascii_cells[128];
    uint8_t ascii_steps[256]; /* 0 for a byte with no cell */
};

static inline int tiles_for(int pixels) { return (pixels + TILE_SIDE - 1) / TILE_SIDE; }

/* ---- Making a font: create it, set its measures, add glyphs, finish it and keep it ---- */

Font *pf__font_new(pf_error *error);
/* Takes a Font, or NULL. */
void pf__font_destroy(void *item);
/* Returns the glyph's pixels to fill in, zeroed and good until the next call; NULL on failure. */
uint8_t *pf__font_add_glyph(Font *font, Glyph glyph, pf_error *error);
/* Adds what is not paper in a frame, whose corner is at that of the glyph's box. */
bool pf__font_add_trimmed(Font *font, Glyph glyph, const pf_pixels *frame, pf_error *error);
/* Readies it for use. Of glyphs with one code, the first that was added stays. */
bool pf__font_finish(Font *font, pf_error *error);
/* Readies the glyph that a source has just added to a finished font, or else drops it. Glyphs must
 * not move by then, so such a font starts with the capacity for all of them. */
void pf__font_finish_glyph(Font *font);
/* For Latin, Greek and Russian letters; any other character gives itself. */
uint32_t pf__other_case(uint32_t code);
/* Hands a finished font to `gfx`, or on failure destroys it. */
pf_font pf__font_keep(pf_gfx *gfx, const char *name, Font *font, pf_error *error);

/* ---- Using one ---- */

/* NULL stands for the built-in font. */
const Font *pf__font_of(const pf_gfx *gfx, pf_font font);
/* The glyph for a character or for its stand-in, or else the font's gap. */
static inline const Glyph *font_glyph(const Font *font, uint32_t code) {
    return font->pages[font->page_of[code / PAGE_CODES]][code % PAGE_CODES];
}

/* The same in the built-in font, as a tile. */
const uint8_t *pf__builtin_glyph(uint32_t code);

/* Asks the source, and returns the entry that it leaves in the cache. */
uint64_t pf__font_cache_kerning(const Font *font, const Glyph *left, const Glyph *right,
                                uint64_t *entry);

static inline uint64_t pair_of(const Glyph *left, const Glyph *right) {
    return (uint64_t)left->code << 21 | right->code;
}

/* It is at most the font's height, and never takes the pen back past where `left` began. */
static inline int font_kerning(const Font *font, const Glyph *left, const Glyph *right) {
    uint64_t *entry = &font->kern_cache[(left->code * 128 + right->code) % KERN_CACHE_SIZE];
    return (int16_t)(*entry >> 16 == pair_of(left, right)
                         ? *entry
                         : pf__font_cache_kerning(font, left, right, entry));
}

#endif
