#include "platform/dos/screen.h"

#include <string.h>

#include <pageflip/numbers.h>

#include "gfx/gfx.h"

/* Whole numbers, of which one is 1. */
typedef struct Scale {
    int times, over;
} Scale;

bool pf__screen_fit(Screen *screen, pf_size size) {
    pf_size before = screen->card.size;
    if (size.width != screen->wanted.width || size.height != screen->wanted.height) {
        screen->wanted = size;
        pf__card_set_mode(&screen->card, size);
    }
    return before.width != screen->card.size.width || before.height != screen->card.size.height;
}

static Scale scale_for(const pf_canvas *canvas, pf_size mode) {
    return (Scale){
        pf_max(1, pf_min(mode.width / canvas->width, mode.height / canvas->height)),
        1 + pf_max((canvas->width - 1) / mode.width, (canvas->height - 1) / mode.height)};
}

/* ---- Colours that change from row to row ---- */

/* Changing the card's palette as the beam passes would take all of the processor's time. So such
 * a colour is shown as the nearest that the palette has. */
typedef struct RowColors {
    pf_palette palette;
    uint8_t shown_as[256];
    int moved_count, last_moved; /* of the indices that are shown as others */
} RowColors;

static uint8_t nearest_index(Screen *screen, const pf_palette *palette, pf_color color) {
    if (memcmp(&screen->palette, palette, sizeof *palette) != 0) {
        screen->palette = *palette;
        memset(screen->nearest, 0, sizeof screen->nearest);
    }
    uint32_t key = 1U << 18 | (uint32_t)(color.r >> 2 << 12 | color.g >> 2 << 6 | color.b >> 2);
    uint32_t *entry = &screen->nearest[key * 0x9E3779B1U / (UINT32_MAX / REMEMBERED_COLORS + 1)];
    if (*entry >> 8 != key) {
        *entry = key << 8 | (uint32_t)pf_nearest_color(palette, color);
    }
    return (uint8_t)*entry;
}

static void follow_colors(Screen *screen, const pf_canvas *canvas, int y, RowColors *colors) {
    uint8_t indices[256];
    int count = pf__canvas_row_colors(canvas, y, indices, &colors->palette);
    for (int i = 0; i < count; i++) {
        int index = indices[i];
        pf_color color = colors->palette.colors[index];
        bool is_as_ever = memcmp(&color, &canvas->palette.colors[index], sizeof color) == 0;
        colors->moved_count -= colors->shown_as[index] != index;
        colors->shown_as[index] =
            is_as_ever ? (uint8_t)index : nearest_index(screen, &canvas->palette, color);
        colors->moved_count += colors->shown_as[index] != index;
        colors->last_moved = index;
    }
}

static bool needs_other_colors(const RowColors *colors, const uint8_t *row, int width) {
    int only = colors->last_moved;
    return colors->moved_count == 1 && colors->shown_as[only] != only
               ? memchr(row, only, (size_t)width) != NULL
               : colors->moved_count > 0;
}

/* ---- Rows ---- */

static uint8_t *own_row(Screen *screen, int y, int width) {
    uint8_t *row = screen->changed + y * width;
    if (screen->rows[y] != row) {
        screen->rows[y] = memcpy(row, screen->rows[y], (size_t)width);
    }
    return row;
}

static const uint8_t *scale_row(uint8_t *to, const uint8_t *from, int width, Scale scale) {
    for (int x = 0; x < width; from += scale.over) {
        for (int end = x + scale.times; x < end; x++) {
            to[x] = *from;
        }
    }
    return to;
}

static void gather_rows(Screen *screen, const pf_canvas *canvas, Scale scale, pf_size size) {
    RowColors colors = {.moved_count = 0};
    for (int i = 0; i < 256; i++) {
        colors.shown_as[i] = (uint8_t)i;
    }
    bool is_scaled = scale.times != scale.over;
    for (int from = 0, y = 0; y < size.height; from++) {
        follow_colors(screen, canvas, from, &colors);
        if (from % scale.over != 0) {
            continue;
        }
        uint8_t *spare = screen->changed + y * size.width;
        const uint8_t *row = pf__canvas_shown_row(canvas, from, is_scaled ? screen->line : spare);
        row = is_scaled ? scale_row(spare, row, size.width, scale) : row;
        if (needs_other_colors(&colors, row, size.width)) {
            for (int x = 0; x < size.width; x++) {
                spare[x] = colors.shown_as[row[x]];
            }
            row = spare;
        }
        for (int i = 0; i < scale.times; i++) {
            screen->rows[y++] = row;
        }
    }
}

/* A driver's own pointer works in no mode of ours. */
static void draw_pointer(Screen *screen, const pf_palette *palette, pf_point at, pf_size size) {
    static const char *const arrow[] = {"#",      "##",      "#.#",     "#..#", "#...#",
                                        "#....#", "#.....#", "#..####", "#.#",  "##"};
    uint8_t dark = nearest_index(screen, palette, pf_rgb(0, 0, 0));
    uint8_t light = nearest_index(screen, palette, pf_rgb(255, 255, 255));
    /* From the bottom, since a scaled row stands for those below it too. */
    for (int y = pf_min(PF_COUNT(arrow), size.height - at.y) - 1; y >= 0; y--) {
        uint8_t *row = own_row(screen, at.y + y, size.width);
        for (int x = 0; arrow[y][x] && at.x + x < size.width; x++) {
            row[at.x + x] = arrow[y][x] == '#' ? dark : light;
        }
    }
}

void pf__screen_show(Screen *screen, const pf_canvas *canvas, const pf_point *pointer) {
    pf_size mode = screen->card.size;
    Scale scale = scale_for(canvas, mode);
    pf_size size = {canvas->width * scale.times / scale.over,
                    canvas->height * scale.times / scale.over};
    gather_rows(screen, canvas, scale, size);
    if (pointer) {
        pf_point at = {pointer->x * scale.times / scale.over,
                       pointer->y * scale.times / scale.over};
        draw_pointer(screen, &canvas->palette, at, size);
    }
    pf_rect box = {(mode.width - size.width) / 2 & ~3, (mode.height - size.height) / 2, size.width,
                   size.height};
    pf__card_show(&screen->card, box, screen->rows, &canvas->palette);
}
