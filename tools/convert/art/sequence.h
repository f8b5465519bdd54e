/* The frames of all inputs, in order, on their way to an output. */
#ifndef PF_TOOLS_CONVERT_ART_SEQUENCE_H
#define PF_TOOLS_CONVERT_ART_SEQUENCE_H

#include "convert/art/source.h"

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

#endif
