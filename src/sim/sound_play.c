/* What init and update call. Each only notes a request: see audio/cues.h. Mistakes are looked for
 * even where nothing is mixed, so that a test finds them. */
#include "sim/sim.h"
#include <pageflip/sound.h>

#include "audio/mixer.h"

static void check_phase(Sim *sim, const char *call) {
    if (sim->gfx->phase == PHASE_DRAW) {
        pf__mistake(&sim->report->mistakes, call,
                    "draw may be skipped or repeated; ask for sound in update");
    }
}

static void check_sound(Sim *sim, const char *call, pf_sound sound) {
    check_phase(sim, call);
    const Recording *recording = pf__mixer_recording(sim->loader->mixer, sound);
    if (!recording) {
        pf__doubt_handle(&sim->report->mistakes, call, sound.sample ? "module" : "sound", sound.id);
    } else if (sound.sample < 0 ||
               (sound.sample && sound.sample > recording->stream->info.sample_count)) {
        pf__mistake(&sim->report->mistakes, call,
                    "the song has %d samples, counted from 0, and no such one",
                    recording->stream->info.sample_count);
    }
}

static Cue *channel_for(Sim *sim, const char *call, int channel) {
    check_phase(sim, call);
    Cue *cue = pf__cue_channel(&sim->cues, channel);
    if (!cue) {
        pf__mistake(&sim->report->mistakes, call, "there is no channel %d; they run from 1 to %d",
                    channel, PF_MAX_CHANNELS);
    }
    return cue;
}

static uint32_t find(const pf_app *app, const HandleTable *table, const char *kind,
                     const char *name, const char *call) {
    uint32_t id = name ? pf__handles_find(table, name) : 0;
    if (!id) {
        pf__doubt_name(&report_of(app)->mistakes, call, NULL, kind, name, pf__handles_names(table));
    }
    return id;
}

pf_sound pf_find_sound(const pf_app *app, const char *name) {
    return (pf_sound){.id = find(app, &loader_of(app)->mixer->sounds, "sound", name, __func__)};
}

pf_music pf_find_music(const pf_app *app, const char *name) {
    return (pf_music){find(app, &loader_of(app)->mixer->songs, "song", name, __func__)};
}

pf_music_info pf_describe_music(const pf_app *app, pf_music music) {
    return pf_mixer_describe_music(sim_of(app)->loader->mixer, music);
}

static void play(Sim *sim, const char *call, pf_sound sound, const pf_play_options *options) {
    check_sound(sim, call, sound);
    if (options && (unsigned)options->channel > PF_MAX_CHANNELS) {
        pf__doubt(&sim->report->mistakes, call, "channel %d is clamped; they run from 1 to %d",
                  options->channel, PF_MAX_CHANNELS);
    } else if (options && options->loop && !options->channel) {
        pf__doubt(&sim->report->mistakes, call,
                  "`loop` counts only on a channel; or use pf_loop_sound");
    }
    if (sim->loader->options.decodes_sound && !pf__cue_sound(&sim->cues, sound, options)) {
        pf__doubt(&sim->report->mistakes, call,
                  "only %d sounds start on one tick; the rest are dropped", MAX_SHOTS_A_TICK);
    }
}

void pf_play_sound(pf_app *app, pf_sound sound) { play(sim_of(app), __func__, sound, NULL); }

void pf_play_sound_with(pf_app *app, pf_sound sound, const pf_play_options *options) {
    play(sim_of(app), __func__, sound, options);
}

void pf_loop_sound(pf_app *app, pf_sound sound, int key, const pf_play_options *options) {
    Sim *sim = sim_of(app);
    check_sound(sim, __func__, sound);
    if (sim->loader->options.decodes_sound && !pf__cue_loop(&sim->cues, sound, key, options)) {
        pf__doubt(&sim->report->mistakes, __func__,
                  "only %d loops play at once; ask for the nearest first", MAX_LOOPS);
    }
}

void pf_change_channel(pf_app *app, int channel, const pf_play_options *options) {
    Cue *cue = channel_for(sim_of(app), __func__, channel);
    if (cue) {
        cue->options = options ? *options : (pf_play_options){0};
        cue->options.channel = channel;
    }
}

void pf_stop_channel(pf_app *app, int channel) {
    Cue *cue = channel_for(sim_of(app), __func__, channel);
    if (cue) {
        *cue = (Cue){.options.pan = cue->options.pan};
    }
}

void pf_play_sample(pf_app *app, pf_music module, int channel, int sample, int rate, int volume,
                    int pan) {
    Sim *sim = sim_of(app);
    check_sound(sim, __func__, pf_music_sample(module, sample));
    channel_for(sim, __func__, channel);
    pf__cue_sample(&sim->cues, sim->loader->mixer, pf_music_sample(module, sample), channel, rate,
                   volume, pan);
}

static void play_music(Sim *sim, const char *call, pf_music music,
                       const pf_music_options *options) {
    check_phase(sim, call);
    if (music.id && !handles_get(&sim->loader->mixer->songs, music.id)) {
        pf__mistake_handle(&sim->report->mistakes, call, "music", music.id);
    }
    pf__cue_music(&sim->cues, music, options);
}

void pf_play_music(pf_app *app, pf_music music) { play_music(sim_of(app), __func__, music, NULL); }

void pf_play_music_with(pf_app *app, pf_music music, const pf_music_options *options) {
    play_music(sim_of(app), __func__, music, options);
}

void pf_stop_music(pf_app *app, int fade_ms) {
    play_music(sim_of(app), __func__, (pf_music){0}, &(pf_music_options){.fade_ms = fade_ms});
}

void pf_seek_music(pf_app *app, int ms) {
    Sim *sim = sim_of(app);
    check_phase(sim, __func__);
    pf__cue_seek(&sim->cues, ms);
}

/* The song's position as the ticks give it. */
static const pf_sound_status *unmixed_status(Sim *sim, int tick) {
    const SongRequest *song = &sim->cues.requests.song;
    const Recording *recording = handles_get(&sim->loader->mixer->songs, song->music.id);
    const Stream *stream = recording ? recording->stream : NULL;
    int length = stream ? stream->info.length_ms : 0;
    int ms = pf__cues_song_ms(&sim->cues, song, tick);
    bool is_playing = length > 0 && (!song->options.once || ms < length);
    sim->unmixed_status.music.id = is_playing ? song->music.id : 0;
    if (is_playing && !song->options.once) {
        /* Rounded up, so that the way back gives the same millisecond. */
        int64_t played = ((int64_t)ms * stream->rate + 999) / 1000;
        ms = (int)(stream_looped_frame(stream, played) * 1000 / stream->rate);
    }
    sim->unmixed_status.music_ms = is_playing ? ms : 0;
    return &sim->unmixed_status;
}

const pf_sound_status *pf_now_playing(const pf_canvas *page) {
    static const pf_sound_status silence;
    Sim *sim = pf__sim_of_page(page);
    if (!sim) {
        return &silence;
    }
    return sim->loader->options.decodes_sound ? pf_mixer_status(sim->loader->mixer)
                                              : unmixed_status(sim, page->tick);
}
