/* Making a mixer, and the sounds and songs that it owns. */
#include "audio/mixer.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/mistakes.h"

static void free_contents(const Recording *recording) {
    if (recording->stream) {
        recording->stream->close(recording->stream);
    }
    free(recording->sample);
}

/* Another thread may be playing it, so it cannot be freed yet. */
static void retire(void *item) {
    Recording *recording = item;
    pf_mixer *mixer = recording->mixer;
    recording->next_retired = mixer->retired;
    mixer->retired = recording;
    mixer->retired_count++;
}

void pf__mixer_collect(pf_mixer *mixer) {
    for (Recording **link = &mixer->retired; *link;) {
        Recording *recording = *link;
        if (!recording->forgotten) {
            recording->forgotten =
                pf__mixer_send(mixer, &(Command){.kind = FORGET_RECORDING, .recording = recording});
            recording->render_mark = ring_written(&mixer->to_renderer.ring);
            recording->decode_mark = ring_written(&mixer->to_decoder.ring);
        }
        if (recording->forgotten &&
            !count_before(ring_read(&mixer->to_renderer.ring), recording->render_mark) &&
            !count_before(ring_read(&mixer->to_decoder.ring), recording->decode_mark)) {
            *link = recording->next_retired;
            free_contents(recording);
            free(recording);
        } else {
            link = &recording->next_retired;
        }
    }
}

static pf_mixer *create(const pf_mixer_options *options, pf_error *error) {
    pf_mixer_options chosen = options ? *options : (pf_mixer_options){0};
    int rate = chosen.rate ? chosen.rate : PF_SOUND_RATE;
    if (rate < 8000 || rate > 48000) {
        FAIL(error, PF_ERROR_ARGUMENT, "a mixer's rate is 8000 to 48000, not %d", rate);
        return NULL;
    }
    int limit = chosen.voice_count > 0 ? pf_min(chosen.voice_count, 1024) : 64;
    pf_mixer *mixer = calloc(1, sizeof *mixer);
    Voice *voices = calloc(2 * (size_t)limit, sizeof *voices);
    if (!mixer || !voices) {
        free(mixer);
        free(voices);
        FAIL_MEMORY(error);
        return NULL;
    }
    mixer->rate = rate;
    mixer->decode_apart = chosen.decode_apart;
    mixer->sounds.destroy = mixer->songs.destroy = retire;
    Renderer *renderer = &mixer->renderer;
    renderer->voices = (Voices){.playing = voices, .limit = limit, .rate = rate};
    renderer->volumes[0] = renderer->volumes[1] = (Ramp){.gain = GAIN_ONE, .target = GAIN_ONE};
    renderer->status_slot = 1;
    atomic_init(&mixer->spare_status, 2);
    return mixer;
}

pf_mixer *pf_mixer_create(const pf_mixer_options *options, pf_error *error) {
    pf_error failure;
    pf_mixer *mixer = create(options, &failure);
    if (!mixer) {
        pf__pass_failure(NULL, __func__, &failure, error);
    }
    return mixer;
}

void pf_mixer_destroy(pf_mixer *mixer) {
    if (!mixer) {
        return;
    }
    pf__handles_free(&mixer->sounds);
    pf__handles_free(&mixer->songs);
    while (mixer->retired) {
        Recording *recording = mixer->retired;
        mixer->retired = recording->next_retired;
        free_contents(recording);
        free(recording);
    }
    free(mixer->renderer.voices.playing);
    free(mixer);
}

static uint32_t put(HandleTable *table, const char *name, Recording contents, pf_error *error) {
    Recording *recording = malloc(sizeof *recording);
    if (!recording) {
        free_contents(&contents);
        FAIL_MEMORY(error);
        return 0;
    }
    *recording = contents;
    uint32_t id = pf__handles_put(table, name, recording, error);
    pf__mixer_collect(contents.mixer);
    return id;
}

pf_music pf__mixer_put_stream(pf_mixer *mixer, const char *name, Stream *stream, pf_error *error) {
    Recording contents = {.mixer = mixer, .stream = stream};
    pf_music music = {stream ? put(&mixer->songs, name, contents, error) : 0};
    if (music.id && music.id == mixer->music.id) {
        pf_mixer_play_music(mixer, (pf_music){0}, NULL);
    }
    return music;
}

static pf_sound keep_sample(pf_mixer *mixer, const char *call, const char *name, Sample *sample,
                            pf_error *failure, pf_error *error) {
    pf_sound sound = {.id = sample ? put(&mixer->sounds, name, (Recording){mixer, sample}, failure)
                                   : 0};
    if (!sound.id) {
        pf__pass_failure(NULL, call, failure, error);
    }
    return sound;
}

pf_sound pf_mixer_add_sound(pf_mixer *mixer, const pf_sound_desc *desc, pf_error *error) {
    pf_error failure = {PF_ERROR_ARGUMENT, .message = "a sound needs samples"};
    Sample *sample = desc && desc->samples ? pf__sample_create(desc, &failure) : NULL;
    return keep_sample(mixer, __func__, desc ? desc->name : NULL, sample, &failure, error);
}

pf_sound pf_mixer_make_sound(pf_mixer *mixer, const char *name, const pf_recipe *recipe,
                             pf_error *error) {
    pf_error failure;
    Sample *sample = pf__sample_from_recipe(recipe, &failure);
    return keep_sample(mixer, __func__, name, sample, &failure, error);
}

void pf_mixer_free_sound(pf_mixer *mixer, pf_sound sound) {
    if (sound.sample == 0) {
        pf__handles_remove(&mixer->sounds, sound.id);
        pf__mixer_collect(mixer);
    }
}

void pf_mixer_free_music(pf_mixer *mixer, pf_music music) {
    if (music.id == mixer->music.id) {
        pf_mixer_play_music(mixer, (pf_music){0}, NULL);
    }
    pf__handles_remove(&mixer->songs, music.id);
    pf__mixer_collect(mixer);
}

const Recording *pf__mixer_recording(const pf_mixer *mixer, pf_sound sound) {
    return handles_get(sound.sample ? &mixer->songs : &mixer->sounds, sound.id);
}

const Sample *pf__mixer_sample(const pf_mixer *mixer, pf_sound sound) {
    const Recording *recording = pf__mixer_recording(mixer, sound);
    if (!recording || sound.sample == 0) {
        return recording ? recording->sample : NULL;
    }
    const Stream *module = recording->stream;
    bool exists = sound.sample > 0 && sound.sample <= module->info.sample_count;
    return exists ? module->samples[sound.sample - 1] : NULL;
}

pf_music_info pf_mixer_describe_music(const pf_mixer *mixer, pf_music music) {
    const Recording *recording = handles_get(&mixer->songs, music.id);
    return recording ? recording->stream->info : (pf_music_info){0};
}
