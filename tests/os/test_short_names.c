#include "support/support.h"

#include "os/dos/short_names.h"

static const char *shortened(const char *path) {
    static char out[DOS_PATH_SIZE];
    return pf__dos_short_path(out, "C:\\GAMES\\ROCKS", path) ? out : "too long";
}

TEST(a_path_starts_from_its_root) {
    assert_string_equal(shortened("a/b.txt"), "C:\\GAMES\\ROCKS\\A\\B.TXT");
    assert_string_equal(shortened("c:./a//..\\..\\b"), "C:\\GAMES\\B");
    assert_string_equal(shortened("c:/a/"), "C:\\A");
    assert_string_equal(shortened("../../../.."), "C:\\");
    assert_string_equal(shortened("."), "C:\\GAMES\\ROCKS");
    assert_string_equal(shortened("/a/b/c/d/e/f/g/h/12345678/12345678/12345678/12345678/12345678/"
                                  "12345678/12345678"),
                        "too long");
}

/* Players' saves are stored under these. */
TEST(long_names_never_change) {
    assert_string_equal(shortened("/run.replay"), "C:\\RUN.REP");
    assert_string_equal(shortened("/high-scores.sav"), "C:\\HIG82543.SAV");
    assert_string_equal(shortened("/High-Scores.SAV"), "C:\\HIG82543.SAV");
    assert_string_equal(shortened("/a b.sav.damaged"), "C:\\ABSVEHU0.DAM");
    assert_string_equal(shortened("/.pageflip-1.tmp"), "C:\\PAGLU49G.TMP");
}

TEST(names_that_start_alike_stay_apart_and_are_not_shortened_twice) {
    enum { COUNT = 200 };
    static char seen[COUNT][DOS_PATH_SIZE];
    for (int i = 0; i < COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "/best-time-%d.sav", i);
        snprintf(seen[i], sizeof seen[i], "%s", shortened(name));
        assert_string_equal(shortened(seen[i]), seen[i]);
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(seen[i], seen[other]);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_path_starts_from_its_root), cmocka_unit_test(long_names_never_change),
          cmocka_unit_test(names_that_start_alike_stay_apart_and_are_not_shortened_twice))
