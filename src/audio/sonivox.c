/* The built-in synthesiser: Sonivox EAS, with its own small set of General MIDI instruments. */
#include "audio/synth.h"

#include "base/error.h"

#if PF_HAVE_SONIVOX
#include <stdlib.h>
#include <string.h>

#include <eas.h>
#include <eas_reverb.h>

enum { KEYS = 128, BEND_CENTRE = 64 };
/* In decibels, up to 100. Songs are then about as loud as in FluidSynth; at its own 90 they clip.
 */
enum { MASTER_VOLUME = 71 };

typedef struct Sonivox {
    MidiSynth synth;
    EAS_DATA_HANDLE engine; /* NULL if memory ran out in a reset */
    EAS_HANDLE input;
    uint8_t programs[MIDI_CHANNELS];
    bool is_drums[MIDI_CHANNELS];
    int block_frames, left; /* it renders whole blocks only */
    int16_t block[];
} Sonivox;

static void stop(Sonivox *self) {
    if (self->input) {
        EAS_CloseMIDIStream(self->engine, self->input);
    }
    if (self->engine) {
        EAS_Shutdown(self->engine);
    }
    self->engine = NULL;
    self->input = NULL;
}

/* Its own reset waits for the notes to end, and leaves the reverb sounding. */
static void reset(MidiSynth *synth) {
    Sonivox *self = (Sonivox *)synth;
    stop(self);
    self->left = 0;
    for (int channel = 0; channel < MIDI_CHANNELS; channel++) {
        self->programs[channel] = 0;
        self->is_drums[channel] = channel == MIDI_DRUM_CHANNEL;
    }
    if (EAS_Init(&self->engine) != EAS_SUCCESS ||
        EAS_OpenMIDIStream(self->engine, &self->input, NULL) != EAS_SUCCESS) {
        stop(self);
        return;
    }
    EAS_SetVolume(self->engine, NULL, MASTER_VOLUME);
    EAS_SetParameter(self->engine, EAS_MODULE_REVERB, EAS_PARAM_REVERB_BYPASS, EAS_TRUE);
}

static void write_message(MidiSynth *synth, int status, int first, int second) {
    Sonivox *self = (Sonivox *)synth;
    EAS_U8 bytes[] = {(EAS_U8)status, first & 127, second & 127};
    bool is_short = (status & 0xF0) == MIDI_PROGRAM || (status & 0xF0) == MIDI_PRESSURE;
    if (self->engine) {
        EAS_WriteMIDIStream(self->engine, self->input, bytes, is_short ? 2 : 3);
    }
}

/* Some of its instruments are silent on keys that songs use. A like one plays those notes. */
static int program_for(int program, int key) {
    static const struct {
        uint8_t first, last; /* programs */
        uint8_t low, high;   /* the keys that they have */
        uint8_t other;
    } ranges[] = {{7, 7, 21, 68, 6},      {9, 13, 36, 108, 8},   {14, 14, 55, 108, 8},
                  {15, 15, 33, 108, 46},  {16, 16, 21, 89, 17},  {20, 20, 21, 89, 17},
                  {21, 21, 48, 96, 17},   {22, 22, 60, 78, 65},  {23, 23, 48, 96, 17},
                  {40, 40, 55, 108, 48},  {41, 41, 48, 96, 48},  {42, 42, 36, 72, 48},
                  {43, 43, 12, 60, 48},   {47, 47, 12, 72, 45},  {58, 58, 12, 84, 60},
                  {59, 59, 36, 96, 56},   {61, 61, 24, 79, 56},  {62, 63, 24, 83, 56},
                  {67, 67, 24, 84, 65},   {70, 70, 12, 84, 68},  {72, 75, 36, 108, 71},
                  {76, 78, 36, 96, 71},   {79, 79, 36, 108, 71}, {81, 81, 12, 83, 80},
                  {87, 87, 12, 83, 80},   {90, 90, 12, 83, 89},  {95, 95, 12, 83, 89},
                  {110, 110, 55, 108, 48}};
    for (int i = 0; i < PF_COUNT(ranges) && ranges[i].first <= program; i++) {
        if (program <= ranges[i].last && (key < ranges[i].low || key > ranges[i].high)) {
            return ranges[i].other;
        }
    }
    return program;
}

/* It has one bank, and would take two others as GM2's choice of drums in any song. It cuts notes
 * that it is told to let go all at once, and it forgets the range of bends with the controllers. */
static void send(MidiSynth *synth, int status, int first, int second) {
    int channel = status & 0x0F;
    int control = (status & 0xF0) == MIDI_CONTROL ? first : -1;
    Sonivox *self = (Sonivox *)synth;
    if ((status & 0xF0) == MIDI_PROGRAM) {
        self->programs[channel] = (uint8_t)first;
    }
    int program = self->programs[channel];
    bool is_tuned_note = (status & 0xF0) == MIDI_NOTE_ON && !self->is_drums[channel];
    if (is_tuned_note && program_for(program, first) != program) {
        write_message(synth, MIDI_PROGRAM | channel, program_for(program, first), 0);
        write_message(synth, status, first, second);
        write_message(synth, MIDI_PROGRAM | channel, program, 0);
    } else if (control >= CONTROL_NOTES_OFF) {
        for (int key = 0; key < KEYS; key++) {
            write_message(synth, MIDI_NOTE_OFF | channel, key, 0);
        }
    } else if (control == CONTROL_RESET) {
        write_message(synth, status, CONTROL_MODULATION, 0);
        write_message(synth, status, CONTROL_EXPRESSION, 127);
        write_message(synth, status, CONTROL_SUSTAIN, 0);
        write_message(synth, MIDI_PRESSURE | channel, 0, 0);
        write_message(synth, MIDI_BEND | channel, 0, BEND_CENTRE);
    } else if (control != CONTROL_BANK && control != CONTROL_BANK_LOW) {
        write_message(synth, status, first, second);
    }
}

static void send_sysex(MidiSynth *synth, const Sysex *sysex, int size) {
    (void)size;
    if (sysex->kind == SYSEX_RESET) {
        reset(synth);
    }
}

static void set_drums(MidiSynth *synth, int channel, bool is_drums) {
    ((Sonivox *)synth)->is_drums[channel] = is_drums;
    write_message(synth, MIDI_CONTROL | channel, CONTROL_BANK,
                  is_drums ? GM2_DRUM_BANK : GM2_TUNED_BANK);
}

static void render(MidiSynth *synth, int16_t *out, int frames) {
    Sonivox *self = (Sonivox *)synth;
    while (frames > 0) {
        if (self->left == 0) {
            EAS_I32 made = 0;
            if (!self->engine ||
                EAS_Render(self->engine, self->block, self->block_frames, &made) != EAS_SUCCESS) {
                memset(self->block, 0, (size_t)self->block_frames * 2 * sizeof *out);
            }
            self->left = self->block_frames;
        }
        int count = pf_min(frames, self->left);
        memcpy(out, self->block + 2 * (self->block_frames - self->left),
               (size_t)count * 2 * sizeof *out);
        self->left -= count;
        frames -= count;
        out += 2 * count;
    }
}

static void close_synth(MidiSynth *synth) {
    stop((Sonivox *)synth);
    free(synth);
}

MidiSynth *pf__sonivox_open(pf_error *error) {
    const S_EAS_LIB_CONFIG *config = EAS_Config();
    Sonivox *self = calloc(1, sizeof *self + (size_t)config->mixBufferSize * 2 * sizeof(int16_t));
    if (self) {
        self->synth = (MidiSynth){
            send, send_sysex, set_drums, reset, render, close_synth, (int)config->sampleRate};
        self->block_frames = (int)config->mixBufferSize;
        reset(&self->synth);
    }
    if (!self || !self->engine) {
        free(self);
        FAIL_MEMORY(error);
        return NULL;
    }
    return &self->synth;
}

#else

MidiSynth *pf__sonivox_open(pf_error *error) {
    FAIL(error, PF_ERROR_UNSUPPORTED,
         "this build lacks Sonivox, which plays MIDI without FluidSynth and a SoundFont");
    return NULL;
}

#endif
