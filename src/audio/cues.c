#include "audio/cues.h"

#include "audio/mixer.h"

enum {
    VANISH_MS = 40, /* the fade of a sound that turns out never to have happened */
    LOOP_STOP_MS = 20,
    LATE_MS = 250, /* a sound that should have begun longer ago than this is not started */
    MAX_DRIFT_MS = 250,
    /* The most that one sync sends, apart from shots. */
    SYNC_COMMANDS = 2 * (PF_MAX_CHANNELS + MAX_LOOPS + 2)
};

static bool same_sound(pf_sound a, pf_sound b) { return a.id == b.id && a.sample == b.sample; }

static bool same_cue(const Cue *a, const Cue *b) {
    return same_sound(a->sound, b->sound) && a->tick == b->tick && a->ordinal == b->ordinal;
}

static bool same_options(const pf_play_options *a, const pf_play_options *b) {
    return a->quieter == b->quieter && a->pan == b->pan && a->pitch == b->pitch &&
           a->rate == b->rate && a->loop == b->loop && a->raw == b->raw &&
           a->priority == b->priority;
}

static int64_t ms_of(const Cues *cues, int64_t ticks) { return ticks * 1000 / cues->tick_rate; }

/* ---- Requests ---- */

static void doubt_shots_from(Cues *cues, int tick) {
    if (cues->shots_made == 0 || tick > cues->latest_shot_tick) {
        return;
    }
    for (int i = 0; i < REMEMBERED_SHOTS; i++) {
        cues->shots[i].wanted &= cues->shots[i].cue.tick < tick;
    }
    cues->shots_changed = true;
}

void pf__cues_begin_tick(Cues *cues, int tick) {
    if (!cues->is_echo) {
        doubt_shots_from(cues, tick);
    }
    cues->clock += tick >= cues->synced_tick;
    cues->tick = tick;
    cues->shots_asked = 0;
    cues->requests.loop_count = 0;
}

/* Shots are confirmed in the order of their ordinals, so the next is the lowest one in doubt. */
static Playing *shot_in_doubt(Cues *cues, pf_sound sound, int *next_ordinal) {
    Playing *found = NULL;
    for (Playing *shot = cues->shots; shot < cues->shots + REMEMBERED_SHOTS; shot++) {
        if (shot->cue.tick != cues->tick || !same_sound(shot->cue.sound, sound)) {
            continue;
        }
        *next_ordinal = pf_max(*next_ordinal, shot->cue.ordinal + 1);
        if (!shot->wanted && (!found || shot->cue.ordinal < found->cue.ordinal)) {
            found = shot;
        }
    }
    return found;
}

static void cue_shot(Cues *cues, Cue cue) {
    cue.options.loop = false;
    Playing *shot = shot_in_doubt(cues, cue.sound, &cue.ordinal);
    if (!shot) {
        shot = &cues->shots[cues->shots_made++ % REMEMBERED_SHOTS];
        *shot = (Playing){.cue = cue};
    }
    shot->cue.options = cue.options;
    shot->wanted = cues->shots_changed = true;
    cues->latest_shot_tick = pf_max(cues->latest_shot_tick, cue.tick);
}

Cue *pf__cue_channel(Cues *cues, int channel) {
    return channel >= 1 && channel <= PF_MAX_CHANNELS ? &cues->requests.channels[channel - 1]
                                                      : NULL;
}

bool pf__cue_sound(Cues *cues, pf_sound sound, const pf_play_options *options) {
    Cue cue = {.sound = sound, .tick = cues->tick};
    cue.options = options ? *options : cue.options;
    cue.options.channel = pf_clamp(cue.options.channel, 0, PF_MAX_CHANNELS);
    if (!sound.id) {
        return true;
    }
    if (cue.options.channel) {
        *pf__cue_channel(cues, cue.options.channel) = cue;
    } else if (cues->shots_asked == MAX_SHOTS_A_TICK) {
        return false;
    } else if (!cues->is_echo) {
        cues->shots_asked++;
        cue_shot(cues, cue);
    }
    return true;
}

void pf__cue_sample(Cues *cues, const pf_mixer *mixer, pf_sound sample, int channel, int rate,
                    int volume, int pan) {
    const Cue *last = pf__cue_channel(cues, channel);
    const Sample *found = pf__mixer_sample(mixer, sample);
    if (last && found) {
        int from_centre = pf_max(pan, 0) - 8;
        pf_play_options options = {.quieter = 100 - (pf_clamp(volume, 0, 64) * 100 + 32) / 64,
                                   .pan = pan > 15 ? last->options.pan
                                                   : from_centre * 100 / (pan > 8 ? 7 : 8),
                                   .rate = rate,
                                   .loop = found->loop_marked,
                                   .channel = channel};
        pf__cue_sound(cues, sample, &options);
    }
}

bool pf__cue_loop(Cues *cues, pf_sound sound, int key, const pf_play_options *options) {
    SoundRequests *requests = &cues->requests;
    Cue cue = {.sound = sound, .ordinal = key};
    cue.options = options ? *options : cue.options;
    cue.options.loop = true;
    cue.options.channel = 0;
    /* A stolen loop would stay silent for as long as it was asked for, so loops outrank shots. */
    cue.options.priority = INT32_MAX;
    int index = 0;
    while (index < requests->loop_count && !same_cue(&requests->loops[index], &cue)) {
        index++;
    }
    if (sound.id && index < MAX_LOOPS) {
        requests->loops[index] = cue;
        requests->loop_count = pf_max(requests->loop_count, index + 1);
    }
    return !sound.id || index < MAX_LOOPS;
}

int pf__cues_song_ms(const Cues *cues, const SongRequest *song, int tick) {
    int64_t played = song->options.paused ? 0 : ms_of(cues, (int64_t)tick - song->tick);
    return (int)((song->options.start_ms + (played > 0 ? played : 0)) & INT32_MAX);
}

void pf__cue_music(Cues *cues, pf_music music, const pf_music_options *options) {
    SongRequest *song = &cues->requests.song;
    SongRequest next = {.music = music, .tick = pf_max(cues->tick, 0), .seeks = song->seeks};
    next.options = options ? *options : next.options;
    if (music.id != song->music.id) {
        next.options.start_ms = pf_max(next.options.start_ms, 0);
        next.seeks++;
    } else if (next.options.paused != song->options.paused) {
        next.options.start_ms = pf__cues_song_ms(cues, song, cues->tick);
    } else {
        next.options.start_ms = song->options.start_ms;
        next.tick = song->tick;
    }
    *song = next;
}

void pf__cue_seek(Cues *cues, int ms) {
    SongRequest *song = &cues->requests.song;
    song->options.start_ms = pf_max(ms, 0);
    song->tick = pf_max(cues->tick, 0);
    song->seeks++;
}

/* ---- Bringing the mixer into line ---- */

static bool is_late(const Cues *cues, const Cue *cue, int next_tick) {
    return !cue->options.loop && ms_of(cues, (int64_t)next_tick - 1 - cue->tick) > LATE_MS;
}

static void start(Playing *playing, const Cue *cue, pf_mixer *mixer, bool late) {
    *playing = (Playing){.cue = *cue, .sent = true, .wanted = true};
    if (!late) {
        playing->voice = pf_mixer_play(mixer, cue->sound, &cue->options);
    }
}

static void update(Playing *playing, const Cue *cue, pf_mixer *mixer) {
    if (!same_options(&playing->cue.options, &cue->options)) {
        playing->cue.options = cue->options;
        pf_mixer_change(mixer, playing->voice, &cue->options);
    }
}

static void stop(Playing *playing, pf_mixer *mixer, int fade_ms) {
    pf_mixer_stop(mixer, playing->voice, fade_ms);
    *playing = (Playing){0};
}

static void sync_shots(Cues *cues, pf_mixer *mixer, int next_tick) {
    doubt_shots_from(cues, next_tick);
    for (unsigned i = 0; cues->shots_changed && i < REMEMBERED_SHOTS; i++) {
        Playing *shot = &cues->shots[(cues->shots_made + i) % REMEMBERED_SHOTS];
        Cue cue = shot->cue;
        if (!shot->wanted) {
            stop(shot, mixer, VANISH_MS);
        } else if (!shot->sent) {
            start(shot, &cue, mixer, is_late(cues, &cue, next_tick));
        }
    }
    cues->latest_shot_tick = pf_min(cues->latest_shot_tick, next_tick - 1);
    cues->shots_changed = false;
}

static void sync_channels(Cues *cues, pf_mixer *mixer, int next_tick, bool reloaded) {
    for (int i = 0; i < PF_MAX_CHANNELS; i++) {
        Playing *playing = &cues->channels[i];
        const Cue *request = &cues->requests.channels[i];
        if (same_cue(&playing->cue, request) && !(reloaded && request->options.loop)) {
            update(playing, request, mixer);
        } else {
            /* A sound from before the one that it replaces has been heard already. */
            bool heard = !request->options.loop && request->tick < playing->cue.tick &&
                         request->tick < cues->synced_tick;
            stop(playing, mixer, 0);
            start(playing, request, mixer, heard || is_late(cues, request, next_tick));
        }
    }
}

static Playing *find_loop(Cues *cues, const Cue *cue) {
    for (int i = 0; i < MAX_LOOPS; i++) {
        if (same_cue(&cues->loops[i].cue, cue)) {
            return &cues->loops[i];
        }
    }
    return NULL;
}

static void sync_loops(Cues *cues, pf_mixer *mixer, bool reloaded) {
    const SoundRequests *requests = &cues->requests;
    for (Playing *loop = cues->loops; loop < cues->loops + MAX_LOOPS; loop++) {
        bool wanted = false;
        for (int i = 0; loop->sent && !wanted && i < requests->loop_count; i++) {
            wanted = same_cue(&loop->cue, &requests->loops[i]);
        }
        if (loop->sent && (!wanted || reloaded)) {
            stop(loop, mixer, LOOP_STOP_MS);
        }
    }
    for (const Cue *request = requests->loops; request < requests->loops + requests->loop_count;
         request++) {
        Playing *loop = find_loop(cues, request);
        if (loop) {
            update(loop, request, mixer);
        } else {
            start(find_loop(cues, &(Cue){0}), request, mixer, false);
        }
    }
}

/* A sync comes after the tick whose sound is about to be heard, so the song is put at its start. */
static void sync_song(Cues *cues, pf_mixer *mixer, int next_tick) {
    const SongRequest *request = &cues->requests.song;
    SongRequest *song = &cues->song;
    pf_music_options options = request->options;
    options.start_ms = pf__cues_song_ms(cues, request, next_tick - 1);
    int heard_ms = pf__cues_song_ms(cues, song, cues->clock);
    int drift = options.start_ms - heard_ms;

    /* The mixer lets go of a song that is loaded again, and takes up none that is stale. */
    bool is_loaded = handles_get(&mixer->songs, request->music.id) != NULL;
    bool starts = (is_loaded ? request->music.id : 0) != mixer->music.id;
    bool moves = request->seeks != song->seeks || drift > MAX_DRIFT_MS || drift < -MAX_DRIFT_MS;
    bool changes = options.quieter != song->options.quieter ||
                   options.paused != song->options.paused || options.once != song->options.once;
    if (starts || changes) {
        pf_mixer_play_music(mixer, request->music, &options);
    }
    if (!starts && moves) {
        pf_mixer_seek_music(mixer, options.start_ms);
    }
    if (starts || moves || changes) {
        options.start_ms = starts || moves ? options.start_ms : heard_ms;
        *song = (SongRequest){request->music, options, cues->clock, request->seeks};
    }
}

void pf__cues_lose_place(Cues *cues) { cues->song.seeks = -1; }

void pf__cues_sync(Cues *cues, pf_mixer *mixer, int next_tick) {
    /* If the renderer is held up, a later sync finds the same differences. */
    if (pf__mixer_free_capacity(mixer) >= SYNC_COMMANDS + REMEMBERED_SHOTS) {
        bool reloaded = cues->reloads != mixer->retired_count;
        cues->reloads = mixer->retired_count;
        sync_song(cues, mixer, next_tick);
        sync_loops(cues, mixer, reloaded);
        sync_channels(cues, mixer, next_tick, reloaded);
        sync_shots(cues, mixer, next_tick);
    }
    cues->synced_tick = next_tick;
    pf__mixer_collect(mixer);
}
