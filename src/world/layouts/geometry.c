/* What a game asks of one cell, on a map of any orientation. */
#include "world/map_mistakes.h"

static const Map *map_in(const pf_terrain *terrain, const char *call) {
    pf_terrain parts = parts_of(terrain);
    return checked_map(parts.gfx, parts.map, call);
}

pf_point pf_cell_center(const pf_terrain *terrain, pf_point cell) {
    const Map *map = map_in(terrain, __func__);
    pf_rect box = map ? pf__cell_box(&map->layout, cell) : (pf_rect){0};
    return (pf_point){saturated((int64_t)box.x + box.width / 2),
                      saturated((int64_t)box.y + box.height / 2)};
}

int pf_cell_corners(const pf_terrain *terrain, pf_point cell, pf_point corners[6]) {
    const Map *map = map_in(terrain, __func__);
    if (!map) {
        return 0;
    }
    const CellLayout *layout = &map->layout;
    const pf_rect box = pf__cell_box(layout, cell);
    const int width = box.width;
    const int height = box.height;
    const int x = is_slanted(layout) ? pf_min(layout->slant.width, width) / 2 : 0;
    const int y = is_slanted(layout) ? pf_min(layout->slant.height, height) / 2 : 0;
    const pf_point outlines[][6] = {
        {{0, 0}, {width, 0}, {width, height}, {0, height}},
        {{x, 0}, {width, y}, {x, height}, {0, y}},
        {{x, 0}, {width, y}, {width, height - y}, {x, height}, {0, height - y}, {0, y}},
        {{x, 0}, {width - x, 0}, {width, y}, {width - x, height}, {x, height}, {0, y}}};
    const pf_point *outline =
        outlines[is_hexagonal(layout) ? 2 + layout->stagger_x : is_slanted(layout)];
    const int count = is_hexagonal(layout) ? 6 : 4;
    for (int i = 0; corners && i < count; i++) {
        corners[i] = (pf_point){saturated((int64_t)box.x + outline[i].x),
                                saturated((int64_t)box.y + outline[i].y)};
    }
    return count;
}

int pf_cell_neighbors(const pf_terrain *terrain, pf_point cell, pf_point neighbors[6]) {
    static const pf_point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Map *map = map_in(terrain, __func__);
    int count = 0;
    for (int i = 0; map && i < (is_hexagonal(&map->layout) ? 6 : 4); i++) {
        const CellLayout *layout = &map->layout;
        pf_point next =
            cell_after(layout, cell, is_hexagonal(layout) ? hex_step(layout, i) : sides[i]);
        if (bring_onto_map(&map->info, &next) && count++ < 6 && neighbors) {
            neighbors[count - 1] = next;
        }
    }
    return count;
}

static int64_t steps_along(int gap, bool wraps, int count) {
    int around = pf_wrap(gap, count);
    return wraps ? pf_min(around, count - around) : abs64(gap);
}

int pf_cell_distance(const pf_terrain *terrain, pf_point from, pf_point to) {
    const Map *map = map_in(terrain, __func__);
    if (!map) {
        return 0;
    }
    const pf_map_info *info = &map->info;
    pf_point gap = axial_gap(&map->layout, from, to);
    return saturated(is_hexagonal(&map->layout)
                         ? hex_steps(&map->layout, gap)
                         : steps_along(gap.x, info->wrap_x, info->cells.width) +
                               steps_along(gap.y, info->wrap_y, info->cells.height));
}
