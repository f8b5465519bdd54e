#include "convert/art/sheet.h"

#include <stdlib.h>
#include <string.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "formats/image/import/color_claims.h"
#include "formats/image/picture_pixels.h"
#include "gfx/color/colors.h"

enum { USUAL_SHEET_WIDTH = 2048 };

typedef struct Corner {
    uint8_t *pixels;
    int pitch; /* in pixels */
    int x, y;
} Corner;

static void copy_box(Corner to, Corner from, pf_size size, size_t pixel_bytes) {
    for (int y = 0; y < size.height; y++) {
        memcpy(to.pixels + (size_t)((to.y + y) * to.pitch + to.x) * pixel_bytes,
               from.pixels + (size_t)((from.y + y) * from.pitch + from.x) * pixel_bytes,
               (size_t)size.width * pixel_bytes);
    }
}

/* ---- Cutting ---- */

static bool add_cell(pf_picture *cells, const pf_picture_frame *from, pf_point at, pf_size size,
                     pf_error *error) {
    FrameParts parts = (from->indices ? FRAME_INDICES : 0) | (from->rgba ? FRAME_RGBA : 0);
    pf_picture_frame *to = pf__picture_add_frame(cells, size.width, size.height, parts, error);
    if (!to || (from->palette && !pf__picture_set_palette(cells, from->palette, error))) {
        return false;
    }
    to->keyed = from->keyed;
    to->key = from->key;
    to->duration_ms = from->duration_ms;
    if (from->indices) {
        copy_box((Corner){to->indices, size.width},
                 (Corner){from->indices, from->width, at.x, at.y}, size, 1);
    }
    if (from->rgba) {
        copy_box((Corner){to->rgba, size.width}, (Corner){from->rgba, from->width, at.x, at.y},
                 size, 4);
    }
    return true;
}

static bool cut_frame(pf_picture *cells, const pf_picture_frame *frame, pf_size cell,
                      pf_error *error) {
    if (cell.width > frame->width || cell.height > frame->height) {
        return FAIL(error, PF_ERROR_ARGUMENT, "is %dx%d, too small for --size %dx%d", frame->width,
                    frame->height, cell.width, cell.height);
    }
    int columns = frame->width / cell.width;
    int count = columns * (frame->height / cell.height);
    bool ok = pf__picture_check_size(cell.width, cell.height, cells->frame_count + count, error);
    for (int i = 0; ok && i < count; i++) {
        pf_point at = {i % columns * cell.width, i / columns * cell.height};
        ok = add_cell(cells, frame, at, cell, error);
    }
    return ok;
}

bool sheet_cut(pf_picture **picture, pf_size cell, pf_error *error) {
    const pf_picture *sheet = *picture;
    pf_picture *cells = pf__picture_create(sheet->format, error);
    bool ok = cells != NULL;
    for (int i = 0; ok && i < sheet->frame_count; i++) {
        ok = cut_frame(cells, &sheet->frames[i], cell, error);
    }
    if (ok) {
        pf__picture_describe(cells, "%s", sheet->variant);
        cells->color_count = sheet->color_count;
    }
    pf_picture_destroy(*picture);
    *picture = cells;
    return ok;
}

/* ---- Joining ---- */

SheetLayout sheet_layout(const pf_picture *picture, int columns) {
    int count = picture->frame_count;
    pf_size cell = {1, 1};
    for (int i = 0; i < count; i++) {
        cell.width = pf_max(cell.width, picture->frames[i].width);
        cell.height = pf_max(cell.height, picture->frames[i].height);
    }
    if (columns == 0) {
        int max_rows = PF_MAX_IMAGE_SIDE / cell.height;
        int fewest = (count + max_rows - 1) / max_rows;
        int widest = pf_max(fewest, pf_min(count, USUAL_SHEET_WIDTH / cell.width));
        for (columns = widest; columns >= fewest && count % columns != 0;) {
            columns--;
        }
        columns = columns >= fewest ? columns : widest;
    }
    return (SheetLayout){cell, columns, (count + columns - 1) / columns};
}

int first_frame_that_is(const pf_picture *picture, bool indexed) {
    for (int i = 0; i < picture->frame_count; i++) {
        if ((picture->frames[i].indices != NULL) == indexed) {
            return i;
        }
    }
    return -1;
}

int find_shared_palette(const pf_picture *picture, pf_palette *shared) {
    bool taken[256] = {false};
    for (int number = 0; number < picture->frame_count; number++) {
        const pf_picture_frame *frame = &picture->frames[number];
        if (!frame->indices) {
            return number;
        }
        if (number == 0) {
            *shared = *frame->palette;
        }
        IndexSet used = {0};
        pf__add_pixel_indices(&used, frame_pixels(frame, frame_box(frame)));
        for (int i = 0; i < 256; i++) {
            if (used.has[i] && taken[i] &&
                !same_color(shared->colors[i], frame->palette->colors[i])) {
                return number;
            }
            shared->colors[i] = used.has[i] ? frame->palette->colors[i] : shared->colors[i];
            taken[i] |= used.has[i];
        }
    }
    return -1;
}

static bool one_key_says_all(const pf_picture *picture) {
    const pf_picture_frame *first = picture->frames;
    for (const pf_picture_frame *frame = first; frame < first + picture->frame_count; frame++) {
        if (frame->rgba || frame->keyed != first->keyed ||
            (frame->keyed && frame->key != first->key)) {
            return false;
        }
    }
    return true;
}

static bool paste(pf_picture_frame *sheet, const pf_picture_frame *frame, pf_point at,
                  pf_error *error) {
    pf_size size = {frame->width, frame->height};
    if (sheet->indices && frame->indices) {
        copy_box((Corner){sheet->indices, sheet->width, at.x, at.y},
                 (Corner){frame->indices, frame->width}, size, 1);
    }
    if (sheet->rgba) {
        uint8_t *rgba = malloc(frame_area(frame) * 4);
        if (!rgba) {
            return FAIL_MEMORY(error);
        }
        pf_picture_frame_rgba(frame, rgba);
        copy_box((Corner){sheet->rgba, sheet->width, at.x, at.y}, (Corner){rgba, frame->width},
                 size, 4);
        free(rgba);
    }
    return true;
}

pf_picture *sheet_join(const pf_picture *picture, SheetLayout layout, pf_error *error) {
    int64_t width = (int64_t)layout.columns * layout.cell.width;
    int64_t height = (int64_t)layout.rows * layout.cell.height;
    if (width > PF_MAX_IMAGE_SIDE || height > PF_MAX_IMAGE_SIDE) {
        FAIL(error, PF_ERROR_LIMIT,
             "the sheet would be %lldx%lld, past the limit of %d a side; change --columns "
             "or --frame",
             (long long)width, (long long)height, PF_MAX_IMAGE_SIDE);
        return NULL;
    }
    pf_palette palette;
    bool indexed = find_shared_palette(picture, &palette) < 0;
    FrameParts parts =
        (indexed ? FRAME_INDICES : 0) | (indexed && one_key_says_all(picture) ? 0 : FRAME_RGBA);
    pf_size size = {(int)width, (int)height};
    pf_picture *result = pf__picture_blank(size, parts, indexed ? &palette : NULL, error);
    if (!result) {
        return NULL;
    }
    pf_picture_frame *sheet = result->frames;
    if (indexed) {
        result->color_count = picture->color_count;
        sheet->keyed = picture->frames[0].keyed;
        sheet->key = picture->frames[0].key;
        memset(sheet->indices, sheet->keyed ? sheet->key : 0, frame_area(sheet));
    }
    bool ok = true;
    for (int i = 0; ok && i < picture->frame_count; i++) {
        pf_point at = {i % layout.columns * layout.cell.width,
                       i / layout.columns * layout.cell.height};
        ok = paste(sheet, &picture->frames[i], at, error);
    }
    if (!ok || (parts == FRAME_BOTH && !pf__frame_simplify(result, sheet, error))) {
        pf_picture_destroy(result);
        return NULL;
    }
    return result;
}
