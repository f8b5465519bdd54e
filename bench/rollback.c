/* A minute of Blast in which every tick finds a wrong guess eight ticks back. Two players press at
 * random, and two bots of the highest skill, which cost the most, play against them. And
 * the same for a game in Lua, with a heap of 1 MB. */
#include <limits.h>
#include <stdlib.h>

#include "app/runner.h"
#include "bench.h"
#include "blast.h"
#include "lua/game/lua_game.h"
#include "net/rollback.h"

enum { DEPTH = 8, TICKS = 3600, LUA_TICKS = 160, PEOPLE = 2 };

typedef struct Match {
    pf_app *app;
    LuaGame *game; /* or NULL */
    Snapshot *start;
    Streams streams;
    Rollback rollback;
    pf_rng rng;
} Match;

static void close_match(void *data) {
    Match *match = data;
    pf__rollback_close(&match->rollback);
    free(match->start);
    pf_close(match->app);
    pf__lua_game_close(match->game);
}

static void start(Run *run, Match *match) {
    pf_app *app = match->app;
    if (app) {
        pf__game_load(sim_of(app));
        pf__game_start(sim_of(app));
        pf__app_start(app);
        pf__snapshot_take(&match->start, sim_of(app));
    }
    if (!app || !match->start || report_of(app)->status ||
        !pf__rollback_open(&match->rollback, sim_of(app), &match->streams)) {
        bench_fail("the game could not be started");
    }
    bench_keep(run, match, close_match);
}

static void prepare(Run *run) {
    static char words[][PATH_MAX] = {"blast",    "--headless", "--assets", BLAST_ASSETS, "--set",
                                     "humans=2", "--set",      "skill=3",  "--set",      "wins=5"};
    char *argv[PF_COUNT(words)];
    for (int i = 0; i < PF_COUNT(words); i++) {
        argv[i] = words[i];
    }
    Match *match = run->data = bench_allocate(run, sizeof(Match));
    match->app = pf__app_create(&blast_config, NULL, PF_COUNT(argv), argv);
    start(run, match);
}

static void prepare_lua(Run *run) {
    char *argv[] = {HEADLESS_WORDS};
    Match *match = run->data = bench_allocate(run, sizeof(Match));
    pf_error error;
    const LuaGameOptions options = {GAMES_DIR "/../bench/swarm.lua", .never_reloads = true};
    if (!(match->game = pf__lua_game_open(&options, &error))) {
        bench_fail("%s", error.message);
    }
    match->app = pf__app_create(pf__lua_game_config(match->game), pf__lua_game_driver(match->game),
                                PF_COUNT(argv), argv);
    start(run, match);
    if (match->start->size < 1 << 20) {
        bench_fail("the heap has only %zu bytes", match->start->size);
    }
}

/* It walks one way for a while, and the stick trembles, so that no guess is right. */
static PlayerInput next_input(Match *match, int player) {
    static const int ways[] = {PF_LEFT, PF_RIGHT, PF_UP, PF_DOWN};
    int tick = match->streams.counts[player];
    PlayerInput input = pf__streams_input(&match->streams, player, tick);
    if (tick % 20 == 0) {
        input.actions = 1U << ways[pf_rng_range(&match->rng, 0, 3)] |
                        (pf_rng_range(&match->rng, 0, 19) == 0 ? blast_bomb_action : 0);
    }
    input.stick_x = (int8_t)(tick % 2 + 1);
    return input;
}

static void advance(Match *match) {
    Tick tick = pf__rollback_next(&match->rollback);
    pf__tick_run(sim_of(match->app), &tick.input, tick.mode);
}

static void restart(Match *match) {
    match->streams = (Streams){.players = PEOPLE};
    match->rng = pf_rng_seed(1);
    pf__snapshot_restore(sim_of(match->app), match->start);
    pf__snapshot_take(&match->rollback.confirmed, sim_of(match->app));
    pf__input_log_free(&match->rollback.log);
    for (int tick = 0; tick < DEPTH; tick++) {
        pf__streams_add(&match->streams, 0, next_input(match, 0));
        advance(match);
    }
}

static void play(void *data, int first, int end) {
    Match *match = data;
    if (first == 0) {
        restart(match);
    }
    for (int tick = first; tick < end; tick++) {
        for (int player = 0; player < PEOPLE; player++) {
            pf__streams_add(&match->streams, player, next_input(match, player));
        }
        if (pf__rollback_catch_up(&match->rollback) != DEPTH) {
            bench_fail("tick %d was not rolled back by %d", tick, DEPTH);
        }
        advance(match);
    }
}

const Scene rollback_scenes[] = {
    {.name = "rollback",
     .unit = "rollback of 8 ticks",
     .items = TICKS,
     .sizeless = true,
     .max_rounds = 5,
     .prepare = prepare,
     .ours = play},
    {.name = "rollbackmax",
     .unit = "slowest rollback",
     .items = TICKS,
     .sizeless = true,
     .max_rounds = 5,
     .chunks = TICKS,
     .takes_slowest = true,
     .prepare = prepare,
     .ours = play},
    {.name = "rollbacklua",
     .unit = "rollback of 8 ticks",
     .items = LUA_TICKS,
     .sizeless = true,
     .max_rounds = 3,
     .prepare = prepare_lua,
     .ours = play},
    {0},
};
