/* Drawing tile objects. A layer's scenery is kept in the order of drawing, under a binary tree of
 * bounding boxes, so that a frame skips whole runs that are out of sight. */
#include <stdlib.h>

#include "gfx/frames.h"
#include "world/draw.h"

typedef struct Scenery {
    const pf_object **objects;
    int count, leaves; /* the latter is a power of two */
    View *boxes;       /* the root is 1, and the children of n are 2n and 2n + 1 */
} Scenery;

static void draw_object(pf_canvas *canvas, const Map *map, const pf_object *object, Shift shift,
                        pf_image_style style) {
    const Tile *tile = pf__tile_shown(map, tile_of(map, object->tile), canvas->tick);
    const Frame *frame = frame_of(canvas->gfx, tile->image);
    if (!frame || object->kind != PF_OBJECT_TILE) {
        return;
    }
    pf_rect box = object->box;
    pf_rect drawn = pf__fit_tile(tile, (pf_size){frame->width, frame->height},
                                 (pf_size){box.width, box.height});
    style.flip = flip_of_tile(map, object->tile);
    style.width = drawn.width;
    style.height = drawn.height;
    const pf_fixed angle = object->angle + angle_of_tile(map, object->tile);
    if (angle == 0) {
        pf_draw_image_with(canvas, tile->image, within_reach(shift.x + box.x + drawn.x),
                           within_reach(shift.y + box.y + drawn.y), &style);
        return;
    }
    int64_t dx = drawn.x + drawn.width / 2 - box.width / 2;
    int64_t dy = drawn.y + drawn.height / 2 - box.height / 2;
    int64_t sine = pf_sin(object->angle);
    int64_t cosine = pf_cos(object->angle);
    int64_t x = shift.x + box.x + box.width / 2 + (dx * cosine - dy * sine) / PF_ONE;
    int64_t y = shift.y + box.y + box.height / 2 + (dx * sine + dy * cosine) / PF_ONE;
    pf_draw_rotated(canvas, tile->image, within_reach(x), within_reach(y), angle, PF_ONE, &style);
}

void pf_draw_object(pf_canvas *canvas, const pf_object *object, int dx, int dy) {
    const Map *map = object ? map_of(canvas->gfx, (pf_map){(uint32_t)(object->key >> 32)}) : NULL;
    if (map) {
        draw_object(canvas, map, object, (Shift){dx, dy}, (pf_image_style){0});
    }
}

static int64_t ground_of(const pf_object *object) {
    return (int64_t)object->box.y + object->box.height;
}

static void draw_branch(const Pass *pass, const Layer *layer, int node, Shift shift) {
    const Scenery *scenery = layer->scenery;
    View view = view_of(pass->canvas);
    View box = scenery->boxes[node];
    if (box.left + shift.x >= view.right || box.right + shift.x <= view.left ||
        box.top + shift.y >= view.bottom || box.bottom + shift.y <= view.top) {
        return;
    }
    if (node < scenery->leaves) {
        draw_branch(pass, layer, 2 * node, shift);
        draw_branch(pass, layer, 2 * node + 1, shift);
        return;
    }
    const pf_object *object = scenery->objects[node - scenery->leaves];
    if (layer->sorted) {
        pf__draw_figures_above(pass->canvas, pass->figures, ground_of(object) + shift.y);
    }
    const Map *map = pass->cells.map;
    const pf_image_style *paint = &pass->paint;
    if (pass->seen.first) {
        int64_t middle = (int64_t)object->box.x + object->box.width / 2;
        paint = pf__paint_in_fog(pass,
                                 pf__slanted_cell_at(&map->layout, middle, ground_of(object) - 1));
    }
    if (paint) {
        draw_object(pass->canvas, map, object, shift, *paint);
    }
}

void pf__draw_scenery(const Pass *pass) {
    const pf_map_info *info = &pass->cells.map->info;
    const Layer *layer = &pass->cells.map->layers[pass->layer];
    /* Objects already have their layer's offset. */
    Shift shift = {pass->shift.x - layer->info.offset.x, pass->shift.y - layer->info.offset.y};
    View view = view_of(pass->canvas);
    View all = layer->scenery->boxes[1];
    View copies = {0, 0, 1, 1};
    if (info->wrap_x) {
        copies.left = ceil_div(view.left - shift.x - all.right, info->bounds.width);
        copies.right = ceil_div(view.right - shift.x - all.left, info->bounds.width);
    }
    if (info->wrap_y) {
        copies.top = ceil_div(view.top - shift.y - all.bottom, info->bounds.height);
        copies.bottom = ceil_div(view.bottom - shift.y - all.top, info->bounds.height);
    }
    for (int64_t y = copies.top; y < copies.bottom; y++) {
        for (int64_t x = copies.left; x < copies.right; x++) {
            Shift moved = {shift.x + x * info->bounds.width, shift.y + y * info->bounds.height};
            draw_branch(pass, layer, 1, moved);
        }
    }
}

/* ---- Making the tree ---- */

static bool is_scenery(const pf_object *object, int layer) {
    return object->layer == layer && object->kind == PF_OBJECT_TILE && object->visible &&
           !object->class_name[0];
}

static int compare_grounds(const void *a, const void *b) {
    const pf_object *first = *(const pf_object *const *)a;
    const pf_object *second = *(const pf_object *const *)b;
    int64_t lower = ground_of(first) - ground_of(second);
    return lower ? (lower > 0) - (lower < 0) : (first > second) - (first < second);
}

/* It may be too large, but never too small. */
static View reach_of(const pf_gfx *gfx, const Map *map, const pf_object *object) {
    const Tile *tile = tile_of(map, object->tile);
    const Frame *frame = frame_of(gfx, tile->image);
    pf_size size = {object->box.width, object->box.height};
    pf_rect drawn = pf__fit_tile(tile, frame ? (pf_size){frame->width, frame->height} : size, size);
    int64_t margin = abs64(drawn.x) + abs64(drawn.y);
    margin += object->angle || angle_of_tile(map, object->tile)
                  ? pf_max(size.width, size.height) / 2 + 2
                  : 0;
    View box = view_of_rect(object->box);
    return (View){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

void pf__index_scenery(const pf_gfx *gfx, Map *map, int index) {
    Scenery scenery = {.leaves = 1};
    for (int i = 0; i < map->info.object_count; i++) {
        scenery.count += is_scenery(&map->objects[i], index);
    }
    if (scenery.count == 0) {
        return;
    }
    while (scenery.leaves < scenery.count) {
        scenery.leaves *= 2;
    }
    Layer *layer = &map->layers[index];
    layer->scenery = pf__arena_take(&map->arena, 1, sizeof scenery);
    scenery.objects = pf__arena_take(&map->arena, (size_t)scenery.count, sizeof(pf_object *));
    scenery.boxes = pf__arena_take(&map->arena, 2 * (size_t)scenery.leaves, sizeof(View));
    if (!layer->scenery || !scenery.objects || !scenery.boxes) {
        return;
    }
    for (int i = 0, count = 0; i < map->info.object_count; i++) {
        if (is_scenery(&map->objects[i], index)) {
            scenery.objects[count++] = &map->objects[i];
        }
    }
    if (layer->sorted) {
        qsort(scenery.objects, (size_t)scenery.count, sizeof(pf_object *), compare_grounds);
    }
    const View nothing = {INT64_MAX / 2, INT64_MAX / 2, INT64_MIN / 2, INT64_MIN / 2};
    for (int i = 0; i < scenery.leaves; i++) {
        scenery.boxes[scenery.leaves + i] =
            i < scenery.count ? reach_of(gfx, map, scenery.objects[i]) : nothing;
    }
    for (int node = scenery.leaves - 1; node > 0; node--) {
        View a = scenery.boxes[2 * node];
        View b = scenery.boxes[2 * node + 1];
        scenery.boxes[node] = (View){min64(a.left, b.left), min64(a.top, b.top),
                                     max64(a.right, b.right), max64(a.bottom, b.bottom)};
    }
    *layer->scenery = scenery;
}
