/* Running a game as a program, with a window and the standard flags. See game.h for the game. */
#ifndef PF_APP_H
#define PF_APP_H

#include <string.h>

#include "assets.h"
#include "controls.h"
#include "game.h"

/* Defines main for a game whose state is a `State`. The rest are fields of pf_config:
 *
 *     PF_GAME(Game, .title = "Ship", .load = load, .update = update, .draw = draw)
 */
#define PF_GAME(State, ...)                                                                        \
    static const struct pf_game_config { PF_CONFIG_FIELDS(State) } pf_game = {__VA_ARGS__};        \
    static const pf_field *const pf_game_fields = PF_FIELDS_OF(State);                             \
    static void pf_game_init(pf_app *app, void *state) {                                           \
        pf_game.init ? pf_game.init(app, (State *)state) : (void)0;                                \
    }                                                                                              \
    static void pf_game_update(pf_app *app, void *state) {                                         \
        pf_game.update ? pf_game.update(app, (State *)state) : (void)0;                            \
    }                                                                                              \
    static void pf_game_draw(pf_canvas *page, const void *state) {                                 \
        pf_game.draw ? pf_game.draw(page, (const State *)state) : (void)0;                         \
    }                                                                                              \
    int main(int argc, char **argv) {                                                              \
        pf_config config;                                                                          \
        memcpy(&config, &pf_game, sizeof config);                                                  \
        config.init = pf_game_init;                                                                \
        config.update = pf_game_update;                                                            \
        config.draw = pf_game_draw;                                                                \
        config.state_size = sizeof(State);                                                         \
        config.fields = pf_game_fields;                                                            \
        return (pf_game.players > 1 ? pf_run : pf_run_offline)(&config, argc, argv);               \
    }

/* Runs a game under the standard flags, and returns the status for main. PF_GAME calls it. */
PF_API int pf_run(const pf_config *config, int argc, char **argv);
/* The same with no netplay, so that a game for one player links none of it. */
PF_API int pf_run_offline(const pf_config *config, int argc, char **argv);

/* ---- For a program with its own loop ----
 *
 *     pf_app *app = pf_open(&config, argc, argv);
 *     while (pf_next_tick(app)) {
 *         ...read input, draw on pf_page(app, PF_BACK)...
 *         pf_flip(app);
 *     }
 *     return pf_close(app);
 */

/* Reads the standard flags and starts an app; the config's four functions are not called. For
 * --help, wrong usage or a failure it prints and exits, so it never returns NULL. */
PF_API pf_app *pf_open(const pf_config *config, int argc, char **argv);
/* Ends a tick, shows the front page, sleeps until the next tick and reads its input. False once the
 * run is over. */
PF_API bool pf_next_tick(pf_app *app);
/* Whether anything will show this tick's frame. If not, drawing and flipping can be skipped. */
PF_API bool pf_wants_frame(const pf_app *app);
/* Writes what the flags asked for, frees the app, and returns the status for main. */
PF_API int pf_close(pf_app *app);

#endif
