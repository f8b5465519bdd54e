/* A zip as a layer, through a sorted index of its files. */
#include <stdlib.h>

#include "assets/layer.h"
#include "assets/zip_file.h"
#include "base/accents.h"
#include "base/error.h"
#include "base/handles.h"

enum { MAX_LINK_STEPS = 8, LONGEST_LINK = 4096 };

typedef struct Archive {
    ZipFile *zip;
    NameList names; /* clean and sorted */
    int *entries;   /* the place in the zip of each name */
    char *wrapper;  /* a folder that names are also looked for in; NULL if there is none */
} Archive;

/* ---- Looking up ---- */

/* The place of a name: as it is spelt, or else the first that matches; -1 if none does. */
static int find(const Archive *archive, const char *name) {
    const NameList *list = &archive->names;
    int first = pf__names_search(list, name);
    int end = first;
    for (; end < list->count && pf__name_compare(list->names[end], name) == 0; end++) {
        if (strcmp(list->names[end], name) == 0) {
            return end;
        }
    }
    return end > first ? first : -1;
}

/* What follows "FOLDER/" in a name; NULL if it is not in that folder. */
static const char *within(const char *name, const char *folder) {
    Span rest = span_of(name);
    return !*folder || (pf__span_skip(&rest, folder) && pf__span_skip(&rest, "/")) ? rest.text
                                                                                   : NULL;
}

/* Where a folder's names would begin; they stand together. */
static int first_within(const Archive *archive, const char *folder) {
    char *prefix = pf__format("%s/", folder);
    int first = prefix ? pf__names_search(&archive->names, prefix) : archive->names.count;
    free(prefix);
    return first;
}

static bool holds_folder(const Archive *archive, const char *folder) {
    int first = first_within(archive, folder);
    return first < archive->names.count && within(archive->names.names[first], folder);
}

/* A link's content is the path that it leads to, from its own folder. */
static int link_target(const Archive *archive, int at) {
    if (pf__zip_entry(archive->zip, archive->entries[at]).size > LONGEST_LINK) {
        return -1;
    }
    pf_bytes target = pf__zip_read(archive->zip, archive->entries[at], NULL);
    char *path = target.data && target.data[0] != '/'
                     ? pf__format("%s/../%s", archive->names.names[at], (char *)target.data)
                     : NULL;
    char *name = path ? pf__compose_accents(pf__name_clean(path, NULL)) : NULL;
    int found = name ? find(archive, name) : -1;
    free(name);
    free(path);
    pf_bytes_free(&target);
    return found;
}

/* The place of the file behind any links; -1 if they lead to none. */
static int follow_links(const Archive *archive, int at) {
    for (int step = 0; at >= 0 && step <= MAX_LINK_STEPS; step++) {
        if (!pf__zip_entry(archive->zip, archive->entries[at]).is_link) {
            return at;
        }
        at = link_target(archive, at);
    }
    return -1;
}

static bool read_at(const AssetLayer *layer, int at, AssetFile *file, pf_error *error) {
    const Archive *archive = layer->inner;
    char *origin = pf__name_join(layer->path, archive->names.names[at]);
    if (!origin) {
        return FAIL_MEMORY(error);
    }
    at = follow_links(archive, at);
    bool ok = at >= 0 || FAIL(error, PF_ERROR_ARGUMENT, "is a link to no file within the zip");
    if (ok && file) {
        file->bytes = pf__zip_read(archive->zip, archive->entries[at], error);
        if (file->bytes.data) {
            file->origin = origin;
            return true;
        }
        ok = false;
    }
    ok = ok || FAIL_IN(error, origin);
    free(origin);
    return ok;
}

static bool zip_read(AssetLayer *layer, const char *name, AssetFile *file, pf_error *error) {
    const Archive *archive = layer->inner;
    int at = -1;
    if (archive->wrapper) {
        char *wrapped = pf__name_join(archive->wrapper, name);
        if (!wrapped) {
            return FAIL_MEMORY(error);
        }
        at = find(archive, wrapped);
        free(wrapped);
    }
    at = at >= 0 ? at : find(archive, name);
    return at >= 0 ? read_at(layer, at, file, error)
                   : FAIL(error, PF_ERROR_MISSING, "no such file");
}

static bool list_folder(const Archive *archive, const char *folder, NameList *names,
                        pf_error *error) {
    for (int at = first_within(archive, folder); at < archive->names.count; at++) {
        const char *base = within(archive->names.names[at], folder);
        if (!base) {
            break;
        }
        if (!strchr(base, '/') && follow_links(archive, at) >= 0 &&
            !pf__names_add(names, pf__span_copy(span_of(base)), error)) {
            return false;
        }
    }
    return true;
}

static bool zip_list(AssetLayer *layer, const char *folder, NameList *names, pf_error *error) {
    const Archive *archive = layer->inner;
    if (archive->wrapper) {
        char *wrapped = pf__name_join(archive->wrapper, folder);
        bool ok = wrapped ? list_folder(archive, wrapped, names, error) : FAIL_MEMORY(error);
        free(wrapped);
        if (!ok) {
            return false;
        }
    }
    return list_folder(archive, folder, names, error);
}

static bool zip_has_folder(AssetLayer *layer, const char *folder) {
    const Archive *archive = layer->inner;
    char *wrapped = archive->wrapper ? pf__name_join(archive->wrapper, folder) : NULL;
    bool found = holds_folder(archive, folder) || (wrapped && holds_folder(archive, wrapped));
    free(wrapped);
    return found;
}

/* ---- Opening ---- */

/* Adds an entry's clean name, unless it is no file or leads outside. */
static bool add_name(NameList *names, ZipEntry entry, pf_error *error) {
    if (entry.is_folder) {
        return true;
    }
    pf_error cause = {0};
    char *name = pf__zip_entry_name(entry, &cause);
    if (name ? !*name : cause.code != PF_ERROR_MEMORY) {
        free(name);
        return true;
    }
    return pf__names_add(names, name, error);
}

typedef struct Numbered {
    char *name;
    int entry;
    bool was_decomposed;
} Numbered;

/* Of two entries with one name the later comes first, as it would be the one left by unzipping.
 * But as in a folder, a name that was stored composed wins over one that was not. */
static int compare_numbered(const void *a, const void *b) {
    const Numbered *left = a;
    const Numbered *right = b;
    int order = pf__name_compare(left->name, right->name);
    order = order != 0 ? order : strcmp(left->name, right->name);
    order = order != 0 ? order : left->was_decomposed - right->was_decomposed;
    return order != 0 ? order : right->entry - left->entry;
}

static bool build_index(Archive *archive, pf_error *error) {
    NameList *names = &archive->names;
    int count = pf__zip_count(archive->zip);
    Numbered *sorted = calloc((size_t)count + 1, sizeof *sorted);
    archive->entries = calloc((size_t)count + 1, sizeof *archive->entries);
    bool ok = (sorted && archive->entries) || FAIL_MEMORY(error);
    for (int entry = 0; ok && entry < count; entry++) {
        int at = names->count;
        ok = add_name(names, pf__zip_entry(archive->zip, entry), error);
        if (names->count > at) {
            size_t length = strlen(names->names[at]);
            char *name = pf__compose_accents(names->names[at]);
            sorted[at] = (Numbered){name, entry, strlen(name) != length};
        }
    }
    if (ok) {
        qsort(sorted, (size_t)names->count, sizeof *sorted, compare_numbered);
        for (int at = 0; at < names->count; at++) {
            names->names[at] = sorted[at].name;
            archive->entries[at] = sorted[at].entry;
        }
    }
    free(sorted);
    return ok;
}

/* What people put beside a mod's folder. */
static bool is_cover_note(const char *name) {
    static const char *const starts[] = {"readme",  "read me", "read.me",    "licen",
                                         "copying", "credits", "file_id.diz"};
    for (int i = 0; i < PF_COUNT(starts); i++) {
        if (pf__span_skip(&(Span){name, strlen(name)}, starts[i])) {
            return !strchr(name, '/');
        }
    }
    return false;
}

/* The one folder that holds everything; no text if there is none. */
static Span only_top_folder(const NameList *names) {
    Span top = {0};
    for (int at = 0; at < names->count; at++) {
        if (pf__name_is_junk(names->names[at]) || is_cover_note(names->names[at])) {
            continue;
        }
        Span rest = span_of(names->names[at]);
        Span first = pf__span_cut(&rest, '/');
        if (!rest.text || (top.text && (first.length != top.length ||
                                        memcmp(first.text, top.text, top.length) != 0))) {
            return (Span){0};
        }
        top = first;
    }
    return top;
}

/* Whether a folder in `top` is one that the layers below have at their top, and not in `top`. */
static bool repeats_top_folders(const Archive *archive, const char *top, Assets *below) {
    bool repeats = false;
    for (int at = 0; !repeats && at < archive->names.count; at++) {
        const char *name = archive->names.names[at];
        const char *inner = within(name, top);
        const char *slash = inner ? strchr(inner, '/') : NULL;
        char *path = slash ? pf__span_copy((Span){name, (size_t)(slash - name)}) : NULL;
        repeats = path && pf__assets_have_folder(below, path + (inner - name)) &&
                  !pf__assets_have_folder(below, path);
        free(path);
    }
    return repeats;
}

/* A zip of a mod's folder holds neon/title.png, which means title.png. But one that holds only
 * backgrounds/title.png means just that, as the game shows by having such a folder. */
static bool find_wrapper(Archive *archive, Assets *below, pf_error *error) {
    Span only = only_top_folder(&archive->names);
    if (!only.text || pf__zip_is_pack(archive->zip)) {
        return true;
    }
    char *top = pf__span_copy(only);
    if (!top) {
        return FAIL_MEMORY(error);
    }
    if (!pf__assets_have_folder(below, top) || repeats_top_folders(archive, top, below)) {
        archive->wrapper = top;
    } else {
        free(top);
    }
    return true;
}

static void zip_layer_close(AssetLayer *layer) {
    Archive *archive = layer->inner;
    pf__zip_close(archive->zip);
    pf__names_free(&archive->names);
    free(archive->entries);
    free(archive->wrapper);
    free(archive);
}

bool pf__zip_layer_open(AssetLayer *layer, Assets *below, pf_error *error) {
    static const LayerCalls calls = {zip_read, zip_list, zip_has_folder, zip_layer_close};
    Archive *archive = calloc(1, sizeof *archive);
    if (!archive) {
        return FAIL_MEMORY(error);
    }
    layer->calls = &calls;
    layer->inner = archive;
    archive->zip = pf__zip_open(layer->path, error);
    if (!archive->zip || !build_index(archive, error) || !find_wrapper(archive, below, error)) {
        zip_layer_close(layer);
        return false;
    }
    return true;
}
