/* Blast, a bomb arena for two to four. The rules start in round.h, the screens in game.c, and the
 * drawing in view.h. It plays over a network, and has no code for that. */
#include "view.h"

PF_GAME(Game, .title = "Blast", .id = "blast", .version = "3",
        .help = "A bomb arena for two to four. Any of these starts a match at once:\n"
                "  --set humans=N  0 to 4 people (over a network: all who joined)\n"
                "  --set bots=N    0 to 4 bots, on the seats that are left\n"
                "  --set skill=N   of the bots, 1 to 3\n"
                "  --set arena=N   from 1; 0 is each in turn\n"
                "  --set wins=N    rounds that win the match, 1 to 5",
        .width = WIDTH, .height = HEIGHT, .players = SEATS,
        .actions = {[ACTION_BOMB] = {"bomb", {"space enter", "e q left_shift"}, "a x"}},
        .load = game_load, .init = game_init, .update = game_update, .draw = draw_game,
        .first_pad_player = 2 /* the keyboard has the first two seats */)
