#include "lua/events/scripts.h"

#include "lua/events/borrowed.h"
#include "sim/fields/stored_types.h"

_Static_assert(sizeof(pf_events) == EVENTS_SIZE &&
                   offsetof(pf_events, running) == EVENTS_RUNNING_AT &&
                   sizeof(pf_variables) == VARIABLE_SIZE &&
                   offsetof(pf_variables, value) == VARIABLES_CAPACITY_AT,
               "as saves hold them");

void pf__report_fault(pf_app *app, const pf_error *error) {
    /* Each place in a script counts as a call of its own, so that none crowds out another. */
    char place[sizeof error->message];
    const char *cause = strstr(error->message, ": ");
    snprintf(place, sizeof place, "%.*s", cause ? (int)(cause - error->message) : 0,
             error->message);
    pf__mistake(&report_of(app)->mistakes, cause ? place : "a script", "%s",
                cause ? cause + 2 : error->message);
    pf__notice(report_of(app), "A script has a fault");
}

/* ---- Reloading ---- */

static void clear_scripts(void *item) {
    Scripts *scripts = item;
    pf__scripts_free(&scripts->director.scripts);
    pf__scripts_free(&scripts->reloaded);
}

/* An event that is under way ends in the scripts that it began in. */
static void keep_running_scripts(void *item, void *old_item) {
    Scripts *scripts = item;
    Scripts *old = old_item;
    if (scripts->stage.events->running) {
        scripts->reloaded = scripts->director.scripts;
        scripts->has_reloaded = true;
        scripts->director.scripts = old->director.scripts;
        old->director.scripts = (ScriptSet){0};
    }
}

const AttachmentKind pf__scripts_kind = {sizeof(Scripts), clear_scripts, keep_running_scripts};

void pf__take_up_reloaded(Scripts *scripts) {
    if (scripts->has_reloaded &&
        (!scripts->stage.events->running || scripts->director.scripts.count == 0)) {
        pf__scripts_free(&scripts->director.scripts);
        scripts->director.scripts = scripts->reloaded;
        scripts->director.key = 0;
        scripts->reloaded = (ScriptSet){0};
        scripts->has_reloaded = false;
    }
}

/* ---- Events ---- */

bool pf_has_event(const pf_app *app, const char *name) {
    const Scripts *scripts = scripts_of(app);
    if (!scripts || !name) {
        return false;
    }
    Span rest = span_of(name);
    return pf__scripts_find(scripts->has_reloaded ? &scripts->reloaded : &scripts->director.scripts,
                            pf__span_cut(&rest, '.'));
}

static Scripts *loaded_scripts(pf_app *app) {
    if (!scripts_of(app)) {
        pf_fail(app, "to run events, call pf_load_scripts in load");
    }
    return scripts_of(app);
}

bool pf_start_event(pf_app *app, const char *name, const char *subject) {
    pf_error error;
    if (!loaded_scripts(app)) {
        return false;
    }
    bool ok = pf__events_add(scripts_of(app)->stage.events, name ? name : "", subject, &error);
    if (!ok) {
        pf__report_fault(app, &error);
    }
    return ok;
}

bool pf_run_events(pf_app *app) {
    Scripts *scripts = loaded_scripts(app);
    if (!scripts || scripts->stage.events->count == 0) {
        return false;
    }
    pf__take_up_reloaded(scripts);
    pf_error error;
    if (!pf__events_step(&scripts->director, scripts->stage.events, &sim_of(app)->now.rng,
                         &error)) {
        pf__report_fault(app, &error);
    }
    if (!scripts->stage.events->running) {
        pf__return_people(&scripts->stage);
    }
    return true;
}
