/* Flood fill, a run of pixels at a time. A run is recoloured as it is found, so each is found once,
 * and the stack never holds more than one for every two pixels. */
#include <stdlib.h>
#include <string.h>

#include "gfx/view.h"

/* Counted from the viewport's corner; both ends are included. */
typedef struct FloodRun {
    uint16_t left, right, y;
} FloodRun;

typedef struct Flood {
    uint8_t *corner;
    ptrdiff_t pitch;
    int width, height;
    uint8_t old_color, new_color;
    FloodRun *runs; /* whose neighbours are still to be looked at */
    size_t count;
} Flood;

/* Takes every run of the old colour that touches columns `left` to `right` of a row. */
static void take_runs(Flood *flood, int left, int right, int y) {
    if (y < 0 || y >= flood->height) {
        return;
    }
    uint8_t *row = flood->corner + y * flood->pitch;
    for (int x = left; x <= right; x++) {
        if (row[x] != flood->old_color) {
            continue;
        }
        int start = x;
        while (start > 0 && row[start - 1] == flood->old_color) {
            start--;
        }
        while (x + 1 < flood->width && row[x + 1] == flood->old_color) {
            x++;
        }
        int length = x - start + 1;
        memset(row + start, flood->new_color, (size_t)length);
        flood->runs[flood->count++] = (FloodRun){(uint16_t)start, (uint16_t)x, (uint16_t)y};
    }
}

/* Memory for the worst case is taken first, so that a fill never stops half done. */
static FloodRun *reserve_runs(pf_gfx *gfx, size_t count) {
    if (gfx->flood_capacity < count) {
        free(gfx->flood_runs);
        gfx->flood_runs = malloc(count * sizeof *gfx->flood_runs);
        gfx->flood_capacity = gfx->flood_runs ? count : 0;
    }
    return gfx->flood_runs;
}

bool pf_flood_fill(pf_canvas *canvas, int x, int y, int color) {
    int old_color = pf_read_point(canvas, x, y);
    if (old_color < 0 || old_color == (uint8_t)color) {
        return true;
    }
    View view = view_of(canvas);
    pf_rect viewport = canvas->viewport;
    size_t max_runs = (size_t)(viewport.width / 2 + 1) * (size_t)viewport.height;
    FloodRun *runs =
        canvas->gfx ? reserve_runs(canvas->gfx, max_runs) : malloc(max_runs * sizeof *runs);
    if (!runs) {
        return false;
    }
    Flood flood = {.corner = pixel_at(canvas, view.left, view.top),
                   .pitch = canvas->pitch,
                   .width = viewport.width,
                   .height = viewport.height,
                   .old_color = (uint8_t)old_color,
                   .new_color = (uint8_t)color,
                   .runs = runs};
    take_runs(&flood, (int)(x - view.left), (int)(x - view.left), (int)(y - view.top));
    while (flood.count > 0) {
        FloodRun run = runs[--flood.count];
        take_runs(&flood, run.left, run.right, run.y - 1);
        take_runs(&flood, run.left, run.right, run.y + 1);
    }
    if (!canvas->gfx) {
        free(runs);
    }
    return true;
}
