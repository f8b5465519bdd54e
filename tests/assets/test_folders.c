#include "expect.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(case_and_slashes_make_no_difference) {
    scratch_text("case/Art/Hero.PNG", "hero");
    Assets assets = {0};
    mount(&assets, "case");
    const char *const spellings[] = {"Art/Hero.PNG", "art/hero.png", "ART\\HERO.PNG",
                                     "./art//hero.png", "maps/../art/hero.png"};
    for (int i = 0; i < PF_COUNT(spellings); i++) {
        expect_text(&assets, spellings[i], "hero");
    }
    AssetFile file;
    assert_true(pf__assets_read(&assets, "art\\hero.png", &file, NULL));
    assert_string_equal(file.origin, scratch_path("case/Art/Hero.PNG"));
    pf__asset_file_free(&file);
    assert_false(pf__assets_exists(&assets, "art"));
    assert_false(pf__assets_exists(&assets, ""));
    assert_false(pf__assets_exists(&assets, "art/hero.png/more"));
    pf__assets_free(&assets);
}

TEST(the_exact_spelling_wins_and_then_the_order_of_bytes) {
    scratch_text("twins/art/a.txt", "small");
    if (access(scratch_path("twins/ART"), F_OK) == 0) {
        skip(); /* this disk ignores case itself */
    }
    scratch_text("twins/art/A.txt", "capital");
    scratch_text("twins/ART/b.txt", "other folder");
    Assets assets = {0};
    mount(&assets, "twins");
    expect_text(&assets, "art/a.txt", "small");
    expect_text(&assets, "art/A.txt", "capital");
    expect_text(&assets, "art/a.TXT", "capital");
    expect_text(&assets, "art/b.txt", "other folder");
    expect_list(&assets, "art", "art/A.txt art/b.txt ");
    pf__assets_free(&assets);
}

TEST(the_last_layer_wins_and_a_miss_names_them_all) {
    scratch_text("game/a.txt", "game's a");
    scratch_text("game/b.txt", "game's b");
    scratch_text("mod/A.TXT", "mod's a");
    Assets assets = {0};
    expect_refusal(&assets, "a.txt", PF_ERROR_MISSING, "a.txt: not found: there are no assets");
    mount(&assets, "game");
    mount(&assets, "mod");
    expect_text(&assets, "a.txt", "mod's a");
    expect_text(&assets, "b.txt", "game's b");

    char message[512];
    snprintf(message, sizeof message, "c.txt: not found in %s or %s", scratch_path("mod"),
             scratch_path("game"));
    expect_refusal(&assets, "c.txt", PF_ERROR_MISSING, message);

    AssetFile file;
    pf_error error;
    assert_true(pf__assets_read_layer(&assets, 0, "a.txt", &file, NULL));
    assert_string_equal((char *)file.bytes.data, "game's a");
    pf__asset_file_free(&file);
    assert_false(pf__assets_read_layer(&assets, 1, "b.txt", &file, &error));
    assert_int_equal(error.code, PF_ERROR_MISSING);
    assert_false(pf__assets_mount(&assets, scratch_path("absent"), &error));
    assert_contains(error.message, "absent: no such folder or zip");
    pf__assets_free(&assets);
}

TEST(no_name_reaches_outside) {
    scratch_text("fence/in/a.txt", "inside");
    const char *outside = scratch_text("fence/out.txt", "outside");
    Assets assets = {0};
    mount(&assets, "fence/in");
    const char *const names[] = {"../out.txt", "..\\out.txt", "x/../../out.txt", "../in/a.txt",
                                 outside,      "C:\\a.txt",   "./c:a.txt",       "\\\\host\\a"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        expect_refusal(&assets, names[i], PF_ERROR_ARGUMENT, "outside the assets");
        assert_false(pf__assets_exists(&assets, names[i]));
    }
    assert_null(pf__assets_list(&assets, "..", NULL));
    pf__assets_free(&assets);
}

TEST(links_work_only_while_they_stay_inside) {
    scratch_text("links/in/art/a.txt", "inside");
    scratch_text("links/in-other/b.txt", "outside");
    assert_int_equal(symlink("in", scratch_path("links/root")), 0);
    assert_int_equal(symlink("art/a.txt", scratch_path("links/in/near.txt")), 0);
    assert_int_equal(symlink("art", scratch_path("links/in/alias")), 0);
    assert_int_equal(symlink("../in-other/b.txt", scratch_path("links/in/far.txt")), 0);
    assert_int_equal(symlink("../in-other", scratch_path("links/in/door")), 0);
    assert_int_equal(symlink("loop", scratch_path("links/in/loop")), 0);
    assert_int_equal(mkfifo(scratch_path("links/in/pipe"), 0600), 0);
    Assets assets = {0};
    mount(&assets, "links/root");
    expect_text(&assets, "NEAR.txt", "inside");
    expect_text(&assets, "ALIAS/a.txt", "inside");
    expect_refusal(&assets, "FAR.txt", PF_ERROR_ARGUMENT, "far.txt: a link leads outside");
    expect_refusal(&assets, "door/b.txt", PF_ERROR_ARGUMENT, "a link leads outside");
    expect_refusal(&assets, "loop", PF_ERROR_MISSING, "not found");
    expect_refusal(&assets, "pipe", PF_ERROR_UNSUPPORTED, "a pipe or a device");
    expect_list(&assets, "", "near.txt ");
    expect_list(&assets, "door", "");
    assert_false(pf__assets_mount(&assets, scratch_path("links/in/pipe"), NULL));
    pf__assets_free(&assets);
}

TEST(lists_merge_layers_in_natural_order_without_junk) {
    const char *const files[] = {
        "a/Sky/10.png", "a/Sky/2.png",    "a/Sky/b.png", "a/Sky/.DS_Store", "a/Sky/THUMBS.DB",
        "a/Sky/2.png~", "a/Sky/in/3.png", "b/sky/A.png", "b/sky/2.PNG",     "b/sky/02.png"};
    for (int i = 0; i < PF_COUNT(files); i++) {
        scratch_text(files[i], "");
    }
    Assets assets = {0};
    mount(&assets, "a");
    mount(&assets, "b");
    expect_list(&assets, "sky\\", "sky/02.png sky/2.PNG sky/10.png sky/A.png sky/b.png ");
    expect_list(&assets, "absent", "");
    pf__assets_free(&assets);
}

TEST(a_new_file_is_found_by_its_exact_name) {
    scratch_text("live/old.txt", "old");
    Assets assets = {0};
    mount(&assets, "live");
    expect_list(&assets, "", "old.txt ");
    scratch_text("live/new.txt", "new");
    expect_text(&assets, "new.txt", "new");
    /* The listing was kept, which is what makes many look-ups cheap. */
    expect_list(&assets, "", "old.txt ");
    pf__assets_free(&assets);
}

TEST(accents_match_however_they_are_stored) {
    scratch_text("typed/" ETE_NFC "/" ETE_NFC ".txt", "game's");
    scratch_text("typed/" ETE_NFC "/z.txt", "z");
    scratch_text("mac/" ETE_NFD "/" ETE_NFD ".txt", "mod's");
    scratch_text("mac/" ETE_NFD "/" ETE_NFD "2.txt", "new");
    Assets assets = {0};
    mount(&assets, "typed");
    expect_text(&assets, ETE_NFD "/" ETE_NFD ".txt", "game's");
    mount(&assets, "mac");
    expect_text(&assets, ETE_NFC "/" ETE_NFC ".TXT", "mod's");
    expect_text(&assets, ETE_NFD "/" ETE_NFC "2.txt", "new");
    expect_list(&assets, ETE_NFD,
                ETE_NFC "/z.txt " ETE_NFC "/" ETE_NFC ".txt " ETE_NFC "/" ETE_NFC "2.txt ");
    assert_false(pf__assets_exists(&assets, ETE_NFC "/ete.txt"));
    pf__assets_free(&assets);
}

RUN_TESTS(cmocka_unit_test(accents_match_however_they_are_stored),
          cmocka_unit_test(case_and_slashes_make_no_difference),
          cmocka_unit_test(the_exact_spelling_wins_and_then_the_order_of_bytes),
          cmocka_unit_test(the_last_layer_wins_and_a_miss_names_them_all),
          cmocka_unit_test(no_name_reaches_outside),
          cmocka_unit_test(links_work_only_while_they_stay_inside),
          cmocka_unit_test(lists_merge_layers_in_natural_order_without_junk),
          cmocka_unit_test(a_new_file_is_found_by_its_exact_name))
