#include "support/support.h"

#include "base/buffer.h"

static const pf_color three[] = {{0, 0, 0}, {255, 136, 0}, {17, 34, 204}};

static void expect_colors(const void *bytes, size_t size, const pf_color *colors, int count) {
    pf_palette palette;
    memset(&palette, 7, sizeof palette);
    pf_error error = {0};
    int found = pf_palette_decode(bytes, size, &palette, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(found, count);
    assert_memory_equal(palette.colors, colors, (size_t)count * sizeof *colors);
    for (int i = count; i < 256; i++) {
        assert_int_equal(palette.colors[i].g, 7);
    }
}

static pf_error expect_refusal(const void *bytes, size_t size, const char *saying) {
    pf_palette palette = *pf_vga_palette();
    pf_error error = {0};
    assert_int_equal(pf_palette_decode(bytes, size, &palette, &error), 0);
    assert_contains(error.message, saying);
    assert_memory_equal(&palette, pf_vga_palette(), sizeof palette);
    return error;
}

static const char *const texts[] = {
    "JASC-PAL\n0100\n3\n0 0 0\n255 136 0\n17 34 204\n",
    "JASC-PAL\n0100\n3\n0 0 0 255\n255 136 0 255\n17 34 204 0",
    "GIMP Palette\nName: Caf\xC3\xA9\nColumns: 4\n#\n#faded\n  0  0 0 1st\n255 136 0\n17 34 204 x",
    "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n255 136 0 255 A\n17 34 204 255 B\n",
    "000000\nff8800\n1122cc\n",
    "# Three colours\n#000000 black\n#ff8800 orange\n#1122cc blue\n",
    "000000 чёрный как ночь\nff8800 ярко-оранжевый\n1122cc тёмно-синий\n",
    "#000, #f80, #12c",
    "0x000000, 0xff8800,\n0x1122cc,\n",
    "[\"#000000ff\", \"#ff8800ff\", \"#1122ccff\"]",
    ";paint.net Palette File\n;Colors: 3\nff000000\nffff8800\nff1122cc\n",
    "; paint.net Palette File\n00000000\nffff8800\n801122cc\n",
    "0000007f\nff88007f\n1122cc7f\n",
    "#7f000000\n#7fff8800\n#7f1122cc\n",
    "0x00000000, 0x00ff8800, 0x001122cc",
    "00000000\nff8800ff\n1122ccff\n",
    "#00000010\n#ff880020\n#1122cc30\n",
    "0 0 0\n255 136 0 orange\n17 34 204\n",
    "sep=;\nMine\n\nNo;Blue;Name;Red;Green\n0;0;\"a;b\";0;0\n;;;;\n1;0;;255;136\n2;204;c;17;34",
    "r,g,b,a\n0,0,0,255\n255,136,0,255\n17,34,204,0\n",
    "Name,Hex\n\"Black, deep\",#000000\nOrange,ff8800\nBlue,\"#1122cc\"\n",
    "R;G;B\n0;0;0\n;;\n255;136;0\n17;34;204\n",
    "' colours\nDATA 0, 0, 0, 255, 136, 0\nDATA 17, 34, 204\n",
    "rgb(0, 0, 0)\nrgb(255, 136, 0)\nrgb(17, 34, 204)\n",
    " 0 \n 0 \n 0 \n 255 \n 136 \n 0 \n 17 \n 34 \n 204 \n",
};

typedef struct Habit {
    const char *start, *line_end, *space, *end;
    bool capitals;
} Habit;

static void retype(Buffer *out, const char *text, const Habit *habit) {
    pf__buffer_printf(out, "%s", habit->start);
    for (const char *c = text; *c; c++) {
        if (*c == '\n' || *c == ' ') {
            pf__buffer_printf(out, "%s", *c == ' ' ? habit->space : habit->line_end);
        } else {
            bool raise = habit->capitals && *c >= 'a' && *c <= 'z';
            pf__buffer_u8(out, (uint8_t)(raise ? *c - 32 : *c));
        }
    }
    pf__buffer_printf(out, "%s", habit->end);
}

TEST(text_reads_the_same_however_it_was_saved) {
    static const Habit habits[] = {
        {"", "\n", " ", ""},
        {"", "\r\n", " ", "\x1A"},
        {"", "\r", " ", ""},
        {"\xEF\xBB\xBF", "\r\n", " ", ""},
        {"\n\n", "\n \n", " ", "\n\n"},
        {"\t", "\t\n\t", "\t", ""},
        {"", "\n", "  ", "", true},
    };
    for (int i = 0; i < PF_COUNT(texts); i++) {
        for (int j = 0; j < PF_COUNT(habits); j++) {
            Buffer text = {0};
            retype(&text, texts[i], &habits[j]);
            expect_colors(text.data, text.size, three, 3);
            pf__buffer_free(&text);
        }
    }
}

TEST(the_alpha_is_the_end_that_is_nearly_always_opaque) {
    const char *text = "01020380 040506ff 070809ff 0a0b0cff";
    expect_colors(text, strlen(text), (pf_color[]){{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 11, 12}},
                  4);
}

TEST(only_bare_numbers_up_to_63_are_widened) {
    const char *bare = "0 0 0\n63 32 1\n";
    expect_colors(bare, strlen(bare), (pf_color[]){{0, 0, 0}, {255, 130, 4}}, 2);
    const char *jasc = "jasc-pal\n0100\n1\n63 32 1\n";
    expect_colors(jasc, strlen(jasc), (pf_color[]){{63, 32, 1}}, 1);
}

TEST(bad_text_is_refused_with_its_line) {
    static const struct {
        const char *text, *saying;
        int line;
    } cases[] = {
        {"", "empty", 0},
        {"; nothing\n", "no colours", 0},
        {"Dear diary\n", "'Dear diary' is not a colour", 1},
        {"JASC-PAL\n0100\n", "header", 0},
        {"JASC-PAL\n0100\n3\n1 2 3\n", "has 1 colours, but its header says 3", 0},
        {"JASC-PAL\n0100\n1 2 3\n", "number of colours", 3},
        {"GIMP Palette\n\n1 2 300\n", "'300'", 3},
        {"GIMP Palette\n1 2\n", "three numbers", 2},
        {"#000000\n#ff00zz\n", "'#ff00zz'", 2},
        {"000000\nff000\n", "'ff000'", 2},
        {"000000\n10203040\n50607080\n", "'10203040' is ambiguous", 2},
        {"ff0000ff\nff8800ff\n", "put a # before each", 1},
        {"name,r,g,b\nx,1,2,3\n\ny,4,,6\n", "'' is not a whole number", 4},
        {"r,g,b\nNaN,2,3\n", "'NaN' is not a whole number", 2},
        {"name,hex\nx,1E+05\n", "'1E+05'", 2},
        {"1,2,3\n#N/A,5,6\n", "'#N/A'", 2},
        {"0 0 0 0\n1 0 0 42\n2 0 42 0\n", "has 4 numbers", 1},
        {"0 0 0\n0 -1 0\n", "'-1'", 2},
        {"0.5 0.5 0.5\n", "'0.5'", 1},
        {"1\n2\n3\n4\n", "has 4 numbers", 0},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_error error = expect_refusal(cases[i].text, strlen(cases[i].text), cases[i].saying);
        assert_int_equal(error.line, cases[i].line);
    }
    expect_refusal("\xFF\xFE"
                   "0\0"
                   "0\0"
                   "0\0"
                   "0\0"
                   "0\0",
                   12, "UTF-16");

    Buffer many = {0};
    for (int i = 0; i < 257; i++) {
        pf__buffer_printf(&many, "%06x\n", (unsigned)i);
    }
    assert_int_equal(expect_refusal(many.data, many.size, "256").code, PF_ERROR_LIMIT);
    pf__buffer_free(&many);
}

typedef struct Dump {
    const char *head;
    size_t head_size;
    int count, part_size, color_size, added;
    bool eight_bit;
    const char *tail;
    size_t tail_size;
} Dump;

static const Dump dumps[] = {
    {"", 0, 256, 1, 3},
    {"", 0, 256, 1, 3, .eight_bit = true},
    {"", 0, 16, 1, 3},
    {"", 0, 40, 1, 3, .eight_bit = true},
    {"", 0, 256, 1, 3, .added = 32},
    {"", 0, 256, 1, 3, .tail = "\1\2\3", 3},
    {"", 0, 256, 1, 4},
    {"", 0, 256, 2, 6},
    {"", 0, 256, 1, 3, .eight_bit = true, "\1\0\xFF\xFF", 4},
    {"\xFD\0\x90\0\0\0\3", 7, 256, 1, 3, .tail = "\x1A", 1},
    {"\xFD\0\x90\0\0\0\4", 7, 256, 1, 4},
    {"\xFD\0\x90\0\0\0\6", 7, 256, 2, 6},
    {"\xFD\0\x90\0\0\2\6", 7, 256, 2, 6, .tail = "\0\0", 2},
    {"\xFD\0\x90\0\0\x60\0", 7, 16, 2, 6},
    {"\x08\3\0\0\x23\xB1\0\0", 8, 256, 1, 3, .eight_bit = true},
    {"RIFF\x5A\0\0\0PAL note\1\0\0\0x\0data\x44\0\0\0\0\3\x10\0", 34, 16, 1, 4, .eight_bit = true},
};

static Buffer write_dump(const Dump *dump) {
    Buffer out = {0};
    pf__buffer_append(&out, dump->head, dump->head_size);
    for (int i = 0; i < dump->count; i++) {
        pf_color color = pf_vga_palette()->colors[i];
        color = dump->eight_bit ? color : pf_color_to_6bit(color);
        uint8_t *bytes = pf__buffer_extend(&out, (size_t)dump->color_size);
        bytes[0] = (uint8_t)(color.r + dump->added);
        bytes[dump->part_size] = (uint8_t)(color.g + dump->added);
        bytes[dump->part_size * 2] = (uint8_t)(color.b + dump->added);
    }
    pf__buffer_append(&out, dump->tail, dump->tail_size);
    return out;
}

TEST(binary_kinds_are_told_by_content) {
    for (int i = 0; i < PF_COUNT(dumps); i++) {
        Buffer file = write_dump(&dumps[i]);
        expect_colors(file.data, file.size, pf_vga_palette()->colors, dumps[i].count);
        pf__buffer_free(&file);
    }
}

TEST(an_act_file_has_a_count_and_is_never_widened) {
    uint8_t act[772] = {1, 2, 3, 63, 0, 0, [769] = 2};
    expect_colors(act, sizeof act, (pf_color[]){{1, 2, 3}, {63, 0, 0}}, 2);
}

TEST(raw_colours_may_look_like_text_or_a_picture) {
    const pf_color starts[] = {{10, 5, 1}, {'B', 'M', 200}, {0xFD, 0, 0xA0}, {200, 210, 220}};
    for (int i = 0; i < PF_COUNT(starts); i++) {
        pf_palette palette;
        pf_palette_ramp(&palette, 0, 256, pf_rgb(130, 140, 150), pf_rgb(255, 240, 250));
        palette.colors[0] = starts[i];
        expect_colors(palette.colors, 768, palette.colors, 256);
    }
}

TEST(a_file_cut_off_anywhere_gives_colours_or_a_cause) {
    for (int i = 0; i < PF_COUNT(dumps) + PF_COUNT(texts); i++) {
        Buffer file = {0};
        if (i < PF_COUNT(dumps)) {
            file = write_dump(&dumps[i]);
        } else {
            pf__buffer_printf(&file, "%s", texts[i - PF_COUNT(dumps)]);
        }
        for (size_t size = 1; size < file.size; size++) {
            uint8_t *exact = malloc(size);
            assert_non_null(exact);
            pf_palette palette;
            pf_error error = {0};
            int count = pf_palette_decode(memcpy(exact, file.data, size), size, &palette, &error);
            assert_int_equal(count == 0, error.message[0] != 0);
            free(exact);
        }
        pf__buffer_free(&file);
    }
}

TEST(what_is_written_reads_back) {
    const int counts[] = {2, 16, 37, 256};
    for (pf_palette_format format = PF_PALETTE_JASC; format <= PF_PALETTE_RAW6; format++) {
        for (int i = 0; i < PF_COUNT(counts); i++) {
            pf_bytes file = pf_palette_encode(pf_vga_palette(), counts[i], format, NULL);
            expect_colors(file.data, file.size, pf_vga_palette()->colors, counts[i]);
            pf_bytes_free(&file);
        }
    }
    pf_bytes jasc = pf_palette_encode(pf_vga_palette(), 2, PF_PALETTE_JASC, NULL);
    assert_string_equal((char *)jasc.data, "JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n0 0 170\r\n");
    pf_bytes_free(&jasc);
    assert_null(pf_palette_encode(pf_vga_palette(), 257, PF_PALETTE_HEX, NULL).data);
    assert_null(pf_palette_encode(pf_vga_palette(), 1, PF_PALETTE_UNKNOWN, NULL).data);
}

static pf_bytes encode_row(pf_picture_frame frame, int color_count) {
    frame.height = 1;
    pf_picture picture = {.frames = &frame, .frame_count = 1, .color_count = color_count};
    pf_bytes file = pf_picture_encode(&picture, PF_PICTURE_PCX, NULL);
    assert_non_null(file.data);
    return file;
}

TEST(a_picture_gives_its_palette_or_its_colours_in_order) {
    uint8_t indices[] = {9, 3};
    pf_bytes file = encode_row(
        (pf_picture_frame){.width = 2, .indices = indices, .palette = pf_vga_palette()}, 256);
    expect_colors(file.data, file.size, pf_vga_palette()->colors, 256);
    expect_refusal(file.data, 129, "ends");
    pf_bytes_free(&file);

    uint8_t strip[] = {0, 0, 0, 255, 255, 136, 0, 255, 0, 0, 0, 255, 17, 34, 204, 255};
    file = encode_row((pf_picture_frame){.width = 4, .rgba = strip}, 0);
    expect_colors(file.data, file.size, three, 3);
    pf_bytes_free(&file);

    uint8_t photo[257 * 4];
    for (int i = 0; i < 257; i++) {
        memcpy(photo + i * 4, (uint8_t[]){(uint8_t)i, (uint8_t)(i >> 8), 0, 255}, 4);
    }
    file = encode_row((pf_picture_frame){.width = 257, .rgba = photo}, 0);
    expect_refusal(file.data, file.size, "more than 256 colours");
    pf_bytes_free(&file);
}

RUN_TESTS(cmocka_unit_test(text_reads_the_same_however_it_was_saved),
          cmocka_unit_test(the_alpha_is_the_end_that_is_nearly_always_opaque),
          cmocka_unit_test(only_bare_numbers_up_to_63_are_widened),
          cmocka_unit_test(bad_text_is_refused_with_its_line),
          cmocka_unit_test(binary_kinds_are_told_by_content),
          cmocka_unit_test(an_act_file_has_a_count_and_is_never_widened),
          cmocka_unit_test(raw_colours_may_look_like_text_or_a_picture),
          cmocka_unit_test(a_file_cut_off_anywhere_gives_colours_or_a_cause),
          cmocka_unit_test(what_is_written_reads_back),
          cmocka_unit_test(a_picture_gives_its_palette_or_its_colours_in_order))
