/* An app that runs scripts from a scratch folder. */
#ifndef PF_TESTS_LUA_STAGE_H
#define PF_TESTS_LUA_STAGE_H

#include "app/rig.h"

#include <fcntl.h>
#include <unistd.h>

#include "lua/events/scripts.h"

typedef struct Game {
    pf_events events;
    pf_variables variables[PF_VARIABLES(6)];
} Game;

static pf_app *app;
static Game *game;
static pf_look look;

static inline bool echo(pf_call *call) {
    return call->ticks == 2 && pf_return_text(call, call->arguments[0].text);
}

static inline bool load_slot(pf_call *call) { return pf_restore_game(call->app, "a"); }

static inline pf_scripts stage(void) {
    static const pf_command commands[] = {{"echo", "t", echo}, {"load_slot", "", load_slot}, {0}};
    return (pf_scripts){
        .events = &game->events, .variables = game->variables, .look = &look, .commands = commands};
}

/* Starts to collect standard error; see warnings. */
static int real_stderr;
static inline void listen(void) {
    real_stderr = dup(2);
    int file = open(scratch_text("stderr", ""), O_WRONLY);
    dup2(file, 2);
    close(file);
}

static inline const char *warnings(void) {
    static char text[2048];
    dup2(real_stderr, 2);
    close(real_stderr);
    pf_bytes bytes = pf_file_read(scratch_path("stderr"), NULL);
    snprintf(text, sizeof text, "%s", (const char *)bytes.data);
    pf_bytes_free(&bytes);
    return text;
}

/* With `source` as scripts/test.lua, which is not loaded yet. */
static inline void open_stage(const char *source) {
    if (!PF_HAVE_LUA) {
        exit(77);
    }
    scratch_text("mod/scripts/test.lua", source);
    app = open_with((pf_config){.state_size = sizeof(Game)}, "user",
                    (const char *[]){"--seed", "1", "--mod", scratch_path("mod"), NULL});
    game = pf_state(app);
    pf_look_build(&look, pf_vga_palette(), pf_rgb(0, 0, 96));
    pf_reset_variables(game->variables, sizeof game->variables);
}

static inline void begin(const char *source) {
    open_stage(source);
    pf_scripts scripts = stage();
    pf_load_scripts(app, &scripts);
    assert_true(pf_start_event(app, "test", "Ann"));
}

/* A tick in which the player hammers on Enter and now and then presses Down. */
static inline bool play_tick(void) {
    rig.event_count = rig.next_event = 0;
    send_now(key_event(PF_KEY_ENTER, pf_tick(app) % 4 == 0));
    send_now(key_event(PF_KEY_DOWN, pf_tick(app) % 4 == 2));
    step(app);
    return pf_run_events(app);
}

static inline void play_out(void) {
    while (play_tick()) {
        assert_true(pf_tick(app) < 20000);
    }
}

/* What a script warns of when it is played to its end. */
static inline const char *run(const char *source) {
    listen();
    begin(source);
    play_out();
    close_app(app);
    return warnings();
}

#endif
