/* The pictures that maps name, and the images that are cut from them. An image's name says how it
 * was cut and coloured, so maps that use one tileset in one way share it. */
#include <stdlib.h>

#include "base/error.h"
#include "formats/image/import/import.h"
#include "formats/image/picture_pixels.h"
#include "formats/map/tiled/tiled.h"
#include "formats/palette/hex_color.h"

static bool clear_color(pf_picture *picture, pf_color key, pf_error *error) {
    pf_picture_frame *frame = picture->frames;
    uint8_t *rgba = frame->rgba = pf__frame_rgba(picture, frame, error);
    for (size_t i = 0; rgba && i < frame_area(frame); i++, rgba += 4) {
        rgba[3] = same_color(rgba_color(rgba), key) ? 0 : rgba[3];
    }
    return rgba != NULL;
}

static pf_picture *first_frame_of(pf_bytes file, uint32_t clear, pf_error *error) {
    pf_picture *picture = pf_picture_decode(file.data, file.size, NULL, error);
    if (picture && (!clear || clear_color(picture, color_of_rgb(clear), error))) {
        picture->frame_count = 1;
        return picture;
    }
    pf_picture_destroy(picture);
    return NULL;
}

static bool decode(Tiled *tiled, const Element *image, const char *path, Art *art,
                   pf_error *error) {
    pf_bytes file = {0};
    char *origin = NULL;
    if (!path) {
        file = pf__tiled_base64(tiled, pf__child(image, "data"));
        art->origin = "in the file";
        art->is_embedded = true;
    } else if (tiled->files->read(tiled->files->context, path, &file, &origin, error)) {
        art->origin = pf__arena_text(&tiled->arena, span_of(origin));
        free(origin);
    } else {
        return false;
    }
    uint32_t clear = 0; /* unlike other colours, this one is written with no # */
    read_hex_color(span_of(pf__tiled_text(image, "trans", "")), &clear);
    ArtPictures *spare = pf__art_borrow(tiled, art, pf_hash(file.data, file.size, clear));
    if (spare && !spare->decoded) {
        spare->decoded = first_frame_of(file, clear, error);
    }
    pf_bytes_free(&file);
    return spare ? spare->decoded || FAIL_IN(error, art->origin) : FAIL_MEMORY(error);
}

static Art *art_of(Tiled *tiled, const Element *image) {
    const char *source = pf__tiled_text(image, "source", "");
    const char *path = *source ? pf__tiled_path(tiled, image, source) : NULL;
    if (!path && !pf__child(image, "data")) {
        return NULL;
    }
    const char *name =
        path ? pf__tiled_format(tiled, "%s#%s", path, pf__tiled_text(image, "trans", ""))
             : pf__tiled_format(tiled, "%s#%d", image->document->name, ++tiled->embedded_count);
    Art *art = handles_get(&tiled->arts, pf__handles_find(&tiled->arts, name));
    if (!art && (art = pf__arena_take(&tiled->arena, 1, sizeof *art)) != NULL) {
        pf_error cause;
        art->name = name;
        if (!pf__handles_put(&tiled->arts, name, art, &cause) ||
            !decode(tiled, image, path, art, &cause)) {
            art->fault = pf__tiled_keep_fault(tiled, &cause);
        }
    }
    if (art && art->fault) {
        pf__tiled_pass_on(tiled, image, "picture", art->fault);
    }
    return pf__tiled_ok(tiled) ? art : NULL;
}

static bool lay_out(Tiled *tiled, const Element *image, Sheet *sheet, bool grid) {
    const pf_picture_frame *whole = sheet->art->pictures->decoded->frames;
    pf_rect *first = &sheet->first;
    first->width = first->width ? first->width : whole->width - first->x;
    first->height = first->height ? first->height : whole->height - first->y;
    if (first->width <= 0 || first->x + first->width > whole->width || first->height <= 0 ||
        first->y + first->height > whole->height) {
        return pf__tiled_fail(tiled, image, PF_ERROR_DAMAGED,
                              "picture %s is %dx%d, too small for a tile of %dx%d at (%d, %d)",
                              sheet->art->origin, whole->width, whole->height, first->width,
                              first->height, first->x, first->y);
    }
    int gap = sheet->spacing;
    sheet->columns = grid ? (whole->width - first->x + gap) / (first->width + gap) : 1;
    sheet->rows = grid ? (whole->height - first->y + gap) / (first->height + gap) : 1;
    return true;
}

static const Sheet *sheet_of(Tiled *tiled, const Element *image, Art *art, pf_rect first,
                             int spacing, bool grid) {
    Sheet wanted = {.art = art, .first = first, .spacing = spacing, .next = tiled->sheet_list};
    if (!wanted.art || !lay_out(tiled, image, &wanted, grid)) {
        return NULL;
    }
    const pf_map_options *options = &tiled->options;
    first = wanted.first;
    wanted.name =
        pf__tiled_format(tiled, "%s %d,%d %dx%d+%d %dx%d %d:%d+%d", wanted.art->name, first.x,
                         first.y, first.width, first.height, spacing, wanted.columns, wanted.rows,
                         (int)options->color_use, options->first_index, options->index_count);
    Sheet *sheet = handles_get(&tiled->sheets, pf__handles_find(&tiled->sheets, wanted.name));
    if (sheet) {
        return sheet;
    }
    tiled->sheet_pixels += (int64_t)wanted.columns * first.width * wanted.rows * first.height;
    if (tiled->sheet_pixels > PF_MAX_IMAGE_PIXELS) {
        pf__tiled_fail(tiled, image, PF_ERROR_LIMIT,
                       "its pictures are past the limit of %d Mi pixels",
                       PF_MAX_IMAGE_PIXELS >> 20);
        return NULL;
    }
    pf_error cause;
    sheet = pf__arena_take(&tiled->arena, 1, sizeof *sheet);
    if (!sheet) {
        return NULL;
    }
    *sheet = wanted;
    if (!pf__handles_put(&tiled->sheets, wanted.name, sheet, &cause)) {
        pf__tiled_pass_on(tiled, image, "picture", &cause);
        return NULL;
    }
    tiled->sheet_list = sheet;
    return sheet;
}

const Sheet *pf__tiled_sheet(Tiled *tiled, const Element *image, pf_rect first, int spacing,
                             bool grid) {
    Art *art = image && pf__tiled_ok(tiled) ? art_of(tiled, image) : NULL;
    return sheet_of(tiled, image, art, first, spacing, grid);
}

pf_size pf__tiled_picture_size(Tiled *tiled, const Element *image) {
    const Art *art = pf__tiled_ok(tiled) ? art_of(tiled, image) : NULL;
    const pf_picture_frame *whole = art ? art->pictures->decoded->frames : NULL;
    return whole ? (pf_size){whole->width, whole->height} : (pf_size){0};
}

static bool paint_swatch(Tiled *tiled, Art *art, pf_color color, int side) {
    ArtPictures *spare = pf__art_borrow(tiled, art, text_hash(art->name, 0));
    if (spare && !spare->decoded) {
        spare->decoded = pf__picture_blank((pf_size){side, side}, FRAME_RGBA, NULL, NULL);
        for (size_t i = 0; spare->decoded && i < frame_area(spare->decoded->frames); i++) {
            memcpy(spare->decoded->frames->rgba + 4 * i,
                   (uint8_t[]){color.r, color.g, color.b, 255}, 4);
        }
    }
    return spare && spare->decoded;
}

const Sheet *pf__tiled_swatch(Tiled *tiled, uint32_t color, int side) {
    const char *name = pf__tiled_format(tiled, "#%06x %d", (unsigned)(color & 0xFFFFFF), side);
    Art *art = handles_get(&tiled->arts, pf__handles_find(&tiled->arts, name));
    if (!art && (art = pf__arena_take(&tiled->arena, 1, sizeof *art)) != NULL) {
        *art = (Art){.name = name, .origin = name, .is_embedded = true, .is_swatch = true};
        tiled->arena.failed |= !pf__handles_put(&tiled->arts, name, art, NULL) ||
                               !paint_swatch(tiled, art, color_of_rgb(color), side);
    }
    return sheet_of(tiled, NULL, pf__tiled_ok(tiled) ? art : NULL, (pf_rect){0}, 0, false);
}

pf_image pf__sheet_image(const Sheet *sheet, int frame) {
    return (pf_image){pf__name_id(sheet->name), frame};
}

pf_rect pf__sheet_frame(const Sheet *sheet, int frame) {
    pf_rect box = sheet->first;
    box.x += frame % sheet->columns * (box.width + sheet->spacing);
    box.y += frame / sheet->columns * (box.height + sheet->spacing);
    return box;
}

/* As in Tiled, and unlike a sprite, a picture is see-through only where its file says so. */
static bool index_art(const Tiled *tiled, Art *art, pf_palette palette, pf_error *error) {
    const pf_map_options *options = &tiled->options;
    pf_import import = {.color_use = options->color_use == PF_ADOPT_COLORS ? PF_MATCH_COLORS
                                                                           : options->color_use,
                        .first_index = options->first_index,
                        .index_count = options->index_count};
    const int choices[] = {(int)import.color_use, import.first_index, import.index_count};
    uint64_t hash = pf_hash(&palette, sizeof palette, pf_hash(choices, sizeof choices, 0));
    if (art->pictures->indexed && art->pictures->indexed_for == hash) {
        return true;
    }
    pf_picture_destroy(art->pictures->indexed);
    art->pictures->indexed_for = hash;
    import.keyed = pf__picture_is_keyed(art->pictures->decoded);
    art->pictures->indexed = pf__picture_import(art->pictures->decoded, &palette, &import, error);
    const MapFiles *files = tiled->files;
    if (art->pictures->indexed && files->art_imported && !art->is_swatch) {
        files->art_imported(files->context,
                            &(MapArt){art->origin, art->pictures->decoded, art->pictures->indexed,
                                      &import, &palette, files->claims});
    }
    return art->pictures->indexed || FAIL_IN(error, art->origin);
}

static bool make_image(pf_gfx *gfx, const Sheet *sheet, pf_error *error) {
    const pf_picture *picture = sheet->art->pictures->indexed;
    int count = sheet->columns * sheet->rows;
    pf_pixels *frames = calloc((size_t)count, sizeof *frames);
    if (!frames) {
        return FAIL_MEMORY(error);
    }
    for (int i = 0; i < count; i++) {
        frames[i] = frame_pixels(picture->frames, pf__sheet_frame(sheet, i));
    }
    ImageParts parts = {.name = sheet->name,
                        .frames = frames,
                        .frame_count = count,
                        .cycles = picture->cycles,
                        .cycle_count = picture->cycle_count};
    bool ok = pf__image_from_parts(gfx, &parts, error).id != 0;
    free(frames);
    return ok || FAIL_IN(error, sheet->art->origin);
}

void pf__tiled_make_images(Tiled *tiled, const pf_palette *palette) {
    bool ok = true;
    for (Sheet *sheet = tiled->sheet_list; ok && sheet; sheet = sheet->next) {
        ok = index_art(tiled, sheet->art, *palette, tiled->error);
    }
    for (Sheet *sheet = tiled->sheet_list; ok && sheet; sheet = sheet->next) {
        ok = make_image(tiled->gfx, sheet, tiled->error);
        if (ok && tiled->files->sheet_made) {
            SheetSource source = {pf__sheet_image(sheet, 0),
                                  sheet->art->is_embedded ? NULL : sheet->art->origin,
                                  sheet->first,
                                  sheet->spacing,
                                  sheet->columns,
                                  sheet->columns * sheet->rows};
            tiled->files->sheet_made(tiled->files->context, &source);
        }
    }
    tiled->failed = !ok;
}
