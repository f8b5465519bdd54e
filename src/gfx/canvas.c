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

void pf__move_box(const Kernels *kernels, Blit blit) {
    if (blit.to_pitch == blit.width && blit.from_pitch == blit.width) {
        memmove(blit.to, blit.from, (size_t)blit.width * (size_t)blit.height);
        return;
    }
    bool upwards = (uintptr_t)blit.to > (uintptr_t)blit.from;
    uintptr_t apart = upwards ? (uintptr_t)blit.to - (uintptr_t)blit.from
                              : (uintptr_t)blit.from - (uintptr_t)blit.to;
    ptrdiff_t last = blit.height - 1;
    if (apart >= (uintptr_t)(last * (upwards ? blit.from_pitch : blit.to_pitch) + blit.width)) {
        kernels->copy(&blit);
        return;
    }
    /* Rows go in the order that reads each before it can be overwritten. */
    if (upwards) {
        blit = (Blit){blit.to + last * blit.to_pitch,
                      blit.from + last * blit.from_pitch,
                      -blit.to_pitch,
                      -blit.from_pitch,
                      blit.width,
                      blit.height};
    }
    if (blit.to_pitch == blit.from_pitch && apart >= (uintptr_t)blit.width) {
        kernels->copy(&blit);
        return;
    }
    for (ptrdiff_t y = 0; y < blit.height; y++) {
        memmove(blit.to + y * blit.to_pitch, blit.from + y * blit.from_pitch, (size_t)blit.width);
    }
}

enum { PLANES = 4, PLANE_RUN = 16 };

/* Where the first four visible pixels stand in a planar row. The first width mod 4 planes are one
 * pixel longer. */
static void find_planes(int64_t places[PLANES], int64_t skip, int width) {
    for (int i = 0; i < PLANES; i++) {
        int64_t x = skip + i;
        places[i] = x % PLANES * (width / PLANES) + min64(x % PLANES, width % PLANES) + x / PLANES;
    }
}

/* These two go by runs of a fixed length, which a compiler can vectorise. */
static void join_planes(uint8_t *to, const uint8_t *row, const int64_t places[PLANES],
                        ptrdiff_t count) {
    ptrdiff_t x = 0;
    for (; x + PLANES * PLANE_RUN <= count; x += PLANES * PLANE_RUN) {
        const uint8_t *run = row + x / PLANES;
        const uint8_t *planes[] = {run + places[0], run + places[1], run + places[2],
                                   run + places[3]};
        uint8_t joined[PLANES * PLANE_RUN];
        for (int i = 0; i < PLANE_RUN; i++) {
            UNROLL_4
            for (int plane = 0; plane < PLANES; plane++) {
                joined[PLANES * i + plane] = planes[plane][i];
            }
        }
        memcpy(to + x, joined, sizeof joined);
    }
    for (; x < count; x++) {
        to[x] = row[places[x % PLANES] + x / PLANES];
    }
}

static void split_planes(uint8_t *row, const uint8_t *from, const int64_t places[PLANES],
                         ptrdiff_t count) {
    ptrdiff_t x = 0;
    for (; x + PLANES * PLANE_RUN <= count; x += PLANES * PLANE_RUN) {
        uint8_t planes[PLANES][PLANE_RUN];
        for (int i = 0; i < PLANE_RUN; i++) {
            UNROLL_4
            for (int plane = 0; plane < PLANES; plane++) {
                planes[plane][i] = from[x + PLANES * i + plane];
            }
        }
        UNROLL_4
        for (int plane = 0; plane < PLANES; plane++) {
            memcpy(row + places[plane] + x / PLANES, planes[plane], PLANE_RUN);
        }
    }
    for (; x < count; x++) {
        row[places[x % PLANES] + x / PLANES] = from[x];
    }
}

void pf_upload(pf_canvas *canvas, pf_rect box, const uint8_t *bytes, pf_pixel_order order) {
    Clip clip;
    if (!bytes || !clip_box(canvas, box.x, box.y, box.width, box.height, &clip)) {
        return;
    }
    bytes += clip.skip_y * box.width;
    if (order != PF_PLANAR) {
        pf__move_box(kernels_of(canvas), (Blit){clip.pixels, bytes + clip.skip_x, canvas->pitch,
                                                box.width, clip.width, clip.height});
        return;
    }
    int64_t places[PLANES];
    find_planes(places, clip.skip_x, box.width);
    for (ptrdiff_t y = 0; y < clip.height; y++) {
        join_planes(clip.pixels + y * canvas->pitch, bytes + y * box.width, places, clip.width);
    }
}

void pf_download(const pf_canvas *canvas, pf_rect box, uint8_t *bytes, pf_pixel_order order) {
    if (!bytes || box.width <= 0 || box.height <= 0) {
        return;
    }
    Clip clip = {0};
    bool shows = clip_box(canvas, box.x, box.y, box.width, box.height, &clip);
    if (clip.width < box.width || clip.height < box.height) {
        memset(bytes, 0, (size_t)box.width * (size_t)box.height);
    }
    bytes += clip.skip_y * box.width;
    if (shows && order != PF_PLANAR) {
        pf__move_box(kernels_of(canvas), (Blit){bytes + clip.skip_x, clip.pixels, box.width,
                                                canvas->pitch, clip.width, clip.height});
        return;
    }
    int64_t places[PLANES];
    find_planes(places, clip.skip_x, box.width);
    for (ptrdiff_t y = 0; y < clip.height; y++) {
        split_planes(bytes + y * box.width, clip.pixels + y * canvas->pitch, places, clip.width);
    }
}
