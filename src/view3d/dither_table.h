/* From true colour to the palette, by ordered dithering between two entries.
 *
 * The colour cube is cut into cells as fine as the VGA's, and a cell's pair is found when it is
 * first needed. It depends on the cell and the palette alone, so history makes no difference. */
#ifndef PF_VIEW3D_DITHER_TABLE_H
#define PF_VIEW3D_DITHER_TABLE_H

#include "gfx/color/matcher.h"

enum { INK_BITS = 6, INK_CELLS = 1 << 3 * INK_BITS, DITHER_LEVELS = 16 };

typedef struct Ink {
    uint8_t dark, light;
    uint8_t share; /* of the light one, out of DITHER_LEVELS */
    bool known;
} Ink;

/* Starts zeroed. */
typedef struct DitherTable {
    Matcher matcher;
    ColorRange range;
    uint32_t *tally; /* during a rehearsal, how often each cell was asked for; else NULL */
    Ink cells[INK_CELLS];
} DitherTable;

void pf__dither_table_use(DitherTable *inks, const pf_palette *palette, ColorRange range);
Ink pf__dither_table_find(DitherTable *inks, int cell);
/* Without the memory for a tally, nothing is counted. */
void pf__dither_table_begin_tally(DitherTable *inks);
/* Writes at most `limit` colours for what was counted, and returns how many. */
int pf__dither_table_end_tally(DitherTable *inks, int limit, pf_color *colors);

/* Bayer's pattern: from 0 to DITHER_LEVELS - 1. */
static inline int dither_level(int x, int y) {
    static const uint8_t levels[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return levels[y & 3][x & 3];
}

/* Each part from 0 to 255. */
static inline uint8_t ink_for(DitherTable *inks, int r, int g, int b, int level) {
    enum { LOST = 8 - INK_BITS };
    int cell = (r >> LOST << INK_BITS | g >> LOST) << INK_BITS | b >> LOST;
    Ink ink = inks->cells[cell];
    if (!ink.known) {
        ink = pf__dither_table_find(inks, cell);
    }
    return (uint8_t)(ink.dark ^ ((ink.dark ^ ink.light) & -(level < ink.share)));
}

#endif
