/* The values that a Lua game keeps in its slots. */
#include "parsers.h"

#include "app/runner.h"
#include "lua/game/lua_game.h"

bool take_lua_save(Span input, pf_error *error) {
    char *argv[] = {(char[]){"fuzz"}, (char[]){"--headless"}};
    LuaGame *game = pf__lua_game_open(&(LuaGameOptions){SAVE_READER, .never_reloads = true}, error);
    pf_app *app = game ? pf__app_create(pf__lua_game_config(game), pf__lua_game_driver(game),
                                        PF_COUNT(argv), argv)
                       : NULL;
    if (game && !app) {
        FAIL_MEMORY(error);
    } else if (app && !has_failed(report_of(app)) &&
               pf__named_store(&sim_of(app)->start.saves, span_of("slot"), (SaveContents){input},
                               error)) {
        pf__game_load(sim_of(app));
    }
    const bool ok = finish(app, error);
    pf__lua_game_close(game);
    return ok;
}
