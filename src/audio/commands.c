/* The calls that play things. Each only puts a command in a queue. */
#include <stdlib.h>

#include "audio/mixer.h"

enum { MAX_FADE_MS = 600000 };

int pf__mixer_free_capacity(pf_mixer *mixer) {
    return QUEUE_COMMANDS - pf_max((int)ring_count(&mixer->to_renderer.ring),
                                   (int)ring_count(&mixer->to_decoder.ring));
}

static void push(Commands *queue, const Command *command) {
    queue->items[ring_written(&queue->ring) % QUEUE_COMMANDS] = *command;
    ring_push(&queue->ring, 1);
}

bool pf__mixer_send(pf_mixer *mixer, const Command *command) {
    if (pf__mixer_free_capacity(mixer) == 0) {
        return false;
    }
    CommandKind kind = command->kind;
    if (kind == START_SONG || kind == CHANGE_SONG || kind == FORGET_RECORDING) {
        push(&mixer->to_decoder, command);
    }
    push(&mixer->to_renderer, command);
    return true;
}

static int fade_blocks(const pf_mixer *mixer, int ms) {
    int64_t frames = (int64_t)pf_clamp(ms, 0, MAX_FADE_MS) * mixer->rate / 1000;
    return pf_max((int)(frames / BLOCK_FRAMES), GLIDE_BLOCKS);
}

static Command voice_command(CommandKind kind, uint32_t id, const pf_play_options *options) {
    Command command = {.kind = kind, .id = id};
    if (options) {
        command.voice.options = *options;
        command.voice.options.channel = pf_clamp(options->channel, 0, PF_MAX_CHANNELS);
    }
    return command;
}

pf_voice pf_mixer_play(pf_mixer *mixer, pf_sound sound, const pf_play_options *options) {
    mixer->voices_started += mixer->voices_started == UINT32_MAX ? 2 : 1;
    Command command = voice_command(PLAY_VOICE, mixer->voices_started, options);
    command.recording = pf__mixer_recording(mixer, sound);
    command.voice.sample = pf__mixer_sample(mixer, sound);
    return (pf_voice){command.voice.sample && pf__mixer_send(mixer, &command) ? command.id : 0};
}

void pf_mixer_change(pf_mixer *mixer, pf_voice voice, const pf_play_options *options) {
    if (voice.id) {
        Command command = voice_command(CHANGE_VOICE, voice.id, options);
        pf__mixer_send(mixer, &command);
    }
}

void pf_mixer_stop(pf_mixer *mixer, pf_voice voice, int fade_ms) {
    if (voice.id) {
        int blocks = fade_blocks(mixer, fade_ms);
        pf__mixer_send(mixer, &(Command){.kind = STOP_VOICE, .id = voice.id, .blocks = blocks});
    }
}

static void send_song(pf_mixer *mixer, CommandKind kind, pf_music music, pf_music_options options) {
    Command command = {.kind = kind,
                       .id = mixer->take + (kind == START_SONG),
                       .blocks = fade_blocks(mixer, options.fade_ms),
                       .recording = handles_get(&mixer->songs, music.id),
                       .song = {music, options}};
    command.song.options.start_ms = pf_max(options.start_ms, 0);
    if (pf__mixer_send(mixer, &command)) {
        mixer->take = command.id;
        mixer->music = music;
        mixer->music_options = options;
    }
}

void pf_mixer_play_music(pf_mixer *mixer, pf_music music, const pf_music_options *options) {
    pf_music_options chosen = options ? *options : (pf_music_options){0};
    if (!handles_get(&mixer->songs, music.id)) {
        send_song(mixer, STOP_SONG, (pf_music){0}, chosen);
    } else {
        send_song(mixer, music.id == mixer->music.id ? CHANGE_SONG : START_SONG, music, chosen);
    }
}

void pf_mixer_seek_music(pf_mixer *mixer, int ms) {
    if (mixer->music.id) {
        pf_music_options options = mixer->music_options;
        options.start_ms = ms;
        options.fade_ms = 0;
        send_song(mixer, START_SONG, mixer->music, options);
    }
}

void pf_mixer_set_volumes(pf_mixer *mixer, int music, int sounds) {
    Command command = {.kind = SET_VOLUMES,
                       .volumes = {gain_of_volume(pf_clamp(music, 0, 100)),
                                   gain_of_volume(pf_clamp(sounds, 0, 100))}};
    pf__mixer_send(mixer, &command);
}

void pf_mixer_pause(pf_mixer *mixer, bool paused) {
    pf__mixer_send(mixer, &(Command){.kind = HOLD_ALL, .held = paused});
}

/* Here, and not as it renders, since few games ever ask. */
static void measure_levels(pf_sound_status *status) {
    int left = 0;
    int right = 0;
    for (int i = 0; i < PF_WAVEFORM_FRAMES; i++) {
        left = pf_max(left, abs(status->waveform[i][0]));
        right = pf_max(right, abs(status->waveform[i][1]));
    }
    status->level[0] = pf_min(left, INT16_MAX);
    status->level[1] = pf_min(right, INT16_MAX);
}

const pf_sound_status *pf_mixer_status(pf_mixer *mixer) {
    if (atomic_load(&mixer->spare_status) & STATUS_FRESH) {
        mixer->status_slot =
            atomic_exchange(&mixer->spare_status, mixer->status_slot) % STATUS_FRESH;
        measure_levels(&mixer->statuses[mixer->status_slot]);
    }
    return &mixer->statuses[mixer->status_slot];
}
