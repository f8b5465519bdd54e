/* Looking at bytes through their layout. `bytes` is always the start of the field that is given. */
#ifndef PF_SIM_FIELDS_VALUES_H
#define PF_SIM_FIELDS_VALUES_H

#include "sim/fields/layout.h"

/* The way to a field, from the inside out. The outermost has no parent, and is not spelt. */
typedef struct FieldPath {
    const struct FieldPath *parent;
    const Field *field;
    size_t index; /* if the parent is an array; or ANY_INDEX */
} FieldPath;

#define ANY_INDEX SIZE_MAX

typedef struct FieldName {
    char text[96];
} FieldName;

/* Such as "foes[3].body.x". */
FieldName pf__field_name(const FieldPath *path);

static inline bool is_number(const Field *field) { return strchr("bciuf", (int)field->kind); }

typedef struct Number {
    FieldKind kind; /* FIELD_INT, FIELD_UNSIGNED or FIELD_FLOAT */
    uint64_t bits;  /* of a whole number, with any sign extended */
    double real;    /* of any */
} Number;

Number pf__number_read(const Field *field, const uint8_t *bytes);
/* Writes the nearest value that the field can hold. Returns whether that is the same one. */
bool pf__number_write(const Field *field, uint8_t *bytes, Number number);

/* Padding and pointers do not count. */
bool pf__field_is_zero(const Field *field, const uint8_t *bytes);
/* Sets the bits that hold values, in zeroed bytes: all but padding and pointers. */
void pf__field_mask(const Field *field, uint8_t *mask);
/* Calls `visit` for each pointer in the type. */
void pf__field_find_pointers(const Field *field, void (*visit)(void *context, const char *name),
                             void *context);
/* Calls `visit` for each member with this tag, or array of such, that is not in a union. */
void pf__field_find_tagged(const Field *field, uint8_t *bytes, const char *tag,
                           void (*visit)(void *context, void *member, size_t size), void *context);

/* Says where two values first differ, as in "hero.x was 5, then 7". False if they do not. */
bool pf__field_difference(const Field *field, const uint8_t *first, const uint8_t *second,
                          char *text, size_t size);

/* ---- Digests: a byte for each declared field, to compare states that are not both at hand ---- */

enum { MAX_DIGESTS = 240 };

typedef struct Digests {
    uint8_t bytes[MAX_DIGESTS];
    int count;
} Digests;

Digests pf__field_digests(const Field *field, const uint8_t *bytes);
/* Lists the first few fields that differ, as in "hero.x, foes[].hp and 2 more". False if none does,
 * or if the digests are not of this type. */
bool pf__digests_difference(const Field *field, const Digests *a, const Digests *b, char *text,
                            size_t size);

#endif
