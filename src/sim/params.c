/* The values of --set. */
#include "sim/sim.h"

#include "base/error.h"

const char *pf_param(pf_app *app, const char *name, const char *fallback) {
    NamedValue *param = pf__named_find(&sim_of(app)->start.params, span_of(name));
    if (!param) {
        return fallback;
    }
    param->was_read = true;
    return (const char *)param->value.data;
}

int pf_param_int(pf_app *app, const char *name, int low, int high, int fallback) {
    const char *text = pf_param(app, name, NULL);
    int64_t value = fallback;
    if (text && !pf__span_int(pf__span_trim(span_of(text)), low, high, &value)) {
        pf_error error;
        FAIL(&error, PF_ERROR_ARGUMENT, "--set %s needs a whole number from %d to %d, not '%s'",
             name, low, high, text);
        pf__fail_with(sim_of(app)->report, STATUS_WRONG_USAGE, &error);
        return fallback;
    }
    return (int)value;
}

void pf__params_warn_unread(const Sim *sim) {
    const NamedValues *params = &sim->start.params;
    for (int i = 0; i < params->count; i++) {
        if (!params->items[i].was_read) {
            pf__warn(sim->report, "--set %s: the game did not ask for that name in this run",
                     params->items[i].name);
        }
    }
}
