/* FluidSynth brings dozens of libraries with it, so it is loaded only for a MIDI song. */
#include "platform/audio.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "base/error.h"
#include "os/files.h"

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

static LibraryFunction find_function(void *handle, const char *name) {
    /* ISO C has no cast from a pointer to data to a pointer to a function. */
    void *address = SDL_LoadFunction(handle, name);
    LibraryFunction function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

bool pf__fluidsynth_load(Library *library, pf_error *error) {
    *library = (Library){.find = find_function};
    for (int i = 0; i < PF_COUNT(library_names) && !library->handle; i++) {
        library->handle = SDL_LoadObject(library_names[i]);
    }
    return library->handle ||
           FAIL(error, PF_ERROR_UNSUPPORTED,
                "MIDI needs FluidSynth (%s): install it, on Debian as libfluidsynth3",
                library_names[0]);
}

const char *pf__system_soundfont(pf_error *error) {
    const char *chosen = getenv("PAGEFLIP_SOUNDFONT");
    bool is_chosen = chosen && chosen[0];
    if (is_chosen && pf__path_kind(chosen) == PATH_FILE) {
        return chosen;
    }
    for (int i = 0; !is_chosen && i < PF_COUNT(soundfont_paths); i++) {
        if (pf__path_kind(soundfont_paths[i]) == PATH_FILE) {
            return soundfont_paths[i];
        }
    }
    FAIL(error, PF_ERROR_MISSING,
         "MIDI needs a SoundFont, and there is none %s%s: install one, on Debian "
         "timgm6mb-soundfont, or name an .sf2 file in PAGEFLIP_SOUNDFONT",
         is_chosen ? "at " : "on this system", is_chosen ? chosen : "");
    return NULL;
}
