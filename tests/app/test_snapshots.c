/* Running ticks again, and --check-state. */
#include "app/rig.h"

typedef struct Tally {
    int sum, saved;
} Tally;

static int outside;

static void keep_inside(pf_app *app, void *state) {
    Tally *tally = state;
    tally->sum += pf_random(app, 1, 99) + pf_repeated(app, 0, PF_LEFT);
    pf_read_save(app, "tally", &tally->saved, sizeof tally->saved);
    if (pf_tick(app) % 70 == 69) {
        pf_write_save(app, "tally", &tally->sum, sizeof tally->sum);
    }
}

static void count_outside(pf_app *app, void *state) {
    ((Tally *)state)->sum += pf_tick(app) == 7 ? ++outside : 0;
}

/* Any one tick gives the same result twice. */
static void raise_a_flag_outside(pf_app *app, void *state) {
    outside |= pf_tick(app) == 80;
    ((Tally *)state)->sum += outside;
}

static pf_app *play(void (*update)(pf_app *, void *), const char *user, const char *flag) {
    outside = 0;
    const char *flags[] = {"--monkey", "3", "--ticks", "300", flag, NULL};
    pf_config config = {.update = update, .state_size = sizeof(Tally)};
    pf_app *app = open_with(config, user, flags);
    pf__app_run(app);
    return app;
}

TEST(the_check_changes_nothing_in_a_sound_game) {
    pf_app *app = play(keep_inside, "plain", NULL);
    uint64_t plain = pf__game_hash(sim_of(app), NULL);
    close_app(app);
    app = play(keep_inside, "checked", "--check-state");
    assert_int_equal(pf__game_hash(sim_of(app), NULL), plain);
    close_app(app);
}

TEST(a_static_counter_is_caught_on_its_tick) {
    close_failed(play(count_outside, "user", "--check-state"), "tick 7 came out differently");
}

TEST(a_static_flag_is_caught_with_its_stretch) {
    close_failed(play(raise_a_flag_outside, "user", "--check-state"), "outside the state");
}

RUN_TESTS(cmocka_unit_test(the_check_changes_nothing_in_a_sound_game),
          cmocka_unit_test(a_static_counter_is_caught_on_its_tick),
          cmocka_unit_test(a_static_flag_is_caught_with_its_stretch))
