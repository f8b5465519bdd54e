/* A* and distance fields, within one area. A step costs what the cell that it leaves does. */
#include <stdlib.h>

#include "town/paths.h"

enum { BUCKETS = 64 }; /* more than any cell costs */

void pf__heap_push(Scratch *scratch, uint64_t key) {
    int at = scratch->heap_size++;
    for (; at > 0 && scratch->heap[(at - 1) / 2] > key; at = (at - 1) / 2) {
        scratch->heap[at] = scratch->heap[(at - 1) / 2];
    }
    scratch->heap[at] = key;
}

uint64_t pf__heap_pop(Scratch *scratch) {
    uint64_t *heap = scratch->heap;
    uint64_t least = heap[0];
    int size = --scratch->heap_size;
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= heap[size]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[size];
    return least;
}

int pf__cost_left(const pf_town *town, const Goal *goal, Cell cell) {
    if (goal->place) {
        /* A field knows nothing of a cell that has been opened since. */
        int cost = field_at(town, goal->place, cell);
        return cost == UNREACHED ? 1 : pf_max(cost - goal->cost_limit + 1, 0);
    }
    pf_spot here = spot_in(&town->areas[goal->area], cell);
    pf_spot there = spot_in(&town->areas[goal->area], goal->cell);
    return pf_max(abs(here.column - there.column) + abs(here.row - there.row) - goal->reach, 0);
}

/* Keys sort by the whole cost, then by what is left, then by cell, so no two are equal. */
enum { CELL_BITS = 24, LEFT_BITS = 16 };

static void offer(const LiveArea *live, const Search *search, Cell cell, uint32_t cost, int step) {
    Scratch *scratch = &live->town->scratch;
    int index = cell - live->area->first;
    scratch->visits[index] = (Visit){scratch->search, cost << 2 | (uint32_t)step};
    uint64_t left = search->accepts ? 0 : (uint64_t)pf__cost_left(live->town, &search->goal, cell);
    pf__heap_push(scratch, ((cost + left) << LEFT_BITS | left) << CELL_BITS | (uint64_t)index);
}

static int read_steps(const LiveArea *live, Cell from, Cell to) {
    Scratch *scratch = &live->town->scratch;
    const Area *area = live->area;
    int count = 0;
    for (Cell cell = to; cell != from; count++) {
        scratch->steps[count] = scratch->visits[cell - area->first].cost_and_step & 3;
        cell -= area->offsets[scratch->steps[count]];
    }
    for (int i = 0; i < count / 2; i++) {
        uint8_t step = scratch->steps[i];
        scratch->steps[i] = scratch->steps[count - 1 - i];
        scratch->steps[count - 1 - i] = step;
    }
    return count;
}

static void begin_search(pf_town *town) {
    Scratch *scratch = &town->scratch;
    scratch->heap_size = 0;
    if (++scratch->search == 0) {
        for (int i = 0; i < town->area_count; i++) {
            memset(scratch->visits, 0, (size_t)town->areas[i].size * sizeof(Visit));
        }
        scratch->search = 1;
    }
}

/* For a cell's neighbours. */
static bool make_room(Scratch *scratch) {
    int count = scratch->heap_size + DIRECTIONS;
    uint64_t *heap = count <= scratch->heap_capacity
                         ? scratch->heap
                         : pf__grow(scratch->heap, &scratch->heap_capacity, count, sizeof *heap);
    scratch->heap = heap ? heap : scratch->heap;
    return heap != NULL;
}

int pf__search(const LiveArea *live, Cell from, Search *search) {
    Scratch *scratch = &live->town->scratch;
    const Area *area = live->area;
    int limit =
        pf_min(search->limit, search->is_asked ? live->town->path_limit : live->town->search_limit);
    begin_search(live->town);
    offer(live, search, from, 0, 0);
    for (search->visited = 0; scratch->heap_size > 0 && search->visited < limit;) {
        uint64_t key = pf__heap_pop(scratch);
        int index = (int)(key & ((1 << CELL_BITS) - 1));
        uint32_t left = key >> CELL_BITS & ((1 << LEFT_BITS) - 1);
        uint32_t cost = scratch->visits[index].cost_and_step >> 2;
        if (cost + left != key >> (CELL_BITS + LEFT_BITS)) {
            continue; /* a cheaper way here has been found since */
        }
        Cell cell = area->first + index;
        search->visited++;
        if (search->accepts ? search->accepts(search->context, cell) : left == 0) {
            search->end = cell;
            return read_steps(live, from, cell);
        }
        if (!make_room(scratch)) {
            break;
        }
        cost += (uint32_t)pf_max(ground_at(live, cell).cost, 1);
        for (int step = 0; step < DIRECTIONS; step++) {
            Cell next = cell + area->offsets[step];
            Visit seen = scratch->visits[next - area->first];
            if ((seen.search != scratch->search || cost < seen.cost_and_step >> 2) &&
                ground_at(live, next).cost &&
                !(search->goal.within && field_at(live->town, search->goal.within, next)) &&
                !(search->avoids && search->avoids(search->context, next))) {
                offer(live, search, next, cost, step);
            }
        }
    }
    return -1;
}

/* Dial's algorithm. A cell adds its own cost whichever side it is reached from, so the first cost
 * that it is given is final. Each bucket is a list, through `links`, that ends with 0. */
void pf__fill_field(const pf_town *town, const Place *place, uint16_t *field, int32_t *links) {
    const Area *area = &town->areas[place->area];
    const Ground *ground = town->ground + area->first;
    int32_t buckets[BUCKETS] = {0};
    int waiting = 0;
    memset(field, 0xFF, (size_t)area->size * sizeof *field);
    for (int row = 0; row < place->cells.height; row++) {
        int index = cell_in(area, place->cells.x, place->cells.y + row) - area->first;
        for (int end = index + place->cells.width; index < end; index++) {
            if (ground[index].cost) {
                field[index] = 0;
                links[index] = buckets[0];
                buckets[0] = index;
                waiting++;
            }
        }
    }
    for (int cost = 0; waiting > 0 && cost < UNREACHED - BUCKETS; cost++) {
        for (int index = buckets[cost % BUCKETS]; index; index = links[index], waiting--) {
            for (int step = 0; step < DIRECTIONS; step++) {
                int next = index + area->offsets[step];
                if (field[next] == UNREACHED && ground[next].cost) {
                    field[next] = (uint16_t)(cost + ground[next].cost);
                    links[next] = buckets[field[next] % BUCKETS];
                    buckets[field[next] % BUCKETS] = next;
                    waiting++;
                }
            }
        }
        buckets[cost % BUCKETS] = 0;
    }
}
