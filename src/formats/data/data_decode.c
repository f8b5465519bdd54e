/* From JSON to a tree of data. */
#include "formats/data/data.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/data/json.h"

enum { MAX_DEPTH = 1000, MAX_VALUES = 1 << 24 };

typedef struct Builder {
    Json json;
    DataFile *file; /* NULL to count the values, and keep none */
    Arena *texts;
    const char *csv_key;
    int depth, count;
} Builder;

static bool keep_text(Builder *builder, Span written, const char **text) {
    char *copy = builder->file ? pf__arena_take(builder->texts, written.length + 1, 1) : NULL;
    *text = copy;
    return copy ? pf__json_unescape(&builder->json, written, copy) : !builder->file;
}

static bool read_value(Builder *builder, pf_data *value, Span key);

/* Until it is known how many they are, each item's `parent` is the item before it. */
static bool read_items(Builder *builder, pf_data *value) {
    char bracket = *builder->json.at++;
    Arena *arena = builder->file ? &builder->file->arena : NULL;
    pf_data *last = NULL;
    pf_data counted;
    int count = 0;
    for (JsonItem next; pf__json_next(&builder->json, bracket, count == 0, &next); count++) {
        pf_data *item = arena ? pf__arena_take(arena, 1, sizeof *item) : &counted;
        if (!item || ++builder->count > MAX_VALUES) {
            return false;
        }
        item->line = next.line;
        item->file = builder->file;
        item->parent = last;
        last = item;
        if ((next.key.text && !keep_text(builder, next.key, &item->key)) ||
            !read_value(builder, item, next.key)) {
            return false;
        }
    }
    builder->depth -= !builder->json.fault;
    if (builder->json.fault || !arena) {
        return !builder->json.fault;
    }
    value->items = pf__arena_take(arena, (size_t)count, sizeof(pf_data *));
    value->count = value->capacity = count;
    while (value->items && last) {
        pf_data *item = value->items[--count] = last;
        last = item->parent;
        item->parent = value;
    }
    return value->items != NULL;
}

static bool read_value(Builder *builder, pf_data *value, Span key) {
    Json *json = &builder->json;
    Span written;
    switch (*json->at) {
    case '[':
    case '{':
        if (*json->at == '[' && builder->csv_key && pf__span_is(key, builder->csv_key) &&
            pf__json_integers(json, &written)) {
            value->kind = PF_DATA_TEXT;
            value->text = builder->file ? pf__arena_text(builder->texts, written) : NULL;
            return true;
        }
        value->kind = *json->at == '[' ? PF_DATA_LIST : PF_DATA_OBJECT;
        return ++builder->depth <= MAX_DEPTH && read_items(builder, value);
    case '"':
    case '\'':
        value->kind = PF_DATA_TEXT;
        return pf__json_string(json, &written) && keep_text(builder, written, &value->text);
    case 't':
    case 'f':
        value->kind = PF_DATA_BOOL;
        value->number = *json->at == 't';
        return pf__json_word(json, *json->at == 't' ? "true" : "false");
    case 'n':
        value->kind = PF_DATA_NONE;
        return pf__json_word(json, "null");
    default:
        value->kind = PF_DATA_NUMBER;
        return pf__json_number(json, &value->number);
    }
}

static bool explain(const Builder *builder, const char *text, pf_error *error) {
    const char *stop = builder->json.at;
    Span before = {text, (size_t)(stop - text)};
    while (!*stop && before.length > 0 && (uint8_t)text[before.length - 1] <= ' ') {
        before.length--;
    }
    const char *end = text + before.length;
    int line = 0;
    Span row;
    do {
        row = pf__span_row(&before);
        line++;
    } while (row.text + row.length < end);
    if (builder->depth > MAX_DEPTH) {
        return FAIL_AT(error, line, "nests more than %d deep", MAX_DEPTH);
    }
    if (builder->count > MAX_VALUES) {
        return FAIL(error, PF_ERROR_LIMIT, "has more than %d values", MAX_VALUES);
    }
    if (!*stop) {
        return FAIL_AT(error, builder->depth ? line : 1, "%s",
                       builder->depth ? "ends before its last bracket is closed" : "is empty");
    }
    size_t lead = row.length < 30 ? row.length : 30;
    Span shown = pf__span_trim((Span){stop - lead, lead + strcspn(stop, "\r\n")});
    return FAIL_AT(error, line, "is not valid JSON at '%.*s'; %s", SPAN_ARGS(shown),
                   builder->json.fault ? builder->json.fault : "text goes in double quotes");
}

static bool read_root(Builder builder, const char *text, pf_data *root, pf_error *error) {
    builder.json = pf__json_open(text);
    root->line = builder.json.line;
    bool ok = read_value(&builder, root, (Span){0}) && pf__json_close(&builder.json);
    if (builder.file && (builder.file->arena.failed || builder.texts->failed)) {
        return FAIL_MEMORY(error);
    }
    return ok || explain(&builder, text, error);
}

/* A text that is long enough to have too many values is counted before memory goes on them. */
static bool check_text(Builder counter, Span text, pf_error *error) {
    if (text.length > PF_MAX_ASSET_BYTES) {
        return FAIL(error, PF_ERROR_LIMIT, "is over the limit of %d MiB", PF_MAX_ASSET_BYTES >> 20);
    }
    return (text.text || FAIL_MEMORY(error)) &&
           pf__lines_open(&(Lines){0}, text.text, text.length, error) &&
           (text.length / 2 <= MAX_VALUES || read_root(counter, text.text, &(pf_data){0}, error));
}

pf_data *pf__data_parse(Span text, const char *name, Arena *texts, const char *csv_key,
                        pf_error *error) {
    Builder builder = {.csv_key = csv_key};
    bool ok = check_text(builder, text, error);
    DataFile *file = builder.file = ok ? calloc(1, sizeof *file + strlen(name) + 1) : NULL;
    if (file) {
        memcpy(file->name, name, strlen(name) + 1);
        file->root.file = file;
        builder.texts = texts ? texts : &file->arena;
        if (read_root(builder, text.text, &file->root, error)) {
            return &file->root;
        }
        pf_data_destroy(&file->root);
    } else if (ok) {
        FAIL_MEMORY(error);
    }
    FAIL_IN(error, name);
    return NULL;
}

pf_data *pf_data_decode(const void *bytes, size_t size, const char *name, pf_error *error) {
    pf_error failure;
    char *text = size <= PF_MAX_ASSET_BYTES ? pf__span_copy((Span){bytes, size}) : NULL;
    pf_data *root = pf__data_parse((Span){text, size}, name ? name : "JSON", NULL, NULL, &failure);
    free(text);
    if (!root) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return root;
}
