/* Turn-based battles. Heroes and foes differ only in who chooses their deed and its target. */
#ifndef VILLAGE_BATTLE_H
#define VILLAGE_BATTLE_H

#include "rules.h"

enum { STEP_TICKS = 7, ACT_TICKS = 44, IMPACT_TICK = 10, ENDING_TICKS = 70 };
enum { FIGHTER_RISE = 9 }; /* pixels that one stands above its cell */

typedef struct Fighter {
    int32_t kind, is_foe;
    pf_point cell;
    int32_t facing, health, mana;
    int32_t asleep; /* for so many turns */
    int32_t guarding;
    int32_t is_hit, change; /* by the deed in hand, and what that did to their health */
} Fighter;

typedef enum Phase { CHOOSING, AIMING, WALKING, ACTING, WON, LOST } Phase;

typedef struct Battle {
    pf_map arena;
    int32_t count, turn, phase, ticks;
    int32_t deed, target, steps_left;
    pf_point from; /* the cell that the step in hand began in */
    Fighter fighters[HEROES + MAX_FOES];
    int32_t offered[MAX_DEEDS]; /* the deed of each line of the menu */
    pf_menu menu;
    char report[96];
} Battle;

/* False if the rules have no such battle. */
bool battle_begin(Battle *battle, const pf_variables *variables, const char *name);
/* Returns true once it is over. */
bool battle_update(pf_app *app, Battle *battle, pf_variables *variables);

#endif
