/* One picture or palette file, decoded. */
#ifndef PF_TOOLS_CONVERT_ART_SOURCE_H
#define PF_TOOLS_CONVERT_ART_SOURCE_H

#include "convert/kinds.h"
#include "formats/image/picture.h"
#include "formats/palette/palette_file.h"

typedef struct Source {
    pf_picture *picture; /* to destroy; for a palette file, a chart of its colours */
    bool is_palette;
    PaletteFile colors; /* only for a palette file */
} Source;

/* Decodes as the input's `reading` says, cutting a sheet by --size. `palette` gives colours to a
 * file that has none, and may be NULL. */
bool source_decode(Job *job, const Input *input, const pf_palette *palette, Source *source);

/* Whether a file is a palette, and no picture. */
bool source_is_palette(const Input *input);

/* Whether it is a sprite sheet's JSON, XML or atlas, or one of a kind that is refused by name. */
bool source_is_sheet(const Input *input);

bool source_describe(Job *job, const Input *input, Facts *facts);

#endif
