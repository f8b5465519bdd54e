/* Carrying values from one layout of a type to another, by the names of their fields. */
#ifndef PF_SIM_FIELDS_CONVERT_H
#define PF_SIM_FIELDS_CONVERT_H

#include "sim/fields/values.h"

/* Fill in the first part, and zero the rest. The layouts must outlast it. */
typedef struct Conversion {
    const Field *from, *to;
    const char *renamed; /* as in pf_config; or NULL */
    /* `to` is the older, and the state is only being checked against it. A field with no namesake
     * then takes the one at its place that has none either, as a guess at a new name. */
    bool is_backwards;

    struct Match *matches; /* for each row of `to` */
    /* Where the two meet, if one has been wrapped in a struct since. */
    const Field *inner_from, *inner_to;
    bool is_guess;
} Conversion;

typedef enum Fidelity { KEPT_ALL, LOST_SOME, KEPT_NONE } Fidelity;

typedef struct Carried {
    Fidelity fidelity;
    char loss[160]; /* the first of the worst kind, such as "there is no field for gold any more" */
} Carried;

/* False if memory ran out. Close it even then. */
bool pf__conversion_open(Conversion *conversion);
void pf__conversion_close(Conversion *conversion);
/* Whether a copy of the bytes would do. */
bool pf__conversion_is_copy(const Conversion *conversion);
/* Names the first field of `to` that gets no value; "" if there is none. */
FieldName pf__conversion_first_new(const Conversion *conversion);
/* Fields that are new keep what `to` holds. With KEPT_NONE, `to` is fit for nothing. */
Carried pf__convert(const Conversion *conversion, void *to, const void *from);

#endif
