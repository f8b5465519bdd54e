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

Path path_take(char *text) {
    Path path = path_of("%s", text ? text : "");
    free(text);
    return path;
}

Path path_real(const char *path) {
    char *real = pf__path_real(path);
    return real ? path_take(real) : path_of("%s", path);
}

Path path_from_file(const char *file, const char *relative) {
    Path name = path_of("%s", relative);
    for (char *slash = strchr(name.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    bool is_absolute = name.text[0] == '/' || (name.text[0] && name.text[1] == ':');
    return path_of("%.*s%s", is_absolute ? 0 : (int)(pf__path_base(file) - file), file, name.text);
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(pf__path_base(path), '.');
    return dot ? dot : "";
}

bool path_has_extension(const char *path, const char *extensions) {
    return pf__span_is_among(span_of(path_extension(path)), extensions);
}

Path path_from_program(const char *relative) {
    return path_real(path_from_file(path_take(pf__program_path()).text, relative).text);
}

bool find_kit(Job *job, Path *kit) {
    *kit = path_from_program(KIT_FOLDER);
    return pf__path_kind(path_of("%s/include/pageflip.h", kit->text).text) == PATH_FILE ||
           FAIL_FILE(job, kit->text, PF_ERROR_MISSING, "is missing; install Pageflip again");
}
