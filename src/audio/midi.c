/* Sends a song's events to a synthesiser, each at its time. */
#include "audio/midi.h"

#include <stdio.h>
#include <stdlib.h>

#include "audio/synth.h"
#include "base/error.h"

enum { RING_SECONDS = 2, LEVEL_FALLS_A_SECOND = 100, SHORTEST_LOOP_MICROSECONDS = 50000 };

typedef struct MidiPlayer {
    Stream stream;
    MidiSong song;
    MidiSynth *synth;
    int next;      /* event */
    bool released; /* the song is over, and its notes have been let go */
} MidiPlayer;

static int64_t frame_at(const Stream *stream, int64_t microseconds) {
    return microseconds * stream->rate / 1000000;
}

static void show_note(MidiPlayer *player, const MidiEvent *event) {
    uint8_t *level = &player->stream.place.levels[event->status & 0x0F];
    *level = (uint8_t)pf_max(*level, (event->data[1] + 1) / 2);
}

/* Sends the events up to now. Returns the frame of the next one, or of the song's end. */
static int64_t send_due(MidiPlayer *player, int64_t now, bool with_notes) {
    for (; player->next < player->song.count; player->next++) {
        const MidiEvent *event = &player->song.events[player->next];
        int64_t frame = frame_at(&player->stream, event->microseconds);
        if (frame > now) {
            return frame;
        }
        bool is_note = (event->status & 0xF0) == MIDI_NOTE_ON;
        if (with_notes || !is_note) {
            pf__synth_send(player->synth, event);
        }
        if (with_notes && is_note) {
            show_note(player, event);
        }
    }
    return player->stream.frames;
}

/* Instruments and controllers are set as they were the first time, while the last notes ring on. */
static void go_round(MidiPlayer *player) {
    Stream *stream = &player->stream;
    pf__synth_release(player->synth);
    pf__synth_rewind(player->synth);
    player->next = 0;
    stream->place.frame = stream->loop_start;
    send_due(player, stream->loop_start - 1, false);
}

/* The frame up to which the synthesiser can run with nothing more sent to it. */
static int64_t catch_up(MidiPlayer *player, bool loop) {
    Stream *stream = &player->stream;
    int64_t end = loop && stream->loop_end > 0 ? stream->loop_end : stream->frames;
    if (loop && stream->place.frame >= end) {
        go_round(player);
    }
    int64_t until = send_due(player, stream->place.frame, true);
    if (stream->place.frame < end) {
        return until < end ? until : end;
    }
    if (!player->released) {
        pf__synth_release(player->synth);
    }
    player->released = true;
    return stream->frames + RING_SECONDS * stream->rate;
}

static void advance(Stream *stream, int frames) {
    SongPlace *place = &stream->place;
    int period = stream->rate / LEVEL_FALLS_A_SECOND;
    int fall = (int)((place->frame + frames) / period - place->frame / period);
    for (int i = 0; i < MIDI_CHANNELS; i++) {
        place->levels[i] = (uint8_t)pf_max(place->levels[i] - fall, 0);
    }
    place->frame += frames;
}

static int read_midi(Stream *stream, int16_t *out, int frames, bool loop) {
    MidiPlayer *player = (MidiPlayer *)stream;
    int done = 0;
    while (done < frames) {
        int64_t until = catch_up(player, loop);
        int64_t clear = until - stream->place.frame;
        int count = clear < frames - done ? (int)clear : frames - done;
        if (count <= 0) {
            break;
        }
        pf__synth_render(player->synth, out + 2 * done, count);
        advance(stream, count);
        done += count;
    }
    return done;
}

/* Instruments and controllers are set as they would be by then; notes already begun are lost. */
static void seek_midi(Stream *stream, int64_t frame) {
    MidiPlayer *player = (MidiPlayer *)stream;
    pf__synth_reset(player->synth);
    player->next = 0;
    player->released = false;
    stream->place = (SongPlace){.frame = frame};
    send_due(player, frame - 1, false);
}

static void close_midi(Stream *stream) {
    MidiPlayer *player = (MidiPlayer *)stream;
    pf__synth_close(player->synth);
    free(player->song.events);
    free(player);
}

/* False if the song's loop makes no sense. */
static bool set_rate(MidiPlayer *player, int rate) {
    Stream *stream = &player->stream;
    const MidiSong *song = &player->song;
    stream->rate = rate;
    int64_t frames = frame_at(stream, song->microseconds);
    stream_set_length(stream, frames > 0 ? frames : 1);
    stream->loop_start = stream->loop_end = 0;
    return !song->has_loop || (song->loop_end - song->loop_start >= SHORTEST_LOOP_MICROSECONDS &&
                               pf__stream_set_loop(stream, frame_at(stream, song->loop_start),
                                                   frame_at(stream, song->loop_end)));
}

Stream *pf__midi_open(MidiSong *song, int rate, pf_error *error) {
    MidiPlayer *player = calloc(1, sizeof *player);
    if (!player) {
        free(song->events);
        FAIL_MEMORY(error);
        return NULL;
    }
    player->song = *song;
    Stream *stream = &player->stream;
    *stream = (Stream){.read = read_midi,
                       .seek = seek_midi,
                       .close = close_midi,
                       .info.channel_count = song->channels,
                       .channels = 2,
                       .rings_on = true};
    stream->warning = set_rate(player, rate) ? NULL : BAD_LOOP_WARNING;
    snprintf(stream->info.format, sizeof stream->info.format, "MIDI type %d", song->type);
    pf__stream_set_title(stream, song->title, sizeof song->title);
    return stream;
}

void pf__midi_connect(Stream *stream, MidiSynth *synth) {
    ((MidiPlayer *)stream)->synth = synth;
    /* A game may keep this in its state, so it must not be rounded anew. */
    int length_ms = stream->info.length_ms;
    set_rate((MidiPlayer *)stream, synth->rate);
    stream->info.length_ms = length_ms;
}
