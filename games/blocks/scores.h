/* The table of high scores, and entering a name for it. */
#ifndef BLOCKS_SCORES_H
#define BLOCKS_SCORES_H

#include "scoring.h"

enum { SCORE_ROWS = 8, NAME_LENGTH = 8, NAME_BYTES = 12, NO_RANK = -1 };

/* The keyboard on the screen, for gamepads and fingers. Its last two keys erase and finish. */
#define NAME_KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! "
enum { KEY_COLUMNS = 7, KEY_COUNT = 42, KEY_ERASE = KEY_COUNT - 2, KEY_DONE = KEY_COUNT - 1 };

typedef struct Score {
    char name[NAME_BYTES];
    int32_t points, lines, level;
} Score;

/* This is what is saved. */
typedef struct Scores {
    Score rows[SCORE_ROWS]; /* best first */
    char last_name[NAME_BYTES];
} Scores;

typedef struct NameEntry {
    char name[NAME_BYTES];
    int32_t key;
    int32_t offered; /* the name is the last player's, which typing replaces */
} NameEntry;

/* Reads the saved table, or makes a starting one and returns false. */
bool scores_read(pf_app *app, Scores *scores);
/* Adds the rows that another copy of the game, or another tab, has saved since. */
void scores_merge(pf_app *app, Scores *scores);
/* The row that these points would take, or NO_RANK. */
int scores_rank(const Scores *scores, int points);
/* Enters a game, and saves the table. Returns its row, or NO_RANK if others have pushed it out. */
int scores_add(pf_app *app, Scores *scores, const char *name, const Tally *tally);
/* Whether the table has rows that could not be saved. */
bool scores_are_unsaved(pf_app *app);

void name_entry_start(NameEntry *entry, const Scores *scores);
/* Applies this tick's typing or choosing; `pointed` is a key, or -1. Returns whether the name is
 * finished. */
bool name_entry_update(pf_app *app, NameEntry *entry, const pf_menu_input *input, int pointed);

#endif
