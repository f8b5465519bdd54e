/* Gives menus and dialogue this tick's input. */
#include "sim/sim.h"

#include <pageflip/controls.h>
#include <pageflip/sound.h>

#include "ui/ui.h"

static UiInput input_of(pf_app *app, int player, bool takes_mouse) {
    Sim *sim = sim_of(app);
    Moment *now = &sim->now;
    UiInput input = {pf__menu_ways(app, player) | pf_pressed(app, player, PF_CONFIRM) * UI_ENTER |
                     pf_pressed(app, player, PF_CANCEL) * UI_CANCEL};
    if (takes_mouse) {
        pf_point motion = pf_mouse_motion(app);
        input.requests |= pf_mouse_pressed(app, PF_MOUSE_RIGHT) * UI_CANCEL |
                          pf_mouse_pressed(app, PF_MOUSE_LEFT) * UI_CLICK;
        input = (UiInput){input.requests, NULL, pf_mouse(app), motion.x || motion.y,
                          pf_mouse_wheel(app)};
    }
    /* On one machine, the one screen is everybody's. */
    for (int each = 0; each < sim->config.players; each++) {
        if (player == each || player == PF_ANY_PLAYER || !sim->start.online_players) {
            pf__pointer_apply(&now->gestures[each], &now->input.players[each],
                              &now->previous.players[each], &input);
        }
    }
    return input;
}

/* Without the monkey's mouse, a seed plays the same before and after a menu learns to take one. */
pf_menu_input pf_read_menu_input(pf_app *app, int player) {
    Sim *sim = sim_of(app);
    sim->requests.pointer = true;
    UiInput input = input_of(app, player, !sim->start.ignores_quit);
    bool clicked = input.requests & UI_CLICK;
    return (pf_menu_input){.step = {ui_across(input.requests), ui_down(input.requests)},
                           .confirmed = input.requests & UI_ENTER,
                           .cancelled = input.requests & UI_CANCEL,
                           .pointed = input.mouse_moved || clicked,
                           .clicked = clicked,
                           .pointer = {pf_clamp(input.mouse.x, 0, sim->config.width - 1),
                                       pf_clamp(input.mouse.y, 0, sim->config.height - 1)}};
}

static void play_menu_sound(Sim *sim, const pf_look *look, int chosen, bool moved) {
    pf_sound sound = chosen >= 0 ? look->choose_sound : look->move_sound;
    if (sound.id && (chosen != PF_WAITING || moved)) {
        pf_play_sound(sim->app, sound);
    }
}

int pf_update_menu(pf_app *app, pf_menu *menu, const pf_look *look) {
    Sim *sim = sim_of(app);
    look = pf__look_or_plain(look);
    sim->requests.pointer |= menu->open != 0;
    UiInput input = input_of(app, menu->opaque.player, true);
    if (menu->opaque.pause_cancels && pf_pressed(app, menu->opaque.player, PF_PAUSE)) {
        input.requests |= UI_CANCEL;
    }
    int cursor = menu->cursor;
    int chosen = pf__menu_step(menu, &(Screen){sim->gfx, screen_size(sim), look}, &input);
    play_menu_sound(sim, look, chosen, menu->cursor != cursor);
    return chosen;
}

int pf_update_dialogue(pf_app *app, pf_dialogue *dialogue, const pf_look *look) {
    Sim *sim = sim_of(app);
    look = pf__look_or_plain(look);
    sim->requests.pointer |= dialogue->open != 0;
    UiInput input = input_of(app, dialogue->choices.opaque.player, true);
    bool was_asking = dialogue->open && dialogue->asking;
    int cursor = dialogue->choices.cursor;
    int chosen = pf__dialogue_step(dialogue, &(Screen){sim->gfx, screen_size(sim), look}, &input,
                                   sim->config.tick_rate);
    if (was_asking) {
        play_menu_sound(sim, look, chosen, dialogue->choices.cursor != cursor);
    }
    return chosen;
}
