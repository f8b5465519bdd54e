/* What the calls on files must also do on the web, where the user's folder is in the browser's
 * storage. Elsewhere these add nothing. */
#ifndef PF_OS_WEB_STORAGE_H
#define PF_OS_WEB_STORAGE_H

#include <errno.h>
#include <string.h>

#include "os/web_page.h"

#ifdef __EMSCRIPTEN__

static inline void storage_refresh(const char *path) { pf__page_refresh(path); }

/* It comes before the rename or removal, so that a refusal leaves the old file in both places. */
static inline bool storage_move(const char *from, const char *to) {
    StorageResult result = pf__page_move(from, to);
    if (result != STORAGE_DONE) {
        errno = result == STORAGE_FULL ? EDQUOT : EROFS;
    }
    return result == STORAGE_DONE;
}

static inline const char *storage_strerror(int cause) {
    return cause == EDQUOT  ? "the browser's storage is full"
           : cause == EROFS ? "the browser's storage is blocked"
                            : strerror(cause);
}

#else

static inline void storage_refresh(const char *path) { (void)path; }

static inline bool storage_move(const char *from, const char *to) {
    (void)from, (void)to;
    return true;
}

static inline const char *storage_strerror(int cause) { return strerror(cause); }

#endif

#endif
