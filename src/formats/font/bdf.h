/* Adobe's Glyph Bitmap Distribution Format (BDF), versions 2.1 and 2.2. */
#ifndef PF_FORMATS_FONT_BDF_H
#define PF_FORMATS_FONT_BDF_H

#include <pageflip/text.h>

bool pf__is_bdf(const void *bytes, size_t size);

/* `name` is the handle's, and may be NULL. An error carries the line but no file name. */
pf_font pf__font_from_bdf(pf_gfx *gfx, const char *name, const void *bytes, size_t size,
                          pf_error *error);

typedef struct BdfInfo {
    char name[128];   /* the file's FONT line */
    char charset[32]; /* such as "ISO10646-1"; empty if the file does not say */
    int glyph_count;  /* those that text can reach */
    int height, ascent;
    int narrowest, widest; /* advances; equal in a fixed-width font */
} BdfInfo;

/* Reads and checks the whole font. */
bool pf__bdf_describe(const void *bytes, size_t size, BdfInfo *info, pf_error *error);

#endif
