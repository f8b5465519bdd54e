#include <pageflip/base.h>

#include <errno.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"
#include "os/system.h"

enum { MAX_NUMBERED_NAMES = 1000 };

static const char *words_for(int cause) {
#ifdef __EMSCRIPTEN__
    if (cause == EDQUOT || cause == EROFS) {
        return cause == EDQUOT ? "the browser's storage is full"
                               : "the browser's storage is blocked";
    }
#endif
    return strerror(cause);
}

bool pf__fail_errno(pf_error *error, const char *path, const char *what) {
    pf_error_code code = errno == ENOENT ? PF_ERROR_MISSING : PF_ERROR_SYSTEM;
    return FAIL_ABOUT(error, path, errno == ENOMEM ? PF_ERROR_MEMORY : code, "%s: %s", what,
                      words_for(errno));
}

const char *pf__path_base(const char *path) {
    const char *base = HAS_DRIVES && path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *c = path; *c; c++) {
        base = strchr(PATH_SEPARATORS, *c) ? c + 1 : base;
    }
    return base;
}

char *pf__path_folder(const char *path) {
    size_t length = (size_t)(pf__path_base(path) - path);
    if (length == 0) {
        return pf__span_copy(span_of("."));
    }
    /* A root keeps its slash, and a drive its colon. */
    bool is_root = length == 1 || path[length - 2] == ':' || path[length - 1] == ':';
    return pf__span_copy((Span){path, is_root ? length : length - 1});
}

char *pf__path_between(const char *file, const char *target) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++) {
        shared = file[i] == '/' ? i + 1 : shared;
    }
    Buffer path = {0};
    for (const char *c = file + shared; shared > 0 && *c; c++) {
        pf__buffer_printf(&path, "%s", *c == '/' ? "../" : "");
    }
    pf__buffer_printf(&path, "%s", target + shared);
    return (char *)pf__buffer_finish(&path, NULL).data;
}

bool pf__folder_make(const char *path, pf_error *error) {
    if (pf__path_kind(path) == PATH_FOLDER) {
        return true;
    }
    char *above = pf__path_folder(path);
    if (!above) {
        return FAIL_MEMORY(error);
    }
    bool ok = strlen(above) >= strlen(path) || pf__folder_make(above, error);
    free(above);
    if (!ok || pf__system_make_folder(path)) {
        return ok;
    }
    return (errno == EEXIST && pf__path_kind(path) == PATH_FOLDER) ||
           pf__fail_errno(error, path, "cannot be made as a folder");
}

static bool fail_as_folder(pf_error *error, const char *path) {
    return FAIL_ABOUT(error, path, PF_ERROR_ARGUMENT, "is a folder, not a file");
}

FILE *pf__file_open(const char *path, pf_error *error) {
    if (pf__path_kind(path) == PATH_FOLDER) {
        fail_as_folder(error, path);
        return NULL;
    }
    FILE *stream = pf__system_open(path, "rb");
    if (!stream) {
        pf__fail_errno(error, path, "cannot be read");
    }
    return stream;
}

char *pf__file_keep_aside(const char *path, pf_error *error) {
    for (int number = 1; number <= MAX_NUMBERED_NAMES; number++) {
        char *aside = number == 1 ? pf__format("%s.damaged", path)
                                  : pf__format("%s.damaged-%d", path, number);
        if (!aside) {
            FAIL_MEMORY(error);
            return NULL;
        }
        bool taken = pf__path_kind(aside) != PATH_MISSING;
        if (!taken && pf__system_replace(path, aside)) {
            return aside;
        }
        free(aside);
        if (!taken) {
            pf__fail_errno(error, path, "cannot be kept aside");
            return NULL;
        }
    }
    errno = EEXIST;
    pf__fail_errno(error, path, "cannot be kept aside");
    return NULL;
}

#define TEMPORARY_PREFIX ".pageflip-"
#define TEMPORARY_EXTENSION ".tmp"

static bool clear_temporary(void *folder, const char *name) {
    if (strncmp(name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0 &&
        pf__ends_with(name, TEMPORARY_EXTENSION)) {
        char *path = pf__format("%s/%s", *(const char **)folder, name);
        if (path) {
            pf__system_remove_abandoned(path);
        }
        free(path);
    }
    return true;
}

void pf__folder_clear_temporaries(const char *path) {
    pf__folder_list(path, clear_temporary, (void *)&path, NULL);
}

/* The temporary file is beside the real one, since a rename cannot cross disks. Any that a killed
 * program left in the way is taken over. */
static void open_temporary(NewFile *file) {
    int folder_length = (int)(pf__path_base(file->path) - file->path);
    for (int number = 1; number <= MAX_NUMBERED_NAMES; number++) {
        free(file->temporary_path);
        file->temporary_path = pf__format("%.*s" TEMPORARY_PREFIX "%d" TEMPORARY_EXTENSION,
                                          folder_length, file->path, number);
        if (!file->temporary_path) {
            errno = ENOMEM;
            return;
        }
        file->stream = pf__system_create(file->temporary_path, file->path);
        if (file->stream || errno != EEXIST) {
            return;
        }
        number -= pf__system_remove_abandoned(file->temporary_path);
    }
}

static void forget(NewFile *file) {
    free(file->path);
    free(file->temporary_path);
    *file = (NewFile){0};
}

bool pf__new_file_open(NewFile *file, const char *path, pf_error *error) {
    *file = (NewFile){0};
    PathKind kind = pf__path_kind(path);
    if (kind == PATH_FOLDER) {
        return fail_as_folder(error, path);
    }
    /* Through a link, it is the file behind that gets replaced. */
    file->path = kind == PATH_FILE ? pf__path_real(path) : pf__span_copy(span_of(path));
    if (file->path && kind == PATH_OTHER) {
        file->stream = pf__system_open(path, "wb");
    } else if (file->path) {
        open_temporary(file);
    }
    if (!file->stream) {
        pf__fail_errno(error, path, "cannot be written");
        forget(file);
        return false;
    }
    return true;
}

/* It is renamed or removed while it is still held, so that its name cannot be another's by then. */
bool pf__new_file_commit(NewFile *file, pf_error *error) {
    const char *temporary = file->temporary_path;
    bool ok = fflush(file->stream) == 0 && !ferror(file->stream) &&
              (!temporary ||
               (pf__system_sync(file->stream) && pf__system_replace(temporary, file->path)));
    if (!ok) {
        errno = errno ? errno : EIO;
        pf__fail_errno(error, file->path, "cannot be written");
        pf__new_file_discard(file);
        return false;
    }
    fclose(file->stream);
    forget(file);
    return true;
}

void pf__new_file_rescue(NewFile *file) {
    if (fflush(file->stream) == 0 && file->temporary_path) {
        pf__system_replace(file->temporary_path, file->path);
    }
}

void pf__new_file_discard(NewFile *file) {
    if (file->stream) {
        if (file->temporary_path) {
            pf__system_remove(file->temporary_path);
        }
        fclose(file->stream);
    }
    forget(file);
}
