#include "formats/font/gpos.h"

enum { PAIR_LOOKUP = 2, EXTENSION_LOOKUP = 9, X_ADVANCE = 4, MAX_STEPS = 1 << 18 };

/* 0 past the end. */
static size_t word(const Gpos *gpos, size_t at) {
    Reader table = gpos->table;
    reader_seek(&table, at);
    return read_be16(&table);
}

static void add_lookup(Gpos *gpos, size_t index, int *steps) {
    const size_t list = word(gpos, 8);
    const size_t lookup = list + word(gpos, list + 2 + 2 * index);
    for (size_t i = 0; i < word(gpos, lookup + 4) && ++*steps < MAX_STEPS; i++) {
        size_t at = lookup + word(gpos, lookup + 6 + 2 * i);
        size_t type = word(gpos, lookup);
        if (type == EXTENSION_LOOKUP) {
            const size_t offset = word(gpos, at + 4) << 16 | word(gpos, at + 6);
            type = offset < gpos->table.size ? word(gpos, at + 2) : 0;
            at += offset;
        }
        if (type == PAIR_LOOKUP && gpos->count < MAX_PAIR_TABLES) {
            gpos->pairs[gpos->count].at = (uint32_t)at;
            gpos->pairs[gpos->count++].lookup = (uint16_t)index;
        }
    }
}

/* Text has no script or language here, so every `kern` feature counts. */
void pf__gpos_open(Gpos *gpos, Reader table) {
    gpos->table = table;
    gpos->count = 0;
    uint8_t is_wanted[(1 << 16) / 8] = {0};
    const size_t features = word(gpos, 6);
    int steps = 0;
    for (size_t i = 0; features && i < word(gpos, features); i++) {
        const size_t record = features + 2 + 6 * i;
        const size_t feature = features + word(gpos, record + 4);
        const bool is_kern =
            word(gpos, record) == ('k' << 8 | 'e') && word(gpos, record + 2) == ('r' << 8 | 'n');
        for (size_t j = 0; is_kern && j < word(gpos, feature + 2) && ++steps < MAX_STEPS; j++) {
            const size_t index = word(gpos, feature + 4 + 2 * j);
            is_wanted[index / 8] |= (uint8_t)(1 << index % 8);
        }
    }
    const size_t lookup_count = word(gpos, word(gpos, 8));
    for (size_t index = 0; index < lookup_count; index++) {
        if (is_wanted[index / 8] >> index % 8 & 1) {
            add_lookup(gpos, index, &steps);
        }
    }
}

/* Searches a counted list of records that start with a glyph, or a range of them. Returns where the
 * record is; 0 if there is none. */
static size_t find(const Gpos *gpos, size_t list, size_t size, bool has_ranges, size_t glyph) {
    for (size_t low = 0, high = word(gpos, list); low < high;) {
        const size_t middle = (low + high) / 2;
        const size_t at = list + 2 + middle * size;
        if (glyph < word(gpos, at)) {
            high = middle;
        } else if (glyph > word(gpos, at + (has_ranges ? 2 : 0))) {
            low = middle + 1;
        } else {
            return at;
        }
    }
    return 0;
}

static bool find_covered(const Gpos *gpos, size_t coverage, size_t glyph, size_t *index) {
    const bool has_ranges = word(gpos, coverage) == 2;
    const size_t at = find(gpos, coverage + 2, has_ranges ? 6 : 2, has_ranges, glyph);
    *index = has_ranges ? word(gpos, at + 4) + glyph - word(gpos, at) : (at - coverage - 4) / 2;
    return at != 0;
}

static size_t class_of(const Gpos *gpos, size_t classes, size_t glyph) {
    if (word(gpos, classes) == 1) {
        const size_t index = glyph - word(gpos, classes + 2);
        return index < word(gpos, classes + 4) ? word(gpos, classes + 6 + 2 * index) : 0;
    }
    const size_t at = find(gpos, classes + 2, 6, true, glyph);
    return at ? word(gpos, at + 4) : 0;
}

/* A value has a word for each bit of its format. */
static size_t size_of_value(size_t format) {
    size_t size = 0;
    for (format &= 0xFF; format; format &= format - 1) {
        size += 2;
    }
    return size;
}

/* Where a pair's first value is; 0 if the table lacks the pair. */
static size_t find_pair(const Gpos *gpos, size_t table, size_t left, size_t right) {
    size_t index = 0;
    if (!find_covered(gpos, table + word(gpos, table + 2), left, &index)) {
        return 0;
    }
    const size_t size = size_of_value(word(gpos, table + 4)) + size_of_value(word(gpos, table + 6));
    if (word(gpos, table) == 1) {
        const size_t at =
            index < word(gpos, table + 8)
                ? find(gpos, table + word(gpos, table + 10 + 2 * index), 2 + size, false, right)
                : 0;
        return at ? at + 2 : 0;
    }
    const uint64_t row = class_of(gpos, table + word(gpos, table + 8), left);
    const uint64_t column = class_of(gpos, table + word(gpos, table + 10), right);
    const uint64_t at = table + 16 + (row * word(gpos, table + 14) + column) * size;
    return row < word(gpos, table + 12) && column < word(gpos, table + 14) && at < gpos->table.size
               ? (size_t)at
               : 0;
}

/* Languages may repeat a pair, so the first amount is taken, not the sum. */
int pf__gpos_kerning(const Gpos *gpos, unsigned left, unsigned right) {
    int settled = -1; /* a lookup that has said 0 */
    for (int i = 0; i < gpos->count; i++) {
        const size_t table = gpos->pairs[i].at;
        const size_t at =
            gpos->pairs[i].lookup == settled ? 0 : find_pair(gpos, table, left, right);
        const size_t format = at ? word(gpos, table + 4) : 0;
        const int amount =
            format & X_ADVANCE ? (int16_t)word(gpos, at + size_of_value(format % X_ADVANCE)) : 0;
        if (amount != 0) {
            return amount;
        }
        settled = at ? gpos->pairs[i].lookup : settled;
    }
    return 0;
}
