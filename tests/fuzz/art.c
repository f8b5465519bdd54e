/* Pictures, palettes, fonts and models. */
#include "parsers.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/font/font_file.h"
#include "formats/image/rewrite/rewrite.h"

enum { SMALL_PICTURE = 1 << 14 };

static bool import_and_draw(const pf_picture *picture, pf_color_use colors, pf_error *error) {
    pf_gfx *gfx = pf_gfx_create(NULL, error);
    uint8_t pixels[40 * 30] = {0};
    pf_canvas canvas = pf_canvas_wrap(gfx, pixels, 40, 30, 0);
    pf_import import = {.keyed = true, .color_use = colors};
    pf_image image =
        gfx ? pf_image_from_picture(gfx, picture, &canvas.palette, &import, error) : (pf_image){0};
    for (int i = 0; image.id && i <= pf_min(picture->animation_count, 4); i++) {
        const char *name = i < picture->animation_count ? picture->animations[i].name : NULL;
        pf_draw_image(&canvas, pf_animate(gfx, image, name, 1000 * i + 77), -3, -3);
        pf_cycle_colors(&canvas, image, pf_animation_ticks(gfx, image, name));
    }
    pf_gfx_destroy(gfx);
    return image.id != 0;
}

/* What is written must be read back. A GIF is as wide as its widest frame. */
static bool write_and_read(const pf_picture *picture, pf_picture_format format, pf_error *error) {
    pf_bytes file = pf_picture_encode(picture, format, error);
    pf_picture *again = file.data ? pf_picture_decode(file.data, file.size, NULL, error) : NULL;
    int width = picture->frames->width;
    for (int i = 1; format == PF_PICTURE_GIF && i < picture->frame_count; i++) {
        width = pf_max(width, picture->frames[i].width);
    }
    if (again ? again->frames->width != width : file.data && error->code == PF_ERROR_DAMAGED) {
        abort();
    }
    pf_bytes_free(&file);
    pf_picture_destroy(again);
    return again != NULL;
}

/* A picture must come back the same when it is written in its own file's form. */
static bool rewrite_and_read(const pf_picture *picture, Span input, pf_error *error) {
    const pf_picture_frame *frame = picture->frames;
    bool is_written =
        pf__picture_format_is_written(picture->format) && picture->format != PF_PICTURE_BSAVE;
    if (!is_written || !frame->indices || frame->rgba || picture->frame_count > 1) {
        return true;
    }
    Reader original = reader_of(input.text, input.length);
    pf_bytes file =
        pf__picture_rewrite(picture, picture->format, original, &(RewriteLoss){0}, error);
    pf_picture *again = file.data ? pf_picture_decode(file.data, file.size, NULL, error) : NULL;
    if (again ? !again->frames->indices || frame_area(again->frames) != frame_area(frame) ||
                    memcmp(again->frames->indices, frame->indices, frame_area(frame)) != 0
              : file.data && error->code == PF_ERROR_DAMAGED) {
        abort();
    }
    pf_bytes_free(&file);
    pf_picture_destroy(again);
    return again != NULL;
}

/* These are read only when they are asked for. */
static void try_old_screens(Span input) {
    static const int screens[] = {1, 2, 11};
    for (int i = 0; input.length > 0 && input.text[0] == '\xFD' && i < PF_COUNT(screens); i++) {
        pf_picture_options options = {.screen = screens[i]};
        pf_picture_destroy(pf_picture_decode(input.text, input.length, &options, &(pf_error){0}));
    }
}

bool take_picture(Span input, pf_error *error) {
    try_old_screens(input);
    pf_picture *picture = pf_picture_decode(input.text, input.length, NULL, error);
    bool ok = picture != NULL;
    const pf_picture_frame *first = ok ? picture->frames : NULL;
    if (ok && (int64_t)first->width * first->height * picture->frame_count <= SMALL_PICTURE) {
        static const pf_picture_format indexed[] = {PF_PICTURE_PNG, PF_PICTURE_PCX, PF_PICTURE_GIF,
                                                    PF_PICTURE_BMP};
        ok = import_and_draw(picture, (pf_color_use)(input.length % 3), error) &&
             write_and_read(picture, indexed[first->indices ? input.length % 4 : 0], error) &&
             rewrite_and_read(picture, input, error);
    }
    pf_picture_destroy(picture);
    return ok;
}

bool take_palette(Span input, pf_error *error) {
    pf_palette palette = {0};
    int count = pf_palette_decode(input.text, input.length, &palette, error);
    pf_bytes file =
        count ? pf__palette_rewrite(&palette, count, PF_PALETTE_GIMP,
                                    reader_of(input.text, input.length), &(RewriteLoss){0}, error)
              : (pf_bytes){0};
    pf_palette again = {0};
    bool ok = file.data && pf_palette_decode(file.data, file.size, &again, error);
    if (ok && memcmp(&again, &palette, (size_t)count * sizeof(pf_color)) != 0) {
        abort();
    }
    pf_bytes_free(&file);
    return ok;
}

/* A page of a BMFont may follow it in the input. */
bool take_font(Span input, pf_error *error) {
    const FontFormat format = pf__font_format_of("a.fnt", input.text, input.length);
    const bool has_parts = format.reader == FONT_BMFONT && input.text[0] != 'B';
    pf_app *app = open_on(input, "a.fnt", has_parts, error);
    for (int i = 0; app && i < 2; i++) {
        pf_font_options options = {.size = 9 * i, .ramp = 5 * i};
        pf_text_style style = {pf_load_font(app, "a.fnt", &options), 15, .wrap_width = 40,
                               .outline = true};
        pf_draw_text_with(pf_page(app, PF_BACK), 2, 2, &style, "AB ab\té?\n%c01 AVЖ", 1);
    }
    return finish(app, error);
}

bool take_model(Span input, pf_error *error) {
    pf_app *app = open_on(input, "model.obj", true, error);
    pf_model model =
        app ? pf_load_model(app, "model.obj", &(pf_model_options){.keep_size = input.length % 2})
            : (pf_model){0};
    if (model.id) {
        pf_scene_desc view = {.index_count = 16};
        pf_eye_orbit(&view.eye, (pf_vec3){0}, PF_FIXED(2));
        pf_draw_model(pf_begin_scene(pf_page(app, PF_BACK), &view), model,
                      pf_matrix_of((pf_transform){0}),
                      &(pf_model_style){.shading = (pf_shading)(input.length % 6)});
    }
    return finish(app, error);
}
