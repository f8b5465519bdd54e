/* Carrying a run over to new code and assets. A whole new sim is made beside the running one, and
 * takes over only if all of it loads. So a half-saved file can leave nothing half replaced. */
#ifndef PF_SIM_REWIND_RELOAD_H
#define PF_SIM_REWIND_RELOAD_H

#include "sim/rewind/timeline.h"

/* Where the state comes from. The input is played again only if fields cannot be matched. */
typedef enum ReloadOrigin { FROM_OLD_STATE, FROM_INPUT, FROM_INIT } ReloadOrigin;

typedef struct Reload {
    Sim *sim, *old;
    Timeline *timeline;
    ReloadOrigin origin; /* the first or the last is asked for */
    History history;     /* unless the old one still fits; close it if the reload is given up */
    pf_error note;       /* on fields that were lost or are new; or "" */
} Reload;

/* Loads and starts the new sim, which is fresh, and leaves the old one as it is. It has worked
 * unless the new one has failed. */
void pf__reload_prepare(Reload *reload);
/* The old sim is then fit only to be closed. */
void pf__reload_commit(Reload *reload);

#endif
