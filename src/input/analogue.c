#include "input/analogue.h"

#include <pageflip/numbers.h>

/* The dead zones are about those that XInput advises. Many pads fall a little short of the end. */
enum { STICK_DEAD_ZONE = 7000, TRIGGER_DEAD_ZONE = 3000, FULL_TRAVEL = 32000 };

/* The travel that is left is stretched to start from 0. */
static int beyond(int travel, int dead_zone) {
    return pf_clamp((travel - dead_zone) * STICK_FULL / (FULL_TRAVEL - dead_zone), 0, STICK_FULL);
}

static int travel_of_action(const int *travel, const Actions *actions, int player, int action) {
    const uint8_t *codes = actions->current.of[player][action][GAMEPAD].codes;
    int farthest = 0;
    for (int i = 0; i < BINDING_SIZE; i++) {
        farthest = pf_max(farthest, travel[codes[i]]);
    }
    return farthest;
}

/* `steering` is the actions for its four ways, or -1. A way of the stick itself counts unless it is
 * bound to a direction, since it then counts for that one. The dead zone is round. */
static pf_point sample_stick(const int *travel, const Actions *actions, int player,
                             const int steering[WAY_COUNT], PadControl first) {
    uint32_t directions = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
        directions |= 1U << (PF_LEFT + way) | (actions->aim[way] < 0 ? 0 : 1U << actions->aim[way]);
    }
    int ways[WAY_COUNT];
    for (int way = 0; way < WAY_COUNT; way++) {
        int own = (int)first + way;
        bool is_free =
            travel[own] > 0 && !(pf__actions_bound_to(actions, player, GAMEPAD, own) & directions);
        int bound =
            steering[way] < 0 ? 0 : travel_of_action(travel, actions, player, steering[way]);
        ways[way] = pf_max(is_free ? travel[own] : 0, bound);
    }
    pf_point lean = {ways[1] - ways[0], ways[3] - ways[2]};
    int length = lean.x || lean.y ? (int)pf_length(lean.x, lean.y) : 1;
    int reach = beyond(length, STICK_DEAD_ZONE);
    return (pf_point){lean.x * reach / length, lean.y * reach / length};
}

static int sample_trigger(const int *travel, const Actions *actions, int player, int side) {
    int farthest = 0;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        if (bit_get(&actions->on_trigger[side], action)) {
            farthest = pf_max(farthest, travel_of_action(travel, actions, player, action));
        }
    }
    /* A player may have moved it to a stick, which rests less truly. */
    return beyond(farthest,
                  farthest == travel[PAD_LEFT_TRIGGER] || farthest == travel[PAD_RIGHT_TRIGGER]
                      ? TRIGGER_DEAD_ZONE
                      : STICK_DEAD_ZONE);
}

void pf__analogue_sample(const int *travel, const Actions *actions, int player,
                         PlayerInput *input) {
    static const int walking[WAY_COUNT] = {PF_LEFT, PF_RIGHT, PF_UP, PF_DOWN};
    int any = 0;
    for (int control = PAD_LS_LEFT; control < PAD_CONTROL_COUNT; control++) {
        any |= travel[control];
    }
    if (!any) {
        return;
    }
    pf_point stick = sample_stick(travel, actions, player, walking, PAD_LS_LEFT);
    pf_point aim = sample_stick(travel, actions, player, actions->aim, PAD_RS_LEFT);
    PlayerInput own = {0, (int8_t)stick.x, (int8_t)stick.y, (int8_t)aim.x, (int8_t)aim.y};
    for (int side = 0; side < 2; side++) {
        own.triggers[side] = (int8_t)sample_trigger(travel, actions, player, side);
    }
    pf__analogue_merge(input, &own);
}

void pf__analogue_merge(PlayerInput *to, const PlayerInput *from) {
    if (from->stick_x || from->stick_y) {
        to->stick_x = from->stick_x;
        to->stick_y = from->stick_y;
    }
    if (from->aim_x || from->aim_y) {
        to->aim_x = from->aim_x;
        to->aim_y = from->aim_y;
    }
    for (int side = 0; side < 2; side++) {
        to->triggers[side] = (int8_t)pf_max(to->triggers[side], from->triggers[side]);
    }
}
