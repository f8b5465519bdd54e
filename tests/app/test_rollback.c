/* Wrong guesses must leave no trace in the state, the sound or the user's folder. */
#include "app/rig.h"

#include "net/rollback.h"

enum { TICKS = 400, FIRE = 0, CLICK_FRAMES = 64 };

static pf_sound click;

static void load(pf_app *app) {
    static int16_t samples[CLICK_FRAMES];
    for (int i = 0; i < CLICK_FRAMES; i++) {
        samples[i] = 8000;
    }
    click = pf_add_sound(app, &(pf_sound_desc){.samples = samples, .frame_count = CLICK_FRAMES});
}

/* The second player never holds FIRE for ten ticks, but is often guessed to. */
static void update(pf_app *app, void *state) {
    int32_t *held = state;
    held[0] = pf_held(app, 1, FIRE) ? held[0] + 1 : 0;
    held[1] += held[0] * pf_random(app, 1, 9);
    if (held[0] == 10) {
        pf_write_save(app, "phantom", held, sizeof *held);
        pf_quit(app);
    }
    if (pf_pressed(app, 0, FIRE)) {
        pf_play_sound(app, click);
        pf_write_save(app, "real", &held[1], sizeof *held);
    }
}

typedef struct Outcome {
    uint64_t state, sound, save;
    int deepest;
} Outcome;

static uint64_t hash_of_file(const char *name) {
    pf_bytes bytes = pf_file_read(scratch_path(name), NULL);
    uint64_t hash = bytes.data ? pf_hash(bytes.data, bytes.size, 0) : 0;
    pf_bytes_free(&bytes);
    return hash;
}

/* The second player's input comes in a batch, every so many ticks. */
static Outcome play(int batch) {
    pf_app *app =
        open_with((pf_config){.players = 2,
                              .actions = {[FIRE] = {"fire"}},
                              .load = load,
                              .update = update,
                              .state_size = 2 * sizeof(int32_t)},
                  "user", (const char *[]){"--headless", "--wav", scratch_path("out.wav"), NULL});
    static Streams streams;
    static Rollback rollback;
    streams = (Streams){.players = 2};
    pf__set_up_game(app);
    pf__start_ticks(app);
    assert_true(pf__rollback_open(&rollback, app, &streams));
    Outcome outcome = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        pf__streams_add(&streams, 0, (NetInput){tick % 13 == 3});
        while (tick % batch == batch - 1 && streams.counts[1] <= tick) {
            pf__streams_add(&streams, 1, (NetInput){streams.counts[1] % 7 < 4});
        }
        outcome.deepest = pf_max(outcome.deepest, pf__rollback_catch_up(&rollback));
        pf__rollback_advance(&rollback);
        pf__show_tick(app);
    }
    pf__rollback_catch_up(&rollback);
    pf__rollback_close(&rollback);
    assert_int_equal(app->now.tick, TICKS);
    assert_false(app->quitting);
    outcome.state = pf__state_hash(app);
    close_app(app);
    outcome.sound = hash_of_file("out.wav");
    outcome.save = hash_of_file("user/real.sav");
    assert_int_equal(hash_of_file("user/phantom.sav"), 0);
    return outcome;
}

TEST(a_late_peer_changes_neither_state_nor_sound_nor_saves) {
    Outcome prompt = play(1);
    Outcome late = play(20);
    assert_int_equal(prompt.deepest, 1); /* what follows a save is always run again */
    assert_int_equal(late.deepest, 19);
    assert_true(prompt.sound != 0 && prompt.save != 0);
    assert_int_equal(late.state, prompt.state);
    assert_int_equal(late.sound, prompt.sound);
    assert_int_equal(late.save, prompt.save);
}

RUN_TESTS(cmocka_unit_test(a_late_peer_changes_neither_state_nor_sound_nor_saves))
