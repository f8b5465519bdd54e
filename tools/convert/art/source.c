#include "convert/art/source.h"

#include <pageflip/numbers.h>

#include "assets/picture_files.h"
#include "convert/art/sheet.h"
#include "formats/image/picture_pixels.h"
#include "formats/sheet/sheet_file.h"

enum { CHART_COLUMNS = 16, CHART_CELL = 8 };

static pf_picture *make_chart(const PaletteFile *colors, pf_error *error) {
    int columns = pf_min(colors->count, CHART_COLUMNS);
    int rows = (colors->count + columns - 1) / columns;
    pf_size size = {columns * CHART_CELL, rows * CHART_CELL};
    pf_picture *chart = pf__picture_blank(size, FRAME_INDICES, &colors->palette, error);
    if (!chart) {
        return NULL;
    }
    chart->color_count = colors->count;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            int index = y / CHART_CELL * columns + x / CHART_CELL;
            chart->frames->indices[y * size.width + x] =
                (uint8_t)(index < colors->count ? index : 0);
        }
    }
    return chart;
}

static bool is_named_as_palette(const char *path) {
    return path_has_extension(path, ".pal .gpl .hex .act .col .psppalette");
}

/* Any small file could be taken for raw colours, so those need a fitting name as well. */
static bool decode_palette(const Input *input, PaletteFile *colors, pf_error *error) {
    if (!pf__palette_file_decode(input->bytes.data, input->bytes.size, colors, error)) {
        return false;
    }
    if (colors->guessed && !is_named_as_palette(input->path)) {
        colors->kind = NULL;
        return false;
    }
    return true;
}

static bool decode_unmarked(Job *job, const Input *input, Source *source) {
    source->is_palette = decode_palette(input, &source->colors, &job->error);
    if (!source->is_palette && !source->colors.kind && input->bytes.size > 0 &&
        !is_named_as_palette(input->path) &&
        pf__check_fetched(input->bytes.data, input->bytes.size, &job->error)) {
        FAIL(&job->error, PF_ERROR_UNSUPPORTED,
             "is not in any format that Pageflip reads (for tiles with no header, give --size; for "
             "a list of files, convert has --list)");
    }
    return source->is_palette;
}

/* A BSAVE file may hold a palette, and a raw palette may begin like a picture by chance. */
bool source_is_palette(const Input *input) {
    PaletteFile colors;
    pf_palette palette;
    return decode_palette(input, &colors, NULL) &&
           pf_palette_decode(input->bytes.data, input->bytes.size, &palette, NULL) ==
               colors.count &&
           memcmp(&palette, &colors.palette, (size_t)colors.count * sizeof(pf_color)) == 0;
}

bool source_is_sheet(const Input *input) {
    return pf__sheet_kind(input->path, input->bytes) != SHEET_NONE;
}

/* Errors name the file. */
static bool decode(Job *job, const Input *input, const pf_palette *palette, Source *source) {
    pf_picture_format format = pf__picture_format_of(input->bytes.data, input->bytes.size);
    bool is_called_picture = input->reading.tile.width > 0 || source_is_sheet(input);
    if (!is_called_picture && (format == PF_PICTURE_UNKNOWN || source_is_palette(input))) {
        return decode_unmarked(job, input, source) || FAIL_IN(&job->error, input->path);
    }
    pf_picture_options options = input->reading;
    options.palette = palette;
    source->picture =
        pf__picture_at_path(input->bytes, input->path, &options, &job->files_read, &job->error);
    if (!source->picture) {
        return false;
    }
    if (source->picture->warning[0]) {
        job_warn(job, input->path, "%s", source->picture->warning);
    }
    return true;
}

static bool cut_into_frames(Job *job, const Input *input, pf_picture **picture) {
    pf_size cell = input->reading.tile;
    const pf_picture *sheet = *picture;
    const pf_picture_frame *uneven = NULL;
    bool is_cut = true;
    for (int i = 0; i < sheet->frame_count; i++) {
        const pf_picture_frame *frame = &sheet->frames[i];
        is_cut &= frame->width == cell.width && frame->height == cell.height;
        uneven = frame->width % cell.width || frame->height % cell.height ? frame : uneven;
    }
    if (uneven) {
        job_warn(job, input->path, "is %dx%d, so edges too narrow for --size %dx%d are left out",
                 uneven->width, uneven->height, cell.width, cell.height);
    }
    return is_cut || sheet_cut(picture, cell, &job->error);
}

bool source_decode(Job *job, const Input *input, const pf_palette *palette, Source *source) {
    *source = (Source){0};
    if (!decode(job, input, palette, source)) {
        return false;
    }
    bool ok = true;
    if (source->is_palette) {
        source->picture = make_chart(&source->colors, &job->error);
        ok = source->picture != NULL;
    } else if (input->reading.tile.width > 0) {
        ok = cut_into_frames(job, input, &source->picture);
    }
    if (!ok) {
        pf_picture_destroy(source->picture);
        source->picture = NULL;
    }
    return ok || FAIL_IN(&job->error, input->path);
}
