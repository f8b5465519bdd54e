#include "support/support.h"

#include "base/accents.h"

static void assert_composes(const char *text, const char *expected) {
    char *copy = strdup(text);
    assert_non_null(copy);
    assert_string_equal(pf__compose_accents(copy), expected);
    free(copy);
}

TEST(nfd_becomes_nfc_which_stays) {
    static const char *const pairs[][2] = {
        {"Ju\u0308rgen/n\u0303.png", "J\u00FCrgen/\u00F1.png"},
        {"Vie\u0323\u0302t", "Vi\u1EC7t"},
        {"\u0438\u0306\u03B1\u0313\u0301\u0345", "\u0439\u1F84"},
        {"\u30D2\u309A\u30AB\u3099", "\u30D4\u30AC"},
        {"\u1112\u1161\u11AB\u1100\u1173\u11AF\u1100\u1161", "\uD55C\uAE00\uAC00"},
        {"a\u0316\u0323x\u0301e\u0331\u0301", "\u1EA1\u0316x\u0301\u00E9\u0331"},
        {"\u0301/\u0915\u093C", "\u0301/\u0915\u093C"},
        {"", ""}};
    for (int i = 0; i < PF_COUNT(pairs); i++) {
        assert_composes(pairs[i][0], pairs[i][1]);
        assert_composes(pairs[i][1], pairs[i][1]);
    }
}

TEST(bytes_that_are_not_utf8_stay) {
    assert_composes("caf\xE9 e\xCC", "caf\xE9 e\xCC");
    assert_null(pf__compose_accents(NULL));
}

RUN_TESTS(cmocka_unit_test(nfd_becomes_nfc_which_stays),
          cmocka_unit_test(bytes_that_are_not_utf8_stay))
