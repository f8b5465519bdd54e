#include "support/pixel_rows.h"

#include "base/span.h"
#include "formats/font/readers.h"

static const char sample[] = "STARTFONT 2.1\n"
                             "FONT -Test-Tiny-Medium\n"
                             "SIZE 4 75 75\n"
                             "FONTBOUNDINGBOX 9 4 -1 -1\n"
                             "STARTPROPERTIES 4\n"
                             "FONT_ASCENT 3\n"
                             "FONT_DESCENT 1\n"
                             "CHARSET_REGISTRY \"ISO10646\"\n"
                             "CHARSET_ENCODING \"1\"\n"
                             "ENDPROPERTIES\n"
                             "CHARS 4\n"
                             "STARTCHAR L\n" /* line 12 */
                             "ENCODING 76\nSWIDTH 750 0\nDWIDTH 3 0\nBBX 2 3 0 0\n"
                             "BITMAP\n80\n80\nC0\nENDCHAR\n"
                             "STARTCHAR comma\n" /* line 22 */
                             "ENCODING 44\nDWIDTH 2 0\nBBX 2 2 -1 -1\n"
                             "BITMAP\n40\n80\nENDCHAR\n"
                             "STARTCHAR ornament\n"
                             "ENCODING -1 44\nDWIDTH 8 0\nBBX 8 1 0 0\n"
                             "BITMAP\nFF\nENDCHAR\n"
                             "STARTCHAR uni2014\n"
                             "ENCODING 8212\nDWIDTH 10 0\nBBX 9 1 0 1\n"
                             "BITMAP\nBE80\nENDCHAR\n"
                             "ENDFONT\n";

/* The sample with every `from` replaced, to free. */
static char *edited(const char *from, const char *to) {
    char *text = pf__format("%s", sample);
    assert_non_null(text);
    assert_non_null(strstr(text, from));
    for (const char *found = strstr(text, from); found;) {
        int before = (int)(found - text);
        char *next = pf__format("%.*s%s%s", before, text, to, found + strlen(from));
        assert_non_null(next);
        free(text);
        text = next;
        found = strstr(text + before + strlen(to), from);
    }
    return text;
}

static Font *read_font(const char *text, size_t size, FontInfo *info, pf_error *error) {
    pf_bytes bytes = {(uint8_t *)pf__span_copy((Span){text, size}), size};
    Font *font = pf__font_read(&(FontFile){"tiny", &bytes}, (FontFormat){FONT_BDF}, info, error);
    pf_bytes_free(&bytes);
    return font;
}

static bool describe(const char *text, size_t size, FontInfo *info, pf_error *error) {
    Font *font = read_font(text, size, info, error);
    const bool is_read = font != NULL;
    pf__font_destroy(font);
    return is_read;
}

static void assert_draws(const char *file, const char *text, const char *rows) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_error error = {0};
    assert_true(pf__is_bdf(file, strlen(file)));
    Font *font = read_font(file, strlen(file), &(FontInfo){0}, &error);
    assert_string_equal(error.message, "");
    pf_text_style style = {pf__font_keep(gfx, "tiny", font, NULL), .color = 7};
    uint8_t pixels[32 * 8] = {0};
    pf_canvas canvas = pf_canvas_wrap(gfx, pixels, 32, 8, 0);
    pf_draw_text_with(&canvas, 0, 0, &style, "%s", text);
    assert_rows(&canvas, rows);
    pf_gfx_destroy(gfx);
}

TEST(glyphs_sit_where_their_boxes_say) {
    assert_draws(
        sample, "L,\u2014 l",
        "7................7..|7....7.77777.7...7..|77.7.............77.|..7.................");
    FontInfo info;
    assert_true(describe(sample, strlen(sample), &info, NULL));
    assert_string_equal(info.name, "-Test-Tiny-Medium");
    assert_string_equal(info.charset, "ISO10646-1");
    assert_int_equal(info.glyph_count, 3);
    assert_int_equal(info.height, 4);
    assert_int_equal(info.narrowest, 2);
    assert_int_equal(info.widest, 10);
    assert_false(pf__is_bdf("STARTFONTMETRICS 4.1\n", 21));
    assert_false(pf__is_bdf(NULL, 0));
}

TEST(sloppy_files_read_the_same) {
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"\n", " \n\n\t"},
        {" ", "\t "},
        {"STARTFONT", "\xEF\xBB\xBF"
                      "COMMENT first\nstartfont"},
        {"\n80\n", "\nCOMMENT between rows\n8000\n"},
        {"C0", "c0\n00"},
        {"CHARS 4", "CHARS 9"},
        {"ENDFONT\n", ""},
        {"FONT_ASCENT 3\n", ""},
        {"FONT_DESCENT 1", "FONT_DESCENT \"1\""},
        {"DWIDTH 3 0", "DWIDTH 3.0 0\nATTRIBUTES 01C0"},
        {"ENCODING 8212", "ENCODING -1"},
        {"ENCODING -1 44", "ENCODING 44"},
        {"ISO10646", "FontSpecific"},
        {"ISO10646", "KOI8"},
    };
    for (int i = 0; i < PF_COUNT(edits); i++) {
        char *file = edited(edits[i][0], edits[i][1]);
        assert_draws(file, "L,\u2014L",
                     "7..............7..|7....7.77777.7.7..|77.7...........77.|..7...............");
        free(file);
    }
}

TEST(missing_measures_come_from_the_font_or_the_box) {
    assert_draws("STARTFONT 2.2\nFONTBOUNDINGBOX 1 1 0 0\nDWIDTH 3 0\n"
                 "STARTCHAR a\nENCODING 97\nBITMAP\n80\nENDCHAR\nENDFONT",
                 "aa", "7..7.");
    char *file = edited("DWIDTH 3 0\n", "");
    assert_draws(file, "LL", "7.7.|7.7.|7777");
    free(file);
}

TEST(a_code_in_another_character_set_is_not_taken_for_unicode) {
    assert_draws("STARTFONT 2.1\nFONTBOUNDINGBOX 1 1 0 0\nCHARSET_REGISTRY \"KOI8\"\n"
                 "STARTCHAR uni0418\nENCODING 233\nBITMAP\n80\nENDCHAR\nENDFONT",
                 "\u00E9\u0418", ".7.");
}

TEST(faults_name_their_line) {
    static const struct {
        const char *from, *to;
        int line;
        const char *cause;
    } faults[] = {
        {"BBX 2 3 0 0", "BBX 2 3 0", 16, "BBX lacks a number"},
        {"BBX 2 3 0 0", "BBX 2 99999 0 0", 16, "'99999', not a number from 0 to 16384"},
        {"BBX 2 3 0 0", "BBX 16384 16384 0 0", 18, "'80' is not a row of 16384 pixels"},
        {"C0", "XY", 20, "'XY' is not a row"},
        {"C0\n", "", 20, "glyph 'L' ends after 2 of 3 rows"},
        {"C0\nENDCHAR", "C0", 21, "glyph 'L' has no ENDCHAR"},
        {"STARTCHAR comma\n", "", 25, "BITMAP has no STARTCHAR"},
        {"SIZE 4 75 75", "SIZE 4 75 75 4", 3, "4 bits a pixel"},
        {"STARTFONT", "START", 1, "STARTFONT"},
    };
    for (int i = 0; i < PF_COUNT(faults); i++) {
        char *file = edited(faults[i].from, faults[i].to);
        pf_error error;
        assert_false(describe(file, strlen(file), &(FontInfo){0}, &error));
        assert_contains(error.message, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
        free(file);
    }
}

TEST(a_file_cut_before_its_last_glyph_ends_is_refused) {
    size_t needed = strlen(sample) - strlen("\nENDFONT\n");
    for (size_t size = 1; size <= strlen(sample); size++) {
        char *cut = malloc(size);
        assert_non_null(cut);
        memcpy(cut, sample, size);
        assert_int_equal(describe(cut, size, &(FontInfo){0}, NULL), size >= needed);
        free(cut);
    }
}

TEST(joined_fonts_share_the_first_ones_baseline) {
    static const char second[] = "STARTFONT 2.1\nFONTBOUNDINGBOX 2 1 0 1\nFONT_ASCENT 7\n"
                                 "FONT_DESCENT 2\nCHARS 2\n"
                                 "STARTCHAR hyphen\nENCODING 45\nBITMAP\nC0\nENDCHAR\n"
                                 "STARTCHAR L\nENCODING 76\nBITMAP\nC0\nENDCHAR\nENDFONT\n";
    const char *const joints[] = {
        "ENDFONT\n", "ENDFONT", "ENDFONT\n\x1A", "ENDFONT\nA note\n", "ENDFONT\n\xEF\xBB\xBF", ""};
    for (int i = 0; i < PF_COUNT(joints); i++) {
        char *first = edited("ENDFONT\n", "");
        char *both = pf__format("%s%s%s", first, joints[i], second);
        assert_draws(both, "L-", "7....|7..77|77...");
        FontInfo info;
        assert_true(describe(both, strlen(both), &info, NULL));
        assert_int_equal(info.glyph_count, 4);
        assert_int_equal(info.height, 4);
        assert_string_equal(info.name, "-Test-Tiny-Medium");
        pf_error error;
        assert_false(describe(both, (size_t)(strrchr(both, 'S') - both), &info, &error));
        assert_contains(error.message, "ends after 1 of 2 glyphs");
        free(both);
        free(first);
    }
}

RUN_TESTS(cmocka_unit_test(joined_fonts_share_the_first_ones_baseline),
          cmocka_unit_test(glyphs_sit_where_their_boxes_say),
          cmocka_unit_test(sloppy_files_read_the_same),
          cmocka_unit_test(missing_measures_come_from_the_font_or_the_box),
          cmocka_unit_test(a_code_in_another_character_set_is_not_taken_for_unicode),
          cmocka_unit_test(faults_name_their_line),
          cmocka_unit_test(a_file_cut_before_its_last_glyph_ends_is_refused))
