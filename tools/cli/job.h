/* One run of the command: what was asked for, and what there is to tell. */
#ifndef PF_TOOLS_CLI_JOB_H
#define PF_TOOLS_CLI_JOB_H

#include "assets/names.h"
#include "base/buffer.h"
#include "base/error.h"

typedef struct Job {
    NameList operands, game_flags;
    NameList files_read;   /* which no output may replace */
    struct Ledger *ledger; /* of a job that writes through convert/files.h */
    Buffer warnings;       /* held back until the job is done, so that a failure is one line */
    pf_error error;
    bool misused;          /* the error is in how the command was called */
    int game_status;       /* of a game that ran, and has said itself what went wrong */
    int64_t next_progress; /* on the clock */
    bool shows_progress;
} Job;

/* Is false, like FAIL, and makes the exit status 2. */
#define FAIL_USAGE(job, ...)                                                                       \
    ((job)->misused = true, FAIL(&(job)->error, PF_ERROR_ARGUMENT, __VA_ARGS__))
/* Is false, with the message "PATH: ...". */
#define FAIL_FILE(job, path, ...) FAIL_ABOUT(&(job)->error, path, __VA_ARGS__)

void job_start(Job *job);
/* Prints the error or the warnings, frees the job and returns the exit status. */
int job_finish(Job *job, bool succeeded);

/* Keeps "PATH: ..." for standard error. The path may be NULL. */
void job_warn(Job *job, const char *path, const char *format, ...) PF_PRINTF(3);
/* Prints "PATH: ..." on standard output, to say what was made. */
void job_tell(Job *job, const char *path, const char *format, ...) PF_PRINTF(3);
/* Shows how far a long job is, from 0 to 1, if standard error is a terminal. */
void job_progress(Job *job, const char *doing, double done);

/* For "%d frame%s". */
static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

#endif
