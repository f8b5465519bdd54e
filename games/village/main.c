/* Village, a role-playing game. Its people are in assets/town.json, its story in assets/scripts and
 * its fighters in assets/rules.json. The C starts in game.c. */
#include "view.h"

PF_GAME(Game, .title = "Village", .id = "village", .version = "3",
        .help = "A role-playing game.\n"
                "  --set event=NAME   start a new game with that event, such as story.opening",
        .actions = VILLAGE_ACTIONS, .load = game_load, .init = game_init, .update = game_update,
        .draw = draw_game)
