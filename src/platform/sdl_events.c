/* Each translation returns whether it made an event. */
#include "platform/sdl.h"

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

_Static_assert((int)SDL_SCANCODE_RGUI == PF_KEY_RIGHT_GUI && (int)SDL_SCANCODE_A == PF_KEY_A,
               "scancodes are USB usage codes");
_Static_assert((int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == AXIS_RIGHT_TRIGGER &&
                   (int)SDL_CONTROLLER_AXIS_LEFTY == AXIS_LEFT_Y,
               "axes are in SDL's order");

/* ---- Keyboard ---- */

static bool translate_key(const SDL_KeyboardEvent *key, Event *event) {
    /* SDL has no text event for Backspace, so the key and its repeats carry the text. */
    if (key->type == SDL_KEYDOWN && key->keysym.sym == SDLK_BACKSPACE) {
        event->text[0] = '\b';
    }
    event->kind = key->repeat ? EVENT_TEXT : EVENT_KEY;
    event->code = (int)key->keysym.scancode;
    event->down = key->type == SDL_KEYDOWN;
    event->symbol = key->keysym.sym & SDLK_SCANCODE_MASK ? 0 : (uint32_t)key->keysym.sym;
    event->with_alt = (key->keysym.mod & KMOD_ALT) != 0;
    event->with_shift = (key->keysym.mod & KMOD_SHIFT) != 0;
    event->with_ctrl = (key->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    return event->code < KEY_MOUSE_FIRST;
}

/* ---- Mouse ---- */

static int onto_page(int position, int window_side, int output_side, int box_start, int box_side,
                     int page_side) {
    int64_t physical = (int64_t)position * output_side / pf_max(window_side, 1);
    return pf_clamp((int)((physical - box_start) * page_side / box_side), 0, page_side - 1);
}

static bool translate_motion(SdlBackend *sdl, const SDL_MouseMotionEvent *motion, Event *event) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(sdl->window, &width, &height);
    pf_size output;
    pf_rect box = pf__sdl_page_box(sdl, &output);
    pf_size page = sdl->settings.screen;
    pf_point at = {onto_page(motion->x, width, output.width, box.x, box.width, page.width),
                   onto_page(motion->y, height, output.height, box.y, box.height, page.height)};
    event->kind = EVENT_MOUSE;
    event->position = at;
    event->motion = sdl->settings.pointer_mode == PF_POINTER_RELATIVE
                        ? (pf_point){motion->xrel, motion->yrel}
                        : (pf_point){at.x - sdl->mouse.x, at.y - sdl->mouse.y};
    sdl->mouse = at;
    return true;
}

static bool translate_click(const SDL_MouseButtonEvent *click, Event *event) {
    event->kind = EVENT_KEY;
    event->code = KEY_MOUSE_FIRST + click->button - SDL_BUTTON_LEFT;
    event->down = click->state == SDL_PRESSED;
    return click->button >= SDL_BUTTON_LEFT && click->button <= SDL_BUTTON_RIGHT;
}

/* ---- Gamepads ---- */

static int seat_of(const SdlBackend *sdl, SDL_JoystickID id) {
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        SDL_GameController *pad = sdl->pads[seat];
        if (pad && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == id) {
            return seat;
        }
    }
    return -1;
}

static uint64_t hash_text(const char *text, uint64_t seed) {
    return pf_hash(text, text ? strlen(text) : 0, seed);
}

static PadIdentity identify(SDL_GameController *pad) {
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad));
    PadIdentity identity = {
        .model = hash_text(SDL_GameControllerGetSerial(pad), pf_hash(&guid, sizeof guid, 0))};
#if SDL_VERSION_ATLEAST(2, 24, 0)
    identity.port = hash_text(SDL_GameControllerPath(pad), 0);
#endif
    return identity;
}

static void add_pad(SdlBackend *sdl, int device) {
    /* A pad can be announced twice, as when its mapping arrives. */
    if (seat_of(sdl, SDL_JoystickGetDeviceInstanceID(device)) >= 0) {
        return;
    }
    SDL_GameController *pad = SDL_GameControllerOpen(device);
    int seat = pad ? pf__seat_take(sdl->seats, identify(pad)) : -1;
    if (seat >= 0) {
        sdl->pads[seat] = pad;
        SDL_GameControllerSetPlayerIndex(pad, seat);
    } else if (pad) {
        SDL_GameControllerClose(pad);
    }
}

static bool remove_pad(SdlBackend *sdl, SDL_JoystickID id, Event *event) {
    event->kind = EVENT_PAD_GONE;
    event->seat = seat_of(sdl, id);
    if (event->seat < 0) {
        return false;
    }
    SDL_GameControllerClose(sdl->pads[event->seat]);
    sdl->pads[event->seat] = NULL;
    sdl->seats[event->seat].taken = false;
    return true;
}

static bool translate_button(const SdlBackend *sdl, const SDL_ControllerButtonEvent *button,
                             Event *event) {
    event->kind = EVENT_PAD_BUTTON;
    event->seat = seat_of(sdl, button->which);
    event->code = button->button < PF_COUNT(pad_buttons) ? pad_buttons[button->button] : PAD_NONE;
    event->down = button->state == SDL_PRESSED;
    return event->seat >= 0 && event->code != PAD_NONE;
}

static bool translate_axis(const SdlBackend *sdl, const SDL_ControllerAxisEvent *axis,
                           Event *event) {
    event->kind = EVENT_PAD_AXIS;
    event->seat = seat_of(sdl, axis->which);
    event->code = axis->axis;
    event->value = axis->value;
    return event->seat >= 0 && event->code < AXIS_COUNT;
}

static bool translate(SdlBackend *sdl, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_QUIT:
        event->kind = EVENT_QUIT;
        return true;
    case SDL_WINDOWEVENT:
        event->kind = EVENT_FOCUS_LOST;
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_RENDER_DEVICE_RESET:
        pf__sdl_drop_textures(sdl);
        return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(&from->key, event);
    case SDL_TEXTINPUT:
        event->kind = EVENT_TEXT;
        SDL_utf8strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_MOUSEMOTION:
        return translate_motion(sdl, &from->motion, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_click(&from->button, event);
    case SDL_MOUSEWHEEL:
        event->kind = EVENT_WHEEL;
        event->value = from->wheel.y; /* the system may have reversed it, as its user wishes */
        return true;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(sdl, from->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(sdl, from->cdevice.which, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return translate_button(sdl, &from->cbutton, event);
    case SDL_CONTROLLERAXISMOTION:
        return translate_axis(sdl, &from->caxis, event);
    default:
        return false;
    }
}

bool pf__sdl_poll(Backend *backend, Event *event) {
    SDL_Event from;
    while (SDL_PollEvent(&from)) {
        *event = (Event){0};
        if (translate((SdlBackend *)backend, &from, event)) {
            return true;
        }
    }
    return false;
}
