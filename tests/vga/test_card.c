/* The card, memory and BASIC's statements, through vga.h. */
#include "support/support.h"

#include <pageflip/vga.h>

enum { SEQUENCER = 0x3C4, GRAPHICS = 0x3CE, CRTC = 0x3D4, VIDEO = 0xA000 };

static pf_app *start(pf_vga_mode mode) {
    char words[][16] = {"card", "--headless", "--ticks=9999"};
    pf_app *app = pf_vga_open(NULL, 3, (char *[]){words[0], words[1], words[2], NULL});
    pf_vga_set_mode(mode);
    return app;
}

static void set(int port, int index, int value) { pf_vga_outpw(port, value << 8 | index); }

static int shown(pf_app *app, int x, int y) {
    const pf_canvas *page = pf_page(app, PF_FRONT);
    return page->pixels[y * page->pitch + x];
}

/* Plane 0 in the top byte. */
static uint32_t planes_at(int address) {
    uint32_t all = 0;
    for (int plane = 0; plane < 4; plane++) {
        set(GRAPHICS, 4, plane);
        all = all << 8 | (uint32_t)pf_vga_peek(VIDEO, address);
    }
    return all;
}

static void put_planes(int address, uint32_t all) {
    for (int plane = 0; plane < 4; plane++) {
        set(SEQUENCER, 2, 1 << plane);
        pf_vga_poke(VIDEO, address, (int)(all >> (24 - 8 * plane) & 0xFF));
    }
    set(SEQUENCER, 2, 15);
}

TEST(segments_overlap_and_offsets_wrap) {
    start(PF_VGA_13H);
    pf_vga_poke(0xA000, 0xFFFF, 7);
    assert_int_equal(pf_vga_peek(0xA001, 0xFFEF), 7);
    assert_int_equal(pf_vga_peek(0xA000, -1), 7);
    pf_vga_poke(INT32_MAX, INT32_MAX, 9);
    assert_int_equal(pf_vga_memory[0x10FFEF], 9);
}

TEST(printing_draws_in_its_colour_at_the_cursor) {
    start(PF_VGA_13H);
    pf_vga_print(9, " %c", 0xDB);
    assert_int_equal(pf_vga_peek(VIDEO, 7), 0);
    assert_int_equal(pf_vga_peek(VIDEO, 7 * 320 + 8), 9);
}

TEST(unchaining_leaves_every_fourth_address_filled) {
    start(PF_VGA_13H);
    memcpy(pf_vga_pointer(VIDEO, 0), "\1\2\3\4\5\6\7\10", 8);
    set(SEQUENCER, 4, 6);
    assert_int_equal(planes_at(0), 0x01020304);
    assert_int_equal(planes_at(1), 0);
    assert_int_equal(planes_at(4), 0x05060708);
}

TEST(each_write_mode) {
    static const struct {
        int map_mask, mode, rotate, set_reset, enable, bit_mask, value;
        uint32_t result;
    } cases[] = {
        {0x5, 0, 0x00, 0, 0, 0xFF, 0x99, 0x99009900}, {0xF, 1, 0x00, 0, 0, 0xFF, 0x99, 0x12345678},
        {0x6, 1, 0x00, 0, 0, 0xFF, 0x99, 0x00345600}, {0xF, 0, 0x00, 0, 0, 0x00, 0x99, 0x12345678},
        {0xF, 0, 0x00, 0, 0, 0x0F, 0x99, 0x19395979}, {0xF, 0, 0x01, 0, 0, 0xFF, 0x03, 0x81818181},
        {0xF, 0, 0x08, 0, 0, 0xFF, 0xF0, 0x10305070}, {0xF, 0, 0x10, 0, 0, 0xFF, 0xF0, 0xF2F4F6F8},
        {0xF, 0, 0x18, 0, 0, 0xFF, 0xF0, 0xE2C4A688}, {0xF, 0, 0x00, 1, 3, 0xFF, 0x99, 0xFF009999},
        {0xF, 2, 0x00, 0, 0, 0xFF, 0x09, 0xFF0000FF}, {0xF, 3, 0x00, 3, 0, 0xFF, 0xF0, 0xF2F40608},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        start(PF_VGA_MODE_Y);
        put_planes(0, 0x12345678);
        pf_vga_peek(VIDEO, 0);
        set(SEQUENCER, 2, cases[i].map_mask);
        set(GRAPHICS, 0, cases[i].set_reset);
        set(GRAPHICS, 1, cases[i].enable);
        set(GRAPHICS, 3, cases[i].rotate);
        set(GRAPHICS, 5, 0x40 | cases[i].mode);
        set(GRAPHICS, 8, cases[i].bit_mask);
        pf_vga_poke(VIDEO, 0xFFFF, cases[i].value);
        assert_int_equal(planes_at(0xFFFF), cases[i].result);
    }
}

TEST(a_pointer_reads_and_writes_the_open_plane_at_any_address) {
    static uint8_t model[4][0x10000];
    pf_rng rng = pf_rng_seed(3);
    start(PF_VGA_MODE_Y);
    uint8_t *window = pf_vga_pointer(0xA000, 0);
    for (int i = 0; i < 1000; i++) {
        int mask = pf_rng_range(&rng, 0, 3) ? 1 << pf_rng_range(&rng, 0, 3) : 15;
        int address = pf_rng_range(&rng, 0, i * 65);
        uint8_t value = (uint8_t)pf_rng_range(&rng, 0, 3);
        set(0x3C4, 2, mask);
        for (int plane = 0; plane < 4; plane++) {
            assert_true(mask != 1 << plane || memcmp(window, model[plane], sizeof *model) == 0);
            model[plane][address] = mask >> plane & 1 ? value : model[plane][address];
        }
        if (i % 2) {
            window[address] = value;
        } else {
            pf_vga_poke(0xA000, address, value);
        }
    }
}

TEST(read_mode_1_compares_colours) {
    start(PF_VGA_MODE_Y);
    put_planes(0, 0xF0CCAAFF);
    set(GRAPHICS, 5, 0x48);
    set(GRAPHICS, 2, 0x1);
    set(GRAPHICS, 7, 0x3);
    assert_int_equal(pf_vga_peek(VIDEO, 0), 0x30);
}

TEST(the_start_address_counts_from_the_next_retrace) {
    pf_app *app = start(PF_VGA_MODE_Y);
    put_planes(48000 + 81, 0x01020304);
    set(CRTC, 0x0C, 48000 >> 8);
    set(CRTC, 0x0D, 48000 & 0xFF);
    pf_vga_wait_retrace();
    assert_int_equal(shown(app, 6, 1), 0);
    pf_vga_wait_retrace();
    assert_int_equal(shown(app, 6, 1), 3);
}

TEST(wide_pages_pan_above_a_split_screen) {
    pf_app *app = start(PF_VGA_MODE_Y);
    put_planes(0, 0x01020304);
    put_planes(0x100 + 100, 0x05060708);
    set(CRTC, 0x13, 50);
    set(CRTC, 0x0C, 1);
    set(CRTC, 0x18, 299 & 0xFF);
    set(CRTC, 0x09, 0x01);
    pf_vga_inp(0x3DA);
    pf_vga_outp(0x3C0, 0x33);
    pf_vga_outp(0x3C0, 4);
    pf_vga_outp(0x3C0, 0x30);
    pf_vga_outp(0x3C0, 0x61);
    pf_vga_wait(30000);
    assert_int_equal(shown(app, 0, 1), 7);
    assert_int_equal(shown(app, 0, 150), 1);
}

TEST(registers_set_the_size_unless_locked) {
    pf_app *app = start(PF_VGA_MODE_X);
    put_planes(19199, 0x01020304);
    set(CRTC, 0x01, 89);
    pf_vga_wait_retrace();
    assert_int_equal(pf_page(app, PF_FRONT)->width, 320);
    assert_int_equal(pf_page(app, PF_FRONT)->height, 240);
    assert_int_equal(shown(app, 319, 239), 4);
    set(CRTC, 0x11, 0x2C);
    set(CRTC, 0x01, 89);
    set(CRTC, 0x09, 0x40);
    pf_vga_wait_retrace();
    assert_int_equal(pf_page(app, PF_FRONT)->width, 360);
    assert_int_equal(pf_page(app, PF_FRONT)->height, 480);
}

TEST(the_palette_takes_six_bits_and_wraps) {
    pf_app *app = start(PF_VGA_13H);
    pf_vga_outp(0x3C8, 255);
    for (int i = 0; i < 6; i++) {
        pf_vga_outp(0x3C9, 0xFF - i);
    }
    pf_vga_outp(0x3C7, 255);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(pf_vga_inp(0x3C9), 63 - i);
    }
    pf_vga_wait_retrace();
    assert_int_equal(pf_page(app, PF_FRONT)->palette.colors[255].r, 255);
    assert_int_equal(pf_page(app, PF_FRONT)->palette.colors[0].r, 243);
}

TEST(any_values_at_the_ports_do_no_harm) {
    pf_app *app = start(PF_VGA_13H);
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < 4000; i++) {
        static const int ports[] = {SEQUENCER, GRAPHICS, CRTC, CRTC, 0x3C8};
        set(ports[i % 5], pf_rng_range(&rng, 0, 33), pf_rng_range(&rng, 0, 255));
        pf_vga_poke(VIDEO, i * 77, pf_vga_peek(VIDEO, i) + pf_vga_inp(0x3DA));
        pf_vga_wait(100);
    }
    start(PF_VGA_13H);
    pf_vga_poke(VIDEO, 321, 5);
    pf_vga_wait_retrace();
    assert_int_equal(shown(app, 1, 1), 5);
}

static int timer_calls;
static void on_timer(void) { timer_calls++; }

TEST(an_interrupt_waits_while_it_is_held_back) {
    start(PF_VGA_13H);
    pf_vga_set_vector(0x1C, on_timer);
    pf_vga_allow_interrupts(false);
    pf_vga_wait(200000);
    assert_int_equal(timer_calls, 0);
    pf_vga_allow_interrupts(true);
    assert_int_equal(timer_calls, 1);
    pf_vga_set_vector(0x1C, NULL);
}

TEST(get_and_put) {
    start(PF_VGA_13H);
    uint8_t array[6];
    memcpy(pf_vga_pointer(VIDEO, 321), "\x0C\x05", 2);
    assert_false(pf_vga_get(1, 1, 3, 1, array, sizeof array));
    assert_false(pf_vga_get(319, 1, 320, 1, array, sizeof array));
    assert_true(pf_vga_get(2, 1, 1, 1, array, sizeof array));
    assert_memory_equal(array, "\x10\0\1\0\x0C\x05", 6);
    const int results[] = {0x06, 0x0C, 0xF3, 0x08, 0x0E};
    for (int verb = PF_VGA_XOR; verb <= PF_VGA_OR; verb++) {
        pf_vga_poke(VIDEO, 319, 0x0A);
        assert_true(pf_vga_put(319, 0, array, sizeof array, (pf_vga_verb)verb));
        assert_int_equal(pf_vga_peek(VIDEO, 319), results[verb]);
        assert_int_equal(pf_vga_peek(VIDEO, 320), 0);
    }
    assert_true(pf_vga_put(INT32_MIN, INT32_MAX, array, sizeof array, PF_VGA_PSET));
    assert_false(pf_vga_put(0, 0, array, 5, PF_VGA_PSET));
}

TEST(bsave_writes_what_bload_and_the_picture_reader_take) {
    start(PF_VGA_13H);
    pf_error error;
    const char *path = scratch_path("screen.bsv");
    pf_vga_poke(VIDEO, 63999, 9);
    assert_true(pf_vga_bsave(path, VIDEO, 0, 64000, &error));
    pf_picture *picture = pf_picture_read(path, NULL, &error);
    assert_non_null(picture);
    assert_int_equal(picture->frames[0].indices[63999], 9);
    pf_picture_destroy(picture);
    start(PF_VGA_13H);
    assert_true(pf_vga_bload(path, -1, 0, &error));
    assert_int_equal(pf_vga_peek(VIDEO, 63999), 9);

    char from[] = "array";
    char to[8] = "";
    assert_true(pf_vga_bsave(path, pf_vga_segment(from), 1, 4, &error));
    assert_true(pf_vga_bload(path, pf_vga_segment(to), 0, &error));
    assert_string_equal(to, "rray");
    assert_false(pf_vga_bload(path, -1, 0, &error));
    assert_false(pf_vga_bload(scratch_file("cut", "\xFD\0\xA0\0\0\4\0ab", 9), -1, 0, &error));
    assert_contains(error.message, "cut: ends after 2 of 4 bytes");
    assert_int_equal(pf_vga_peek(VIDEO, 0), 0);
    assert_false(pf_vga_bsave(path, VIDEO, 0, 65536, &error));
}

TEST(the_bios_clears_a_box_and_writes_a_string) {
    static char text[] = "\xDB";
    start(PF_VGA_13H);
    pf_vga_interrupt(0x10, &(pf_vga_regs){.ax = 0x0600, .bx = 0x0500, .dx = 0x0001});
    pf_vga_interrupt(
        0x10, &(pf_vga_regs){.ax = 0x1300, .bx = 9, .cx = 1, .es = (uint16_t)pf_vga_segment(text)});
    assert_int_equal(pf_vga_peek(VIDEO, 7), 9);
    assert_int_equal(pf_vga_peek(VIDEO, 15), 5);
    assert_int_equal(pf_vga_peek(VIDEO, 16), 0);
}

RUN_TESTS(cmocka_unit_test(segments_overlap_and_offsets_wrap),
          cmocka_unit_test(the_bios_clears_a_box_and_writes_a_string),
          cmocka_unit_test(printing_draws_in_its_colour_at_the_cursor),
          cmocka_unit_test(unchaining_leaves_every_fourth_address_filled),
          cmocka_unit_test(each_write_mode),
          cmocka_unit_test(a_pointer_reads_and_writes_the_open_plane_at_any_address),
          cmocka_unit_test(read_mode_1_compares_colours),
          cmocka_unit_test(the_start_address_counts_from_the_next_retrace),
          cmocka_unit_test(wide_pages_pan_above_a_split_screen),
          cmocka_unit_test(registers_set_the_size_unless_locked),
          cmocka_unit_test(the_palette_takes_six_bits_and_wraps),
          cmocka_unit_test(any_values_at_the_ports_do_no_harm),
          cmocka_unit_test(an_interrupt_waits_while_it_is_held_back), cmocka_unit_test(get_and_put),
          cmocka_unit_test(bsave_writes_what_bload_and_the_picture_reader_take))
