/* The part of cmocka that the drawing tests use, for targets that have no build of it. The first
 * failure ends the program. */
#ifndef PF_TESTS_FOREIGN_CMOCKA_H
#define PF_TESTS_FOREIGN_CMOCKA_H

#include <pageflip.h>

#define fail_msg(...)                                                                              \
    (printf("%s:%d: ", __FILE__, __LINE__), printf(__VA_ARGS__), puts(""), exit(1))
#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((uint64_t)(a) == (uint64_t)(b))
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_in_range(value, low, high)                                                          \
    assert_true((uint64_t)(value) - (uint64_t)(low) <= (uint64_t)(high) - (uint64_t)(low))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)

typedef int Fixture(void **state);

struct CMUnitTest {
    void (*test)(void **state);
    Fixture *set_up, *tear_down;
};

#define cmocka_unit_test(test)                                                                     \
    { test, NULL, NULL }
#define cmocka_unit_test_setup_teardown(test, set_up, tear_down)                                   \
    { test, set_up, tear_down }
#define cmocka_run_group_tests(tests, set_up, tear_down) run_tests(tests, PF_COUNT(tests))

/* Ends by naming the fastest kernels, to show that the tests had them. */
static inline int run_tests(const struct CMUnitTest *tests, int count) {
    for (int i = 0; i < count; i++) {
        void *state = NULL;
        assert_true(!tests[i].set_up || tests[i].set_up(&state) == 0);
        tests[i].test(&state);
        assert_true(!tests[i].tear_down || tests[i].tear_down(&state) == 0);
    }
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    puts(pf_gfx_kernels(gfx));
    pf_gfx_destroy(gfx);
    return 0;
}

#endif
