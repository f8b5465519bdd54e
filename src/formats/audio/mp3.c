/* MP3 files, through mpg123. libsndfile decodes with it too, but lets it print, and guesses the
 * length of a file with no header, which cuts one of varying bit rate short. */
#include "formats/audio/sound_codecs.h"

#include "base/error.h"
#include "formats/audio/sound_tags.h"

enum { MAX_JUNK_BYTES = 4096, FRAMES_IN_A_RUN = 4 };

/* A frame starts with 11 set bits. Layer 1 is left out: it looks like UTF-16 text. */
bool pf__mp3_starts(Reader file) {
    int header = read_be16(&file);
    return header >= 0xFFE0 && ((header & 6) == 2 || (header & 6) == 4);
}

/* The size of the layer 3 frame that comes next; 0 if none does. */
static size_t frame_size(Reader file) {
    static const int kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const int rates[4] = {44100, 48000, 32000};
    static const int rate_divisors[4] = {4, 0, 2, 1}; /* for MPEG 2.5, nothing, 2 and 1 */
    uint32_t header = read_be32(&file);
    int divisor = rate_divisors[header >> 19 & 3];
    int bits = 1000 * kilobits[divisor == 1][header >> 12 & 15];
    int rate = divisor ? rates[header >> 10 & 3] / divisor : 0;
    if ((header & 0xFFE60000) != 0xFFE20000 || bits == 0 || rate == 0) {
        return 0;
    }
    return (size_t)((divisor == 1 ? 144 : 72) * bits / rate) + (header >> 9 & 1);
}

bool pf__mp3_is_near(Reader file) {
    for (int junk = 0; junk < MAX_JUNK_BYTES && read_bytes(&file, 1); junk++) {
        int frames = 0;
        for (Reader at = file; frames < FRAMES_IN_A_RUN && frame_size(at) > 0; frames++) {
            reader_skip(&at, frame_size(at));
        }
        if (frames == FRAMES_IN_A_RUN) {
            return true;
        }
    }
    return false;
}

#if PF_HAVE_MPG123
#include <stdlib.h>

#include <mpg123.h>

#include "audio/memory_file.h"

enum {
    MAX_PADDING = 2 * 1152, /* frames of silence that an encoder may add at each end */
    USUAL_PADDING = 1105
};

typedef struct Mp3 {
    Stream stream;
    mpg123_handle *decoder;
    Reader reader;
    uint8_t bytes[];
} Mp3;

static mpg123_ssize_t file_read(void *reader, void *out, size_t size) {
    return (mpg123_ssize_t)reader_copy(reader, out, size);
}

static off_t file_seek(void *reader, off_t offset, int origin) {
    return reader_move(reader, offset, origin) ? (off_t)((Reader *)reader)->position : -1;
}

static int read_mp3(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    size_t frame_bytes = (size_t)stream->channels * sizeof *out;
    size_t wanted = (size_t)frames * frame_bytes;
    size_t done = 0;
    for (int status = MPG123_NEW_FORMAT; status == MPG123_NEW_FORMAT && done < wanted;) {
        size_t part = 0;
        status = mpg123_read(((Mp3 *)stream)->decoder, (uint8_t *)out + done, wanted - done, &part);
        done += part;
    }
    stream->place.frame += (int64_t)(done / frame_bytes);
    return (int)(done / frame_bytes);
}

static void seek_mp3(Stream *stream, int64_t frame) {
    if (frame != stream->place.frame &&
        mpg123_seek(((Mp3 *)stream)->decoder, (off_t)frame, SEEK_SET) >= 0) {
        stream->place.frame = frame;
    }
}

static void close_mp3(Stream *stream) {
    mpg123_delete(((Mp3 *)stream)->decoder);
    free(stream);
}

/* How many frames at one end are nearly silent, beside the sound next to them. */
static int padding_at(Stream *stream, bool is_end) {
    enum { FRAMES = 2 * MAX_PADDING };
    int16_t samples[2 * FRAMES] = {0};
    seek_mp3(stream, is_end ? stream->frames - FRAMES : 0);
    read_mp3(stream, samples, FRAMES, false);
    int count = FRAMES * stream->channels;
    int peak = 0;
    for (int i = 0; i < count; i++) {
        peak = pf_max(peak, abs(samples[i]));
    }
    for (int i = 0; i < MAX_PADDING * stream->channels; i++) {
        if (abs(samples[is_end ? count - 1 - i : i]) > peak / 8) {
            return i / stream->channels;
        }
    }
    return USUAL_PADDING;
}

/* Only a LAME header says how much silence the encoder added. Without one, it is measured. */
static void loop_inside_padding(Stream *stream) {
    if (stream->frames >= 4 * MAX_PADDING && stream->frames <= INT32_MAX) {
        stream->loop_start = padding_at(stream, false);
        stream->loop_end = (int)stream->frames - padding_at(stream, true);
        stream->loop_is_guessed = true;
        seek_mp3(stream, 0);
    }
}

static Span span_of_text(const mpg123_string *text) {
    return span_of(text && text->fill > 0 ? text->p : "");
}

/* Converters keep an Ogg file's loop points as ID3v2's free text. */
static void read_tags(Mp3 *self) {
    mpg123_id3v2 *tag = NULL;
    mpg123_id3(self->decoder, NULL, &tag);
    Span title = span_of_text(tag ? tag->title : NULL);
    if (title.length > 0) {
        pf__stream_set_title(&self->stream, title.text, title.length);
    }
    LoopTags loop = {0};
    for (size_t i = 0; tag && i < tag->extras; i++) {
        pf__loop_tags_note(&loop, span_of_text(&tag->extra[i].description),
                           span_of_text(&tag->extra[i].text));
    }
    pf__loop_tags_apply(&loop, &self->stream, self->stream.rate);
}

/* Keeps to the rate and channels of the first frame, whatever later ones have. */
static bool start_decoder(Mp3 *self) {
    mpg123_handle *decoder = self->decoder;
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS, 0);
    mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
    /* A small frame's data may start ten frames earlier, and without it a seek gives silence. */
    mpg123_param(decoder, MPG123_PREFRAMES, 16, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_replace_reader_handle(decoder, file_read, file_seek, NULL);
    long rate = 0;
    if (mpg123_open_handle(decoder, &self->reader) != MPG123_OK ||
        mpg123_getformat(decoder, &rate, &self->stream.channels, NULL) != MPG123_OK) {
        return false;
    }
    self->stream.rate = (int)rate;
    mpg123_format_none(decoder);
    return mpg123_format(decoder, rate, self->stream.channels, MPG123_ENC_SIGNED_16) == MPG123_OK;
}

static bool open_file(Mp3 *self, pf_error *error) {
    Stream *stream = &self->stream;
    if (!start_decoder(self)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is an MP3 file that is cut off or damaged");
    }
    long delay = -1;
    mpg123_getstate(self->decoder, MPG123_ENC_DELAY, &delay, NULL);
    bool has_header = delay >= 0;
    int64_t stated = has_header ? mpg123_length(self->decoder) : 0;
    int64_t frames = mpg123_scan(self->decoder) == MPG123_OK ? mpg123_length(self->decoder) : 0;
    if (frames < stated - stated / 100) {
        return pf__stream_fail_short(stream, frames, stated, error);
    }
    if (!pf__sound_fits(frames > 0, stream->channels, stream->rate, error)) {
        return false;
    }
    stream_set_length(stream, frames);
    stream->info.channel_count = stream->channels;
    read_tags(self);
    if (!has_header && stream->loop_end == 0) {
        loop_inside_padding(stream);
    }
    return true;
}

Stream *pf__mp3_open(const void *bytes, size_t size, pf_error *error) {
    Mp3 *self = calloc(1, sizeof *self + size);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    self->stream =
        (Stream){.read = read_mp3, .seek = seek_mp3, .close = close_mp3, .info.format = "MP3"};
    Span title = pf__id3v1_title(bytes, size);
    pf__stream_set_title(&self->stream, title.text, title.length);
    /* mpg123 would look for frames inside a tag that it does not know. */
    self->reader = reader_of(memcpy(self->bytes, bytes, size), pf__tags_trim(bytes, size, 0));
    self->decoder = mpg123_new(NULL, NULL);
    if (!(self->decoder ? open_file(self, error) : FAIL_MEMORY(error))) {
        close_mp3(&self->stream);
        return NULL;
    }
    return &self->stream;
}

#else

Stream *pf__mp3_open(const void *bytes, size_t size, pf_error *error) {
    (void)bytes, (void)size;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks mpg123, which reads MP3");
    return NULL;
}

#endif
