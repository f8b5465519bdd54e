/* Tiled's .world files: maps placed one by one, or by patterns in their names. */
#include <stdlib.h>

#include "base/array.h"
#include "formats/map/tiled/pattern.h"
#include "formats/map/tiled/tiled.h"

typedef struct Rooms {
    Tiled *tiled;
    pf_room *rooms;
    int count, capacity;
    const char **names; /* of the files beside the world's */
    int name_count, name_capacity;
} Rooms;

static void add_room(Rooms *all, const Element *at, const char *file, double x, double y) {
    const char *name = pf__tiled_path(all->tiled, at, file);
    /* A map that is both listed and matched stays where it was listed. */
    if (!element_is(at, "pattern") || !pf__handles_find(&all->tiled->documents, name)) {
        pf_room room = {.map = pf__tiled_add_map(all->tiled, at, name, name),
                        .origin = {pf__tiled_pixel(x), pf__tiled_pixel(y)}};
        all->tiled->arena.failed |=
            !array_append(&all->rooms, &all->count, &all->capacity, &room, sizeof room, NULL);
    }
}

static bool note_name(void *visitor, const char *name) {
    Rooms *all = visitor;
    if (pf__is_tiled_name(name) && name[0] != '.') {
        const char *copy = pf__arena_text(&all->tiled->arena, span_of(name));
        all->tiled->arena.failed |= !array_append(&all->names, &all->name_count,
                                                  &all->name_capacity, &copy, sizeof copy, NULL);
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    return pf__name_compare(*(const char *const *)a, *(const char *const *)b);
}

static void list_folder(Rooms *all, const Element *at) {
    const MapFiles *files = all->tiled->files;
    pf_error cause;
    if (!files->list(files->context, pf__tiled_path(all->tiled, at, ""), note_name, all, &cause)) {
        pf__tiled_pass_on(all->tiled, at, "folder", &cause);
    } else if (all->name_count > 1) {
        qsort(all->names, (size_t)all->name_count, sizeof *all->names, compare_names);
    }
}

static void add_matches(Rooms *all, const Element *at) {
    Tiled *tiled = all->tiled;
    const char *text = pf__tiled_text(at, "regexp", "");
    Pattern pattern;
    if (!pf__pattern_compile(&pattern, text)) {
        pf__tiled_fail(
            tiled, at, PF_ERROR_UNSUPPORTED,
            "regexp \"%.100s\" needs two groups, and may use only . \\d \\w [] * + ? ^ $", text);
    }
    for (int i = 0; i < all->name_count && pf__tiled_ok(tiled); i++) {
        Span groups[2];
        double x = 0;
        double y = 0;
        if (pf__pattern_match(&pattern, all->names[i], groups) && pf__span_number(groups[0], &x) &&
            pf__span_number(groups[1], &y)) {
            x *= pf__tiled_number(tiled, at, "multiplierX", 1);
            y *= pf__tiled_number(tiled, at, "multiplierY", 1);
            add_room(all, at, all->names[i], x + pf__tiled_number(tiled, at, "offsetX", 0),
                     y + pf__tiled_number(tiled, at, "offsetY", 0));
        }
    }
}

static void add_rooms(Rooms *all, const Element *root) {
    Tiled *tiled = all->tiled;
    for (const Element *at = pf__child(root, "map"); at; at = pf__next_like(at)) {
        const char *file = pf__tiled_text(at, "fileName", "");
        if (!*file) {
            pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED, "a map has no fileName");
        }
        double x = pf__tiled_number(tiled, at, "x", 0);
        add_room(all, at, file, x, pf__tiled_number(tiled, at, "y", 0));
    }
    const Element *first = pf__child(root, "pattern");
    if (first) {
        list_folder(all, first);
    }
    for (const Element *at = first; at; at = pf__next_like(at)) {
        add_matches(all, at);
    }
    if (pf__tiled_ok(tiled) && all->count == 0) {
        pf__tiled_fail(tiled, root, PF_ERROR_DAMAGED, "has no maps, and none match its patterns");
    }
}

pf_room *pf__tiled_add_rooms(Tiled *tiled, const char *name, int *count) {
    Rooms all = {tiled};
    const Element *root = pf__tiled_document(tiled, NULL, name, "world");
    if (root) {
        add_rooms(&all, root);
    }
    free(all.names);
    *count = all.count;
    return all.rooms;
}
