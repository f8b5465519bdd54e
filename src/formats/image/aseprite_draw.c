/* Flattens the cels of one Aseprite frame. An indexed sprite is drawn as indices, and also as RGBA
 * when opacity or a blend mode shows colours that no index has. */
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "formats/image/aseprite.h"
#include "gfx/kernels/kernels.h"

/* A cel, or with none an isolated group. */
typedef struct Item {
    int group, layer, z;
    const AseCel *cel;
} Item;

typedef struct Drawing {
    Decoding *job;
    AseSprite *sprite;
    Item *items; /* by group, and within one from back to front */
    int item_count;
    uint8_t *indices;
} Drawing;

/* How one cel's pixels are put down. */
typedef struct Brush {
    const AseSprite *sprite;
    uint8_t *indices, *rgba; /* either may be NULL */
    AseBlend blend;
    int opacity;
    int key; /* -1 on a background */
} Brush;

static int compare_items(const void *left, const void *right) {
    const Item *a = left;
    const Item *b = right;
    if (a->group != b->group) {
        return a->group - b->group;
    }
    int order = (a->layer + a->z) - (b->layer + b->z);
    return order ? order : a->z - b->z;
}

/* Links and tiles let few bytes ask for much drawing. Even a tiny item has its cost. */
static bool spend(Drawing *drawing, int64_t pixels) {
    drawing->sprite->work_left -= pixels + 256;
    return drawing->sprite->work_left >= 0 ||
           FAIL(drawing->job->error, PF_ERROR_LIMIT,
                "has more pixels in its layers than the limit for a file of its size");
}

static inline void put_pixel(const Brush *brush, int at, const uint8_t *pixel) {
    const AseSprite *sprite = brush->sprite;
    uint8_t color[4];
    if (sprite->depth == ASE_INDEXED) {
        if (pixel[0] == brush->key) {
            return;
        }
        memcpy(color, &sprite->palette.colors[pixel[0]], 3);
        color[3] = sprite->alphas.of[pixel[0]];
        if (brush->indices && (brush->key < 0 || (color[3] > 0 && brush->opacity > 0))) {
            brush->indices[at] = pixel[0];
        }
    } else if (sprite->depth == ASE_GRAY) {
        memset(color, pixel[0], 3);
        color[3] = pixel[1];
    } else {
        memcpy(color, pixel, 4);
    }
    if (brush->rgba && color[3] > 0) {
        pf__aseprite_blend(brush->rgba + at * 4, color, brush->blend, brush->opacity);
    }
}

/* A tilemap's pixel; NULL where there is no tile. */
static const uint8_t *tile_pixel(const AseImage *map, AseDepth depth, int x, int y) {
    const AseTileset *set = &map->tileset;
    size_t cell = (size_t)(y / set->height) * (size_t)map->width + (size_t)(x / set->width);
    uint32_t tile = 0;
    for (int i = 0; i < map->tile_bytes; i++) {
        tile |= (uint32_t)map->data[cell * (size_t)map->tile_bytes + (size_t)i] << 8 * i;
    }
    int across = tile & map->x_flip_mask ? set->width - 1 - x % set->width : x % set->width;
    int down = tile & map->y_flip_mask ? set->height - 1 - y % set->height : y % set->height;
    x = tile & map->diagonal_mask ? down : across;
    y = tile & map->diagonal_mask ? across : down;
    size_t number = tile & map->number_mask;
    if (number >= set->count || (number == 0 && set->zero_is_empty) || x >= set->width ||
        y >= set->height) {
        return NULL;
    }
    size_t row = number * (size_t)set->height + (size_t)y;
    return set->pixels + (row * (size_t)set->width + (size_t)x) * depth;
}

/* Where a cel's side ends, within the canvas. */
static int far_edge(int start, int count, int unit, int limit) {
    int64_t end = start + (int64_t)count * unit;
    return end < limit ? (int)end : limit;
}

static bool draw_cel(Drawing *drawing, const AseCel *cel, Brush brush) {
    const AseSprite *sprite = drawing->sprite;
    const AseImage *image = &cel->image;
    bool tiled = image->tile_bytes > 0;
    int left = pf_max(cel->x, 0);
    int top = pf_max(cel->y, 0);
    int right = far_edge(cel->x, image->width, tiled ? image->tileset.width : 1, sprite->width);
    int bottom = far_edge(cel->y, image->height, tiled ? image->tileset.height : 1, sprite->height);
    if (left >= right || top >= bottom) {
        return true;
    }
    if (!spend(drawing, (int64_t)(right - left) * (bottom - top))) {
        return false;
    }
    if (!brush.rgba && !tiled) { /* so all is opaque, but for the key */
        const Blit blit = {brush.indices + top * sprite->width + left,
                           image->data + (size_t)(top - cel->y) * (size_t)image->width +
                               (left - cel->x),
                           sprite->width,
                           image->width,
                           right - left,
                           bottom - top};
        if (brush.key < 0) {
            pf__color_kernels()->copy(&blit);
        } else {
            pf__color_kernels()->keyed(&blit, brush.key);
        }
        return true;
    }
    for (int y = top; y < bottom; y++) {
        size_t row = (size_t)(y - cel->y) * (size_t)image->width;
        for (int x = left; x < right; x++) {
            const uint8_t *pixel = tiled
                                       ? tile_pixel(image, sprite->depth, x - cel->x, y - cel->y)
                                       : image->data + (row + (size_t)(x - cel->x)) * sprite->depth;
            if (pixel) {
                put_pixel(&brush, y * sprite->width + x, pixel);
            }
        }
    }
    return true;
}

static bool draw_items(Drawing *drawing, int group, uint8_t *rgba);

static bool draw_group(Drawing *drawing, int group, uint8_t *rgba) {
    const AseSprite *sprite = drawing->sprite;
    if (!rgba) {
        return draw_items(drawing, group, NULL);
    }
    size_t area = (size_t)sprite->width * (size_t)sprite->height;
    if (!spend(drawing, (int64_t)area)) {
        return false;
    }
    uint8_t *own = calloc(area, 4);
    bool done = own ? draw_items(drawing, group, own) : FAIL_MEMORY(drawing->job->error);
    const AseLayer *layer = &sprite->layers[group];
    for (size_t i = 0; done && i < area; i++) {
        pf__aseprite_blend(rgba + i * 4, own + i * 4, layer->blend, layer->opacity);
    }
    free(own);
    return done;
}

static int first_item_of(const Drawing *drawing, int group) {
    int low = 0;
    for (int high = drawing->item_count; low < high;) {
        int middle = (low + high) / 2;
        if (drawing->items[middle].group < group) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool draw_items(Drawing *drawing, int group, uint8_t *rgba) {
    const AseSprite *sprite = drawing->sprite;
    bool done = true;
    for (int i = first_item_of(drawing, group);
         done && i < drawing->item_count && drawing->items[i].group == group; i++) {
        const Item *item = &drawing->items[i];
        const AseLayer *layer = &sprite->layers[item->layer];
        if (!item->cel) {
            done = draw_group(drawing, item->layer, rgba);
            continue;
        }
        Brush brush = {.sprite = sprite,
                       .indices = drawing->indices,
                       .rgba = rgba,
                       .blend = layer->blend,
                       .opacity = ase_scale(item->cel->opacity, layer->opacity),
                       .key = layer->background ? -1 : sprite->key};
        done = draw_cel(drawing, item->cel, brush);
    }
    return done;
}

static void list_items(Drawing *drawing, const AseCel *cels, int cel_count) {
    const AseSprite *sprite = drawing->sprite;
    for (const AseCel *cel = cels; cel && cel < cels + cel_count; cel++) {
        int group = sprite->layers[cel->layer].group;
        drawing->items[drawing->item_count++] = (Item){group, cel->layer, cel->z, cel};
    }
    for (int i = 0; i < sprite->layer_count; i++) {
        if (sprite->layers[i].isolated && sprite->layers[i].visible) {
            drawing->items[drawing->item_count++] = (Item){sprite->layers[i].group, i};
        }
    }
    qsort(drawing->items, (size_t)drawing->item_count, sizeof(Item), compare_items);
}

static bool has_background(const AseSprite *sprite) {
    return sprite->layer_count > 0 && sprite->layers[0].background && sprite->layers[0].visible;
}

/* Whether an indexed frame may show anything but the palette's own opaque colours. */
static bool may_mix_colors(const Drawing *drawing) {
    const AseSprite *sprite = drawing->sprite;
    bool mixes = false;
    for (int i = 0; i < 256; i++) {
        mixes |= sprite->alphas.of[i] != 255 && (i != sprite->key || has_background(sprite));
    }
    for (const Item *item = drawing->items; item < drawing->items + drawing->item_count; item++) {
        const AseLayer *layer = &sprite->layers[item->layer];
        mixes |= layer->blend != ASE_NORMAL || layer->opacity != 255 ||
                 (item->cel && item->cel->opacity != 255);
    }
    return mixes;
}

static bool draw_frame(Drawing *drawing) {
    Decoding *job = drawing->job;
    const AseSprite *sprite = drawing->sprite;
    FrameParts parts = FRAME_RGBA;
    if (sprite->depth == ASE_INDEXED) {
        parts = may_mix_colors(drawing) ? FRAME_BOTH : FRAME_INDICES;
    }
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, sprite->width, sprite->height, parts, job->error);
    if (!frame || !pf__picture_set_palette(job->picture, &sprite->palette, job->error)) {
        return false;
    }
    if (frame->indices) {
        memset(frame->indices, sprite->key, frame_area(frame));
        frame->keyed = !has_background(sprite);
        frame->key = sprite->key;
    }
    if (parts == FRAME_BOTH && !frame->keyed) {
        pf__indices_to_rgba(frame->rgba, frame->indices, frame_area(frame), &sprite->palette,
                            &sprite->alphas);
    }
    drawing->indices = frame->indices;
    if (!draw_items(drawing, ASE_NO_GROUP, frame->rgba)) {
        return false;
    }
    return pf__frame_simplify(job->picture, frame, job->error);
}

bool pf__aseprite_draw(Decoding *job, AseSprite *sprite, const AseCel *cels, int cel_count) {
    Drawing drawing = {.job = job, .sprite = sprite};
    size_t max_items = (size_t)cel_count + (size_t)sprite->layer_count;
    if (!spend(&drawing, (int64_t)max_items * 16)) {
        return false;
    }
    drawing.items = malloc((max_items + 1) * sizeof *drawing.items);
    if (!drawing.items) {
        return FAIL_MEMORY(job->error);
    }
    list_items(&drawing, cels, cel_count);
    bool done = draw_frame(&drawing);
    free(drawing.items);
    return done;
}
