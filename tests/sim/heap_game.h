/* A game whose state is no struct, but a list on the heap that grows and shrinks. */
#ifndef PF_TESTS_SIM_HEAP_GAME_H
#define PF_TESTS_SIM_HEAP_GAME_H

#include "support/support.h"

#include "app/runner.h"

typedef struct HeapGame {
    GameDriver driver;
    Buffer list;
    bool leaks; /* it counts its updates outside the state */
    int updates;
    size_t ballast; /* that its snapshots claim, and never touch */
} HeapGame;

static inline Buffer *list_of(GameDriver *game) { return &((HeapGame *)game)->list; }

static inline void heap_load(GameDriver *game, pf_app *app) { (void)game, (void)app; }

static inline void heap_clear(GameDriver *game) { pf__buffer_clear(list_of(game)); }

static inline void heap_init(GameDriver *game, pf_app *app) {
    pf__buffer_u8(list_of(game), (uint8_t)pf_random(app, 0, 255));
}

static inline void heap_update(GameDriver *driver, pf_app *app) {
    HeapGame *game = (HeapGame *)driver;
    game->updates++;
    for (int player = 0; player < 2; player++) {
        if (pf_held(app, player, PF_LEFT)) {
            pf__buffer_u8(&game->list,
                          (uint8_t)(pf_random(app, 0, 99) + game->leaks * game->updates));
        } else if (pf_pressed(app, player, PF_RIGHT)) {
            game->list.size = game->list.size / 2 + 1;
        }
    }
}

static inline void heap_draw(GameDriver *game, pf_canvas *page) {
    for (size_t i = 0; i < list_of(game)->size; i++) {
        pf_draw_point(page, (int)i, 0, list_of(game)->data[i]);
    }
}

static inline size_t heap_size(GameDriver *game) {
    return sizeof(size_t) + list_of(game)->size + ((HeapGame *)game)->ballast;
}

static inline void heap_snapshot(GameDriver *game, void *to) {
    memcpy(to, &list_of(game)->size, sizeof(size_t));
    memcpy((char *)to + sizeof(size_t), list_of(game)->data, list_of(game)->size);
}

static inline void heap_restore(GameDriver *game, Span bytes) {
    heap_clear(game);
    memcpy(&bytes.length, bytes.text, sizeof(size_t));
    pf__buffer_append(list_of(game), bytes.text + sizeof(size_t), bytes.length);
}

static inline uint64_t heap_hash(GameDriver *game, const StateView *view, uint64_t seed) {
    (void)view;
    return pf_hash(list_of(game)->data, list_of(game)->size, seed);
}

/* Headless. `flags` are words with one space between them. Free the game's list afterwards. */
static inline pf_app *open_heap_game(HeapGame *game, char *flags) {
    static char own[][12] = {"heap", "--headless"};
    char *argv[16] = {own[0], own[1]};
    int argc = 2;
    for (char *rest = NULL; (argv[argc] = strtok_r(argc == 2 ? flags : NULL, " ", &rest));) {
        argc++;
    }
    *game = (HeapGame){{heap_load, heap_clear, heap_init, heap_update, heap_draw, heap_size,
                        heap_snapshot, heap_restore, heap_hash}};
    return pf__app_create(&(pf_config){.players = 2}, &game->driver, argc, argv);
}

#endif
