/* Writes a type as C: a table of pf_field, whose numbers the compiler works out. */
#include <inttypes.h>

#include "cc/types.h"
#include "sim/fields/layout.h"

enum { MAX_ENUM_TOKENS = 2000 };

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

static bool is_flexible(const Member *member) {
    return member->type->kind == TYPE_ARRAY &&
           member->type->inside.first == member->type->inside.end;
}

/* ---- Anonymous members, which have no name to give to offsetof or sizeof ---- */

static bool holds_bit_fields(const Type *type) {
    const Member *member = type->members;
    while (member && !is_bit_field(member) &&
           !(is_anonymous(member) && holds_bit_fields(member->type))) {
        member = member->next;
    }
    return member != NULL;
}

/* The name of the first member that offsetof takes; empty if there is none. */
static Span anchor_of(const Type *type) {
    Span name = span_of("");
    for (const Member *member = type->members; member && name.length == 0; member = member->next) {
        if (!is_bit_field(member) && !is_flexible(member)) {
            name = is_anonymous(member) ? anchor_of(member->type) : member->name;
        }
    }
    return name;
}

/* One is measured by writing its type out again, so that must define no tag or constant. */
static bool can_measure(const Tokens *tokens, const Member *anonymous) {
    for (int at = anonymous->specifiers.first; at < anonymous->specifiers.end; at++) {
        if (token_is_packed(tokens, at) ||
            (token_is(tokens, at, "{") && !token_is_any(tokens, at - 1, "struct union"))) {
            return false;
        }
    }
    return anchor_of(anonymous->type).length > 0;
}

/* An __extension__ belongs to the declaration, and is no part of the type. */
static void write_specifiers(const Table *table, const Member *member, Buffer *out) {
    Range words = member->specifiers;
    words.first += token_is(table->tokens, words.first, "__extension__");
    tokens_print(table->tokens, words, out);
}

/* Writes a member's offset, a mark, and its size. */
static void write_place(const Table *table, const Member *member, const char *mark) {
    Buffer *out = table->out;
    const char *parent = text_of(table->lvalue);
    Span name = is_anonymous(member) ? anchor_of(member->type) : member->name;
    pf__buffer_printf(out, "PF_FIELD_AT(%s, %.*s)", parent, (int)name.length, name.text);
    if (!is_anonymous(member)) {
        pf__buffer_printf(out, "%s sizeof %s.%.*s", mark, parent, (int)name.length, name.text);
        return;
    }
    pf__buffer_printf(out, " - __builtin_offsetof(");
    write_specifiers(table, member, out);
    pf__buffer_printf(out, ", %.*s)%s sizeof(", (int)name.length, name.text, mark);
    write_specifiers(table, member, out);
    pf__buffer_printf(out, ")");
}

/* ---- Rows ---- */

/* offsetof does not take bit-fields, so the library places them by the usual rules. Those hold only
 * in a plain struct, and start from the end of the member before. */
static bool has_odd_bit_fields(const Tokens *tokens, const Type *type) {
    for (const Member *member = type->members; member; member = member->next) {
        bool needs_place = is_anonymous(member) && (holds_bit_fields(member->type) ||
                                                    (member->next && is_bit_field(member->next)));
        if (is_bit_field(member) ? type->is_union || type->is_packed
                                 : needs_place && !can_measure(tokens, member)) {
            return true;
        }
    }
    return false;
}

/* The library's enums never change their numbers. */
static void write_enumerators(Table *table, const Type *type, int depth) {
    Range rest = type->kind == TYPE_NUMBER ? type->inside : (Range){0};
    Span first = token_at(table->tokens, rest.first);
    if (rest.end - rest.first > MAX_ENUM_TOKENS || pf__span_skip(&first, "PF_")) {
        return;
    }
    for (; rest.first < rest.end; rest.first = token_find(table->tokens, rest, ",") + 1) {
        Span name = token_at(table->tokens, rest.first);
        pf__buffer_printf(table->out, "  {\"%.*s\", \"\", '=', %d, 0, 0, (int)%.*s}, \\\n",
                          (int)name.length, name.text, depth, (int)name.length, name.text);
    }
}

static void write_bit_field(Table *table, const Member *member, const Member *before, int depth) {
    Buffer *out = table->out;
    Buffer type = {0};
    if (token_find(table->tokens, member->specifiers, "{") < member->specifiers.end) {
        pf__buffer_printf(&type, "unsigned"); /* an enum, which cannot be defined again */
    } else {
        write_specifiers(table, member, &type);
    }
    table->rows++;
    pf__buffer_printf(out, "  {\"%.*s\", \"\", (%s)-1 < 0 ? 'i' : PF_FIELD_KIND((%s)0), %d, ",
                      (int)member->name.length, member->name.text, text_of(&type), text_of(&type),
                      depth);
    if (before) {
        write_place(table, before, " +");
    }
    pf__buffer_printf(out, "%s, sizeof(%s), (", before ? "" : "0", text_of(&type));
    tokens_print(table->tokens, member->width, out);
    pf__buffer_printf(out, ") + 1}, \\\n");
    write_enumerators(table, member->type, depth + 1);
    out->failed |= type.failed;
    pf__buffer_free(&type);
}

/* A union's members with no flags come first, since they lie in no order. */
static void write_member_hashes(Table *table, const Type *type, uint64_t seed) {
    seed = seed * 4 + 2 * (uint64_t)type->is_union + type->is_packed + 1;
    for (int pass = 0; pass < 2; pass++) {
        for (const Member *member = type->members; member; member = member->next) {
            bool has_flags = is_anonymous(member) && holds_bit_fields(member->type);
            if (pass != (!type->is_union || has_flags || is_bit_field(member))) {
                continue;
            }
            if (has_flags) {
                write_member_hashes(table, member->type, seed);
                continue;
            }
            uint64_t hash =
                pf_hash(member->name.text, member->name.length, seed + member->type->hash);
            hash = tokens_hash(table->tokens, member->specifiers, hash);
            pf__buffer_printf(table->out, "%06" PRIx32,
                              (uint32_t)tokens_hash(table->tokens, member->width, hash) >> 8);
        }
    }
}

/* A type that cannot be taken apart is known by its text, so that a change to it is still seen. A
 * flag that is added at its end only makes that longer. */
static void write_opaque_kind(Table *table, const Type *type) {
    pf__buffer_printf(table->out, "\"");
    if (holds_bit_fields(type)) {
        write_member_hashes(table, type, 0);
    } else {
        pf__buffer_printf(table->out, "%08" PRIx32, (uint32_t)type->hash);
    }
    pf__buffer_printf(table->out, "\", 'x'");
}

/* Such as the flags in `union { struct { bool a : 1, b : 1; }; uint8_t all; };`. */
static void write_anonymous_whole(Table *table, const Member *member, int depth) {
    Span name = anchor_of(member->type);
    table->rows++;
    pf__buffer_printf(table->out, "  {\"%.*s\", ", (int)name.length, name.text);
    write_opaque_kind(table, member->type);
    pf__buffer_printf(table->out, ", %d, ", depth);
    write_place(table, member, ",");
    pf__buffer_printf(table->out, ", 0}, \\\n");
}

static void write_members(Table *table, const Type *type, int depth) {
    size_t parent = table->lvalue->size;
    const Member *before = NULL;
    for (const Member *member = type->members; member; member = member->next) {
        if (is_bit_field(member)) {
            write_bit_field(table, member, before, depth);
            continue;
        }
        if (is_anonymous(member) && holds_bit_fields(member->type)) {
            write_anonymous_whole(table, member, depth);
        } else if (is_anonymous(member)) {
            write_members(table, member->type, depth);
        } else if (!is_flexible(member)) {
            pf__buffer_printf(table->lvalue, ".%.*s", (int)member->name.length, member->name.text);
            write_field(table, member->type, member->name, depth, parent);
            cut_back(table->lvalue, parent);
        }
        before = member;
    }
}

/* `parent` is the length of the lvalue of the struct that it is a member of; or 0. */
static void write_field(Table *table, const Type *type, Span name, int depth, size_t parent) {
    static const char *const kinds[] = {
        [TYPE_POINTER] = "'p'", [TYPE_ARRAY] = "'['", [TYPE_STRUCT] = "'{'"};
    Buffer *out = table->out;
    const char *lvalue = text_of(table->lvalue);
    bool has_parts = type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY;
    bool is_opaque = has_parts && (depth == MAX_FIELD_DEPTH || table->rows > MAX_FIELDS / 2 ||
                                   has_odd_bit_fields(table->tokens, type));
    table->rows++;
    pf__buffer_printf(out, "  {\"%.*s\", ", (int)name.length, name.text);
    if (is_opaque) {
        write_opaque_kind(table, type);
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

    write_enumerators(table, type, depth + 1);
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
