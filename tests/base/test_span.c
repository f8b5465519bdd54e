#include "support/support.h"

#include "base/span.h"

TEST(lines_keep_their_numbers_whatever_ends_them) {
    const char *text = "\xEF\xBB\xBF one \r\n\r\n\ttwo\rthree\n\nfour\x1A";
    static const struct {
        const char *text;
        int number;
    } expected[] = {{"one", 1}, {"two", 3}, {"three", 4}, {"four", 6}};
    Lines lines;
    Span line;
    assert_true(pf__lines_open(&lines, text, strlen(text), NULL));
    for (int i = 0; i < PF_COUNT(expected); i++) {
        assert_true(pf__lines_next(&lines, &line) && pf__span_is(line, expected[i].text));
        assert_int_equal(lines.number, expected[i].number);
    }
    assert_false(pf__lines_next(&lines, &line));
}

TEST(numbers_are_read_whole_or_not_at_all) {
    static const char *const wrong[] = {"", "-", "1x", "1.5", "101", "99999999999999999999"};
    int64_t value = 0;
    for (int i = 0; i < PF_COUNT(wrong); i++) {
        assert_false(pf__span_int(span_of(wrong[i]), -100, 100, &value));
    }
    assert_true(pf__span_int(span_of("-100"), -100, 100, &value) && value == -100);
    uint64_t big = 0;
    assert_true(pf__span_u64(span_of("18446744073709551615"), &big) && big == UINT64_MAX);
    assert_false(pf__span_u64(span_of("18446744073709551616"), &big));
}

TEST(malformed_utf8_costs_one_byte) {
    Span text = span_of("é\xC0\x80\xF0\x9F\x99\x82\xE2\x82");
    static const uint32_t expected[] = {0xE9,    UTF8_REPLACEMENT, UTF8_REPLACEMENT,
                                        0x1F642, UTF8_REPLACEMENT, UTF8_REPLACEMENT};
    for (int i = 0; i < PF_COUNT(expected); i++) {
        assert_int_equal(pf__utf8_next(&text), expected[i]);
    }
    assert_int_equal(text.length, 0);
}

TEST(a_word_of_a_list_matches_only_whole) {
    assert_true(pf__span_is_among(span_of(".PAL"), ".gpl .pal .hex"));
    assert_false(pf__span_is_among(span_of(".pa"), ".gpl .pal .hex"));
    assert_false(pf__span_is_among(span_of(".gpl .pal"), ".gpl .pal .hex"));
    assert_false(pf__span_is_among(span_of(""), ".gpl .pal .hex"));
    assert_true(pf__span_is_exactly_among(span_of("group"), "layer group"));
    assert_false(pf__span_is_exactly_among(span_of("Group"), "layer group"));
}

RUN_TESTS(cmocka_unit_test(a_word_of_a_list_matches_only_whole),
          cmocka_unit_test(lines_keep_their_numbers_whatever_ends_them),
          cmocka_unit_test(numbers_are_read_whole_or_not_at_all),
          cmocka_unit_test(malformed_utf8_costs_one_byte))
