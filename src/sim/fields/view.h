/* The state as a check sees it: without its padding and pointers, and in the layout that a replay
 * was recorded with. */
#ifndef PF_SIM_FIELDS_VIEW_H
#define PF_SIM_FIELDS_VIEW_H

#include "sim/fields/convert.h"

/* Zeroed, it shows the state as it is. */
typedef struct StateView {
    const Field *type; /* of what it shows; NULL if unknown */
    Conversion conversion;
    Buffer gaps;
    uint8_t *bytes;
} StateView;

/* `state` is the state's own type, and `shown` the one to see it as; either may be NULL. Both must
 * outlast the view. False if memory ran out; close it even then. */
bool pf__view_open(StateView *view, const Field *state, size_t state_size, const Field *shown,
                   const char *renamed, bool keeps_padding);
/* The bytes last until the next call. */
Span pf__view_of(const StateView *view, const void *state, size_t state_size);
void pf__view_close(StateView *view);

#endif
