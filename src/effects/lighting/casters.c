#include "effects/lighting/casters.h"

#include "paths/costs.h"

enum { CELLS_AT_ONCE = 256 };

static void draw_cell(pf_canvas *mask, const Ground *ground, int column, int row) {
    const pf_shape shape = shape_in(ground, column, row);
    const int width = is_slope(shape) ? 1 : ground->tile.width;
    for (int x = 0; x < ground->tile.width; x += width) {
        const int top = shape.kind == PF_SHAPE_SLOPE ? solid_top(ground, shape, x) : 0;
        fill_box(mask, (int64_t)column * ground->tile.width + x,
                 (int64_t)row * ground->tile.height + top, width, ground->tile.height - top, 255);
    }
}

static void draw_cells(pf_canvas *mask, const Ground *ground, CostReader *reader) {
    const View world = {-PF_MAX_DISTANCE, -PF_MAX_DISTANCE, PF_MAX_DISTANCE, PF_MAX_DISTANCE};
    const View area = view_intersection(view_of(mask), world);
    const Block cells =
        block_under(ground, (pf_rect){(int)area.left, (int)area.top, (int)(area.right - area.left),
                                      (int)(area.bottom - area.top)});
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int first = cells.left; first <= cells.right; first += CELLS_AT_ONCE) {
            const int count = pf_min(cells.right + 1 - first, CELLS_AT_ONCE);
            uint8_t costs[CELLS_AT_ONCE];
            pf__costs_read(reader, (pf_rect){first, row, count, 1}, costs, CELLS_AT_ONCE);
            for (int i = 0; i < count; i++) {
                if (costs[i] == PF_BLOCKED) {
                    draw_cell(mask, ground, first + i, row);
                }
            }
        }
    }
}

static pf_rect solid_box(const pf_platform *platform) {
    return platform->one_way ? (pf_rect){0} : pf__platform_box(platform);
}

void pf__draw_casters(pf_canvas *mask, const Colliders *casters, const pf_lighting *lighting,
                      const char *call) {
    static const pf_sight_options plain_sight;
    /* Sight takes a platform for whole cells, and light by its pixels. */
    const pf_terrain tiles = {lighting->terrain->gfx, lighting->terrain->map,
                              lighting->terrain->changes};
    CostReader reader;
    if (casters->ground.cells.map &&
        check_orthogonal(tiles.gfx, casters->ground.cells.map, "the shadows of tiles", call) &&
        pf__costs_open(&reader, &tiles, NULL, lighting->sight ? lighting->sight : &plain_sight,
                       call)) {
        draw_cells(mask, &casters->ground, &reader);
    }
    for (int i = 0; i < casters->platform_count; i++) {
        const pf_rect box = solid_box(&casters->platforms[i]);
        fill_box(mask, box.x, box.y, box.width, box.height, 255);
    }
}

View pf__caster_at(const Colliders *casters, int x, int y) {
    for (int i = 0; i < casters->platform_count; i++) {
        if (pf_rect_contains(solid_box(&casters->platforms[i]), x, y)) {
            return view_of_rect(solid_box(&casters->platforms[i]));
        }
    }
    const pf_size tile = casters->ground.tile;
    const int64_t left = floor_div(x, tile.width) * tile.width;
    const int64_t top = floor_div(y, tile.height) * tile.height;
    return (View){left, top, left + tile.width, top + tile.height};
}
