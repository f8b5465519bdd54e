#include "formats/audio/decoder.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"

static int read_decoder(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    Decoder *self = (Decoder *)stream;
    int64_t left = stream->frames - stream->place.frame;
    int wanted = left < frames ? (int)left : frames;
    int done = 0;
    while (done < wanted) {
        if (self->used < self->count) {
            int count = pf_min(wanted - done, self->count - (int)self->used);
            memcpy(out + done * stream->channels, self->block + self->used * stream->channels,
                   (size_t)(count * stream->channels) * sizeof *out);
            self->used += count;
            done += count;
            continue;
        }
        self->used -= self->count;
        self->count = 0;
        if (!self->codec->decode(self)) {
            break;
        }
    }
    stream->place.frame += done;
    return done;
}

static void seek_decoder(Stream *stream, int64_t frame) {
    Decoder *self = (Decoder *)stream;
    frame = frame < stream->frames ? frame : stream->frames;
    if (frame != stream->place.frame && frame < stream->frames) {
        self->count = 0;
        self->used = frame - self->codec->seek(self, frame);
    }
    stream->place.frame = frame;
}

static void close_decoder(Stream *stream) {
    Decoder *self = (Decoder *)stream;
    if (self->codec->close) {
        self->codec->close(self);
    }
    free(self->block);
    free(self);
}

bool pf__decoder_describe(Decoder *decoder, const char *format, int64_t rate, int channels,
                          int block_frames, pf_error *error) {
    Stream *stream = &decoder->stream;
    stream->rate = rate < INT32_MAX ? (int)rate : INT32_MAX;
    stream->channels = stream->info.channel_count = channels;
    snprintf(stream->info.format, sizeof stream->info.format, "%s", format);
    /* Music is never held whole, so its length is not limited here. */
    if (!pf__sound_fits(1, channels, stream->rate, error)) {
        return false;
    }
    decoder->capacity = block_frames;
    decoder->block = malloc((size_t)(block_frames * channels) * sizeof *decoder->block);
    return decoder->block || FAIL_MEMORY(error);
}

Stream *pf__decoder_open(const Codec *codec, Reader file, pf_error *error) {
    if (codec->lacking) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks %s", codec->lacking);
        return NULL;
    }
    Decoder *self = calloc(1, codec->size + file.size);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    Stream *stream = &self->stream;
    *stream = (Stream){.read = read_decoder, .seek = seek_decoder, .close = close_decoder};
    self->codec = codec;
    self->file = reader_of(memcpy((char *)self + codec->size, file.data, file.size), file.size);
    if (!codec->open(self, error) ||
        !pf__sound_fits(stream->frames > 0, stream->channels, stream->rate, error)) {
        close_decoder(stream);
        return NULL;
    }
    return stream;
}
