#include "cli/paths.h"

#include <stdlib.h>

#include "os/files.h"

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE) {
        path.text[0] = 0;
    }
    return path;
}

Path path_real(const char *path) {
    char *real = pf__path_real(path);
    Path found = path_of("%s", real ? real : path);
    free(real);
    return found;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(pf__path_base(path), '.');
    return dot ? dot : "";
}

bool path_has_extension(const char *path, const char *extensions) {
    for (Span rest = span_of(extensions); rest.text;) {
        if (pf__span_is(pf__span_cut(&rest, ' '), path_extension(path))) {
            return true;
        }
    }
    return false;
}

Path path_from_program(const char *relative) {
    char *program = pf__program_path();
    int length = program ? (int)(pf__path_base(program) - program) : 0;
    Path path = path_of("%.*s%s", length, program ? program : "", relative);
    free(program);
    return path_real(path.text);
}

bool find_kit(Job *job, Path *kit) {
    *kit = path_from_program(KIT_FOLDER);
    return pf__path_kind(path_of("%s/include/pageflip.h", kit->text).text) == PATH_FILE ||
           FAIL_FILE(job, kit->text, PF_ERROR_MISSING, "is missing; install Pageflip again");
}

Path library_folder(void) { return path_from_program(LIBRARY_FOLDER); }
