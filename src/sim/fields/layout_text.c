#include "sim/fields/layout.h"

#include <stdlib.h>

#include "base/error.h"

/* ---- Writing ---- */

void pf__layout_write_name(Buffer *text, Span name, size_t offset) {
    pf__buffer_append(text, name.text, name.length);
    pf__buffer_printf(text, "@%lu:", (unsigned long)offset);
}

void pf__layout_write_type(Buffer *text, const Field *field) {
    if (field->kind == FIELD_ARRAY) {
        pf__buffer_printf(text, "[%lu]", (unsigned long)field->count);
        pf__layout_write_type(text, field + 1);
    } else if (field->kind == FIELD_STRUCT) {
        pf__buffer_printf(text, "%.*s{", SPAN_ARGS(field->tag));
        FOR_EACH_MEMBER (member, field) {
            pf__buffer_append(text, ",", member != field + 1);
            pf__layout_write_name(text, member->name, member->offset);
            pf__layout_write_type(text, member);
        }
        pf__buffer_printf(text, "}%lu", (unsigned long)field->size);
    } else {
        unsigned long bits =
            field->bits > 0 ? (unsigned long)field->bits : (unsigned long)field->size * 8;
        pf__buffer_printf(text, "%c%lu", field->kind, bits);
        if (field->bits > 0) {
            pf__buffer_printf(text, ".%d", field->bit);
        }
        pf__buffer_append(text, "~", field->tag.length > 0);
        pf__buffer_append(text, field->tag.text, field->tag.length);
    }
}

/* ---- Reading ---- */

typedef struct LayoutReader {
    Layout *layout;
    const char *at;
    int count;
    bool is_out_of_memory;
} LayoutReader;

static bool read_type(LayoutReader *reader, Span name, size_t offset, int depth);

static bool skip(LayoutReader *reader, char mark) {
    bool is_there = *reader->at == mark;
    reader->at += is_there;
    return is_there;
}

static Span read_word(LayoutReader *reader) {
    Span word = {reader->at, 0};
    while ((unsigned char)word.text[word.length] > ' ' &&
           !strchr("@:[]{},.~", word.text[word.length])) {
        word.length++;
    }
    reader->at += word.length;
    return word;
}

static bool read_number(Span word, int64_t most, size_t *number) {
    int64_t value = 0;
    bool ok = pf__span_int(word, 0, most, &value);
    *number = (size_t)value;
    return ok;
}

static bool read_field(LayoutReader *reader, int depth) {
    Span name = read_word(reader);
    size_t offset = 0;
    return skip(reader, '@') && read_number(read_word(reader), PF_MAX_STATE_BYTES, &offset) &&
           skip(reader, ':') && read_type(reader, name, offset, depth);
}

/* Members come in the order of their places, but for those of a union. */
static bool check_members(Field *parent) {
    size_t reach = 0;
    for (Field *member = parent + 1; member < parent + parent->rows; member += member->rows) {
        size_t first = member->offset * 8 + (size_t)member->bit;
        size_t end = first + (member->bits > 0 ? (size_t)member->bits : member->size * 8);
        if (end > parent->size * 8 || (first < reach && member->bits > 0)) {
            return false;
        }
        for (Field *other = parent + 1; first < reach && other < member; other += other->rows) {
            if (other->offset + other->size > member->offset && other->offset * 8 < end) {
                other->is_shared = member->is_shared = true;
            }
        }
        reach = end > reach ? end : reach;
    }
    return true;
}

static bool read_members(LayoutReader *reader, int depth) {
    if (skip(reader, '}')) {
        return true;
    }
    do {
        if (!read_field(reader, depth)) {
            return false;
        }
    } while (skip(reader, ','));
    return skip(reader, '}');
}

static bool read_scalar(LayoutReader *reader, Span word, Field *field) {
    size_t bits = 0;
    size_t bit = 0;
    if (word.length == 0 || !read_number((Span){word.text + 1, word.length - 1},
                                         PF_MAX_STATE_BYTES * INT64_C(8), &bits)) {
        return false;
    }
    field->kind = (FieldKind)ascii_lower(word.text[0]);
    bool is_whole_number = strchr("bciu", (int)field->kind);
    if (skip(reader, '.')) {
        bool ok = read_number(read_word(reader), 7, &bit);
        field->bit = (int)bit;
        field->bits = (int)bits;
        field->size = (bit + bits + 7) / 8;
        return ok && is_whole_number && bits >= 1 && bits <= 64;
    }
    field->size = bits / 8;
    if (field->kind == FIELD_OPAQUE) {
        return bits % 8 == 0;
    }
    return ((bits == 8 || bits == 16) && is_whole_number) ||
           ((bits == 32 || bits == 64) && strchr("bciufp", (int)field->kind));
}

static bool read_type(LayoutReader *reader, Span name, size_t offset, int depth) {
    Layout *layout = reader->layout;
    if (depth > MAX_FIELD_DEPTH + 1 || reader->count == MAX_FIELDS) {
        return false;
    }
    Field *fields = pf__grow(layout->fields, &layout->capacity, reader->count + 1, sizeof *fields);
    reader->is_out_of_memory = !fields;
    if (!fields) {
        return false;
    }
    layout->fields = fields;
    int index = reader->count++;
    Field field = {name, span_of(""), .offset = offset};
    Span word = read_word(reader);
    bool ok = false;
    if (word.length == 0 && skip(reader, '[')) {
        field.kind = FIELD_ARRAY;
        ok = read_number(read_word(reader), PF_MAX_STATE_BYTES, &field.count) &&
             skip(reader, ']') && read_type(reader, span_of(""), 0, depth + 1);
        const Field *element = &layout->fields[index + 1];
        ok =
            ok && element->bits == 0 && (uint64_t)field.count * element->size <= PF_MAX_STATE_BYTES;
        field.size = ok ? field.count * element->size : 0;
        field.count = field.size > 0 ? field.count : 0;
    } else if (skip(reader, '{')) {
        field.kind = FIELD_STRUCT;
        field.tag = word;
        ok = read_members(reader, depth + 1) &&
             read_number(read_word(reader), PF_MAX_STATE_BYTES, &field.size);
    } else {
        ok = read_scalar(reader, word, &field);
        field.tag = skip(reader, '~') ? read_word(reader) : field.tag;
    }
    field.rows = reader->count - index;
    layout->fields[index] = field;
    return ok && (field.kind != FIELD_STRUCT || check_members(&layout->fields[index]));
}

bool pf__layout_parse(Layout *layout, Span text, pf_error *error) {
    *layout = (Layout){pf__span_copy(text)};
    LayoutReader reader = {layout, layout->text, .is_out_of_memory = !layout->text};
    if (layout->text && read_field(&reader, 0) && !*reader.at && layout->fields->offset == 0 &&
        layout->fields->bits == 0) {
        return true;
    }
    if (reader.is_out_of_memory) {
        FAIL_MEMORY(error);
    } else {
        FAIL(error, PF_ERROR_DAMAGED, "its list of fields is damaged at character %d",
             (int)(reader.at - layout->text) + 1);
    }
    pf__layout_free(layout);
    return false;
}

bool pf__layout_take(Layout *layout, Buffer *text, pf_error *error) {
    *layout = (Layout){0};
    bool ok =
        text->failed
            ? FAIL_MEMORY(error)
            : text->size == 0 ||
                  pf__layout_parse(layout, (Span){(const char *)text->data, text->size}, error);
    pf__buffer_free(text);
    return ok;
}

void pf__layout_free(Layout *layout) {
    free(layout->text);
    free(layout->fields);
    *layout = (Layout){0};
}
