/* What the files of the SDL2 back end share. */
#ifndef PF_PLATFORM_SDL_SDL_H
#define PF_PLATFORM_SDL_SDL_H

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "base/buffer.h"
#include "input/pads.h"
#include "platform/backend.h"

typedef struct SizedTexture {
    SDL_Texture *texture;
    pf_size size;
} SizedTexture;

typedef struct OpenPad {
    SDL_Joystick *joystick;         /* NULL for a free place */
    SDL_GameController *controller; /* NULL if SDL has no mapping for it */
} OpenPad;

typedef struct SdlBackend {
    Backend backend;
    DisplaySettings settings;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SizedTexture frame, enlarged;
    Buffer shown;    /* the pixels that an editor has on show */
    bool is_exposed; /* so the window needs them again */
    pf_point mouse;
    bool has_mouse, has_pads;
    Pads pads;
    OpenPad open_pads[MAX_PADS];
} SdlBackend;

bool pf__sdl_poll(Backend *backend, Event *event);
/* Passes an event to `pads`, if it concerns one. */
void pf__sdl_pad_event(SdlBackend *sdl, const SDL_Event *event);
void pf__sdl_rumble(Backend *backend, int seat, int heavy, int light, int ms);
void pf__sdl_close_pads(SdlBackend *sdl);
/* Where the page is in the window, in physical pixels; `output` gets the window's size in them. */
pf_rect pf__sdl_page_box(const SdlBackend *sdl, pf_size *output);
/* They are made again when next needed. */
void pf__sdl_drop_textures(SdlBackend *sdl);

#endif
