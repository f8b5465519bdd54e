#include "edit/history.h"

#include <stdlib.h>

typedef enum RecordKind { RECORD_WRITE, RECORD_RESHAPE, RECORD_SPLICE } RecordKind;

/* It stands before its bytes. Their total size follows them, so that a step can be read backwards.
 *   write:    the cells that are not in the grid now, to swap with those that are
 *   reshape:  the same for a Shape
 *   splice:   the `old_size` bytes that were there, then those that came */
typedef struct Record {
    void *target;
    uint32_t kind, at, size, old_size;
} Record;

typedef struct Shape {
    pf_rect box;
    int32_t blank;
} Shape;

/* Equal bytes that are worth a new record to leave out. */
enum { LONG_GAP = sizeof(Record) + sizeof(uint32_t) };

static void swap_bytes(uint8_t *a, uint8_t *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        uint8_t kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

static void splice(Buffer *buffer, size_t at, size_t removed, const uint8_t *bytes, size_t size) {
    memmove(buffer->data + at + size, buffer->data + at + removed, buffer->size - at - removed + 1);
    memcpy(buffer->data + at, bytes, size);
    buffer->size += size - removed;
}

static void play(History *history, const Record *record, uint8_t *bytes, bool forwards) {
    Grid *grid = record->target;
    size_t new_size = record->size - record->old_size;
    if (record->kind == RECORD_WRITE) {
        swap_bytes(grid->cells + record->at, bytes, record->size);
    } else if (record->kind == RECORD_RESHAPE) {
        Shape shape;
        memcpy(&shape, bytes, sizeof shape);
        memcpy(bytes, &grid->box, sizeof grid->box);
        grid_reshape(grid, shape.box, shape.blank);
    } else if (forwards) {
        splice(record->target, record->at, record->old_size, bytes + record->old_size, new_size);
    } else {
        splice(record->target, record->at, new_size, bytes, record->old_size);
    }
    history->changes++;
    history->splices += record->kind == RECORD_SPLICE;
}

static void play_all(History *history, uint8_t *records, size_t size, bool forwards) {
    for (size_t done = 0; done < size;) {
        size_t at = done;
        if (!forwards) {
            uint32_t length = 0;
            memcpy(&length, records + size - done - sizeof length, sizeof length);
            at = size - done - length - LONG_GAP;
        }
        Record record;
        memcpy(&record, records + at, sizeof record);
        play(history, &record, records + at + sizeof record, forwards);
        done += record.size + LONG_GAP;
    }
}

/* Notes a change in the open step, and makes it. */
static void add(History *history, Record record, const void *old_bytes, const void *bytes) {
    uint8_t *out =
        history->failed ? NULL : pf__buffer_extend(&history->open, record.size + LONG_GAP);
    if (!out) {
        history->failed = true;
        return;
    }
    memcpy(out, &record, sizeof record);
    out += sizeof record;
    if (record.old_size > 0) {
        memcpy(out, old_bytes, record.old_size);
    }
    if (record.size > record.old_size) {
        memcpy(out + record.old_size, bytes, record.size - record.old_size);
    }
    memcpy(out + record.size, &record.size, sizeof record.size);
    play(history, &record, out, true);
}

void history_write(History *history, Grid *grid, pf_point at, const void *cells, int count) {
    const uint8_t *old = grid_at(grid, at.x, at.y);
    const uint8_t *bytes = cells;
    size_t size = (size_t)count * (size_t)grid->cell_size;
    for (size_t start = 0; start < size; start++) {
        if (old[start] == bytes[start]) {
            continue;
        }
        size_t last = start;
        for (size_t i = start; i < size && i - last <= LONG_GAP; i++) {
            last = old[i] != bytes[i] ? i : last;
        }
        Record record = {grid, RECORD_WRITE, (uint32_t)((size_t)(old - grid->cells) + start),
                         (uint32_t)(last + 1 - start)};
        add(history, record, NULL, bytes + start);
        start = last;
    }
}

/* Cells that fall outside are blanked first. Then going back to the old box loses nothing. */
void history_reshape(History *history, Grid *grid, pf_rect box, int32_t blank) {
    pf_rect old = grid->box;
    if (same_box(old, box)) {
        return;
    }
    uint8_t *blanks = malloc((size_t)old.width * sizeof blank + 1);
    history->failed |= !blanks || !grid_reserve(grid, box);
    if (!history->failed) {
        fill_cells(blanks, (size_t)old.width, grid->cell_size, blank);
        pf_rect kept = pf_rect_intersection(old, box);
        for (int y = old.y; y < old.y + old.height; y++) {
            bool is_kept = pf_rect_contains(kept, kept.x, y);
            int right = is_kept ? kept.x + kept.width : old.x;
            history_write(history, grid, (pf_point){old.x, y}, blanks,
                          is_kept ? kept.x - old.x : 0);
            history_write(history, grid, (pf_point){right, y}, blanks, old.x + old.width - right);
        }
        add(history, (Record){grid, RECORD_RESHAPE, 0, sizeof(Shape)}, NULL, &(Shape){box, blank});
    }
    free(blanks);
}

void history_splice(History *history, Buffer *buffer, size_t at, size_t removed, const void *bytes,
                    size_t size) {
    const uint8_t *from = bytes;
    while (removed > 0 && size > 0 && buffer->data[at] == *from) {
        at++, from++, removed--, size--;
    }
    while (removed > 0 && size > 0 && buffer->data[at + removed - 1] == from[size - 1]) {
        removed--, size--;
    }
    if (removed + size == 0) {
        return;
    }
    size_t growth = size > removed ? size - removed : 0;
    if (buffer->size + growth > PF_MAX_ASSET_BYTES || !pf__buffer_extend(buffer, growth)) {
        buffer->failed = false;
        history->failed = true;
        return;
    }
    buffer->size -= growth;
    add(history,
        (Record){buffer, RECORD_SPLICE, (uint32_t)at, (uint32_t)(removed + size),
                 (uint32_t)removed},
        buffer->data + at, from);
}

void history_roll_back(History *history) {
    play_all(history, history->open.data, history->open.size, false);
    pf__buffer_free(&history->open);
    history->failed = false;
}

static void forget_from(History *history, int first) {
    while (history->count > first) {
        pf_bytes_free(&history->steps[--history->count].records);
    }
}

bool history_commit(History *history, const char *name) {
    if (history->open.size == 0 && !history->failed) {
        return true;
    }
    Step *steps = history->failed ? NULL
                                  : pf__grow(history->steps, &history->capacity, history->done + 1,
                                             sizeof *steps);
    if (!steps) {
        history_roll_back(history);
        return false;
    }
    history->steps = steps;
    forget_from(history, history->done);
    uint8_t *fitted = realloc(history->open.data, history->open.size);
    pf_bytes records = {fitted ? fitted : history->open.data, history->open.size};
    steps[history->count++] = (Step){records, ++history->last_serial, name};
    history->done = history->count;
    history->open = (Buffer){0};
    return true;
}

const char *history_go(History *history, bool forwards) {
    if (history->done == (forwards ? history->count : 0)) {
        return NULL;
    }
    const Step *step = &history->steps[forwards ? history->done++ : --history->done];
    play_all(history, step->records.data, step->records.size, forwards);
    return step->name;
}

int64_t history_position(const History *history) {
    if (history->open.size > 0) {
        return -history->changes;
    }
    return history->done > 0 ? history->steps[history->done - 1].serial : 0;
}

void history_free(History *history) {
    forget_from(history, 0);
    free(history->steps);
    pf__buffer_free(&history->open);
    *history = (History){0};
}
