/* The delve example's map always shows the floor that its state names. */
#include "app/rig.h"

#include "sim/snapshot.h"

#define main delve_main
int main(int argc, char **argv);
#include "../../examples/delve.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum { FLOORS = 3 };

static pf_app *start(const char *flag) {
    const char *flags[] = {"--headless",
                           "--assets",
                           SOURCE_DIR "/examples/assets",
                           "--replay",
                           SOURCE_DIR "/tests/examples/delve.replay",
                           flag,
                           NULL};
    pf_config config = {.load = load,
                        .init = pf_game_init,
                        .update = pf_game_update,
                        .draw = pf_game_draw,
                        .state_size = sizeof(Game)};
    pf_app *app = open_with(config, "user", flags);
    pf__game_load(sim_of(app));
    pf__game_start(sim_of(app));
    return app;
}

/* All of the map as it is drawn, by way of the library alone. */
static uint64_t picture_of_map(pf_app *app) {
    pf_canvas *canvas = pf_canvas_create(pf_app_gfx(app), COLUMNS * TILE, ROWS * TILE, NULL);
    pf_draw_map(canvas, dungeon.map, NULL);
    uint64_t hash = pf_canvas_hash(canvas);
    pf_canvas_destroy(canvas);
    return hash;
}

TEST(a_rewind_brings_back_the_map_of_each_floor) {
    pf_app *app = start(NULL);
    const Game *game = pf_state(app);
    Snapshot *arrivals[FLOORS] = {0};
    uint64_t pictures[FLOORS] = {0};
    while (pf_next_tick(app)) {
        assert_in_range(game->depth, 1, FLOORS);
        if (!arrivals[game->depth - 1]) {
            pf__snapshot_take(&arrivals[game->depth - 1], sim_of(app));
            pictures[game->depth - 1] = picture_of_map(app);
        }
        pf__tick_update(sim_of(app));
    }
    assert_int_equal(game->depth, FLOORS);
    assert_true(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
    for (int i = 0; i < FLOORS; i++) {
        pf__snapshot_restore(sim_of(app), arrivals[i]);
        assert_int_equal(game->depth, i + 1);
        assert_true(picture_of_map(app) == pictures[i]);
        free(arrivals[i]);
    }
    close_app(app);
}

TEST(its_ticks_come_out_alike_when_run_again_and_make_no_mistake) {
    pf_app *app = start("--check-state");
    while (!pf__app_is_over(app)) {
        pf__app_run_frame(app);
    }
    assert_int_equal(((const Game *)pf_state(app))->depth, FLOORS);
    assert_int_equal(report_of(app)->mistakes.count, 0);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_rewind_brings_back_the_map_of_each_floor),
          cmocka_unit_test(its_ticks_come_out_alike_when_run_again_and_make_no_mistake))
