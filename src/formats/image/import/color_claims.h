/* Which colours of a shared palette the pictures so far rely on, so that one which adopts colours
 * need not spoil the others. */
#ifndef PF_FORMATS_IMAGE_IMPORT_COLOR_CLAIMS_H
#define PF_FORMATS_IMAGE_IMPORT_COLOR_CLAIMS_H

#include <pageflip/picture.h>

typedef struct IndexSet {
    bool has[256];
} IndexSet;

typedef struct ColorClaim {
    char owner[80]; /* the first file to show this index; "" if none does */
    pf_color color;
    bool is_matched; /* it was chosen for its colour, so a game cannot mean to change that */
} ColorClaim;

/* Starts zeroed. */
typedef struct ColorClaims {
    ColorClaim at[256];
    bool may_be_copied; /* the game has had the palette since the last claim */
} ColorClaims;

/* Those of its opaque pixels. */
void pf__add_pixel_indices(IndexSet *set, pf_pixels pixels);
/* The same for a picture whose frames all have indices. */
IndexSet pf__picture_indices(const pf_picture *picture);

void pf__claim_colors(ColorClaims *claims, const char *owner, const IndexSet *used,
                      const pf_palette *palette, bool is_matched);
/* Whether any index is claimed in a range, given as in pf_import. */
bool pf__has_claims(const ColorClaims *claims, int first_index, int index_count);
/* Drops a claim whose colour the palette no longer has, and returns it. False if there is none. */
bool pf__take_spoilt_claim(ColorClaims *claims, const pf_palette *palette, ColorClaim *spoilt);

/* `adopted` is what `before` would become for a picture that then shows `used`. If that spoils a
 * claim, and the picture's colours all fit among the range's other indices, this writes them there
 * instead and returns true: the picture is then to be matched to `adopted`. */
bool pf__share_colors(const ColorClaims *claims, const pf_palette *before, pf_palette *adopted,
                      const IndexSet *used, int first_index, int index_count);

#endif
