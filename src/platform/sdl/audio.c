/* SDL calls the mixer from the device's thread. A worker thread decodes music ahead of it, watches
 * the device, and stands in for it while there is none. */
#include "platform/audio.h"

#include <stdatomic.h>
#include <stdlib.h>

#include <SDL.h>
#ifdef _WIN32
#include <objbase.h>
#endif

#include "base/error.h"

enum {
    DEVICE_FRAMES = 768, /* 17 ms: 512 crackles on a busy machine, and 1,024 comes too late */
    WORKER_MS = 8,
    RETRY_MS = 1000,
    MAX_CATCH_UP_MS = 100
};

struct Speaker {
    pf_mixer *mixer;
    bool has_driver;
    SDL_Thread *worker;
    SDL_mutex *working; /* the worker holds it, but for its rests */
    atomic_bool closing, heard;

    /* The worker's, while it runs. */
    SDL_AudioDeviceID device;
    Uint64 retry_at, unheard_until;
};

static void SDLCALL fill_device(void *context, Uint8 *out, int size) {
    const Speaker *speaker = context;
    pf_mixer_render(speaker->mixer, (int16_t *)out, size / (int)(2 * sizeof(int16_t)));
}

static void open_device(Speaker *speaker) {
    const SDL_AudioSpec wanted = {.freq = PF_SOUND_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 2,
                                  .samples = DEVICE_FRAMES,
                                  .callback = fill_device,
                                  .userdata = speaker};
    /* A count of -1 means that the driver cannot list devices, but may well have one. */
    if (speaker->has_driver && SDL_GetNumAudioDevices(0) != 0) {
        /* If allowed to change the size, SDL 2.26 may round it up and overrun its own buffer. */
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    }
    speaker->heard = speaker->device != 0;
    speaker->retry_at = SDL_GetTicks64() + RETRY_MS;
}

static void close_device(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    speaker->device = 0;
    speaker->heard = false;
}

/* Sounds end and songs move on as if they were heard, so none pile up for a device that returns. */
static void play_unheard(Speaker *speaker) {
    int16_t unheard[2 * PF_SOUND_RATE / 100];
    Uint64 now = SDL_GetTicks64();
    if (now > speaker->unheard_until + MAX_CATCH_UP_MS) {
        speaker->unheard_until = now;
    }
    for (; speaker->unheard_until <= now; speaker->unheard_until += 10) {
        pf_mixer_render(speaker->mixer, unheard, PF_SOUND_RATE / 100);
    }
}

static int SDLCALL run_worker(void *context) {
    Speaker *speaker = context;
#ifdef _WIN32
    /* Older versions of SDL expect COM of a thread that opens a device. */
    bool has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_MULTITHREADED));
#endif
    while (!speaker->closing) {
        SDL_LockMutex(speaker->working);
        pf_mixer_decode(speaker->mixer);
        if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
            close_device(speaker);
        }
        if (!speaker->device && SDL_GetTicks64() >= speaker->retry_at) {
            open_device(speaker);
        }
        if (!speaker->device) {
            play_unheard(speaker);
        }
        SDL_UnlockMutex(speaker->working);
        SDL_Delay(WORKER_MS);
    }
#ifdef _WIN32
    if (has_com) {
        CoUninitialize();
    }
#endif
    return 0;
}

int pf__speaker_rate(void) { return PF_SOUND_RATE; }

Speaker *pf__speaker_open(pf_mixer *mixer, pf_error *error) {
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker) {
        FAIL_MEMORY(error);
        return NULL;
    }
    speaker->mixer = mixer;
    speaker->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    open_device(speaker);
    speaker->working = SDL_CreateMutex();
    speaker->worker =
        speaker->working ? SDL_CreateThread(run_worker, "pageflip music", speaker) : NULL;
    if (!speaker->worker) {
        FAIL(error, PF_ERROR_SYSTEM, "cannot start a thread for sound: %s", SDL_GetError());
        pf__speaker_close(speaker);
        return NULL;
    }
    return speaker;
}

void pf__speaker_switch(Speaker *speaker, pf_mixer *mixer) {
    SDL_LockMutex(speaker->working);
    SDL_LockAudioDevice(speaker->device);
    speaker->mixer = mixer;
    SDL_UnlockAudioDevice(speaker->device);
    SDL_UnlockMutex(speaker->working);
}

bool pf__speaker_is_heard(Speaker *speaker) { return speaker->heard; }

void pf__speaker_close(Speaker *speaker) {
    if (!speaker) {
        return;
    }
    speaker->closing = true;
    SDL_WaitThread(speaker->worker, NULL);
    SDL_DestroyMutex(speaker->working);
    close_device(speaker);
    if (speaker->has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(speaker);
}
