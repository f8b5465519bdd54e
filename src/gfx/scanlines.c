/* Scanline effects, and the calls that show a canvas through them. */
#include <stdlib.h>
#include <string.h>

#include "gfx/view.h"

typedef struct Row {
    int dx, dy;       /* wrapped into the canvas's size */
    int change_count; /* colours that change on this row */
} Row;

/* In order of index, so that a table has one form however it was filled. */
typedef struct ColorChange {
    uint8_t index;
    pf_color color;
} ColorChange;

struct pf_scanlines {
    ColorChange (*changes)[256]; /* for each row; left untouched, they cost no real memory */
    bool in_use;
    Row rows[];
};

struct pf_scanlines *pf__scanlines_create(int height) {
    size_t cleared = sizeof(struct pf_scanlines) + (size_t)height * sizeof(Row);
    struct pf_scanlines *table = malloc(cleared + (size_t)height * sizeof *table->changes);
    if (table) {
        memset(table, 0, cleared);
        table->changes = (void *)(table->rows + height);
    }
    return table;
}

static bool has_effects(const pf_canvas *canvas) {
    return canvas->scanlines && canvas->scanlines->in_use;
}

static Row row_of(const pf_canvas *canvas, int y) {
    return has_effects(canvas) ? canvas->scanlines->rows[y] : (Row){0};
}

void pf_reset_scanlines(pf_canvas *canvas) {
    if (has_effects(canvas)) {
        memset(canvas->scanlines->rows, 0, (size_t)canvas->height * sizeof(Row));
        canvas->scanlines->in_use = false;
    }
}

/* NULL if there is no such row. */
static Row *row_to_change(pf_canvas *canvas, int y) {
    if (!canvas->scanlines || y < 0 || y >= canvas->height) {
        return NULL;
    }
    canvas->scanlines->in_use = true;
    return &canvas->scanlines->rows[y];
}

void pf__canvas_copy_look(pf_canvas *to, const pf_canvas *from) {
    if (to == from) {
        return;
    }
    to->palette = from->palette;
    to->viewport = from->viewport;
    to->origin = from->origin;
    pf_reset_scanlines(to);
    for (int y = 0; has_effects(from) && y < from->height; y++) {
        Row *row = row_to_change(to, y);
        if (row) {
            *row = row_of(from, y);
            memcpy(to->scanlines->changes[y], from->scanlines->changes[y],
                   (size_t)row->change_count * sizeof(ColorChange));
        }
    }
}

static void check_table(const pf_canvas *canvas, const char *call) {
    if (!canvas->scanlines) {
        pf__doubt(mistakes_of(canvas->gfx), call,
                  "an image or wrapped pixels have no scanline table, so this does nothing");
    }
}

void pf_scanline_color(pf_canvas *canvas, int y, int index, pf_color color) {
    check_table(canvas, __func__);
    if (index < 0 || index > 255) {
        pf__mistake(mistakes_of(canvas->gfx), __func__, "index %d is not from 0 to 255", index);
    }
    y = pf_max(y, 0); /* a change above the top shows from the top */
    Row *row = index >= 0 && index < 256 ? row_to_change(canvas, y) : NULL;
    if (!row) {
        return;
    }
    ColorChange *changes = canvas->scanlines->changes[y];
    int at = row->change_count;
    while (at > 0 && changes[at - 1].index >= index) {
        at--;
    }
    if (at == row->change_count || changes[at].index != index) {
        memmove(&changes[at + 1], &changes[at], (size_t)(row->change_count - at) * sizeof *changes);
        row->change_count++;
    }
    changes[at] = (ColorChange){(uint8_t)index, color};
}

void pf_scanline_palette(pf_canvas *canvas, int y, const pf_palette *palette) {
    check_table(canvas, __func__);
    y = pf_max(y, 0);
    Row *row = palette ? row_to_change(canvas, y) : NULL;
    if (!row) {
        return;
    }
    row->change_count = 256;
    for (int i = 0; i < 256; i++) {
        canvas->scanlines->changes[y][i] = (ColorChange){(uint8_t)i, palette->colors[i]};
    }
}

void pf_scanline_offset(pf_canvas *canvas, int y, int dx, int dy) {
    check_table(canvas, __func__);
    Row *row = row_to_change(canvas, y);
    if (row) {
        row->dx = pf_wrap(dx, canvas->width);
        row->dy = pf_wrap(dy, canvas->height);
    }
}

bool pf__canvas_has_scanline_colors(const pf_canvas *canvas) {
    for (int y = 0; has_effects(canvas) && y < canvas->height; y++) {
        if (row_of(canvas, y).change_count > 0) {
            return true;
        }
    }
    return false;
}

static const uint8_t *row_pixels(const pf_canvas *canvas, int y) {
    return canvas->pixels +
           (ptrdiff_t)(y < canvas->height ? y : y - canvas->height) * canvas->pitch;
}

const uint8_t *pf__canvas_shown_row(const pf_canvas *canvas, int y, uint8_t *spare) {
    Row row = row_of(canvas, y);
    const uint8_t *from = row_pixels(canvas, y + row.dy);
    if (row.dx == 0) {
        return from;
    }
    int unwrapped = canvas->width - row.dx;
    memcpy(spare + unwrapped, from, (size_t)row.dx);
    return memcpy(spare, from + row.dx, (size_t)unwrapped);
}

void pf__canvas_shown_indices(const pf_canvas *canvas, uint8_t *out) {
    for (int y = 0; y < canvas->height; y++, out += canvas->width) {
        const uint8_t *row = pf__canvas_shown_row(canvas, y, out);
        if (row != out) {
            memcpy(out, row, (size_t)canvas->width);
        }
    }
}

static uint32_t packed(pf_color color) {
    return 0xFF000000U | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

void pf_canvas_to_rgb(const pf_canvas *canvas, uint32_t *out, int pitch) {
    const Kernels *kernels = kernels_of(canvas);
    uint32_t colors[256];
    for (int i = 0; i < 256; i++) {
        colors[i] = packed(canvas->palette.colors[i]);
    }
    pitch = pitch ? pitch : canvas->width;
    if (!has_effects(canvas) && pitch == canvas->width && canvas->pitch == pitch) {
        kernels->expand(out, canvas->pixels, pitch * canvas->height, colors);
        return;
    }
    for (int y = 0; y < canvas->height; y++) {
        Row row = row_of(canvas, y);
        for (int i = 0; i < row.change_count; i++) {
            ColorChange change = canvas->scanlines->changes[y][i];
            colors[change.index] = packed(change.color);
        }
        uint32_t *to = out + (ptrdiff_t)y * pitch;
        const uint8_t *from = row_pixels(canvas, y + row.dy);
        int unwrapped = canvas->width - row.dx;
        kernels->expand(to, from + row.dx, unwrapped, colors);
        if (row.dx > 0) {
            kernels->expand(to + unwrapped, from, row.dx, colors);
        }
    }
}

/* Numbers go in by way of the seed, which has no byte order. All are below 2^16. */
static uint64_t with_numbers(uint64_t hash, int a, int b, int c) {
    return hash ^ ((uint64_t)a << 32 | (uint64_t)b << 16 | (uint64_t)c);
}

uint64_t pf_canvas_hash(const pf_canvas *canvas) {
    _Static_assert(sizeof(pf_palette) == 768 && sizeof(ColorChange) == 4, "no padding is hashed");
    uint64_t hash = pf_hash(&canvas->palette, sizeof canvas->palette,
                            with_numbers(0, 0, canvas->width, canvas->height));
    for (int y = 0; y < canvas->height; y++) {
        Row row = row_of(canvas, y);
        hash = with_numbers(hash, row.dx, row.dy, row.change_count);
        hash = pf_hash(row_pixels(canvas, y), (size_t)canvas->width, hash);
        if (row.change_count > 0) {
            size_t size = (size_t)row.change_count * sizeof(ColorChange);
            hash = pf_hash(canvas->scanlines->changes[y], size, hash);
        }
    }
    return hash;
}

int pf__canvas_row_colors(const pf_canvas *canvas, int y, uint8_t indices[256],
                          pf_palette *palette) {
    int count = row_of(canvas, y).change_count;
    for (int i = 0; i < count; i++) {
        const ColorChange *change = &canvas->scanlines->changes[y][i];
        palette->colors[change->index] = change->color;
        indices[i] = change->index;
    }
    return count;
}
