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
typedef struct LatePeer {
    InputSource source;
    int batch, deepest;
    Streams streams;
    Rollback rollback;
} LatePeer;

static bool next(InputSource *source, Sim *sim, Tick *tick) {
    LatePeer *peer = (LatePeer *)source;
    Streams *streams = &peer->streams;
    int now = sim->now.tick;
    pf__streams_add(streams, 0, (PlayerInput){now % 13 == 3});
    while (now % peer->batch == peer->batch - 1 && streams->counts[1] <= now) {
        pf__streams_add(streams, 1, (PlayerInput){streams->counts[1] % 7 < 4});
    }
    peer->deepest = pf_max(peer->deepest, pf__rollback_catch_up(&peer->rollback));
    *tick = pf__rollback_next(&peer->rollback);
    return true;
}

static Outcome play(int batch) {
    pf_app *app =
        open_with((pf_config){.players = 2,
                              .actions = {[FIRE] = {"fire"}},
                              .load = load,
                              .update = update,
                              .state_size = 2 * sizeof(int32_t)},
                  "user", (const char *[]){"--headless", "--wav", scratch_path("out.wav"), NULL});
    static LatePeer peer;
    peer = (LatePeer){{next}, batch, .streams.players = 2};
    pf__app_set_source(app, &peer.source);
    pf__game_load(sim_of(app));
    pf__game_start(sim_of(app));
    assert_true(pf__rollback_open(&peer.rollback, sim_of(app), &peer.streams));
    for (int tick = 0; tick < TICKS; tick++) {
        pf__app_run_frame(app);
    }
    pf__rollback_catch_up(&peer.rollback);
    pf__rollback_close(&peer.rollback);
    Outcome outcome = {.deepest = peer.deepest};
    assert_int_equal(sim_of(app)->now.tick, TICKS);
    assert_false(sim_of(app)->requests.quit);
    outcome.state = pf__game_hash(sim_of(app), NULL);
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

/* ---- Rumble ---- */

static int starts[101]; /* of each strength of the heavy motor */
static int light_ticks, light_now;

static void note_rumble(Backend *backend, int seat, int heavy, int light, int ms) {
    (void)backend, (void)seat, (void)ms;
    starts[heavy]++;
    light_now = light;
}

static void update_rumble(pf_app *app, void *state) {
    int32_t *held = state;
    held[0] = pf_held(app, 1, FIRE) ? held[0] + 1 : 0;
    if (pf_pressed(app, 0, FIRE)) {
        pf_rumble(app, 0, 40, 0, 10);
    }
    pf_rumble(app, 1, 99, 0, 100);
    if (held[0] == 10) {
        pf_rumble(app, 0, 0, 50, 5000); /* only ever by a wrong guess */
    }
}

TEST(rumble_is_the_local_players_and_is_felt_once_and_a_wrong_guess_stops) {
    pf_app *app = open_app((pf_config){.players = 2,
                                       .actions = {[FIRE] = {"fire"}},
                                       .update = update_rumble,
                                       .state_size = sizeof(int32_t)});
    Sim *sim = sim_of(app);
    static LatePeer peer;
    peer = (LatePeer){{next}, 20, .streams.players = 2};
    pf__app_set_source(app, &peer.source);
    pf__game_start(sim);
    sim->seat = 0;
    assert_true(pf__rollback_open(&peer.rollback, sim, &peer.streams) && pf__app_start(app));
    rig.backend.rumble = note_rumble;
    for (int tick = 0; tick < TICKS; tick++) {
        int before = starts[40];
        pf__app_run_frame(app);
        assert_int_equal(starts[40] - before, tick % 13 == 3);
        light_ticks += light_now > 0;
        assert_true(light_now == 0 || tick % 20 != 19);
    }
    assert_true(light_ticks > 0 && starts[99] == 0);
    pf__rollback_close(&peer.rollback);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_late_peer_changes_neither_state_nor_sound_nor_saves),
          cmocka_unit_test(rumble_is_the_local_players_and_is_felt_once_and_a_wrong_guess_stops))
