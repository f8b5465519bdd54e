#include "edit/map/tile_users.h"

#include "edit/map/tiled.h"

/* A picture may lie in a home folder, with no end of other files round it. */
enum { MAX_NAMES = 20000, MAX_DEPTH = 5 };

/* ---- In one map ---- */

static bool shows_tile(const Level *level, int number) {
    const Stage *stage = &level->stage;
    const Map *map = stage->map;
    bool found = false;
    for (int i = 0; i < map->info.layer_count; i++) {
        const Grid *grid = stage->grids[i];
        for (size_t at = 0; grid && !found && at < area_of(grid->box); at++) {
            found = pf_tile_number(((const pf_tile *)grid->cells)[at]) == number;
        }
    }
    for (int i = 0; i < map->info.object_count; i++) {
        found |= pf_tile_number(map->objects[i].tile) == number;
    }
    for (int i = 0; i < map->info.tile_count; i++) {
        for (int frame = 0; frame < map->tiles[i].frame_count; frame++) {
            found |= map->tiles[i].frames[frame].tile == number;
        }
    }
    return found;
}

/* -1 if there is none, as for an image layer's picture. */
static int tile_with_image(const Map *map, pf_image image, int after) {
    for (int i = after + 1; i < map->info.tile_count; i++) {
        if (map->tiles[i].image.id == image.id && map->tiles[i].image.frame == image.frame) {
            return i;
        }
    }
    return -1;
}

static TileUser use_of_source(Level *level, const SheetSource *source, int frame) {
    const Map *map = level->stage.map;
    pf_image image = pf_frame(source->image, pf_max(frame, 0));
    int tile = frame < source->count ? tile_with_image(map, image, -1) : -1;
    while (frame >= 0 && tile >= 0 && !shows_tile(level, tile)) {
        tile = tile_with_image(map, image, tile);
    }
    TileUser user = {"", source->first, source->spacing, source->count};
    if (tile >= 0) {
        pf__text_copy(user.name, sizeof user.name, document_name(&level->document));
        user.is_sheet = level->document.kind != &tiled_kind || source->count > 1 ||
                        is_cut_from_sheet(tiled_of(&level->document), tile);
    }
    return user;
}

static TileUser use_in(Document *map, const char *picture, int frame) {
    const Stage *stage = &level_of(map)->stage;
    TileUser user = {""};
    for (int i = 0; !user.name[0] && i < source_count(stage); i++) {
        const SheetSource *source = source_at(stage, i);
        if (source->origin && pf__same_file(source->origin, picture)) {
            user = use_of_source(level_of(map), source, frame);
        }
    }
    return user;
}

/* ---- On disk ---- */

typedef struct Search {
    const char *picture;
    Path done; /* a folder that has been looked in */
    NameList maps;
    TileUser naming; /* a file that names the picture */
    int names_seen;
} Search;

/* `end` is the quote after a path, in the text of `file`. */
static bool leads_to(const char *file, const char *text, const char *end, const char *picture) {
    const char *start = end;
    while (start > text && start[-1] != *end) {
        start--;
    }
    start -= start > text;
    Span quoted = {start, (size_t)(end + 1 - start)};
    Path way =
        path_take((starts_like_xml(span_of(text)) ? xml_dialect : json_dialect).unquote(quoted));
    return pf__same_file(path_beside(file, way.text).text, picture);
}

/* The rest of a name may be written with escapes, so it is looked for by its extension. */
static bool names_picture(const char *file, const char *text, const char *picture) {
    const char *name = pf__path_base(picture);
    const char *extension = strchr(name, '.') ? strrchr(name, '.') : name;
    for (const char *at = strstr(text, extension); at; at = strstr(at + 1, extension)) {
        const char *end = at + strlen(extension);
        if ((*end == '"' || *end == '\'') && leads_to(file, text, end, picture)) {
            return true;
        }
    }
    return false;
}

static void scan_file(Search *search, const char *folder, const char *path) {
    const char *name = pf__path_base(path);
    bool is_sidecar = name[0] == '.' && pf__ends_with(name + 1, ".pageflip");
    bool is_set = path_has_extension(name, ".tsx .tsj");
    pf_bytes file =
        is_sidecar || is_set || pf__is_tiled_name(name) ? pf_file_read(path, NULL) : (pf_bytes){0};
    const char *text = file.data ? (const char *)file.data : "";
    if (strstr(text, is_sidecar ? "tile_width" : "tilewidth")) {
        int length = (int)strlen(name) - (is_sidecar ? (int)strlen("..pageflip") : 0);
        if (names_picture(path, text, search->picture)) {
            snprintf(search->naming.name, sizeof search->naming.name, "%.*s", length,
                     name + is_sidecar);
        }
        if (!is_set) {
            pf__names_add(&search->maps, pf__format("%s/%.*s", folder, length, name + is_sidecar),
                          NULL);
        }
    }
    pf_bytes_free(&file);
}

static void scan_folder(Search *search, const char *folder, int depth) {
    NameList names = {0};
    pf__names_add_folder(&names, folder, NULL);
    pf__names_sort(&names);
    for (int i = 0; i < names.count && search->names_seen++ < MAX_NAMES; i++) {
        Path path = path_take(pf__name_join(folder, names.names[i]));
        PathKind kind = pf__path_kind(path.text);
        if (kind == PATH_FILE) {
            scan_file(search, folder, path.text);
        } else if (kind == PATH_FOLDER && depth > 0 && strcmp(path.text, search->done.text) != 0 &&
                   !pf__name_is_junk(names.names[i])) {
            scan_folder(search, path.text, depth - 1);
        }
    }
    pf__names_free(&names);
}

/* All of a game's assets; or else the picture's own folder, and those beside it. */
static void scan_nearby(Search *search) {
    const char *assets = strstr(search->picture, "/assets/");
    Path folder = assets ? path_of("%.*s/assets", (int)(assets - search->picture), search->picture)
                         : path_folder(search->picture);
    scan_folder(search, folder.text, MAX_DEPTH);
    if (!assets) {
        search->done = folder;
        scan_folder(search, path_folder(folder.text).text, 2);
    }
}

static TileUser use_on_disk(Editor *editor, const char *picture, int frame) {
    Search search = {picture};
    scan_nearby(&search);
    TileUser user = {""};
    for (int i = 0; search.naming.name[0] && !user.name[0] && i < search.maps.count; i++) {
        const char *path = search.maps.names[i];
        pf_error error;
        Document *map = editor_find(editor, path)
                            ? NULL
                            : document_open(editor, path, &(OpenOptions){0}, NULL, &error);
        if (map) {
            user = map->kind->holds_tiles ? use_in(map, picture, frame) : user;
            document_destroy(map);
        }
    }
    pf__names_free(&search.maps);
    return user.name[0] || frame >= 0 ? user : search.naming;
}

TileUser find_tile_user(Editor *editor, const char *picture, int frame) {
    for (int i = 0; i < editor->count; i++) {
        Document *document = editor->documents[i];
        TileUser user =
            document->kind->holds_tiles ? use_in(document, picture, frame) : (TileUser){""};
        if (user.name[0]) {
            return user;
        }
    }
    return use_on_disk(editor, picture, frame);
}
