/* What --stats measures, by the real clock. The run counts from the end of its first tick. */
#ifndef PF_APP_STATS_H
#define PF_APP_STATS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Stats {
    int64_t opened, started, last_frame, longest_gap;
    int first_tick, frames; /* `first_tick` is 0 until it has started */
} Stats;

/* Call between ticks, once any frame has been shown. */
void pf__stats_note(Stats *stats, int ticks_done, bool showed_frame);
void pf__stats_print(const Stats *stats, int ticks_done);

#endif
