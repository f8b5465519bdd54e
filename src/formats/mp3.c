/* MP3 files, through mpg123. libsndfile decodes with it too, but lets it print, and guesses the
 * length of a file with no header, which cuts one of varying bit rate short. */
#include "formats/sound_codecs.h"

#include "base/error.h"
#include "base/reader.h"

/* Zeros often follow a tag, and stay behind when one is taken off. */
static void skip_tags(Reader *file) {
    while (read_match(file, "ID3", 3)) {
        reader_skip(file, 3);
        size_t size = 0;
        for (int i = 0; i < 4; i++) {
            size = size << 7 | read_u8(file);
        }
        reader_skip(file, size);
    }
    while (read_match(file, "\0", 1)) {
    }
}

bool pf__is_mp3(const void *bytes, size_t size) {
    Reader file = reader_of(bytes, size);
    bool has_tag = read_match(&file, "ID3", 3);
    file = reader_of(bytes, size);
    skip_tags(&file);
    if (has_tag) {
        return !read_match(&file, "fLaC", 4) && !read_match(&file, "RIFF", 4);
    }
    /* A frame starts with 11 set bits. Layer 1 is left out: it looks like UTF-16 text. */
    int header = read_be16(&file);
    return header >= 0xFFE0 && ((header & 6) == 2 || (header & 6) == 4);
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
        seek_mp3(stream, 0);
    }
}

static void read_title(Mp3 *self) {
    mpg123_id3v1 *old_tag = NULL;
    mpg123_id3v2 *tag = NULL;
    mpg123_id3(self->decoder, &old_tag, &tag);
    if (tag && tag->title && tag->title->fill > 0) {
        pf__stream_set_title(&self->stream, tag->title->p, tag->title->fill);
    } else if (old_tag) {
        pf__stream_set_title(&self->stream, old_tag->title, sizeof old_tag->title);
    }
}

/* Keeps to the rate and channels of the first frame, whatever later ones have. */
static bool start_decoder(Mp3 *self) {
    mpg123_handle *decoder = self->decoder;
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS, 0);
    mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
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
    read_title(self);
    if (!has_header) {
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
    self->reader = reader_of(memcpy(self->bytes, bytes, size), size);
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
