#include "assets/assets.h"

#include <stdlib.h>

#include "assets/layer.h"
#include "base/accents.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/handles.h"
#include "os/files.h"

static bool open_layer(AssetLayer *layer, Assets *below, pf_error *error) {
    PathKind kind = pf__path_kind(layer->path);
    if (kind == PATH_FOLDER) {
        return pf__folder_layer_open(layer, error);
    }
    if (kind == PATH_FILE) {
        return pf__zip_layer_open(layer, below, error);
    }
    if (kind == PATH_MISSING) {
        FAIL(error, PF_ERROR_MISSING, "no such folder or zip");
    } else {
        FAIL(error, PF_ERROR_UNSUPPORTED, "is a pipe or a device, not a folder or a zip");
    }
    return FAIL_IN(error, layer->path);
}

bool pf__assets_mount(Assets *assets, const char *path, pf_error *error) {
    AssetLayer *layers =
        pf__grow(assets->layers, &assets->layer_capacity, assets->layer_count + 1, sizeof *layers);
    if (!layers) {
        return FAIL_MEMORY(error);
    }
    assets->layers = layers;
    AssetLayer layer = {.path = pf__span_copy(span_of(path))};
    if (!layer.path) {
        return FAIL_MEMORY(error);
    }
    if (!open_layer(&layer, assets, error)) {
        free(layer.path);
        return false;
    }
    layers[assets->layer_count++] = layer;
    return true;
}

void pf__assets_free(Assets *assets) {
    for (int i = 0; i < assets->layer_count; i++) {
        assets->layers[i].calls->close(&assets->layers[i]);
        free(assets->layers[i].path);
    }
    free(assets->layers);
    *assets = (Assets){0};
}

bool pf__assets_have_folder(Assets *assets, const char *folder) {
    for (int i = 0; i < assets->layer_count; i++) {
        if (assets->layers[i].calls->has_folder(&assets->layers[i], folder)) {
            return true;
        }
    }
    return false;
}

static void fail_as_missing(const Assets *assets, int lowest, int highest, const char *name,
                            pf_error *error) {
    FAIL(error, PF_ERROR_MISSING, "not found%s", highest < lowest ? ": there are no assets" : "");
    for (int i = highest; i >= lowest; i--) {
        const char *joint = i == lowest ? " or" : ",";
        FAIL(error, PF_ERROR_MISSING, "%s%s %s", error->message, i == highest ? " in" : joint,
             assets->layers[i].path);
    }
    FAIL_IN(error, name);
}

/* A layer that has the name but cannot give it ends the search, or a broken mod would pass. */
static bool read_from(Assets *assets, int lowest, int highest, const char *name, AssetFile *file,
                      pf_error *error) {
    if (file) {
        *file = (AssetFile){0};
    }
    char *clean = pf__compose_accents(pf__name_clean(name, error));
    if (!clean) {
        return FAIL_IN(error, name);
    }
    pf_error cause = {.code = PF_ERROR_MISSING};
    bool found = false;
    for (int i = highest; !found && i >= lowest && cause.code == PF_ERROR_MISSING; i--) {
        found = assets->layers[i].calls->read(&assets->layers[i], clean, file, &cause);
        assets->layers[i].was_read |= found;
    }
    free(clean);
    if (!found && error) {
        if (cause.code == PF_ERROR_MISSING) {
            fail_as_missing(assets, lowest, highest, *name ? name : "\"\"", &cause);
        }
        *error = cause;
    }
    return found;
}

bool pf__assets_exists(Assets *assets, const char *name) {
    for (int i = 0; i < assets->layer_count; i++) {
        if (read_from(assets, i, i, name, NULL, NULL)) {
            return true;
        }
    }
    return false;
}

bool pf__assets_read(Assets *assets, const char *name, AssetFile *file, pf_error *error) {
    return read_from(assets, 0, assets->layer_count - 1, name, file, error);
}

bool pf__assets_read_layer(Assets *assets, int layer, const char *name, AssetFile *file,
                           pf_error *error) {
    if (layer < 0 || layer >= assets->layer_count) {
        return read_from(assets, 0, -1, name, file, error);
    }
    return read_from(assets, layer, layer, name, file, error);
}

void pf__asset_file_free(AssetFile *file) {
    pf_bytes_free(&file->bytes);
    free(file->origin);
    file->origin = NULL;
}

static int compare_for_people(const void *a, const void *b) {
    const char *left = *(char *const *)a;
    const char *right = *(char *const *)b;
    int order = pf__name_order(left, right);
    return order != 0 ? order : strcmp(left, right);
}

/* Sorts, and leaves out junk and all but one spelling of each name. */
static void tidy(NameList *list) {
    if (list->count > 1) {
        qsort(list->names, (size_t)list->count, sizeof *list->names, compare_for_people);
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        char *name = list->names[i];
        if (pf__name_is_junk(name) ||
            (kept > 0 && pf__name_compare(list->names[kept - 1], name) == 0)) {
            free(name);
        } else {
            list->names[kept++] = name;
        }
    }
    list->count = kept;
}

static char **into_one_block(const NameList *list, const char *folder, pf_error *error) {
    size_t pointers_size = ((size_t)list->count + 1) * sizeof(char *);
    size_t text_size = 0;
    for (int i = 0; i < list->count; i++) {
        text_size += strlen(folder) + strlen(list->names[i]) + 2;
    }
    char **block = calloc(pointers_size + text_size, 1);
    if (!block) {
        FAIL_MEMORY(error);
        return NULL;
    }
    char *text = (char *)block + pointers_size;
    for (int i = 0; i < list->count; i++) {
        block[i] = text;
        text += sprintf(text, "%s%s%s", folder, *folder ? "/" : "", list->names[i]) + 1;
    }
    return block;
}

char **pf__assets_list(Assets *assets, const char *folder, pf_error *error) {
    char *clean = pf__compose_accents(pf__name_clean(folder, error));
    if (!clean) {
        FAIL_IN(error, folder);
        return NULL;
    }
    NameList list = {0};
    bool ok = true;
    for (int i = 0; ok && i < assets->layer_count; i++) {
        ok = assets->layers[i].calls->list(&assets->layers[i], clean, &list, error);
    }
    tidy(&list);
    char **block = ok ? into_one_block(&list, clean, error) : NULL;
    pf__names_free(&list);
    free(clean);
    return block;
}
