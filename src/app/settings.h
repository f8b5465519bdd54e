/* The player's settings, in a file that other runs of the game may be changing too. */
#ifndef PF_APP_SETTINGS_H
#define PF_APP_SETTINGS_H

#include "app/app.h"

void pf__settings_load(pf_app *app);
/* Takes in the bindings that other runs have stored since this one last looked. */
void pf__settings_refresh(pf_app *app);
/* Stores the settings that differ from `before`, and the bindings that this run has changed. The
 * file keeps the rest as it has them now. False if it could not be written. */
bool pf__settings_store(pf_app *app, const PlayerSettings *before);

#endif
