#include "support/heard.h"

TEST(each_easing_joins_its_ends_with_no_jump) {
    for (pf_easing easing = PF_EASE_LINEAR; easing <= PF_EASE_IN_OUT_BOUNCE; easing++) {
        assert_int_equal(pf_ease(easing, -5), 0);
        assert_int_equal(pf_ease(easing, PF_ONE + 5), PF_ONE);
        for (pf_fixed t = 0; t < PF_ONE; t += 16) {
            pf_fixed rise = pf_ease(easing, t + 16) - pf_ease(easing, t);
            assert_true(abs(rise) < PF_ONE / 40);
            assert_true(rise >= 0 || easing >= PF_EASE_IN_BACK);
        }
    }
    listen_for_mistakes();
    assert_int_equal(pf_ease((pf_easing)PF_ONE, 5), 5);
    assert_heard("no pf_easing");
}

TEST(the_curves_are_the_usual_ones) {
    static const struct {
        pf_easing easing;
        double at, value;
    } known[] = {{PF_EASE_IN_SINE, 0.5, 0.2929},       {PF_EASE_OUT_QUAD, 0.5, 0.75},
                 {PF_EASE_IN_OUT_CUBIC, 0.25, 0.0625}, {PF_EASE_IN_QUINT, 0.5, 0.03125},
                 {PF_EASE_OUT_CIRC, 0.5, 0.866},       {PF_EASE_OUT_BACK, 0.58, 1.1},
                 {PF_EASE_OUT_ELASTIC, 0.15, 1.377},   {PF_EASE_OUT_BOUNCE, 4 / 11.0, 1},
                 {PF_EASE_OUT_BOUNCE, 6 / 11.0, 0.75}};
    for (int i = 0; i < PF_COUNT(known); i++) {
        assert_true(
            abs(pf_ease(known[i].easing, PF_FIXED(known[i].at)) - PF_FIXED(known[i].value)) < 40);
    }
}

TEST(timers_count_their_updates) {
    pf_timer once = {0};
    pf_timer every = {0};
    pf_timer gun = {0};
    assert_false(pf_timer_update(&once));
    assert_int_equal(pf_timer_progress(&once), PF_ONE);
    pf_timer_start(&once, 4);
    for (int tick = 1; tick < 20; tick++) {
        assert_int_equal(pf_timer_update(&once), tick == 4);
        assert_int_equal(pf_timer_progress(&once), pf_min(tick, 4) * PF_ONE / 4);
        assert_int_equal(pf_timer_every(&every, 3), tick % 3 == 0);
        assert_int_equal(pf_timer_cooldown(&gun, tick < 8 || tick > 13, 5),
                         tick == 1 || tick == 6 || tick == 14 || tick == 19);
    }
}

TEST(a_tween_may_be_sent_on_every_tick_and_turns_from_where_it_is) {
    pf_tween tween = {.value = 100};
    for (int tick = 1; tick < 15; tick++) {
        pf_tween_to(&tween, 0, 10, PF_EASE_LINEAR);
        assert_int_equal(pf_tween_update(&tween), tick == 10);
        assert_int_equal(tween.value, pf_max(100 - 10 * tick, 0));
    }
    pf_tween_to(&tween, 80, 4, PF_EASE_IN_QUAD);
    pf_tween_update(&tween);
    assert_int_equal(tween.value, 5);
    pf_tween_to(&tween, -5, 2, PF_EASE_LINEAR);
    pf_tween_update(&tween);
    assert_int_equal(tween.value, 0);
    pf_tween_to(&tween, 7, 0, PF_EASE_LINEAR);
    assert_true(tween.value == 7 && !pf_tween_update(&tween) && tween.value == 7);
}

TEST(a_scene_begins_once_and_only_while_the_page_is_covered) {
    pf_scenes scenes = {0};
    assert_true(pf_scenes_update(&scenes));
    assert_false(pf_scenes_update(&scenes));
    for (int tick = 1; tick < 25; tick++) {
        if (scenes.current == 0) {
            pf_scenes_go(&scenes, tick, 10);
        }
        assert_int_equal(pf_scenes_update(&scenes), tick == 10);
        assert_int_equal(scenes.current, tick >= 10);
        assert_true(abs(pf_scenes_cover(&scenes) - pf_max(255 - abs(tick - 10) * 255 / 10, 0)) <=
                    1);
        uint8_t pixels[64] = {0};
        pf_canvas canvas = pf_canvas_wrap(NULL, pixels, 8, 8, 0);
        pf_draw_scene_change(&canvas, &scenes, &(pf_transition){.color = 1});
        assert_int_equal(memchr(pixels, 0, sizeof pixels) == NULL, tick == 10);
    }
    assert_int_equal(scenes.ticks, 15);
    pf_scenes_go(&scenes, 1, 0);
    assert_int_equal(pf_scenes_cover(&scenes), 0);
    assert_true(pf_scenes_update(&scenes) && scenes.ticks == 1 && pf_scenes_cover(&scenes) == 0);
}

TEST(a_change_during_the_last_one_takes_the_cover_from_where_it_is) {
    pf_scenes scenes = {0};
    pf_scenes_go(&scenes, 1, 10);
    for (int tick = 0; tick < 15; tick++) {
        pf_scenes_update(&scenes);
    }
    int cover = pf_scenes_cover(&scenes);
    pf_scenes_go(&scenes, 2, 10);
    assert_true(cover == 128 && pf_scenes_cover(&scenes) == cover);
}

RUN_TESTS(cmocka_unit_test(each_easing_joins_its_ends_with_no_jump),
          cmocka_unit_test(the_curves_are_the_usual_ones),
          cmocka_unit_test(timers_count_their_updates),
          cmocka_unit_test(a_tween_may_be_sent_on_every_tick_and_turns_from_where_it_is),
          cmocka_unit_test(a_scene_begins_once_and_only_while_the_page_is_covered),
          cmocka_unit_test(a_change_during_the_last_one_takes_the_cover_from_where_it_is))
