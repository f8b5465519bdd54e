/* Conversions and assignments, where numbers meet pointers and pointers meet the card. */
#include "listing/assembly/assembly.h"

static bool is_byte_address(const Type *type) {
    return is_address(type) && type->target->kind == TYPE_CHAR;
}

static void number_to_pointer(Parser *parser, Value *value) {
    tighten(parser, value);
    if (value->is_constant && value->number >= -1 && value->number < 0x100) {
        return; /* NULL, or a flag */
    }
    const char *call = parser->program->is_flat ? "pf_dos_flat_pointer(" : "pf_dos_far_pointer(";
    wrap(parser, value, value->is_constant || parser->is_static ? "PF_DOS_ADDRESS(" : call, ")");
    value->is_clock_address |= value->is_constant && is_clock_address(value->number);
}

static void pointer_to_number(Parser *parser, const Value *value, const Type *type) {
    if (parser->is_static) {
        return;
    }
    if (parser->program->is_flat) {
        wrap(parser, value, "pf_dos_flat_address((void *)(", "))");
    } else {
        wrap(parser, value,
             type->kind >= TYPE_LONG ? "pf_dos_far_address((void *)("
                                     : "pf_dos_near_address((void *)(",
             "))");
    }
}

/* Bytes that are looked at as an int, a long or a struct, or the other way round. */
static void note_reinterpretation(Parser *parser, const Value *value, const Type *type) {
    const Type *from = value->type;
    bool is_video =
        (value->is_constant && value->number >= 0xA0000 && !is_clock_address(value->number)) ||
        (value->last && !value->is_clock_address && is_any(value->first, "MK_FP _MK_FP"));
    if ((depends_on_sizes(type->target) && (is_video || is_byte_address(from))) ||
        (is_byte_address(type) && is_address(from) && depends_on_sizes(from->target))) {
        note_sign(parser->program, SIGN_DOS_SIZES);
    }
}

void allow_null_as_number(Parser *parser, const Value *value, const Type *type) {
    if (is_arithmetic(type) && type->kind != TYPE_NUMBER && value->last &&
        value->first == value->last && is(value->first, "NULL")) {
        replace(parser->program, value->first, "0");
    }
}

void convert(Parser *parser, Value *value, const Type *type) {
    allow_null_as_number(parser, value, type);
    if (type->kind == TYPE_POINTER) {
        note_reinterpretation(parser, value, type);
        if (is_integer(value->type) || value->type->kind == TYPE_NUMBER) {
            number_to_pointer(parser, value);
        }
    } else if (is_integer(type) &&
               (is_address(value->type) || value->type->kind == TYPE_FUNCTION)) {
        pointer_to_number(parser, value, type);
    } else if (!is_integer(type) || size_of(parser->program, type) > 2) {
        tighten(parser, value);
    }
}

Value apply_cast(Parser *parser, Token *opening, const Type *type, Value operand) {
    Value value = {type,
                   opening,
                   operand.last ? operand.last : opening,
                   operand.number,
                   .root = operand.root,
                   .cast_operand = operand.last ? operand.first : NULL,
                   .origin = operand.origin ? operand.origin : operand.type,
                   .clock_step = operand.clock_step};
    convert(parser, &operand, type);
    value.is_clock_address = operand.is_clock_address;
    value.is_constant = operand.is_constant && is_integer(type);
    int bits = size_of(parser->program, type) * 8;
    if (value.is_constant && bits < 64) {
        uint64_t sign = type->is_unsigned ? 0 : UINT64_C(1) << (bits - 1);
        value.number =
            (int64_t)((((uint64_t)operand.number & ((UINT64_C(1) << bits) - 1)) ^ sign) - sign);
    }
    return value;
}

void make_assignable(Parser *parser, const Value *value) {
    if (!value->cast_operand) {
        return;
    }
    /* ((T)p) becomes (*(__typeof__(T) *)&p). */
    Token *opening = value->first;
    while (is(opening + 1, "(")) {
        opening++;
    }
    replace(parser->program, opening, "*(__typeof__(");
    replace(parser->program, value->cast_operand - 1, ") *)&");
    wrap(parser, value, "(", ")");
}

/* Old compilers took a float where C wants an integer. */
static void make_integer(Parser *parser, const Value *value) {
    if (value->type->kind >= TYPE_NUMBER && value->type->kind <= TYPE_DOUBLE) {
        wrap(parser, value, "(long)(", ")");
    }
}

/* An offset in a segment wraps at 64 KB, and programs that draw off the screen count on it. */
static bool may_wrap(const Parser *parser, const Value *base, const Value *offset) {
    bool is_small = base->type->kind == TYPE_ARRAY && base->type->count <= INT16_MAX;
    return !parser->program->is_flat && !parser->is_static && is_byte_address(base->type) &&
           !is_small && !offset->is_constant && offset->last;
}

static const char *byte_pointer(Parser *parser, const char *before, const Value *base) {
    return text_of(parser->program, "(%s(%s *)pf_dos_offset(", before,
                   spell_type(parser->program, base->type->target));
}

Value apply_subscript(Parser *parser, Value base, Value index) {
    const Value *array = is_address(index.type) ? &index : &base;
    Value value = {is_address(array->type) ? array->type->target : basic_type(TYPE_UNKNOWN, false),
                   base.first, parser->at - 1, .root = base.root, .is_element = true};
    bool is_unannounced =
        base.type->kind == TYPE_ARRAY && !(base.symbol && base.symbol->is_external);
    if (may_wrap(parser, &base, &index) && is_unannounced && parser->program->has_short_int &&
        base.type->count <= UINT16_MAX + 1) {
        wrap(parser, &index, "(unsigned short)(long)(", ")");
    } else if (may_wrap(parser, &base, &index)) {
        replace(parser->program, index.first - 1, ", (");
        replace(parser->program, value.last, ")");
        wrap(parser, &value, byte_pointer(parser, "*", &base), "))");
    } else if (!index.type->kind && is_address(base.type)) {
        wrap(parser, &index, "(long)(", ")");
    } else {
        tighten(parser, &index);
        make_integer(parser, &index);
    }
    if (base.is_clock_address) {
        note_clock_read(parser, &value, 0);
    }
    return value;
}

Value apply_pointer_arithmetic(Parser *parser, Value left, Token *sign, Value right) {
    Value *pointer = is_address(left.type) ? &left : &right;
    Value *other = is_address(left.type) ? &right : &left;
    Value value = {basic_type(TYPE_INT, false), left.first, right.last, .root = left.root};
    if (!is(sign, "+") && !is(sign, "-")) {
        if (is_integer(other->type)) {
            number_to_pointer(parser, other);
        }
        return value;
    }
    if (is_address(other->type) || (is(sign, "-") && !other->type->kind)) {
        value.type = basic_type(other->type->kind ? TYPE_NUMBER : TYPE_UNKNOWN, false);
        return value;
    }
    value.type = pointer_to(parser->program, pointer->type->target);
    value.is_clock_address = pointer->is_clock_address;
    if (is(sign, "+") && may_wrap(parser, &left, &right)) {
        replace(parser->program, sign, ",");
        wrap(parser, &value, byte_pointer(parser, "", &left), "))");
    } else {
        make_integer(parser, other);
    }
    return value;
}

static bool may_be_in_planes(const Parser *parser, const Value *value) {
    return parser->program->signs & SIGN_PLANES && !parser->is_static && value->is_element &&
           value->type->kind == TYPE_CHAR;
}

void read_through_card(Parser *parser, const Value *value) {
    if (may_be_in_planes(parser, value)) {
        wrap(parser, value,
             text_of(parser->program, "(%s)pf_dos_get(&", spell_type(parser->program, value->type)),
             ")");
    }
}

static void assign_far_part(Parser *parser, const Value *target, Token *sign, const Value *value) {
    bool is_segment = strstr(target->far_part->name->text, "SEG") != NULL;
    replace(parser->program, target->far_part,
            is_segment ? "PF_DOS_SET_SEGMENT" : "PF_DOS_SET_OFFSET");
    replace(parser->program, target->last, ",");
    insert_after(parser->program, sign, ",");
    insert_after(parser->program, value->last, ")");
}

static void assign_plainly(Parser *parser, const Value *target, Token *sign, Value *value) {
    time_assignment(parser, target->root, value);
    /* A register of the library's, as in regs.x.dx = text. */
    bool is_register = !target->type->kind && is_any(target->last, "dx bp edx _DX _BP _SI _DI _BX");
    convert(parser, value, is_register ? basic_type(TYPE_INT, true) : target->type);
    if (value->is_string && target->type->kind == TYPE_POINTER) {
        make_writable(parser, value);
    }
    /* INT_MAX is no sign, and is not of an integer type here. */
    if (value->is_constant && is_integer(value->type) && value->number > UINT16_MAX &&
        target->type->kind == TYPE_INT) {
        note_sign(parser->program, SIGN_WIDE_INT);
    }
    Operand index;
    if (is_register && is_any(target->first, "_SI _DI _BX") &&
        find_register(scan_at(parser->program, sign, target->first->name->text + 1).items,
                      &index)) {
        wrap(parser, &(Value){NULL, target->first, value->last}, "(",
             text_of(parser->program, ", pf_dos_find_base(%d))", index.base));
    }
    if (may_be_in_planes(parser, target)) {
        replace(parser->program, sign, ",");
        wrap(
            parser, &(Value){NULL, target->first, value->last},
            text_of(parser->program, "(%s)pf_dos_put(&", spell_type(parser->program, target->type)),
            ")");
    }
}

Value apply_assignment(Parser *parser, Value target, Token *sign, Value value) {
    make_assignable(parser, &target);
    read_through_card(parser, &value);
    if (target.far_part) {
        assign_far_part(parser, &target, sign, &value);
    } else if (is(sign, "=")) {
        assign_plainly(parser, &target, sign, &value);
    } else if (is_address(target.type)) {
        make_integer(parser, &value);
        if (may_wrap(parser, &target, &value) && target.symbol && is(sign, "+=")) {
            replace(parser->program, sign,
                    text_of(parser->program, "= pf_dos_offset(%s,", target.symbol->spelling));
            insert_after(parser->program, value.last, ")");
        }
    } else {
        tighten(parser, &value);
    }
    return (Value){target.type, target.first, value.last};
}
