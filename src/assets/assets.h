/* Stacked folders and zips. Names match in any letter case, with either slash and with accents
 * composed or not, and no name or link reaches outside its layer. */
#ifndef PF_ASSETS_ASSETS_H
#define PF_ASSETS_ASSETS_H

#include <pageflip/base.h>

/* Starts zeroed. */
typedef struct Assets {
    struct AssetLayer *layers; /* the lowest first */
    int layer_count, layer_capacity;
} Assets;

typedef struct AssetFile {
    pf_bytes bytes; /* a zero byte follows them */
    char *origin;   /* for messages: "mods/neon/title.png" or "neon.zip/title.png" */
} AssetFile;

/* Lays a folder or a zip over the others. A folder is only read as names are asked for. */
bool pf__assets_mount(Assets *assets, const char *path, pf_error *error);
void pf__assets_free(Assets *assets);

bool pf__assets_exists(Assets *assets, const char *name);
/* Reads from the highest layer that has the name. Errors name the file. */
bool pf__assets_read(Assets *assets, const char *name, AssetFile *file, pf_error *error);
/* Reads from one layer; the error is PF_ERROR_MISSING if that one lacks the name. */
bool pf__assets_read_layer(Assets *assets, int layer, const char *name, AssetFile *file,
                           pf_error *error);
void pf__asset_file_free(AssetFile *file);

/* The list that pf_list_assets describes, each name with its folder, in one block to free. */
char **pf__assets_list(Assets *assets, const char *folder, pf_error *error);

#endif
