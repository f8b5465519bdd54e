#include "edit/files.h"

#include <stdlib.h>

#include "base/array.h"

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
    if (at == files->count) {
        File file = {pf__span_copy(span_of(path))};
        if (!file.path || !array_append(&files->items, &files->count, &files->capacity, &file,
                                        sizeof file, NULL)) {
            free(file.path);
            return NULL;
        }
    }
    return &files->items[at];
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

Path path_folder(const char *path) { return path_take(pf__path_folder(path)); }

Path path_between(const char *file, const char *target) {
    return path_take(pf__path_between(file, target));
}

Path path_absolute(const char *path) {
    char *real = pf__path_real(path);
    if (real) {
        return path_take(real);
    }
    Path folder = path_take(pf__path_real(path_folder(path).text));
    return folder.text[0] ? path_take(pf__name_join(folder.text, pf__path_base(path))) : folder;
}

Path path_beside(const char *file, const char *relative) {
    Path joined = path_from_file(file, relative);
    Path real = joined.text[0] ? path_absolute(joined.text) : joined;
    return real.text[0] ? real : joined;
}

Path path_in_assets(const char *assets, const char *file) {
    const char *name = pf__path_base(file);
    for (const char *rest = strchr(file, '/'); rest; rest = strchr(rest + 1, '/')) {
        if (pf__path_kind(path_of("%s%.*s", assets, (int)(name - rest), rest).text) ==
            PATH_FOLDER) {
            return path_of("%s%s", assets, rest);
        }
    }
    return (Path){""};
}
