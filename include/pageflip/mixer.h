/* Sounds, music, and the mixer that plays them into a buffer, with no app and no window.
 * A game uses the types here with the calls in sound.h.
 *
 * Numbers outside their ranges are clamped.
 */
#ifndef PF_MIXER_H
#define PF_MIXER_H

#include "base.h"
#include "numbers.h"

enum {
    PF_SOUND_RATE = 44100,     /* frames a second of an app's sound; a frame is left, then right */
    PF_MAX_CHANNELS = 32,      /* see pf_play_options */
    PF_MAX_SONG_CHANNELS = 64, /* of a module; MIDI has 16 */
    PF_WAVEFORM_FRAMES = 1024
};

/* A sound, held whole in memory, and a song, decoded as it plays. Both are plain values, fit for
 * the state. A named one's handle follows from its name alone. `id` is 0 for none. */
typedef struct pf_sound {
    uint32_t id;
    int32_t sample; /* 0, but for the result of pf_music_sample */
} pf_sound;

typedef struct pf_music {
    uint32_t id;
} pf_music;

/* One of a module's own samples, counted from 0, as a sound with a rate of 8,363 Hz. */
static inline pf_sound pf_music_sample(pf_music module, int index) {
    pf_sound sound = {module.id, index >= 0 && index < INT32_MAX ? index + 1 : -1};
    return sound;
}

/* How a sound plays. All zeros is as it was recorded, and every field runs smoothly through 0. */
typedef struct pf_play_options {
    int quieter;  /* percent taken off the volume: 100 is silent, -100 twice as loud */
    int pan;      /* -100 is left only, 100 right only */
    int pitch;    /* cents, up to 9,600 either way: 100 is a semitone higher, 1,200 twice as fast */
    int rate;     /* frames a second, before `pitch`; default the sound's own */
    bool loop;    /* repeats the part that its file marks, or else all of it */
    bool raw;     /* steps from sample to sample, as a Sound Blaster did, instead of gliding */
    int priority; /* with no voice free, it replaces the oldest of the lowest, if no higher */
    int channel;  /* 1 to PF_MAX_CHANNELS: replaces what plays there; only that replaces it */
} pf_play_options;

typedef struct pf_music_options {
    int quieter;  /* as for a sound */
    int fade_ms;  /* how long this change takes: from the last song, or from the last volume */
    int start_ms; /* where a song that is not yet playing begins */
    bool once;    /* default: it loops with no gap */
    bool paused;
} pf_music_options;

typedef struct pf_music_info {
    char title[64];    /* "" if the file gives none */
    char format[64];   /* such as "Protracker M.K." */
    int length_ms;     /* played once */
    int channel_count; /* of a module, or those with notes in a MIDI file, or of a recording */
    int order_count;   /* how many patterns a module plays in turn; otherwise 0 */
    int sample_count;  /* of a module; otherwise 0 */
} pf_music_info;

/* What is being heard. It follows the sound device's clock, so it is for drawing only. */
typedef struct pf_sound_status {
    pf_music music;          /* zero if there is none, or once it has ended */
    int music_ms;            /* from the song's start */
    int order, pattern, row; /* in a module, each from 0 */
    int voice_count;         /* how many sounds are playing */
    int level[2];            /* the highest sample in `waveform`, left and right: 0 to 32,767 */
    uint8_t song_levels[PF_MAX_SONG_CHANNELS]; /* a module's or MIDI file's channels: 0 to 64 */
    int16_t waveform[PF_WAVEFORM_FRAMES][2];   /* the latest frames, oldest first */
} pf_sound_status;

/* ---- Effects from a few numbers ---- */

typedef enum pf_wave {
    PF_WAVE_SQUARE,
    PF_WAVE_TRIANGLE,
    PF_WAVE_SAW,
    PF_WAVE_SINE,
    PF_WAVE_NOISE
} pf_wave;

/* A sound rises, holds and dies away, for up to 10 seconds each. With only `hold_ms`, it loops. */
typedef struct pf_recipe {
    pf_wave wave;
    int hz;                           /* the pitch at the start, up to 20,000; default 440 */
    int slide;                        /* cents that the pitch moves by the end */
    int attack_ms, hold_ms, decay_ms; /* default, if all are 0: a decay of 200 */
    int note_ms;                      /* how long each of `notes` lasts; the final one stays */
    int8_t notes[8];                  /* semitones above `hz`; the zeros at its end do not count */
    int vibrato, vibrato_hz;          /* cents each way, and how often; default 8 times a second */
    int duty;                         /* percent of a square wave that is high; default 50 */
    int muffle;                       /* 0 is bright, 100 a dull thud */
    int quieter;                      /* as in pf_play_options */
} pf_recipe;

typedef enum pf_preset {
    PF_SOUND_BLIP,
    PF_SOUND_JUMP,
    PF_SOUND_COIN,
    PF_SOUND_LASER,
    PF_SOUND_EXPLOSION,
    PF_SOUND_HIT,
    PF_SOUND_THUD,
    PF_SOUND_POWER_UP,
    PF_SOUND_LOSE,
    PF_SOUND_ENGINE /* to loop */
} pf_preset;

/* A ready recipe, to use as it is or to copy and change. Never freed. */
PF_API const pf_recipe *pf_sound_preset(pf_preset preset);

/* ---- Positional sound ---- */

/* Where something is, in pixels, and how far it moves in a tick. */
typedef struct pf_motion {
    pf_fixed x, y, dx, dy;
} pf_motion;

typedef struct pf_listener {
    pf_motion motion;
    pf_fixed angle; /* 0 has the right ear towards +x; for someone facing along A, A + PF_ONE / 4 */
    int range;      /* pixels at which a sound has fallen to silence; default 400 */
    int sound_speed; /* pixels a tick: the lower, the stronger the Doppler shift; default 24 */
    int max_pitch;   /* cents that the shift may reach each way; default 1,200; negative for none */
} pf_listener;

/* The volume, pan and pitch with which a listener hears a source, ready to play a sound with. */
PF_API pf_play_options pf_hear(const pf_listener *listener, pf_motion source);

/* ---- Without an app ----
 * One thread makes all the calls, but pf_mixer_render and pf_mixer_decode may each have their own.
 * No call waits for another thread. The same calls in the same order give the same samples,
 * but for a module that has randomness of its own. */

typedef struct pf_mixer pf_mixer;

/* One playing of a sound. It goes stale when that ends. */
typedef struct pf_voice {
    uint32_t id;
} pf_voice;

typedef struct pf_mixer_options {
    int rate;          /* frames a second, 8,000 to 48,000; default PF_SOUND_RATE */
    int voice_count;   /* sounds at once, up to 1,024; default 64 */
    bool decode_apart; /* leaves music to pf_mixer_decode, for a device's callback */
} pf_mixer_options;

/* Makes a silent mixer. */
PF_API pf_mixer *pf_mixer_create(const pf_mixer_options *options, pf_error *error);
/* Frees it with its sounds and songs, once no other thread uses it. NULL is ignored. */
PF_API void pf_mixer_destroy(pf_mixer *mixer);

typedef struct pf_sound_desc {
    const char *name;       /* replaces a sound of that name; default none */
    const int16_t *samples; /* copied; frame after frame */
    int frame_count;
    int channel_count;        /* default 1; more than 2 are mixed down */
    int rate;                 /* default PF_SOUND_RATE */
    int loop_start, loop_end; /* the frames that a loop repeats; default all */
} pf_sound_desc;

typedef struct pf_sound_file {
    const char *name;  /* replaces a sound, or a song, of that name; default none */
    const void *bytes; /* copied; WAV, Ogg, MP3, FLAC, VOC, MOD, S3M, XM, IT, GDM or MIDI */
    size_t size;
    const void *soundfont; /* for MIDI: the bytes of an .sf2 file; default as in assets.h */
    size_t soundfont_size;
} pf_sound_file;

/* Adds a sound: from samples, from a recipe, or from a file's bytes. */
PF_API pf_sound pf_mixer_add_sound(pf_mixer *mixer, const pf_sound_desc *desc, pf_error *error);
PF_API pf_sound pf_mixer_make_sound(pf_mixer *mixer, const char *name, const pf_recipe *recipe,
                                    pf_error *error);
PF_API pf_sound pf_mixer_load_sound(pf_mixer *mixer, const pf_sound_file *file, pf_error *error);
/* Adds a song from a file's bytes. */
PF_API pf_music pf_mixer_load_music(pf_mixer *mixer, const pf_sound_file *file, pf_error *error);
/* Stops and frees a sound or a song. Its handles go stale, until its name is used again. */
PF_API void pf_mixer_free_sound(pf_mixer *mixer, pf_sound sound);
PF_API void pf_mixer_free_music(pf_mixer *mixer, pf_music music);
/* What a song's file says of it; all zero if the handle is stale. */
PF_API pf_music_info pf_mixer_describe_music(const pf_mixer *mixer, pf_music music);

/* Starts a sound. Up to 1,024 calls that play, change or stop can wait for the next render; any
 * more are dropped, and this one then returns a zero handle. */
PF_API pf_voice pf_mixer_play(pf_mixer *mixer, pf_sound sound, const pf_play_options *options);
/* Glides a voice to new options, all but `channel`. */
PF_API void pf_mixer_change(pf_mixer *mixer, pf_voice voice, const pf_play_options *options);
/* Fades a voice out. Even 0 takes a few milliseconds, so that there is no click. */
PF_API void pf_mixer_stop(pf_mixer *mixer, pf_voice voice, int fade_ms);
/* Makes this the song that plays; a zero handle means none. If it already is, it goes on with the
 * new options. */
PF_API void pf_mixer_play_music(pf_mixer *mixer, pf_music music, const pf_music_options *options);
/* Moves the song to a time from its start. Past its end, a loop wraps round. */
PF_API void pf_mixer_seek_music(pf_mixer *mixer, int ms);
/* Sets the volume of all music and of all sounds, each from 0 to 100, which is the default. */
PF_API void pf_mixer_set_volumes(pf_mixer *mixer, int music, int sounds);
/* Holds what is playing now where it is, or lets it go on. What is played later is not held. */
PF_API void pf_mixer_pause(pf_mixer *mixer, bool paused);
/* How things stood after the latest render. It is good until the next call of this. */
PF_API const pf_sound_status *pf_mixer_status(pf_mixer *mixer);

/* Writes the next frames: 2 * `frames` samples. With `decode_apart` it never allocates or waits. */
PF_API void pf_mixer_render(pf_mixer *mixer, int16_t *out, int frames);
/* With `decode_apart`, decodes music a third of a second ahead. Call it every 10 ms or so. */
PF_API void pf_mixer_decode(pf_mixer *mixer);

#endif
