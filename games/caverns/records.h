/* The best time and the most gems of each cave, and their saves. */
#ifndef CAVERNS_RECORDS_H
#define CAVERNS_RECORDS_H

#include "cave.h"
#include "levels.h"

/* As `ticks`: some other cave was finished in this one's place, which opens the next. */
enum { UNTIMED = -1 };

/* The best of a level so far; zero until it has been finished. Saves hold these. */
typedef struct Record {
    int32_t ticks, gems;
} Record;

/* Takes in what is saved, wherever that is better. Another copy of the game may have saved it. */
void records_merge(pf_app *app, Record records[LEVEL_COUNT]);
/* Enters a finished level, and saves. Merge first. */
void records_add(pf_app *app, Record records[LEVEL_COUNT], int level, Record result);
/* Whether that level's record could not be saved. */
bool record_is_unsaved(pf_app *app, int level);

#endif
