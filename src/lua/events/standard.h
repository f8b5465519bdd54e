/* What pf_load_scripts gives every game's scripts: the standard commands, and triggers. */
#ifndef PF_LUA_STANDARD_H
#define PF_LUA_STANDARD_H

#include "lua/events/scripts.h"

/* In script_commands.c and script_town.c. */
const pf_command *pf__story_commands(void);
const pf_command *pf__town_commands(void);
/* In script_triggers.c: reads triggers.json, and warns of events in it and in the town that have no
 * script. */
void pf__load_triggers(pf_app *app);

#endif
