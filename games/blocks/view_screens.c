#include <stdio.h>
#include <stdlib.h>

#include "view.h"

enum { SCENE_FADE_TICKS = 20, DANGER_HEIGHT = VISIBLE_ROWS - 4, DIMMED = 110 };

static void draw_menu(const View *view, const Menu *menu, int first, int items) {
    for (int i = 0; i < items; i++) {
        draw_item(view, menu, (pf_point){i, i}, first + i == view->game->item,
                  menu->items[first + i]);
    }
}

static void draw_name_keys(const View *view) {
    const Menu *keys = &view->layout->name_keys;
    const int first_word = KEY_ERASE - 1; /* Space, and the two keys after it */
    for (int key = 0; key < KEY_COUNT; key++) {
        char letter[2] = {NAME_KEYS[pf_min(key, first_word)]};
        draw_item(view, keys, (pf_point){key % KEY_COLUMNS, key / KEY_COLUMNS},
                  key == view->game->entry.key,
                  key < first_word ? letter : keys->items[key - first_word]);
    }
}

static void draw_score_table(const View *view) {
    if (view->game->item == SCORES_UNSAVED) {
        draw_label(view, &view->layout->unsaved);
    }
    for (int rank = 0; rank < SCORE_ROWS; rank++) {
        const Score *row = &view->game->scores.rows[rank];
        const int numbers[COLUMN_COUNT] = {rank + 1, 0, row->points, row->lines, row->level};
        for (int column = 0; column < COLUMN_COUNT; column++) {
            Label label = view->layout->score_columns[column];
            if (rank == view->game->new_rank) {
                label.color = COLOR_ACCENT;
                label.font = label.font == FONT_LARGE ? FONT_HEADING : label.font;
            }
            char number[16];
            snprintf(number, sizeof number, "%d", numbers[column]);
            draw_text_at(view, &label, 0, rank * view->layout->score_step,
                         column == COLUMN_NAME ? row->name : number);
        }
    }
}

/* Whatever a screen has besides its panels and labels. */
static void draw_contents(const View *view, int screen) {
    const Layout *layout = view->layout;
    const Game *game = view->game;
    if (screen == SCREEN_TITLE) {
        draw_menu(view, &layout->title_menu, 0, TITLE_ITEMS);
    } else if (screen == SCREEN_SCORES) {
        draw_score_table(view);
    } else if (screen == SCREEN_NAME) {
        draw_name_keys(view);
    } else if (screen == SCREEN_PAUSE) {
        draw_menu(view, &layout->pause_menu, game->item > QUIT_QUESTION ? QUIT_QUESTION : 0,
                  PAUSE_ITEMS);
    } else if ((screen == SCREEN_PLAY || screen == SIDE_PLAY) && game->screen != SCREEN_PAUSE) {
        const WellLayout *place = screen == SIDE_PLAY ? &layout->versus : &layout->play;
        const Player *player = &game->players[view->side];
        bool has_won = game->screen == SCREEN_GAME_OVER && player->well.phase != PHASE_LOST;
        draw_well(view, place, player);
        draw_incoming(view, place, screen == SIDE_PLAY ? game->versus.incoming[view->side] : 0);
        if (game->screen != SCREEN_READY && !has_won) {
            draw_effects(view, place, player);
        }
    }
}

static void draw_screen_at(const View *view, int index, int x, int y) {
    const Screen *screen = &view->layout->screens[index];
    if (!screen->origin.show) {
        return;
    }
    pf_set_origin(view->page, x, y);
    draw_panels(view, screen);
    draw_logo(view, screen->logo);
    draw_labels(view, screen);
    draw_contents(view, index);
}

static void draw_screen(const View *view, int index, int dy) {
    Spot origin = view->layout->screens[index].origin;
    draw_screen_at(view, index, origin.x, origin.y + dy);
}

/* A new level's scene comes in through a fade, and a lost game's goes dim. */
static void draw_play_scene(View *view) {
    const Player *player = &view->game->players[0];
    const Well *well = &player->well;
    int since_change = player->level_age - SCENE_FADE_TICKS;
    int fade = pf_max(0, 255 - abs(since_change) * 255 / SCENE_FADE_TICKS);
    if (well->phase == PHASE_LOST) {
        fade = pf_min(well->phase_ticks * DIMMED / PETRIFY_TICKS, DIMMED);
    }
    draw_scene(view, well->tally.level - (since_change < 0), fade);

    if (well->phase != PHASE_LOST && stack_height(&well->stack) >= DANGER_HEIGHT) {
        int pulse = 34 + pf_mul(30, pf_sin(player->ticks % 64 * (PF_ONE / 64)));
        pf_palette_fade(&view->page->palette, GLASS_FIRST, GLASS_COLORS,
                        view->layout->colors[COLOR_DANGER], pulse);
    }
}

static void draw_play(View *view) {
    const Game *game = view->game;
    bool running = game->screen != SCREEN_PAUSE && game->screen != SCREEN_READY;
    draw_play_scene(view);
    draw_screen(view, SCREEN_PLAY, running ? well_jolt(&view->layout->play, &game->players[0]) : 0);
    if (game->screen == SCREEN_GAME_OVER) {
        int wait = pf_max(0, PETRIFY_TICKS - game->screen_ticks);
        draw_screen(view, SCREEN_GAME_OVER, -wait * wait / 2); /* it falls into place */
    } else if (game->screen != SCREEN_PLAY) {
        draw_screen(view, game->screen, 0);
    }
}

static int verdict_on(const Game *game, int side) {
    if (game->players[side].well.phase == PHASE_LOST) {
        return SIDE_LOST;
    }
    return game->versus.wins[side] >= WINS_NEEDED ? SIDE_CHAMPION : SIDE_WON;
}

/* What is drawn over a side goes in the middle of its well. */
static void draw_side(const View *view) {
    const Game *game = view->game;
    const WellLayout *place = &view->layout->versus;
    Spot origin = view->layout->screens[SIDE_PLAY].origin;
    int x = origin.x + view->side * view->layout->side_step.x;
    int y = origin.y + view->side * view->layout->side_step.y;
    int jolt = game->screen == SCREEN_PLAY ? well_jolt(place, &game->players[view->side]) : 0;
    draw_screen_at(view, SIDE_PLAY, x, y + jolt);
    pf_point middle = middle_of_well(view->layout, view->side);
    if (game->screen == SCREEN_GAME_OVER) {
        int wait = pf_max(0, PETRIFY_TICKS - game->screen_ticks);
        draw_screen_at(view, verdict_on(game, view->side), middle.x, middle.y - wait * wait / 2);
    } else if (game->screen != SCREEN_PLAY) {
        draw_screen_at(view, game->screen == SCREEN_READY ? SIDE_READY : SCREEN_PAUSE, middle.x,
                       middle.y);
    }
    if (game->screen == SCREEN_READY && !game->joined[view->side]) {
        draw_screen_at(view, SIDE_OPEN, middle.x, middle.y);
    }
}

static void draw_versus(View *view) {
    draw_scene(view, view->game->games_started, 0);
    for (view->side = 0; view->side < SIDES; view->side++) {
        draw_side(view);
    }
}

void draw_game(pf_canvas *page, const Theme *theme, const Game *game) {
    View view = {.page = page, .game = game, .theme = theme, .layout = &theme->layout};
    if (game->screen >= SCREEN_PLAY && game->is_versus) {
        draw_versus(&view);
    } else if (game->screen >= SCREEN_PLAY) {
        draw_play(&view);
    } else {
        draw_scene(&view, game->start_level, 0);
        draw_screen(&view, game->screen, 0);
    }
    pf_palette_fade(&page->palette, 0, 256, (pf_color){0}, fade_amount(game));
}
