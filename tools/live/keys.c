/* The keys that move time. */
#include "live/live.h"

void live_set_pause(Live *live, bool is_paused, bool has_crashed) {
    if (live->has_crashed && !has_crashed) {
        live->trouble[0] = 0;
    }
    live->is_paused = is_paused;
    live->has_crashed = has_crashed;
    live->timeline.source.is_paused = is_paused || has_crashed;
}

bool live_take_key(Live *live, int key, bool down) {
    Timeline *timeline = &live->timeline;
    if (key == PF_KEY_F3) {
        timeline->is_slow ^= down;
    } else if (key == PF_KEY_F4 && down) {
        pf__timeline_mark_loop(timeline, pf_tick(live->app));
    } else if (key == PF_KEY_F5 && down) {
        live_set_pause(live, !timeline->source.is_paused, false);
    } else if (key == PF_KEY_F6 || key == PF_KEY_F7) {
        shuttle_hold(key == PF_KEY_F6 ? &timeline->rewind : &timeline->step, down);
        live_set_pause(live, live->is_paused || down, live->has_crashed && !down);
    } else if (key == PF_KEY_F8) {
        live->wants_restart |= down;
    }
    return key >= PF_KEY_F3 && key <= PF_KEY_F8;
}

Path live_time_label(const Live *live) {
    const Timeline *timeline = &live->timeline;
    Path loop = {""};
    if (timeline->loop_end != NO_TICK) {
        loop = path_of("Loop %d-%d (F4 ends it)", timeline->loop_start, timeline->loop_end);
    } else if (timeline->loop_start != NO_TICK) {
        loop = path_of("Loop from %d (F4 closes it)", timeline->loop_start);
    }
    Path pause = path_of("Paused at %d (F5 plays)  ", pf_tick(live->app));
    return path_of("%s%s%s", live->is_paused ? pause.text : "",
                   timeline->is_slow ? "Slow (F3)  " : "", loop.text);
}
