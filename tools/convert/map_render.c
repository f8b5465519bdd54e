/* A whole map as a picture. */
#include <stdlib.h>

#include "convert/kinds.h"
#include "formats/image/picture_pixels.h"
#include "world/map.h"

typedef struct Render {
    pf_gfx *gfx;
    pf_map map;
    pf_rect box; /* the map's pixels that it shows */
    bool has_scenery;
    size_t area;
    uint8_t *indices, *alpha;
    uint8_t *over_zero, *over_one; /* one layer alone; it covers the pixels where the two agree */
} Render;

/* As Tiled exports it: large enough for every layer's offset. */
static pf_rect box_of(const Map *map) {
    pf_point low = {0};
    pf_point high = {0};
    for (int i = 0; i < map->info.layer_count; i++) {
        const Layer *layer = &map->layers[i];
        if (layer->info.kind != PF_LAYER_GROUP) {
            pf_point offset = layer->info.offset;
            low = (pf_point){pf_min(low.x, offset.x - (layer->offset_rest.x < 0)),
                             pf_min(low.y, offset.y - (layer->offset_rest.y < 0))};
            high = (pf_point){pf_max(high.x, offset.x + (layer->offset_rest.x > 0)),
                              pf_max(high.y, offset.y + (layer->offset_rest.y > 0))};
        }
    }
    pf_rect box = map->info.bounds;
    return (pf_rect){box.x + low.x, box.y + low.y, box.width + high.x - low.x,
                     box.height + high.y - low.y};
}

static void draw_layer(const Render *render, uint8_t *pixels, int layer) {
    pf_canvas canvas =
        pf_canvas_wrap(render->gfx, pixels, render->box.width, render->box.height, 0);
    pf_set_origin(&canvas, -render->box.x, -render->box.y);
    pf_map_style style = {layer, 1, .no_parallax = true, .no_objects = !render->has_scenery};
    pf_draw_map_with(&canvas, render->map, NULL, &style);
}

/* A page has no alpha, so where a layer has nothing behind it, its own colours are taken. */
static void add_layer(const Render *render, int index) {
    Layer *layer = &map_of(render->gfx, render->map)->layers[index];
    if (!layer->info.visible ||
        !(layer->cells || layer->image.id || (layer->scenery && render->has_scenery))) {
        return;
    }
    const pf_blend *blend = layer->blend;
    layer->blend = NULL;
    draw_layer(render, memset(render->over_zero, 0, render->area), index);
    draw_layer(render, memset(render->over_one, 1, render->area), index);
    layer->blend = blend;
    draw_layer(render, render->indices, index);
    int opacity = layer->info.opacity;
    for (size_t i = 0; i < render->area; i++) {
        if (render->over_zero[i] == render->over_one[i]) {
            int alpha = render->alpha[i];
            render->indices[i] = alpha ? render->indices[i] : render->over_zero[i];
            render->alpha[i] = (uint8_t)(alpha + (opacity * (255 - alpha) + 127) / 255);
        }
    }
}

static bool apply_alpha(const Render *render, pf_picture *picture, pf_error *error) {
    pf_picture_frame *frame = picture->frames;
    bool used[256] = {0};
    bool partial = false;
    for (size_t i = 0; i < render->area; i++) {
        used[render->indices[i]] |= render->alpha[i] > 0;
        frame->keyed |= render->alpha[i] == 0;
        partial |= render->alpha[i] % 255 != 0;
    }
    int key = pf__unused_index(used);
    if (!partial && (key >= 0 || !frame->keyed)) {
        frame->key = (uint8_t)pf_max(key, 0);
        for (size_t i = 0; i < render->area; i++) {
            render->indices[i] = render->alpha[i] ? render->indices[i] : frame->key;
        }
        return true;
    }
    uint8_t *rgba = pf__picture_allocate(picture, render->area, 4, error);
    for (size_t i = 0; rgba && i < render->area; i++) {
        if (render->alpha[i]) {
            memcpy(rgba + i * 4, &frame->palette->colors[render->indices[i]], 3);
            rgba[i * 4 + 3] = render->alpha[i];
        }
    }
    *frame = (pf_picture_frame){frame->width, frame->height, .rgba = rgba};
    return rgba != NULL;
}

pf_picture *render_map(pf_gfx *gfx, pf_map map, const pf_palette *palette, bool is_ldtk,
                       pf_error *error) {
    const Map *inside = map_of(gfx, map);
    Render render = {gfx, map, is_ldtk ? inside->info.bounds : box_of(inside), is_ldtk};
    pf_size size = {render.box.width, render.box.height};
    pf_picture *picture = pf__picture_blank(size, FRAME_INDICES, palette, error);
    if (!picture) {
        return NULL;
    }
    picture->color_count = 256;
    render.area = frame_area(picture->frames);
    render.indices = picture->frames->indices;
    render.alpha = calloc(render.area, 3);
    bool ok = render.alpha || FAIL_MEMORY(error);
    if (ok) {
        render.over_zero = render.alpha + render.area;
        render.over_one = render.over_zero + render.area;
        for (int i = 0; i < pf_describe_map(gfx, map).layer_count; i++) {
            add_layer(&render, i);
        }
        ok = apply_alpha(&render, picture, error);
    }
    free(render.alpha);
    if (!ok) {
        pf_picture_destroy(picture);
    }
    return ok ? picture : NULL;
}
