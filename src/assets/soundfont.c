#include "assets/soundfont.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/shared_library.h"

static const char *const library_names[] = {
#if defined(_WIN32)
    "libfluidsynth-3.dll",
#elif defined(__APPLE__)
    "libfluidsynth.3.dylib",
    "/opt/homebrew/lib/libfluidsynth.3.dylib",
    "/usr/local/lib/libfluidsynth.3.dylib",
#else
    "libfluidsynth.so.3",
#endif
};

static const char *const soundfont_paths[] = {
    "/usr/share/sounds/sf2/default-GM.sf2",    "/usr/share/sounds/sf3/default-GM.sf3",
    "/usr/share/soundfonts/default.sf2",       "/usr/share/soundfonts/FluidR3_GM.sf2",
    "/usr/local/share/soundfonts/default.sf2", "/opt/homebrew/share/soundfonts/default.sf2",
};

static const char *chosen_soundfont(void) {
    const char *chosen = getenv("PAGEFLIP_SOUNDFONT");
    return chosen && chosen[0] ? chosen : NULL;
}

const char *pf__system_soundfont(void) {
    const char *chosen = chosen_soundfont();
    if (chosen) {
        return strcmp(chosen, "none") != 0 ? chosen : NULL;
    }
    for (int i = 0; i < PF_COUNT(soundfont_paths); i++) {
        if (pf__path_kind(soundfont_paths[i]) == PATH_FILE) {
            return soundfont_paths[i];
        }
    }
    return NULL;
}

/* FluidSynth brings dozens of libraries with it, so it is loaded only to play a SoundFont. */
static void *load_fluidsynth(void) {
    void *library = NULL;
    for (int i = 0; PF_HAVE_FLUIDSYNTH && i < PF_COUNT(library_names) && !library; i++) {
        library = pf__library_open(library_names[i]);
    }
    return library;
}

MidiSynth *pf__synth_choose(const pf_sound_file *file, int rate, const char **warning,
                            pf_error *error) {
    SoundFont font = {file->soundfont, file->soundfont_size, pf__system_soundfont()};
    void *library = font.bytes || font.path ? load_fluidsynth() : NULL;
    pf_error cause = {.code = PF_ERROR_UNSUPPORTED};
    MidiSynth *synth =
        library ? pf__fluidsynth_open(library, pf__library_find, &font, rate, &cause) : NULL;
    bool lacks_library = cause.code == PF_ERROR_UNSUPPORTED;
    if (synth || (font.bytes && !lacks_library)) {
        if (!synth && error) {
            *error = cause;
        }
        return synth;
    }
    if (font.bytes || (font.path && chosen_soundfont())) {
        *warning = lacks_library ? "its SoundFont needs FluidSynth 2.2 or later (on Debian, "
                                   "libfluidsynth3), so the built-in instruments play"
                                 : "the SoundFont in PAGEFLIP_SOUNDFONT cannot be read, so the "
                                   "built-in instruments play";
    }
    return pf__sonivox_open(error);
}
