#include "support/support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/files.h"

static void assert_holds(const char *path, const char *text) {
    pf_bytes bytes = pf_file_read(path, NULL);
    assert_non_null(bytes.data);
    assert_int_equal(bytes.size, strlen(text));
    assert_string_equal((const char *)bytes.data, text);
    pf_bytes_free(&bytes);
}

static bool count_name(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
    return true;
}

static int count_files(const char *folder) {
    int count = 0;
    assert_true(pf__folder_list(folder, count_name, &count, NULL));
    return count;
}

TEST(a_write_goes_through_a_link_and_keeps_permissions) {
    const char *real = scratch_text("link/real", "old");
    assert_int_equal(chmod(real, 0600), 0);
    assert_int_equal(symlink("real", scratch_path("link/alias")), 0);
    assert_true(pf_file_write(scratch_path("link/alias"), "new", 3, NULL));
    assert_holds(real, "new");
    struct stat status;
    assert_int_equal(stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_true(pf__same_file(real, scratch_path("link/alias")));
    assert_int_equal(count_files(scratch_path("link")), 2);
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_alone) {
    const char *path = scratch_text("full/file", "old");
    static const char large[10000] = {1};
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    pf_error error;
    bool written = pf_file_write(path, large, sizeof large, &error);
    setrlimit(RLIMIT_FSIZE, &before);

    assert_false(written);
    assert_contains(error.message, "file: cannot be written: File too large");
    assert_holds(path, "old");
    assert_int_equal(count_files(scratch_path("full")), 1);
}

TEST(reading_says_why_it_cannot) {
    pf_error error;
    assert_null(pf_file_read(scratch_path("absent"), &error).data);
    assert_int_equal(error.code, PF_ERROR_MISSING);
    assert_null(pf_file_read(scratch_path("."), &error).data);
    assert_contains(error.message, "is a folder");

    const char *huge = scratch_text("huge", "");
    assert_holds(huge, "");
    assert_int_equal(truncate(huge, (off_t)PF_MAX_ASSET_BYTES + 1), 0);
    assert_null(pf_file_read(huge, &error).data);
    assert_contains(error.message, "limit of 512 MiB");
}

TEST(each_damaged_file_gets_a_name_of_its_own) {
    free(pf__file_keep_aside(scratch_text("scores", "first"), NULL));
    free(pf__file_keep_aside(scratch_text("scores", "second"), NULL));
    assert_holds(scratch_path("scores.damaged"), "first");
    assert_holds(scratch_path("scores.damaged-2"), "second");
    assert_int_equal(pf__path_kind(scratch_path("scores")), PATH_MISSING);
}

TEST(folders_are_made_at_any_depth) {
    assert_true(pf__folder_make(scratch_path("a/b/c/"), NULL));
    assert_int_equal(pf__path_kind(scratch_path("a/b/c")), PATH_FOLDER);
    scratch_text("plain", "");
    pf_error error;
    assert_false(pf__folder_make(scratch_path("plain/inner"), &error));
    assert_contains(error.message, "plain: cannot be made as a folder");
}

RUN_TESTS(cmocka_unit_test(a_write_goes_through_a_link_and_keeps_permissions),
          cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_alone),
          cmocka_unit_test(reading_says_why_it_cannot),
          cmocka_unit_test(each_damaged_file_gets_a_name_of_its_own),
          cmocka_unit_test(folders_are_made_at_any_depth))
