/* Flood fill, a run of pixels at a time. A run is recoloured as it is found, so each is found once,
 * and the stack never holds more than one for every two pixels. */
#include <stdlib.h>
#include <string.h>

#include "gfx/view.h"

/* Counted from the viewport's corner. */
typedef struct FloodRun {
    uint16_t left, end, y;
    int8_t heading; /* 1 if it was reached from above, and -1 from below */
    bool overhangs; /* the run that it was reached from, so that row may have more to take */
} FloodRun;

typedef struct Flood {
    uint8_t *corner;
    ptrdiff_t pitch;
    int width, height;
    uint8_t old_color, new_color;
    FloodRun *runs; /* whose neighbours are still to be looked at */
    size_t count;
} Flood;

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Eight pixels, with the leftmost lowest on any CPU. Compilers make one load of it. */
static inline uint64_t eight_at(const uint8_t *at) {
    uint32_t low = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    uint32_t high = at[4] | (uint32_t)at[5] << 8 | (uint32_t)at[6] << 16 | (uint32_t)at[7] << 24;
    return low | (uint64_t)high << 32;
}

/* The first column from x that has the old colour; or if none before `end` has, any past that. */
static inline int find_old(const Flood *flood, const uint8_t *row, int x, int end) {
    for (int last = pf_min(end - 1, flood->width - 8); x <= last; x += 8) {
        uint64_t others = eight_at(row + x) ^ flood->old_color * EACH_BYTE;
        uint64_t zeros = (others - EACH_BYTE) & ~others & EACH_BYTE << 7;
        if (zeros) {
            return x + lowest_bit(zeros) / 8;
        }
    }
    while (x < end && row[x] != flood->old_color) {
        x++;
    }
    return x;
}

/* Recolours from x rightwards, and returns the first column that is left as it was. */
static inline int spread_right(const Flood *flood, uint8_t *row, int x) {
    const uint64_t colors = flood->new_color * EACH_BYTE;
    for (; x <= flood->width - 8 && eight_at(row + x) == flood->old_color * EACH_BYTE; x += 8) {
        memcpy(row + x, &colors, 8);
    }
    for (; x < flood->width && row[x] == flood->old_color; x++) {
        row[x] = flood->new_color;
    }
    return x;
}

/* The same from left of x, leftwards. Returns the last column that was recoloured. */
static inline int spread_left(const Flood *flood, uint8_t *row, int x) {
    const uint64_t colors = flood->new_color * EACH_BYTE;
    for (; x >= 8 && eight_at(row + x - 8) == flood->old_color * EACH_BYTE; x -= 8) {
        memcpy(row + x - 8, &colors, 8);
    }
    for (; x > 0 && row[x - 1] == flood->old_color; x--) {
        row[x - 1] = flood->new_color;
    }
    return x;
}

/* Takes every run of the old colour that touches a row from column `left` up to `end`. */
ALWAYS_INLINE void take_runs(Flood *flood, int left, int end, int y, int heading) {
    if (y < 0 || y >= flood->height) {
        return;
    }
    uint8_t *row = flood->corner + y * flood->pitch;
    for (int x = left; x < end && (x = find_old(flood, row, x, end)) < end; x++) {
        int start = x == left ? spread_left(flood, row, x) : x;
        x = spread_right(flood, row, x);
        flood->runs[flood->count++] = (FloodRun){(uint16_t)start, (uint16_t)x, (uint16_t)y,
                                                 (int8_t)heading, start < left - 1 || x > end + 1};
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
    Flood flood = {.corner = viewport_corner(canvas),
                   .pitch = canvas->pitch,
                   .width = viewport.width,
                   .height = viewport.height,
                   .old_color = (uint8_t)old_color,
                   .new_color = (uint8_t)color,
                   .runs = runs};
    take_runs(&flood, (int)(x - view.left), (int)(x - view.left) + 1, (int)(y - view.top), 1);
    runs[0].overhangs = true;
    while (flood.count > 0) {
        FloodRun run = runs[--flood.count];
        take_runs(&flood, run.left, run.end, run.y + run.heading, run.heading);
        if (run.overhangs) {
            take_runs(&flood, run.left, run.end, run.y - run.heading, -run.heading);
        }
    }
    if (!canvas->gfx) {
        free(runs);
    }
    return true;
}
