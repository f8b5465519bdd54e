/* The inside of a pf_mixer. Each part belongs to one of three threads, which may all be the same:
 *
 *     caller --commands--> renderer --status--> caller
 *     caller --commands--> decoder --chunks--> renderer
 */
#ifndef PF_AUDIO_MIXER_H
#define PF_AUDIO_MIXER_H

#include "audio/deck.h"
#include "audio/voices.h"
#include "base/handles.h"

enum { QUEUE_COMMANDS = 1024, DECKS = 4, STATUS_FRESH = 4 };

/* What a handle leads to: a sound or a song. */
typedef struct Recording {
    pf_mixer *mixer;
    Sample *sample;
    Stream *stream;
    /* Once its handle is gone, it is kept until both threads have read as far as these counts. */
    struct Recording *next_retired;
    bool forgotten;
    uint32_t render_mark, decode_mark;
} Recording;

typedef enum CommandKind {
    PLAY_VOICE,
    CHANGE_VOICE,
    STOP_VOICE,
    START_SONG,
    CHANGE_SONG,
    STOP_SONG,
    SET_VOLUMES,
    HOLD_ALL,
    FORGET_RECORDING
} CommandKind;

typedef struct Command {
    CommandKind kind;
    uint32_t id; /* of a voice, or the take of a song, which also says which deck has it */
    int blocks;  /* that a fade takes */
    const Recording *recording;
    union {
        struct {
            const Sample *sample;
            pf_play_options options;
        } voice;
        struct {
            pf_music music;
            pf_music_options options;
        } song;
        int32_t volumes[2];
        bool held;
    };
} Command;

typedef struct Commands {
    Ring ring;
    Command items[QUEUE_COMMANDS];
} Commands;

typedef struct Renderer {
    Voices voices;
    Deck decks[DECKS];
    int newest_deck;
    Ramp volumes[2]; /* music, then sounds */
    Limiter limiter;
    bool started;
    int16_t ready[BLOCK_FRAMES][2];
    int ready_count; /* frames at its end that have not been given out */
    int16_t recent[PF_WAVEFORM_FRAMES][2];
    int recent_next;
    unsigned status_slot;
} Renderer;

struct pf_mixer {
    int rate;
    bool decode_apart;

    /* The caller's */
    HandleTable sounds, songs;
    Recording *retired;
    uint32_t retired_count; /* ever */
    uint32_t voices_started, take;
    pf_music music;
    pf_music_options music_options;
    unsigned status_slot;

    Renderer renderer;
    Feed feeds[DECKS];

    /* Between threads */
    Commands to_renderer, to_decoder;
    Chunks chunks[DECKS];
    /* Each side has one of the three, and trades it for the spare. */
    pf_sound_status statuses[3];
    _Atomic unsigned spare_status; /* with STATUS_FRESH if it is newer than the caller's */
};

/* Takes over the stream, also on failure. NULL gives a zero handle. */
pf_music pf__mixer_put_stream(pf_mixer *mixer, const char *name, Stream *stream, pf_error *error);
/* What a handle leads to; NULL if it is stale. */
const Recording *pf__mixer_recording(const pf_mixer *mixer, pf_sound sound);
const Sample *pf__mixer_sample(const pf_mixer *mixer, pf_sound sound);
/* Frees the sounds and songs that were let go, as far as the other threads are done with them. */
void pf__mixer_collect(pf_mixer *mixer);

/* How many more commands can be sent. */
int pf__mixer_free_capacity(pf_mixer *mixer);
/* False if the queue was full. */
bool pf__mixer_send(pf_mixer *mixer, const Command *command);

#endif
