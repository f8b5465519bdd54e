#include "edit/grid.h"

#include <stdlib.h>

void fill_cells(uint8_t *cells, size_t count, int cell_size, int32_t value) {
    if (cell_size == 1) {
        memset(cells, value, count);
    }
    for (size_t i = 0; cell_size == sizeof value && i < count; i++) {
        memcpy(cells + i * sizeof value, &value, sizeof value);
    }
}

bool grid_reserve(Grid *grid, pf_rect box) {
    size_t needed = area_of(box) * (size_t)grid->cell_size + 1;
    uint8_t *cells = needed > grid->capacity ? realloc(grid->cells, needed) : grid->cells;
    if (cells && needed > grid->capacity) {
        grid->cells = cells;
        grid->capacity = needed;
    }
    return cells != NULL;
}

Grid *grid_create(Grid **list, pf_rect box, int cell_size, int32_t blank) {
    Grid *grid = malloc(sizeof *grid);
    if (!grid) {
        return NULL;
    }
    *grid = (Grid){.box = box, .cell_size = cell_size, .next = *list};
    if (!grid_reserve(grid, box)) {
        free(grid);
        return NULL;
    }
    fill_cells(grid->cells, area_of(box), cell_size, blank);
    *list = grid;
    return grid;
}

void grids_free(Grid **list) {
    while (*list) {
        Grid *grid = *list;
        *list = grid->next;
        free(grid->cells);
        free(grid);
    }
}

/* In place: the cells that stay are packed at the front, and then spread out from the back. */
void grid_reshape(Grid *grid, pf_rect box, int32_t blank) {
    pf_rect kept = pf_rect_intersection(grid->box, box);
    size_t cell = (size_t)grid->cell_size;
    size_t row_bytes = (size_t)kept.width * cell;
    for (int row = 0; row < kept.height; row++) {
        memmove(grid->cells + (size_t)row * row_bytes, grid_at(grid, kept.x, kept.y + row),
                row_bytes);
    }
    grid->box = box;
    uint8_t *filled_from = grid->cells + grid_bytes(grid);
    for (int row = kept.height - 1; cell > 0 && row >= 0; row--) {
        uint8_t *to = grid_at(grid, kept.x, kept.y + row);
        memmove(to, grid->cells + (size_t)row * row_bytes, row_bytes);
        fill_cells(to + row_bytes, (size_t)(filled_from - to - (ptrdiff_t)row_bytes) / cell,
                   grid->cell_size, blank);
        filled_from = to;
    }
    if (cell > 0) {
        fill_cells(grid->cells, (size_t)(filled_from - grid->cells) / cell, grid->cell_size, blank);
    }
}
