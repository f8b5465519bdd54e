/* How the editors use the widgets of src/ui. Drawing a control notes where it is, and the pointer's
 * next event goes to the topmost one under it. So no point of a stroke waits for a redraw, and
 * nothing changes a document while it is being drawn. */
#ifndef PF_TOOLS_EDIT_UI_UI_H
#define PF_TOOLS_EDIT_UI_UI_H

#include "edit/ui/input.h"
#include "edit/ui/screen.h"

typedef struct Document Document;
typedef void OnAction(Document *document, int value);

enum {
    REPEATS = 1,     /* while its key is held */
    KEEPS_STROKE = 2 /* leaves a stroke, or a floating selection, going */
};

/* One thing that can be done. The menus, the keys and the help all come from these. */
typedef struct Action {
    const char *label; /* "" for a rule in a menu; NULL ends a list */
    const char *keys;  /* with no `run`, just words for the help */
    OnAction *run;
    int value, flags;
    bool (*is_on)(const Document *document, int value);
} Action;

typedef struct Menu {
    const char *title;
    const Action *lists[4]; /* one after another */
    bool only_in_help;
} Menu;

typedef enum Phase { PHASE_HOVER, PHASE_PRESS, PHASE_DRAG, PHASE_RELEASE, PHASE_WHEEL } Phase;

typedef struct PointerEvent {
    Phase phase;
    pf_size size;              /* of the control */
    pf_point at, start, moved; /* from its corner; `start` is where the press was */
    int button, wheel, value;
    bool is_double;
} PointerEvent;

typedef void OnPointer(Document *document, const PointerEvent *pointer);

typedef struct Control {
    pf_rect box, shown;
    OnPointer *on_pointer;
    const Action *action;
    int value;
    const char *tip;
    List list;        /* if it has items, the one under the pointer is the value */
    const Menu *menu; /* if it is one */
} Control;

enum { MAX_CONTROLS = 512, MESSAGE_SIZE = 600, HEADING = LINE + 2 };

typedef struct Ui {
    Screen screen;
    Theme theme;
    Document *document; /* the one in front */
    const Menu *menus;  /* its own, ending with one that has no title */
    InputEvent last;
    int64_t now; /* milliseconds */

    Control controls[MAX_CONTROLS];
    int control_count;
    Control held; /* while a button is down on it */
    PointerEvent press;
    int64_t pressed_at;

    int open_menu; /* -1 for none */
    List menu;
    bool shows_help;
    struct Dialog *dialog;
    char message[MESSAGE_SIZE];
    bool message_warns;
} Ui;

/* The editor defines this. */
Ui *ui_of(const Document *document);

/* ---- controls.c ---- */

void ui_add(Ui *ui, Control control);
/* A box that hears the pointer. With no `on_pointer`, it just keeps it from what lies beneath. */
void ui_area(Ui *ui, pf_rect box, OnPointer *on_pointer, int value, const char *tip);
/* Places a list and draws its scroll bar; the caller draws its items, from `top` to list_end. */
void ui_list(Ui *ui, List *list, pf_rect box, int row_height, int count, OnPointer *on_pointer,
             const char *tip);
/* A button for one of the actions in the menus. */
void ui_icon_button(Ui *ui, pf_rect box, Icon icon, OnAction *run, int value);
/* Cuts a strip for it off the top of a panel, and returns that. */
pf_rect ui_heading(Ui *ui, pf_rect *panel, const char *text);
bool ui_hovers(const Ui *ui, pf_rect box);
/* The topmost control under the pointer, or NULL. */
const Control *ui_control_at(const Ui *ui);
/* Hands an event of the pointer to its control. Returns a button's action, for the caller to run.
 */
const Action *ui_point(Ui *ui, const InputEvent *event);
/* A line for the status bar, until the next key or press. */
void ui_say(Ui *ui, const char *format, ...) PF_PRINTF(2);
void ui_warn(Ui *ui, const char *format, ...) PF_PRINTF(2);

/* For an action whose value is the offset of a bool in its kind of document. */
OnAction toggle_flag;
bool is_flag_set(const Document *document, int offset);

/* ---- menus.c ---- */

/* A menu's actions by position, not counting rules; NULL past the last. */
const Action *menu_action(const Menu *menu, int index);
/* The key that menus and tips show. */
Span first_key(const Action *action);
const Action *action_for_key(const Ui *ui, const InputEvent *event);
const Action *action_like(const Ui *ui, OnAction *run, int value);
/* Takes the space that it needs off the left of `bar`. */
void menus_draw_bar(Ui *ui, pf_rect *bar);
void menus_draw_open(Ui *ui, pf_rect bar);
/* A key while a menu is open. Returns what was chosen, if anything. */
const Action *menus_take_key(Ui *ui, const InputEvent *event);

/* ---- help.c ---- */

void help_draw(Ui *ui);

#endif
