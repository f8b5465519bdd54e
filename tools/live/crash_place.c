/* From the addresses of a crash to a file and a line, by addr2line, which comes with GCC's linker.
 */
#define _GNU_SOURCE

#include <dlfcn.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "live/guard.h"
#include "live/live.h"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A function inlined from a header of the system or the kit is not where the user can fix it. */
static Path first_own_line(const Live *live, Span answer) {
    char *folder = pf__path_real(".");
    Path place = {""};
    while (answer.length > 0 && !place.text[0]) {
        Span function = pf__span_row(&answer);
        Span rest = pf__span_row(&answer);
        Path line = path_of("%.*s", (int)rest.length, rest.text);
        char *remark = strstr(line.text, " (discriminator");
        if (remark) {
            *remark = 0;
        }
        const char *colon = strrchr(line.text, ':');
        if (colon && ascii_digit(colon[1]) && line.text[0] != '?' &&
            !starts_with(line.text, "/usr/include/") &&
            !starts_with(line.text, path_of("%s/include/", live->project.kit.text).text)) {
            char *real = pf__path_real(path_of("%.*s", (int)(colon - line.text), line.text).text);
            const char *file = real ? real : "?";
            bool is_below = folder && starts_with(file, path_of("%s/", folder).text);
            place = path_of(" in %.*s (%s%s)", SPAN_ARGS(function),
                            file + (is_below ? strlen(folder) + 1 : 0), colon);
            free(real);
        }
    }
    free(folder);
    return place;
}

Path crash_place(const Live *live) {
    const Trace *trace = guard_trace();
    Path log = path_of("%s/lines.txt", live->project.scratch.text);
    Path place = {""};
    for (int i = trace->first; i < trace->count && !place.text[0]; i++) {
        Dl_info about;
        if (!dladdr(trace->addresses[i], &about) ||
            !starts_with(about.dli_fname, live->project.scratch.text)) {
            continue;
        }
        /* A caller's address is that of what follows its call. */
        ptrdiff_t offset =
            (char *)trace->addresses[i] - (char *)about.dli_fbase - (i > trace->first);
        Words words = {0};
        words_split(&words, "addr2line -f -i -e");
        words_add(&words, "%s", about.dli_fname);
        words_add(&words, "%#tx", offset);
        if (process_run(&words, log.text, NULL) != 0) {
            break;
        }
        pf_bytes answer = pf_file_read(log.text, NULL);
        place = first_own_line(live, (Span){(const char *)answer.data, answer.size});
        pf_bytes_free(&answer);
    }
    return place;
}
