/* What the tests of folders and of zips share. */
#ifndef PF_TESTS_ASSETS_EXPECT_H
#define PF_TESTS_ASSETS_EXPECT_H

#include "support/support.h"

#include "assets/assets.h"
#include "base/buffer.h"

#define ETE_NFC "\u00E9t\u00E9"
#define ETE_NFD "e\u0301te\u0301"

static inline void mount(Assets *assets, const char *name) {
    pf_error error = {0};
    if (!pf__assets_mount(assets, scratch_path(name), &error)) {
        fail_msg("%s", error.message);
    }
}

static inline void expect_text(Assets *assets, const char *name, const char *text) {
    AssetFile file;
    pf_error error = {0};
    if (!pf__assets_read(assets, name, &file, &error)) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(error.code, PF_OK);
    assert_string_equal((const char *)file.bytes.data, text);
    assert_int_equal(file.bytes.size, strlen(text));
    assert_true(pf__assets_exists(assets, name));
    pf__asset_file_free(&file);
}

static inline void expect_refusal(Assets *assets, const char *name, pf_error_code code,
                                  const char *saying) {
    AssetFile file;
    pf_error error = {0};
    assert_false(pf__assets_read(assets, name, &file, &error));
    assert_contains(error.message, saying);
    assert_int_equal(error.code, code);
    assert_null(file.bytes.data);
}

/* `expected` has a space after each name. */
static inline void expect_list(Assets *assets, const char *folder, const char *expected) {
    char **names = pf__assets_list(assets, folder, NULL);
    assert_non_null(names);
    Buffer joined = {0};
    pf__buffer_extend(&joined, 0);
    for (char **name = names; *name; name++) {
        pf__buffer_printf(&joined, "%s ", *name);
    }
    assert_string_equal((const char *)joined.data, expected);
    pf__buffer_free(&joined);
    free(names);
}

#endif
