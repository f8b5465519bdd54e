/* A box of cells: a frame's pixels, or a layer's tiles. To change one, see history.h. */
#ifndef PF_TOOLS_EDIT_GRID_H
#define PF_TOOLS_EDIT_GRID_H

#include <string.h>

#include <pageflip/numbers.h>

typedef struct Grid {
    uint8_t *cells;
    size_t capacity;
    pf_rect box;
    int cell_size; /* 1 or 4 bytes; 0 for a box alone */
    struct Grid *next;
} Grid;

/* Makes a grid of `blank` cells, which belongs to a list from then on. NULL if memory ran out. */
Grid *grid_create(Grid **list, pf_rect box, int cell_size, int32_t blank);
void grids_free(Grid **list);

bool grid_reserve(Grid *grid, pf_rect box);
/* Capacity for the box must have been reserved. */
void grid_reshape(Grid *grid, pf_rect box, int32_t blank);
void fill_cells(uint8_t *cells, size_t count, int cell_size, int32_t value);

static inline size_t area_of(pf_rect box) { return (size_t)box.width * (size_t)box.height; }
static inline bool same_box(pf_rect a, pf_rect b) { return memcmp(&a, &b, sizeof a) == 0; }
static inline size_t grid_bytes(const Grid *grid) {
    return area_of(grid->box) * (size_t)grid->cell_size;
}

static inline uint8_t *grid_at(const Grid *grid, int x, int y) {
    size_t index = (size_t)(y - grid->box.y) * (size_t)grid->box.width + (size_t)(x - grid->box.x);
    return grid->cells + index * (size_t)grid->cell_size;
}

static inline int32_t grid_get(const Grid *grid, int x, int y) {
    const void *cell = grid_at(grid, x, y);
    return grid->cell_size == 1 ? *(const uint8_t *)cell : *(const int32_t *)cell;
}

#endif
