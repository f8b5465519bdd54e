/* Windows, through its wide calls, since the narrow ones do not take UTF-8. */
#include "os/system.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/span.h"

enum { WIDE_PATH_SIZE = 2048 };

typedef struct WidePath {
    wchar_t text[WIDE_PATH_SIZE];
} WidePath;

/* A path that does not fit becomes empty, which every call then fails to find. */
static const wchar_t *widen(WidePath *wide, const char *text) {
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide->text, WIDE_PATH_SIZE)) {
        wide->text[0] = 0;
    }
    return wide->text;
}

char *pf__utf8_of_wide(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

static char *narrow(const wchar_t *path) {
    char *text = pf__utf8_of_wide(path);
    for (char *c = text; c && *c; c++) {
        *c = *c == '\\' ? '/' : *c;
    }
    return text;
}

static HANDLE open_to_ask(const char *path) {
    WidePath wide;
    return CreateFileW(widen(&wide, path), 0,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static PathKind describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return PATH_MISSING;
    }
    PathKind kind = PATH_OTHER;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about)) {
        kind = about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
    }
    CloseHandle(file);
    return kind;
}

PathKind pf__path_kind(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    return describe(path, &about);
}

char *pf__path_real(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, WIDE_PATH_SIZE, 0);
    CloseHandle(file);
    if (length == 0 || length >= WIDE_PATH_SIZE) {
        return NULL;
    }
    /* It starts \\?\C: or \\?\UNC\server, and that form allows no forward slashes. */
    if (wcsncmp(real.text, L"\\\\?\\UNC\\", 8) == 0) {
        real.text[6] = L'\\';
        return narrow(real.text + 6);
    }
    return narrow(real.text + 4);
}

bool pf__same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    PathKind kind = describe(a, &first);
    return (kind == PATH_FILE || kind == PATH_FOLDER) && describe(b, &second) == kind &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

bool pf__folder_list(const char *path, bool (*visit)(void *context, const char *name),
                     void *context, pf_error *error) {
    char *pattern = pf__format("%s/*", path);
    if (!pattern) {
        return FAIL_MEMORY(error);
    }
    WidePath wide;
    struct _wfinddata64_t entry;
    intptr_t search = _wfindfirst64(widen(&wide, pattern), &entry);
    bool ok = search != -1 || pf__fail_errno(error, path, "cannot be listed");
    for (bool more = ok; more; more = ok && _wfindnext64(search, &entry) == 0) {
        if (wcscmp(entry.name, L".") != 0 && wcscmp(entry.name, L"..") != 0) {
            char *name = narrow(entry.name);
            ok = name ? visit(context, name) : FAIL_MEMORY(error);
            free(name);
        }
    }
    if (search != -1) {
        _findclose(search);
    }
    free(pattern);
    return ok;
}

bool pf__system_status(const char *path, FileStatus *status) {
    WidePath wide;
    WIN32_FILE_ATTRIBUTE_DATA data = {0};
    bool ok = GetFileAttributesExW(widen(&wide, path), GetFileExInfoStandard, &data);
    FILETIME time = data.ftLastWriteTime;
    *status = (FileStatus){{time.dwHighDateTime, time.dwLowDateTime}, .size = data.nFileSizeLow};
    return ok;
}

FILE *pf__system_open(const char *path, const char *mode) {
    WidePath wide_path;
    WidePath wide_mode;
    return _wfopen(widen(&wide_path, path), widen(&wide_mode, mode));
}

bool pf__system_remove_abandoned(const char *path) {
    WidePath wide;
    HANDLE file = CreateFileW(widen(&wide, path), DELETE, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

/* A new file takes its permissions from its folder. */
FILE *pf__system_create(const char *path, const char *model) {
    (void)model;
    WidePath wide;
    HANDLE handle = CreateFileW(widen(&wide, path), GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError();
        errno = cause == ERROR_FILE_EXISTS      ? EEXIST
                : cause == ERROR_PATH_NOT_FOUND ? ENOENT
                                                : EACCES;
        return NULL;
    }
    int file = _open_osfhandle((intptr_t)handle, _O_RDWR | _O_BINARY);
    if (file < 0) {
        CloseHandle(handle);
    }
    FILE *stream = file < 0 ? NULL : _fdopen(file, "w+b");
    if (file >= 0 && !stream) {
        _close(file);
    }
    return stream;
}

bool pf__system_sync(FILE *stream) { return _commit(_fileno(stream)) == 0; }

bool pf__system_replace(const char *from, const char *to) {
    WidePath wide_from;
    WidePath wide_to;
    if (MoveFileExW(widen(&wide_from, from), widen(&wide_to, to), MOVEFILE_REPLACE_EXISTING)) {
        return true;
    }
    errno = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
    return false;
}

bool pf__system_remove(const char *path) {
    WidePath wide;
    return _wremove(widen(&wide, path)) == 0;
}

bool pf__system_make_folder(const char *path) {
    WidePath wide;
    return _wmkdir(widen(&wide, path)) == 0;
}

char *pf__program_path(void) {
    WidePath path;
    DWORD length = GetModuleFileNameW(NULL, path.text, WIDE_PATH_SIZE);
    return length > 0 && length < WIDE_PATH_SIZE ? narrow(path.text) : NULL;
}

char *pf__user_data_folder(void) {
    const wchar_t *folder = _wgetenv(L"APPDATA");
    return folder && folder[0] ? narrow(folder) : NULL;
}

bool pf__is_terminal(FILE *stream) { return _isatty(_fileno(stream)) != 0; }

void pf__show_end(const char *title, const char *failure) {
    WidePath wide_title;
    WidePath wide_message;
    if (failure && !GetStdHandle(STD_ERROR_HANDLE)) {
        MessageBoxW(NULL, widen(&wide_message, failure), widen(&wide_title, title), MB_ICONERROR);
    }
}

#endif
