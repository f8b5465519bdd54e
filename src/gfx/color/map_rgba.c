/* Mapping true colour to a palette. Pixels that are near each other mostly have like colours, so
 * the few entries that can be nearest in a tile are found first, and tried on all of it. */
#include <string.h>

#include "base/error.h"
#include "gfx/color/dither.h"
#include "gfx/kernels/kernels.h"
#include "gfx/reduce.h"

enum { TILE_SIDE = 16, WIDEST_TILE = 4 * TILE_SIDE };
/* Lengths of shortlists. Beyond the last, sorting the pixels by colour is quicker. */
enum { SHORT_LIST = 4, LONG_LIST = 10, LONGEST_LIST = 64 };
enum { MAX_WAITING = MATCHER_BATCH / (TILE_SIDE * TILE_SIDE) };

bool pf__rgba_has_clear(const uint8_t *rgba, size_t pixels) {
    enum { STRIDE = 16 }; /* pixels, which a compiler can vectorise */
    uint8_t all[4 * STRIDE];
    memset(all, 255, sizeof all);
    size_t at = 0;
    for (; pixels - at >= STRIDE; at += STRIDE) {
        UNROLL_4
        for (size_t i = 0; i < sizeof all; i++) {
            all[i] &= rgba[at * 4 + i];
        }
    }
    bool found = false;
    for (size_t i = 0; i < STRIDE; i++) {
        found |=
            rgba_is_clear(all + i * 4) || (at + i < pixels && rgba_is_clear(rgba + (at + i) * 4));
    }
    return found;
}

typedef struct Tiler {
    RgbaMapping job;
    bool blackens; /* the clear pixels of this row of tiles */
    /* The tiles that wait to be sorted. Their pixels are followed by those of the tile in hand. */
    pf_rect waiting[MAX_WAITING];
    int waiting_count, pixel_count;
    uint32_t pixels[MATCHER_BATCH + RANK_SLACK];
    uint8_t indices[MATCHER_BATCH];
} Tiler;

static size_t corner_of(const RgbaMapping *job, pf_rect tile) {
    return (size_t)tile.y * (size_t)job->size.width + (size_t)tile.x;
}

/* Copies TILE_SIDE pixels at a time, where it can. */
ALWAYS_INLINE void copy_row(uint8_t *to, const uint8_t *from, int count, size_t pixel_size) {
    const size_t piece = TILE_SIDE * pixel_size;
    if (count % TILE_SIDE != 0) {
        memcpy(to, from, (size_t)count * pixel_size);
        return;
    }
    for (size_t at = 0; at < (size_t)count * pixel_size; at += piece) {
        OPAQUE(at);
        memcpy(to + at, from + at, piece);
    }
}

static void load_tile(const RgbaMapping *job, pf_rect tile, uint32_t *pixels) {
    const uint8_t *from = job->rgba + corner_of(job, tile) * 4;
    for (int y = 0; y < tile.height; y++, from += (size_t)job->size.width * 4) {
        copy_row((uint8_t *)(pixels + y * tile.width), from, tile.width, 4);
    }
    const bool is_little_endian = rgba_word((const uint8_t *)&(uint32_t){1}) == 1;
    for (int i = 0; !is_little_endian && i < tile.width * tile.height; i++) {
        pixels[i] = rgba_word((const uint8_t *)&pixels[i]);
    }
}

static void store_tile(const RgbaMapping *job, pf_rect tile, const uint8_t *indices) {
    uint8_t *to = job->indices + corner_of(job, tile);
    for (int y = 0; y < tile.height; y++, to += job->size.width) {
        copy_row(to, indices + y * tile.width, tile.width, 1);
    }
}

static void map_waiting(Tiler *tiler) {
    pf__match_colors(tiler->job.matcher, tiler->pixels, tiler->pixel_count, tiler->indices);
    for (int i = 0, at = 0; i < tiler->waiting_count; i++) {
        const pf_rect tile = tiler->waiting[i];
        store_tile(&tiler->job, tile, tiler->indices + at);
        at += tile.width * tile.height;
    }
    tiler->waiting_count = tiler->pixel_count = 0;
}

/* Returns the length of its shortlist. */
static int map_tile(Tiler *tiler, pf_rect tile) {
    const int area = tile.width * tile.height;
    if (tiler->waiting_count == MAX_WAITING || tiler->pixel_count + area > MATCHER_BATCH) {
        map_waiting(tiler);
    }
    uint32_t *pixels = tiler->pixels + tiler->pixel_count;
    load_tile(&tiler->job, tile, pixels);
    for (int i = 0; tiler->blackens && i < area; i++) {
        pixels[i] = pixels[i] >> 31 ? pixels[i] : 0;
    }
    int listed =
        pf__match_like_colors(tiler->job.matcher, pixels, area, LONGEST_LIST, tiler->indices);
    if (listed <= LONGEST_LIST) {
        store_tile(&tiler->job, tile, tiler->indices);
    } else {
        tiler->waiting[tiler->waiting_count++] = tile;
        tiler->pixel_count += area;
    }
    return listed;
}

/* Tiles widen where the picture is smooth. */
static void map_plainly(const RgbaMapping *job, bool clear_is_black) {
    Tiler tiler;
    tiler.job = *job;
    tiler.waiting_count = tiler.pixel_count = 0;
    int width = TILE_SIDE;
    for (int y = 0; y < job->size.height; y += TILE_SIDE) {
        pf_rect tile = {0, y, 0, pf_min(job->size.height - y, TILE_SIDE)};
        /* Reading the rows in order also brings them into the cache, as tiles would not. */
        tiler.blackens = pf__rgba_has_clear(job->rgba + corner_of(job, tile) * 4,
                                            (size_t)tile.height * (size_t)job->size.width) &&
                         clear_is_black;
        for (; tile.x < job->size.width; tile.x += tile.width) {
            tile.width = pf_min(job->size.width - tile.x, width);
            const int listed = map_tile(&tiler, tile);
            width = listed <= SHORT_LIST ? 2 * width : listed > LONG_LIST ? width / 2 : width;
            width = pf_clamp(width, TILE_SIDE, WIDEST_TILE);
        }
    }
    if (tiler.waiting_count > 0) {
        map_waiting(&tiler);
    }
}

static void mark_clear(const RgbaMapping *job, uint8_t clear_index) {
    const size_t area = (size_t)job->size.width * (size_t)job->size.height;
    const uint8_t *rgba = job->rgba;
    uint8_t *indices = job->indices;
    const bool has_clear = pf__rgba_has_clear(rgba, area);
    for (size_t i = 0; has_clear && i < area; i++) {
        const uint8_t found = indices[i];
        indices[i] = rgba_is_clear(rgba + i * 4) ? clear_index : found;
    }
}

bool pf__map_rgba(Matcher *matcher, const uint8_t *rgba, pf_size size, int clear_index, bool dither,
                  uint8_t *indices, pf_error *error) {
    RgbaMapping job = {.matcher = matcher, .rgba = rgba, .size = size};
    job.indices = indices;
    if (!dither) {
        map_plainly(&job, clear_index == AS_BLACK);
    } else if (!pf__dither(&job, clear_index == AS_BLACK)) {
        return FAIL_MEMORY(error);
    }
    if (clear_index >= 0) {
        mark_clear(&job, (uint8_t)clear_index);
    }
    return true;
}
