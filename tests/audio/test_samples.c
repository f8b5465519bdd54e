/* The sample sounds and songs beside the project, against what other programs make of them. */
#include "listen.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

#include "assets/sound_files.h"
#include "formats/audio/sound_codecs.h"
#include "formats/samples.h"

enum { FILE_NAME, FORMAT, CHANNELS, SECONDS, FRAME_RATE, FRAMES, HASH };
enum { HEARD_SECONDS = 5 }; /* of a longer song, only this much of each end is played */

static double number(const char *text) { return strtod(text, NULL); }

static bool is_timed_otherwise_by_libxmp(const char *name) {
    return strstr(name, "4th_Symmetriad.it") || strstr(name, "openmpt-test");
}

static bool lasts(double seconds, char **row) {
    double wanted = number(row[SECONDS]);
    return is_timed_otherwise_by_libxmp(row[FILE_NAME]) ||
           is_near(seconds, wanted, fmax(0.2, wanted * 0.02));
}

static bool has_hash(int16_t *samples, size_t count, const char *wanted) {
    pf__wav_samples(samples, count);
    struct sha256_ctx sha;
    sha256_init(&sha);
    sha256_update(&sha, count * sizeof *samples, (const uint8_t *)samples);
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(&sha, sizeof digest, digest);
    char hex[BASE16_ENCODE_LENGTH(sizeof digest) + 1] = "";
    base16_encode_update(hex, sizeof digest, digest);
    return strcmp(wanted, "-") == 0 || strcmp(wanted, hex) == 0;
}

/* Each check says what is wrong; NULL if nothing is. */
static const char *check_sound(Stream *stream, char **row) {
    if (stream->channels != number(row[CHANNELS]) || stream->rate != number(row[FRAME_RATE])) {
        return "its channels or rate differ";
    }
    int frames = 0;
    int16_t *samples = pf__stream_read_all(stream, &frames, NULL);
    assert_non_null(samples);
    size_t count = (size_t)frames * (size_t)stream->channels;
    bool same = frames == number(row[FRAMES]) && has_hash(samples, count, row[HASH]);
    free(samples);
    return same ? NULL : "its samples differ";
}

static const char *check_song(Stream *stream, char **row) {
    static int16_t samples[2 * 3 * HEARD_SECONDS * RATE];
    Heard start = {samples, stream->read(stream, samples, HEARD_SECONDS * RATE, false)};
    if (loudness(start, LEFT) < 20 && !strstr(row[FILE_NAME], "openmpt-test")) {
        return "it is silent";
    }
    int64_t frames = start.frames;
    if (stream->frames > 2 * HEARD_SECONDS * RATE) {
        frames = stream->frames - HEARD_SECONDS * RATE;
        stream->seek(stream, frames);
    }
    frames += stream->read(stream, samples, PF_COUNT(samples) / 2, false);
    if (stream->rings_on && frames > stream->frames) {
        frames = stream->frames;
    }
    return lasts((double)frames / RATE, row) ? NULL : "it ends at another time";
}

static bool check_file(char **row) {
    pf_error error = {0};
    pf_bytes bytes = read_sample(row[FILE_NAME]);
    pf_sound_file file = {.bytes = bytes.data, .size = bytes.size};
    Stream *stream = pf__sound_open_playable(&file, RATE, &error);
    pf_bytes_free(&bytes);
    const char *fault = error.message;
    if (stream) {
        bool is_song = strcmp(row[FRAMES], "-") == 0;
        fault = is_song ? check_song(stream, row) : check_sound(stream, row);
        fault = lasts(stream->info.length_ms / 1000.0, row) ? fault : "its stated length differs";
        stream->close(stream);
    } else if (strcmp(row[FILE_NAME], "music/adlib-adlib.s3m") == 0) {
        return strstr(error.message, "libxmp") != NULL;
    }
    if (fault) {
        print_error("%s: %s\n", row[FILE_NAME], fault);
    }
    return !fault;
}

static void check_table(bool midi, int least_files) {
    Table table = table_open("MUSIC.tsv");
    int files = 0;
    int faults = 0;
    while (table_next(&table)) {
        if (midi == (strncmp(table.row[FORMAT], "MIDI", 4) == 0)) {
            files++;
            faults += !check_file(table.row);
        }
    }
    table_close(&table);
    assert_true(files >= least_files);
    assert_int_equal(faults, 0);
}

TEST(every_module_and_sound_is_as_expected) { check_table(false, 30); }

TEST(every_midi_song_is_as_expected) {
    skip_without_soundfont();
    check_table(true, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_module_and_sound_is_as_expected),
                                       cmocka_unit_test(every_midi_song_is_as_expected)};
    return HAVE_DECODERS && have_samples() ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
