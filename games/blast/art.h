/* The pictures, and the places in their palette. */
#ifndef BLAST_ART_H
#define BLAST_ART_H

#include "round.h"

/* The first index of each ramp, from dark to light. The seats' four follow one another. */
enum {
    GRAY = 1,
    TEAM = 17,
    TEAM_SHADES = 12,
    FIRE = 65,
    GOLD = 83,
    CYAN = 95,
    WOOD = 103,
    NIGHT = 117
};
enum { BLACK = GRAY, DIM = GRAY + 8, PALE = GRAY + 13, WHITE = GRAY + 15, YELLOW = GOLD + 9 };

/* The robot's sheet has a row for each Way but STILL, and then these. */
enum { ROBOT_ROW = 8, ROBOT_CHEER = 32, ROBOT_SPIN = 40, ROBOT_SLUMP = 44 };
enum { PORTRAIT_BLINK = 1, PORTRAIT_BEATEN, PORTRAIT_CHEER, CHEER_PORTRAITS = 5 };
enum { SIGN_STAR = ITEM_KINDS - 1, SIGN_NO_STAR, FLAME_STAGES = 8 };

typedef struct Art {
    pf_image robot, portraits, heads, bomb, flames, items, signs, stars, block, logo;
    pf_font banner;
    pf_remap teams[SEATS];
    pf_remap shadow, dusk, flash, ghost;
    pf_remap burning[4];
    pf_look look;
} Art;

extern Art art;

void art_load(pf_app *app);

static inline int team_color(int seat, int shade) { return TEAM + seat * TEAM_SHADES + shade; }

#endif
