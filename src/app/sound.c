#include "app/sound.h"

#include "app/app.h"
#include "audio/mixer.h"
#include "base/error.h"
#include "formats/audio/sound_codecs.h"

enum { FRAME_BYTES = 2 * sizeof(int16_t), PART_FRAMES = 1024 };

#define TRIAL_SOUND "(the volume's trial sound)"

static void write_wav_header(Sound *sound, uint32_t data_bytes) {
    uint8_t header[WAV_HEADER_BYTES];
    pf__wav_header(header, PF_SOUND_RATE, 2, data_bytes);
    fwrite(header, 1, sizeof header, sound->wav.stream);
}

bool pf__sound_setup(pf_app *app, pf_error *error) {
    Sound *sound = &app->sound;
    const char *wav = app->flags.wav;
    /* Loops and channels are never stolen, so there are voices for shots on top of them. */
    pf_mixer_options options = {.rate = wav ? PF_SOUND_RATE : pf__speaker_rate(),
                                .voice_count = MAX_LOOPS + PF_MAX_CHANNELS + MAX_SHOTS_A_TICK,
                                .decode_apart = !wav};
    app->loader.mixer = pf_mixer_create(&options, error);
    if (!app->loader.mixer || (wav && !pf__new_file_open(&sound->wav, wav, error))) {
        return false;
    }
    if (wav) {
        write_wav_header(sound, MAX_WAV_BYTES); /* which stays, if it is a pipe */
    }
    return true;
}

/* Squared, so that each step of the setting sounds about as large as the last. */
static void apply_volumes(pf_app *app) {
    int music = app->settings.music_volume;
    int sounds = app->settings.sound_volume;
    pf_mixer_set_volumes(app->loader.mixer, (music * music + 99) / 100,
                         (sounds * sounds + 99) / 100);
}

static void prepare_mixer(pf_app *app) {
    apply_volumes(app);
    pf_mixer_make_sound(app->loader.mixer, TRIAL_SOUND, pf_sound_preset(PF_SOUND_BLIP), NULL);
}

void pf__sound_take_speaker(pf_app *app, pf_app *old) {
    if (old->sound.speaker) {
        prepare_mixer(app);
        app->sound.speaker = old->sound.speaker;
        old->sound.speaker = NULL;
        pf__speaker_switch(app->sound.speaker, app->loader.mixer);
    }
}

static void open_speaker(pf_app *app) {
    Sound *sound = &app->sound;
    prepare_mixer(app);
    pf_error error;
    sound->speaker = pf__speaker_open(app->loader.mixer, &error);
    if (!sound->speaker) {
        pf__warn(&app->report, "%s", error.message);
        app->loader.options.decodes_sound = false;
    } else if (!pf__speaker_is_heard(sound->speaker)) {
        pf__warn(&app->report, "there is no sound device; the game goes on without one");
    }
}

void pf__sound_begin_tick(pf_app *app) {
    Sound *sound = &app->sound;
    if (app->loader.options.decodes_sound && app->loader.has_sound && !sound->speaker &&
        !app->flags.wav) {
        open_speaker(app);
    }
}

static void write_tick(pf_app *app) {
    Sound *sound = &app->sound;
    int64_t end = ++sound->wav_ticks * PF_SOUND_RATE / app->sim.config.tick_rate;
    if (end > MAX_WAV_BYTES / FRAME_BYTES) {
        pf_fail(app, "%s: a WAV file holds at most 2 GiB, some 200 minutes", app->flags.wav);
        return;
    }
    while (sound->wav_frames < end) {
        int16_t samples[2 * PART_FRAMES];
        int frames = pf_min((int)(end - sound->wav_frames), PART_FRAMES);
        pf_mixer_render(app->loader.mixer, samples, frames);
        pf__wav_samples(samples, 2 * (size_t)frames);
        fwrite(samples, FRAME_BYTES, (size_t)frames, sound->wav.stream);
        sound->wav_frames += frames;
    }
}

void pf__sound_end_tick(pf_app *app) {
    Sound *sound = &app->sound;
    if (app->loader.options.decodes_sound && app->loader.has_sound) {
        pf__cues_sync(&app->sim.cues, app->loader.mixer, app->sim.now.tick);
    }
    if (sound->wav.stream) {
        write_tick(app);
    }
}

void pf__sound_pause(pf_app *app, bool paused) {
    if (app->sound.speaker && paused != app->sound.is_paused) {
        app->sound.is_paused = paused;
        pf_mixer_pause(app->loader.mixer, paused);
    }
}

void pf__sound_try_music(pf_app *app) {
    pf_mixer *mixer = app->loader.mixer;
    if (app->sound.speaker) {
        apply_volumes(app);
        pf_music_options options = mixer->music_options;
        options.fade_ms = 0;
        pf_mixer_play_music(mixer, mixer->music, &options);
        pf__cues_lose_place(&app->sim.cues);
    }
}

void pf__sound_try_sounds(pf_app *app) {
    if (app->sound.speaker) {
        apply_volumes(app);
        pf_mixer_play(app->loader.mixer, (pf_sound){.id = pf__name_id(TRIAL_SOUND)}, NULL);
    }
}

bool pf__sound_finish(pf_app *app, pf_error *error) {
    Sound *sound = &app->sound;
    if (!sound->wav.stream) {
        return true;
    }
    if (fseek(sound->wav.stream, 0, SEEK_SET) == 0) {
        write_wav_header(sound, (uint32_t)(sound->wav_frames * FRAME_BYTES));
    }
    return pf__new_file_commit(&sound->wav, error);
}

void pf__sound_close(pf_app *app) {
    pf__speaker_close(app->sound.speaker);
    pf__new_file_discard(&app->sound.wav);
    pf_mixer_destroy(app->loader.mixer);
}
