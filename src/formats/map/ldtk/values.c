/* LDtk's JSON files, and the values in them. */
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "formats/map/ldtk/ldtk.h"
#include "formats/palette/hex_color.h"

static bool is_long_list(Span key) {
    return pf__span_is_exactly_among(
        key, "autoLayerTiles gridTiles intGridCsv intGrid autoRuleGroups realEditorValues");
}

/* Most of a file is lists of tiles, which as a tree would take twenty times their size. Each gives
 * way to its place in the text, and its line ends stay so that messages have the right lines. */
static void leave_out_long_lists(const char *text, size_t size, Buffer *out) {
    const char *copied = text;
    for (const char *at = text; *(at += strcspn(at, "\"/"));) {
        const char *end = *at == '"' ? pf__json_value_end(at) : pf__json_open(at).at;
        if (end == at) { /* the parser will refuse it */
            break;
        }
        const char *colon = end + strspn(end, " \t\r\n");
        const char *list = *colon == ':' ? colon + 1 + strspn(colon + 1, " \t\r\n") : "";
        if (*at == '"' && *list == '[' && is_long_list((Span){at + 1, (size_t)(end - at - 2)})) {
            end = pf__json_value_end(list);
            pf__buffer_append(out, copied, (size_t)(list - copied));
            pf__buffer_printf(out, "%ld", (long)(list - text));
            for (; (list = memchr(list, '\n', (size_t)(end - list))) != NULL; list++) {
                pf__buffer_append(out, list, 1);
            }
            copied = end;
        }
        at = end;
    }
    pf__buffer_append(out, copied, size + 1 - (size_t)(copied - text));
}

void pf__ldtk_free_file(void *item) {
    LdtkFile *file = item;
    if (file) {
        pf_data_destroy(file->root);
        pf_bytes_free(&file->text);
        free(file);
    }
}

/* Takes over the text. */
static LdtkFile *parse(pf_bytes text, const char *origin, pf_error *error) {
    LdtkFile *file = calloc(1, sizeof *file);
    Buffer rest = {0};
    leave_out_long_lists((const char *)text.data, text.size, &rest);
    if (!file || rest.failed) {
        FAIL_MEMORY(error);
    } else {
        Span span = {(const char *)rest.data, rest.size - 1};
        *file = (LdtkFile){text, pf__data_parse(span, origin, NULL, NULL, error)};
    }
    pf__buffer_free(&rest);
    if (file && file->root) {
        return file;
    }
    pf_bytes_free(&text);
    free(file);
    return NULL;
}

LdtkFile *pf__ldtk_read(Ldtk *ldtk, const char *name, bool is_project, pf_error *error) {
    Tiled *tiled = ldtk->tiled;
    pf_bytes text = {0};
    char *origin = NULL;
    if (!tiled->files->read(tiled->files->context, name, &text, &origin, error)) {
        return NULL;
    }
    /* A game often loads a project's levels one by one. */
    MapSpares *spares = tiled->files->spares ? tiled->files->spares : &tiled->own_spares;
    HandleTable *projects = &spares->ldtk_projects;
    projects->destroy = pf__ldtk_free_file;
    LdtkFile *file = is_project ? handles_get(projects, pf__handles_find(projects, origin)) : NULL;
    if (file && file->text.size == text.size && !memcmp(file->text.data, text.data, text.size)) {
        pf_bytes_free(&text);
    } else {
        file = parse(text, origin, error);
        file = !file || !is_project || pf__handles_put(projects, origin, file, error) ? file : NULL;
    }
    free(origin);
    return file;
}

Element *pf__ldtk_at(Ldtk *ldtk, const pf_data *value) {
    Arena *arena = &ldtk->tiled->arena;
    value = value && value->file ? value : ldtk->project->root;
    Document *document = pf__arena_take(arena, 1, sizeof *document);
    Element *element = document ? pf__element_add(arena, NULL, "", value->line) : NULL;
    if (element) {
        *document = (Document){ldtk->name, pf__arena_text(arena, span_of(value->file->name))};
        element->document = document;
        element->parent = ldtk->layer;
    }
    return element;
}

const pf_data *pf__ldtk_get(const pf_data *object, const char *key) {
    pf_data **found = object && object->kind == PF_DATA_OBJECT ? pf__data_find(object, key) : NULL;
    return found && (*found)->kind != PF_DATA_NONE ? *found : NULL;
}

static bool refuse(Ldtk *ldtk, const pf_data *value, const char *wanted) {
    const char *key = value->key ? value->key : value->parent ? value->parent->key : NULL;
    return !ldtk->tiled->failed &&
           pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, value), PF_ERROR_DAMAGED,
                          "%s%.60s is not %s", value->key ? "" : "an item of ",
                          key ? key : "a list", wanted);
}

static const pf_data *typed(Ldtk *ldtk, const pf_data *object, const char *key, pf_data_kind kind,
                            const char *wanted) {
    const pf_data *value = key ? pf__ldtk_get(object, key) : object;
    if (!value || value->kind == PF_DATA_NONE) {
        return NULL;
    }
    return value->kind == kind || refuse(ldtk, value, wanted) ? value : NULL;
}

const char *pf__ldtk_text(Ldtk *ldtk, const pf_data *object, const char *key,
                          const char *fallback) {
    const pf_data *value = typed(ldtk, object, key, PF_DATA_TEXT, "text");
    return value ? value->text : fallback;
}

double pf__ldtk_number(Ldtk *ldtk, const pf_data *object, const char *key, double fallback) {
    const pf_data *value = typed(ldtk, object, key, PF_DATA_NUMBER, "a number");
    return value && (fabs(value->number) < (double)INFINITY ||
                     refuse(ldtk, value, "a finite number"))
               ? value->number
               : fallback;
}

int pf__ldtk_int(Ldtk *ldtk, const pf_data *object, const char *key, int low, int high,
                 int fallback) {
    const pf_data *value = typed(ldtk, object, key, PF_DATA_NUMBER, "a number");
    if (value && (value->number < low || value->number > high)) {
        refuse(ldtk, value, pf__tiled_format(ldtk->tiled, "a number from %d to %d", low, high));
        return fallback;
    }
    return value ? (int)value->number : fallback;
}

bool pf__ldtk_bool(const pf_data *object, const char *key, bool fallback) {
    const pf_data *value = pf__ldtk_get(object, key);
    return value ? value->number != 0 : fallback;
}

uint32_t pf__ldtk_color(Ldtk *ldtk, const pf_data *object, const char *key) {
    const pf_data *value = typed(ldtk, object, key, PF_DATA_TEXT, "a colour");
    uint32_t color = 0;
    if (value && !read_hex_color(span_of(value->text), &color)) {
        refuse(ldtk, value, "a colour");
    }
    return color;
}

const pf_data *pf__ldtk_list(Ldtk *ldtk, const pf_data *object, const char *key, int limit) {
    static const pf_data empty = {PF_DATA_LIST};
    const pf_data *list = typed(ldtk, object, key, PF_DATA_LIST, "a list");
    if (list && list->count > limit) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, list), PF_ERROR_LIMIT,
                       "%d %s are past the limit of %d", list->count, key ? key : "items", limit);
        return &empty;
    }
    return list ? list : &empty;
}

double pf__ldtk_part(Ldtk *ldtk, const pf_data *object, const char *key, int index,
                     double fallback) {
    const pf_data *list = pf__ldtk_list(ldtk, object, key, INT32_MAX);
    const pf_data *item = list->items && index < list->count ? list->items[index] : NULL;
    double part = pf__ldtk_number(ldtk, item, NULL, fallback);
    return fmax(-LDTK_MAX_PIXELS, fmin(part, LDTK_MAX_PIXELS));
}

int pf__ldtk_find(const pf_data *list, const pf_data *object, const char *key) {
    const pf_data *wanted = pf__ldtk_get(object, key);
    for (int i = 0; wanted && i < list->count; i++) {
        const pf_data *uid = pf__ldtk_get(list->items[i], "uid");
        if (uid && uid->number == wanted->number) {
            return i;
        }
    }
    return -1;
}

/* ---- The lists that were left as text ---- */

LdtkCursor pf__ldtk_cursor(LdtkMap *level, const pf_data *object, const char *key) {
    const pf_data *list = pf__ldtk_get(object, key);
    pf_bytes text = level->file->text;
    LdtkCursor cursor = {level->ldtk, list, {"]"}, true};
    if (list && list->kind == PF_DATA_NUMBER && list->number > 0 &&
        list->number < (double)text.size && text.data[(size_t)list->number] == '[') {
        cursor.json = (Json){(const char *)text.data + (size_t)list->number + 1, list->line};
    } else if (list) {
        refuse(level->ldtk, list, "a list");
    }
    return cursor;
}

static bool read_pair(Json *json, double *pair) {
    if (*json->at != '[') {
        return pf__json_word(json, "null") || pf__json_number(json, pair);
    }
    json->at++;
    JsonItem item;
    for (int i = 0; pf__json_next(json, '[', i == 0, &item); i++) {
        if (i == 2 || !pf__json_number(json, &pair[i])) {
            return false;
        }
    }
    return !json->fault;
}

static bool read_members(Json *json, const char *const *keys, double *numbers) {
    if (*json->at != '{') {
        return false;
    }
    json->at++;
    JsonItem item;
    for (bool is_first = true; pf__json_next(json, '{', is_first, &item); is_first = false) {
        size_t i = 0;
        while (keys[i] && (*keys[i] != *item.key.text || !pf__span_is(item.key, keys[i]))) {
            i++;
        }
        if (!keys[i]) {
            for (const char *end = pf__json_value_end(json->at); json->at < end; json->at++) {
                json->line += *json->at == '\n';
            }
        } else if (!read_pair(json, numbers + 2 * i)) {
            return false;
        }
    }
    return !json->fault;
}

bool pf__ldtk_next(LdtkCursor *cursor, const char *const *keys, double *numbers) {
    Json *json = &cursor->json;
    JsonItem item;
    if (cursor->ldtk->tiled->failed) {
        return false;
    }
    bool has_item = pf__json_next(json, '[', cursor->is_first, &item);
    cursor->is_first = false;
    if (has_item && (keys ? read_members(json, keys, numbers) : pf__json_number(json, numbers))) {
        return true;
    }
    Element *at = has_item || json->fault ? pf__ldtk_at(cursor->ldtk, cursor->list) : NULL;
    if (at) {
        at->line = json->line;
        Span shown = {json->at, strcspn(json->at, "\r\n")};
        pf__tiled_fail(cursor->ldtk->tiled, at, PF_ERROR_DAMAGED, "%s is damaged at '%.*s'",
                       cursor->list->key, SPAN_ARGS(shown));
    }
    return false;
}
