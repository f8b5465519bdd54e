#include "input/rebind.h"

static bool is_own(int action) { return action < PF_MAX_OWN_ACTIONS; }

static bool is_for_menus(int action) { return action == PF_CONFIRM || action == PF_CANCEL; }

/* A game's own actions rest while a menu shows, so they can share with confirm and cancel; the
 * directions cannot. What the game itself made share may go on sharing. */
static bool may_share(const Actions *actions, BindingPlace a, BindingPlace b) {
    if (a.player != b.player && a.device == GAMEPAD) {
        return true;
    }
    for (int i = 0; i < BINDING_SIZE; i++) {
        if (pf__binding_has(actions->defaults.of[b.player][b.action][b.device],
                            actions->defaults.of[a.player][a.action][a.device].codes[i])) {
            return true;
        }
    }
    int low = a.action < b.action ? a.action : b.action;
    int high = a.action + b.action - low;
    return a.player == b.player && (low == high || (is_own(low) && is_for_menus(high)) ||
                                    (low == PF_CANCEL && high == PF_PAUSE));
}

/* Steps `other`, which starts as `before_first(place)`, to the next binding that has the control.
 */
static bool next_holder(Actions *actions, int code, BindingPlace *other) {
    do {
        other->action = (other->action + 1) % PF_MAX_ACTIONS;
        other->player += other->action == 0;
    } while (other->player < actions->players &&
             !pf__binding_has(*binding_at(&actions->current, *other), code));
    return other->player < actions->players;
}

static BindingPlace before_first(BindingPlace place) {
    return (BindingPlace){-1, PF_MAX_ACTIONS - 1, place.device};
}

typedef enum Fit { FIT_NONE, FIT_LAST_RESORT, FIT_SHARED, FIT_FREE } Fit;

/* A control that was given up may still do something else. One of the game's own actions may take
 * over such a double duty within one player, as the action before it had. */
static Fit fit_of(Actions *actions, BindingPlace place, int code) {
    Fit fit = FIT_FREE;
    for (BindingPlace other = before_first(place); next_holder(actions, code, &other);) {
        bool is_same_player = other.player == place.player;
        Fit beside = may_share(actions, place, other)         ? FIT_SHARED
                     : is_same_player && is_own(place.action) ? FIT_LAST_RESORT
                                                              : FIT_NONE;
        if (is_same_player || place.device == KEYBOARD) {
            fit = beside < fit ? beside : fit;
        }
    }
    return fit;
}

/* An action that has other controls takes only one that is free. */
static void compensate(Actions *actions, BindingPlace loser, Binding given_up) {
    Binding *binding = binding_at(&actions->current, loser);
    Fit best = binding->codes[0] ? FIT_SHARED : FIT_NONE;
    int chosen = 0;
    for (int i = 0; i < BINDING_SIZE && given_up.codes[i]; i++) {
        Fit fit = fit_of(actions, loser, given_up.codes[i]);
        if (fit > best) {
            best = fit;
            chosen = given_up.codes[i];
        }
    }
    if (chosen) {
        pf__binding_add(binding, chosen);
    }
}

bool pf__rebind(Actions *actions, BindingPlace place, int code, bool keep_others,
                BindingPlace *stranded) {
    Bindings before = actions->current;
    Binding *binding = binding_at(&actions->current, place);
    Binding given_up = *binding;
    *binding = keep_others ? *binding : (Binding){0};
    pf__binding_add(binding, code);
    for (int i = 0; i < BINDING_SIZE; i++) {
        pf__binding_remove(&given_up, binding->codes[i]);
    }
    for (BindingPlace other = before_first(place); next_holder(actions, code, &other);) {
        if (may_share(actions, place, other)) {
            continue;
        }
        pf__binding_remove(binding_at(&actions->current, other), code);
        compensate(actions, other, given_up);
        if (!binding_at(&actions->current, other)->codes[0]) {
            actions->current = before;
            *stranded = other;
            return false;
        }
    }
    return true;
}

bool pf__unbind_last(Actions *actions, BindingPlace place) {
    Binding *binding = binding_at(&actions->current, place);
    int last = BINDING_SIZE - 1;
    while (last > 0 && !binding->codes[last]) {
        last--;
    }
    if (last == 0 && binding->codes[0] && binding_at(&actions->defaults, place)->codes[0]) {
        return false;
    }
    binding->codes[last] = 0;
    return true;
}

/* It ends, since defaults never clash with each other. */
static void restore(Actions *actions, BindingPlace place) {
    Binding defaults = *binding_at(&actions->defaults, place);
    *binding_at(&actions->current, place) = defaults;
    for (int i = 0; i < BINDING_SIZE; i++) {
        int code = defaults.codes[i];
        for (BindingPlace other = before_first(place); next_holder(actions, code, &other);) {
            if (!may_share(actions, place, other)) {
                Binding *binding = binding_at(&actions->current, other);
                pf__binding_remove(binding, code);
                if (!binding->codes[0]) {
                    restore(actions, other);
                }
            }
        }
    }
}

void pf__restore_defaults(Actions *actions, int player) {
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        restore(actions, (BindingPlace){player, action, KEYBOARD});
        restore(actions, (BindingPlace){player, action, GAMEPAD});
    }
}

static void yield_keys(const Actions *actions, Bindings *stored, BindingPlace walking) {
    Binding *binding = binding_at(stored, walking);
    for (BindingPlace own = {.device = KEYBOARD}; own.player < actions->players; own.player++) {
        for (own.action = 0; is_own(own.action); own.action++) {
            for (int i = 0; i < BINDING_SIZE && binding->codes[1]; i++) {
                int key = binding_at(stored, own)->codes[i];
                if (key && !may_share(actions, own, walking)) {
                    pf__binding_remove(binding, key);
                }
            }
        }
    }
}

void pf__yield_walking_keys(const Actions *actions, Bindings *stored) {
    for (int player = 0; player < actions->players; player++) {
        for (int way = 0; way < WAY_COUNT; way++) {
            yield_keys(actions, stored, (BindingPlace){player, PF_LEFT + way, KEYBOARD});
        }
    }
}
