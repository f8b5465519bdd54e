/* FluidSynth, called through a library that was loaded at run time. */
#include "audio/synth.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/block.h"
#include "audio/memory_file.h"
#include "base/error.h"

/* The part of FluidSynth's interface that is used, as it has stood since version 2.2. It is spelt
 * out here so that a game can be built on a machine without FluidSynth. */
#define FLUID_FUNCTIONS(F)                                                                         \
    F(fluid_set_log_function, void *, set_log_function, int level, void *function, void *data)     \
    F(new_fluid_settings, void *, new_settings, void)                                              \
    F(delete_fluid_settings, void, delete_settings, void *settings)                                \
    F(fluid_settings_setnum, int, setnum, void *settings, const char *name, double value)          \
    F(fluid_settings_setint, int, setint, void *settings, const char *name, int value)             \
    F(new_fluid_synth, void *, new_synth, void *settings)                                          \
    F(delete_fluid_synth, void, delete_synth, void *synth)                                         \
    F(new_fluid_defsfloader, void *, new_loader, void *settings)                                   \
    F(fluid_sfloader_set_callbacks, int, set_callbacks, void *loader, void *(*open)(const char *), \
      int (*read)(void *, long long, void *), int (*seek)(void *, long long, int),                 \
      long long (*tell)(void *), int (*close)(void *))                                             \
    F(fluid_synth_add_sfloader, void, add_loader, void *synth, void *loader)                       \
    F(fluid_synth_sfload, int, load_font, void *synth, const char *name, int reset_presets)        \
    F(fluid_synth_noteoff, int, note_off, void *synth, int channel, int key)                       \
    F(fluid_synth_noteon, int, note_on, void *synth, int channel, int key, int velocity)           \
    F(fluid_synth_key_pressure, int, key_pressure, void *synth, int channel, int key, int value)   \
    F(fluid_synth_cc, int, control, void *synth, int channel, int number, int value)               \
    F(fluid_synth_program_change, int, program, void *synth, int channel, int program)             \
    F(fluid_synth_channel_pressure, int, pressure, void *synth, int channel, int value)            \
    F(fluid_synth_pitch_bend, int, bend, void *synth, int channel, int value)                      \
    F(fluid_synth_sysex, int, sysex, void *synth, const char *data, int size, char *reply,         \
      int *reply_size, int *handled, int dry_run)                                                  \
    F(fluid_synth_set_channel_type, int, channel_type, void *synth, int channel, int is_drums)     \
    F(fluid_synth_bank_select, int, bank, void *synth, int channel, int bank)                      \
    F(fluid_synth_system_reset, int, reset, void *synth)                                           \
    F(fluid_synth_write_float, int, write, void *synth, int frames, void *left, int left_first,    \
      int left_step, void *right, int right_first, int right_step)
#define MEMBER(symbol, Result, name, ...) Result (*name)(__VA_ARGS__);
#define ROW(symbol, Result, name, ...) {#symbol, offsetof(Fluid, name)},

typedef struct Fluid {
    FLUID_FUNCTIONS(MEMBER)
} Fluid;

static const struct {
    const char *name;
    size_t offset;
} functions[] = {FLUID_FUNCTIONS(ROW)};

enum { FLUID_FAILED = -1, FLUID_LOG_LEVELS = 5, FLUID_DRUM_BANK = 128 };

typedef struct FontSynth {
    MidiSynth base;
    Fluid fluid;
    void *settings, *synth;
} FontSynth;

static bool find_functions(Fluid *fluid, void *library, FindFunction *find, pf_error *error) {
    for (int i = 0; i < PF_COUNT(functions); i++) {
        void (*function)(void) = find(library, functions[i].name);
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

static bool load_font(FontSynth *self, const SoundFont *font, pf_error *error) {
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

static bool start(FontSynth *self, int rate, pf_error *error) {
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

static void close_synth(MidiSynth *base) {
    FontSynth *self = (FontSynth *)base;
    if (self->synth) {
        self->fluid.delete_synth(self->synth);
    }
    if (self->settings) {
        self->fluid.delete_settings(self->settings);
    }
    free(self);
}

/* FluidSynth keeps a channel's bank when its type changes, so channel 10 would stay drums. */
static void set_drums(MidiSynth *base, int channel, bool is_drums) {
    FontSynth *self = (FontSynth *)base;
    self->fluid.channel_type(self->synth, channel, is_drums);
    self->fluid.bank(self->synth, channel, is_drums ? FLUID_DRUM_BANK : 0);
}

static void send_sysex(MidiSynth *base, const Sysex *sysex, int size) {
    FontSynth *self = (FontSynth *)base;
    self->fluid.sysex(self->synth, (const char *)sysex->data, size, NULL, NULL, NULL, 0);
}

static void send(MidiSynth *base, int status, int first, int second) {
    const Fluid *fluid = &((FontSynth *)base)->fluid;
    void *synth = ((FontSynth *)base)->synth;
    int channel = status & 0x0F;
    switch (status & 0xF0) {
    case MIDI_NOTE_OFF:
        fluid->note_off(synth, channel, first);
        break;
    case MIDI_NOTE_ON:
        fluid->note_on(synth, channel, first, second);
        break;
    case MIDI_KEY_PRESSURE:
        fluid->key_pressure(synth, channel, first, second);
        break;
    case MIDI_CONTROL:
        fluid->control(synth, channel, first, second);
        break;
    case MIDI_PROGRAM:
        fluid->program(synth, channel, first);
        break;
    case MIDI_PRESSURE:
        fluid->pressure(synth, channel, first);
        break;
    default:
        fluid->bend(synth, channel, first | second << 7);
    }
}

static void reset(MidiSynth *base) { ((FontSynth *)base)->fluid.reset(((FontSynth *)base)->synth); }

/* FluidSynth's own 16-bit output is dithered with rand(), which would differ from run to run. */
static void render(MidiSynth *base, int16_t *out, int frames) {
    FontSynth *self = (FontSynth *)base;
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        float block[2 * BLOCK_FRAMES] = {0};
        int count = pf_min(BLOCK_FRAMES, frames - done);
        self->fluid.write(self->synth, count, block, 0, 2, block, 1, 2);
        for (int i = 0; i < 2 * count; i++) {
            out[2 * done + i] = sample_of_float(block[i]);
        }
    }
}

MidiSynth *pf__fluidsynth_open(void *library, FindFunction *find, const SoundFont *font, int rate,
                               pf_error *error) {
    FontSynth *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    self->base = (MidiSynth){send, send_sysex, set_drums, reset, render, close_synth, rate};
    if (!find_functions(&self->fluid, library, find, error) || !start(self, rate, error) ||
        !load_font(self, font, error)) {
        close_synth(&self->base);
        return NULL;
    }
    return &self->base;
}
