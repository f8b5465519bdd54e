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

static Path beside_program(const char *relative) {
    char *program = pf__program_path();
    int length = program ? (int)(pf__path_base(program) - program) : 0;
    Path path = path_of("%.*s%s", length, program ? program : "", relative);
    char *real = pf__path_real(path.text);
    path = real ? path_of("%s", real) : path;
    free(real);
    free(program);
    return path;
}

bool find_kit(Job *job, Path *kit) {
    *kit = beside_program(KIT_FOLDER);
    return pf__path_kind(path_of("%s/include/pageflip.h", kit->text).text) == PATH_FILE ||
           FAIL_FILE(job, kit->text, PF_ERROR_MISSING, "is missing; install Pageflip again");
}

Path library_folder(void) { return beside_program(LIBRARY_FOLDER); }
