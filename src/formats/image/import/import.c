/* From a picture to an image: its colours are brought to the palette, then sheets are cut. */
#include "formats/image/import/import.h"

#include "base/error.h"
#include "formats/image/picture_pixels.h"
#include "gfx/gfx.h"

/* How one frame of the picture is cut into frames of the image, which are here called cells. */
typedef struct Grid {
    pf_size cell;
    int columns, rows;
    int first_cell;
} Grid;

typedef struct Cells {
    Grid *grids;
    int frame_count;
    pf_pixels *pixels;
    int *milliseconds;
    int count;
} Cells;

static bool plan_grids(const pf_picture *picture, const pf_import *import, Cells *cells,
                       pf_error *error) {
    for (int i = 0; i < picture->frame_count; i++) {
        const pf_picture_frame *frame = &picture->frames[i];
        int width = import->frame_width ? import->frame_width : frame->width;
        int height = import->frame_height ? import->frame_height : frame->height;
        if (width < 1 || height < 1 || width > frame->width || height > frame->height) {
            return FAIL(error, PF_ERROR_ARGUMENT,
                        "frames of %dx%d cannot be cut from a picture of %dx%d", width, height,
                        frame->width, frame->height);
        }
        Grid grid = {{width, height}, frame->width / width, frame->height / height, cells->count};
        cells->grids[cells->frame_count++] = grid;
        cells->count += grid.columns * grid.rows;
        if (cells->count > PF_MAX_IMAGE_FRAMES) {
            return FAIL(error, PF_ERROR_LIMIT, "it would have more than the limit of %d frames",
                        PF_MAX_IMAGE_FRAMES);
        }
    }
    return true;
}

static void cut_frame(const pf_picture_frame *frame, Grid grid, Cells *cells) {
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        int x = i % grid.columns * grid.cell.width;
        int y = i / grid.columns * grid.cell.height;
        cells->pixels[grid.first_cell + i] =
            frame_pixels(frame, (pf_rect){x, y, grid.cell.width, grid.cell.height});
        cells->milliseconds[grid.first_cell + i] = frame->duration_ms;
    }
}

/* The cells last as long as the picture. */
static bool cut_cells(pf_picture *picture, const pf_import *import, Cells *cells, pf_error *error) {
    cells->grids = pf__picture_allocate(picture, (size_t)picture->frame_count, sizeof(Grid), error);
    if (!cells->grids || !plan_grids(picture, import, cells, error)) {
        return false;
    }
    cells->pixels = pf__picture_allocate(picture, (size_t)cells->count, sizeof(pf_pixels), error);
    cells->milliseconds = pf__picture_allocate(picture, (size_t)cells->count, sizeof(int), error);
    bool ok = cells->pixels && cells->milliseconds;
    for (int i = 0; ok && i < picture->frame_count; i++) {
        cut_frame(&picture->frames[i], cells->grids[i], cells);
    }
    return ok;
}

/* An animation runs over all the cells of its frames. */
static void move_animation(pf_animation *animation, const Cells *cells) {
    int frame_count = cells->frame_count;
    int64_t end = (int64_t)animation->first + animation->count;
    if (animation->first < 0 || animation->first >= frame_count || animation->count < 0 ||
        end > frame_count) {
        return;
    }
    animation->first = cells->grids[animation->first].first_cell;
    if (animation->count > 0) {
        int end_cell = end < frame_count ? cells->grids[end].first_cell : cells->count;
        animation->count = end_cell - animation->first;
    }
}

/* A slice goes to the cell that holds its corner. */
static void move_slice(pf_slice *slice, const Cells *cells) {
    if (slice->frame < 0 || slice->frame >= cells->frame_count) {
        return;
    }
    Grid grid = cells->grids[slice->frame];
    int column = pf_clamp(slice->box.x / grid.cell.width, 0, grid.columns - 1);
    int row = pf_clamp(slice->box.y / grid.cell.height, 0, grid.rows - 1);
    slice->frame = grid.first_cell + row * grid.columns + column;
    slice->box.x -= column * grid.cell.width;
    slice->box.y -= row * grid.cell.height;
}

/* Each named frame becomes an animation of its own, by which pf_find_frame finds it. */
static bool name_frames(pf_picture *indexed, const pf_picture *original, pf_error *error) {
    size_t count = (size_t)indexed->animation_count;
    for (int i = 0; i < original->frame_count; i++) {
        count += original->frames[i].name != NULL;
    }
    if (count == (size_t)indexed->animation_count) {
        return true;
    }
    pf_animation *all = pf__picture_allocate(indexed, count, sizeof *all, error);
    if (!all) {
        return false;
    }
    memcpy(all, indexed->animations, (size_t)indexed->animation_count * sizeof *all);
    indexed->animations = all;
    for (int i = 0; i < original->frame_count; i++) {
        if (original->frames[i].name) {
            all[indexed->animation_count++] = (pf_animation){original->frames[i].name, i, 1};
        }
    }
    return true;
}

static pf_image image_from_cells(pf_gfx *gfx, const char *name, pf_picture *picture,
                                 const Cells *cells, pf_error *error) {
    for (int i = 0; i < picture->animation_count; i++) {
        move_animation(&picture->animations[i], cells);
    }
    for (int i = 0; i < picture->slice_count; i++) {
        move_slice(&picture->slices[i], cells);
    }
    ImageParts parts = {.name = name,
                        .frames = cells->pixels,
                        .milliseconds = cells->milliseconds,
                        .frame_count = cells->count,
                        .animations = picture->animations,
                        .animation_count = picture->animation_count,
                        .slices = picture->slices,
                        .slice_count = picture->slice_count,
                        .cycles = picture->cycles,
                        .cycle_count = picture->cycle_count};
    return pf__image_from_parts(gfx, &parts, error);
}

static pf_image import_image(pf_gfx *gfx, const pf_picture *picture, pf_palette *palette,
                             const pf_import *import, pf_error *error) {
    pf_palette colors = palette ? *palette : *pf_vga_palette();
    pf_picture *indexed = pf__picture_import(picture, &colors, import, error);
    Cells cells = {0};
    pf_image image = {0};
    if (indexed && name_frames(indexed, picture, error) &&
        cut_cells(indexed, import, &cells, error)) {
        image = image_from_cells(gfx, import->name, indexed, &cells, error);
    }
    if (image.id && palette && import->color_use == PF_ADOPT_COLORS) {
        *palette = colors;
    }
    pf_picture_destroy(indexed);
    return image;
}

pf_image pf_image_from_picture(pf_gfx *gfx, const pf_picture *picture, pf_palette *palette,
                               const pf_import *import, pf_error *error) {
    import = import ? import : &(const pf_import){0};
    Making making = pf__begin_image(gfx, import->name);
    pf_image image = import_image(gfx, picture, palette, import, &making.failure);
    pf__end_making(&making, __func__, image.id, error);
    return image;
}
