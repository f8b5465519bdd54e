/* What the user does, one thing at a time and in order, so that no point of a stroke is lost. */
#ifndef PF_TOOLS_EDIT_UI_INPUT_H
#define PF_TOOLS_EDIT_UI_INPUT_H

#include <string.h>

#include "input/event.h"

typedef enum DeedKind {
    DEED_NONE,
    DEED_KEY,    /* text: its name, such as "Ctrl+Shift+S" */
    DEED_KEY_UP, /* text: its name alone */
    DEED_TYPE,   /* text */
    DEED_MOVE,
    DEED_PRESS,
    DEED_RELEASE,
    DEED_WHEEL,
    DEED_BLUR, /* the window lost the focus */
    DEED_CLOSE
} DeedKind;

typedef struct Modifiers {
    bool ctrl, alt, shift;
} Modifiers;

typedef struct Deed {
    DeedKind kind;
    char text[32];
    Modifiers with;
    bool repeats;
    pf_point at;
    int value; /* a pf_mouse_button, or notches of the wheel */
} Deed;

/* The pointer and the modifiers are carried over from the deed before. */
Deed deed_of(const Event *event, const Deed *before);
/* Whether it is one of these keys, which spaces part. Signs such as "+" count when they are typed,
 * since layouts reach them in different ways. */
bool deed_is(const Deed *deed, const char *keys);
/* A key's name without its modifiers. */
const char *bare_key(const Deed *deed);

#endif
