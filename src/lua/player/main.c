/* The player: the one program of every game in Lua. It is no part of the library. */
#include <stdlib.h>

#include "lua/game/lua_game.h"
#include "lua/player/places.h"
#include "os/files.h"

/* From the program's folder, in the order that they are tried. A * is the program's name. */
static const struct {
    const char *code, *assets;
} places[] = {
#ifdef __MSDOS__
    {"*." LUA_CODE_EXTENSION_ON_DOS, "*.DAT"},
#else
    {LUA_CODE_FOLDER, "assets"},
    {"*-game", "*-game/assets"},
    {"../share/pageflip/*", "../share/pageflip/*/assets"},
#endif
};

static char *path_from(const char *program, const char *place) {
    Span name = span_of(pf__path_base(program));
    int folder_length = (int)(name.text - program);
    name.length -= pf__ends_with(program, ".exe") ? strlen(".exe") : 0;
    Span after = span_of(place);
    Span before = pf__span_cut(&after, '*');
    return pf__format("%.*s%.*s%.*s%s", folder_length, program, (int)before.length, before.text,
                      after.text ? (int)name.length : 0, name.text, after.text ? after.text : "");
}

static bool exists(const char *path) { return path && pf__path_kind(path) != PATH_MISSING; }

int main(int argc, char **argv) {
    char *own_path = pf__program_path();
    const char *program = own_path ? own_path : argc > 0 ? argv[0] : "";
    /* If none is there, the first is the one to complain of. */
    int chosen = 0;
    for (int i = PF_COUNT(places) - 1; i >= 0; i--) {
        char *path = path_from(program, places[i].code);
        chosen = exists(path) ? i : chosen;
        free(path);
    }
    char *code = path_from(program, places[chosen].code);
    char *assets = path_from(program, places[chosen].assets);
    char *title = path_from(pf__path_base(program), "*");
    int status = STATUS_FAILED;
    if (code && assets && title) {
        status = pf__lua_game_run(
            &(LuaGameOptions){code, exists(assets) ? assets : NULL, .title = title}, argc, argv);
    } else {
        fputs("out of memory\n", stderr);
    }
    free(title);
    free(assets);
    free(code);
    free(own_path);
    return status;
}
