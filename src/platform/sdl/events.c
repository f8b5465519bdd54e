/* Each translation returns whether it made an event. */
#include "platform/sdl/sdl.h"

#include <pageflip/numbers.h>

_Static_assert((int)SDL_SCANCODE_RGUI == PF_KEY_RIGHT_GUI && (int)SDL_SCANCODE_A == PF_KEY_A,
               "scancodes are USB usage codes");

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
    /* A pointer that the window opens under has not moved, and must not pick a menu's item. */
    sdl->mouse = sdl->has_mouse ? sdl->mouse : at;
    sdl->has_mouse = true;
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
    event->is_touch = click->which == SDL_TOUCH_MOUSEID;
    return click->button >= SDL_BUTTON_LEFT && click->button <= SDL_BUTTON_RIGHT;
}

/* ---- All events ---- */

static bool translate(SdlBackend *sdl, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_QUIT:
        event->kind = EVENT_QUIT;
        return true;
    case SDL_WINDOWEVENT:
        sdl->is_exposed = true;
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
    default:
        pf__sdl_pad_event(sdl, from);
        return false;
    }
}

bool pf__sdl_poll(Backend *backend, Event *event) {
    SdlBackend *sdl = (SdlBackend *)backend;
    while (!pf__pads_poll(&sdl->pads, event)) {
        SDL_Event from;
        if (!SDL_PollEvent(&from)) {
            return false;
        }
        *event = (Event){0};
        if (translate(sdl, &from, event)) {
            break;
        }
    }
    return true;
}
