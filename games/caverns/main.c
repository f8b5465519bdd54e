/* Caverns, a platform game. The rules start in cave.h, the screens in game.c, and the drawing in
 * view.h. */
#include "audio.h"
#include "view.h"

static void load(pf_app *app) {
    levels_load(app);
    art_load(app);
    audio_load(app);
}

PF_GAME(Game, .title = "Caverns", .id = "caverns", .version = "2",
        .help = "A platform game.\n"
                "  --set level=N   start in cave 1 to 6",
        .actions = {[ACTION_JUMP] = {"jump", {"space z"}, "a b"}}, .load = load, .init = game_init,
        .update = game_update, .draw = draw_game)
