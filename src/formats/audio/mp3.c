/* MP3 files: finding their frames, and leaving out the silence that an encoder adds. All of that is
 * done here, so that a file has one length whichever library decodes the frames. */
#include "formats/audio/sound_codecs.h"

#include <stdlib.h>

#include "base/array.h"
#include "formats/audio/decoder.h"
#include "formats/audio/mp3_frame.h"
#include "formats/audio/sound_tags.h"

enum { MAX_JUNK_BYTES = 4096, FRAMES_IN_A_RUN = 4, MIN_FRAME_BYTES = 24, MAX_FRAME_BYTES = 2880 };
enum { MAX_RESERVOIR_BYTES = 511, MAX_OVERHEAD_BYTES = 38 };
enum {
    DECODER_DELAY = 529,
    MAX_PADDING = 2 * MP3_MAX_FRAMES, /* of silence that an encoder may add at each end */
    USUAL_PADDING = 1105,
    MAX_RATE_RATIO = 6
};

typedef struct Header {
    int size; /* in bytes; 0 if there is no frame */
    int rate, channels, frames;
    int side_info_size;
} Header;

typedef struct Entry {
    uint32_t offset, size;
    int64_t start; /* in the decoded sound, before any is left out */
} Entry;

typedef struct Mp3 {
    Decoder decoder;
    Mp3State *state;
    Entry *index;
    int count, capacity, next;
    int delay;
    int free_size; /* of an unpadded frame, if the bit rate is none of the standard ones */
} Mp3;

/* A frame starts with 11 set bits. Layer 1 is left out: it looks like UTF-16 text. */
bool pf__mp3_starts(Reader file) {
    int header = read_be16(&file);
    return header >= 0xFFE0 && ((header & 6) == 2 || (header & 6) == 4);
}

static Header header_at(Reader file, int free_size) {
    static const int16_t kilobits[3][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}};
    static const int rates[4] = {44100, 48000, 32000};
    static const int rate_divisors[4] = {4, 0, 2, 1}; /* for MPEG 2.5, nothing, 2 and 1 */
    Reader rest = file;
    uint32_t bits = read_be32(&rest);
    int divisor = rate_divisors[bits >> 19 & 3];
    if (!pf__mp3_starts(file) || divisor == 0 || rates[bits >> 10 & 3] == 0) {
        return (Header){0};
    }
    bool is_layer_2 = bits >> 18 & 1;
    Header header = {.rate = rates[bits >> 10 & 3] / divisor,
                     .channels = (bits >> 6 & 3) == 3 ? 1 : 2,
                     .frames = divisor == 1 || is_layer_2 ? MP3_MAX_FRAMES : MP3_MAX_FRAMES / 2};
    header.side_info_size = divisor == 1 ? 15 * header.channels + 2 : 8 * header.channels + 1;
    int bit_rate = 1000 * kilobits[divisor == 1 ? 1 + is_layer_2 : 0][bits >> 12 & 15];
    int padding = (int)(bits >> 9 & 1);
    if (bit_rate > 0) {
        header.size = header.frames / 8 * bit_rate / header.rate + padding;
    } else if (free_size > 0 && (bits >> 12 & 15) == 0) {
        header.size = free_size + padding;
    }
    return (size_t)header.size <= reader_left(&file) ? header : (Header){0};
}

/* How many frames of one rate come next, up to a run. */
static int run_length(Reader file, int free_size) {
    int rate = header_at(file, free_size).rate;
    int count = 0;
    for (Header next; count < FRAMES_IN_A_RUN && (next = header_at(file, free_size)).size > 0 &&
                      next.rate == rate;
         count++) {
        reader_skip(&file, (size_t)next.size);
    }
    return count;
}

bool pf__mp3_is_near(Reader file) {
    for (int junk = 0; junk < MAX_JUNK_BYTES && read_bytes(&file, 1); junk++) {
        if (run_length(file, 0) == FRAMES_IN_A_RUN) {
            return true;
        }
    }
    return false;
}

/* A frame with a free bit rate does not give its size. Returns 0 for any other. */
static int find_free_size(Reader file) {
    for (int size = MIN_FRAME_BYTES; size <= MAX_FRAME_BYTES && !header_at(file, 0).size; size++) {
        if (run_length(file, size) == FRAMES_IN_A_RUN) {
            return size;
        }
    }
    return 0;
}

/* Steps over tags and junk. After them, a header alone may be chance. */
static Header find_frame(Reader *file, int free_size, bool follows_frame) {
    if (!follows_frame || header_at(*file, free_size).size == 0) {
        pf__tags_skip(file);
        while (reader_left(file) > 0 &&
               (!pf__mp3_starts(*file) || run_length(*file, free_size) < 2)) {
            reader_skip(file, 1);
        }
    }
    return header_at(*file, free_size);
}

static int frames_at_rate(Header header, int rate) {
    return header.frames * rate / pf_max(header.rate, 1);
}

/* Files that were joined end to end keep to the rate and channels of the first. */
static bool decode_mp3(Decoder *decoder) {
    Mp3 *self = (Mp3 *)decoder;
    if (self->next == self->count || !self->state) {
        return false;
    }
    Entry entry = self->index[self->next++];
    Reader frame = reader_of(decoder->file.data + entry.offset, entry.size);
    Header header = header_at(frame, self->free_size);
    int channels = decoder->stream.channels;
    decoder->count = frames_at_rate(header, decoder->stream.rate);
    bool is_alike = header.channels == channels && header.rate == decoder->stream.rate;
    int16_t other[2 * MP3_MAX_FRAMES];
    int16_t *samples = is_alike ? decoder->block : other;
    if (!pf__mp3_decode_frame(self->state, frame, samples)) {
        memset(samples, 0, sizeof other);
    }
    for (int i = 0; !is_alike && i < decoder->count * channels; i++) {
        const int16_t *from =
            other + i / channels * header.frames / decoder->count * header.channels;
        int last = header.channels - 1;
        decoder->block[i] = (int16_t)(channels == 1 ? (from[0] + from[last]) / 2 : from[i & last]);
    }
    return true;
}

static int64_t seek_mp3(Decoder *decoder, int64_t frame) {
    Mp3 *self = (Mp3 *)decoder;
    int low = 0;
    for (int high = self->count; high - low > 1;) {
        int middle = low + (high - low) / 2;
        *(self->index[middle].start <= frame + self->delay ? &low : &high) = middle;
    }
    /* The filters need two frames, and those may keep their data in frames before them. */
    self->next = pf_max(low - 2, 0);
    for (int bytes = 0; bytes < MAX_RESERVOIR_BYTES && self->next > 0;) {
        bytes += pf_max((int)self->index[--self->next].size - MAX_OVERHEAD_BYTES, 1);
    }
    pf__mp3_state_destroy(self->state);
    self->state = pf__mp3_state_create(self->free_size, NULL);
    return self->index[self->next].start - self->delay;
}

/* How many frames at one end are nearly silent, beside the sound next to them. */
static int padding_at(Stream *stream, bool is_end) {
    enum { FRAMES = 2 * MAX_PADDING };
    int16_t samples[2 * FRAMES] = {0};
    stream->seek(stream, is_end ? stream->frames - FRAMES : 0);
    stream->read(stream, samples, FRAMES, false);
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
        stream->seek(stream, 0);
    }
}

/* What the first frame says of the file, if it holds a Xing header in place of sound. */
typedef struct Xing {
    bool is_present, has_lame;
    int64_t frames;
    int delay, padding;
} Xing;

static Xing read_xing(Reader file, Header header) {
    Reader frame = read_part(&file, (size_t)header.size);
    reader_skip(&frame, 4 + (size_t)header.side_info_size);
    if (!read_match(&frame, "Xing", 4) && !read_match(&frame, "Info", 4)) {
        return (Xing){0};
    }
    uint32_t has = read_be32(&frame);
    Xing xing = {true, .frames = has & 1 ? (int64_t)read_be32(&frame) * header.frames : 0};
    reader_skip(&frame, (has & 2 ? 4U : 0) + (has & 4 ? 100U : 0) + (has & 8 ? 4U : 0));
    bool names_encoder = read_u8(&frame) != 0;
    reader_skip(&frame, 19);
    int gaps = (int)(read_be32(&frame) & 0xFFFFFF);
    xing.has_lame = names_encoder && !frame.overrun;
    xing.delay = xing.has_lame ? gaps >> 12 : 0;
    xing.padding = xing.has_lame ? gaps & 0xFFF : 0;
    return xing;
}

/* Returns the length of all the frames; -1 if memory ran out. */
static int64_t make_index(Mp3 *self, Reader file) {
    int64_t frames = 0;
    for (Header header; (header = find_frame(&file, self->free_size, true)).size > 0;) {
        Entry entry = {(uint32_t)file.position, (uint32_t)header.size, frames};
        if (!array_append(&self->index, &self->count, &self->capacity, &entry, sizeof entry,
                          NULL)) {
            return -1;
        }
        frames += frames_at_rate(header, self->decoder.stream.rate);
        reader_skip(&file, (size_t)header.size);
    }
    return frames;
}

static bool open_mp3(Decoder *decoder, pf_error *error) {
    Mp3 *self = (Mp3 *)decoder;
    Stream *stream = &decoder->stream;
    Reader whole = decoder->file;
    decoder->file.size = pf__tags_trim(whole.data, whole.size, 0);
    Reader file = decoder->file;
    pf__tags_skip(&file);
    self->free_size = find_free_size(file);
    Header first = find_frame(&file, self->free_size, false);
    if (first.size == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is an MP3 file that is cut off or damaged");
    }
    self->state = pf__mp3_state_create(self->free_size, error);
    if (!self->state || !pf__decoder_describe(decoder, "MP3", first.rate, first.channels,
                                              MAX_RATE_RATIO * MP3_MAX_FRAMES, error)) {
        return false;
    }
    Xing xing = read_xing(file, first);
    reader_skip(&file, xing.is_present ? (size_t)first.size : 0);
    int64_t frames = make_index(self, file);
    if (frames < 0) {
        return FAIL_MEMORY(error);
    }
    int64_t stated = xing.frames - xing.delay - xing.padding;
    if (xing.has_lame && frames < stated - stated / 100) {
        return pf__stream_fail_short(stream, frames, stated, error);
    }
    if (xing.frames > 0 && frames >= xing.frames) {
        decoder->used = self->delay = xing.delay + DECODER_DELAY;
        frames -= self->delay + pf_max(xing.padding - DECODER_DELAY, 0);
    }
    stream_set_length(stream, frames);
    pf__id3_apply(whole, stream);
    if (!xing.has_lame && stream->loop_end == 0) {
        loop_inside_padding(stream);
    }
    return true;
}

static void close_mp3(Decoder *decoder) {
    pf__mp3_state_destroy(((Mp3 *)decoder)->state);
    free(((Mp3 *)decoder)->index);
}

const Codec pf__mp3_codec = {sizeof(Mp3), open_mp3, decode_mp3, seek_mp3, close_mp3};
