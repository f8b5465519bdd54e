#include "assets/pack.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/handles.h"
#include "os/files.h"

/* Links can make a small folder lead to any number of names. */
enum { MAX_NAMES = 1000000 };

typedef struct Walk {
    PackList *list;
    const char *folder; /* as it was given */
    char *root;         /* its real path */
    int names_seen;
    pf_error *error;
} Walk;

/* A folder being walked, and those that led to it. */
typedef struct Trail {
    const char *real_path;
    const struct Trail *above;
} Trail;

static bool walk_folder(Walk *walk, const char *name, const Trail *trail);

static bool is_on_trail(const Trail *trail, const char *real_path) {
    while (trail && strcmp(trail->real_path, real_path) != 0) {
        trail = trail->above;
    }
    return trail != NULL;
}

static bool check_name(const char *name, const char *path, pf_error *error) {
    char *clean = pf__name_clean(name, NULL);
    bool ok = clean && strcmp(clean, name) == 0;
    free(clean);
    if (!ok) {
        FAIL(error, PF_ERROR_ARGUMENT,
             "its name has a backslash or a drive letter, which assets cannot; rename it");
    }
    for (Span rest = span_of(name); ok && rest.length > 0;) {
        ok = pf__utf8_next(&rest) != UTF8_REPLACEMENT ||
             FAIL(error, PF_ERROR_ARGUMENT,
                  "its name is not UTF-8, and would change in a zip; rename it");
    }
    return ok || FAIL_IN(error, path);
}

/* Checked now, since a failure in the midst of packing could not say which file it was. */
static bool check_contents(const char *path, pf_error *error) {
    FILE *stream = pf__file_open(path, error);
    if (!stream) {
        return false;
    }
    bool too_big = fseek(stream, PF_MAX_ASSET_BYTES, SEEK_SET) == 0 && fgetc(stream) != EOF;
    fclose(stream);
    if (too_big) {
        FAIL(error, PF_ERROR_LIMIT, "is larger than the limit of %d MiB for one asset",
             PF_MAX_ASSET_BYTES >> 20);
    }
    return !too_big || FAIL_IN(error, path);
}

static bool visit(Walk *walk, const char *name, const char *path, const Trail *trail) {
    pf_error *error = walk->error;
    char *real = pf__path_real(path);
    PathKind kind = real ? pf__path_kind(real) : PATH_MISSING;
    bool ok = false;
    if (real && !pf__path_is_within(real, walk->root)) {
        FAIL(error, PF_ERROR_ARGUMENT, "is a link that leads outside %s; copy it in instead",
             walk->folder);
        FAIL_IN(error, path);
    } else if (kind == PATH_FILE) {
        ok = check_name(name, path, error) && check_contents(path, error) &&
             pf__names_add(&walk->list->files, pf__span_copy(span_of(name)), error);
    } else if (kind == PATH_FOLDER && !is_on_trail(trail, real)) {
        ok = walk_folder(walk, name, &(Trail){real, trail});
    } else {
        ok = pf__names_add(&walk->list->skipped, pf__span_copy(span_of(name)), error);
    }
    free(real);
    return ok;
}

static bool walk_folder(Walk *walk, const char *name, const Trail *trail) {
    NameList listing = {0};
    bool ok = pf__names_add_folder(&listing, trail->real_path, walk->error);
    walk->names_seen += listing.count;
    if (ok && walk->names_seen > MAX_NAMES) {
        FAIL(walk->error, PF_ERROR_LIMIT, "holds more than the limit of %d files", MAX_NAMES);
        ok = FAIL_IN(walk->error, walk->folder);
    }
    pf__names_sort(&listing);
    for (int i = 0; ok && i < listing.count; i++) {
        char *inner = pf__name_join(name, listing.names[i]);
        if (pf__name_is_junk(listing.names[i])) {
            ok = pf__names_add(&walk->list->junk, inner, walk->error);
            continue;
        }
        char *path = inner ? pf__name_join(walk->folder, inner) : NULL;
        ok = path ? visit(walk, inner, path, trail) : FAIL_MEMORY(walk->error);
        free(path);
        free(inner);
    }
    pf__names_free(&listing);
    return ok;
}

static bool check_clashes(const NameList *files, const char *folder, pf_error *error) {
    for (int i = 1; i < files->count; i++) {
        if (pf__name_compare(files->names[i - 1], files->names[i]) == 0) {
            FAIL(error, PF_ERROR_ARGUMENT,
                 "%s and %s differ only in letter case, so they are one asset; rename either",
                 files->names[i - 1], files->names[i]);
            return FAIL_IN(error, folder);
        }
    }
    return true;
}

bool pf__pack_list(PackList *list, const char *folder, pf_error *error) {
    Walk walk = {.list = list, .folder = folder, .root = pf__path_real(folder), .error = error};
    if (!walk.root) {
        return pf__fail_errno(error, folder, "cannot be read");
    }
    bool ok = walk_folder(&walk, "", &(Trail){walk.root, NULL});
    free(walk.root);
    pf__names_sort(&list->files);
    return ok && check_clashes(&list->files, folder, error);
}

void pf__pack_list_free(PackList *list) {
    pf__names_free(&list->files);
    pf__names_free(&list->skipped);
    pf__names_free(&list->junk);
}
