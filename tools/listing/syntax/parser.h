/* A forgiving parser of C, which knows types, and edits the tokens that it passes. */
#ifndef PF_TOOLS_LISTING_PARSER_H
#define PF_TOOLS_LISTING_PARSER_H

#include "listing/program.h"

typedef enum TypeKind {
    TYPE_UNKNOWN,
    TYPE_VOID,
    TYPE_CHAR,
    TYPE_SHORT,
    TYPE_INT,
    TYPE_LONG,
    TYPE_LONG_LONG,
    TYPE_NUMBER, /* arithmetic, but of a type that only the compiler knows */
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_RECORD
} TypeKind;

/* The members of a struct or union, or the parameters of a function. */
typedef struct Members {
    struct Symbol *first, *last;
    bool is_variadic;
    bool depends_on_sizes; /* its layout here is not what it was under DOS */
} Members;

typedef struct Type {
    TypeKind kind;
    bool is_unsigned;
    const struct Type *target; /* of a pointer; an array's element; a function's result */
    int64_t count;             /* of an array; 0 if not known */
    Members *members;
} Type;

typedef struct Symbol {
    Name *name;
    const Type *type;
    Token *token; /* its name; or, for a parameter with none, what follows its place */
    Token *start; /* of the declaration */
    const char *spelling;
    int64_t value;
    int level; /* 0 for the library's, 1 at file scope, and more in blocks */
    bool is_typedef, is_constant, is_tag, is_static, is_external, is_widened;
    bool is_foldable; /* a const integer, whose value is known */
    bool is_inline;   /* by #pragma aux */
    struct Symbol *next, *shadowed, *previous_in_scope;
} Symbol;

/* An expression. */
typedef struct Value {
    const Type *type;
    Token *first, *last;
    int64_t number;
    const Symbol *symbol; /* if it is just that name */
    Name *root;           /* the variable that it starts from */
    Token *cast_operand;  /* if it is a cast */
    const Type *origin;   /* the type under any casts */
    Token *far_part;      /* if it is a call of FP_SEG or FP_OFF */
    int clock_step;       /* if it reads a clock */
    bool is_constant, is_string, is_clock_address;
    bool is_element; /* it is reached through a pointer or subscript */
    bool is_loose;   /* of 16 bits, but worked out in 32 and not yet cut down */
} Value;

typedef struct Parser {
    Program *program;
    Token *at;
    Symbol *scope;
    int level;

    Token *declaration; /* the start of the one at file scope */
    Definition *definition;
    const Type *result, *switch_type;
    const Members *parameters;
    Token *body, *body_end;
    bool is_static;       /* in an expression that must stay constant */
    bool folds_constants; /* where C++ takes a const integer, and C does not */
    bool is_loop_test;    /* in a loop's condition */
    bool is_directive;    /* in an #if */
    bool has_loop, has_assembly, sets_bp;
    int clock_step, assembly_count;
} Parser;

static inline Token *advance(Parser *parser) {
    Token *token = parser->at;
    parser->at = after(token);
    return token;
}

static inline bool accept(Parser *parser, const char *text) {
    return is(parser->at, text) && advance(parser);
}

static inline void skip_brackets(Parser *parser) {
    parser->at = after(closing_bracket(parser->at));
}

/* ---- types.c ---- */

const Type *basic_type(TypeKind kind, bool is_unsigned);
const Type *pointer_to(Program *program, const Type *target);
static inline bool is_integer(const Type *type) {
    return type->kind >= TYPE_CHAR && type->kind <= TYPE_LONG_LONG;
}
static inline bool is_arithmetic(const Type *type) {
    return type->kind >= TYPE_CHAR && type->kind <= TYPE_DOUBLE;
}
static inline bool is_address(const Type *type) {
    return type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY;
}
/* The innermost element of an array; any other type itself. */
const Type *element_of(const Type *type);
const Type *promoted(const Program *program, const Type *type);
const Type *common_type(const Program *program, const Type *a, const Type *b);
/* In bytes, of a number or pointer as the program saw it; 0 for other types. */
int size_of(const Program *program, const Type *type);
/* How the output writes a type. Any pointer is void *; NULL for what has no short name. */
const char *spell_type(const Program *program, const Type *type);
bool depends_on_sizes(const Type *type);
void add_member(Members *members, Symbol *member);
const Symbol *find_member(const Type *record, const Name *name);

/* ---- scopes.c ---- */

void bind_symbol(Parser *parser, Symbol *symbol);
static inline void open_scope(Parser *parser) { parser->level++; }
void close_scope(Parser *parser);
/* Gives a symbol of the program's a name that clashes with none of the library's. */
void name_symbol(Parser *parser, Symbol *symbol);
/* Finds what a name in an expression means, and notes the use; NULL if it is unknown. */
const Symbol *use_name(Parser *parser, Token *token, bool is_call);
/* Refuses a token that only C++ allows. */
void refuse_cpp(Program *program, const Token *token);

/* ---- specifiers.c ---- */

typedef struct Specifiers {
    const Type *type;
    Token *first, *end, *static_word;
    bool is_typedef, is_extern, is_const, is_implicit;
} Specifiers;

void learn_keywords(Program *program);
bool starts_type(const Parser *parser, Token *token);
Specifiers parse_specifiers(Parser *parser);
void skip_attributes(Parser *parser);

/* ---- declarators.c ---- */

/* The symbol's name is NULL if the declarator has none. */
Symbol *parse_declarator(Parser *parser, const Specifiers *specifiers);
const Type *parse_type_name(Parser *parser);

/* ---- declarations.c ---- */

void parse_declaration(Parser *parser);
/* Notes a definition at file scope, and settles its clashes with others. */
Definition *define(Parser *parser, const Specifiers *specifiers, Symbol *symbol, bool is_tentative);

/* ---- functions.c ---- */

/* From just after the declarator. */
void parse_function(Parser *parser, const Specifiers *specifiers, Symbol *function);

/* ---- statements.c ---- */

/* From its {, in the scope that is open. */
void parse_block(Parser *parser);

/* ---- expressions.c ---- */

Value parse_expression(Parser *parser);
Value parse_assignment(Parser *parser);
Value parse_constant(Parser *parser);
bool evaluate_condition(Program *program, Token *tokens);

/* ---- literals.c ---- */

/* A number, a character or a run of strings. */
Value parse_literal(Parser *parser);
/* Notes what a port or an address shows about the program. */
void note_number(Program *program, int64_t number);
/* DOS let a program write to its strings. */
void make_writable(Parser *parser, const Value *string);
/* An argument that follows a format. */
typedef struct Argument {
    const Type *type;
    struct Argument *next;
} Argument;
/* Fits a format of printf's or scanf's to the sizes of int and long. Only scanf's has `targets`. */
void fit_format(Parser *parser, const Value *string, bool is_for_input, const Argument *targets);

/* ---- arithmetic.c ---- */

void wrap(Parser *parser, const Value *value, const char *before, const char *following);
/* Cuts a loose value down to its 16 bits. */
void tighten(Parser *parser, Value *value);
int64_t fold_constants(const Token *sign, int64_t a, int64_t b);
Value apply_unary(Parser *parser, Token *sign, Value operand);
Value apply_binary(Parser *parser, Value left, Token *sign, Value right);

/* ---- pointers.c ---- */

/* NULL was a plain 0, so it could meet a float. */
void allow_null_as_number(Parser *parser, const Value *value, const Type *type);
/* For an assignment, an argument, a result or a cast. */
void convert(Parser *parser, Value *value, const Type *type);
Value apply_cast(Parser *parser, Token *opening, const Type *type, Value operand);
Value apply_subscript(Parser *parser, Value base, Value index);
Value apply_pointer_arithmetic(Parser *parser, Value left, Token *sign, Value right);
Value apply_assignment(Parser *parser, Value target, Token *sign, Value value);
/* Lets a cast be assigned to, as old compilers did. */
void make_assignable(Parser *parser, const Value *value);
/* A byte that is read from the card's planes has to load its latches. */
void read_through_card(Parser *parser, const Value *value);

/* ---- calls.c ---- */

/* From its opening bracket. */
Value parse_call(Parser *parser, Value function);

/* ---- stopwatch.c ---- */

void learn_clocks(Program *program);
bool is_clock_address(int64_t number);
void note_clock_read(Parser *parser, Value *value, int step);
void time_subtraction(Parser *parser, const Value *left, const Value *right);
void time_assignment(Parser *parser, Name *target, const Value *value);

#endif
