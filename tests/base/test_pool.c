#include "support/heard.h"

typedef struct Bat {
    int serial;
} Bat;

enum { CAPACITY = 7, MADE = 3000 };

TEST(an_id_finds_its_own_item_until_that_is_removed_and_nothing_after) {
    static PF_POOL(Bat, CAPACITY) bats;
    static pf_id ids[MADE + 1];
    static bool lives[MADE + 1];
    pf_rng rng = {0};
    for (int made = 0, count = 0; made < MADE;) {
        Bat *fresh = PF_ADD(bats);
        assert_int_equal(fresh == NULL, count == CAPACITY);
        if (fresh) {
            assert_int_equal(fresh->serial, 0);
            *fresh = (Bat){++made};
            ids[made] = PF_ID(bats, fresh);
            lives[made] = true;
            count++;
        }
        PF_FOR_EACH (Bat, bat, bats) {
            assert_true(lives[bat->serial]);
            if (pf_rng_range(&rng, 0, 7) == 0) {
                lives[bat->serial] = false;
                count--;
                PF_REMOVE(bats, bat);
                PF_REMOVE(bats, bat);
                assert_int_equal(bat->serial + PF_ID(bats, bat), 0);
            }
        }
        assert_int_equal(PF_POOL_COUNT(bats), count);
        for (int serial = pf_max(made - 99, 0); serial <= made; serial++) {
            const Bat *found = PF_FIND(bats, ids[serial]);
            assert_int_equal(found ? found->serial : 0, lives[serial] ? serial : 0);
        }
    }
    PF_REMOVE_ALL(bats);
    while (PF_ADD(bats)) {
    }
    for (int serial = 0; serial <= MADE; serial++) {
        assert_null(PF_FIND(bats, ids[serial]));
    }
}

TEST(one_place_gives_32767_ids_before_it_repeats) {
    PF_POOL(Bat, 1) bats = {0};
    pf_id first = 0;
    for (int i = 0; i <= 32767; i++) {
        Bat *bat = PF_ADD(bats);
        first = first ? first : PF_ID(bats, bat);
        assert_int_equal(PF_FIND(bats, first) != NULL, i == 0 || i == 32767);
        PF_REMOVE(bats, bat);
    }
}

TEST(any_bytes_are_safe_and_a_stranger_is_named) {
    PF_POOL(Bat, CAPACITY) bats;
    for (int byte = 0; byte < 256; byte++) {
        memset(&bats, byte, sizeof bats);
        Bat *bat = PF_ADD(bats);
        assert_true(bat == PF_FIND(bats, PF_ID(bats, bat)));
    }
    assert_null(PF_FIND(bats, INT32_MAX));
    assert_null(PF_FIND(bats, -1));
    listen_for_mistakes();
    Bat *none = NULL;
    PF_REMOVE(bats, none);
    assert_quiet();
    Bat copy = bats.items[0];
    PF_REMOVE(bats, &copy);
    assert_heard("not in that pool");
}

RUN_TESTS(cmocka_unit_test(an_id_finds_its_own_item_until_that_is_removed_and_nothing_after),
          cmocka_unit_test(one_place_gives_32767_ids_before_it_repeats),
          cmocka_unit_test(any_bytes_are_safe_and_a_stranger_is_named))
