#include "sim/fields/values.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

FieldName pf__field_name(const FieldPath *path) {
    if (!path->parent) {
        return (FieldName){""};
    }
    FieldName name = pf__field_name(path->parent);
    size_t used = strlen(name.text);
    char *end = name.text + used;
    size_t capacity = sizeof name.text - used;
    if (path->parent->field->kind != FIELD_ARRAY) {
        snprintf(end, capacity, "%s%.*s", used > 0 ? "." : "", SPAN_ARGS(path->field->name));
    } else if (path->index == ANY_INDEX) {
        snprintf(end, capacity, "[]");
    } else {
        snprintf(end, capacity, "[%lu]", (unsigned long)path->index);
    }
    return name;
}

/* ---- Numbers, which every target stores with the low byte first ---- */

static int width_of(const Field *field) { return field->bits ? field->bits : (int)field->size * 8; }

static uint64_t low_bits(int count) { return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX; }

static uint64_t read_bits(const Field *field, const uint8_t *bytes) {
    uint64_t bits = 0;
    if (field->bits == 0) {
        memcpy(&bits, bytes, field->size);
    }
    for (int i = 0, at = field->bit; i < field->bits; i++, at++) {
        bits |= (uint64_t)(bytes[at / 8] >> at % 8 & 1) << i;
    }
    return bits;
}

static void write_bits(const Field *field, uint8_t *bytes, uint64_t bits) {
    if (field->bits == 0) {
        memcpy(bytes, &bits, field->size);
    }
    for (int i = 0, at = field->bit; i < field->bits; i++, at++) {
        bytes[at / 8] = (uint8_t)((bytes[at / 8] & ~(1U << at % 8)) | (bits >> i & 1) << at % 8);
    }
}

static bool is_signed(const Field *field) {
    return field->kind == FIELD_INT || field->kind == FIELD_CHAR;
}

Number pf__number_read(const Field *field, const uint8_t *bytes) {
    if (field->kind == FIELD_FLOAT) {
        float single = 0;
        double real = 0;
        memcpy(field->size == sizeof single ? (void *)&single : &real, bytes, field->size);
        return (Number){FIELD_FLOAT, 0, field->size == sizeof single ? (double)single : real};
    }
    uint64_t bits = read_bits(field, bytes);
    if (is_signed(field) && bits >> (width_of(field) - 1)) {
        bits |= ~low_bits(width_of(field));
        return (Number){FIELD_INT, bits, (double)(int64_t)bits};
    }
    return (Number){FIELD_UNSIGNED, bits, (double)bits};
}

static bool write_float(const Field *field, uint8_t *bytes, Number number) {
    float single = (float)number.real;
    bool is_single = field->size == sizeof single;
    memcpy(bytes, is_single ? (void *)&single : &number.real, field->size);
    if (number.kind == FIELD_FLOAT) {
        return !is_single || !isinf(single) || isinf(number.real);
    }
    return is_single ? (double)single == number.real : fabs(number.real) <= 0x1p53;
}

bool pf__number_write(const Field *field, uint8_t *bytes, Number number) {
    if (field->kind == FIELD_FLOAT) {
        return write_float(field, bytes, number);
    }
    bool is_exact = true;
    if (number.kind == FIELD_FLOAT) {
        double whole = isnan(number.real) ? 0 : fmax(-0x1p63, fmin(0x1p62, trunc(number.real)));
        is_exact = whole == number.real;
        number = (Number){whole < 0 ? FIELD_INT : FIELD_UNSIGNED, (uint64_t)(int64_t)whole};
    }
    uint64_t highest = field->kind == FIELD_BOOL ? 1 : low_bits(width_of(field) - is_signed(field));
    uint64_t lowest = is_signed(field) ? ~highest : field->kind == FIELD_BOOL;
    bool is_negative = number.kind == FIELD_INT;
    bool fits = is_negative ? is_signed(field) && number.bits >= lowest : number.bits <= highest;
    uint64_t limit = is_negative ? lowest : highest;
    write_bits(field, bytes, fits ? number.bits : limit);
    return fits && is_exact;
}

/* ---- Whole fields ---- */

bool pf__field_is_zero(const Field *field, const uint8_t *bytes) {
    bool is_zero = true;
    if (field->kind == FIELD_STRUCT) {
        FOR_EACH_MEMBER (member, field) {
            is_zero = is_zero && pf__field_is_zero(member, bytes + member->offset);
        }
    } else if (field->kind == FIELD_ARRAY) {
        for (size_t i = 0; is_zero && i < field->count; i++) {
            is_zero = pf__field_is_zero(field + 1, bytes + i * field[1].size);
        }
    } else if (field->bits > 0) {
        is_zero = read_bits(field, bytes) == 0;
    } else if (field->kind != FIELD_POINTER) {
        for (size_t i = 0; is_zero && i < field->size; i++) {
            is_zero = bytes[i] == 0;
        }
    }
    return is_zero;
}

void pf__field_mask(const Field *field, uint8_t *mask) {
    bool is_plain_array =
        field->kind == FIELD_ARRAY && field->rows == 2 && field[1].kind != FIELD_POINTER;
    if (field->kind == FIELD_STRUCT) {
        FOR_EACH_MEMBER (member, field) {
            pf__field_mask(member, mask + member->offset);
        }
    } else if (field->kind == FIELD_ARRAY && !is_plain_array) {
        for (size_t i = 0; i < field->count; i++) {
            pf__field_mask(field + 1, mask + i * field[1].size);
        }
    } else if (field->bits > 0) {
        write_bits(field, mask, UINT64_MAX);
    } else if (field->kind != FIELD_POINTER) {
        memset(mask, 0xFF, field->size);
    }
}

static void find_pointers(const FieldPath *path, void (*visit)(void *context, const char *name),
                          void *context) {
    if (path->field->kind == FIELD_POINTER) {
        visit(context, pf__field_name(path).text);
    }
    FOR_EACH_MEMBER (member, path->field) {
        find_pointers(&(FieldPath){path, member, ANY_INDEX}, visit, context);
    }
}

void pf__field_find_pointers(const Field *field, void (*visit)(void *context, const char *name),
                             void *context) {
    find_pointers(&(FieldPath){.field = field}, visit, context);
}

static bool holds_tag(const Field *field, const char *tag) {
    for (int i = 0; i < field->rows; i++) {
        if (same_name(field[i].tag, span_of(tag))) {
            return true;
        }
    }
    return false;
}

void pf__field_find_tagged(const Field *field, uint8_t *bytes, const char *tag,
                           void (*visit)(void *context, void *member, size_t size), void *context) {
    bool is_array = field->kind == FIELD_ARRAY;
    if (field->is_shared || field->size == 0 || !holds_tag(field, tag)) {
        return;
    }
    if (field[is_array].kind == FIELD_STRUCT && same_name(field[is_array].tag, span_of(tag))) {
        visit(context, bytes, field->size);
        return;
    }
    FOR_EACH_MEMBER (member, field) {
        for (size_t i = 0; i < (is_array ? field->count : 1); i++) {
            pf__field_find_tagged(member, bytes + member->offset + i * member->size, tag, visit,
                                  context);
        }
    }
}
