/* Making a town from its JSON file and its maps' objects. To run one, see people.h. */
#ifndef PF_TOWN_H
#define PF_TOWN_H

#include "data.h"
#include "people.h"

typedef struct pf_town_options {
    /* Scores an enemy for someone whose "target" is "own". Like update, it may depend only on the
     * state and the assets, and it must not change the people. */
    int (*score)(void *context, int who, int enemy);
    void *context;
    pf_error *error;
} pf_town_options;

/* Loads a town, with each mod's file laid over the game's, and those of its maps that are not
 * loaded yet. A fault or a place that someone cannot reach is a failed load, with the file and the
 * line. The app owns the town. */
PF_API pf_town *pf_load_town(pf_app *app, const char *name, const pf_town_options *options);

/* ---- Without an app ---- */

/* Makes a town from data. The data and the maps must last as long as it does. */
PF_API pf_town *pf_town_create(pf_gfx *gfx, pf_data *data, const pf_town_options *options);
/* Frees what pf_town_create returned. NULL is ignored. */
PF_API void pf_town_destroy(pf_town *town);

#endif
