/* Loading maps and worlds, and binding their layers to the state. */
#include "assets/load/load.h"

#include <stdlib.h>

#include <pageflip/assets.h>
#include <pageflip/files.h>

#include "assets/layer.h"
#include "assets/load/art_checks.h"
#include "formats/map/map_file.h"
#include "os/files.h"
#include "world/bound_cells.h"
#include "world/map_mistakes.h"
#include "world/world.h"

static bool read_asset(void *app, const char *name, pf_bytes *bytes, char **origin,
                       pf_error *error) {
    AssetFile file;
    bool ok = pf__load_file(app, name, &file, error);
    *bytes = file.bytes;
    *origin = file.origin;
    return ok;
}

static bool list_assets(void *app, const char *folder, VisitName *visit, void *visitor,
                        pf_error *error) {
    char **names = pf__load_list(app, folder, error);
    bool ok = names != NULL;
    for (int i = 0; ok && names[i]; i++) {
        const char *slash = strrchr(names[i], '/');
        ok = visit(visitor, slash ? slash + 1 : names[i]);
    }
    free(names);
    return ok;
}

static void check_art(void *app, const MapArt *from) {
    ImportedArt art = {"pf_load_map", from->origin,  from->decoded,
                       from->import,  from->palette, from->claims};
    if (art.claims) {
        art.used = pf__picture_indices(from->indexed);
    }
    pf__check_art(app, &art);
}

typedef struct Outside {
    pf_app *app;
    char *folder;
} Outside;

static bool doubt_project(void *visitor, const char *name) {
    const Outside *outside = visitor;
    char *path =
        pf__ends_with(name, ".tiled-project") ? pf__format("%s/%s", outside->folder, name) : NULL;
    pf_bytes text = path ? pf_file_read(path, &(pf_error){0}) : (pf_bytes){0};
    if (text.data && strstr((const char *)text.data, "\"value\"")) {
        pf__doubt(&outside->app->mistakes, "pf_load_map",
                  "%s is outside the assets, so its classes' default values are not seen; move it "
                  "in with the maps",
                  path);
    }
    pf_bytes_free(&text);
    free(path);
    return true;
}

/* A project is often saved in the game's own folder, which no export or pack takes. */
static void look_beside_assets(void *context) {
    pf_app *app = context;
    char *assets = pf__path_real(app->loader.assets.layers[0].path);
    Outside outside = {app, assets ? pf__path_folder(assets) : NULL};
    if (outside.folder) {
        pf__folder_list(outside.folder, doubt_project, &outside, NULL);
    }
    free(outside.folder);
    free(assets);
}

static void warn(void *app, const char *message) { pf__app_warn(app, "%s", message); }

static MapFiles files_of(pf_app *app, const pf_map_options *options) {
    return (MapFiles){app,
                      read_asset,
                      list_assets,
                      check_art,
                      pf__claims_on(app, options->palette),
                      look_beside_assets,
                      .spares = app->started ? NULL : &app->loader.map_spares,
                      .warn = warn};
}

static pf_map_options options_for(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options ? *options : (pf_map_options){0};
    chosen.desc.name = chosen.desc.name ? chosen.desc.name : name;
    chosen.palette = chosen.palette ? chosen.palette : pf__lend_palette(app, "pf_load_map");
    return chosen;
}

/* Follows each load or look-up that succeeds. */
static void check_load(pf_app *app, const char *file, const pf_map_options *options,
                       uint32_t *file_id, bool is_new, const char *call) {
    const char *name = options->desc.name;
    if (is_new) {
        *file_id = pf__name_id(file);
    } else if (file && pf__name_compare(file, name) != 0 && *file_id != pf__name_id(file)) {
        pf__mistake(app->gfx->mistakes, call,
                    "the name '%s' is taken, and nothing is replaced in play; leave it out, so "
                    "that %s has its own",
                    name, file);
    }
    if (is_new && is_playing(app->gfx) && options->color_use == PF_ADOPT_COLORS &&
        options->palette == pf__lend_palette(app, call)) {
        pf__mistake(app->gfx->mistakes, call,
                    "%s adopts colours in %s, but each frame starts with the palette that load "
                    "left; load it there",
                    file, playing_phase(app->gfx));
    }
}

/* In play, asking again is only a look-up. */
pf_map pf_load_map_with(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options_for(app, name, options);
    pf_map found = app->started ? pf_find_map(app->gfx, chosen.desc.name) : (pf_map){0};
    MapFiles files = files_of(app, &chosen);
    pf_error error;
    pf_map map = found.id ? found : pf__map_load(app->gfx, &files, name, &chosen, &error);
    if (map.id) {
        check_load(app, name, &chosen, &map_of(app->gfx, map)->file_id, !found.id, __func__);
    } else {
        pf__load_failed(app, &error, chosen.error);
    }
    return map;
}

pf_map pf_load_map(pf_app *app, const char *name) { return pf_load_map_with(app, name, NULL); }

pf_world pf_load_world(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options_for(app, name, options);
    pf_world found = app->started ? pf__world_find(app->gfx, chosen.desc.name) : (pf_world){0};
    MapFiles files = files_of(app, &chosen);
    pf_error error;
    pf_world world = found.id ? found : pf__world_load(app->gfx, &files, name, &chosen, &error);
    if (world.id) {
        check_load(app, name, &chosen, pf__world_file_id(app->gfx, world), !found.id, __func__);
    } else {
        pf__load_failed(app, &error, chosen.error);
    }
    return world;
}

static bool is_in_state(const pf_app *app, pf_cell_array array) {
    uintptr_t offset = (uintptr_t)array.first - (uintptr_t)app->state;
    /* As doubles, since three ints may overflow any integer. */
    double size = (double)array.cell_size * array.column_count * array.row_count;
    return offset < app->config.state_size && size <= (double)(app->config.state_size - offset);
}

static bool same_array(pf_cell_array a, pf_cell_array b) {
    return a.first == b.first && a.cell_size == b.cell_size && a.column_count == b.column_count &&
           a.row_count == b.row_count;
}

void pf_bind_layer(pf_app *app, pf_map map, int layer, pf_cell_array array) {
    Map *inside = map_of(app->gfx, map);
    pf_error error;
    if (!inside) {
        pf_fail(app, "%s: the map is a %s handle", __func__, map.id ? "stale" : "zero");
    } else if (!is_in_state(app, array)) {
        pf_fail(app,
                "%s: the array for %s is not in the state, so it would not be rewound or saved",
                __func__, map_title(inside));
    } else if (is_tile_layer(inside, layer) && same_array(inside->layers[layer].bound, array)) {
        return;
    } else if (!pf__bind_layer(inside, layer, array, &error)) {
        pf_fail(app, "%s: %s", __func__, error.message);
    } else if (is_playing(app->gfx)) {
        pf__mistake(
            app->gfx->mistakes, __func__,
            "%s was bound in %s, where rewinds, saves and netplay cannot follow; bind it in "
            "init, and make a map for each array",
            map_title(inside), playing_phase(app->gfx));
    }
}
