/* Map and world files. They name other files, so the caller says how to reach those. */
#ifndef PF_FORMATS_MAP_MAP_FILE_H
#define PF_FORMATS_MAP_MAP_FILE_H

#include <pageflip/map_file.h>
#include <pageflip/world.h>

#include "base/handles.h"
#include "formats/image/import/color_claims.h"

/* Work that the next map may need too: the maps of a game mostly share their tilesets. Items are
 * known by a hash of all that they were made from, so none goes stale. Starts zeroed. */
typedef struct MapSpares {
    HandleTable documents, pictures, blends, ldtk_projects;
} MapSpares;

/* Inline, so that a game with no map links no reader of them. */
static inline void map_spares_free(MapSpares *spares) {
    pf__handles_free(&spares->documents);
    pf__handles_free(&spares->pictures);
    pf__handles_free(&spares->blends);
    pf__handles_free(&spares->ldtk_projects);
    *spares = (MapSpares){0};
}

typedef bool VisitName(void *visitor, const char *name);

/* Where the frames of one of a map's images lie in their file. */
typedef struct SheetSource {
    pf_image image;
    const char *origin; /* NULL if the picture is inside the map's own file */
    pf_rect first;
    int spacing, columns, count;
} SheetSource;

typedef struct MapArt {
    const char *origin;
    const pf_picture *decoded, *indexed;
    const pf_import *import;
    const pf_palette *palette;
    ColorClaims *claims; /* those of the MapFiles */
} MapArt;

typedef struct MapFiles {
    void *context;
    /* Gives a file's bytes, with a zero after them, and its name for messages; both to free. */
    bool (*read)(void *context, const char *name, pf_bytes *bytes, char **origin, pf_error *error);
    /* Visits the bare name of each file in a folder, which is "" or ends in a slash. */
    bool (*list)(void *context, const char *folder, VisitName *visit, void *visitor,
                 pf_error *error);
    /* Hears of each picture that is brought to the palette; or NULL. */
    void (*art_imported)(void *context, const MapArt *art);
    ColorClaims *claims; /* on the palette, for adopted colours to keep clear of; or NULL */
    /* Hears that a map has classes, and no Tiled project within reach; or NULL. */
    void (*lacks_project)(void *context);
    bool no_objects; /* adopted colours need not suit objects, which will not be drawn */
    /* Hears of each image that is made; or NULL. */
    void (*sheet_made)(void *context, const SheetSource *source);
    MapSpares *spares; /* or NULL */
    /* Hears of what a map can do without, in a message that names the file; or NULL. */
    void (*warn)(void *context, const char *message);
} MapFiles;

/* Errors name the file, and go to `error`, not to the options. A file that is refused changes no
 * map, image or colour that is already loaded. */
pf_map pf__map_load(pf_gfx *gfx, const MapFiles *files, const char *name,
                    const pf_map_options *options, pf_error *error);
pf_world pf__world_load(pf_gfx *gfx, const MapFiles *files, const char *name,
                        const pf_map_options *options, pf_error *error);

/* ---- map_kinds.c. A file's bytes have a zero after them. ---- */

bool pf__is_tiled_name(const char *name);
/* A project or a level's file, or a part of a project such as "game.ldtk#Cave". */
bool pf__is_ldtk_name(const char *name);
/* How much of such a name is the file's. */
size_t pf__ldtk_file_length(const char *name);
/* For a project that was saved as .json. */
bool pf__is_ldtk_text(pf_bytes file);
/* Refuses, by its tool's name, a map file that we know and do not read. */
bool pf__check_map_maker(const char *name, pf_bytes file, pf_error *error);

#endif
