/* From the document's text to the engine's map. */
#include <stdlib.h>

#include "edit/map/tiled.h"
#include "os/spelling.h"

enum { LARGEST_LOOSE_CELL = 48, LOOSE_WIDTH = 192 };

bool next_layer(const Markup *markup, LayerWalk *walk) {
    if (walk->depth == 0 && walk->index == 0) {
        *walk = (LayerWalk){{markup_root(markup)}, .index = -1};
    }
    Node *path = walk->path;
    Node next = walk->depth + 1 < PF_COUNT(walk->path)
                    ? markup_child(markup, path[walk->depth], NODE_LAYER, NOWHERE)
                    : NOWHERE;
    for (; next == NOWHERE && walk->depth > 0; walk->depth--) {
        next = markup_child(markup, path[walk->depth - 1], NODE_LAYER, path[walk->depth]);
    }
    walk->parent = path[walk->depth];
    walk->node = path[++walk->depth] = next;
    walk->index++;
    return next != NOWHERE;
}

LayerWalk find_layer(const Markup *markup, int index) {
    LayerWalk walk = {0};
    while (next_layer(markup, &walk) && walk.index < index) {
    }
    return walk;
}

typedef struct Loading {
    TiledLevel *tiled;
    Span text;
    Stage *stage;
} Loading;

Path file_for(const TiledLevel *tiled, const char *path) {
    const char *assets = tiled->level.document.editor->assets.text;
    Path twin = assets[0] && pf__path_kind(path) == PATH_MISSING
                    ? path_in_assets(assets, tiled->home)
                    : (Path){""};
    Path found = twin.text[0] ? path_beside(twin.text, path_between(tiled->home, path).text) : twin;
    return pf__path_kind(found.text) == PATH_FILE ? found : path_take(pf__path_as_on_disk(path));
}

Path name_for(const TiledLevel *tiled, const char *path, pf_error *error) {
    const char *assets = tiled->level.document.editor->assets.text;
    Path target = path_absolute(path);
    if (!target.text[0]) {
        FAIL(error, PF_ERROR_MISSING, "%s: there is no such folder", path);
        return target;
    }
    bool is_the_games = assets[0] && pf__path_is_within(target.text, assets);
    Path twin = is_the_games ? path_in_assets(assets, tiled->home) : (Path){""};
    return path_between(twin.text[0] ? twin.text : tiled->home, target.text);
}

/* A tileset or a picture, with any changes that are not saved. */
static pf_bytes read_named(const TiledLevel *tiled, const char *name, pf_error *error) {
    Path absolute = path_absolute(name);
    const OuterSet *set = tiled->outer_sets;
    while (set && strcmp(set->path.text, absolute.text) != 0) {
        set = set->next;
    }
    return set ? copy_of_bytes(set->text.data, set->text.size, error)
               : read_picture_for(&tiled->level, name, error);
}

static bool read_file(void *context, const char *name, pf_bytes *bytes, char **origin,
                      pf_error *error) {
    const Loading *loading = context;
    bool is_map = strcmp(name, loading->tiled->home) == 0;
    Path path = is_map ? path_of("%s", name) : file_for(loading->tiled, name);
    *bytes = is_map ? copy_of_bytes(loading->text.text, loading->text.length, error)
                    : read_named(loading->tiled, path.text, error);
    *origin = bytes->data ? pf__span_copy(span_of(path.text)) : NULL;
    if (bytes->data && !*origin) {
        pf_bytes_free(bytes);
        return FAIL_MEMORY(error);
    }
    return bytes->data != NULL;
}

static void note_sheet(void *context, const SheetSource *source) {
    Loading *loading = context;
    SheetSource kept = *source;
    kept.origin =
        source->origin ? pf__arena_text(&loading->stage->origins, span_of(source->origin)) : NULL;
    pf__buffer_append(&loading->stage->sources, &kept, sizeof kept);
}

/* With a palette it looks as in a game. Otherwise it has colours of its own, and 0 for a backdrop.
 */
bool load_stage(TiledLevel *tiled, Span text, Stage *stage, pf_error *error) {
    const char *palette = tiled->level.palette_path.text[0] ? tiled->level.palette_path.text : NULL;
    if (palette && !pf__palette_read(palette, &stage->palette, error)) {
        return false;
    }
    Loading loading = {tiled, text, stage};
    MapFiles files = {&loading, read_file, .sheet_made = note_sheet};
    pf_map_options options = {.color_use = palette ? PF_KEEP_INDICES : PF_ADOPT_COLORS,
                              .first_index = !palette,
                              .palette = &stage->palette};
    stage->map = map_of(stage->gfx, pf__map_load(stage->gfx, &files, tiled->home, &options, error));
    if (stage->map && is_slanted(&stage->map->layout)) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "%s: it is %s, and only orthogonal maps can be edited here; use Tiled", tiled->home,
             pf__orientation_name(stage->map->layout.orientation));
        stage->map = NULL;
    }
    if (stage->map) {
        pf_color behind = stage->map->info.has_background ? stage->map->info.background
                                                          : pf_rgb(0x14, 0x15, 0x1E);
        stage->palette.colors[0] = palette ? stage->palette.colors[0] : behind;
        stage->backdrop = pf_nearest_color(&stage->palette, behind);
    }
    return stage->map != NULL;
}

/* A sheet is shown as it lies in its picture, and a collection in rows of small cells. */
static void lay_out_set(const Stage *stage, TileSet *set) {
    const SheetSource *sheet = source_of(stage, stage->map->tiles[set->first].image);
    if (sheet && sheet->count > 1) {
        set->count = pf_min(set->count, sheet->count);
        set->columns = sheet->columns;
        set->cell = (pf_size){sheet->first.width, sheet->first.height};
        return;
    }
    int side = 1;
    for (int i = 0; i < set->count; i++) {
        pf_pixels pixels = pf_image_pixels(stage->gfx, stage->map->tiles[set->first + i].image);
        side = pf_clamp(pf_max(pixels.width, pixels.height), side, LARGEST_LOOSE_CELL);
    }
    set->cell = (pf_size){side, side};
    set->columns = pf_min(LOOSE_WIDTH / side, set->count);
}

/* One that is missing, and that no cell uses, leaves a gap in the numbers. */
static bool has_tiles(const Stage *stage, const TileSet *set) {
    for (int i = 0; i < set->count; i++) {
        if (stage->map->tiles[set->first + i].class_name) {
            return true;
        }
    }
    return false;
}

static void list_sets(const Markup *markup, Stage *stage) {
    Node root = markup_root(markup);
    int total = stage->map->own_tile_count;
    for (Node node = markup_child(markup, root, NODE_TILESET, NOWHERE); node != NOWHERE;) {
        Node next = markup_child(markup, root, NODE_TILESET, node);
        TileSet set = {.first = (int)markup_number(markup, node, "firstgid", 1)};
        set.count = pf_min((int)markup_number(markup, next, "firstgid", total), total) - set.first;
        const char *key = markup_has(markup, node, "source") ? "source" : "name";
        Path name =
            markup_has(markup, node, key) ? markup_text(markup, node, key) : path_of("Tiles");
        pf__text_copy(set.name, sizeof set.name, pf__path_base(name.text));
        if (has_tiles(stage, &set)) {
            lay_out_set(stage, &set);
            pf__buffer_append(&stage->sets, &set, sizeof set);
        }
        node = next;
    }
}

bool tiled_make_stage(Level *level, Stage *stage, pf_error *error) {
    TiledLevel *tiled = (TiledLevel *)level;
    if (!load_stage(tiled, (Span){(const char *)tiled->text.data, tiled->text.size}, stage,
                    error)) {
        return false;
    }
    Markup markup = markup_of(&tiled->text, NULL);
    LayerWalk walk = {0};
    while (next_layer(&markup, &walk) && walk.index < stage->map->info.layer_count) {
        const Store *store = store_of(tiled, &markup, walk.node);
        int group = stage->map->layers[walk.index].info.group;
        stage->grids[walk.index] = store ? store->grid : NULL;
        stage->locked[walk.index] = markup_number(&markup, walk.node, "locked", 0) != 0 ||
                                    (group >= 0 && stage->locked[group]);
        if (!store != !stage->map->layers[walk.index].cells) {
            break;
        }
    }
    list_sets(&markup, stage);
    return (walk.node == NOWHERE && walk.index == stage->map->info.layer_count) ||
           FAIL(error, PF_ERROR_UNSUPPORTED,
                "%s: has a kind of layer that the editor cannot keep its place among", tiled->home);
}
