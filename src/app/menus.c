/* Gives menus and dialogue this tick's input. */
#include "app/app.h"

#include <pageflip/controls.h>
#include <pageflip/sound.h>

#include "ui/ui.h"

static UiInput input_of(const pf_app *app, int player) {
    pf_point motion = pf_mouse_motion(app);
    return (UiInput){
        .step = pf_repeated(app, player, PF_DOWN) - pf_repeated(app, player, PF_UP),
        .leap = pf_repeated(app, player, PF_RIGHT) - pf_repeated(app, player, PF_LEFT),
        .wheel = pf_mouse_wheel(app),
        .confirm = pf_pressed(app, player, PF_CONFIRM),
        .cancel = pf_pressed(app, player, PF_CANCEL) || pf_mouse_pressed(app, PF_MOUSE_RIGHT),
        .click = pf_mouse_pressed(app, PF_MOUSE_LEFT),
        .mouse_moved = motion.x != 0 || motion.y != 0,
        .mouse = pf_mouse(app),
        .tick_rate = app->config.tick_rate,
    };
}

static void play_menu_sound(pf_app *app, const pf_look *look, int chosen, bool moved) {
    pf_sound sound = chosen >= 0 ? look->choose_sound : look->move_sound;
    if (sound.id && (chosen != PF_WAITING || moved)) {
        pf_play_sound(app, sound);
    }
}

int pf_update_menu(pf_app *app, pf_menu *menu, const pf_look *look) {
    look = pf__look_or_plain(look);
    UiInput input = input_of(app, menu->opaque.player);
    input.cancel |= menu->opaque.pause_cancels && pf_pressed(app, menu->opaque.player, PF_PAUSE);
    int cursor = menu->cursor;
    int chosen = pf__menu_step(menu, &(Surface){app->gfx, screen_size(app), look}, &input);
    play_menu_sound(app, look, chosen, menu->cursor != cursor);
    return chosen;
}

int pf_update_dialogue(pf_app *app, pf_dialogue *dialogue, const pf_look *look) {
    look = pf__look_or_plain(look);
    UiInput input = input_of(app, dialogue->choices.opaque.player);
    bool was_asking = dialogue->open && dialogue->asking;
    int cursor = dialogue->choices.cursor;
    int chosen = pf__dialogue_step(dialogue, &(Surface){app->gfx, screen_size(app), look}, &input);
    if (was_asking) {
        play_menu_sound(app, look, chosen, dialogue->choices.cursor != cursor);
    }
    return chosen;
}
