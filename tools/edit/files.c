#include "edit/files.h"

#include <stdlib.h>

#include "base/buffer.h"

static int position_of(const Files *files, const char *path) {
    int at = 0;
    while (at < files->count && strcmp(files->items[at].path, path) != 0) {
        at++;
    }
    return at;
}

const File *files_find(const Files *files, const char *path) {
    int at = files ? position_of(files, path) : 0;
    return files && at < files->count ? &files->items[at] : NULL;
}

File *files_entry(Files *files, const char *path) {
    int at = position_of(files, path);
    if (at < files->count) {
        return &files->items[at];
    }
    File *items = pf__grow(files->items, &files->capacity, at + 1, sizeof *items);
    if (!items) {
        return NULL;
    }
    files->items = items;
    items[at] = (File){pf__span_copy(span_of(path))};
    files->count += items[at].path != NULL;
    return items[at].path ? &items[at] : NULL;
}

bool files_add(Files *files, const char *path, pf_bytes bytes, pf_error *error) {
    if (!bytes.data) {
        return false;
    }
    File *file = files_entry(files, path);
    if (!file) {
        pf_bytes_free(&bytes);
        return FAIL_MEMORY(error);
    }
    pf_bytes_free(&file->bytes);
    file->bytes = bytes;
    return true;
}

void files_remove(Files *files, const char *path) {
    int at = position_of(files, path);
    if (at < files->count) {
        free(files->items[at].path);
        pf_bytes_free(&files->items[at].bytes);
        files->items[at] = files->items[--files->count];
    }
}

void files_free(Files *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].path);
        pf_bytes_free(&files->items[i].bytes);
    }
    free(files->items);
    *files = (Files){0};
}

uint64_t hash_of_file(pf_bytes bytes) {
    return bytes.data ? pf_hash(bytes.data, bytes.size, 0) | 1 : 0;
}

pf_bytes copy_of_bytes(const void *bytes, size_t size, pf_error *error) {
    Buffer copy = {0};
    pf__buffer_append(&copy, bytes, size);
    return pf__buffer_finish(&copy, error);
}

char *path_absolute(const char *path) {
    char *real = pf__path_real(path);
    if (real) {
        return real;
    }
    char *folder = pf__path_folder(path);
    char *real_folder = folder ? pf__path_real(folder) : NULL;
    if (real_folder) {
        real = pf__format("%s%s%s", real_folder, pf__ends_with(real_folder, "/") ? "" : "/",
                          pf__path_base(path));
    }
    free(folder);
    free(real_folder);
    return real;
}

char *path_beside(const char *file, const char *relative) {
    bool is_absolute = relative[0] == '/' || (relative[0] && relative[1] == ':');
    char *joined =
        pf__format("%.*s%s", is_absolute ? 0 : (int)(pf__path_base(file) - file), file, relative);
    for (char *c = joined ? joined + strlen(joined) - strlen(relative) : NULL; c && *c; c++) {
        *c = (char)(*c == '\\' ? '/' : *c);
    }
    char *real = joined ? path_absolute(joined) : NULL;
    if (!real) {
        return joined;
    }
    free(joined);
    return real;
}

char *path_in_assets(const char *assets, const char *file) {
    const char *name = pf__path_base(file);
    for (const char *rest = strchr(file, '/'); rest; rest = strchr(rest + 1, '/')) {
        char *folder = pf__format("%s%.*s", assets, (int)(name - rest), rest);
        bool is_there = folder && pf__path_kind(folder) == PATH_FOLDER;
        free(folder);
        if (is_there) {
            return pf__format("%s%s", assets, rest);
        }
    }
    return NULL;
}
