/* Opening, making and saving a Tiled map. */

#include "edit/map/tiled.h"

enum { USUAL_TILE = 16 };

#define NEW_XML                                                                                    \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                 \
    "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "     \
    "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"3\" "           \
    "nextobjectid=\"1\">\n <layer id=\"1\" name=\"ground\"/>\n"                                    \
    " <objectgroup id=\"2\" name=\"objects\"/>\n</map>\n"
#define NEW_JSON                                                                                   \
    "{\n \"type\":\"map\",\n \"version\":\"1.8\",\n \"orientation\":\"orthogonal\",\n"             \
    " \"renderorder\":\"right-down\",\n \"width\":%d,\n \"height\":%d,\n \"tilewidth\":%d,\n"      \
    " \"tileheight\":%d,\n \"infinite\":false,\n \"nextlayerid\":3,\n \"nextobjectid\":1,\n"       \
    " \"tilesets\":[],\n \"layers\":[\n"                                                           \
    "  {\"type\":\"tilelayer\", \"id\":1, \"name\":\"ground\", \"visible\":true, "                 \
    "\"opacity\":1},\n"                                                                            \
    "  {\"type\":\"objectgroup\", \"id\":2, \"name\":\"objects\", \"visible\":true, "              \
    "\"opacity\":1, \"objects\":[]}]\n}\n"

static bool is_json_name(const char *path) {
    return pf__ends_with(path, ".tmj") || pf__ends_with(path, ".json");
}

static pf_bytes make_file(TiledLevel *tiled, const OpenOptions *options, pf_error *error) {
    if (options->size.width == 0) {
        FAIL(error, PF_ERROR_MISSING, "%s: no such file; to make it, give --size WxH", tiled->home);
        return (pf_bytes){0};
    }
    pf_size tile = options->tile.width ? options->tile : (pf_size){USUAL_TILE, USUAL_TILE};
    if (!options->tile.width && options->tiles) {
        tile = tile_size_of_set(options->tiles, tile);
    }
    Buffer text = {0};
    pf__buffer_printf(&text, is_json_name(tiled->home) ? NEW_JSON : NEW_XML, options->size.width,
                      options->size.height, tile.width, tile.height);
    Markup markup = markup_of(&text, NULL);
    if (!text.failed && options->tiles && !add_tileset(tiled, &markup, options->tiles, 1, error)) {
        pf__buffer_free(&text);
        return (pf_bytes){0};
    }
    return pf__buffer_finish(&text, error);
}

static bool hint_at_assets(const TiledLevel *tiled, pf_error *error) {
    if (error && error->code == PF_ERROR_MISSING && !tiled->level.document.editor->assets.text[0]) {
        FAIL(error, error->code, "%s (for a mod's map, give --assets DIR)", error->message);
    }
    return false;
}

/* The engine drops what lies past a map's edge, so it is shown a map that is just this layer's box.
 */
static Grid *read_whole_layer(TiledLevel *tiled, int index, pf_rect box, pf_error *error) {
    if (!pf__map_check_plan(&(MapPlan){0, 0, box.width, box.height, {1, 1}, 1, 1}, error)) {
        return NULL;
    }
    Buffer text = {0};
    pf__buffer_append(&text, tiled->file.data, tiled->file.size);
    Grid *grid =
        text.failed ? NULL : grid_create(&tiled->level.document.grids, box, sizeof(pf_tile), 0);
    Stage stage = {grid || FAIL_MEMORY(error) ? pf_gfx_create(NULL, error) : NULL};
    if (stage.gfx) {
        Markup markup = markup_of(&text, NULL);
        pf_rect map = tiled->level.extent->box;
        for (LayerWalk walk = {0}; next_layer(&markup, &walk);) {
            markup_set_number(&markup, walk.node, "width",
                              markup_number(&markup, walk.node, "width", map.width));
            markup_set_number(&markup, walk.node, "height",
                              markup_number(&markup, walk.node, "height", map.height));
        }
        markup_set_number(&markup, find_layer(&markup, index).node, "x", 0);
        markup_set_number(&markup, find_layer(&markup, index).node, "y", 0);
        markup_set_number(&markup, markup_root(&markup), "width", box.width);
        markup_set_number(&markup, markup_root(&markup), "height", box.height);
    }
    bool ok = stage.gfx && (!text.failed || FAIL_MEMORY(error)) &&
              load_stage(tiled, (Span){(const char *)text.data, text.size}, &stage, error);
    if (ok) {
        memcpy(grid->cells, stage.map->layers[index].cells, grid_bytes(grid));
    }
    free_stage(&stage);
    pf__buffer_free(&text);
    return ok ? grid : NULL;
}

/* The engine reads the whole file once, which checks it and gives the cells. */
static bool split(TiledLevel *tiled, Stage *whole, pf_error *error) {
    Span file = {(const char *)tiled->file.data, tiled->file.size};
    if (!load_stage(tiled, file, whole, error)) {
        return hint_at_assets(tiled, error);
    }
    if (!level_start(&tiled->level, whole->map->info.cells, error)) {
        return false;
    }
    if (memchr(file.text, 0, file.length)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "%s: is UTF-16; save it as UTF-8, as Tiled does",
                    tiled->home);
    }
    pf__buffer_append(&tiled->text, file.text, file.length);
    if (tiled->text.failed) {
        return FAIL_MEMORY(error);
    }
    Markup markup = markup_of(&tiled->text, NULL);
    tiled->level.is_infinite = markup_number(&markup, markup_root(&markup), "infinite", 0) != 0;
    for (LayerWalk walk = {0};
         next_layer(&markup, &walk) && walk.index < whole->map->info.layer_count;) {
        const pf_tile *cells = whole->map->layers[walk.index].cells;
        pf_rect own = cells ? overhang_of(tiled, &markup, walk.node) : (pf_rect){0};
        Grid *all = own.width > 0 ? read_whole_layer(tiled, walk.index, own, error) : NULL;
        if (own.width > 0 && !all) {
            return false;
        }
        if (cells && !take_cells(tiled, &markup, walk.node, cells, all, file)) {
            return FAIL_MEMORY(error);
        }
    }
    return true;
}

bool tiled_open(Document *document, const OpenOptions *options, pf_error *error) {
    TiledLevel *tiled = tiled_of(document);
    Level *level = &tiled->level;
    level->has_flips = level->has_layers = true;
    level->make_stage = tiled_make_stage;
    level->mark = tiled_mark;
    level->move_objects = move_all_objects;
    level->palette_path = path_of("%s", options->palette ? options->palette : "");
    pf__text_copy(tiled->home, sizeof tiled->home, document->path);
    bool ok = true;
    for (int i = 0; ok && document->overlay && i < document->overlay->count - 1; i++) {
        ok = open_outer_set(tiled, document->overlay->items[i].path, error) != NULL;
    }
    if (ok) {
        tiled->file = document->is_new ? make_file(tiled, options, error)
                                       : document_read(document, document->path, error);
    }
    Stage whole = {tiled->file.data ? pf_gfx_create(NULL, error) : NULL};
    ok = whole.gfx && split(tiled, &whole, error);
    free_stage(&whole);
    return ok;
}

/* ---- Saving into another folder, from which the files that it names have other paths ---- */

typedef struct Move {
    const Markup *markup;
    const char *from, *to;
} Move;

static void move_name(const Move *move, Node node, const char *attribute) {
    Path old = markup_text(move->markup, node, attribute);
    if (old.text[0] && old.text[0] != '/' && !strchr(old.text, ':')) {
        Path way = path_between(move->to, path_beside(move->from, old.text).text);
        move->markup->text->failed |= !way.text[0];
        markup_set_text(move->markup, node, attribute, way.text);
    }
}

static void move_names(const Move *move, Node node, NodeKind kind) {
    const Markup *markup = move->markup;
    PictureNode picture = markup_picture(markup, node);
    move_name(move, picture.node, picture.source);
    move_name(move, node, kind == NODE_TILESET ? "source" : "template");
    if (kind == NODE_PROPERTY && pf__same_word(markup_text(markup, node, "type").text, "file")) {
        move_name(move, node, "value");
    }
    for (NodeKind inner = NODE_LAYER; inner <= NODE_PROPERTY; inner++) {
        for (Node child = NOWHERE; next_child(markup, node, inner, &child);) {
            move_names(move, child, inner);
        }
    }
}

static bool is_same_folder(const char *a, const char *b) {
    size_t length = (size_t)(pf__path_base(a) - a);
    return (size_t)(pf__path_base(b) - b) == length && strncmp(a, b, length) == 0;
}

static pf_bytes whole_text(const TiledLevel *tiled, const char *path, pf_error *error) {
    Buffer text = {0};
    pf__buffer_append(&text, tiled->text.data, tiled->text.size);
    if (text.failed) {
        return pf__buffer_finish(&text, error);
    }
    Markup markup = markup_of(&text, NULL);
    Node root = markup_root(&markup);
    bool ok =
        (pf__is_tiled_name(path) &&
         (is_json_name(path) == markup.dialect->is_json || strcmp(path, tiled->home) == 0)) ||
        FAIL(error, PF_ERROR_ARGUMENT, "%s: this map keeps its format, so its name ends in %s",
             path, markup.dialect->is_json ? ".tmj" : ".tmx");
    if (ok && !is_same_folder(path, tiled->home)) {
        move_names(&(Move){&markup, tiled->home, path}, root, NODE_LAYER);
    }
    if (!tiled->level.is_infinite) {
        markup_set_number(&markup, root, "width", tiled->level.extent->box.width);
        markup_set_number(&markup, root, "height", tiled->level.extent->box.height);
    }
    for (LayerWalk walk = {0}; ok && next_layer(&markup, &walk);) {
        ok = put_cells_back(tiled, &markup, walk.node, error);
    }
    if (ok && text.size > PF_MAX_ASSET_BYTES) {
        ok = FAIL(error, PF_ERROR_LIMIT, "%s: would be over the limit of %d MiB", path,
                  PF_MAX_ASSET_BYTES >> 20);
    }
    if (!ok) {
        pf__buffer_free(&text);
        return (pf_bytes){0};
    }
    return pf__buffer_finish(&text, error);
}

bool tiled_write(Document *document, const char *path, Purpose purpose, Files *files,
                 pf_error *error) {
    (void)purpose;
    const TiledLevel *tiled = tiled_of(document);
    bool ok = true;
    for (const OuterSet *set = tiled->outer_sets; ok && set; set = set->next) {
        ok = files_add(files, set->path.text, copy_of_bytes(set->text.data, set->text.size, error),
                       error);
    }
    return ok && files_add(files, path, whole_text(tiled, path, error), error);
}
