/* A folder as a layer. A name is tried as it is spelt, and then against listings that are read
 * once and kept, so that neither a change of case nor a miss reads a folder again. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "assets/layer.h"
#include "base/accents.h"
#include "base/error.h"
#include "base/handles.h"
#include "os/files.h"

/* How many spellings of one name are followed, such as Art/ beside art/. */
enum { MAX_SPELLINGS = 16 };

typedef struct Node {
    char *name;            /* from the layer's top, as the disk spells it; NULL until reached */
    NameList listing;      /* sorted, with accents composed; see spelling_of */
    struct Node *children; /* one for each name in the listing; NULL until that is read */
} Node;

typedef struct Folder {
    char *root; /* its real path */
    Node top;
} Folder;

typedef struct Matches {
    Node *nodes[MAX_SPELLINGS];
    int count;
} Matches;

static void forget_listing(Node *node) {
    for (int i = 0; node->children && i < node->listing.count; i++) {
        forget_listing(&node->children[i]);
        free(node->children[i].name);
    }
    free(node->children);
    node->children = NULL;
    pf__names_free(&node->listing);
}

typedef struct Place {
    char *path; /* real, and to free; NULL if nothing is there */
    PathKind kind;
    bool inside;
} Place;

static Place place_of(const Folder *folder, const char *name) {
    char *path = pf__name_join(folder->root, name);
    Place place = {.path = path ? pf__path_real(path) : NULL};
    free(path);
    if (place.path) {
        place.kind = pf__path_kind(place.path);
        place.inside = pf__path_is_within(place.path, folder->root);
    }
    return place;
}

static bool is_inside_as(const Folder *folder, const char *name, PathKind kind) {
    Place place = place_of(folder, name);
    free(place.path);
    return place.inside && place.kind == kind;
}

/* Each name in a listing is followed, past its zero, by the same as the disk spells it. */
static const char *spelling_of(const char *listed) { return listed + strlen(listed) + 1; }

static bool compose_listing(NameList *listing, pf_error *error) {
    for (int i = 0; i < listing->count; i++) {
        size_t size = strlen(listing->names[i]) + 1;
        char *both = malloc(2 * size);
        if (!both) {
            return FAIL_MEMORY(error);
        }
        pf__compose_accents(memcpy(both, listing->names[i], size));
        memcpy(both + strlen(both) + 1, listing->names[i], size);
        free(listing->names[i]);
        listing->names[i] = both;
    }
    return true;
}

/* What is not a folder within the layer counts as empty. */
static bool read_listing(const Folder *folder, Node *node, pf_error *error) {
    if (node->children) {
        return true;
    }
    Place place = place_of(folder, node->name);
    bool ok = !place.inside || place.kind != PATH_FOLDER ||
              pf__names_add_folder(&node->listing, place.path, error);
    free(place.path);
    ok = ok && compose_listing(&node->listing, error);
    if (ok) {
        pf__names_sort(&node->listing);
        node->children = calloc((size_t)node->listing.count + 1, sizeof *node->children);
        ok = node->children || FAIL_MEMORY(error);
    }
    if (!ok) {
        forget_listing(node);
    }
    return ok;
}

static bool match_children(Node *node, const char *part, Matches *matches, pf_error *error) {
    const NameList *listing = &node->listing;
    for (int i = pf__names_search(listing, part);
         i < listing->count && pf__name_compare(listing->names[i], part) == 0 &&
         matches->count < MAX_SPELLINGS;
         i++) {
        Node *child = &node->children[i];
        child->name =
            child->name ? child->name : pf__name_join(node->name, spelling_of(listing->names[i]));
        if (!child->name) {
            return FAIL_MEMORY(error);
        }
        matches->nodes[matches->count++] = child;
    }
    return true;
}

/* All that has a name in any letter case, in the order of bytes. */
static bool match(Folder *folder, const char *name, Matches *matches, pf_error *error) {
    *matches = (Matches){{&folder->top}, 1};
    bool ok = true;
    for (Span rest = span_of(name); ok && rest.length > 0 && matches->count > 0;) {
        Matches above = *matches;
        matches->count = 0;
        char *part = pf__span_copy(pf__span_cut(&rest, '/'));
        ok = part || FAIL_MEMORY(error);
        for (int i = 0; ok && i < above.count; i++) {
            ok = read_listing(folder, above.nodes[i], error) &&
                 match_children(above.nodes[i], part, matches, error);
        }
        free(part);
    }
    return ok;
}

static bool read_place(const Place *place, const char *origin, AssetFile *file, pf_error *error) {
    if (!place->inside) {
        return FAIL_ABOUT(error, origin, PF_ERROR_ARGUMENT,
                          "a link leads outside the assets; copy the file in instead");
    }
    if (place->kind != PATH_FILE) {
        return FAIL_ABOUT(error, origin, PF_ERROR_UNSUPPORTED, "is a pipe or a device, not a file");
    }
    if (file) {
        file->bytes = pf_file_read(place->path, error);
    }
    return !file || file->bytes.data;
}

static bool read_as_spelt(AssetLayer *layer, const char *name, AssetFile *file, pf_error *error) {
    Place place = place_of(layer->inner, name);
    if (place.kind == PATH_MISSING || place.kind == PATH_FOLDER) {
        free(place.path);
        return FAIL(error, PF_ERROR_MISSING, "no such file");
    }
    char *origin = pf__name_join(layer->path, name);
    bool ok = origin ? read_place(&place, origin, file, error) : FAIL_MEMORY(error);
    if (ok && file) {
        file->origin = origin;
    } else {
        free(origin);
    }
    free(place.path);
    return ok;
}

static bool folder_read(AssetLayer *layer, const char *name, AssetFile *file, pf_error *error) {
    if (read_as_spelt(layer, name, file, error)) {
        return true;
    }
    Matches matches;
    if (error->code != PF_ERROR_MISSING || !match(layer->inner, name, &matches, error)) {
        return false;
    }
    for (int i = 0; i < matches.count && error->code == PF_ERROR_MISSING; i++) {
        if (read_as_spelt(layer, matches.nodes[i]->name, file, error)) {
            return true;
        }
    }
    return false;
}

static bool list_node(const Folder *folder, const Node *node, NameList *names, pf_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < node->listing.count; i++) {
        const char *base = node->listing.names[i];
        char *name = pf__name_join(node->name, spelling_of(base));
        ok = name || FAIL_MEMORY(error);
        /* A backslash in a file's own name would be read as a folder's end. */
        if (ok && !strchr(base, '\\') && is_inside_as(folder, name, PATH_FILE)) {
            ok = pf__names_add(names, pf__span_copy(span_of(base)), error);
        }
        free(name);
    }
    return ok;
}

static bool folder_list(AssetLayer *layer, const char *name, NameList *names, pf_error *error) {
    Matches matches;
    bool ok = match(layer->inner, name, &matches, error);
    for (int i = 0; ok && i < matches.count; i++) {
        ok = read_listing(layer->inner, matches.nodes[i], error) &&
             list_node(layer->inner, matches.nodes[i], names, error);
    }
    return ok;
}

static bool folder_has_folder(AssetLayer *layer, const char *name) {
    Matches matches;
    bool ok = match(layer->inner, name, &matches, NULL);
    for (int i = 0; ok && i < matches.count; i++) {
        if (is_inside_as(layer->inner, matches.nodes[i]->name, PATH_FOLDER)) {
            return true;
        }
    }
    return false;
}

static void folder_close(AssetLayer *layer) {
    Folder *folder = layer->inner;
    forget_listing(&folder->top);
    free(folder->top.name);
    free(folder->root);
    free(folder);
}

bool pf__folder_layer_open(AssetLayer *layer, pf_error *error) {
    static const LayerCalls calls = {folder_read, folder_list, folder_has_folder, folder_close};
    Folder *folder = calloc(1, sizeof *folder);
    if (!folder) {
        return FAIL_MEMORY(error);
    }
    layer->calls = &calls;
    layer->inner = folder;
    folder->top.name = calloc(1, 1);
    folder->root = pf__path_real(layer->path);
    if (!folder->root || !folder->top.name) {
        pf__fail_errno(error, layer->path, "cannot be read");
        folder_close(layer);
        return false;
    }
    return true;
}
