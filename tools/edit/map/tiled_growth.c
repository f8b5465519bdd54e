/* When a tileset's picture gains tiles, the tilesets after it have to give way. */
#include <stdlib.h>

#include "edit/map/tiled.h"

/* Tile numbers from `from` on go up `by` so many. */
typedef struct Shift {
    int from, by;
} Shift;

static void shift_tiles(pf_tile *tiles, int count, Shift shift) {
    for (int i = 0; i < count; i++) {
        tiles[i] += pf_tile_number(tiles[i]) >= shift.from ? shift.by : 0;
    }
}

static void shift_grid(History *history, Grid *grid, Shift shift) {
    size_t size = grid ? (size_t)grid->box.width * sizeof(pf_tile) : 0;
    pf_tile *row = size > 0 ? malloc(size) : NULL;
    history->failed |= size > 0 && !row;
    for (int y = 0; row && y < grid->box.height; y++) {
        pf_point start = {grid->box.x, grid->box.y + y};
        memcpy(row, grid_at(grid, start.x, start.y), size);
        shift_tiles(row, grid->box.width, shift);
        history_write(history, grid, start, row, grid->box.width);
    }
    free(row);
}

static void shift_gid(const Markup *markup, Node node, const char *name, Shift shift) {
    double gid = markup_number(markup, node, name, 0);
    if (gid > 0 && gid <= UINT32_MAX && gid_number((uint32_t)gid) >= shift.from) {
        markup_set_number(markup, node, name, gid + shift.by);
    }
}

static void shift_map(TiledLevel *tiled, Shift shift) {
    Document *document = &tiled->level.document;
    Markup markup = map_markup(document);
    Node root = markup_root(&markup);
    for (Node set = NOWHERE; next_child(&markup, root, NODE_TILESET, &set);) {
        shift_gid(&markup, set, "firstgid", shift);
    }
    for (LayerWalk walk = {0}; next_layer(&markup, &walk);) {
        const Store *store = store_of(tiled, &markup, walk.node);
        if (store) {
            shift_grid(&document->history, store->grid, shift);
            shift_grid(&document->history, store->whole, shift);
        }
        for (Node node = NOWHERE; next_child(&markup, walk.node, NODE_OBJECT, &node);) {
            shift_gid(&markup, node, "gid", shift);
        }
    }
    Clip *stamp = &document->board.stamp;
    shift_tiles(stamp->cells, stamp->width * stamp->height, shift);
    shift_tiles(document->board.values, 1, shift);
    /* What was copied has the old numbers. */
    free(tiled->copied_object);
    tiled->copied_object = NULL;
    clip_replace(&document->editor->clipboard, (Clip){0});
}

/* Tiled and the engine go by the picture, but other readers go by these. */
static bool restate_size(TiledLevel *tiled, int first, const SheetSource *sheet, pf_error *error) {
    Markup markup;
    Node node = NOWHERE;
    if (!find_set(tiled, first, &markup, &node, error)) {
        return false;
    }
    double count = markup_number(&markup, node, "tilecount", 0);
    double columns = markup_number(&markup, node, "columns", 0);
    /* If another program has widened it, Tiled needs the old figures to put the tiles right. */
    if (count == sheet->count || (columns != sheet->columns && count > columns)) {
        return true;
    }
    pf_size size = {0};
    if (!measure_picture(tiled, sheet->origin, &size, error)) {
        return false;
    }
    markup_restate(&markup, node, "tilecount", sheet->count);
    markup_restate(&markup, node, "columns", sheet->columns);
    PictureNode image = markup_picture(&markup, node);
    markup_restate(&markup, image.node, image.width, size.width);
    markup_restate(&markup, image.node, image.height, size.height);
    return true;
}

void take_in_new_tiles(Document *document, int unused) {
    (void)unused;
    TiledLevel *tiled = tiled_of(document);
    Level *level = &tiled->level;
    pf_error error;
    bool ok = true;
    /* From the last, so that the stage's numbers hold for those still to do. */
    for (int i = set_count(level) - 1; ok && i >= 0; i--) {
        int first = set_at(level, i)->first;
        const SheetSource *sheet = source_of(&level->stage, level->stage.map->tiles[first].image);
        if (sheet && sheet->origin && sheet->count > 1) {
            ok = restate_size(tiled, first, sheet, &error);
            int next = first_after(tiled, first);
            if (ok && next < first + sheet->count) {
                shift_map(tiled, (Shift){next, first + sheet->count - next});
            }
        }
    }
    if (!ok) {
        history_roll_back(&document->history);
        ui_warn(ui_of(document), "%s", error.message);
    }
}

static int tiles_in_pictures(const Level *level) {
    int count = 0;
    for (int i = 0; i < source_count(&level->stage); i++) {
        count += source_at(&level->stage, i)->count;
    }
    return count;
}

void tiled_activate(Document *document) {
    int before = tiles_in_pictures(level_of(document));
    level_activate(document);
    if (tiles_in_pictures(level_of(document)) != before) {
        take_in_new_tiles(document, 0);
        document_commit(document, "Take in new tiles");
    }
}
