/* run_lua GAME [FLAGS]: a Lua game with no command round it. LIMIT_MS in the environment shortens
 * the time that a call may take. */
#include <stdlib.h>

#include "lua/game/lua_game.h"

int main(int argc, char **argv) {
    const char *limit = getenv("LIMIT_MS");
    LuaGameOptions options = {argv[1], .limit_ms = limit ? (int)strtol(limit, NULL, 10) : 0};
    argv[1] = argv[0];
    return pf__lua_game_run(&options, argc - 1, argv + 1);
}
