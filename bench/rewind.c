/* Going back a tick at a time, in a game whose update touches one byte in each 4 KB of its state.
 * The floor is one copy of the state. */
#include <string.h>

#include "app/runner.h"
#include "bench.h"
#include "sim/rewind/timeline.h"

enum { TICKS = 1000, STEPS = 240, STRIDE = 4096 };

typedef struct Tape {
    pf_app *app;
    Timeline timeline;
    size_t size;
    uint8_t *copy;
} Tape;

static void update(pf_app *app, void *state) {
    for (size_t at = 0; at < sim_of(app)->config.state_size; at += STRIDE) {
        ((uint8_t *)state)[at]++;
    }
}

static void close_tape(void *data) {
    Tape *tape = data;
    pf__timeline_close(&tape->timeline);
    pf_close(tape->app);
}

static void prepare(Run *run) {
    Tape *tape = run->data = bench_allocate(run, sizeof *tape);
    tape->size = *(const size_t *)run->options;
    tape->copy = bench_allocate(run, tape->size);
    char *words[] = {HEADLESS_WORDS, NULL};
    tape->app = pf__app_create(&(pf_config){.state_size = tape->size, .update = update}, NULL,
                               PF_COUNT(words) - 1, words);
    bench_restore_signals();
    if (!tape->app) {
        bench_fail("a game to rewind could not be started");
    }
    Sim *sim = sim_of(tape->app);
    pf__game_load(sim);
    pf__game_start(sim);
    tape->timeline = pf__timeline();
    bench_keep(run, tape, close_tape);
    pf__history_open(&tape->timeline.history, sim);
    for (Tick tick; sim->now.tick < TICKS;) {
        if (!tape->timeline.source.next(&tape->timeline.source, sim, &tick)) {
            bench_fail("tick %d of a game to rewind did not run", sim->now.tick);
        }
        pf__tick_run(sim, &tick.input, tick.mode);
    }
}

BENCH_TURNS(step_back, Tape,
            pf__history_restore(&scene->timeline.history, sim_of(scene->app),
                                &scene->timeline.inputs, TICKS - 1 - i))
BENCH_TURNS(one_copy, Tape, memcpy(scene->copy, pf_state(scene->app), scene->size))

#define REWIND(name, bytes)                                                                        \
    {                                                                                              \
        name, "step", STEPS, .sizeless = true, .max_rounds = 5, OPTIONS(size_t, bytes),            \
                             .prepare = prepare, .ours = step_back, .floor = one_copy              \
    }

const Scene rewind_scenes[] = {
    REWIND("rewind_16k", 16 << 10),
    REWIND("rewind_1m", 1 << 20),
    REWIND("rewind_16m", 16 << 20),
    {0},
};
