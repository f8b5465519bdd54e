/* Brings the pads' motors into line with what the game has asked for. */
#include "app/app.h"

#include <pageflip/controls.h>

/* A pad stops by itself this long after it was due to, in case the game hangs. */
enum { SPARE_MS = 50 };

static void drive(pf_app *app, int seat, Shake shake) {
    Backend *backend = app->window.backend;
    Shake *told = &app->window.motors[seat];
    shake = shake.heavy || shake.light ? shake : (Shake){0};
    bool is_new = shake.heavy != told->heavy || shake.light != told->light ||
                  (shake.ticks > 0 && shake.ticks >= told->ticks);
    *told = shake;
    if (is_new && backend && backend->rumble) {
        backend->rumble(backend, seat, shake.heavy, shake.light,
                        shake.ticks * 1000 / app->sim.config.tick_rate + SPARE_MS);
    }
}

void pf__rumble_silence(pf_app *app) {
    for (int i = 0; i < PF_MAX_PLAYERS; i++) {
        pf__rumble_stop(&app->sim.rumbles[i]);
        drive(app, i, (Shake){0});
    }
}

static bool is_wanted(const pf_app *app) {
    const Sim *sim = &app->sim;
    return app->settings.rumble && !app->form.page && !sim->devices.is_away &&
           !sim->options.replay && !sim->options.has_monkey &&
           !pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE);
}

void pf__rumble_end_tick(pf_app *app) {
    Sim *sim = &app->sim;
    Shake seats[PF_MAX_PLAYERS] = {{0}};
    for (int player = 0; player < sim->config.players; player++) {
        Shake shake = pf__rumble_step(&sim->rumbles[player]);
        /* In a match, every pad here is the one player's. */
        int seat = pf__devices_seat_in_use(&sim->devices, &sim->actions,
                                           sim->seat < 0 ? player : PF_ANY_PLAYER);
        if (seat >= 0 && (sim->seat < 0 || sim->seat == player)) {
            seats[seat] = shake;
        }
    }
    if (!is_wanted(app)) {
        pf__rumble_silence(app);
        return;
    }
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        drive(app, seat, seats[seat]);
    }
}
