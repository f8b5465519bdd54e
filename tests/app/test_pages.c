/* The four pages, and what each draw starts from. */
#include "rig.h"

static int corner(pf_app *app, pf_page_id page) { return pf_page(app, page)->pixels[0]; }

TEST(flipping_swaps_and_copying_repeats) {
    pf_app *app = open_app((pf_config){.width = 640, .height = 480});
    pf_canvas *back = pf_page(app, PF_BACK);
    pf_clear(pf_page(app, PF_BACKGROUND), 255);
    pf_clear(back, 1);
    pf_flip(app);
    pf_clear(back, 2);
    back->palette.colors[2] = pf_rgb(1, 2, 3);
    pf_flip(app);
    assert_true(corner(app, PF_FRONT) == 2 && corner(app, PF_BACK) == 1);
    assert_int_equal(pf_page(app, PF_FRONT)->palette.colors[2].b, 3);
    pf_copy_page(app, PF_BACK, PF_FRONT);
    assert_int_equal(pf_read_point(back, 639, 479), 2);
    pf_copy_page(app, PF_BACK, PF_BACKGROUND);
    assert_int_equal(pf_read_point(back, 639, 479), 255);
    assert_int_equal(corner(app, PF_SPARE), 0);
    close_app(app);
}

static uint64_t first_look;
static int draws;

static void paint_background(pf_app *app) {
    pf_clear(pf_page(app, PF_BACKGROUND), 7);
    pf_app_palette(app)->colors[7] = pf_rgb(9, 9, 9);
}

static void leave_a_mess(pf_canvas *page, const void *state) {
    (void)state;
    first_look = draws++ == 0 ? pf_canvas_hash(page) : first_look;
    assert_int_equal(pf_canvas_hash(page), first_look);
    assert_true(page->viewport.width == 320 && page->origin.x == 0);
    assert_true(page->pixels[0] == 7 && page->palette.colors[7].r == 9);
    pf_clear(page, page->tick);
    page->palette.colors[7] = pf_rgb(page->tick, 0, 0);
    pf_scanline_offset(page, 3, page->tick, 0);
    pf_set_viewport(page, 1, 2, 3, 4);
    pf_set_origin(page, 5, 6);
}

static uint64_t last_frame(const char *const *flags) {
    draws = 0;
    pf_app *app =
        open_with((pf_config){.load = paint_background, .draw = leave_a_mess}, "user", flags);
    pf__app_run(app);
    uint64_t hash = pf_canvas_hash(pf_page(app, PF_FRONT));
    close_app(app);
    return hash;
}

TEST(drawing_every_tick_or_only_the_last_gives_one_frame) {
    uint64_t in_a_window = last_frame((const char *[]){"--ticks", "20", NULL});
    assert_int_equal(draws, 20);
    assert_int_equal(last_frame((const char *[]){"--ticks", "20", "--headless", NULL}),
                     in_a_window);
    assert_int_equal(draws, 1);
}

TEST(a_headless_run_wants_only_its_last_frame) {
    pf_app *app =
        open_with((pf_config){0}, "user", (const char *[]){"--headless", "--ticks=3", NULL});
    while (pf_next_tick(app)) {
        assert_int_equal(pf_wants_frame(app), pf_tick(app) == 2);
    }
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_headless_run_wants_only_its_last_frame),
          cmocka_unit_test(flipping_swaps_and_copying_repeats),
          cmocka_unit_test(drawing_every_tick_or_only_the_last_gives_one_frame))
