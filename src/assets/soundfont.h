/* Choosing what plays MIDI: a SoundFont through the system's FluidSynth, or else the built-in
 * synthesiser. */
#ifndef PF_ASSETS_SOUNDFONT_H
#define PF_ASSETS_SOUNDFONT_H

#include "audio/synth.h"

/* The path in PAGEFLIP_SOUNDFONT, or that of the system's General MIDI SoundFont; NULL for none. */
const char *pf__system_soundfont(void);
/* Takes the file's SoundFont, or else the system's. Only the file's own fails if it is damaged.
 * `warning` is set if one was asked for and is not used. */
MidiSynth *pf__synth_choose(const pf_sound_file *file, int rate, const char **warning,
                            pf_error *error);

#endif
