/* From a file to a sprite, and back. */

#include "convert/art/sheet.h"
#include "edit/sprite/sprite.h"
#include "formats/image/import/import.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/rewrite/rewrite.h"

enum { BSAVE_HEADER = 7 };

static bool has_frames(pf_picture_format format) {
    return format == PF_PICTURE_GIF || format == PF_PICTURE_BSAVE || format == PF_PICTURE_RAW ||
           format == PF_PICTURE_FLIC || format == PF_PICTURE_ASEPRITE;
}

static bool records_key(pf_picture_format format) {
    return format == PF_PICTURE_PNG || format == PF_PICTURE_GIF;
}

/* ---- Opening ---- */

static bool add_bitmap(Sprite *sprite, const pf_picture_frame *frame) {
    Document *document = &sprite->document;
    int count = bitmap_count(sprite);
    Bitmap bitmap = {.milliseconds = frame->duration_ms,
                     .key = frame->keyed ? frame->key : NO_CELL};
    bitmap.pixels =
        grid_create(&document->grids, (pf_rect){0, 0, frame->width, frame->height}, 1, 0);
    bitmap.colors = count > 0 ? bitmap_at(sprite, count - 1).colors : NULL;
    if (!bitmap.colors || memcmp(bitmap.colors->cells, frame->palette, sizeof(pf_palette)) != 0) {
        bitmap.colors = grid_create(&document->grids, (pf_rect){0, 0, sizeof(pf_palette), 1}, 1, 0);
    }
    if (!bitmap.pixels || !bitmap.colors) {
        return false;
    }
    memcpy(bitmap.colors->cells, frame->palette, sizeof(pf_palette));
    if (frame->indices) {
        memcpy(bitmap.pixels->cells, frame->indices, frame_area(frame));
    }
    pf__buffer_append(&sprite->bitmaps, &bitmap, sizeof bitmap);
    return !sprite->bitmaps.failed;
}

/* BSAVE has many layouts, and only some are written. */
static bool is_written_alike(const pf_picture *picture, pf_bytes file) {
    pf_bytes again = pf_picture_encode(picture, PF_PICTURE_BSAVE, NULL);
    bool is_same =
        again.data && again.size <= file.size &&
        memcmp(again.data + BSAVE_HEADER, file.data + BSAVE_HEADER, again.size - BSAVE_HEADER) == 0;
    bool has_palette = picture->color_count > 0;
    is_same &= !has_palette || again.size > BSAVE_HEADER + frame_area(picture->frames);
    pf_bytes_free(&again);
    return is_same;
}

static void note_origin(Sprite *sprite, const pf_picture *picture, pf_bytes file) {
    char *lost = sprite->lost;
    size_t capacity = sizeof sprite->lost;
    sprite->format = picture->format;
    if (picture->format == PF_PICTURE_ASEPRITE) {
        snprintf(lost, capacity, "Saving would lose its Aseprite layers, tags and slices.");
    } else if (first_frame_that_is(picture, false) >= 0) {
        snprintf(lost, capacity, "Saving would lose its true colour: here it has a palette.");
    } else if (!pf__picture_format_is_written(picture->format)) {
        snprintf(lost, capacity, "%s files are read, but not written.",
                 pf__picture_format_name(picture->format));
    } else if (picture->warning[0]) {
        snprintf(lost, capacity, "The file %.140s.", picture->warning);
    } else if (picture->format == PF_PICTURE_BSAVE && !is_written_alike(picture, file)) {
        snprintf(lost, capacity, "Saving would change its layout (%s).", picture->variant);
    }
}

static bool take_picture(Sprite *sprite, const pf_picture *picture, const pf_palette *given,
                         pf_error *error) {
    bool is_true_color = first_frame_that_is(picture, false) >= 0;
    pf_picture *reduced =
        is_true_color ? pf__picture_reduce(picture, &(Reduction){given}, error) : NULL;
    if (!reduced && is_true_color) {
        return false;
    }
    picture = reduced ? reduced : picture;
    bool ok = true;
    for (int i = 0; ok && i < picture->frame_count; i++) {
        ok = add_bitmap(sprite, &picture->frames[i]) || FAIL_MEMORY(error);
    }
    const pf_picture_frame *first = picture->frames;
    if (picture->format == PF_PICTURE_PNG && pf__frame_find_alphas(first, &sprite->alphas)) {
        sprite->alphas.of[first->key] |= first->keyed ? 255 : 0;
    }
    sprite->color_count = picture->color_count;
    sprite->first_colors = *first->palette;
    pf_picture_destroy(reduced);
    return ok;
}

static bool read_picture(Sprite *sprite, const OpenOptions *options, const pf_palette *given,
                         pf_error *error) {
    Document *document = &sprite->document;
    pf_bytes file = document_read(document, document->path, error);
    if (!file.data) {
        return false;
    }
    pf_picture_options reading = {options->screen, options->step, options->size, given};
    pf_picture *picture = pf_picture_decode(file.data, file.size, &reading, error);
    bool ok =
        (picture && take_picture(sprite, picture, given, error)) || FAIL_IN(error, document->path);
    if (ok) {
        note_origin(sprite, picture, file);
        bool cuts = picture->format != PF_PICTURE_RAW && bitmap_count(sprite) == 1;
        pf_rect first = {0, 0, options->size.width, options->size.height};
        *(Slicing *)sprite->slicing.data = (Slicing){cuts ? first : (pf_rect){0}};
    }
    pf_picture_destroy(picture);
    sprite->original = file;
    return ok;
}

static bool make_picture(Sprite *sprite, pf_size size, const pf_palette *given, pf_error *error) {
    const char *path = sprite->document.path;
    sprite->format = pf__picture_format_for_path(path);
    if (size.width == 0) {
        return FAIL(error, PF_ERROR_MISSING, "%s: no such file; to make it, give --size WxH", path);
    }
    if (!pf__picture_format_is_written(sprite->format)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "%s: cannot be made; use .png, .gif, .pcx, .bmp, .bsv or .raw", path);
    }
    sprite->first_colors = given ? *given : *pf_vga_palette();
    pf_picture_frame frame = {size.width, size.height, .palette = &sprite->first_colors,
                              .keyed = records_key(sprite->format)};
    return add_bitmap(sprite, &frame) || FAIL_MEMORY(error);
}

/* These are part of a recovery file, and so of its version. */
static void put_sidecar(const Sprite *sprite, Buffer *out) {
    Slicing cut = *(const Slicing *)sprite->slicing.data;
    bool is_origin = strcmp(sprite->origin, sprite->document.path) == 0;
    int32_t numbers[] = {(int32_t)sprite->format, is_origin,        cut.first.x, cut.first.y,
                         cut.first.width,         cut.first.height, cut.spacing};
    for (int i = 0; i < PF_COUNT(numbers); i++) {
        pf__buffer_le32(out, (uint32_t)numbers[i]);
    }
    pf__buffer_append(out, &sprite->first_colors, sizeof(pf_palette));
    pf__buffer_printf(out, "%s", sprite->lost);
}

static void take_sidecar(Sprite *sprite, pf_bytes sidecar) {
    Reader reader = reader_of(sidecar.data, sidecar.size);
    int32_t numbers[7];
    for (int i = 0; i < PF_COUNT(numbers); i++) {
        numbers[i] = (int32_t)read_le32(&reader);
    }
    const uint8_t *colors = read_bytes(&reader, sizeof(pf_palette));
    if (colors) {
        sprite->format = (pf_picture_format)numbers[0];
        sprite->origin[0] = (char)(numbers[1] ? sprite->origin[0] : 0);
        *(Slicing *)sprite->slicing.data =
            (Slicing){{numbers[2], numbers[3], numbers[4], numbers[5]}, numbers[6]};
        memcpy(&sprite->first_colors, colors, sizeof(pf_palette));
        pf__text_copy(sprite->lost, sizeof sprite->lost, (const char *)colors + sizeof(pf_palette));
    }
}

bool sprite_open(Document *document, const OpenOptions *options, pf_error *error) {
    Sprite *sprite = sprite_of(document);
    memset(&sprite->alphas, 255, sizeof sprite->alphas);
    pf__text_copy(sprite->origin, sizeof sprite->origin, document->path);
    if (!pf__buffer_extend(&sprite->slicing, sizeof(Slicing)) ||
        !pf__buffer_extend(&sprite->spares, sizeof(int32_t))) {
        return FAIL_MEMORY(error);
    }
    pf_palette colors;
    const pf_palette *given = options->palette ? &colors : NULL;
    if ((given && !pf__palette_read(options->palette, &colors, error)) ||
        !(document->is_new ? make_picture(sprite, options->size, given, error)
                           : read_picture(sprite, options, given, error))) {
        return false;
    }
    const File *sidecar = files_find(document->overlay, SPRITE_SIDECAR);
    if (sidecar) {
        take_sidecar(sprite, sidecar->bytes);
        /* A recovery file has only what can be edited. */
        pf_bytes_free(&sprite->original);
        sprite->original = pf_file_read(document->path, NULL);
    }
    sprite->keeps_frames = has_frames(sprite->format);
    document->board.values[0] = pf_nearest_color(&sprite->first_colors, pf_rgb(255, 255, 255));
    document->board.values[1] = pf_max(bitmap_at(sprite, 0).key, 0);
    if (sprite->lost[0]) {
        ui_say(ui_of(document), "%s Saving will ask for another name.", sprite->lost);
    }
    return true;
}

/* ---- Saving ---- */

static pf_picture_format format_for(const Sprite *sprite, const char *path) {
    pf_picture_format named = pf__picture_format_for_path(path);
    return named == PF_PICTURE_UNKNOWN || strcmp(path, sprite->origin) == 0 ? sprite->format
                                                                            : named;
}

static bool add_cel(const Sprite *sprite, pf_picture *picture, Cel cel, pf_error *error) {
    pf_picture_frame *frame =
        pf__picture_add_frame(picture, cel.box.width, cel.box.height, FRAME_INDICES, error);
    if (!frame || !pf__picture_set_palette(picture, palette_of(cel.bitmap), error)) {
        return false;
    }
    for (int y = 0; y < cel.box.height; y++) {
        memcpy(frame->indices + (size_t)y * (size_t)cel.box.width,
               grid_at(cel.bitmap.pixels, cel.box.x, cel.box.y + y), (size_t)cel.box.width);
    }
    for (int i = picture->color_count; picture->color_count > 0 && i < 256; i++) {
        bool is_changed = !same_color(frame->palette->colors[i], sprite->first_colors.colors[i]);
        picture->color_count = is_changed ? i + 1 : picture->color_count;
    }
    frame->duration_ms = cel.bitmap.milliseconds;
    frame->keyed = cel.bitmap.key != NO_CELL;
    frame->key = (uint8_t)pf_max(cel.bitmap.key, 0);
    Alphas alphas = sprite->alphas;
    alphas.of[frame->key] = frame->keyed ? 0 : alphas.of[0];
    return pf__frame_apply_alphas(picture, frame, &alphas, error);
}

/* With `cuts`, a sheet's cells become frames. */
static pf_picture *picture_of(const Sprite *sprite, bool cuts, pf_error *error) {
    pf_picture *picture = pf__picture_create(PF_PICTURE_PNG, error);
    bool ok = picture != NULL;
    if (ok) {
        picture->color_count = sprite->color_count;
    }
    for (int i = 0; ok && i < (cuts ? cel_count(sprite) : bitmap_count(sprite)); i++) {
        Cel cel = cuts ? cel_at(sprite, i)
                       : (Cel){bitmap_at(sprite, i), bitmap_at(sprite, i).pixels->box};
        ok = add_cel(sprite, picture, cel, error);
    }
    if (!ok) {
        pf_picture_destroy(picture);
    }
    return ok ? picture : NULL;
}

static pf_bytes encode(const Sprite *sprite, pf_picture_format format, RewriteLoss *loss,
                       pf_error *error) {
    pf_picture *picture = picture_of(sprite, has_frames(format) && format != sprite->format, error);
    if (picture && picture->frame_count > 1 && !has_frames(format)) {
        pf_picture *sheet = sheet_join(picture, sheet_layout(picture, 0), error);
        pf_picture_destroy(picture);
        picture = sheet;
    }
    pf_bytes bytes =
        picture ? pf__picture_rewrite(picture, format,
                                      reader_of(sprite->original.data, sprite->original.size), loss,
                                      error)
                : (pf_bytes){0};
    pf_picture_destroy(picture);
    return bytes;
}

bool sprite_write(Document *document, const char *path, Purpose purpose, Files *files,
                  pf_error *error) {
    const Sprite *sprite = sprite_of(document);
    if (purpose == FOR_SAVING) {
        return files_add(files, path,
                         encode(sprite, format_for(sprite, path), &(RewriteLoss){0}, error),
                         error) ||
               FAIL_IN(error, path);
    }
    Buffer out = {0};
    put_sidecar(sprite, &out);
    pf_picture *picture = files_add(files, SPRITE_SIDECAR, pf__buffer_finish(&out, error), error)
                              ? picture_of(sprite, false, error)
                              : NULL;
    if (!picture) {
        return false;
    }
    pf__unpacked_encode(picture, &out);
    pf_picture_destroy(picture);
    return files_add(files, path, pf__buffer_finish(&out, error), error);
}

static const char *loss_of_form(Sprite *sprite, pf_picture_format format) {
    RewriteLoss loss = {0};
    pf_error error;
    pf_bytes bytes = sprite->original.data ? encode(sprite, format, &loss, &error) : (pf_bytes){0};
    pf_bytes_free(&bytes);
    if (loss.dropped[0]) {
        snprintf(sprite->loss, sizeof sprite->loss, "Saving loses %s.", loss.dropped);
    } else {
        snprintf(sprite->loss, sizeof sprite->loss,
                 "Its colours no longer fit in %d bit%s a pixel, so saving takes 8.", loss.bits,
                 loss.bits == 1 ? "" : "s");
    }
    return loss.dropped[0] || loss.bits ? sprite->loss : NULL;
}

const char *sprite_loss(Document *document, const char *path) {
    Sprite *sprite = sprite_of(document);
    pf_picture_format format = format_for(sprite, path);
    Cel first = cel_at(sprite, 0);
    bool is_screen = cel_count(sprite) == 1 && same_box(first.box, (pf_rect){0, 0, 320, 200});
    bool has_colors = format != PF_PICTURE_RAW && (format != PF_PICTURE_BSAVE || is_screen);
    if (sprite->lost[0] && strcmp(path, sprite->origin) == 0) {
        return sprite->lost;
    }
    for (int i = 0; i < bitmap_count(sprite); i++) {
        Bitmap bitmap = bitmap_at(sprite, i);
        if (!has_colors &&
            memcmp(palette_of(bitmap), &sprite->first_colors, sizeof(pf_palette)) != 0) {
            return "This format holds no colours, so the changes to them are not in it.";
        }
        if (!records_key(format) && bitmap.key > 0) {
            return "This format cannot say which colour is see-through.";
        }
        if (!has_frames(format) && bitmap.colors != first.bitmap.colors) {
            return "The frames have palettes of their own, which one sheet may not hold.";
        }
        if (format != PF_PICTURE_GIF && bitmap.milliseconds > 0) {
            return "This format does not hold the frames' times.";
        }
    }
    return loss_of_form(sprite, format);
}
