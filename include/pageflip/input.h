/* Names for keys, buttons, actions and the window's modes. For a tick's input, see controls.h. */
#ifndef PF_INPUT_H
#define PF_INPUT_H

#include "base.h"

enum { PF_MAX_PLAYERS = 4, PF_MAX_OWN_ACTIONS = 24, PF_MAX_ACTIONS = 32 };

/* In place of a player, to ask about actions and the stick: whoever. For menus, and solo modes. */
enum { PF_ANY_PLAYER = 255 };

enum { PF_MAX_NAME_CHARACTERS = 10, PF_MAX_NAME_BYTES = 31 }; /* of a player in netplay */

/* Actions that every game has. Its own are numbered from 0: see pf_action. */
enum {
    PF_LEFT = PF_MAX_OWN_ACTIONS, /* arrows, or WASD for the second or only player; pad and stick */
    PF_RIGHT,
    PF_UP,
    PF_DOWN,
    PF_CONFIRM, /* Enter or Space; the pad's A */
    PF_CANCEL,  /* Escape; the pad's B */
    PF_PAUSE    /* Escape or P; the pad's Start */
};

/* Something that a player can do, with the controls that do it until they are rebound:
 *
 *     enum { JUMP, FIRE };
 *     .actions = {[JUMP] = {"jump", {"space z"}, "a"}, [FIRE] = {"fire", {"x mouse_left"}, "x rt"}}
 *
 * An entry such as [PF_LEFT] changes the controls of a standard action; "" means none. */
typedef struct pf_action {
    const char *name; /* a-z, 0-9 and '_'; used in replays, settings and the options screen */
    /* For each player, up to three keys, named as in pf_key without PF_KEY_, or mouse_left,
     * mouse_middle and mouse_right. */
    const char *keys[PF_MAX_PLAYERS];
    /* Up to three of: a b x y back start lb rb lt rt ls rs up down left right, and the sticks'
     * ls_up ls_down ls_left ls_right rs_up rs_down rs_left rs_right. */
    const char *pad;
} pf_action;

/* Four actions for pf_aim, numbered from `first`, on the arrows and the right stick. The player
 * then walks with WASD. A second player walks with IJKL, and aims with the keypad.
 *
 *     enum { FIRE, AIM };
 *     .actions = {[FIRE] = {"fire", {"space"}, "rt"}, PF_AIM_ACTIONS(AIM)}
 *
 * For other controls, declare actions with these four names yourself. */
/* clang-format off */
#define PF_AIM_ACTIONS(first)                                                                      \
    [first] = {"aim_left", {"left", "kp_4"}, "rs_left"},                                           \
    [(first) + 1] = {"aim_right", {"right", "kp_6"}, "rs_right"},                                  \
    [(first) + 2] = {"aim_up", {"up", "kp_8"}, "rs_up"},                                           \
    [(first) + 3] = {"aim_down", {"down", "kp_5 kp_2"}, "rs_down"}
/* clang-format on */

/* Keys by position, named as on a US keyboard. The values are USB usage codes. */
/* clang-format off */
typedef enum pf_key {
    PF_KEY_NONE,
    PF_KEY_A = 4, PF_KEY_B, PF_KEY_C, PF_KEY_D, PF_KEY_E, PF_KEY_F, PF_KEY_G, PF_KEY_H, PF_KEY_I,
    PF_KEY_J, PF_KEY_K, PF_KEY_L, PF_KEY_M, PF_KEY_N, PF_KEY_O, PF_KEY_P, PF_KEY_Q, PF_KEY_R,
    PF_KEY_S, PF_KEY_T, PF_KEY_U, PF_KEY_V, PF_KEY_W, PF_KEY_X, PF_KEY_Y, PF_KEY_Z, PF_KEY_1,
    PF_KEY_2, PF_KEY_3, PF_KEY_4, PF_KEY_5, PF_KEY_6, PF_KEY_7, PF_KEY_8, PF_KEY_9, PF_KEY_0,
    PF_KEY_ENTER, PF_KEY_ESCAPE, PF_KEY_BACKSPACE, PF_KEY_TAB, PF_KEY_SPACE, PF_KEY_MINUS,
    PF_KEY_EQUALS, PF_KEY_LEFT_BRACKET, PF_KEY_RIGHT_BRACKET, PF_KEY_BACKSLASH,
    PF_KEY_SEMICOLON = 51, PF_KEY_APOSTROPHE, PF_KEY_GRAVE, PF_KEY_COMMA, PF_KEY_PERIOD,
    PF_KEY_SLASH, PF_KEY_CAPS_LOCK, PF_KEY_F1, PF_KEY_F2, PF_KEY_F3, PF_KEY_F4, PF_KEY_F5,
    PF_KEY_F6, PF_KEY_F7, PF_KEY_F8, PF_KEY_F9, PF_KEY_F10, PF_KEY_F11, PF_KEY_F12,
    PF_KEY_PRINT_SCREEN, PF_KEY_SCROLL_LOCK, PF_KEY_PAUSE, PF_KEY_INSERT, PF_KEY_HOME,
    PF_KEY_PAGE_UP, PF_KEY_DELETE, PF_KEY_END, PF_KEY_PAGE_DOWN, PF_KEY_RIGHT, PF_KEY_LEFT,
    PF_KEY_DOWN, PF_KEY_UP, PF_KEY_NUM_LOCK, PF_KEY_KP_DIVIDE, PF_KEY_KP_MULTIPLY, PF_KEY_KP_MINUS,
    PF_KEY_KP_PLUS, PF_KEY_KP_ENTER, PF_KEY_KP_1, PF_KEY_KP_2, PF_KEY_KP_3, PF_KEY_KP_4,
    PF_KEY_KP_5, PF_KEY_KP_6, PF_KEY_KP_7, PF_KEY_KP_8, PF_KEY_KP_9, PF_KEY_KP_0, PF_KEY_KP_PERIOD,
    PF_KEY_ISO_BACKSLASH, PF_KEY_MENU, PF_KEY_LEFT_CTRL = 224, PF_KEY_LEFT_SHIFT, PF_KEY_LEFT_ALT,
    PF_KEY_LEFT_GUI, PF_KEY_RIGHT_CTRL, PF_KEY_RIGHT_SHIFT, PF_KEY_RIGHT_ALT, PF_KEY_RIGHT_GUI
} pf_key;
/* clang-format on */

typedef enum pf_mouse_button { PF_MOUSE_LEFT, PF_MOUSE_MIDDLE, PF_MOUSE_RIGHT } pf_mouse_button;

/* How the page fills the window. The player can change it. */
typedef enum pf_scaling {
    PF_SCALE_SQUARE, /* as large as fits, with square pixels */
    PF_SCALE_4_3,    /* the shape of an old monitor, which makes 320x200's pixels tall */
    PF_SCALE_WHOLE   /* by a whole number */
} pf_scaling;

typedef enum pf_pointer_mode {
    PF_POINTER_SHOWN,
    PF_POINTER_HIDDEN,
    PF_POINTER_RELATIVE /* hidden and held in the window, with motion that has no edge */
} pf_pointer_mode;

#endif
