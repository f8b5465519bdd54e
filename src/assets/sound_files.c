#include "assets/sound_files.h"

#include <stdlib.h>

#include "assets/soundfont.h"
#include "audio/mixer.h"
#include "base/error.h"
#include "base/span.h"
#include "formats/audio/sound_codecs.h"

Stream *pf__sound_open_named(const pf_sound_file *file, int rate, pf_error *error) {
    Stream *stream = pf__sound_open(file->bytes, file->size, rate, error);
    if (!stream && file->name && pf__ends_with(file->name, ".cpt")) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "is a sound's settings from ChipTone, which are not read; export it as a WAV file");
    }
    return stream;
}

bool pf__sound_connect(Stream *stream, const pf_sound_file *file, pf_error *error) {
    if (!pf__is_midi(file->bytes, file->size)) {
        return true;
    }
    MidiSynth *synth = pf__synth_choose(file, stream->rate, &stream->warning, error);
    if (synth) {
        pf__midi_connect(stream, synth);
    }
    return synth != NULL;
}

Stream *pf__sound_open_playable(const pf_sound_file *file, int rate, pf_error *error) {
    if (!file || !file->bytes) {
        FAIL(error, PF_ERROR_ARGUMENT, "a sound file needs bytes");
        return NULL;
    }
    Stream *stream = pf__sound_open_named(file, rate, error);
    if (stream && !pf__sound_connect(stream, file, error)) {
        stream->close(stream);
        return NULL;
    }
    return stream;
}

pf_sound pf__sound_from_stream(pf_mixer *mixer, const char *name, Stream *stream, pf_error *error) {
    pf_sound_desc desc = {.name = name,
                          .channel_count = stream->channels,
                          .rate = stream->rate,
                          .loop_start = stream->loop_start,
                          .loop_end = stream->loop_end};
    int16_t *samples = pf__stream_read_all(stream, &desc.frame_count, error);
    stream->close(stream);
    desc.samples = samples;
    pf_sound sound = samples ? pf_mixer_add_sound(mixer, &desc, error) : (pf_sound){0};
    free(samples);
    return sound;
}

pf_sound pf_mixer_load_sound(pf_mixer *mixer, const pf_sound_file *file, pf_error *error) {
    Stream *stream = pf__sound_open_playable(file, mixer->rate, error);
    return stream ? pf__sound_from_stream(mixer, file->name, stream, error) : (pf_sound){0};
}

pf_music pf_mixer_load_music(pf_mixer *mixer, const pf_sound_file *file, pf_error *error) {
    Stream *stream = pf__sound_open_playable(file, mixer->rate, error);
    return stream ? pf__mixer_put_stream(mixer, file->name, stream, error) : (pf_music){0};
}
