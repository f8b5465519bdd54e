/* What init and update call. Each only notes a wish: see audio/cues.h. */
#include "app/app.h"
#include "audio/mixer.h"

pf_music_info pf_describe_music(const pf_app *app, pf_music music) {
    return pf_mixer_describe_music(app->sound.mixer, music);
}

void pf_play_sound(pf_app *app, pf_sound sound) { pf_play_sound_with(app, sound, NULL); }

void pf_play_sound_with(pf_app *app, pf_sound sound, const pf_play_options *options) {
    if (app->sound.is_mixed) {
        pf__cue_sound(&app->sound.cues, sound, options);
    }
}

void pf_loop_sound(pf_app *app, pf_sound sound, int key, const pf_play_options *options) {
    if (app->sound.is_mixed) {
        pf__cue_loop(&app->sound.cues, sound, key, options);
    }
}

void pf_change_channel(pf_app *app, int channel, const pf_play_options *options) {
    Cue *cue = pf__cue_channel(&app->sound.cues, channel);
    if (cue) {
        cue->options = options ? *options : (pf_play_options){0};
        cue->options.channel = channel;
    }
}

void pf_stop_channel(pf_app *app, int channel) {
    Cue *cue = pf__cue_channel(&app->sound.cues, channel);
    if (cue) {
        *cue = (Cue){.options.pan = cue->options.pan};
    }
}

void pf_play_sample(pf_app *app, pf_music module, int channel, int sample, int rate, int volume,
                    int pan) {
    pf__cue_sample(&app->sound.cues, app->sound.mixer, pf_music_sample(module, sample), channel,
                   rate, volume, pan);
}

void pf_play_music(pf_app *app, pf_music music) { pf_play_music_with(app, music, NULL); }

void pf_play_music_with(pf_app *app, pf_music music, const pf_music_options *options) {
    pf__cue_music(&app->sound.cues, music, options);
}

void pf_stop_music(pf_app *app, int fade_ms) {
    pf_play_music_with(app, (pf_music){0}, &(pf_music_options){.fade_ms = fade_ms});
}

void pf_seek_music(pf_app *app, int ms) { pf__cue_seek(&app->sound.cues, ms); }
