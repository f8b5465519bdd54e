/* An app's scripts, and the commands and triggers that come with them. */
#ifndef PF_LUA_SCRIPTS_H
#define PF_LUA_SCRIPTS_H

#include <pageflip/data.h>

#include "lua/script.h"
#include "sim/sim.h"

typedef struct Scripts {
    pf_scripts stage;
    Director director;
    ScriptSet reloaded; /* waits for the running event to end */
    bool has_reloaded;
    pf_data *triggers; /* the list in triggers.json */
    int player;
} Scripts;

extern const AttachmentKind pf__scripts_kind;

/* NULL until some are loaded. */
static inline Scripts *scripts_of(const pf_app *app) {
    return attachment_of(sim_of(app)->attachments, &pf__scripts_kind);
}

static inline const pf_scripts *stage_of(const pf_call *call) {
    return &scripts_of(call->app)->stage;
}

/* ---- script_commands.c ---- */

const pf_command *pf__story_commands(void);

/* ---- script_town.c ---- */

const pf_command *pf__town_commands(void);
/* Holds a person until the event ends. False if it holds too many. */
bool pf__borrow_person(const pf_scripts *stage, int who);
/* Gives each back to their day or their leader. */
void pf__return_people(const pf_scripts *stage);

/* ---- script_triggers.c ---- */

/* Reads triggers.json, and warns of events in it and in the town that have no script. */
void pf__load_triggers(pf_app *app);

#endif
