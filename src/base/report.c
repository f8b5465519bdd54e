#include "base/report.h"

#include "base/error.h"
#include "base/span.h"

/* After a failure, its one line is all that matters. */
static void print_warning(void *context, const char *message) {
    const Report *report = context;
    if (!has_failed(report)) {
        fprintf(report->stream, "%s: warning: %s\n", report->program, message);
    }
}

/* A mistake is reported once, so muting must not swallow it. */
static void report_mistake(void *context, const char *message) {
    Report *report = context;
    if (report->is_strict) {
        pf__fail(report, "%s", message);
    } else {
        print_warning(report, message);
    }
}

void pf__report_open(Report *report, const char *program, FILE *stream) {
    *report = (Report){.stream = stream,
                       .mistakes = {report_mistake, report, .report_doubt = print_warning}};
    size_t length = strlen(program) - (pf__ends_with(program, ".exe") ? strlen(".exe") : 0);
    snprintf(report->program, sizeof report->program, "%.*s", (int)length, program);
}

bool pf__fail_with(Report *report, int status, const pf_error *error) {
    if (!has_failed(report)) {
        report->status = status;
        report->failure = *error;
        if (report->find_cause) {
            report->find_cause(report->context, &report->failure);
        }
    }
    return false;
}

bool pf__fail(Report *report, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    return pf__fail_with(report, STATUS_FAILED, &error);
}

void pf__say(const Report *report, const char *format, ...) {
    pf_error line;
    FORMAT_INTO(&line, format);
    fprintf(report->stream, "%s: %s\n", report->program, line.message);
}

void pf__warn(const Report *report, const char *format, ...) {
    pf_error warning;
    FORMAT_INTO(&warning, format);
    if (!report->is_muted && !has_failed(report)) {
        pf__say(report, "warning: %s", warning.message);
    }
}

void pf__notice(Report *report, const char *format, ...) {
    pf_error notice;
    FORMAT_INTO(&notice, format);
    pf__text_copy(report->notice, sizeof report->notice, notice.message);
    report->notices++;
}
