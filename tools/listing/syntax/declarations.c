/* Declarations, initialisers, and the unit that is made of them. */
#include "listing/assembly/assembly.h"

/* As in src/vga/runtime/heap.c. */
enum { LARGE_OBJECT = 4096 };

static void parse_initializer(Parser *parser, const Type *type, Name *target);

static void parse_designators(Parser *parser) {
    while (is_any(parser->at, ". [")) {
        accept(parser, ".");
        skip_brackets(parser);
        accept(parser, "=");
    }
}

/* A struct's types are followed only for as long as its values plainly match them. */
static void parse_list(Parser *parser, const Type *type) {
    const Type *unknown = basic_type(TYPE_UNKNOWN, false);
    const Symbol *member = type->kind == TYPE_RECORD ? type->members->first : NULL;
    while (!accept(parser, "}") && parser->at->kind != TOKEN_END) {
        const Token *start = parser->at;
        parse_designators(parser);
        member = parser->at == start ? member : NULL;
        const Type *part = member ? member->type : unknown;
        part = type->kind == TYPE_ARRAY ? type->target : part;
        bool is_whole =
            is(parser->at, "{") || parser->at->kind == TOKEN_STRING || part->kind <= TYPE_POINTER;
        parse_initializer(parser, part, NULL);
        member = member && is_whole ? member->next : NULL;
        if (!accept(parser, ",") && !is(parser->at, "}")) {
            return;
        }
    }
}

static void parse_initializer(Parser *parser, const Type *type, Name *target) {
    if (accept(parser, "{")) {
        descend(parser->program, parser->at);
        parse_list(parser, type);
        ascend(parser->program);
        return;
    }
    Value value = parse_assignment(parser);
    read_through_card(parser, &value);
    time_assignment(parser, target, &value);
    convert(parser, &value, type);
    if (value.is_string && type->kind == TYPE_POINTER) {
        make_writable(parser, &value);
    }
}

Definition *define(Parser *parser, const Specifiers *specifiers, Symbol *symbol,
                   bool is_tentative) {
    Program *program = parser->program;
    Unit *unit = program->unit;
    Definition *first = find_definition(symbol->name, unit);
    if (!program->is_surveying && first) {
        /* DOS's linkers only warned of a name that two files define. */
        for (const Definition *other = symbol->name->definitions; other; other = other->namesake) {
            if (!symbol->is_static && !is_tentative && !other->is_static && !other->is_tentative &&
                other->unit->is_needed && other->unit->number < unit->number) {
                insert_before(program, specifiers->first, "__attribute__((weak)) ");
            }
        }
        return first;
    }
    Definition *definition = NEW(program, Definition);
    *definition = (Definition){symbol->token,
                               unit,
                               symbol->type,
                               .is_function = symbol->type->kind == TYPE_FUNCTION,
                               .is_static = symbol->is_static,
                               .is_tentative = is_tentative,
                               .namesake = symbol->name->definitions,
                               .next_in_unit = unit->definitions};
    return symbol->name->definitions = unit->definitions = definition;
}

/* Such as `typedef unsigned int WORD`, or `typedef long int32_t`. */
static void note_sized_typedef(Parser *parser, const Symbol *symbol) {
    Span name = token_span(symbol->token);
    bool says_16 = strstr(name.text, "16") || pf__span_is_among(name, "word uword sword ushort");
    bool says_32 = strstr(name.text, "32") || pf__span_is_among(name, "dword udword sdword");
    if (symbol->type->kind == TYPE_INT && says_32) {
        note_sign(parser->program, SIGN_WIDE_INT);
    } else if (symbol->type->kind == TYPE_INT ? says_16
                                              : symbol->type->kind == TYPE_LONG && says_32) {
        note_sign(parser->program, SIGN_DOS_SIZES);
    }
}

/* Such as `char *malloc();`, which would clash with the real one. */
static bool redeclares_library(Parser *parser, const Specifiers *specifiers, const Symbol *symbol) {
    bool only_declares = specifiers->is_extern || symbol->type->kind == TYPE_FUNCTION;
    return only_declares && !symbol->is_typedef && symbol->name->flags & NAME_LIBRARY &&
           parser->level > 0 && !parser->program->is_surveying &&
           !find_definition(symbol->name, parser->program->unit);
}

/* Such as `void turn();`, which Borland let come before a definition that takes a float. */
static bool hides_float(Parser *parser, const Symbol *symbol) {
    const Definition *definition = find_definition(symbol->name, parser->program->unit);
    if (parser->program->is_surveying || symbol->is_typedef ||
        symbol->type->kind != TYPE_FUNCTION || symbol->type->members->first || !definition ||
        !definition->is_function || definition->unit != parser->program->unit) {
        return false;
    }
    const Symbol *parameter = definition->type->members->first;
    while (parameter && parameter->type->kind != TYPE_FLOAT) {
        parameter = parameter->next;
    }
    return parameter != NULL;
}

static void declare(Parser *parser, const Specifiers *specifiers, Symbol *symbol) {
    Program *program = parser->program;
    const Symbol *earlier = symbol->name->symbol;
    bool is_again = earlier && earlier->level > 0 && earlier->is_external;
    symbol->is_external = !symbol->is_typedef && (parser->level == 1 || specifiers->is_extern ||
                                                  symbol->type->kind == TYPE_FUNCTION);
    symbol->is_static = specifiers->static_word || (is_again && earlier->is_static);
    /* Old compilers let a name become static late. It stays external here, under a private name. */
    if (specifiers->static_word && symbol->is_external) {
        if ((is_again && !earlier->is_static) || parser->level > 1) {
            symbol->name->private_in = program->reading;
        }
        if (symbol->name->private_in == program->reading) {
            replace(program, specifiers->static_word, "");
        }
    }
    if (symbol->is_typedef) {
        note_sized_typedef(parser, symbol);
    }
    name_symbol(parser, symbol);
    bind_symbol(parser, symbol);
}

/* The library needs the bounds of a large array, to wrap offsets in it as a segment would. */
static void announce_array(Parser *parser, const Symbol *symbol) {
    Program *program = parser->program;
    double size = size_of(program, element_of(symbol->type));
    for (const Type *type = symbol->type; type->kind == TYPE_ARRAY; type = type->target) {
        size *= (double)type->count;
    }
    if (size >= LARGE_OBJECT && !program->is_flat && symbol->name->private_in != program->reading) {
        append_piece(program, &program->unit->ending,
                     text_of(program, "PF_DOS_LARGE_ARRAY(%s, %d)\n", symbol->spelling,
                             (int)(symbol->token - program->unit->tokens.items)));
    }
}

/* Many C programs were compiled as C++, where a const integer can be an array's size. */
static void parse_named_constant(Parser *parser, Symbol *symbol) {
    bool did_fold = parser->folds_constants;
    parser->folds_constants = true;
    Value value = parse_assignment(parser);
    parser->folds_constants = did_fold;
    read_through_card(parser, &value);
    time_assignment(parser, symbol->name, &value);
    value = apply_cast(parser, value.first, symbol->type, value);
    symbol->is_foldable = value.is_constant;
    symbol->value = value.number;
}

/* Clearing an array takes time, so it is done only in main, which runs once. */
static bool is_worth_clearing(const Parser *parser, const Type *type) {
    for (; type->kind == TYPE_ARRAY; type = type->target) {
        if (type->count <= 0 || !is(parser->definition->name, "main")) {
            return false;
        }
    }
    return type->kind != TYPE_UNKNOWN;
}

static void parse_variable(Parser *parser, const Specifiers *specifiers, Symbol *symbol) {
    bool has_value = accept(parser, "=");
    bool is_object = !symbol->is_typedef && symbol->type->kind != TYPE_FUNCTION &&
                     (has_value || !specifiers->is_extern);
    if (is_object && parser->level == 1) {
        parser->definition = define(parser, specifiers, symbol, !has_value);
        announce_array(parser, symbol);
    }
    if (has_value) {
        bool was_static = parser->is_static;
        parser->is_static = parser->level == 1 || specifiers->static_word;
        if (specifiers->is_const && is_integer(symbol->type) && !is(parser->at, "{")) {
            parse_named_constant(parser, symbol);
        } else {
            parse_initializer(parser, symbol->type, symbol->name);
        }
        parser->is_static = was_static;
    } else if (is_object && parser->body && parser->level == 2 && is_any(parser->at, ", ;") &&
               is_worth_clearing(parser, symbol->type)) {
        /* So that a program which reads it unset still replays alike. */
        insert_before(parser->program, parser->at,
                      symbol->type->kind >= TYPE_ARRAY ? " = {0}" : " = 0");
    }
}

static bool starts_body(const Parser *parser, const Symbol *symbol) {
    return symbol->type->kind == TYPE_FUNCTION &&
           (parser->body
                ? is(parser->at, "{")
                : parser->level == 1 && (is(parser->at, "{") || starts_type(parser, parser->at)));
}

void parse_declaration(Parser *parser) {
    Specifiers specifiers = parse_specifiers(parser);
    do {
        Symbol *symbol = parse_declarator(parser, &specifiers);
        if (!symbol->name) {
            if (parser->at > specifiers.end && is(parser->at - 1, ",")) { /* int a, b,; */
                replace(parser->program, parser->at - 1, "");
            }
            break;
        }
        if (parser->at->name->flags & NAME_ASSEMBLY) { /* DJGPP's name for the linker */
            Token *first = advance(parser);
            skip_brackets(parser);
            erase(parser->program, first, parser->at);
        }
        Symbol *earlier = symbol->name->symbol;
        bool is_inline = earlier && earlier->is_inline && symbol->type->kind == TYPE_FUNCTION &&
                         !starts_body(parser, symbol);
        if (is_inline) {
            earlier->type = symbol->type;
        }
        if (is_inline || redeclares_library(parser, &specifiers, symbol) ||
            hides_float(parser, symbol)) {
            replace(parser->program, symbol->token,
                    text_of(parser->program, "unused_%s", symbol->name->text));
        } else {
            declare(parser, &specifiers, symbol);
        }
        if (starts_body(parser, symbol)) {
            parse_function(parser, &specifiers, symbol);
            return;
        }
        parse_variable(parser, &specifiers, symbol);
    } while (accept(parser, ","));
    accept(parser, ";");
}

static void parse_all(Parser *parser) {
    while (parser->at->kind != TOKEN_END) {
        Token *start = parser->declaration = parser->at;
        parser->definition = NULL;
        if (start->name->flags & NAME_ASSEMBLY) {
            skip_outer_assembly(parser);
        } else if (start->kind == TOKEN_WORD || is(start, "*") || is(start, "(")) {
            parse_declaration(parser);
        }
        if (parser->at == start) {
            skip_brackets(parser);
        }
    }
}

void read_unit(Program *program, Unit *unit) {
    *unit = (Unit){unit->source, unit->number, .definitions = unit->definitions,
                   .is_surveyed = true, .is_needed = unit->is_needed};
    program->unit = unit;
    program->findings = &unit->findings;
    program->reading++;
    program->work = 0;
    preprocess(program);
    Parser parser = {program, unit->tokens.items, .level = 1};
    declare_inline_functions(&parser);
    parse_all(&parser);
    define_inline_functions(&parser);
    close_scope(&parser);
}

void declare_library(Program *program, const char *text) {
    parse_all(&(Parser){program, scan(program, NULL, span_of(text)).items});
}
