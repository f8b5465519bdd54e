/* A matcher's lists, laid out for vectors. It suits colours that come a few at a time, or that lie
 * too far apart to share a shortlist. */
#ifndef PF_GFX_COLOR_CELL_TABLE_H
#define PF_GFX_COLOR_CELL_TABLE_H

#include "gfx/color/matcher.h"
#include "gfx/kernels/kernels.h"

enum { CELL_TABLE_BATCH = 32 };

typedef struct CellTable CellTable;

/* To be freed, before the matcher changes. NULL for lack of memory. */
CellTable *pf__cell_table_create(Matcher *matcher);
/* Finds the least ranks of up to CELL_TABLE_BATCH packed colours: a multiple of RANK_SLACK. */
void pf__cell_table_rank(CellTable *table, const uint32_t *colors, int count, uint32_t *ranks);

#endif
