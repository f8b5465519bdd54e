/* The steps of a translation. */
#include <stdlib.h>

#include "listing/program.h"

#define NO_BREAK_SPACE "\xC2\xA0"

bool listing_is_source(const char *path) {
    return pf__ends_with(path, ".c") || pf__ends_with(path, ".cpp");
}

static bool names_dos_header(Span line) {
    bool is_directive = pf__span_skip(&line, "#");
    Span word = pf__span_word(&line, "<\"" NO_BREAK_SPACE);
    Span name = pf__span_word(&line, "<>\"" NO_BREAK_SPACE);
    return is_directive &&
           ((pf__span_is(word, "pragma") && pf__span_is(name, "aux")) ||
            (pf__span_is(word, "include") &&
             pf__span_is_among(name, "dos.h conio.h bios.h mem.h alloc.h graph.h graphics.h i86.h "
                                     "dpmi.h go32.h pc.h sys/nearptr.h sys/farptr.h iostream.h")));
}

static bool has_dos_code(Span line) {
    bool is_assembly = pf__span_is_exactly_among(pf__span_word(&line, "{"), "asm _asm __asm");
    Span next = pf__span_word(&line, "");
    return is_assembly && !memchr(next.text, '(', next.length) &&
           !memchr(line.text, '(', line.length);
}

bool listing_is_for_dos(const char *text) {
    bool found = strstr(text, "int86(") || strstr(text, "int386(") || strstr(text, "geninterrupt(");
    for (Span rest = span_of(text); rest.length > 0 && !found;) {
        Span line = pf__span_trim(pf__span_row(&rest));
        pf__span_skip(&line, "\xEF\xBB\xBF");
        found = names_dos_header(line) || has_dos_code(line);
    }
    return found;
}

static void open_units(Program *program) {
    const Translation *translation = program->translation;
    program->units = allocate(program, (size_t)translation->argument_count + 1, sizeof(Unit));
    for (int i = 0; i < translation->argument_count; i++) {
        const char *argument = translation->arguments[i];
        if (argument[0] == '-') {
            if (argument[1] == 'I' && argument[2]) {
                add_header_folder(program, argument + 2);
            }
            continue;
        }
        add_header_folder(program, folder_of(program, argument));
        if (listing_is_source(argument)) {
            Unit *unit = &program->units[program->unit_count];
            *unit = (Unit){open_source(program, argument), program->unit_count++};
            if (!unit->source) {
                give_up(program, NULL, "%s: cannot be read", argument);
            }
        }
    }
    if (program->unit_count == 0) {
        give_up(program, NULL, "there is no C file to translate");
    }
}

static void print_findings(Program *program, const Findings *findings, void *context) {
    bool *has_error = context;
    for (const Message *message = findings->messages; message; message = message->next) {
        print_message(program, message);
        *has_error |= message->is_error;
    }
}

static bool translate(Program *program) {
    if (setjmp(program->escape) != 0) {
        return false;
    }
    program->findings = NEW(program, Findings);
    program->unit = NEW(program, Unit);
    learn_library(program);
    open_units(program);
    survey_program(program);
    bool has_error = false;
    visit_findings(program, print_findings, &has_error);
    for (int i = 0; i < program->unit_count && !has_error; i++) {
        Unit *unit = &program->units[i];
        if (unit->is_needed) {
            read_unit(program, unit);
        }
        pf__buffer_clear(&program->output);
        if (unit->is_needed) {
            print_unit(program, unit, &program->output);
        }
        if (program->output.failed) {
            give_up(program, NULL, "out of memory");
        }
        has_error =
            !program->translation->take_output(program->translation->context, i, &program->output);
    }
    return !has_error;
}

bool listing_translate(const Translation *translation, Buffer *messages) {
    Program *program = calloc(1, sizeof *program);
    if (!program) {
        pf__buffer_printf(messages, "error: out of memory\n");
        return false;
    }
    *program = (Program){translation, .messages = messages};
    bool ok = translate(program);
    pf__arena_free(&program->arena);
    pf__buffer_free(&program->scratch);
    pf__buffer_free(&program->output);
    free(program);
    return ok;
}
