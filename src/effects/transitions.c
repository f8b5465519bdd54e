/* Positions in here count from the viewport's corner. */
#include <pageflip/effects.h>

#include <stdlib.h>

#include "effects/dither.h"
#include "gfx/view.h"

enum { FULL = 255 };

/* A transition at one moment, with what its pixels share worked out. */
typedef struct Cover {
    pf_canvas *canvas;
    pf_transition style;
    int amount;
    int width, height;
    int64_t step_x, step_y; /* a pixel's worth along the angle, in fixed point */
    int64_t start, span;    /* of the viewport, measured that way */
    int64_t center_x, center_y, radius;
} Cover;

static uint8_t *pixel_of(const Cover *cover, int x, int y) {
    const pf_canvas *canvas = cover->canvas;
    return &canvas->pixels[(canvas->viewport.y + y) * canvas->pitch + canvas->viewport.x + x];
}

static uint8_t replacement(const Cover *cover, int x, int y) {
    const pf_canvas *to = cover->style.to;
    x += cover->canvas->viewport.x;
    y += cover->canvas->viewport.y;
    bool reaches = to && x < to->width && y < to->height;
    return reaches ? to->pixels[y * to->pitch + x] : (uint8_t)cover->style.color;
}

/* From 0 to span - 1. */
static int64_t along(const Cover *cover, int x, int y) {
    return x * cover->step_x + y * cover->step_y - cover->start;
}

/* Half of the time goes on a diamond's growth, and half on the wave's crossing. */
static bool in_diamond(const Cover *cover, int x, int y) {
    int size = cover->style.size;
    int from_middle = abs(x % size * 2 + 1 - size) + abs(y % size * 2 + 1 - size);
    int64_t delay = along(cover, x - x % size, y - y % size) * (FULL / 2) / cover->span;
    return from_middle * (FULL / 2) < (cover->amount - delay) * size * 2;
}

static bool is_covered(const Cover *cover, int x, int y) {
    int size = cover->style.size;
    int64_t slat = (int64_t)size * PF_ONE;
    int64_t dx = x - cover->center_x;
    int64_t dy = y - cover->center_y;
    switch (cover->style.kind) {
    case PF_TRANSITION_DISSOLVE:
        return scattered_level(x / size, y / size) < cover->amount;
    case PF_TRANSITION_WIPE:
        return along(cover, x, y) * FULL < cover->span * cover->amount;
    case PF_TRANSITION_BLINDS:
        return along(cover, x, y) % slat * FULL < slat * cover->amount;
    case PF_TRANSITION_DIAMONDS:
        return in_diamond(cover, x, y);
    case PF_TRANSITION_IRIS:
        return dx * dx + dy * dy >= cover->radius * cover->radius;
    default:
        return ordered_level(x / size, y / size) < cover->amount;
    }
}

static void draw_pattern(const Cover *cover) {
    for (int y = 0; y < cover->height; y++) {
        uint8_t *row = pixel_of(cover, 0, y);
        for (int x = 0; x < cover->width; x++) {
            if (is_covered(cover, x, y)) {
                row[x] = replacement(cover, x, y);
            }
        }
    }
}

static void draw_block(const Cover *cover, int left, int top, int side) {
    int right = pf_min(left + side, cover->width);
    int bottom = pf_min(top + side, cover->height);
    uint8_t middle = *pixel_of(cover, (left + right) / 2, (top + bottom) / 2);
    bool dropped = scattered_level(left / side, top / side) < cover->amount * 3 - FULL * 2;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            *pixel_of(cover, x, y) = dropped ? replacement(cover, x, y) : middle;
        }
    }
}

/* Blocks grow for two thirds of the time, and drop out in the last. */
static void draw_mosaic(const Cover *cover) {
    int side = pf_min(1 + cover->style.size * cover->amount * 3 / (FULL * 2), cover->style.size);
    for (int y = 0; y < cover->height; y += side) {
        for (int x = 0; x < cover->width; x += side) {
            draw_block(cover, x, y, side);
        }
    }
}

/* Each column waits for up to a third of the time, much as its neighbours do, then gathers speed.
 */
static void draw_melt(const Cover *cover) {
    enum { FALL = FULL * 2 / 3 };
    for (int x = 0; x < cover->width; x++) {
        int column = x / cover->style.size;
        int delay = (scattered_level(column, 1) + scattered_level(column / 3, 2) +
                     scattered_level((column + 1) / 7, 3)) /
                    9;
        int time = pf_clamp(cover->amount - delay, 0, FALL);
        int drop = cover->height * time * time / (FALL * FALL);
        for (int y = cover->height - 1; y >= 0; y--) {
            *pixel_of(cover, x, y) =
                y < drop ? replacement(cover, x, y) : *pixel_of(cover, x, y - drop);
        }
    }
}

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
    cover->start = min64(across, 0) + min64(down, 0);
    cover->span = abs64(across) + abs64(down) + PF_ONE;
}

/* A centre that is out of view moves to the nearest pixel that is in it. */
static void place_iris(Cover *cover) {
    View view = view_of(cover->canvas);
    pf_point center = cover->style.center;
    bool given = center.x || center.y;
    cover->center_x = given ? clamp64(center.x - view.left, 0, cover->width - 1) : cover->width / 2;
    cover->center_y =
        given ? clamp64(center.y - view.top, 0, cover->height - 1) : cover->height / 2;
    int64_t farthest = pf_length((int)max64(cover->center_x, cover->width - cover->center_x),
                                 (int)max64(cover->center_y, cover->height - cover->center_y));
    cover->radius = (farthest + 1) * (FULL - cover->amount) / FULL;
}

void pf_draw_transition(pf_canvas *canvas, int amount, const pf_transition *transition) {
    Cover cover = {canvas, transition ? *transition : (pf_transition){0}, pf_min(amount, FULL),
                   canvas->viewport.width, canvas->viewport.height};
    if ((unsigned)cover.style.kind > PF_TRANSITION_MELT) {
        pf__mistake(mistakes_of(canvas->gfx), __func__, "%d is no pf_transition_kind",
                    (int)cover.style.kind);
    }
    if (amount <= 0 || cover.width <= 0 || cover.height <= 0) {
        return;
    }
    if (cover.style.to) {
        note_source(canvas->gfx, __func__, cover.style.to->pixels);
    }
    int size = cover.style.size;
    cover.style.size = size > 0 ? pf_min(size, PF_MAX_IMAGE_SIDE) : default_size(cover.style.kind);
    if (cover.style.kind == PF_TRANSITION_MOSAIC) {
        draw_mosaic(&cover);
    } else if (cover.style.kind == PF_TRANSITION_MELT) {
        draw_melt(&cover);
    } else {
        aim(&cover);
        place_iris(&cover);
        draw_pattern(&cover);
    }
}

int pf_transition_amount(int ticks, int half) {
    return half > 0 ? (int)(max64(half - abs64((int64_t)ticks - half), 0) * FULL / half) : 0;
}
