#include "assets/map_files.h"

#include <stdlib.h>

#include <pageflip/files.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "os/files.h"
#include "os/spelling.h"

static bool read_file(void *context, const char *path, pf_bytes *bytes, char **origin,
                      pf_error *error) {
    (void)context;
    char *spelt = pf__path_as_on_disk(path);
    *bytes = spelt ? pf_file_read(spelt, error) : (pf_bytes){0};
    *origin = bytes->data ? spelt : NULL;
    if (!bytes->data) {
        free(spelt);
    }
    return spelt ? bytes->data != NULL : FAIL_MEMORY(error);
}

static bool list_folder(void *context, const char *folder, VisitName *visit, void *visitor,
                        pf_error *error) {
    (void)context;
    return pf__folder_list(*folder ? folder : ".", visit, visitor, error);
}

MapFiles pf__map_files_on_disk(void) { return (MapFiles){.read = read_file, .list = list_folder}; }

pf_map pf_map_read(pf_gfx *gfx, const char *path, const pf_map_options *options) {
    MapFiles files = pf__map_files_on_disk();
    pf_error failure;
    pf_map map = pf__map_load(gfx, &files, path, options, &failure);
    if (!map.id) {
        pf__doubt_failure(__func__, &failure, options ? options->error : NULL);
    }
    return map;
}

pf_world pf_world_read(pf_gfx *gfx, const char *path, const pf_map_options *options) {
    MapFiles files = pf__map_files_on_disk();
    pf_error failure;
    pf_world world = pf__world_load(gfx, &files, path, options, &failure);
    if (!world.id) {
        pf__doubt_failure(__func__, &failure, options ? options->error : NULL);
    }
    return world;
}
