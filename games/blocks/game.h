/* The whole state of the game, and how it passes from screen to screen. Only where clicks land
 * depends on the layout, so a replay with none plays the same under any mod. */
#ifndef BLOCKS_GAME_H
#define BLOCKS_GAME_H

#include "bot.h"
#include "scores.h"
#include "versus.h"

enum { ACTION_ROTATE_RIGHT, ACTION_ROTATE_LEFT, ACTION_HARD_DROP, ACTION_HOLD };

/* Those after SCREEN_PLAY are drawn over it. */
enum {
    SCREEN_TITLE,
    SCREEN_SCORES,
    SCREEN_NAME,
    SCREEN_PLAY,
    SCREEN_READY,
    SCREEN_PAUSE,
    SCREEN_GAME_OVER,
    SCREEN_DEMO,
    SCREEN_COUNT
};

enum {
    TITLE_PLAY,
    TITLE_VERSUS,
    TITLE_LEVEL,
    TITLE_SCORES,
    TITLE_OPTIONS,
    TITLE_QUIT,
    TITLE_ITEMS
};
enum { PAUSE_RESUME, PAUSE_OPTIONS, PAUSE_QUIT, PAUSE_ITEMS };
/* The question that PAUSE_QUIT leads to takes the menu's place. */
enum { QUIT_QUESTION = PAUSE_ITEMS, QUIT_NO, QUIT_YES };
enum { SCORES_SAVED, SCORES_UNSAVED };

enum { FADE_TICKS = 16 };
enum { PETRIFY_TICKS = 2 * ROWS }; /* a lost well turns to stone, from the floor up */

typedef struct Game {
    int32_t screen;
    int32_t screen_ticks; /* since it opened or, on the title, since the last press */
    int32_t fade_ticks;   /* left of a fade from black */
    int32_t item;         /* of the menu on show; with the scores, whether they are saved */
    int32_t start_level;
    int32_t games_started;
    int32_t endless_demo;
    int32_t new_rank; /* the row of the high scores to mark, or NO_RANK */
    int32_t is_versus;
    int32_t joined[SIDES]; /* the bot plays a side until its player presses something */
    char names[SIDES][PF_MAX_NAME_BYTES + 1];
    Versus versus;
    Player players[SIDES]; /* a game for one has the first */
    Bot bots[SIDES];
    Scores scores;
    NameEntry entry;
} Game;

void game_init(pf_app *app, Game *game);
void game_update(pf_app *app, Game *game);

#endif
