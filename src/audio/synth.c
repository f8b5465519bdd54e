#include "audio/synth.h"

#include <string.h>

#include "base/error.h"

#if PF_HAVE_FLUIDSYNTH
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/block.h"
#include "audio/memory_file.h"
#include "audio/sysex.h"

/* The part of FluidSynth's interface that is used, as it has stood since version 2.2. It is spelt
 * out here so that a game can be built on a machine without FluidSynth. */
typedef struct Fluid {
    void *(*set_log_function)(int level, void *function, void *data);
    void *(*new_settings)(void);
    void (*delete_settings)(void *settings);
    int (*setnum)(void *settings, const char *name, double value);
    int (*setint)(void *settings, const char *name, int value);
    void *(*new_synth)(void *settings);
    void (*delete_synth)(void *synth);
    void *(*new_loader)(void *settings);
    int (*set_callbacks)(void *loader, void *(*open)(const char *),
                         int (*read)(void *, long long, void *),
                         int (*seek)(void *, long long, int), long long (*tell)(void *),
                         int (*close)(void *));
    void (*add_loader)(void *synth, void *loader);
    int (*load_font)(void *synth, const char *name, int reset_presets);
    int (*note_off)(void *synth, int channel, int key);
    int (*note_on)(void *synth, int channel, int key, int velocity);
    int (*key_pressure)(void *synth, int channel, int key, int value);
    int (*control)(void *synth, int channel, int number, int value);
    int (*program)(void *synth, int channel, int program);
    int (*pressure)(void *synth, int channel, int value);
    int (*bend)(void *synth, int channel, int value);
    int (*sysex)(void *synth, const char *data, int size, char *reply, int *reply_size,
                 int *handled, int dry_run);
    int (*channel_type)(void *synth, int channel, int is_drums);
    int (*bank)(void *synth, int channel, int bank);
    int (*reset)(void *synth);
    int (*write)(void *synth, int frames, void *left, int left_first, int left_step, void *right,
                 int right_first, int right_step);
} Fluid;

static const struct {
    const char *name;
    size_t offset;
} functions[] = {
    {"fluid_set_log_function", offsetof(Fluid, set_log_function)},
    {"new_fluid_settings", offsetof(Fluid, new_settings)},
    {"delete_fluid_settings", offsetof(Fluid, delete_settings)},
    {"fluid_settings_setnum", offsetof(Fluid, setnum)},
    {"fluid_settings_setint", offsetof(Fluid, setint)},
    {"new_fluid_synth", offsetof(Fluid, new_synth)},
    {"delete_fluid_synth", offsetof(Fluid, delete_synth)},
    {"new_fluid_defsfloader", offsetof(Fluid, new_loader)},
    {"fluid_sfloader_set_callbacks", offsetof(Fluid, set_callbacks)},
    {"fluid_synth_add_sfloader", offsetof(Fluid, add_loader)},
    {"fluid_synth_sfload", offsetof(Fluid, load_font)},
    {"fluid_synth_noteoff", offsetof(Fluid, note_off)},
    {"fluid_synth_noteon", offsetof(Fluid, note_on)},
    {"fluid_synth_key_pressure", offsetof(Fluid, key_pressure)},
    {"fluid_synth_cc", offsetof(Fluid, control)},
    {"fluid_synth_program_change", offsetof(Fluid, program)},
    {"fluid_synth_channel_pressure", offsetof(Fluid, pressure)},
    {"fluid_synth_pitch_bend", offsetof(Fluid, bend)},
    {"fluid_synth_sysex", offsetof(Fluid, sysex)},
    {"fluid_synth_set_channel_type", offsetof(Fluid, channel_type)},
    {"fluid_synth_bank_select", offsetof(Fluid, bank)},
    {"fluid_synth_system_reset", offsetof(Fluid, reset)},
    {"fluid_synth_write_float", offsetof(Fluid, write)},
};

enum { FLUID_FAILED = -1, FLUID_LOG_LEVELS = 5, FLUID_DRUM_BANK = 128 };
enum { DRUM_CHANNEL = 9, GM2_DRUM_BANK = 120, GM2_TUNED_BANK = 121 };
enum {
    BANK = 0,
    VOLUME = 7,
    PAN = 10,
    SUSTAIN_PEDAL = 64,
    RESET_CONTROLLERS = 121,
    ALL_NOTES_OFF = 123
};

struct MidiSynth {
    Fluid fluid;
    void *settings, *synth;
    bool is_gm2, is_rewinding;
};

static bool find_functions(Fluid *fluid, const Library *library, pf_error *error) {
    for (int i = 0; i < PF_COUNT(functions); i++) {
        LibraryFunction function = library->find(library->handle, functions[i].name);
        if (!function) {
            return FAIL(error, PF_ERROR_UNSUPPORTED, "needs FluidSynth 2.2; this one lacks %s",
                        functions[i].name);
        }
        memcpy((char *)fluid + functions[i].offset, &function, sizeof function);
    }
    return true;
}

/* FluidSynth opens a font by name alone, so for one in memory the name says where it lies. */
static void *open_font(const char *name) {
    void *bytes = NULL;
    int used = 0;
    Reader *reader = sscanf(name, "%p %n", &bytes, &used) == 1 ? malloc(sizeof *reader) : NULL;
    if (reader) {
        *reader = reader_of(bytes, (size_t)strtoull(name + used, NULL, 10));
    }
    return reader;
}

static int read_font(void *out, long long size, void *reader) {
    const uint8_t *bytes = read_bytes(reader, (size_t)size);
    if (bytes) {
        memcpy(out, bytes, (size_t)size);
    }
    return bytes ? 0 : FLUID_FAILED;
}

static int seek_font(void *handle, long long offset, int origin) {
    return reader_move(handle, offset, origin) ? 0 : FLUID_FAILED;
}

static long long tell_font(void *reader) { return (long long)((Reader *)reader)->position; }

static int close_font(void *reader) {
    free(reader);
    return 0;
}

static bool load_font(MidiSynth *self, const SoundFont *font, pf_error *error) {
    const Fluid *fluid = &self->fluid;
    if (!font->bytes) {
        return fluid->load_font(self->synth, font->path, 1) != FLUID_FAILED ||
               FAIL(error, PF_ERROR_DAMAGED, "the SoundFont %s cannot be read", font->path);
    }
    void *loader = fluid->new_loader(self->settings);
    if (!loader) {
        return FAIL_MEMORY(error);
    }
    fluid->set_callbacks(loader, open_font, read_font, seek_font, tell_font, close_font);
    fluid->add_loader(self->synth, loader);

    /* FluidSynth shares samples between fonts of one name, so the name depends on the contents. */
    char name[80];
    snprintf(name, sizeof name, "%p %zu %" PRIx64, font->bytes, font->size,
             pf_hash(font->bytes, font->size, 0));
    return fluid->load_font(self->synth, name, 1) != FLUID_FAILED ||
           FAIL(error, PF_ERROR_DAMAGED, "its SoundFont is damaged, or is not one");
}

static bool start(MidiSynth *self, int rate, pf_error *error) {
    const Fluid *fluid = &self->fluid;
    for (int level = 0; level < FLUID_LOG_LEVELS; level++) {
        fluid->set_log_function(level, NULL, NULL);
    }
    self->settings = fluid->new_settings();
    if (!self->settings) {
        return FAIL_MEMORY(error);
    }
    fluid->setnum(self->settings, "synth.sample-rate", rate);
    fluid->setnum(self->settings, "synth.gain", 0.25); /* a busy song clips at much more */
    fluid->setint(self->settings, "synth.threadsafe-api", 0);
    fluid->setint(self->settings, "synth.lock-memory", 0);
    self->synth = fluid->new_synth(self->settings);
    return self->synth || FAIL_MEMORY(error);
}

MidiSynth *pf__synth_open(const Library *fluidsynth, const SoundFont *font, int rate,
                          pf_error *error) {
    MidiSynth *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    if (!find_functions(&self->fluid, fluidsynth, error) || !start(self, rate, error) ||
        !load_font(self, font, error)) {
        pf__synth_close(self);
        return NULL;
    }
    return self;
}

void pf__synth_close(MidiSynth *synth) {
    if (synth && synth->synth) {
        synth->fluid.delete_synth(synth->synth);
    }
    if (synth && synth->settings) {
        synth->fluid.delete_settings(synth->settings);
    }
    free(synth);
}

/* FluidSynth keeps a channel's bank when its type changes, so channel 10 would stay drums. */
static void set_drums(MidiSynth *self, int channel, bool is_drums) {
    self->fluid.channel_type(self->synth, channel, is_drums);
    self->fluid.bank(self->synth, channel, is_drums ? FLUID_DRUM_BANK : 0);
}

static void send_sysex(MidiSynth *self, const MidiEvent *event) {
    Sysex sysex = pf__sysex_read(event);
    if (sysex.kind == SYSEX_PART_MODE) {
        set_drums(self, sysex.channel, sysex.is_drums);
        self->fluid.program(self->synth, sysex.channel, 0);
        return;
    }
    self->is_gm2 = sysex.kind == SYSEX_RESET ? sysex.is_gm2 : self->is_gm2;
    if (sysex.kind != SYSEX_RESET || !self->is_rewinding) {
        self->fluid.sysex(self->synth, (const char *)sysex.data, event->size, NULL, NULL, NULL, 0);
    }
}

static void send_control(MidiSynth *self, int channel, int number, int value) {
    if (self->is_gm2 && number == BANK && (value == GM2_DRUM_BANK || value == GM2_TUNED_BANK)) {
        set_drums(self, channel, value == GM2_DRUM_BANK);
    }
    self->fluid.control(self->synth, channel, number, value);
}

void pf__synth_send(MidiSynth *synth, const MidiEvent *event) {
    if (!synth) {
        return;
    }
    const Fluid *fluid = &synth->fluid;
    const uint8_t *data = event->data;
    int channel = event->status & 0x0F;
    switch (event->status & 0xF0) {
    case MIDI_NOTE_OFF:
        fluid->note_off(synth->synth, channel, data[0]);
        break;
    case MIDI_NOTE_ON:
        fluid->note_on(synth->synth, channel, data[0], data[1]);
        break;
    case MIDI_KEY_PRESSURE:
        fluid->key_pressure(synth->synth, channel, data[0], data[1]);
        break;
    case MIDI_CONTROL:
        send_control(synth, channel, data[0], data[1]);
        break;
    case MIDI_PROGRAM:
        fluid->program(synth->synth, channel, data[0]);
        break;
    case MIDI_PRESSURE:
        fluid->pressure(synth->synth, channel, data[0]);
        break;
    case MIDI_BEND:
        fluid->bend(synth->synth, channel, data[0] | data[1] << 7);
        break;
    default:
        send_sysex(synth, event);
    }
}

void pf__synth_reset(MidiSynth *synth) {
    if (synth) {
        synth->fluid.reset(synth->synth);
        synth->is_gm2 = synth->is_rewinding = false;
    }
}

void pf__synth_release(MidiSynth *synth) {
    for (int channel = 0; synth && channel < MIDI_CHANNELS; channel++) {
        send_control(synth, channel, SUSTAIN_PEDAL, 0);
        send_control(synth, channel, ALL_NOTES_OFF, 0);
    }
}

void pf__synth_rewind(MidiSynth *synth) {
    for (int channel = 0; synth && channel < MIDI_CHANNELS; channel++) {
        send_control(synth, channel, RESET_CONTROLLERS, 0);
        send_control(synth, channel, VOLUME, 100);
        send_control(synth, channel, PAN, 64);
        set_drums(synth, channel, channel == DRUM_CHANNEL);
        synth->fluid.program(synth->synth, channel, 0);
        synth->is_rewinding = true;
    }
}

/* FluidSynth's own 16-bit output is dithered with rand(), which would differ from run to run. */
void pf__synth_render(MidiSynth *synth, int16_t *out, int frames) {
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        float block[2 * BLOCK_FRAMES] = {0};
        int count = pf_min(BLOCK_FRAMES, frames - done);
        if (synth) {
            synth->fluid.write(synth->synth, count, block, 0, 2, block, 1, 2);
            synth->is_rewinding = false;
        }
        for (int i = 0; i < 2 * count; i++) {
            out[2 * done + i] = sample_of_float(block[i]);
        }
    }
}

#else

MidiSynth *pf__synth_open(const Library *fluidsynth, const SoundFont *font, int rate,
                          pf_error *error) {
    (void)fluidsynth, (void)font, (void)rate;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks FluidSynth, which plays MIDI");
    return NULL;
}

void pf__synth_close(MidiSynth *synth) { (void)synth; }
void pf__synth_send(MidiSynth *synth, const MidiEvent *event) { (void)synth, (void)event; }
void pf__synth_reset(MidiSynth *synth) { (void)synth; }
void pf__synth_release(MidiSynth *synth) { (void)synth; }
void pf__synth_rewind(MidiSynth *synth) { (void)synth; }

void pf__synth_render(MidiSynth *synth, int16_t *out, int frames) {
    (void)synth;
    memset(out, 0, (size_t)frames * 2 * sizeof *out);
}

#endif
