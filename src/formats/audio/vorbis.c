/* Ogg Vorbis through stb_vorbis, for exports. It stays compressed in memory. */
#include "formats/audio/sound_codecs.h"

#include <string.h>

#include "base/error.h"

#if PF_HAVE_STB_VORBIS
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>

typedef struct Vorbis {
    Stream stream;
    stb_vorbis *file;
    uint8_t bytes[];
} Vorbis;

static int read_vorbis(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    int count = stb_vorbis_get_samples_short_interleaved(((Vorbis *)stream)->file, stream->channels,
                                                         out, frames * stream->channels);
    stream->place.frame += count;
    return count;
}

static void seek_vorbis(Stream *stream, int64_t frame) {
    if (frame == stream->place.frame ||
        stb_vorbis_seek(((Vorbis *)stream)->file, (unsigned)frame)) {
        stream->place.frame = frame;
    }
}

static void close_vorbis(Stream *stream) {
    stb_vorbis_close(((Vorbis *)stream)->file);
    free(stream);
}

static bool describe(Vorbis *self, pf_error *error) {
    Stream *stream = &self->stream;
    stb_vorbis_info about = stb_vorbis_get_info(self->file);
    stream->rate = (int)(about.sample_rate & INT32_MAX);
    stream->channels = stream->info.channel_count = about.channels;
    unsigned frames = stb_vorbis_stream_length_in_samples(self->file);
    if (!pf__sound_fits(frames > 0, stream->channels, stream->rate, error)) {
        return false;
    }
    stream_set_length(stream, frames);
    strcpy(stream->info.format, "Ogg, Vorbis");
    return true;
}

Stream *pf__vorbis_open(const void *bytes, size_t size, pf_error *error) {
    Vorbis *self = calloc(1, sizeof *self + size);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    self->stream = (Stream){.read = read_vorbis, .seek = seek_vorbis, .close = close_vorbis};
    self->file = stb_vorbis_open_memory(memcpy(self->bytes, bytes, size), (int)size, NULL, NULL);
    if (self->file ? !describe(self, error)
                   : !FAIL(error, PF_ERROR_DAMAGED, "is cut off or damaged")) {
        close_vorbis(&self->stream);
        return NULL;
    }
    return &self->stream;
}

#else

Stream *pf__vorbis_open(const void *bytes, size_t size, pf_error *error) {
    (void)bytes, (void)size;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks libsndfile, which reads Ogg");
    return NULL;
}

#endif
