/* Finding a map's Tiled project, which holds its classes' default values. No map names it, so it is
 * the nearest one in or above the map's folder. */
#include "formats/map/tiled/tiled.h"

enum { FOLDERS_SEARCHED = 4 };

typedef struct Search {
    Tiled *tiled;
    const char *first; /* by name, so that the order of a listing does not matter */
    int count;
} Search;

static bool note_project(void *visitor, const char *name) {
    Search *search = visitor;
    if (name[0] != '.' && pf__ends_with(name, ".tiled-project")) {
        if (search->count++ == 0 || strcmp(name, search->first) < 0) {
            search->first = pf__arena_text(&search->tiled->arena, span_of(name));
        }
    }
    return true;
}

/* "" if there is none. */
static const char *search_from(Tiled *tiled, const Element *map) {
    static const char climbs[] = "../../../";
    const MapFiles *files = tiled->files;
    for (int up = 0; files->list && up < FOLDERS_SEARCHED; up++) {
        const char *folder = pf__tiled_path(tiled, map, climbs + 3 * (FOLDERS_SEARCHED - 1 - up));
        Search search = {tiled};
        pf_error unlisted;
        if (files->list(files->context, folder, note_project, &search, &unlisted) && search.count) {
            const char *name = pf__tiled_format(tiled, "%s%s", folder, search.first);
            if (search.count > 1) {
                pf__tiled_warn(tiled, map, "of %d Tiled projects, it takes its classes from %s",
                               search.count, name);
            }
            return name;
        }
    }
    if (files->lacks_project) {
        files->lacks_project(files->context);
    }
    return "";
}

/* Many maps share a folder, which is listed only for the first. */
static const char *project_name(Tiled *tiled, const Element *map) {
    const char *folder = pf__tiled_path(tiled, map, "");
    SpareDocument *spare = pf__spare_document(tiled, pf_hash(folder, strlen(folder), 0));
    if (!spare) {
        return search_from(tiled, map);
    }
    if (!spare->document.name) {
        spare->document.name = pf__arena_text(&spare->arena, span_of(search_from(tiled, map)));
    }
    return spare->document.name;
}

static const Element *project_of(Tiled *tiled) {
    if (!tiled->has_sought_project) {
        tiled->has_sought_project = true;
        const char *name = project_name(tiled, tiled->first_map);
        Attempt attempt;
        pf__tiled_begin_attempt(tiled, &attempt);
        tiled->project = *name ? pf__tiled_document(tiled, NULL, name, "project") : NULL;
        const pf_error *fault = pf__tiled_end_attempt(tiled, &attempt);
        if (fault) {
            pf__tiled_warn(tiled, tiled->first_map, "its classes have no default values: %s",
                           fault->message);
        }
    }
    return tiled->project;
}

const Element *pf__tiled_find_class(Tiled *tiled, const char *name, const char *use) {
    const Element *type = name && *name ? pf__child(project_of(tiled), "propertytype") : NULL;
    for (; type; type = pf__next_like(type)) {
        const Element *uses = pf__child(type, "useas");
        if (strcmp(pf__tiled_text(type, "name", ""), name) == 0 &&
            (!uses || pf__child(uses, use))) {
            break;
        }
    }
    return type;
}
