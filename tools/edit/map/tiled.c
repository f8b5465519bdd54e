/* A Tiled map as a kind of document, and its menus. */
#include "edit/map/tiled.h"

#include <stdlib.h>

static void close_tiled(Document *document) {
    TiledLevel *tiled = tiled_of(document);
    level_close(document);
    while (tiled->outer_sets) {
        OuterSet *set = tiled->outer_sets;
        tiled->outer_sets = set->next;
        pf__buffer_free(&set->text);
        free(set);
    }
    pf__buffer_free(&tiled->text);
    pf__buffer_free(&tiled->stores);
    pf_bytes_free(&tiled->file);
    free(tiled->copied_object);
}

typedef struct PaintedLayer {
    JoinedLayer joined;
    const Painter *paint;
} PaintedLayer;

static pf_tile get_cell(const JoinedLayer *layer, pf_point at) {
    const Painter *paint = ((const PaintedLayer *)layer)->paint;
    return pf_rect_contains(paint->surface.box, at.x, at.y)
               ? grid_get(paint->surface.grid, at.x, at.y)
               : -1;
}

static void put_cell(JoinedLayer *layer, pf_point at, pf_tile tile) {
    const Painter *paint = ((PaintedLayer *)layer)->paint;
    history_write(paint->history, paint->surface.grid, at, &tile, 1);
}

static bool is_painted(const JoinedLayer *layer, pf_point at) {
    return paint_has_touched(((const PaintedLayer *)layer)->paint, at);
}

static void join(Document *document, const Painter *paint) {
    const Clip *stamp = paint->pattern;
    if (!stamp || stamp->width * stamp->height == 1) {
        const pf_tile tile = pf_tile_number(stamp ? stamp->cells[0] : paint->value);
        PaintedLayer layer = {{level_of(document)->stage.map, get_cell, put_cell, is_painted, tile},
                              paint};
        pf__join(&layer.joined,
                 pf_rect_intersection(inset(paint->reach, -1, -1), paint->surface.box));
    }
}

void toggle_joining(Document *document, int flag) {
    Board *board = &document->board;
    toggle_flag(document, flag);
    if (board->joins && !is_in_terrain(level_of(document), board->values[0])) {
        ui_say(ui_of(document),
               "This works with the tiles of a Tiled terrain. The chosen one is in none.");
    }
}

static const Action terrain_actions[] = {
    {"Join terrain", "T", toggle_joining, offsetof(Document, board.joins), 0, is_flag_set}, {0}};

static const Action map_actions[] = {
    {"Map's properties...", "Shift+M", ask_for_properties, OWNER_MAP}, {0}};

static const Menu menus[] = {
    {"File", {file_actions, size_actions, map_actions, leaving_actions}},
    {"Edit", {undo_actions, selection_actions, stamp_actions}},
    {"Tools", {map_tools, terrain_actions}},
    {"Tile", {tile_actions, shape_actions, tileset_actions}},
    {"Layer", {layer_actions}},
    {"Object", {object_actions}},
    {"View", {view_actions, map_view_actions, figure_actions, window_actions}},
    {"Moving about", {moving_help}, true},
    {0}};

const DocumentKind tiled_kind = {.size = sizeof(TiledLevel),
                                 .menus = menus,
                                 LEVEL_KIND,
                                 .open = tiled_open,
                                 .close = close_tiled,
                                 .write = tiled_write,
                                 .take_key = objects_take_key,
                                 .activate = tiled_activate,
                                 .reach = level_reach,
                                 .join = join,
                                 .use_objects = use_objects,
                                 .edit_object = edit_object,
                                 .turn_object = turn_object,
                                 .nudge_object = nudge_object};
