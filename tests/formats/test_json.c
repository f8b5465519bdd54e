#include <math.h>

#include "formats/data/json.h"
#include "support/support.h"

static pf_data *decode(const char *text, pf_error *error) {
    return pf_data_decode(text, strlen(text), "a.json", error);
}

TEST(json_as_people_type_it) {
    pf_data *root = decode("\xEF\xBB\xBF// a layout\r\n{\"Size\": 12, /* px */ \"on\": true,\r\n"
                           "\t\"url\": \"a//b,}\", \"tint\": \"#F80\", \"align\": \"Right\",\r\n"
                           "\"list\": [1.5, null,],}\r\n",
                           NULL);
    assert_int_equal(pf_data_int(root, "size", 0, 99, 0), 12);
    assert_true(pf_data_bool(root, "on", false));
    assert_string_equal(pf_data_text(root, "url", ""), "a//b,}");
    assert_int_equal(pf_data_color(root, "tint", pf_rgb(0, 0, 0)).g, 0x88);
    assert_int_equal(pf_data_choice(root, "align", "left center right", 0), 2);
    pf_data *list = pf_data_get(root, "list");
    assert_int_equal(pf_data_count(list), 2);
    assert_true(pf_data_number(pf_data_by_index(list, 0), NULL, 0) == 1.5);
    assert_int_equal(pf_data_int(pf_data_get(root, "absent"), "deeper", 0, 9, 4), 4);
    assert_true(pf_data_check(root, NULL));
    pf_data_destroy(root);
}

TEST(bad_syntax_names_its_line) {
    static const char *const cases[][2] = {
        {"", "a.json:1: is empty"},
        {"{\"a\": 1,\r\"b\": [2\r", "a.json:2: ends before its last bracket"},
        {"{\n\"a\": 1\n\"b\": 2}", "a.json:3: is not valid JSON at '\"b\": 2}'"},
        {"[1,\n,2]", "a.json:2: is not valid JSON at ',2]'"},
        {"{\"a\" 1}", "is a colon"},
        {"[1}", "a.json:1: is not valid JSON at '[1}'"},
        {"{}\n}", "a.json:2: is not valid JSON at '}'; is there a bracket too many"},
        {"{'a': 1}", "double quotes"},
        {"[\n/* 1,\n2]", "a.json:2: is not valid JSON at '/* 1,'; the comment is never closed"},
        {"[\"a\nb\", \"C:\\users\"]",
         "a.json:2: is not valid JSON at 'b\", \"C:\\users\"]'; write a b"},
        {"\"\\ud83d!\"", "half a character"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_error error;
        assert_null(decode(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(escapes_become_utf8) {
    pf_data *root =
        decode("{\"\\u0061\": \"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u00E9\\u20ac\\ud83d\\ude00\"}", NULL);
    assert_string_equal(pf_data_text(root, "a", ""),
                        "\"\\/\b\f\n\r\t\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80");
    pf_data_destroy(root);
}

TEST(a_number_is_the_nearest_double) {
    static const double wanted[] = {
        0.1,  4.35,   -0.5,   7,          1, 25e2,    1e-7, 0.30000000000000004,
        1e23, 5e-324, 0x1p53, 0x1p53 + 2, 0, INFINITY};
    char text[1200];
    snprintf(text, sizeof text,
             "[0.1, 4.35, -.5, 007, 1., 25E+2, 1e-7, 0.30000000000000004, 1e23, 5e-324, "
             "9007199254740993, 9007199254740993.%0900d, 1e-99999999999999999999, 1e999]",
             1);
    pf_data *root = decode(text, NULL);
    assert_int_equal(pf_data_count(root), PF_COUNT(wanted));
    for (int i = 0; i < PF_COUNT(wanted); i++) {
        assert_true(pf_data_number(pf_data_by_index(root, i), NULL, -1) == wanted[i]);
    }
    pf_data_destroy(root);
}

TEST(the_cursor_gives_each_members_bytes_and_line) {
    Json json = pf__json_open("/* { */ {\"a\": [\"]\", /* \"] */ {}]/**/,\r\"b\":-1e3// }\n,}");
    JsonItem item;
    json.at++;
    static const char *const members[] = {"\"a\": [\"]\", /* \"] */ {}]", "\"b\":-1e3"};
    for (int i = 0; i < PF_COUNT(members); i++) {
        assert_true(pf__json_next(&json, '{', i == 0, &item));
        json.at = pf__json_value_end(json.at);
        assert_int_equal(json.at - item.start, strlen(members[i]));
        assert_memory_equal(item.start, members[i], strlen(members[i]));
        assert_int_equal(item.line, i + 1);
    }
    assert_false(pf__json_next(&json, '{', false, &item));
    assert_string_equal(item.start, "}");
    assert_null(json.fault);
}

TEST(too_deep_or_too_many_is_refused) {
    enum { DEPTH = 1000, SIZE = (1 << 25) + 3 };
    char *text = calloc(SIZE + 1, 1);
    assert_non_null(text);
    memset(text, '[', DEPTH);
    memset(text + DEPTH, ']', DEPTH);
    pf_error error;
    pf_data *root = decode(text, &error);
    assert_int_equal(pf_data_count(root), 1);
    pf_data_destroy(root);
    text[DEPTH] = '[';
    assert_null(decode(text, &error));
    assert_contains(error.message, "a.json:1: nests more than 1000 deep");
    for (int i = 1; i < SIZE; i++) {
        text[i] = "0,"[i % 2 == 0];
    }
    text[SIZE - 1] = ']';
    assert_null(decode(text, &error));
    assert_contains(error.message, "a.json: has more than 16777216 values");
    free(text);
}

TEST(a_wrong_value_gives_the_fallback_and_a_fault) {
    static const char *const values[] = {"\"many\"", "100", "1.5", "[1]", "1e99"};
    for (int i = 0; i < PF_COUNT(values); i++) {
        char text[64];
        snprintf(text, sizeof text, "{\"a\": [\"]\", {}],\n\n\"lives\": %s}", values[i]);
        pf_data *root = decode(text, NULL);
        assert_int_equal(pf_data_int(root, "lives", 1, 9, 3), 3);
        pf_error error;
        assert_false(pf_data_check(root, &error));
        assert_contains(error.message, "a.json:3: ");
        assert_contains(error.message, "lives");
        pf_data_destroy(root);
    }
}

TEST(a_key_that_nothing_read_is_reported) {
    pf_data *root = decode("{\"well\": {\"x\": 1,\n\"hieght\": 2}}", NULL);
    pf_data_int(pf_data_get(root, "well"), "x", 0, 9, 0);
    pf_data_reject_unread(root);
    pf_error error;
    assert_false(pf_data_check(root, &error));
    assert_int_equal(error.line, 2);
    assert_contains(error.message, "hieght");
    pf_data_destroy(root);
}

RUN_TESTS(cmocka_unit_test(json_as_people_type_it), cmocka_unit_test(bad_syntax_names_its_line),
          cmocka_unit_test(escapes_become_utf8), cmocka_unit_test(a_number_is_the_nearest_double),
          cmocka_unit_test(the_cursor_gives_each_members_bytes_and_line),
          cmocka_unit_test(too_deep_or_too_many_is_refused),
          cmocka_unit_test(a_wrong_value_gives_the_fallback_and_a_fault),
          cmocka_unit_test(a_key_that_nothing_read_is_reported))
