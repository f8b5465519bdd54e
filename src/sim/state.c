/* The game's state: its bytes and its fields. */
#include "os/fenced.h"
#include "sim/sim.h"

#include <stdlib.h>

#include "base/error.h"
#include "gfx/gfx.h"
#include "world/change_notes.h"
#include "world/name_lists.h"

static void name_pointer(void *sim, const char *name) {
    pf__mistake(&((Sim *)sim)->report->mistakes, "the state",
                "%s is a pointer, which no save, reload or other machine can follow; keep an index "
                "or a handle",
                name[0] ? name : "it");
}

bool pf__state_open(Sim *sim, pf_error *error) {
    const pf_config *config = &sim->config;
    if (config->fields && config->fields->size != config->state_size) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the game's fields are not those of its state");
    }
    if (!pf__layout_of_table(&sim->layout, config->fields, error)) {
        return false;
    }
    const Field *type = sim->layout.fields;
    if (type) {
        pf__field_find_pointers(type, name_pointer, sim);
    }
    sim->state = pf__fenced_memory(config->state_size);
    return (sim->state && pf__view_open(&sim->view, NULL, config->state_size, type, NULL, false)) ||
           FAIL_MEMORY(error);
}

void *pf_state(pf_app *app) { return sim_of(app)->state; }

/* ---- Values that were made with other maps or another town ---- */

typedef struct Noting {
    const pf_gfx *gfx;
    Buffer *notes;
} Noting;

static void note_table(void *context, void *member, size_t size) {
    const Noting *noting = context;
    pf__changes_note(noting->gfx, member, size, noting->notes);
}

void pf__state_note(const Sim *sim, const Field *type, Span value, Buffer *notes) {
    const Buffer *lists = pf__name_lists_of(sim->gfx);
    if (lists) {
        pf__name_lists_write(lists, value, notes);
    }
    notes->failed |= !lists;
    /* The search hands on what it finds as writable, though nothing here writes. */
    uint8_t *bytes = NULL;
    memcpy(&bytes, &value.text, sizeof bytes);
    if (type) {
        pf__field_find_tagged(type, bytes, "pf_changes", note_table, &(Noting){sim->gfx, notes});
    }
}

typedef struct Refitting {
    Sim *sim;
    Span notes;
} Refitting;

static void refit_table(void *context, void *member, size_t size) {
    const Refitting *refitting = context;
    if (!pf__changes_refit(refitting->sim->gfx, member, size, refitting->notes)) {
        pf__fail(refitting->sim->report, "out of memory");
    }
}

void pf__state_refit(Sim *sim, const Field *type, void *value, Span notes) {
    Buffer *lists = pf__name_lists_of(sim->gfx);
    if (!lists) {
        pf__fail(sim->report, "out of memory");
        return;
    }
    pf__name_lists_read(lists, notes);
    if (type) {
        pf__field_find_tagged(type, value, "pf_changes", refit_table, &(Refitting){sim, notes});
    }
}

void pf__state_settle(Sim *sim, const Field *type, void *value) {
    if (type && sim->settle) {
        sim->settle(sim->settle_context, type, value);
    }
}

void pf__state_close(Sim *sim) {
    pf__view_close(&sim->view);
    pf__layout_free(&sim->layout);
    pf__fenced_memory_free(sim->state, sim->config.state_size);
}
