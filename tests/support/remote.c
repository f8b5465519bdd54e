/* Preloaded into a game by window.py. It stops the game between frames, stands in for its clock
 * and works SDL's virtual gamepads. Commands come on standard input, a line each. */
#define _XOPEN_SOURCE 700

#include <SDL.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PADS = 4, IDLE_FRAME_MS = 120 };

static SDL_Joystick *pads[PADS];
static int frames_left = 1;
static _Thread_local bool draws; /* other threads, such as the sound's, keep real time */
static Uint64 slept_ms, shown_at_ms;
static SDL_Renderer *last_renderer;

static void die(const char *why, const char *detail) {
    fprintf(stderr, "remote: %s: %s\n", why, detail);
    _Exit(3);
}

/* Not for the compiler that `pageflip run` starts. */
__attribute__((constructor)) static void stay_out_of_children(void) { unsetenv("LD_PRELOAD"); }

/* ---- The clock: time passes only while the game sleeps, and sleeping takes none. ---- */

Uint64 SDL_GetPerformanceFrequency(void) { return 1000; }

Uint64 SDL_GetPerformanceCounter(void) {
    draws = true;
    return slept_ms;
}

void SDL_Delay(Uint32 ms) {
    if (draws) {
        slept_ms += ms;
    } else {
        usleep(ms * 1000);
    }
    /* An idle editor shows no frames, but must still stop for commands. */
    if (draws && last_renderer && slept_ms - shown_at_ms >= IDLE_FRAME_MS) {
        SDL_RenderPresent(last_renderer);
    }
}

/* ---- Gamepads ---- */

static int plug(int pad) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    pads[pad] = SDL_JoystickOpen(device);
    return pads[pad] ? 0 : -1;
}

static int unplug(int pad) {
    int device = 0;
    while (device < SDL_NumJoysticks() &&
           SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pads[pad])) {
        device++;
    }
    SDL_JoystickClose(pads[pad]);
    pads[pad] = NULL;
    return SDL_JoystickDetachVirtual(device);
}

static int work_pad(int pad, const char *control, int value) {
    if (strcmp(control, "plugged") == 0) {
        return value ? plug(pad) : unplug(pad);
    }
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(control);
    if (axis != SDL_CONTROLLER_AXIS_INVALID) {
        return SDL_JoystickSetVirtualAxis(pads[pad], axis, (Sint16)value);
    }
    return SDL_JoystickSetVirtualButton(pads[pad], SDL_GameControllerGetButtonFromString(control),
                                        (Uint8)value);
}

/* ---- Frames ---- */

static bool read_command(char *line, int size) {
    errno = 0;
    return fgets(line, size, stdin) || (errno == EINTR && read_command(line, size));
}

/* Obeys "CONTROL VALUE PAD" until "frames COUNT" lets the game go on. With no more to read, it goes
 * on for good. */
static void serve(void) {
    static const char stopped[] = "\n";
    if (write(STDIN_FILENO, stopped, 1) != 1) {
        die("standard input", "is not a socket");
    }
    char line[64];
    while (frames_left == 0 && read_command(line, sizeof line)) {
        char *numbers = line + strcspn(line, " ");
        *numbers++ = '\0';
        int value = (int)strtol(numbers, &numbers, 10);
        if (strcmp(line, "frames") == 0) {
            frames_left = value;
        } else if (work_pad((int)strtol(numbers, NULL, 10) % PADS, line, value) != 0) {
            die(line, SDL_GetError());
        }
    }
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    void (*present)(SDL_Renderer *) = NULL;
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    last_renderer = renderer;
    shown_at_ms = slept_ms;
    if (frames_left > 0 && --frames_left == 0) {
        serve();
        /* This waits for the X server, so the keys sent meanwhile all arrive for the next tick. */
        present(renderer);
    }
}
