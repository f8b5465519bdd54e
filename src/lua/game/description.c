/* pf.game{...}. An app needs its config before any asset can be loaded, so the main file is first
 * run with no app, as far as that call or any other of the kit's. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include "base/near_name.h"

typedef struct Describing {
    lua_State *lua;
    pf_config config;
    int own_actions;
} Describing;

/* Each of these reads the value on top. */

static const char *read_text(lua_State *lua, const char *key) {
    if (!lua_isstring(lua, -1)) {
        pf__lua_error(lua, "pf.game: %s must be text, not a %s", key, luaL_typename(lua, -1));
    }
    Runtime *runtime = runtime_of(lua);
    const char *text = lua_tostring(lua, -1);
    return runtime->host.app ? "" : pf__lua_game_keep(runtime->game, pf__span_copy(span_of(text)));
}

static int read_number(lua_State *lua, const char *key) {
    int is_whole = 0;
    lua_Integer number = lua_tointegerx(lua, -1, &is_whole);
    if (!is_whole || number != (int32_t)number) {
        pf__lua_error(lua, "pf.game: %s must be a whole number", key);
    }
    return (int)number;
}

/* Its place among `names`; -1 if it is not there. */
static int find_word(lua_State *lua, int index, const char *const *names, int count) {
    const char *word = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    while (--count >= 0 && strcmp(names[count], word) != 0) {
    }
    return count;
}

static int read_word(lua_State *lua, int index, const char *what, const char *const *names,
                     int count) {
    int found = find_word(lua, index, names, count);
    if (found < 0) {
        const char *word = luaL_tolstring(lua, index, NULL);
        pf__lua_error(lua, "pf.game: there is no %s '%s'%s", what, word,
                      pf__hint(word, pf__names_in(names, count)).text);
    }
    return found;
}

static void read_keys(lua_State *lua, pf_action *action) {
    if (!lua_istable(lua, -1)) {
        action->keys[0] = read_text(lua, "keys");
        return;
    }
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        if (lua_rawgeti(lua, -1, player + 1) != LUA_TNIL) {
            action->keys[player] = read_text(lua, "keys");
        }
        lua_pop(lua, 1);
    }
}

static void add_action(Describing *describing, pf_action action) {
    if (describing->own_actions == PF_MAX_OWN_ACTIONS) {
        pf__lua_error(describing->lua, "pf.game: a game may have %d actions of its own",
                      PF_MAX_OWN_ACTIONS);
    }
    describing->config.actions[describing->own_actions++] = action;
}

/* {name = "jump", keys = "space z", pad = "a"}, or the same three in order. */
static void read_action(Describing *describing) {
    static const char *const keys[] = {"name", "keys", "pad"};
    static const char *const standard[] = {"left",    "right",  "up",   "down",
                                           "confirm", "cancel", "pause"};
    lua_State *lua = describing->lua;
    pf_action action = {0};
    int replaced = -1;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) - 1 : -1;
        if (key < 0 || key >= PF_COUNT(keys)) {
            key = read_word(lua, -2, "key of an action", keys, PF_COUNT(keys));
        }
        if (key == 0) {
            action.name = read_text(lua, "an action's name");
            replaced = find_word(lua, -1, standard, PF_COUNT(standard));
        } else if (key == 1) {
            read_keys(lua, &action);
        } else {
            action.pad = read_text(lua, "pad");
        }
    }
    if (!action.name) {
        pf__lua_error(lua, "pf.game: an action needs a name");
    } else if (replaced >= 0) {
        describing->config.actions[PF_LEFT + replaced] = action;
    } else {
        add_action(describing, action);
    }
}

/* The word "aim" stands for the four actions of pf.aim. */
static void add_aim_actions(Describing *describing) {
    static const pf_action aim[] = {PF_AIM_ACTIONS(0)};
    for (int i = 0; i < PF_COUNT(aim); i++) {
        add_action(describing, aim[i]);
    }
}

static void read_actions(Describing *describing) {
    lua_State *lua = describing->lua;
    int count = 0;
    for (; lua_istable(lua, -1) && lua_rawgeti(lua, -1, count + 1) != LUA_TNIL; lua_pop(lua, 1)) {
        count++;
        if (lua_istable(lua, -1)) {
            read_action(describing);
        } else if (find_word(lua, -1, (const char *const[]){"aim"}, 1) == 0) {
            add_aim_actions(describing);
        } else {
            count = 0;
            break;
        }
    }
    lua_pop(lua, 1);
    if (count == 0 && (lua_pushnil(lua), !lua_istable(lua, -2) || lua_next(lua, -2))) {
        pf__lua_error(lua, "pf.game: actions must be a list such as "
                           "{{name = \"jump\", keys = \"space z\", pad = \"a\"}}");
    }
}

static void read_member(Describing *describing) {
    static const char *const keys[] = {
        "title",           "id",        "help",    "argument",         "version", "width",
        "height",          "tick_rate", "players", "first_pad_player", "scaling", "actions",
        "mods_share_saves"};
    static const char *const scalings[] = {"square", "4:3", "whole"};
    lua_State *lua = describing->lua;
    pf_config *config = &describing->config;
    const char **texts[] = {&config->title, &config->id, &config->help, &config->argument,
                            &config->version};
    int *numbers[] = {&config->width, &config->height, &config->tick_rate, &config->players,
                      &config->first_pad_player};
    const int index = read_word(lua, -2, "key", keys, PF_COUNT(keys));
    const char *key = keys[index];
    if (index < PF_COUNT(texts)) {
        *texts[index] = read_text(lua, key);
    } else if (index < PF_COUNT(texts) + PF_COUNT(numbers)) {
        *numbers[index - PF_COUNT(texts)] = read_number(lua, key);
    } else if (strcmp(key, "scaling") == 0) {
        config->scaling = (pf_scaling)(lua_type(lua, -1) == LUA_TNUMBER
                                           ? read_number(lua, key)
                                           : read_word(lua, -1, key, scalings, PF_COUNT(scalings)));
    } else if (strcmp(key, "actions") == 0) {
        read_actions(describing);
    } else {
        config->mods_share_saves = lua_toboolean(lua, -1);
    }
}

static int end_describing(lua_State *lua) { pf__runtime_stop(runtime_of(lua), "%s", ""); }

int pf__lua_describe_game(lua_State *lua) {
    LuaGame *game = runtime_of(lua)->game;
    luaL_checktype(lua, 1, LUA_TTABLE);
    Describing describing = {lua, game->config};
    lua_settop(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, 1); lua_settop(lua, 2)) {
        read_member(&describing);
    }
    if (!lua_host(lua)->app) {
        game->config = describing.config;
        game->is_described = true;
        end_describing(lua);
    }
    /* A mod cannot change the description, as the flags that name it are read by that. */
    if (!game->is_described && !pf__lua_source(lua, game->main_name)->is_from_mod) {
        pf__lua_error(lua, "pf.game must come first, before any other call of pf");
    }
    return 0;
}

static int run_to_description(lua_State *lua) {
    lua_getglobal(lua, "pf");
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_isfunction(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushcfunction(lua, end_describing);
            lua_rawset(lua, -5);
        }
    }
    lua_pushliteral(lua, "game");
    lua_pushcfunction(lua, pf__lua_describe_game);
    lua_rawset(lua, -3);
    return pf__lua_run_main(lua);
}

void pf__lua_find_description(LuaGame *game) {
    if (pf__runtime_reset(game->runtime)) {
        pf__runtime_call(game->runtime, run_to_description, NULL);
    }
    pf__sources_free(&game->runtime->sources);
    pf__buffer_clear(&game->traceback);
}
#endif
