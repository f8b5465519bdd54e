/* Colours for maps, and their layers' tables. Tilesets often have far more colours than a map
 * shows, so those of the tiles in use come first, and the rest share what capacity is left. */
#include <math.h>
#include <stdlib.h>

#include "formats/image/import/import.h"
#include "formats/map/tiled/tiled.h"

static bool is_tinted(const Look *look) {
    return look->tint[0] < 1 || look->tint[1] < 1 || look->tint[2] < 1;
}

static pf_color tinted(pf_color color, const Look *look) {
    return (pf_color){(uint8_t)lround(color.r * look->tint[0]),
                      (uint8_t)lround(color.g * look->tint[1]),
                      (uint8_t)lround(color.b * look->tint[2])};
}

static bool is_blended(const Layer *layer, const Look *look) {
    return layer->info.kind != PF_LAYER_GROUP && layer->info.opacity > 0 &&
           (layer->info.opacity < 255 || look->mode != ASE_NORMAL);
}

static bool opaque_color(const pf_picture_frame *frame, size_t at, pf_color *color) {
    if (frame->rgba) {
        *color = rgba_color(frame->rgba + at * 4);
        return !rgba_is_clear(frame->rgba + at * 4);
    }
    *color = frame->palette->colors[frame->indices[at]];
    return !frame->keyed || frame->indices[at] != frame->key;
}

/* A tint is a table from index to index, so it needs the colour before as well as after. */
static void count_frame(Tiled *tiled, Histogram *histogram, pf_image image, const Look *look,
                        size_t uses) {
    const Sheet *sheet = handles_get(&tiled->sheets, image.id);
    if (!sheet) {
        return;
    }
    const pf_picture_frame *whole = sheet->art->pictures->decoded->frames;
    pf_rect box = pf__sheet_frame(sheet, image.frame);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            pf_color color;
            if (opaque_color(whole, (size_t)y * (size_t)whole->width + (size_t)x, &color)) {
                pf__histogram_add(histogram, color, uses);
                if (is_tinted(look)) {
                    pf__histogram_add(histogram, tinted(color, look), uses);
                }
            }
        }
    }
}

static void count_layer(Tiled *tiled, Histogram *histogram, const Draft *draft, int index,
                        size_t *uses) {
    const Map *map = draft->map;
    const Layer *layer = &map->layers[index];
    const Look *look = &draft->looks[index];
    count_frame(tiled, histogram, layer->image, look, 1);
    size_t cells =
        layer->cells ? (size_t)map->info.cells.width * (size_t)map->info.cells.height : 0;
    for (size_t i = 0; i < cells; i++) {
        uses[pf_tile_number(layer->cells[i])]++;
    }
    for (int i = 0; !tiled->files->no_objects && i < map->info.object_count; i++) {
        uses[pf_tile_number(map->objects[i].tile)] += map->objects[i].layer == index;
    }
    for (int number = 0; number < map->info.tile_count; number++) {
        const Tile *tile = &map->tiles[number];
        for (int i = 0; uses[number] > 0 && i < pf_max(tile->frame_count, 1); i++) {
            const Tile *shown = tile->frame_count ? &map->tiles[tile->frames[i].tile] : tile;
            count_frame(tiled, histogram, shown->image, look, uses[number]);
        }
        uses[number] = 0;
    }
}

static void count_shown(Tiled *tiled, Histogram *histogram) {
    for (const Draft *draft = tiled->drafts; draft; draft = draft->next) {
        size_t *uses = calloc((size_t)draft->map->info.tile_count, sizeof *uses);
        tiled->arena.failed |= !uses;
        for (int i = 0; uses && i < draft->map->info.layer_count; i++) {
            if (draft->map->layers[i].info.visible) {
                count_layer(tiled, histogram, draft, i, uses);
            }
        }
        free(uses);
    }
}

static bool is_among(const pf_color *colors, int count, pf_color color) {
    for (int i = 0; i < count; i++) {
        if (same_color(colors[i], color)) {
            return true;
        }
    }
    return false;
}

/* What blended layers can make of the colours so far. */
static void count_mixtures(Tiled *tiled, Histogram *histogram, const pf_color *colors, int count) {
    uint32_t counted[256] = {0}; /* for each opacity, a bit for each mode */
    for (const Draft *draft = tiled->drafts; draft; draft = draft->next) {
        for (int i = 0; i < draft->map->info.layer_count; i++) {
            const Layer *layer = &draft->map->layers[i];
            int opacity = layer->info.opacity;
            AseBlend mode = draft->looks[i].mode;
            if (!is_blended(layer, &draft->looks[i]) || counted[opacity] >> mode & 1) {
                continue;
            }
            counted[opacity] |= 1U << mode;
            for (int pair = 0; pair < count * count; pair++) {
                pf_color under = colors[pair / count];
                pf_color over = colors[pair % count];
                pf__histogram_add(histogram, pf__tiled_blend_colors(under, over, mode, opacity), 1);
            }
        }
    }
}

static void count_pictures(Tiled *tiled, Histogram *histogram) {
    for (const Sheet *sheet = tiled->sheet_list; sheet; sheet = sheet->next) {
        pf_image image = pf__sheet_image(sheet, 0);
        for (; image.frame < sheet->columns * sheet->rows; image.frame++) {
            count_frame(tiled, histogram, image, &(Look){.tint = {1, 1, 1}}, 1);
        }
    }
}

/* Adds new colours from a histogram: all of them if they fit, and else the best that do. */
static int add_colors(Histogram *histogram, pf_color *colors, int count, int capacity) {
    pf_color more[256];
    int found = 0;
    if (count < capacity && pf__histogram_count(histogram) > 0) {
        found = pf__histogram_palette(histogram, 256, more);
        int fresh = 0;
        for (int i = 0; i < found; i++) {
            fresh += !is_among(colors, count, more[i]);
        }
        found = fresh <= capacity - count
                    ? found
                    : pf__histogram_palette(histogram, capacity - count, more);
    }
    for (int i = 0; i < found; i++) {
        if (!is_among(colors, count, more[i])) {
            colors[count++] = more[i];
        }
    }
    pf__histogram_clear(histogram);
    return count;
}

void pf__tiled_adopt_colors(Tiled *tiled, pf_palette *palette) {
    Histogram *histogram = pf__histogram_create(NULL);
    if (!histogram) {
        tiled->arena.failed = true;
        return;
    }
    /* A key can be any index outside the range, so it costs a colour only if there is none. */
    int capacity = tiled->options.index_count;
    for (const Sheet *sheet = tiled->sheet_list; sheet && capacity == 256; sheet = sheet->next) {
        capacity -= pf__picture_is_keyed(sheet->art->pictures->decoded);
    }
    const pf_palette before = *palette;
    int first = tiled->options.first_index;
    pf_color *colors = palette->colors + first;
    count_shown(tiled, histogram);
    int count = add_colors(histogram, colors, 0, capacity);
    count_mixtures(tiled, histogram, colors, count);
    count = add_colors(histogram, colors, count, count + (capacity - count + 1) / 2);
    count_pictures(tiled, histogram);
    count = add_colors(histogram, colors, count, capacity);
    IndexSet used = {0};
    memset(used.has + first, true, (size_t)count);
    const ColorClaims *claims = tiled->files->claims;
    if (!claims ||
        !pf__share_colors(claims, &before, palette, &used, first, tiled->options.index_count)) {
        tiled->options.index_count = pf_max(count, 1);
    }
    pf__histogram_destroy(histogram);
}

/* ---- Tables ---- */

static const pf_remap *make_tint(Map *map, const Look *look, const pf_palette *palette) {
    pf_remap *remap = pf__arena_take(&map->arena, 1, sizeof *remap);
    for (int i = 0; remap && i < 256; i++) {
        remap->to[i] = (uint8_t)pf_nearest_color(palette, tinted(palette->colors[i], look));
    }
    return remap;
}

static const pf_blend *make_blend(Tiled *tiled, Draft *draft, int index,
                                  const pf_palette *palette) {
    Map *map = draft->map;
    int opacity = map->layers[index].info.opacity;
    AseBlend mode = draft->looks[index].mode;
    for (int i = 0; i < index; i++) {
        if (map->layers[i].blend && map->layers[i].info.opacity == opacity &&
            draft->looks[i].mode == mode) {
            return map->layers[i].blend;
        }
    }
    uint64_t hash = pf_hash(palette, sizeof *palette, (uint64_t)mode << 8 | (uint8_t)opacity);
    SpareBlend *spare = pf__spare_blend(tiled, hash);
    pf_blend *blend = pf__arena_take(&map->arena, 1, sizeof *blend);
    if (!spare || !blend) {
        map->arena.failed = true;
        return NULL;
    }
    if (!spare->is_built) {
        pf__tiled_build_blend(&spare->blend, palette, mode, opacity);
        spare->is_built = true;
    }
    *blend = spare->blend;
    return blend;
}

void pf__tiled_make_tables(Tiled *tiled, Draft *draft, const pf_palette *palette) {
    for (int i = 0; i < draft->map->info.layer_count; i++) {
        Layer *layer = &draft->map->layers[i];
        if (layer->info.kind == PF_LAYER_GROUP || !layer->info.visible) {
            continue;
        }
        if (is_tinted(&draft->looks[i])) {
            layer->tint = make_tint(draft->map, &draft->looks[i], palette);
        }
        if (is_blended(layer, &draft->looks[i])) {
            layer->blend = make_blend(tiled, draft, i, palette);
        }
    }
}
