/* Sound and music files. Errors do not name the file. */
#ifndef PF_FORMATS_AUDIO_SOUND_CODECS_H
#define PF_FORMATS_AUDIO_SOUND_CODECS_H

#include "audio/midi.h"
#include "audio/stream.h"
#include "base/reader.h"

typedef enum SoundKind {
    SOUND_UNKNOWN, /* which may yet be a module or an MP3 */
    SOUND_WAV,
    SOUND_AIFF,
    SOUND_FLAC,
    SOUND_OGG,
    SOUND_MP3,
    SOUND_VOC,
    SOUND_MIDI,
    SOUND_MODULE,
    SOUND_SFXR
} SoundKind;

typedef struct SoundFile {
    SoundKind kind;
    Reader body; /* without the tags and padding around it */
    bool has_leading_tag;
} SoundFile;

SoundFile pf__sound_identify(const void *bytes, size_t size);

/* Opens any kind, told by its contents. The bytes are not needed afterwards. Modules and MIDI are
 * played at `rate`; MIDI is silent until pf__midi_connect. */
Stream *pf__sound_open(const void *bytes, size_t size, int rate, pf_error *error);
bool pf__is_midi(const void *bytes, size_t size);

/* Whether an MPEG frame comes next; and whether a run of them starts soon. */
bool pf__mp3_starts(Reader file);
bool pf__mp3_is_near(Reader file);
/* The MP3 that a WAV file wraps; empty if it holds anything else. */
Reader pf__mp3_in_wav(Reader file);

/* The settings of sfxr and its kin, even of those that are then refused by name. */
bool pf__is_sfxr(Reader file);
Stream *pf__sfxr_open(Reader file, pf_error *error);

/* These take a file's body. */
bool pf__midi_decode(const void *bytes, size_t size, MidiSong *song, pf_error *error);
Stream *pf__ogg_open(Reader file, pf_error *error);

enum { WAV_HEADER_BYTES = 44, WAV_LOOP_BYTES = 68 };
enum { MAX_WAV_BYTES = INT32_MAX - WAV_HEADER_BYTES - WAV_LOOP_BYTES };

/* The start of a 16-bit WAV file. The samples follow it, as pf__wav_samples leaves them. */
void pf__wav_header(uint8_t header[WAV_HEADER_BYTES], int rate, int channels, uint32_t data_bytes);
/* The chunk that marks a stream's loop, to follow the samples. It is added to the header's size. */
void pf__wav_loop(uint8_t chunk[WAV_LOOP_BYTES], uint8_t header[WAV_HEADER_BYTES],
                  const Stream *stream);
/* Puts samples into a WAV file's byte order, in place. */
void pf__wav_samples(int16_t *samples, size_t count);

#endif
