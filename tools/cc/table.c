#include "cc/table.h"

#include <inttypes.h>

#include "sim/layout.h"

typedef struct Table {
    Buffer *out;
    const Tokens *tokens;
    Buffer *lvalue; /* of the field being written */
    int rows;
} Table;

static void write_field(Table *table, const Type *type, Span name, int depth, size_t parent);

void table_write_macros(Buffer *out) {
    pf__buffer_printf(
        out, "#define PF_FIELD_KIND(x) __extension__ _Generic((x), _Bool: 'b', char: 'c', \\\n"
             "  signed char: 'i', short: 'i', int: 'i', long: 'i', long long: 'i', \\\n"
             "  unsigned char: 'u', unsigned short: 'u', unsigned: 'u', unsigned long: 'u', \\\n"
             "  unsigned long long: 'u', float: 'f', double: 'f', default: 'x')\n"
             "#define PF_FIELD_AT(parent, name) __builtin_offsetof(__typeof__(parent), name)\n");
}

static const char *text_of(const Buffer *buffer) {
    return buffer->data ? (const char *)buffer->data : "";
}

static void cut_back(Buffer *buffer, size_t size) {
    if (!buffer->failed) {
        buffer->data[buffer->size = size] = 0;
    }
}

static bool is_bit_field(const Member *member) { return member->width.end > 0; }

static bool is_anonymous(const Member *member) {
    return member->name.length == 0 && !is_bit_field(member);
}

/* offsetof does not take bit-fields, so the library places them by the usual rules. Those hold only
 * among named members of a plain struct. */
static bool has_odd_bit_fields(const Type *type, bool is_odd) {
    is_odd |= type->is_union || type->is_packed;
    for (const Member *member = type->members; member; member = member->next) {
        if (is_bit_field(member) ? is_odd
                                 : is_anonymous(member) && has_odd_bit_fields(member->type, true)) {
            return true;
        }
        if (is_anonymous(member) && member->next && is_bit_field(member->next)) {
            return true;
        }
    }
    return false;
}

static void write_bit_field(Table *table, const Member *member, const Member *before, int depth) {
    Buffer *out = table->out;
    const char *parent = text_of(table->lvalue);
    Buffer type = {0};
    if (token_find(table->tokens, member->specifiers, "{") < member->specifiers.end) {
        pf__buffer_printf(&type, "unsigned"); /* an enum, which cannot be defined again */
    } else {
        tokens_print(table->tokens, member->specifiers, &type);
    }
    pf__buffer_printf(out, "  {\"%.*s\", \"\", (%s)-1 < 0 ? 'i' : PF_FIELD_KIND((%s)0), %d, ",
                      (int)member->name.length, member->name.text, text_of(&type), text_of(&type),
                      depth);
    if (before) {
        pf__buffer_printf(out, "PF_FIELD_AT(%s, %.*s) + sizeof %s.%.*s + ", parent,
                          (int)before->name.length, before->name.text, parent,
                          (int)before->name.length, before->name.text);
    }
    pf__buffer_printf(out, "0, sizeof(%s), (", text_of(&type));
    tokens_print(table->tokens, member->width, out);
    pf__buffer_printf(out, ") + 1}, \\\n");
    out->failed |= type.failed;
    pf__buffer_free(&type);
}

static void write_members(Table *table, const Type *type, int depth) {
    size_t parent = table->lvalue->size;
    const Member *before = NULL;
    for (const Member *member = type->members; member; member = member->next) {
        const Type *inner = member->type;
        bool is_flexible = inner->kind == TYPE_ARRAY && inner->inside.first == inner->inside.end;
        if (is_bit_field(member)) {
            write_bit_field(table, member, before, depth);
        } else if (is_anonymous(member)) {
            write_members(table, inner, depth);
        } else if (!is_flexible) {
            pf__buffer_printf(table->lvalue, ".%.*s", (int)member->name.length, member->name.text);
            write_field(table, inner, member->name, depth, parent);
            cut_back(table->lvalue, parent);
            before = member;
        }
    }
}

/* A type that cannot be taken apart is known by its text, so that a change to it is still seen. */
static uint32_t hash_text(const Tokens *tokens, Range range) {
    uint64_t hash = 0;
    for (int at = range.first; at < range.end; at++) {
        hash = pf_hash(token_at(tokens, at).text, token_at(tokens, at).length, hash);
    }
    return (uint32_t)hash;
}

/* `parent` is the length of the lvalue of the struct that it is a member of; or 0. */
static void write_field(Table *table, const Type *type, Span name, int depth, size_t parent) {
    static const char *const kinds[] = {
        [TYPE_POINTER] = "'p'", [TYPE_ARRAY] = "'['", [TYPE_STRUCT] = "'{'"};
    Buffer *out = table->out;
    const char *lvalue = text_of(table->lvalue);
    bool has_parts = type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY;
    bool is_opaque = has_parts && (depth == MAX_FIELD_DEPTH || table->rows > MAX_FIELDS / 2 ||
                                   has_odd_bit_fields(type, false));
    table->rows++;
    pf__buffer_printf(out, "  {\"%.*s\", ", (int)name.length, name.text);
    if (is_opaque) {
        pf__buffer_printf(out, "\"%08" PRIx32 "\", 'x'", hash_text(table->tokens, type->inside));
    } else if (kinds[type->kind]) {
        bool is_ours = type->tag.length > 3 && memcmp(type->tag.text, "pf_", 3) == 0;
        pf__buffer_printf(out, "\"%.*s\", %s", is_ours ? (int)type->tag.length : 0,
                          is_ours ? type->tag.text : "", kinds[type->kind]);
    } else {
        pf__buffer_printf(out, "\"\", PF_FIELD_KIND(%s)", lvalue);
    }
    pf__buffer_printf(out, ", %d, ", depth);
    if (parent > 0) {
        pf__buffer_printf(out, "PF_FIELD_AT(%.*s, %.*s) + ", (int)parent, lvalue, (int)name.length,
                          name.text);
    }
    pf__buffer_printf(out, "0, sizeof %s, 0}, \\\n", lvalue);

    size_t own = table->lvalue->size;
    if (!is_opaque && type->kind == TYPE_STRUCT) {
        write_members(table, type, depth + 1);
    } else if (!is_opaque && type->kind == TYPE_ARRAY) {
        pf__buffer_printf(table->lvalue, "[0]");
        write_field(table, type->of, span_of(""), depth + 1, 0);
        cut_back(table->lvalue, own);
    }
}

void table_write(Buffer *out, const Tokens *tokens, const Type *type, Buffer *lvalue, Span name) {
    pf__buffer_printf(out, "(const pf_field[]){ \\\n");
    write_field(&(Table){out, tokens, lvalue}, type, name, 0, 0);
    pf__buffer_printf(out, "  {0, 0, 0, 0, 0, 0, 0}}\n");
}
