/* Reading and drawing what has been seen. */
#include "gfx/view.h"
#include "paths/costs.h"

/* NULL after a warning. */
static const Map *map_for(pf_cell_array seen, const pf_terrain *terrain, const char *call) {
    pf_terrain parts = parts_of(terrain);
    const Map *map = checked_map(parts.gfx, parts.map, call);
    return map && pf__check_byte_cells(parts.gfx, map, seen, "seen", call) ? map : NULL;
}

static int sight_at(pf_cell_array seen, const pf_map_info *info, pf_point cell) {
    if (!bring_onto_map(info, &cell)) {
        return PF_UNSEEN;
    }
    size_t row = (size_t)(cell.y - info->cells.y) * (size_t)seen.column_count;
    return pf_min(((const uint8_t *)seen.first)[row + (size_t)(cell.x - info->cells.x)],
                  PF_IN_SIGHT);
}

int pf_sight_at(pf_cell_array seen, const pf_terrain *terrain, pf_point cell) {
    const Map *map = map_for(seen, terrain, __func__);
    return map ? sight_at(seen, &map->info, cell) : PF_UNSEEN;
}

/* The pattern is fixed to the map, so it does not flicker as that scrolls. */
static void stipple(pf_canvas *canvas, pf_rect box, int color) {
    for (int y = 0; y < box.height; y++) {
        uint8_t *row = pixel_at(canvas, box.x, box.y + y);
        for (int x = (box.x ^ box.y ^ y) & 1; x < box.width; x += 2) {
            row[x] = (uint8_t)color;
        }
    }
}

static void cover(pf_canvas *canvas, View part, int sight, const pf_fog_style *style) {
    pf_rect box = {(int)part.left, (int)part.top, (int)(part.right - part.left),
                   (int)(part.bottom - part.top)};
    if (sight == PF_UNSEEN) {
        pf_fill_rect(canvas, box.x, box.y, box.width, box.height, style->color);
    } else if (sight == PF_REMEMBERED && style->remembered) {
        pf_remap_rect(canvas, box.x, box.y, box.width, box.height, style->remembered);
    } else if (sight == PF_REMEMBERED) {
        stipple(canvas, box, style->color);
    }
}

void pf_draw_fog(pf_canvas *canvas, const pf_terrain *terrain, pf_cell_array seen,
                 const pf_fog_style *style) {
    static const pf_fog_style defaults;
    const Map *map = map_for(seen, terrain, __func__);
    View view =
        view_intersection(view_of(canvas), (View){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX});
    if (!map || view.left >= view.right || view.top >= view.bottom) {
        return;
    }
    pf_size tile = map->info.tile_size;
    int64_t end = ceil_div(view.right, tile.width);
    for (int64_t row = floor_div(view.top, tile.height); row * tile.height < view.bottom; row++) {
        for (int64_t column = floor_div(view.left, tile.width); column < end;) {
            View run = {column * tile.width, row * tile.height, 0, (row + 1) * tile.height};
            int sight = sight_at(seen, &map->info, (pf_point){(int)column, (int)row});
            do {
                column++;
            } while (column < end &&
                     sight_at(seen, &map->info, (pf_point){(int)column, (int)row}) == sight);
            run.right = column * tile.width;
            cover(canvas, view_intersection(run, view), sight, style ? style : &defaults);
        }
    }
}
