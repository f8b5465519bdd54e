#include <pageflip/files.h>

#include <stdlib.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "os/files.h"

enum { PIPE_CHUNK = 1 << 16 };

/* 0 where the size cannot be known, as for a pipe. */
static size_t expected_size(FILE *stream) {
    if (fseek(stream, 0, SEEK_END) != 0) {
        return 0;
    }
    long size = ftell(stream);
    rewind(stream);
    return size > 0 ? (size_t)size : 0;
}

/* A zero byte follows the contents. */
static bool read_all(FILE *stream, const char *path, pf_bytes *bytes, pf_error *error) {
    /* Asking for one byte more finds the end in the same read. */
    size_t expected = expected_size(stream);
    for (size_t capacity = expected + 1; expected <= PF_MAX_ASSET_BYTES;
         capacity += capacity / 2 + PIPE_CHUNK) {
        uint8_t *data = realloc(bytes->data, capacity);
        if (!data) {
            FAIL_MEMORY(error);
            return FAIL_IN(error, path);
        }
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, capacity - bytes->size, stream);
        expected = bytes->size;
        if (bytes->size < capacity && expected <= PF_MAX_ASSET_BYTES) {
            data[bytes->size] = 0;
            return !ferror(stream) || pf__fail_errno(error, path, "cannot be read");
        }
    }
    return FAIL_ABOUT(error, path, PF_ERROR_LIMIT, "is over the limit of %d MiB",
                      PF_MAX_ASSET_BYTES >> 20);
}

static pf_bytes read_file(const char *path, pf_error *error) {
    FILE *stream = pf__file_open(path, error);
    if (!stream) {
        return (pf_bytes){0};
    }
    pf_bytes bytes = {0};
    if (!read_all(stream, path, &bytes, error)) {
        pf_bytes_free(&bytes);
    }
    fclose(stream);
    return bytes;
}

pf_bytes pf_file_read(const char *path, pf_error *error) {
    pf_error failure;
    pf_bytes bytes = read_file(path, &failure);
    /* With no error to fill, it is also the way to ask whether a file is there. */
    if (!bytes.data && (error || failure.code != PF_ERROR_MISSING)) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return bytes;
}

bool pf_file_write(const char *path, const void *bytes, size_t size, pf_error *error) {
    pf_error failure;
    NewFile file;
    bool is_open = pf__new_file_open(&file, path, &failure);
    if (is_open && size > 0) {
        fwrite(bytes, 1, size, file.stream);
    }
    return (is_open && pf__new_file_commit(&file, &failure)) ||
           pf__doubt_failure(__func__, &failure, error);
}
