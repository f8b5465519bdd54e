/* The memory of a Lua game. */
#include <stdlib.h>

#include "app/runner.h"
#include "lua/game/heap.h"
#include "lua/game/lua_game.h"
#include "support/support.h"

enum { BLOCKS = 400 };

typedef struct Block {
    uint8_t *bytes;
    size_t size;
    uint8_t fill;
} Block;

static void churn(Heap *heap, Block *blocks, pf_rng *rng) {
    for (int i = 0; i < BLOCKS; i++) {
        Block *block = &blocks[pf_rng_range(rng, 0, BLOCKS - 1)];
        if (block->bytes) {
            pf__heap_free(heap, block->bytes);
        }
        const size_t size = (size_t)pf_rng_range(rng, 1, 1 << pf_rng_range(rng, 1, 15));
        *block = (Block){pf__heap_allocate(heap, size), size, (uint8_t)pf_rng_next(rng)};
        memset(block->bytes, block->fill, size);
    }
}

TEST(blocks_keep_their_bytes_through_churn_and_restoring) {
    Heap *heap = pf__heap_create();
    Block blocks[BLOCKS] = {0};
    Block forgotten[BLOCKS];
    pf_rng rng = pf_rng_seed(1);
    for (int round = 0; round < 30; round++) {
        churn(heap, blocks, &rng);
        void *snapshot = malloc(pf__heap_snapshot_size(heap));
        pf__heap_snapshot(heap, snapshot);
        churn(heap, memcpy(forgotten, blocks, sizeof blocks), &rng);
        pf__heap_restore(heap, snapshot);
        free(snapshot);
        for (const Block *block = blocks; block < blocks + BLOCKS; block++) {
            assert_true(!block->bytes ||
                        (block->bytes[0] == block->fill &&
                         !memcmp(block->bytes, block->bytes + 1, block->size - 1)));
        }
    }
    for (const Block *block = blocks; block < blocks + BLOCKS; block++) {
        pf__heap_free(heap, block->bytes);
    }
    assert_int_equal(heap->used, 0);
    assert_int_equal(heap->top, 1);
    free(heap);
}

TEST(a_hundred_thousand_ticks_leave_memory_flat) {
    enum { TICKS = 100000, SETTLED = 10000 };
    pf_error error;
    LuaGame *game = pf__lua_game_open(&(LuaGameOptions){SOURCE_DIR "/tests/lua/churn.lua"}, &error);
    if (!game && error.code == PF_ERROR_UNSUPPORTED) {
        skip();
    }
    GameDriver *driver = pf__lua_game_driver(game);
    char *argv[] = {(char[]){"churn"}, (char[]){"--headless"}};
    pf_app *app = pf__app_create(pf__lua_game_config(game), driver, PF_COUNT(argv), argv);
    pf__game_load(sim_of(app));
    pf__game_start(sim_of(app));
    size_t most[2] = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        pf__tick_run(sim_of(app), &(TickInput){0}, TICK_REAL);
        const size_t size = driver->snapshot_size(driver);
        most[tick >= SETTLED] = size > most[tick >= SETTLED] ? size : most[tick >= SETTLED];
    }
    assert_false(has_failed(report_of(app)));
    print_message("at most %zu bytes early, and %zu late\n", most[0], most[1]);
    assert_in_range(most[1], 1, most[0] + most[0] / 5);
    pf__app_discard(app);
    pf__lua_game_close(game);
}

RUN_TESTS(cmocka_unit_test(blocks_keep_their_bytes_through_churn_and_restoring),
          cmocka_unit_test(a_hundred_thousand_ticks_leave_memory_flat))
