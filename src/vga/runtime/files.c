/* Opening files, and DOS's handles. */
#include "vga/machine.h"

#include <errno.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "base/span.h"
#include "os/system.h"

enum { FIRST_HANDLE = 5, END_MARK = 26, SECTOR = 128 };

/* In text mode DOS dropped each carriage return before a line feed, and stopped at Ctrl+Z. */
static size_t as_text(uint8_t *bytes, size_t size) {
    const uint8_t *mark = memchr(bytes, END_MARK, size);
    size_t end = mark ? (size_t)(mark - bytes) : size;
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        if (i < end ? bytes[i] < '\t' : i > end + SECTOR) {
            return size; /* it is no text, and the program forgot its "b" */
        }
    }
    for (size_t i = 0; i < end; i++) {
        bytes[kept] = bytes[i];
        kept += bytes[i] != '\r' || i + 1 == end || bytes[i + 1] != '\n';
    }
    return kept;
}

static FILE *open_copy(pf_bytes bytes, bool is_text) {
    size_t size = is_text && bytes.data ? as_text(bytes.data, bytes.size) : bytes.size;
    FILE *file = bytes.data ? tmpfile() : NULL;
    if (file && (fwrite(bytes.data, 1, size, file) != size || fseek(file, 0, SEEK_SET) != 0)) {
        fclose(file);
        file = NULL;
    }
    pf_bytes_free(&bytes);
    return file;
}

static FILE *open_for_reading(const char *name, const char *mode) {
    char *path = pf__dos_find_file(name);
    bool is_text = !strpbrk(mode, "b+");
    FILE *file = NULL;
    pf_error error;
    if (!path) {
        file = open_copy(pf__dos_load_asset(name), is_text);
    } else if (pf__path_kind(path) != PATH_FOLDER) {
        bool is_converted =
            is_text && pf__path_kind(path) == PATH_FILE && !pf__pc.runtime.plays_old_recording;
        file = is_converted ? open_copy(pf_file_read(path, &error), true) : NULL;
        file = file ? file : pf__system_open(path, strchr(mode, '+') ? "r+b" : "rb");
    }
    free(path);
    return file;
}

FILE *pf_dos_fopen(const char *name, const char *mode) {
    if (mode[0] == 'r' || mode[0] == 'R') {
        FILE *file = open_for_reading(name, mode);
        if (!file) {
            char text[320];
            snprintf(text, sizeof text, "the program could not open %s",
                     name ? name : "a file with no name");
            pf__pc_warn_once(text);
            errno = ENOENT;
        }
        return file;
    }
    const char plain_mode[] = {ascii_lower(mode[0]), 'b', strchr(mode, '+') ? '+' : 0, 0};
    char *path = pf__dos_place_file(name);
    FILE *file = path ? pf__system_open(path, plain_mode) : NULL;
    free(path);
    return file;
}

int pf_dos_remove(const char *name) {
    char *path = pf__dos_place_file(name);
    bool ok = path && pf__system_remove(path);
    free(path);
    return ok ? 0 : -1;
}

static long length_of(FILE *file) {
    long place = file ? ftell(file) : -1;
    long length = place >= 0 && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    return length >= 0 && fseek(file, place, SEEK_SET) == 0 ? length : -1;
}

long pf_dos_file_size(const char *name) {
    FILE *file = open_for_reading(name, "rb");
    long length = length_of(file);
    if (file) {
        fclose(file);
    }
    return length;
}

/* ---- Handles ---- */

static FILE *file_of(int handle) {
    return handle >= FIRST_HANDLE && handle < MAX_HANDLES ? pf__pc.runtime.handles[handle] : NULL;
}

int pf_dos_handle_of(FILE *file) {
    FILE **handles = pf__pc.runtime.handles;
    int unused = -1;
    for (int handle = MAX_HANDLES - 1; file && handle >= FIRST_HANDLE; handle--) {
        if (handles[handle] == file) {
            return handle;
        }
        unused = handles[handle] ? unused : handle;
    }
    if (unused >= 0) {
        handles[unused] = file;
    }
    return unused;
}

int pf_dos_fclose(FILE *file) {
    for (int handle = FIRST_HANDLE; handle < MAX_HANDLES; handle++) {
        pf__pc.runtime.handles[handle] = file_of(handle) == file ? NULL : file_of(handle);
    }
    return file ? fclose(file) : EOF;
}

int pf_dos_open(const char *name, int flags) {
    const char *mode = flags & PF_DOS_TEXT ? "r" : "rb";
    if (flags & PF_DOS_TRUNCATE || (flags & PF_DOS_CREATE && pf_dos_file_size(name) < 0)) {
        mode = "w+b";
    } else if (flags & (PF_DOS_WRITE_ONLY | PF_DOS_READ_WRITE)) {
        mode = flags & PF_DOS_APPEND ? "a+b" : "r+b";
    }
    FILE *file = pf_dos_fopen(name, mode);
    int handle = pf_dos_handle_of(file);
    if (file && handle < 0) {
        fclose(file);
    }
    return handle;
}

int pf_dos_close(int handle) { return pf_dos_fclose(file_of(handle)) == 0 ? 0 : -1; }

/* C wants a seek between reading and writing. */
static FILE *ready_file(int handle) {
    FILE *file = file_of(handle);
    return file && fseek(file, 0, SEEK_CUR) == 0 ? file : NULL;
}

long pf_dos_read(int handle, void *bytes, size_t size) {
    FILE *file = ready_file(handle);
    return file ? (long)fread(bytes, 1, size, file) : -1;
}

long pf_dos_write(int handle, const void *bytes, size_t size) {
    if (handle == 1 || handle == 2) {
        pf__console_write(bytes, size, -1);
        return (long)size;
    }
    FILE *file = ready_file(handle);
    return file ? (long)fwrite(bytes, 1, size, file) : -1;
}

long pf_dos_seek(int handle, long offset, int origin) {
    FILE *file = file_of(handle);
    return file && fseek(file, offset, origin) == 0 ? ftell(file) : -1;
}

long pf_dos_length(int handle) { return length_of(file_of(handle)); }
