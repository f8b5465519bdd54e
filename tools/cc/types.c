/* Reads declarations, and steps over all else. Whatever it misreads gives a table that does not
 * compile, never a wrong one. */
#include "cc/types.h"

#define NUMBER_WORDS                                                                               \
    "int char unsigned long short signed float double _Bool bool __signed__ __int128 _Complex "    \
    "_Float16 _Float32 _Float64 _Float128 _Float32x _Float64x __float128"
#define QUALIFIERS                                                                                 \
    "const extern static volatile inline register auto restrict __restrict __restrict__ __inline " \
    "__inline__ __extension__ __const __volatile__ _Atomic _Noreturn _Thread_local __thread "      \
    "thread_local constexpr _Nullable _Nonnull"
#define ATTRIBUTES "__attribute__ __attribute __asm__ __asm asm _Alignas alignas __declspec"

enum { MAX_DEPTH = 400, MAX_REACH = 4000 };

typedef struct Symbol {
    Span name;
    SymbolKind kind;
    const Type *type;
    Type *definition; /* of a tag: it is filled in when its body comes */
    int block;
    struct Symbol *next, *next_in_chain;
} Symbol;

typedef struct Specifiers {
    const Type *type; /* NULL if no declaration starts here */
    bool is_typedef;
} Specifiers;

static const Type unknown_type = {TYPE_UNKNOWN};
static const Type number_type = {TYPE_NUMBER};

static Specifiers read_specifiers(Parser *parser, int *at);
static void read_statements(Parser *parser, Range range);

bool parser_descend(Parser *parser) {
    parser->is_too_deep |= parser->depth == MAX_DEPTH;
    parser->depth += !parser->is_too_deep;
    return !parser->is_too_deep;
}

/* ---- Names ---- */

static size_t chain_of(Span name) { return pf_hash(name.text, name.length, 0) % SYMBOL_CHAINS; }

static Type *make_type(Parser *parser, TypeKind kind, const Type *of) {
    Type *type = pf__arena_take(&parser->arena, 1, sizeof *type);
    if (!type) {
        return &parser->spare;
    }
    *type = (Type){kind, of};
    return type;
}

static void declare(Parser *parser, Symbol symbol) {
    Symbol *copy = symbol.name.length > 0 ? pf__arena_take(&parser->arena, 1, sizeof *copy) : NULL;
    if (copy) {
        *copy = symbol;
        copy->next = parser->symbols;
        copy->next_in_chain = parser->chains[chain_of(symbol.name)];
        copy->block = parser->block;
        parser->symbols = parser->chains[chain_of(symbol.name)] = copy;
    }
}

static const Symbol *find(const Parser *parser, Span name, bool is_tag) {
    for (const Symbol *each = parser->chains[chain_of(name)]; each; each = each->next_in_chain) {
        if ((each->kind == SYMBOL_TAG) == is_tag && same_text(each->name, name)) {
            return each;
        }
    }
    return NULL;
}

const Type *type_of_variable(const Parser *parser, Span name) {
    const Symbol *symbol = find(parser, name, false);
    return symbol && symbol->kind == SYMBOL_VARIABLE ? symbol->type : &unknown_type;
}

const Type *type_pointer_to(Parser *parser, const Type *type) {
    return make_type(parser, TYPE_POINTER, type);
}

const Type *type_of_member(const Type *type, Span name) {
    const Type *found = NULL;
    for (const Member *member = type->members; member && !found; member = member->next) {
        if (is_anonymous(member)) {
            found = type_of_member(member->type, name);
        } else if (same_text(member->name, name)) {
            found = member->type;
        }
    }
    return found;
}

/* ---- Declarators ---- */

static int skip_attributes(const Tokens *tokens, int at) {
    for (;;) {
        if (token_is_any(tokens, at, ATTRIBUTES)) {
            at = token_after(tokens, at + 1);
        } else if (token_is(tokens, at, "[") && token_is(tokens, at + 1, "[")) {
            at = token_after(tokens, at);
        } else {
            return at;
        }
    }
}

static const Type *read_suffixes(Parser *parser, int *at, const Type *base) {
    const Tokens *tokens = parser->tokens;
    *at = skip_attributes(tokens, *at);
    if (!token_is_any(tokens, *at, "[ (") || !parser_descend(parser)) {
        return base;
    }
    TypeKind kind = token_is(tokens, *at, "[") ? TYPE_ARRAY : TYPE_FUNCTION;
    Range inside = {*at + 1, token_after(tokens, *at) - 1};
    *at = inside.end + 1;
    const Type *of = read_suffixes(parser, at, base);
    Type *type = make_type(parser, kind, of);
    type->inside = inside;
    type->hash = kind == TYPE_ARRAY ? tokens_hash(tokens, inside, of->hash) : 0;
    parser->depth--;
    return type;
}

static const Type *read_declarator(Parser *parser, int *at, const Type *type, Span *name) {
    const Tokens *tokens = parser->tokens;
    *at = skip_attributes(tokens, *at);
    while (token_is_any(tokens, *at, "* ^ " QUALIFIERS)) {
        type = token_is_name(tokens, *at) ? type : type_pointer_to(parser, type);
        *at = skip_attributes(tokens, *at + 1);
    }
    /* In `int (*rows)[4]`, what follows the brackets applies first. */
    if (token_is(tokens, *at, "(") && parser_descend(parser)) {
        int inner = *at + 1;
        *at = token_after(tokens, *at);
        type = read_declarator(parser, &inner, read_suffixes(parser, at, type), name);
        parser->depth--;
        return type;
    }
    *name = token_is_name(tokens, *at) ? token_at(tokens, (*at)++) : span_of("");
    return read_suffixes(parser, at, type);
}

const Type *type_written_at(Parser *parser, int at) {
    if (!parser_descend(parser)) {
        return NULL;
    }
    const Type *base = read_specifiers(parser, &at).type;
    parser->depth--;
    Span name;
    return base ? read_declarator(parser, &at, base, &name) : NULL;
}

/* ---- Structs ---- */

/* One declaration, such as `int x, y;`. Gives where the next member is to be linked in. */
static Member **read_member_line(Parser *parser, Type *owner, Range line, Member **link) {
    const Tokens *tokens = parser->tokens;
    int at = line.first;
    const Type *base = read_specifiers(parser, &at).type;
    Range specifiers = {line.first, at};
    if (!base && token_is_name(tokens, at) && !token_is(tokens, at + 1, "(")) {
        base = &unknown_type; /* one of the compiler's own */
        at++;
    }
    while (base && at <= line.end) {
        Member member = {.specifiers = specifiers};
        member.type = read_declarator(parser, &at, base, &member.name);
        int end = token_find(tokens, (Range){at, line.end}, ",");
        if (token_is(tokens, at, ":")) {
            member.width = (Range){at + 1, token_find(tokens, (Range){at, end}, ATTRIBUTES)};
        }
        /* On Windows, even one with a tag gives its members to the owner. */
        bool lends_members = is_anonymous(&member) && member.type->is_complete;
        parser->is_too_deep |= lends_members && owner->reach + member.type->reach > MAX_REACH;
        Member *copy = (!is_anonymous(&member) || lends_members) && !parser->is_too_deep
                           ? pf__arena_take(&parser->arena, 1, sizeof *copy)
                           : NULL;
        if (copy) {
            *copy = member;
            owner->reach += 1 + (lends_members ? member.type->reach : 0);
            owner->hash = pf_hash(&member.type->hash, sizeof owner->hash, owner->hash);
            *link = copy;
            link = &copy->next;
        }
        at = end + 1;
    }
    return link;
}

static const Type *read_struct(Parser *parser, int *at) {
    const Tokens *tokens = parser->tokens;
    int first = *at;
    *at = skip_attributes(tokens, first + 1);
    Span tag = token_is_name(tokens, *at) ? token_at(tokens, (*at)++) : span_of("");
    bool has_body = token_is(tokens, *at, "{");
    const Symbol *known = find(parser, tag, true);
    if (known && (known->type->kind != TYPE_STRUCT ||
                  (has_body && (known->block != parser->block || known->type->inside.first > 0)))) {
        known = NULL;
    }
    Type *type = known ? known->definition : make_type(parser, TYPE_STRUCT, NULL);
    if (!known) {
        declare(parser, (Symbol){tag, SYMBOL_TAG, type, type});
    }
    type->tag = tag;
    if (!has_body || !parser_descend(parser)) {
        return type;
    }
    type->is_union = token_is(tokens, first, "union");
    type->inside = (Range){*at + 1, token_after(tokens, *at) - 1};
    Member **link = &type->members;
    for (Range rest = type->inside; rest.first < rest.end;) {
        Range line = {rest.first, token_find(tokens, rest, ";")};
        link = read_member_line(parser, type, line, link);
        rest.first = line.end + 1;
    }
    parser->depth--;
    type->hash = tokens_hash(tokens, type->inside, type->hash);
    type->is_complete = type != &parser->spare;
    type->is_packed = token_is_packed(tokens, first) || token_is_packed(tokens, type->inside.end);
    *at = skip_attributes(tokens, type->inside.end + 1);
    for (int i = first; i < *at; i++) {
        type->is_packed |= token_is_any(tokens, i, "packed __packed__");
    }
    return type;
}

static const Type *read_enum(Parser *parser, int *at) {
    const Tokens *tokens = parser->tokens;
    *at = skip_attributes(tokens, *at + 1);
    Span tag = token_is_name(tokens, *at) ? token_at(tokens, (*at)++) : span_of("");
    /* C23's `enum Kind : uint8_t {`, but not the bit-field `enum Kind : 2;`. */
    int body = *at + token_is(tokens, *at, ":");
    while (body > *at && token_is_name(tokens, body)) {
        body++;
    }
    if (!token_is(tokens, body, "{")) {
        const Symbol *known = find(parser, tag, true);
        return known && known->type->kind == TYPE_NUMBER ? known->type : &number_type;
    }
    *at = token_after(tokens, body);
    Type *type = make_type(parser, TYPE_NUMBER, NULL);
    type->inside = (Range){body + 1, *at - 1};
    declare(parser, (Symbol){tag, SYMBOL_TAG, type, type});
    return type;
}

/* ---- Declarations ---- */

static const Type *read_type_word(Parser *parser, int *at, bool has_type) {
    const Tokens *tokens = parser->tokens;
    if (token_is_any(tokens, *at, "struct union")) {
        return read_struct(parser, at);
    }
    if (token_is(tokens, *at, "enum")) {
        return read_enum(parser, at);
    }
    if (token_is_any(tokens, *at, "_Atomic __typeof__ __typeof typeof") &&
        token_is(tokens, *at + 1, "(")) {
        const Type *type = type_written_at(parser, *at + 2);
        *at = token_after(tokens, *at + 1);
        return type ? type : &unknown_type;
    }
    if (token_is_any(tokens, *at, NUMBER_WORDS " void __auto_type")) {
        return token_is_any(tokens, (*at)++, "void __auto_type") ? &unknown_type : &number_type;
    }
    const Symbol *symbol = has_type || token_is_any(tokens, *at, "typedef " QUALIFIERS)
                               ? NULL
                               : find(parser, token_at(tokens, *at), false);
    if (!symbol || symbol->kind != SYMBOL_TYPEDEF) {
        return NULL;
    }
    (*at)++;
    return symbol->type;
}

static Specifiers read_specifiers(Parser *parser, int *at) {
    const Tokens *tokens = parser->tokens;
    Specifiers found = {0};
    for (;;) {
        *at = skip_attributes(tokens, *at);
        const Type *type =
            token_is_name(tokens, *at) ? read_type_word(parser, at, found.type != NULL) : NULL;
        if (type) {
            found.type = type;
        } else if (token_is_any(tokens, *at, "typedef " QUALIFIERS)) {
            found.is_typedef |= token_is(tokens, (*at)++, "typedef");
        } else {
            return found;
        }
    }
}

static void declare_parameters(Parser *parser, Range rest) {
    while (rest.first < rest.end) {
        int at = rest.first;
        const Type *type = read_specifiers(parser, &at).type;
        Span name = {0};
        type = type ? read_declarator(parser, &at, type, &name) : &unknown_type;
        type = type->kind == TYPE_ARRAY ? type_pointer_to(parser, type->of) : type;
        declare(parser, (Symbol){name, SYMBOL_VARIABLE, type});
        rest.first = token_find(parser->tokens, rest, ",") + 1;
    }
}

/* Gives the token after it. */
static int read_block(Parser *parser, int open, Range parameters) {
    int end = token_after(parser->tokens, open);
    Symbol *symbols = parser->symbols;
    parser->block++;
    declare_parameters(parser, parameters);
    read_statements(parser, (Range){open + 1, end - 1});
    for (; parser->symbols != symbols; parser->symbols = parser->symbols->next) {
        parser->chains[chain_of(parser->symbols->name)] = parser->symbols->next_in_chain;
    }
    parser->block--;
    return end;
}

/* Gives the token after the declaration, or `rest.first` if none starts there. */
static int read_declaration(Parser *parser, Range rest) {
    const Tokens *tokens = parser->tokens;
    int at = rest.first;
    Specifiers base = read_specifiers(parser, &at);
    while (base.type && at < rest.end) {
        Span name;
        const Type *type = read_declarator(parser, &at, base.type, &name);
        declare(parser, (Symbol){name, base.is_typedef ? SYMBOL_TYPEDEF : SYMBOL_VARIABLE, type});
        if (type->kind == TYPE_FUNCTION && token_is(tokens, at, "{")) {
            return read_block(parser, at, type->inside);
        }
        int end = token_find(tokens, (Range){at, rest.end}, ", ;");
        read_statements(parser, (Range){at, end});
        at = end + 1;
        if (!token_is(tokens, end, ",")) {
            break;
        }
    }
    return base.type ? at : rest.first;
}

static void read_statements(Parser *parser, Range range) {
    const Tokens *tokens = parser->tokens;
    if (!parser_descend(parser)) {
        return;
    }
    for (int at = range.first; at < range.end && !parser->is_too_deep;) {
        bool may_declare = at == 0 || token_is_any(tokens, at - 1, "; { }") ||
                           (token_is(tokens, at - 1, "(") && token_is(tokens, at - 2, "for"));
        int next = may_declare ? read_declaration(parser, (Range){at, range.end}) : at;
        if (next > at) {
            at = next;
        } else if (token_is(tokens, at, "{")) {
            at = read_block(parser, at, (Range){0});
        } else {
            parser->visit(parser, at++);
        }
    }
    parser->depth--;
}

void parse_file(Parser *parser) { read_statements(parser, (Range){0, parser->tokens->count}); }
