/* The controls that both editors share. Drawing a control notes where it is, and the next deed of
 * the pointer goes to the topmost one under it. */
#ifndef PF_TOOLS_EDIT_UI_UI_H
#define PF_TOOLS_EDIT_UI_UI_H

#include "edit/ui/input.h"
#include "edit/ui/screen.h"

typedef struct Document Document;
typedef void Act(Document *document, int value);

enum {
    REPEATS = 1, /* while its key is held */
    GENTLE = 2   /* leaves a stroke, or a floating selection, going */
};

/* One thing that can be done. The menus, the keys and the help all come from these. */
typedef struct Action {
    const char *label; /* "" for a rule in a menu; NULL ends a list */
    const char *keys;  /* with no `run`, just words for the help */
    Act *run;
    int value, flags;
    bool (*is_on)(const Document *document, int value);
} Action;

typedef struct Menu {
    const char *title;
    const Action *lists[4]; /* one after another */
    bool only_in_help;
} Menu;

typedef enum Phase { PHASE_HOVER, PHASE_PRESS, PHASE_DRAG, PHASE_RELEASE, PHASE_WHEEL } Phase;

typedef struct Touch {
    Phase phase;
    pf_size size;              /* of the control */
    pf_point at, start, moved; /* from its corner; `start` is where the press was */
    int button, wheel, value;
    bool is_double;
} Touch;

typedef void OnTouch(Document *document, const Touch *touch);

typedef struct Control {
    pf_rect box, shown;
    OnTouch *on_touch;
    const Action *action;
    int value;
    const char *tip;
} Control;

enum { MAX_CONTROLS = 512, MESSAGE_SIZE = 600 };

typedef struct Ui {
    Screen screen;
    Document *document; /* the one in front */
    const Menu *menus;  /* its own, ending with one that has no title */
    Deed last;
    int64_t now; /* milliseconds */

    Control controls[MAX_CONTROLS];
    int control_count;
    Control held; /* while a button is down on it */
    Touch press;
    int64_t pressed_at;

    int open_menu, menu_item; /* -1 for none */
    bool shows_help;
    struct Dialog *dialog;
    char message[MESSAGE_SIZE];
    bool message_warns;
} Ui;

/* The editor defines this. */
Ui *ui_of(const Document *document);

/* ---- controls.c ---- */

/* A box that hears the pointer. With no `on_touch`, it just keeps it from what lies beneath. */
void ui_area(Ui *ui, pf_rect box, OnTouch *on_touch, int value, const char *tip);
/* A button for one of the actions in the menus. */
void ui_icon_button(Ui *ui, pf_rect box, Icon icon, Act *run, int value);
void ui_heading(Ui *ui, pf_rect box, const char *text);
bool ui_hovers(const Ui *ui, pf_rect box);
/* The topmost control under the pointer, or NULL. */
const Control *ui_control_at(const Ui *ui);
/* Hands a deed of the pointer to its control. Returns a button's action, for the caller to run. */
const Action *ui_point(Ui *ui, const Deed *deed);
/* A line for the foot of the window, until the next key or press. */
void ui_say(Ui *ui, const char *format, ...) PF_PRINTF(2);
void ui_warn(Ui *ui, const char *format, ...) PF_PRINTF(2);

/* ---- menus.c ---- */

/* A menu's actions by position; NULL past the last. */
const Action *menu_action(const Menu *menu, int index);
const Action *action_for_key(const Ui *ui, const Deed *deed);
const Action *action_like(const Ui *ui, Act *run, int value);
/* Takes the room that it needs off the left of `bar`. */
void menus_draw_bar(Ui *ui, pf_rect *bar);
void menus_draw_open(Ui *ui, pf_rect bar);
/* A key while a menu is open. Returns what was chosen, if anything. */
const Action *menus_take_key(Ui *ui, const Deed *deed);

/* ---- help.c ---- */

void help_draw(Ui *ui);

#endif
