/* The words on a replay's tick lines: what each means, and how it is read. */
#ifndef PF_SIM_REPLAY_REPLAY_CHANGES_H
#define PF_SIM_REPLAY_REPLAY_CHANGES_H

#include "sim/replay/replay.h"

typedef enum ChangeKind {
    CHANGE_ACTION,
    CHANGE_KEY,
    CHANGE_MENU,
    CHANGE_STICK,
    CHANGE_AIM,
    CHANGE_TRIGGERS,
    CHANGE_POINTER,
    CHANGE_MOUSE,
    CHANGE_MOTION,
    CHANGE_WHEEL,
    CHANGE_INTERRUPTED,
    CHANGE_ABSENT,
    CHANGE_TEXT
} ChangeKind;

typedef enum Stroke { STROKE_TAP, STROKE_PRESS, STROKE_RELEASE } Stroke;

typedef struct ReplayChange {
    int tick;
    ChangeKind kind;
    int player, code;
    Stroke stroke;
    pf_point value;
    Span text; /* still escaped */
} ReplayChange;

/* What follows "menu:". */
const char *pf__menu_control_name(MenuControl control);
/* Fills in all but `tick`. The error has no line yet. */
bool pf__change_parse(ReplayChange *change, Span word, const Actions *actions, pf_error *error);
/* Applies a change to this tick's input and, if it lasts, to what stays held. */
void pf__change_apply(const ReplayChange *change, TickInput *input, TickInput *held);

/* Undoes %XX into `out`, which gets at most size - 1 bytes and a zero. Returns the full length. */
size_t pf__replay_unescape(Span text, char *out, size_t size);

#endif
