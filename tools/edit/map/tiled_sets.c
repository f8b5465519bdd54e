/* Adding tilesets, and changing what they say of their tiles. */
#include <stdlib.h>

#include "edit/map/tiled.h"

static bool is_set_name(const char *path) {
    return path_has_extension(path, ".tsx .tsj") || pf__is_tiled_name(path);
}

pf_size tile_size_of_set(const char *path, pf_size fallback) {
    pf_bytes file = is_set_name(path) ? pf_file_read(path, NULL) : (pf_bytes){0};
    Buffer text = {file.data, file.size};
    Markup markup = markup_of(&text, NULL);
    for (int i = 0; file.size > 0 && i < 2; i++) {
        int32_t *side = i ? &fallback.height : &fallback.width;
        double stated =
            markup_number(&markup, markup_root(&markup), i ? "tileheight" : "tilewidth", 0);
        *side = stated >= 1 && stated <= PF_MAX_IMAGE_SIDE ? (int)stated : *side;
    }
    pf_bytes_free(&file);
    return fallback;
}

bool measure_picture(const TiledLevel *tiled, const char *path, pf_size *size, pf_error *error) {
    pf_picture *picture =
        pf__picture_from_file(read_picture_for(&tiled->level, path, error), path, NULL, error);
    if (!picture) {
        return false;
    }
    *size = (pf_size){picture->frames->width, picture->frames->height};
    pf_picture_destroy(picture);
    return true;
}

static bool describe_sheet(const TiledLevel *tiled, const Markup *markup, Node node,
                           const char *path, const char *way, pf_error *error) {
    pf_size size;
    if (!measure_picture(tiled, path, &size, error)) {
        return false;
    }
    Node root = markup_root(markup);
    pf_size tile = {(int)markup_number(markup, root, "tilewidth", 1),
                    (int)markup_number(markup, root, "tileheight", 1)};
    char name[64];
    pf__text_copy(name, sizeof name, pf__path_base(path));
    name[strcspn(name, ".")] = 0;
    int columns = size.width / tile.width;
    int rows = size.height / tile.height;
    markup_set_text(markup, node, "name", name);
    markup_set_number(markup, node, "tilewidth", tile.width);
    markup_set_number(markup, node, "tileheight", tile.height);
    markup_set_number(markup, node, "tilecount", columns * rows);
    markup_set_number(markup, node, "columns", columns);
    PictureNode image = markup_picture(markup, node);
    markup_set_text(markup, image.node, image.source, way);
    markup_set_number(markup, image.node, image.width, size.width);
    markup_set_number(markup, image.node, image.height, size.height);
    return true;
}

bool add_tileset(TiledLevel *tiled, const Markup *markup, const char *path, int first,
                 pf_error *error) {
    Path way = name_for(tiled, path, error);
    if (!way.text[0]) {
        return false;
    }
    bool is_set = is_set_name(path);
    Node node = markup_insert(markup, markup_root(markup), NODE_TILESET, NOWHERE,
                              is_set ? "<tileset/>" : "<tileset>\n <image/>\n</tileset>", "{}");
    markup_set_number(markup, node, "firstgid", first);
    if (is_set) {
        markup_set_text(markup, node, "source", way.text);
    }
    return is_set || describe_sheet(tiled, markup, node, path, way.text, error);
}

static bool answer_tileset(Document *document, Dialog *dialog, int button) {
    (void)button;
    Level *level = level_of(document);
    Markup markup = map_markup(document);
    if (!add_tileset(tiled_of(document), &markup, dialog->fields->text,
                     level->stage.map->info.tile_count, &dialog->error) ||
        !document_try(document, dialog->title, &dialog->error)) {
        return false;
    }
    step_set(document, set_count(level) - 1 - level->set);
    return true;
}

static void ask_for_tileset(Document *document, int unused) {
    (void)unused;
    ask_for_file(document, (Dialog){"Add a tileset", "Add|Cancel", answer_tileset}, "",
                 "A Tiled tileset, or a picture to cut into tiles of the map's size.");
}

const Action tileset_actions[] = {
    {""},
    {"Tile's properties...", "Shift+T", ask_for_properties, OWNER_TILE},
    {"Add a tileset...", "Ctrl+T", ask_for_tileset},
    {"Take in new tiles", NULL, take_in_new_tiles},
    {0}};

/* ---- Tiles ---- */

Path path_of_set(const TiledLevel *tiled, const char *source) {
    return file_for(tiled, path_beside(tiled->home, source).text);
}

OuterSet *open_outer_set(TiledLevel *tiled, const char *path, pf_error *error) {
    OuterSet *set = tiled->outer_sets;
    while (set && strcmp(set->path.text, path) != 0) {
        set = set->next;
    }
    pf_bytes file = set ? (pf_bytes){0} : document_read(&tiled->level.document, path, error);
    if (!file.data) {
        return set;
    }
    bool is_text = file.size > 0 && !memchr(file.data, 0, file.size);
    set = is_text ? malloc(sizeof *set) : NULL;
    if (!set) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "%s: %s", path,
             is_text ? "out of memory" : "is not UTF-8 text");
        pf_bytes_free(&file);
        return NULL;
    }
    *set =
        (OuterSet){path_of("%s", path), {file.data, file.size, file.size + 1}, tiled->outer_sets};
    tiled->outer_sets = set;
    return set;
}

bool find_set(TiledLevel *tiled, int first, Markup *markup, Node *node, pf_error *error) {
    *markup = map_markup(&tiled->level.document);
    *node = NOWHERE;
    while (next_child(markup, markup_root(markup), NODE_TILESET, node) &&
           markup_number(markup, *node, "firstgid", 1) != first) {
    }
    Path source = markup_text(markup, *node, "source");
    if (!source.text[0]) {
        return true;
    }
    OuterSet *set = open_outer_set(tiled, path_of_set(tiled, source.text).text, error);
    if (set) {
        *markup = markup_of(&set->text, markup->history);
        *node = markup_root(markup);
    }
    return set != NULL;
}

int first_after(TiledLevel *tiled, int first) {
    Markup markup = map_markup(&tiled->level.document);
    Node root = markup_root(&markup);
    for (Node set = NOWHERE; next_child(&markup, root, NODE_TILESET, &set);) {
        double own = markup_number(&markup, set, "firstgid", 0);
        if (own > first) {
            return (int)own;
        }
    }
    return INT32_MAX;
}

bool is_cut_from_sheet(TiledLevel *tiled, pf_tile tile) {
    int index = set_of_tile(&tiled->level, tile);
    Markup markup;
    Node set = NOWHERE;
    pf_error error;
    if (index < 0 || !find_set(tiled, set_at(&tiled->level, index)->first, &markup, &set, &error)) {
        return false;
    }
    PictureNode picture = markup_picture(&markup, set);
    return markup_has(&markup, picture.node, picture.source);
}

bool find_tile(TiledLevel *tiled, pf_tile tile, bool makes, Markup *markup, Node *node,
               pf_error *error) {
    int index = set_of_tile(&tiled->level, tile);
    if (index < 0) {
        return FAIL(error, PF_ERROR_ARGUMENT, "Choose a tile first");
    }
    int first = set_at(&tiled->level, index)->first;
    int id = pf_tile_number(tile) - first;
    Node set = NOWHERE;
    if (!find_set(tiled, first, markup, &set, error)) {
        return false;
    }
    Node later = NOWHERE;
    for (*node = NOWHERE; next_child(markup, set, NODE_TILE, node);) {
        double own = markup_number(markup, *node, "id", 0);
        if (own == id) {
            return true;
        }
        later = own > id && later == NOWHERE ? *node : later;
    }
    if (makes) {
        *node = markup_insert(markup, set, NODE_TILE, later, "<tile/>", "{}");
        markup_set_number(markup, *node, "id", id);
    }
    return *node != NOWHERE || !makes ||
           FAIL(error, PF_ERROR_UNSUPPORTED,
                "This tileset is from before Tiled 1.2. Save it with a newer one first.");
}

static void set_height(const Markup *markup, Node tile, const char *name, int height,
                       bool is_slope) {
    char text[16];
    snprintf(text, sizeof text, "%d", height);
    markup_set_property(markup, tile, name, "int", is_slope ? text : NULL);
}

/* The property "shape" overrules all else that a tile may say. */
static bool mark_tile(TiledLevel *tiled, pf_tile tile, pf_shape shape, bool insists,
                      pf_error *error) {
    static const char *const words[] = {[PF_SHAPE_EMPTY] = "passable",
                                        [PF_SHAPE_SOLID] = "solid",
                                        [PF_SHAPE_ONE_WAY] = "one_way",
                                        [PF_SHAPE_LADDER] = "ladder",
                                        [PF_SHAPE_SLOPE] = "slope"};
    pf_shape old = tile_of(tiled->level.stage.map, tile)->shape;
    Markup markup;
    Node node = NOWHERE;
    if (set_of_tile(&tiled->level, tile) < 0 || memcmp(&old, &shape, sizeof shape) == 0) {
        return true;
    }
    if (!find_tile(tiled, tile, insists, &markup, &node, error)) {
        return false;
    }
    markup_set_property(&markup, node, "shape", "string", insists ? words[shape.kind] : NULL);
    if (shape.kind == PF_SHAPE_SLOPE || old.kind == PF_SHAPE_SLOPE) {
        bool stays = shape.kind == PF_SHAPE_SLOPE;
        if (stays || insists) {
            set_height(&markup, node, "left", shape.left, stays);
            set_height(&markup, node, "right", shape.right, stays);
        }
    }
    return true;
}

/* To open a tile, its mark is taken away; only if it has a shape even then is it called passable.
 */
bool tiled_mark(Level *level, const Clip *tiles, pf_shape shape, pf_error *error) {
    bool ok = true;
    for (int insists = shape.kind != PF_SHAPE_EMPTY; ok && insists <= 1; insists++) {
        for (int i = 0; ok && i < tiles->width * tiles->height; i++) {
            ok = mark_tile((TiledLevel *)level, tiles->cells[i], shape, insists, error);
        }
        ok = ok && level_refresh(&level->document, error);
    }
    return ok;
}
