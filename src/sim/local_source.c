/* The input sources of one machine. */
#include "sim/sim.h"

static bool next_from_devices(InputSource *source, Sim *sim, Tick *tick) {
    (void)source;
    *tick = (Tick){pf__devices_sample(&sim->devices, &sim->actions)};
    return true;
}

static bool next_from_monkey(InputSource *source, Sim *sim, Tick *tick) {
    (void)source;
    *tick = (Tick){pf__monkey_play(&sim->monkey, &sim->actions)};
    return true;
}

static bool next_from_replay(InputSource *source, Sim *sim, Tick *tick) {
    (void)source;
    *tick = (Tick){pf__replay_play(&sim->playback.replay, sim->now.tick)};
    return true;
}

void pf__local_source_open(Sim *sim) {
    const SimOptions *options = &sim->options;
    pf__monkey_init(&sim->monkey, options->monkey_seed, sim->config.tick_rate, screen_size(sim));
    sim->local.next = options->replay       ? next_from_replay
                      : options->has_monkey ? next_from_monkey
                                            : next_from_devices;
}

TickInput pf__local_input(Sim *sim) {
    Tick tick;
    sim->local.next(&sim->local, sim, &tick);
    return tick.input;
}
