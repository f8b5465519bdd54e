#include "gfx/rig.h"

#include "gfx/gfx.h"

static pf_image typed(const pf_canvas *canvas, pf_image_text text) {
    pf_image image = pf_image_from_text(canvas->gfx, &text, NULL);
    assert_true(image.id != 0);
    return image;
}

TEST(typed_images_take_the_lowest_free_key) {
    pf_canvas *canvas = *state;
    pf_image image = typed(canvas, (pf_image_text){.rows = ROWS("0.1 F", "a", "")});
    pf_pixels pixels = pf_image_pixels(canvas->gfx, image);
    assert_true(pixels.width == 5 && pixels.height == 3 && pixels.keyed && pixels.key == 2);
    pf_clear(canvas, 7);
    pf_draw_image(canvas, image, 0, 0);
    assert_picture(canvas, ROWS(".717f7", "a77777", "777777"));

    const uint8_t colors[] = {9, 3, 4};
    image = typed(canvas,
                  (pf_image_text){
                      .rows = ROWS("█.x ", "x"), .legend = "█x.", .colors = colors, .solid = true});
    pf_draw_image(canvas, image, 0, 0);
    assert_picture(canvas, ROWS("943.f", "3...7"));
}

TEST(bad_typed_images_say_where) {
    pf_gfx *gfx = (*(pf_canvas **)state)->gfx;
    pf_error error;
    assert_int_equal(
        pf_image_from_text(gfx, &(pf_image_text){.rows = ROWS("12", "1.é")}, &error).id, 0);
    assert_string_equal(error.message, "row 2, column 3: 'é' is not in the legend");
    assert_int_equal(
        pf_image_from_text(gfx, &(pf_image_text){.rows = ROWS("X"), .legend = "x"}, &error).id, 0);
    assert_int_equal(pf_image_from_text(gfx, NULL, &error).id, 0);
    assert_contains(error.message, "no pixels");
}

TEST(sheets_are_cut_row_by_row_and_frames_wrap) {
    pf_canvas *canvas = *state;
    pf_image sheet =
        typed(canvas,
              (pf_image_text){.rows = ROWS("1234f", "5678f"), .frame_width = 2, .frame_height = 1});
    assert_int_equal(pf_frame_count(canvas->gfx, sheet), 4);
    const int frames[] = {0, 1, 2, 3, 4, -1, INT_MIN, INT_MAX};
    for (int i = 0; i < PF_COUNT(frames); i++) {
        pf_draw_image(canvas, pf_frame(sheet, frames[i]), i * 2, 0);
    }
    assert_picture(canvas, ROWS("1234567812781278"));
}

static void assert_refused(pf_gfx *gfx, pf_image_desc desc, pf_error_code code, const char *words) {
    pf_error error;
    assert_int_equal(pf_image_create(gfx, &desc, &error).id, 0);
    assert_int_equal(error.code, code);
    assert_contains(error.message, words);
}

TEST(impossible_images_are_refused) {
    pf_gfx *gfx = (*(pf_canvas **)state)->gfx;
    assert_refused(gfx, (pf_image_desc){.pixels = {NULL, 4, -4}}, PF_ERROR_ARGUMENT, "4x-4");
    assert_refused(gfx, (pf_image_desc){.pixels = {NULL, INT_MAX, 1}}, PF_ERROR_LIMIT, "16384");
    assert_refused(gfx, (pf_image_desc){.pixels = {NULL, 4, 4, 3}}, PF_ERROR_ARGUMENT, "pitch");
    assert_refused(gfx, (pf_image_desc){NULL, {NULL, 4, 4}, 5}, PF_ERROR_ARGUMENT, "5x4");
    assert_refused(gfx, (pf_image_desc){NULL, {NULL, 16384, 16384}, 1, 1}, PF_ERROR_LIMIT,
                   "frames");
    assert_refused(NULL, (pf_image_desc){.pixels = {NULL, 4, 4}}, PF_ERROR_ARGUMENT, "pf_gfx");
    pf_error error;
    const pf_pixels frames[] = {{NULL, 16384, 16384}, {NULL, 1, 1}};
    assert_int_equal(
        pf__image_from_parts(gfx, &(ImageParts){.frames = frames, .frame_count = 2}, &error).id, 0);
    assert_contains(error.message, "256 Mi");
}

TEST(stale_handles_draw_nothing_until_their_name_returns) {
    pf_canvas *canvas = *state;
    pf_image named = typed(canvas, (pf_image_text){"Art/Hero", ROWS("1")});
    pf_image nameless = typed(canvas, (pf_image_text){NULL, ROWS("2")});
    assert_int_equal(pf_find_image(canvas->gfx, "art\\hero").id, named.id);
    pf_image_free(canvas->gfx, named);
    pf_image_free(canvas->gfx, nameless);
    pf_image_free(canvas->gfx, nameless);
    assert_int_equal(pf_find_image(canvas->gfx, "art/hero").id, 0);
    assert_int_equal(pf_frame_count(canvas->gfx, named), 0);
    assert_null(pf_image_pixels(canvas->gfx, named).data);
    assert_int_equal(pf_image_canvas(canvas->gfx, named).width, 0);
    pf_draw_image(canvas, named, 0, 0);

    typed(canvas, (pf_image_text){NULL, ROWS("3")});
    typed(canvas, (pf_image_text){"art/hero", ROWS("4")});
    pf_draw_image(canvas, nameless, 1, 0);
    pf_draw_image(canvas, (pf_image){0}, 2, 0);
    pf_draw_image(canvas, named, 3, 0);
    assert_picture(canvas, ROWS("...4"));
}

TEST(a_lone_frame_and_a_sheet_can_replace_each_other) {
    pf_canvas *canvas = *state;
    pf_image image = pf_frame(typed(canvas, (pf_image_text){"hero", ROWS("1")}), 1);
    pf_draw_image(canvas, image, 0, 0);
    typed(canvas, (pf_image_text){"hero", ROWS("23"), .frame_width = 1});
    pf_draw_image(canvas, image, 1, 0);
    typed(canvas, (pf_image_text){"hero", ROWS("45")});
    pf_draw_image(canvas, image, 2, 0);
    assert_picture(canvas, ROWS("1345."));
}

TEST(thousands_of_images_can_come_and_go) {
    pf_canvas *canvas = *state;
    static pf_image images[5000];
    for (int i = 0; i < PF_COUNT(images); i++) {
        pf_image_desc desc = {.pixels = {.width = 1, .height = 1, .key = (uint8_t)i}};
        images[i] = pf_image_create(canvas->gfx, &desc, NULL);
        if (i % 3 == 2) {
            pf_image_free(canvas->gfx, images[i - 2]);
        }
    }
    for (int i = 0; i < 4998; i++) {
        pf_clear(canvas, i + 1);
        pf_draw_image(canvas, images[i], 0, 0);
        assert_int_equal(pf_read_point(canvas, 0, 0), (i + (i % 3 == 0)) & 255);
    }
}

TEST(drawing_on_an_image_shows_at_once) {
    pf_canvas *canvas = *state;
    pf_image_desc desc = {.pixels = {.width = 3, .height = 1, .keyed = true, .key = 255}};
    pf_image image = pf_image_create(canvas->gfx, &desc, NULL);
    pf_clear(canvas, 1);
    pf_draw_image(canvas, image, 0, 0);
    assert_false(pf_image_overlaps_rect(canvas->gfx, (pf_placed){image}, canvas->viewport));
    pf_canvas target = pf_image_canvas(canvas->gfx, image);
    pf_draw_point(&target, 1, 0, 0);
    pf_draw_image(canvas, image, 0, 1);
    assert_true(pf_image_overlaps_rect(canvas->gfx, (pf_placed){image}, canvas->viewport));
    pf_image_set_key(canvas->gfx, image, 0);
    pf_draw_image(canvas, image, 0, 2);
    pf_image_set_key(canvas->gfx, image, -1);
    pf_draw_image(canvas, image, 0, 3);
    assert_picture(canvas, ROWS("111", "1.1", "?1?", "?.?"));
}

TEST(capture_reads_through_the_view_and_may_replace_its_source) {
    pf_canvas *canvas = *state;
    pf_image image = typed(canvas, (pf_image_text){"scrap", ROWS("1234", "5678")});
    pf_canvas source = pf_image_canvas(canvas->gfx, image);
    pf_set_viewport(&source, 0, 0, 3, 2);
    pf_set_origin(&source, 1, 0);
    assert_int_equal(pf_image_capture(&source, (pf_rect){0, -1, 3, 3}, "scrap", NULL).id, image.id);
    pf_clear(canvas, 9);
    pf_draw_image(canvas, image, 0, 0);
    assert_picture(canvas, ROWS("...9", "23.9", "67.9", "9999"));
}

/* The frames shown at ticks 0, 1, 2 and on, as digits. */
static void assert_plays(const pf_gfx *gfx, pf_image image, const char *name, const char *frames,
                         int ticks) {
    char found[64] = {0};
    for (int i = 0; frames[i]; i++) {
        found[i] = (char)('0' + pf_animate(gfx, image, name, i).frame);
    }
    assert_string_equal(found, frames);
    assert_int_equal(pf_animation_ticks(gfx, image, name), ticks);
}

TEST(animations_play_in_every_direction) {
    pf_canvas *canvas = *state;
    pf_image sheet = typed(canvas, (pf_image_text){.rows = ROWS("123456"), .frame_width = 1});
    static const struct {
        pf_animation animation;
        const char *frames;
        int ticks;
    } cases[] = {
        {{"a", 1, 3, 2}, "11223311", 6},
        {{"a", 3, 0, 1, PF_REVERSE}, "5435435", 3},
        {{"a", 0, 4, 1, PF_PING_PONG}, "0123210123", 6},
        {{"a", 1, 3, 2, PF_PING_PONG_REVERSE}, "332211223322", 8},
        {{"a", 0, 3, 1, PF_FORWARD, 2}, "012012222", 6},
        {{"a", 0, 3, 1, PF_REVERSE, 1}, "21000", 3},
        {{"a", 0, 3, 1, PF_PING_PONG, 2}, "01210000", 5},
        {{"a", 0, 3, 1, PF_PING_PONG, 3}, "012101222", 7},
        {{"a", 4, 1, 3, PF_PING_PONG}, "44444", 3},
        {{"a", 0, 0, INT_MAX, PF_PING_PONG, INT_MAX}, "000", INT_MAX},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        assert_true(pf_animation_add(canvas->gfx, sheet, &cases[i].animation, NULL));
        assert_plays(canvas->gfx, sheet, "A", cases[i].frames, cases[i].ticks);
    }
    assert_int_equal(pf_animate(canvas->gfx, sheet, "a", INT_MAX).frame, 1);
    assert_int_equal(pf_animate(canvas->gfx, sheet, "a", INT_MIN).frame, 0);
    assert_plays(canvas->gfx, sheet, NULL, "0000001111112", 36);
    assert_plays(canvas->gfx, pf_frame(sheet, 3), "unknown", "000", 0);

    pf_error error;
    assert_false(pf_animation_add(canvas->gfx, sheet, &(pf_animation){"run", 4, 3}, &error));
    assert_string_equal(error.message,
                        "animation 'run' needs frame 6, but the image has frames 0 to 5");
    assert_false(pf_animation_add(canvas->gfx, sheet, &(pf_animation){0}, NULL));
    assert_false(pf_animation_add(canvas->gfx, (pf_image){0}, &cases[0].animation, NULL));
}

TEST(a_file_gives_times_slices_and_colour_cycles) {
    pf_canvas *canvas = *state;
    ImageParts parts = {
        .frames = (pf_pixels[]){{NULL, 1, 1}, {NULL, 40, 2}, {NULL, 1, 1}, {NULL, 1, 1}},
        .milliseconds = (int[]){40, 40, 1, 0},
        .frame_count = 4,
        .animations = &(pf_animation){"bounce", 0, 3, .direction = PF_PING_PONG},
        .animation_count = 1,
        .slices = (pf_slice[]){{"hit", 3, {.x = 30}}, {"hit", 1, {.x = 10}}, {"other", 0}},
        .slice_count = 3,
        .cycles = (pf_color_cycle[]){{1, 4, PF_FIXED(30)}, {8, 3, PF_FIXED(-60)}},
        .cycle_count = 2,
    };
    pf_image image = pf__image_from_parts(canvas->gfx, &parts, NULL);
    assert_int_equal(pf_image_pixels(canvas->gfx, pf_frame(image, 1)).width, 40);
    assert_plays(canvas->gfx, image, NULL, "00111233333001", 11); /* 181 ms in all */
    assert_plays(canvas->gfx, image, "bounce", "001112111001", 9);

    assert_null(pf_image_slice(canvas->gfx, image, "hit").name);
    assert_int_equal(pf_image_slice(canvas->gfx, pf_frame(image, 2), "hit").box.x, 10);
    assert_int_equal(pf_image_slice(canvas->gfx, pf_frame(image, -1), "hit").box.x, 30);

    pf_palette expected = canvas->palette;
    pf_palette_cycle(&expected, 1, 4, 2);
    pf_palette_cycle(&expected, 8, 3, -5);
    pf_cycle_colors(canvas, image, 5);
    assert_memory_equal(&canvas->palette, &expected, sizeof expected);
}

RUN_TESTS(canvas_test(typed_images_take_the_lowest_free_key),
          canvas_test(bad_typed_images_say_where),
          canvas_test(sheets_are_cut_row_by_row_and_frames_wrap),
          canvas_test(impossible_images_are_refused),
          canvas_test(stale_handles_draw_nothing_until_their_name_returns),
          canvas_test(a_lone_frame_and_a_sheet_can_replace_each_other),
          canvas_test(thousands_of_images_can_come_and_go),
          canvas_test(drawing_on_an_image_shows_at_once),
          canvas_test(capture_reads_through_the_view_and_may_replace_its_source),
          canvas_test(animations_play_in_every_direction),
          canvas_test(a_file_gives_times_slices_and_colour_cycles))
