/* An enum's field has its names for a tag, as in "SWORD=0|BOW=1". */
#ifndef PF_SIM_FIELDS_ENUMS_H
#define PF_SIM_FIELDS_ENUMS_H

#include "sim/fields/values.h"

/* Whether each name of `from` has the same number in `to`, or either is no enum. With
 * `but_for_count`, a last name that only counts the others is left out. */
bool pf__enums_agree(const Field *from, const Field *to, bool but_for_count);
/* Gives a number of `from` the one that its name has in `to`. A number with no name, such as a sum
 * of flags, stays. False if its name is gone, and not just spelt anew. */
bool pf__enum_translate(const Field *from, const Field *to, Number *number);

#endif
