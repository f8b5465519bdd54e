/* A map's tiles, made from its tilesets: pictures, properties, shapes and animations. */
#include <math.h>

#include "formats/map/tiled/tiled.h"
#include "gfx/view.h"

/* Times are rounded as running totals, so that errors do not add up. */
static void read_animation(Tiled *tiled, Map *map, const Tileset *tileset, const Element *element,
                           Tile *tile) {
    const Element *animation = pf__child(element, "animation");
    int count = pf__child_count(animation, "frame");
    TileFrame *frames = count ? pf__arena_take(&map->arena, (size_t)count, sizeof *frames) : NULL;
    if (!frames) {
        return;
    }
    tile->frames = frames;
    tile->frame_count = 0;
    tile->plays_once = false;
    int64_t milliseconds = 0;
    for (const Element *frame = pf__child(animation, "frame"); frame && !tile->plays_once;
         frame = pf__next_like(frame)) {
        int id = pf__tiled_int(tiled, frame, "tileid", 0, PF_MAX_MAP_TILES - 1, 0);
        int duration = pf__tiled_int(tiled, frame, "duration", 0, INT32_MAX, 0);
        milliseconds += duration;
        int64_t ticks = llround((double)milliseconds * tiled->gfx->tick_rate / 1000);
        /* As in Tiled, a tile that has been removed shows nothing, and a frame with no time is the
         * end. */
        frames[tile->frame_count++] =
            (TileFrame){id < tileset->count ? tileset->first + id : 0, min64(ticks, INT32_MAX)};
        tile->plays_once = duration == 0;
    }
}

static const Sheet *picture_of(Tiled *tiled, const Tileset *tileset, const Element *element) {
    if (tileset->grid) {
        return tileset->grid;
    }
    pf_rect part = {pf__tiled_int(tiled, element, "x", 0, PF_MAX_IMAGE_SIDE, 0),
                    pf__tiled_int(tiled, element, "y", 0, PF_MAX_IMAGE_SIDE, 0),
                    pf__tiled_int(tiled, element, "width", 0, PF_MAX_IMAGE_SIDE, 0),
                    pf__tiled_int(tiled, element, "height", 0, PF_MAX_IMAGE_SIDE, 0)};
    return pf__tiled_sheet(tiled, pf__child(element, "image"), part, 0, false);
}

/* A tileset's offset is left out, as a layer's is. */
static pf_shape drawn_shape(Tiled *tiled, const Element *first, const Sheet *sheet, Tile tile,
                            pf_size cell) {
    pf_size own = sheet ? (pf_size){sheet->first.width, sheet->first.height} : cell;
    tile.offset = (pf_point){0};
    return pf__tiled_drawn_shape(tiled, first, own, pf__tile_box(&tile, own, cell, 0), cell);
}

void pf__tiled_suit_shape(Tiled *tiled, const Map *map, const Element *at, pf_shape *shape) {
    if (is_slanted(&map->layout) && shape->kind > PF_SHAPE_SOLID) {
        *shape = (pf_shape){shape->kind == PF_SHAPE_SLOPE ? PF_SHAPE_SOLID : PF_SHAPE_EMPTY};
        pf__tiled_warn(tiled, at,
                       "slopes, ladders and one-way floors need an orthogonal map, so this is %s",
                       shape->kind ? "solid" : "open");
    }
}

/* Returns the fault, if a file that the tile needs cannot be read. */
static const pf_error *read_tile(Tiled *tiled, Map *map, const Tileset *tileset,
                                 const Element *element, Tile *tile) {
    if (pf__tiled_class(element)) {
        tile->class_name = pf__arena_text(&map->arena, span_of(pf__tiled_class(element)));
    }
    /* Before Tiled 1.1, the collision editor had properties too, which now count as the tile's. */
    const Element *objects = pf__child(element, "objectgroup");
    const pf_property *inherited =
        pf__tiled_with_class(tiled, map, pf__tiled_class(element), "tile", tile->properties);
    tile->properties = pf__tiled_properties(tiled, map, element,
                                            pf__tiled_properties(tiled, map, objects, inherited));
    const Element *drawn = pf__child(objects, "object");
    tile->has_shape =
        pf__tiled_shape(tiled, map, element, tile->class_name, tile->properties, &tile->shape);

    Attempt attempt;
    pf__tiled_begin_attempt(tiled, &attempt);
    const Sheet *sheet = picture_of(tiled, tileset, element);
    tile->image = sheet && !tileset->grid ? pf__sheet_image(sheet, 0) : tile->image;
    if (!tile->has_shape || (drawn && lacks_heights(tile->shape))) {
        tile->has_shape = drawn != NULL;
        tile->shape = drawn && !is_slanted(&map->layout)
                          ? drawn_shape(tiled, drawn, sheet, *tile, map->info.tile_size)
                          : (pf_shape){drawn ? PF_SHAPE_SOLID : PF_SHAPE_EMPTY};
    }
    const pf_error *fault = pf__tiled_end_attempt(tiled, &attempt);
    pf__tiled_suit_shape(tiled, map, element, &tile->shape);
    pf__tiled_check_slope(tiled, element, tile->shape);
    read_animation(tiled, map, tileset, element, tile);
    return fault;
}

static void leave_out(Tiled *tiled, Draft *draft, int number, const pf_error *fault) {
    if (!draft->tile_faults) {
        draft->tile_faults =
            pf__arena_take(&tiled->arena, (size_t)draft->map->info.tile_count, sizeof(pf_error *));
    }
    if (draft->tile_faults) {
        draft->tile_faults[number] = fault;
    }
    draft->map->tiles[number] = (Tile){0};
}

static void leave_out_animations(Tiled *tiled, Draft *draft) {
    for (int number = 0; draft->tile_faults && number < draft->map->info.tile_count; number++) {
        const Tile *tile = &draft->map->tiles[number];
        for (int i = 0; i < tile->frame_count; i++) {
            if (draft->tile_faults[tile->frames[i].tile]) {
                leave_out(tiled, draft, number, draft->tile_faults[tile->frames[i].tile]);
            }
        }
    }
}

static void make_tileset(Tiled *tiled, Draft *draft, Tileset *tileset) {
    Map *map = draft->map;
    const Element *contents = tileset->element;
    const Element *offset = pf__child(contents, "tileoffset");
    const pf_property *defaults =
        pf__tiled_with_class(tiled, map, pf__attribute(contents, "class"), "tileset", NULL);
    Tile common = {
        .offset = {pf__tiled_int(tiled, offset, "x", -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE, 0),
                   pf__tiled_int(tiled, offset, "y", -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE, 0)},
        .fills_cell = pf__same_word(pf__tiled_text(contents, "tilerendersize", ""), "grid"),
        .keeps_aspect =
            pf__same_word(pf__tiled_text(contents, "fillmode", ""), "preserve-aspect-fit"),
        .class_name = "",
        .properties = pf__tiled_properties(tiled, map, contents, defaults)};
    common.has_shape =
        pf__tiled_shape(tiled, map, contents, NULL, common.properties, &common.shape);
    if (lacks_heights(common.shape)) { /* each tile is to give its own */
        common.shape = (pf_shape){0};
        common.has_shape = false;
    }
    pf__tiled_suit_shape(tiled, map, contents, &common.shape);
    Tile *tiles = map->tiles + tileset->first;
    pf_image grid = tileset->grid ? pf__sheet_image(tileset->grid, 0) : (pf_image){0};
    for (int id = 0; grid.id && id < tileset->count; id++) {
        tiles[id] = common;
        tiles[id].image = pf_frame(grid, id);
    }
    for (const Element *element = pf__child(contents, "tile"); element && !tiled->failed;
         element = pf__next_like(element)) {
        int id = tile_id(tiled, element);
        if (id < tileset->count) {
            tiles[id] = tiles[id].class_name ? tiles[id] : common;
            const pf_error *fault = read_tile(tiled, map, pf__tiled_whole_tileset(draft, contents),
                                              element, &tiles[id]);
            if (fault) {
                tileset->fault = tileset->fault ? tileset->fault : fault;
                leave_out(tiled, draft, tileset->first + id, fault);
            }
        }
    }
}

void pf__tiled_make_tiles(Tiled *tiled, Draft *draft) {
    pf_error cause;
    if (!pf__map_add_tiles(draft->map, pf__tiled_close_tilesets(tiled, draft), &cause)) {
        pf__tiled_pass_on(tiled, NULL, "", &cause);
    }
    for (int i = 0; i < draft->tileset_count && pf__tiled_ok(tiled); i++) {
        make_tileset(tiled, draft, &draft->tilesets[i]);
        pf__tiled_read_wang_sets(draft->map, &draft->tilesets[i]);
    }
    leave_out_animations(tiled, draft);
}
