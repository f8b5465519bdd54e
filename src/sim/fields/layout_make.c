/* Layouts from the compiler's tables, and from other layouts. Each is written as text and read
 * back, so that the reader alone has to check one. */
#include "sim/fields/layout.h"

static size_t round_up(size_t number, size_t step) { return (number + step - 1) / step * step; }

/* ---- From a table ---- */

/* Where the next bit-field of a struct may go, in bits. */
typedef struct BitCursor {
    size_t next;
    size_t unit, unit_end; /* on Windows: the number that the last one is a part of */
} BitCursor;

static size_t place_bits(BitCursor *cursor, const pf_field *row) {
    size_t unit = row->size * 8;
    size_t width = (size_t)row->bits - 1;
    if (cursor->next <= row->offset * 8) {
        *cursor = (BitCursor){row->offset * 8};
    }
#ifdef _WIN32
    /* One of no width ends the number before it, and is ignored if there is none. */
    if (width == 0 ? cursor->unit > 0
                   : unit != cursor->unit || cursor->next + width > cursor->unit_end) {
        cursor->next = round_up(cursor->unit ? cursor->unit_end : cursor->next, unit);
        cursor->unit = width > 0 ? unit : 0;
        cursor->unit_end = cursor->next + unit;
    }
#else
    if (width == 0 || cursor->next % unit + width > unit) {
        cursor->next = round_up(cursor->next, unit);
    }
#endif
    cursor->next += width;
    return cursor->next - width;
}

static const pf_field *write_row(Buffer *text, const pf_field *row);

/* Gives the row after the names of its enum, if it has any. */
static const pf_field *write_scalar_row(Buffer *text, const pf_field *row, Field field) {
    field.kind = (FieldKind)row->kind;
    field.tag = span_of(row->tag);
    pf__layout_write_type(text, &field);
    const pf_field *name = row + 1;
    for (; name->kind == '='; name++) {
        pf__buffer_printf(text, "%c%s=%d", name == row + 1 ? '~' : '|', name->name, name->bits);
    }
    return name;
}

static const pf_field *write_member_rows(Buffer *text, const pf_field *parent) {
    BitCursor cursor = {0};
    size_t start = text->size;
    const pf_field *row = parent + 1;
    while (row->name && row->depth > parent->depth) {
        size_t first = row->bits > 0 ? place_bits(&cursor, row) : row->offset * 8;
        if (row->name[0]) {
            pf__buffer_append(text, ",", text->size > start);
            pf__layout_write_name(text, span_of(row->name), first / 8);
        }
        if (row->bits == 0) {
            row = write_row(text, row);
        } else {
            Buffer nowhere = {.failed = true};
            row = write_scalar_row(row->name[0] ? text : &nowhere, row,
                                   (Field){.bit = (int)(first % 8), .bits = row->bits - 1});
        }
    }
    return row;
}

/* Gives the row after all that it holds. */
static const pf_field *write_row(Buffer *text, const pf_field *row) {
    if (row->kind == FIELD_ARRAY) {
        pf__buffer_printf(text, "[%lu]",
                          (unsigned long)(row[1].size ? row->size / row[1].size : 0));
        return write_row(text, row + 1);
    }
    if (row->kind != FIELD_STRUCT) {
        return write_scalar_row(text, row, (Field){.size = row->size});
    }
    pf__buffer_printf(text, "%s{", row->tag);
    const pf_field *next = write_member_rows(text, row);
    pf__buffer_printf(text, "}%lu", (unsigned long)row->size);
    return next;
}

bool pf__layout_of_table(Layout *layout, const pf_field *table, pf_error *error) {
    Buffer text = {0};
    if (table && table->size <= PF_MAX_STATE_BYTES) {
        pf__layout_write_name(&text, span_of(table->name), 0);
        write_row(&text, table);
    }
    return pf__layout_take(layout, &text, error);
}

/* ---- Parts ---- */

static void write_many(Buffer *text, Span name, const Field *element, size_t size) {
    if (element->size > 0 && size % element->size == 0) {
        pf__layout_write_name(text, name, 0);
        pf__buffer_printf(text, "[%lu]", (unsigned long)(size / element->size));
        pf__layout_write_type(text, element);
    }
}

static bool is_within(const Field *member, size_t offset, size_t size) {
    return member->offset >= offset && member->offset + member->size <= offset + size;
}

static void write_run(Buffer *text, const Field *whole, size_t offset, size_t size) {
    FOR_EACH_MEMBER (member, whole) {
        bool touches = member->offset < offset + size && member->offset + member->size > offset;
        if (touches && !is_within(member, offset, size)) {
            return;
        }
    }
    pf__buffer_printf(text, "@0:{");
    size_t start = text->size;
    FOR_EACH_MEMBER (member, whole) {
        if (is_within(member, offset, size)) {
            pf__buffer_append(text, ",", text->size > start);
            pf__layout_write_name(text, member->name, member->offset - offset);
            pf__layout_write_type(text, member);
        }
    }
    pf__buffer_printf(text, "}%lu", (unsigned long)size);
}

static void write_part(Buffer *text, Span name, const Field *whole, size_t offset, size_t size) {
    if (size == whole->size) {
        pf__layout_write_name(text, name, 0);
        pf__layout_write_type(text, whole);
    } else if (whole->kind == FIELD_ARRAY) {
        const Field *element = whole + 1;
        if (offset % element->size + size <= element->size) {
            write_part(text, name, element, offset % element->size, size);
        } else if (offset % element->size == 0) {
            write_many(text, name, element, size);
        }
    } else if (whole->kind == FIELD_STRUCT) {
        FOR_EACH_MEMBER (member, whole) {
            if (member->offset <= offset && offset + size <= member->offset + member->size &&
                !member->is_shared && member->bits == 0) {
                write_part(text, member->name, member, offset - member->offset, size);
                return;
            }
        }
        write_run(text, whole, offset, size);
    }
}

bool pf__layout_of_part(Layout *layout, const Field *whole, size_t offset, size_t size,
                        pf_error *error) {
    Buffer text = {0};
    if (whole && size > 0 && offset <= whole->size && size <= whole->size - offset) {
        write_part(&text, whole->name, whole, offset, size);
    }
    return pf__layout_take(layout, &text, error);
}

bool pf__layout_of_many(Layout *layout, const Field *element, size_t size, pf_error *error) {
    Buffer text = {0};
    if (element) {
        write_many(&text, element->name, element->kind == FIELD_ARRAY ? element + 1 : element,
                   size);
    }
    return pf__layout_take(layout, &text, error);
}

/* ---- Before the library's types grew ---- */

static size_t alignment_of(const Field *field) {
    size_t alignment = field->rows == 1 && field->kind != FIELD_OPAQUE ? field->size : 1;
    FOR_EACH_MEMBER (member, field) {
        size_t inner = alignment_of(member);
        alignment = inner > alignment ? inner : alignment;
    }
    return field->bits == 0 && alignment > 0 ? alignment : 1;
}

/* Writes what fitted in `limit` bytes, and gives the size that it had. Members keep their places
 * until one of them shrinks; after that they close up. */
static size_t write_old_type(Buffer *text, const Field *field, size_t limit,
                             size_t (*old_size)(Span tag)) {
    if (field->kind == FIELD_ARRAY) {
        size_t count = field->size > limit ? limit / field[1].size : field->count;
        pf__buffer_printf(text, "[%lu]", (unsigned long)count);
        return count * write_old_type(text, field + 1, SIZE_MAX, old_size);
    }
    if (field->kind != FIELD_STRUCT) {
        pf__layout_write_type(text, field);
        return field->size;
    }
    size_t known_size = old_size(field->tag);
    limit = known_size > 0 ? known_size : limit;
    pf__buffer_printf(text, "%.*s{", SPAN_ARGS(field->tag));
    const Field *last = NULL;
    size_t offset = 0;
    size_t end = 0;
    bool has_shrunk = false;
    FOR_EACH_MEMBER (member, field) {
        if (has_shrunk && member->offset != last->offset) {
            offset = round_up(end, alignment_of(member));
        } else if (!has_shrunk) {
            offset = member->offset;
        }
        if (offset >= limit) {
            has_shrunk = true;
            break;
        }
        pf__buffer_append(text, ",", last != NULL);
        pf__layout_write_name(text, member->name, offset);
        size_t size = write_old_type(text, member, limit - offset, old_size);
        end = offset + size > end ? offset + size : end;
        has_shrunk |= size != member->size;
        last = member;
    }
    size_t size = has_shrunk ? round_up(end, alignment_of(field)) : field->size;
    size = known_size > 0 ? known_size : size;
    pf__buffer_printf(text, "}%lu", (unsigned long)size);
    return size;
}

bool pf__layout_before_growth(Layout *layout, const Field *now, size_t (*old_size)(Span tag),
                              pf_error *error) {
    Buffer text = {0};
    if (now) {
        pf__layout_write_name(&text, now->name, 0);
        write_old_type(&text, now, SIZE_MAX, old_size);
    }
    return pf__layout_take(layout, &text, error);
}
