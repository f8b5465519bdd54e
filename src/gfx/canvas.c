#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/storage.h"
#include "gfx/view.h"

typedef struct OwnCanvas {
    pf_canvas canvas;
    PixelWatch watch;
} OwnCanvas;

pf_canvas pf_canvas_wrap(pf_gfx *gfx, uint8_t *pixels, int width, int height, int pitch) {
    pf_canvas canvas = {.gfx = gfx, .palette = *pf_vga_palette()};
    pitch = pitch ? pitch : width;
    if (pixels && pitch >= width && pf__check_size("a canvas", width, height, NULL)) {
        canvas.pixels = pixels;
        canvas.width = width;
        canvas.height = height;
        canvas.pitch = pitch;
        pf_reset_view(&canvas);
    } else if (pixels && width != 0 && height != 0) {
        pf__mistake(mistakes_of(gfx), __func__, "no canvas can be %dx%d with a pitch of %d", width,
                    height, pitch);
    }
    return canvas;
}

static pf_canvas *create(pf_gfx *gfx, int width, int height, pf_error *error) {
    if (!pf__check_size("a canvas", width, height, error)) {
        return NULL;
    }
    int pitch = spread_pitch(width);
    OwnCanvas *own = malloc(sizeof *own);
    pf_canvas *canvas = own ? &own->canvas : NULL;
    if (canvas) {
        own->watch = (PixelWatch){.canvas = canvas, .what = "a canvas", .is_scratch = true};
        uint8_t *pixels = pf__pixels_create((size_t)pitch * (size_t)height);
        *canvas = pf_canvas_wrap(gfx, pixels, width, height, pitch);
        canvas->scanlines = pf__scanlines_create(height);
    }
    if (!canvas || !canvas->pixels || !canvas->scanlines) {
        pf_canvas_destroy(canvas);
        FAIL_MEMORY(error);
        return NULL;
    }
    return canvas;
}

PixelWatch *pf__canvas_watch(pf_canvas *canvas) { return &((OwnCanvas *)canvas)->watch; }

pf_canvas *pf_canvas_create(pf_gfx *gfx, int width, int height, pf_error *error) {
    pf_error failure;
    pf_canvas *canvas = create(gfx, width, height, &failure);
    if (canvas) {
        pf__watch(gfx, pf__canvas_watch(canvas), __func__);
    } else {
        pf__pass_failure(mistakes_of(gfx), __func__, &failure, error);
    }
    return canvas;
}

void pf_canvas_destroy(pf_canvas *canvas) {
    if (canvas) {
        pf__unwatch(pf__canvas_watch(canvas));
        free(canvas->scanlines);
        pf__pixels_destroy(canvas->pixels);
        free(canvas);
    }
}

void pf_set_viewport(pf_canvas *canvas, int x, int y, int width, int height) {
    canvas->viewport = pf_rect_intersection((pf_rect){x, y, width, height},
                                            (pf_rect){0, 0, canvas->width, canvas->height});
}

void pf_set_origin(pf_canvas *canvas, int x, int y) { canvas->origin = (pf_point){x, y}; }

void pf_reset_view(pf_canvas *canvas) {
    pf_set_viewport(canvas, 0, 0, canvas->width, canvas->height);
    pf_set_origin(canvas, 0, 0);
}

/* Where pixel x stands in a planar row. The first width mod 4 planes are one pixel longer. */
static int64_t planar_place(int64_t x, int width) {
    return x % 4 * (width / 4) + min64(x % 4, width % 4) + x / 4;
}

void pf_upload(pf_canvas *canvas, pf_rect box, const uint8_t *bytes, pf_pixel_order order) {
    Clip clip;
    if (!bytes || !clip_box(canvas, box.x, box.y, box.width, box.height, &clip)) {
        return;
    }
    for (ptrdiff_t y = 0; y < clip.height; y++) {
        uint8_t *to = clip.pixels + y * canvas->pitch;
        const uint8_t *row = bytes + (clip.skip_y + y) * box.width;
        if (order != PF_PLANAR) {
            memmove(to, row + clip.skip_x, (size_t)clip.width);
            continue;
        }
        for (int first = 0; first < 4; first++) {
            int64_t place = planar_place(clip.skip_x + first, box.width);
            for (int x = first; x < clip.width; x += 4) {
                to[x] = row[place++];
            }
        }
    }
}

void pf_download(const pf_canvas *canvas, pf_rect box, uint8_t *bytes, pf_pixel_order order) {
    if (!bytes || box.width <= 0 || box.height <= 0) {
        return;
    }
    Clip clip = {0};
    clip_box(canvas, box.x, box.y, box.width, box.height, &clip);
    if (clip.width < box.width || clip.height < box.height) {
        memset(bytes, 0, (size_t)box.width * (size_t)box.height);
    }
    for (ptrdiff_t y = 0; y < clip.height; y++) {
        const uint8_t *from = clip.pixels + y * canvas->pitch;
        uint8_t *row = bytes + (clip.skip_y + y) * box.width;
        if (order != PF_PLANAR) {
            memmove(row + clip.skip_x, from, (size_t)clip.width);
            continue;
        }
        for (int first = 0; first < 4; first++) {
            int64_t place = planar_place(clip.skip_x + first, box.width);
            for (int x = first; x < clip.width; x += 4) {
                row[place++] = from[x];
            }
        }
    }
}
