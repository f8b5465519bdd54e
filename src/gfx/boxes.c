/* Points and boxes. */
#include <string.h>

#include "gfx/view.h"

void pf_clear(pf_canvas *canvas, int color) {
    View view = view_of(canvas);
    fill_box(canvas, view.left, view.top, canvas->viewport.width, canvas->viewport.height, color);
}

/* False if a position is outside the viewport. */
static inline bool find_point(const pf_canvas *canvas, int x, int y, ptrdiff_t *offset) {
    int64_t column = (int64_t)x + canvas->origin.x;
    int64_t row = (int64_t)y + canvas->origin.y;
    *offset = (ptrdiff_t)(row * canvas->pitch + column);
    return (uint64_t)(column - canvas->viewport.x) < (uint32_t)canvas->viewport.width &&
           (uint64_t)(row - canvas->viewport.y) < (uint32_t)canvas->viewport.height;
}

void pf_draw_point(pf_canvas *canvas, int x, int y, int color) {
    ptrdiff_t offset = 0;
    if (find_point(canvas, x, y, &offset)) {
        canvas->pixels[offset] = (uint8_t)color;
    }
}

int pf_read_point(const pf_canvas *canvas, int x, int y) {
    ptrdiff_t offset = 0;
    return find_point(canvas, x, y, &offset) ? canvas->pixels[offset] : -1;
}

void pf_fill_rect(pf_canvas *canvas, int x, int y, int width, int height, int color) {
    Clip clip;
    if (width > 4 || height > 8) {
        fill_box(canvas, x, y, width, height, color);
    } else if (clip_box(canvas, x, y, width, height, &clip)) {
        /* Four stores cover a row of any such width, with no branch to guess. */
        const ptrdiff_t last = clip.width - 1;
        for (ptrdiff_t i = 0, pitch = canvas->pitch; i < clip.height; i++) {
            uint8_t *row = clip.pixels + i * pitch;
            row[0] = row[last >> 1] = row[clip.width >> 1] = row[last] = (uint8_t)color;
        }
    }
}

void pf_draw_rect(pf_canvas *canvas, int x, int y, int width, int height, int color) {
    Clip clip;
    if (!clip_box(canvas, x, y, width, height, &clip)) {
        return;
    }
    if (width <= 8 && clip.width >= 2 && clip.height == height) {
        /* Four stores cover a row of any such width, as above. */
        const uint16_t colors = (uint16_t)((color & 255) * 0x0101);
        uint8_t *bottom = clip.pixels + (ptrdiff_t)(height - 1) * canvas->pitch;
        UNROLL_4
        for (int i = 0; i < 8; i += 2) {
            memcpy(clip.pixels + pf_min(i, clip.width - 2), &colors, 2);
            memcpy(bottom + pf_min(i, clip.width - 2), &colors, 2);
        }
    } else {
        RowSpan ends[2] = {
            {0, clip.skip_y == 0 ? (uint16_t)clip.width : 0, 0},
            {0, clip.skip_y + clip.height == height ? (uint16_t)clip.width : 0, clip.height - 1}};
        kernels_of(canvas)->spans(clip.pixels, canvas->pitch, clip.width, ends, 2, (uint8_t)color);
    }
    /* A side that is out of view stands for the other. */
    const ptrdiff_t left = clip.skip_x == 0 ? 0 : clip.width - 1;
    const ptrdiff_t right = clip.skip_x + clip.width == width ? clip.width - 1 : 0;
    const ptrdiff_t pitch = canvas->pitch;
    const int rows = clip.skip_x == 0 || clip.skip_x + clip.width == width ? clip.height : 0;
    for (ptrdiff_t row = 0; row < rows; row++) {
        clip.pixels[row * pitch + left] = clip.pixels[row * pitch + right] = (uint8_t)color;
    }
}

void pf_remap_rect(pf_canvas *canvas, int x, int y, int width, int height, const pf_remap *remap) {
    Clip clip;
    if (!remap || !clip_box(canvas, x, y, width, height, &clip)) {
        return;
    }
    if (width > 4 || height > 8) {
        Blit blit = {clip.pixels,   clip.pixels, canvas->pitch,
                     canvas->pitch, clip.width,  clip.height};
        kernels_of(canvas)->painted(&blit, &(Paint){.key = NO_KEY, .remap = remap});
        return;
    }
    const ptrdiff_t at[] = {0, (clip.width - 1) >> 1, clip.width >> 1, clip.width - 1};
    for (ptrdiff_t i = 0, pitch = canvas->pitch; i < clip.height; i++) {
        uint8_t *row = clip.pixels + i * pitch;
        const uint8_t old[] = {row[at[0]], row[at[1]], row[at[2]], row[at[3]]};
        UNROLL_4
        for (int j = 0; j < 4; j++) {
            row[at[j]] = remap->to[old[j]];
        }
    }
}

void pf_copy_rect(pf_canvas *canvas, int x, int y, const pf_canvas *source, pf_rect box) {
    note_source(source->gfx, __func__, source->pixels);
    Clip from;
    Clip to;
    if (clip_box(source, box.x, box.y, box.width, box.height, &from) &&
        clip_box(canvas, x + from.skip_x, y + from.skip_y, from.width, from.height, &to)) {
        pf__move_box(kernels_of(canvas),
                     (Blit){to.pixels, from.pixels + to.skip_y * source->pitch + to.skip_x,
                            canvas->pitch, source->pitch, to.width, to.height});
    }
}
