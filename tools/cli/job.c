#include "cli/job.h"

#include <stdio.h>
#include <time.h>

#include "os/files.h"

enum { PROGRESS_WIDTH = 30 };

static double seconds_now(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void job_start(Job *job) { *job = (Job){.started = seconds_now()}; }

void job_progress(Job *job, const char *doing, double done) {
    double now = seconds_now();
    if (now - job->started < 0.3 || now - job->last_progress < 0.1) {
        return;
    }
    job->last_progress = now;
    if (pf__is_terminal(stderr)) {
        fprintf(stderr, "\r%3d%% %-*s", done < 1 ? (int)(done * 100) : 100, PROGRESS_WIDTH - 5,
                doing);
        job->shows_progress = true;
    }
}

static void clear_progress(Job *job) {
    if (job->shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
        job->shows_progress = false;
    }
}

/* An error's message is safe to print, whatever a file's name holds. */
static pf_error line_about(const char *path, const char *format, va_list arguments) {
    pf_error line;
    pf__error_set_va(&line, PF_OK, 0, format, arguments);
    pf__error_name(&line, path);
    return line;
}

void job_warn(Job *job, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf_error line = line_about(path, format, arguments);
    va_end(arguments);
    pf__buffer_printf(&job->warnings, "pageflip: warning: %s\n", line.message);
}

void job_tell(Job *job, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf_error line = line_about(path, format, arguments);
    va_end(arguments);
    clear_progress(job);
    puts(line.message);
}

int job_finish(Job *job, bool succeeded) {
    clear_progress(job);
    if (succeeded && (fflush(stdout) != 0 || ferror(stdout))) {
        succeeded = pf__fail_errno(&job->error, "standard output", "cannot be written");
    }
    if (!succeeded) {
        fprintf(stderr, "pageflip: %s\n", job->error.message);
    } else if (job->warnings.data) {
        fputs((const char *)job->warnings.data, stderr);
    }
    pf__buffer_free(&job->warnings);
    pf__names_free(&job->operands);
    pf__names_free(&job->game_flags);
    pf__names_free(&job->files_read);
    if (succeeded) {
        return job->game_status;
    }
    return job->misused ? 2 : 1;
}
