/* The GIF recorder, and pictures made from canvases and by callers. */
#include "support/support.h"

#include "formats/image/gif_recorder.h"

enum { WIDTH = 96, HEIGHT = 64, AREA = WIDTH * HEIGHT, MAX_FRAMES = 40 };

typedef struct Run {
    pf_gfx *gfx;
    pf_canvas *canvas;
    FILE *stream;
    GifRecorder *recorder;
    uint32_t shown[MAX_FRAMES][AREA];
    int count;
    long size;
    pf_picture *picture;
} Run;

static Run *start(void) {
    Run *run = calloc(1, sizeof *run);
    assert_non_null(run);
    run->gfx = pf_gfx_create(NULL, NULL);
    run->canvas = pf_canvas_create(run->gfx, WIDTH, HEIGHT, NULL);
    assert_non_null(run->canvas);
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < AREA; i++) {
        pf_draw_point(run->canvas, i % WIDTH, i / WIDTH, pf_rng_range(&rng, 0, 255));
    }
    run->stream = fopen(scratch_path("run.gif"), "wb");
    assert_non_null(run->stream);
    run->recorder = pf__gif_recorder_open(run->stream, WIDTH, HEIGHT, NULL);
    assert_non_null(run->recorder);
    return run;
}

static void record(Run *run, int64_t centisecond) {
    pf_canvas_to_rgb(run->canvas, run->shown[run->count++], WIDTH);
    assert_true(pf__gif_recorder_add(run->recorder, run->canvas, centisecond, NULL));
}

static void stop(Run *run, int64_t centisecond) {
    assert_true(pf__gif_recorder_close(run->recorder, centisecond, NULL));
    fclose(run->stream);
    pf_bytes bytes = pf_file_read(scratch_path("run.gif"), NULL);
    run->size = (long)bytes.size;
    run->picture = pf_picture_decode(bytes.data, bytes.size, NULL, NULL);
    pf_bytes_free(&bytes);
    assert_non_null(run->picture);
}

static void destroy(Run *run) {
    pf_picture_destroy(run->picture);
    pf_canvas_destroy(run->canvas);
    pf_gfx_destroy(run->gfx);
    free(run);
}

/* The largest error in any part of any pixel. */
static int worst_error(const pf_picture_frame *frame, const uint32_t *shown) {
    uint8_t rgba[AREA * 4];
    pf_picture_frame_rgba(frame, rgba);
    int worst = 0;
    for (int i = 0; i < AREA * 4; i++) {
        int shift = i % 4 == 3 ? 24 : 16 - i % 4 * 8;
        worst = pf_max(worst, abs(rgba[i] - (int)(shown[i / 4] >> shift & 255)));
    }
    return worst;
}

static void assert_exact(const Run *run) {
    assert_int_equal(run->picture->frame_count, run->count);
    for (int i = 0; i < run->count; i++) {
        assert_int_equal(worst_error(&run->picture->frames[i], run->shown[i]), 0);
    }
}

TEST(sprites_far_apart_on_a_busy_background_cost_little) {
    Run *run = start();
    for (int i = 0; i < MAX_FRAMES; i++) {
        pf_fill_rect(run->canvas, i, 0, 4, 4, i);
        pf_fill_rect(run->canvas, WIDTH - 4 - i, HEIGHT - 4, 4, 4, 255 - i);
        record(run, i * 2);
    }
    stop(run, 100);
    assert_exact(run);
    assert_true(run->size < AREA * 3);
    destroy(run);
}

TEST(palette_changes_and_scanline_effects_are_exact) {
    Run *run = start();
    record(run, 0);
    pf_palette_cycle(&run->canvas->palette, 32, 16, 1);
    record(run, 2);
    pf_palette_fade(&run->canvas->palette, 0, 256, pf_rgb(0, 0, 0), 100);
    record(run, 4);
    run->canvas->palette = *pf_vga_palette();
    record(run, 6);
    pf_scanline_offset(run->canvas, 9, 5, 3);
    record(run, 8);
    pf_clear(run->canvas, 0);
    for (int y = 0; y < HEIGHT; y++) {
        pf_scanline_color(run->canvas, y, 0, pf_rgb(y, 1, 2));
    }
    record(run, 10);
    pf_fill_rect(run->canvas, 5, 5, 3, 3, PF_RED);
    record(run, 12);
    stop(run, 14);
    assert_exact(run);
    destroy(run);
}

TEST(more_than_256_colours_come_close) {
    Run *run = start();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < 8; x++) {
            pf_fill_rect(run->canvas, x * WIDTH / 8, y, WIDTH / 8, 1, x);
            pf_scanline_color(run->canvas, y, x, pf_rgb(x * 32, y * 4, 0));
        }
    }
    record(run, 0);
    stop(run, 2);
    assert_in_range(worst_error(run->picture->frames, run->shown[0]), 1, 8);
    destroy(run);
}

TEST(frames_that_look_alike_are_merged_and_long_ones_split) {
    Run *run = start();
    pf_clear(run->canvas, 1);
    record(run, 50);
    run->canvas->palette.colors[2].r++;
    record(run, 53);
    pf_clear(run->canvas, 2);
    record(run, 57);
    stop(run, 57 + 70000);
    assert_int_equal(run->picture->frame_count, 3);
    assert_int_equal(run->picture->frames[0].duration_ms, 70);
    assert_int_equal(run->picture->frames[1].duration_ms + run->picture->frames[2].duration_ms,
                     700000);
    destroy(run);
}

TEST(failures_are_reported) {
    Run *run = start();
    pf_error error;
    pf_canvas small = pf_canvas_wrap(run->gfx, run->canvas->pixels, 4, 4, 0);
    assert_false(pf__gif_recorder_add(run->recorder, &small, 0, &error));
    assert_contains(error.message, "4x4");
    assert_false(pf__gif_recorder_close(run->recorder, 0, &error));
    assert_contains(error.message, "no frames");
    fclose(run->stream);

    FILE *read_only = fopen(scratch_path("run.gif"), "rb");
    assert_non_null(read_only);
    GifRecorder *recorder = pf__gif_recorder_open(read_only, WIDTH, HEIGHT, NULL);
    assert_true(pf__gif_recorder_add(recorder, run->canvas, 0, NULL));
    assert_false(pf__gif_recorder_close(recorder, 2, &error));
    assert_int_equal(error.code, PF_ERROR_SYSTEM);
    fclose(read_only);
    destroy(run);
}

TEST(a_canvas_stays_indexed_unless_scanlines_change_colours) {
    Run *run = start();
    for (int i = 0; i < 2; i++) {
        pf_scanline_offset(run->canvas, 3, 7, 0);
        record(run, i * 2);
        pf_picture *picture = pf_picture_from_canvas(run->canvas, NULL);
        assert_non_null(picture);
        assert_int_equal(picture->frames->indices != NULL, i == 0);
        assert_int_equal(worst_error(picture->frames, run->shown[i]), 0);
        pf_picture_destroy(picture);
        pf_scanline_color(run->canvas, 20, 5, pf_rgb(1, 2, 3));
    }
    stop(run, 4);
    destroy(run);
}

TEST(a_callers_picture_is_checked_and_its_times_keep_their_sum) {
    uint8_t indices[2] = {1, 2};
    pf_picture_frame frames[3] = {{2, 1, indices, .duration_ms = 33},
                                  {1, 1, indices, .duration_ms = 33},
                                  {1, 2, indices, .duration_ms = 34}};
    pf_picture mine = {.frames = frames, .frame_count = 3};
    pf_error error;
    assert_null(pf_picture_encode(&mine, PF_PICTURE_GIF, &error).data);
    assert_contains(error.message, "no palette");

    frames[0].palette = frames[1].palette = frames[2].palette = pf_vga_palette();
    pf_bytes bytes = pf_picture_encode(&mine, PF_PICTURE_GIF, NULL);
    pf_picture *back = pf_picture_decode(bytes.data, bytes.size, NULL, NULL);
    assert_non_null(back);
    const pf_picture_frame *got = back->frames;
    assert_int_equal(got[0].duration_ms + got[1].duration_ms + got[2].duration_ms, 100);
    assert_true(got[1].width == 2 && got[1].height == 2 && got[1].keyed);
    assert_int_equal(got[1].indices[1], got[1].key);
    pf_picture_destroy(back);
    pf_bytes_free(&bytes);
}

RUN_TESTS(cmocka_unit_test(sprites_far_apart_on_a_busy_background_cost_little),
          cmocka_unit_test(palette_changes_and_scanline_effects_are_exact),
          cmocka_unit_test(more_than_256_colours_come_close),
          cmocka_unit_test(frames_that_look_alike_are_merged_and_long_ones_split),
          cmocka_unit_test(failures_are_reported),
          cmocka_unit_test(a_canvas_stays_indexed_unless_scanlines_change_colours),
          cmocka_unit_test(a_callers_picture_is_checked_and_its_times_keep_their_sum))
