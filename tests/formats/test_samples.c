/* The sample pictures and palettes beside the project, against their tables of expected hashes. */
#include "support/support.h"

#include <nettle/sha2.h>

#include "damage.h"
#include "formats/image/picture.h"
#include "samples.h"

enum { FILE_NAME, FRAME, WIDTH, HEIGHT, RGBA_HASH, INDEX_HASH, PALETTE_FILE = 8 };

static bool hash_is(const uint8_t *bytes, size_t size, const char *expected) {
    struct sha256_ctx sha;
    uint8_t digest[SHA256_DIGEST_SIZE];
    char hex[sizeof digest * 2 + 1];
    sha256_init(&sha);
    sha256_update(&sha, size, bytes);
    sha256_digest(&sha, sizeof digest, digest);
    for (size_t i = 0; i < sizeof digest; i++) {
        snprintf(hex + i * 2, 3, "%02x", digest[i]);
    }
    return strcmp(expected, "-") == 0 || strcmp(expected, hex) == 0;
}

static int number(const char *text) { return (int)strtol(text, NULL, 10); }

/* What is wrong with a frame; NULL if nothing is. */
static const char *compare(const pf_picture_frame *frame, char **row) {
    if (frame->width != number(row[WIDTH]) || frame->height != number(row[HEIGHT])) {
        return "its size differs";
    }
    size_t area = frame_area(frame);
    if (!hash_is(frame->indices, frame->indices ? area : 0, row[INDEX_HASH])) {
        return "its indices differ";
    }
    uint8_t *rgba = malloc(area * 4);
    assert_non_null(rgba);
    pf_picture_frame_rgba(frame, rgba);
    bool same = hash_is(rgba, area * 4, row[RGBA_HASH]);
    free(rgba);
    return same ? NULL : "its colours differ";
}

static pf_picture *decode_sample(char **row, pf_error *error) {
    pf_palette palette = {0};
    pf_picture_options options = {0};
    if (strcmp(row[PALETTE_FILE], "-") != 0) {
        pf_bytes bytes = read_sample(row[PALETTE_FILE]);
        assert_true(pf_palette_decode(bytes.data, bytes.size, &palette, error) > 0);
        pf_bytes_free(&bytes);
        options.palette = &palette;
    }
    pf_bytes bytes = read_sample(row[FILE_NAME]);
    pf_picture *picture = pf_picture_decode(bytes.data, bytes.size, &options, error);
    pf_bytes_free(&bytes);
    return picture;
}

/* The table merges these files' zero-delay images, so its frame 0 is their last. */
static int merged_frames(const char *name) {
    static const struct {
        const char *name;
        int count;
    } files[] = {{"gif/pygif-images-combine.gif", 3},
                 {"gif/pygif-images-overlap.gif", 1},
                 {"gif/pygif-dispose-restore-previous.gif", 1}};
    for (int i = 0; i < PF_COUNT(files); i++) {
        if (strcmp(name, files[i].name) == 0) {
            return files[i].count;
        }
    }
    return 0;
}

/* Checks the rows of one file, and moves on to the first row of the next. */
static bool check_file(Table *table) {
    const char *name = table->row[FILE_NAME];
    pf_error error = {0};
    pf_picture *picture = decode_sample(table->row, &error);
    const char *fault = picture ? NULL : error.message;
    int frame = merged_frames(name);
    do {
        if (picture && !fault) {
            fault = frame < picture->frame_count ? compare(&picture->frames[frame++], table->row)
                                                 : "has too few frames";
        }
    } while (table_next(table) && strcmp(table->row[FILE_NAME], name) == 0);
    if (picture && !fault && frame != picture->frame_count) {
        fault = "has too many frames";
    }
    pf_picture_destroy(picture);
    if (strcmp(name, "gif/pygif-max-codes.gif") == 0) {
        return error.code == PF_ERROR_DAMAGED; /* giflib refuses it */
    }
    if (fault) {
        print_error("%s, after %d frames: %s\n", name, frame, fault);
    }
    return !fault;
}

TEST(every_frame_is_as_expected) {
    Table table = table_open("EXPECTED.tsv");
    int files = 0;
    int faults = 0;
    for (table_next(&table); table.row[0]; files++) {
        faults += !check_file(&table);
    }
    table_close(&table);
    assert_true(files > 200);
    assert_int_equal(faults, 0);
}

TEST(every_palette_is_as_expected) {
    enum { BITS = 2, COLOR_COUNT, RGB_HASH };
    Table table = table_open("PALETTES.tsv");
    int files = 0;
    for (; table_next(&table); files++) {
        pf_bytes bytes = read_sample(table.row[FILE_NAME]);
        pf_palette palette;
        int count = pf_palette_decode(bytes.data, bytes.size, &palette, NULL);
        pf_bytes_free(&bytes);
        /* The table has 6-bit parts as they are stored, not widened. */
        for (int i = 0; i < count && number(table.row[BITS]) == 6; i++) {
            palette.colors[i] = pf_color_to_6bit(palette.colors[i]);
        }
        if (count != number(table.row[COLOR_COUNT]) ||
            !hash_is((const uint8_t *)palette.colors, (size_t)count * 3, table.row[RGB_HASH])) {
            fail_msg("%s: its %d colours differ", table.row[FILE_NAME], count);
        }
    }
    table_close(&table);
    assert_true(files > 20);
}

/* Set PF_DAMAGE_TRIES for a denser pass than CI has time for. */
TEST(damaged_samples_give_a_picture_or_one_line) {
    const char *given = getenv("PF_DAMAGE_TRIES");
    Table table = table_open("EXPECTED.tsv");
    int faults = 0;
    while (table_next(&table)) {
        if (number(table.row[FRAME]) == 0) {
            pf_bytes bytes = read_sample(table.row[FILE_NAME]);
            int tries = bytes.size > 20000 ? 4 : 20;
            if (!survives_damage(bytes, NULL, given ? number(given) : tries)) {
                print_error("that was %s\n", table.row[FILE_NAME]);
                faults++;
            }
            pf_bytes_free(&bytes);
        }
    }
    table_close(&table);
    assert_int_equal(faults, 0);
}

TEST(short_arrays_are_the_only_bsave_samples_that_warn) {
    enum { MISSING_BYTES = 8 };
    Table table = table_open("BSAVE.tsv");
    while (table_next(&table)) {
        pf_bytes bytes = read_sample(table.row[FILE_NAME]);
        pf_picture *picture = pf_picture_decode(bytes.data, bytes.size, NULL, NULL);
        assert_non_null(picture);
        if (number(table.row[MISSING_BYTES]) > 0) {
            assert_contains(picture->warning, table.row[MISSING_BYTES]);
        } else {
            assert_string_equal(picture->warning, "");
        }
        pf_picture_destroy(picture);
        pf_bytes_free(&bytes);
    }
    table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_is_as_expected),
        cmocka_unit_test(every_palette_is_as_expected),
        cmocka_unit_test(damaged_samples_give_a_picture_or_one_line),
        cmocka_unit_test(short_arrays_are_the_only_bsave_samples_that_warn)};
    return have_samples() ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
