/* A DOS program under translation.
 *
 * Each source is preprocessed and parsed twice. The first pass surveys it: which compiler it was
 * for, what it defines and uses, and whether it relies on DOS's sizes. The second acts on that, by
 * editing tokens in place, so that each keeps its line. What the parser does not understand is left
 * as it is, for the compiler to judge. */
#ifndef PF_TOOLS_LISTING_PROGRAM_H
#define PF_TOOLS_LISTING_PROGRAM_H

#include <setjmp.h>

#include "base/arena.h"
#include "listing/source/tokens.h"
#include "listing/translate.h"

typedef enum Compiler {
    ANY_COMPILER, /* it need not be known, and no DOS compiler's macros are defined */
    TURBO_C,
    WATCOM_32,
    DJGPP,
    MICROSOFT_C,
    WATCOM_16,
    COMPILER_COUNT
} Compiler;

/* What a piece of code shows about its program. */
enum {
    SIGN_TESTS_COMPILER = 1 << 0, /* in an #if */
    SIGN_DJGPP = 1 << 1,
    SIGN_WATCOM = 1 << 2,
    SIGN_386 = 1 << 3, /* calls that only a 32-bit compiler has */
    SIGN_FLAT_ADDRESS = 1 << 4,
    SIGN_FAR_ADDRESS = 1 << 5,
    SIGN_ASSEMBLY = 1 << 6,
    SIGN_DOS_SIZES = 1 << 7, /* it would go wrong with this machine's int, long or padding */
    SIGN_WIDE_INT = 1 << 8,  /* it would go wrong with an int of 16 bits */
    SIGN_PLANES = 1 << 9,
    SIGN_VIDEO = 1 << 10,
    SIGN_PACKS = 1 << 11, /* it has a #pragma pack */
    SIGN_FOREIGN_HEADER = 1 << 12
};

typedef struct Message {
    Token place;
    const char *text;
    bool is_error;
    struct Message *next;
} Message;

typedef struct Findings {
    Message *messages, *last_message;
    unsigned signs;
} Findings;

typedef struct Use {
    const Token *token;
    const Source *declared_in; /* NULL if the program does not declare it */
    bool is_call;
    struct Use *next;
} Use;

/* A function or variable at file scope. */
typedef struct Definition {
    const Token *name;
    struct Unit *unit;
    const struct Type *type;
    Use *uses;
    Findings findings;
    bool is_function, is_static, is_tentative, is_reached;
    struct Definition *namesake, *next_in_unit, *next_to_visit;
} Definition;

typedef struct Pragma {
    Tokens words;
    int position; /* of the unit's token that follows it */
    struct Pragma *next;
} Pragma;

/* A source with all that it includes. */
typedef struct Unit {
    Source *source;
    int number;
    Tokens tokens;
    Tokens system_headers;
    Pragma *packs, *last_pack, *inline_functions;
    Edit beginning, ending; /* what is added before its first line, and after its last */
    Definition *definitions;
    Findings findings;
    bool is_surveyed, is_needed, disables_assert;
    bool has_pascal; /* some function takes its parameters in the other order */
} Unit;

typedef struct Program {
    const Translation *translation;
    Arena arena;
    jmp_buf escape;
    Buffer *messages, scratch, output;
    NameTable names;
    Source *sources;
    Tokens folders; /* where headers are looked for */
    int64_t work, bytes_read;
    int depth;

    Unit *units, *unit;
    int unit_count;
    int reading;        /* counts the times that a unit is read */
    Findings *findings; /* of the function being read, or else of the unit */

    Compiler compiler;
    unsigned signs;
    bool is_surveying, is_flat, has_short_int, has_dos_long, packs_structs;
} Program;

/* ---- program.c ---- */

/* Ends the translation with an error. `place` may be NULL. */
_Noreturn void give_up(Program *program, const Token *place, const char *format, ...) PF_PRINTF(3);
/* These two count only if the code that they are about turns out to be needed. */
void refuse(Program *program, const Token *place, const char *format, ...) PF_PRINTF(3);
void add_message(Program *program, const Token *place, bool is_error, const char *text);
void print_message(Program *program, const Message *message);
/* Zeroed, and lasting as long as the program. */
void *allocate(Program *program, size_t count, size_t size);
#define NEW(program, Type) ((Type *)allocate(program, 1, sizeof(Type)))
const char *text_of(Program *program, const char *format, ...) PF_PRINTF(2);
/* Bracket a step that may recur, so that no input can overflow the stack. */
void descend(Program *program, const Token *place);
static inline void ascend(Program *program) { program->depth--; }
static inline void note_sign(Program *program, unsigned sign) { program->findings->signs |= sign; }

/* ---- dialect.c ---- */

/* The macros that the program's compiler had, as #define lines. */
const char *compiler_macros(const Program *program);
/* Finds the compiler under which the program makes most sense, and the sizes of its types. */
void survey_program(Program *program);
/* Gives the value of a name such as INT_MAX. */
bool find_limit(const Program *program, const Name *name, int64_t *value);

/* ---- library.c ---- */

/* Marks the names that the library has, and declares those whose types matter. */
void learn_library(Program *program);
/* Deals with a header that is not among the program's own files. */
void include_system_header(Program *program, const Token *place, const char *name);
bool is_system_header(Program *program, const char *name);
/* Says why a name that nothing defines cannot work. */
void explain_missing(Program *program, const Use *use);

/* ---- linking.c ---- */

/* Finds main, and all the units and functions that it leads to. */
void link_program(Program *program);
/* What a name means in a unit, among the units that are needed; or NULL. */
Definition *find_definition(const Name *name, const Unit *unit);
/* Calls `visit` on the findings of all the code that is needed. */
void visit_findings(Program *program, void (*visit)(Program *, const Findings *, void *),
                    void *context);

/* ---- output.c ---- */

void print_unit(Program *program, const Unit *unit, Buffer *out);

/* ---- syntax/declarations.c ---- */

/* Preprocesses and parses a unit. */
void read_unit(Program *program, Unit *unit);
/* Parses declarations of the library's, which then hold in every unit. */
void declare_library(Program *program, const char *text);

#endif
