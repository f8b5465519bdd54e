/* All that a run learns from the files goes into its recording, from where a replay learns it: what
 * a slot first held, what another program put there later, and which writes failed. */
#include "sim/saves/user_files.h"

#include <inttypes.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "base/error.h"
#include "sim/saves/save.h"

enum { LOOKS_A_SECOND = 4 };

typedef struct FileName {
    char text[sizeof((Saves *)0)->mod_folder + MAX_IDENTIFIER_LENGTH + sizeof ".sav.kept-12345678"];
} FileName;

static FileName file_name(const char *folder, const char *slot, const char *extension) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%s%s.sav%s", folder, slot, extension);
    return name;
}

bool pf__slot_check(Sim *sim, const char *slot) {
    bool ok = slot && pf__is_identifier(span_of(slot));
    if (!ok) {
        pf__fail(sim->report, "save slot '%s': a name has 1 to %d of a-z, 0-9, '_' and '-'",
                 slot ? slot : "", MAX_IDENTIFIER_LENGTH);
    }
    return ok;
}

static NamedValue *store(Sim *sim, NamedValues *values, const char *slot, SaveContents contents) {
    pf_error error;
    bool is_history = values == &sim->start.changes || values == &sim->start.failures;
    NamedValue *item =
        (is_history ? pf__named_append : pf__named_store)(values, span_of(slot), contents, &error);
    if (item) {
        item->tick = sim->now.tick;
    } else {
        pf__fail(sim->report, "save slot '%s': %s", slot, error.message);
    }
    return item;
}

static bool is_online(const Sim *sim) {
    return sim->options.is_online || sim->start.online_players > 0;
}

static void record(Sim *sim, const NamedValue *item,
                   void (*add)(ReplayWriter *writer, const NamedValue *item)) {
    if (item && sim->recording.writer.stream) {
        add(&sim->recording.writer, item);
    }
}

/* The last of a list, which is in order of time, to have happened to a slot by this tick. */
static NamedValue *latest(const NamedValues *values, const char *slot, int tick) {
    for (int i = values->count - 1; i >= 0; i--) {
        if (values->items[i].tick <= tick && pf__same_word(values->items[i].name, slot)) {
            return &values->items[i];
        }
    }
    return NULL;
}

/* ---- Files ---- */

typedef struct SlotFile {
    pf_bytes bytes; /* none if it is not there */
    SaveContents contents;
    uint64_t checksum;
    bool is_damaged;
} SlotFile;

static bool decode_file(void *context, const char *path, pf_bytes bytes, pf_error *error) {
    SlotFile *file = context;
    char *copy = pf__span_copy((Span){(const char *)bytes.data, bytes.size});
    if (!copy) {
        return FAIL_MEMORY(error);
    }
    file->bytes = (pf_bytes){(uint8_t *)copy, bytes.size};
    file->is_damaged = !pf__save_decode(copy, bytes.size, &file->contents, error);
    file->checksum = file->is_damaged ? 0 : pf_hash(copy, bytes.size, 0);
    if (file->is_damaged) {
        file->contents = (SaveContents){0};
    }
    return !file->is_damaged || FAIL_IN(error, path);
}

/* Free its bytes. One that is damaged has been moved aside. */
static SlotFile read_file(Sim *sim, const char *folder, const char *slot) {
    SlotFile file = {0};
    pf__user_file_read(sim, file_name(folder, slot, "").text, decode_file, &file);
    return file;
}

/* To free; NULL if there is no folder. */
static char *path_in_folder(const Sim *sim, const char *slot) {
    FileName name = file_name(sim->saves.mod_folder, slot, "");
    return sim->user_folder ? pf__format("%s/%s", sim->user_folder, name.text) : NULL;
}

static void note_seen(Sim *sim, const char *slot, uint64_t checksum) {
    store(sim, &sim->saves.slots.seen, slot,
          (SaveContents){{(const char *)&checksum, sizeof checksum}});
}

static bool has_changed(const NamedValue *seen, const SlotFile *file) {
    return seen && file->bytes.data &&
           memcmp(seen->value.data, &file->checksum, seen->value.size) != 0;
}

/* Copies a file that is about to be replaced, if it holds anything that would be lost. */
static bool keep_copy(Sim *sim, const NamedValue *slot) {
    const char *folder = sim->saves.mod_folder;
    SlotFile old = read_file(sim, folder, slot->name);
    char extension[sizeof ".kept-12345678"] = "";
    if (old.bytes.data && !old.is_damaged) {
        /* Any player of a match can cause a save, and the match has not seen what it replaces. */
        bool is_from_before_match =
            is_online(sim) && !pf__named_find(&sim->saves.slots.written, span_of(slot->name));
        if (is_from_before_match ||
            (sim->game->may_lose ? sim->game->may_lose(sim->game, old.contents.data)
                                 : pf__save_may_lose(sim, old.contents, contents_of(slot)))) {
            snprintf(extension, sizeof extension, ".kept-%08" PRIx32, (uint32_t)old.checksum);
        } else if (has_changed(pf__named_find(&sim->saves.slots.seen, span_of(slot->name)), &old)) {
            snprintf(extension, sizeof extension, ".other");
        }
    }
    bool ok =
        !extension[0] || pf__user_file_write(sim, file_name(folder, slot->name, extension).text,
                                             old.bytes.data, old.bytes.size);
    pf_bytes_free(&old.bytes);
    return ok;
}

static bool write_file(Sim *sim, const NamedValue *slot) {
    const NamedValue *unseen = pf__named_find(&sim->saves.slots.absent, span_of(slot->name));
    if (sim->keeps_no_files || (unseen && unseen->spares_file)) {
        return true;
    }
    Buffer file = {0};
    pf__save_encode(&file, contents_of(slot));
    bool ok = keep_copy(sim, slot) &&
              pf__user_file_write(sim, file_name(sim->saves.mod_folder, slot->name, "").text,
                                  file.failed ? NULL : file.data, file.size);
    if (ok) {
        note_seen(sim, slot->name, pf_hash(file.data, file.size, 0));
    }
    pf__buffer_free(&file);
    return ok;
}

/* ---- Writing ---- */

void pf__slot_write(Sim *sim, const char *slot, Span data, const char *notes) {
    if (!has_failed(sim->report)) {
        store(sim, &sim->saves.slots.pending, slot, (SaveContents){data, span_of(notes)});
    }
}

/* Every machine of a match must go on alike, so there a failure is only shown. */
static bool carry_out(Sim *sim, const NamedValue *slot) {
    NamedValues *failures = &sim->start.failures;
    const NamedValue *last = latest(failures, slot->name, sim->now.tick);
    bool was_failing = last && last->is_failing;
    if (sim->options.replay || is_rerun(sim)) {
        return !was_failing;
    }
    bool ok = write_file(sim, slot) || is_online(sim);
    NamedValue *entry =
        ok == was_failing ? store(sim, failures, slot->name, (SaveContents){0}) : NULL;
    if (entry) {
        entry->is_failing = !ok;
    }
    record(sim, entry, pf__replay_add_failure);
    return ok;
}

void pf__slots_flush(Sim *sim) {
    Slots *slots = &sim->saves.slots;
    for (int i = 0; !has_failed(sim->report) && i < slots->pending.count; i++) {
        const NamedValue *slot = &slots->pending.items[i];
        bool ok = carry_out(sim, slot);
        if (ok) {
            store(sim, &slots->written, slot->name, contents_of(slot));
        }
        NamedValue *fate = store(sim, &slots->failed, slot->name, (SaveContents){0});
        if (fate) {
            fate->is_failing = !ok;
        }
        slots->changes++;
    }
    pf__named_free(&slots->pending);
}

bool pf_save_failed(pf_app *app, const char *slot) {
    Sim *sim = sim_of(app);
    Slots *slots = &sim->saves.slots;
    const NamedValue *fate =
        pf__slot_check(sim, slot) ? pf__named_find(&slots->failed, span_of(slot)) : NULL;
    slots->reads++;
    return fate && fate->is_failing;
}

void pf__slots_free(Slots *slots) {
    pf__named_free(&slots->pending);
    pf__named_free(&slots->written);
    pf__named_free(&slots->absent);
    pf__named_free(&slots->seen);
    pf__named_free(&slots->failed);
}

/* ---- Reading ---- */

static NamedValue *take_file(Sim *sim, NamedValues *values, const char *slot,
                             const SlotFile *file) {
    NamedValue *item = store(sim, values, slot, file->contents);
    if (item) {
        item->is_damaged = file->is_damaged;
    }
    sim->saves.slots.changes++;
    return item;
}

/* Until play with a mod has saved a slot of its own, it starts from the game's. */
static void read_first(Sim *sim, const char *slot) {
    SlotFile file = read_file(sim, sim->saves.mod_folder, slot);
    note_seen(sim, slot, file.checksum);
    if (!file.bytes.data && sim->saves.mod_folder[0]) {
        file = read_file(sim, "", slot);
    }
    if (file.bytes.data) {
        record(sim, take_file(sim, &sim->start.saves, slot, &file), pf__replay_add_save);
    } else {
        store(sim, &sim->saves.slots.absent, slot, (SaveContents){0});
    }
    pf_bytes_free(&file.bytes);
}

/* Another copy of the game, or another tab, may have saved since. */
static void read_again(Sim *sim, const char *slot) {
    NamedValue *seen = pf__named_find(&sim->saves.slots.seen, span_of(slot));
    if (!seen || !sim->in_tick || is_rerun(sim) ||
        abs(sim->now.tick - seen->tick) <= sim->config.tick_rate / LOOKS_A_SECOND) {
        return;
    }
    /* A file that cannot be read just now is left alone. */
    char *path = path_in_folder(sim, slot);
    SlotFile file = {path ? pf_file_read(path, NULL) : (pf_bytes){0}};
    file.checksum = pf_hash(file.bytes.data, file.bytes.size, 0);
    seen->tick = sim->now.tick;
    if (has_changed(seen, &file) &&
        pf__save_decode(file.bytes.data, file.bytes.size, &file.contents, NULL)) {
        record(sim, take_file(sim, &sim->start.changes, slot, &file), pf__replay_add_change);
        note_seen(sim, slot, file.checksum);
    }
    pf_bytes_free(&file.bytes);
    free(path);
}

/* A match is shown no files, since each machine has its own. So it must not replace one that it
 * asked for, as if that had been empty. */
static void hide_file(Sim *sim, const char *slot) {
    NamedValue *unseen = store(sim, &sim->saves.slots.absent, slot, (SaveContents){0});
    char *path = path_in_folder(sim, slot);
    if (unseen) {
        unseen->spares_file = !path || pf__path_kind(path) != PATH_MISSING;
    }
    free(path);
}

static NamedValue *newest_known(const Sim *sim, const char *slot) {
    NamedValue *written = pf__named_find(&sim->saves.slots.written, span_of(slot));
    NamedValue *change = latest(&sim->start.changes, slot, sim->now.tick);
    if (change && (!written || change->tick >= written->tick)) {
        return change;
    }
    return written ? written : pf__named_find(&sim->start.saves, span_of(slot));
}

NamedValue *pf__slot_read(Sim *sim, const char *slot) {
    if (!pf__slot_check(sim, slot)) {
        return NULL;
    }
    sim->saves.slots.reads++;
    bool is_new =
        !newest_known(sim, slot) && !pf__named_find(&sim->saves.slots.absent, span_of(slot));
    if (!sim->options.replay && is_new) {
        (is_online(sim) ? hide_file : read_first)(sim, slot);
    } else if (!sim->options.replay && !is_online(sim)) {
        read_again(sim, slot);
    }
    return newest_known(sim, slot);
}
