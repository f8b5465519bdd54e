/* What both synthesisers are told: which channels are drums, and how to go back to the start. */
#include "audio/synth.h"

#include <string.h>

enum { XG_FIRST_DRUM_BANK = 126 };

void pf__synth_close(MidiSynth *synth) {
    if (synth) {
        synth->close(synth);
    }
}

static void start_part(MidiSynth *synth, int channel, bool is_drums) {
    synth->set_drums(synth, channel, is_drums);
    synth->send(synth, MIDI_PROGRAM | channel, 0, 0);
}

static void send_sysex(MidiSynth *synth, const MidiEvent *event) {
    Sysex sysex = pf__sysex_read(event);
    if (sysex.kind == SYSEX_PART_MODE) {
        start_part(synth, sysex.channel, sysex.is_drums);
        return;
    }
    synth->standard = sysex.kind == SYSEX_RESET ? sysex.standard : synth->standard;
    if (sysex.kind != SYSEX_RESET || !synth->is_rewinding) {
        synth->send_sysex(synth, &sysex, event->size);
    }
}

static void choose_bank(MidiSynth *synth, int channel, int bank) {
    if (synth->standard == MIDI_XG) {
        synth->set_drums(synth, channel, bank >= XG_FIRST_DRUM_BANK);
    } else if (synth->standard == MIDI_GM2 && (bank == GM2_DRUM_BANK || bank == GM2_TUNED_BANK)) {
        synth->set_drums(synth, channel, bank == GM2_DRUM_BANK);
    }
}

void pf__synth_send(MidiSynth *synth, const MidiEvent *event) {
    if (synth && event->status >= MIDI_SYSEX) {
        send_sysex(synth, event);
    } else if (synth) {
        if ((event->status & 0xF0) == MIDI_CONTROL && event->data[0] == CONTROL_BANK) {
            choose_bank(synth, event->status & 0x0F, event->data[1]);
        }
        synth->send(synth, event->status, event->data[0], event->data[1]);
    }
}

void pf__synth_reset(MidiSynth *synth) {
    if (synth) {
        synth->reset(synth);
        synth->standard = MIDI_GM;
        synth->is_rewinding = false;
    }
}

void pf__synth_release(MidiSynth *synth) {
    for (int channel = 0; synth && channel < MIDI_CHANNELS; channel++) {
        synth->send(synth, MIDI_CONTROL | channel, CONTROL_SUSTAIN, 0);
        synth->send(synth, MIDI_CONTROL | channel, CONTROL_NOTES_OFF, 0);
    }
}

void pf__synth_rewind(MidiSynth *synth) {
    for (int channel = 0; synth && channel < MIDI_CHANNELS; channel++) {
        synth->send(synth, MIDI_CONTROL | channel, CONTROL_RESET, 0);
        synth->send(synth, MIDI_CONTROL | channel, CONTROL_VOLUME, 100);
        synth->send(synth, MIDI_CONTROL | channel, CONTROL_PAN, 64);
        start_part(synth, channel, channel == MIDI_DRUM_CHANNEL);
        synth->is_rewinding = true;
    }
}

void pf__synth_render(MidiSynth *synth, int16_t *out, int frames) {
    if (synth) {
        synth->render(synth, out, frames);
        synth->is_rewinding = false;
    } else {
        memset(out, 0, (size_t)frames * 2 * sizeof *out);
    }
}
