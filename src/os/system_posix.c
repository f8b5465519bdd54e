/* Linux, macOS and the BSDs. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _DEFAULT_SOURCE

#include "os/system.h"

#if !defined(_WIN32) && !defined(__MSDOS__)

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#include "base/error.h"
#include "base/span.h"
#include "os/web_page.h"

/* On the web, the user's folder is also in the browser's storage. */
#ifdef __EMSCRIPTEN__
static void storage_refresh(const char *path) { pf__page_refresh(path); }

/* It comes before the rename or removal, so that a refusal leaves the old file in both places. */
static bool storage_move(const char *from, const char *to) {
    StorageResult result = pf__page_move(from, to);
    if (result != STORAGE_DONE) {
        errno = result == STORAGE_FULL ? EDQUOT : EROFS;
    }
    return result == STORAGE_DONE;
}
#else
#define storage_refresh(path) (void)(path)
#define storage_move(from, to) true
#endif

PathKind pf__path_kind(const char *path) {
    storage_refresh(path);
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    if (S_ISDIR(status.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

char *pf__path_real(const char *path) { return realpath(path, NULL); }

bool pf__same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool pf__folder_list(const char *path, bool (*visit)(void *context, const char *name),
                     void *context, pf_error *error) {
    storage_refresh(path);
    DIR *folder = opendir(path);
    if (!folder) {
        return pf__fail_errno(error, path, "cannot be listed");
    }
    bool ok = true;
    while (ok) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) {
            ok = errno == 0 || pf__fail_errno(error, path, "cannot be listed");
            break;
        }
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ok = visit(context, entry->d_name);
        }
    }
    closedir(folder);
    return ok;
}

bool pf__system_status(const char *path, FileStatus *status) {
    struct stat data = {0};
    bool ok = stat(path, &data) == 0;
    *status = (FileStatus){{data.st_mtim.tv_sec, data.st_mtim.tv_nsec},
                           {data.st_ctim.tv_sec, data.st_ctim.tv_nsec},
                           data.st_size,
                           (int64_t)data.st_ino};
    return ok;
}

FILE *pf__system_open(const char *path, const char *mode) {
    storage_refresh(path);
    return fopen(path, mode);
}

static bool is_still_at(int file, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && lstat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* A page has one program, and its files in memory. */
static bool hold(int file) {
#ifdef __EMSCRIPTEN__
    (void)file;
    errno = ENOLCK;
    return false;
#else
    return flock(file, LOCK_EX | LOCK_NB) == 0;
#endif
}

bool pf__system_remove_abandoned(const char *path) {
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool is_gone = file >= 0 && hold(file) && is_still_at(file, path) && unlink(path) == 0;
    if (file >= 0) {
        close(file);
    }
    return is_gone;
}

FILE *pf__system_create(const char *path, const char *model) {
    struct stat status;
    bool has_model = stat(model, &status) == 0;
    /* A rename would replace a read-only file, which its owner would not expect. */
    if (has_model && access(model, W_OK) != 0) {
        return NULL;
    }
    FILE *stream = fopen(path, "w+bx");
    /* Another program may take it for abandoned before it is held. */
    if (stream &&
        (hold(fileno(stream)) ? !is_still_at(fileno(stream), path) : errno == EWOULDBLOCK)) {
        fclose(stream);
        errno = EEXIST;
        return NULL;
    }
    if (stream && has_model) {
        fchmod(fileno(stream), status.st_mode & 0777);
    }
    return stream;
}

/* EINVAL means that the file system has no such thing as a sync. */
bool pf__system_sync(FILE *stream) { return fsync(fileno(stream)) == 0 || errno == EINVAL; }

bool pf__system_replace(const char *from, const char *to) {
    return storage_move(from, to) && rename(from, to) == 0;
}

bool pf__system_remove(const char *path) { return storage_move(path, NULL) && unlink(path) == 0; }

bool pf__system_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

char *pf__program_path(void) {
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? pf__path_real(path) : NULL;
#else
    return pf__path_real("/proc/self/exe");
#endif
}

char *pf__user_data_folder(void) {
    const char *home = getenv("HOME");
#ifdef __APPLE__
    return home && home[0] ? pf__format("%s/Library/Application Support", home) : NULL;
#else
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] == '/') {
        return pf__format("%s", chosen);
    }
    return home && home[0] ? pf__format("%s/.local/share", home) : NULL;
#endif
}

bool pf__is_terminal(FILE *stream) { return isatty(fileno(stream)) == 1; }

void pf__show_end(const char *title, const char *failure) {
    (void)title, (void)failure;
#ifdef __EMSCRIPTEN__
    pf__page_end(failure ? failure : "");
#endif
}

#endif
