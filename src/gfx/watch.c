#include "gfx/watch.h"

#include "base/error.h"
#include "gfx/gfx.h"

enum {
    /* Update may read a large image on every tick, so unless it is thorough, hashing stops. */
    TIMES_UNTIL_TRUSTED = 16,
    LEAKING_DRAWS = 100 /* more than a cache that fills as it is needed would take */
};

#define NOT_UNDONE ", which rewinding, saves and netplay cannot follow"
#define KEEP_PIXELS "; draw in draw, or keep the pixels in the state and use pf_canvas_wrap"

static const char *name_of(const HandleTable *table, uint32_t id) {
    const char *name = handles_name(table, id);
    return name ? name : "(no name)";
}

/* ---- Pixels and palettes ---- */

static uint64_t hash_pixels(const PixelWatch *watch) {
    return watch->canvas ? pf_canvas_hash(watch->canvas) : pf_hash(watch->bytes, watch->size, 0);
}

static uint64_t hash_look(const pf_canvas *canvas) {
    if (!canvas) {
        return 0;
    }
    uint64_t hash = pf_hash(&canvas->palette, sizeof canvas->palette, 0);
    hash = pf_hash(&canvas->viewport, sizeof canvas->viewport, hash);
    return pf_hash(&canvas->origin, sizeof canvas->origin, hash);
}

static void arm(PixelWatch *watch, bool with_pixels) {
    watch->is_armed = true;
    watch->pixels_hash = with_pixels ? hash_pixels(watch) : 0;
    watch->look_hash = hash_look(watch->canvas);
}

static void compare(pf_gfx *gfx, PixelWatch *watch, bool with_pixels) {
    if (watch->is_scratch) {
        uint64_t hash = with_pixels ? hash_pixels(watch) : watch->pixels_hash;
        if (hash != watch->pixels_hash) {
            watch->painted_hash = hash;
            watch->is_painted = gfx->watches.has_painted = true;
        }
    } else if (watch->look_hash != hash_look(watch->canvas)) {
        pf__mistake(gfx->mistakes, watch->call,
                    "update changed the palette or view of %s" NOT_UNDONE
                    "; change the page's in draw, from the state",
                    watch->what);
    } else if (with_pixels && watch->pixels_hash != hash_pixels(watch)) {
        pf__mistake(gfx->mistakes, watch->call, "update drew on %s%s%s" NOT_UNDONE KEEP_PIXELS,
                    watch->canvas ? watch->what : "image '",
                    watch->canvas ? "" : name_of(&gfx->images, watch->image_id),
                    watch->canvas ? "" : "'");
    }
}

void pf__check_source(pf_gfx *gfx, const char *call, const uint8_t *pixels) {
    for (PixelWatch *watch = gfx->watches.first; gfx->phase == PHASE_DRAW && watch;
         watch = watch->next) {
        const pf_canvas *canvas = watch->canvas;
        if (!watch->is_painted || (uintptr_t)pixels - (uintptr_t)canvas->pixels >=
                                      (size_t)canvas->pitch * (size_t)canvas->height) {
            continue;
        }
        watch->is_painted = false;
        /* Otherwise draw has used it as scratch too. */
        if (hash_pixels(watch) == watch->painted_hash) {
            pf__mistake(gfx->mistakes, call,
                        "draw shows what update drew on %s" NOT_UNDONE KEEP_PIXELS, watch->what);
        }
    }
}

static bool is_trusted(const PixelWatch *watch) { return watch->times_lent >= TIMES_UNTIL_TRUSTED; }

void pf__watch(pf_gfx *gfx, PixelWatch *watch, const char *call) {
    if (!gfx || gfx->phase == PHASE_NONE ||
        (gfx->phase != PHASE_UPDATE && !gfx->watches.is_thorough)) {
        return;
    }
    Watches *watches = &gfx->watches;
    if (!watch->link) {
        watch->next = watches->first;
        watch->link = &watches->first;
        if (watch->next) {
            watch->next->link = &watch->next;
        }
        watches->first = watch;
    }
    watch->call = call;
    if (gfx->phase == PHASE_UPDATE) {
        watch->is_lent = watches->has_work = true;
        if (!watch->is_armed) {
            arm(watch, watches->is_thorough || !is_trusted(watch));
        }
    }
}

void pf__unwatch(PixelWatch *watch) {
    if (watch->link) {
        *watch->link = watch->next;
        if (watch->next) {
            watch->next->link = watch->link;
        }
    }
    watch->link = NULL;
    watch->next = NULL;
    watch->is_lent = watch->is_armed = false;
}

static void take_back_lent(pf_gfx *gfx) {
    for (PixelWatch *watch = gfx->watches.first, *next; watch; watch = next) {
        next = watch->next;
        if (watch->is_lent) {
            compare(gfx, watch, !is_trusted(watch));
            watch->times_lent += !is_trusted(watch);
            watch->is_lent = false;
        }
        watch->is_armed &= gfx->watches.is_thorough;
        if (!gfx->watches.is_thorough && !watch->is_painted) {
            pf__unwatch(watch);
        }
    }
}

/* Draw may use any of them as scratch, so each run of updates between two draws is one check. */
static void bracket_updates(pf_gfx *gfx, GamePhase next) {
    for (PixelWatch *watch = gfx->watches.first; watch; watch = watch->next) {
        if (next == PHASE_UPDATE) {
            arm(watch, true);
            continue;
        }
        if (next == PHASE_DRAW && watch->is_armed) {
            compare(gfx, watch, !watch->is_repainted);
        }
        watch->is_armed = false;
    }
    gfx->watches.are_armed = next == PHASE_UPDATE;
}

/* ---- Making, changing and freeing ---- */

static FreshAsset *find_fresh(Watches *watches, const AssetKind *kind, uint32_t id) {
    for (int i = 0; i < watches->fresh_count; i++) {
        if (watches->fresh[i].kind == kind && watches->fresh[i].id == id) {
            return &watches->fresh[i];
        }
    }
    return NULL;
}

Making pf__begin_making(pf_gfx *gfx, const AssetKind *kind, const char *name) {
    Making making = {gfx, kind, name};
    if (gfx && gfx->phase == PHASE_UPDATE) {
        const HandleTable *table = pf__asset_table(gfx, kind);
        const void *old = handles_get(table, pf__handles_find(table, name));
        making.replaces = old != NULL;
        making.old_hash = old ? kind->hash(old) : 0;
    }
    return making;
}

void pf__end_making(const Making *making, const char *call, uint32_t id, pf_error *error) {
    pf_gfx *gfx = making->gfx;
    const AssetKind *kind = making->kind;
    if (!id) {
        pf_error failure = making->failure;
        if (!error && making->name) {
            FAIL(&failure, failure.code, "'%s': %s", making->name, making->failure.message);
        }
        pf__pass_failure(mistakes_of(gfx), call, &failure, error);
        return;
    }
    /* A tick that is run again makes the same thing again, which does no harm. */
    if (making->replaces &&
        making->old_hash != kind->hash(handles_get(pf__asset_table(gfx, kind), id))) {
        pf__mistake(gfx->mistakes, call,
                    "update replaced %s '%s'" NOT_UNDONE
                    "; make each in load under its own name, or make it in draw, from the state",
                    kind->noun, making->name);
    }
    Watches *watches = &gfx->watches;
    if (gfx->phase >= PHASE_UPDATE && watches->fresh_count < MAX_FRESH_ASSETS &&
        !find_fresh(watches, kind, id)) {
        watches->fresh[watches->fresh_count++] = (FreshAsset){kind, id, making->name != NULL, call};
        watches->has_work = true;
    }
}

/* Past the list's end it is not known what is fresh, and nothing is blamed on a guess. */
static bool is_old(Watches *watches, const AssetKind *kind, uint32_t id) {
    return !find_fresh(watches, kind, id) && watches->fresh_count < MAX_FRESH_ASSETS;
}

void pf__note_change(pf_gfx *gfx, const AssetKind *kind, const char *call, uint32_t id) {
    if (gfx->phase == PHASE_UPDATE && is_old(&gfx->watches, kind, id)) {
        pf__mistake(gfx->mistakes, call, "update changed %s '%s'" NOT_UNDONE "; do this in load",
                    kind->noun, name_of(pf__asset_table(gfx, kind), id));
    }
}

void pf__free_asset(pf_gfx *gfx, const AssetKind *kind, const char *call, uint32_t id) {
    if (!gfx || !handles_get(pf__asset_table(gfx, kind), id)) {
        return;
    }
    Watches *watches = &gfx->watches;
    FreshAsset *fresh = find_fresh(watches, kind, id);
    if (fresh) {
        fresh->id = 0;
        watches->fresh_count -= fresh == &watches->fresh[watches->fresh_count - 1];
    } else if (gfx->phase == PHASE_DRAW) {
        watches->leaking_draws = 0;
    } else if (gfx->phase == PHASE_UPDATE && is_old(watches, kind, id)) {
        pf__mistake(gfx->mistakes, call, "update freed %s '%s'" NOT_UNDONE "; keep it", kind->noun,
                    name_of(pf__asset_table(gfx, kind), id));
    }
    pf__handles_remove(pf__asset_table(gfx, kind), id);
}

static void check_fresh(pf_gfx *gfx) {
    Watches *watches = &gfx->watches;
    const FreshAsset *kept = NULL;
    for (int i = 0; i < watches->fresh_count; i++) {
        kept = watches->fresh[i].id && !watches->fresh[i].is_named ? &watches->fresh[i] : kept;
    }
    watches->fresh_count = 0;
    if (kept && gfx->phase == PHASE_UPDATE) {
        pf__mistake(gfx->mistakes, kept->call,
                    "update kept a nameless %s, whose handle differs each time a tick is run; "
                    "make it in load, or name it",
                    kept->kind->noun);
    } else if (kept && watches->leaking_draws < LEAKING_DRAWS) {
        watches->leaking_draws++;
    } else if (kept) {
        pf__doubt(gfx->mistakes, kept->call,
                  "each draw makes a nameless %s, and none is freed; free it, or name it",
                  kept->kind->noun);
    }
}

void pf__set_phase(pf_gfx *gfx, GamePhase phase) {
    Watches *watches = &gfx->watches;
    if (watches->has_work) {
        watches->has_work = false;
        take_back_lent(gfx);
        check_fresh(gfx);
    }
    if (watches->is_thorough && phase != PHASE_NONE &&
        watches->are_armed != (phase == PHASE_UPDATE)) {
        bracket_updates(gfx, phase);
    }
    gfx->phase = phase;
}
