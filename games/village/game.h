/* The game's whole state, and the screens that it goes through. */
#ifndef VILLAGE_GAME_H
#define VILLAGE_GAME_H

#include "battle.h"

enum { ACTION_STEAL, ACTION_MAP };
#define VILLAGE_ACTIONS                                                                            \
    {                                                                                              \
        [ACTION_STEAL] = {"pick_pocket", {"x"}, "x"}, [ACTION_MAP] = { "map", {"m tab"}, "y" }     \
    }

enum { FADE_TICKS = 16, NOTICE_TICKS = 200, CREDITS_TICKS = 120, SLOT_COUNT = 3 };

typedef enum Screen {
    TITLE,
    PLAY,
    FIGHT,
    PAUSE,
    PARTY,
    MAP,
    SAVING,
    LOADING,
    THE_END,
    ASK_QUIT,
    NOT_SAVED,
    /* There is one of each of these for each slot. */
    ASK_SAVE,
    ASK_LOAD = ASK_SAVE + SLOT_COUNT,
    WRITING = ASK_LOAD + SLOT_COUNT /* for a tick, until it is known whether that worked */
} Screen;

enum { ANSWER_NO, ANSWER_YES };

/* What a save holds. */
typedef struct World {
    pf_events events;
    pf_people people[PF_PEOPLE(80)];
    pf_variables variables[PF_VARIABLES(240)];
    pf_changes changes[PF_CHANGES(120)];
} World;

typedef struct Game {
    World world;
    int32_t screen, screen_ticks;
    int32_t darkness; /* of a fade, up to FADE_TICKS */
    pf_map shown;
    pf_event faced;
    char notice[128];
    int32_t notice_ticks;
    pf_menu menu;
    Battle battle;
} Game;

extern pf_town *town;

void game_load(pf_app *app);
void game_init(pf_app *app, Game *game);
void game_update(pf_app *app, Game *game);

pf_person game_hero(const Game *game);
void game_show(Game *game, Screen screen);
void game_notify(Game *game, const char *text);

/* Opens a question on that screen, with the cursor on the answer that loses nothing. */
void game_ask(Game *game, Screen screen, const char *question, const char *yes);

/* Whether a replay of the first version is playing, which asked no questions. */
static inline bool is_first_version(const pf_app *app) { return !pf_played_version(app)[0]; }

/* saves.c */
/* Shows SAVING or LOADING. */
void saves_list(pf_app *app, Game *game, Screen screen);
/* Runs those, NOT_SAVED, and the questions about a slot. */
void saves_update(pf_app *app, Game *game);
/* Leaves WRITING, for PLAY or NOT_SAVED. */
void saves_finish(pf_app *app, Game *game);

/* commands.c */
extern const pf_command COMMANDS[];

#endif
