#include "world/changes.h"

void pf_reset_changes(pf_changes *changes, size_t size) {
    if (changes && size >= sizeof *changes && size <= PF_MAX_STATE_BYTES) {
        memset(changes, 0, size);
        changes->opaque[HEAD_CAPACITY] = (uint32_t)(size / sizeof *changes - 1);
    }
    if (changes && (size == 0 || size % sizeof *changes != 0 || size > PF_MAX_STATE_BYTES)) {
        pf__mistake(NULL, __func__,
                    "%zu is not the size of a table; give sizeof of the array, not a count or "
                    "sizeof of a pointer",
                    size);
    }
}

int pf_changes_left(const pf_changes *changes) {
    return changes ? (int)(changes->opaque[HEAD_CAPACITY] - changes->opaque[HEAD_COUNT]) : 0;
}

static Changes all_of(const pf_changes *table) {
    return (Changes){table + 1, table + 1 + table->opaque[HEAD_COUNT]};
}

Changes pf__changes_of(const pf_changes *table, pf_map map) {
    if (!table) {
        return (Changes){0};
    }
    Changes run = all_of(table);
    if (run.first < run.end && run.first->opaque[CHANGE_MAP] != map.id) {
        run.first = first_change_from(run, CHANGE_MAP, map.id);
    }
    if (run.first < run.end && run.end[-1].opaque[CHANGE_MAP] != map.id) {
        run.end = first_change_from(run, CHANGE_MAP, map.id + 1);
    }
    return run;
}

/* The first change of a map from `id` on. */
static const pf_changes *walk_to(Changes all, uint64_t id, int32_t *hint) {
    const pf_changes *at = all.first + pf_min(*hint, (int)(all.end - all.first));
    while (at > all.first && at[-1].opaque[CHANGE_MAP] >= id) {
        at--;
    }
    while (at < all.end && at->opaque[CHANGE_MAP] < id) {
        at++;
    }
    *hint = (int32_t)(at - all.first);
    return at;
}

Changes pf__changes_near(const pf_changes *table, pf_map map, int32_t hint[2]) {
    return table ? (Changes){walk_to(all_of(table), map.id, &hint[0]),
                             walk_to(all_of(table), (uint64_t)map.id + 1, &hint[1])}
                 : (Changes){0};
}

/* Freed places are zeroed, since the state is hashed. */
static void remove_run(pf_changes *table, Changes run) {
    pf_changes *to = table + (run.first - table);
    size_t removed = (size_t)(run.end - run.first);
    size_t after = (size_t)(all_of(table).end - run.end);
    memmove(to, run.end, after * sizeof *to);
    memset(to + after, 0, removed * sizeof *to);
    table->opaque[HEAD_COUNT] -= (uint32_t)removed;
}

void pf_restore_map(pf_changes *changes, pf_map map) {
    if (changes) {
        remove_run(changes, pf__changes_of(changes, map));
    }
}

bool pf__changes_put(pf_changes *table, pf_map map, uint32_t place, int layer, pf_tile tile,
                     bool is_original) {
    Changes run = pf__changes_of(table, map);
    pf_changes *at = table + (first_change_from(run, CHANGE_PLACE, place) - table);
    while (at < run.end && change_place(at) == place && change_layer(at) < layer) {
        at++;
    }
    bool known = at < run.end && change_place(at) == place && change_layer(at) == layer;
    if (is_original) {
        remove_run(table, (Changes){at, at + known});
        return true;
    }
    if (!known) {
        if (pf_changes_left(table) <= 0) {
            return false;
        }
        memmove(at + 1, at, (size_t)(all_of(table).end - at) * sizeof *at);
        table->opaque[HEAD_COUNT]++;
    }
    *at = (pf_changes){{map.id, place, (uint32_t)layer << 24 | (uint32_t)tile}};
    return true;
}
