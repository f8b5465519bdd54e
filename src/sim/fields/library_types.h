/* The library's types that a game's state may hold. */
#ifndef PF_SIM_FIELDS_LIBRARY_TYPES_H
#define PF_SIM_FIELDS_LIBRARY_TYPES_H

#include "sim/fields/layout.h"
#include "sim/saves/world_save.h"

const SavedType *pf__saved_types(void);
/* The type of an array's elements, if its first says how long it is; or NULL. */
const SavedType *pf__library_table(const Field *element);
/* Gives each such array in a value its whole capacity, even one that is new and all zeros. */
void pf__library_set_capacities(const Field *field, void *bytes);
/* Whether a value holds anything for which a save must wait. */
bool pf__library_is_busy(const Field *field, void *bytes);
/* The layout that a type had in the saves and replays of version 1, which hold none. */
bool pf__layout_in_version_1(Layout *layout, const Field *now, pf_error *error);

#endif
