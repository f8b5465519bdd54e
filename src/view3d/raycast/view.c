/* Setting up a frame of the raycaster. */
#include "view3d/raycast/view.h"

#include "gfx/source.h"
#include "paths/costs.h"

enum { DEFAULT_REACH = PF_FIXED(12), HEADROOM = PF_ONE / 32 };

WallTexture pf__image_texture(const RaycastView *view, pf_image image, int flip) {
    const Frame *frame = frame_of(view->grid.maze.gfx, image);
    if (!frame) {
        if (image.id) {
            pf__mistake_handle(NULL, "pf_draw_maze", "image of the tiles, ceiling or sky",
                               image.id);
        }
        return (WallTexture){0};
    }
    Source source = source_of(frame);
    flip_source(&source, flip);
    return (WallTexture){source.corner, (int16_t)source.x_bytes, (int16_t)source.y_bytes,
                         (uint16_t)source.width, (uint16_t)source.height};
}

WallTexture pf__tile_texture(const RaycastView *view, pf_tile tile) {
    const Map *map = view->grid.cells.map;
    if (!map) {
        return (WallTexture){0};
    }
    const Tile *shown = pf__tile_shown(map, tile_of(map, tile), view->tick);
    if (map->plain_boxes && shown != map->tiles) {
        return plain_texture(view, (int)(shown - map->tiles));
    }
    return pf__image_texture(view, shown->image, pf_tile_flip(tile));
}

/* Headings end on a flat screen, not an arc, so depths along them have no fisheye. */
static void aim(RaycastView *view, const pf_walker *viewer) {
    pf_fixed field = view->style.field_of_view ? view->style.field_of_view : PF_ONE / 5;
    pf_fixed half = pf_clamp(field, PF_ONE / 36, PF_ONE * 5 / 12) / 2;
    view->focal = (int64_t)view->width * (PF_ONE / 2) * pf_cos(half) / pf_sin(half);
    view->pixel_size = ((int64_t)1 << 48) / view->focal;
    view->view_ray = pf__view_ray_of(&view->grid, viewer);
    view->angle = viewer->angle;
    view->camera_height =
        PF_ONE / 2 + pf_clamp(viewer->rise, HEADROOM - PF_ONE / 2, PF_ONE / 2 - HEADROOM);
    view->horizon =
        view->height / 2 + (int)(pf_clamp(viewer->tilt, -PF_ONE, PF_ONE) * view->focal >> 32);
    const int64_t *ahead = view->view_ray.heading;
    const int64_t right[2] = {-ahead[AXIS_Y], ahead[AXIS_X]};
    for (int axis = 0; axis < 2; axis++) {
        view->heading_step[axis] = right[axis] * view->pixel_size >> HEADING_BITS;
        view->first_heading[axis] = ahead[axis] * (1 << (32 - HEADING_BITS)) -
                                    view->heading_step[axis] * (view->width - 1) / 2;
    }
}

void pf_draw_maze(pf_canvas *canvas, const pf_maze *maze, const pf_walker *viewer,
                  const pf_maze_style *style) {
    pf_rect box = canvas->viewport;
    if (box.width <= 0 || box.height <= 0 || !viewer) {
        return;
    }
    RaycastView view; /* too large to zero on every frame */
    view.pitch = canvas->pitch;
    view.pixels = canvas->pixels + (box.y * view.pitch + box.x);
    view.width = pf_min(box.width, PF_MAX_SCREEN_WIDTH);
    view.height = pf_min(box.height, PF_MAX_SCREEN_HEIGHT);
    view.tick = canvas->tick;
    view.kernels = kernels_of(canvas);
    view.style = style ? *style : (pf_maze_style){0};
    pf_fixed reach = view.style.reach > 0 ? view.style.reach : DEFAULT_REACH;
    view.fade = ((int64_t)(PF_LIGHT_LEVELS - 1) << 32) / pf_max(reach, PF_ONE / 256);
    pf_remap_identity(&view.identity);
    pf__grid_open(&view.grid, maze, __func__);
    if (has_cell_light(&view) && !view.style.light) {
        pf__mistake(mistakes_of(canvas->gfx), __func__,
                    "`cell_light` needs a `light`; see pf_light_build");
    }
    if (has_cell_light(&view) &&
        !(view.style.light && view.grid.cells.map &&
          pf__check_byte_cells(canvas->gfx, view.grid.cells.map, view.style.cell_light,
                               "cell_light", __func__))) {
        view.style.cell_light.first = NULL;
    }
    aim(&view, viewer);
    pf__raycast_walls(&view);
    pf__raycast_floors(&view);
    pf__raycast_sprites(&view);
}
