/* The calls on files that the C library leaves to the system. A descriptor is DOS's own handle. */
#define _DEFAULT_SOURCE

#include "os/dos/files.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <pageflip/numbers.h>

enum { MAX_HANDLES = 20, IS_DEVICE = 0x80, IS_SCREEN = 0x82, LAST_WORDS = 512 };

static struct {
    char path[DOS_PATH_SIZE]; /* "" if it is not open */
    bool appends;
} handles[MAX_HANDLES];

/* ---- Calling DOS ---- */

static int errno_for(uint32_t code) {
    static const uint8_t known[] = {
        [2] = ENOENT,  [3] = ENOENT, [4] = EMFILE,  [5] = EACCES, [6] = EBADF,  [8] = ENOMEM,
        [15] = ENOENT, [17] = EXDEV, [18] = ENOENT, [19] = EROFS, [32] = EBUSY, [80] = EEXIST};
    return code < sizeof known && known[code] ? known[code] : EIO;
}

bool pf__dos_call(Registers *registers) {
    registers->ds = registers->es = pf__dos_shared->segment;
    *registers = call_real_mode(0x21, *registers);
    registers->ax &= 0xFFFF;
    if (registers->flags & CARRY) {
        errno = errno_for(registers->ax);
    }
    return !(registers->flags & CARRY);
}

bool pf__dos_whole_path(char out[DOS_PATH_SIZE], const char *path) {
    int drive = path[0] && path[1] == ':'
                    ? toupper((unsigned char)path[0]) - 'A'
                    : (uint8_t)call_real_mode(0x21, (Registers){.ax = 0x1900}).ax;
    char *current = transfer_buffer();
    memcpy(current, (char[]){(char)('A' + drive), ':', '\\'}, 3);
    if (!path[0] || drive < 0 ||
        !pf__dos_call(&(Registers){.ax = 0x4700, .dx = (uint8_t)(drive + 1), .si = TRANSFER + 3})) {
        errno = ENOENT;
        return false;
    }
    errno = pf__dos_short_path(out, current, path) ? 0 : ENAMETOOLONG;
    return errno == 0;
}

bool pf__dos_call_with_path(const char *path, Registers *registers) {
    char whole[DOS_PATH_SIZE];
    if (!pf__dos_whole_path(whole, path)) {
        return false;
    }
    memcpy(transfer_buffer(), whole, sizeof whole);
    registers->dx = TRANSFER;
    return pf__dos_call(registers);
}

static uint32_t device_bits(int file) {
    Registers asked = {.ax = 0x4400, .bx = (uint32_t)file};
    return pf__dos_call(&asked) && asked.dx & IS_DEVICE ? asked.dx : 0;
}

/* ---- Open files ---- */

int pf__dos_handle_of(const char *path) {
    char whole[DOS_PATH_SIZE];
    bool is_valid = pf__dos_whole_path(whole, path);
    for (int file = 0; is_valid && file < MAX_HANDLES; file++) {
        if (strcmp(handles[file].path, whole) == 0) {
            return file;
        }
    }
    return -1;
}

/* DOS must not rename or remove an open file. Its handle then leads to NUL, until it is closed. */
static void let_go(const char *path) {
    int file = pf__dos_handle_of(path);
    int nothing = file >= 0 ? open("NUL", O_RDWR) : -1;
    if (nothing >= 0) {
        pf__dos_call(&(Registers){.ax = 0x4600, .bx = (uint32_t)nothing, .cx = (uint32_t)file});
        handles[file].path[0] = 0;
        close(nothing);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): newlib's names */

int _open(const char *path, int flags, ...) {
    bool is_new = flags & O_CREAT && flags & O_EXCL;
    Registers call = {.ax = is_new            ? 0x5B00
                            : flags & O_TRUNC ? 0x3C00
                                              : 0x3D00 | (flags & O_ACCMODE)};
    if (!pf__dos_call_with_path(path, &call)) {
        call = (Registers){.ax = 0x3C00};
        if (errno != ENOENT || !(flags & O_CREAT) || !pf__dos_call_with_path(path, &call)) {
            return -1;
        }
    }
    if (call.ax < MAX_HANDLES) {
        pf__dos_whole_path(handles[call.ax].path, path);
        handles[call.ax].appends = flags & O_APPEND;
    }
    return (int)call.ax;
}

int _close(int file) {
    if (file >= 0 && file < MAX_HANDLES) {
        handles[file].path[0] = 0;
    }
    return pf__dos_call(&(Registers){.ax = 0x3E00, .bx = (uint32_t)file}) ? 0 : -1;
}

off_t _lseek(int file, off_t offset, int whence) {
    Registers call = {.ax = 0x4200 | (uint32_t)whence,
                      .bx = (uint32_t)file,
                      .cx = (uint32_t)offset >> 16,
                      .dx = (uint16_t)offset};
    /* DOS lets a file be sought to before its start. */
    if (!pf__dos_call(&call) || call.dx & 0x8000) {
        errno = EINVAL;
        return -1;
    }
    return (off_t)(call.dx << 16 | call.ax);
}

int _read(int file, void *bytes, size_t size) {
    Registers call = {.ax = 0x3F00, .bx = (uint32_t)file, .dx = TRANSFER};
    call.cx = size < TRANSFER_BYTES ? size : TRANSFER_BYTES;
    if (!pf__dos_call(&call)) {
        return -1;
    }
    memcpy(bytes, transfer_buffer(), call.ax);
    return (int)call.ax;
}

/* A game's screen would wipe it, or be spoilt by it. The extender shows it afterwards. */
static void hold(const char *text, size_t size) {
    Shared *shared = pf__dos_shared;
    if (shared->held_size + size <= HELD_TEXT_BYTES - LAST_WORDS) {
        memcpy(real_memory(shared->segment, HELD_TEXT + shared->held_size), text, size);
        shared->held_size = (uint16_t)(shared->held_size + size);
    }
    shared->shown_size = shared->has_graphics ? 0 : shared->held_size;
}

/* Standard output and error end their lines as DOS does. All other files are left as they are. */
int _write(int file, const void *bytes, size_t size) {
    bool is_text = file == STDOUT_FILENO || file == STDERR_FILENO;
    char *out = transfer_buffer();
    size = size < TRANSFER_BYTES / 2 ? size : TRANSFER_BYTES / 2;
    size_t length = is_text ? 0 : size;
    memcpy(out, bytes, length);
    for (const char *at = bytes; is_text && at < (const char *)bytes + size; at++) {
        out[length] = '\r';
        length += *at == '\n';
        out[length++] = *at;
    }
    if (is_text && (device_bits(file) & IS_SCREEN) == IS_SCREEN) {
        hold(out, length);
        length = pf__dos_shared->has_graphics ? 0 : length;
    }
    if (file >= 0 && file < MAX_HANDLES && handles[file].appends) {
        _lseek(file, 0, SEEK_END);
    }
    /* A write of nothing would cut the file off there. */
    Registers call = {.ax = 0x4000, .bx = (uint32_t)file, .cx = length, .dx = TRANSFER};
    if (length > 0 && !pf__dos_call(&call)) {
        return -1;
    }
    if (length > 0 && call.ax < length) {
        errno = ENOSPC;
        return -1;
    }
    return (int)size;
}

int _isatty(int file) { return device_bits(file) != 0; }

int _fstat(int file, struct stat *status) {
    *status = (struct stat){.st_mode = S_IFCHR | 0666, .st_nlink = 1};
    if (!_isatty(file)) {
        off_t place = _lseek(file, 0, SEEK_CUR);
        status->st_mode = S_IFREG | 0666;
        status->st_size = _lseek(file, 0, SEEK_END);
        return _lseek(file, place, SEEK_SET) < 0 ? -1 : 0;
    }
    return 0;
}

/* ---- By name ---- */

int _stat(const char *restrict path, struct stat *restrict status) {
    enum { ROOT_LENGTH = 3, FOLDER = 0x10 };
    char whole[DOS_PATH_SIZE];
    if (!pf__dos_whole_path(whole, path)) {
        return -1;
    }
    Registers asked = {.ax = 0x4300};
    if (!whole[ROOT_LENGTH] || (pf__dos_call_with_path(whole, &asked) && asked.cx & FOLDER)) {
        *status = (struct stat){.st_mode = S_IFDIR | 0777, .st_nlink = 1};
        return 0;
    }
    int file = _open(whole, O_RDONLY);
    int result = file < 0 ? -1 : _fstat(file, status);
    if (file >= 0) {
        _close(file);
    }
    return result;
}

int _unlink(const char *path) {
    let_go(path);
    return pf__dos_call_with_path(path, &(Registers){.ax = 0x4100}) ? 0 : -1;
}

/* DOS will not rename a file onto another, so the old one is first removed. */
int _rename(const char *from, const char *to) {
    char paths[2][DOS_PATH_SIZE];
    if (!pf__dos_whole_path(paths[0], from) || !pf__dos_whole_path(paths[1], to) ||
        !pf__dos_call_with_path(from, &(Registers){.ax = 0x4300})) {
        return -1;
    }
    if (strcmp(paths[0], paths[1]) == 0) {
        return 0;
    }
    let_go(from);
    if (_unlink(to) != 0 && errno != ENOENT) {
        return -1;
    }
    memcpy(transfer_buffer(), paths, sizeof paths);
    Registers call = {.ax = 0x5600, .dx = TRANSFER, .di = TRANSFER + DOS_PATH_SIZE};
    return pf__dos_call(&call) ? 0 : -1;
}

/* NOLINTEND(bugprone-reserved-identifier) */

int mkdir(const char *path, mode_t mode) {
    (void)mode;
    struct stat status;
    if (_stat(path, &status) == 0) {
        errno = EEXIST;
        return -1;
    }
    return pf__dos_call_with_path(path, &(Registers){.ax = 0x3900}) ? 0 : -1;
}

int fsync(int file) {
    return pf__dos_call(&(Registers){.ax = 0x6800, .bx = (uint32_t)file}) ? 0 : -1;
}

/* libzip names it. DOS has no permissions. */
int chmod(const char *path, mode_t mode) {
    (void)path, (void)mode;
    return 0;
}
