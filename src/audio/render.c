/* The work of the threads that render and decode. */
#include <string.h>

#include "audio/mixer.h"

static const Command *next_command(Commands *queue) {
    bool any = ring_count(&queue->ring) > 0;
    return any ? &queue->items[ring_read(&queue->ring) % QUEUE_COMMANDS] : NULL;
}

static void obey_as_decoder(pf_mixer *mixer, const Command *command) {
    Feed *feed = &mixer->feeds[command->id % DECKS];
    Stream *stream = command->recording->stream;
    const pf_music_options *options = &command->song.options;
    if (command->kind == CHANGE_SONG) {
        feed->loop = !options->once;
        return;
    }
    /* A stream has one position. A deck that loses it plays out what it already has. */
    for (int i = 0; i < DECKS; i++) {
        if (mixer->feeds[i].stream == stream) {
            mixer->feeds[i].stream = NULL;
        }
    }
    if (command->kind == START_SONG) {
        pf__feed_start(feed, stream, command->id, options->start_ms, !options->once, mixer->rate);
    }
}

static void decode_ahead(pf_mixer *mixer, uint32_t chunks) {
    for (bool busy = true; busy;) {
        for (const Command *command; (command = next_command(&mixer->to_decoder));) {
            obey_as_decoder(mixer, command);
            ring_pop(&mixer->to_decoder.ring);
        }
        busy = false;
        for (int i = 0; i < DECKS; i++) {
            busy |= pf__feed_fill(&mixer->feeds[i], &mixer->chunks[i], chunks);
        }
    }
}

void pf_mixer_decode(pf_mixer *mixer) {
    if (mixer->decode_apart) {
        decode_ahead(mixer, DECK_CHUNKS);
    }
}

static void obey_song(pf_mixer *mixer, const Command *command) {
    Renderer *renderer = &mixer->renderer;
    const pf_music_options *options = &command->song.options;
    int index = (int)(command->id % DECKS);
    Deck *deck = &renderer->decks[index];
    int blocks = command->blocks;
    if (command->kind != CHANGE_SONG) {
        pf__deck_stop(&renderer->decks[renderer->newest_deck], blocks);
    }
    if (command->kind == START_SONG) {
        pf__deck_start(deck, &mixer->chunks[index], command->song.music, command->id,
                       options->start_ms);
        renderer->newest_deck = index;
        blocks = options->fade_ms > 0 || options->start_ms > 0 ? blocks : 1;
    }
    int32_t volume = gain_of_volume(volume_of(options->quieter));
    if (command->kind != STOP_SONG &&
        (volume != deck->volume || options->paused != deck->paused || deck->held)) {
        deck->volume = volume;
        deck->paused = options->paused;
        deck->held = false;
        pf__deck_glide(deck, blocks);
    }
}

static void hold_all(Renderer *renderer, bool held) {
    pf__voices_hold(&renderer->voices, held);
    for (Deck *deck = renderer->decks; deck < renderer->decks + DECKS; deck++) {
        if (deck->held != held) {
            deck->held = held;
            pf__deck_glide(deck, GLIDE_BLOCKS);
        }
    }
}

static void set_volumes(Renderer *renderer, const int32_t volumes[2]) {
    for (int i = 0; i < 2; i++) {
        if (!renderer->started) {
            renderer->volumes[i].gain = volumes[i];
        }
        ramp_to(&renderer->volumes[i], volumes[i], GLIDE_BLOCKS);
    }
}

static void obey_as_renderer(pf_mixer *mixer, const Command *command) {
    Renderer *renderer = &mixer->renderer;
    switch (command->kind) {
    case PLAY_VOICE:
        pf__voices_start(&renderer->voices, command->id, command->voice.sample, command->recording,
                         &command->voice.options);
        break;
    case CHANGE_VOICE:
        pf__voices_change(&renderer->voices, command->id, &command->voice.options);
        break;
    case STOP_VOICE:
        pf__voices_stop(&renderer->voices, command->id, command->blocks);
        break;
    case START_SONG:
    case CHANGE_SONG:
    case STOP_SONG:
        obey_song(mixer, command);
        break;
    case SET_VOLUMES:
        set_volumes(renderer, command->volumes);
        break;
    case HOLD_ALL:
        hold_all(renderer, command->held);
        break;
    case FORGET_RECORDING:
        pf__voices_forget(&renderer->voices, command->recording);
        break;
    }
}

static void apply_volume(Bus *bus, Ramp *volume) {
    for (int side = 0; side < 2 && !ramp_is_one(volume); side++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            int32_t gain = volume->gain + volume->step * i;
            bus->sides[side][i] = (int32_t)((int64_t)bus->sides[side][i] * gain >> 30);
        }
    }
    ramp_end_block(volume);
}

/* They need a bus of their own only if they are to be turned up or down. */
static void add_sounds(Renderer *renderer, Bus *mix) {
    Ramp *volume = &renderer->volumes[1];
    if (renderer->voices.count == 0 || ramp_is_one(volume)) {
        pf__voices_mix(&renderer->voices, mix);
        ramp_end_block(volume);
        return;
    }
    Bus sounds = {0};
    pf__voices_mix(&renderer->voices, &sounds);
    apply_volume(&sounds, volume);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            mix->sides[side][i] += sounds.sides[side][i];
        }
    }
}

static void mix_block(pf_mixer *mixer) {
    Renderer *renderer = &mixer->renderer;
    if (!mixer->decode_apart) {
        decode_ahead(mixer, GLIDE_BLOCKS + 2); /* enough to fade out on, after a seek */
    }
    Bus mix = {0};
    for (int i = 0; i < DECKS; i++) {
        pf__deck_mix(&renderer->decks[i], &mixer->chunks[i], &mix);
    }
    apply_volume(&mix, &renderer->volumes[0]);
    add_sounds(renderer, &mix);
    pf__limit(&renderer->limiter, &mix, renderer->ready);
}

static void make_ready(pf_mixer *mixer) {
    Renderer *renderer = &mixer->renderer;
    if (!renderer->started) {
        renderer->started = true;
        mix_block(mixer); /* the limiter keeps this one back, and gives silence */
    }
    mix_block(mixer);
    renderer->ready_count = BLOCK_FRAMES;
    memcpy(renderer->recent[renderer->recent_next], renderer->ready, sizeof renderer->ready);
    renderer->recent_next = (renderer->recent_next + BLOCK_FRAMES) % PF_WAVEFORM_FRAMES;
}

static void describe_waveform(const Renderer *renderer, pf_sound_status *status) {
    size_t newer = (size_t)renderer->recent_next;
    size_t older = PF_WAVEFORM_FRAMES - newer;
    memcpy(status->waveform, renderer->recent + newer, older * sizeof *renderer->recent);
    memcpy(status->waveform + older, renderer->recent, newer * sizeof *renderer->recent);
}

static void publish_status(pf_mixer *mixer) {
    Renderer *renderer = &mixer->renderer;
    const Deck idle = {0};
    const Deck *deck = &renderer->decks[renderer->newest_deck];
    deck = deck->music.id ? deck : &idle;
    pf_sound_status *status = &mixer->statuses[renderer->status_slot];
    status->music = deck->music;
    status->music_ms = deck->ms;
    status->order = deck->place.order;
    status->pattern = deck->place.pattern;
    status->row = deck->place.row;
    status->voice_count = pf__voices_live(&renderer->voices);
    memcpy(status->song_levels, (ramp_is_silent(&deck->gain) ? &idle : deck)->place.levels,
           sizeof status->song_levels);
    describe_waveform(renderer, status);
    renderer->status_slot =
        atomic_exchange(&mixer->spare_status, renderer->status_slot | STATUS_FRESH) % STATUS_FRESH;
}

void pf_mixer_render(pf_mixer *mixer, int16_t *out, int frames) {
    Renderer *renderer = &mixer->renderer;
    /* Only those that wait now, so that a busy caller cannot keep the renderer here. */
    for (uint32_t left = ring_count(&mixer->to_renderer.ring); left > 0; left--) {
        obey_as_renderer(mixer, next_command(&mixer->to_renderer));
        ring_pop(&mixer->to_renderer.ring);
    }
    while (frames > 0) {
        if (renderer->ready_count == 0) {
            make_ready(mixer);
        }
        int count = pf_min(frames, renderer->ready_count);
        memcpy(out, renderer->ready[BLOCK_FRAMES - renderer->ready_count],
               (size_t)count * sizeof renderer->ready[0]);
        renderer->ready_count -= count;
        out += 2 * count;
        frames -= count;
    }
    publish_status(mixer);
}
