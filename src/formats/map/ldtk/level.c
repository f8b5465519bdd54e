/* A level as a map: its size and fields, its background, and its layers from back to front. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "formats/map/ldtk/ldtk.h"
#include "formats/palette/hex_color.h"
#include "gfx/view.h"

bool pf__ldtk_spend(LdtkMap *level, int64_t tiles) {
    Ldtk *ldtk = level->ldtk;
    if (!ldtk->tiled->failed && (ldtk->tile_total += tiles) > LDTK_MAX_TILES) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, level->level), PF_ERROR_LIMIT,
                       "the levels are past the limit of %d tiles and fields; load them one by one",
                       LDTK_MAX_TILES);
    }
    return pf__tiled_ok(ldtk->tiled);
}

int pf__ldtk_add_layer(LdtkMap *level, pf_layer_info info, pf_layer_kind kind) {
    Ldtk *ldtk = level->ldtk;
    pf_rect all = level->map->info.cells;
    ldtk->cell_total += kind == PF_LAYER_TILES ? (int64_t)all.width * all.height : 0;
    /* A blend table takes as much memory as this many cells. */
    ldtk->cell_total += info.opacity < 255 ? (int64_t)(sizeof(pf_blend) / sizeof(pf_tile)) : 0;
    if (level->layer_count == PF_MAX_MAP_LAYERS) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, level->level), PF_ERROR_LIMIT,
                       "layers and their stacks of tiles are past the limit of %d deep",
                       PF_MAX_MAP_LAYERS);
    } else if (ldtk->cell_total > PF_MAX_MAP_CELLS) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, level->level), PF_ERROR_LIMIT,
                       "the layers of the levels are past the limit of %d cells", PF_MAX_MAP_CELLS);
    }
    if (!pf__tiled_ok(ldtk->tiled)) {
        return -1;
    }
    Layer *layer = &level->layers[level->layer_count];
    *layer = (Layer){.info = info};
    layer->info.kind = kind;
    level->draft->looks[level->layer_count] = (Look){.tint = {1, 1, 1}, .mode = ASE_NORMAL};
    return kind != PF_LAYER_TILES || pf__map_add_cells(level->map, layer, NULL)
               ? level->layer_count++
               : -1;
}

void pf__ldtk_add_loose(LdtkMap *level, int layer, pf_tile tile, pf_rect box) {
    pf_object object = {.name = "",
                        .class_name = "",
                        .kind = PF_OBJECT_TILE,
                        .layer = layer,
                        .box = box,
                        .visible = true,
                        .tile = tile};
    if (pf__ldtk_spend(level, 1)) {
        level->ldtk->tiled->arena.failed |=
            !array_append(&level->loose, &level->loose_count, &level->loose_capacity, &object,
                          sizeof object, NULL);
    }
}

static pf_layer_info plain_layer(const char *name, const char *class_name) {
    return (pf_layer_info){.name = name,
                           .class_name = class_name,
                           .group = -1,
                           .visible = true,
                           .parallax_x = PF_ONE,
                           .parallax_y = PF_ONE,
                           .opacity = 255};
}

/* ---- The background ---- */

/* The part of the picture that shows, in whole pixels, and the box that it is stretched to. */
static void place_background(LdtkMap *level, pf_size picture, pf_rect *part, pf_rect *box) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *place = pf__ldtk_get(level->level, "__bgPos");
    const int whole[] = {picture.width, picture.height};
    int parts[2][2];
    int boxes[2][2];
    for (int i = 0; i < 2; i++) {
        double start = fmax(pf__ldtk_part(ldtk, place, "cropRect", i, 0), 0);
        double end =
            fmin(start + pf__ldtk_part(ldtk, place, "cropRect", i + 2, whole[i]), whole[i]);
        double scale = fmax(0, fmin(pf__ldtk_part(ldtk, place, "scale", i, 1), PF_MAX_IMAGE_SIDE));
        double zero = pf__ldtk_part(ldtk, place, "topLeftPx", i, 0) - start * scale;
        parts[i][0] = (int)floor(start);
        parts[i][1] = (int)ceil(end) - parts[i][0];
        boxes[i][0] = pf__tiled_pixel(zero + floor(start) * scale);
        boxes[i][1] = pf__tiled_pixel(zero + ceil(end) * scale) - boxes[i][0];
    }
    *part = (pf_rect){parts[0][0], parts[1][0], parts[0][1], parts[1][1]};
    *box = (pf_rect){boxes[0][0], boxes[1][0], boxes[0][1], boxes[1][1]};
}

static int repeat_offset(LdtkMap *level, const char *key, int spare) {
    return pf__tiled_pixel(pf__ldtk_number(level->ldtk, level->level, key, 0) * spare);
}

/* It is an image layer unless it is scaled, which only scenery can be. */
static void add_background(LdtkMap *level) {
    Ldtk *ldtk = level->ldtk;
    LdtkTileset picture = pf__ldtk_picture(ldtk, level->level, "bgRelPath");
    if (!pf__ldtk_can_show(ldtk, &picture, "the level's background is") || !picture.image) {
        return;
    }
    pf_rect part;
    pf_rect box;
    place_background(level, picture.picture_size, &part, &box);
    pf_tile tile = pf__ldtk_cut_tile(level, &picture, &part, false);
    if (!tile || box.width <= 0 || box.height <= 0) {
        return;
    }
    bool repeats = pf__same_word(pf__ldtk_text(ldtk, level->level, "bgPos", ""), "Repeat");
    bool is_scaled = !repeats && (box.width != part.width || box.height != part.height);
    pf_layer_info info = plain_layer("background image", "Background");
    info.offset =
        repeats ? (pf_point){repeat_offset(level, "bgPivotX", level->size.width - part.width),
                             repeat_offset(level, "bgPivotY", level->size.height - part.height)}
                : (pf_point){box.x, box.y};
    int index = pf__ldtk_add_layer(level, info, is_scaled ? PF_LAYER_OBJECTS : PF_LAYER_IMAGE);
    if (index >= 0 && is_scaled) {
        pf__ldtk_add_loose(level, index, tile, box);
    } else if (index >= 0) {
        level->layers[index].image = level->tiles[tile].image;
        level->layers[index].repeat_x = level->layers[index].repeat_y = repeats;
    }
}

/* ---- Layers ---- */

static pf_fixed parallax_of(Ldtk *ldtk, const pf_data *definition, const char *key) {
    double factor = fmax(-1, fmin(pf__ldtk_number(ldtk, definition, key, 0), 1));
    return pf__tiled_pixel((1 - factor) * PF_ONE);
}

static void add_layer(LdtkMap *level, const pf_data *instance) {
    Ldtk *ldtk = level->ldtk;
    const char *name = pf__ldtk_text(ldtk, instance, "__identifier", "");
    ldtk->layer = pf__element_add(&ldtk->tiled->arena, NULL, "layer", 0);
    pf__element_set(&ldtk->tiled->arena, ldtk->layer, "name", name);
    int known = pf__ldtk_find(ldtk->layer_definitions, instance, "layerDefUid");
    if (known < 0) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, instance), PF_ERROR_DAMAGED,
                       "the project has no such layer; open it in LDtk, and save it again");
        return;
    }
    const pf_data *definition = ldtk->layer_definitions->items[known];
    const char *type = pf__ldtk_text(ldtk, instance, "__type", "");
    LdtkLayer layer = {instance, definition, known,
                       plain_layer(ldtk_keep(level, name), ldtk_keep(level, type)),
                       pf__ldtk_int(ldtk, instance, "__gridSize", 1, LDTK_MAX_GRID, ldtk->cell)};
    layer.info.visible = pf__ldtk_bool(instance, "visible", true);
    layer.info.offset = (pf_point){ldtk_pixels(ldtk, instance, "__pxTotalOffsetX", 0),
                                   ldtk_pixels(ldtk, instance, "__pxTotalOffsetY", 0)};
    layer.info.parallax_x = parallax_of(ldtk, definition, "parallaxFactorX");
    layer.info.parallax_y = parallax_of(ldtk, definition, "parallaxFactorY");
    layer.info.opacity =
        pf__tiled_pixel(fmax(0, fmin(pf__ldtk_number(ldtk, instance, "__opacity", 1), 1)) * 255);
    if (pf__same_word(type, "Entities")) {
        pf__ldtk_add_entities(level, &layer);
    } else if (pf__same_word(type, "Tiles")) {
        pf__ldtk_add_tiles(level, &layer, "gridTiles");
    } else if (pf__same_word(type, "AutoLayer")) {
        pf__ldtk_add_tiles(level, &layer, "autoLayerTiles");
    } else if (pf__same_word(type, "IntGrid")) {
        pf__ldtk_add_values(level, &layer);
        if (pf__ldtk_get(instance, "__tilesetDefUid")) {
            pf__ldtk_add_tiles(level, &layer, "autoLayerTiles");
        }
    } else {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, instance), PF_ERROR_UNSUPPORTED,
                       "its type \"%.40s\" is not IntGrid, Entities, Tiles or AutoLayer", type);
    }
}

/* ---- The map ---- */

static void describe(LdtkMap *level, const LdtkLevel *place) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *data = level->level;
    pf_map_info *info = &level->map->info;
    const pf_property *list = pf__ldtk_with_number(level, NULL, "depth", PF_PROPERTY_INT,
                                                   ldtk_pixels(ldtk, data, "worldDepth", 0));
    list = pf__ldtk_with_number(level, list, "world_y", PF_PROPERTY_INT, place->origin.y);
    list = pf__ldtk_with_number(level, list, "world_x", PF_PROPERTY_INT, place->origin.x);
    list = pf__ldtk_with_text(level, list, "iid", PF_PROPERTY_TEXT, place->iid);
    list = pf__ldtk_with_text(level, list, "identifier", PF_PROPERTY_TEXT, ldtk_name(ldtk, data));
    info->properties = pf__ldtk_fields(level, NULL, data, list);
    const pf_map_desc *desc = &ldtk->tiled->options.desc;
    info->wrap_x = desc->wrap_x || pf_property_bool(info->properties, "wrap_x", false);
    info->wrap_y = desc->wrap_y || pf_property_bool(info->properties, "wrap_y", false);
    /* A level need not end at the edge of a cell. */
    info->bounds.width = info->wrap_x ? info->bounds.width : level->size.width;
    info->bounds.height = info->wrap_y ? info->bounds.height : level->size.height;
    uint32_t color = pf__ldtk_color(ldtk, data, "__bgColor");
    info->has_background = color != 0;
    info->background = color_of_rgb(color);
    if (color && ldtk->tiled->options.color_use == PF_ADOPT_COLORS) {
        pf__tiled_swatch(ldtk->tiled, color, 1); /* so that the palette comes to have it */
    }
    level->map->parallax_origin = (pf_point){level->size.width / 2, level->size.height / 2};
}

/* A copy in the map, with room for more after it. */
static void *kept(Map *map, const void *items, int count, int more, size_t size) {
    void *copy = pf__arena_take(&map->arena, (size_t)count + (size_t)more, size);
    return copy && count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static void hand_over(LdtkMap *level) {
    Map *map = level->map;
    map->layers = kept(map, level->layers, level->layer_count, 0, sizeof(Layer));
    map->tiles = kept(map, level->tiles, level->tile_count, 0, sizeof(Tile));
    map->objects =
        kept(map, level->objects, level->object_count, level->loose_count, sizeof(pf_object));
    if (map->objects && level->loose) {
        memcpy(map->objects + level->object_count, level->loose,
               (size_t)level->loose_count * sizeof(pf_object));
    }
    map->info.layer_count = level->layer_count;
    map->info.tile_count = map->own_tile_count = level->tile_count;
    map->info.object_count = level->object_count + level->loose_count;
    level->draft->loose_count = level->loose_count;
}

static void leave_in_arena(void *item) { (void)item; }

static void build(LdtkMap *level, const LdtkLevel *place) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *layers = pf__ldtk_list(ldtk, level->level, "layerInstances", PF_MAX_MAP_LAYERS);
    level->cuttings.destroy = leave_in_arena;
    pf__ldtk_number_tiles(level);
    pf__ldtk_number_entities(level, layers);
    describe(level, place);
    add_background(level);
    for (int i = layers->count - 1; i >= 0 && pf__tiled_ok(ldtk->tiled); i--) {
        add_layer(level, layers->items[i]);
    }
    ldtk->layer = NULL;
    if (pf__tiled_ok(ldtk->tiled)) {
        hand_over(level);
    }
    pf__handles_free(&level->cuttings);
    free(level->tiles);
    free(level->objects);
    free(level->loose);
}

pf_map pf__ldtk_add_map(Ldtk *ldtk, const LdtkFile *file, const pf_data *data,
                        const LdtkLevel *place, const char *name) {
    Tiled *tiled = ldtk->tiled;
    if (!pf__ldtk_get(data, "layerInstances")) {
        pf__tiled_fail(tiled, pf__ldtk_at(ldtk, data), PF_ERROR_DAMAGED,
                       "a level needs layerInstances");
    }
    pf_size size = {pf__ldtk_int(ldtk, data, "pxWid", 0, INT32_MAX, 0),
                    pf__ldtk_int(ldtk, data, "pxHei", 0, INT32_MAX, 0)};
    MapPlan plan = {.columns = ceil_div(size.width, ldtk->cell),
                    .rows = ceil_div(size.height, ldtk->cell),
                    .tile_size = {ldtk->cell, ldtk->cell}};
    Draft *draft = pf__arena_take(&tiled->arena, 1, sizeof *draft);
    LdtkMap *level = calloc(1, sizeof *level);
    tiled->arena.failed |= !level;
    pf_error cause;
    Map *map = draft && level && !tiled->failed ? pf__map_allocate(&plan, &cause) : NULL;
    if (map) {
        draft->map = level->map = map;
        draft->name = name;
        draft->next = tiled->drafts;
        tiled->drafts = level->draft = draft;
        level->ldtk = ldtk;
        level->file = file;
        level->level = data;
        level->size = size;
        build(level, place);
    } else if (pf__tiled_ok(tiled)) {
        pf__tiled_pass_on(tiled, pf__ldtk_at(ldtk, data), "", &cause);
    }
    free(level);
    return (pf_map){pf__tiled_ok(tiled) ? pf__name_id(name) : 0};
}
