#include "support/support.h"

#include <unistd.h>

#include "os/file_times.h"
#include "os/files.h"
#include "os/process.h"
#include "os/scratch.h"

static int capture(const char *script, Capture stream, Buffer *text) {
    char words[3][80] = {"sh", "-c"};
    snprintf(words[2], sizeof words[2], "%s", script);
    pf__buffer_clear(text);
    return pf__process_capture((char *[]){words[0], words[1], words[2], NULL}, stream, text, NULL);
}

TEST(one_stream_is_captured_with_the_status) {
    Buffer text = {0};
    assert_int_equal(capture("printf out; printf err >&2; exit 3", CAPTURE_OUTPUT, &text), 3);
    assert_string_equal(text.data, "out");
    assert_int_equal(capture("printf err >&2; kill $$", CAPTURE_ERRORS, &text), 128 + 15);
    assert_string_equal(text.data, "err");
    /* More than a pipe holds. */
    assert_int_equal(capture("head -c 300000 /dev/zero", CAPTURE_OUTPUT, &text), 0);
    assert_int_equal(text.size, 300000);
    pf__buffer_free(&text);
}

TEST(a_missing_program_is_named) {
    char name[] = "no-such-program";
    pf_error error;
    assert_true(pf__program_exists("sh") && !pf__program_exists(name));
    assert_int_equal(pf__process_run((char *[]){name, NULL}, NULL, &error), -1);
    assert_contains(error.message, "no-such-program: cannot be run");
}

TEST(a_scratch_folder_goes_without_what_it_links_to) {
    const char *kept = scratch_text("kept/file", "text");
    char *folder = pf__scratch_make(NULL);
    assert_non_null(folder);
    char link[4096];
    snprintf(link, sizeof link, "%s/link", folder);
    assert_int_equal(symlink(scratch_path("kept"), link), 0);
    pf__remove_tree(folder);
    assert_true(pf__path_kind(folder) == PATH_MISSING && pf__path_kind(kept) == PATH_FILE);
    free(folder);
}

TEST(a_stamp_follows_its_file) {
    const char *path = scratch_path("stamped");
    uint64_t missing = pf__file_stamp(path, 0);
    uint64_t first = pf__file_stamp(scratch_text("stamped", "a"), 0);
    assert_true(first != missing && first == pf__file_stamp(path, 0));
    assert_true(first != pf__file_stamp(scratch_text("stamped", "ab"), 0));
}

RUN_TESTS(cmocka_unit_test(one_stream_is_captured_with_the_status),
          cmocka_unit_test(a_missing_program_is_named),
          cmocka_unit_test(a_scratch_folder_goes_without_what_it_links_to),
          cmocka_unit_test(a_stamp_follows_its_file))
