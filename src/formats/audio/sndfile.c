/* Recordings, through libsndfile. They stay compressed in memory, and are decoded as they are read.
 */
#include "formats/audio/sound_codecs.h"

#include "base/error.h"

#if PF_HAVE_SNDFILE
#include <stdlib.h>

#include <sndfile.h>

#include "audio/memory_file.h"
#include "formats/audio/ogg.h"
#include "formats/audio/sound_tags.h"

enum { PART_FRAMES = 256, SHORTEST_JUMP_SECONDS = 3 };

typedef struct Recording {
    Stream stream;
    SNDFILE *file;
    Reader reader;
    bool is_vorbis;
    int64_t last_page; /* the frame at which a Vorbis stream's starts */
    uint8_t bytes[];
} Recording;

static sf_count_t file_length(void *reader) { return (sf_count_t)((Reader *)reader)->size; }
static sf_count_t file_tell(void *reader) { return (sf_count_t)((Reader *)reader)->position; }

static sf_count_t file_seek(sf_count_t offset, int origin, void *reader) {
    reader_move(reader, offset, origin);
    return file_tell(reader);
}

static sf_count_t file_read(void *out, sf_count_t size, void *reader) {
    return (sf_count_t)reader_copy(reader, out, (size_t)size);
}

static bool reopen(Recording *self, SF_INFO *about) {
    SF_VIRTUAL_IO calls = {
        .get_filelen = file_length, .seek = file_seek, .read = file_read, .tell = file_tell};
    if (self->file) {
        sf_close(self->file);
    }
    self->reader = reader_of(self->bytes, self->reader.size);
    self->stream.place.frame = 0;
    *about = (SF_INFO){0};
    self->file = sf_open_virtual(&calls, SFM_READ, about, &self->reader);
    return self->file != NULL;
}

/* Read as floats, since libsndfile's 16-bit reads let a loud Ogg wrap round. */
static int read_recording(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    float part[PART_FRAMES * MAX_FILE_CHANNELS];
    int done = 0;
    while (done < frames) {
        int wanted = pf_min(frames - done, PART_FRAMES);
        int count = (int)sf_readf_float(((Recording *)stream)->file, part, wanted);
        if (count <= 0) {
            break;
        }
        for (int i = 0; i < count * stream->channels; i++) {
            *out++ = sample_of_float(part[i]);
        }
        done += count;
    }
    stream->place.frame += done;
    return done;
}

static void skip_to(Stream *stream, int64_t frame) {
    int16_t part[PART_FRAMES * MAX_FILE_CHANNELS];
    for (int count = 1; count > 0 && stream->place.frame < frame;) {
        int64_t left = frame - stream->place.frame;
        count = read_recording(stream, part, left < PART_FRAMES ? (int)left : PART_FRAMES, false);
    }
}

static bool jump_to(Recording *self, int64_t frame) {
    bool ok = sf_seek(self->file, frame, SEEK_SET) >= 0;
    self->stream.place.frame = ok ? frame : self->stream.place.frame;
    return ok;
}

/* After a damaged part, the FLAC decoder cannot seek until it is started afresh. Some codings, such
 * as GSM, never can. In Vorbis, libsndfile 1.2 lands hundreds of frames out if it goes forward by
 * less than two seconds, or into the last page. What cannot be jumped over is decoded. */
static void seek_recording(Stream *stream, int64_t frame) {
    Recording *self = (Recording *)stream;
    int64_t place = stream->place.frame;
    int64_t target = self->is_vorbis && frame > self->last_page ? self->last_page : frame;
    int64_t shortest = self->is_vorbis ? (int64_t)SHORTEST_JUMP_SECONDS * stream->rate : 1;
    if ((frame < place || target - place >= shortest) && !jump_to(self, target) &&
        !(reopen(self, &(SF_INFO){0}) && jump_to(self, target)) && !reopen(self, &(SF_INFO){0})) {
        return;
    }
    skip_to(stream, frame);
}

static void close_recording(Stream *stream) {
    SNDFILE *file = ((Recording *)stream)->file;
    if (file) {
        sf_close(file);
    }
    free(stream);
}

static const char *format_name(int format) {
    switch (format & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_OGG:
        return "Ogg";
    case SF_FORMAT_FLAC:
        return "FLAC";
    case SF_FORMAT_AIFF:
        return "AIFF";
    default:
        return "WAV";
    }
}

static void describe(Recording *self, const SF_INFO *about) {
    Stream *stream = &self->stream;
    stream->info.channel_count = about->channels;
    stream_set_length(stream, about->frames);
    SF_FORMAT_INFO coding = {.format = about->format & SF_FORMAT_SUBMASK};
    bool known = sf_command(NULL, SFC_GET_FORMAT_INFO, &coding, sizeof coding) == 0;
    snprintf(stream->info.format, sizeof stream->info.format, "%s%s%s", format_name(about->format),
             known ? ", " : "", known ? coding.name : "");
    const char *title = sf_get_string(self->file, SF_STR_TITLE);
    if (title) {
        pf__stream_set_title(stream, title, strlen(title));
    }
    SF_INSTRUMENT sampler = {0};
    if (sf_command(self->file, SFC_GET_INSTRUMENT, &sampler, sizeof sampler) &&
        sampler.loop_count > 0) {
        pf__stream_set_loop(stream, sampler.loops[0].start, sampler.loops[0].end);
    }
    if ((about->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC) {
        pf__flac_tags_apply(reader_of(self->bytes, self->reader.size), stream);
    }
}

/* A FLAC file states its length at its start, or not at all if it was written to a pipe. */
static int64_t frames_present(Recording *self, int64_t stated) {
    Stream *stream = &self->stream;
    int16_t part[PART_FRAMES * MAX_FILE_CHANNELS];
    if (stated != SF_COUNT_MAX && sf_seek(self->file, stated - 1, SEEK_SET) >= 0 &&
        read_recording(stream, part, 1, false) == 1) {
        return stated;
    }
    int64_t frames = 0;
    for (int count = reopen(self, &(SF_INFO){0}); count > 0; frames += count) {
        count = read_recording(stream, part, PART_FRAMES, false);
    }
    return frames;
}

static bool check_flac_length(Recording *self, SF_INFO *about, pf_error *error) {
    int64_t frames = frames_present(self, about->frames);
    if (about->frames != SF_COUNT_MAX && frames < about->frames) {
        return pf__stream_fail_short(&self->stream, frames, about->frames, error);
    }
    bool is_open = reopen(self, about);
    about->frames = frames;
    return is_open || FAIL_MEMORY(error);
}

static bool open_file(Recording *self, pf_error *error) {
    SF_INFO about = {0};
    if (!reopen(self, &about)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is cut off, damaged or in an unknown coding: %s",
                    sf_strerror(NULL));
    }
    /* It is never held whole as music, so its length is not limited here. */
    if (!pf__sound_fits(about.frames > 0, about.channels, about.samplerate, error)) {
        return false;
    }
    self->stream.rate = about.samplerate;
    self->stream.channels = about.channels;
    if ((about.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC &&
        !check_flac_length(self, &about, error)) {
        return false;
    }
    if (about.frames == SF_COUNT_MAX || about.frames == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is cut off: its end, with its length, is missing");
    }
    describe(self, &about);
    self->is_vorbis = about.format == (SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    if (self->is_vorbis) {
        int64_t last = pf__ogg_last_page_frames(reader_of(self->bytes, self->reader.size));
        self->last_page = last < about.frames ? about.frames - last : 0;
    }
    return true;
}

Stream *pf__sndfile_open(const void *bytes, size_t size, pf_error *error) {
    Recording *self = calloc(1, sizeof *self + size);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    self->stream =
        (Stream){.read = read_recording, .seek = seek_recording, .close = close_recording};
    self->reader = reader_of(memcpy(self->bytes, bytes, size), size);
    if (!open_file(self, error)) {
        close_recording(&self->stream);
        return NULL;
    }
    return &self->stream;
}

bool pf__ogg_write(const char *path, Stream *stream, pf_error *error) {
    SF_INFO about = {.samplerate = stream->rate,
                     .channels = stream->channels,
                     .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &about);
    if (!file) {
        return FAIL(error, PF_ERROR_SYSTEM, "cannot be written as Ogg: %s", sf_strerror(NULL));
    }
    double quality = 0.6;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    sf_set_string(file, SF_STR_TITLE, stream->info.title);
    int16_t part[PART_FRAMES * MAX_FILE_CHANNELS];
    int16_t ordered[PART_FRAMES * MAX_FILE_CHANNELS];
    int channels = stream->channels;
    bool ok = true;
    for (int64_t left = stream->frames; ok && left > 0; left -= PART_FRAMES) {
        int count = left < PART_FRAMES ? (int)left : PART_FRAMES;
        memset(part, 0, sizeof part);
        stream->read(stream, part, count, false);
        for (int i = 0; i < count * channels; i++) {
            ordered[i - i % channels + pf__ogg_channel(i % channels, channels)] = part[i];
        }
        ok = sf_writef_short(file, ordered, count) == count;
    }
    return (sf_close(file) == 0 && ok) || FAIL(error, PF_ERROR_SYSTEM, "cannot be written as Ogg");
}

#else

Stream *pf__sndfile_open(const void *bytes, size_t size, pf_error *error) {
    /* An Ogg stream's first page holds its first packet alone, so that is always in one place. */
    Reader file = reader_of(bytes, size);
    bool is_ogg = read_match(&file, "OggS", 4);
    reader_seek(&file, 28);
    return is_ogg && read_match(&file, "\1vorbis", 7) ? pf__vorbis_open(bytes, size, error)
                                                      : pf__plain_wav_open(bytes, size, error);
}

bool pf__ogg_write(const char *path, Stream *stream, pf_error *error) {
    (void)path, (void)stream;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks libsndfile, which writes Ogg");
}

#endif
