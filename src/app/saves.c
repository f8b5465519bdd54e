/* Save slots. A file is read at most once in a run and goes into the recording, from where a replay
 * reads it. Later writes are remembered, so a run sees the same slots with files or without. */
#include "app/app.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "formats/save.h"

enum { FILE_NAME_SIZE = MAX_IDENTIFIER_LENGTH + sizeof ".sav.kept-12345678" };

bool pf__slot_check(pf_app *app, const char *slot) {
    bool ok = slot && pf__is_identifier(span_of(slot));
    if (!ok) {
        pf_fail(app, "save slot '%s': a name has 1 to %d of a-z, 0-9, '_' and '-'",
                slot ? slot : "", MAX_IDENTIFIER_LENGTH);
    }
    return ok;
}

static NamedValue *put(pf_app *app, NamedValues *values, const char *slot, Span data) {
    pf_error error;
    if (!pf__named_put(values, span_of(slot), data, &error)) {
        pf_fail(app, "save slot '%s': %s", slot, error.message);
        return NULL;
    }
    return pf__named_find(values, span_of(slot));
}

static Span data_of(const NamedValue *slot) {
    return (Span){(const char *)slot->value.data, slot->value.size};
}

/* ---- Writing ---- */

void pf__slot_write(pf_app *app, const char *slot, Span data, bool to_file) {
    NamedValue *pending = app->status == 0 ? put(app, &app->saves.pending, slot, data) : NULL;
    if (pending) {
        pending->spares_file = !to_file;
    }
}

void pf_write_save(pf_app *app, const char *slot, const void *data, size_t size) {
    if (pf__slot_check(app, slot) && size > PF_MAX_STATE_BYTES) {
        pf_fail(app, "save slot '%s': is over the limit of %d MiB", slot, PF_MAX_STATE_BYTES >> 20);
    }
    pf__slot_write(app, slot, (Span){size > 0 ? data : "", size}, true);
}

static bool write_file(pf_app *app, const NamedValue *slot, const char *ending) {
    const NamedValue *unseen = pf__named_find(&app->saves.absent, span_of(slot->name));
    if (!app->user_folder || app->flags.replay || (unseen && unseen->spares_file)) {
        return true;
    }
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", slot->name, ending);
    Buffer file = {0};
    pf__save_encode(&file, slot->value.data, slot->value.size);
    bool ok = pf__user_file_write(app, name, file.failed ? NULL : file.data, file.size);
    pf__buffer_free(&file);
    return ok;
}

bool pf__slot_keep_copy(pf_app *app, const NamedValue *slot) {
    char ending[FILE_NAME_SIZE - MAX_IDENTIFIER_LENGTH];
    snprintf(ending, sizeof ending, ".sav.kept-%08" PRIx32,
             (uint32_t)pf_hash(slot->value.data, slot->value.size, 0));
    return write_file(app, slot, ending);
}

void pf__saves_flush(pf_app *app) {
    NamedValues *pending = &app->saves.pending;
    if (app->status == 0) {
        pf__world_saves_settle(app);
    }
    for (int i = 0; app->status == 0 && i < pending->count; i++) {
        const NamedValue *slot = &pending->items[i];
        if (!slot->spares_file) {
            write_file(app, slot, ".sav");
        }
        put(app, &app->saves.written, slot->name, data_of(slot));
    }
    pf__named_free(pending);
}

void pf__saves_free(Saves *saves) {
    pf__named_free(&saves->pending);
    pf__named_free(&saves->written);
    pf__named_free(&saves->absent);
    pf__world_shape_free(&saves->shape);
}

/* ---- Reading ---- */

typedef struct SlotReading {
    pf_app *app;
    const char *slot;
    NamedValue *found;
} SlotReading;

static bool decode_slot(void *context, const char *path, pf_bytes bytes, pf_error *error) {
    SlotReading *reading = context;
    Span data;
    bool ok = pf__save_decode(bytes.data, bytes.size, &data, error) || FAIL_IN(error, path);
    reading->found =
        put(reading->app, &reading->app->flags.start.saves, reading->slot, ok ? data : span_of(""));
    if (reading->found) {
        reading->found->is_damaged = !ok;
    }
    return ok;
}

static NamedValue *read_file(pf_app *app, const char *slot) {
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%s.sav", slot);
    SlotReading reading = {app, slot};
    pf__user_file_read(app, name, decode_slot, &reading);
    if (!reading.found) {
        put(app, &app->saves.absent, slot, span_of(""));
    } else if (app->playback.writer.stream) {
        pf__replay_add_save(&app->playback.writer, reading.found);
    }
    return reading.found;
}

/* A match is shown no files, since each machine has its own. So it must not replace one that it
 * asked for, as if that had been empty. */
static NamedValue *hide_file(pf_app *app, const char *slot) {
    NamedValue *unseen = put(app, &app->saves.absent, slot, span_of(""));
    char *path = app->user_folder ? pf__format("%s/%s.sav", app->user_folder, slot) : NULL;
    if (unseen) {
        unseen->spares_file = !path || pf__path_kind(path) != PATH_MISSING;
    }
    free(path);
    return NULL;
}

NamedValue *pf__slot_read(pf_app *app, const char *slot) {
    if (!pf__slot_check(app, slot)) {
        return NULL;
    }
    Span name = span_of(slot);
    NamedValue *known = pf__named_find(&app->saves.written, name);
    known = known ? known : pf__named_find(&app->flags.start.saves, name);
    bool is_settled = known || app->flags.replay || pf__named_find(&app->saves.absent, name);
    bool is_online = is_for_netplay(&app->flags) || app->flags.start.online_players > 0;
    return is_settled ? known : (is_online ? hide_file : read_file)(app, slot);
}

bool pf_read_save(pf_app *app, const char *slot, void *data, size_t size) {
    const NamedValue *save = pf__slot_read(app, slot);
    if (!save || save->is_damaged) {
        return false;
    }
    if (size > 0) {
        memset(data, 0, size);
        memcpy(data, save->value.data, size < save->value.size ? size : save->value.size);
    }
    return true;
}
