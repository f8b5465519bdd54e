#include "blast.h"

#include "game.h"

static void init(pf_app *app, void *game) { game_init(app, game); }
static void update(pf_app *app, void *game) { game_update(app, game); }

const uint32_t blast_bomb_action = 1U << ACTION_BOMB;
const pf_config blast_config = {.width = WIDTH,
                                .height = HEIGHT,
                                .players = SEATS,
                                .actions = {[ACTION_BOMB] = {"bomb"}},
                                .load = game_load,
                                .init = init,
                                .update = update,
                                .state_size = sizeof(Game),
                                .fields = PF_FIELDS_OF(Game)};
