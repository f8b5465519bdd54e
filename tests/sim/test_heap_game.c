/* A game that is no struct gets replays, the state check and rewind through its driver alone. */
#include "sim/heap_game.h"

#include "sim/rewind/timeline.h"

typedef struct Ending {
    uint64_t state, frame;
    size_t length;
    pf_error failure;
} Ending;

static Ending finish(pf_app *app, HeapGame *game) {
    Ending ending = {pf__game_hash(sim_of(app), NULL), pf_canvas_hash(pf_page(app, PF_FRONT)),
                     game->list.size, report_of(app)->failure};
    pf_close(app);
    pf__buffer_free(&game->list);
    return ending;
}

static Ending run(bool leaks, const char *flags, const char *file) {
    HeapGame game;
    char text[1024];
    snprintf(text, sizeof text, "%s %s", flags, file ? scratch_path(file) : "");
    pf_app *app = open_heap_game(&game, text);
    game.leaks = leaks;
    pf__app_run(app);
    return finish(app, &game);
}

TEST(its_replay_plays_alike_and_catches_other_rules) {
    Ending recorded = run(false, "--monkey 4 --ticks 900 --record", "heap.replay");
    Ending played = run(false, "--replay", "heap.replay");
    assert_true(recorded.length > 10);
    assert_int_equal(played.failure.code, PF_OK);
    assert_int_equal(played.state, recorded.state);
    assert_int_equal(played.frame, recorded.frame);
    assert_contains(run(true, "--replay", "heap.replay").failure.message, "diverges");
}

TEST(the_state_check_passes_it_and_catches_a_leak) {
    Ending checked = run(false, "--monkey 4 --ticks 900 --check-state", NULL);
    assert_int_equal(checked.failure.code, PF_OK);
    assert_int_equal(checked.state, run(false, "--monkey 4 --ticks 900", NULL).state);
    assert_contains(run(true, "--monkey 4 --ticks 900 --check-state", NULL).failure.message,
                    "came out differently");
}

/* Gives the updates that going back took. */
static int rewind_and_step(size_t ballast, size_t growth) {
    enum { TICKS = 2000 };
    HeapGame game;
    pf_app *app = open_heap_game(&game, (char[]){"--monkey 4"});
    game.ballast = ballast;
    Sim *sim = sim_of(app);
    Timeline timeline = pf__timeline();
    pf__app_set_source(app, &timeline.source);
    pf__game_load(sim);
    pf__game_start(sim);
    assert_true(pf__history_open(&timeline.history, sim));
    uint64_t hashes[TICKS + 1];
    for (int tick = 0; tick <= TICKS; tick++) {
        hashes[tick] = pf__game_hash(sim, NULL);
        game.ballast += growth;
        pf__app_run_frame(app);
    }
    assert_true((size_t)timeline.history.count * game.ballast < 300 << 20);
    timeline.source.is_paused = true;
    game.updates = 0;
    for (int frame = 0; frame <= TICKS; frame++) {
        shuttle_hold(&timeline.rewind, true);
        pf__app_run_frame(app);
        assert_int_equal(pf__game_hash(sim, NULL), hashes[pf_tick(app)]);
    }
    assert_int_equal(pf_tick(app), 0);
    int updates = game.updates;
    timeline.rewind = (Shuttle){0};
    shuttle_hold(&timeline.step, true);
    while (pf_tick(app) < TICKS - 4) {
        pf__app_run_frame(app);
        assert_int_equal(pf__game_hash(sim, NULL), hashes[pf_tick(app)]);
    }
    finish(app, &game);
    pf__timeline_close(&timeline);
    return updates;
}

TEST(a_timeline_goes_back_and_steps_through_the_same_states) {
    assert_int_equal(rewind_and_step(4096, 0), 0);
    assert_in_range(rewind_and_step(PF_MAX_STATE_BYTES, 0), 1, 6 * 2000);
    assert_in_range(rewind_and_step(0, 4096), 1, 6 * 2000);
}

TEST(the_input_log_gives_any_tick_in_any_order_and_forgets_a_replaced_future) {
    enum { TICKS = 300 };
    static TickInput inputs[TICKS];
    InputLog log = {0};
    pf_rng rng = pf_rng_seed(7);
    for (int round = 0; round < 20; round++) {
        for (int tick = round ? pf_rng_range(&rng, 1, TICKS - 1) : 0; tick < TICKS; tick++) {
            inputs[tick] = inputs[pf_max(tick - 1, 0)];
            ((uint8_t *)&inputs[tick])[pf_rng_range(&rng, 0, sizeof *inputs - 1)] =
                (uint8_t)pf_rng_range(&rng, 0, 3);
            pf__input_log_put(&log, tick, &inputs[tick]);
        }
        for (int i = 0; i < 100; i++) {
            int tick = pf_rng_range(&rng, 0, TICKS - 1);
            TickInput input = pf__input_log_get(&log, tick);
            assert_memory_equal(&input, &inputs[tick], sizeof input);
        }
    }
    pf__input_log_free(&log);
}

RUN_TESTS(cmocka_unit_test(its_replay_plays_alike_and_catches_other_rules),
          cmocka_unit_test(the_state_check_passes_it_and_catches_a_leak),
          cmocka_unit_test(a_timeline_goes_back_and_steps_through_the_same_states),
          cmocka_unit_test(the_input_log_gives_any_tick_in_any_order_and_forgets_a_replaced_future))
