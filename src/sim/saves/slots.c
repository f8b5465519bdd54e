/* All that a run learns from the files goes into its recording, from where a replay learns it: what
 * a slot first held, what another program put there later, and which writes failed. */
#include "app/app.h"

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

bool pf__slot_check(pf_app *app, const char *slot) {
    bool ok = slot && pf__is_identifier(span_of(slot));
    if (!ok) {
        pf_fail(app, "save slot '%s': a name has 1 to %d of a-z, 0-9, '_' and '-'",
                slot ? slot : "", MAX_IDENTIFIER_LENGTH);
    }
    return ok;
}

static NamedValue *store(pf_app *app, NamedValues *values, const char *slot,
                         SaveContents contents) {
    pf_error error;
    bool is_history = values == &app->flags.start.changes || values == &app->flags.start.failures;
    NamedValue *item =
        (is_history ? pf__named_append : pf__named_store)(values, span_of(slot), contents, &error);
    if (item) {
        item->tick = app->now.tick;
    } else {
        pf_fail(app, "save slot '%s': %s", slot, error.message);
    }
    return item;
}

static bool is_online(const pf_app *app) {
    return is_for_netplay(&app->flags) || app->flags.start.online_players > 0;
}

static void record(pf_app *app, const NamedValue *item,
                   void (*add)(ReplayWriter *writer, const NamedValue *item)) {
    if (item && app->playback.writer.stream) {
        add(&app->playback.writer, item);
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
static SlotFile read_file(pf_app *app, const char *folder, const char *slot) {
    SlotFile file = {0};
    pf__user_file_read(app, file_name(folder, slot, "").text, decode_file, &file);
    return file;
}

/* To free; NULL if there is no folder. */
static char *path_in_folder(const pf_app *app, const char *slot) {
    FileName name = file_name(app->saves.mod_folder, slot, "");
    return app->user_folder ? pf__format("%s/%s", app->user_folder, name.text) : NULL;
}

static void note_seen(pf_app *app, const char *slot, uint64_t checksum) {
    store(app, &app->saves.slots.seen, slot,
          (SaveContents){{(const char *)&checksum, sizeof checksum}});
}

static bool has_changed(const NamedValue *seen, const SlotFile *file) {
    return seen && file->bytes.data &&
           memcmp(seen->value.data, &file->checksum, seen->value.size) != 0;
}

/* Copies a file that is about to be replaced, if it holds anything that would be lost. */
static bool keep_copy(pf_app *app, const NamedValue *slot) {
    const char *folder = app->saves.mod_folder;
    SlotFile old = read_file(app, folder, slot->name);
    char extension[sizeof ".kept-12345678"] = "";
    if (old.bytes.data && !old.is_damaged) {
        if (pf__save_may_lose(app, old.contents, contents_of(slot))) {
            snprintf(extension, sizeof extension, ".kept-%08" PRIx32, (uint32_t)old.checksum);
        } else if (has_changed(pf__named_find(&app->saves.slots.seen, span_of(slot->name)), &old)) {
            snprintf(extension, sizeof extension, ".other");
        }
    }
    bool ok =
        !extension[0] || pf__user_file_write(app, file_name(folder, slot->name, extension).text,
                                             old.bytes.data, old.bytes.size);
    pf_bytes_free(&old.bytes);
    return ok;
}

static bool write_file(pf_app *app, const NamedValue *slot) {
    const NamedValue *unseen = pf__named_find(&app->saves.slots.absent, span_of(slot->name));
    if (app->keeps_no_files || (unseen && unseen->spares_file)) {
        return true;
    }
    Buffer file = {0};
    pf__save_encode(&file, contents_of(slot));
    bool ok = keep_copy(app, slot) &&
              pf__user_file_write(app, file_name(app->saves.mod_folder, slot->name, "").text,
                                  file.failed ? NULL : file.data, file.size);
    if (ok) {
        note_seen(app, slot->name, pf_hash(file.data, file.size, 0));
    }
    pf__buffer_free(&file);
    return ok;
}

/* ---- Writing ---- */

void pf__slot_write(pf_app *app, const char *slot, Span data, const char *notes) {
    if (app->status == 0) {
        store(app, &app->saves.slots.pending, slot, (SaveContents){data, span_of(notes)});
    }
}

/* Every machine of a match must go on alike, so there a failure is only shown. */
static bool carry_out(pf_app *app, const NamedValue *slot, bool is_for_show) {
    NamedValues *failures = &app->flags.start.failures;
    const NamedValue *last = latest(failures, slot->name, app->now.tick);
    bool was_failing = last && last->is_failing;
    if (app->flags.replay || is_for_show) {
        return !was_failing;
    }
    bool ok = write_file(app, slot) || is_online(app);
    NamedValue *news =
        ok == was_failing ? store(app, failures, slot->name, (SaveContents){0}) : NULL;
    if (news) {
        news->is_failing = !ok;
    }
    record(app, news, pf__replay_add_failure);
    return ok;
}

void pf__slots_flush(pf_app *app, bool is_for_show) {
    Slots *slots = &app->saves.slots;
    for (int i = 0; app->status == 0 && i < slots->pending.count; i++) {
        const NamedValue *slot = &slots->pending.items[i];
        bool ok = carry_out(app, slot, is_for_show);
        if (ok) {
            store(app, &slots->written, slot->name, contents_of(slot));
        }
        NamedValue *fate = store(app, &slots->failed, slot->name, (SaveContents){0});
        if (fate) {
            fate->is_failing = !ok;
        }
        slots->changes++;
    }
    pf__named_free(&slots->pending);
}

bool pf_save_failed(pf_app *app, const char *slot) {
    Slots *slots = &app->saves.slots;
    const NamedValue *fate =
        pf__slot_check(app, slot) ? pf__named_find(&slots->failed, span_of(slot)) : NULL;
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

static NamedValue *take_file(pf_app *app, NamedValues *values, const char *slot,
                             const SlotFile *file) {
    NamedValue *item = store(app, values, slot, file->contents);
    if (item) {
        item->is_damaged = file->is_damaged;
    }
    app->saves.slots.changes++;
    return item;
}

/* Until play with a mod has saved a slot of its own, it starts from the game's. */
static void read_first(pf_app *app, const char *slot) {
    SlotFile file = read_file(app, app->saves.mod_folder, slot);
    note_seen(app, slot, file.checksum);
    if (!file.bytes.data && app->saves.mod_folder[0]) {
        file = read_file(app, "", slot);
    }
    if (file.bytes.data) {
        record(app, take_file(app, &app->flags.start.saves, slot, &file), pf__replay_add_save);
    } else {
        store(app, &app->saves.slots.absent, slot, (SaveContents){0});
    }
    pf_bytes_free(&file.bytes);
}

/* Another copy of the game, or another tab, may have saved since. */
static void read_again(pf_app *app, const char *slot) {
    NamedValue *seen = pf__named_find(&app->saves.slots.seen, span_of(slot));
    if (!seen || !app->in_tick || app->is_rerun ||
        abs(app->now.tick - seen->tick) <= app->config.tick_rate / LOOKS_A_SECOND) {
        return;
    }
    /* A file that cannot be read just now is left alone. */
    char *path = path_in_folder(app, slot);
    SlotFile file = {path ? pf_file_read(path, NULL) : (pf_bytes){0}};
    file.checksum = pf_hash(file.bytes.data, file.bytes.size, 0);
    seen->tick = app->now.tick;
    if (has_changed(seen, &file) &&
        pf__save_decode(file.bytes.data, file.bytes.size, &file.contents, NULL)) {
        record(app, take_file(app, &app->flags.start.changes, slot, &file), pf__replay_add_change);
        note_seen(app, slot, file.checksum);
    }
    pf_bytes_free(&file.bytes);
    free(path);
}

/* A match is shown no files, since each machine has its own. So it must not replace one that it
 * asked for, as if that had been empty. */
static void hide_file(pf_app *app, const char *slot) {
    NamedValue *unseen = store(app, &app->saves.slots.absent, slot, (SaveContents){0});
    char *path = path_in_folder(app, slot);
    if (unseen) {
        unseen->spares_file = !path || pf__path_kind(path) != PATH_MISSING;
    }
    free(path);
}

static NamedValue *newest_known(const pf_app *app, const char *slot) {
    NamedValue *written = pf__named_find(&app->saves.slots.written, span_of(slot));
    NamedValue *change = latest(&app->flags.start.changes, slot, app->now.tick);
    if (change && (!written || change->tick >= written->tick)) {
        return change;
    }
    return written ? written : pf__named_find(&app->flags.start.saves, span_of(slot));
}

NamedValue *pf__slot_read(pf_app *app, const char *slot) {
    if (!pf__slot_check(app, slot)) {
        return NULL;
    }
    app->saves.slots.reads++;
    bool is_new =
        !newest_known(app, slot) && !pf__named_find(&app->saves.slots.absent, span_of(slot));
    if (!app->flags.replay && is_new) {
        (is_online(app) ? hide_file : read_first)(app, slot);
    } else if (!app->flags.replay && !is_online(app)) {
        read_again(app, slot);
    }
    return newest_known(app, slot);
}
