/* Gamepads and joysticks. SDL reports a gamepad as both, so its joystick events are passed over. */
#include "platform/sdl/sdl.h"

#include <pageflip/numbers.h>

static const uint8_t pad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LEFT_BUMPER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RIGHT_BUMPER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
};

_Static_assert((int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == AXIS_RIGHT_TRIGGER &&
                   (int)SDL_CONTROLLER_AXIS_LEFTY == AXIS_LEFT_Y,
               "axes are in SDL's order");
_Static_assert(SDL_HAT_UP == HAT_UP && SDL_HAT_RIGHT == HAT_RIGHT && SDL_HAT_DOWN == HAT_DOWN &&
                   SDL_HAT_LEFT == HAT_LEFT,
               "hats have SDL's bits");

/* -1 if it is not open, or is open as the other kind. */
static int number_of(const SdlBackend *sdl, SDL_JoystickID id, bool is_mapped) {
    for (int number = 0; number < MAX_PADS; number++) {
        const OpenPad *pad = &sdl->open_pads[number];
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == id) {
            return (pad->controller != NULL) == is_mapped ? number : -1;
        }
    }
    return -1;
}

static PadIdentity identify(SDL_Joystick *joystick) {
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(joystick);
    PadIdentity identity = {
        .model = text_hash(SDL_JoystickGetSerial(joystick), pf_hash(&guid, sizeof guid, 0))};
#if SDL_VERSION_ATLEAST(2, 24, 0)
    identity.port = text_hash(SDL_JoystickPath(joystick), 0);
#endif
    return identity;
}

static void open_gamepad(SdlBackend *sdl, int number, int device) {
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (controller) {
        SDL_Joystick *joystick = SDL_GameControllerGetJoystick(controller);
        sdl->open_pads[number] = (OpenPad){joystick, controller};
        pf__pads_plug(&sdl->pads, number, identify(joystick), NULL);
        SDL_GameControllerSetPlayerIndex(controller, sdl->pads.plugged[number].seat);
    }
}

static void open_joystick(SdlBackend *sdl, int number, int device) {
    SDL_Joystick *joystick = SDL_JoystickOpen(device);
    if (!joystick) {
        return;
    }
    sdl->open_pads[number] = (OpenPad){joystick};
    pf__pads_plug(&sdl->pads, number, identify(joystick),
                  &(Joystick){.button_count = SDL_JoystickNumButtons(joystick),
                              .has_hat = SDL_JoystickNumHats(joystick) > 0});
    /* SDL sends no event for an axis until it moves. */
    for (int axis = 0; axis < pf_min(SDL_JoystickNumAxes(joystick), MAX_JOYSTICK_AXES); axis++) {
        Sint16 rest = 0;
        if (SDL_JoystickGetAxisInitialState(joystick, axis, &rest)) {
            pf__pads_axis(&sdl->pads, number, axis, rest);
        }
    }
}

static void close_pad(SdlBackend *sdl, int number) {
    OpenPad *pad = &sdl->open_pads[number];
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    } else {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (OpenPad){0};
    pf__pads_unplug(&sdl->pads, number);
}

static void open_if_new(SdlBackend *sdl, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    bool is_mapped = SDL_IsGameController(device);
    int before_its_mapping = number_of(sdl, id, !is_mapped);
    if (before_its_mapping >= 0) {
        close_pad(sdl, before_its_mapping);
    }
    for (int number = 0; number < MAX_PADS && number_of(sdl, id, is_mapped) < 0; number++) {
        if (!sdl->open_pads[number].joystick) {
            (is_mapped ? open_gamepad : open_joystick)(sdl, number, device);
            return;
        }
    }
}

/* SDL's list is the truth: the numbers in its events are stale once two devices have changed. Those
 * that left go first, so that one which is back already finds its seat free. */
static void follow_devices(SdlBackend *sdl) {
    for (int number = 0; number < MAX_PADS; number++) {
        SDL_Joystick *joystick = sdl->open_pads[number].joystick;
        if (joystick && !SDL_JoystickGetAttached(joystick)) {
            close_pad(sdl, number);
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        open_if_new(sdl, device);
    }
}

static void report_control(Pads *pads, int number, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < PF_COUNT(pad_buttons)) {
            pf__pads_button(pads, number, pad_buttons[event->cbutton.button], event->cbutton.state);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pf__pads_axis(pads, number, event->caxis.axis, event->caxis.value);
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        pf__pads_button(pads, number, event->jbutton.button, event->jbutton.state);
        break;
    case SDL_JOYAXISMOTION:
        pf__pads_axis(pads, number, event->jaxis.axis, event->jaxis.value);
        break;
    case SDL_JOYHATMOTION:
        if (event->jhat.hat == 0) {
            pf__pads_hat(pads, number, event->jhat.value);
        }
        break;
    default:
        break;
    }
}

void pf__sdl_pad_event(SdlBackend *sdl, const SDL_Event *event) {
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED ||
        event->type == SDL_CONTROLLERDEVICEADDED) {
        follow_devices(sdl);
    } else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP) {
        /* All of these begin alike, with their device. */
        int number = number_of(sdl, event->jdevice.which, event->type >= SDL_CONTROLLERAXISMOTION);
        if (number >= 0) {
            report_control(&sdl->pads, number, event);
        }
    }
}

/* A pad with no motors refuses, which needs no answer. */
void pf__sdl_rumble(Backend *backend, int seat, int heavy, int light, int ms) {
    SdlBackend *sdl = (SdlBackend *)backend;
    int number = pf__pads_in_seat(&sdl->pads, seat);
    if (number >= 0) {
        SDL_JoystickRumble(sdl->open_pads[number].joystick, (Uint16)(heavy * UINT16_MAX / 100),
                           (Uint16)(light * UINT16_MAX / 100), (Uint32)ms);
    }
}

void pf__sdl_close_pads(SdlBackend *sdl) {
    for (int number = 0; number < MAX_PADS; number++) {
        if (sdl->open_pads[number].joystick) {
            close_pad(sdl, number);
        }
    }
}
