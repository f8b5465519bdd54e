#include <pageflip/base.h>

#include <errno.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"
#include "platform/system.h"
#include "platform/web/storage.h"

enum { MOST_NUMBERED_NAMES = 1000 };

bool pf__fail_errno(pf_error *error, const char *path, const char *what) {
    pf_error_code code = errno == ENOENT ? PF_ERROR_MISSING : PF_ERROR_SYSTEM;
    FAIL(error, errno == ENOMEM ? PF_ERROR_MEMORY : code, "%s: %s", what, storage_strerror(errno));
    return FAIL_IN(error, path);
}

const char *pf__path_base(const char *path) {
    const char *base = path;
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
    /* A root keeps its slash. */
    bool is_root = length == 1 || path[length - 2] == ':';
    return pf__span_copy((Span){path, is_root ? length : length - 1});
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
    FAIL(error, PF_ERROR_ARGUMENT, "is a folder, not a file");
    return FAIL_IN(error, path);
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
    for (int number = 1; number <= MOST_NUMBERED_NAMES; number++) {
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

/* The temporary file is beside the real one, since a rename cannot cross disks. */
static void open_temporary(NewFile *file) {
    int folder_length = (int)(pf__path_base(file->path) - file->path);
    for (int number = 1; number <= MOST_NUMBERED_NAMES; number++) {
        free(file->temporary_path);
        file->temporary_path =
            pf__format("%.*s.pageflip-%d.tmp", folder_length, file->path, number);
        if (!file->temporary_path) {
            errno = ENOMEM;
            return;
        }
        file->stream = pf__system_create(file->temporary_path, file->path);
        if (file->stream || errno != EEXIST) {
            return;
        }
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

bool pf__new_file_commit(NewFile *file, pf_error *error) {
    const char *temporary = file->temporary_path;
    bool ok = fflush(file->stream) == 0 && !ferror(file->stream) &&
              (!temporary || pf__system_sync(file->stream));
    int cause = errno;
    bool closed = fclose(file->stream) == 0;
    if (ok) {
        ok = closed && (!temporary || pf__system_replace(temporary, file->path));
        cause = errno;
    }
    if (!ok) {
        errno = cause ? cause : EIO;
        pf__fail_errno(error, file->path, "cannot be written");
        if (temporary) {
            pf__system_remove(temporary);
        }
    }
    forget(file);
    return ok;
}

void pf__new_file_discard(NewFile *file) {
    if (file->stream) {
        fclose(file->stream);
        if (file->temporary_path) {
            pf__system_remove(file->temporary_path);
        }
    }
    forget(file);
}
