/* A General MIDI synthesiser: FluidSynth, called through a library loaded at run time. */
#ifndef PF_AUDIO_SYNTH_H
#define PF_AUDIO_SYNTH_H

#include "audio/midi.h"

typedef struct MidiSynth MidiSynth;

MidiSynth *pf__synth_open(const Library *fluidsynth, const SoundFont *font, int rate,
                          pf_error *error);
/* The rest ignore a NULL synthesiser, which renders silence. */
void pf__synth_close(MidiSynth *synth);
void pf__synth_send(MidiSynth *synth, const MidiEvent *event);
/* Cuts every note, and puts programs and controllers as they start. */
void pf__synth_reset(MidiSynth *synth);
/* Lets go of every note. */
void pf__synth_release(MidiSynth *synth);
/* Puts programs and controllers as they start, and cuts no note. Until the next sound is rendered,
 * neither does a reset among the song's events. */
void pf__synth_rewind(MidiSynth *synth);
void pf__synth_render(MidiSynth *synth, int16_t *out, int frames);

#endif
