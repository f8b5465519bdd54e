#include "gfx/color/cell_table.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(COLOR_CELLS == 1 << 3 * MATCHER_FINE_BITS, "cells are the matcher's fine ones");

enum { MAX_BLOCKS = 3 * COLOR_CELLS };

struct CellTable {
    Matcher *matcher;
    int used;
    RankingList lists[COLOR_CELLS]; /* all zero until they are made */
    RankingBlock blocks[MAX_BLOCKS];
};

static void forget_cells(CellTable *table) {
    memset(table->lists, 0, sizeof table->lists);
    table->used = 0;
}

CellTable *pf__cell_table_create(Matcher *matcher) {
    CellTable *table = malloc(sizeof *table);
    if (table) {
        table->matcher = matcher;
        forget_cells(table);
    }
    return table;
}

NEVER_INLINE void add_cell(CellTable *table, RankingList *list, uint32_t color) {
    const uint8_t *entries = matcher_list(table->matcher, color_of_word(color));
    RankingBlock *blocks = table->blocks + table->used;
    table->used += pf__matcher_lay_out(table->matcher, entries + 1, entries[0] + 1, blocks);
    *list = (RankingList){blocks, table->blocks + table->used};
}

void pf__cell_table_rank(CellTable *table, const uint32_t *colors, int count, uint32_t *ranks) {
    if (table->used + CELL_TABLE_BATCH * table->matcher->block_count > MAX_BLOCKS) {
        forget_cells(table);
    }
    const RankingList *lists[CELL_TABLE_BATCH];
    UNROLL_4
    for (int i = 0; i < count; i++) {
        RankingList *list = &table->lists[color_cell(colors[i])];
        if (!list->blocks) {
            add_cell(table, list, colors[i]);
        }
        lists[i] = list;
    }
    table->matcher->kernels->listed_ranks(ranks, colors, count, lists);
}
