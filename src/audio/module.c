/* Tracker modules, through libxmp. */
#include "audio/stream.h"
#include "base/error.h"

#if PF_HAVE_XMP
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <xmp.h>

#include "base/reader.h"

enum {
    MODULE_SAMPLE_RATE = 8363, /* middle C in every tracker */
    STEREO_WIDTH = 60          /* percent; an Amiga's 100 is tiring in headphones */
};

#ifdef __MSDOS__
#define INTERPOLATION XMP_INTERP_LINEAR /* the spline takes twice as long */
#else
#define INTERPOLATION XMP_INTERP_SPLINE
#endif

typedef struct Module {
    Stream stream;
    xmp_context player;
    bool untouched, ended;
    bool seeks_badly;
    int loops;
    const int16_t *pending; /* what is left of the player's latest tick */
    int pending_frames;
} Module;

static bool start_player(Module *module) {
    module->untouched = true;
    module->loops = module->pending_frames = 0;
    module->stream.place = (SongPlace){0};
    module->ended = xmp_start_player(module->player, module->stream.rate, 0) != 0;
    xmp_set_player(module->player, XMP_PLAYER_INTERP, INTERPOLATION);
    return !module->ended;
}

static void note_place(Module *module, const struct xmp_frame_info *tick) {
    SongPlace *place = &module->stream.place;
    /* The player's time is that of the tick's end. */
    int64_t end = (int64_t)tick->time * module->stream.rate / 1000;
    place->frame = end > module->pending_frames ? end - module->pending_frames : 0;
    place->order = tick->pos;
    place->pattern = tick->pattern;
    place->row = tick->row;
    for (int i = 0; i < module->stream.info.channel_count; i++) {
        place->levels[i] = (uint8_t)pf_min(tick->channel_info[i].volume, 64);
    }
}

static bool play_tick(Module *module, bool loop) {
    module->untouched = false;
    if (module->ended || xmp_play_frame(module->player) != 0) {
        return false;
    }
    struct xmp_frame_info tick;
    xmp_get_frame_info(module->player, &tick);
    /* The count goes up on the first tick of the next time round. */
    module->ended = tick.buffer_size <= 0 || (!loop && tick.loop_count != module->loops);
    if (module->ended) {
        return false;
    }
    module->loops = tick.loop_count;
    module->pending = tick.buffer;
    module->pending_frames = tick.buffer_size / (int)(2 * sizeof(int16_t));
    note_place(module, &tick);
    return true;
}

/* With no `out`, the frames are passed over. */
static int read_module(Stream *stream, int16_t *out, int frames, bool loop) {
    Module *module = (Module *)stream;
    int done = 0;
    while (done < frames && (module->pending_frames > 0 || play_tick(module, loop))) {
        int count = pf_min(frames - done, module->pending_frames);
        if (out) {
            memcpy(out + 2 * done, module->pending, (size_t)count * 2 * sizeof *out);
        }
        module->pending += 2 * count;
        module->pending_frames -= count;
        stream->place.frame += count;
        done += count;
    }
    return done;
}

/* The player can only go to the start of a pattern, so the rest of the way is played unheard. */
static void seek_module(Stream *stream, int64_t frame) {
    Module *module = (Module *)stream;
    if ((!module->untouched && !start_player(module)) || frame == 0) {
        return;
    }
    if (!module->seeks_badly) {
        xmp_seek_time(module->player, (int)(frame * 1000 / stream->rate));
    }
    if (play_tick(module, true) && frame > stream->place.frame) {
        int64_t rest = frame - stream->place.frame;
        read_module(stream, NULL, rest < INT32_MAX ? (int)rest : INT32_MAX, true);
    }
}

static void close_module(Stream *stream) {
    for (int i = 0; stream->samples && i < stream->info.sample_count; i++) {
        free(stream->samples[i]);
    }
    free(stream->samples);
    xmp_context player = ((Module *)stream)->player;
    if (player) {
        xmp_free_context(player); /* ends the player and releases the module too */
    }
    free(stream);
}

/* Before 4.7, libxmp seeks to row 0 of a pattern even if the song enters it lower down. */
static bool seeks_badly(const struct xmp_module *song) {
    enum { FIXED_IN = 0x040700, BREAK = 0x0D, HEX_BREAK = 0x8E };
    for (int i = 0; xmp_vercode < FIXED_IN && i < song->trk; i++) {
        for (int row = 0; song->xxt[i] && row < song->xxt[i]->rows; row++) {
            const struct xmp_event *event = song->xxt[i]->event + row;
            if (((event->fxt == BREAK || event->fxt == HEX_BREAK) && event->fxp > 0) ||
                (event->f2t == BREAK && event->f2p > 0)) {
                return true;
            }
        }
    }
    return false;
}

static int16_t value_at(const struct xmp_sample *source, int index) {
    if (source->flg & XMP_SAMPLE_16BIT) {
        return ((const int16_t *)source->data)[index];
    }
    return (int16_t)(((const int8_t *)source->data)[index] * 256);
}

static int16_t sample_at(const struct xmp_sample *source, int index) {
    enum { STEREO = 1 << 7 }; /* from libxmp 4.6.1, which may be newer than its header here */
    if (source->flg & STEREO) {
        return (int16_t)((value_at(source, 2 * index) + value_at(source, 2 * index + 1)) / 2);
    }
    return value_at(source, index);
}

/* A loop that runs to and fro is written out both ways, since voices only run forwards. */
static Sample *copy_sample(const struct xmp_sample *source, pf_error *error) {
    pf_sound_desc desc = {.frame_count = source->len, .rate = MODULE_SAMPLE_RATE};
    int forwards = source->len;
    if (source->flg & XMP_SAMPLE_LOOP && source->lps >= 0 && source->lps < source->lpe &&
        source->lpe <= source->len) {
        desc.loop_start = source->lps;
        desc.loop_end = source->lpe;
        if (source->flg & XMP_SAMPLE_LOOP_BIDIR) {
            forwards = source->lpe;
            desc.frame_count = desc.loop_end = 2 * source->lpe - source->lps;
        }
    }
    Sample *sample = pf__sample_create(&desc, error);
    for (int i = 0; sample && i < desc.frame_count; i++) {
        sample->data[i] = sample_at(source, i < forwards ? i : 2 * forwards - 1 - i);
    }
    return sample;
}

static bool copy_samples(Stream *stream, const struct xmp_module *source, pf_error *error) {
    stream->samples = calloc((size_t)source->smp + 1, sizeof(Sample *));
    if (!stream->samples) {
        return FAIL_MEMORY(error);
    }
    stream->info.sample_count = source->smp;
    for (int i = 0; i < source->smp; i++) {
        const struct xmp_sample *sample = &source->xxs[i];
        if (sample->len > 0 && sample->data && !(sample->flg & XMP_SAMPLE_SYNTH)) {
            stream->samples[i] = copy_sample(sample, error);
            if (!stream->samples[i]) {
                return false;
            }
        }
    }
    return true;
}

static bool refuse(const void *bytes, size_t size, int status, pf_error *error) {
    struct xmp_test_info test = {0};
    if (status == -XMP_ERROR_FORMAT || xmp_test_module_from_memory(bytes, (long)size, &test) != 0) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "is not a kind of sound or music that is known");
    }
    return FAIL(error, PF_ERROR_DAMAGED,
                "is a %s module that is cut off or damaged, or that libxmp cannot play", test.type);
}

/* libxmp loads an S3M's FM instruments as empty ones, so only the file tells of them. */
static bool has_adlib(Reader file) {
    enum { COUNTS_AT = 32, MARK_AT = 44, ORDERS_AT = 96, PARAGRAPH = 16, FIRST_FM_TYPE = 2 };
    if (file.size < ORDERS_AT || memcmp(file.data + MARK_AT, "SCRM", 4) != 0) {
        return false;
    }
    reader_seek(&file, COUNTS_AT);
    size_t order_count = read_le16(&file);
    int instrument_count = read_le16(&file);
    reader_seek(&file, ORDERS_AT + order_count);
    for (int i = 0; i < instrument_count; i++) {
        size_t at = (size_t)read_le16(&file) * PARAGRAPH;
        if (at > 0 && at < file.size && file.data[at] >= FIRST_FM_TYPE) {
            return true;
        }
    }
    return false;
}

static bool load(Module *module, const void *bytes, size_t size, pf_error *error) {
    Stream *stream = &module->stream;
    xmp_set_player(module->player, XMP_PLAYER_DEFPAN, STEREO_WIDTH);
    int status = xmp_load_module_from_memory(module->player, bytes, (long)size);
    if (status != 0) {
        return refuse(bytes, size, status, error);
    }
    struct xmp_module_info about;
    xmp_get_module_info(module->player, &about);
    int ms = about.num_sequences > 0 ? about.seq_data[0].duration : 0;
    if (ms <= 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is a module with no song in it");
    }
    stream_set_length(stream, (int64_t)ms * stream->rate / 1000);
    pf__stream_set_title(stream, about.mod->name, sizeof about.mod->name);
    snprintf(stream->info.format, sizeof stream->info.format, "%s", about.mod->type);
    stream->info.channel_count = pf_min(about.mod->chn, PF_MAX_SONG_CHANNELS);
    stream->info.order_count = about.mod->len;
    if (has_adlib(reader_of(bytes, size))) {
        stream->warning = "its AdLib instruments are silent; save it from a tracker as Ogg or WAV";
    }
    module->seeks_badly = seeks_badly(about.mod);
    return copy_samples(stream, about.mod, error) && (start_player(module) || FAIL_MEMORY(error));
}

Stream *pf__module_open(const void *bytes, size_t size, int rate, pf_error *error) {
    Module *module = calloc(1, sizeof *module);
    if (!module) {
        FAIL_MEMORY(error);
        return NULL;
    }
    module->stream = (Stream){.read = read_module,
                              .seek = seek_module,
                              .close = close_module,
                              .rate = rate,
                              .channels = 2};
    module->player = xmp_create_context();
    if (!(module->player ? load(module, bytes, size, error) : FAIL_MEMORY(error))) {
        close_module(&module->stream);
        return NULL;
    }
    return &module->stream;
}

#else

Stream *pf__module_open(const void *bytes, size_t size, int rate, pf_error *error) {
    (void)bytes, (void)size, (void)rate;
    FAIL(error, PF_ERROR_UNSUPPORTED,
         "is not a known kind of sound, and this build lacks libxmp, which plays modules");
    return NULL;
}

#endif
