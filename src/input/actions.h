/* A game's actions, and the controls that each player has for them. */
#ifndef PF_INPUT_ACTIONS_H
#define PF_INPUT_ACTIONS_H

#include "input/names.h"

enum { BINDING_SIZE = 3, WAY_COUNT = 4, MAX_IDENTIFIER_LENGTH = 32 };

/* Control codes, with zeros after the last. */
typedef struct Binding {
    uint8_t codes[BINDING_SIZE];
} Binding;

typedef struct Bindings {
    Binding of[PF_MAX_PLAYERS][PF_MAX_ACTIONS][DEVICE_COUNT];
} Bindings;

typedef struct Actions {
    int players;
    int first_pad_player;
    const char *names[PF_MAX_ACTIONS]; /* NULL for a number not in use */
    int aim[WAY_COUNT];                /* those called aim_left and so on; or -1 */
    uint32_t on_trigger[2];            /* a bit for each that the game put on that trigger */
    Bindings defaults, current;
    Bindings stored; /* as the settings file had them, when last read or written */
} Actions;

/* One cell of the bindings. */
typedef struct BindingPlace {
    int player, action;
    Device device;
} BindingPlace;

static inline Binding *binding_at(Bindings *bindings, BindingPlace place) {
    return &bindings->of[place.player][place.action][place.device];
}

/* The ways are in the order of PF_LEFT to PF_DOWN. */
static inline int arrow_key(int way) {
    return (const uint8_t[]){PF_KEY_LEFT, PF_KEY_RIGHT, PF_KEY_UP, PF_KEY_DOWN}[way];
}

static inline bool binding_equals(Binding a, Binding b) { return memcmp(&a, &b, sizeof a) == 0; }

/* Lays a game's PF_MAX_ACTIONS declarations over the standard ones, and checks them. */
bool pf__actions_init(Actions *actions, const pf_action *declared, int players, pf_error *error);
/* The action with that name; -1 if there is none. */
int pf__action_find(const Actions *actions, Span name);
/* A bit for each action that a player has on a control now. */
uint32_t pf__actions_bound_to(const Actions *actions, int player, Device device, int code);
/* Reads a list of control names. */
bool pf__binding_parse(Binding *binding, Device device, const char *text, pf_error *error);
bool pf__binding_has(Binding binding, int code);
void pf__binding_remove(Binding *binding, int code);
/* When it is full, the last control makes way. */
void pf__binding_add(Binding *binding, int code);

/* Whether text has 1 to 32 of a-z, 0-9, '_' and '-', the first not '-': safe in any file or path.
 */
bool pf__is_identifier(Span text);

#endif
