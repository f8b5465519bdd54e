/* The ring of recent states. */
#include "support/support.h"

#include "net/past_states.h"

/* Every tick changes `changed` bytes, from a place that moves on. */
static void step(uint8_t *state, size_t size, size_t changed, int tick) {
    for (size_t i = 0; i < changed; i++) {
        state[((size_t)tick * 1237 + i) % size]++;
    }
}

/* Gives how many ticks can be recalled. Each of those must be exact. */
static int reach(size_t size, size_t changed, int ticks) {
    uint8_t *state = calloc(size, 1);
    uint8_t *recalled = malloc(size);
    PastStates past;
    assert_true(pf__past_open(&past, size) && state && recalled);
    for (int tick = 0; tick < ticks; tick++) {
        step(state, size, changed, tick);
        pf__past_add(&past, state);
    }
    assert_false(pf__past_recall(&past, -1, recalled) || pf__past_recall(&past, ticks, recalled));
    memset(state, 0, size);
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        step(state, size, changed, tick);
        if (pf__past_recall(&past, tick, recalled)) {
            assert_int_equal(memcmp(recalled, state, size), 0);
            count++;
        }
    }
    pf__past_close(&past);
    free(state);
    free(recalled);
    return count;
}

TEST(a_small_state_is_kept_for_every_tick_in_reach) {
    assert_int_equal(reach(1, 1, 3), 3);
    assert_int_equal(reach(5001, 5001, 1500), MAX_PAST_TICKS);
}

TEST(a_large_state_is_kept_as_far_back_as_its_changes_fit) {
    assert_int_equal(reach(300001, 500, 600), MAX_PAST_TICKS);
    assert_int_equal(reach(1 << 20, 1 << 20, 24), MAX_PAST_BYTES >> 20);
}

RUN_TESTS(cmocka_unit_test(a_small_state_is_kept_for_every_tick_in_reach),
          cmocka_unit_test(a_large_state_is_kept_as_far_back_as_its_changes_fit))
