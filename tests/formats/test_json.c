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
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_error error;
        assert_null(decode(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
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
          cmocka_unit_test(a_wrong_value_gives_the_fallback_and_a_fault),
          cmocka_unit_test(a_key_that_nothing_read_is_reported))
