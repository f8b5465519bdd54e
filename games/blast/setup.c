#include "setup.h"

#include <stdio.h>
#include <stdlib.h>

#include "art.h"
#include "audio.h"

enum { ROW_START, ROW_ARENA, ROW_WINS, ROW_BOTS, ROW_SKILL };
enum { MENU_WIDTH = 400, ARROW_REACH = 16, VALUE_SIZE = 32 };

static int read_param(pf_app *app, const char *name, int low, int high, int usual, bool *any) {
    *any |= pf_param(app, name, NULL) != NULL;
    return pf_param_int(app, name, low, high, usual);
}

bool setup_init(pf_app *app, Game *game) {
    Setup *setup = &game->setup;
    bool any = false;
    int humans = read_param(app, "humans", 0, SEATS, 1, &any);
    for (int seat = 0; seat < SEATS; seat++) {
        setup->joined[seat] = seat < humans;
    }
    setup->bots = read_param(app, "bots", 0, SEATS, SEATS, &any);
    setup->skill = read_param(app, "skill", 1, SKILLS, SHARP + 1, &any) - 1;
    setup->arena = read_param(app, "arena", 0, arena_count(), 0, &any);
    setup->wins = read_param(app, "wins", 1, MAX_WINS, 3, &any);
    return any;
}

int setup_seats(pf_app *app, Game *game) {
    static const char *const bot_names[SEATS] = {"Rivet", "Sprocket", "Gasket", "Widget"};
    int bots = 0;
    int taken = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (pf_online_players(app) > 0) {
            game->setup.joined[seat] = pf_player_present(app, seat);
        }
        char *name = memset(game->names[seat], 0, sizeof game->names[seat]);
        if (!game->setup.joined[seat]) {
            game->drivers[seat] = bots++ < game->setup.bots ? BOT : NOBODY;
            snprintf(name, sizeof game->names[seat], "%s", bot_names[seat]);
        } else if (pf_player_name(app, seat)[0]) {
            game->drivers[seat] = HUMAN;
            snprintf(name, sizeof game->names[seat], "%s", pf_player_name(app, seat));
        } else {
            game->drivers[seat] = HUMAN;
            snprintf(name, sizeof game->names[seat], "Player %d", seat + 1);
        }
        taken += game->drivers[seat] != NOBODY;
    }
    return taken;
}

static int count_drivers(const Game *game, Driver driver) {
    int count = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        count += game->drivers[seat] == (int)driver;
    }
    return count;
}

static void write_value(const Game *game, int row, char text[VALUE_SIZE]) {
    static const char *const skills[SKILLS] = {"Sleepy", "Sharp", "Fierce"};
    const Setup *setup = &game->setup;
    if (row == ROW_ARENA) {
        snprintf(text, VALUE_SIZE, "< %s >",
                 setup->arena ? arena_at(setup->arena - 1)->title : "Each in turn");
    } else if (row == ROW_SKILL) {
        snprintf(text, VALUE_SIZE, "< %s >", skills[setup->skill]);
    } else {
        snprintf(text, VALUE_SIZE, "< %d >",
                 row == ROW_WINS ? setup->wins : count_drivers(game, BOT));
    }
}

void setup_open_menu(Game *game, int cursor) {
    static const char *const names[] = {
        [ROW_ARENA] = "Arena", "Rounds to win", "Bots", "Their skill"};
    pf_menu *menu = &game->menu;
    pf_open_menu(menu, &(pf_menu_desc){.offset = {0, 128},
                                       .width = MENU_WIDTH,
                                       .cursor = cursor,
                                       .player = PF_ANY_PLAYER});
    pf_add_menu_item(menu, count_drivers(game, NOBODY) <= SEATS - 2, "Start");
    for (int row = ROW_ARENA; row <= ROW_SKILL; row++) {
        char value[VALUE_SIZE];
        write_value(game, row, value);
        pf_add_menu_item(menu, true, "%s\t%s", names[row], value);
    }
}

/* In earlier versions every click went forward, and their replays still play. */
static bool clicks_back(pf_app *app, const Game *game, const pf_menu_input *input) {
    if (!input->clicked || strtol(pf_played_version(app), NULL, 10) < 3) {
        return false;
    }
    char value[VALUE_SIZE];
    write_value(game, game->menu.cursor, value);
    int width = pf_measure_text(pf_app_gfx(app), &art.look.text, "%s", value).width;
    int arrow = (WIDTH + MENU_WIDTH) / 2 - art.look.padding - width;
    return abs(input->pointer.x - arrow) < ARROW_REACH;
}

static void change(Game *game, int row, int by) {
    Setup *setup = &game->setup;
    if (row == ROW_ARENA) {
        setup->arena = pf_wrap(setup->arena + by, arena_count() + 1);
    } else if (row == ROW_WINS) {
        setup->wins = pf_wrap(setup->wins - 1 + by, MAX_WINS) + 1;
    } else if (row == ROW_BOTS) {
        setup->bots =
            pf_wrap(count_drivers(game, BOT) + by, SEATS - count_drivers(game, HUMAN) + 1);
    } else if (row == ROW_SKILL) {
        setup->skill = pf_wrap(setup->skill + by, SKILLS);
    }
}

/* A newcomer's press takes a seat, and does not also work the menu. */
static bool let_players_join(pf_app *app, Setup *setup) {
    bool any = false;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!setup->joined[seat] && pf_pressed(app, seat, ACTION_BOMB)) {
            setup->joined[seat] = any = true;
            audio_play(app, CUE_ITEM);
        }
    }
    return any;
}

int setup_update(pf_app *app, Game *game) {
    int chosen = let_players_join(app, &game->setup) ? PF_WAITING
                                                     : pf_update_menu(app, &game->menu, &art.look);
    int row = game->menu.cursor;
    pf_menu_input input = pf_read_menu_input(app, PF_ANY_PLAYER);
    int by = input.step.x;
    if (by != 0 && row != ROW_START) {
        audio_play(app, SOUND_MOVE);
    }
    change(game, row, chosen != row ? by : clicks_back(app, game, &input) ? -1 : 1);
    setup_seats(app, game);
    setup_open_menu(game, row);
    return chosen > ROW_START ? PF_WAITING : chosen;
}
