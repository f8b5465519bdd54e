/* What the user does, one thing at a time and in order, so that no point of a stroke is lost. */
#ifndef PF_TOOLS_EDIT_UI_INPUT_H
#define PF_TOOLS_EDIT_UI_INPUT_H

#include "ui/widgets.h"

typedef enum InputKind {
    INPUT_NONE,
    INPUT_KEY,    /* text: its name, such as "Ctrl+Shift+S" */
    INPUT_KEY_UP, /* text: its name alone */
    INPUT_TEXT,   /* text */
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_BLUR, /* the window lost the focus */
    INPUT_CLOSE
} InputKind;

typedef struct Modifiers {
    bool ctrl, alt, shift;
} Modifiers;

typedef struct InputEvent {
    InputKind kind;
    char text[32];
    Modifiers with;
    bool repeats;
    pf_point at;
    int value; /* a pf_mouse_button, or notches of the wheel */
} InputEvent;

/* The pointer and the modifiers are carried over from `before`. */
InputEvent input_event_of(const Event *event, const InputEvent *before);
/* Whether it is one of these keys, which spaces part. Signs such as "+" count when they are typed,
 * since layouts reach them in different ways. */
bool event_is(const InputEvent *event, const char *keys);
/* A key's name without its modifiers. */
const char *bare_key(const InputEvent *event);
/* What a key or typing asks of a widget. The system repeats keys, at the rate that its user chose.
 */
UiInput ui_input_of(const InputEvent *event);

#endif
