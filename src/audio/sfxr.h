/* The synthesiser of sfxr, and of the tools that came from it. */
#ifndef PF_AUDIO_SFXR_H
#define PF_AUDIO_SFXR_H

#include "audio/stream.h"

/* The sliders, in the order that jsfxr, as3sfxr and rFXGen all keep. */
typedef enum SfxrSlider {
    SFXR_ATTACK,
    SFXR_SUSTAIN,
    SFXR_PUNCH,
    SFXR_DECAY,
    SFXR_FREQUENCY,
    SFXR_CUTOFF,
    SFXR_SLIDE,
    SFXR_DELTA_SLIDE,
    SFXR_VIBRATO_DEPTH,
    SFXR_VIBRATO_SPEED,
    SFXR_CHANGE,
    SFXR_CHANGE_SPEED,
    SFXR_DUTY,
    SFXR_DUTY_SWEEP,
    SFXR_REPEAT_SPEED,
    SFXR_FLANGER,
    SFXR_FLANGER_SWEEP,
    SFXR_LOW_PASS,
    SFXR_LOW_PASS_SWEEP,
    SFXR_RESONANCE,
    SFXR_HIGH_PASS,
    SFXR_HIGH_PASS_SWEEP,
    SFXR_VOLUME,
    SFXR_SLIDERS
} SfxrSlider;

/* Each has its own scale of volume, and small changes to the sound. */
typedef enum SfxrTool { TOOL_SFXR, TOOL_JSFXR, TOOL_AS3SFXR, TOOL_RFXGEN } SfxrTool;

enum { SFXR_SQUARE, SFXR_SAW, SFXR_SINE, SFXR_NOISE };
enum { SFXR_RATE = 44100 };

typedef struct SfxrSettings {
    SfxrTool tool;
    int wave;
    int rate;                     /* from 1,000 to SFXR_RATE */
    double sliders[SFXR_SLIDERS]; /* from -2 to 2: the tools' random buttons overshoot 1 */
} SfxrSettings;

/* The same settings give the same samples on every machine. */
Stream *pf__sfxr_stream(const SfxrSettings *settings, pf_error *error);

#endif
