/* Save slots: what each holds at each tick, and their files. */
#ifndef PF_SIM_SAVES_SLOTS_H
#define PF_SIM_SAVES_SLOTS_H

#include "sim/replay/replay.h"

struct Sim;

/* What was there before the run, and what has come from outside since, is in the RunStart. */
typedef struct Slots {
    NamedValues pending;     /* to write when this tick ends */
    NamedValues written;     /* in this run, whether or not to a file */
    NamedValues absent;      /* looked for, and not there */
    NamedValues seen;        /* each file's checksum, and the tick when it was last looked at */
    NamedValues failed;      /* with `is_failing`, if its last write did not reach its file */
    uint32_t reads, changes; /* counts, which may wrap */
} Slots;

/* Ends the run if the name is not fit for a slot. */
bool pf__slot_check(struct Sim *sim, const char *slot);
/* What a slot held when this tick began; NULL if nothing. */
NamedValue *pf__slot_read(struct Sim *sim, const char *slot);
/* Fills a slot when this tick ends. */
void pf__slot_write(struct Sim *sim, const char *slot, Span data, const char *notes);
/* Carries out the writes. In a rerun, later ticks see them but no file does. */
void pf__slots_flush(struct Sim *sim);
void pf__slots_free(Slots *slots);

#endif
