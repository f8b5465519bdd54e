/* The game's whole state, and the screens that it goes through. */
#ifndef CAVERNS_GAME_H
#define CAVERNS_GAME_H

#include "records.h"

enum { ACTION_JUMP };
enum { WIDTH = 320, HEIGHT = 200, BAR_HEIGHT = 14, FADE_TICKS = 20, MAX_PARTICLES = 200 };
enum { TALLY_TICKS = SECOND, STORY_TICKS = 5 * SECOND };

typedef enum Screen {
    TITLE,
    CHOOSE,
    PLAY,
    PAUSE,
    CLEARED,
    ENDING,
    ASK_RESTART,
    ASK_QUIT,
    SCREEN_COUNT
} Screen;
enum { TITLE_PLAY, TITLE_CHOOSE, TITLE_OPTIONS, TITLE_QUIT };
enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_OPTIONS, PAUSE_QUIT };
enum { CLEARED_NEXT, CLEARED_AGAIN };
enum { ANSWER_NO, ANSWER_YES };

typedef struct Game {
    int32_t screen, screen_ticks, fade_ticks;
    int32_t level;
    int32_t best_before;    /* the level's best time when it began */
    int32_t look_ahead;     /* of the camera, in pixels */
    int32_t streak, gem_at; /* gems taken in quick succession, and the tick of the last */
    Record records[LEVEL_COUNT];
    pf_menu menu;
    Cave cave;
    pf_camera camera;
    pf_particle particles[MAX_PARTICLES];
} Game;

void game_init(pf_app *app, Game *game);
void game_update(pf_app *app, Game *game);

static inline bool is_paused(const Game *game) {
    return game->screen == PAUSE || game->screen == ASK_RESTART || game->screen == ASK_QUIT;
}

/* Whether a replay of the first version is playing, which asked no questions and took every
 * cave for a stock one. */
static inline bool is_first_version(const pf_app *app) { return !pf_played_version(app)[0]; }

typedef struct Clock {
    char text[16];
} Clock;

/* Minutes, seconds and tenths; dashes for 0 or less. */
Clock clock_text(int ticks);

#endif
