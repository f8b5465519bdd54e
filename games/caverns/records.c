/* The stock caves share one slot. Any other cave has a slot of its own, named by its hash, so no
 * time is ever shown for a cave that it was not set in. */
#include "records.h"

#include <inttypes.h>
#include <stdio.h>

#include "game.h"

#define STOCK_SLOT "records"

enum { LONGEST_TIME = 100 * 60 * SECOND - 1 };

typedef struct Slot {
    char name[40];
} Slot;

static Slot own_slot(int level) {
    Slot slot;
    snprintf(slot.name, sizeof slot.name, "cave%d-%016" PRIx64, level + 1, level_hash(level));
    return slot;
}

static bool is_stock(const pf_app *app, int level) {
    return level_hash(level) == LEVELS[level].stock_hash || is_first_version(app);
}

static void improve(Record *record, Record other, int level) {
    int ticks = pf_clamp(other.ticks, UNTIMED, LONGEST_TIME);
    if (record->ticks == 0 || (ticks > 0 && (record->ticks == UNTIMED || ticks < record->ticks))) {
        record->ticks = ticks;
    }
    record->gems = pf_clamp(other.gems, record->gems, level_gems(level));
}

void records_merge(pf_app *app, Record records[LEVEL_COUNT]) {
    Record stock[LEVEL_COUNT] = {{0}};
    pf_read_save(app, STOCK_SLOT, stock, sizeof stock);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Record saved = stock[i];
        if (!is_stock(app, i)) {
            saved = (Record){stock[i].ticks != 0 ? UNTIMED : 0};
            pf_read_save(app, own_slot(i).name, &saved, sizeof saved);
        }
        improve(&records[i], saved, i);
    }
}

/* It writes every record, since an earlier write may have failed. */
void records_add(pf_app *app, Record records[LEVEL_COUNT], int level, Record result) {
    improve(&records[level], result, level);
    Record stock[LEVEL_COUNT] = {{0}};
    pf_read_save(app, STOCK_SLOT, stock, sizeof stock);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (is_stock(app, i)) {
            stock[i] = records[i];
        } else if (records[i].ticks > 0) {
            stock[i].ticks = stock[i].ticks != 0 ? stock[i].ticks : UNTIMED;
            pf_write_save(app, own_slot(i).name, &records[i], sizeof records[i]);
        }
    }
    pf_write_save(app, STOCK_SLOT, stock, sizeof stock);
}

bool record_is_unsaved(pf_app *app, int level) {
    return pf_save_failed(app, is_stock(app, level) ? STOCK_SLOT : own_slot(level).name);
}
