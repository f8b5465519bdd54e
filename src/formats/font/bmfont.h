/* What a BMFont file says, in any of its four forms, or in the like one of FontBuilder. */
#ifndef PF_FORMATS_FONT_BMFONT_H
#define PF_FORMATS_FONT_BMFONT_H

#include <pageflip/picture.h>

#include "base/arena.h"

enum { MAX_BMFONT_PAGES = 256 };

typedef struct BmChar {
    int32_t id;
    pf_rect box; /* on its page */
    pf_point offset;
    int32_t advance, page;
    int32_t channels; /* 1 blue, 2 green, 4 red, 8 alpha */
    int line;
} BmChar;

typedef struct BmPair {
    int32_t first, second, amount;
} BmPair;

/* What a channel holds, where that is more than the glyph. */
enum { BM_GLYPH_AND_OUTLINE = 2 };

/* Starts zeroed. */
typedef struct BmFont {
    Arena texts;
    const char *face, *field_type; /* or NULL */
    const char *pages[MAX_BMFONT_PAGES];
    int32_t size, line_height, base, packed, alpha_holds, distance_range;
    int32_t promised_chars;
    bool is_json;
    BmChar *chars;
    int char_count, char_capacity;
    BmPair *pairs;
    int pair_count, pair_capacity;
} BmFont;

/* For people, such as "BMFont XML"; NULL for any other file. */
const char *pf__bmfont_form(const void *bytes, size_t size);
/* The bytes have a zero after them. Free it even on failure. */
bool pf__bmfont_parse(BmFont *font, const void *bytes, size_t size, pf_error *error);
void pf__bmfont_free(BmFont *font);

pf_picture *pf__targa_decode(const void *bytes, size_t size, pf_error *error);

#endif
