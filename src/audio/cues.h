/* What update asks to hear, and bringing a mixer into line with it.
 *
 * Ticks can be run again, after a rewind or a wrong guess in netplay. So a tick only notes its
 * requests, and a sync, after any number of ticks, compares them with what the mixer was told.
 * To go back, put `requests` as they were, as with the game's state, and begin that tick again. */
#ifndef PF_AUDIO_CUES_H
#define PF_AUDIO_CUES_H

#include <pageflip/mixer.h>

enum { MAX_SHOTS_A_TICK = 64, REMEMBERED_SHOTS = 512, MAX_LOOPS = 64 };

/* A sound that was asked for. Its first three fields tell it from all others. */
typedef struct Cue {
    pf_sound sound;
    int tick;    /* on which it began; 0 for a loop */
    int ordinal; /* among those of its sound on that tick; for a loop, the game's key */
    pf_play_options options;
} Cue;

typedef struct SongRequest {
    pf_music music;
    pf_music_options options; /* `start_ms` is its position at the start of `tick` */
    int tick;
    int seeks; /* counts starts too */
} SongRequest;

/* What should be playing as a tick ends. A plain value, to keep beside each snapshot of the state;
 * it is not hashed. */
typedef struct SoundRequests {
    SongRequest song;
    Cue channels[PF_MAX_CHANNELS];
    Cue loops[MAX_LOOPS];
    int loop_count;
} SoundRequests;

/* A cue that the mixer has been given, or is about to be. */
typedef struct Playing {
    Cue cue;
    pf_voice voice;
    bool sent, wanted;
} Playing;

/* Starts zeroed, but for `tick_rate` and `tick`. */
typedef struct Cues {
    int tick_rate;
    SoundRequests requests;
    int tick;        /* the one that is running, or that ran last; -1 in init */
    bool is_echo;    /* that tick has run before with the same input, so its shots stand */
    int shots_asked; /* on that tick */

    Playing shots[REMEMBERED_SHOTS]; /* the latest, in a ring */
    unsigned shots_made;
    int latest_shot_tick;
    bool shots_changed;
    Playing channels[PF_MAX_CHANNELS], loops[MAX_LOOPS];
    SongRequest song; /* as the mixer has it, with `tick` on the clock below */
    int clock;        /* ticks that have been heard: it never goes back */
    int synced_tick;  /* the first that had not run at the last sync */
    uint32_t reloads; /* the mixer's count of replaced sounds and songs, at the last sync */
} Cues;

/* Says which tick the next requests belong to. If it has run before, all that it and later ticks
 * asked for is in doubt until it is asked for again. */
void pf__cues_begin_tick(Cues *cues, int tick);

/* These two return false for one that is past its limit, and is dropped. */
bool pf__cue_sound(Cues *cues, pf_sound sound, const pf_play_options *options);
bool pf__cue_loop(Cues *cues, pf_sound sound, int key, const pf_play_options *options);
/* The request for a channel counted from 1; NULL if there is no such channel. */
Cue *pf__cue_channel(Cues *cues, int channel);
/* A module's sample, in the units of pf_play_sample. Any pan over 15 keeps the channel's last. */
void pf__cue_sample(Cues *cues, const pf_mixer *mixer, pf_sound sample, int channel, int rate,
                    int volume, int pan);
void pf__cue_music(Cues *cues, pf_music music, const pf_music_options *options);
void pf__cue_seek(Cues *cues, int ms);
/* Where the requested song is at the start of a tick, not wrapped round. */
int pf__cues_song_ms(const Cues *cues, const SongRequest *song, int tick);

/* Says that the song has played on while no ticks ran, so that the next sync moves it back. */
void pf__cues_lose_place(Cues *cues);
/* Starts, changes and stops whatever differs. `next_tick` is the first that has not run: after a
 * rewind with no tick run since, the one that was gone back to. */
void pf__cues_sync(Cues *cues, pf_mixer *mixer, int next_tick);

#endif
