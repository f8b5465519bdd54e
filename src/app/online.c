/* What a game can learn of a networked match. */
#include "app/app.h"

#include <pageflip/online.h>

#include "gfx/gfx.h"

int pf_online_players(const pf_app *app) { return app->flags.start.online_players; }

bool pf_player_present(const pf_app *app, int player) {
    int count = pf_online_players(app) > 0 ? pf_online_players(app) : app->config.players;
    return player >= 0 && player < count && !bit_get(&app->now.input.absent, player);
}

const char *pf_player_name(const pf_app *app, int player) {
    return player >= 0 && player < pf_online_players(app) ? app->flags.start.names[player] : "";
}

int pf_local_player(const pf_canvas *page) {
    const pf_app *app = pf__app_of_page(page);
    return app && app->netplay && !app->flags.hash ? app->seat : -1;
}
