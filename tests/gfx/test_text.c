#include "support/pixel_rows.h"

#include "gfx/rig.h"

#include "gfx/text/layout.h"

enum { WIDTH = 160, HEIGHT = 64 };

static uint8_t drawn[WIDTH * HEIGHT];
static uint8_t expected[WIDTH * HEIGHT];

static pf_canvas blank(pf_gfx *gfx, uint8_t *pixels) {
    memset(pixels, 0, sizeof drawn);
    return pf_canvas_wrap(gfx, pixels, WIDTH, HEIGHT, 0);
}

static void assert_size(pf_size size, int width, int height) {
    assert_int_equal(size.width, width);
    assert_int_equal(size.height, height);
}

/* Checks drawing and measuring against `lines`: ASCII parted by '|', set a pixel at a time. */
static void assert_layout(pf_text_style style, const char *text, const char *lines) {
    pf_canvas canvas = blank(NULL, drawn);
    style.color = 7;
    pf_draw_text_with(&canvas, (int)style.align * 80, 0, &style, "%s", text);

    pf_canvas plain = blank(NULL, expected);
    pf_size size = {0, 0};
    do {
        int length = (int)strcspn(lines, "|");
        int left = (int)style.align * (80 - length * 4);
        for (int bit = 0; bit < length * 64; bit++) {
            int on = pf__builtin_glyph((uint8_t)lines[bit / 64])[bit % 8] >> bit / 8 % 8 & 1;
            pf_draw_point(&plain, left + bit / 64 * 8 + bit % 8, size.height + bit / 8 % 8, on * 7);
        }
        size = (pf_size){pf_max(size.width, length * 8), size.height + 8};
        lines += length;
    } while (*lines++);
    assert_memory_equal(drawn, expected, sizeof drawn);
    assert_size(pf_measure_text(NULL, &style, "%s", text), size.width, size.height);
}

TEST(every_latin1_character_has_a_glyph_of_its_own) {
    for (uint32_t code = '!'; code <= 0xFF; code = code == '~' ? 0xA1 : code + 1) {
        assert_true(memcmp(pf__builtin_glyph(code), pf__builtin_glyph(' '), TILE_SIDE) != 0);
        for (uint32_t other = '!'; other < code; other = other == '~' ? 0xA1 : other + 1) {
            bool soft_hyphen = code == 0xAD;
            if (!soft_hyphen &&
                !memcmp(pf__builtin_glyph(code), pf__builtin_glyph(other), TILE_SIDE)) {
                fail_msg("U+%04X looks like U+%04X", code, other);
            }
        }
    }
}

TEST(lines_end_and_align) {
    const pf_text_style plain = {0};
    assert_layout(plain, "", "");
    assert_layout(plain, "a\nbb\r\nc\r\rd\n", "a|bb|c||d|");
    assert_layout(plain, "a\tb\t\tc", "a   b       c");
    assert_layout((pf_text_style){.align = PF_ALIGN_CENTER}, "one\nthree", "one|three");
    assert_layout((pf_text_style){.align = PF_ALIGN_RIGHT, .wrap_width = 60}, "one   three",
                  "one|three");
    assert_size(pf_measure_text(NULL, &(pf_text_style){.line_height = 11}, "a\nb\nc"), 8, 30);
}

TEST(wrapping_breaks_at_spaces_where_it_can) {
    const pf_text_style five = {.wrap_width = 40};
    assert_layout(five, "ab cd ef", "ab cd|ef");
    assert_layout(five, "abcde   fghij", "abcde|fghij");
    assert_layout(five, "abcde \nf", "abcde|f");
    assert_layout(five, "abcde  ", "abcde");
    assert_layout(five, "a bcdefghijk l", "a|bcdef|ghijk|l");
    assert_layout(five, "  ab cd\n\n e", "  ab|cd|| e");
    assert_layout(five, "a bc\u00A0de", "a|bc de");
    assert_layout((pf_text_style){.wrap_width = 1}, "ab c", "a|b|c");
}

TEST(bad_and_unseen_characters_are_handled) {
    const pf_text_style plain = {0};
    assert_layout(plain, "a\xFFz\xC3", "a?z?");
    assert_layout(plain, "\xC0\x80\x01\u4E16\U0001F600", "?????");
    assert_layout(plain, "\uFEFFa\uFE0Fz\u200B", "az");
    assert_size(pf_measure_text(NULL, NULL, "\u00E9\u20AC"), 16, 8);
}

TEST(formatted_text_is_cut_between_characters_and_a_lone_string_is_not) {
    static char text[2 * PF_MAX_TEXT_BYTES + 1];
    for (int i = 0; i < PF_MAX_TEXT_BYTES; i++) {
        memcpy(text + 2 * i, "\u00E9", 3);
    }
    assert_size(pf_measure_text(NULL, NULL, "%s", text), PF_MAX_TEXT_BYTES * 8, 8);
    assert_size(pf_measure_text(NULL, NULL, "ab%s", text), (PF_MAX_TEXT_BYTES / 2 + 1) * 8, 8);
    assert_size(pf_measure_text(NULL, NULL, "a%s", text), PF_MAX_TEXT_BYTES / 2 * 8, 8);
    assert_size(pf_measure_text(NULL, NULL, "%d%%", 100), 32, 8);
    assert_size(pf_measure_text(NULL, &(pf_text_style){.line_height = INT_MAX}, "\n\n"), 0,
                INT_MAX);
}

TEST(plain_text_matches_styled_text_at_any_length) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    char text[300] = "";
    for (int length = 1; length < PF_COUNT(text); length++) {
        text[length - 1] = (char)('!' + length % 90);
        pf_canvas canvas = blank(gfx, drawn);
        pf_draw_text(&canvas, 150 - length * 8, 3, 256 + 9, "%s", text);
        canvas = blank(gfx, expected);
        pf_draw_text_with(&canvas, 150, 3, &(pf_text_style){.color = 9, .align = PF_ALIGN_RIGHT},
                          "%s", text);
        assert_memory_equal(drawn, expected, sizeof drawn);
        assert_non_null(memchr(drawn, 9, sizeof drawn));
    }
    pf_gfx_destroy(gfx);
}

/* Three frames of 4x2, for "A", "b" and a blank. */
static pf_font small_font(pf_gfx *gfx, pf_font_desc desc) {
    const char *const rows[] = {"12.."
                                ".3.."
                                "....",
                                "1.2."
                                ".3.."
                                "....",
                                NULL};
    desc.sheet = pf_image_from_text(gfx, &(pf_image_text){.rows = rows, .frame_width = 4}, NULL);
    pf_font font = pf_font_create(gfx, &desc, NULL);
    assert_int_not_equal(font.id, 0);
    pf_image_free(gfx, desc.sheet);
    return font;
}

static void assert_drawn(pf_gfx *gfx, pf_text_style style, const char *text, const char *rows) {
    pf_canvas canvas = blank(gfx, drawn);
    pf_draw_text_with(&canvas, 0, 0, &style, "%s", text);
    assert_rows(&canvas, rows);
}

TEST(sheet_fonts_follow_their_description) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_text_style style = {small_font(gfx, (pf_font_desc){.characters = "A\nb"}), .color = 9};
    assert_drawn(gfx, style, "Ab A", "99...9......99..|9.9..9......9.9.");
    assert_drawn(gfx, style, "aBzA", "99...9......99..|9.9..9......9.9.");

    style.font = small_font(
        gfx, (pf_font_desc){.characters = "\u0416?", .proportional = true, .spacing = 1});
    assert_drawn(gfx, style, "\u0436z z", "99..9....9.|9.9.9....9.");
    assert_size(pf_measure_text(gfx, &style, "\u0436z z\n"), 10, 4);

    /* By default the frames are for space, '!' and '"'. */
    style.font = small_font(gfx, (pf_font_desc){.colored = true, .spacing = -1});
    assert_drawn(gfx, style, " !", "12..3.|1.2.3.");
    style.remap = &(pf_remap){{0, 4, 5, 6}};
    style.shadow = (pf_point){1, 0};
    style.shadow_color = 15;
    assert_drawn(gfx, style, " !", "45f.6f|4f5f6f");
    pf_gfx_destroy(gfx);
}

TEST(a_large_glyph_has_the_shape_of_its_frame) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_rng rng = pf_rng_seed(4);
    uint8_t pixels[21 * 19];
    for (int i = 0; i < PF_COUNT(pixels); i++) {
        pixels[i] = pf_rng_range(&rng, 0, 1) ? 6 : 0;
    }
    pf_image sheet = pf_image_create(gfx, &(pf_image_desc){.pixels = {pixels, 21, 19}}, NULL);
    pf_font font = pf_font_create(gfx, &(pf_font_desc){.sheet = sheet, .characters = "x"}, NULL);
    pf_canvas canvas = blank(gfx, drawn);
    pf_draw_text_with(&canvas, -3, -2, &(pf_text_style){font, .color = 6}, "x");
    canvas = blank(gfx, expected);
    pf_draw_image(&canvas, sheet, -3, -2);
    assert_memory_equal(drawn, expected, sizeof drawn);
    pf_gfx_destroy(gfx);
}

TEST(scaled_text_is_the_same_text_in_larger_pixels) {
    pf_gfx *owner = pf_gfx_create(NULL, NULL);
    pf_image_text art = {.rows = (const char *const[]){"1.23456789.", ".4........5", NULL}};
    pf_font_desc desc = {.sheet = pf_image_from_text(owner, &art, NULL), .characters = "a"};
    pf_font fonts[3] = {{0}, pf_font_create(owner, &desc, NULL)};
    desc.colored = true;
    fonts[2] = pf_font_create(owner, &desc, NULL);
    for (int i = 0; i < PF_COUNT(fonts); i++) {
        uint8_t pixels[2][120 * 90] = {0};
        pf_size sizes[2];
        for (int scale = 1; scale <= 3; scale += 2) {
            pf_canvas canvas = pf_canvas_wrap(owner, pixels[scale / 2], 120, 90, 0);
            pf_text_style style = {fonts[i], 7, PF_ALIGN_RIGHT, 30 * scale, .scale = scale};
            pf_draw_text_with(&canvas, 20 * scale, scale, &style, "aaa a\ta");
            sizes[scale / 2] = pf_measure_text(owner, &style, "aaa a\ta");
        }
        assert_true(sizes[1].width == 3 * sizes[0].width && sizes[1].height == 3 * sizes[0].height);
        assert_non_null(memchr(pixels[1], 7, sizeof pixels[1]));
        for (int at = 0; at < 120 * 90; at++) {
            assert_int_equal(pixels[1][at], pixels[0][at / 120 / 3 * 120 + at % 120 / 3]);
        }
    }
    pf_gfx_destroy(owner);
}

TEST(names_replace_fonts_and_stale_handles_mean_the_built_in_one) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_text_style style = {small_font(gfx, (pf_font_desc){.name = "menu"})};
    small_font(gfx, (pf_font_desc){.name = "MENU", .spacing = 5});
    assert_size(pf_measure_text(gfx, &style, "!!"), 13, 2);
    pf_font_free(gfx, style.font);
    assert_size(pf_measure_text(gfx, &style, "!!"), 16, 8);
    pf_gfx_destroy(gfx);
}

TEST(unusable_sheets_are_refused) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_image sheet =
        pf_image_create(gfx, &(pf_image_desc){.pixels = {.width = 8, .height = 8}}, NULL);
    const struct {
        pf_font_desc desc;
        const char *cause;
    } cases[] = {{{0}, "not an image"},
                 {{.sheet = sheet}, "frame_width"},
                 {{.sheet = sheet, .characters = "ab"}, "lists 2 characters"},
                 {{.sheet = sheet, .characters = "\xE9"}, "not UTF-8"}};
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_error error;
        assert_int_equal(pf_font_create(gfx, &cases[i].desc, &error).id, 0);
        assert_contains(error.message, cases[i].cause);
    }
    pf_gfx_destroy(gfx);
}

TEST(clipping_only_hides_pixels_whatever_the_coordinates) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_font sheet_font = small_font(gfx, (pf_font_desc){.characters = "Ab", .colored = true});
    static const int far[] = {0, INT_MAX - 40, INT_MIN + 41};
    pf_rng rng = pf_rng_seed(5);
    for (int i = 0; i < 300; i++) {
        pf_text_style style = {.font = i % 2 ? sheet_font : (pf_font){0},
                               .color = 3,
                               .align = (pf_align)pf_rng_range(&rng, 0, 2),
                               .wrap_width = pf_rng_range(&rng, 0, 90),
                               .shadow = {1, 1},
                               .shadow_color = 8};
        int x = pf_rng_range(&rng, -40, 40);
        int y = pf_rng_range(&rng, -20, 20);
        const char *text = "Abba bAb\tabab AAAAAAAAAAAAb\nba";
        pf_canvas whole = blank(gfx, expected);
        pf_draw_text_with(&whole, x, y, &style, "%s", text);

        pf_canvas part = blank(gfx, drawn);
        pf_set_viewport(&part, i % 13, i % 7, i % 61, i % 29);
        pf_set_origin(&part, -far[i % 3], -far[i / 3 % 3]);
        pf_draw_text_with(&part, x + far[i % 3], y + far[i / 3 % 3], &style, "%s", text);
        pf_draw_text(&part, far[i % 3] < 0 ? INT_MAX : INT_MIN, INT_MIN, 1, "far away");
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            bool inside = pf_rect_contains(part.viewport, at % WIDTH, at / WIDTH);
            assert_int_equal(drawn[at], inside ? expected[at] : 0);
        }
    }
    pf_gfx_destroy(gfx);
}

/* Glyphs for 'a' to 'e' and a Russian capital, of any size, place and key, some of which overlap or
 * step backwards. */
static pf_font roll_font(Rig *rig) {
    Font *font = pf__font_new(NULL);
    int side = one_in(rig, 4) ? 45 : 10;
    int stray = one_in(rig, 2) ? 0 : roll(rig, 1, 9);
    bool mixes_keys = one_in(rig, 4);
    *font = (Font){
        .height = side, .spacing = roll(rig, -2, 2), .space_advance = 3, .colored = one_in(rig, 2)};
    for (uint32_t code = 'a'; code <= 'f'; code++) {
        Glyph glyph = {code == 'f' ? 0x416 : code,
                       .key = (uint8_t)((mixes_keys ? (int)code : rig->trial) % 3)};
        glyph.box.x = roll(rig, -stray, stray);
        glyph.box.y = roll(rig, -stray, 9);
        glyph.box.width = roll(rig, 0, side);
        glyph.box.height = roll(rig, 0, side);
        glyph.advance = glyph.box.width + roll(rig, -stray, 2);
        uint8_t *pixels = pf__font_add_glyph(font, glyph, NULL);
        assert_non_null(pixels);
        for (int i = 0; i < glyph.box.width * glyph.box.height; i++) {
            pixels[i] =
                one_in(rig, 3) ? (uint8_t)(roll(rig, 0, 2) + roll(rig, 0, 1) * 128) : glyph.key;
        }
    }
    assert_true(pf__font_finish(font, NULL));
    return pf__font_keep(rig->gfx, "rolled", font, NULL);
}

static void expect_square(Rig *rig, int64_t x, int64_t y, int side, int color) {
    const pf_canvas *canvas = &rig->canvas;
    for (int i = 0; i < side * side; i++) {
        int64_t column = x + i % side + canvas->origin.x;
        int64_t row = y + i / side + canvas->origin.y;
        if (in_box(column, row, canvas->viewport)) {
            rig->expected[row * canvas->pitch + column] = (uint8_t)color;
        }
    }
}

/* A line, a pixel of the font at a time. A colour of -1 stands for the glyphs' own. */
static void expect_line(Rig *rig, int64_t x, int64_t y, const pf_text_style *style, Span text,
                        int color, int rim) {
    const Font *font = pf__font_of(rig->gfx, style->font);
    for (int64_t pen = 0; text.length > 0;) {
        const uint32_t code = pf__utf8_next(&text);
        const Glyph *glyph = font ? font_glyph(font, code) : &(Glyph){.box = {0, 0, 8, 8}};
        const pf_rect box = glyph->box;
        for (int i = 0; code != '\t' && i < box.width * box.height; i++) {
            int index = font ? font->pixels.data[glyph->pixels_at + (size_t)i]
                             : pf__builtin_glyph(code)[i % 8] >> i / 8 & 1;
            if (index != glyph->key) {
                expect_square(rig, x + (pen + box.x + i % box.width) * style->scale - rim,
                              y + (box.y + i / box.width) * style->scale - rim,
                              style->scale + 2 * rim,
                              color >= 0     ? color
                              : style->remap ? style->remap->to[index]
                                             : index);
            }
        }
        pen = pen_after(font, pen, code);
    }
}

static void expect_text(Rig *rig, int64_t x, int64_t y, const pf_text_style *style,
                        const char *text, int color, int rim) {
    const Font *font = pf__font_of(rig->gfx, style->font);
    for (Span rest = span_of(text); rest.text; y += line_step(font, style)) {
        expect_line(rig, x, y, style, pf__next_line(font, &rest, wrap_width_of(style)).text, color,
                    rim);
    }
}

static void text_trial(Rig *rig) {
    uint8_t *remap = roll_bytes(rig, sizeof(pf_remap));
    pf_text_style style = {one_in(rig, 4) ? (pf_font){0} : roll_font(rig), 7, .shadow_color = 9};
    style.scale = one_in(rig, 2) ? 1 : roll(rig, 2, one_in(rig, 4) ? 18 : 3);
    style.outline = one_in(rig, 2);
    style.shadow.x = roll(rig, -1, 1);
    style.remap = one_in(rig, 2) ? (const pf_remap *)remap : NULL;
    style.wrap_width = one_in(rig, 3) ? roll(rig, 1, 150) : 0;
    static const char *const letters[] = {"a", "b",        "c",        "d",        "e",  "A",
                                          " ", "\xD0\x96", "\xD0\xB6", "\xC3\xA9", "\n", "\t"};
    char text[161] = {0};
    int last_kind = roll(rig, 6, PF_COUNT(letters) - 1);
    for (int i = roll(rig, 0, 80 / style.scale), length = 0; i > 0; i--) {
        length += sprintf(text + length, "%s", letters[roll(rig, 0, last_kind)]);
    }
    pf_point at = roll_near(rig, 12 * style.scale);
    at.x = saturated((int64_t)at.x - roll(rig, 0, rig->canvas.width));
    const Font *font = pf__font_of(rig->gfx, style.font);
    if (style.shadow.x) {
        expect_text(rig, (int64_t)at.x + style.shadow.x, at.y, &style, text, 9, 0);
    }
    if (style.outline) {
        expect_text(rig, at.x, at.y, &style, text, 9, 1);
    }
    expect_text(rig, at.x, at.y, &style, text, font && font->colored ? -1 : 7, 0);
    /* A remap that is used often gets cells of its own, which must follow a change to it. */
    if (style.remap && font && font->colored) {
        const pf_remap wanted = *style.remap;
        memset(remap, 3, (size_t)roll(rig, 0, 1) * sizeof(pf_remap));
        for (int i = roll(rig, 0, 200); i > 0; i--) {
            pf_draw_text_with(&rig->canvas, at.x, at.y, &style, "%s", text);
        }
        memcpy(remap, &wanted, sizeof wanted);
    }
    pf_draw_text_with(&rig->canvas, at.x, at.y, &style, "%s", text);
    free(remap);
}

TEST(every_font_and_style_matches_the_model) { run_trials(1500, text_trial); }

RUN_TESTS(cmocka_unit_test(every_font_and_style_matches_the_model),
          cmocka_unit_test(scaled_text_is_the_same_text_in_larger_pixels),
          cmocka_unit_test(every_latin1_character_has_a_glyph_of_its_own),
          cmocka_unit_test(lines_end_and_align),
          cmocka_unit_test(wrapping_breaks_at_spaces_where_it_can),
          cmocka_unit_test(bad_and_unseen_characters_are_handled),
          cmocka_unit_test(formatted_text_is_cut_between_characters_and_a_lone_string_is_not),
          cmocka_unit_test(plain_text_matches_styled_text_at_any_length),
          cmocka_unit_test(sheet_fonts_follow_their_description),
          cmocka_unit_test(a_large_glyph_has_the_shape_of_its_frame),
          cmocka_unit_test(names_replace_fonts_and_stale_handles_mean_the_built_in_one),
          cmocka_unit_test(unusable_sheets_are_refused),
          cmocka_unit_test(clipping_only_hides_pixels_whatever_the_coordinates))
