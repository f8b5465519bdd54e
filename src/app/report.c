/* Failures and warnings. */
#include "app/app.h"

#include "assets/load/load.h"
#include "base/error.h"

bool pf__app_fail(pf_app *app, int status, const pf_error *error) {
    if (app->status == 0) {
        app->status = status;
        app->failure = *error;
        /* A bad value in a data file is the likely cause of whatever failed after it was read. */
        pf__loader_find_fault(app, &app->failure);
    }
    return false;
}

void pf__check_data_files(pf_app *app) {
    pf_error fault;
    if (pf__loader_find_fault(app, &fault)) {
        pf__app_fail(app, STATUS_FAILED, &fault);
    }
}

void pf_fail(pf_app *app, const char *format, ...) {
    pf_error error;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&error, PF_ERROR_ARGUMENT, 0, format, arguments);
    va_end(arguments);
    pf__app_fail(app, STATUS_FAILED, &error);
}

void pf__app_warn(const pf_app *app, const char *format, ...) {
    pf_error warning;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&warning, PF_OK, 0, format, arguments);
    va_end(arguments);
    /* After a failure, its one line is all that matters. */
    if (app->status == 0 && !app->is_rerun) {
        fprintf(stderr, "%s: warning: %s\n", app->program, warning.message);
    }
}

/* A mistake is reported once, so a tick that is run again must not swallow it. */
void pf__app_report_mistake(void *context, const char *message) {
    pf_app *app = context;
    if (app->flags.check_state) {
        pf_fail(app, "%s", message);
    } else if (app->status == 0) {
        fprintf(stderr, "%s: warning: %s\n", app->program, message);
    }
}
