/* Running other programs, never through a shell. Only Unix systems have these. */
#ifndef PF_OS_PROCESS_H
#define PF_OS_PROCESS_H

#include "base/buffer.h"

/* Its id; 0 is none. */
typedef int Process;

/* In each call, `arguments` ends with NULL, and the first is looked for on the PATH. A status is
 * the program's own, or 128 plus the signal that ended it, or -1 if it did not start. */

/* With a `log`, all its output goes into that file. 0 on failure. */
Process pf__process_start(char *const *arguments, const char *log, pf_error *error);
/* Whether it has ended; if so, this gives its status. */
bool pf__process_ended(Process process, bool wait, int *status);
/* Starts it, waits, and returns its status. */
int pf__process_run(char *const *arguments, const char *log, pf_error *error);

typedef enum Capture { CAPTURE_OUTPUT = 1, CAPTURE_ERRORS = 2 } Capture;

/* The same, but appends one of its streams to `text`. Its errors are otherwise dropped. */
int pf__process_capture(char *const *arguments, Capture stream, Buffer *text, pf_error *error);
/* Becomes that program. It returns only on failure. */
bool pf__process_become(char *const *arguments, pf_error *error);

bool pf__program_exists(const char *name);
int pf__processor_count(void);

#endif
