/* The game's whole state, and the screens that it goes through. */
#ifndef BLAST_GAME_H
#define BLAST_GAME_H

#include "arena.h"
#include "bot.h"

enum { ACTION_BOMB };
enum { WIDTH = 640, HEIGHT = 480, BAR_HEIGHT = 64, MAX_PARTICLES = 160, MAX_WINS = 5 };
enum { COUNT_TICKS = 40, COUNTDOWN_TICKS = 3 * COUNT_TICKS, FADE_TICKS = 15, TALLY_TICKS = 45 };

typedef enum Screen {
    TITLE,
    SETUP,
    COUNTDOWN,
    PLAY,
    PAUSE,
    SCORES,
    CHAMPION,
    ASK_END,
    SCREEN_COUNT
} Screen;
typedef enum Driver { NOBODY, HUMAN, BOT } Driver;

/* What is chosen before a match. */
typedef struct Setup {
    int32_t joined[SEATS];
    int32_t arena; /* from 1; 0 is each in turn */
    int32_t wins, bots, skill;
} Setup;

typedef struct Game {
    int32_t screen, screen_ticks, fade_ticks, shake_ticks;
    Setup setup;
    int32_t drivers[SEATS], wins[SEATS];
    int32_t arena, round_number;
    int32_t over_ticks; /* since the round had one bomber left, or none */
    int32_t winner;     /* of the last round; -1 for a draw */
    Bot bots[SEATS];
    char names[SEATS][PF_MAX_NAME_BYTES + 1];
    pf_menu menu;
    Round round;
    pf_particle particles[MAX_PARTICLES];
} Game;

void game_load(pf_app *app);
void game_init(pf_app *app, Game *game);
void game_update(pf_app *app, Game *game);

/* A place in the round, as a pixel of its arena's map. */
static inline pf_point pixel_of(const Game *game, pf_point at) {
    pf_point corner = arena_at(game->arena)->corner;
    return (pf_point){at.x * TILE / SPAN - corner.x * TILE + TILE / 2,
                      at.y * TILE / SPAN - corner.y * TILE + TILE / 2};
}

#endif
