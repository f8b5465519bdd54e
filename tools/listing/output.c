/* Writing a unit's tokens, each on the line that it came from. */
#include "listing/program.h"

enum { MAX_BLANK_LINES = 8, MAX_PADDING = 200 };

typedef struct Printer {
    Program *program;
    Buffer *out;
    const Source *source;
    int line;
    size_t line_start;
    bool is_lost; /* lines of its own have come since the last #line */

} Printer;

static void put(Printer *printer, const char *text) {
    pf__buffer_append(printer->out, text, strlen(text));
}

static void put_pieces(Printer *printer, const Piece *piece) {
    for (; piece; piece = piece->next) {
        put(printer, piece->text);
    }
}

static void go_to_line(Printer *printer, const Token *token) {
    if (printer->is_lost || token->source != printer->source || token->line < printer->line ||
        token->line > printer->line + MAX_BLANK_LINES) {
        pf__buffer_printf(printer->out, "\n#line %d \"", token->line > 0 ? token->line : 1);
        for (const char *c = token->source->path; *c; c++) {
            bool is_plain = (uint8_t)*c >= ' ' && !strchr("\"\\?", *c);
            pf__buffer_printf(printer->out, is_plain ? "%c" : "\\%03o", (uint8_t)*c);
        }
        put(printer, "\"\n");
        *printer = (Printer){printer->program, printer->out, token->source, token->line,
                             printer->out->size};
    }
    for (; printer->line < token->line; printer->line++) {
        put(printer, "\n");
        printer->line_start = printer->out->size;
    }
}

static bool would_join(char last, char next) {
    static const char signs[] = "+-*/%&|^<>=!:#";
    static const char brackets[] = "()[]{},;\n ";
    return !next || (!strchr(brackets, last) && !strchr(brackets, next) &&
                     (!strchr(signs, last) == !strchr(signs, next) || ascii_lower(last) == 'e'));
}

/* Tokens keep their columns for as long as edits allow. */
static void print_token(Printer *printer, const Token *token) {
    static const Edit no_edit = {0};
    const Edit *edit = token->edit ? token->edit : &no_edit;
    const char *text = edit->replacement ? edit->replacement : token->name->text;
    if (!text[0] && !edit->before && !edit->after) {
        return;
    }
    go_to_line(printer, token);
    const Buffer *out = printer->out;
    const char *start = edit->before ? edit->before->text : text;
    ptrdiff_t gap = token->column - (ptrdiff_t)(out->size - printer->line_start);
    if (gap <= 0 || gap > MAX_PADDING) {
        gap = out->size > 0 && would_join((char)out->data[out->size - 1], start[0]);
    }
    while (gap-- > 0) {
        pf__buffer_u8(printer->out, ' ');
    }
    put_pieces(printer, edit->before);
    put(printer, text);
    if (token->name->private_in == printer->program->reading && strstr(text, token->name->text) &&
        !strchr(text, ' ')) {
        pf__buffer_printf(printer->out, "_%d", printer->program->unit->number);
    }
    put_pieces(printer, edit->after);
}

static void print_pack(Printer *printer, const Pragma *pack) {
    put(printer, "\n#pragma pack");
    for (const Token *at = pack->words.items; at->kind != TOKEN_END && !is(at, ";"); at++) {
        put(printer, at->name->text + strspn(at->name->text, "_")); /* Watcom has __push */
        put(printer, is(at, "(") && is(at + 1, ")") && printer->program->packs_structs ? "1" : "");
    }
    printer->is_lost = true;
}

void print_unit(Program *program, const Unit *unit, Buffer *out) {
    Printer printer = {program, out};
    put(&printer, unit->disables_assert ? "#undef NDEBUG\n#define NDEBUG\n" : "");
    static const char *const clock_rates[COMPILER_COUNT] = {
        [ANY_COMPILER] = "18.2", [TURBO_C] = "18.2",     [WATCOM_32] = "1000",
        [DJGPP] = "91",          [MICROSOFT_C] = "1000", [WATCOM_16] = "1000"};
    pf__buffer_printf(
        out, "#define PF_DOS_IS_FLAT %d\n#define PF_DOS_CLOCK_RATE %s\n#include <turboc.h>",
        program->is_flat, clock_rates[program->compiler]);
    for (int i = 0; i < unit->system_headers.count; i++) {
        printer.is_lost = true;
        go_to_line(&printer, &unit->system_headers.items[i]);
        pf__buffer_printf(out, "#include <%s>", unit->system_headers.items[i].name->text);
    }
    put(&printer, program->packs_structs ? "\n#pragma pack(1)\n" : "\n");
    put_pieces(&printer, unit->beginning.after);
    printer.is_lost = true;
    const Pragma *pack = unit->packs;
    for (int i = 0; i < unit->tokens.count; i++) {
        for (; pack && pack->position == i; pack = pack->next) {
            print_pack(&printer, pack);
        }
        print_token(&printer, &unit->tokens.items[i]);
    }
    put(&printer, "\n");
    put_pieces(&printer, unit->ending.after);
}
