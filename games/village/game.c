#include "game.h"

#include <stdio.h>

#include "art.h"
#include "audio.h"

#define HERO "Wren"

enum { TITLE_MINUTES = 11 * 60 + 25 };
enum { TITLE_NEW, TITLE_LOAD, TITLE_OPTIONS, TITLE_QUIT };
enum {
    PAUSE_PARTY,
    PAUSE_BAG,
    PAUSE_JOURNAL,
    PAUSE_MAP,
    PAUSE_SAVE,
    PAUSE_LOAD,
    PAUSE_OPTIONS,
    PAUSE_QUIT
};

pf_town *town;

void game_load(pf_app *app) {
    /* The list is only for compilers that pageflip-cc cannot serve. */
    static const pf_part parts[] = {PF_PART(World, events, pf_events),
                                    PF_PART(World, people, pf_people),
                                    PF_PART(World, variables, pf_variables),
                                    PF_PART(World, changes, pf_changes),
                                    {0}};
    static const pf_save_layout layout = {.version = 1, .size = sizeof(World), .parts = parts};
    art_load(app);
    audio_load(app);
    rules_load(app);
    town = pf_load_town(app, "town.json", NULL);
    pf_set_save_layout(app, &layout);
    pf_load_scripts(
        app, &(pf_scripts){.look = &art.look, .commands = COMMANDS, .town = town, .player = HERO});
}

pf_person game_hero(const Game *game) {
    return pf_describe_person(town, game->world.people, pf_find_person(town, HERO));
}

void game_notify(Game *game, const char *text) {
    snprintf(game->notice, sizeof game->notice, "%s", text);
    game->notice_ticks = NOTICE_TICKS;
}

void game_show(Game *game, Screen screen) {
    static const char *const title[] = {"New game", "Load", "Options", "Quit", NULL};
    static const char *const pause[] = {"Party", "Bag",     "Journal", "Map", "Save",
                                        "Load",  "Options", "Quit",    NULL};
    game->screen = (int32_t)screen;
    game->screen_ticks = 0;
    pf_close_menu(&game->menu);
    if (screen == TITLE) {
        pf_open_menu(
            &game->menu,
            &(pf_menu_desc){.items = title, .offset = {0, 48}, .width = 76, .must_choose = true});
    } else if (screen == PAUSE) {
        pf_open_menu(&game->menu, &(pf_menu_desc){.items = pause,
                                                  .pause_cancels = true,
                                                  .anchor = PF_ANCHOR_TOP_LEFT,
                                                  .offset = {4, 4},
                                                  .width = 68});
    }
}

/* Behind the title, the town goes about its evening. */
static void go_to_title(pf_app *app, Game *game) {
    pf_reset_game(app);
    pf_skip_minutes(town, game->world.people, game->world.changes, TITLE_MINUTES);
    game->darkness = FADE_TICKS;
    game->notice_ticks = 0;
    game_show(game, TITLE);
}

static void begin_story(pf_app *app, Game *game, const char *event) {
    pf_reset_game(app);
    pf_start_event(app, event, NULL);
    game->shown = (pf_map){0};
    game_show(game, PLAY);
}

/* ---- Menus ---- */

void game_ask(Game *game, Screen screen, const char *question, const char *yes) {
    const char *answers[] = {[ANSWER_NO] = "No, go back", [ANSWER_YES] = yes, NULL};
    game_show(game, screen);
    /* It is clear of the menus that lead to it, so that a double click does not answer it. */
    pf_open_menu(
        &game->menu,
        &(pf_menu_desc){.title = question, .items = answers, .offset = {0, -40}, .width = 220});
}

static void update_title(pf_app *app, Game *game) {
    pf_update_people(town, game->world.people, game->world.changes);
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == TITLE_NEW) {
        begin_story(app, game, "story.opening");
    } else if (chosen == TITLE_LOAD) {
        saves_list(app, game, LOADING);
    } else if (chosen != PF_WAITING) {
        (chosen == TITLE_OPTIONS ? pf_show_options : pf_quit)(app);
        game_show(game, TITLE);
    }
}

static void update_pause(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == PAUSE_PARTY || chosen == PAUSE_MAP) {
        game_show(game, chosen == PAUSE_MAP ? MAP : PARTY);
    } else if (chosen == PAUSE_BAG || chosen == PAUSE_JOURNAL) {
        pf_start_event(app, chosen == PAUSE_BAG ? "items.bag" : "story.journal", NULL);
        game_show(game, PLAY);
    } else if (chosen == PAUSE_SAVE || chosen == PAUSE_LOAD) {
        saves_list(app, game, chosen == PAUSE_SAVE ? SAVING : LOADING);
    } else if (chosen == PAUSE_OPTIONS) {
        pf_show_options(app);
        game_show(game, PAUSE);
    } else if (chosen == PAUSE_QUIT && is_first_version(app)) {
        go_to_title(app, game);
    } else if (chosen == PAUSE_QUIT) {
        game_ask(game, ASK_QUIT, "Quit, and lose what is not saved?", "Yes, quit");
    } else if (chosen == PF_CANCELLED) {
        game_show(game, PLAY);
    }
}

static void update_ask_quit(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == ANSWER_YES) {
        go_to_title(app, game);
    } else if (chosen != PF_WAITING) {
        game_show(game, PAUSE);
    }
}

/* ---- Play ---- */

static void take_orders(pf_app *app, Game *game) {
    game->faced = pf_talk_event(app);
    if (pf_pressed(app, 0, PF_PAUSE) || pf_pressed(app, 0, PF_CANCEL) || pf_interrupted(app)) {
        game_show(game, PAUSE);
    } else if (pf_pressed(app, 0, ACTION_MAP)) {
        game_show(game, MAP);
    } else if (pf_pressed(app, 0, ACTION_STEAL) && pf_find_person(town, game->faced.subject) >= 0) {
        pf_start_event(app, "party.pick_pocket", game->faced.subject);
    } else if (!pf_pressed(app, 0, PF_CONFIRM) || !pf_talk(app)) {
        pf_facing facing = pf_facing_of(pf_axis_x(app, 0), pf_axis_y(app, 0));
        pf_step_person(town, game->world.people, pf_find_person(town, HERO), facing);
    }
}

static void follow_hero(pf_app *app, Game *game) {
    pf_map map = game_hero(game).spot.map;
    if (map.id != game->shown.id) {
        const pf_property *properties = pf_describe_map(pf_app_gfx(app), map).properties;
        game->shown = map;
        game->darkness = FADE_TICKS;
        game_notify(game, pf_property_text(properties, "title", ""));
        audio_play(app, "sounds/door");
    }
}

static void update_play(pf_app *app, Game *game) {
    World *world = &game->world;
    bool is_busy = pf_run_events(app);
    game->faced = (pf_event){0};
    if (world->events.battle[0]) {
        if (!battle_begin(&game->battle, world->variables, world->events.battle)) {
            pf_fail(app, "rules.json: has no battle called \"%s\"", world->events.battle);
        }
        game->darkness = FADE_TICKS;
        game_show(game, FIGHT);
        return;
    }
    if (!is_busy) {
        take_orders(app, game);
    }
    pf_stop_clock(town, world->people, is_busy);
    pf_trigger_events(app, pf_update_people(town, world->people, world->changes));
    follow_hero(app, game);
    /* An event that begins now comes first. A save would wait for it, and could fail unseen. */
    if (game->screen == PAUSE && world->events.count > 0 && !is_first_version(app)) {
        game_show(game, PLAY);
    }
}

static void update_fight(pf_app *app, Game *game) {
    if (battle_update(app, &game->battle, game->world.variables)) {
        pf_end_battle(&game->world.events, game->battle.phase == WON);
        game->darkness = FADE_TICKS;
        game_show(game, PLAY);
    }
}

static void update_page(pf_app *app, Game *game) {
    if (pf_any_pressed(app)) {
        game_show(game, PLAY);
    }
}

static void update_end(pf_app *app, Game *game) {
    pf_update_people(town, game->world.people, game->world.changes);
    if (game->screen_ticks > CREDITS_TICKS && pf_any_pressed(app)) {
        go_to_title(app, game);
    }
}

void game_init(pf_app *app, Game *game) {
    const char *event = pf_param(app, "event", NULL);
    if (event) {
        begin_story(app, game, event);
    } else {
        go_to_title(app, game);
    }
}

void game_update(pf_app *app, Game *game) {
    static void (*const updates[])(pf_app *, Game *) = {
        [TITLE] = update_title,      [PLAY] = update_play,     [FIGHT] = update_fight,
        [PAUSE] = update_pause,      [PARTY] = update_page,    [MAP] = update_page,
        [SAVING] = saves_update,     [LOADING] = saves_update, [THE_END] = update_end,
        [ASK_QUIT] = update_ask_quit};
    if (game->screen >= WRITING) {
        saves_finish(app, game);
    }
    game->screen_ticks++;
    game->darkness -= game->darkness > 0;
    game->notice_ticks -= game->notice_ticks > 0 && game->screen == PLAY;
    (game->screen < NOT_SAVED ? updates[game->screen] : saves_update)(app, game);
    const pf_property *map = pf_describe_map(pf_app_gfx(app), game_hero(game).spot.map).properties;
    const char *fighting = game->battle.phase < WON ? "battle" : "";
    audio_keep_song(app, game->screen == FIGHT ? fighting : pf_property_text(map, "music", "town"));
}
