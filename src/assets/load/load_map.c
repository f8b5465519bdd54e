/* Loading maps and worlds. */
#include "assets/load/load.h"

#include <stdlib.h>

#include <pageflip/assets.h>
#include <pageflip/files.h>

#include "assets/layer.h"
#include "assets/load/art_checks.h"
#include "formats/map/map_file.h"
#include "os/files.h"
#include "world/map_mistakes.h"
#include "world/world.h"

static bool read_asset(void *loader, const char *name, pf_bytes *bytes, char **origin,
                       pf_error *error) {
    AssetFile file;
    bool ok = pf__load_file(loader, name, &file, error);
    *bytes = file.bytes;
    *origin = file.origin;
    return ok;
}

static bool list_assets(void *loader, const char *folder, VisitName *visit, void *visitor,
                        pf_error *error) {
    char **names = pf__load_list(loader, folder, error);
    bool ok = names != NULL;
    for (int i = 0; ok && names[i]; i++) {
        const char *slash = strrchr(names[i], '/');
        ok = visit(visitor, slash ? slash + 1 : names[i]);
    }
    free(names);
    return ok;
}

static void check_art(void *loader, const MapArt *from) {
    ImportedArt art = {"pf_load_map", from->origin,  from->decoded,
                       from->import,  from->palette, from->claims};
    if (art.claims) {
        art.used = pf__picture_indices(from->indexed);
    }
    pf__check_art(loader, &art);
}

typedef struct Outside {
    Loader *loader;
    char *folder;
} Outside;

static bool doubt_project(void *visitor, const char *name) {
    const Outside *outside = visitor;
    char *path =
        pf__ends_with(name, ".tiled-project") ? pf__format("%s/%s", outside->folder, name) : NULL;
    pf_bytes text = path ? pf_file_read(path, &(pf_error){0}) : (pf_bytes){0};
    if (text.data && strstr((const char *)text.data, "\"value\"")) {
        pf__doubt(&outside->loader->report->mistakes, "pf_load_map",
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
    Loader *loader = context;
    char *assets = pf__path_real(loader->assets.layers[0].path);
    Outside outside = {loader, assets ? pf__path_folder(assets) : NULL};
    if (outside.folder) {
        pf__folder_list(outside.folder, doubt_project, &outside, NULL);
    }
    free(outside.folder);
    free(assets);
}

static void warn(void *context, const char *message) {
    const Loader *loader = context;
    pf__warn(loader->report, "%s", message);
}

static MapFiles files_of(Loader *loader, const pf_map_options *options) {
    return (MapFiles){loader,
                      read_asset,
                      list_assets,
                      check_art,
                      pf__claims_on(loader, options->palette),
                      look_beside_assets,
                      .spares = loader->in_play ? NULL : &loader->map_spares,
                      .warn = warn};
}

static pf_map_options options_for(Loader *loader, const char *name, const pf_map_options *options) {
    pf_map_options chosen = options ? *options : (pf_map_options){0};
    chosen.desc.name = chosen.desc.name ? chosen.desc.name : name;
    chosen.palette = chosen.palette ? chosen.palette : pf__lend_palette(loader, "pf_load_map");
    return chosen;
}

/* Follows each load or look-up that succeeds. */
static void check_load(Loader *loader, const char *file, const pf_map_options *options,
                       uint32_t *file_id, bool is_new, const char *call) {
    const char *name = options->desc.name;
    if (is_new) {
        *file_id = pf__name_id(file);
    } else if (file && pf__name_compare(file, name) != 0 && *file_id != pf__name_id(file)) {
        pf__mistake(loader->gfx->mistakes, call,
                    "the name '%s' is taken, and nothing is replaced in play; leave it out, so "
                    "that %s has its own",
                    name, file);
    }
    if (is_new && is_playing(loader->gfx) && options->color_use == PF_ADOPT_COLORS &&
        options->palette == pf__lend_palette(loader, call)) {
        pf__mistake(loader->gfx->mistakes, call,
                    "%s adopts colours in %s, but each frame starts with the palette that load "
                    "left; load it there",
                    file, playing_phase(loader->gfx));
    }
}

/* In play, asking again is only a look-up. */
pf_map pf_load_map_with(pf_app *app, const char *name, const pf_map_options *options) {
    Loader *loader = loader_of(app);
    pf_map_options chosen = options_for(loader, name, options);
    pf_map found = loader->in_play ? pf_find_map(loader->gfx, chosen.desc.name) : (pf_map){0};
    MapFiles files = files_of(loader, &chosen);
    pf_error error;
    pf_map map = found.id ? found : pf__map_load(loader->gfx, &files, name, &chosen, &error);
    if (map.id) {
        check_load(loader, name, &chosen, &map_of(loader->gfx, map)->file_id, !found.id, __func__);
    } else {
        pf__load_failed(loader, &error, chosen.error);
    }
    return map;
}

pf_map pf_load_map(pf_app *app, const char *name) { return pf_load_map_with(app, name, NULL); }

pf_world pf_load_world(pf_app *app, const char *name, const pf_map_options *options) {
    Loader *loader = loader_of(app);
    pf_map_options chosen = options_for(loader, name, options);
    pf_world found =
        loader->in_play ? pf__world_find(loader->gfx, chosen.desc.name) : (pf_world){0};
    MapFiles files = files_of(loader, &chosen);
    pf_error error;
    pf_world world = found.id ? found : pf__world_load(loader->gfx, &files, name, &chosen, &error);
    if (world.id) {
        check_load(loader, name, &chosen, pf__world_file_id(loader->gfx, world), !found.id,
                   __func__);
    } else {
        pf__load_failed(loader, &error, chosen.error);
    }
    return world;
}
