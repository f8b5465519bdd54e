/* The members of the library's types in the world or, with no save layout, in the state. They are
 * known from pageflip-cc's fields, or else from the layout's `parts`. */
#ifndef PF_SIM_MEMBERS_H
#define PF_SIM_MEMBERS_H

#include "sim/sim.h"

typedef struct Member {
    void *value; /* NULL unless there is just one; an array counts as one */
    size_t size;
    int count;
} Member;

/* If neither is there, it ends the run on behalf of `call`. */
bool pf__knows_members(Sim *sim, const char *call);
/* `type` is such as "pf_changes". */
Member pf__find_member(Sim *sim, const char *type);

#endif
