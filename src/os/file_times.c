#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "os/file_times.h"

#include <string.h>

/* All zero for a file that is missing. */
typedef struct FileStatus {
    int64_t written[2]; /* the larger unit first */
    int64_t changed[2], size, identity;
} FileStatus;

#ifdef _WIN32

#include <windows.h>

static bool read_status(const char *path, FileStatus *status) {
    wchar_t wide[4096];
    WIN32_FILE_ATTRIBUTE_DATA data = {0};
    bool ok = MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PF_COUNT(wide)) > 0 &&
              GetFileAttributesExW(wide, GetFileExInfoStandard, &data);
    FILETIME time = data.ftLastWriteTime;
    *status = (FileStatus){{time.dwHighDateTime, time.dwLowDateTime}, .size = data.nFileSizeLow};
    return ok;
}

#else

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static bool read_status(const char *path, FileStatus *status) {
    struct stat data = {0};
    bool ok = stat(path, &data) == 0;
    *status = (FileStatus){{data.st_mtim.tv_sec, data.st_mtim.tv_nsec},
                           {data.st_ctim.tv_sec, data.st_ctim.tv_nsec},
                           data.st_size,
                           (int64_t)data.st_ino};
    return ok;
}

#endif

bool pf__file_is_older(const char *a, const char *b) {
    FileStatus first;
    FileStatus second;
    if (!read_status(a, &first) || !read_status(b, &second)) {
        return false;
    }
    int unit = first.written[0] == second.written[0];
    return first.written[unit] < second.written[unit];
}

uint64_t pf__file_stamp(const char *path, uint64_t seed) {
    FileStatus status;
    read_status(path, &status);
    return pf_hash(&status, sizeof status, pf_hash(path, strlen(path), seed));
}
