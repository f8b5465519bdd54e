/* run_lua GAME [FLAGS]: a Lua game with no command round it. These may be in the environment:
 *
 * GAME       in place of the argument
 * LIMIT_MS   the time that a call may take
 * ROLLBACKS  a seed: between ticks it guesses wrongly, draws, and goes back, as netplay does
 * EDITS      "TICK:GAME ...": at each tick, reloads from that game's files
 *            or, for "TICK:-N", rewinds by N ticks. An error is forgiven if more follow. */
#include <stdlib.h>

#include "app/runner.h"
#include "lua/game/lua_game.h"
#include "sim/rewind/reload.h"

typedef struct Run {
    int argc;
    char **argv;
    LuaGame *game;
    pf_app *app;
    Timeline timeline;
} Run;

static int number_in(const char *variable) {
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

static void open_game(Run *run, const char *code) {
    pf_error error;
    run->game = pf__lua_game_open(&(LuaGameOptions){code}, &error);
    if (!run->game) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    run->app = pf__app_create(pf__lua_game_config(run->game), pf__lua_game_driver(run->game),
                              run->argc, run->argv);
}

static void guess_wrongly(Sim *sim, pf_rng *rng) {
    Snapshot *before = NULL;
    const Devices devices = sim->devices;
    const Monkey monkey = sim->monkey;
    pf__snapshot_take(&before, sim);
    for (int ticks = pf_rng_range(rng, 0, 8); ticks > 0; ticks--) {
        const TickInput input = pf__local_input(sim);
        pf_app_rng(sim->app)->state += pf_rng_next(rng);
        pf__tick_run(sim, &input, TICK_GUESSED);
        if (pf_rng_range(rng, 0, 1)) {
            pf__game_draw(sim);
        }
    }
    pf__snapshot_restore(sim, before);
    sim->devices = devices;
    sim->monkey = monkey;
    free(before);
}

static void reload(Run *run, const char *code) {
    Run old = *run;
    open_game(run, code);
    Reload next = {sim_of(run->app), sim_of(old.app), &run->timeline, FROM_OLD_STATE};
    pf__reload_prepare(&next);
    if (!has_failed(report_of(run->app))) {
        pf__reload_commit(&next);
        pf__app_take_window(run->app, old.app);
    }
    pf__app_discard(old.app);
    pf__lua_game_close(old.game);
}

static void edit(Run *run, char **edits) {
    char *what = NULL;
    if (**edits && strtol(*edits, &what, 10) == pf_tick(run->app)) {
        *edits = what + strcspn(what, " ");
        if (**edits) {
            *(*edits)++ = 0;
        }
        if (what[1] == '-') {
            pf__history_restore(&run->timeline.history, sim_of(run->app), &run->timeline.inputs,
                                pf_tick(run->app) + (int)strtol(what + 1, NULL, 10));
        } else {
            reload(run, what + 1);
        }
    }
}

static int run_roughly(Run *run, const char *code, char *edits) {
    pf_rng rng = pf_rng_seed((uint64_t)number_in("ROLLBACKS"));
    open_game(run, code);
    pf__app_set_source(run->app, &run->timeline.source);
    pf__game_load(sim_of(run->app));
    pf__game_start(sim_of(run->app));
    if (*edits) {
        pf__history_open(&run->timeline.history, sim_of(run->app));
    }
    while (!pf__app_is_over(run->app)) {
        edit(run, &edits);
        if (getenv("ROLLBACKS") && pf_tick(run->app) > 0 && pf_rng_range(&rng, 0, 2) == 0) {
            guess_wrongly(sim_of(run->app), &rng);
        }
        pf__app_run_frame(run->app);
        if (has_failed(report_of(run->app)) && *edits) {
            pf__timeline_recover(&run->timeline, sim_of(run->app));
        }
    }
    const int status = pf_close(run->app);
    fputs(status ? pf__lua_game_traceback(run->game) : "", stderr);
    pf__lua_game_close(run->game);
    pf__timeline_close(&run->timeline);
    return status;
}

int main(int argc, char **argv) {
    const char *code = getenv("GAME");
    if (!code) {
        code = argv[1];
        argv[1] = argv[0];
        argc--;
        argv++;
    }
    if (!getenv("ROLLBACKS") && !getenv("EDITS")) {
        LuaGameOptions options = {code, .limit_ms = number_in("LIMIT_MS")};
        return pf__lua_game_run(&options, argc, argv);
    }
    const char *given = getenv("EDITS");
    char *edits = strdup(given ? given : "");
    const int status = run_roughly(&(Run){argc, argv, .timeline = pf__timeline()}, code, edits);
    free(edits);
    return status;
}
