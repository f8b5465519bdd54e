/* The reader of each kind of font file. Each fills in a new font, which its caller finishes or
 * destroys. */
#ifndef PF_FORMATS_FONT_READERS_H
#define PF_FORMATS_FONT_READERS_H

#include <pageflip/numbers.h>

#include "formats/font/font_file.h"

bool pf__is_bdf(const void *bytes, size_t size);
bool pf__bdf_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error);
bool pf__bmfont_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error);
bool pf__freetype_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error);

/* Adds a glyph from how much of each pixel in its box is covered, from 0 to 255. They are
 * overwritten. */
bool pf__font_add_coverage(Font *font, Glyph glyph, uint8_t *coverage, pf_error *error);

static inline void note_advance(FontInfo *info, int advance) {
    info->narrowest = info->has_advances ? pf_min(info->narrowest, advance) : advance;
    info->widest = info->has_advances ? pf_max(info->widest, advance) : advance;
    info->has_advances = true;
}

#endif
