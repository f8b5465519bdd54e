/* The system messages of General MIDI, Roland's GS and Yamaha's XG that choose what plays. */
#ifndef PF_AUDIO_SYSEX_H
#define PF_AUDIO_SYSEX_H

#include "audio/midi.h"

typedef enum SysexKind { SYSEX_OTHER, SYSEX_RESET, SYSEX_PART_MODE } SysexKind;

typedef enum MidiStandard { MIDI_GM, MIDI_GM2, MIDI_XG } MidiStandard; /* GS counts as GM */

typedef struct Sysex {
    SysexKind kind;
    MidiStandard standard; /* of a reset */
    int channel;           /* of a part mode */
    bool is_drums;         /* the same */
    /* The message, addressed to every device. Files name the one that their author had, and
     * FluidSynth answers to just one, which depends on its version. */
    uint8_t data[MIDI_DATA_BYTES];
} Sysex;

Sysex pf__sysex_read(const MidiEvent *event);

#endif
