/* One folder or zip in the stack. Names given to a layer are clean (see pf__name_clean). They and
 * the names that it lists have their accents composed. */
#ifndef PF_ASSETS_LAYER_H
#define PF_ASSETS_LAYER_H

#include "assets/assets.h"
#include "assets/names.h"

typedef struct AssetLayer AssetLayer;

typedef struct LayerCalls {
    /* With no `file`, it only says whether there is one. `error` is never NULL, and its code is
     * PF_ERROR_MISSING if the layer has nothing of that name. */
    bool (*read)(AssetLayer *layer, const char *name, AssetFile *file, pf_error *error);
    /* Adds the names of the files directly in a folder, without the folder. */
    bool (*list)(AssetLayer *layer, const char *folder, NameList *names, pf_error *error);
    bool (*has_folder)(AssetLayer *layer, const char *folder);
    void (*close)(AssetLayer *layer);
} LayerCalls;

struct AssetLayer {
    char *path; /* as it was given, for messages */
    const LayerCalls *calls;
    void *inner;
    bool was_read;
};

/* Each fills in a layer whose path is set. */
bool pf__folder_layer_open(AssetLayer *layer, pf_error *error);
/* The layers `below` help to tell a folder of assets from one that merely wraps them. */
bool pf__zip_layer_open(AssetLayer *layer, Assets *below, pf_error *error);

bool pf__assets_have_folder(Assets *assets, const char *folder);

#endif
