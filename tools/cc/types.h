/* As much of C's types as it takes to name every member. Sizes and offsets are left to the
 * compiler, so they are right for any target. */
#ifndef PF_TOOLS_CC_TYPES_H
#define PF_TOOLS_CC_TYPES_H

#include "base/arena.h"
#include "cc/tokens.h"

typedef enum TypeKind {
    TYPE_UNKNOWN, /* void too */
    TYPE_NUMBER,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_STRUCT /* or union */
} TypeKind;

typedef struct Member {
    Span name; /* empty for an anonymous one */
    const struct Type *type;
    Range specifiers, width; /* the width is empty, but for a bit-field */
    struct Member *next;
} Member;

typedef struct Type {
    TypeKind kind;
    const struct Type *of; /* what it points to, holds or returns */
    Span tag;
    Member *members;
    Range inside;  /* its brackets: an array's length, a function's parameters, or a body */
    uint64_t hash; /* of a struct's or array's text, and of all such types inside it */
    int reach;     /* of a struct: its members, and those of its anonymous ones */
    bool is_union, is_packed, is_complete;
} Type;

static inline bool is_bit_field(const Member *member) { return member->width.end > 0; }

static inline bool is_anonymous(const Member *member) {
    return member->name.length == 0 && !is_bit_field(member);
}

enum { SYMBOL_CHAINS = 4096 };

typedef enum SymbolKind { SYMBOL_VARIABLE, SYMBOL_TYPEDEF, SYMBOL_TAG } SymbolKind;

/* Fill in `tokens` and `visit`, and zero the rest. Free the arena afterwards. */
typedef struct Parser {
    const Tokens *tokens;
    /* Is called for each name in an expression, with the declarations before it in scope. */
    void (*visit)(struct Parser *parser, int at);
    void *context;

    struct Symbol *symbols;               /* the newest first */
    struct Symbol *chains[SYMBOL_CHAINS]; /* the same, by the hash of their names */
    int block, depth;                     /* how deep it is in blocks, and in anything at all */
    bool is_too_deep;                     /* it has given up */
    Arena arena;
    Type spare; /* stands in once memory has run out */
} Parser;

void parse_file(Parser *parser);
/* Bounds recursion, whatever the text. If it gives true, lower `depth` again afterwards. */
bool parser_descend(Parser *parser);

/* Never NULL. */
const Type *type_of_variable(const Parser *parser, Span name);
/* The type that is written at a token, as in a cast; NULL if none is. */
const Type *type_written_at(Parser *parser, int at);
const Type *type_pointer_to(Parser *parser, const Type *type);
/* It looks into anonymous members too. NULL if there is none of that name. */
const Type *type_of_member(const Type *type, Span name);

/* ---- table.c ---- */

/* What the tables need before them. */
void table_write_macros(Buffer *out);
/* Writes the body of a macro. `lvalue` is an expression of that type; it is used as scratch. */
void table_write(Buffer *out, const Tokens *tokens, const Type *type, Buffer *lvalue, Span name);

#endif
