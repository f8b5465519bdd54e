/* One reading from start to end: its files, its fault, and handing over what it made. */
#include <stdlib.h>

#include "base/error.h"
#include "formats/map/tiled/tiled.h"

static void leave_in_arena(void *item) { (void)item; }

Tiled pf__tiled_open(pf_gfx *gfx, const MapFiles *files, const pf_map_options *options,
                     pf_error *error) {
    Tiled tiled = {.gfx = gfx,
                   .files = files,
                   .error = error,
                   .documents = {.destroy = leave_in_arena},
                   .arts = {.destroy = pf__art_return},
                   .sheets = {.destroy = leave_in_arena}};
    pf_map_options *chosen = &tiled.options;
    *chosen = options ? *options : *chosen;
    if (chosen->first_index < 0 || chosen->first_index > 255 || chosen->index_count < 0) {
        pf__tiled_fail(&tiled, NULL, PF_ERROR_ARGUMENT,
                       "%d indices from %d are not a range of the palette", chosen->index_count,
                       chosen->first_index);
    } else if (chosen->index_count == 0 || chosen->index_count > 256 - chosen->first_index) {
        chosen->index_count = 256 - chosen->first_index;
    }
    return tiled;
}

bool pf__tiled_ok(Tiled *tiled) {
    if (tiled->arena.failed ||
        (tiled->drafts && tiled->drafts->map && tiled->drafts->map->arena.failed)) {
        pf__tiled_fail(tiled, NULL, PF_ERROR_MEMORY, "out of memory");
    }
    return !tiled->failed;
}

static void unlist_loose_tiles(const Tiled *tiled, const Draft *draft) {
    Map *map = draft->map;
    for (int i = 0; draft->loose_count > 0 && i < map->info.layer_count; i++) {
        if (map->layers[i].info.kind == PF_LAYER_OBJECTS) {
            pf__index_scenery(tiled->gfx, map, i);
        }
    }
    map->info.object_count -= draft->loose_count;
}

bool pf__tiled_finish(Tiled *tiled) {
    pf_palette palette = tiled->options.palette ? *tiled->options.palette : *pf_vga_palette();
    if (pf__tiled_ok(tiled) && tiled->options.color_use == PF_ADOPT_COLORS) {
        pf__tiled_adopt_colors(tiled, &palette);
    }
    if (pf__tiled_ok(tiled)) {
        pf__tiled_make_images(tiled, &palette);
    }
    for (Draft *draft = tiled->drafts; draft; draft = draft->next) {
        if (tiled->failed) {
            pf__map_destroy(draft->map);
        } else {
            pf__tiled_make_tables(tiled, draft, &palette);
            unlist_loose_tiles(tiled, draft);
            tiled->failed = !pf__map_keep(tiled->gfx, draft->name, draft->map, tiled->error).id;
        }
        free(draft->tilesets);
    }
    if (!tiled->failed && tiled->options.palette) {
        *tiled->options.palette = palette;
    }
    pf__handles_free(&tiled->documents);
    pf__handles_free(&tiled->arts);
    pf__handles_free(&tiled->sheets);
    map_spares_free(&tiled->own_spares);
    pf__arena_free(&tiled->arena);
    return !tiled->failed;
}

static const Element *layer_round(const Element *element) {
    while (element && !element_is(element, "layer") && !element_is(element, "imagelayer") &&
           !(element_is(element, "objectgroup") && pf__attribute(element, "name"))) {
        element = element->parent;
    }
    return element;
}

static void locate(pf_error *error, const Element *at, const pf_error *cause) {
    const Element *layer = layer_round(at);
    int line = at ? at->line : 0;
    if (layer) {
        pf__error_set(error, cause->code, line, "layer \"%.60s\": %s",
                      pf__tiled_text(layer, "name", ""), cause->message);
    } else {
        pf__error_set(error, cause->code, line, "%s", cause->message);
    }
    if (at) {
        FAIL_IN(error, at->document->origin);
    }
}

bool pf__tiled_fail(Tiled *tiled, const Element *at, pf_error_code code, const char *format, ...) {
    if (tiled->failed) {
        return false;
    }
    tiled->failed = true;
    pf_error cause;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&cause, code, 0, format, arguments);
    va_end(arguments);
    locate(tiled->error, at, &cause);
    return false;
}

void pf__tiled_warn(Tiled *tiled, const Element *at, const char *format, ...) {
    if (tiled->failed || !tiled->files->warn) {
        return;
    }
    pf_error cause;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&cause, PF_ERROR_UNSUPPORTED, 0, format, arguments);
    va_end(arguments);
    pf_error warning;
    locate(&warning, at, &cause);
    tiled->files->warn(tiled->files->context, warning.message);
}

const pf_error *pf__tiled_keep_fault(Tiled *tiled, const pf_error *fault) {
    pf_error *copy = pf__arena_take(&tiled->arena, 1, sizeof *copy);
    return copy ? memcpy(copy, fault, sizeof *copy) : NULL;
}

const char *pf__tiled_format(Tiled *tiled, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = pf__format_va(format, arguments);
    va_end(arguments);
    tiled->arena.failed |= !text;
    const char *copy = text ? pf__arena_text(&tiled->arena, span_of(text)) : "";
    free(text);
    return copy;
}

void pf__tiled_begin_attempt(Tiled *tiled, Attempt *attempt) {
    attempt->outer = tiled->error;
    attempt->had_failed = tiled->failed;
    tiled->error = &attempt->fault;
}

const pf_error *pf__tiled_end_attempt(Tiled *tiled, const Attempt *attempt) {
    tiled->error = attempt->outer;
    if (attempt->had_failed || !tiled->failed) {
        return NULL;
    }
    tiled->failed = false;
    /* To go on past these would only take more memory. */
    if (attempt->fault.code == PF_ERROR_MEMORY || tiled->sheet_pixels > PF_MAX_IMAGE_PIXELS) {
        pf__tiled_pass_on(tiled, NULL, "", &attempt->fault);
    }
    const pf_error *fault = pf__tiled_keep_fault(tiled, &attempt->fault);
    return pf__tiled_ok(tiled) ? fault : NULL;
}

bool pf__tiled_pass_on(Tiled *tiled, const Element *at, const char *what, const pf_error *cause) {
    if (!at && !tiled->failed && tiled->error) {
        *tiled->error = *cause;
    }
    tiled->failed |= !at;
    return pf__tiled_fail(tiled, at, cause->code, "%s%s%s", what, *what ? " " : "", cause->message);
}

static bool is_slash(char c) { return c == '/' || c == '\\'; }

/* Takes the last folder off a path that ends in a slash, if it has one that can be. */
static bool climb(const char *path, size_t *length) {
    size_t start = *length > 0 ? *length - 1 : 0;
    while (start > 0 && !is_slash(path[start - 1])) {
        start--;
    }
    Span folder = {path + start, *length > start ? *length - start - 1 : 0};
    if (folder.length == 0 || pf__span_is(folder, "..") || pf__span_is(folder, ".")) {
        return false;
    }
    *length = start;
    return true;
}

/* ".." is worked out here, so that a file has one name by whichever route it is reached. */
const char *pf__tiled_path(Tiled *tiled, const Element *at, const char *relative) {
    const char *base = at->document->name;
    bool absolute = is_slash(relative[0]) || (relative[0] && relative[1] == ':');
    size_t length = absolute ? 0 : strlen(base);
    while (length > 0 && !is_slash(base[length - 1])) {
        length--;
    }
    char *path = pf__arena_take(&tiled->arena, length + strlen(relative) + 1, 1);
    if (!path) {
        return "";
    }
    memcpy(path, base, length);
    while (*relative) {
        Span part = {relative, strcspn(relative, "/\\")};
        bool is_folder = relative[part.length] != 0;
        relative += part.length + is_folder;
        if (!pf__span_is(part, ".") && !(pf__span_is(part, "..") && climb(path, &length))) {
            memcpy(path + length, part.text, part.length);
            length += part.length;
            path[length] = '/';
            length += is_folder;
        }
    }
    path[length] = 0;
    return path;
}

static void parse(Arena *arena, Document *document, pf_bytes file, pf_error *error) {
    const char *name = document->name;
    Span text = {(const char *)file.data, file.size};
    /* Zero bytes are UTF-16, which only XML may be in. */
    if ((!starts_like_xml(text) && pf__span_trim(text).length > 0 &&
         !memchr(text.text, 0, text.length)) ||
        pf__ends_with(name, ".json") || pf__ends_with(name, ".tmj")) {
        document->root = pf__tiled_json(arena, text, document, error);
    } else {
        document->root = pf__xml_decode(arena, file.data, file.size, document, error);
        if (!document->root) {
            FAIL_IN(error, document->origin);
        }
    }
    if (arena->failed) {
        document->root = NULL;
        FAIL_MEMORY(error);
    }
}

static const Document *read_document(Tiled *tiled, const char *name, bool is_shared,
                                     pf_error *error) {
    pf_bytes file = {0};
    char *origin = NULL;
    if (!tiled->files->read(tiled->files->context, name, &file, &origin, error)) {
        return NULL;
    }
    SpareDocument *spare = NULL;
    if (is_shared) {
        uint64_t hash = pf_hash(file.data, file.size, pf_hash(name, strlen(name), 0));
        spare = pf__spare_document(tiled, hash);
    }
    Arena *arena = spare ? &spare->arena : &tiled->arena;
    Document *document = spare ? &spare->document : pf__arena_take(arena, 1, sizeof *document);
    if (!document) {
        FAIL_MEMORY(error);
    } else if (!document->root) {
        document->name = pf__arena_text(arena, span_of(name));
        document->origin = pf__arena_text(arena, span_of(origin));
        parse(arena, document, file, error);
    }
    pf_bytes_free(&file);
    free(origin);
    bool ok =
        document && document->root && pf__handles_put(&tiled->documents, name, document, error);
    return ok ? document : NULL;
}

const Element *pf__tiled_document(Tiled *tiled, const Element *at, const char *name,
                                  const char *kind) {
    if (!pf__tiled_ok(tiled)) {
        return NULL;
    }
    pf_error cause;
    const Document *document =
        handles_get(&tiled->documents, pf__handles_find(&tiled->documents, name));
    bool is_shared = strcmp(kind, "tileset") == 0 || strcmp(kind, "project") == 0;
    document = document ? document : read_document(tiled, name, is_shared, &cause);
    if (document && !element_is(document->root, kind)) {
        FAIL(&cause, PF_ERROR_UNSUPPORTED, "is not a Tiled %s, but a \"%.40s\"", kind,
             document->root->name);
        FAIL_IN(&cause, document->origin);
        document = NULL;
    }
    if (!document) {
        pf__tiled_pass_on(tiled, at, kind, &cause);
    }
    return document ? document->root : NULL;
}
