/* A save's notes, and fitting what it holds to a type that may have changed since. */
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "base/error.h"
#include "sim/fields/library_types.h"
#include "sim/saves/save.h"

/* One number has no fields to rearrange. */
enum { SIZE_OF_ONE_NUMBER = 4 };

/* ---- Notes ---- */

/* With no fields to go by, only the build that wrote a save is sure to agree with it. */
static uint64_t this_build(Sim *sim) {
    if (sim->saves.build == 0) {
        char *path = pf__program_path();
        pf_bytes program = path ? pf_file_read(path, NULL) : (pf_bytes){0};
        sim->saves.build = pf_hash(program.data, program.size, 0);
        pf_bytes_free(&program);
        free(path);
    }
    return sim->saves.build;
}

static bool is_of_this_build(Sim *sim, Span notes) {
    uint64_t build = 0;
    return pf__span_hex(pf__save_note(notes, "build"), &build) && build == this_build(sim);
}

void pf__save_put(Sim *sim, const char *slot, const Field *type, Span value, Span data) {
    Buffer notes = {0};
    if (type) {
        pf__buffer_printf(&notes, "fields=");
        pf__layout_write_name(&notes, type->name, 0);
        pf__layout_write_type(&notes, type);
    } else {
        pf__buffer_printf(&notes, "build=%016" PRIx64, this_build(sim));
    }
    pf__state_note(sim, type, value, &notes);
    if (notes.failed) {
        pf__fail(sim->report, "save slot '%s': out of memory", slot);
    } else {
        pf__slot_write(sim, slot, data, (const char *)notes.data);
    }
    pf__buffer_free(&notes);
}

static bool read_layout(Layout *layout, Span notes, size_t size, pf_error *error) {
    Span text = pf__save_note(notes, "fields");
    *layout = (Layout){0};
    return text.length == 0 ||
           (pf__layout_parse(layout, text, error) &&
            (layout->fields->size == size ||
             FAIL(error, PF_ERROR_DAMAGED, "its list of fields is not of its size")));
}

/* ---- Reading ---- */

/* Text, or data in a format of the game's own. */
static bool is_bytes(const Field *type) {
    return type && type->kind == FIELD_ARRAY && type[1].size == 1 && is_number(&type[1]);
}

static bool convert(const Sim *sim, const Field *stored, Span value, const Field *type, void *to,
                    Carried *carried) {
    Conversion conversion = {stored, type, sim->config.renamed};
    bool ok = pf__conversion_open(&conversion);
    if (ok) {
        *carried = pf__convert(&conversion, to, value.text);
    }
    if (ok && !pf__conversion_is_copy(&conversion)) {
        pf__library_set_capacities(type, to);
    }
    pf__conversion_close(&conversion);
    return ok;
}

/* For a save whose fields could not be matched by name. */
static void warn_of_guess(Sim *sim, const NamedValue *slot, size_t stored, size_t wanted) {
    Span notes = contents_of(slot).notes;
    const char *cause = notes.length == 0     ? "is of version 1, which has no names of fields"
                        : !sim->layout.fields ? "is read by a build without pageflip-cc"
                        : pf__save_note(notes, "fields").length == 0
                            ? "was saved from a void pointer, or without pageflip-cc"
                            : "is read into a void pointer";
    /* A game that has shipped was tried with its old saves; one that is being edited was not. */
    bool may_differ =
        notes.length == 0 ? sim->saves.is_being_edited : !is_of_this_build(sim, notes);
    if (slot->was_read || sim->options.replay) {
        return;
    }
    if (stored != wanted) {
        pf__warn(sim->report,
                 "%s.sav: %s, and holds %lu bytes, not %lu; it is read from its start, and is kept",
                 slot->name, cause, (unsigned long)stored, (unsigned long)wanted);
    } else if (wanted > SIZE_OF_ONE_NUMBER && may_differ) {
        pf__warn(sim->report,
                 "%s.sav: %s; it is taken to have the same fields in the same order, and is kept",
                 slot->name, cause);
    }
}

bool pf__save_take(Sim *sim, NamedValue *slot, Span value, const Field *type, void *to, size_t size,
                   pf_error *error) {
    Span notes = contents_of(slot).notes;
    Layout stored = {0};
    bool ok = notes.length > 0 ? read_layout(&stored, notes, value.length, error)
                               : pf__layout_in_version_1(&stored, type, error);
    bool has_fields = type && stored.fields && stored.fields->size == value.length &&
                      is_bytes(type) == is_bytes(stored.fields);
    Carried carried = {KEPT_ALL};
    if (ok && has_fields) {
        ok = (convert(sim, stored.fields, value, type, to, &carried) || FAIL_MEMORY(error)) &&
             (carried.fidelity != KEPT_NONE ||
              FAIL(error, PF_ERROR_UNSUPPORTED, "%s", carried.loss));
    } else if (ok) {
        memcpy(to, value.text, size < value.length ? size : value.length);
        if (!is_bytes(type) && !is_bytes(stored.fields)) {
            warn_of_guess(sim, slot, value.length, size);
        }
    }
    if (ok && has_fields && notes.length == 0 && !is_bytes(type)) {
        warn_of_guess(sim, slot, size, size);
    }
    if (ok && carried.fidelity == LOST_SOME && !slot->was_read) {
        pf__warn(sim->report, "%s.sav: %s; the rest is loaded, and the save is kept", slot->name,
                 carried.loss);
    }
    if (ok) {
        pf__state_refit(sim, type, to, notes);
    }
    pf__layout_free(&stored);
    return ok;
}

/* ---- Replacing ---- */

/* The value in a slot's data, and the game's version if it is a world. Free `joined`. */
static Span value_in(Span data, Buffer *joined, int64_t *version) {
    StoredWorld world;
    if (!pf__world_open(&world, data, NULL) || !pf__world_join(&world, joined, NULL)) {
        *version = INT64_MIN;
        return data;
    }
    *version = world.version;
    return (Span){(const char *)joined->data, joined->size};
}

static bool would_lose_fields(const Sim *sim, const Field *old, Span value, const Field *next) {
    Layout list = {0};
    /* A list may be written at any length. */
    if (old->kind == FIELD_ARRAY && next->kind == FIELD_ARRAY && old->count > next->count &&
        pf__layout_of_many(&list, next, old->count * next[1].size, NULL) && list.fields) {
        next = list.fields;
    }
    Carried carried = {KEPT_NONE};
    void *trial = calloc(next->size + 1, 1);
    bool is_safe =
        trial && convert(sim, old, value, next, trial, &carried) && carried.fidelity == KEPT_ALL;
    free(trial);
    pf__layout_free(&list);
    return !is_safe;
}

bool pf__save_may_lose(Sim *sim, SaveContents old, SaveContents next) {
    Buffer joined[2] = {{0}};
    Layout layouts[2] = {{0}};
    int64_t versions[2];
    Span value = value_in(old.data, &joined[0], &versions[0]);
    size_t size = value_in(next.data, &joined[1], &versions[1]).length;
    bool may_lose = versions[0] != versions[1] ||
                    !read_layout(&layouts[0], old.notes, value.length, NULL) ||
                    !read_layout(&layouts[1], next.notes, size, NULL);
    if (!may_lose && layouts[0].fields && layouts[1].fields) {
        may_lose = strcmp(layouts[0].text, layouts[1].text) != 0 &&
                   would_lose_fields(sim, layouts[0].fields, value, layouts[1].fields);
    } else if (!may_lose) {
        bool is_one_number = value.length == size && size <= SIZE_OF_ONE_NUMBER;
        may_lose = !is_one_number && !is_of_this_build(sim, old.notes);
    }
    for (int i = 0; i < 2; i++) {
        pf__buffer_free(&joined[i]);
        pf__layout_free(&layouts[i]);
    }
    return may_lose;
}
