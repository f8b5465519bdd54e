/* Notices when a PF_GAME's update changes an asset. A snapshot holds only the state, so such a
 * change outlives a rewind, is made twice in netplay, and is missing from a save. */
#ifndef PF_GFX_WATCH_H
#define PF_GFX_WATCH_H

#include <pageflip/canvas.h>

#include "base/handles.h"

/* Which of a PF_GAME's functions is running. A program with its own loop is always in none. */
typedef enum GamePhase { PHASE_NONE, PHASE_LOAD, PHASE_INIT, PHASE_UPDATE, PHASE_DRAW } GamePhase;

/* Pixels that a game can write to directly, so that only a hash shows a change. */
typedef struct PixelWatch {
    struct PixelWatch *next, **link; /* NULL while it is in no list */
    const pf_canvas *canvas;         /* or else the bytes of an image */
    const uint8_t *bytes;
    size_t size;
    uint32_t image_id;
    const char *call, *what; /* that handed it out; such as "the back page" */
    bool is_repainted;       /* the runner itself fills it for each draw */
    bool is_scratch;         /* update may draw on it, unless draw then shows that */
    bool is_painted;         /* it has, and left `painted_hash` */
    bool is_lent, is_armed;  /* to this update; the hashes are set */
    int times_lent;
    uint64_t pixels_hash, look_hash, painted_hash;
} PixelWatch;

typedef struct AssetKind {
    const char *noun;
    void (*destroy)(void *item);
    uint64_t (*hash)(const void *item); /* for pf__begin_making */
} AssetKind;

/* An asset that the running update or draw has made. */
typedef struct FreshAsset {
    const AssetKind *kind;
    uint32_t id;
    bool is_named;
    const char *call;
} FreshAsset;

enum { MAX_FRESH_ASSETS = 32 };

typedef struct Watches {
    /* Also follows pointers that were handed out before, at the cost of hashing round each draw. */
    bool is_thorough;
    bool are_armed, has_work, has_painted;
    PixelWatch *first;
    FreshAsset fresh[MAX_FRESH_ASSETS];
    int fresh_count;
    int leaking_draws;
} Watches;

void pf__set_phase(pf_gfx *gfx, GamePhase phase);

/* Says that `call` is giving the game these pixels. `gfx` may be NULL. */
void pf__watch(pf_gfx *gfx, PixelWatch *watch, const char *call);
/* Before the watch, or the list that it is in, is freed. */
void pf__unwatch(PixelWatch *watch);
/* See note_source in gfx.h. */
void pf__check_source(pf_gfx *gfx, const char *call, const uint8_t *pixels);
/* Of a canvas from pf_canvas_create. */
PixelWatch *pf__canvas_watch(pf_canvas *canvas);

/* A public call that makes an asset: begin, make it with `failure` as its error, and end. */
typedef struct Making {
    pf_gfx *gfx;
    const AssetKind *kind;
    const char *name;
    bool replaces;
    uint64_t old_hash;
    pf_error failure;
} Making;

Making pf__begin_making(pf_gfx *gfx, const AssetKind *kind, const char *name);
/* `id` is 0 if it failed, and `error` is the caller's. */
void pf__end_making(const Making *making, const char *call, uint32_t id, pf_error *error);
/* Call before a change that is not undone by making the same call again. */
void pf__note_change(pf_gfx *gfx, const AssetKind *kind, const char *call, uint32_t id);
/* Frees an asset for a public call. `gfx` may be NULL. */
void pf__free_asset(pf_gfx *gfx, const AssetKind *kind, const char *call, uint32_t id);

#endif
