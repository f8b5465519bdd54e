#include "game.h"

#include "art.h"
#include "audio.h"
#include "effects.h"
#include "setup.h"

enum { TITLE_PLAY, TITLE_OPTIONS, TITLE_QUIT };
enum { PAUSE_RESUME, PAUSE_OPTIONS, PAUSE_END };
enum { ANSWER_NO, ANSWER_YES };

/* The last one standing must outlive the flames that are still burning. */
enum { DECIDED_TICKS = FLAME_TICKS, OVER_TICKS = 2 * SECOND, SCORES_TICKS = 3 * SECOND };

static void open_menu(pf_app *app, Game *game, int cursor) {
    bool is_title = game->screen == TITLE;
    pf_open_menu(&game->menu, &(pf_menu_desc){.offset = {0, is_title ? 72 : 50},
                                              .width = 220,
                                              .cursor = cursor,
                                              .player = PF_ANY_PLAYER,
                                              .pause_cancels = !is_title});
    pf_add_menu_item(&game->menu, true, is_title ? "Play" : "Resume");
    pf_add_menu_item(&game->menu, pf_online_players(app) == 0, "Options");
    pf_add_menu_item(&game->menu, true, is_title ? "Quit" : "End the match");
}

static void show(Game *game, Screen screen) {
    game->screen = (int32_t)screen;
    game->screen_ticks = 0;
}

static void start_round(pf_app *app, Game *game, int arena) {
    bool taken[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        taken[seat] = game->drivers[seat] != NOBODY;
        game->bots[seat] = (Bot){0};
    }
    game->arena = arena % arena_count();
    game->over_ticks = 0;
    game->fade_ticks = FADE_TICKS;
    round_start(&game->round, arena_at(game->arena), taken, pf_rng_next(pf_app_rng(app)));
    memset(game->particles, 0, sizeof game->particles);
}

static void next_round(pf_app *app, Game *game) {
    start_round(app, game, game->setup.arena ? game->setup.arena - 1 : game->round_number);
    game->round_number++;
    show(game, COUNTDOWN);
}

static void start_match(pf_app *app, Game *game) {
    memset(game->wins, 0, sizeof game->wins);
    game->round_number = 0;
    next_round(app, game);
}

/* Bots play behind the title. */
static void show_title(pf_app *app, Game *game, int arena) {
    for (int seat = 0; seat < SEATS; seat++) {
        game->drivers[seat] = BOT;
    }
    start_round(app, game, arena);
    show(game, TITLE);
    open_menu(app, game, game->menu.cursor);
}

static void show_setup(pf_app *app, Game *game) {
    show(game, SETUP);
    game->fade_ticks = FADE_TICKS;
    setup_seats(app, game);
    setup_open_menu(game, 0);
}

/* A lone player may use any controls. */
static Move move_of_player(const pf_app *app, const Game *game, int seat) {
    int humans = 0;
    for (int i = 0; i < SEATS; i++) {
        humans += game->drivers[i] == HUMAN;
    }
    int player = humans == 1 ? PF_ANY_PLAYER : seat;
    return (Move){pf_axis_x(app, player), pf_axis_y(app, player),
                  pf_pressed(app, player, ACTION_BOMB)};
}

static void play_tick(pf_app *app, Game *game) {
    Move moves[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->drivers[seat] == HUMAN && !pf_player_present(app, seat)) {
            game->drivers[seat] = BOT;
        }
        moves[seat] = game->drivers[seat] == HUMAN ? move_of_player(app, game, seat)
                                                   : bot_move(&game->bots[seat], &game->round, seat,
                                                              game->setup.skill, &game->round.rng);
    }
    round_tick(&game->round, moves);
    game->over_ticks += count_alive(&game->round) <= 1;
}

static void update_title(pf_app *app, Game *game) {
    play_tick(app, game);
    effects_follow_round(app, game);
    if (game->over_ticks > OVER_TICKS) {
        start_round(app, game, game->arena + 1);
    }
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen != PF_WAITING) {
        open_menu(app, game, chosen == PF_CANCELLED ? TITLE_QUIT : chosen);
    }
    if (chosen == TITLE_PLAY) {
        bool by_mouse = !pf_pressed(app, PF_ANY_PLAYER, PF_CONFIRM);
        for (int seat = 0; seat < SEATS; seat++) {
            game->setup.joined[seat] = by_mouse ? seat == 0 : pf_pressed(app, seat, PF_CONFIRM);
        }
        show_setup(app, game);
    } else if (chosen == TITLE_OPTIONS) {
        pf_show_options(app);
    } else if (chosen == TITLE_QUIT) {
        pf_quit(app);
    }
}

static void update_setup(pf_app *app, Game *game) {
    int chosen = setup_update(app, game);
    if (chosen == PF_CANCELLED) {
        game->menu.cursor = TITLE_PLAY;
        show_title(app, game, game->arena);
    } else if (chosen != PF_WAITING) {
        start_match(app, game);
    }
}

static void update_countdown(pf_app *app, Game *game) {
    if (game->screen_ticks == COUNTDOWN_TICKS) {
        audio_play(app, SOUND_GO);
        show(game, PLAY);
    } else if (game->screen_ticks % COUNT_TICKS == 1) {
        audio_play(app, SOUND_COUNT_DOWN);
    }
}

static void decide_round(pf_app *app, Game *game) {
    game->winner = -1;
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->round.bombers[seat].life == ALIVE) {
            game->winner = seat;
            game->wins[seat]++;
            audio_play(app, SOUND_WIN);
        }
    }
    game->over_ticks++;
}

static void update_play(pf_app *app, Game *game) {
    if (pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || pf_interrupted(app)) {
        audio_play(app, SOUND_CHOOSE);
        show(game, PAUSE);
        open_menu(app, game, PAUSE_RESUME);
        return;
    }
    if (game->over_ticks < DECIDED_TICKS) {
        play_tick(app, game);
    } else if (game->over_ticks == DECIDED_TICKS) {
        decide_round(app, game);
        round_settle(&game->round);
    } else if (game->over_ticks++ < OVER_TICKS) {
        round_settle(&game->round);
    } else {
        show(game, SCORES);
    }
    effects_follow_round(app, game);
}

/* The first version never asked, and its replays still play. */
static bool asks_before_ending(const pf_app *app, const Game *game) {
    return game->round_number > 1 && pf_played_version(app)[0];
}

static void ask_end(Game *game) {
    static const char *const answers[] = {"No, go back", "Yes, end it", NULL};
    show(game, ASK_END);
    pf_open_menu(&game->menu, &(pf_menu_desc){.title = "End it, with no champion?",
                                              .items = answers,
                                              .offset = {0, 20},
                                              .player = PF_ANY_PLAYER,
                                              .pause_cancels = true});
}

static void update_ask_end(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == ANSWER_YES) {
        show_setup(app, game);
    } else if (chosen != PF_WAITING) {
        show(game, PAUSE);
        open_menu(app, game, PAUSE_RESUME);
    }
}

static void update_pause(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == PAUSE_RESUME || chosen == PF_CANCELLED) {
        show(game, PLAY);
    } else if (chosen == PAUSE_OPTIONS) {
        pf_show_options(app);
        open_menu(app, game, chosen);
    } else if (chosen == PAUSE_END && asks_before_ending(app, game)) {
        ask_end(game);
    } else if (chosen == PAUSE_END) {
        show_setup(app, game);
    }
}

static void update_scores(pf_app *app, Game *game) {
    if (game->screen_ticks == TALLY_TICKS && game->winner >= 0) {
        audio_play(app, CUE_ITEM);
    }
    if (game->screen_ticks < SCORES_TICKS) {
        return;
    }
    if (game->winner >= 0 && game->wins[game->winner] >= game->setup.wins) {
        show(game, CHAMPION);
        game->fade_ticks = FADE_TICKS;
        memset(game->particles, 0, sizeof game->particles);
    } else {
        next_round(app, game);
    }
}

static void update_champion(pf_app *app, Game *game) {
    effects_confetti(app, game);
    if (game->screen_ticks > 2 * SECOND && pf_any_pressed(app)) {
        show_setup(app, game);
    }
}

void game_load(pf_app *app) {
    art_load(app);
    arenas_load(app);
    audio_load(app);
}

void game_init(pf_app *app, Game *game) {
    bool starts_at_once = setup_init(app, game);
    int players = setup_seats(app, game);
    if (starts_at_once && players >= 2) {
        start_match(app, game);
    } else if (starts_at_once || pf_online_players(app) > 0) {
        show_setup(app, game);
    } else {
        show_title(app, game, 0);
    }
}

void game_update(pf_app *app, Game *game) {
    static void (*const updates[SCREEN_COUNT])(pf_app *, Game *) = {
        [TITLE] = update_title,       [SETUP] = update_setup,     [COUNTDOWN] = update_countdown,
        [PLAY] = update_play,         [PAUSE] = update_pause,     [SCORES] = update_scores,
        [CHAMPION] = update_champion, [ASK_END] = update_ask_end,
    };
    game->screen_ticks++;
    game->fade_ticks -= game->fade_ticks > 0;
    game->shake_ticks -= game->shake_ticks > 0;
    updates[game->screen](app, game);
    audio_follow_game(app, game);
}
