/* Positions in here count from the viewport's corner.
 *
 * The viewport is covered in upright strips. Each pattern is split into a part that depends on the
 * column and one that depends on the row, so that all that is left for a pixel is a kernel's. */
#include <pageflip/effects.h>

#include <stdlib.h>
#include <string.h>

#include "effects/dither.h"
#include "gfx/view.h"

enum { FULL = 255, HALF = FULL / 2, STRIP = 1024 };
enum { MELT_BYTES = 65536 }; /* a strip is gone over many times, so it should fit the cache */

enum { KNOWN_COLUMNS = 640, KNOWN_ROWS = 480 };

/* The scattered_level of places near the corner. Most of the time of a fine dissolve would go on
 * them. A larger page waits for the memory anyway. */
typedef struct KnownLevels {
    uint8_t at[KNOWN_ROWS][KNOWN_COLUMNS];
    int rows; /* so far */
} KnownLevels;

/* A transition at one moment, and the strip that is being covered. */
typedef struct Cover {
    pf_gfx *gfx; /* or NULL */
    const Kernels *kernels;
    uint8_t *pixels;
    ptrdiff_t pitch;
    int width, height;
    pf_transition style;
    int amount;
    int64_t step_x, step_y;   /* a pixel's worth along the angle, in fixed point */
    int64_t start_x, start_y; /* of the viewport, measured that way */
    int64_t span;
    pf_point center;
    int64_t radius;
    int left, count;     /* the strip's columns */
    const uint8_t *page; /* the other canvas's pixels for the strip, as far as `page_rows` */
    int page_rows;
    const uint8_t *colors; /* a row, for the rest */
} Cover;

static BLOCK_ALIGNED const uint8_t zeros[STRIP];

/* ---- Covering a strip ---- */

/* From `y` down, as far as one source goes. */
static inline Blit rows_from(const Cover *cover, int y, int end) {
    Blit rows = {cover->pixels + y * cover->pitch + cover->left,
                 cover->colors,
                 cover->pitch,
                 0,
                 cover->count,
                 end - y};
    if (y < cover->page_rows) {
        rows.from_pitch = cover->style.to->pitch;
        rows.from = cover->page + y * rows.from_pitch;
        rows.height = pf_min(end, cover->page_rows) - y;
    }
    return rows;
}

/* Covers the columns whose levels are under a threshold; with no levels, all of them. */
static inline void cover_rows(const Cover *cover, int y, int height, const uint8_t *levels,
                              int threshold) {
    for (int end = pf_min(y + height, cover->height); y < end && threshold > 0;) {
        Blit rows = rows_from(cover, y, end);
        if (levels) {
            cover->kernels->masked(&rows, levels, (uint8_t)threshold);
        } else {
            cover->kernels->copy(&rows);
        }
        y += rows.height;
    }
}

static inline void cover_span(const Cover *cover, int y, int64_t left, int64_t right) {
    left = max64(left - cover->left, 0);
    right = min64(right - cover->left, cover->count);
    if (left < right) {
        Blit row = rows_from(cover, y, y + 1);
        memmove(row.to + left, row.from + left, (size_t)(right - left));
    }
}

/* A position on a grid, followed without dividing. */
typedef struct Cursor {
    int cell, offset;
} Cursor;

static Cursor first_column(const Cover *cover) {
    return (Cursor){cover->left / cover->style.size, cover->left % cover->style.size};
}

static inline void advance(const Cover *cover, Cursor *cursor) {
    bool wraps = ++cursor->offset == cover->style.size;
    cursor->cell += wraps;
    cursor->offset = wraps ? 0 : cursor->offset;
}

/* ---- Patterns ---- */

static void draw_dither(const Cover *cover) {
    int size = cover->style.size;
    BLOCK_ALIGNED uint8_t levels[4][STRIP];
    Cursor column = first_column(cover);
    for (int x = 0; x < cover->count; x++, advance(cover, &column)) {
        UNROLL_4
        for (int i = 0; i < 4; i++) {
            levels[i][x] = (uint8_t)ordered_level(column.cell, i);
        }
    }
    for (int band = 0; band * size < cover->height; band++) {
        cover_rows(cover, band * size, size, levels[band % 4], cover->amount);
    }
}

/* For as many rows as are asked for; or NULL. */
static const KnownLevels *known_levels(const Cover *cover, int rows) {
    static const AttachmentKind kind = {sizeof(KnownLevels)};
    KnownLevels *known = cover->gfx && cover->width <= KNOWN_COLUMNS && rows <= KNOWN_ROWS
                             ? pf__attach(&cover->gfx->attachments, &kind)
                             : NULL;
    for (; known && known->rows < rows; known->rows++) {
        for (int x = 0; x < KNOWN_COLUMNS; x++) {
            known->at[known->rows][x] = (uint8_t)scattered_level(x, known->rows);
        }
    }
    return known;
}

static void draw_dissolve(const Cover *cover) {
    int size = cover->style.size;
    const KnownLevels *known = size == 1 ? known_levels(cover, cover->height) : NULL;
    if (known) {
        for (int y = 0; y < cover->height; y++) {
            cover_rows(cover, y, 1, known->at[y] + cover->left, cover->amount);
        }
        return;
    }
    BLOCK_ALIGNED uint8_t levels[STRIP];
    BLOCK_ALIGNED uint32_t seeds[STRIP] = {0};
    bool in_pairs = size == 2 && cover->left % 2 == 0;
    Cursor column = first_column(cover);
    for (int x = 0; x < cover->count; x++, advance(cover, &column)) {
        seeds[mask_place(x)] = scatter_seed(column.cell, 0);
    }
    MaskRow mask = {levels,
                    zeros,
                    seeds,
                    cover->count,
                    .limit = scatter_limit(cover->amount),
                    .kind = in_pairs ? MASK_SCRAMBLED_PAIRS : MASK_SCRAMBLED};
    for (int band = 0; band * size < cover->height; band++) {
        mask.row = scatter_seed(0, band);
        cover->kernels->mask_row(&mask);
        cover_rows(cover, band * size, size, levels, 1);
    }
}

/* A pixel's distance along the angle is the sum of these, and is less than the span. */
static int64_t along_x(const Cover *cover, int x) { return x * cover->step_x - cover->start_x; }
static int64_t along_y(const Cover *cover, int y) { return y * cover->step_y - cover->start_y; }

static void draw_wipe(const Cover *cover) {
    int64_t edge = ceil_div(cover->span * cover->amount, FULL);
    for (int y = 0; y < cover->height; y++) {
        int64_t length = ceil_div(edge - along_y(cover, y), max64(abs64(cover->step_x), 1));
        if (cover->step_x == 0 && length > 0) {
            length = cover->width;
        }
        int64_t left = cover->step_x < 0 ? cover->width - length : 0;
        cover_span(cover, y, left, left + length);
    }
}

/* A place within a slat is scaled to 32 bits, so that sums wrap by themselves. Places lie at least
 * 4 apart then, and a sum is less than 2 too high. */
static uint32_t slat_phase(const Cover *cover, int64_t along) {
    return (uint32_t)ceil_div(along * PF_ONE, cover->style.size);
}

static void draw_blinds(const Cover *cover) {
    BLOCK_ALIGNED uint8_t levels[STRIP];
    BLOCK_ALIGNED uint32_t phases[STRIP] = {0};
    for (int x = 0; x < cover->count; x++) {
        phases[mask_place(x)] = slat_phase(cover, along_x(cover, cover->left + x));
    }
    int64_t edge = ceil_div((int64_t)cover->style.size * PF_ONE * cover->amount, FULL);
    MaskRow mask = {levels, zeros, phases, cover->count, 0, slat_phase(cover, edge) - 2};
    for (int y = 0, rows = cover->step_y ? 1 : cover->height; y < cover->height; y += rows) {
        mask.row = slat_phase(cover, along_y(cover, y));
        cover->kernels->mask_row(&mask);
        cover_rows(cover, y, rows, levels, 1);
    }
}

/* The sum of two quotients is that of their whole parts, and 1 more if their remainders carry. */
typedef struct Quotient {
    uint32_t whole, remainder;
} Quotient;

static Quotient diamond_delay(const Cover *cover, int64_t along) {
    return (Quotient){(uint32_t)(along * HALF / cover->span),
                      (uint32_t)(along * HALF % cover->span)};
}

static Quotient diamond_growth(int size, int offset) {
    uint32_t time = (uint32_t)abs(offset * 2 + 1 - size) * HALF;
    return (Quotient){time / (uint32_t)(2 * size), time % (uint32_t)(2 * size)};
}

/* Half of the time goes on the wave's crossing, and half on a diamond's growth. A pixel is covered
 * after both, each of which is a column's share plus a row's. */
static void draw_diamonds(const Cover *cover) {
    int size = cover->style.size;
    BLOCK_ALIGNED uint8_t wholes[STRIP] = {0};
    BLOCK_ALIGNED uint32_t delays[STRIP] = {0};
    BLOCK_ALIGNED uint32_t growths[STRIP] = {0};
    Cursor column = first_column(cover);
    Quotient delay = {0};
    for (int x = 0; x < cover->count; x++, advance(cover, &column)) {
        if (x == 0 || column.offset == 0) {
            delay = diamond_delay(cover, along_x(cover, column.cell * size));
        }
        Quotient growth = diamond_growth(size, column.offset);
        wholes[x] = (uint8_t)(delay.whole + growth.whole);
        delays[mask_place(x)] = delay.remainder;
        growths[mask_place(x)] = growth.remainder;
    }
    BLOCK_ALIGNED uint8_t delayed[STRIP];
    BLOCK_ALIGNED uint8_t levels[STRIP];
    MaskRow band = {delayed, wholes, delays, cover->count, 0, (uint32_t)cover->span - 1};
    MaskRow row = {levels, delayed, growths, cover->count, 0, (uint32_t)size * 2 - 1};
    for (int top = 0; top < cover->height; top += size) {
        delay = diamond_delay(cover, along_y(cover, top));
        band.row = delay.remainder;
        cover->kernels->mask_row(&band);
        /* A diamond's lower half mirrors its upper. */
        for (int y = 0; y < pf_min((size + 1) / 2, cover->height - top); y++) {
            Quotient growth = diamond_growth(size, y);
            int threshold = cover->amount - (int)(delay.whole + growth.whole);
            row.row = growth.remainder;
            const uint8_t *times = delayed;
            if (row.row > 0 && threshold > 0) {
                cover->kernels->mask_row(&row);
                times = levels;
            }
            cover_rows(cover, top + y, 1, times, threshold);
            cover_rows(cover, top + size - 1 - y, y < size / 2, times, threshold);
        }
    }
}

static void draw_iris(const Cover *cover) {
    int64_t reach = 0; /* from the centre's column to the nearest that is covered */
    for (int y = 0; y < cover->height; y++) {
        int64_t down = y - cover->center.y;
        int64_t limit = cover->radius * cover->radius - down * down;
        while (reach * reach < limit) {
            reach++;
        }
        while (reach > 0 && (reach - 1) * (reach - 1) >= limit) {
            reach--;
        }
        cover_span(cover, y, 0, cover->center.x - reach + 1);
        cover_span(cover, y, cover->center.x + reach, cover->width);
    }
}

/* ---- Moving the picture ---- */

enum { PIECE = 16, SMALL_BLOCK = 16 };

/* Gives the top row of each whole block the colour of its middle, a column of them all at a time.
 */
static void spread_middles(const Cover *cover, int side, int width, int bands) {
    BLOCK_ALIGNED uint8_t levels[STRIP];
    memset(levels, 1, sizeof levels);
    for (int x = 0; x < STRIP; x += side) {
        levels[x] = 0;
    }
    ptrdiff_t pitch = cover->pitch * side;
    for (int left = 0, most = STRIP / side * side; left < width; left += most) {
        Blit box = {cover->pixels + left,
                    cover->pixels + left + side / 2 * (cover->pitch + 1),
                    pitch,
                    pitch,
                    pf_min(width - left, most) - side + 1,
                    bands};
        for (int i = 0; i < side; i++, box.to++) {
            cover->kernels->masked(&box, levels, 1);
        }
    }
}

/* Blocks grow for two thirds of the time, and drop out in the last, as dots do in a dissolve. */
static void grow_blocks(Cover *cover) {
    int side = pf_min(1 + cover->style.size * cover->amount * 3 / (FULL * 2), cover->style.size);
    ptrdiff_t pitch = cover->pitch;
    int spread = 0;
    if (side > 1 && side <= SMALL_BLOCK && side <= cover->height) {
        spread = cover->width / side * side;
        spread_middles(cover, side, spread, cover->height / side);
    }
    for (int y = 0; side > 1 && y < cover->height; y += side) {
        int rows = pf_min(side, cover->height - y);
        uint8_t *top = cover->pixels + y * pitch;
        for (int x = rows == side ? spread : 0; x < cover->width; x += side) {
            int length = pf_min(side, cover->width - x);
            memset(top + x, top[rows / 2 * pitch + x + length / 2], (size_t)length);
        }
        if (rows > 1) {
            cover->kernels->copy(&(Blit){top + pitch, top, pitch, 0, cover->width, rows - 1});
        }
    }
    cover->style.size = side;
    cover->amount = cover->amount * 3 - FULL * 2;
}

/* Each column waits for up to a third of the time, much as its neighbours do, then gathers speed.
 */
static inline int melt_drop(const Cover *cover, const KnownLevels *known, unsigned column) {
    enum { FALL = FULL * 2 / 3 };
    const unsigned places[3] = {column, column / 3, (column + 1) / 7};
    int delay = 0;
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        delay += known ? known->at[1 + i][places[i]] : scattered_level((int)places[i], 1 + i);
    }
    int time = pf_clamp(cover->amount - delay / 9, 0, FALL);
    return cover->height * time * time / (FALL * FALL);
}

/* Moves rows down onto those from `top` on, in the columns whose levels are 0; with none, in all.
 */
static void slide(const Cover *cover, int top, int distance, const uint8_t *levels) {
    if (top < cover->height && distance > 0) {
        uint8_t *last = cover->pixels + (cover->height - 1) * cover->pitch + cover->left;
        Blit rows = {last,          last - distance * cover->pitch,
                     -cover->pitch, -cover->pitch,
                     cover->count,  cover->height - top};
        levels ? cover->kernels->masked(&rows, levels, 1) : cover->kernels->copy(&rows);
    }
}

/* All columns slide by the least drop, and then by each power of two that is in the rest of theirs.
 */
static void draw_melt(const Cover *cover) {
    BLOCK_ALIGNED int16_t drops[STRIP] = {0};
    BLOCK_ALIGNED uint8_t levels[STRIP];
    int least = cover->height;
    int most = 0;
    const KnownLevels *known = known_levels(cover, 4);
    Cursor column = first_column(cover);
    for (int x = 0, drop = 0; x < cover->count; x++, advance(cover, &column)) {
        if (x == 0 || column.offset == 0) {
            drop = melt_drop(cover, known, (unsigned)column.cell);
            least = pf_min(least, drop);
            most = pf_max(most, drop);
        }
        drops[x] = (int16_t)drop;
    }
    slide(cover, least, least, NULL);
    for (int bit = 1; bit <= most - least; bit *= 2) {
        for (int x = 0; x < cover->count; x += PIECE) {
            for (int i = 0; i < PIECE; i++) {
                levels[x + i] = ((uint16_t)(drops[x + i] - least) & (uint16_t)bit) == 0;
            }
        }
        slide(cover, least + bit, bit, levels);
    }
    cover_rows(cover, 0, least, NULL, 1);
    for (int top = least; top < most; top += FULL) {
        for (int x = 0; x < cover->count; x += PIECE) {
            for (int i = 0; i < PIECE; i++) {
                levels[x + i] = (uint8_t)pf_clamp(top + FULL - drops[x + i], 0, FULL);
            }
        }
        for (int y = top; y < pf_min(top + FULL, most); y++) {
            cover_rows(cover, y, 1, levels, top + FULL - y);
        }
    }
}

/* ---- Setting up ---- */

static int default_size(pf_transition_kind kind) {
    switch (kind) {
    case PF_TRANSITION_BLINDS:
    case PF_TRANSITION_DIAMONDS:
    case PF_TRANSITION_MOSAIC:
        return 20;
    case PF_TRANSITION_DISSOLVE:
    case PF_TRANSITION_MELT:
        return 2;
    default:
        return 1;
    }
}

static void aim(Cover *cover) {
    cover->step_x = pf_cos(cover->style.angle);
    cover->step_y = pf_sin(cover->style.angle);
    int64_t across = (cover->width - 1) * cover->step_x;
    int64_t down = (cover->height - 1) * cover->step_y;
    cover->start_x = min64(across, 0);
    cover->start_y = min64(down, 0);
    cover->span = abs64(across) + abs64(down) + PF_ONE;
}

/* A centre that is out of view moves to the nearest pixel that is in it. */
static void place_iris(Cover *cover, View view) {
    pf_point at = cover->style.center;
    bool given = at.x || at.y;
    at.x = given ? (int)clamp64(at.x - view.left, 0, cover->width - 1) : cover->width / 2;
    at.y = given ? (int)clamp64(at.y - view.top, 0, cover->height - 1) : cover->height / 2;
    int farthest = pf_length(pf_max(at.x, cover->width - at.x), pf_max(at.y, cover->height - at.y));
    cover->center = at;
    cover->radius = (farthest + 1) * (FULL - cover->amount) / FULL;
}

/* A strip ends where the other canvas does. */
static void draw_strips(Cover cover, pf_rect viewport) {
    static void (*const patterns[])(const Cover *) = {draw_dither,   draw_dissolve, draw_wipe,
                                                      draw_blinds,   draw_diamonds, draw_iris,
                                                      draw_dissolve, draw_melt};
    BLOCK_ALIGNED uint8_t colors[STRIP];
    memset(colors, cover.style.color, sizeof colors);
    cover.colors = colors;
    const pf_canvas *to = cover.style.to;
    int reach = to && to->height > viewport.y ? to->width - viewport.x : 0;
    int widest = STRIP;
    if (cover.style.kind == PF_TRANSITION_MELT) {
        widest = pf_clamp(MELT_BYTES / cover.height / MASK_BLOCK * MASK_BLOCK, MASK_BLOCK, STRIP);
    }
    for (; cover.left < cover.width; cover.left += cover.count) {
        cover.count = pf_min(cover.width - cover.left, widest);
        cover.page_rows = 0;
        if (to && cover.left < reach) {
            cover.count = pf_min(cover.count, reach - cover.left);
            cover.page = to->pixels + (ptrdiff_t)viewport.y * to->pitch + viewport.x + cover.left;
            cover.page_rows = to->height - viewport.y;
        }
        patterns[cover.style.kind](&cover);
    }
}

void pf_draw_transition(pf_canvas *canvas, int amount, const pf_transition *transition) {
    Cover cover = {.gfx = canvas->gfx,
                   .kernels = kernels_of(canvas),
                   .pitch = canvas->pitch,
                   .width = canvas->viewport.width,
                   .height = canvas->viewport.height,
                   .style = transition ? *transition : (pf_transition){0},
                   .amount = pf_min(amount, FULL)};
    if ((unsigned)cover.style.kind > PF_TRANSITION_MELT) {
        pf__mistake(mistakes_of(canvas->gfx), __func__, "%d is no pf_transition_kind",
                    (int)cover.style.kind);
        cover.style.kind = PF_TRANSITION_DITHER;
    }
    if (amount <= 0 || cover.width <= 0 || cover.height <= 0) {
        return;
    }
    if (cover.style.to) {
        note_source(canvas->gfx, __func__, cover.style.to->pixels);
    }
    int size = cover.style.size;
    cover.style.size = size > 0 ? pf_min(size, PF_MAX_IMAGE_SIDE) : default_size(cover.style.kind);
    View view = view_of(canvas);
    cover.pixels = pixel_at(canvas, view.left, view.top);
    aim(&cover);
    place_iris(&cover, view);
    if (cover.style.kind == PF_TRANSITION_MOSAIC) {
        grow_blocks(&cover);
    }
    if (cover.amount > 0) {
        draw_strips(cover, canvas->viewport);
    }
}

int pf_transition_amount(int ticks, int half) {
    return half > 0 ? (int)(max64(half - abs64((int64_t)ticks - half), 0) * FULL / half) : 0;
}

void pf_draw_scene_change(pf_canvas *canvas, const pf_scenes *scenes,
                          const pf_transition *transition) {
    pf_draw_transition(canvas, pf_scenes_cover(scenes), transition);
}
