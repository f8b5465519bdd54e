/* The frames of all inputs, in order, on their way to an output. */
#ifndef PF_TOOLS_CONVERT_ART_SEQUENCE_H
#define PF_TOOLS_CONVERT_ART_SEQUENCE_H

#include "convert/art/source.h"
#include "formats/image/rewrite/rewrite.h"

/* Set the options, and zero the rest. */
typedef struct Sequence {
    const ConvertOptions *options;
    pf_picture picture;   /* a view of the frames, as an encoder takes them */
    const char **origins; /* the path that each frame came from */
    int frame_capacity, origin_capacity;
    int64_t pixel_count;
    pf_picture **owners; /* of the pixels and palettes */
    int owner_count, owner_capacity;
} Sequence;

/* Decodes an input and adds the frames that the options choose. `palette` is as for
 * source_decode. */
bool sequence_add(Job *job, Sequence *sequence, const Input *input, const pf_palette *palette);
/* Takes over a picture, also on failure, so that frames may point into it. NULL is a failure that
 * has set the error. */
bool sequence_keep(Sequence *sequence, pf_picture *picture, pf_error *error);
void sequence_free(Sequence *sequence);

/* Some of the frames, as a picture. */
static inline pf_picture sequence_part(const Sequence *sequence, int first, int count) {
    pf_picture part = sequence->picture;
    part.frames += first;
    part.frame_count = count;
    return part;
}

static inline bool sequence_has_one_origin(const Sequence *sequence) {
    return sequence->origins[0] == sequence->origins[sequence->picture.frame_count - 1];
}

/* ---- recolor.c ---- */

typedef struct Colors {
    pf_palette palette;
    int count;
} Colors;

/* The colours of all frames: exact if they fit in --colors or 256, else chosen to suit. If anything
 * is see-through, --key or else index 0 is left free for that. */
bool recolor_choose(Job *job, const Sequence *sequence, Colors *colors);
/* Maps all frames to the colours that recolor_choose gives. */
bool recolor_to_made_palette(Job *job, Sequence *sequence);
/* Maps true colour to a palette. Indexed frames keep their indices, unless --remap is given.
 * See-through pixels take --key, else 0, or if the output `records_key`, an index that is spare. */
bool recolor_to_palette(Job *job, Sequence *sequence, const Colors *colors, bool records_key);

/* ---- write_palette.c and write_pictures.c ---- */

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
