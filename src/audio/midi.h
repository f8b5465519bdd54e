/* MIDI songs: their events in order of time, and playing them through a synthesiser. */
#ifndef PF_AUDIO_MIDI_H
#define PF_AUDIO_MIDI_H

#include "audio/stream.h"

enum {
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_KEY_PRESSURE = 0xA0,
    MIDI_CONTROL = 0xB0,
    MIDI_PROGRAM = 0xC0,
    MIDI_PRESSURE = 0xD0,
    MIDI_BEND = 0xE0,
    MIDI_SYSEX = 0xF0,
    MIDI_CHANNELS = 16,
    MIDI_DRUM_CHANNEL = 9,
    MIDI_DATA_BYTES = 14 /* enough for the system messages that reset and set up a synthesiser */
};

typedef struct MidiEvent {
    int64_t microseconds;
    uint8_t status, size;
    uint8_t data[MIDI_DATA_BYTES];
} MidiEvent;

typedef struct MidiSong {
    MidiEvent *events; /* to free */
    int count;
    int64_t microseconds; /* the time of the file's last event, of any kind */
    bool has_loop;
    int64_t loop_start, loop_end; /* in microseconds */
    int type, tracks, channels;
    char title[64]; /* as in the file; it may fill the array */
} MidiSong;

typedef struct MidiSynth MidiSynth;

/* Makes a stream that takes over the song's events, also on failure. It is silent until
 * pf__midi_connect, which is left out when only the song's length and title are wanted. */
Stream *pf__midi_open(MidiSong *song, int rate, pf_error *error);
/* Hands a synthesiser to a stream that has just been opened, which takes on its rate. */
void pf__midi_connect(Stream *stream, MidiSynth *synth);

#endif
