/* A whole game in Lua, for the command and the player. Without Lua, it cannot be opened.
 *
 *     LuaGame *game = pf__lua_game_open(&(LuaGameOptions){"rocks"}, &error);
 *     pf_app *app = pf__app_create(pf__lua_game_config(game), pf__lua_game_driver(game), ...);
 *     ...run it, and close the app...
 *     pf__lua_game_close(game);
 *
 * To reload, open a second game and app, and use sim/rewind/reload.h as for C. A game's error fails
 * its app's run, and the state is then of no use until a snapshot is restored. Its files are read
 * through the app's loader, so Probes.files_read lists them. */
#ifndef PF_LUA_GAME_LUA_GAME_H
#define PF_LUA_GAME_LUA_GAME_H

#include "sim/sim.h"

typedef struct LuaGame LuaGame;

typedef struct LuaGameOptions {
    const char *code;   /* a folder or zip, or a .lua file to use in place of its main.lua */
    const char *assets; /* unless --assets is given; default `assets` in the code's folder, if there
                           is one, and else the code's own folder or zip */
    const char *prefix; /* of the code's names in that folder or zip, such as "code/"; or NULL */
    const char *title;  /* unless pf.game gives one; default the name of the folder, zip or file */
    int limit_ms;       /* of processor time for one call of the game; default 5000 */
    bool never_reloads; /* so it need not remember what its files set up */
} LuaGameOptions;

/* Runs the main file as far as its pf.game. NULL only if there is no such file, or no memory: a
 * fault in the code is reported when its app loads it. */
LuaGame *pf__lua_game_open(const LuaGameOptions *options, pf_error *error);
/* After its app is closed. It takes NULL. */
void pf__lua_game_close(LuaGame *game);

/* Both last as long as the game, and are for one app. */
const pf_config *pf__lua_game_config(const LuaGame *game);
GameDriver *pf__lua_game_driver(LuaGame *game);

/* The calls that led to its latest error, the innermost first, each a line such as
 * "rocks/main.lua:12: in function 'update'\n"; or "". The message is the app's failure, and starts
 * with the file and line. */
const char *pf__lua_game_traceback(const LuaGame *game);

/* Runs a game as a whole program, with netplay, and returns the status for main. */
int pf__lua_game_run(const LuaGameOptions *options, int argc, char **argv);

#endif
