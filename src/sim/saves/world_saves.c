/* Whole worlds in slots: layouts, upgrades, and saves that wait for an event to end. */
#include "sim/sim.h"

#include <stdlib.h>

#include "base/error.h"
#include "sim/fields/library_types.h"

static bool check_layout(const pf_save_layout *layout, pf_error *error) {
    if (layout->size == 0 || layout->size > PF_MAX_STATE_BYTES) {
        return FAIL(error, PF_ERROR_ARGUMENT, "its size must be that of the world");
    }
    if (layout->older && (!layout->upgrade || layout->older->version >= layout->version)) {
        return FAIL(error, PF_ERROR_ARGUMENT, "`older` needs a lower version and an `upgrade`");
    }
    if (layout->fields && layout->fields->size != layout->size) {
        return FAIL(error, PF_ERROR_ARGUMENT, "its `fields` are not those of a world of its size");
    }
    WorldShape shape;
    bool ok = pf__world_shape(&shape, layout, pf__saved_types(), error);
    pf__world_shape_free(&shape);
    return ok;
}

/* A size is all that names the world, so one that is not first would be saved in part. */
static const Field *misplaced_world(const Field *state, size_t size) {
    if (!state || state->kind != FIELD_STRUCT || state->size == size || state->rows == 1 ||
        state[1].size == size) {
        return NULL;
    }
    FOR_EACH_MEMBER (member, state) {
        if (member->kind == FIELD_STRUCT && member->size == size) {
            return member;
        }
    }
    return NULL;
}

void pf_set_save_layout(pf_app *app, const pf_save_layout *layout) {
    Sim *sim = sim_of(app);
    Saves *saves = &sim->saves;
    pf__world_shape_free(&saves->shape);
    pf__layout_free(&saves->world);
    saves->layout = NULL;
    pf_error error;
    for (const pf_save_layout *each = layout; each; each = each->older) {
        if (!check_layout(each, &error)) {
            pf__fail(sim->report, "save layout of version %d: %s", each->version, error.message);
            return;
        }
    }
    const Field *misplaced = layout ? misplaced_world(sim->layout.fields, layout->size) : NULL;
    if (misplaced) {
        pf__fail(sim->report,
                 "save layout: the world must be the state's first member; move %.*s up",
                 SPAN_ARGS(misplaced->name));
    } else if (!layout || layout->size > sim->config.state_size) {
        pf__fail(sim->report, "save layout: the world must be the state, or its first member");
    } else if (!pf__world_shape(&saves->shape, layout, pf__saved_types(), &error) ||
               !pf__layout_of_part(&saves->world, sim->layout.fields, 0, layout->size, &error)) {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    } else {
        saves->layout = layout;
    }
    if (saves->layout && sim->layout.fields && sim->layout.fields->rows > 1 &&
        !saves->world.fields) {
        pf__mistake(&sim->report->mistakes, __func__,
                    "the world's size ends inside a field; it must be the state's first member");
    }
}

static bool has_layout(Sim *sim) {
    if (!sim->saves.layout) {
        pf__fail(sim->report, "to save or load a world, call pf_set_save_layout in load");
    }
    return sim->saves.layout != NULL;
}

/* ---- Reading ---- */

/* Where either side lacks the fields, the library's types are all that there is to go by. */
static bool decode_by_parts(const pf_save_layout *layout, const StoredWorld *stored, void *world,
                            pf_error *error) {
    WorldShape shape;
    bool ok = pf__world_shape(&shape, layout, pf__saved_types(), error) &&
              pf__world_decode(stored, &shape, world, error);
    pf__world_shape_free(&shape);
    return ok;
}

static bool decode_world(Sim *sim, NamedValue *save, const StoredWorld *stored,
                         const pf_save_layout *layout, void *world, pf_error *error) {
    Layout own = {0};
    Layout first = {0};
    Buffer joined = {0};
    bool ok = pf__layout_of_table(&own, layout->fields, error);
    const Field *type = layout == sim->saves.layout ? sim->saves.world.fields : own.fields;
    ok = ok && pf__world_join(stored, &joined, error) &&
         pf__layout_in_version_1(&first, type, error);
    Span value = {(const char *)joined.data, joined.size};
    Span notes = contents_of(save).notes;
    bool is_named = type && pf__save_note(notes, "fields").length > 0;
    /* A game may list its parts only after its first saves. */
    bool is_one_piece = stored->pieces.length == sizeof(uint32_t) + value.length;
    bool fits = (!layout->parts || is_one_piece) && value.length == layout->size;
    fits |= notes.length == 0 && first.fields && value.length == first.fields->size &&
            value.length != layout->size;
    if (ok && !is_named && !fits) {
        ok = decode_by_parts(layout, stored, world, error);
        pf__buffer_clear(&joined);
        pf__buffer_append(&joined, world, layout->size);
        ok = ok && (!joined.failed || FAIL_MEMORY(error));
        value = (Span){(const char *)joined.data, joined.size};
    }
    ok = ok && pf__save_take(sim, save, value, type, world, layout->size, error);
    pf__buffer_free(&joined);
    pf__layout_free(&first);
    pf__layout_free(&own);
    return ok;
}

/* The world as it was saved, to free, and the layout that it has. */
static void *decode(Sim *sim, NamedValue *save, const pf_save_layout **layout,
                    const StoredWorld *stored, pf_error *error) {
    const int newest = *layout ? (*layout)->version : 0;
    while (*layout && (*layout)->version != stored->version) {
        *layout = (*layout)->older;
    }
    if (!*layout) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "is of version %d, and the game has no upgrade to its %d",
             stored->version, newest);
        return NULL;
    }
    void *world = calloc(1, (*layout)->size);
    if (!(world || FAIL_MEMORY(error)) || !decode_world(sim, save, stored, *layout, world, error)) {
        free(world);
        world = NULL;
    }
    return world;
}

typedef struct Opened {
    pf_slot slot;
    const pf_save_layout *layout;
    void *world; /* to free; NULL unless the slot is ready */
} Opened;

static Opened open_slot(Sim *sim, const char *name) {
    Opened opened = {.layout = sim->saves.layout};
    NamedValue *save = has_layout(sim) ? pf__slot_read(sim, name) : NULL;
    if (!save || save->is_damaged) {
        opened.slot.status = save ? PF_SLOT_DAMAGED : PF_SLOT_EMPTY;
        return opened;
    }
    pf_error error;
    StoredWorld stored;
    if (pf__world_open(&stored, contents_of(save).data, &error)) {
        opened.world = decode(sim, save, &opened.layout, &stored, &error);
    }
    snprintf(opened.slot.label, sizeof opened.slot.label, "%.*s", (int)stored.label.length,
             stored.label.text);
    opened.slot.status = opened.world ? PF_SLOT_READY : PF_SLOT_REFUSED;
    if (!opened.world && error.code == PF_ERROR_MEMORY) {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    } else if (!opened.world && !save->was_read) {
        pf__warn(sim->report, "%s.sav: %s; it is kept", name, error.message);
    }
    save->was_read = true;
    return opened;
}

pf_slot pf_describe_slot(pf_app *app, const char *slot) {
    Opened opened = open_slot(sim_of(app), slot);
    free(opened.world);
    return opened.slot;
}

/* One step towards the newest layout. */
static void upgrade(Sim *sim, Opened *opened) {
    const pf_save_layout *next = sim->saves.layout;
    while (next->older != opened->layout) {
        next = next->older;
    }
    void *world = calloc(1, next->size);
    if (world) {
        next->upgrade(sim->app, world, opened->world);
    } else {
        pf__fail(sim->report, "out of memory");
    }
    free(opened->world);
    opened->world = world;
    opened->layout = next;
}

bool pf_restore_game(pf_app *app, const char *slot) {
    Sim *sim = sim_of(app);
    Opened opened = open_slot(sim, slot);
    while (opened.world && opened.layout != sim->saves.layout) {
        upgrade(sim, &opened);
    }
    if (!opened.world) {
        return false;
    }
    memcpy(sim->state, opened.world, opened.layout->size);
    pf__state_settle(sim, sim->saves.world.fields, sim->state);
    memset(sim->now.waiting_saves, 0, sizeof sim->now.waiting_saves);
    free(opened.world);
    return true;
}

/* ---- Writing ---- */

void pf_save_game(pf_app *app, const char *slot, const char *label, ...) {
    Sim *sim = sim_of(app);
    if (!has_layout(sim) || !pf__slot_check(sim, slot)) {
        return;
    }
    WaitingSave *save = sim->now.waiting_saves;
    while (save->slot[0] && strcmp(save->slot, slot) != 0) {
        if (++save == sim->now.waiting_saves + MAX_WAITING_SAVES) {
            pf__fail(sim->report, "save slot '%s': is over the limit of %d slots saved at once",
                     slot, MAX_WAITING_SAVES);
            return;
        }
    }
    char text[sizeof save->label + 1] = "";
    va_list arguments;
    va_start(arguments, label);
    vsnprintf(text, sizeof text, label, arguments);
    va_end(arguments);
    pf__text_copy(save->slot, sizeof save->slot, slot);
    pf__text_copy(save->label, sizeof save->label, text);
}

static void save_now(Sim *sim, const WaitingSave *save) {
    Buffer data = {0};
    pf__world_encode(&data, &sim->saves.shape, sim->state, save->label);
    if (data.failed) {
        pf__fail(sim->report, "save slot '%s': out of memory", save->slot);
    }
    pf__save_put(sim, save->slot, sim->saves.world.fields,
                 (Span){sim->state, sim->saves.shape.size},
                 (Span){(const char *)data.data, data.size});
    pf__buffer_free(&data);
}

void pf__world_saves_settle(Sim *sim) {
    WaitingSave *saves = sim->now.waiting_saves;
    const Field *world = sim->saves.world.fields;
    if (!saves[0].slot[0] || pf__world_is_busy(&sim->saves.shape, sim->state) ||
        (world && pf__library_is_busy(world, sim->state))) {
        return;
    }
    for (int i = 0; i < MAX_WAITING_SAVES && saves[i].slot[0]; i++) {
        save_now(sim, &saves[i]);
    }
    memset(saves, 0, sizeof sim->now.waiting_saves);
}
