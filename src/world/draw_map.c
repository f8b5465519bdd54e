/* Drawing a map's layers from back to front. */
#include "gfx/frames.h"
#include "world/bound_cells.h"
#include "world/draw.h"

/* As in Tiled, a layer is in its place when the window's centre is at the parallax origin. */
static int64_t parallax_shift(pf_fixed factor, int64_t centre) {
    return floor_div(((int64_t)PF_ONE - factor) * centre + PF_ONE / 2, PF_ONE);
}

static Shift shift_of(const Map *map, const pf_layer_info *layer, Shift origin, pf_rect window,
                      bool no_parallax) {
    Shift shift = {origin.x + layer->offset.x, origin.y + layer->offset.y};
    if (!no_parallax) {
        pf_point zero = map->parallax_origin;
        shift.x +=
            parallax_shift(layer->parallax_x, window.x + window.width / 2 - origin.x - zero.x);
        shift.y +=
            parallax_shift(layer->parallax_y, window.y + window.height / 2 - origin.y - zero.y);
    }
    return shift;
}

static void draw_image_layer(const Pass *pass, const Layer *layer) {
    const Frame *frame = frame_of(pass->canvas->gfx, layer->image);
    if (!frame) {
        return;
    }
    View view = view_of(pass->canvas);
    View corners = {pass->shift.x, pass->shift.y, pass->shift.x + 1, pass->shift.y + 1};
    if (layer->repeat_x) {
        corners.left += floor_div(view.left - corners.left, frame->width) * frame->width;
        corners.right = view.right;
    }
    if (layer->repeat_y) {
        corners.top += floor_div(view.top - corners.top, frame->height) * frame->height;
        corners.bottom = view.bottom;
    }
    for (int64_t y = corners.top; y < corners.bottom; y += frame->height) {
        for (int64_t x = corners.left; x < corners.right; x += frame->width) {
            pf_draw_image_with(pass->canvas, layer->image, within_reach(x), within_reach(y),
                               &pass->paint);
        }
    }
}

/* `both` is for a layer's tint and a remap as one. */
static pf_image_style paint_of(const Layer *layer, const pf_remap *remap, pf_remap *both) {
    for (int i = 0; layer->tint && remap && i < 256; i++) {
        both->to[i] = remap->to[layer->tint->to[i]];
    }
    return (pf_image_style){.remap = !layer->tint ? remap
                                     : remap      ? both
                                                  : layer->tint,
                            .blend = layer->blend};
}

static bool has_fog(const pf_gfx *gfx, const Map *map, const pf_map_style *style,
                    const char *call) {
    if (style->seen.first && !is_slanted(&map->layout)) {
        pf__mistake(gfx->mistakes, call, "%s is orthogonal, so in place of `seen`, use pf_draw_fog",
                    map_title(map));
        return false;
    }
    return style->seen.first && pf__check_byte_cells(gfx, map, style->seen, "seen", call);
}

static void draw_layer(Pass pass, const Layer *layer, const pf_map_style *style) {
    pf_remap tinted[2];
    pass.paint = paint_of(layer, style->remap, &tinted[0]);
    if (has_fog(pass.canvas->gfx, pass.cells.map, style, pass.call)) {
        pass.seen = style->seen;
        pass.dim_paint =
            paint_of(layer, style->remembered ? style->remembered : style->remap, &tinted[1]);
    }
    if (layer->cells && is_slanted(&pass.cells.map->layout)) {
        pf__draw_slanted_layer(&pass);
    } else if (layer->cells) {
        pf__draw_tile_layer(&pass);
    } else if (layer->image.id) {
        draw_image_layer(&pass, layer);
    } else if (layer->scenery && !style->no_objects) {
        pf__draw_scenery(&pass);
    }
}

void pf__draw_map_at(pf_canvas *canvas, pf_map map, const pf_changes *changes,
                     const pf_map_style *style, pf_point place, pf_rect window, const char *call) {
    Cells cells = cells_of(canvas->gfx, map, changes, call);
    if (!cells.map) {
        pf__draw_figures_alone(canvas, style);
        return;
    }
    if (canvas->viewport.width <= 0 || canvas->viewport.height <= 0) {
        return;
    }
    if (cells.map->may_lack_reset) {
        pf__check_bound_cells(canvas->gfx, map_of(canvas->gfx, map), call);
    }
    style = style ? style : &(const pf_map_style){0};
    int layer_count = cells.map->info.layer_count;
    int figure_count = style->figures ? pf_max(style->figure_count, 0) : 0;
    pf__sort_figures(canvas->gfx, style->figures, figure_count, layer_count);

    pf_point saved = canvas->origin;
    canvas->origin = (pf_point){0};
    Shift origin = {(int64_t)saved.x + place.x, (int64_t)saved.y + place.y};
    BoxLog *log = place.x == 0 && place.y == 0 ? canvas->gfx->box_log : NULL;
    if (log) {
        log->map = map.id;
        log->changes = changes;
        log->origin = saved;
        log->viewport = canvas->viewport;
    }
    int64_t end = style->layer_count ? (int64_t)style->first_layer + style->layer_count : INT32_MAX;
    Figures figures = {style->figures, style->figures, {saved.x, saved.y}};
    for (int i = 0; i < layer_count && i < end; i++) {
        figures.next = figures.end;
        for (; figure_count > 0 && pf__figure_layer(figures.end) == i; figure_count--) {
            figures.end++;
        }
        const Layer *layer = &cells.map->layers[i];
        if (i < style->first_layer) {
            continue;
        }
        if (layer->info.visible && layer->info.opacity > 0) {
            Shift shift = shift_of(cells.map, &layer->info, origin, window, style->no_parallax);
            draw_layer((Pass){canvas, cells, i, shift, .figures = &figures, .call = call}, layer,
                       style);
        }
        pf__draw_figures_above(canvas, &figures, INT64_MAX);
    }
    canvas->origin = saved;
}

void pf_draw_terrain_with(pf_canvas *canvas, const pf_terrain *terrain, const pf_map_style *style) {
    pf_terrain parts = parts_of(terrain);
    pf__draw_map_at(canvas, parts.map, parts.changes, style, (pf_point){0}, canvas->viewport,
                    __func__);
}

void pf_draw_terrain(pf_canvas *canvas, const pf_terrain *terrain) {
    pf_terrain parts = parts_of(terrain);
    pf__draw_map_at(canvas, parts.map, parts.changes, NULL, (pf_point){0}, canvas->viewport,
                    __func__);
}

void pf_draw_map_with(pf_canvas *canvas, pf_map map, const pf_changes *changes,
                      const pf_map_style *style) {
    pf__draw_map_at(canvas, map, changes, style, (pf_point){0}, canvas->viewport, __func__);
}

void pf_draw_map(pf_canvas *canvas, pf_map map, const pf_changes *changes) {
    pf__draw_map_at(canvas, map, changes, NULL, (pf_point){0}, canvas->viewport, __func__);
}
