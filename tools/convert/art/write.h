/* Writing a sequence as pictures or as a palette. */
#ifndef PF_TOOLS_CONVERT_ART_WRITE_H
#define PF_TOOLS_CONVERT_ART_WRITE_H

#include "convert/art/recolor.h"
#include "formats/image/rewrite/rewrite.h"

/* What an output's name asks for: one of the three. */
typedef struct Target {
    const char *path;
    pf_picture_format picture;
    pf_palette_format palette;
    bool is_rgba;
    Reader original; /* the only input, whose text and form are to be kept; or empty */
} Target;

/* `given` is the file of --palette, or NULL. */
bool write_palette(Job *job, const Sequence *sequence, const Colors *given, const Target *target);
bool write_pictures(Job *job, Sequence *sequence, const Colors *given, const Target *target);

#endif
