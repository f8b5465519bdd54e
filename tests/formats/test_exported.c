/* The readers that only exports need: decoded pictures, and WAV with no libsndfile. */
#include "support/support.h"

#include "base/base64.h"
#include "formats/audio/sound_codecs.h"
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

TEST(a_picture_keeps_all_that_it_had) {
    Buffer file = unpacked_sample();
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
    pf__buffer_free(&file);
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

static Buffer looped_wav(int coding, int sample_bytes) {
    enum { SAMPLES = 40 };
    uint8_t header[WAV_HEADER_BYTES];
    pf__wav_header(header, 22050, 2, (uint32_t)(SAMPLES * sample_bytes));
    header[4] = 255;
    header[20] = (uint8_t)coding;
    header[32] = (uint8_t)(2 * sample_bytes);
    header[34] = (uint8_t)(8 * sample_bytes);
    Buffer file = {0};
    pf__buffer_append(&file, header, sizeof header);
    for (int i = 0; i < SAMPLES; i++) {
        float wave = (float)(i - 20) / 32;
        uint32_t bits = (uint32_t)(i * 6) << 24;
        if (coding == 3) {
            memcpy(&bits, &wave, sizeof bits);
        }
        for (int byte = 4 - sample_bytes; byte < 4; byte++) {
            pf__buffer_u8(&file, bits >> 8 * byte & 255);
        }
    }
    pf__buffer_append(&file, "smpl\x3C\0\0\0", 8);
    const uint32_t sampler[15] = {[7] = 1, [11] = 3, [12] = 11};
    for (int i = 0; i < PF_COUNT(sampler); i++) {
        pf__buffer_le32(&file, sampler[i]);
    }
    return file;
}

TEST(plain_wav_agrees_with_libsndfile) {
    const int kinds[][2] = {{1, 1}, {1, 2}, {1, 3}, {1, 4}, {3, 4}};
    for (int i = 0; i < PF_COUNT(kinds); i++) {
        Buffer file = looped_wav(kinds[i][0], kinds[i][1]);
        Stream *streams[] = {pf__plain_wav_open(file.data, file.size, NULL),
                             pf__sndfile_open(file.data, file.size, NULL)};
        int16_t samples[2][64];
        for (int k = 0; k < 2; k++) {
            assert_non_null(streams[k]);
            assert_int_equal(streams[k]->read(streams[k], samples[k], 32, false), 20);
            assert_int_equal(streams[k]->rate, 22050);
            assert_int_equal(streams[k]->loop_start, 3);
            assert_int_equal(streams[k]->loop_end, 12);
            streams[k]->close(streams[k]);
        }
        assert_memory_equal(samples[0], samples[1], 40 * sizeof(int16_t));
        pf__buffer_free(&file);
    }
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

RUN_TESTS(cmocka_unit_test(a_picture_keeps_all_that_it_had),
          cmocka_unit_test(a_cut_off_or_newer_picture_is_refused),
          cmocka_unit_test(plain_wav_agrees_with_libsndfile),
          cmocka_unit_test(base64_pads_and_comes_back))
