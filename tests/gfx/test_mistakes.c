#include "support/heard.h"

#include "gfx/gfx.h"

static pf_gfx *gfx;
static pf_canvas *page;
static pf_image hero, gone;

static pf_image make_image(const char *name, uint8_t color) {
    pf_image_desc desc = {name, {.width = 8, .height = 4, .key = color}, .frame_width = 4};
    return pf_image_create(gfx, &desc, NULL);
}

static pf_font make_font(const char *name, int spacing) {
    pf_font_desc desc = {name, hero, "AB", .spacing = spacing};
    return pf_font_create(gfx, &desc, NULL);
}

static pf_model make_model(const char *name, int steps) {
    static const pf_point outline[] = {{PF_ONE, 0}, {PF_ONE, PF_ONE}};
    return pf_model_lathe(gfx, &(pf_lathe){name, outline, 2, steps}, NULL);
}

static int open_gfx(void **state) {
    (void)state;
    listen_for_mistakes();
    gfx = pf_gfx_create(NULL, NULL);
    page = pf_canvas_create(gfx, 32, 32, NULL);
    hero = make_image("hero", 1);
    pf_animation_add(gfx, hero, &(pf_animation){"walk"}, NULL);
    gone = make_image(NULL, 1);
    pf_image_free(gfx, gone);
    return 0;
}

static int close_gfx(void **state) {
    (void)state;
    pf_gfx_destroy(gfx);
    pf_canvas_destroy(page);
    assert_quiet();
    return 0;
}

/* ---- Names, handles and failures ---- */

TEST(a_misspelt_animation_is_named_once) {
    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(pf_animate(gfx, hero, "wlak", tick).frame, 0);
    }
    assert_heard("pf_animate: hero has no animation 'wlak'; did you mean 'walk'?");
    pf_animate(gfx, hero, "WALK", 0);
    pf_animate(gfx, hero, NULL, 0);
}

TEST(a_question_may_be_answered_with_none) {
    assert_true(pf_has_animation(gfx, hero, "Walk"));
    assert_false(pf_has_animation(gfx, hero, "wlak"));
    assert_false(pf_has_animation(gfx, gone, "walk"));
    pf_animation_ticks(gfx, hero, "talk");
    pf_animation_ticks(gfx, hero, "walk2");
    pf_image_slice(gfx, hero, "hit");
    pf_find_image(gfx, "villain");
    pf_frame_count(gfx, gone);
    pf_image_pixels(gfx, gone);
    pf_image_free(gfx, gone);
    pf_draw_image(page, pf_frame(hero, 99), 0, 0);
    pf_draw_panel(page, (pf_rect){0, 0, 9, 9}, NULL);
    assert_quiet();
    pf_animation_ticks(gfx, hero, "wlak");
    assert_doubted("pf_animation_ticks: hero has no animation 'wlak'; did you mean 'walk'?");
    pf_find_image(gfx, "heor");
    assert_doubted("pf_find_image: there is no image 'heor'; did you mean 'hero'?");
}

TEST(a_slip_in_a_slice_is_doubted_but_not_one_that_begins_later) {
    ImageParts parts = {.frames =
                            (pf_pixels[]){{.width = 1, .height = 1}, {.width = 1, .height = 1}},
                        .frame_count = 2,
                        .slices = &(pf_slice){"hitbox", .frame = 1},
                        .slice_count = 1};
    pf_image image = pf__image_from_parts(gfx, &parts, NULL);
    assert_null(pf_image_slice(gfx, image, "hitbox").name);
    assert_quiet();
    pf_image_slice(gfx, image, "hitbx");
    assert_doubted("pf_image_slice: the image has no slice 'hitbx'; did you mean 'hitbox'?");
}

/* Each call of an image is given a zero handle, and then a stale one. */
#define assert_checks_image(call, ...)                                                             \
    for (int stale = 0; stale < 2; stale++) {                                                      \
        pf_image image = stale ? gone : (pf_image){0};                                             \
        call(__VA_ARGS__);                                                                         \
        assert_told(stale ? #call ": the image is a stale handle"                                  \
                          : #call ": the image is a zero handle",                                  \
                    !stale);                                                                       \
    }

TEST(every_call_that_needs_an_image_says_so) {
    const pf_rect box = {0, 0, 9, 9};
    assert_checks_image(pf_draw_image, page, image, 0, 0);
    assert_checks_image(pf_draw_image_with, page, image, 0, 0, NULL);
    assert_checks_image(pf_draw_rotated, page, image, 0, 0, 0, PF_ONE, NULL);
    assert_checks_image(pf_draw_textured, page, image, (pf_pin[3]){0}, NULL);
    assert_checks_image(pf_draw_border, page, image, box);
    assert_checks_image(pf_images_overlap, gfx, (pf_placed){hero}, (pf_placed){image});
    assert_checks_image(pf_image_overlaps_rect, gfx, (pf_placed){image}, box);
    assert_checks_image(pf_image_set_key, gfx, image, 0);
    assert_checks_image(pf_image_canvas, gfx, image);
    assert_checks_image(pf_animate, gfx, image, "walk", 0);
    assert_checks_image(pf_animation_ticks, gfx, image, "walk");
    assert_checks_image(pf_image_slice, gfx, image, "hit");
    assert_checks_image(pf_cycle_colors, page, image, 0);
    assert_checks_image(pf_draw_floor, pf_begin_scene(page, NULL), image, 0, PF_ONE);
    pf_draw_particles(page, &(pf_particle){.image = gone, .life = 1}, 1);
    assert_heard("pf_draw_particles: the image is a stale handle");
    pf_canvas bare = pf_canvas_wrap(NULL, page->pixels, 4, 4, 0);
    pf_draw_image(&bare, hero, 0, 0);
    assert_heard("pf_draw_image: images need a pf_gfx");
}

TEST(stale_fonts_and_models_are_named) {
    pf_text_style style = {make_font(NULL, 0)};
    pf_font_free(gfx, style.font);
    pf_draw_text_with(page, 0, 0, &style, "A");
    assert_heard("pf_draw_text_with: the font is a stale handle");
    pf_measure_text(gfx, &style, "A");
    assert_heard("pf_measure_text: the font is a stale handle");

    pf_scene *scene = pf_begin_scene(page, NULL);
    pf_matrix place = pf_matrix_of((pf_transform){0});
    pf_model box = make_model("box", 4);
    pf_model tube = make_model("tube", 9);
    pf_draw_model(scene, box, place, &(pf_model_style){.pose = tube});
    assert_doubted("pf_draw_model: the pose has other points or faces");
    pf_draw_model(scene, box, place, &(pf_model_style){.texture = gone});
    assert_heard("pf_draw_model: the style's texture is a stale handle");
    pf_model_free(gfx, tube);
    pf_draw_model(scene, tube, place, NULL);
    assert_heard("pf_draw_model: the model is a stale handle");
    pf_end_rehearsal(gfx, &page->palette, 0, 256);
    assert_heard("pf_end_rehearsal: call pf_begin_rehearsal first");
}

TEST(a_failure_with_no_error_to_fill_is_told) {
    pf_image_create(gfx, &(pf_image_desc){"sky"}, NULL);
    assert_heard("pf_image_create: 'sky': an image of 0x0 has no pixels");
    pf_image_from_text(gfx, &(pf_image_text){.rows = (const char *[]){"0z", NULL}}, NULL);
    assert_heard("pf_image_from_text: row 1, column 2: 'z' is not in the legend");
    pf_image_capture(page, (pf_rect){0}, NULL, NULL);
    assert_heard("pf_image_capture: an image of 0x0");
    pf_animation_add(gfx, hero, &(pf_animation){"jump", .first = 2}, NULL);
    assert_heard("pf_animation_add: animation 'jump' needs frame 2");
    pf_font_create(gfx, NULL, NULL);
    assert_heard("pf_font_create: the font's sheet is not an image");
    pf_canvas_create(gfx, 0, 5, NULL);
    assert_heard("pf_canvas_create: a canvas of 0x5");
    pf_gfx_create(&(pf_gfx_options){.tick_rate = -1}, NULL);
    assert_heard("pf_gfx_create: the tick rate");
    pf_model_create(gfx, NULL, NULL);
    assert_heard("pf_model_create: a model needs points and faces");
    make_model("rod", 2);
    assert_heard("pf_model_lathe: 'rod': a lathe needs");
    pf_mixer_create(&(pf_mixer_options){.rate = 1}, NULL);
    assert_heard("pf_mixer_create: a mixer's rate");

    pf_error error;
    pf_image_create(gfx, &(pf_image_desc){"sky"}, &error);
    assert_string_equal(error.message, "an image of 0x0 has no pixels");
}

TEST(impossible_arguments_are_named) {
    pf_canvas_wrap(gfx, page->pixels, 8, 2, 4);
    assert_heard("pf_canvas_wrap: no canvas can be 8x2 with a pitch of 4");
    pf_scanline_color(page, 0, 256, (pf_color){0});
    assert_heard("pf_scanline_color: index 256");
    pf_canvas frame = pf_image_canvas(gfx, hero);
    pf_scanline_offset(&frame, 0, 1, 0);
    assert_doubted("pf_scanline_offset: an image or wrapped pixels have no scanline table");
    pf_draw_transition(page, 9, &(pf_transition){(pf_transition_kind)40});
    assert_heard("pf_draw_transition: 40 is no pf_transition_kind");
    pf_draw_text(page, 0, 0, 1, "%5000d", 1);
    assert_doubted("pf_draw_text: the text is cut at 4096 bytes");
    pf_menu menu = {0};
    pf_add_menu_item(&menu, true, "Rope");
    assert_heard("pf_add_menu_item: the menu is closed");
    pf_open_menu(&menu, NULL);
    while (pf_add_menu_item(&menu, true, "Rope")) {
    }
    assert_doubted("pf_add_menu_item: some of the menu is left out");
    pf_open_dialogue(&(pf_dialogue){0}, NULL, "Well%2000d", 1);
    assert_doubted("pf_open_dialogue: 'Well");
}

/* ---- Changes from update ---- */

#define DURING(phase, ...)                                                                         \
    do {                                                                                           \
        pf__set_phase(gfx, phase);                                                                 \
        __VA_ARGS__;                                                                               \
        pf__set_phase(gfx, PHASE_NONE);                                                            \
    } while (0)

static void paint(pf_image image, int color) {
    pf_canvas canvas = pf_image_canvas(gfx, image);
    pf_clear(&canvas, color);
}

static void change_everything(int turn) {
    paint(hero, turn);
    pf_image_set_key(gfx, hero, turn);
    pf_animation_add(gfx, hero, &(pf_animation){"walk", .frame_ticks = turn}, NULL);
    make_image("floor", (uint8_t)turn);
    make_font("title", turn);
    make_model("tower", 3 + turn);
}

TEST(load_init_draw_and_a_loop_of_ones_own_may_change_anything) {
    gfx->watches.is_thorough = true;
    for (int turn = 0; turn < 12; turn++) {
        GamePhase phases[] = {PHASE_LOAD, PHASE_INIT, PHASE_DRAW};
        DURING(phases[turn % 3], change_everything(turn));
        DURING(PHASE_UPDATE, (void)0);
        DURING(PHASE_DRAW, (void)0);
    }
    change_everything(20);
}

TEST(update_may_read_make_the_same_again_and_use_what_it_frees) {
    for (int tick = 0; tick < 40; tick++) {
        pf__set_phase(gfx, PHASE_UPDATE);
        pf_canvas mask = pf_image_canvas(gfx, hero);
        assert_int_equal(pf_read_point(&mask, 0, 0), 1);
        pf_image_set_key(gfx, make_image("late", 2), 2);
        pf_animation_add(gfx, hero, &(pf_animation){"swim", .count = 1}, NULL);
        make_font("late", 1);
        make_model("late", 5);
        for (int i = 0; i < 100; i++) {
            pf_image scratch = make_image(NULL, 0);
            paint(scratch, tick);
            pf_image_free(gfx, scratch);
        }
        pf__set_phase(gfx, PHASE_NONE);
    }
}

TEST(a_change_from_update_is_named) {
    change_everything(1);
    DURING(PHASE_UPDATE, paint(hero, 2));
    assert_heard("pf_image_canvas: update drew on image 'hero', which rewinding");
    DURING(PHASE_UPDATE, pf_image_set_key(gfx, hero, 2));
    assert_heard("pf_image_set_key: update changed image 'hero'");
    DURING(PHASE_UPDATE, pf_animation_add(gfx, hero, &(pf_animation){"walk", .count = 1}, NULL));
    assert_heard("pf_animation_add: update changed image 'hero'");
    DURING(PHASE_UPDATE, make_image("floor", 2));
    assert_heard("pf_image_create: update replaced image 'floor'");
    DURING(PHASE_UPDATE, make_font("title", 2));
    assert_heard("pf_font_create: update replaced font 'title'");
    DURING(PHASE_UPDATE, make_model("tower", 9));
    assert_heard("pf_model_lathe: update replaced model 'tower'");
    DURING(PHASE_UPDATE, make_image(NULL, 2));
    assert_heard("pf_image_create: update kept a nameless image");
    DURING(PHASE_UPDATE, pf_image_free(gfx, hero));
    assert_heard("pf_image_free: update freed image 'hero'");
}

TEST(a_thorough_watch_follows_canvases_that_load_has_kept) {
    gfx->watches.is_thorough = true;
    pf_canvas *trail = NULL;
    pf_canvas kept;
    DURING(PHASE_LOAD, trail = pf_canvas_create(gfx, 9, 9, NULL);
           kept = pf_image_canvas(gfx, hero));
    DURING(PHASE_UPDATE, pf_draw_point(trail, 1, 1, 5));
    DURING(PHASE_UPDATE, (void)0);
    DURING(PHASE_DRAW, pf_clear(&kept, 3));
    assert_quiet();
    DURING(PHASE_DRAW, pf_copy_rect(page, 0, 0, trail, trail->viewport));
    assert_heard("pf_copy_rect: draw shows what update drew on a canvas");
    pf_canvas_destroy(trail);
    DURING(PHASE_UPDATE, pf_clear(&kept, 4));
    DURING(PHASE_DRAW, (void)0);
    assert_heard("pf_image_canvas: update drew on image 'hero'");
}

TEST(a_draw_that_leaks_is_doubted_but_not_one_that_tidies_up) {
    pf_image last = {0};
    for (int frame = 0; frame < 300; frame++) {
        DURING(PHASE_DRAW, pf_image_free(gfx, last); last = make_image(NULL, 0);
               make_image("a", 0));
    }
    assert_quiet();
    for (int frame = 0; frame < 300; frame++) {
        DURING(PHASE_DRAW, make_image(NULL, 0));
    }
    assert_doubted("pf_image_create: each draw makes a nameless image");
}

#define WITH_GFX(name) cmocka_unit_test_setup_teardown(name, open_gfx, close_gfx)

RUN_TESTS(WITH_GFX(a_misspelt_animation_is_named_once),
          WITH_GFX(a_question_may_be_answered_with_none),
          WITH_GFX(a_slip_in_a_slice_is_doubted_but_not_one_that_begins_later),
          WITH_GFX(every_call_that_needs_an_image_says_so),
          WITH_GFX(stale_fonts_and_models_are_named),
          WITH_GFX(a_failure_with_no_error_to_fill_is_told),
          WITH_GFX(impossible_arguments_are_named),
          WITH_GFX(load_init_draw_and_a_loop_of_ones_own_may_change_anything),
          WITH_GFX(update_may_read_make_the_same_again_and_use_what_it_frees),
          WITH_GFX(a_change_from_update_is_named),
          WITH_GFX(a_thorough_watch_follows_canvases_that_load_has_kept),
          WITH_GFX(a_draw_that_leaks_is_doubted_but_not_one_that_tidies_up))
