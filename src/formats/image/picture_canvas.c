/* A picture of what a canvas shows. */
#include <string.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "formats/image/picture.h"
#include "gfx/gfx.h"

static void fill_rgba(pf_picture_frame *frame, const pf_canvas *canvas) {
    /* The frame's memory comes from calloc, so it is aligned for any type. */
    pf_canvas_to_rgb(canvas, (uint32_t *)(void *)frame->rgba, frame->width);
    for (size_t i = 0; i < frame_area(frame); i++) {
        uint32_t rgb;
        memcpy(&rgb, frame->rgba + i * 4, 4);
        uint8_t bytes[4] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
        memcpy(frame->rgba + i * 4, bytes, 4);
    }
}

static bool add_shown_frame(pf_picture *picture, const pf_canvas *canvas, pf_error *error) {
    bool true_color = pf__canvas_has_scanline_colors(canvas);
    pf_picture_frame *frame = pf__picture_add_frame(picture, canvas->width, canvas->height,
                                                    true_color ? FRAME_RGBA : FRAME_INDICES, error);
    if (!frame) {
        return false;
    }
    if (true_color) {
        fill_rgba(frame, canvas);
        return true;
    }
    pf__canvas_shown_indices(canvas, frame->indices);
    picture->color_count = 256;
    return pf__picture_set_palette(picture, &canvas->palette, error);
}

static pf_picture *picture_of(const pf_canvas *canvas, pf_error *error) {
    if (!canvas || !canvas->pixels) {
        FAIL(error, PF_ERROR_ARGUMENT, "the canvas is empty");
        return NULL;
    }
    pf_picture *picture = pf__picture_create(PF_PICTURE_UNKNOWN, error);
    if (picture && !add_shown_frame(picture, canvas, error)) {
        pf_picture_destroy(picture);
        return NULL;
    }
    return picture;
}

pf_picture *pf_picture_from_canvas(const pf_canvas *canvas, pf_error *error) {
    pf_error failure;
    pf_picture *picture = picture_of(canvas, &failure);
    if (!picture) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return picture;
}
