#include "cli/trees.h"

#include "assets/names.h"
#include "base/span.h"
#include "cli/paths.h"
#include "os/files.h"

enum { DEEPEST = 16 };

static uint64_t hash_from(const char *path, int depth, FileHash *of_file, uint64_t hash) {
    hash = text_hash(pf__path_base(path), hash);
    if (pf__path_kind(path) != PATH_FOLDER) {
        return of_file(path, hash);
    }
    NameList names = {0};
    if (depth < DEEPEST) {
        pf__names_add_folder(&names, path, NULL);
    }
    pf__names_sort(&names);
    for (int i = 0; i < names.count; i++) {
        if (!pf__name_is_junk(names.names[i])) {
            hash = hash_from(path_of("%s/%s", path, names.names[i]).text, depth + 1, of_file, hash);
        }
    }
    pf__names_free(&names);
    return hash;
}

uint64_t hash_tree(const char *path, FileHash *of_file, uint64_t hash) {
    return hash_from(path, 0, of_file, hash);
}
