/* A game's assets: where they are found, and all that has been loaded. */
#ifndef PF_ASSETS_LOAD_LOAD_H
#define PF_ASSETS_LOAD_LOAD_H

#include <pageflip/assets.h>

#include "assets/assets.h"
#include "assets/names.h"
#include "base/app_parts.h"
#include "base/handles.h"
#include "base/report.h"
#include "formats/image/import/color_claims.h"
#include "formats/map/map_file.h"

typedef struct LoaderOptions {
    const char *assets;   /* a folder or zip; default beside the program */
    const char *argument; /* a file on the command line; or NULL */
    const char **mods;
    int mod_count;
    bool decodes_sound; /* else files are only checked, since nothing will be heard */
} LoaderOptions;

typedef struct Loader {
    LoaderOptions options;
    Report *report;
    /* Where things go. They are lent, and set before anything is loaded. */
    pf_gfx *gfx;
    pf_canvas *page; /* whose palette is the game's */
    pf_mixer *mixer;

    Assets assets;
    Assets beside_argument; /* the folder of the file on the command line */
    char *argument_name;
    HandleTable images;   /* how each was loaded */
    MapSpares map_spares; /* kept only while a game loads */
    struct Owned *owned;
    int owned_count, owned_capacity;
    ColorClaims claims; /* on the game's palette */

    bool in_play; /* ticks have begun, so asking for an asset again is only a look-up */
    bool has_sound, warned_of_midi;
    bool is_reloading;              /* a faulty script fails it, since the one before can play on */
    uint64_t hash, hash_after_load; /* of all that has been read, in any order */
    NameList *files_read;           /* if a tool wants to know: their origins */
} Loader;

/* Close it even on failure. */
bool pf__loader_open(Loader *loader, const LoaderOptions *options, Report *report, pf_error *error);
/* Ends the run if the game has found a fault in a data file that it did not offer to handle. */
void pf__check_data_files(Loader *loader);
void pf__loader_warn_unused_mods(const Loader *loader);
void pf__loader_close(Loader *loader);

/* ---- What every pf_load_ call shares ---- */

/* Reads an asset, or a file beside the one on the command line. Errors name the file. */
bool pf__load_file(Loader *loader, const char *name, AssetFile *file, pf_error *error);
/* Counts a file that was read from elsewhere among those that the game has loaded. */
void pf__load_note_read(Loader *loader, const AssetFile *file);
bool pf__load_exists(Loader *loader, const char *name);
/* pf__assets_list, for a folder in either of those places. */
char **pf__load_list(Loader *loader, const char *folder, pf_error *error);
/* The game's palette, on behalf of a call. */
pf_palette *pf__lend_palette(Loader *loader, const char *call);
/* Brings a picture to the palette as an image, and warns of what will look wrong. An error does not
 * name the file. */
pf_image pf__import_picture(Loader *loader, const char *call, const char *origin,
                            const pf_picture *picture, pf_image_options options, bool colors_matter,
                            pf_error *error);
/* The same from a file, which an error names. */
pf_image pf__import_file(Loader *loader, const char *call, const AssetFile *file,
                         pf_image_options options, bool colors_matter, pf_error *error);
/* Hands an error to the caller who asked for it or, if `wanted` is NULL, ends the run with it. */
void pf__load_failed(Loader *loader, const pf_error *error, pf_error *wanted);
/* Destroys an item when the loader closes; at once, and false, if memory ran out. */
bool pf__load_own(Loader *loader, void *item, void (*destroy)(void *item), pf_error *error);

#endif
