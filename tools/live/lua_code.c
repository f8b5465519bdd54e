/* A game in Lua needs no building: each version is read afresh. */
#include <sys/stat.h>

#include "live/live.h"
#include "lua/game/lua_game.h"

/* Saving a file starts by emptying it, and an empty game would drop all the data. */
static bool check_not_emptied(const Live *live, pf_error *error) {
    const Project *project = &live->project;
    Path main = project->is_one_file ? path_of("%s", project->given)
                                     : path_of("%s/" LUA_MAIN, project->folder.text);
    struct stat status;
    return !live->app || stat(main.text, &status) != 0 || status.st_size > 0 ||
           FAIL_ABOUT(error, main.text, PF_ERROR_DAMAGED, "is empty");
}

static bool load(Live *live, Code *code, pf_error *error) {
    LuaGame *game =
        check_not_emptied(live, error)
            ? pf__lua_game_open(&(LuaGameOptions){live->project.given, .title = live->project.name},
                                error)
            : NULL;
    if (game) {
        *code = (Code){*pf__lua_game_config(game), pf__lua_game_driver(game), .own = game};
    }
    return game != NULL;
}

static void unload(Code *code) { pf__lua_game_close(code->own); }

static const char *traceback(const Code *code) {
    return code->own ? pf__lua_game_traceback(code->own) : "";
}

static bool run(Live *live) {
    if (!load(live, &live->code, &live->job->error)) {
        return false;
    }
    live->job->game_status = live_play(live);
    return true;
}

const CodeKind lua_code = {run,
                           load,
                           .unload = unload,
                           .traceback = traceback,
                           .stops_endless_loops = true,
                           .waits_for_fix = true};
