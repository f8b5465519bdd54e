/* Tilesets: a picture cut into a grid, or a collection with a picture for each tile. */
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "formats/tiled/tiled.h"
#include "gfx/view.h"

static const Element *contents_of(Tiled *tiled, const Element *tileset) {
    const char *source = pf__attribute(tileset, "source");
    return source ? pf__tiled_document(tiled, tileset, pf__tiled_path(tiled, tileset, source),
                                       "tileset")
                  : tileset;
}

/* Templates and animations name tiles by their place in a tileset, and so need all of it. */
static const Tileset *find(const Draft *draft, const Element *contents) {
    for (int i = 0; i < draft->tileset_count; i++) {
        if (draft->tilesets[i].element == contents && !draft->tilesets[i].is_cut) {
            return &draft->tilesets[i];
        }
    }
    return NULL;
}

static int id_of(Tiled *tiled, const Element *tile) {
    return pf__tiled_int(tiled, tile, "id", 0, PF_MAX_MAP_TILES - 1, 0);
}

/* As in Tiled, the picture decides how many tiles there are, whatever the file's count says. */
static const Sheet *grid_of(Tiled *tiled, const Element *contents) {
    const Element *image = pf__child(contents, "image");
    int margin = pf__tiled_int(tiled, contents, "margin", 0, PF_MAX_IMAGE_SIDE, 0);
    int spacing = pf__tiled_int(tiled, contents, "spacing", 0, PF_MAX_IMAGE_SIDE, 0);
    pf_rect first = {margin, margin,
                     pf__tiled_int(tiled, contents, "tilewidth", 0, PF_MAX_IMAGE_SIDE, 0),
                     pf__tiled_int(tiled, contents, "tileheight", 0, PF_MAX_IMAGE_SIDE, 0)};
    if (image && (first.width == 0 || first.height == 0)) {
        pf__tiled_fail(tiled, contents, PF_ERROR_DAMAGED,
                       "a tileset needs a tilewidth and a tileheight");
    }
    return pf__tiled_sheet(tiled, image, first, spacing, true);
}

static void add_contents(Tiled *tiled, Draft *draft, const Element *element,
                         const Element *contents, bool borrowed) {
    if (!contents || (borrowed && find(draft, contents))) {
        return;
    }
    Tileset tileset = {contents, grid_of(tiled, contents)};
    tileset.count = tileset.grid ? tileset.grid->columns * tileset.grid->rows : 0;
    for (const Element *tile = pf__child(contents, "tile"); tile && !tileset.grid;
         tile = pf__next_like(tile)) {
        tileset.count = pf_max(tileset.count, id_of(tiled, tile) + 1);
    }
    Tileset *all =
        pf__grow(draft->tilesets, &draft->tileset_capacity, draft->tileset_count + 1, sizeof *all);
    if (!all) {
        tiled->arena.failed = true;
        return;
    }
    draft->tilesets = all;
    Tileset *last = draft->tileset_count > 0 ? &all[draft->tileset_count - 1] : NULL;
    int next = last ? last->first + last->count : 1;
    tileset.first = borrowed ? next : pf__tiled_int(tiled, element, "firstgid", 1, INT32_MAX, next);
    if (tileset.first > PF_MAX_MAP_TILES - tileset.count) {
        pf__tiled_fail(tiled, element, PF_ERROR_LIMIT, "tile numbers are past the limit of %d",
                       PF_MAX_MAP_TILES - 1);
    } else if (last && tileset.first < last->first) {
        pf__tiled_fail(tiled, element, PF_ERROR_DAMAGED,
                       "firstgid %d comes after %d; tilesets must be in order", tileset.first,
                       last->first);
    } else {
        if (last) {
            last->is_cut = last->count > tileset.first - last->first;
            last->count = pf_min(last->count, tileset.first - last->first);
        }
        all[draft->tileset_count++] = tileset;
        draft->map->own_tile_count =
            borrowed ? draft->map->own_tile_count : tileset.first + tileset.count;
    }
}

void pf__tiled_add_tileset(Tiled *tiled, Draft *draft, const Element *element, bool borrowed) {
    add_contents(tiled, draft, element, contents_of(tiled, element), borrowed);
}

const Tileset *pf__tiled_tileset_of(const Draft *draft, int number) {
    for (int i = draft->tileset_count - 1; i >= 0; i--) {
        if (draft->tilesets[i].first <= number) {
            return &draft->tilesets[i];
        }
    }
    return NULL;
}

int pf__tiled_template_shift(Tiled *tiled, const Draft *draft, const Element *tileset) {
    const Tileset *own = tileset ? find(draft, contents_of(tiled, tileset)) : NULL;
    return own ? own->first - pf__tiled_int(tiled, tileset, "firstgid", 1, PF_MAX_MAP_TILES, 1) : 0;
}

/* Times are rounded as running totals, so that errors do not add up. */
static void read_animation(Tiled *tiled, Map *map, const Tileset *tileset, const Element *element,
                           Tile *tile) {
    const Element *first = pf__child(pf__child(element, "animation"), "frame");
    int count = 0;
    for (const Element *frame = first; frame; frame = pf__next_like(frame)) {
        count++;
    }
    TileFrame *frames = count ? pf__arena_take(&map->arena, (size_t)count, sizeof *frames) : NULL;
    if (!frames) {
        return;
    }
    tile->frames = frames;
    tile->frame_count = 0;
    tile->plays_once = false;
    int64_t milliseconds = 0;
    for (const Element *frame = first; frame && !tile->plays_once; frame = pf__next_like(frame)) {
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

/* From Tiled's collision editor: one polygon with an upright side and a sloping top is a slope, and
 * anything else makes the whole cell solid. */
static pf_shape drawn_shape(Tiled *tiled, pf_size cell, const Element *object) {
    const Element *polygon = pf__next_like(object) ? NULL : pf__child(object, "polygon");
    Span rest = span_of(pf__tiled_text(polygon, "points", ""));
    int heights[2] = {-1, -1};
    int feet = 0;
    double x = 0;
    double y = 0;
    while (pf__tiled_next_point(tiled, polygon, &rest, &x, &y)) {
        int across = pf__tiled_pixel(x + pf__tiled_number(tiled, object, "x", 0));
        int up = cell.height - pf__tiled_pixel(y + pf__tiled_number(tiled, object, "y", 0));
        int side = across > cell.width / 2;
        if (abs(across - side * cell.width) > 1) {
            return (pf_shape){PF_SHAPE_SOLID, 0, 0};
        }
        heights[side] = pf_clamp(up, pf_max(heights[side], 0), cell.height);
        feet |= (up <= 1) << side;
    }
    return feet == 3 && heights[0] != heights[1]
               ? (pf_shape){PF_SHAPE_SLOPE, heights[0], heights[1]}
               : (pf_shape){PF_SHAPE_SOLID, 0, 0};
}

static void read_tile(Tiled *tiled, Map *map, const Tileset *tileset, const Element *element,
                      Tile *tile) {
    if (!tileset->grid) {
        pf_rect part = {pf__tiled_int(tiled, element, "x", 0, PF_MAX_IMAGE_SIDE, 0),
                        pf__tiled_int(tiled, element, "y", 0, PF_MAX_IMAGE_SIDE, 0),
                        pf__tiled_int(tiled, element, "width", 0, PF_MAX_IMAGE_SIDE, 0),
                        pf__tiled_int(tiled, element, "height", 0, PF_MAX_IMAGE_SIDE, 0)};
        const Sheet *sheet = pf__tiled_sheet(tiled, pf__child(element, "image"), part, 0, false);
        tile->image = sheet ? pf__sheet_image(sheet, 0) : tile->image;
    }
    if (pf__tiled_class(element)) {
        tile->class_name = pf__arena_text(&map->arena, span_of(pf__tiled_class(element)));
    }
    tile->properties = pf__tiled_properties(tiled, map, element, tile->properties);
    const Element *drawn = pf__child(pf__child(element, "objectgroup"), "object");
    tile->has_shape =
        pf__tiled_shape(tiled, map, element, tile->class_name, tile->properties, &tile->shape);
    if (!tile->has_shape || (drawn && lacks_heights(tile->shape))) {
        tile->has_shape = drawn != NULL;
        tile->shape = drawn ? drawn_shape(tiled, map->info.tile_size, drawn) : (pf_shape){0};
    }
    pf__tiled_check_slope(tiled, element, tile->shape);
    read_animation(tiled, map, tileset, element, tile);
}

static void make_tileset(Tiled *tiled, const Draft *draft, const Tileset *tileset) {
    Map *map = draft->map;
    const Element *contents = tileset->element;
    const Element *offset = pf__child(contents, "tileoffset");
    Tile common = {
        .offset = {pf__tiled_int(tiled, offset, "x", -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE, 0),
                   pf__tiled_int(tiled, offset, "y", -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE, 0)},
        .fills_cell = pf__same_word(pf__tiled_text(contents, "tilerendersize", ""), "grid"),
        .keeps_aspect =
            pf__same_word(pf__tiled_text(contents, "fillmode", ""), "preserve-aspect-fit"),
        .class_name = "",
        .properties = pf__tiled_properties(tiled, map, contents, NULL)};
    common.has_shape =
        pf__tiled_shape(tiled, map, contents, NULL, common.properties, &common.shape);
    if (lacks_heights(common.shape)) { /* each tile is to give its own */
        common.shape = (pf_shape){0};
        common.has_shape = false;
    }
    Tile *tiles = map->tiles + tileset->first;
    pf_image grid = tileset->grid ? pf__sheet_image(tileset->grid, 0) : (pf_image){0};
    for (int id = 0; grid.id && id < tileset->count; id++) {
        tiles[id] = common;
        tiles[id].image = pf_frame(grid, id);
    }
    for (const Element *element = pf__child(contents, "tile"); element && !tiled->failed;
         element = pf__next_like(element)) {
        int id = id_of(tiled, element);
        if (id < tileset->count) {
            tiles[id] = tiles[id].class_name ? tiles[id] : common;
            read_tile(tiled, map, find(draft, contents), element, &tiles[id]);
        }
    }
}

void pf__tiled_make_tiles(Tiled *tiled, Draft *draft) {
    for (int i = 0; i < draft->tileset_count; i++) {
        if (draft->tilesets[i].is_cut) {
            add_contents(tiled, draft, draft->tilesets[i].element, draft->tilesets[i].element,
                         true);
        }
    }
    const Tileset *last = draft->tileset_count ? &draft->tilesets[draft->tileset_count - 1] : NULL;
    pf_error cause;
    if (!pf__map_add_tiles(draft->map, last ? last->first + last->count : 1, &cause)) {
        pf__tiled_pass_on(tiled, NULL, "", &cause);
    }
    for (int i = 0; i < draft->tileset_count && pf__tiled_ok(tiled); i++) {
        make_tileset(tiled, draft, &draft->tilesets[i]);
    }
}
