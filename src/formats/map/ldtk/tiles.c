/* A level's tiles: the values of the IntGrid layers, then the tilesets, then what is cut to order.
 */
#include "base/array.h"
#include "formats/map/ldtk/ldtk.h"
#include "gfx/view.h"

enum { FOLDERS_CLIMBED = 2, FOLDERS_KEPT = 3 };

/* ---- Pictures ---- */

static const pf_error *try_picture(Ldtk *ldtk, const pf_data *at, const char *path,
                                   LdtkTileset *set) {
    Element *image = pf__ldtk_at(ldtk, at);
    if (!image) {
        return NULL;
    }
    image->parent = NULL; /* other layers may use it too */
    pf__element_set(&ldtk->tiled->arena, image, "source", path);
    Attempt attempt;
    pf__tiled_begin_attempt(ldtk->tiled, &attempt);
    set->picture_size = pf__tiled_picture_size(ldtk->tiled, image);
    set->image = set->picture_size.width > 0 ? image : NULL;
    return pf__tiled_end_attempt(ldtk->tiled, &attempt);
}

/* The file's name in a path, with some of the folders before it; NULL if it has fewer. */
static const char *tail_of(const char *path, int folders) {
    const char *at = path + strlen(path);
    for (; at > path; at--) {
        if ((at[-1] == '/' || at[-1] == '\\') && folders-- == 0) {
            break;
        }
    }
    return folders <= 0 && *at != '.' && *at != '/' ? at : NULL;
}

/* Projects get moved, and name pictures on their authors' disks. The longest end of the path that
 * leads to a picture from the project's folder, or from one just above, stands in for it. */
static void open_picture(Ldtk *ldtk, const pf_data *object, const char *key, LdtkTileset *set) {
    static const char climbs[] = "../../";
    const char *path = pf__ldtk_text(ldtk, object, key, "");
    const pf_data *at = pf__ldtk_get(object, key);
    set->fault = *path ? try_picture(ldtk, at, path, set) : NULL;
    if (!set->fault ||
        (set->fault->code != PF_ERROR_MISSING && set->fault->code != PF_ERROR_ARGUMENT)) {
        return;
    }
    for (int up = 0; up <= FOLDERS_CLIMBED; up++) {
        for (int folders = FOLDERS_KEPT; folders >= 0; folders--) {
            const char *tail = tail_of(path, folders);
            const char *near =
                tail ? pf__tiled_format(ldtk->tiled, "%.*s%s", 3 * up, climbs, tail) : NULL;
            if (near && !try_picture(ldtk, at, near, set) && set->image) {
                pf__tiled_warn(ldtk->tiled, set->image,
                               "picture %.100s is out of reach, so %.80s is used", path, near);
                set->fault = NULL;
                return;
            }
        }
    }
}

LdtkTileset pf__ldtk_picture(Ldtk *ldtk, const pf_data *object, const char *key) {
    LdtkTileset set = {0};
    open_picture(ldtk, object, key, &set);
    return set;
}

bool pf__ldtk_can_show(Ldtk *ldtk, LdtkTileset *set, const char *what) {
    if (set->fault && !set->was_missed) {
        pf__tiled_warn(ldtk->tiled, NULL, "%s; %s left out", set->fault->message, what);
        set->was_missed = true;
    }
    return !set->fault;
}

/* ---- Tilesets ---- */

void pf__ldtk_list_tilesets(Ldtk *ldtk, const pf_data *definitions) {
    const pf_data *list = pf__ldtk_list(ldtk, definitions, "tilesets", LDTK_MAX_DEFINITIONS);
    ldtk->tilesets =
        pf__arena_take(&ldtk->tiled->arena, (size_t)list->count + 1, sizeof *ldtk->tilesets);
    for (int i = 0; ldtk->tilesets && i < list->count; i++) {
        const pf_data *item = list->items[i];
        LdtkTileset set = {item, pf__ldtk_int(ldtk, item, "uid", INT32_MIN, INT32_MAX, -1),
                           pf__ldtk_int(ldtk, item, "tileGridSize", 1, PF_MAX_IMAGE_SIDE, 16),
                           pf__ldtk_int(ldtk, item, "spacing", 0, PF_MAX_IMAGE_SIDE, 0),
                           pf__ldtk_int(ldtk, item, "padding", 0, PF_MAX_IMAGE_SIDE, 0)};
        int step = set.size + set.spacing;
        set.columns =
            (int)ceil_div(pf_max(ldtk_pixels(ldtk, item, "pxWid", 0) - 2 * set.padding, 0), step);
        set.rows =
            (int)ceil_div(pf_max(ldtk_pixels(ldtk, item, "pxHei", 0) - 2 * set.padding, 0), step);
        ldtk->tilesets[ldtk->tileset_count++] = set;
    }
}

LdtkTileset *pf__ldtk_tileset(Ldtk *ldtk, const pf_data *object, const char *key) {
    const pf_data *uid = pf__ldtk_get(object, key);
    for (int i = 0; uid && i < ldtk->tileset_count; i++) {
        LdtkTileset *set = &ldtk->tilesets[i];
        if (set->uid != uid->number) {
            continue;
        }
        if (!set->is_opened && !pf__ldtk_get(set->definition, "embedAtlas")) {
            open_picture(ldtk, set->definition, "relPath", set);
        }
        set->is_opened = true;
        return set;
    }
    return NULL;
}

/* Returns the first one's number; 0 on failure. */
static int add_tiles(LdtkMap *level, int64_t count) {
    Ldtk *ldtk = level->ldtk;
    int first = level->tile_count;
    if (count > PF_MAX_MAP_TILES - first) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, level->level), PF_ERROR_LIMIT,
                       "tile numbers are past the limit of %d", PF_MAX_MAP_TILES - 1);
    }
    if (!pf__ldtk_spend(level, count)) {
        return 0;
    }
    Tile *tiles = pf__grow(level->tiles, &level->tile_capacity, first + (int)count, sizeof *tiles);
    if (!tiles) {
        ldtk->tiled->arena.failed = true;
        return 0;
    }
    level->tiles = tiles;
    for (int i = 0; i < count; i++) {
        tiles[level->tile_count++] = (Tile){.class_name = first + i ? "" : NULL};
    }
    return first;
}

/* NULL if the tileset has no such tile, as when its picture has shrunk. */
static Tile *tile_with_id(LdtkMap *level, const LdtkTileset *set, const pf_data *object,
                          const char *key) {
    int id = pf__ldtk_int(level->ldtk, object, key, INT32_MIN, INT32_MAX, -1);
    return id >= 0 && id < set->columns * set->rows ? &level->tiles[set->first + id] : NULL;
}

/* From the last, so that a tile's first tag is its class. */
static void read_tags(LdtkMap *level, const LdtkTileset *set) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *notes = pf__ldtk_list(ldtk, set->definition, "customData", INT32_MAX);
    for (int i = 0; i < notes->count && pf__ldtk_spend(level, 1); i++) {
        Tile *tile = tile_with_id(level, set, notes->items[i], "tileId");
        if (tile) {
            tile->properties = pf__ldtk_with_text(level, NULL, "data", PF_PROPERTY_TEXT,
                                                  pf__ldtk_text(ldtk, notes->items[i], "data", ""));
        }
    }
    const pf_data *tags = pf__ldtk_list(ldtk, set->definition, "enumTags", INT32_MAX);
    for (int i = tags->count - 1; i >= 0 && pf__ldtk_spend(level, 1); i--) {
        const pf_data *tag = tags->items[i];
        const pf_data *ids = pf__ldtk_list(ldtk, tag, "tileIds", INT32_MAX);
        const char *name = pf__ldtk_text(ldtk, tag, "enumValueId", "");
        Tile meaning = {0};
        bool says_shape = ids->count > 0 && pf__ldtk_shape(level, tag, name, false, &meaning);
        for (int j = 0; j < ids->count && pf__ldtk_spend(level, 1); j++) {
            Tile *tile = tile_with_id(level, set, ids->items[j], NULL);
            if (tile) {
                tile->properties =
                    pf__ldtk_with_number(level, tile->properties, name, PF_PROPERTY_BOOL, 1);
                tile->class_name = tile->properties ? tile->properties->name : "";
                tile->has_shape = says_shape ? meaning.has_shape : tile->has_shape;
                tile->shape = says_shape ? meaning.shape : tile->shape;
            }
        }
    }
}

/* The picture may have changed its size since the project was saved. Tiles keep their places. */
static void number_tileset(LdtkMap *level, LdtkTileset *set) {
    pf_rect first = {set->padding, set->padding, set->size, set->size};
    if (!set->grid && set->image &&
        set->padding + set->size <= pf_min(set->picture_size.width, set->picture_size.height)) {
        set->grid = pf__tiled_sheet(level->ldtk->tiled, set->image, first, set->spacing, true);
    }
    set->first = add_tiles(level, (int64_t)set->columns * set->rows);
    if (!set->first) {
        return;
    }
    const Sheet *grid = set->grid;
    pf_image image = grid ? pf__sheet_image(grid, 0) : (pf_image){0};
    for (int row = 0; grid && row < pf_min(set->rows, grid->rows); row++) {
        for (int column = 0; column < pf_min(set->columns, grid->columns); column++) {
            level->tiles[set->first + row * set->columns + column].image =
                pf_frame(image, row * grid->columns + column);
        }
    }
    read_tags(level, set);
}

pf_tile pf__ldtk_grid_tile(LdtkMap *level, LdtkTileset *set, int x, int y) {
    if (!set->first) {
        number_tileset(level, set);
    }
    int step = set->size + set->spacing;
    x -= set->padding;
    y -= set->padding;
    if (!set->first || x < 0 || y < 0 || x % step || y % step || x / step >= set->columns ||
        y / step >= set->rows) {
        return 0;
    }
    pf_tile tile = set->first + y / step * set->columns + x / step;
    return level->tiles[tile].image.id || !set->image ? tile : 0;
}

pf_tile pf__ldtk_cut_tile(LdtkMap *level, const LdtkTileset *set, pf_rect *box, bool keeps_aspect) {
    Tiled *tiled = level->ldtk->tiled;
    *box = pf_rect_intersection(*box,
                                (pf_rect){0, 0, set->picture_size.width, set->picture_size.height});
    const Sheet *sheet = box->width > 0 && box->height > 0
                             ? pf__tiled_sheet(tiled, set->image, *box, 0, false)
                             : NULL;
    if (!sheet) {
        return 0;
    }
    HandleTable *cuttings = &level->cuttings;
    pf_tile *known = handles_get(cuttings, pf__handles_find(cuttings, sheet->name));
    if (!known) {
        known = pf__arena_take(&tiled->arena, 2, sizeof *known);
        if (!known || !pf__handles_put(cuttings, sheet->name, known, NULL)) {
            tiled->arena.failed = true;
            return 0;
        }
    }
    pf_tile *tile = &known[keeps_aspect];
    if (!*tile && (*tile = add_tiles(level, 1)) != 0) {
        level->tiles[*tile].image = pf__sheet_image(sheet, 0);
        level->tiles[*tile].keeps_aspect = keeps_aspect;
    }
    return *tile;
}

/* ---- IntGrid values ---- */

/* Before LDtk 0.8, they count from 1 in order. */
static int value_at(Ldtk *ldtk, const pf_data *values, int index) {
    return pf__ldtk_int(ldtk, values->items[index], "value", 0, LDTK_MAX_VALUE, index + 1);
}

static const pf_data *values_of(Ldtk *ldtk, const pf_data *definition) {
    return pf__ldtk_list(ldtk, ldtk_type_is(ldtk, definition, "IntGrid") ? definition : NULL,
                         "intGridValues", LDTK_MAX_VALUE);
}

int pf__ldtk_last_value(Ldtk *ldtk, const pf_data *definition) {
    const pf_data *values = values_of(ldtk, definition);
    int last = 0;
    for (int i = 0; i < values->count; i++) {
        last = pf_max(last, value_at(ldtk, values, i));
    }
    return last;
}

static const char *tileset_key(const pf_data *definition) {
    return pf__ldtk_get(definition, "autoTilesetDefUid") ? "autoTilesetDefUid" : "tilesetDefUid";
}

bool pf__ldtk_has_art(Ldtk *ldtk, const pf_data *definition) {
    const pf_data *uid = pf__ldtk_get(definition, "uid");
    for (int i = 0; uid && i < ldtk->layer_definitions->count; i++) {
        const pf_data *other = ldtk->layer_definitions->items[i];
        const pf_data *source = pf__ldtk_get(other, "autoSourceLayerDefUid");
        if ((other == definition || (source && source->number == uid->number)) &&
            pf__ldtk_get(other, tileset_key(other))) {
            return true;
        }
    }
    return false;
}

static void describe_value(LdtkMap *level, const pf_data *definition, const pf_data *value,
                           int number, Tile *tile) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *groups = pf__ldtk_list(ldtk, definition, "intGridValuesGroups", UINT8_MAX);
    int group = pf__ldtk_find(groups, value, "groupUid");
    const char *names[] = {ldtk_name(ldtk, value),
                           group < 0 ? "" : ldtk_name(ldtk, groups->items[group]),
                           ldtk_name(ldtk, definition)};
    bool has_meaning = false;
    for (int i = 0; i < PF_COUNT(names) && !has_meaning; i++) {
        has_meaning = *names[i] && pf__ldtk_shape(level, value, names[i], true, tile);
    }
    /* A new IntGrid layer has this one value, and people draw their walls with it. */
    if (!has_meaning && !*names[0] && number == 1) {
        tile->has_shape = true;
        tile->shape.kind = PF_SHAPE_SOLID;
    }
    tile->class_name = ldtk_keep(level, *names[0] ? names[0] : names[2]);
    const pf_property *list =
        *names[1] ? pf__ldtk_with_text(level, NULL, "group", PF_PROPERTY_TEXT, names[1]) : NULL;
    list = pf__ldtk_with_number(level, list, "color", PF_PROPERTY_COLOR,
                                pf__ldtk_color(ldtk, value, "color"));
    list = pf__ldtk_with_text(level, list, "layer", PF_PROPERTY_TEXT, names[2]);
    tile->properties = pf__ldtk_with_number(level, list, "value", PF_PROPERTY_INT, number);
}

/* Returns the number before that of its value 1. */
static int number_values(LdtkMap *level, const pf_data *definition) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *values = values_of(ldtk, definition);
    int before = add_tiles(level, pf__ldtk_last_value(ldtk, definition)) - 1;
    bool is_drawn = values->count > 0 && !pf__ldtk_has_art(ldtk, definition);
    for (int i = 0; before >= 0 && i < values->count && pf__ldtk_spend(level, 1); i++) {
        int number = value_at(ldtk, values, i);
        if (number == 0) {
            continue;
        }
        Tile *tile = &level->tiles[before + number];
        describe_value(level, definition, values->items[i], number, tile);
        uint32_t color = pf__ldtk_color(ldtk, values->items[i], "color");
        const Sheet *sheet = is_drawn ? pf__tiled_swatch(ldtk->tiled, color, ldtk->cell) : NULL;
        tile->image = sheet ? pf__sheet_image(sheet, 0) : (pf_image){0};
    }
    return before;
}

void pf__ldtk_number_tiles(LdtkMap *level) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *layers = ldtk->layer_definitions;
    add_tiles(level, 1);
    for (int i = 0; i < layers->count && pf__tiled_ok(ldtk->tiled); i++) {
        level->first_values[i] = number_values(level, layers->items[i]);
    }
    for (int i = 0; i < ldtk->tileset_count; i++) {
        ldtk->tilesets[i].first = 0;
    }
    for (int i = layers->count - 1; i >= 0 && pf__tiled_ok(ldtk->tiled); i--) {
        LdtkTileset *set = pf__ldtk_tileset(ldtk, layers->items[i], tileset_key(layers->items[i]));
        if (set && !set->first) {
            number_tileset(level, set);
        }
    }
}
