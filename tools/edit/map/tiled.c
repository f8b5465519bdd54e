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
        free(set->path);
        free(set);
    }
    pf__buffer_free(&tiled->text);
    pf__buffer_free(&tiled->stores);
    pf_bytes_free(&tiled->file);
    free(tiled->copied_object);
    free(tiled->home);
}

static const Action map_actions[] = {
    {"Map's properties...", "Shift+M", ask_for_properties, OWNER_MAP}, {0}};

static const Menu menus[] = {
    {"File", {file_actions, size_actions, map_actions, leaving_actions}},
    {"Edit", {undo_actions, selection_actions, stamp_actions}},
    {"Tools", {map_tools}},
    {"Tile", {tile_actions, shape_actions, tileset_actions}},
    {"Layer", {layer_actions}},
    {"Object", {object_actions}},
    {"View", {view_actions, map_view_actions, figure_actions, window_actions}},
    {"Moving about", {moving_help}, true},
    {0}};

const DocumentKind tiled_kind = {.size = sizeof(TiledLevel),
                                 .menus = menus,
                                 .holds_tiles = true,
                                 .open = tiled_open,
                                 .close = close_tiled,
                                 .write = tiled_write,
                                 .refresh = level_refresh,
                                 .surface = level_surface,
                                 .draw = level_draw,
                                 .describe_cursor = level_describe_cursor,
                                 .advance = figure_advance,
                                 .take_key = objects_take_key,
                                 .come_forward = level_come_forward,
                                 .reach = level_reach,
                                 .admit = level_admit,
                                 .use_objects = use_objects,
                                 .edit_object = edit_object,
                                 .turn_object = turn_object,
                                 .nudge_object = nudge_object};
