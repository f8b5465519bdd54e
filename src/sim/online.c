/* What a game can learn of a networked match. */
#include "sim/sim.h"

#include <pageflip/online.h>

int pf_online_players(const pf_app *app) { return sim_of(app)->start.online_players; }

bool pf_player_present(const pf_app *app, int player) {
    const Sim *sim = sim_of(app);
    int count = pf_online_players(app) > 0 ? pf_online_players(app) : sim->config.players;
    return player >= 0 && player < count && !sim->now.input.players[player].is_absent;
}

const char *pf_player_name(const pf_app *app, int player) {
    return player >= 0 && player < pf_online_players(app) ? sim_of(app)->start.names[player] : "";
}

int pf_local_player(const pf_canvas *page) {
    const Sim *sim = pf__sim_of_page(page);
    return sim && !sim->options.hides_player ? sim->seat : -1;
}
