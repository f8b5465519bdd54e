/* Finding assets, and loading those that are not art or sound. */
#include "assets/load/load.h"

#include <stdlib.h>

#include "assets/layer.h"
#include "base/array.h"
#include "formats/data/data.h"
#include "gfx/gfx.h"
#include "os/files.h"

/* Starts the names of files beside the one on the command line, so that they hide no asset. */
#define ARGUMENT_FOLDER "(argument)/"

typedef struct Owned {
    void *item;
    void (*destroy)(void *item);
    bool is_watched_data;
    uint64_t key; /* equal for items that are alike; 0 if it is never shared */
} Owned;

/* ---- Where assets are ---- */

#ifdef __MSDOS__
#define OWN_ASSETS "%s/%s.DAT"
#else
#define OWN_ASSETS "%s/%s-assets"
#endif

static bool mount_own_assets(Loader *loader, const char *folder, const char *name,
                             pf_error *error) {
    char *places[] = {pf__format(OWN_ASSETS, folder, name),
                      pf__format("%s/%s-assets.zip", folder, name),
                      pf__format("%s/assets", folder),
                      pf__format("%s/assets.zip", folder),
                      pf__format("%s/../share/pageflip/%s", folder, name),
                      pf__format("%s", folder)};
    int chosen = 0;
    while (chosen < PF_COUNT(places) - 1 && places[chosen] &&
           pf__path_kind(places[chosen]) == PATH_MISSING) {
        chosen++;
    }
    bool ok = places[chosen] ? pf__assets_mount(&loader->assets, places[chosen], error)
                             : FAIL_MEMORY(error);
    for (int i = 0; i < PF_COUNT(places); i++) {
        free(places[i]);
    }
    return ok;
}

static bool mount_beside_program(Loader *loader, pf_error *error) {
    char *path = pf__program_path();
    if (path && pf__ends_with(path, ".exe")) {
        path[strlen(path) - strlen(".exe")] = 0;
    }
    const char *program = path ? path : loader->report->program;
    char *folder = pf__path_folder(program);
    bool ok = folder ? mount_own_assets(loader, folder, pf__path_base(program), error)
                     : FAIL_MEMORY(error);
    free(folder);
    free(path);
    return ok;
}

static bool mount_beside_argument(Loader *loader, const char *argument, pf_error *error) {
    char *path = pf__path_real(argument);
    if (!path) {
        return pf__fail_errno(error, argument, "cannot be read");
    }
    /* A map or a model often names its art as ../art or ../../art. */
    const char *inner = pf__path_base(path);
    for (int up = 0; up < 2 && inner - 1 > strchr(path, '/'); up++) {
        for (inner--; inner[-1] != '/'; inner--) {
        }
    }
    char *folder = pf__span_copy((Span){path, (size_t)(inner - path)});
    loader->argument_name = pf__format(ARGUMENT_FOLDER "%s", inner);
    bool ok = folder && loader->argument_name
                  ? pf__assets_mount(&loader->beside_argument, folder, error)
                  : FAIL_MEMORY(error);
    free(folder);
    free(path);
    return ok;
}

static void find_cause(void *context, pf_error *failure);

bool pf__loader_open(Loader *loader, const LoaderOptions *options, Report *report,
                     pf_error *error) {
    *loader = (Loader){*options, report, .images.destroy = free};
    report->find_cause = find_cause;
    report->context = loader;
    bool ok = loader->options.assets
                  ? pf__assets_mount(&loader->assets, loader->options.assets, error)
                  : mount_beside_program(loader, error);
    for (int i = 0; ok && i < loader->options.mod_count; i++) {
        ok = pf__assets_mount(&loader->assets, loader->options.mods[i], error);
    }
    return ok && (!loader->options.argument ||
                  mount_beside_argument(loader, loader->options.argument, error));
}

void pf__loader_warn_unused_mods(const Loader *loader) {
    for (int layer = 1; layer < loader->assets.layer_count; layer++) {
        if (!loader->assets.layers[layer].was_read) {
            pf__warn(loader->report,
                     "--mod %s: nothing in it was used in this run; a file needs the folder, "
                     "name and extension of the game's own",
                     loader->assets.layers[layer].path);
        }
    }
}

/* The stack that a name is in; the name becomes the one that it has there. */
static Assets *stack_for(Loader *loader, const char **name) {
    Span rest = span_of(*name ? *name : "");
    bool is_beside_argument = loader->argument_name && pf__span_skip(&rest, ARGUMENT_FOLDER);
    *name = rest.text;
    return is_beside_argument ? &loader->beside_argument : &loader->assets;
}

const char *pf_file_argument(pf_app *app) { return loader_of(app)->argument_name; }

bool pf__load_exists(Loader *loader, const char *name) {
    Assets *stack = stack_for(loader, &name);
    return pf__assets_exists(stack, name);
}

bool pf_asset_exists(pf_app *app, const char *name) {
    return pf__load_exists(loader_of(app), name);
}

pf_palette *pf__lend_palette(Loader *loader, const char *call) {
    return &lend_canvas(loader->page, call)->palette;
}

void pf__load_note_read(Loader *loader, const AssetFile *file) {
    loader->hash += pf_hash(file->bytes.data, file->bytes.size, 0);
    if (loader->files_read && file->origin) {
        pf__names_add(loader->files_read, pf__format("%s", file->origin), NULL);
    }
}

bool pf__load_file(Loader *loader, const char *name, AssetFile *file, pf_error *error) {
    *file = (AssetFile){0};
    if (!name) {
        return FAIL(error, PF_ERROR_ARGUMENT, "an asset's name is NULL");
    }
    Assets *stack = stack_for(loader, &name);
    bool ok = pf__assets_read(stack, name, file, error);
    pf__load_note_read(loader, file);
    return ok;
}

char **pf__load_list(Loader *loader, const char *folder, pf_error *error) {
    Assets *stack = stack_for(loader, &folder);
    return pf__assets_list(stack, folder, error);
}

/* ---- Failure and ownership ---- */

void pf__load_failed(Loader *loader, const pf_error *error, pf_error *wanted) {
    if (wanted) {
        *wanted = *error;
    } else {
        pf__fail_with(loader->report, STATUS_FAILED, error);
    }
}

static bool own(Loader *loader, Owned item, pf_error *error) {
    if (!array_append(&loader->owned, &loader->owned_count, &loader->owned_capacity, &item,
                      sizeof item, error)) {
        item.destroy(item.item);
        return false;
    }
    return true;
}

/* A game that loads on every tick would fill the memory, so in play it gets its earlier copy. NULL
 * if memory ran out. */
static void *own_once(Loader *loader, Owned item, pf_error *error) {
    item.key |= 1;
    for (int i = loader->owned_count - 1; loader->in_play && i >= 0; i--) {
        if (loader->owned[i].key == item.key) {
            item.destroy(item.item);
            return loader->owned[i].item;
        }
    }
    return own(loader, item, error) ? item.item : NULL;
}

bool pf__load_own(Loader *loader, void *item, void (*destroy)(void *item), pf_error *error) {
    return own(loader, (Owned){item, destroy}, error);
}

static bool find_fault(const Loader *loader, pf_error *fault) {
    for (int i = 0; i < loader->owned_count; i++) {
        const Owned *owned = &loader->owned[i];
        if (owned->is_watched_data && !pf_data_check(owned->item, fault)) {
            return true;
        }
    }
    return false;
}

/* A bad value in a data file is the likely cause of whatever failed after it was read. */
static void find_cause(void *context, pf_error *failure) { find_fault(context, failure); }

void pf__check_data_files(Loader *loader) {
    pf_error fault;
    if (find_fault(loader, &fault)) {
        pf__fail_with(loader->report, STATUS_FAILED, &fault);
    }
}

void pf__loader_close(Loader *loader) {
    for (int i = loader->owned_count - 1; i >= 0; i--) {
        if (loader->owned[i].is_watched_data && !loader->report->is_muted) {
            pf__data_doubt_unread(loader->owned[i].item, &loader->report->mistakes);
        }
        loader->owned[i].destroy(loader->owned[i].item);
    }
    free(loader->owned);
    free(loader->argument_name);
    pf__handles_free(&loader->images);
    map_spares_free(&loader->map_spares);
    pf__assets_free(&loader->assets);
    pf__assets_free(&loader->beside_argument);
    *loader = (Loader){0};
}

/* ---- Bytes, lists and data ---- */

const uint8_t *pf_load_bytes(pf_app *app, const char *name, size_t *size, pf_error *error) {
    Loader *loader = loader_of(app);
    pf_error failure;
    AssetFile file;
    const uint8_t *bytes = NULL;
    uint64_t before = loader->hash;
    if (pf__load_file(loader, name, &file, &failure)) {
        uint64_t key = text_hash(__func__, text_hash(name, loader->hash - before));
        bytes = own_once(loader, (Owned){file.bytes.data, free, .key = key}, &failure);
    }
    free(file.origin);
    if (!bytes) {
        pf__load_failed(loader, &failure, error);
    }
    if (size) {
        *size = bytes ? file.bytes.size : 0;
    }
    return bytes;
}

const char *const *pf_list_assets(pf_app *app, const char *folder) {
    Loader *loader = loader_of(app);
    static const char *const nothing[] = {NULL};
    pf_error error;
    char **names = pf__assets_list(&loader->assets, folder ? folder : "", &error);
    uint64_t key = 0;
    for (char **name = names; name && *name; name++) {
        key = text_hash(__func__, text_hash(*name, key));
    }
    names = names ? own_once(loader, (Owned){names, free, .key = key}, &error) : NULL;
    if (!names) {
        pf__load_failed(loader, &error, NULL);
        return nothing;
    }
    return (const char *const *)names;
}

/* Frees the file. */
static pf_data *decode_data(AssetFile *file, pf_error *error) {
    pf_data *data = pf_data_decode(file->bytes.data, file->bytes.size, file->origin, error);
    pf__asset_file_free(file);
    return data;
}

/* Leaves `root` NULL if no layer has the file. */
static bool merge_layers(Loader *loader, Assets *stack, const char *name, pf_data **root,
                         pf_error *error) {
    for (int layer = 0; layer < stack->layer_count; layer++) {
        AssetFile file;
        if (!pf__assets_read_layer(stack, layer, name, &file, error)) {
            if (error->code == PF_ERROR_MISSING) {
                continue;
            }
            return false;
        }
        pf__load_note_read(loader, &file);
        pf_data *top = decode_data(&file, error);
        if (!top || (*root && !pf__data_merge(*root, top, error))) {
            return false;
        }
        *root = *root ? *root : top;
    }
    return true;
}

static void destroy_data(void *data) { pf_data_destroy(data); }

pf_data *pf_load_data(pf_app *app, const char *name, const pf_data_options *options) {
    Loader *loader = loader_of(app);
    pf_data_options chosen = options ? *options : (pf_data_options){0};
    pf_error error;
    pf_data *root = NULL;
    uint64_t before = loader->hash;
    const char *inner_name = name;
    Assets *stack = stack_for(loader, &inner_name);
    if (chosen.merge && pf__assets_exists(stack, inner_name)) {
        if (!merge_layers(loader, stack, inner_name, &root, &error)) {
            pf_data_destroy(root);
            root = NULL;
        }
    } else {
        AssetFile file;
        root = pf__load_file(loader, name, &file, &error) ? decode_data(&file, &error) : NULL;
    }
    if (root) {
        uint64_t key = text_hash(__func__, text_hash(name, loader->hash - before));
        Owned item = {root, destroy_data, !chosen.error, chosen.error ? ~key : key};
        root = own_once(loader, item, &error);
    }
    if (!root) {
        pf__load_failed(loader, &error, chosen.error);
    }
    return root;
}
