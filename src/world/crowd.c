/* A stack of hashed grids, with cells of 4, 16, 64... pixels. Each box is filed once, by its top
 * left corner, in the finest grid whose cells are no smaller than it. So memory is one slot a box,
 * and a few huge boxes cost the small ones nothing. */
#include <limits.h>
#include <string.h>

#include <pageflip/body.h>
#include <pageflip/vectors.h>

#include "base/mistakes.h"

enum { LEVELS = 16, END = -1 };

/* A slot holds a box and the head of one chain of the hash table. */
enum { X, Y, WIDTH, HEIGHT, LEVEL, NEXT_IN_CHAIN, NEXT_IN_LEVEL, CHAIN };

typedef struct Level {
    int32_t first, count;
    int32_t width, height; /* of its widest and tallest boxes */
} Level;

_Static_assert(sizeof(Level[LEVELS]) == sizeof((pf_crowd){0}.opaque), "the levels fill a crowd");

typedef struct Search {
    const pf_crowd *crowd;
    pf_rect area;
    int after; /* only higher indices count */
    int partner;
    int32_t *found;
    pf_pair *pairs;
    int count, capacity;
    /* For the nearest: `partner` is left out, and `best` is the square of the distance to beat. */
    const pf_point *place;
    int nearest;
    int64_t best;
} Search;

static int shift_of(int level) { return 2 * level + 2; }

static int64_t cell_of(int64_t position, int level) { return position >> shift_of(level); }

static int32_t *chain_of(const pf_crowd *crowd, int64_t column, int64_t row, int level) {
    uint32_t hash = (uint32_t)column * 0x9E3779B1U + (uint32_t)row * 0xC13FA9A9U +
                    (uint32_t)level * 0x7F4A7C15U;
    hash = (hash ^ hash >> 15) * 0x85EBCA6BU;
    return &crowd->slots[(uint64_t)hash * (uint32_t)crowd->count >> 32].opaque[CHAIN];
}

pf_crowd pf_crowd_build(pf_crowd_slot *slots, const pf_rect *first, int count, size_t stride) {
    if (stride != 0 && stride < sizeof *first) {
        pf__mistake(NULL, __func__, "a stride of %zu is less than a pf_rect; it counts bytes",
                    stride);
    }
    pf_crowd crowd = {.slots = slots, .count = pf_max(count, 0)};
    Level levels[LEVELS] = {0};
    for (int i = 0; i < count; i++) {
        slots[i].opaque[CHAIN] = END;
    }
    for (int i = count - 1; i >= 0; i--) {
        pf_rect box;
        int32_t *slot = slots[i].opaque;
        memcpy(&box, (const char *)first + (size_t)i * (stride ? stride : sizeof box), sizeof box);
        memcpy(slot, &box, sizeof box);
        slot[LEVEL] = END;
        if (box.width <= 0 || box.height <= 0) {
            continue;
        }
        int at = 0;
        while (cell_of(pf_max(box.width, box.height) - 1, at) > 0) {
            at++;
        }
        Level level = levels[at];
        int32_t *chain = chain_of(&crowd, cell_of(box.x, at), cell_of(box.y, at), at);
        slot[LEVEL] = at;
        slot[NEXT_IN_CHAIN] = *chain;
        slot[NEXT_IN_LEVEL] = level.count ? level.first : END;
        *chain = i;
        levels[at] = (Level){i, level.count + 1, pf_max(level.width, box.width),
                             pf_max(level.height, box.height)};
    }
    memcpy(crowd.opaque, levels, sizeof levels);
    return crowd;
}

static bool runs_overlap(int64_t a, int a_length, int64_t b, int b_length) {
    return (a < b + b_length) & (b < a + a_length);
}

static bool is_wanted(const Search *search, const int32_t *slot, int index) {
    /* No branches: whether a neighbour overlaps cannot be predicted. */
    bool across = runs_overlap(slot[X], slot[WIDTH], search->area.x, search->area.width);
    bool down = runs_overlap(slot[Y], slot[HEIGHT], search->area.y, search->area.height);
    return across & down & (index > search->after);
}

static void try_as_nearest(Search *search, int index) {
    pf_rect box;
    memcpy(&box, search->crowd->slots[index].opaque, sizeof box);
    const pf_point apart = pf_point_sub(pf_rect_center(box), *search->place);
    const int64_t square = pf_point_dot(apart, apart);
    if (index != search->partner &&
        (square < search->best ||
         (square == search->best && (unsigned)index < (unsigned)search->nearest))) {
        search->best = square;
        search->nearest = index;
    }
}

static void report(Search *search, int index) {
    if (search->place) {
        try_as_nearest(search, index);
    } else if (search->count < search->capacity && search->pairs) {
        search->pairs[search->count] =
            (pf_pair){pf_min(index, search->partner), pf_max(index, search->partner)};
    } else if (search->count < search->capacity && search->found) {
        search->found[search->count] = index;
    }
    search->count += search->count < INT_MAX;
}

static void search_cell(Search *search, int64_t column, int64_t row, int at) {
    const pf_crowd_slot *slots = search->crowd->slots;
    for (int i = *chain_of(search->crowd, column, row, at); i != END;) {
        const int32_t *slot = slots[i].opaque;
        /* Other cells share the chain, and one of them may be searched too. */
        if (is_wanted(search, slot, i) && slot[LEVEL] == at && cell_of(slot[X], at) == column &&
            cell_of(slot[Y], at) == row) {
            report(search, i);
        }
        i = slot[NEXT_IN_CHAIN];
    }
}

static void search_level(Search *search, int at) {
    Level level;
    memcpy(&level, (const char *)search->crowd->opaque + (size_t)at * sizeof level, sizeof level);
    if (level.count == 0) {
        return;
    }
    pf_rect area = search->area;
    int64_t left = cell_of((int64_t)area.x - level.width + 1, at);
    int64_t top = cell_of((int64_t)area.y - level.height + 1, at);
    int64_t right = cell_of((int64_t)area.x + area.width - 1, at);
    int64_t bottom = cell_of((int64_t)area.y + area.height - 1, at);
    if ((right - left + 1) * (bottom - top + 1) > level.count) {
        const pf_crowd_slot *slots = search->crowd->slots;
        for (int i = level.first; i != END; i = slots[i].opaque[NEXT_IN_LEVEL]) {
            if (is_wanted(search, slots[i].opaque, i)) {
                report(search, i);
            }
        }
        return;
    }
    for (int64_t row = top; row <= bottom; row++) {
        for (int64_t column = left; column <= right; column++) {
            search_cell(search, column, row, at);
        }
    }
}

int pf_crowd_find(const pf_crowd *crowd, pf_rect area, int32_t *found, int capacity) {
    Search search = {.crowd = crowd, .area = area, .after = END, .capacity = capacity};
    search.found = found;
    for (int at = 0; at < LEVELS && area.width > 0 && area.height > 0; at++) {
        search_level(&search, at);
    }
    return search.count;
}

/* It looks ever further, until a box is no farther than it has looked. */
int pf_crowd_nearest(const pf_crowd *crowd, pf_point place, int range, int except) {
    Search search = {
        .crowd = crowd, .after = END, .partner = except, .place = &place, .nearest = END};
    range = pf_min(range, PF_MAX_DISTANCE);
    for (int reach = 8, looked = -1; looked < range && search.nearest == END; reach *= 2) {
        looked = pf_min(reach, range);
        search.best = (int64_t)looked * looked;
        search.area = pf_rect_around(place, 2 * looked + 1, 2 * looked + 1);
        for (int at = 0; at < LEVELS; at++) {
            search_level(&search, at);
        }
    }
    return search.nearest;
}

int pf_crowd_pairs(const pf_crowd *crowd, pf_pair *pairs, int capacity) {
    Search search = {.crowd = crowd, .pairs = pairs, .capacity = capacity};
    int coarsest = END;
    for (int i = 0; i < crowd->count; i++) {
        coarsest = pf_max(coarsest, crowd->slots[i].opaque[LEVEL]);
    }
    for (int i = 0; i < crowd->count; i++) {
        const int32_t *slot = crowd->slots[i].opaque;
        search.area = (pf_rect){slot[X], slot[Y], slot[WIDTH], slot[HEIGHT]};
        search.partner = i;
        /* The box in the finer grid finds the pair; in one grid, the earlier box does. */
        for (int at = slot[LEVEL]; at != END && at <= coarsest; at++) {
            search.after = at == slot[LEVEL] ? i : END;
            search_level(&search, at);
        }
    }
    return search.count;
}
