/* Light that differs from cell to cell. Each corner takes the mean of the open cells round it, and
 * light runs evenly between corners. So it has no steps, and does not pass through a wall. */
#include "view3d/raycast/view.h"

#include <pageflip/vectors.h>

#include "paths/costs.h"

enum { FARTHEST_LAMP = PF_FIXED(64) };

static uint8_t *byte_of(pf_cell_array light, const Map *map, pf_point cell) {
    return bring_onto_map(&map->info, &cell)
               ? (uint8_t *)light.first +
                     (ptrdiff_t)(cell.y - map->info.cells.y) * light.column_count +
                     (cell.x - map->info.cells.x)
               : NULL;
}

static void find_corners(RaycastView *view, int column, int row) {
    int sums[4] = {0};
    int counts[4] = {0};
    for (int i = 0; i < 9; i++) {
        const pf_point cell = {column + i % 3 - 1, row + i / 3 - 1};
        const uint8_t *amount = byte_of(view->style.cell_light, view->grid.cells.map, cell);
        for (int corner = 0;
             corner < 4 && amount && cell_at(&view->grid, cell.x, cell.y)->kind == CELL_OPEN;
             corner++) {
            const bool touches =
                (unsigned)(i % 3 - corner % 2) < 2 && (unsigned)(i / 3 - corner / 2) < 2;
            sums[corner] += touches ? *amount : 0;
            counts[corner] += touches;
        }
    }
    GridCell *cell = cell_at(&view->grid, column, row);
    /* All that shows of a shut door's cell is on the viewer's side. */
    const Axis axis = cell->door_axis;
    const int bit = cell->kind == CELL_DOOR && cell->door_open == 0 ? 1 << axis : 0;
    const bool is_past =
        view->view_ray.from[axis] > (int64_t)(axis == AXIS_X ? column : row) * PF_ONE + PF_ONE / 2;
    for (int corner = 0; corner < 4; corner++) {
        const int source = is_past ? corner | bit : corner & ~bit;
        cell->corner_light[corner] = (uint8_t)(sums[source] / pf_max(counts[source], 1));
    }
    cell->has_corner_light = true;
}

int pf__cell_light(RaycastView *view, int64_t x, int64_t y) {
    const GridCell *cell = cell_at(&view->grid, (int)(x >> 16), (int)(y >> 16));
    if (!cell->has_corner_light) {
        find_corners(view, (int)(x >> 16), (int)(y >> 16));
    }
    const uint8_t *corners = cell->corner_light;
    const int across = (int)(x & 0xFFFF) >> 8;
    const int down = (int)(y & 0xFFFF) >> 8;
    const int top = corners[0] * (256 - across) + corners[1] * across;
    const int bottom = corners[2] * (256 - across) + corners[3] * across;
    return ((top * (256 - down) + bottom * down) >> 8) * (PF_LIGHT_LEVELS - 1) / 255;
}

/* ---- Lamps ---- */

static bool reaches(Grid *grid, pf_point lamp, pf_point way, pf_fixed distance) {
    const pf_point heading = pf_point_resize(way, 1 << HEADING_BITS);
    Ray ray = {{lamp.x, lamp.y}, {heading.x, heading.y}};
    WallFace face = {CELL_OPEN};
    if (distance > 0) {
        pf__step_off_walls(grid, ray.from);
        pf__cast_ray(grid, &ray, &face);
    }
    return face.kind == CELL_OPEN || depth_of(&ray, &face) >= distance;
}

static void add_lamp(pf_cell_array light, Grid *grid, const pf_maze_lamp *lamp) {
    const pf_fixed radius = pf_clamp(lamp->radius, 0, FARTHEST_LAMP);
    const int brightest = lamp->brightness ? pf_clamp(lamp->brightness, 0, 1600) : 100;
    const pf_point own = {pf_floor(lamp->x), pf_floor(lamp->y)};
    const int cells = pf_round(radius);
    for (int down = -cells; down <= cells; down++) {
        for (int across = -cells; across <= cells; across++) {
            const pf_point cell = {own.x + across, own.y + down};
            const pf_point way = {across * PF_ONE + PF_ONE / 2 - (lamp->x & 0xFFFF),
                                  down * PF_ONE + PF_ONE / 2 - (lamp->y & 0xFFFF)};
            const pf_fixed distance = pf_length(way.x, way.y);
            uint8_t *amount = byte_of(light, grid->cells.map, cell);
            if (amount && distance < radius && cell_at(grid, cell.x, cell.y)->kind == CELL_OPEN &&
                reaches(grid, (pf_point){lamp->x, lamp->y}, way, distance)) {
                const pf_fixed part = pf_div(distance, radius);
                const pf_fixed left = PF_ONE - pf_mul(part, part);
                *amount = (uint8_t)pf_min(
                    *amount + pf_mul(brightest * 255 / 100, pf_mul(left, left)), 255);
            }
        }
    }
}

void pf_light_cells(pf_cell_array light, const pf_maze *maze, const pf_maze_lamp *lamps,
                    int count) {
    Grid grid;
    pf__grid_open(&grid, maze, __func__);
    if (grid.cells.map &&
        pf__check_byte_cells(grid.maze.gfx, grid.cells.map, light, "light", __func__)) {
        for (int i = 0; lamps && i < count; i++) {
            add_lamp(light, &grid, &lamps[i]);
        }
    }
}
