#include "game.h"

#include <stdio.h>

#include "audio.h"
#include "menus.h"

enum {
    SECOND = 60,
    READY_TICKS = 45,
    VERSUS_READY_TICKS = 3 * SECOND, /* time to read the keys */
    TITLE_TICKS = 12 * SECOND,
    DEMO_TICKS = 40 * SECOND,
    GAME_OVER_TICKS = 5 * SECOND,
    SCORES_TICKS = 15 * SECOND,
    HIGHEST_DEMO_LEVEL = 10,
    RIVAL_HANDICAP = 12 /* at the demo's pace, few people could beat the bot */
};

static void show(Game *game, int screen) {
    game->screen = screen;
    game->screen_ticks = 0;
    game->item = 0;
}

static void fade_to(Game *game, int screen) {
    show(game, screen);
    game->fade_ticks = FADE_TICKS;
}

static void start(pf_app *app, Game *game, int screen, int level) {
    player_start(&game->players[0], pf_rng_next(pf_app_rng(app)), level);
    game->is_versus = false;
    game->games_started++;
    fade_to(game, screen);
}

static void start_round(pf_app *app, Game *game) {
    versus_start(&game->versus, game->players, pf_rng_next(pf_app_rng(app)), game->start_level);
    game->games_started++;
    fade_to(game, SCREEN_READY);
}

static void start_versus(pf_app *app, Game *game) {
    game->is_versus = true;
    for (int side = 0; side < SIDES; side++) {
        game->versus.wins[side] = 0;
        game->joined[side] = pf_online_players(app) > side;
        snprintf(game->names[side], sizeof game->names[side], "%s", pf_player_name(app, side));
    }
    start_round(app, game);
}

/* Moves through a menu whose items start at `first`, below so many lines that are not items.
 * Returns the item chosen on this tick, or -1. */
static int run_menu(pf_app *app, Game *game, pf_menu_input *input, int first, int items,
                    int lines) {
    int before = game->item;
    int pointed = menus_read(app, game, input) - lines;
    game->item = pointed >= 0 ? first + pointed : game->item;
    if (input->confirmed || (input->clicked && pointed >= 0)) {
        audio_play(app, "sounds/select");
        return game->item;
    }
    game->item = first + pf_wrap(game->item - first + input->step.y, items);
    if (game->item != before) {
        audio_play(app, "sounds/menu");
    }
    return -1;
}

static void change_level(pf_app *app, Game *game, int step) {
    if (step != 0) {
        game->start_level = 1 + pf_wrap(game->start_level - 1 + step, MAX_START_LEVEL);
        audio_play(app, "sounds/menu");
    }
}

static void update_title(pf_app *app, Game *game) {
    pf_menu_input input;
    int chosen = run_menu(app, game, &input, 0, TITLE_ITEMS, 0);
    if (pf_any_pressed(app) || input.pointed) {
        game->screen_ticks = 0;
    }
    change_level(app, game, input.step.x);
    if (input.cancelled) {
        game->item = game->item == TITLE_QUIT ? TITLE_PLAY : TITLE_QUIT;
    } else if (chosen == TITLE_PLAY || pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE)) {
        start(app, game, SCREEN_READY, game->start_level);
    } else if (chosen == TITLE_VERSUS) {
        start_versus(app, game);
    } else if (chosen == TITLE_LEVEL) {
        change_level(app, game, 1);
    } else if (chosen == TITLE_SCORES) {
        scores_merge(app, &game->scores);
        show(game, SCREEN_SCORES);
    } else if (chosen == TITLE_OPTIONS) {
        pf_show_options(app);
    } else if (chosen == TITLE_QUIT) {
        pf_quit(app);
    } else if (game->screen_ticks > TITLE_TICKS) {
        start(app, game, SCREEN_DEMO, pf_random(app, 1, HIGHEST_DEMO_LEVEL));
    }
}

static void update_scores(pf_app *app, Game *game) {
    game->item = scores_are_unsaved(app) ? SCORES_UNSAVED : SCORES_SAVED;
    if (pf_any_pressed(app) || game->screen_ticks > SCORES_TICKS) {
        game->new_rank = NO_RANK;
        show(game, SCREEN_TITLE);
    }
}

static void update_name(pf_app *app, Game *game) {
    NameEntry before = game->entry;
    pf_menu_input input;
    int pointed = menus_read(app, game, &input);
    if (name_entry_update(app, &game->entry, &input, pointed)) {
        game->new_rank =
            scores_add(app, &game->scores, game->entry.name, &game->players[0].well.tally);
        audio_play(app, "sounds/select");
        show(game, SCREEN_SCORES);
    } else if (memcmp(&before, &game->entry, sizeof before) != 0) {
        audio_play(app, "sounds/menu");
    }
}

static Buttons read_buttons(const pf_app *app, int player) {
    static const struct {
        int action, button;
    } controls[] = {
        {PF_LEFT, BUTTON_LEFT},
        {PF_RIGHT, BUTTON_RIGHT},
        {PF_DOWN, BUTTON_SOFT_DROP},
        {ACTION_HARD_DROP, BUTTON_HARD_DROP},
        {ACTION_ROTATE_RIGHT, BUTTON_TURN_RIGHT},
        {ACTION_ROTATE_LEFT, BUTTON_TURN_LEFT},
        {ACTION_HOLD, BUTTON_HOLD},
    };
    Buttons buttons = {0};
    for (int i = 0; i < PF_COUNT(controls); i++) {
        buttons.held |= pf_held(app, player, controls[i].action) ? controls[i].button : 0;
        buttons.pressed |= pf_pressed(app, player, controls[i].action) ? controls[i].button : 0;
    }
    return buttons;
}

static void see_who_plays(const pf_app *app, Game *game) {
    for (int side = 0; side < SIDES; side++) {
        game->joined[side] |= read_buttons(app, side).pressed != 0;
        game->joined[side] &= pf_player_present(app, side);
    }
}

static void play_versus(pf_app *app, Game *game) {
    Buttons buttons[SIDES] = {{0}};
    see_who_plays(app, game);
    for (int side = 0; side < SIDES; side++) {
        const Well *well = &game->players[side].well;
        buttons[side] = game->joined[side] ? read_buttons(app, side)
                                           : bot_play(&game->bots[side], well, RIVAL_HANDICAP);
    }
    if (versus_tick(&game->versus, game->players, buttons)) {
        show(game, SCREEN_GAME_OVER);
    }
    for (int side = 0; side < SIDES; side++) {
        audio_follow_well(app, &game->players[side].well, side ? 45 : -45);
    }
}

static void update_play(pf_app *app, Game *game) {
    if (pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || pf_interrupted(app)) {
        audio_play(app, "sounds/select");
        show(game, SCREEN_PAUSE);
        return;
    }
    if (game->is_versus) {
        play_versus(app, game);
        return;
    }
    player_tick(&game->players[0], read_buttons(app, PF_ANY_PLAYER));
    audio_follow_well(app, &game->players[0].well, 0);
    if (game->players[0].well.phase == PHASE_LOST) {
        show(game, SCREEN_GAME_OVER);
    }
}

static void update_ready(pf_app *app, Game *game) {
    see_who_plays(app, game);
    if (pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || pf_interrupted(app)) {
        show(game, SCREEN_PAUSE);
    } else if (game->screen_ticks >= (game->is_versus ? VERSUS_READY_TICKS : READY_TICKS)) {
        show(game, SCREEN_PLAY);
    }
}

static void finish(pf_app *app, Game *game) {
    int score = game->players[0].well.tally.score;
    scores_merge(app, &game->scores);
    game->new_rank = game->is_versus ? NO_RANK : scores_rank(&game->scores, score);
    name_entry_start(&game->entry, &game->scores);
    fade_to(game, game->new_rank == NO_RANK ? SCREEN_TITLE : SCREEN_NAME);
}

/* The first version never asked, and its replays still play. */
static bool asks_before_ending(const pf_app *app, const Game *game) {
    int gains = game->players[0].well.tally.lines;
    if (game->is_versus) {
        gains += game->players[1].well.tally.lines + game->versus.wins[0] + game->versus.wins[1];
    }
    return gains > 0 && pf_played_version(app)[0];
}

static void update_question(pf_app *app, Game *game) {
    pf_menu_input input;
    int chosen = run_menu(app, game, &input, QUIT_NO, 2, 1);
    if (chosen == QUIT_YES) {
        finish(app, game);
    } else if (chosen == QUIT_NO || pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || input.cancelled) {
        game->item = PAUSE_RESUME;
    }
}

static void update_pause(pf_app *app, Game *game) {
    if (game->item > QUIT_QUESTION) {
        update_question(app, game);
        return;
    }
    pf_menu_input input;
    int chosen = run_menu(app, game, &input, 0, PAUSE_ITEMS, 0);
    if (chosen == PAUSE_RESUME || pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || input.cancelled) {
        show(game, SCREEN_READY);
    } else if (chosen == PAUSE_OPTIONS) {
        pf_show_options(app);
    } else if (chosen == PAUSE_QUIT && asks_before_ending(app, game)) {
        game->item = QUIT_NO;
    } else if (chosen == PAUSE_QUIT) {
        finish(app, game);
    }
}

static void update_game_over(pf_app *app, Game *game) {
    for (int side = 0; side < SIDES; side++) {
        if (game->players[side].well.phase == PHASE_LOST) {
            player_tick(&game->players[side], (Buttons){0});
        }
    }
    /* A player who is still hammering on the keys should get to see this screen. */
    bool dismissed = game->screen_ticks > PETRIFY_TICKS + SECOND / 2 && pf_any_pressed(app);
    if (!dismissed && game->screen_ticks <= GAME_OVER_TICKS) {
        return;
    }
    if (game->is_versus && pf_max(game->versus.wins[0], game->versus.wins[1]) < WINS_NEEDED) {
        start_round(app, game);
    } else if (pf_online_players(app) > 0 && game->is_versus) {
        start_versus(app, game);
    } else {
        finish(app, game);
    }
}

static void update_demo(pf_app *app, Game *game) {
    const Well *well = &game->players[0].well;
    player_tick(&game->players[0], bot_play(&game->bots[0], well, 0));
    audio_follow_well(app, well, 0);
    bool lost = well->phase == PHASE_LOST && well->phase_ticks > PETRIFY_TICKS;
    if (pf_any_pressed(app)) {
        game->endless_demo = false;
        fade_to(game, SCREEN_TITLE);
    } else if (game->endless_demo && lost) {
        start(app, game, SCREEN_DEMO, game->start_level);
    } else if (!game->endless_demo && (lost || game->screen_ticks > DEMO_TICKS)) {
        scores_merge(app, &game->scores);
        fade_to(game, SCREEN_SCORES);
    }
}

void game_init(pf_app *app, Game *game) {
    scores_read(app, &game->scores);
    game->new_rank = NO_RANK;
    game->start_level = pf_param_int(app, "level", 1, MAX_START_LEVEL, 1);
    game->endless_demo = pf_param_int(app, "demo", 0, 1, 0);
    if (game->endless_demo) {
        start(app, game, SCREEN_DEMO, game->start_level);
    } else if (pf_param_int(app, "versus", 0, 1, pf_online_players(app) > 0)) {
        start_versus(app, game);
    }
    game->fade_ticks = 0; /* the first frame is the one that a thumbnail shows */
}

void game_update(pf_app *app, Game *game) {
    static void (*const updates[SCREEN_COUNT])(pf_app *, Game *) = {
        [SCREEN_TITLE] = update_title,         [SCREEN_SCORES] = update_scores,
        [SCREEN_NAME] = update_name,           [SCREEN_PLAY] = update_play,
        [SCREEN_READY] = update_ready,         [SCREEN_PAUSE] = update_pause,
        [SCREEN_GAME_OVER] = update_game_over, [SCREEN_DEMO] = update_demo,
    };
    game->screen_ticks++;
    game->fade_ticks -= game->fade_ticks > 0;
    updates[game->screen](app, game);
    audio_follow_game(app, game);
}
