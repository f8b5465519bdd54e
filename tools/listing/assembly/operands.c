/* Reading operands, in Intel's syntax. */
#include <stdlib.h>

#include "listing/assembly/assembly.h"

static Operand parse_sum(Assembler *assembler, int precedence);

static Operand blank(OperandKind kind) {
    return (Operand){kind, .base = NONE, .index = NONE, .scale = 1, .segment = NONE};
}

Operand register_operand(int number, int size) {
    Operand operand = blank(OPERAND_REGISTER);
    operand.base = number;
    operand.size = size;
    return operand;
}

Operand variable_operand(const Program *program, const char *variable, const Type *type) {
    Operand operand = blank(OPERAND_MEMORY);
    operand.variable = variable;
    operand.type = type;
    operand.size = size_of(program, element_of(type));
    return operand;
}

static int place_among(Span word, const char *words) {
    Span rest = span_of(words);
    for (int place = 0; rest.length > 0; place++) {
        Span other = pf__span_word(&rest, "");
        Span left = word;
        while (left.length == other.length && left.length > 0 &&
               ascii_lower(left.text[left.length - 1]) == other.text[other.length - 1]) {
            left.length = --other.length;
        }
        if (left.length == 0 && other.length == 0) {
            return place;
        }
    }
    return NONE;
}

bool find_register(const Token *token, Operand *operand) {
    int place =
        token->name->length > 3
            ? NONE
            : place_among(token_span(token), "al cl dl bl ah ch dh bh ax cx dx bx sp bp si di "
                                             "eax ecx edx ebx esp ebp esi edi es cs ss ds fs gs");
    int row = place / REGISTER_COUNT;
    if (place != NONE) {
        *operand =
            register_operand(place % (row == 0 ? 4 : REGISTER_COUNT), row == 3 ? 2 : 1 << row);
        operand->is_high = row == 0 && place >= 4;
        operand->kind = row == 3 ? OPERAND_SEGMENT : OPERAND_REGISTER;
    }
    return place != NONE;
}

bool read_assembly_number(const Token *token, int64_t *number) {
    const char *text = token->name->text;
    char last = ascii_lower(text[token->name->length - 1]);
    int base = last == 'h' || ascii_lower(text[1]) == 'x' ? 16 : 10;
    if (base == 10 && strchr("boq", last)) {
        base = last == 'b' ? 2 : 8;
    }
    char *suffix = NULL;
    *number = (int64_t)(uint32_t)strtoull(text, &suffix, base);
    return token->kind == TOKEN_NUMBER && suffix[strspn(suffix, "hHbBoOqQdDuUlL")] == 0;
}

static bool take(Assembler *assembler, const char *word) {
    bool is_there = assembler->at < assembler->stop && pf__span_is(token_span(assembler->at), word);
    assembler->at += is_there;
    return is_there;
}

static Operand fail(Assembler *assembler, const char *why) {
    refuse_instruction(assembler, why);
    assembler->at = assembler->stop;
    return blank(OPERAND_NUMBER);
}

static Operand add(Assembler *assembler, Operand sum, Operand term) {
    const int registers[] = {term.base, term.index};
    for (int i = 0; i < 2; i++) {
        if (registers[i] != NONE && sum.index != NONE && sum.base != NONE) {
            return fail(assembler, "has too many registers in an address");
        }
        if (registers[i] != NONE && sum.base == NONE && (i == 0 || sum.index != NONE)) {
            sum.base = registers[i];
        } else if (registers[i] != NONE) {
            sum.index = registers[i];
            sum.scale = term.scale;
        }
    }
    sum.is_wide |= term.is_wide;
    sum.number = (int32_t)(uint32_t)(sum.number + term.number);
    sum.segment = sum.segment == NONE ? term.segment : sum.segment;
    sum.size = sum.size ? sum.size : term.size;
    sum.kind = sum.kind > term.kind ? sum.kind : term.kind;
    if (term.variable) {
        sum.variable = term.variable;
        sum.type = term.type;
    }
    return sum;
}

/* A register that takes part in a sum is an address. */
static Operand as_term(Operand operand) {
    if (operand.kind == OPERAND_REGISTER) {
        operand.is_wide = operand.size == 4;
        operand.kind = OPERAND_MEMORY;
        operand.size = 0;
    }
    return operand;
}

/* Assemblers knew C's names with an underscore before them. */
static Operand parse_variable(Assembler *assembler, Token *token) {
    Program *program = assembler->program;
    if (!token->name->symbol && token->name->text[0] == '_') {
        token = scan_at(program, token, token->name->text + 1).items;
    }
    const Symbol *symbol = use_name(assembler->parser, token, false);
    if (!symbol || symbol->is_typedef) {
        return fail(assembler,
                    text_of(program, "names %s, which is not a variable", token->name->text));
    }
    Operand operand = blank(OPERAND_NUMBER);
    operand.number = symbol->value;
    return symbol->is_constant ? operand
                               : variable_operand(program, symbol->spelling, symbol->type);
}

static Operand parse_named(Assembler *assembler, Token *token) {
    Operand operand = blank(OPERAND_NUMBER);
    int size = place_among(token_span(token), "byte word dword qword");
    if (size != NONE) {
        take(assembler, "ptr");
        operand = parse_sum(assembler, 1);
        operand.size = 1 << size;
    } else if (pf__span_is_among(token_span(token), "offset seg")) {
        if (take(assembler, "dgroup") || take(assembler, "ds") || take(assembler, "flat")) {
            take(assembler, ":");
        }
        operand = parse_sum(assembler, 1);
        operand.kind = pf__span_is(token_span(token), "seg") ? OPERAND_SEGMENT_OF : OPERAND_OFFSET;
        operand.kind = operand.variable ? operand.kind : OPERAND_NUMBER;
        operand.size = 0;
    } else if (pf__span_is(token_span(token), "st")) {
        operand.kind = OPERAND_FLOAT;
        operand.number = take(assembler, "(") ? parse_sum(assembler, 1).number & 7 : 0;
        take(assembler, ")");
    } else if (!find_register(token, &operand)) {
        bool is_data_segment = pf__span_is_among(token_span(token), "dgroup @data _data");
        return is_data_segment ? operand : parse_variable(assembler, token);
    } else if (operand.kind == OPERAND_SEGMENT && take(assembler, ":")) {
        int segment = operand.base;
        operand = as_term(parse_sum(assembler, 1));
        operand.kind = OPERAND_MEMORY;
        operand.segment = segment;
    } else if (operand.kind == OPERAND_REGISTER && operand.base == SP) {
        return fail(assembler, "uses the stack pointer; name the parameters instead");
    }
    return operand;
}

static Operand parse_factor(Assembler *assembler) {
    if (assembler->at == assembler->stop) {
        return fail(assembler, "is cut short");
    }
    Token *token = assembler->at++;
    Operand operand = blank(OPERAND_NUMBER);
    if (is_any(token, "[ (")) {
        operand = as_term(parse_sum(assembler, 1));
        take(assembler, is(token, "[") ? "]" : ")");
        if (is(token, "[") && operand.kind == OPERAND_OFFSET) { /* as in [bx + offset table] */
            operand.kind = OPERAND_MEMORY;
        }
        /* A bare number in brackets is still a number, unless a segment comes before it. */
    } else if (pf__span_is_among(token_span(token), "- + ~ not")) {
        operand = parse_sum(assembler, INT8_MAX);
        operand.number = is(token, "+") ? operand.number : ~operand.number + is(token, "-");
    } else if (token->kind == TOKEN_CHARACTER || token->kind == TOKEN_STRING) {
        operand.number = (uint8_t)unquote(assembler->program, token).text[0];
    } else if (token->kind == TOKEN_WORD) {
        operand = parse_named(assembler, token);
    } else if (!read_assembly_number(token, &operand.number)) {
        return fail(assembler, "has an operand that cannot be read");
    }
    note_number(assembler->program, operand.number);
    return operand;
}

static Operand parse_member(Assembler *assembler, Operand record) {
    const Symbol *member =
        record.variable ? find_member(element_of(record.type), assembler->at->name) : NULL;
    if (!member) {
        return fail(assembler, "names a member of a struct that is not a variable");
    }
    assembler->at++;
    record.variable = text_of(assembler->program, "%s%s%s", record.variable,
                              record.type->kind == TYPE_ARRAY ? "->" : ".", member->name->text);
    record.type = member->type;
    record.size = size_of(assembler->program, element_of(member->type));
    return record;
}

static Operand combine(Assembler *assembler, Operand left, const Token *sign, Operand right) {
    if (is(sign, "+") || (is(sign, "-") && right.kind == OPERAND_NUMBER)) {
        right.number *= is(sign, "-") ? -1 : 1;
        return add(assembler, as_term(left), as_term(right));
    }
    if (is(sign, "*") && (left.kind == OPERAND_REGISTER || right.kind == OPERAND_REGISTER)) {
        Operand scaled = as_term(left.kind == OPERAND_REGISTER ? left : right);
        scaled.index = scaled.base;
        scaled.base = NONE;
        scaled.scale = (int)((left.number + right.number) & 15);
        return scaled;
    }
    if (left.kind != OPERAND_NUMBER || right.kind != OPERAND_NUMBER) {
        return fail(assembler, "has an operand that cannot be worked out");
    }
    left.number = (int32_t)(uint32_t)fold_constants(sign, left.number, right.number);
    return left;
}

static const Token *sign_at(Assembler *assembler) {
    static const char *const signs[] = {"<<", ">>", "&", "|", "^", "%"};
    int place = place_among(token_span(assembler->at), "shl shr and or xor mod");
    return place == NONE ? assembler->at
                         : scan_at(assembler->program, assembler->at, signs[place]).items;
}

static Operand parse_sum(Assembler *assembler, int precedence) {
    descend(assembler->program, assembler->at);
    Operand left = parse_factor(assembler);
    while (assembler->at < assembler->stop) {
        const Token *sign = sign_at(assembler);
        if (is(sign, "[")) {
            left = add(assembler, left, parse_factor(assembler));
        } else if (assembler->at + 1 < assembler->stop && take(assembler, ".")) {
            left = parse_member(assembler, left);
        } else if (sign->name->precedence >= precedence) {
            assembler->at++;
            left = combine(assembler, left, sign, parse_sum(assembler, sign->name->precedence + 1));
        } else {
            break;
        }
    }
    ascend(assembler->program);
    return left;
}

bool parse_operands(Assembler *assembler) {
    assembler->count = 0;
    while (assembler->at < assembler->stop && assembler->count < MAX_OPERANDS) {
        bool has_brackets = is(assembler->at, "[");
        Operand *operand = &assembler->operands[assembler->count++];
        *operand = parse_sum(assembler, 1);
        bool is_bare_address = has_brackets && operand->kind == OPERAND_NUMBER;
        if (is_bare_address && (assembler->program->is_flat || assembler->count == 1)) {
            operand->kind = OPERAND_MEMORY;
        }
        if (operand->kind == OPERAND_REGISTER && operand->size == 2 && assembler->is_widened) {
            operand->size = 4;
        }
        operand->segment = operand->segment == NONE ? assembler->segment : operand->segment;
        find_parameter(assembler, operand);
        if (!take(assembler, ",")) {
            break;
        }
    }
    if (assembler->at < assembler->stop) {
        fail(assembler, "has an operand that cannot be read");
    }
    return assembler->code != NULL;
}
