#include "support/support.h"

#include "formats/image/import/import.h"

/* A one-row picture of the listed indices, or of the listed 0xRRGGBBAA values. */
#define INDEXED(...) indexed_frame((uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))
#define TRUE_COLOR(...) rgba_frame((uint32_t[]){__VA_ARGS__}, PF_COUNT(((uint32_t[]){__VA_ARGS__})))

static pf_gfx *gfx;
static pf_palette game;
static pf_palette own; /* entry i is (i, 100, 200), which the VGA palette has nothing like */

static void start(void) {
    pf_gfx_destroy(gfx);
    gfx = pf_gfx_create(NULL, NULL);
    game = *pf_vga_palette();
    pf_palette_ramp(&own, 0, 256, pf_rgb(0, 100, 200), pf_rgb(255, 100, 200));
}

static pf_picture_frame indexed_frame(uint8_t *indices, size_t width) {
    return (pf_picture_frame){(int)width, 1, .indices = indices, .palette = &own};
}

/* Turns the values into bytes where they are. */
static pf_picture_frame rgba_frame(uint32_t *values, int width) {
    uint8_t *bytes = (uint8_t *)values;
    for (int i = 0; i < width; i++) {
        uint32_t value = values[i];
        for (int part = 0; part < 4; part++) {
            bytes[i * 4 + part] = (uint8_t)(value >> (24 - 8 * part));
        }
    }
    return (pf_picture_frame){width, 1, .rgba = bytes};
}

static pf_picture picture_of(pf_picture_frame *frames, int count) {
    return (pf_picture){
        .color_count = frames->indices ? 256 : 0, .frames = frames, .frame_count = count};
}

static pf_image load(pf_picture picture, pf_import import) {
    pf_error error = {0};
    pf_image image = pf_image_from_picture(gfx, &picture, &game, &import, &error);
    assert_string_equal(error.message, "");
    return image;
}

static pf_image load_frame(pf_picture_frame frame, pf_import import) {
    return load(picture_of(&frame, 1), import);
}

/* The first row of each frame, as indices or as the game's colours, with '-' for see-through. */
static const char *describe(pf_image image, bool as_colors) {
    static char text[512];
    int length = 0;
    for (int frame = 0; frame < pf_frame_count(gfx, image); frame++) {
        pf_pixels pixels = pf_image_pixels(gfx, pf_frame(image, frame));
        for (int x = 0; x < pixels.width; x++) {
            pf_color color = game.colors[pixels.data[x]];
            char *end = text + length;
            if (pixels.keyed && pixels.data[x] == pixels.key) {
                length += snprintf(end, 8, "- ");
            } else if (as_colors) {
                length += snprintf(end, 8, "%02x%02x%02x ", color.r, color.g, color.b);
            } else {
                length += snprintf(end, 8, "%d ", pixels.data[x]);
            }
        }
        text[pf_max(length - 1, 0)] = '|';
    }
    text[pf_max(length - 1, 0)] = 0;
    return text;
}

static void assert_indices(pf_image image, const char *expected) {
    assert_string_equal(describe(image, false), expected);
}

static void assert_colors(pf_image image, const char *expected) {
    assert_string_equal(describe(image, true), expected);
}

static void assert_written_only(int first, int count) {
    pf_palette rest = game;
    pf_palette_copy(&rest, first, count, pf_vga_palette(), first);
    assert_memory_equal(&rest, pf_vga_palette(), sizeof rest);
}

static void assert_refused(pf_picture picture, pf_import import, const char *cause) {
    pf_error error;
    assert_int_equal(pf_image_from_picture(gfx, &picture, &game, &import, &error).id, 0);
    assert_contains(error.message, cause);
    assert_written_only(0, 0);
}

TEST(indices_are_kept_and_keyed_as_asked) {
    start();
    pf_picture_frame frame = INDEXED(0, 5, 9, 255);
    assert_indices(load_frame(frame, (pf_import){0}), "0 5 9 255");
    assert_indices(load_frame(frame, (pf_import){.keyed = true}), "- 5 9 255");
    frame.keyed = true;
    frame.key = 255;
    assert_indices(load_frame(frame, (pf_import){0}), "0 5 9 255");
    assert_indices(load_frame(frame, (pf_import){.key = 9}), "0 5 - 255");
    assert_int_equal(pf_image_pixels(gfx, load_frame(frame, (pf_import){.keyed = true})).key, 255);
    /* The key alone may leave the range. */
    assert_indices(load_frame(frame, (pf_import){.keyed = true, .first_index = 246}),
                   "246 251 255 -");
    assert_written_only(0, 0);

    pf_picture_frame frames[] = {INDEXED(0, 255), frame};
    assert_indices(load(picture_of(frames, 2), (pf_import){.keyed = true}), "0 255|0 5 9 -");
}

TEST(mistakes_are_refused_and_leave_the_palette_alone) {
    start();
    pf_picture_frame frame = INDEXED(0, 16);
    pf_picture picture = picture_of(&frame, 1);
    assert_refused(picture, (pf_import){.first_index = 240}, "index 16 would become 256");
    assert_refused(picture, (pf_import){.first_index = 8, .index_count = 16}, "range 8 to 23");
    assert_refused(picture, (pf_import){.first_index = 256}, "first_index");
    assert_refused(picture, (pf_import){.index_count = -1}, "index_count");
    assert_refused(picture, (pf_import){.key = 256}, "key is 256");
    assert_refused(picture, (pf_import){.color_use = PF_ADOPT_COLORS, .frame_width = 3},
                   "frames of 3x1 cannot be cut from a picture of 2x1");
    frame.palette = NULL;
    assert_refused(picture, (pf_import){0}, "palette");
    assert_refused((pf_picture){0}, (pf_import){0}, "has no frames");
}

TEST(true_colour_is_matched_and_black_stays_opaque) {
    start();
    pf_picture_frame frame = TRUE_COLOR(0x000000FF, 0xFFFFFF7F, 0xFE565480, 0x0000A0FF);
    assert_indices(load_frame(frame, (pf_import){.keyed = true}), "0 - 12 1");
    assert_indices(load_frame(frame, (pf_import){0}), "0 0 12 1");
    assert_indices(load_frame(frame, (pf_import){.first_index = 30, .index_count = 3}),
                   "32 32 30 32");
    frame.width = 1;
    assert_false(pf_image_pixels(gfx, load_frame(frame, (pf_import){.keyed = true})).keyed);
}

TEST(matching_follows_each_frames_palette_and_keeps_right_indices) {
    start();
    pf_picture_frame frames[] = {INDEXED(1, 2, 31), INDEXED(1, 2, 31)};
    own.colors[1] = pf_rgb(250, 250, 90);
    own.colors[2] = pf_rgb(1, 1, 1);
    own.colors[31] = pf_rgb(255, 255, 255);
    frames[1].palette = pf_vga_palette();
    assert_indices(load(picture_of(frames, 2), (pf_import){.color_use = PF_MATCH_COLORS}),
                   "14 0 31|1 2 31");
    assert_written_only(0, 0);
}

TEST(dithering_is_on_request) {
    start();
    pf_palette_ramp(&game, 0, 2, pf_rgb(0, 0, 0), pf_rgb(255, 255, 255));
    own.colors[7] = pf_rgb(120, 120, 120);
    pf_import import = {.color_use = PF_MATCH_COLORS, .index_count = 2};
    assert_indices(load_frame(INDEXED(7, 7, 7, 7), import), "0 0 0 0");
    import.dither = true;
    assert_indices(load_frame(INDEXED(7, 7, 7, 7), import), "0 1 0 1");
}

TEST(adopted_colours_keep_their_order_or_are_packed_or_reduced) {
    start();
    pf_import import = {
        .keyed = true, .color_use = PF_ADOPT_COLORS, .first_index = 64, .index_count = 4};
    pf_image image = load_frame(INDEXED(3, 0, 1), import);
    assert_indices(image, "67 - 65");
    assert_colors(image, "0364c8 - 0164c8");
    assert_written_only(65, 3);

    image = load_frame(INDEXED(90, 0, 10, 200, 11), import);
    assert_indices(image, "66 - 64 67 65");
    assert_colors(image, "5a64c8 - 0a64c8 c864c8 0b64c8");

    assert_colors(load_frame(INDEXED(90, 0, 10, 200, 12, 150), import),
                  "5a64c8 - 0b64c8 c864c8 0b64c8 9664c8");
    assert_written_only(64, 4);

    start();
    import.index_count = 2;
    image = load_frame(TRUE_COLOR(0x123456FF, 0xFF00FF00, 0x123457FF), import);
    assert_colors(image, "123456 - 123457");
    assert_colors(load_frame(TRUE_COLOR(0, 0), import), "- -");
    assert_written_only(64, 2);
}

TEST(frames_with_differing_palettes_are_adopted_together) {
    start();
    pf_picture_frame frames[] = {INDEXED(1, 2), INDEXED(1, 2), TRUE_COLOR(0x010203FF)};
    frames[1].palette = pf_vga_palette();
    pf_import import = {.color_use = PF_ADOPT_COLORS};
    assert_colors(load(picture_of(frames, 2), import), "0164c8 0264c8|0000aa 00aa00");
    assert_colors(load(picture_of(frames, 3), import), "0164c8 0264c8|0000aa 00aa00|010203");
    assert_written_only(0, 5);
}

TEST(a_frame_with_both_gives_indices_or_colours_as_needed) {
    start();
    pf_picture_frame frame = TRUE_COLOR(0x0064C8FF, 0x0464C810, 0x0564C8C0, 0);
    frame.indices = (uint8_t[]){0, 4, 5, 0};
    frame.palette = &own;
    pf_import adopt = {.keyed = true, .color_use = PF_ADOPT_COLORS};
    assert_indices(load_frame(frame, (pf_import){.keyed = true}), "0 - 5 -");
    assert_indices(load_frame(frame, adopt), "0 - 5 -");
    frame.rgba[1] = 0x77;
    assert_indices(load_frame(frame, (pf_import){0}), "0 4 5 0");
    assert_colors(load_frame(frame, adopt), "0077c8 - 0564c8 -");
}

TEST(a_key_is_found_even_when_every_index_is_taken) {
    uint32_t values[2 * 256] = {0};
    for (uint32_t i = 0; i < 2 * 256 - 1; i++) {
        values[i] = i % 256 << 24 | 0x64C8FF;
    }
    pf_picture_frame frame = rgba_frame(values, PF_COUNT(values));
    for (pf_color_use use = PF_MATCH_COLORS; use <= PF_ADOPT_COLORS; use++) {
        start();
        game = own;
        pf_pixels pixels =
            pf_image_pixels(gfx, load_frame(frame, (pf_import){.keyed = true, .color_use = use}));
        int error = 0;
        for (int x = 0; x < frame.width - 1; x++) {
            assert_int_not_equal(pixels.data[x], pixels.key);
            error += abs(game.colors[pixels.data[x]].r - x % 256);
        }
        assert_in_range(error, 1, 2);
        assert_true(pixels.keyed && pixels.data[frame.width - 1] == pixels.key);
    }
}

TEST(sheets_are_cut_and_animations_and_slices_follow) {
    start();
    pf_picture_frame frames[] = {INDEXED(1, 2, 3, 4, 9), INDEXED(5, 6, 7, 8, 9)};
    frames[1].duration_ms = 500;
    pf_picture picture = picture_of(frames, 2);
    picture.animations = &(pf_animation){"late", .first = 1, .count = 1};
    picture.animation_count = 1;
    picture.slices = &(pf_slice){"hit", .frame = 1, .box = {3, 0, 1, 1}};
    picture.slice_count = 1;

    pf_image image = load(picture, (pf_import){.name = "hero"});
    assert_int_equal(pf_find_image(gfx, "hero").id, image.id);
    assert_int_equal(pf_animation_ticks(gfx, image, "late"), 30);
    assert_int_equal(pf_image_slice(gfx, pf_frame(image, 1), "hit").box.x, 3);

    image = load(picture, (pf_import){.frame_width = 2});
    assert_indices(image, "1 2|3 4|5 6|7 8");
    assert_int_equal(pf_animate(gfx, image, "late", 0).frame, 2);
    assert_int_equal(pf_animate(gfx, image, "late", 30).frame, 3);
    assert_int_equal(pf_image_slice(gfx, pf_frame(image, 3), "hit").box.x, 1);

    frames[0].width = frames[0].height = 2;
    assert_indices(load_frame(frames[0], (pf_import){.frame_width = 1, .frame_height = 1}),
                   "1|2|3|4");
}

/* The lowest index whose colour the image's cycles move; 256 if none. */
static int first_cycled(pf_image image) {
    pf_canvas canvas = pf_image_canvas(gfx, image);
    canvas.palette = own;
    pf_cycle_colors(&canvas, image, 60);
    int index = 0;
    while (index < 256 && canvas.palette.colors[index].r == index) {
        index++;
    }
    return index;
}

TEST(cycles_move_with_the_indices_or_are_dropped) {
    start();
    pf_picture_frame frame = INDEXED(1, 5);
    pf_picture picture = picture_of(&frame, 1);
    picture.cycles = &(pf_color_cycle){4, 4, PF_ONE};
    picture.cycle_count = 1;
    pf_import adopt = {.color_use = PF_ADOPT_COLORS, .first_index = 20};
    assert_int_equal(first_cycled(load(picture, (pf_import){.first_index = 10})), 14);
    assert_int_equal(first_cycled(load(picture, adopt)), 24);
    assert_int_equal(game.colors[27].r, 7);
    assert_written_only(20, 8);
    adopt.index_count = 2;
    assert_int_equal(first_cycled(load(picture, adopt)), 256);
    assert_int_equal(first_cycled(load(picture, (pf_import){.index_count = 7})), 256);
    assert_int_equal(first_cycled(load(picture, (pf_import){.color_use = PF_MATCH_COLORS})), 256);
}

TEST(only_colours_that_would_show_count_as_different) {
    start();
    pf_picture_frame frame = INDEXED(0, 1);
    pf_picture picture = picture_of(&frame, 1);
    own.colors[1] = pf_rgb(0, 0, 168);
    assert_true(pf__picture_colors_differ(&picture, &game, &(pf_import){0}));
    assert_false(pf__picture_colors_differ(&picture, &game, &(pf_import){.keyed = true}));
    assert_true(
        pf__picture_colors_differ(&picture, &game, &(pf_import){.keyed = true, .first_index = 1}));
    picture.color_count = 0;
    assert_false(pf__picture_colors_differ(&picture, &game, &(pf_import){0}));
}

TEST(pictures_are_reduced_alone_or_to_a_shared_palette) {
    start();
    pf_picture_frame frames[] = {TRUE_COLOR(0x100000FF, 0, 0x120000FF, 0xF00000FF), INDEXED(7)};
    pf_picture picture = picture_of(frames, 1);
    pf_picture *alone = pf__picture_reduce(&picture, &(Reduction){0}, NULL);
    assert_non_null(alone);
    assert_int_equal(alone->color_count, 4);
    assert_memory_equal(alone->frames->indices, ((uint8_t[]){0, 3, 1, 2}), 4);
    assert_true(alone->frames->keyed && alone->frames->key == 3);
    assert_int_equal(alone->frames->palette->colors[1].r, 0x12);
    pf_picture_destroy(alone);

    Histogram *histogram = pf__histogram_create(NULL);
    pf_picture other = picture_of(frames + 1, 1);
    pf__histogram_add_picture(histogram, &picture);
    pf__histogram_add_picture(histogram, &other);
    assert_int_equal(pf__histogram_count(histogram), 4);
    pf__histogram_palette(histogram, 256, game.colors);
    pf__histogram_destroy(histogram);
    pf_picture *matched = pf__picture_reduce(&other, &(Reduction){&game}, NULL);
    assert_non_null(matched);
    assert_int_equal(matched->frames->indices[0], 3);
    assert_false(matched->frames->keyed);
    pf_picture_destroy(matched);
}

RUN_TESTS(cmocka_unit_test(indices_are_kept_and_keyed_as_asked),
          cmocka_unit_test(mistakes_are_refused_and_leave_the_palette_alone),
          cmocka_unit_test(true_colour_is_matched_and_black_stays_opaque),
          cmocka_unit_test(matching_follows_each_frames_palette_and_keeps_right_indices),
          cmocka_unit_test(dithering_is_on_request),
          cmocka_unit_test(adopted_colours_keep_their_order_or_are_packed_or_reduced),
          cmocka_unit_test(frames_with_differing_palettes_are_adopted_together),
          cmocka_unit_test(a_frame_with_both_gives_indices_or_colours_as_needed),
          cmocka_unit_test(a_key_is_found_even_when_every_index_is_taken),
          cmocka_unit_test(sheets_are_cut_and_animations_and_slices_follow),
          cmocka_unit_test(cycles_move_with_the_indices_or_are_dropped),
          cmocka_unit_test(only_colours_that_would_show_count_as_different),
          cmocka_unit_test(pictures_are_reduced_alone_or_to_a_shared_palette))
