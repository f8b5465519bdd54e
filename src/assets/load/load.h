/* What every pf_load_ call shares. */
#ifndef PF_ASSETS_LOAD_LOAD_H
#define PF_ASSETS_LOAD_LOAD_H

#include "app/app.h"

bool pf__loader_open(pf_app *app, pf_error *error);
void pf__loader_warn_unused_mods(const pf_app *app);
/* Whether the game has found a fault in a data file that it did not offer to handle. */
bool pf__loader_find_fault(const pf_app *app, pf_error *fault);
void pf__loader_close(pf_app *app);

/* Reads an asset, or a file beside the one on the command line. Errors name the file. */
bool pf__load_file(pf_app *app, const char *name, AssetFile *file, pf_error *error);
/* pf__assets_list, for a folder in either of those places. */
char **pf__load_list(pf_app *app, const char *folder, pf_error *error);
/* pf_app_palette, on behalf of another call. */
pf_palette *pf__lend_palette(pf_app *app, const char *call);
/* Hands an error to the caller who asked for it or, if `wanted` is NULL, ends the run with it. */
void pf__load_failed(pf_app *app, const pf_error *error, pf_error *wanted);
/* Destroys an item when the app closes; at once, and false, if memory ran out. */
bool pf__load_own(pf_app *app, void *item, void (*destroy)(void *item), pf_error *error);

#endif
