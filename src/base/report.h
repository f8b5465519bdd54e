/* All that a run tells its player: warnings, notices, and the failure that ends it. */
#ifndef PF_BASE_REPORT_H
#define PF_BASE_REPORT_H

#include <stdio.h>

#include "base/mistakes.h"

enum { STATUS_FAILED = 1, STATUS_WRONG_USAGE = 2 };

typedef struct Report {
    char program[64];
    FILE *stream; /* for lines of text */
    Mistakes mistakes;
    bool is_strict; /* a mistake is a failure */
    bool is_muted;  /* warnings are dropped */

    int status; /* 0 until the run fails */
    pf_error failure;
    /* May put a likelier cause in a failure's place. */
    void (*find_cause)(void *context, pf_error *failure);
    void *context;

    /* For a window to show: the first for a moment, and the second until it is emptied. */
    char notice[160], status_line[96];
    unsigned notices; /* so far */
} Report;

/* It must not move afterwards. */
void pf__report_open(Report *report, const char *program, FILE *stream);
static inline bool has_failed(const Report *report) { return report->status != 0; }

/* Each ends the run, unless an earlier failure has, and returns false. */
bool pf__fail_with(Report *report, int status, const pf_error *error);
bool pf__fail(Report *report, const char *format, ...) PF_PRINTF(2);

/* One line each, after the program's name. */
void pf__say(const Report *report, const char *format, ...) PF_PRINTF(2);
void pf__warn(const Report *report, const char *format, ...) PF_PRINTF(2);
void pf__notice(Report *report, const char *format, ...) PF_PRINTF(2);

#endif
