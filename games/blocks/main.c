/* Blocks, a falling-block game. The rules are in well.c, the screens in game.c, the drawing in
 * view_*.c, and all that a mod can change in layout.c and theme.c. */
#include "audio.h"
#include "game.h"
#include "menus.h"
#include "view.h"

static Theme theme;

static void load(pf_app *app) {
    theme_load(app, &theme);
    audio_load(app, &theme.layout);
    menus_load(&theme.layout);
}

static void draw(pf_canvas *page, const Game *game) { draw_game(page, &theme, game); }

PF_GAME(Game, .title = "Blocks", .id = "blocks", .version = "3", .scaling = PF_SCALE_4_3,
        .help = "A falling-block game.\n"
                "  --set level=N   start at level 1 to 20\n"
                "  --set versus=1  start a match for two\n"
                "  --set demo=1    watch the bot play",
        .players = SIDES, .mods_share_saves = true,
        .actions = {[PF_LEFT] = {.keys = {"a", "left"}},
                    [PF_RIGHT] = {.keys = {"d", "right"}},
                    [PF_UP] = {.keys = {"w", "up"}},
                    [PF_DOWN] = {.keys = {"s", "down"}},
                    [ACTION_ROTATE_RIGHT] = {"rotate_right", {"w x", "up"}, "a"},
                    [ACTION_ROTATE_LEFT] = {"rotate_left", {"z q", "m"}, "b x"},
                    [ACTION_HARD_DROP] = {"hard_drop", {"space", "l slash kp_0"}, "up y"},
                    [ACTION_HOLD] = {"hold", {"c left_shift e", "k right_shift"}, "lb rb"}},
        .load = load, .init = game_init, .update = game_update, .draw = draw)
