/* Floors, ceilings and the sky: the runs of each row that the walls have left. Along a row, depth
 * and so light are constant, and the way over the ground is a straight line. */
#include "base/span.h"
#include "view3d/dither_table.h"
#include "view3d/raycast/view.h"

enum { SKY_SLOPE = 37837 }; /* the tangent of 30 degrees, in 16.16 */

typedef struct Floors {
    RaycastView *view;
    WallTexture sky;
    bool has_sky_columns; /* they are worked out when first needed */
    uint16_t sky_columns[PF_MAX_SCREEN_WIDTH];
} Floors;

static void find_sky_columns(Floors *floors) {
    const RaycastView *view = floors->view;
    /* 10.88 is a whole turn over the sky's slope. */
    int laps = pf_max((floors->sky.height * 1088 / floors->sky.width + 50) / 100, 1);
    for (int x = 0; x < view->width; x++) {
        pf_fixed turn = pf_atan2((2 * x + 1 - view->width) * (PF_ONE / 2), (int32_t)view->focal);
        uint32_t round = ((uint32_t)view->angle + (uint32_t)turn) * (uint32_t)laps % PF_ONE;
        floors->sky_columns[x] = (uint16_t)(round * floors->sky.width >> 16);
    }
    floors->has_sky_columns = true;
}

static void draw_sky(Floors *floors, int y, int left, int right) {
    const RaycastView *view = floors->view;
    uint8_t *to = view->pixels + y * view->pitch;
    WallTexture sky = floors->sky;
    if (!sky.corner) {
        memset(to + left, (uint8_t)view->style.sky_color, (size_t)(right - left));
        return;
    }
    if (!floors->has_sky_columns) {
        find_sky_columns(floors);
    }
    int64_t slope = (2 * (view->horizon - y) - 1) * view->pixel_size >> 17;
    int64_t row = max64(sky.height - 1 - slope * sky.height / SKY_SLOPE, 0);
    const uint8_t *texels = sky.corner + row * sky.y_bytes;
    for (int x = left; x < right; x++) {
        to[x] = texels[floors->sky_columns[x]];
    }
}

static WallTexture ceiling_over(const RaycastView *view, pf_tile ground, int column, int row) {
    const Grid *grid = &view->grid;
    if (grid->ceiling_layer >= 0) {
        pf_tile tile = pf__tile_at(&grid->cells, grid->ceiling_layer, column, row);
        return tile != 0 ? pf__tile_texture(view, tile) : (WallTexture){0};
    }
    const char *class_name = tile_of(grid->cells.map, ground)->class_name;
    if (class_name && pf__same_word(class_name, "outdoors")) {
        return (WallTexture){0};
    }
    return pf__image_texture(view, pf_frame(view->style.ceiling, pf_tile_number(ground)), 0);
}

static void find_textures(const RaycastView *view, GridCell *cell, int column, int row) {
    if (cell->kind != CELL_OUTSIDE) {
        pf_tile ground = cell->kind == CELL_OPEN ? cell->front : cell->behind;
        cell->floor = pf__tile_texture(view, ground);
        cell->ceiling = ceiling_over(view, ground, column, row);
    }
    cell->floor = cell->floor.corner ? cell->floor : plain_texture(view, view->style.floor_color);
    cell->has_textures = true;
}

/* Places are in 32.32. The result is good until the next call. */
static inline const WallTexture *texture_at(RaycastView *view, int64_t x, int64_t y,
                                            bool overhead) {
    GridCell *cell = cell_at(&view->grid, (int)(x >> 32), (int)(y >> 32));
    if (!cell->has_textures) {
        find_textures(view, cell, (int)(x >> 32), (int)(y >> 32));
    }
    return overhead ? &cell->ceiling : &cell->floor;
}

/* How many steps can be taken without leaving a column or row. */
static inline uint32_t steps_within(int64_t at, int64_t step) {
    uint32_t cell = step < 0 ? (uint32_t)at : ~(uint32_t)at;
    return cell / (uint32_t)clamp64(abs64(step), 1, UINT32_MAX);
}

static void draw_piece(Floors *floors, const FloorWalk *walk, int y, int left, int right) {
    const RaycastView *view = floors->view;
    if (walk->texture.corner) {
        view->kernels->floor_row(view->pixels + (y * view->pitch + left), right - left, walk);
    } else {
        draw_sky(floors, y, left, right);
    }
}

/* Light in 256ths of a level runs evenly from the first pixel to the last, and is dithered. */
static void light_piece(const RaycastView *view, int y, int left, int count, int first, int last) {
    uint8_t *pixels = view->pixels + y * view->pitch;
    const pf_remap *levels = view->style.light->levels;
    const int step = (last - first) * 256 / pf_max(count - 1, 1);
    int dither[4];
    for (int i = 0; i < 4; i++) {
        dither[i] = dither_level(i, y & 3) * 4096 + 2048;
    }
    for (int x = left, light = first * 256; x < left + count; x++, light += step) {
        pixels[x] =
            levels[pf_min((light + dither[x & 3]) >> 16, PF_LIGHT_LEVELS - 1)].to[pixels[x]];
    }
}

/* With lit cells, each cell's part of a run is drawn plainly, and then lit. */
static void draw_lit_run(Floors *floors, int y, int left, int right, int64_t depth, int64_t *at,
                         const int64_t *step) {
    RaycastView *view = floors->view;
    const int own = level_at(view, depth, 0) * 256;
    FloorWalk walk = {.u_step = (uint32_t)step[AXIS_X],
                      .v_step = (uint32_t)step[AXIS_Y],
                      .light = &view->identity};
    while (left < right) {
        const int count = 1 + (int)min64(min64(steps_within(at[AXIS_X], step[AXIS_X]),
                                               steps_within(at[AXIS_Y], step[AXIS_Y])),
                                         right - left - 1);
        walk.texture = *texture_at(view, at[AXIS_X], at[AXIS_Y], y < view->horizon);
        walk.u = (uint32_t)at[AXIS_X];
        walk.v = (uint32_t)at[AXIS_Y];
        draw_piece(floors, &walk, y, left, left + count);
        const int first = pf__cell_light(view, at[AXIS_X] >> 16, at[AXIS_Y] >> 16);
        at[AXIS_X] += step[AXIS_X] * count;
        at[AXIS_Y] += step[AXIS_Y] * count;
        if (walk.texture.corner) {
            light_piece(view, y, left, count, own + first,
                        own + pf__cell_light(view, (at[AXIS_X] - step[AXIS_X]) >> 16,
                                             (at[AXIS_Y] - step[AXIS_Y]) >> 16));
        }
        left += count;
    }
}

/* Cuts a run into pieces wherever the picture changes. */
static void draw_run(Floors *floors, int y, int left, int right) {
    RaycastView *view = floors->view;
    bool overhead = y < view->horizon;
    int64_t height = overhead ? PF_ONE - view->camera_height : view->camera_height;
    int64_t depth = (height * view->focal >> 15) / abs64(2 * (y - view->horizon) + 1);
    depth = min64(depth, FARTHEST_DEPTH);
    int64_t at[2];
    int64_t step[2];
    for (int axis = 0; axis < 2; axis++) {
        step[axis] = depth * view->heading_step[axis] >> 16;
        at[axis] = view->view_ray.from[axis] * PF_ONE + (depth * view->first_heading[axis] >> 16) +
                   step[axis] * left;
    }
    if (has_cell_light(view)) {
        draw_lit_run(floors, y, left, right, depth, at, step);
        return;
    }
    FloorWalk walk = {*texture_at(view, at[AXIS_X], at[AXIS_Y], overhead),
                      (uint32_t)at[AXIS_X],
                      (uint32_t)at[AXIS_Y],
                      (uint32_t)step[AXIS_X],
                      (uint32_t)step[AXIS_Y],
                      light_at(view, depth, 0)};
    for (int64_t x = left;;) {
        int64_t count = 1 + min64(steps_within(at[AXIS_X], step[AXIS_X]),
                                  steps_within(at[AXIS_Y], step[AXIS_Y]));
        x += count;
        if (x >= right) {
            break;
        }
        at[AXIS_X] += step[AXIS_X] * count;
        at[AXIS_Y] += step[AXIS_Y] * count;
        const WallTexture *next = texture_at(view, at[AXIS_X], at[AXIS_Y], overhead);
        if (next->corner != walk.texture.corner || next->x_bytes != walk.texture.x_bytes) {
            draw_piece(floors, &walk, y, left, (int)x);
            left = (int)x;
            walk.texture = *next;
            walk.u = (uint32_t)at[AXIS_X];
            walk.v = (uint32_t)at[AXIS_Y];
        }
    }
    draw_piece(floors, &walk, y, left, right);
}

/* Follows the walls' outline from left to right: a run starts where the outline uncovers its row,
 * and ends where it covers it again. */
void pf__raycast_floors(RaycastView *view) {
    Floors floors;
    floors.view = view;
    floors.sky = pf__image_texture(view, view->style.sky, 0);
    floors.has_sky_columns = false;
    int16_t starts[PF_MAX_SCREEN_HEIGHT] = {0};
    int top = 0;
    int bottom = view->height;
    for (int x = 0; x <= view->width; x++) {
        int next_top = x < view->width ? view->tops[x] : 0;
        int next_bottom = x < view->width ? view->bottoms[x] : view->height;
        for (; top > next_top; top--) {
            draw_run(&floors, top - 1, starts[top - 1], x);
        }
        for (; bottom < next_bottom; bottom++) {
            draw_run(&floors, bottom, starts[bottom], x);
        }
        for (; top < next_top; top++) {
            starts[top] = (int16_t)x;
        }
        for (; bottom > next_bottom; bottom--) {
            starts[bottom - 1] = (int16_t)x;
        }
    }
}
