/* The back end of the web: a canvas in a page. */
#include <stdlib.h>

#include "base/error.h"
#include "input/pads.h"
#include "os/web_page.h"
#include "platform/backend.h"

/* The page's messages are events, or these reports of a gamepad. */
enum { PAD_PLUGGED = 16, PAD_UNPLUGGED, PAD_BUTTON_CHANGED, PAD_AXIS_MOVED, PAD_HAT_MOVED };

/* The page's scripts have these numbers too. */
_Static_assert(EVENT_FOCUS_LOST == 1 && EVENT_PAD_BUTTON == 6 && KEY_MOUSE_FIRST == 248 &&
                   PAD_A == 1 && PAD_DOWN == 14 && AXIS_RIGHT_TRIGGER == 5 && MAX_PADS == 16,
               "input.js and pads.js must follow");
_Static_assert(PF_SCALE_4_3 == 1 && PF_SCALE_WHOLE == 2 && PF_POINTER_SHOWN == 0 &&
                   PF_POINTER_RELATIVE == 2,
               "screen.js must follow");

typedef struct WebBackend {
    Backend backend;
    Pads pads;
    uint32_t pixels[PF_MAX_SCREEN_WIDTH * PF_MAX_SCREEN_HEIGHT];
} WebBackend;

static void close_canvas(Backend *backend) { free(backend); }

static void configure(Backend *backend, const DisplaySettings *settings) {
    (void)backend;
    pf__page_configure(settings->title, settings->screen.width, settings->screen.height,
                       (int)settings->scaling, settings->fullscreen, (int)settings->pointer_mode);
}

/* `a` to `d` are what event.h lists for the kind, or the bytes of its text. */
static Event event_of(int kind, int a, int b, int c, int d) {
    switch (kind) {
    case EVENT_KEY:
        return (Event){EVENT_KEY, .code = a, .down = b, .with_alt = c, .is_touch = d};
    case EVENT_TEXT:
        return (Event){EVENT_TEXT, .text = {(char)a, (char)b, (char)c, (char)d}};
    case EVENT_MOUSE:
        return (Event){EVENT_MOUSE, .position = {a, b}, .motion = {c, d}};
    case EVENT_WHEEL:
        return (Event){EVENT_WHEEL, .value = a};
    default:
        return (Event){(EventKind)kind, .seat = a, .code = b, .down = c};
    }
}

static void report_pad(Pads *pads, int kind, int number, int code, int value, bool has_hat) {
    if (kind == PAD_PLUGGED) {
        /* `code` is its model; `value` its count of buttons, or -1 for the standard layout. */
        pf__pads_plug(pads, number, (PadIdentity){(uint32_t)code, (uint32_t)number},
                      value < 0 ? NULL : &(Joystick){.button_count = value, .has_hat = has_hat});
    } else if (kind == PAD_UNPLUGGED) {
        pf__pads_unplug(pads, number);
    } else if (kind == PAD_BUTTON_CHANGED) {
        pf__pads_button(pads, number, code, value);
    } else if (kind == PAD_AXIS_MOVED) {
        pf__pads_axis(pads, number, code, value);
    } else {
        pf__pads_hat(pads, number, value);
    }
}

static bool poll_event(Backend *backend, Event *event) {
    Pads *pads = &((WebBackend *)backend)->pads;
    while (!pf__pads_poll(pads, event)) {
        int32_t message[5] = {0};
        if (!pf__page_poll(message)) {
            return false;
        }
        if (message[0] < PAD_PLUGGED) {
            *event = event_of(message[0], message[1], message[2], message[3], message[4]);
            break;
        }
        report_pad(pads, message[0], message[1], message[2], message[3], message[4]);
    }
    return true;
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

static void rumble(Backend *backend, int seat, int heavy, int light, int ms) {
    int number = pf__pads_in_seat(&((WebBackend *)backend)->pads, seat);
    if (number >= 0) {
        pf__page_rumble(number, heavy, light, ms);
    }
}

Backend *pf__window_backend(const DisplaySettings *settings, pf_error *error) {
    WebBackend *web = calloc(1, sizeof *web);
    if (!web) {
        FAIL_MEMORY(error);
        return NULL;
    }
    web->backend = (Backend){close_canvas, configure, poll_event, present, now, sleep_for, rumble};
    configure(&web->backend, settings);
    return &web->backend;
}
