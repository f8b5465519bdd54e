/* Plain saves. */
#include "sim/sim.h"

#include <stdlib.h>

#include "base/error.h"

/* The type that the pointer has is the best guide. Failing that, the state may hold the bytes. */
static bool find_layout(const Sim *sim, const pf_field *table, const void *data, size_t size,
                        Layout *layout, pf_error *error) {
    /* A char pointer says nothing of how many there are, even if there is one. */
    if (table && table->size == size && table->kind != FIELD_CHAR) {
        return pf__layout_of_table(layout, table, error);
    }
    size_t offset = (uintptr_t)data - (uintptr_t)sim->state;
    if (!pf__layout_of_part(layout, sim->layout.fields, offset, size, error) || layout->fields) {
        return layout->fields != NULL;
    }
    Layout own;
    bool ok = pf__layout_of_table(&own, table, error);
    if (ok && own.fields && own.fields->kind != FIELD_ARRAY && size < own.fields->size) {
        ok = pf__layout_of_part(layout, own.fields, 0, size, error);
    } else if (ok) {
        ok = pf__layout_of_many(layout, own.fields, size, error);
    }
    pf__layout_free(&own);
    return ok;
}

static bool open_call(Sim *sim, const pf_field *table, const char *slot, const void *data,
                      size_t size, Layout *layout) {
    *layout = (Layout){0};
    pf_error error;
    if (!pf__slot_check(sim, slot)) {
        return false;
    }
    if (table && table->kind == FIELD_STRUCT && table->size > size && size == sizeof(void *)) {
        pf__mistake(
            &sim->report->mistakes, "a save",
            "slot '%s' is given the size of a pointer, not of the %d bytes that it points to", slot,
            (int)table->size);
    }
    if (size > PF_MAX_STATE_BYTES) {
        pf__fail(sim->report, "save slot '%s': is over the limit of %d MiB", slot,
                 PF_MAX_STATE_BYTES >> 20);
    } else if (!find_layout(sim, table, data, size, layout, &error)) {
        pf__fail(sim->report, "save slot '%s': %s", slot, error.message);
    }
    return !has_failed(sim->report);
}

static void name_pointer(void *sim, const char *name) {
    pf__mistake(&((Sim *)sim)->report->mistakes, "pf_write_save",
                "%s is a pointer, which means nothing in a later run; save what it points to",
                name[0] ? name : "the data");
}

void pf_write_fields(const pf_field *fields, pf_app *app, const char *slot, const void *data,
                     size_t size) {
    Sim *sim = sim_of(app);
    Layout layout;
    if (open_call(sim, fields, slot, data, size, &layout)) {
        Span value = {size > 0 ? data : "", size};
        if (layout.fields) {
            pf__field_find_pointers(layout.fields, name_pointer, sim);
        }
        pf__save_put(sim, slot, layout.fields, value, value);
    }
    pf__layout_free(&layout);
}

bool pf_read_fields(const pf_field *fields, pf_app *app, const char *slot, void *data,
                    size_t size) {
    Sim *sim = sim_of(app);
    NamedValue *save = pf__slot_read(sim, slot);
    Layout layout = {0};
    if (!save || save->is_damaged || !open_call(sim, fields, slot, data, size, &layout)) {
        pf__layout_free(&layout);
        return false;
    }
    pf_error error;
    void *fresh = calloc(size + 1, 1);
    bool ok = (fresh || FAIL_MEMORY(&error)) &&
              pf__save_take(sim, save, contents_of(save).data, layout.fields, fresh, size, &error);
    if (ok && size > 0) {
        memcpy(data, fresh, size);
        pf__state_settle(sim, layout.fields, data);
    } else if (!ok && error.code == PF_ERROR_MEMORY) {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    } else if (!ok && !save->was_read) {
        pf__warn(sim->report, "%s.sav: %s; it is not loaded, and is kept", slot, error.message);
    }
    save->was_read = true;
    free(fresh);
    pf__layout_free(&layout);
    return ok;
}

void pf_write_save(pf_app *app, const char *slot, const void *data, size_t size) {
    pf_write_fields(NULL, app, slot, data, size);
}

bool pf_read_save(pf_app *app, const char *slot, void *data, size_t size) {
    return pf_read_fields(NULL, app, slot, data, size);
}

void pf__saves_flush(Sim *sim) {
    if (!pf__saves_are_pending(sim)) {
        return;
    }
    if (!has_failed(sim->report)) {
        pf__world_saves_settle(sim);
    }
    pf__slots_flush(sim);
}

bool pf__saves_are_pending(const Sim *sim) {
    return sim->saves.slots.pending.count > 0 || sim->now.waiting_saves[0].slot[0];
}

void pf__saves_free(Saves *saves) {
    pf__slots_free(&saves->slots);
    pf__world_shape_free(&saves->shape);
    pf__layout_free(&saves->world);
}
