/* From true colour to the palette, by ordered dithering between two entries.
 *
 * The colour cube is cut into cells as fine as the VGA's, and a cell's pair is found when it is
 * first needed. It depends on the cell and the palette alone, so history makes no difference. */
#ifndef PF_VIEW3D_DITHER_TABLE_H
#define PF_VIEW3D_DITHER_TABLE_H

#include "gfx/color/matcher.h"

enum { DITHER_BITS = 6, DITHER_CELLS = 1 << 3 * DITHER_BITS, DITHER_LEVELS = 16 };

typedef struct DitherPair {
    uint8_t dark, light;
    uint8_t share; /* of the light one, out of DITHER_LEVELS */
    bool known;
} DitherPair;

/* Starts zeroed. */
typedef struct DitherTable {
    Matcher matcher;
    ColorRange range;
    uint32_t *histogram; /* during a rehearsal, how often each cell was asked for; else NULL */
    DitherPair cells[DITHER_CELLS];
} DitherTable;

/* Returns whether the palette or the range has changed. */
bool pf__dither_table_use(DitherTable *table, const pf_palette *palette, ColorRange range);
DitherPair pf__dither_table_find(DitherTable *table, int cell);
/* Without the memory for a histogram, nothing is counted. */
void pf__dither_table_begin_histogram(DitherTable *table);
/* Writes at most `limit` colours for what was counted, and returns how many. */
int pf__dither_table_end_histogram(DitherTable *table, int limit, pf_color *colors);

/* Bayer's pattern: from 0 to DITHER_LEVELS - 1. */
static inline int dither_level(int x, int y) {
    static const uint8_t levels[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return levels[y & 3][x & 3];
}

/* Each part from 0 to 255. */
static inline DitherPair dither_pair(DitherTable *table, int r, int g, int b) {
    enum { LOST = 8 - DITHER_BITS };
    int cell = (r >> LOST << DITHER_BITS | g >> LOST) << DITHER_BITS | b >> LOST;
    return table->cells[cell].known ? table->cells[cell] : pf__dither_table_find(table, cell);
}

static inline uint8_t dithered_index(DitherTable *table, int r, int g, int b, int level) {
    DitherPair pair = dither_pair(table, r, g, b);
    return (uint8_t)(pair.dark ^ ((pair.dark ^ pair.light) & -(level < pair.share)));
}

#endif
