/* What init and update call. Each only notes a request: see audio/cues.h. Mistakes are looked for
 * even where nothing is mixed, so that a test finds them. */
#include "app/app.h"
#include "audio/mixer.h"
#include "gfx/gfx.h"

static void check_phase(pf_app *app, const char *call) {
    if (app->gfx->phase == PHASE_DRAW) {
        pf__mistake(&app->mistakes, call,
                    "draw may be skipped or repeated; ask for sound in update");
    }
}

static void check_sound(pf_app *app, const char *call, pf_sound sound) {
    check_phase(app, call);
    const Recording *recording = pf__mixer_recording(app->sound.mixer, sound);
    if (!recording) {
        pf__doubt_handle(&app->mistakes, call, sound.sample ? "module" : "sound", sound.id);
    } else if (sound.sample < 0 ||
               (sound.sample && sound.sample > recording->stream->info.sample_count)) {
        pf__mistake(&app->mistakes, call,
                    "the song has %d samples, counted from 0, and no such one",
                    recording->stream->info.sample_count);
    }
}

static Cue *channel_for(pf_app *app, const char *call, int channel) {
    check_phase(app, call);
    Cue *cue = pf__cue_channel(&app->sound.cues, channel);
    if (!cue) {
        pf__mistake(&app->mistakes, call, "there is no channel %d; they run from 1 to %d", channel,
                    PF_MAX_CHANNELS);
    }
    return cue;
}

pf_music_info pf_describe_music(const pf_app *app, pf_music music) {
    return pf_mixer_describe_music(app->sound.mixer, music);
}

static void play(pf_app *app, const char *call, pf_sound sound, const pf_play_options *options) {
    check_sound(app, call, sound);
    if (options && (unsigned)options->channel > PF_MAX_CHANNELS) {
        pf__doubt(&app->mistakes, call, "channel %d is clamped; they run from 1 to %d",
                  options->channel, PF_MAX_CHANNELS);
    } else if (options && options->loop && !options->channel) {
        pf__doubt(&app->mistakes, call, "`loop` counts only on a channel; or use pf_loop_sound");
    }
    if (app->sound.is_mixed && !pf__cue_sound(&app->sound.cues, sound, options)) {
        pf__doubt(&app->mistakes, call, "only %d sounds start on one tick; the rest are dropped",
                  MAX_SHOTS_A_TICK);
    }
}

void pf_play_sound(pf_app *app, pf_sound sound) { play(app, __func__, sound, NULL); }

void pf_play_sound_with(pf_app *app, pf_sound sound, const pf_play_options *options) {
    play(app, __func__, sound, options);
}

void pf_loop_sound(pf_app *app, pf_sound sound, int key, const pf_play_options *options) {
    check_sound(app, __func__, sound);
    if (app->sound.is_mixed && !pf__cue_loop(&app->sound.cues, sound, key, options)) {
        pf__doubt(&app->mistakes, __func__, "only %d loops play at once; ask for the nearest first",
                  MAX_LOOPS);
    }
}

void pf_change_channel(pf_app *app, int channel, const pf_play_options *options) {
    Cue *cue = channel_for(app, __func__, channel);
    if (cue) {
        cue->options = options ? *options : (pf_play_options){0};
        cue->options.channel = channel;
    }
}

void pf_stop_channel(pf_app *app, int channel) {
    Cue *cue = channel_for(app, __func__, channel);
    if (cue) {
        *cue = (Cue){.options.pan = cue->options.pan};
    }
}

void pf_play_sample(pf_app *app, pf_music module, int channel, int sample, int rate, int volume,
                    int pan) {
    check_sound(app, __func__, pf_music_sample(module, sample));
    channel_for(app, __func__, channel);
    pf__cue_sample(&app->sound.cues, app->sound.mixer, pf_music_sample(module, sample), channel,
                   rate, volume, pan);
}

static void play_music(pf_app *app, const char *call, pf_music music,
                       const pf_music_options *options) {
    check_phase(app, call);
    if (music.id && !handles_get(&app->sound.mixer->songs, music.id)) {
        pf__mistake_handle(&app->mistakes, call, "music", music.id);
    }
    pf__cue_music(&app->sound.cues, music, options);
}

void pf_play_music(pf_app *app, pf_music music) { play_music(app, __func__, music, NULL); }

void pf_play_music_with(pf_app *app, pf_music music, const pf_music_options *options) {
    play_music(app, __func__, music, options);
}

void pf_stop_music(pf_app *app, int fade_ms) {
    play_music(app, __func__, (pf_music){0}, &(pf_music_options){.fade_ms = fade_ms});
}

void pf_seek_music(pf_app *app, int ms) {
    check_phase(app, __func__);
    pf__cue_seek(&app->sound.cues, ms);
}
