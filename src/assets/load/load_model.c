/* Loading models. */
#include "assets/load/load.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/model/obj.h"

typedef struct Search {
    Loader *loader;
    const char *model;  /* its asset name */
    const char *origin; /* its name for people */
} Search;

static const char *last_part(const char *name) {
    const char *part = name + strlen(name);
    while (part > name && part[-1] != '/' && part[-1] != '\\') {
        part--;
    }
    return part;
}

/* The asset name of a file that the model names, to free; NULL if there is none. Exporters often
 * write the path that a texture had on the artist's machine, so its last part is tried too. */
static char *find_beside(const Search *search, const char *name) {
    int folder = (int)(last_part(search->model) - search->model);
    const char *tries[][2] = {{"", name}, {"", last_part(name)}, {"textures/", last_part(name)}};
    for (int i = 0; i < PF_COUNT(tries); i++) {
        char *path = pf__format("%.*s%s%s", folder, search->model, tries[i][0], tries[i][1]);
        if (path && pf__load_exists(search->loader, path)) {
            return path;
        }
        free(path);
    }
    return NULL;
}

static bool exists(void *context, const char *name) {
    char *path = find_beside(context, name);
    bool found = path != NULL;
    free(path);
    return found;
}

static void warn(void *context, const char *name, const pf_error *fault) {
    const Search *search = context;
    pf_error named = *fault;
    pf__error_name(&named, name);
    pf__warn(search->loader->report, "%s: %s", search->origin, named.message);
}

static pf_bytes read_beside(void *context, const char *name) {
    const Search *search = context;
    char *path = find_beside(search, name);
    AssetFile file = {0};
    pf_error fault;
    if (!path) {
        FAIL(&fault, PF_ERROR_MISSING, "is not beside the model, which is drawn without it");
        warn(context, name, &fault);
    } else if (!pf__load_file(search->loader, path, &file, &fault)) {
        pf__warn(search->loader->report, "%s", fault.message);
    }
    free(path);
    free(file.origin);
    return file.bytes;
}

static bool check_pose(const Mesh *mesh, const Mesh *first, pf_error *error) {
    return !first || same_shape(mesh, first) ||
           FAIL(error, PF_ERROR_DAMAGED,
                "has %d vertices and %d faces with %d corners, but the model that it is a pose of "
                "has %d, %d and %d",
                mesh->point_count, mesh->face_count, mesh->corner_count, first->point_count,
                first->face_count, first->corner_count);
}

static pf_model load_model(Loader *loader, const char *name, const pf_model_options *options,
                           pf_error *error) {
    static const Fit unchanged = {.scale = 1};
    pf_model model = {name && loader->in_play
                          ? pf__handles_find(assets_of(loader->gfx, &pf__model_kind), name)
                          : 0};
    AssetFile file;
    if (model.id || !pf__load_file(loader, name, &file, error)) {
        return model;
    }
    const Mesh *first = mesh_of(loader->gfx, options->pose_of);
    if (!first && options->pose_of.id) {
        pf__mistake_handle(&loader->report->mistakes, "pf_load_model", "model in `pose_of`",
                           options->pose_of.id);
    }
    const Fit *fit = options->keep_size ? &unchanged : NULL;
    Search search = {loader, name ? name : "", file.origin};
    ObjOptions how = {first ? &first->fit : fit,
                      options->z_up,
                      options->texture_side,
                      {&search, read_beside, exists, warn}};
    Mesh *mesh = pf__obj_decode(file.bytes.data, file.bytes.size, &how, error);
    if (mesh && check_pose(mesh, first, error)) {
        model = pf__mesh_finish(loader->gfx, name, mesh, options->crease, error);
    } else {
        pf__mesh_destroy(mesh);
    }
    if (!model.id) {
        FAIL_IN(error, file.origin);
    }
    pf__asset_file_free(&file);
    return model;
}

pf_model pf_load_model(pf_app *app, const char *name, const pf_model_options *options) {
    Loader *loader = loader_of(app);
    pf_model_options chosen = options ? *options : (pf_model_options){0};
    pf_error error;
    pf_model model = load_model(loader, name, &chosen, &error);
    if (!model.id) {
        pf__load_failed(loader, &error, chosen.error);
    }
    return model;
}
