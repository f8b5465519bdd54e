#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "os/scratch.h"

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__EMSCRIPTEN__)

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"
#include "base/span.h"
#include "os/files.h"

enum { OPEN_FOLDERS = 16 };

char *pf__scratch_make(pf_error *error) {
    const char *parent = getenv("TMPDIR");
    char *path = pf__format("%s/pageflip-XXXXXX", parent && parent[0] ? parent : "/tmp");
    if (!path) {
        FAIL_MEMORY(error);
    } else if (!mkdtemp(path)) {
        pf__fail_errno(error, path, "cannot be made as a folder");
        free(path);
        return NULL;
    }
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void pf__remove_tree(const char *path) {
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

#endif
