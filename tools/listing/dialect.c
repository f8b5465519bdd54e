/* Which compiler a program was written for, and how large its int and long must be. */
#include "listing/program.h"

#define DOS "#define __MSDOS__ 1\n#define MSDOS 1\n#define __DOS__ 1\n"
#define LARGE_MODEL "#define __LARGE__ 1\n#define M_I86 1\n#define _M_I86 1\n#define M_I86LM 1\n"
#define GNU "#define __GNUC__ 12\n#define __STDC__ 1\n#define __STDC_VERSION__ 199901L\n"
#define WATCOM DOS "#define __WATCOMC__ 1100\n#define _DOS 1\n"

static const char *const macros[COMPILER_COUNT] = {
    [ANY_COMPILER] = GNU,
    [TURBO_C] = DOS "#define __LARGE__ 1\n#define __TURBOC__ 0x0410\n#define __BORLANDC__ 0x0410\n",
    [WATCOM_32] =
        WATCOM "#define __386__ 1\n#define __FLAT__ 1\n#define M_I386 1\n#define _M_I386 1\n",
    [DJGPP] = DOS GNU "#define __DJGPP__ 2\n#define DJGPP 2\n#define __GO32__ 1\n#define PI "
                      "M_PI\n#define __i386__ 1\n",
    [MICROSOFT_C] = DOS LARGE_MODEL "#define _MSC_VER 700\n#define _MSDOS 1\n",
    [WATCOM_16] = WATCOM LARGE_MODEL "#define __I86__ 1\n"};

const char *compiler_macros(const Program *program) { return macros[program->compiler]; }

bool find_limit(const Program *program, const Name *name, int64_t *value) {
    int64_t int_max = program->has_short_int ? INT16_MAX : INT32_MAX;
    const struct {
        const char *name;
        int64_t value;
    } limits[] = {{"CHAR_BIT", 8},
                  {"UCHAR_MAX", UINT8_MAX},
                  {"SHRT_MAX", INT16_MAX},
                  {"USHRT_MAX", UINT16_MAX},
                  {"INT_MAX", int_max},
                  {"INT_MIN", -int_max - 1},
                  {"UINT_MAX", int_max * 2 + 1},
                  {"LONG_MAX", INT32_MAX},
                  {"LONG_MIN", INT32_MIN},
                  {"ULONG_MAX", UINT32_MAX}};
    for (int i = 0; i < PF_COUNT(limits); i++) {
        if (strcmp(name->text, limits[i].name) == 0) {
            *value = limits[i].value;
            return true;
        }
    }
    return false;
}

typedef struct Survey {
    unsigned signs;
    int problems;
} Survey;

static void add_findings(Program *program, const Findings *findings, void *context) {
    (void)program;
    Survey *survey = context;
    survey->signs |= findings->signs;
    for (const Message *message = findings->messages; message; message = message->next) {
        survey->problems++;
    }
}

static Survey survey_as(Program *program, Compiler compiler) {
    program->compiler = compiler;
    program->is_flat = compiler == WATCOM_32 || compiler == DJGPP;
    link_program(program);
    Survey survey = {0};
    visit_findings(program, add_findings, &survey);
    survey.problems +=
        (survey.signs & SIGN_FOREIGN_HEADER ? 1 : 0) + (survey.signs & SIGN_VIDEO ? 0 : 1);
    return survey;
}

static bool shows_flat_memory(unsigned signs) {
    return signs & (SIGN_DJGPP | SIGN_386) ||
           (signs & SIGN_FLAT_ADDRESS && !(signs & SIGN_FAR_ADDRESS));
}

static Compiler likeliest_compiler(unsigned signs) {
    if (signs & SIGN_DJGPP) {
        return DJGPP;
    }
    if (signs & SIGN_WATCOM || (signs & SIGN_ASSEMBLY && shows_flat_memory(signs))) {
        return shows_flat_memory(signs) ? WATCOM_32 : WATCOM_16;
    }
    return signs & SIGN_ASSEMBLY ? TURBO_C : ANY_COMPILER;
}

/* -DPF_DOS_INT=16 or 32; 0 if neither is given. */
static int chosen_int_bits(Program *program) {
    int64_t bits = 0;
    for (int i = 0; i < program->translation->argument_count; i++) {
        Span flag = span_of(program->translation->arguments[i]);
        if (pf__span_skip(&flag, "-DPF_DOS_INT=") &&
            !(pf__span_int(flag, 16, 32, &bits) && bits % 16 == 0)) {
            give_up(program, NULL, "PF_DOS_INT must be 16 or 32");
        }
    }
    return (int)bits;
}

/* Sizes stay this machine's unless the program shows a need for DOS's, since a listing that has
 * been ported by hand may count on either. */
static void choose_sizes(Program *program, unsigned signs) {
    int bits = chosen_int_bits(program);
    program->signs = signs;
    program->is_flat = bits != 16 && shows_flat_memory(signs);
    program->has_dos_long = bits || program->compiler != ANY_COMPILER || signs & SIGN_DOS_SIZES;
    program->has_short_int = bits ? bits == 16
                                  : !program->is_flat && !(signs & SIGN_WIDE_INT) &&
                                        signs & (SIGN_DOS_SIZES | SIGN_ASSEMBLY);
    program->packs_structs =
        program->has_short_int || (program->compiler == WATCOM_32 && !(signs & SIGN_PACKS));
}

void survey_program(Program *program) {
    mark_names(
        program,
        "__TURBOC__ __BORLANDC__ __WATCOMC__ __DJGPP__ DJGPP __GO32__ _MSC_VER __GNUC__ MSDOS "
        "__MSDOS__ _MSDOS __DOS__ _DOS __386__ __FLAT__ M_I386 _M_I386 __i386__ M_I86 _M_I86 "
        "__I86__ __LARGE__ __STDC__",
        NAME_COMPILER_MACRO);
    program->is_surveying = true;
    Survey best = survey_as(program, ANY_COMPILER);
    Compiler chosen = likeliest_compiler(best.signs);
    /* A program that asks which compiler it has is tried under each, until one suits it. */
    if (best.signs & SIGN_TESTS_COMPILER && (chosen != ANY_COMPILER || best.problems > 0)) {
        Compiler first = chosen;
        chosen = ANY_COMPILER;
        for (int i = first == ANY_COMPILER; i < COMPILER_COUNT && (i == 0 || best.problems > 0);
             i++) {
            Compiler compiler = i == 0 ? first : (Compiler)i;
            Survey survey = survey_as(program, compiler);
            if (survey.problems < best.problems + (i == 0)) {
                best = survey;
                chosen = compiler;
            }
        }
    }
    if (chosen != program->compiler) {
        best = survey_as(program, chosen);
    }
    choose_sizes(program, best.signs | (program->is_flat ? SIGN_386 : 0));
    program->is_surveying = false;
}
