/* A project: its worlds and levels, and which of them a name asks for. */
#include "formats/map/ldtk/project.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "formats/map/ldtk/ldtk.h"

/* A web page whose assets have no project is built without the reader. */
#ifndef PF_HAVE_LDTK
#define PF_HAVE_LDTK 1
#endif

#if PF_HAVE_LDTK

/* Bodies meet the IntGrid layers, so the finest of those gives the cells. Failing that, it is the
 * grid that most tile layers have. */
static int choose_cell(Ldtk *ldtk) {
    const pf_data *layers = ldtk->layer_definitions;
    int cell = pf__ldtk_int(ldtk, ldtk->project->root, "defaultGridSize", 1, LDTK_MAX_GRID, 16);
    int finest = 0;
    int most = 0;
    uint16_t counts[LDTK_MAX_GRID + 1] = {0};
    for (int i = layers->count - 1; i >= 0; i--) {
        const pf_data *layer = layers->items[i];
        int grid = pf__ldtk_int(ldtk, layer, "gridSize", 1, LDTK_MAX_GRID, cell);
        if (pf__ldtk_number(ldtk, layer, "parallaxFactorX", 0) != 0 ||
            pf__ldtk_number(ldtk, layer, "parallaxFactorY", 0) != 0) {
            continue;
        }
        if (ldtk_type_is(ldtk, layer, "IntGrid")) {
            finest = finest ? pf_min(finest, grid) : grid;
        } else if (!ldtk_type_is(ldtk, layer, "Entities") && ++counts[grid] > most) {
            most = counts[grid];
            cell = grid;
        }
    }
    return finest ? finest : cell;
}

/* Levels in a row have no places in the file. LDtk shows gaps between them, which no game wants. */
static void list_levels(Ldtk *ldtk, const pf_data *world, bool is_among_others) {
    const pf_data *levels = pf__ldtk_list(ldtk, world, "levels", LDTK_MAX_LEVELS);
    const char *layout = pf__ldtk_text(ldtk, world, "worldLayout", "");
    bool is_row = pf__same_word(layout, "LinearHorizontal");
    bool is_column = pf__same_word(layout, "LinearVertical");
    double reach = 0;
    for (int i = 0; i < levels->count; i++) {
        const pf_data *listing = levels->items[i];
        if (ldtk->level_count == LDTK_MAX_LEVELS) {
            pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, listing), PF_ERROR_LIMIT,
                           "levels are past the limit of %d", LDTK_MAX_LEVELS);
            return;
        }
        double x = is_row ? reach : is_column ? 0 : pf__ldtk_number(ldtk, listing, "worldX", 0);
        double y = is_column ? reach : is_row ? 0 : pf__ldtk_number(ldtk, listing, "worldY", 0);
        reach += pf__ldtk_int(ldtk, listing, is_row ? "pxWid" : "pxHei", 0, INT32_MAX, 0);
        ldtk->levels[ldtk->level_count++] =
            (LdtkLevel){listing,
                        world,
                        pf__ldtk_text(ldtk, listing, "iid", ""),
                        pf__tiled_format(ldtk->tiled, "%s#%s%s%s", ldtk->name,
                                         is_among_others ? ldtk_name(ldtk, world) : "",
                                         is_among_others ? "/" : "", ldtk_name(ldtk, listing)),
                        {pf__tiled_pixel(x), pf__tiled_pixel(y)}};
    }
}

static bool open_project(Ldtk *ldtk, const char *name) {
    Tiled *tiled = ldtk->tiled;
    pf_error cause;
    *ldtk = (Ldtk){tiled, name};
    ldtk->project = pf__tiled_ok(tiled) ? pf__ldtk_read(ldtk, name, true, &cause) : NULL;
    if (!ldtk->project) {
        return !tiled->failed && pf__tiled_pass_on(tiled, NULL, "", &cause);
    }
    const pf_data *root = ldtk->project->root;
    const pf_data *definitions = pf__ldtk_get(root, "defs");
    if (!definitions) {
        return pf__tiled_fail(tiled, pf__ldtk_at(ldtk, root), PF_ERROR_DAMAGED,
                              "is not an LDtk project: it has no \"defs\"");
    }
    ldtk->layer_definitions = pf__ldtk_list(ldtk, definitions, "layers", PF_MAX_MAP_LAYERS);
    ldtk->entity_definitions = pf__ldtk_list(ldtk, definitions, "entities", LDTK_MAX_DEFINITIONS);
    ldtk->cell = choose_cell(ldtk);
    pf__ldtk_list_tilesets(ldtk, definitions);
    const pf_data *worlds = pf__ldtk_list(ldtk, root, "worlds", LDTK_MAX_LEVELS);
    size_t count = (size_t)pf__ldtk_list(ldtk, root, "levels", LDTK_MAX_LEVELS)->count;
    for (int i = 0; i < worlds->count; i++) {
        count += (size_t)pf__ldtk_list(ldtk, worlds->items[i], "levels", LDTK_MAX_LEVELS)->count;
    }
    ldtk->levels = pf__arena_take(&tiled->arena, count + 1, sizeof *ldtk->levels);
    for (int i = -1; i < worlds->count && pf__tiled_ok(tiled); i++) {
        list_levels(ldtk, i < 0 ? root : worlds->items[i], i >= 0 && worlds->count > 1);
    }
    if (count == 0) {
        pf__tiled_fail(tiled, pf__ldtk_at(ldtk, root), PF_ERROR_DAMAGED, "has no levels");
    }
    return pf__tiled_ok(tiled);
}

/* Opens the file that a name starts with, and returns the part that it asks for; NULL on failure.
 */
static const char *open_named(Ldtk *ldtk, const char *name) {
    size_t length = pf__ldtk_file_length(name);
    const char *file = pf__arena_text(&ldtk->tiled->arena, (Span){name, length});
    return open_project(ldtk, file) ? name + length + (name[length] == '#') : NULL;
}

static const char *part_of(const Ldtk *ldtk, const LdtkLevel *level) {
    return level->name + strlen(ldtk->name) + 1;
}

static void refuse_part(Ldtk *ldtk, const char *kind, const char *part) {
    enum { SHOWN = 4 };
    const char *names = "";
    for (int i = 0; i < pf_min(ldtk->level_count, SHOWN); i++) {
        names = pf__tiled_format(ldtk->tiled, "%s%s%.40s", names, i ? ", " : "",
                                 part_of(ldtk, &ldtk->levels[i]));
    }
    Element *at = pf__ldtk_at(ldtk, NULL);
    if (at) {
        at->line = 0;
    }
    pf__tiled_fail(ldtk->tiled, at, PF_ERROR_MISSING, "has no %s \"%.60s\"; its levels are %s%s",
                   kind, part, names, ldtk->level_count > SHOWN ? " and more" : "");
}

/* Reads a level from the project, or from its own file if it has one. */
static pf_map add_level(Ldtk *ldtk, const LdtkLevel *level, const char *name) {
    const char *path = pf__ldtk_text(ldtk, level->listing, "externalRelPath", NULL);
    if (!path || pf__ldtk_get(level->listing, "layerInstances")) {
        return pf__ldtk_add_map(ldtk, ldtk->project, level->listing, level, name);
    }
    const Element *at = pf__ldtk_at(ldtk, pf__ldtk_get(level->listing, "externalRelPath"));
    if (!at) {
        return (pf_map){0};
    }
    pf_error cause;
    LdtkFile *file = pf__ldtk_read(ldtk, pf__tiled_path(ldtk->tiled, at, path), false, &cause);
    pf_map map = file ? pf__ldtk_add_map(ldtk, file, file->root, level, name) : (pf_map){0};
    if (!file) {
        pf__tiled_pass_on(ldtk->tiled, at, "level", &cause);
    }
    pf__ldtk_free_file(file);
    return map;
}

/* ---- A level's own file, which does not name its project ---- */

typedef struct Search {
    Ldtk *ldtk;
    const char *level, *folder, *first;
} Search;

static bool note_project(void *visitor, const char *name) {
    Search *search = visitor;
    if (name[0] != '.' && pf__ends_with(name, ".ldtk")) {
        const char *path = pf__tiled_format(search->ldtk->tiled, "%s%s", search->folder, name);
        const LdtkFile *file = pf__ldtk_read(search->ldtk, path, true, &(pf_error){0});
        if (file && strstr((const char *)file->text.data, search->level) &&
            (!search->first || strcmp(path, search->first) < 0)) {
            search->first = path;
        }
    }
    return true;
}

/* LDtk keeps the levels of game.ldtk in the folder "game". If that was renamed or is not in the
 * name, it is the first project beside or above the level that lists a file of its name. */
static bool open_project_of(Ldtk *ldtk, const char *name) {
    Tiled *tiled = ldtk->tiled;
    const Element here = {.document = &(Document){name}};
    const char *folder = pf__tiled_path(tiled, &here, "");
    const char *usual = pf__tiled_format(tiled, "%.*s.ldtk", (int)strlen(folder) - 1, folder);
    pf_error cause;
    if (*folder && (pf__ldtk_read(ldtk, usual, true, &cause) || cause.code != PF_ERROR_MISSING)) {
        return open_project(ldtk, usual);
    }
    Search search = {ldtk, pf__tiled_format(tiled, "/%s\"", name + strlen(folder))};
    for (int up = 0; !search.first && tiled->files->list && up < 2; up++) {
        search.folder = pf__tiled_path(tiled, &here, up ? "../" : "");
        tiled->files->list(tiled->files->context, search.folder, note_project, &search, &cause);
    }
    if (search.first) {
        return open_project(ldtk, search.first);
    }
    FAIL(&cause, PF_ERROR_MISSING,
         "is a level of an LDtk project, and needs that .ldtk file in the folder above it");
    FAIL_IN(&cause, name);
    return pf__tiled_pass_on(tiled, NULL, "", &cause);
}

static pf_map add_level_file(Ldtk *ldtk, const char *name) {
    pf_error cause;
    LdtkFile *file = pf__ldtk_read(ldtk, name, false, &cause);
    pf_map map = {0};
    if (!file) {
        pf__tiled_pass_on(ldtk->tiled, NULL, "", &cause);
    } else if (open_project_of(ldtk, name)) {
        LdtkLevel place = {.iid = pf__ldtk_text(ldtk, file->root, "iid", "")};
        int uid = pf__ldtk_int(ldtk, file->root, "uid", INT32_MIN, INT32_MAX, -1);
        for (int i = 0; i < ldtk->level_count; i++) {
            if (pf__ldtk_number(ldtk, ldtk->levels[i].listing, "uid", NAN) == uid) {
                place.origin = ldtk->levels[i].origin;
            }
        }
        map = pf__ldtk_add_map(ldtk, file, file->root, &place, ldtk->tiled->options.desc.name);
    }
    pf__ldtk_free_file(file);
    return map;
}

/* ---- The ways in ---- */

pf_map pf__ldtk_add_level(Tiled *tiled, const char *name) {
    Ldtk ldtk = {tiled};
    if (pf__ends_with(name, ".ldtkl")) {
        return add_level_file(&ldtk, name);
    }
    const char *part = open_named(&ldtk, name);
    if (!part) {
        return (pf_map){0};
    }
    int64_t place = *part ? -1 : 0;
    pf__span_int(span_of(part), 0, LDTK_MAX_LEVELS, &place);
    for (int i = 0; i < ldtk.level_count; i++) {
        const LdtkLevel *level = &ldtk.levels[i];
        if (i == place || (*part && (pf__same_word(part, part_of(&ldtk, level)) ||
                                     pf__same_word(part, ldtk_name(&ldtk, level->listing)) ||
                                     pf__same_word(part, level->iid)))) {
            return add_level(&ldtk, level, tiled->options.desc.name);
        }
    }
    refuse_part(&ldtk, "level", part);
    return (pf_map){0};
}

/* A part is a world's name or "*", "depth=N", or both with a slash between them. */
static bool is_in_part(Ldtk *ldtk, const LdtkLevel *level, const char *part) {
    Span rest = span_of(part);
    Span world = pf__span_skip(&(Span){part, rest.length}, "depth=") ? span_of("")
                                                                     : pf__span_cut(&rest, '/');
    int64_t depth = 0;
    if (rest.text &&
        !(pf__span_skip(&rest, "depth=") && pf__span_int(rest, INT32_MIN, INT32_MAX, &depth) &&
          depth == ldtk_pixels(ldtk, level->listing, "worldDepth", 0))) {
        return false;
    }
    return world.length == 0
               ? level->world == ldtk->levels[0].world
               : pf__span_is(world, "*") || pf__span_is(world, ldtk_name(ldtk, level->world));
}

pf_room *pf__ldtk_add_rooms(Tiled *tiled, const char *name, int *count) {
    Ldtk ldtk = {tiled};
    const char *part = open_named(&ldtk, name);
    pf_room *rooms = part ? calloc((size_t)ldtk.level_count + 1, sizeof *rooms) : NULL;
    tiled->arena.failed |= part && !rooms;
    for (int i = 0; rooms && i < ldtk.level_count && pf__tiled_ok(tiled); i++) {
        const LdtkLevel *level = &ldtk.levels[i];
        if (!is_in_part(&ldtk, level, part)) {
            continue;
        }
        pf_room room = {.map = add_level(&ldtk, level, level->name), .origin = level->origin};
        for (int j = 0; j < *count; j++) {
            if (rooms[j].map.id == room.map.id) {
                pf__tiled_fail(tiled, pf__ldtk_at(&ldtk, level->listing), PF_ERROR_DAMAGED,
                               "two levels are called \"%.60s\"; rename one",
                               part_of(&ldtk, level));
            }
        }
        rooms[(*count)++] = room;
    }
    if (rooms && *count == 0) {
        refuse_part(&ldtk, "world or depth", part);
    }
    return rooms;
}

#else

pf_map pf__ldtk_add_level(Tiled *tiled, const char *name) {
    pf__tiled_fail(tiled, NULL, PF_ERROR_UNSUPPORTED,
                   "%s: this page was exported with no LDtk project among its assets", name);
    return (pf_map){0};
}

pf_room *pf__ldtk_add_rooms(Tiled *tiled, const char *name, int *count) {
    *count = 0;
    pf__ldtk_add_level(tiled, name);
    return NULL;
}

#endif
