/* The game's state: its bytes, its fields and its hash. */
#include "app/app.h"

#include <stdlib.h>

#include "base/error.h"
#include "gfx/gfx.h"
#include "world/change_notes.h"
#include "world/name_lists.h"

static void name_pointer(void *app, const char *name) {
    pf__mistake(&((pf_app *)app)->mistakes, "the state",
                "%s is a pointer, which no save, reload or other machine can follow; keep an index "
                "or a handle",
                name[0] ? name : "it");
}

bool pf__state_open(pf_app *app, pf_error *error) {
    const pf_config *config = &app->config;
    if (config->fields && config->fields->size != config->state_size) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the game's fields are not those of its state");
    }
    if (!pf__layout_of_table(&app->layout, config->fields, error)) {
        return false;
    }
    const Field *type = app->layout.fields;
    if (type) {
        pf__field_find_pointers(type, name_pointer, app);
    }
    app->state = calloc(config->state_size + 1, 1);
    return (app->state && pf__view_open(&app->view, NULL, config->state_size, type, NULL, false)) ||
           FAIL_MEMORY(error);
}

void *pf_state(pf_app *app) { return app->state; }

uint64_t pf__state_hash_in(const pf_app *app, const StateView *view) {
    Span bytes = pf__view_of(view, app->state, app->config.state_size);
    return pf_hash(bytes.text, bytes.length, app->now.rng.state + (uint64_t)app->now.tick);
}

uint64_t pf__state_hash(const pf_app *app) { return pf__state_hash_in(app, &app->view); }

/* ---- Values that were made with other maps or another town ---- */

typedef struct Noting {
    const pf_gfx *gfx;
    Buffer *notes;
} Noting;

static void note_table(void *context, void *member, size_t size) {
    const Noting *noting = context;
    pf__changes_note(noting->gfx, member, size, noting->notes);
}

void pf__state_note(const pf_app *app, const Field *type, Span value, Buffer *notes) {
    const Buffer *lists = pf__name_lists_of(app->gfx);
    if (lists) {
        pf__name_lists_write(lists, value, notes);
    }
    notes->failed |= !lists;
    /* The search hands on what it finds as writable, though nothing here writes. */
    uint8_t *bytes = NULL;
    memcpy(&bytes, &value.text, sizeof bytes);
    if (type) {
        pf__field_find_tagged(type, bytes, "pf_changes", note_table, &(Noting){app->gfx, notes});
    }
}

typedef struct Refitting {
    pf_app *app;
    Span notes;
} Refitting;

static void refit_table(void *context, void *member, size_t size) {
    const Refitting *refitting = context;
    if (!pf__changes_refit(refitting->app->gfx, member, size, refitting->notes)) {
        pf_fail(refitting->app, "out of memory");
    }
}

void pf__state_refit(pf_app *app, const Field *type, void *value, Span notes) {
    Buffer *lists = pf__name_lists_of(app->gfx);
    if (!lists) {
        pf_fail(app, "out of memory");
        return;
    }
    pf__name_lists_read(lists, notes);
    if (type) {
        pf__field_find_tagged(type, value, "pf_changes", refit_table, &(Refitting){app, notes});
    }
}

typedef struct Settling {
    const Loader *loader;
    pf_changes *changes;
    int tables;
} Settling;

static void note_changes(void *context, void *member, size_t size) {
    Settling *settling = context;
    (void)size;
    settling->changes = settling->tables++ == 0 ? member : NULL;
}

static void settle_people(void *context, void *member, size_t size) {
    const Settling *settling = context;
    settling->loader->settle_people(settling->loader->town, member, size, settling->changes);
}

/* Where it is not plain which changed tiles are the town's, that waits for the game's next call. */
void pf__state_settle(pf_app *app, const Field *type, void *value) {
    Settling settling = {&app->loader};
    if (type && app->loader.town) {
        pf__field_find_tagged(type, value, "pf_changes", note_changes, &settling);
    }
    if (type && app->loader.town && settling.tables <= 1) {
        pf__field_find_tagged(type, value, "pf_people", settle_people, &settling);
    }
}

void pf__state_close(pf_app *app) {
    pf__view_close(&app->view);
    pf__layout_free(&app->layout);
    free(app->state);
}
