/* Anything that decodes to samples bit by bit: a module, a MIDI song, a recording. A decoder's own
 * struct starts with one of these. Its functions may allocate, so no device callback calls them. */
#ifndef PF_AUDIO_STREAM_H
#define PF_AUDIO_STREAM_H

#include "audio/sample.h"

/* Where a song is. */
typedef struct SongPlace {
    int64_t frame;
    int order, pattern, row;
    uint8_t levels[PF_MAX_SONG_CHANNELS];
} SongPlace;

typedef struct Stream Stream;

struct Stream {
    /* Gives the next frames, fewer only at the end. If `loop` is set, a decoder that can go on
     * round with its notes still ringing does so; any other just ends. */
    int (*read)(Stream *stream, int16_t *out, int frames, bool loop);
    void (*seek)(Stream *stream, int64_t frame);
    void (*close)(Stream *stream);

    /* These never change once it is open. */
    pf_music_info info;
    int rate, channels;
    int64_t frames;           /* played once; for a module, an estimate */
    bool rings_on;            /* notes die away after `frames`, and over the seam of its loop */
    int loop_start, loop_end; /* as in pf_sound_desc; music keeps to them too */
    bool loop_is_guessed;     /* the file marks none: it only leaves out an encoder's padding */
    const char *warning;      /* what will not be played as its file means it */
    Sample **samples;         /* `info.sample_count` of them; NULL for each empty one */

    SongPlace place;
};

/* Sets the length in both of its units. */
static inline void stream_set_length(Stream *stream, int64_t frames) {
    int64_t seconds = frames / stream->rate;
    stream->frames = frames;
    stream->info.length_ms =
        seconds < INT32_MAX / 1000 ? (int)(frames * 1000 / stream->rate) : INT32_MAX;
}

static inline bool stream_marks_loop(const Stream *stream) {
    return stream->loop_start < stream->loop_end && stream->loop_end <= stream->frames;
}

/* Where a stream that loops is, once it has played so many frames. */
static inline int64_t stream_looped_frame(const Stream *stream, int64_t played) {
    if (stream_marks_loop(stream) && played >= stream->loop_end) {
        return stream->loop_start +
               (played - stream->loop_start) % (stream->loop_end - stream->loop_start);
    }
    return played % stream->frames;
}

/* Marks a loop in a stream of known length. An `end` of 0, or past the last frame, is the stream's
 * end. False, with nothing changed, if that leaves no loop. */
bool pf__stream_set_loop(Stream *stream, int64_t start, int64_t end);

#define BAD_LOOP_WARNING                                                                           \
    "its loop points are not places in it, or are out of order; all of it loops"

/* The next frames of a stream that is played once and has given `done`; fewer only at its end. */
int pf__stream_read_once(Stream *stream, int16_t *out, int frames, int64_t done);
/* Refuses a file that, played once, gave clearly fewer frames than it claims. */
bool pf__stream_check_whole(const Stream *stream, int64_t frames, pf_error *error);
/* Reads a stream that has just been opened, played once, into samples to free. */
int16_t *pf__stream_read_all(Stream *stream, int *frames, pf_error *error);
/* Says that a file holds fewer frames than it claims. Returns false. */
bool pf__stream_fail_short(const Stream *stream, int64_t found, int64_t stated, pf_error *error);
/* Copies a title out of a file, trimmed, as UTF-8. Bytes that are not UTF-8 count as Latin-1. */
void pf__stream_set_title(Stream *stream, const char *text, size_t size);

/* Opens a tracker module through libxmp. The bytes are not needed afterwards. The error is
 * PF_ERROR_UNSUPPORTED if they are not a module. */
Stream *pf__module_open(const void *bytes, size_t size, int rate, pf_error *error);
/* Many kinds have no signature, so only libxmp can tell. */
static inline bool opens_as_module(const void *bytes, size_t size) {
    Stream *stream = pf__module_open(bytes, size, PF_SOUND_RATE, NULL);
    if (stream) {
        stream->close(stream);
    }
    return stream != NULL;
}

#endif
