/* Naming what differs in a desync, from a summary of each side's state. */
#ifndef PF_NET_DESYNC_FIELDS_H
#define PF_NET_DESYNC_FIELDS_H

#include "net/desync.h"
#include "net/rollback.h"

/* Of the state after a confirmed tick. Empty if its fields are unknown, or it is no longer kept. */
Summary pf__summary_of_tick(const Rollback *rollback, int tick);
/* Writes a clause such as ", in hero.x (player 2 against the host)"; or "" if nothing is known. */
void pf__desync_describe(const Sim *sim, const Desync *desync, char *text, size_t size);

#endif
