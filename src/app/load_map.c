/* Loading maps and worlds. */
#include "app/load.h"

#include <stdlib.h>

#include <pageflip/assets.h>

#include "formats/map_file.h"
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

static void colors_differ(void *app, const char *origin) { pf__warn_of_colors(app, origin); }

static MapFiles files_of(pf_app *app) {
    return (MapFiles){app, read_asset, list_assets, colors_differ,
                      .spares = app->started ? NULL : &app->loader.map_spares};
}

static pf_map_options options_for(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options ? *options : (pf_map_options){0};
    chosen.desc.name = chosen.desc.name ? chosen.desc.name : name;
    chosen.palette = chosen.palette ? chosen.palette : pf_app_palette(app);
    return chosen;
}

/* In play, asking again is only a look-up. */
pf_map pf_load_map_with(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options_for(app, name, options);
    pf_map map = app->started ? pf_find_map(app->gfx, chosen.desc.name) : (pf_map){0};
    MapFiles files = files_of(app);
    pf_error error;
    map = map.id ? map : pf__map_load(app->gfx, &files, name, &chosen, &error);
    if (!map.id) {
        pf__load_failed(app, &error, chosen.error);
    }
    return map;
}

pf_map pf_load_map(pf_app *app, const char *name) { return pf_load_map_with(app, name, NULL); }

pf_world pf_load_world(pf_app *app, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options_for(app, name, options);
    pf_world world = app->started ? pf__world_find(app->gfx, chosen.desc.name) : (pf_world){0};
    MapFiles files = files_of(app);
    pf_error error;
    world = world.id ? world : pf__world_load(app->gfx, &files, name, &chosen, &error);
    if (!world.id) {
        pf__load_failed(app, &error, chosen.error);
    }
    return world;
}
