#include <pageflip/numbers.h>

#include "convert/art/sequence.h"
#include "convert/art/sheet.h"
#include "formats/image/picture_pixels.h"

/* One file gives the palette that it starts with; several give theirs if it serves them all. */
static bool find_own_colors(const Sequence *sequence, Colors *colors) {
    pf_picture frames =
        sequence_has_one_origin(sequence) ? sequence_part(sequence, 0, 1) : sequence->picture;
    if (find_shared_palette(&frames, &colors->palette) >= 0) {
        return false;
    }
    colors->count = 0;
    for (int i = 0; i < frames.frame_count; i++) {
        colors->count = pf_max(colors->count, pf__frame_color_count(&frames, &frames.frames[i]));
    }
    return true;
}

bool write_palette(Job *job, const Sequence *sequence, const Colors *given, const Target *target) {
    Colors colors;
    if (given) {
        colors = *given;
    } else if (sequence->options->colors > 0 || !find_own_colors(sequence, &colors)) {
        if (!recolor_choose(job, sequence, &colors)) {
            return false;
        }
    } else if (sequence->picture.color_count == 0) {
        job_warn(job, sequence->origins[0],
                 "has no palette of its own, so this is the default one");
        colors.count = 256;
    }
    if (target->palette == PF_PALETTE_RAW &&
        pf__palette_fits_six_bits(&colors.palette, colors.count)) {
        job_warn(job, target->path, "is so dark that it will be read back as 6-bit; use JASC");
    }
    /* Names belong to the colours that they came with. */
    bool keeps_names =
        target->palette == PF_PALETTE_GIMP && !given && sequence->options->colors == 0;
    RewriteLoss unwanted;
    if (!job_write(job, target->path,
                   pf__palette_rewrite(&colors.palette, colors.count, target->palette,
                                       keeps_names ? target->original : (Reader){0}, &unwanted,
                                       &job->error))) {
        return false;
    }
    job_tell(job, target->path, "%d colour%s", colors.count, plural(colors.count));
    return true;
}
