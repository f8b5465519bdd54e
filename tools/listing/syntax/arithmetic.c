/* Operators on numbers: their types, their constant values, and wrapping at 16 bits.
 *
 * The low 16 bits of a sum or product are the same however wide it is worked out. So a result stays
 * "loose" until something looks at the rest: a division, a comparison or a wider type. */
#include "listing/syntax/parser.h"

void wrap(Parser *parser, const Value *value, const char *before, const char *following) {
    if (value->last) {
        insert_before(parser->program, value->first, before);
        insert_after(parser->program, value->last, following);
    }
}

static bool is_short_int(const Parser *parser, const Type *type) {
    return parser->program->has_short_int && type->kind == TYPE_INT && !parser->is_directive;
}

static void cut_to(Parser *parser, Value *value, const Type *type) {
    int64_t cut = type->is_unsigned ? (uint16_t)value->number : (int16_t)value->number;
    bool may_differ =
        value->is_loose || (value->type->is_unsigned != type->is_unsigned &&
                            !(value->type->kind == TYPE_CHAR && value->type->is_unsigned));
    if (value->is_constant ? cut != value->number : may_differ) {
        wrap(parser, value, type->is_unsigned ? "(unsigned short)(" : "(short)(", ")");
        value->number = cut;
    }
    value->is_loose = false;
}

void tighten(Parser *parser, Value *value) {
    if (value->is_loose && is_short_int(parser, value->type)) {
        cut_to(parser, value, value->type);
    }
}

/* 320 * 200 was a negative int, but every use that worked took it as 64,000. */
static void settle_constant(const Parser *parser, Value *value) {
    if (value->is_constant && is_short_int(parser, value->type) && value->number > INT16_MAX) {
        value->type = basic_type(value->number > UINT16_MAX ? TYPE_LONG : TYPE_INT,
                                 value->number <= UINT16_MAX);
    }
}

static Value apply_indirection(Parser *parser, Value value, const Value *operand) {
    value.type =
        operand->type->kind == TYPE_FUNCTION ? operand->type : basic_type(TYPE_UNKNOWN, false);
    if (is_address(operand->type)) {
        value.type = operand->type->target;
        value.is_element = true;
    }
    if (operand->is_clock_address) {
        note_clock_read(parser, &value, 0);
    }
    return value;
}

Value apply_unary(Parser *parser, Token *sign, Value operand) {
    Value value = {operand.type, sign, operand.last ? operand.last : sign, .root = operand.root};
    if (is(sign, "*")) {
        return apply_indirection(parser, value, &operand);
    }
    if (is(sign, "&")) {
        value.type = pointer_to(parser->program, operand.type);
    } else if (sign->name->length == 2) {
        make_assignable(parser, &operand);
    } else if (is(sign, "!")) {
        tighten(parser, &operand);
        value.type = basic_type(TYPE_INT, false);
        value.is_constant = operand.is_constant;
        value.number = !operand.number;
    } else {
        uint64_t number = (uint64_t)operand.number;
        value.type = common_type(parser->program, operand.type, operand.type);
        value.is_constant = operand.is_constant;
        value.is_loose = true;
        value.number =
            (int64_t)(is(sign, "~") ? ~number : number * (is(sign, "-") ? UINT64_MAX : 1));
    }
    return value;
}

static int64_t compare(const char *sign, int64_t a, int64_t b) {
    bool holds_if_equal = sign[1] == '=' && sign[0] != '!';
    return a == b ? holds_if_equal : sign[0] == '!' || sign[0] == (a < b ? '<' : '>');
}

int64_t fold_constants(const Token *sign, int64_t a, int64_t b) {
    const char *text = sign->name->text;
    bool is_doubled = text[1] == text[0];
    bool can_divide = b != 0 && (b != -1 || a != INT64_MIN);
    switch (text[0]) {
    case '+':
        return (int64_t)((uint64_t)a + (uint64_t)b);
    case '-':
        return (int64_t)((uint64_t)a - (uint64_t)b);
    case '*':
        return (int64_t)((uint64_t)a * (uint64_t)b);
    case '/':
        return can_divide ? a / b : 0;
    case '%':
        return can_divide ? a % b : 0;
    case '^':
        return a ^ b;
    case '&':
        return is_doubled ? a && b : a & b;
    case '|':
        return is_doubled ? a || b : a | b;
    case '<':
        return is_doubled ? (int64_t)((uint64_t)a << (b & 63)) : compare(text, a, b);
    case '>':
        return is_doubled ? a >> (b & 63) : compare(text, a, b);
    default:
        return compare(text, a, b);
    }
}

/* An int of 16 bits never reaches 64000, so this loop is from a compiler with a wider one. */
static void note_long_loop(Parser *parser, const Value *left, const Token *sign,
                           const Value *right) {
    bool is_decimal = right->first == right->last && right->first->name->text[0] != '0' &&
                      !strpbrk(right->first->name->text, "uU");
    int64_t limit = !left->type->is_unsigned && (is_decimal || right->first != right->last)
                        ? INT16_MAX
                        : UINT16_MAX;
    if (parser->is_loop_test && sign->name->text[0] == '<' && left->symbol &&
        left->type->kind == TYPE_INT && right->is_constant && is_integer(right->type) &&
        right->number > limit) {
        note_sign(parser->program, SIGN_WIDE_INT);
    }
}

Value apply_binary(Parser *parser, Value left, Token *sign, Value right) {
    enum { LOGICAL = 2, EQUALITY = 6, RELATION = 7, SHIFT = 8, SUM = 9 };
    int level = sign->name->precedence;
    if (!right.last) {
        return left;
    }
    allow_null_as_number(parser, &left, right.type);
    allow_null_as_number(parser, &right, left.type);
    if (is(sign, "-")) {
        time_subtraction(parser, &left, &right);
    }
    if (level >= EQUALITY && (is_address(left.type) || is_address(right.type))) {
        return apply_pointer_arithmetic(parser, left, sign, right);
    }
    const Type *type =
        common_type(parser->program, left.type, level == SHIFT ? left.type : right.type);
    bool is_test = level <= LOGICAL || level == EQUALITY || level == RELATION;
    bool keeps_low_bits = !is_test && !strchr("/%>", sign->name->text[0]);
    if (level <= LOGICAL || !is_short_int(parser, type)) {
        tighten(parser, &left);
        tighten(parser, &right);
    } else if (!keeps_low_bits) {
        cut_to(parser, &left, type);
        cut_to(parser, &right, level == SHIFT ? right.type : type);
    }
    if (level == RELATION) {
        note_long_loop(parser, &left, sign, &right);
    }
    bool may_be_address =
        level == SUM && (!left.type->kind || !right.type->kind) && type->kind == TYPE_NUMBER;
    type = may_be_address ? basic_type(TYPE_UNKNOWN, false) : type;
    Value value = {is_test ? basic_type(TYPE_INT, false) : type,
                   left.first,
                   right.last,
                   fold_constants(sign, left.number, right.number),
                   .root = left.root,
                   .clock_step = is(sign, "-") || is_test ? 0 : left.clock_step,
                   .is_constant = left.is_constant && right.is_constant,
                   .is_loose = keeps_low_bits};
    value.is_clock_address = left.is_constant && is_clock_address(left.number);
    if (value.is_constant) {
        note_number(parser->program, value.number);
    }
    settle_constant(parser, &value);
    return value;
}
