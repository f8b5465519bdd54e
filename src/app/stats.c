#include "app/stats.h"

#include <stdio.h>

#include "os/clock.h"

void pf__stats_note(Stats *stats, int ticks_done, bool showed_frame) {
    int64_t now = pf__clock_now();
    if (stats->first_tick == 0) {
        stats->first_tick = ticks_done;
        stats->started = stats->last_frame = now;
    } else if (showed_frame) {
        int64_t gap = now - stats->last_frame;
        stats->longest_gap = gap > stats->longest_gap ? gap : stats->longest_gap;
        stats->last_frame = now;
        stats->frames++;
    }
}

static int milliseconds(int64_t time) { return (int)(time / (SECOND / 1000)); }

void pf__stats_print(const Stats *stats, int ticks_done) {
    Stats last = *stats;
    pf__stats_note(&last, ticks_done, false);
    printf("start_ms=%d run_ms=%d ticks=%d frames=%d longest_frame_ms=%d\n",
           milliseconds(last.started - last.opened), milliseconds(pf__clock_now() - last.started),
           ticks_done - last.first_tick, last.frames, milliseconds(last.longest_gap));
}
