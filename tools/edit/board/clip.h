/* Loose cells: a stamp, a floating selection or the clipboard. */
#ifndef PF_TOOLS_EDIT_BOARD_CLIP_H
#define PF_TOOLS_EDIT_BOARD_CLIP_H

#include "edit/grid.h"

enum { NO_CELL = -1 };

/* A zeroed one is empty, as it is after memory runs out. */
typedef struct Clip {
    int width, height;
    int32_t *cells;
    int32_t clear; /* cells of this value leave what is beneath; or NO_CELL */
    bool holds_tiles;
} Clip;

/* Its cells are 0. */
Clip clip_create(int width, int height, int32_t clear, bool holds_tiles);
Clip clip_of_grid(const Grid *grid, pf_rect box, int32_t clear);
Clip clip_copy(const Clip *clip);
/* Frees the old one. */
void clip_replace(Clip *clip, Clip with);
/* Takes PF_FLIP_ and PF_TURN_ values. With `turns_tiles`, each tile is turned too. */
void clip_turn(Clip *clip, int flip, bool turns_tiles);

#endif
