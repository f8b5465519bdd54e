/* Decoded pictures, as recovery files and earlier exports hold them. */
#include "support/support.h"

#include "base/base64.h"
#include "formats/image/picture_codecs.h"

static uint8_t indices[] = {1, 2, 3, 4, 5, 6};
static uint8_t rgba[] = {9, 8, 7, 255, 1, 2, 3, 0};

static Buffer unpacked_sample(void) {
    pf_palette other = {{{1, 2, 3}}};
    pf_picture_frame frames[] = {{3, 2, indices, NULL, pf_vga_palette(), true, 4, 70},
                                 {2, 3, indices, NULL, &other},
                                 {2, 1, NULL, rgba}};
    pf_picture picture = {PF_PICTURE_ASEPRITE,
                          .color_count = 200,
                          frames,
                          3,
                          &(pf_animation){"walk", 1, 2, 0, PF_PING_PONG, 3},
                          1,
                          &(pf_slice){"hit", 1, {-1, 2, 3, 4}, {5, 6}},
                          1,
                          &(pf_color_cycle){8, 4, -PF_ONE},
                          1};
    Buffer file = {0};
    pf__unpacked_encode(&picture, &file);
    return file;
}

TEST(a_stored_picture_keeps_all_that_it_had) {
    pf_bytes file = pf_file_read(SOURCE_DIR "/tests/stored/v1/unpacked.aseprite", NULL);
    pf_picture *picture = pf_picture_decode(file.data, file.size, NULL, NULL);
    assert_non_null(picture);
    assert_int_equal(picture->format, PF_PICTURE_ASEPRITE);
    assert_memory_equal(picture->frames[1].indices, indices, sizeof indices);
    assert_memory_equal(picture->frames[2].rgba, rgba, sizeof rgba);
    assert_int_equal(picture->frames[1].palette->colors[0].b, 3);
    assert_string_equal(picture->animations[0].name, "walk");
    assert_int_equal(picture->slices[0].box.x, -1);
    assert_int_equal(picture->cycles[0].rate, -PF_ONE);
    Buffer again = {0};
    pf__unpacked_encode(picture, &again);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    pf_picture_destroy(picture);
    pf__buffer_free(&again);
    pf_bytes_free(&file);
}

TEST(a_cut_off_or_newer_picture_is_refused) {
    Buffer file = unpacked_sample();
    pf_error error;
    for (size_t size = 0; size < file.size; size++) {
        assert_null(pf_picture_decode(file.data, size, NULL, &error));
    }
    file.data[sizeof "Pageflip picture"] = 2;
    assert_null(pf_picture_decode(file.data, file.size, NULL, &error));
    assert_contains(error.message, "version 2");
    pf__buffer_free(&file);
}

TEST(base64_pads_and_comes_back) {
    const char *const texts[] = {"", "/w==", "/wA=", "/wB+", "/wB+AQ=="};
    const uint8_t bytes[] = {255, 0, 126, 1};
    for (size_t size = 1; size <= sizeof bytes; size++) {
        Buffer text = {0};
        pf__base64_encode(&text, bytes, size);
        assert_string_equal((const char *)text.data, texts[size]);
        Span rest = span_of(texts[size]);
        pf_bytes back = pf__base64_decode(&rest);
        assert_int_equal(back.size, size);
        assert_memory_equal(back.data, bytes, size);
        pf_bytes_free(&back);
        pf__buffer_free(&text);
    }
}

RUN_TESTS(cmocka_unit_test(a_stored_picture_keeps_all_that_it_had),
          cmocka_unit_test(a_cut_off_or_newer_picture_is_refused),
          cmocka_unit_test(base64_pads_and_comes_back))
