#include "expect.h"

#if PF_HAVE_ZIP

#include <zip.h>

#include "assets/pack.h"
#include "assets/zip_file.h"

/* Offsets in an entry of the zip's directory. */
enum { FLAGS_AT = 8, CRC_AT = 16, SIZE_AT = 24 };

/* Each entry holds its own name, but "NAME>TARGET" is a link. */
static void write_zip(const char *file, const char *const *entries) {
    zip_t *zip = zip_open(scratch_path(file), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(zip);
    for (zip_uint64_t i = 0; entries[i]; i++) {
        const char *arrow = strchr(entries[i], '>');
        const char *content = arrow ? arrow + 1 : entries[i];
        char name[100];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(entries[i], ">"), entries[i]);
        zip_source_t *source = zip_source_buffer(zip, content, strlen(content), 0);
        assert_int_equal(zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS), i);
        if (arrow) {
            zip_file_set_external_attributes(zip, i, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
        }
    }
    assert_int_equal(zip_close(zip), 0);
}

#define ZIP(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A small game with a zip over it. */
static Assets with_mod(const char *const *entries) {
    scratch_text("game/title.png", "game's title");
    scratch_text("game/backgrounds/1.png", "game's 1");
    scratch_text("game/blocks/red.png", "game's red");
    write_zip("mod.zip", entries);
    Assets assets = {0};
    mount(&assets, "game");
    mount(&assets, "mod.zip");
    return assets;
}

TEST(names_from_dos_and_windows_work) {
    Assets assets = with_mod(ZIP("TITLE.PNG", "BACKGROUNDS\\", "BACKGROUNDS\\10.PNG",
                                 "./backgrounds/2.png", "caf\x82.txt", "/rooted.txt"));
    expect_text(&assets, "title.png", "TITLE.PNG");
    expect_text(&assets, "backgrounds/10.png", "BACKGROUNDS\\10.PNG");
    expect_text(&assets, "caf\xC3\xA9.txt", "caf\x82.txt");
    expect_text(&assets, "rooted.txt", "/rooted.txt");
    expect_list(&assets, "backgrounds", "backgrounds/1.png backgrounds/2.png backgrounds/10.PNG ");
    assert_false(pf__assets_exists(&assets, "backgrounds"));
    pf__assets_free(&assets);
}

TEST(accents_from_macos_match_those_that_are_typed) {
    Assets assets = with_mod(ZIP(ETE_NFD "/blocks/" ETE_NFD ".png", ETE_NFD "/" ETE_NFC ".txt",
                                 ETE_NFC "/" ETE_NFC ".txt", ETE_NFC "/" ETE_NFD ".txt"));
    expect_text(&assets, "blocks/" ETE_NFC ".png", ETE_NFD "/blocks/" ETE_NFD ".png");
    expect_text(&assets, ETE_NFD ".txt", ETE_NFC "/" ETE_NFC ".txt");
    expect_list(&assets, "blocks", "blocks/red.png blocks/" ETE_NFC ".png ");
    pf__assets_free(&assets);
}

TEST(twins_are_chosen_as_in_a_folder) {
    Assets assets = with_mod(ZIP("a.txt", "A.txt"));
    expect_text(&assets, "a.txt", "a.txt");
    expect_text(&assets, "A.txt", "A.txt");
    expect_text(&assets, "a.TXT", "A.txt");
    pf__assets_free(&assets);
}

TEST(a_folder_round_everything_is_seen_through) {
    Assets assets = with_mod(ZIP("neon/", "neon/title.png", "neon/backgrounds/2.png", "README.txt",
                                 "__MACOSX/neon/._title.png", ".DS_Store"));
    expect_text(&assets, "title.png", "neon/title.png");
    expect_list(&assets, "backgrounds", "backgrounds/1.png backgrounds/2.png ");
    expect_list(&assets, "", "README.txt title.png ");
    pf__assets_free(&assets);
}

TEST(a_folder_that_the_game_has_is_taken_as_it_is) {
    Assets assets = with_mod(ZIP("Backgrounds/title.png"));
    expect_text(&assets, "title.png", "game's title");
    expect_text(&assets, "backgrounds/title.png", "Backgrounds/title.png");
    pf__assets_free(&assets);
}

TEST(a_mod_may_be_named_like_one_of_the_games_folders) {
    Assets assets = with_mod(ZIP("blocks/title.png", "blocks/backgrounds/1.png"));
    expect_text(&assets, "title.png", "blocks/title.png");
    expect_text(&assets, "backgrounds/1.png", "blocks/backgrounds/1.png");
    pf__assets_free(&assets);
}

TEST(a_folder_that_is_new_to_the_game_keeps_its_name) {
    Assets assets = with_mod(ZIP("music/song.mod"));
    expect_list(&assets, "music", "music/song.mod ");
    pf__assets_free(&assets);
}

TEST(a_pack_means_exactly_what_its_folder_did) {
    scratch_text("source/extras/title.png", "extra");
    PackList list = {0};
    assert_true(pf__pack_list(&list, scratch_path("source"), NULL));
    assert_true(pf__zip_write(scratch_path("pack.zip"), scratch_path("source"), &list.files,
                              (ZipOptions){0}, NULL));
    pf__pack_list_free(&list);
    Assets assets = {0};
    mount(&assets, "pack.zip");
    expect_text(&assets, "extras/title.png", "extra");
    assert_false(pf__assets_exists(&assets, "title.png"));
    pf__assets_free(&assets);
}

TEST(no_entry_or_link_reaches_outside) {
    Assets assets = with_mod(ZIP("../title.png", "C:\\title.png", "a.txt", "in/near>../a.txt",
                                 "far>../game/title.png", "loop>loop"));
    expect_text(&assets, "title.png", "game's title");
    expect_text(&assets, "in/near", "a.txt");
    expect_refusal(&assets, "far", PF_ERROR_ARGUMENT, "mod.zip/far: is a link to no file");
    expect_refusal(&assets, "loop", PF_ERROR_ARGUMENT, "is a link to no file");
    expect_list(&assets, "", "a.txt title.png ");
    pf__assets_free(&assets);
}

static void expect_damage(int offset, uint32_t value, pf_error_code code, const char *saying) {
    write_zip("whole.zip", ZIP("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"));
    pf_bytes zip = pf_file_read(scratch_path("whole.zip"), NULL);
    uint8_t *entry = zip.data;
    while (memcmp(entry, "PK\1\2", 4) != 0) {
        entry++;
    }
    for (int i = 0; i < 4; i++) {
        entry[offset + i] = (uint8_t)(value >> 8 * i);
    }
    scratch_file("damaged.zip", zip.data, zip.size);
    pf_bytes_free(&zip);
    Assets assets = {0};
    mount(&assets, "damaged.zip");
    expect_refusal(&assets, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", code, saying);
    pf__assets_free(&assets);
}

TEST(what_an_entry_claims_is_checked) {
    expect_damage(SIZE_AT, PF_MAX_ASSET_BYTES + 1, PF_ERROR_LIMIT, "512 MiB");
    expect_damage(SIZE_AT, 5, PF_ERROR_DAMAGED, "damaged.zip/aaa");
    expect_damage(SIZE_AT, PF_MAX_ASSET_BYTES, PF_ERROR_DAMAGED, "damaged.zip/aaa");
    expect_damage(CRC_AT, 1, PF_ERROR_DAMAGED, "CRC");
    expect_damage(FLAGS_AT, 1, PF_ERROR_UNSUPPORTED, "password");
}

TEST(a_zip_cut_off_anywhere_is_refused) {
    write_zip("whole.zip", ZIP("a.txt", "b/c.txt"));
    pf_bytes zip = pf_file_read(scratch_path("whole.zip"), NULL);
    assert_true(zip.size > 100);
    for (size_t size = 0; size < zip.size; size++) {
        Assets assets = {0};
        pf_error error;
        assert_false(pf__assets_mount(&assets, scratch_file("cut.zip", zip.data, size), &error));
        assert_contains(error.message, "cut.zip: is not a zip");
        pf__assets_free(&assets);
    }
    pf_bytes_free(&zip);
}

RUN_TESTS(cmocka_unit_test(names_from_dos_and_windows_work),
          cmocka_unit_test(accents_from_macos_match_those_that_are_typed),
          cmocka_unit_test(twins_are_chosen_as_in_a_folder),
          cmocka_unit_test(a_folder_round_everything_is_seen_through),
          cmocka_unit_test(a_folder_that_the_game_has_is_taken_as_it_is),
          cmocka_unit_test(a_mod_may_be_named_like_one_of_the_games_folders),
          cmocka_unit_test(a_folder_that_is_new_to_the_game_keeps_its_name),
          cmocka_unit_test(a_pack_means_exactly_what_its_folder_did),
          cmocka_unit_test(no_entry_or_link_reaches_outside),
          cmocka_unit_test(what_an_entry_claims_is_checked),
          cmocka_unit_test(a_zip_cut_off_anywhere_is_refused))

#else

TEST(a_zip_is_refused_by_naming_the_library) {
    Assets assets = {0};
    pf_error error;
    assert_false(pf__assets_mount(&assets, scratch_text("mod.zip", "PK"), &error));
    assert_int_equal(error.code, PF_ERROR_UNSUPPORTED);
    assert_contains(error.message, "libzip");
    pf__assets_free(&assets);
}

RUN_TESTS(cmocka_unit_test(a_zip_is_refused_by_naming_the_library))

#endif
