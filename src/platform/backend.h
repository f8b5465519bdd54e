/* All that the runner needs of a screen, its input and a clock. */
#ifndef PF_PLATFORM_BACKEND_H
#define PF_PLATFORM_BACKEND_H

#include <pageflip/canvas.h>

#include "input/event.h"
#include "os/clock.h"

typedef struct DisplaySettings {
    const char *title;
    pf_size screen; /* the game's page, which mouse positions are on */
    pf_scaling scaling;
    bool fullscreen;
    pf_pointer_mode pointer_mode;
    bool takes_text; /* an editor always does */
    bool is_editor;  /* it opens as large as suits the desktop, and no smaller than `screen` */
} DisplaySettings;

/* The first member of each back end's own struct. */
typedef struct Backend Backend;
struct Backend {
    void (*close)(Backend *backend);
    void (*configure)(Backend *backend, const DisplaySettings *settings);
    /* Takes the next event; false if there is none. */
    bool (*poll)(Backend *backend, Event *event);
    /* Shows a canvas of any size where the page goes. It may wait for the display's refresh. */
    void (*present)(Backend *backend, const pf_canvas *canvas);
    /* Nanoseconds since some moment. */
    int64_t (*now)(Backend *backend);
    void (*sleep)(Backend *backend, int64_t nanoseconds);
    /* Sets the motors of a seat's pad, in percent, for so long or until the next call. May be NULL.
     */
    void (*rumble)(Backend *backend, int seat, int heavy, int light, int ms);
    bool is_bare; /* it has no window to scale and no motors, so there are no options for those */
};

/* Each gives NULL on failure. */
typedef Backend *OpenBackend(const DisplaySettings *settings, pf_error *error);

/* SDL's window or, on the web, the page's canvas. */
OpenBackend pf__window_backend;
/* Shows nothing, and its clock jumps ahead instead of sleeping. */
OpenBackend pf__headless_backend;

/* For the editors, on a desktop: the window's size in physical pixels; showing 0xRRGGBB values with
 * no padding; and the clipboard's text, to free, or NULL. */
pf_size pf__window_pixels(Backend *window);
void pf__window_present_rgb(Backend *window, const uint32_t *pixels, pf_size size);
char *pf__window_clipboard(void);

/* Where the page goes in a window of `output` physical pixels. */
pf_rect pf__fit_screen(pf_size screen, pf_size output, pf_scaling scaling);

#endif
