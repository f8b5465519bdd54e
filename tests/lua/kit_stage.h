/* `pf` in a plain Lua, whose objects come from malloc so that a sanitizer sees their ends. */
#ifndef PF_TESTS_LUA_KIT_STAGE_H
#define PF_TESTS_LUA_KIT_STAGE_H

#include "support/support.h"

#include "app/runner.h"
#include "lua/game/host.h"
#include "lua/kit/kit.h"

static LuaHost stage;
static FILE *warnings;
static pf_size screen;

static inline void draw_nothing(pf_canvas *page, const void *game) { (void)page, (void)game; }

static inline void update_nothing(pf_app *app, void *game) { (void)app, (void)game; }

/* A started game, with the examples' assets and the scratch folder as a mod. */
static inline pf_app *open_app(void) {
    static char assets[] = SOURCE_DIR "/examples/assets";
    static char mod[512];
    snprintf(mod, sizeof mod, "%s", scratch_path(""));
    static char words[][12] = {"test", "--headless", "--ticks", "1", "--assets", "--mod"};
    char *argv[] = {words[0], words[1], words[2], words[3], words[4], assets, words[5], mod};
    const pf_config config = {.update = update_nothing,
                              .draw = draw_nothing,
                              .players = 2,
                              .width = screen.width,
                              .height = screen.height};
    scratch_text(
        "town.json",
        "{\"version\": 1, \"maps\": [\"yard.tmx\"], \"places\": {\"here\": "
        "{\"cells\": [2, 2, 6, 6]}}, \"factions\": {\"reds\": {}}, \"people\": {\"ann\": "
        "{\"home\": \"here\", \"factions\": \"reds\"}, \"bo\": {\"home\": \"here\", \"day\": "
        "[{\"at\": \"8:00\", \"place\": \"here\", \"do\": \"stroll\"}]}}}");
    scratch_text("yard.tmx", "<map orientation='orthogonal' width='9' height='9' tilewidth='8' "
                             "tileheight='8'><objectgroup><object id='1' name='door' x='8' y='8'>"
                             "<properties><property name='cost' type='int' value='3'/></properties>"
                             "</object></objectgroup></map>");
    scratch_text("two.world",
                 "{\"maps\": [{\"fileName\": \"garden/garden.tmx\", \"x\": 16, \"y\": 0}]}");
    scratch_text("wedge.obj",
                 "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n");
    pf_app *app = pf__app_create(&config, NULL, PF_COUNT(argv), argv);
    assert_non_null(app);
    warnings = warnings ? warnings : fopen(scratch_path("warnings"), "w");
    report_of(app)->stream = warnings;
    pf__app_run(app);
    assert_false(has_failed(report_of(app)));
    return app;
}

static inline void enter_phase(GamePhase phase) {
    stage.phase = phase;
    stage.canvas = sim_of(stage.app)->pages[phase == PHASE_DRAW ? PF_BACK : PF_BACKGROUND];
}

/* As a reload does, under the same heap. */
static inline void renew_app(void) {
    if (stage.app) {
        pf__app_discard(stage.app);
    }
    stage.app = open_app();
    stage.gfx = sim_of(stage.app)->gfx;
    stage.kit = NULL;
    enter_phase(PHASE_DRAW);
}

static inline lua_State *open_stage(void) {
    lua_State *lua = luaL_newstate();
    *(LuaHost **)lua_getextraspace(lua) = &stage;
    luaL_openlibs(lua);
    pf__lua_open_kit(lua);
    lua_setglobal(lua, "pf");
    renew_app();
    return lua;
}

static inline void close_stage(lua_State *lua) {
    lua_close(lua);
    pf__app_discard(stage.app);
    stage.app = NULL;
}

static inline void check_run(lua_State *lua, int failed) {
    if (failed) {
        fail_msg("%s", lua_tostring(lua, -1));
    }
}

#endif
