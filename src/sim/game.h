/* The seam that hides what a game's state is. struct_game.c is the one for a C struct. */
#ifndef PF_SIM_GAME_H
#define PF_SIM_GAME_H

#include <pageflip/canvas.h>

#include "sim/fields/view.h"

/* The first member of an implementation's own struct. */
typedef struct GameDriver GameDriver;
struct GameDriver {
    void (*load)(GameDriver *game, pf_app *app);
    /* Puts the state back to what it was before load. */
    void (*clear)(GameDriver *game);
    void (*init)(GameDriver *game, pf_app *app);
    void (*update)(GameDriver *game, pf_app *app);
    void (*draw)(GameDriver *game, pf_canvas *page);

    /* The state as bytes, which need mean something only to this process. */
    size_t (*snapshot_size)(GameDriver *game);
    void (*snapshot)(GameDriver *game, void *to);
    void (*restore)(GameDriver *game, Span snapshot);
    /* Equal on every target. `view` is NULL, or shows a struct with the fields of a replay's. */
    uint64_t (*hash)(GameDriver *game, const StateView *view, uint64_t seed);

    /* The rest may be NULL. */
    /* For replays and netplay, which check every tick: `hash`, or on some ticks less than all. */
    uint64_t (*check)(GameDriver *game, int tick, uint64_t seed);
    const char *assets; /* a folder or zip, if --assets gives none */
    /* In a reload, once it has loaded and started: takes the state of `old`, which is of its kind
     * and is then only closed. Snapshots of the old one stay good. */
    void (*take_over)(GameDriver *game, GameDriver *old);
    /* For saves that are not structs: whether one that is to be replaced should be kept. */
    bool (*may_lose)(GameDriver *game, Span old_save);
};

/* Calls the functions in the sim's config, on its `state`. */
typedef struct StructGame {
    GameDriver game;
    struct Sim *sim;
} StructGame;

StructGame pf__struct_game(struct Sim *sim);

#endif
