/* Labels, jumps and conditions. */
#include "listing/assembly/assembly.h"

const char *spell_label(Program *program, const Token *label) {
    const char *text = label->name->text;
    bool is_plain = !strpbrk(text, "@$") && !ascii_digit(text[0]) &&
                    !(label->name->flags & (NAME_KEYWORD | NAME_TYPE_WORD | NAME_QUALIFIER));
    /* Such labels may come more than once. */
    return is_plain || is(label, "default")
               ? text
               : text_of(program, "label_%u",
                         (unsigned)((uintptr_t)label - (uintptr_t)program->unit->tokens.items) /
                             (unsigned)sizeof *label);
}

static const char *label_text(const Assembler *assembler, const Token *label) {
    return assembler->serial ? text_of(assembler->program, "label_%d_%d", assembler->serial,
                                       (int)(label - assembler->first))
                             : spell_label(assembler->program, label);
}

void define_label(Assembler *assembler, const Token *label) {
    emit(assembler, "%s:", label_text(assembler, label));
}

/* The nearest of that name, in any letter case. @F and 1f look forward, and @B and 1b back. */
static const Token *find_label(const Assembler *assembler, const Token *target) {
    const char *name = target->name->text;
    char direction = 0;
    if (target->kind == TOKEN_NUMBER || pf__span_is_among(token_span(target), "@f @b")) {
        direction = ascii_lower(name[target->name->length - 1]);
        name = name[0] == '@'
                   ? "@@"
                   : text_of(assembler->program, "%.*s", (int)target->name->length - 1, name);
    }
    for (ptrdiff_t distance = 1; distance < assembler->end - assembler->first; distance++) {
        const Token *back =
            direction != 'f' && distance <= target - assembler->first ? target - distance : NULL;
        const Token *ahead =
            direction != 'b' && distance < assembler->end - target ? target + distance : NULL;
        if (back && is(back + 1, ":") && pf__same_word(back->name->text, name)) {
            return back;
        }
        if (ahead && is(ahead + 1, ":") && pf__same_word(ahead->name->text, name)) {
            return ahead;
        }
    }
    return NULL;
}

const char *condition_named(const char *name) {
    static const char *const conditions[][2] = {
        {"o", "0"},      {"no", "1"},     {"b c nae", "2"}, {"ae nb nc", "3"},
        {"e z", "4"},    {"ne nz", "5"},  {"be na", "6"},   {"a nbe", "7"},
        {"s", "8"},      {"ns", "9"},     {"p pe", "10"},   {"np po", "11"},
        {"l nge", "12"}, {"ge nl", "13"}, {"le ng", "14"},  {"g nle", "15"}};
    for (int i = 0; i < PF_COUNT(conditions); i++) {
        if (pf__span_is_among(span_of(name), conditions[i][0])) {
            return conditions[i][1];
        }
    }
    return NULL;
}

bool is_jump(const char *mnemonic) {
    return pf__span_is_among(span_of(mnemonic), "jmp jcxz jecxz loop loope loopz loopne loopnz") ||
           (mnemonic[0] == 'j' && condition_named(mnemonic + 1));
}

static const char *jump_test(Assembler *assembler) {
    Program *program = assembler->program;
    const char *name = assembler->mnemonic;
    if (name[0] == 'l') {
        return text_of(program, "--pf_dos_cpu.r[%d].%s && %s", CX, program->is_flat ? "e" : "x",
                       name[4] ? text_of(program, "pf_dos_test(%s)", condition_named(name + 4))
                               : "1");
    }
    if (strstr(name, "cxz")) {
        return text_of(program, "!pf_dos_cpu.r[%d].%s", CX, name[1] == 'e' ? "e" : "x");
    }
    return name[1] == 'm' ? "1" : text_of(program, "pf_dos_test(%s)", condition_named(name + 1));
}

void assemble_jump(Assembler *assembler) {
    const Token *target = assembler->at;
    while (target + 1 < assembler->stop &&
           pf__span_is_among(token_span(target), "short near ptr")) {
        target++;
    }
    if (is(target, "$") && target + 3 == assembler->stop && is(target + 2, "2")) {
        return; /* a pause between two ports */
    }
    const Token *label = target + 1 == assembler->stop ? find_label(assembler, target) : NULL;
    if (label) {
        emit(assembler, "if (%s) { PF_DOS_TURN(); goto %s; }", jump_test(assembler),
             label_text(assembler, label));
    } else {
        refuse_instruction(assembler, "does not lead to a label of this function");
    }
}
