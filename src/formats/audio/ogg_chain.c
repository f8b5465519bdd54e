/* Plays the links of an Ogg file as one stream, at the highest rate and with the most channels that
 * any has. Most files have one link. Only one decoder is open at a time. */
#include "formats/audio/sound_codecs.h"

#include <stdlib.h>

#include "base/array.h"
#include "formats/audio/decoder.h"
#include "formats/audio/ogg.h"
#include "formats/audio/sound_tags.h"

typedef struct Link {
    size_t offset; /* in the file */
    OggCodec codec;
    int rate;
    int64_t own_frames;
    int64_t start, end; /* in the chain's frames */
} Link;

typedef struct Chain {
    Stream stream;
    Link *links;
    int count, capacity;
    Buffer file; /* kept only if there are several links */
    int current;
    Stream *decoder;                    /* of the current link; NULL if that could not be opened */
    int16_t pair[2][MAX_FILE_CHANNELS]; /* its latest frames, while it is resampled */
} Chain;

static void close_decoder(Chain *self) {
    if (self->decoder) {
        self->decoder->close(self->decoder);
    }
    self->decoder = NULL;
}

static bool open_decoder(Chain *self, const OggLink *link, pf_error *error) {
    static const Codec *const codecs[] = {[OGG_VORBIS] = &pf__vorbis_codec,
                                          [OGG_OPUS] = &pf__opus_codec,
                                          [OGG_FLAC] = &pf__flac_codec};
    close_decoder(self);
    self->decoder =
        pf__decoder_open(codecs[link->codec], reader_of(link->file.data, link->file.size), error);
    return self->decoder != NULL;
}

static void seek_chain(Stream *stream, int64_t frame) {
    Chain *self = (Chain *)stream;
    int index = frame >= self->links[self->current].start ? self->current : 0;
    while (index + 1 < self->count && frame >= self->links[index].end) {
        index++;
    }
    const Link *link = &self->links[index];
    if (index != self->current || !self->decoder) {
        Reader file = reader_of(self->file.data, self->file.size);
        reader_seek(&file, link->offset);
        OggLink found;
        close_decoder(self);
        if (pf__ogg_read_link(&file, &found, NULL)) {
            open_decoder(self, &found, NULL);
        }
        pf__ogg_free_link(&found);
        self->current = index;
    }
    if (self->decoder) {
        self->decoder->seek(self->decoder, (frame - link->start) * link->rate / stream->rate);
    }
    stream->place.frame = frame;
}

/* Where Vorbis and Opus keep a channel, which is numbered as in a WAV file. They have the centre
 * between left and right, and the bass last. */
static int ogg_channel(int channel, int channels) {
    static const char *const orders[] = {
        [3] = "021", [5] = "02134", [6] = "021534", [7] = "0216534", [8] = "02175634"};
    return channels < PF_COUNT(orders) && orders[channels] ? orders[channels][channel] - '0'
                                                           : channel;
}

static int read_decoder(Chain *self, int16_t *out, int frames) {
    int channels = self->decoder->channels;
    int count = self->decoder->read(self->decoder, out, frames, false);
    bool is_reordered = channels > 2 && self->links[self->current].codec != OGG_FLAC;
    for (int i = 0; is_reordered && i < count; i++, out += channels) {
        int16_t frame[MAX_FILE_CHANNELS];
        memcpy(frame, out, (size_t)channels * sizeof *out);
        for (int channel = 0; channel < channels; channel++) {
            out[channel] = frame[ogg_channel(channel, channels)];
        }
    }
    return count;
}

static void convert_frame(Chain *self, int64_t frame, int16_t *out) {
    const Stream *decoder = self->decoder;
    int rate = self->stream.rate;
    int64_t place = frame * decoder->rate;
    for (int count = 1; count > 0 && decoder->place.frame < place / rate + 2;) {
        memcpy(self->pair[0], self->pair[1], sizeof self->pair[0]);
        count = read_decoder(self, self->pair[1], 1);
    }
    for (int channel = 0; channel < self->stream.channels; channel++) {
        int source = decoder->channels == 1 && channel == 1 ? 0 : channel;
        int from = source < decoder->channels ? self->pair[0][source] : 0;
        int to = source < decoder->channels ? self->pair[1][source] : 0;
        out[channel] = (int16_t)(from + (to - from) * (place % rate) / rate);
    }
}

static int read_link(Chain *self, int16_t *out, int frames) {
    const Stream *stream = &self->stream;
    if (self->decoder->rate == stream->rate && self->decoder->channels == stream->channels) {
        return read_decoder(self, out, frames);
    }
    int64_t first = stream->place.frame - self->links[self->current].start;
    for (int i = 0; i < frames; i++) {
        convert_frame(self, first + i, out + i * stream->channels);
    }
    return frames;
}

static int read_chain(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    Chain *self = (Chain *)stream;
    int done = 0;
    while (done < frames && self->decoder) {
        int64_t end = self->links[self->current].end;
        int64_t left = end - stream->place.frame;
        int wanted = left < frames - done ? (int)left : frames - done;
        int count = wanted > 0 ? read_link(self, out + done * stream->channels, wanted) : 0;
        stream->place.frame += count;
        done += count;
        if (count == 0 && self->current + 1 == self->count) {
            break;
        }
        if (count == 0) {
            seek_chain(stream, end);
        }
    }
    return done;
}

static void close_chain(Stream *stream) {
    Chain *self = (Chain *)stream;
    close_decoder(self);
    pf__buffer_free(&self->file);
    free(self->links);
    free(self);
}

static bool add_link(Chain *self, const OggLink *found, size_t offset, pf_error *error) {
    if (!open_decoder(self, found, error)) {
        return false;
    }
    const Stream *decoder = self->decoder;
    Stream *stream = &self->stream;
    if (decoder->frames / decoder->rate > INT32_MAX / 1000) {
        return FAIL(error, PF_ERROR_DAMAGED, "is damaged: it claims to last for weeks");
    }
    stream->info = self->count == 0 ? decoder->info : stream->info;
    stream->rate = pf_max(stream->rate, decoder->rate);
    stream->channels = stream->info.channel_count = pf_max(stream->channels, decoder->channels);
    self->current = self->count;
    Link link = {offset, found->codec, decoder->rate, decoder->frames};
    return array_append(&self->links, &self->count, &self->capacity, &link, sizeof link, error);
}

/* Gives the first link's comments, which speak for the file. */
static bool find_links(Chain *self, Reader file, Buffer *comments, pf_error *error) {
    bool ok = true;
    while (ok && reader_left(&file) > 0) {
        size_t offset = file.position;
        OggLink found;
        ok = pf__ogg_read_link(&file, &found, error) &&
             (!found.codec || add_link(self, &found, offset, error));
        if (offset == 0) {
            *comments = found.comments;
            found.comments = (Buffer){0};
        }
        pf__ogg_free_link(&found);
    }
    return ok;
}

static bool open_file(Chain *self, Reader file, Buffer *comments, pf_error *error) {
    Stream *stream = &self->stream;
    if (!find_links(self, file, comments, error)) {
        return false;
    }
    if (stream->rate == 0) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is an Ogg file that is cut off, or has no Vorbis, Opus or FLAC sound in it");
    }
    int64_t frames = 0;
    for (Link *link = self->links; link < self->links + self->count; link++) {
        link->start = frames;
        link->end = frames += (link->own_frames * stream->rate + link->rate - 1) / link->rate;
    }
    stream_set_length(stream, frames);
    pf__comments_apply(reader_of(comments->data, comments->size), stream, self->links->rate);
    if (self->count > 1) {
        pf__buffer_append(&self->file, file.data, file.size);
        seek_chain(stream, 0);
    }
    return self->decoder || FAIL_MEMORY(error);
}

Stream *pf__ogg_open(Reader file, pf_error *error) {
    Chain *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    self->stream = (Stream){.read = read_chain, .seek = seek_chain, .close = close_chain};
    Buffer comments = {0};
    bool ok = open_file(self, file, &comments, error);
    pf__buffer_free(&comments);
    if (!ok) {
        close_chain(&self->stream);
        return NULL;
    }
    return &self->stream;
}
