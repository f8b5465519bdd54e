/* Pictures and palettes. The work is in art/. */
#include "convert/art/sequence.h"

static pf_palette_format palette_format_for(const char *path, int bits) {
    if (pf__ends_with(path, ".pal") && bits != 0) {
        return bits == 6 ? PF_PALETTE_RAW6 : PF_PALETTE_RAW;
    }
    if (path_has_extension(path, ".pal .psppalette")) {
        return PF_PALETTE_JASC;
    }
    if (pf__ends_with(path, ".gpl")) {
        return PF_PALETTE_GIMP;
    }
    return pf__ends_with(path, ".hex") ? PF_PALETTE_HEX : PF_PALETTE_UNKNOWN;
}

static bool check_usage(Job *job, const ConvertOptions *options, const Target *target) {
    if (!pf__picture_format_is_written(target->picture) && !target->palette && !target->is_rgba) {
        return FAIL_USAGE(job,
                          "%s: pictures and palettes are written as .png, .gif, .pcx, .bmp, .bsv, "
                          ".put, .raw, .rgba, .pal, .gpl or .hex",
                          target->path);
    }
    if (options->palette && options->colors > 0) {
        return FAIL_USAGE(job, "--palette gives a palette and --colors makes one; choose either");
    }
    if (options->colors > 0 && options->key >= options->colors) {
        return FAIL_USAGE(job, "--key must be lower than --colors");
    }
    if (options->bits != 0 && !pf__ends_with(target->path, ".pal")) {
        return FAIL_USAGE(job, "--bits is for an output that ends in .pal");
    }
    return true;
}

static bool read_inputs(Job *job, const Conversion *conversion, const pf_palette *palette,
                        Sequence *sequence) {
    const NameList *paths = conversion->inputs;
    bool ok = sequence_add(job, sequence, conversion->first, palette);
    for (int i = 1; ok && i < paths->count; i++) {
        job_progress(job, "reading", (double)i / paths->count);
        Input input;
        ok = job_read(job, paths->names[i], &input);
        input.reading = conversion->options->reading;
        ok = ok &&
             (kind_of(&input)->convert == art_kind.convert ||
              FAIL_FILE(job, input.path, PF_ERROR_UNSUPPORTED, "is not a picture or a palette")) &&
             sequence_add(job, sequence, &input, palette);
        pf_bytes_free(&input.bytes);
    }
    return ok;
}

/* The inputs are read before the extension is judged, since a damaged file of any kind lands here.
 */
static bool convert(Job *job, const Conversion *conversion) {
    const ConvertOptions *options = conversion->options;
    const char *path = conversion->output;
    Target target = {path, pf__picture_format_for_path(path),
                     palette_format_for(path, options->bits), pf__ends_with(path, ".rgba")};
    const pf_bytes *first = &conversion->first->bytes;
    target.original = reader_of(first->data, conversion->inputs->count == 1 ? first->size : 0);
    Colors colors = {0};
    if (options->palette) {
        colors.count = job_read_palette(job, options->palette, &colors.palette);
    }
    const Colors *given = options->palette ? &colors : NULL;
    Sequence sequence = {options};
    bool ok = (!given || colors.count > 0) &&
              read_inputs(job, conversion, given ? &given->palette : NULL, &sequence) &&
              check_usage(job, options, &target) &&
              (target.palette ? write_palette(job, &sequence, given, &target)
                              : write_pictures(job, &sequence, given, &target));
    sequence_free(&sequence);
    return ok;
}

const FileKind sheet_kind = {source_is_sheet, source_describe, convert};
const FileKind art_kind = {NULL, source_describe, convert};
