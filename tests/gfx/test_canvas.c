#include "gfx/rig.h"

#include "gfx/gfx.h"

static void assert_kernels(const char *option, const char *expected) {
    pf_gfx *gfx = pf_gfx_create(&(pf_gfx_options){.kernels = option}, NULL);
    assert_non_null(gfx);
    assert_string_equal(pf_gfx_kernels(gfx), expected);
    pf_gfx_destroy(gfx);
}

TEST(kernels_are_chosen_by_option_then_variable) {
    unsetenv("PAGEFLIP_KERNELS");
    pf_gfx *fastest = pf_gfx_create(NULL, NULL);
#if defined(__x86_64__)
    const char *narrower = __builtin_cpu_supports("avx2") ? "avx2" : "sse2";
    assert_string_equal(pf_gfx_kernels(fastest),
                        __builtin_cpu_supports("avx512vbmi2") ? "avx512" : narrower);
    assert_kernels("SSE2", "sse2");
#endif
    setenv("PAGEFLIP_KERNELS", "", 1);
    assert_kernels(NULL, pf_gfx_kernels(fastest));
    setenv("PAGEFLIP_KERNELS", "Scalar ", 1);
    assert_kernels("", "scalar");
    assert_kernels(pf_gfx_kernels(fastest), pf_gfx_kernels(fastest));
    unsetenv("PAGEFLIP_KERNELS");
    pf_gfx_destroy(fastest);
}

TEST(missing_kernels_are_refused_by_name) {
    pf_error error;
    assert_null(pf_gfx_create(&(pf_gfx_options){.kernels = "mmx"}, &error));
    assert_int_equal(error.code, PF_ERROR_ARGUMENT);
    assert_contains(error.message, "'mmx'");
#if defined(__wasm__)
#define FOREIGN "neon"
#else
#define FOREIGN "wasm"
#endif
    setenv("PAGEFLIP_KERNELS", FOREIGN, 1);
    assert_null(pf_gfx_create(NULL, &error));
    unsetenv("PAGEFLIP_KERNELS");
    assert_int_equal(error.code, PF_ERROR_UNSUPPORTED);
    assert_contains(error.message, "PAGEFLIP_KERNELS: this build lacks the " FOREIGN " kernels");
}

TEST(impossible_sizes_are_refused) {
    pf_error error;
    assert_null(pf_canvas_create(NULL, 0, 5, &error));
    assert_int_equal(error.code, PF_ERROR_ARGUMENT);
    assert_null(pf_canvas_create(NULL, 5, PF_MAX_IMAGE_SIDE + 1, &error));
    assert_int_equal(error.code, PF_ERROR_LIMIT);
    assert_contains(error.message, "16384");
    uint8_t bytes[4];
    assert_int_equal(pf_canvas_wrap(NULL, bytes, 2, 2, 1).width, 0);
    assert_int_equal(pf_canvas_wrap(NULL, bytes, 2, -2, 0).width, 0);
    assert_int_equal(pf_canvas_wrap(NULL, NULL, 2, 2, 0).width, 0);
    assert_int_equal(pf_canvas_wrap(NULL, bytes, 2, 2, 0).pitch, 2);
}

static void draw_everything(pf_canvas *canvas, pf_image image) {
    pf_clear(canvas, 1);
    pf_draw_line(canvas, -1, -2, 3, 4, 1);
    pf_draw_rect(canvas, 0, 0, 2, 2, 1);
    pf_fill_ellipse(canvas, 0, 0, 3, 3, 1);
    pf_fill_triangle(canvas, -5, -5, 9, 0, 0, 9, 1);
    pf_fill_polygon(canvas, (pf_point[]){{-5, -5}, {9, 0}, {0, 9}}, 3, 1);
    pf_fill_polygon(canvas, NULL, 3, 1);
    pf_remap_rect(canvas, 0, 0, 2, 2, NULL);
    pf_copy_rect(canvas, 1, 0, canvas, (pf_rect){0, 0, 2, 2});
    pf_draw_pixels(canvas, &(pf_pixels){(const uint8_t[]){1}, 1, 1}, 0, 0, NULL);
    pf_draw_image(canvas, image, 0, 0);
    pf_draw_image_with(canvas, image, 0, 0, NULL);
    pf_draw_rotated(canvas, image, 0, 0, 1, PF_ONE, NULL);
    pf_cycle_colors(canvas, image, 5);
    pf_scanline_color(canvas, 0, 1, pf_rgb(1, 2, 3));
    pf_scanline_palette(canvas, 0, pf_vga_palette());
    pf_scanline_offset(canvas, 0, 1, 1);
    pf_reset_scanlines(canvas);
    assert_true(pf_flood_fill(canvas, 0, 0, 2));
}

TEST(a_zeroed_canvas_and_one_with_no_gfx_harm_nothing) {
    pf_canvas zeroed = {0};
    pf_set_viewport(&zeroed, 0, 0, 9, 9);
    draw_everything(&zeroed, (pf_image){7});
    assert_int_equal(pf_read_point(&zeroed, 0, 0), -1);
    pf_canvas_to_rgb(&zeroed, NULL, 0);

    uint8_t bytes[4] = {0};
    pf_canvas bare = pf_canvas_wrap(NULL, bytes, 2, 2, 0);
    draw_everything(&bare, (pf_image){7});
    assert_picture(&bare, ROWS("22", "22"));
    assert_true(pf_canvas_hash(&bare) != pf_canvas_hash(&zeroed));
    assert_int_equal(pf_image_capture(&bare, bare.viewport, NULL, NULL).id, 0);
}

/* The place of each pixel of a row, found by listing the planes in turn. */
static int place_in_row(int64_t x, int width, pf_pixel_order order) {
    int place = 0;
    for (int other = 0; other < width; other++) {
        bool earlier_plane = other % 4 < x % 4 || (other % 4 == x % 4 && other < x);
        place += order == PF_PLANAR ? earlier_plane : other < x;
    }
    return place;
}

static void transfer_trial(Rig *rig) {
    pf_point at = roll_near(rig, 8);
    pf_rect box = {at.x, at.y, 1 + rig->trial % 23, roll(rig, 1, 9)};
    pf_pixel_order order = one_in(rig, 2) ? PF_PLANAR : PF_LINEAR;
    size_t size = (size_t)box.width * (size_t)box.height;
    uint8_t *sent = roll_bytes(rig, size);
    uint8_t *received = roll_bytes(rig, size);
    uint8_t visible[23 * 9] = {0};
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        if (in_box(spot.x, spot.y, box)) {
            int64_t place =
                (spot.y - box.y) * box.width + place_in_row(spot.x - box.x, box.width, order);
            *spot.expected = visible[place] = sent[place];
        }
    }
    pf_upload(&rig->canvas, box, sent, order);
    pf_download(&rig->canvas, box, received, order);
    assert_memory_equal(received, visible, size);
    free(sent);
    free(received);
}

TEST(rows_go_up_and_down_in_either_order) {
    pf_canvas *canvas = *state;
    pf_upload(canvas, (pf_rect){1, 0, 6, 1}, (const uint8_t[]){1, 5, 2, 6, 3, 4}, PF_PLANAR);
    assert_picture(canvas, ROWS(".123456."));
    run_trials(2000, transfer_trial);
}

static uint32_t packed(pf_color color) {
    return 0xFF000000U + color.r * 0x10000U + color.g * 0x100U + color.b;
}

static void change_row(Rig *rig, pf_canvas *page, int y, pf_palette *shown) {
    if (one_in(rig, 6)) {
        pf_palette_cycle(shown, 0, 256, y);
        pf_scanline_palette(page, y, shown);
    }
    for (int i = roll(rig, -9, 9); i > 0; i--) {
        int index = roll(rig, 0, 5) * 51;
        shown->colors[index] = pf_rgb(i, y, index);
        pf_scanline_color(page, y, index, shown->colors[index]);
    }
}

static void showing_trial(Rig *rig) {
    int width = rig->canvas.width;
    int height = rig->canvas.height;
    pf_canvas *page = pf_canvas_create(rig->gfx, width, height, NULL);
    assert_non_null(page);
    pf_draw_pixels(page, &(pf_pixels){rig->expected, width, height, rig->canvas.pitch}, 0, 0, NULL);
    size_t count = (size_t)width * (size_t)height;
    uint32_t *expected = (uint32_t *)roll_bytes(rig, count * 4);
    uint32_t *found = (uint32_t *)roll_bytes(rig, count * 4);
    uint8_t *expected_indices = roll_bytes(rig, count);
    uint8_t *found_indices = roll_bytes(rig, count);
    pf_palette shown = page->palette;
    for (int y = 0; y < height; y++) {
        change_row(rig, page, y, &shown);
        int dx = one_in(rig, 2) ? roll_extreme(rig) : 0;
        int dy = one_in(rig, 2) ? roll_extreme(rig) : 0;
        pf_scanline_offset(page, y, dx, dy);
        for (int x = 0; x < width; x++) {
            int index = pf_read_point(page, (x + pf_wrap(dx, width)) % width,
                                      (y + pf_wrap(dy, height)) % height);
            expected_indices[y * width + x] = (uint8_t)index;
            expected[y * width + x] = packed(shown.colors[index]);
        }
    }
    pf_canvas_to_rgb(page, found, width);
    assert_true(memcmp(found, expected, count * 4) == 0);
    pf__canvas_shown_indices(page, found_indices);
    assert_true(memcmp(found_indices, expected_indices, count) == 0);
    free(expected);
    free(found);
    free(expected_indices);
    free(found_indices);
    pf_canvas_destroy(page);
}

TEST(scanline_effects_change_what_is_shown) { run_trials(300, showing_trial); }

TEST(the_hash_covers_indices_palette_and_scanlines) {
    pf_canvas *canvas = *state;
    uint64_t seen[7] = {pf_canvas_hash(canvas)};
    pf_draw_point(canvas, 15, 15, 1);
    seen[1] = pf_canvas_hash(canvas);
    canvas->palette.colors[255].b++;
    seen[2] = pf_canvas_hash(canvas);
    pf_scanline_offset(canvas, 3, 1, 0);
    seen[3] = pf_canvas_hash(canvas);
    pf_scanline_offset(canvas, 3, 0, 1);
    seen[4] = pf_canvas_hash(canvas);
    assert_false(pf__canvas_has_scanline_colors(canvas));
    pf_scanline_color(canvas, 15, 9, pf_rgb(1, 2, 3));
    seen[5] = pf_canvas_hash(canvas);
    pf_scanline_color(canvas, 15, 9, pf_rgb(1, 2, 4));
    seen[6] = pf_canvas_hash(canvas);
    assert_true(pf__canvas_has_scanline_colors(canvas));
    for (int i = 0; i < 7 * 7; i++) {
        assert_true((seen[i / 7] == seen[i % 7]) == (i / 7 == i % 7));
    }

    pf_canvas *copy = pf_canvas_create(NULL, 16, 16, NULL);
    assert_non_null(copy);
    pf_draw_point(copy, 15, 15, 1);
    pf_scanline_offset(copy, 8, 2, 2);
    pf__canvas_copy_look(copy, canvas);
    assert_true(pf_canvas_hash(copy) == seen[6]);
    pf_canvas_destroy(copy);
    pf_reset_scanlines(canvas);
    assert_true(pf_canvas_hash(canvas) == seen[2]);
}

TEST(the_hash_ignores_pitch_and_view) {
    pf_canvas *page = pf_canvas_create(NULL, 256, 2, NULL);
    assert_non_null(page);
    assert_true(page->pitch > 256);
    uint8_t bytes[512] = {0};
    pf_canvas wrapped = pf_canvas_wrap(NULL, bytes, 256, 2, 0);
    pf_set_viewport(&wrapped, 1, 1, 1, 1);
    pf_set_origin(&wrapped, 5, 5);
    assert_true(pf_canvas_hash(page) == pf_canvas_hash(&wrapped));
    pf_canvas_destroy(page);
}

RUN_TESTS(cmocka_unit_test(kernels_are_chosen_by_option_then_variable),
          cmocka_unit_test(missing_kernels_are_refused_by_name),
          cmocka_unit_test(impossible_sizes_are_refused),
          cmocka_unit_test(a_zeroed_canvas_and_one_with_no_gfx_harm_nothing),
          canvas_test(rows_go_up_and_down_in_either_order),
          cmocka_unit_test(scanline_effects_change_what_is_shown),
          canvas_test(the_hash_covers_indices_palette_and_scanlines),
          cmocka_unit_test(the_hash_ignores_pitch_and_view))
