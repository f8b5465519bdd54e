#include "audio/deck.h"

/* The next chunk of this take, if it has come. Those of earlier takes are thrown away. */
static const Chunk *next_chunk(const Deck *deck, Chunks *chunks) {
    while (ring_count(&chunks->ring) > 0) {
        const Chunk *chunk = &chunks->items[ring_read(&chunks->ring) % DECK_CHUNKS];
        if (!count_before(chunk->take, deck->take)) {
            return chunk->take == deck->take ? chunk : NULL;
        }
        ring_pop(&chunks->ring);
    }
    return NULL;
}

static void break_off(Deck *deck) {
    for (int side = 0; side < 2; side++) {
        deck->tail[side] += deck->last[side];
        deck->last[side] = 0;
    }
}

static void mix_tail(Deck *deck, Bus *bus, int first_frame, int end_frame) {
    for (int side = 0; side < 2; side++) {
        for (int i = first_frame; i < end_frame && deck->tail[side]; i++) {
            deck->tail[side] = deck->tail[side] * 63 / 64;
            bus->sides[side][i] += deck->tail[side];
        }
    }
}

void pf__deck_start(Deck *deck, Chunks *chunks, pf_music music, uint32_t take, int ms) {
    break_off(deck);
    *deck = (Deck){.music = music, .take = take, .tail = {deck->tail[0], deck->tail[1]}, .ms = ms};
    next_chunk(deck, chunks); /* makes space for the new take */
}

void pf__deck_glide(Deck *deck, int blocks) {
    ramp_to(&deck->gain, deck->paused || deck->held || deck->stopping ? 0 : deck->volume, blocks);
}

void pf__deck_stop(Deck *deck, int blocks) {
    if (!deck->stopping || deck->gain.blocks_left > blocks) {
        deck->stopping = true;
        pf__deck_glide(deck, blocks);
    }
}

static void mix_chunk(Deck *deck, const Chunk *chunk, Bus *bus) {
    const Ramp gain = deck->gain; /* in registers, since the bus could alias it */
    for (int side = 0; side < 2; side++) {
        int32_t last = deck->last[side];
        for (int i = 0, frames = chunk->frames; i < frames; i++) {
            last = ramp_apply(&gain, i, chunk->samples[i][side]);
            bus->sides[side][i] += last;
        }
        deck->last[side] = last;
    }
    deck->ms = chunk->ms;
    deck->place = chunk->place;
    ramp_end_block(&deck->gain);
}

void pf__deck_mix(Deck *deck, Chunks *chunks, Bus *bus) {
    bool silent = ramp_is_silent(&deck->gain);
    bool running = deck->music.id && !(silent && (deck->paused || deck->held || deck->stopping));
    const Chunk *chunk = running ? next_chunk(deck, chunks) : NULL;
    int frames = chunk ? chunk->frames : 0;
    if (chunk) {
        mix_chunk(deck, chunk, bus);
        ring_pop(&chunks->ring);
    } else if (running && (deck->last[0] || deck->last[1])) {
        /* The decoder has fallen behind. When it catches up, the song glides back in. */
        deck->gain.gain = 0;
        pf__deck_glide(deck, GLIDE_BLOCKS);
    }
    mix_tail(deck, bus, 0, frames);
    if (frames < BLOCK_FRAMES) {
        break_off(deck);
        mix_tail(deck, bus, frames, BLOCK_FRAMES);
        if (chunk || deck->stopping) {
            deck->music.id = 0;
        }
    }
}
