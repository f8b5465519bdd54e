#include "platform/sdl/sdl.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/error.h"

static void drop_texture(SizedTexture *kept) {
    if (kept->texture) {
        SDL_DestroyTexture(kept->texture);
    }
    *kept = (SizedTexture){0};
}

void pf__sdl_drop_textures(SdlBackend *sdl) {
    drop_texture(&sdl->frame);
    drop_texture(&sdl->enlarged);
}

static void close_window(Backend *backend) {
    SdlBackend *sdl = (SdlBackend *)backend;
    pf__sdl_close_pads(sdl);
    pf__sdl_drop_textures(sdl);
    if (sdl->renderer) {
        SDL_DestroyRenderer(sdl->renderer);
    }
    if (sdl->window) {
        SDL_DestroyWindow(sdl->window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO | (sdl->has_pads ? SDL_INIT_GAMECONTROLLER : 0));
    pf__buffer_free(&sdl->shown);
    free(sdl);
}

static void configure(Backend *backend, const DisplaySettings *settings) {
    SdlBackend *sdl = (SdlBackend *)backend;
    if (settings->fullscreen != sdl->settings.fullscreen) {
        SDL_SetWindowFullscreen(sdl->window,
                                settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    SDL_SetWindowTitle(sdl->window, settings->title);
    SDL_SetRelativeMouseMode(settings->pointer_mode == PF_POINTER_RELATIVE ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(settings->pointer_mode == PF_POINTER_SHOWN ? SDL_ENABLE : SDL_DISABLE);
    if (settings->takes_text || settings->is_editor) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
    sdl->settings = *settings;
    sdl->is_exposed = true;
}

pf_rect pf__sdl_page_box(const SdlBackend *sdl, pf_size *output) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(sdl->renderer, &width, &height);
    *output = (pf_size){pf_max(width, 1), pf_max(height, 1)};
    return pf__fit_screen(sdl->settings.screen, *output, sdl->settings.scaling);
}

/* NULL if the renderer cannot make it. */
static SDL_Texture *texture_of_size(SdlBackend *sdl, SizedTexture *kept, pf_size size, int access,
                                    SDL_ScaleMode filter) {
    if (kept->size.width != size.width || kept->size.height != size.height) {
        drop_texture(kept);
        kept->size = size;
        kept->texture = SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_RGB888, access, size.width,
                                          size.height);
        if (kept->texture) {
            SDL_SetTextureScaleMode(kept->texture, filter);
        }
    }
    return kept->texture;
}

/* Enlarging by whole numbers and then smoothing to the exact size keeps pixels sharp and even. */
static SDL_Texture *sharpened(SdlBackend *sdl, SDL_Texture *frame, pf_rect box) {
    pf_size size = sdl->frame.size;
    pf_size whole = {(box.width + size.width - 1) / size.width * size.width,
                     (box.height + size.height - 1) / size.height * size.height};
    if (whole.width == box.width && whole.height == box.height) {
        return frame;
    }
    SDL_Texture *enlarged =
        texture_of_size(sdl, &sdl->enlarged, whole, SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear);
    if (!enlarged || SDL_SetRenderTarget(sdl->renderer, enlarged) != 0) {
        return frame;
    }
    SDL_RenderCopy(sdl->renderer, frame, NULL, NULL);
    SDL_SetRenderTarget(sdl->renderer, NULL);
    return enlarged;
}

static void show_frame(SdlBackend *sdl, SDL_Texture *frame) {
    pf_size output;
    pf_rect box = pf__sdl_page_box(sdl, &output);
    SDL_Texture *shown = sharpened(sdl, frame, box);
    SDL_SetRenderDrawColor(sdl->renderer, 0, 0, 0, 255);
    SDL_RenderClear(sdl->renderer);
    SDL_RenderCopy(sdl->renderer, shown, NULL, &(SDL_Rect){box.x, box.y, box.width, box.height});
    SDL_RenderPresent(sdl->renderer);
}

/* NULL if there is no use in showing a frame. Some systems hold back a hidden window's refresh for
 * seconds, which would slow the game. */
static SDL_Texture *frame_to_fill(SdlBackend *sdl, pf_size size) {
    if (SDL_GetWindowFlags(sdl->window) & SDL_WINDOW_MINIMIZED) {
        return NULL;
    }
    return texture_of_size(sdl, &sdl->frame, size, SDL_TEXTUREACCESS_STREAMING,
                           SDL_ScaleModeNearest);
}

static void present(Backend *backend, const pf_canvas *canvas) {
    SdlBackend *sdl = (SdlBackend *)backend;
    SDL_Texture *frame = frame_to_fill(sdl, (pf_size){canvas->width, canvas->height});
    void *pixels = NULL;
    int pitch = 0;
    if (frame && SDL_LockTexture(frame, NULL, &pixels, &pitch) == 0) {
        pf_canvas_to_rgb(canvas, pixels, pitch / 4);
        SDL_UnlockTexture(frame);
        show_frame(sdl, frame);
    }
}

/* A picture that is on show already costs only a comparison. */
void pf__window_present_rgb(Backend *window, const uint32_t *pixels, pf_size size) {
    SdlBackend *sdl = (SdlBackend *)window;
    size_t bytes = (size_t)size.width * (size_t)size.height * sizeof *pixels;
    if (!sdl->is_exposed && sdl->frame.size.width == size.width && sdl->shown.size == bytes &&
        memcmp(sdl->shown.data, pixels, bytes) == 0) {
        return;
    }
    SDL_Texture *frame = frame_to_fill(sdl, size);
    if (frame && SDL_UpdateTexture(frame, NULL, pixels, size.width * 4) == 0) {
        show_frame(sdl, frame);
        sdl->is_exposed = false;
        pf__buffer_clear(&sdl->shown);
        pf__buffer_append(&sdl->shown, pixels, bytes);
    }
}

pf_size pf__window_pixels(Backend *window) {
    pf_size output;
    pf__sdl_page_box((SdlBackend *)window, &output);
    return output;
}

char *pf__window_clipboard(void) {
    char *text = SDL_GetClipboardText();
    char *copy = text ? pf__span_copy(span_of(text)) : NULL;
    SDL_free(text);
    return copy;
}

/* Not pf__clock_now: the tests of real windows put their own clock in the place of SDL's. */
static int64_t now(Backend *backend) {
    (void)backend;
    int64_t count = (int64_t)SDL_GetPerformanceCounter();
    int64_t frequency = (int64_t)SDL_GetPerformanceFrequency();
    return count / frequency * SECOND + count % frequency * SECOND / frequency;
}

/* Rounded up to SDL's milliseconds, so that no remainder is left to spin on. */
static void sleep_for(Backend *backend, int64_t nanoseconds) {
    (void)backend;
    SDL_Delay((Uint32)((nanoseconds + 999999) / 1000000));
}

/* The largest whole multiple that leaves some desktop round it. */
static pf_size first_window_size(const DisplaySettings *settings) {
    SDL_Rect desktop = {0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    pf_size limit = {desktop.w * 17 / 20, desktop.h * 17 / 20};
    pf_size shape = settings->screen;
    if (settings->is_editor) {
        return (pf_size){pf_max(limit.width, shape.width), pf_max(limit.height, shape.height)};
    }
    if (settings->scaling == PF_SCALE_4_3) {
        shape.height = pf_max(1, shape.width * 3 / 4);
    }
    pf_rect box = pf__fit_screen(shape, limit, PF_SCALE_WHOLE);
    return (pf_size){box.width, box.height};
}

/* With no display, SDL falls back on a driver that shows nothing, and the game would seem hung. */
static bool can_be_seen(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    return (chosen && chosen[0]) ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

/* As in a virtual machine, or on a desktop with no driver for its card. */
static bool imitates_a_gpu(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    const char *(*get_string)(unsigned name) = NULL;
    SDL_RendererInfo info;
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
        SDL_GetRendererInfo(renderer, &info) == 0 && strcmp(info.name, "opengl") == 0) {
        void *address = SDL_GL_GetProcAddress("glGetString");
        memcpy(&get_string, &address, sizeof get_string);
    }
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

/* SDL's own scaling takes a fifth of the time of an imitated GPU's. */
static SDL_Renderer *create_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer || SDL_GetHint(SDL_HINT_RENDER_DRIVER) || !imitates_a_gpu(renderer)) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

static bool open_window(SdlBackend *sdl, const DisplaySettings *settings) {
    if (!can_be_seen()) {
        SDL_SetError("there is no display");
        return false;
    }
    pf_size size = first_window_size(settings);
    sdl->window = SDL_CreateWindow(
        settings->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (sdl->window) {
        sdl->renderer = create_renderer(sdl->window);
    }
    if (!sdl->renderer) {
        return false;
    }
    /* Only now, since making a renderer may replace the window with another. */
    SDL_ShowWindow(sdl->window);
    configure(&sdl->backend, settings);
    sdl->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return true;
}

static Backend *refuse(const DisplaySettings *settings, pf_error *error) {
    FAIL(error, PF_ERROR_SYSTEM, "cannot open a window: %s%s", SDL_GetError(),
         settings->is_editor ? "" : " (--headless runs without one)");
    return NULL;
}

Backend *pf__window_backend(const DisplaySettings *settings, pf_error *error) {
    SDL_SetMainReady();
    /* By name, since older versions of SDL lack these hints. */
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_APP_NAME", settings->title);
    /* Buttons by position, like keys: A is the lowest on every make of pad. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, settings->is_editor ? "1" : "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return refuse(settings, error);
    }
    SdlBackend *sdl = calloc(1, sizeof *sdl);
    if (!sdl) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        FAIL_MEMORY(error);
        return NULL;
    }
    sdl->backend =
        (Backend){close_window, configure, pf__sdl_poll, present, now, sleep_for, pf__sdl_rumble};
    if (!open_window(sdl, settings)) {
        refuse(settings, error);
        close_window(&sdl->backend);
        return NULL;
    }
    return &sdl->backend;
}
