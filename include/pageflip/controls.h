/* This tick's input. A tap shorter than a tick is held for one tick, so none is lost.
 * Players count from 0; asking about a player or an action that cannot exist gives a warning.
 * Prefer actions to keys: they can be rebound, and gamepads have them. */
#ifndef PF_CONTROLS_H
#define PF_CONTROLS_H

#include "game.h"
#include "input.h"
#include "numbers.h"
#include "ui.h"

/* Whether an action is held now, began on this tick, or ended on this tick. */
PF_API bool pf_held(const pf_app *app, int player, int action);
PF_API bool pf_pressed(const pf_app *app, int player, int action);
PF_API bool pf_released(const pf_app *app, int player, int action);
/* Whether an action began on this tick or, being held, repeats as a key does: for menus. */
PF_API bool pf_repeated(const pf_app *app, int player, int action);
/* -1, 0 or 1, from PF_LEFT and PF_RIGHT, or from PF_UP and PF_DOWN. */
PF_API int pf_axis_x(const pf_app *app, int player);
PF_API int pf_axis_y(const pf_app *app, int player);
/* The left stick, each way from -PF_ONE to PF_ONE. While it rests, the axes above stand in. */
PF_API pf_point pf_stick(const pf_app *app, int player);
/* The right stick, up to PF_ONE long. While it rests, the actions of PF_AIM_ACTIONS stand in. */
PF_API pf_point pf_aim(const pf_app *app, int player);
/* In draw, lets the mouse work a player's right stick until the next draw. While the left button or
 * a finger is down, pf_aim points to it from `from`, which moves by the page's origin. Unlike
 * pf_mouse, that works in a networked match, where a call for another machine's player is ignored.
 */
PF_API void pf_aim_with_mouse(const pf_canvas *page, int player, pf_point from);
/* From 0 to PF_ONE: how far the trigger of an action that is declared with "lt" or "rt" is pulled.
 * A key or button gives PF_ONE. */
PF_API pf_fixed pf_strength(const pf_app *app, int player, int action);
/* Whether any action, key or mouse button went down on this tick. */
PF_API bool pf_any_pressed(const pf_app *app);
/* Whether the window lost focus or a pad was unplugged just before this tick: a time to pause. */
PF_API bool pf_interrupted(const pf_app *app);

/* In update, shakes a player's pad, or for PF_ANY_PLAYER everyone's, for up to 5,000 ms. `heavy`
 * and `light` are the percent of its two motors. Where calls overlap, the strongest is felt; one of
 * 0 ms stops them all. Like sound, it is no part of the state. */
PF_API void pf_rumble(pf_app *app, int player, int heavy, int light, int ms);

/* The same three questions for a key. */
PF_API bool pf_key_held(const pf_app *app, pf_key key);
PF_API bool pf_key_pressed(const pf_app *app, pf_key key);
PF_API bool pf_key_released(const pf_app *app, pf_key key);

/* What was typed on this tick, in the player's own layout; Backspace is '\b'. Never NULL. The
 * system sends text only while a game keeps asking, since an input method would take the keys of
 * play. */
PF_API const char *pf_typed_text(pf_app *app);
/* Call on every tick of a text field. On the next, keys that type trigger no actions. */
PF_API void pf_expect_text(pf_app *app);
/* Applies this tick's typing to a string in a buffer of `size` bytes, up to `max_characters`.
 * Returns whether it changed. */
PF_API bool pf_edit_text(pf_app *app, char *text, size_t size, int max_characters);

/* The same for a gamepad, as in an arcade: up and down change the last letter, right adds one and
 * left removes one. Call it beside pf_edit_text. */
PF_API bool pf_spell_text(const pf_app *app, int player, char *text, size_t size,
                          int max_characters);

/* The pointer's pixel on the page; the nearest one when it is outside. */
PF_API pf_point pf_mouse(const pf_app *app);
/* How far the mouse moved on this tick: in pixels of the page or, if relative, its own counts. */
PF_API pf_point pf_mouse_motion(const pf_app *app);
/* Notches that the wheel turned on this tick; positive is up the page: away from the player, unless
 * their system reverses it. */
PF_API int pf_mouse_wheel(const pf_app *app);
/* The same three questions for a mouse button. */
PF_API bool pf_mouse_held(const pf_app *app, pf_mouse_button button);
PF_API bool pf_mouse_pressed(const pf_app *app, pf_mouse_button button);
PF_API bool pf_mouse_released(const pf_app *app, pf_mouse_button button);
/* Shows, hides or captures the pointer, until it is changed again. */
PF_API void pf_set_pointer_mode(pf_app *app, pf_pointer_mode mode);

/* For hints in draw: the first key that an action is bound to now, such as "Space", or its pad
 * button if the player last used a pad. It differs between players' machines, so keep it out of the
 * state. "" if there is none, or if `page` is not one of an app's. */
PF_API const char *pf_control_name(const pf_canvas *page, int player, int action);

/* ---- Giving it to the menus and dialogue of ui.h ---- */

/* Returns PF_WAITING, or closes the menu and returns the chosen item, from 0, or PF_CANCELLED. */
PF_API int pf_update_menu(pf_app *app, pf_menu *menu, const pf_look *look);
/* Returns PF_WAITING, or closes the box and returns the choice, from 0; 0 if it had none. */
PF_API int pf_update_dialogue(pf_app *app, pf_dialogue *dialogue, const pf_look *look);

/* What a player asks of a menu on this tick. */
typedef struct pf_menu_input {
    pf_point step;    /* -1, 0 or 1 each way, repeating: from the arrows, or the keys that walk */
    bool confirmed;   /* by PF_CONFIRM */
    bool cancelled;   /* by PF_CANCEL or the right button */
    bool pointed;     /* the mouse moved, a finger came down, or either clicked */
    bool clicked;     /* or tapped */
    pf_point pointer; /* where, if one of those two is true */
} pf_menu_input;

/* For a menu that the game draws itself; call it on every tick of that. Unlike pf_mouse, it works
 * in a networked match. Under --monkey it leaves the mouse out. */
PF_API pf_menu_input pf_read_menu_input(pf_app *app, int player);

#endif
