#include "game.h"

#include <stdio.h>

#include "art.h"
#include "audio.h"
#include "effects.h"

enum { LOOK_AHEAD = 28, LOOK_UP = 14 };

Clock clock_text(int ticks) {
    Clock clock = {"-:--.-"};
    if (ticks > 0) {
        snprintf(clock.text, sizeof clock.text, "%d:%02d.%d", ticks / SECOND / 60,
                 ticks / SECOND % 60, ticks % SECOND * 10 / SECOND);
    }
    return clock;
}

/* How many levels can be chosen: those finished, and the next. */
static int open_levels(const Game *game) {
    int open = 1;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        open = game->records[i].ticks != 0 ? i + 2 : open;
    }
    return pf_min(open, LEVEL_COUNT);
}

static void list_caves(Game *game) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Record record = game->records[i];
        if (i < open_levels(game)) {
            pf_add_menu_item(&game->menu, true, "%d %s\t%s  %2d/%d %c", i + 1, LEVELS[i].name,
                             clock_text(record.ticks).text, record.gems, level_gems(i),
                             record.ticks > 0 && record.gems == level_gems(i) ? '*' : ' ');
        } else {
            pf_add_menu_item(&game->menu, false, "%d ? ? ?", i + 1);
        }
    }
}

static void open_menu(Game *game, int cursor, const char *warning) {
    bool resumes = open_levels(game) > 1 && game->records[LEVEL_COUNT - 1].ticks == 0;
    const char *title[] = {resumes ? "Continue" : "Play", "Caves", "Options", "Quit", NULL};
    const char *pause[] = {"Resume", "Start again", "Options", "Leave", NULL};
    const char *cleared[] = {"Go on", "Try again", NULL};
    const char *answers[] = {"No, go back", "Yes", NULL};
    pf_menu_desc menus[SCREEN_COUNT] = {
        [TITLE] = {.items = title, .offset = {0, 32}, .stays_open = true},
        [CHOOSE] = {.title = "Cave\tBest   Gems  ", .width = 292, .offset = {0, 6}},
        [PAUSE] = {.items = pause, .offset = {0, 14}, .stays_open = true, .pause_cancels = true},
        [CLEARED] = {.title = warning, .items = cleared, .offset = {0, 54}},
        [ASK_RESTART] = {.title = "Start this cave again?", .items = answers, .offset = {0, 6}},
        [ASK_QUIT] = {.title = "Leave this cave unfinished?", .items = answers, .offset = {0, 6}},
    };
    menus[game->screen].cursor = cursor;
    pf_open_menu(&game->menu, &menus[game->screen]);
    if (game->screen == CHOOSE) {
        list_caves(game);
    }
}

static void show(Game *game, Screen screen) {
    game->screen = (int32_t)screen;
    game->screen_ticks = 0;
    open_menu(game, 0, NULL);
}

static void fade_to(Game *game, Screen screen) {
    show(game, screen);
    game->fade_ticks = FADE_TICKS;
    memset(game->particles, 0, sizeof game->particles);
}

static void aim_camera(Game *game, bool at_once) {
    const Hero *hero = &game->cave.hero;
    pf_point at = middle_of(hero->body.box);
    game->look_ahead = approach(game->look_ahead, hero->facing * LOOK_AHEAD, at_once ? WIDTH : 1);
    /* In a long fall it leads, to show where the hero will land. */
    int lead = hero->body.dy > PF_FIXED(5.25) ? 4 * TILE : -LOOK_UP;
    (at_once ? pf_camera_jump : pf_camera_follow)(&game->camera, at.x + game->look_ahead,
                                                  at.y + lead);
}

static void start_level(pf_app *app, Game *game, int level) {
    const pf_gfx *gfx = pf_app_gfx(app);
    game->level = level;
    game->best_before = game->records[level].ticks;
    game->streak = game->gem_at = 0;
    cave_start(&game->cave, gfx, level_map(level));
    game->camera = (pf_camera){.window = {0, BAR_HEIGHT, WIDTH, HEIGHT - BAR_HEIGHT},
                               .bounds = pf_describe_map(gfx, level_map(level)).bounds,
                               .dead_zone = {12, 36},
                               .lag = 5};
    aim_camera(game, true);
    fade_to(game, PLAY);
}

static void keep_record(pf_app *app, Game *game) {
    records_merge(app, game->records);
    game->best_before = game->records[game->level].ticks;
    records_add(app, game->records, game->level, (Record){game->cave.ticks, game->cave.gems});
}

static void update_title(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == TITLE_PLAY) {
        bool won = game->records[LEVEL_COUNT - 1].ticks != 0;
        start_level(app, game, won ? 0 : open_levels(game) - 1);
    } else if (chosen == TITLE_CHOOSE) {
        records_merge(app, game->records);
        show(game, CHOOSE);
    } else if (chosen == TITLE_OPTIONS) {
        pf_show_options(app);
    } else if (chosen == TITLE_QUIT) {
        pf_quit(app);
    } else if (chosen == PF_CANCELLED) {
        open_menu(game, TITLE_QUIT, NULL);
    }
}

static void update_choose(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen >= 0) {
        start_level(app, game, chosen);
    } else if (chosen == PF_CANCELLED) {
        show(game, TITLE);
    }
}

static void update_play(pf_app *app, Game *game) {
    const Hero *hero = &game->cave.hero;
    if (pf_pressed(app, 0, PF_PAUSE) || pf_interrupted(app)) {
        audio_play(app, SOUND_SELECT);
        show(game, PAUSE);
        return;
    }
    int before = hero->state;
    cave_tick(&game->cave, pf_app_gfx(app),
              (Buttons){pf_axis_x(app, 0), pf_axis_y(app, 0), pf_held(app, 0, ACTION_JUMP),
                        pf_pressed(app, 0, ACTION_JUMP)});
    bool returned = before == HERO_DYING && hero->state == HERO_ALIVE;
    game->fade_ticks = returned ? FADE_TICKS : game->fade_ticks;
    aim_camera(game, returned);
    effects_follow_cave(app, game);
    if (hero->state == HERO_LEAVING && before != HERO_LEAVING) {
        keep_record(app, game);
    } else if (hero->state == HERO_LEAVING && hero->state_ticks >= LEAVING_TICKS) {
        show(game, CLEARED);
        if (record_is_unsaved(app, game->level)) {
            open_menu(game, 0, "The record could not be saved!");
        }
    }
}

static void update_question(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == ANSWER_YES && game->screen == ASK_RESTART) {
        start_level(app, game, game->level);
    } else if (chosen == ANSWER_YES) {
        fade_to(game, TITLE);
    } else if (chosen != PF_WAITING) {
        show(game, PAUSE);
    }
}

static void update_pause(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    bool asks =
        game->cave.gems > 0 && game->cave.hero.state != HERO_LEAVING && !is_first_version(app);
    if (chosen == PAUSE_RESUME || chosen == PF_CANCELLED) {
        show(game, PLAY);
    } else if (asks && (chosen == PAUSE_RESTART || chosen == PAUSE_QUIT)) {
        show(game, chosen == PAUSE_QUIT ? ASK_QUIT : ASK_RESTART);
    } else if (chosen == PAUSE_RESTART) {
        start_level(app, game, game->level);
    } else if (chosen == PAUSE_OPTIONS) {
        pf_show_options(app);
    } else if (chosen == PAUSE_QUIT) {
        fade_to(game, TITLE);
    }
}

static void update_cleared(pf_app *app, Game *game) {
    pf_move_particles(game->particles, MAX_PARTICLES, NULL);
    if (game->screen_ticks < TALLY_TICKS) {
        if (game->screen_ticks % 5 == 0) {
            audio_play(app, SOUND_MENU);
        }
        return;
    }
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    if (chosen == CLEARED_AGAIN) {
        start_level(app, game, game->level);
    } else if (chosen == CLEARED_NEXT && game->level + 1 < LEVEL_COUNT) {
        start_level(app, game, game->level + 1);
    } else if (chosen == CLEARED_NEXT) {
        fade_to(game, ENDING);
    } else if (chosen == PF_CANCELLED) {
        fade_to(game, TITLE);
    }
}

static void update_ending(pf_app *app, Game *game) {
    effects_fireworks(app, game);
    if (game->screen_ticks > STORY_TICKS && pf_any_pressed(app)) {
        fade_to(game, TITLE);
    }
}

void game_init(pf_app *app, Game *game) {
    records_merge(app, game->records);
    show(game, TITLE);
    int level = pf_param_int(app, "level", 1, LEVEL_COUNT, 0);
    if (level > 0) {
        start_level(app, game, level - 1);
    }
}

void game_update(pf_app *app, Game *game) {
    static void (*const updates[SCREEN_COUNT])(pf_app *, Game *) = {
        [TITLE] = update_title,          [CHOOSE] = update_choose,     [PLAY] = update_play,
        [PAUSE] = update_pause,          [CLEARED] = update_cleared,   [ENDING] = update_ending,
        [ASK_RESTART] = update_question, [ASK_QUIT] = update_question,
    };
    game->screen_ticks++;
    game->fade_ticks -= game->fade_ticks > 0;
    updates[game->screen](app, game);
    audio_follow_game(app, game);
}
