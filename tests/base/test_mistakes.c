#include "support/support.h"

#include "base/error.h"
#include "support/heard.h"

static const char *name_at(const void *items, int index) {
    return ((const char *const *)items)[index];
}

static const char *const moves[] = {"idle", NULL, "run", "jump", "attack_left"};
static const Names known = {name_at, moves, 5};

TEST(a_slip_of_typing_finds_its_name_and_another_word_finds_none) {
    assert_string_equal(pf__near_name("rnu", known), "run");
    assert_string_equal(pf__near_name("JUMP", known), "jump");
    assert_string_equal(pf__near_name("idel", known), "idle");
    assert_string_equal(pf__near_name("atack-left", known), "attack_left");
    assert_null(pf__near_name("die", known));
    assert_null(pf__near_name("", known));
    assert_null(pf__near_name("run", (Names){0}));
}

TEST(a_slip_is_one_that_is_unlikely_to_make_another_name) {
    const char *slips[][2] = {
        {"rnu", "run"}, {"Hitbx", "hitbox"}, {"items", "item"}, {"attsck", "attack"}};
    const char *others[][2] = {
        {"run1", "run2"},      {"walk", "walk2"},      {"talk", "walk"}, {"up", "pu"},
        {"walk_n", "walk_ne"}, {"walk_ne", "walk_en"}, {"same", "SAME"}, {"", "a"}};
    for (int i = 0; i < PF_COUNT(slips); i++) {
        assert_true(pf__is_slip(slips[i][0], slips[i][1]) && pf__is_slip(slips[i][1], slips[i][0]));
    }
    for (int i = 0; i < PF_COUNT(others); i++) {
        assert_false(pf__is_slip(others[i][0], others[i][1]) ||
                     pf__is_slip(others[i][1], others[i][0]));
    }
}

TEST(each_name_is_told_once) {
    listen_for_mistakes();
    for (int i = 0; i < 3; i++) {
        pf__mistake_name(NULL, "pf_call", "hero.png", "animation", "rnu", known);
    }
    assert_heard("pf_call: hero.png has no animation 'rnu'; did you mean 'run'?");
    pf__mistake_name(NULL, "pf_call", NULL, "animation", "swim", known);
    assert_heard("pf_call: there is no animation 'swim'");
}

TEST(changing_numbers_make_no_new_mistake) {
    listen_for_mistakes();
    for (int i = 0; i < 1000; i++) {
        pf__mistake(NULL, "pf_call", "%d%% %zu %lld %.1f %.*s %s", i, (size_t)i, (long long)i,
                    (double)i, 2, i % 2 ? "abc" : "abd", "x");
    }
    assert_heard("pf_call: 0% 0 0 0.0 ab x");
    pf_error failure;
    for (int i = -5; i < 1000; i++) {
        FAIL(&failure, PF_ERROR_LIMIT, "'a1' is %d wide", i);
        pf__pass_failure(NULL, "pf_call", &failure, NULL);
    }
    assert_heard("pf_call: 'a1' is -5 wide");
    FAIL(&failure, PF_ERROR_LIMIT, "'a2' is 0 wide");
    pf__pass_failure(NULL, "pf_call", &failure, NULL);
    assert_heard("'a2'");
}

TEST(endless_names_do_not_crowd_out_another_mistake) {
    listen_for_mistakes();
    for (int i = 0; i < 1000; i++) {
        char name[16];
        snprintf(name, sizeof name, "slime%d", i);
        pf__mistake_name(NULL, "pf_call", NULL, "object", name, known);
    }
    assert_int_equal(heard.count, MAX_MISTAKES_OF_A_KIND);
    heard.count = 0;
    pf__mistake_handle(NULL, "pf_call", "map", 0);
    assert_heard("pf_call: the map is a zero handle");
    pf__mistake_handle(NULL, "pf_call", "map", 7);
    assert_heard("pf_call: the map is a stale handle");
}

TEST(a_failure_that_the_caller_takes_is_not_told) {
    listen_for_mistakes();
    pf_error failure;
    pf_error error = {0};
    FAIL(&failure, PF_ERROR_LIMIT, "too wide");
    pf__pass_failure(NULL, "pf_call", &failure, &error);
    assert_string_equal(error.message, "too wide");
    assert_quiet();
}

TEST(closed_mistakes_hear_no_more) {
    listen_for_mistakes();
    pf__mistakes_close(&heard.mistakes);
    pf__mistake(NULL, "pf_call", "late");
    assert_quiet();
}

RUN_TESTS(cmocka_unit_test(a_slip_of_typing_finds_its_name_and_another_word_finds_none),
          cmocka_unit_test(a_slip_is_one_that_is_unlikely_to_make_another_name),
          cmocka_unit_test(each_name_is_told_once),
          cmocka_unit_test(changing_numbers_make_no_new_mistake),
          cmocka_unit_test(endless_names_do_not_crowd_out_another_mistake),
          cmocka_unit_test(a_failure_that_the_caller_takes_is_not_told),
          cmocka_unit_test(closed_mistakes_hear_no_more))
