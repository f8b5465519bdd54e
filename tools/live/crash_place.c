/* From the addresses of a crash to a file and a line, by addr2line, which comes with GCC's linker.
 * The crash may have broken the heap, so nothing here takes memory from it. */
#define _GNU_SOURCE

#include <dlfcn.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "live/live.h"
#include "os/guard.h"

#ifndef __GLIBC__
extern char **environ;
#endif

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A function and its place, on a line each, and the same for each that it was inlined in. */
static Path look_up(const char *code, ptrdiff_t offset) {
    Path answer = {""};
    Path words[] = {{"addr2line"}, {"-fie"}, path_of("%s", code), path_of("%#tx", offset)};
    char *arguments[] = {words[0].text, words[1].text, words[2].text, words[3].text, NULL};
    int ends[2];
    if (pipe(ends) != 0) {
        return answer;
    }
    int own_output = dup(STDOUT_FILENO);
    pid_t process = 0;
    bool has_started = own_output >= 0 && dup2(ends[1], STDOUT_FILENO) >= 0 &&
                       posix_spawnp(&process, arguments[0], NULL, NULL, arguments, environ) == 0;
    if (own_output >= 0) {
        dup2(own_output, STDOUT_FILENO);
        close(own_output);
    }
    close(ends[1]);
    size_t size = 0;
    for (ssize_t got = 0; (got = read(ends[0], answer.text + size, PATH_SIZE - 1 - size)) > 0;) {
        size += (size_t)got;
    }
    close(ends[0]);
    if (has_started) {
        waitpid(process, NULL, 0);
    }
    return answer;
}

/* From the current folder, if it lies in that. */
static Path shortest_path(const char *path) {
    char real[PATH_MAX];
    char folder[PATH_MAX];
    bool is_below = realpath(path, real) && realpath(".", folder) &&
                    starts_with(real, path_of("%s/", folder).text);
    return path_of("%s", is_below ? real + strlen(folder) + 1 : path);
}

/* A function inlined from a header of the system or the kit is not where the user can fix it. */
static Path first_own_line(const Live *live, Span answer) {
    while (answer.length > 0) {
        Span function = pf__span_row(&answer);
        Span rest = pf__span_row(&answer);
        Path file = path_of("%.*s", (int)rest.length, rest.text);
        char *colon = strrchr(file.text, ':');
        long line = colon ? strtol(colon + 1, NULL, 10) : 0;
        if (line > 0 && !starts_with(file.text, "/usr/include/") &&
            !starts_with(file.text, path_of("%s/include/", live->project.kit.text).text)) {
            *colon = 0;
            return path_of(" in %.*s (%s:%ld)", SPAN_ARGS(function), shortest_path(file.text).text,
                           line);
        }
    }
    return (Path){""};
}

Path crash_place(const Live *live) {
    const Trace *trace = pf__guard_trace();
    Path place = {""};
    for (int i = trace->first; i < trace->count && !place.text[0]; i++) {
        Dl_info about;
        if (dladdr(trace->addresses[i], &about) &&
            starts_with(about.dli_fname, live->project.scratch.text)) {
            /* A caller's address is that of what follows its call. */
            char *address = (char *)trace->addresses[i] - (i > trace->first);
            Path answer = look_up(about.dli_fname, address - (char *)about.dli_fbase);
            place = first_own_line(live, span_of(answer.text));
        }
    }
    pf__guard_note_place(place.text);
    return place;
}
