/* The back end of the web: a canvas in a page. */
#include <stdlib.h>

#include "base/error.h"
#include "platform/backend.h"
#include "platform/web/page.h"

/* page.js has these numbers too. */
_Static_assert(EVENT_FOCUS_LOST == 1 && EVENT_PAD_GONE == 8 && KEY_MOUSE_FIRST == 248 &&
                   PAD_A == 1 && PAD_DOWN == 14 && AXIS_RIGHT_TRIGGER == 5,
               "page.js must follow");
_Static_assert(PF_SCALE_4_3 == 1 && PF_SCALE_WHOLE == 2 && PF_POINTER_SHOWN == 0 &&
                   PF_POINTER_RELATIVE == 2,
               "page.js must follow");

typedef struct WebBackend {
    Backend backend;
    uint32_t pixels[PF_MAX_SCREEN_WIDTH * PF_MAX_SCREEN_HEIGHT];
} WebBackend;

static void close_canvas(Backend *backend) { free(backend); }

static void configure(Backend *backend, const DisplaySettings *settings) {
    (void)backend;
    pf__page_configure(settings->title, settings->screen.width, settings->screen.height,
                       (int)settings->scaling, settings->fullscreen, (int)settings->pointer_mode);
}

void pf__page_event(void *event, int kind, int a, int b, int c, int d) {
    Event made = {.kind = (EventKind)kind};
    if (kind == EVENT_KEY) {
        made = (Event){EVENT_KEY, .code = a, .down = b, .with_alt = c};
    } else if (kind == EVENT_TEXT) {
        made = (Event){EVENT_TEXT, .text = {(char)a, (char)b, (char)c, (char)d}};
    } else if (kind == EVENT_MOUSE) {
        made = (Event){EVENT_MOUSE, .position = {a, b}, .motion = {c, d}};
    } else if (kind == EVENT_WHEEL) {
        made.value = a;
    } else {
        made = (Event){made.kind, .seat = a, .code = b, .value = c, .down = c};
    }
    *(Event *)event = made;
}

static bool poll_event(Backend *backend, Event *event) {
    (void)backend;
    return pf__page_poll(event);
}

static void present(Backend *backend, const pf_canvas *canvas) {
    uint32_t *pixels = ((WebBackend *)backend)->pixels;
    pf_canvas_to_rgb(canvas, pixels, 0);
    pf__page_draw(pixels, canvas->width, canvas->height);
    pf__page_await_frame();
}

static int64_t now(Backend *backend) {
    (void)backend;
    return (int64_t)(pf__page_milliseconds() * 1e6);
}

static void sleep_for(Backend *backend, int64_t nanoseconds) {
    (void)backend;
    pf__page_sleep((double)nanoseconds / 1e6);
}

Backend *pf__window_backend(const DisplaySettings *settings, pf_error *error) {
    WebBackend *web = malloc(sizeof *web);
    if (!web) {
        FAIL_MEMORY(error);
        return NULL;
    }
    web->backend = (Backend){close_canvas, configure, poll_event, present, now, sleep_for};
    configure(&web->backend, settings);
    return &web->backend;
}
