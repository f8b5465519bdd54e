/* The manual's picture of the built-in font is what the library draws. After a change to the font,
 * run this test with PF_UPDATE_PICTURES=1 to make it again. */
#include "support/support.h"

#include "gfx/text/builtin_font.h"

enum { WIDTH = 320, HEIGHT = 200, ZOOM = 3, PER_ROW = 30 };

static const char path[] = SOURCE_DIR "/docs/images/font.png";

static void draw_character(pf_canvas *page, int place, uint32_t code, int color) {
    char text[4] = {(char)code};
    if (code >= 0x800) {
        text[0] = (char)(0xE0 | code >> 12);
        text[1] = (char)(0x80 | (code >> 6 & 63));
        text[2] = (char)(0x80 | (code & 63));
    } else if (code >= 0x80) {
        text[0] = (char)(0xC0 | code >> 6);
        text[1] = (char)(0x80 | (code & 63));
    }
    pf_draw_text(page, 11 + place % PER_ROW * 10, 8 + place / PER_ROW * 11, color, "%s", text);
}

static void draw_specimen(pf_canvas *page) {
    pf_clear(page, 177);
    int place = 0;
    for (uint32_t code = '!'; code <= 0xFF; code = code == '~' ? 0xA1 : code + 1) {
        draw_character(page, place++, code, code < 0x80 ? PF_WHITE : PF_LIGHT_CYAN);
    }
    for (int i = 0; i < pf__builtin_extra_count; i++) {
        draw_character(page, place++, pf__builtin_extras[i].code, PF_YELLOW);
    }
    pf_text_style style = {.color = PF_WHITE,
                           .align = PF_ALIGN_CENTER,
                           .wrap_width = 304,
                           .line_height = 10,
                           .shadow = {1, 1}};
    pf_draw_text_with(page, WIDTH / 2, 103, &style,
                      "The quick brown fox jumps over the lazy dog. “PACK MY BOX”, he said…\n"
                      "Zwölf große Türme stehen im Nebel.\n"
                      "Où est passée la clé du château ?\n"
                      "¿Quién robó el tesoro del señor?\n"
                      "Não há poções à venda. Blåbær og øl.\n"
                      "Þórður á sverð og skjöld.");
    style.color = PF_YELLOW;
    pf_draw_text_with(page, WIDTH / 2, 183, &style, "▶ NEW GAME ◀   ♥♥♥   SCORE %07d", 198320);
}

TEST(the_manual_shows_the_font_as_it_is) {
    pf_canvas *page = pf_canvas_create(NULL, WIDTH, HEIGHT, NULL);
    pf_canvas *large = pf_canvas_create(NULL, WIDTH * ZOOM, HEIGHT * ZOOM, NULL);
    assert_true(page && large);
    draw_specimen(page);
    pf_draw_pixels(large, &(pf_pixels){page->pixels, WIDTH, HEIGHT, page->pitch}, 0, 0,
                   &(pf_image_style){.width = large->width, .height = large->height});
    pf_picture *drawn = pf_picture_from_canvas(large, NULL);
    assert_non_null(drawn);
    if (getenv("PF_UPDATE_PICTURES")) {
        pf_bytes png = pf_picture_encode(drawn, PF_PICTURE_PNG, NULL);
        assert_true(pf_file_write(path, png.data, png.size, NULL));
        pf_bytes_free(&png);
    }
    pf_bytes file = pf_file_read(path, NULL);
    pf_picture *shown = pf_picture_decode(file.data, file.size, NULL, NULL);
    assert_non_null(shown);
    assert_int_equal(shown->frames->width * shown->frames->height, large->width * large->height);
    assert_memory_equal(shown->frames->indices, drawn->frames->indices,
                        (size_t)(large->width * large->height));
    pf_bytes_free(&file);
    pf_picture_destroy(shown);
    pf_picture_destroy(drawn);
    pf_canvas_destroy(large);
    pf_canvas_destroy(page);
}

RUN_TESTS(cmocka_unit_test(the_manual_shows_the_font_as_it_is))
