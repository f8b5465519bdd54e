/* An app's scripts and its queue of events. The standard commands and triggers build on this, and
 * load_scripts.c on those. */
#ifndef PF_LUA_SCRIPTS_H
#define PF_LUA_SCRIPTS_H

#include <pageflip/data.h>

#include "lua/events/script.h"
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

/* A script's fault is a mistake: the game goes on. */
void pf__report_fault(pf_app *app, const pf_error *error);
/* Puts `reloaded` into use, unless an event is running. */
void pf__take_up_reloaded(Scripts *scripts);

#endif
