#include "cli/job.h"

#include <stdio.h>

#include "os/clock.h"
#include "os/files.h"

enum { PROGRESS_WIDTH = 30, TENTH_SECOND = 100000000 };

void job_start(Job *job) {
    *job = (Job){.next_progress = pf__clock_now() + INT64_C(3) * TENTH_SECOND};
}

void job_progress(Job *job, const char *doing, double done) {
    int64_t now = pf__clock_now();
    if (now < job->next_progress) {
        return;
    }
    job->next_progress = now + TENTH_SECOND;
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
static const char *line_about(const char *path, pf_error *line) {
    if (path) {
        pf__error_name(line, path);
    }
    return line->message;
}

void job_warn(Job *job, const char *path, const char *format, ...) {
    pf_error line;
    FORMAT_INTO(&line, format);
    pf__buffer_printf(&job->warnings, "pageflip: warning: %s\n", line_about(path, &line));
}

void job_tell(Job *job, const char *path, const char *format, ...) {
    pf_error line;
    FORMAT_INTO(&line, format);
    clear_progress(job);
    puts(line_about(path, &line));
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
