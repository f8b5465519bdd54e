#include "sim/sim.h"

static const Sim *sim_in(const GameDriver *game) { return ((const StructGame *)game)->sim; }

static void load(GameDriver *game, pf_app *app) {
    if (sim_in(game)->config.load) {
        sim_in(game)->config.load(app);
    }
}

static size_t snapshot_size(GameDriver *game) { return sim_in(game)->config.state_size; }

static void clear(GameDriver *game) { memset(sim_in(game)->state, 0, snapshot_size(game)); }

static void init(GameDriver *game, pf_app *app) {
    const Sim *sim = sim_in(game);
    if (sim->config.init) {
        sim->config.init(app, sim->state);
    }
}

static void update(GameDriver *game, pf_app *app) {
    const Sim *sim = sim_in(game);
    if (sim->config.update) {
        sim->config.update(app, sim->state);
    }
}

static void draw(GameDriver *game, pf_canvas *page) {
    const Sim *sim = sim_in(game);
    if (sim->config.draw) {
        sim->config.draw(page, sim->state);
    }
}

static void snapshot(GameDriver *game, void *to) {
    memcpy(to, sim_in(game)->state, snapshot_size(game));
}

static void restore(GameDriver *game, Span bytes) {
    memcpy(sim_in(game)->state, bytes.text, bytes.length);
}

static uint64_t hash(GameDriver *game, const StateView *view, uint64_t seed) {
    const Sim *sim = sim_in(game);
    Span bytes = pf__view_of(view ? view : &sim->view, sim->state, snapshot_size(game));
    return pf_hash(bytes.text, bytes.length, seed);
}

StructGame pf__struct_game(Sim *sim) {
    return (StructGame){{load, clear, init, update, draw, snapshot_size, snapshot, restore, hash},
                        sim};
}
