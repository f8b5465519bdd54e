/* The words before a declarator, with the structs and enums among them. */
#include "listing/syntax/parser.h"

/* How often each word of an arithmetic type has come. */
typedef struct Words {
    int longs;
    TypeKind kind;
    bool is_signed, is_unsigned, has_any;
} Words;

void learn_keywords(Program *program) {
    static const char *const operators[] = {"||",    "&&",        "|",     "^",   "&",
                                            "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    for (int i = 0; i < PF_COUNT(operators); i++) {
        for (Span rest = span_of(operators[i]); rest.length > 0;) {
            name_of(program, pf__span_word(&rest, ""))->precedence = i + 1;
        }
    }
    mark_names(program, "void char short int long float double signed unsigned __int64",
               NAME_TYPE_WORD);
    mark_names(program,
               "typedef extern static auto register const volatile restrict __restrict __const "
               "__volatile__ __volatile inline _inline __inline __inline__ _Noreturn __extension__",
               NAME_QUALIFIER);
    mark_names(program,
               "if else while do for switch case default break continue return goto sizeof struct "
               "union enum __attribute__",
               NAME_KEYWORD);
    mark_names(program, "asm _asm __asm __asm__", NAME_ASSEMBLY | NAME_KEYWORD);
    mark_names(program,
               "far _far __far near _near __near huge _huge __huge interrupt _interrupt "
               "__interrupt cdecl _cdecl __cdecl _Cdecl pascal _pascal __pascal _fortran _fastcall "
               "__fastcall __stdcall __watcall _loadds __loadds _saveregs __saveregs _export "
               "__export _Packed _FAR",
               NAME_MODIFIER);
}

static bool is_plain_word(const Token *token) {
    return token->kind == TOKEN_WORD &&
           !(token->name->flags & (NAME_TYPE_WORD | NAME_QUALIFIER | NAME_KEYWORD));
}

/* A program that was compiled as C++ may leave out `struct`. */
static bool is_bare_tag(const Token *token) {
    return token->name->tag && !token->name->symbol && !(token->name->flags & NAME_LIBRARY) &&
           !is_any(token + 1, "( ::");
}

/* A type from a header that is not read here shows only by what follows it. */
static bool names_type(const Parser *parser, Token *token) {
    if (!is_plain_word(token) || parser->is_directive) {
        return false;
    }
    if (token->name->symbol) {
        return token->name->symbol->is_typedef;
    }
    if (is_bare_tag(token)) {
        return true;
    }
    Token *next = token + 1;
    while (is(next, "*")) {
        next++;
    }
    if (next == token + 1) {
        return is_plain_word(next);
    }
    return is(next, ")") || (is_plain_word(next) && (!parser->body || is_any(next + 1, "= [") ||
                                                     is_any(token - 1, "; { }")));
}

bool starts_type(const Parser *parser, Token *token) {
    return token->name->flags & (NAME_TYPE_WORD | NAME_QUALIFIER) ||
           (token->name->flags & NAME_KEYWORD &&
            is_any(token, "struct union enum __attribute__")) ||
           is(token, "typeof") || is(token, "__typeof__") || names_type(parser, token);
}

void skip_attributes(Parser *parser) {
    while (accept(parser, "__attribute__")) {
        skip_brackets(parser);
    }
}

/* ---- Structs, unions and enums ---- */

/* The last release had a listing's author write short for int, and int for long, in a struct. */
static void note_ported_struct(Parser *parser, const Members *members) {
    unsigned kinds = 0;
    for (const Symbol *member = members->first; member; member = member->next) {
        kinds |= 1U << element_of(member->type)->kind;
    }
    if (kinds >> TYPE_SHORT & kinds >> TYPE_INT & ~kinds >> TYPE_LONG & 1 &&
        parser->program->unit->packs) {
        note_sign(parser->program, SIGN_WIDE_INT);
    }
}

static void parse_members(Parser *parser, Members *members) {
    while (!accept(parser, "}") && parser->at->kind != TOKEN_END) {
        const Token *start = parser->at;
        if (is(start, ";")) {
            advance(parser);
            continue;
        }
        if (is_any(start, "public private protected") && is(start + 1, ":")) {
            refuse_cpp(parser->program, start);
        }
        Specifiers specifiers = parse_specifiers(parser);
        do {
            Symbol *member = parse_declarator(parser, &specifiers);
            if (member->name && member->type->kind == TYPE_FUNCTION) {
                refuse_cpp(parser->program, member->token);
            }
            add_member(members, member);
            if (accept(parser, ":")) {
                parse_constant(parser);
            }
            skip_attributes(parser);
        } while (accept(parser, ","));
        if (is(parser->at, "}")) {
            insert_before(parser->program, parser->at, ";");
        } else if (parser->at == start) {
            advance(parser);
        }
    }
    note_ported_struct(parser, members);
}

static void parse_enumerators(Parser *parser) {
    for (int64_t value = 0; parser->at->kind == TOKEN_WORD; value++) {
        Symbol *symbol = NEW(parser->program, Symbol);
        Token *token = advance(parser);
        if (accept(parser, "=")) {
            value = (int32_t)parse_constant(parser).number;
        }
        *symbol =
            (Symbol){token->name, basic_type(value == (int16_t)value ? TYPE_INT : TYPE_LONG, false),
                     token, .value = value, .is_constant = true};
        name_symbol(parser, symbol);
        bind_symbol(parser, symbol);
        accept(parser, ",");
    }
    accept(parser, "}");
}

static Type *new_record(Program *program) {
    Type *type = NEW(program, Type);
    *type = (Type){TYPE_RECORD, .members = NEW(program, Members)};
    return type;
}

static const Type *find_tag(Parser *parser, Token *token) {
    const Symbol *known = token->name->tag;
    bool has_body = is(token + 1, "{");
    if (known && !(has_body && (known->level != parser->level || known->type->members->first))) {
        replace(parser->program, token, known->spelling);
        return known->type;
    }
    Symbol *tag = NEW(parser->program, Symbol);
    *tag = (Symbol){token->name, new_record(parser->program), token, token - 1, .is_tag = true};
    tag->spelling = token->name->text;
    if (has_body) {
        name_symbol(parser, tag);
    } else if (is(token, "REGPACK") && is(token - 1, "union")) { /* Borland's is a struct */
        replace(parser->program, token - 1, "");
        replace(parser->program, token, "pf_dos_watcom_pack");
        return tag->type;
    } else if (parser->level > 1 && !parser->body) {
        /* Old compilers did not confine it to the prototype. */
        insert_before(parser->program, parser->declaration,
                      text_of(parser->program, "%s %s; ", token[-1].name->text, tag->spelling));
    }
    bind_symbol(parser, tag);
    return tag->type;
}

static const Type *parse_tagged(Parser *parser) {
    bool is_enum = is(advance(parser), "enum");
    skip_attributes(parser);
    const Type *type = parser->at->kind == TOKEN_WORD ? find_tag(parser, advance(parser))
                                                      : new_record(parser->program);
    if (accept(parser, "{")) {
        descend(parser->program, parser->at);
        if (is_enum) {
            parse_enumerators(parser);
        } else {
            parse_members(parser, type->members);
        }
        ascend(parser->program);
    }
    return is_enum ? basic_type(TYPE_NUMBER, false) : type;
}

/* ---- Words ---- */

static void take_type_word(Words *words, const Token *token) {
    static const char *const names[] = {
        [TYPE_VOID] = "void",         [TYPE_CHAR] = "char",   [TYPE_SHORT] = "short",
        [TYPE_LONG_LONG] = "__int64", [TYPE_FLOAT] = "float", [TYPE_DOUBLE] = "double"};
    for (int kind = 0; kind < PF_COUNT(names); kind++) {
        words->kind = names[kind] && is(token, names[kind]) ? (TypeKind)kind : words->kind;
    }
    words->longs += is(token, "long");
    words->is_signed |= is(token, "signed");
    words->is_unsigned |= is(token, "unsigned");
    words->has_any = true;
}

static void take_qualifier(Parser *parser, Specifiers *specifiers, Token *token) {
    specifiers->is_typedef |= is(token, "typedef");
    specifiers->is_const |= is(token, "const");
    specifiers->is_extern |= is(token, "extern");
    specifiers->static_word = is(token, "static") ? token : specifiers->static_word;
    if (is(token, "extern") && parser->at->kind == TOKEN_STRING) {
        refuse_cpp(parser->program, advance(parser));
    }
    /* Assembly takes the addresses of variables, and C99 gave `inline` a new meaning. */
    if (is(token, "register") || strstr(token->name->text, "inline")) {
        replace(parser->program, token, "");
    }
}

static const Type *type_of_words(const Program *program, Words words) {
    TypeKind kind =
        words.kind ? words.kind : (TypeKind)(TYPE_INT + (words.longs > 0) + (words.longs > 1));
    bool is_watcom = program->compiler == WATCOM_32 || program->compiler == WATCOM_16;
    bool is_unsigned = words.is_unsigned || (kind == TYPE_CHAR && is_watcom && !words.is_signed);
    return basic_type(kind, is_unsigned && is_integer(basic_type(kind, false)));
}

/* Writes an integer type as the one of this machine's that has its size. */
static void respell(Parser *parser, const Specifiers *specifiers) {
    const char *spelling = spell_type(parser->program, specifiers->type);
    for (Token *token = specifiers->first; token < specifiers->end; token++) {
        if (token->name->flags & NAME_TYPE_WORD) {
            replace(parser->program, token, spelling);
            spelling = "";
        }
    }
    if (specifiers->is_implicit) {
        insert_before(parser->program, specifiers->end, text_of(parser->program, "%s ", spelling));
    }
}

static const Type *parse_named_type(Parser *parser) {
    Token *token = advance(parser);
    const Symbol *symbol = token->name->symbol;
    if (symbol) {
        replace(parser->program, token, symbol->spelling);
        return symbol->type;
    }
    if (is_any(token, "typeof __typeof__")) {
        replace(parser->program, token, "__typeof__");
        accept(parser, "(");
        const Type *type = starts_type(parser, parser->at) ? parse_type_name(parser)
                                                           : parse_expression(parser).type;
        accept(parser, ")");
        return type;
    }
    const Symbol *tag = token->name->tag;
    if (is_bare_tag(token) && is_any(tag->start, "struct union enum")) {
        replace(parser->program, token,
                text_of(parser->program, "%s %s", tag->start->name->text, tag->spelling));
        return is(tag->start, "enum") ? basic_type(TYPE_NUMBER, false) : tag->type;
    }
    bool is_in_cpp = token->source && pf__ends_with(token->source->path, ".cpp");
    if (is_any(token, "class namespace using template virtual") || (is_in_cpp && tag)) {
        refuse_cpp(parser->program, token);
    }
    return basic_type(TYPE_UNKNOWN, false);
}

Specifiers parse_specifiers(Parser *parser) {
    Specifiers specifiers = {.first = parser->at};
    Words words = {0};
    descend(parser->program, parser->at);
    for (bool has_type = false;; has_type = specifiers.type || words.has_any) {
        skip_attributes(parser);
        unsigned flags = parser->at->name->flags;
        if (flags & NAME_TYPE_WORD) {
            take_type_word(&words, advance(parser));
        } else if (flags & NAME_QUALIFIER) {
            take_qualifier(parser, &specifiers, advance(parser));
        } else if (!has_type && starts_type(parser, parser->at)) {
            specifiers.type =
                flags & NAME_KEYWORD ? parse_tagged(parser) : parse_named_type(parser);
        } else {
            break;
        }
    }
    ascend(parser->program);
    specifiers.end = parser->at;
    if (!specifiers.type) {
        specifiers.is_implicit = !words.has_any;
        specifiers.type = type_of_words(parser->program, words);
        if (is_integer(specifiers.type)) {
            respell(parser, &specifiers);
        }
    }
    return specifiers;
}
