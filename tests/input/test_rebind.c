#include "support/support.h"

#include <pageflip/numbers.h>

#include "input/rebind.h"

enum { JUMP, FIRE };

static Actions actions;
static BindingPlace stranded;

static void start(void) {
    static const pf_action declared[PF_MAX_ACTIONS] = {
        [JUMP] = {"jump", {"z space", "q"}, "a"}, [FIRE] = {"fire", {"x", "e"}, "x rt"}};
    assert_true(pf__actions_init(&actions, declared, 2, NULL));
}

static BindingPlace keys(int player, int action) {
    return (BindingPlace){player, action, KEYBOARD};
}

static void assert_bound(BindingPlace place, const char *names) {
    Binding expected;
    assert_true(pf__binding_parse(&expected, place.device, names, NULL));
    assert_memory_equal(binding_at(&actions.current, place), &expected, sizeof expected);
}

TEST(another_players_key_is_swapped_and_defaults_take_it_back) {
    start();
    assert_true(pf__rebind(&actions, keys(0, JUMP), PF_KEY_E, false, &stranded));
    assert_bound(keys(0, JUMP), "e");
    assert_bound(keys(1, FIRE), "z");
    pf__restore_defaults(&actions, 0);
    assert_memory_equal(&actions.current, &actions.defaults, sizeof actions.current);
}

TEST(a_button_is_swapped_within_its_player_alone) {
    start();
    assert_true(pf__rebind(&actions, (BindingPlace){1, FIRE, GAMEPAD}, PAD_A, false, &stranded));
    assert_bound((BindingPlace){1, JUMP, GAMEPAD}, "x");
    assert_bound((BindingPlace){1, PF_CONFIRM, GAMEPAD}, "a");
    assert_bound((BindingPlace){0, JUMP, GAMEPAD}, "a");
}

TEST(an_only_key_is_not_taken_for_nothing) {
    start();
    assert_false(pf__rebind(&actions, keys(0, JUMP), PF_KEY_X, true, &stranded));
    assert_true(stranded.player == 0 && stranded.action == FIRE);
    assert_false(pf__unbind_last(&actions, keys(0, FIRE)));
    assert_memory_equal(&actions.current, &actions.defaults, sizeof actions.current);
    assert_true(pf__rebind(&actions, keys(0, FIRE), PF_KEY_Z, true, &stranded));
    assert_bound(keys(0, JUMP), "space");
    assert_true(pf__unbind_last(&actions, keys(0, FIRE)));
    assert_bound(keys(0, FIRE), "x");
}

static bool shares_a_control(BindingPlace a, BindingPlace b) {
    bool shares = false;
    for (int i = 0; i < BINDING_SIZE; i++) {
        shares |= pf__binding_has(*binding_at(&actions.current, a),
                                  binding_at(&actions.current, b)->codes[i]);
    }
    return shares;
}

static void assert_usable(BindingPlace place) {
    assert_true(binding_at(&actions.current, place)->codes[0] ||
                !binding_at(&actions.defaults, place)->codes[0]);
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        BindingPlace own = {place.player, action, place.device};
        bool both_in_menus = place.action >= PF_LEFT && action > place.action &&
                             !(place.action == PF_CANCEL && action == PF_PAUSE);
        assert_false(both_in_menus && shares_a_control(place, own));
        assert_false(place.device == KEYBOARD &&
                     shares_a_control(place, keys(1 - place.player, action)));
    }
}

TEST(no_run_of_changes_strands_an_action_or_jams_the_menus) {
    static const int used[] = {JUMP, FIRE, PF_LEFT, PF_DOWN, PF_CONFIRM, PF_CANCEL, PF_PAUSE};
    static const int codes[DEVICE_COUNT][8] = {
        {PF_KEY_Z, PF_KEY_X, PF_KEY_Q, PF_KEY_SPACE, PF_KEY_ENTER, PF_KEY_DOWN, PF_KEY_A, PF_KEY_P},
        {PAD_A, PAD_B, PAD_X, PAD_Y, PAD_START, PAD_LEFT, PAD_DOWN, PAD_LS_DOWN}};
    start();
    pf_rng rng = pf_rng_seed(1);
    for (int round = 0; round < 3000; round++) {
        BindingPlace place = {pf_rng_range(&rng, 0, 1),
                              used[pf_rng_range(&rng, 0, PF_COUNT(used) - 1)],
                              (Device)pf_rng_range(&rng, 0, 1)};
        int change = pf_rng_range(&rng, 0, 30);
        int code = codes[place.device][pf_rng_range(&rng, 0, 7)];
        if (change == 0) {
            pf__restore_defaults(&actions, place.player);
        } else if (change < 5) {
            pf__unbind_last(&actions, place);
        } else if (pf__rebind(&actions, place, code, change < 15, &stranded)) {
            assert_true(pf__binding_has(*binding_at(&actions.current, place), code));
        }
        for (int i = 0; i < 2 * PF_COUNT(used); i++) {
            assert_usable((BindingPlace){i % 2, used[i / 2], place.device});
        }
    }
}

RUN_TESTS(cmocka_unit_test(another_players_key_is_swapped_and_defaults_take_it_back),
          cmocka_unit_test(a_button_is_swapped_within_its_player_alone),
          cmocka_unit_test(an_only_key_is_not_taken_for_nothing),
          cmocka_unit_test(no_run_of_changes_strands_an_action_or_jams_the_menus))
