/* General MIDI synthesisers: FluidSynth for a SoundFont, and Sonivox, which has its instruments
 * built in. Each one's own struct starts with a MidiSynth. */
#ifndef PF_AUDIO_SYNTH_H
#define PF_AUDIO_SYNTH_H

#include "audio/sysex.h"

enum {
    CONTROL_BANK = 0,
    CONTROL_MODULATION = 1,
    CONTROL_VOLUME = 7,
    CONTROL_PAN = 10,
    CONTROL_EXPRESSION = 11,
    CONTROL_BANK_LOW = 32,
    CONTROL_SUSTAIN = 64,
    CONTROL_RESET = 121,
    CONTROL_NOTES_OFF = 123
};
enum { GM2_DRUM_BANK = 120, GM2_TUNED_BANK = 121 };

struct MidiSynth {
    /* Takes a message for one channel. */
    void (*send)(MidiSynth *synth, int status, int first, int second);
    void (*send_sysex)(MidiSynth *synth, const Sysex *sysex, int size);
    /* Takes effect at the channel's next change of program. */
    void (*set_drums)(MidiSynth *synth, int channel, bool is_drums);
    void (*reset)(MidiSynth *synth);
    void (*render)(MidiSynth *synth, int16_t *out, int frames);
    void (*close)(MidiSynth *synth);
    int rate;
    MidiStandard standard; /* that the song's last reset named */
    bool is_rewinding;
};

/* A function of a library that was loaded while the program runs; NULL for a name that it lacks. */
typedef void (*FindFunction(void *library, const char *name))(void);

/* The bytes of a SoundFont or, with none, the path of one. Neither is needed after opening. */
typedef struct SoundFont {
    const void *bytes;
    size_t size;
    const char *path;
} SoundFont;

MidiSynth *pf__fluidsynth_open(void *library, FindFunction *find, const SoundFont *font, int rate,
                               pf_error *error);
/* Its rate is fixed when the library is built. */
MidiSynth *pf__sonivox_open(pf_error *error);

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
