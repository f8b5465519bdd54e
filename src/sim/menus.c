/* Gives menus and dialogue this tick's input. */
#include "sim/sim.h"

#include <pageflip/controls.h>
#include <pageflip/sound.h>

#include "ui/ui.h"

static UiInput input_of(pf_app *app, int player) {
    int requests = pf_repeated(app, player, PF_LEFT) * UI_LEFT |
                   pf_repeated(app, player, PF_RIGHT) * UI_RIGHT |
                   pf_repeated(app, player, PF_UP) * UI_UP |
                   pf_repeated(app, player, PF_DOWN) * UI_DOWN |
                   pf_pressed(app, player, PF_CONFIRM) * UI_ENTER |
                   pf_pressed(app, player, PF_CANCEL) * UI_CANCEL |
                   pf_mouse_pressed(app, PF_MOUSE_RIGHT) * UI_CANCEL |
                   pf_mouse_pressed(app, PF_MOUSE_LEFT) * UI_CLICK;
    pf_point motion = pf_mouse_motion(app);
    return (UiInput){requests, NULL, pf_mouse(app), motion.x || motion.y, pf_mouse_wheel(app)};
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
    UiInput input = input_of(app, menu->opaque.player);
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
    UiInput input = input_of(app, dialogue->choices.opaque.player);
    bool was_asking = dialogue->open && dialogue->asking;
    int cursor = dialogue->choices.cursor;
    int chosen = pf__dialogue_step(dialogue, &(Screen){sim->gfx, screen_size(sim), look}, &input,
                                   sim->config.tick_rate);
    if (was_asking) {
        play_menu_sound(sim, look, chosen, dialogue->choices.cursor != cursor);
    }
    return chosen;
}
