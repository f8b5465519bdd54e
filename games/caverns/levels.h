#ifndef CAVERNS_LEVELS_H
#define CAVERNS_LEVELS_H

#include <pageflip.h>

enum { LEVEL_COUNT = 6 };
enum { THEME_MOSS, THEME_MINE, THEME_CRYSTAL, THEME_WELL, THEME_FORGE, THEME_COUNT };

typedef struct Level {
    const char *name, *file, *song;
    int theme;
    uint64_t stock_hash; /* the level_hash of the cave that the slot "records" is for */
} Level;

extern const Level LEVELS[LEVEL_COUNT];

/* Loads the palette and every level. One that cannot be played ends the program. */
void levels_load(pf_app *app);
pf_map level_map(int level);
int level_gems(int level);
/* Tells one cave from another by what bears on play, and not by its art or how its file is written.
 */
uint64_t level_hash(int level);

#endif
