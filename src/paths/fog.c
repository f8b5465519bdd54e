/* Reading and drawing what has been seen. */
#include "gfx/view.h"
#include "paths/costs.h"
#include "world/layouts/visit.h"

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

/* Row by row of pixels, in runs. What is outside the map counts as unseen. */
static void cover_slanted(pf_canvas *canvas, const Map *map, pf_cell_array seen, View view,
                          const pf_fog_style *style) {
    const CellLayout *layout = &map->layout;
    for (int64_t y = view.top; y < view.bottom; y++) {
        /* Along a row, cells of two lines take turns, and some of those have no pixels in it. */
        WidePoint at = doubled_of(layout, pf__slanted_cell_at(layout, view.left, y));
        const int64_t other = 2 * y + 1 < centre_of_doubled(layout, at).y ? at.y - 1 : at.y + 1;
        const int64_t both = at.y + other;
        View run = {view.left, y, view.left, y + 1};
        int sight = sight_at(seen, &map->info, cell_of_doubled(layout, at));
        for (; run.right < view.right; at = (WidePoint){at.x + 1, both - at.y}) {
            const int next = sight_at(seen, &map->info, cell_of_doubled(layout, at));
            const WidePoint centre = centre_of_doubled(layout, at);
            const View span = next != sight ? pf__cell_span(layout, centre, y) : (View){0};
            if (span.left < span.right) {
                run.right = span.left;
                cover(canvas, view_intersection(run, view), sight, style);
                run.left = span.left;
                sight = next;
            }
            run.right = max64(run.right, (centre.x >> 1) - layout->step.width);
        }
        cover(canvas, view_intersection(run, view), sight, style);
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
    if (is_slanted(&map->layout)) {
        cover_slanted(canvas, map, seen, view, style ? style : &defaults);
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
