/* A game for the tests of netplay. Its state sums up all that every player does. The environment
 * stands in for what may differ between two machines. */
#include <stdio.h>
#include <stdlib.h>

#include <pageflip.h>

enum { JUMP };

typedef struct Game {
    uint64_t sum;
    int32_t x[PF_MAX_PLAYERS];
    int32_t quit_at, visits;
} Game;

static void load(pf_app *app) {
    if (getenv("PARTY_ART")) {
        pf_load_sprite(app, getenv("PARTY_ART"));
    }
}

static void init(pf_app *app, void *state) {
    Game *game = state;
    game->quit_at = pf_param_int(app, "quit_at", 0, 100000, -1);
    pf_read_save(app, "visits", &game->visits, sizeof game->visits);
    for (int player = 0; player < pf_online_players(app); player++) {
        const char *name = pf_player_name(app, player);
        game->sum = pf_hash(name, strlen(name), game->sum);
        printf("p%d is <%s>\n", player + 1, name);
    }
    fflush(stdout);
}

/* Within a tick it has spread to the sum, which is then no longer the cause. */
static void go_wrong(pf_app *app, Game *game) {
    if (getenv("PARTY_DRAWS")) {
        pf_random(app, 0, 999);
    } else {
        game->x[2]++;
    }
}

static void update(pf_app *app, void *state) {
    Game *game = state;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        int seen[] = {pf_held(app, player, JUMP),     pf_pressed(app, player, PF_CONFIRM),
                      pf_stick(app, player).y,        pf_repeated(app, player, PF_UP),
                      pf_player_present(app, player), pf_random(app, 0, 999)};
        game->sum = pf_hash(seen, sizeof seen, game->sum);
        game->x[player] += pf_axis_x(app, player);
    }
    game->sum = pf_hash(game->x, sizeof game->x, game->sum);
    const char *fault_at = getenv("PARTY_FAULT_AT");
    if (fault_at && pf_tick(app) == strtol(fault_at, NULL, 10)) {
        go_wrong(app, game);
    }
    if (pf_tick(app) == game->quit_at) {
        pf_write_save(app, "result", &game->sum, sizeof game->sum);
        pf_write_save(app, "visits", &(int32_t){game->visits + 1}, sizeof game->visits);
        pf_quit(app);
    }
}

static void draw(pf_canvas *page, const void *state) {
    const Game *game = state;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        pf_fill_rect(page, 100 + game->x[player], 40 + 20 * player, 10, 10,
                     player == pf_local_player(page) ? 15 : 4);
    }
    pf_draw_point(page, 0, 199, (int)(game->sum & 255));
}

/* As another build might have it. */
typedef struct Rearranged {
    uint64_t sum;
    int32_t quit_at, visits;
    int32_t x[PF_MAX_PLAYERS];
} Rearranged;

static const pf_field *const fields[] = {NULL, PF_FIELDS_OF(Game), PF_FIELDS_OF(Rearranged)};

int main(int argc, char **argv) {
    const char *edition = getenv("PARTY_FIELDS");
    pf_config config = {.title = "Party",
                        .id = getenv("PARTY_ID"),
                        .version = getenv("PARTY_VERSION"),
                        .players = PF_MAX_PLAYERS,
                        .actions = {[JUMP] = {"jump", {"z"}, "a"}},
                        .load = load,
                        .init = init,
                        .update = update,
                        .draw = draw,
                        .state_size = sizeof(Game),
                        .fields = fields[edition ? strtol(edition, NULL, 10) : 1]};
    return pf_run(&config, argc, argv);
}
