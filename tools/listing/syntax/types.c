/* Types, and their sizes as the program's compiler had them. */
#include "listing/syntax/parser.h"

const Type *basic_type(TypeKind kind, bool is_unsigned) {
#define BOTH(kind) [kind] = { {kind, false}, {kind, true} }
    static const Type types[][2] = {BOTH(TYPE_UNKNOWN),   BOTH(TYPE_VOID),   BOTH(TYPE_CHAR),
                                    BOTH(TYPE_SHORT),     BOTH(TYPE_INT),    BOTH(TYPE_LONG),
                                    BOTH(TYPE_LONG_LONG), BOTH(TYPE_NUMBER), BOTH(TYPE_FLOAT),
                                    BOTH(TYPE_DOUBLE)};
    return &types[kind][is_unsigned];
}

const Type *pointer_to(Program *program, const Type *target) {
    Type *type = NEW(program, Type);
    *type = (Type){TYPE_POINTER, .target = target};
    return type;
}

const Type *element_of(const Type *type) {
    while (type->kind == TYPE_ARRAY) {
        type = type->target;
    }
    return type;
}

const Type *promoted(const Program *program, const Type *type) {
    if (type->kind != TYPE_CHAR && type->kind != TYPE_SHORT) {
        return type;
    }
    return basic_type(TYPE_INT,
                      program->has_short_int && type->kind == TYPE_SHORT && type->is_unsigned);
}

const Type *common_type(const Program *program, const Type *a, const Type *b) {
    a = is_arithmetic(a) ? promoted(program, a) : basic_type(TYPE_NUMBER, false);
    b = is_arithmetic(b) ? promoted(program, b) : basic_type(TYPE_NUMBER, false);
    if (a->kind == b->kind) {
        return a->is_unsigned ? a : b;
    }
    return a->kind > b->kind ? a : b;
}

int size_of(const Program *program, const Type *type) {
    static const int sizes[TYPE_RECORD + 1] = {
        [TYPE_CHAR] = 1,      [TYPE_SHORT] = 2, [TYPE_INT] = 4,    [TYPE_LONG] = 4,
        [TYPE_LONG_LONG] = 8, [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8, [TYPE_POINTER] = 4};
    return type->kind == TYPE_INT && program->has_short_int ? 2 : sizes[type->kind];
}

const char *spell_type(const Program *program, const Type *type) {
    static const char *const names[TYPE_RECORD + 1][2] = {
        [TYPE_VOID] = {"void"},
        [TYPE_CHAR] = {"char", "unsigned char"},
        [TYPE_SHORT] = {"short", "unsigned short"},
        [TYPE_INT] = {"int", "unsigned"},
        [TYPE_LONG] = {"long", "unsigned long"},
        [TYPE_LONG_LONG] = {"long long", "unsigned long long"},
        [TYPE_FLOAT] = {"float"},
        [TYPE_DOUBLE] = {"double"},
        [TYPE_POINTER] = {"void *"}};
    bool is_smaller = (type->kind == TYPE_INT && program->has_short_int) ||
                      (type->kind == TYPE_LONG && program->has_dos_long);
    return names[type->kind - is_smaller][type->is_unsigned];
}

bool depends_on_sizes(const Type *type) {
    type = element_of(type);
    return type->kind == TYPE_INT || type->kind == TYPE_LONG ||
           (type->kind == TYPE_RECORD && type->members->depends_on_sizes);
}

void add_member(Members *members, Symbol *member) {
    *(members->first ? &members->last->next : &members->first) = member;
    members->last = member;
    /* Members of two sizes may have padding between them. */
    members->depends_on_sizes |=
        depends_on_sizes(member->type) ||
        element_of(member->type)->kind != element_of(members->first->type)->kind;
}

const Symbol *find_member(const Type *record, const Name *name) {
    const Symbol *member = record->kind == TYPE_RECORD ? record->members->first : NULL;
    while (member && member->name != name) {
        member = member->next;
    }
    return member;
}
