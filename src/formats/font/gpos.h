/* Kerning from an OpenType GPOS table. Most fonts now keep it only there, and FreeType reads only
 * the older `kern` table. */
#ifndef PF_FORMATS_FONT_GPOS_H
#define PF_FORMATS_FONT_GPOS_H

#include "base/reader.h"

enum { MAX_PAIR_TABLES = 1024 };

typedef struct Gpos {
    Reader table;
    struct {
        uint32_t at;
        uint16_t lookup;
    } pairs[MAX_PAIR_TABLES];
    int count; /* 0 with no kerning */
} Gpos;

/* It borrows the table. What is damaged in that gives no kerning. */
void pf__gpos_open(Gpos *gpos, Reader table);
/* Between two glyphs, by their indices, in the font's units. */
int pf__gpos_kerning(const Gpos *gpos, unsigned left, unsigned right);

#endif
