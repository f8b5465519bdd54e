/* A picture of what a canvas shows. */
#include <string.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "formats/image/picture_pixels.h"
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

static pf_picture *picture_of(const pf_canvas *canvas, pf_error *error) {
    if (!canvas || !canvas->pixels) {
        FAIL(error, PF_ERROR_ARGUMENT, "the canvas is empty");
        return NULL;
    }
    pf_size size = {canvas->width, canvas->height};
    bool true_color = pf__canvas_has_scanline_colors(canvas);
    pf_picture *picture = true_color
                              ? pf__picture_blank(size, FRAME_RGBA, NULL, error)
                              : pf__picture_blank(size, FRAME_INDICES, &canvas->palette, error);
    if (picture && true_color) {
        fill_rgba(picture->frames, canvas);
    } else if (picture) {
        pf__canvas_shown_indices(canvas, picture->frames->indices);
        picture->color_count = 256;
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
