#include <stdlib.h>

#include "convert/art/sequence.h"
#include "convert/art/sheet.h"

/* ---- Making frames fit the format ---- */

static bool holds_one_frame(const Target *target) {
    return target->picture == PF_PICTURE_PNG || target->picture == PF_PICTURE_PCX ||
           target->picture == PF_PICTURE_BMP;
}

/* Whether it has nothing but indices, which mean something only with the game's palette. */
static bool is_bare(const Target *target) {
    return target->picture == PF_PICTURE_RAW || target->picture == PF_PICTURE_BSAVE;
}

static bool give_indices(Job *job, Sequence *sequence, const Target *target) {
    int true_color = first_frame_that_is(&sequence->picture, false);
    int indexed = first_frame_that_is(&sequence->picture, true);
    if (true_color < 0 || !(is_bare(target) || target->picture == PF_PICTURE_GIF)) {
        return true;
    }
    if (is_bare(target) && indexed >= 0 && !sequence_has_one_origin(sequence)) {
        return FAIL_FILE(job, sequence->origins[true_color], PF_ERROR_ARGUMENT,
                         "is true colour, but %s has indices to keep; give --palette, or --colors "
                         "to change them",
                         sequence->origins[indexed]);
    }
    if (target->picture == PF_PICTURE_RAW ||
        (is_bare(target) && sequence->pixel_count != (int64_t)320 * 200)) {
        job_warn(job, target->path,
                 "needs the palette that was made for it; convert the same input to a .pal file, "
                 "or give --palette");
    }
    return recolor_to_made_palette(job, sequence);
}

static bool apply_color_options(Job *job, Sequence *sequence, const Colors *given,
                                const Target *target) {
    if (target->is_rgba) {
        return true;
    }
    if (given) {
        return recolor_to_palette(job, sequence, given,
                                  target->picture == PF_PICTURE_PNG ||
                                      target->picture == PF_PICTURE_GIF);
    }
    if (sequence->options->colors > 0) {
        return recolor_to_made_palette(job, sequence);
    }
    if ((sequence->options->dither || sequence->options->key != KEY_NOT_GIVEN) &&
        holds_one_frame(target) && first_frame_that_is(&sequence->picture, false) >= 0) {
        job_warn(job, target->path, "stays true colour; %s needs --palette or --colors",
                 sequence->options->dither ? "--dither" : "--key");
    }
    return true;
}

static bool join_into_sheet(Job *job, Sequence *sequence, SheetLayout layout, const char *path) {
    pf_picture *sheet = sheet_join(&sequence->picture, layout, &job->error);
    if (!sequence_keep(sequence, sheet, &job->error)) {
        return FAIL_IN(&job->error, path);
    }
    if (!sheet->frames[0].indices && first_frame_that_is(&sequence->picture, false) < 0) {
        job_warn(job, path,
                 "loses the frames' indices, since their palettes differ; give "
                 "--palette to keep them");
    }
    sequence->picture.frames[0] = sheet->frames[0];
    sequence->picture.frame_count = 1;
    return true;
}

static bool check_bank(Job *job, const Sequence *sequence) {
    const pf_picture_frame *frames = sequence->picture.frames;
    int odd = 1;
    while (odd < sequence->picture.frame_count && frames[odd].width == frames->width &&
           frames[odd].height == frames->height) {
        odd++;
    }
    if (odd == sequence->picture.frame_count) {
        return true;
    }
    if (sequence_has_one_origin(sequence)) {
        job_warn(job, sequence->origins[0],
                 "has frames of several sizes, which a bank does not record");
        return true;
    }
    return FAIL_FILE(job, sequence->origins[odd], PF_ERROR_ARGUMENT,
                     "is %dx%d, but %s is %dx%d, and a bank's tiles have one size",
                     frames[odd].width, frames[odd].height, sequence->origins[0], frames->width,
                     frames->height);
}

static void warn_of_other_palettes(Job *job, const Sequence *sequence) {
    pf_palette shared;
    int other = find_shared_palette(&sequence->picture, &shared);
    if (other >= 0) {
        job_warn(job, sequence->origins[other],
                 "keeps its indices, but has other colours for them than the frames before; "
                 "--palette with --remap matches them");
    }
}

/* ---- Encoding ---- */

static void warn_of_loss(Job *job, const Target *target, const RewriteLoss *loss) {
    if (loss->dropped[0]) {
        job_warn(job, target->path, "lacks something of its input: %s", loss->dropped);
    }
}

static pf_bytes encode(const pf_picture *picture, const Target *target, RewriteLoss *loss,
                       pf_error *error) {
    if (!target->is_rgba) {
        return pf__picture_rewrite(picture, target->picture, target->original, loss, error);
    }
    Buffer out = {0};
    for (int i = 0; i < picture->frame_count; i++) {
        uint8_t *rgba = pf__buffer_extend(&out, frame_area(&picture->frames[i]) * 4);
        if (rgba) {
            pf_picture_frame_rgba(&picture->frames[i], rgba);
        }
    }
    return pf__buffer_finish(&out, error);
}

static bool write_one_file(Job *job, Sequence *sequence, const Target *target) {
    const ConvertOptions *options = sequence->options;
    int count = sequence->picture.frame_count;
    SheetLayout layout = sheet_layout(&sequence->picture, options->columns);
    bool is_sheet =
        options->sheet || options->columns > 0 || (count > 1 && holds_one_frame(target));
    if ((is_sheet && !join_into_sheet(job, sequence, layout, target->path)) ||
        (target->picture == PF_PICTURE_RAW && !check_bank(job, sequence)) ||
        !give_indices(job, sequence, target)) {
        return false;
    }
    if (is_bare(target)) {
        warn_of_other_palettes(job, sequence);
    }
    RewriteLoss loss = {0};
    if (!job_write(job, target->path, encode(&sequence->picture, target, &loss, &job->error))) {
        return false;
    }
    warn_of_loss(job, target, &loss);
    if (is_sheet) {
        job_tell(job, target->path, "a sheet of %d frame%s of %dx%d, %d to a row", count,
                 plural(count), layout.cell.width, layout.cell.height, layout.columns);
    } else if (count > 1) {
        job_tell(job, target->path, "%d frames of %dx%d", count, layout.cell.width,
                 layout.cell.height);
    } else {
        job_tell(job, target->path, "%dx%d", layout.cell.width, layout.cell.height);
    }
    return true;
}

/* ---- A file for each frame ---- */

typedef struct Numbering {
    const char *mark, *after; /* the last "%d" or "%03d" in a name, if it has one */
    int digits;
} Numbering;

static Numbering numbering_of(const char *path) {
    const char *mark = strrchr(path, '%');
    if (mark && mark[1] == 'd') {
        return (Numbering){mark, mark + 2, 1};
    }
    if (mark && mark[1] == '0' && ascii_digit(mark[2]) && mark[3] == 'd') {
        return (Numbering){mark, mark + 4, mark[2] - '0'};
    }
    return (Numbering){0};
}

/* All are encoded first, so that a frame that cannot be leaves no files behind. */
static bool write_numbered(Job *job, const Sequence *sequence, const Target *target,
                           Numbering numbering) {
    int count = sequence->picture.frame_count;
    int first = sequence_has_one_origin(sequence) ? sequence->options->frames.first : 0;
    NameList paths = {0};
    RewriteLoss loss = {0};
    pf_bytes *contents = calloc((size_t)count, sizeof *contents);
    bool ok = contents || FAIL_MEMORY(&job->error);
    for (int i = 0; ok && i < count; i++) {
        job_progress(job, "encoding", (double)i / count);
        pf_picture one = sequence_part(sequence, i, 1);
        ok = pf__names_add(&paths,
                           pf__format("%.*s%0*d%s", (int)(numbering.mark - target->path),
                                      target->path, numbering.digits, first + i, numbering.after),
                           &job->error);
        if (ok) {
            contents[i] = encode(&one, target, &loss, &job->error);
            ok = contents[i].data || FAIL_IN(&job->error, paths.names[i]);
        }
    }
    ok = ok && job_write_all(job, &paths, contents);
    if (ok) {
        warn_of_loss(job, target, &loss);
        job_tell(job, target->path, "%d file%s", count, plural(count));
    }
    for (int i = 0; i < paths.count; i++) {
        pf_bytes_free(&contents[i]);
    }
    free(contents);
    pf__names_free(&paths);
    return ok;
}

bool write_pictures(Job *job, Sequence *sequence, const Colors *given, const Target *target) {
    Numbering numbering = numbering_of(target->path);
    if (numbering.mark && (sequence->options->sheet || sequence->options->columns > 0)) {
        return FAIL_USAGE(job, "%s: a sheet is one file, so its name takes no number",
                          target->path);
    }
    if (!apply_color_options(job, sequence, given, target)) {
        return false;
    }
    return numbering.mark ? give_indices(job, sequence, target) &&
                                write_numbered(job, sequence, target, numbering)
                          : write_one_file(job, sequence, target);
}
