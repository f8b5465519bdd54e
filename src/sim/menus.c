/* Gives menus and dialogue this tick's input. */
#include "sim/sim.h"

#include <pageflip/controls.h>
#include <pageflip/sound.h>

#include "ui/ui.h"

static UiInput input_of(const Sim *sim, int player) {
    pf_point motion = pf_mouse_motion(sim->app);
    return (UiInput){
        .step = pf_repeated(sim->app, player, PF_DOWN) - pf_repeated(sim->app, player, PF_UP),
        .leap = pf_repeated(sim->app, player, PF_RIGHT) - pf_repeated(sim->app, player, PF_LEFT),
        .wheel = pf_mouse_wheel(sim->app),
        .confirm = pf_pressed(sim->app, player, PF_CONFIRM),
        .cancel =
            pf_pressed(sim->app, player, PF_CANCEL) || pf_mouse_pressed(sim->app, PF_MOUSE_RIGHT),
        .click = pf_mouse_pressed(sim->app, PF_MOUSE_LEFT),
        .mouse_moved = motion.x != 0 || motion.y != 0,
        .mouse = pf_mouse(sim->app),
        .tick_rate = sim->config.tick_rate,
    };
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
    UiInput input = input_of(sim, menu->opaque.player);
    input.cancel |= menu->opaque.pause_cancels && pf_pressed(app, menu->opaque.player, PF_PAUSE);
    int cursor = menu->cursor;
    int chosen = pf__menu_step(menu, &(Surface){sim->gfx, screen_size(sim), look}, &input);
    play_menu_sound(sim, look, chosen, menu->cursor != cursor);
    return chosen;
}

int pf_update_dialogue(pf_app *app, pf_dialogue *dialogue, const pf_look *look) {
    Sim *sim = sim_of(app);
    look = pf__look_or_plain(look);
    UiInput input = input_of(sim, dialogue->choices.opaque.player);
    bool was_asking = dialogue->open && dialogue->asking;
    int cursor = dialogue->choices.cursor;
    int chosen = pf__dialogue_step(dialogue, &(Surface){sim->gfx, screen_size(sim), look}, &input);
    if (was_asking) {
        play_menu_sound(sim, look, chosen, dialogue->choices.cursor != cursor);
    }
    return chosen;
}
