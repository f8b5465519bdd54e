/* DOS, where one program runs at a time, and no file has a second name. */
#define _DEFAULT_SOURCE

#include "os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/span.h"
#include "os/dos/files.h"

/* What DOS's search for files fills in. */
typedef struct __attribute__((packed)) Found {
    char place[21];
    uint8_t attributes;
    uint16_t time, date;
    uint32_t size;
    char name[13];
} Found;

enum { FOUND_AT = TRANSFER + 256, WITH_FOLDERS = 0x10, FIND_FIRST = 0x4E00, FIND_NEXT = 0x4F00 };

PathKind pf__path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

char *pf__path_real(const char *path) {
    char whole[DOS_PATH_SIZE];
    if (pf__path_kind(path) == PATH_MISSING || !pf__dos_whole_path(whole, path)) {
        return NULL;
    }
    for (char *slash = whole; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return pf__span_copy(span_of(whole));
}

bool pf__same_file(const char *a, const char *b) {
    char first[DOS_PATH_SIZE];
    char second[DOS_PATH_SIZE];
    return pf__path_kind(a) != PATH_MISSING && pf__dos_whole_path(first, a) &&
           pf__dos_whole_path(second, b) && strcmp(first, second) == 0;
}

/* `pattern` is as DOS is to know it; NULL goes on from `found`. */
static bool search(const char *pattern, Found *found) {
    Found *for_dos = real_memory(pf__dos_shared->segment, FOUND_AT);
    *for_dos = *found;
    snprintf(transfer_buffer(), FOUND_AT - TRANSFER, "%s", pattern ? pattern : "");
    pf__dos_call(&(Registers){.ax = 0x1A00, .dx = FOUND_AT});
    bool ok = pf__dos_call(
        &(Registers){.ax = pattern ? FIND_FIRST : FIND_NEXT, .cx = WITH_FOLDERS, .dx = TRANSFER});
    *found = *for_dos;
    return ok;
}

bool pf__folder_list(const char *path, bool (*visit)(void *context, const char *name),
                     void *context, pf_error *error) {
    char pattern[DOS_PATH_SIZE + sizeof "\\*.*"];
    if (pf__path_kind(path) != PATH_FOLDER || !pf__dos_whole_path(pattern, path)) {
        return pf__fail_errno(error, path, "cannot be listed");
    }
    size_t length = strlen(pattern) - pf__ends_with(pattern, "\\");
    memcpy(pattern + length, "\\*.*", sizeof "\\*.*");
    Found found = {0};
    for (bool goes_on = search(pattern, &found); goes_on; goes_on = search(NULL, &found)) {
        /* There is no telling which long name it once had, so a game would pass it over. */
        if (error && strchr(found.name, '~')) {
            return FAIL_ABOUT(error, path, PF_ERROR_UNSUPPORTED,
                              "DOS has cut a name in it down to %s; use a zip of it instead",
                              found.name);
        }
        if (found.name[0] != '.' && !visit(context, found.name)) {
            return false;
        }
    }
    return errno == ENOENT || pf__fail_errno(error, path, "cannot be listed");
}

bool pf__system_status(const char *path, FileStatus *status) {
    char whole[DOS_PATH_SIZE];
    Found found = {0};
    bool ok = pf__dos_whole_path(whole, path) && search(whole, &found);
    *status = ok ? (FileStatus){{found.date, found.time}, .size = found.size} : (FileStatus){0};
    return ok;
}

FILE *pf__system_open(const char *path, const char *mode) { return fopen(path, mode); }

FILE *pf__system_create(const char *path, const char *model) {
    (void)model;
    if (pf__path_kind(path) != PATH_MISSING) {
        errno = EEXIST;
        return NULL;
    }
    return fopen(path, "w+b");
}

bool pf__system_remove_abandoned(const char *path) {
    return pf__dos_handle_of(path) < 0 && unlink(path) == 0;
}

bool pf__system_sync(FILE *stream) { return fsync(fileno(stream)) == 0; }
bool pf__system_replace(const char *from, const char *to) { return rename(from, to) == 0; }
bool pf__system_remove(const char *path) { return unlink(path) == 0; }
bool pf__system_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

char *pf__program_path(void) { return pf__path_real(dos_program_path(pf__dos_shared)); }

/* There are no users, so a game keeps its files beside itself. */
char *pf__user_data_folder(void) {
    char *program = pf__program_path();
    char *folder = program ? pf__path_folder(program) : NULL;
    free(program);
    return folder;
}

bool pf__is_terminal(FILE *stream) { return isatty(fileno(stream)) == 1; }

void pf__show_end(const char *title, const char *failure) { (void)title, (void)failure; }
