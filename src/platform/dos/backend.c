/* The back end of DOS: the whole machine. */
#include "platform/backend.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "os/dos/calls.h"
#include "os/interrupt.h"
#include "platform/dos/devices.h"
#include "platform/dos/screen.h"

/* Most players never touch the mouse, so its pointer shows only for so long after they have. */
#define POINTER_TIME (3 * SECOND)

typedef struct DosBackend {
    Backend backend;
    DisplaySettings settings;
    Keyboard keyboard;
    Mouse mouse;
    GamePort game_port;
    Pads pads;
    bool has_read_devices; /* in this frame */
    int64_t pointer_until;
    Screen screen;
} DosBackend;

static void close_screen(Backend *backend) {
    restore_machine(RESTORE_SCREEN);
    free(backend);
}

static void configure(Backend *backend, const DisplaySettings *settings) {
    ((DosBackend *)backend)->settings = *settings;
}

static bool poll_event(Backend *backend, Event *event) {
    DosBackend *dos = (DosBackend *)backend;
    const DisplaySettings *settings = &dos->settings;
    if (!dos->has_read_devices) {
        dos->has_read_devices = true;
        pf__mouse_read(&dos->mouse, settings->screen,
                       settings->pointer_mode == PF_POINTER_RELATIVE);
        pf__game_port_read(&dos->game_port, &dos->pads);
    }
    if (pf__mouse_poll(&dos->mouse, event)) {
        dos->pointer_until = pf__clock_now() + POINTER_TIME;
        return true;
    }
    if (pf__keyboard_poll(&dos->keyboard, settings->takes_text, event) ||
        pf__pads_poll(&dos->pads, event)) {
        return true;
    }
    dos->has_read_devices = false;
    pf__blaster_decode();
    return false;
}

static void present(Backend *backend, const pf_canvas *canvas) {
    DosBackend *dos = (DosBackend *)backend;
    pf_size page = dos->settings.screen;
    pf_size both = {pf_max(page.width, canvas->width), pf_max(page.height, canvas->height)};
    if (pf__screen_fit(&dos->screen, both)) {
        pf__mouse_set_range(&dos->mouse);
        dos->mouse.has_place = false;
    }
    pf_point pointer = {dos->mouse.place.x * canvas->width / page.width,
                        dos->mouse.place.y * canvas->height / page.height};
    bool has_pointer =
        dos->settings.pointer_mode == PF_POINTER_SHOWN && pf__clock_now() < dos->pointer_until;
    pf__screen_show(&dos->screen, canvas, has_pointer ? &pointer : NULL);
}

static int64_t now(Backend *backend) {
    (void)backend;
    return pf__clock_now();
}

/* Nothing else is running that could use the time. */
static void sleep_for(Backend *backend, int64_t nanoseconds) {
    (void)backend;
    for (int64_t end = pf__clock_now() + nanoseconds; pf__clock_now() < end;) {
    }
}

Backend *pf__window_backend(const DisplaySettings *settings, pf_error *error) {
    if (!pf__card_is_vga()) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "this game needs a VGA card");
        return NULL;
    }
    DosBackend *dos = calloc(1, sizeof *dos);
    if (!dos) {
        FAIL_MEMORY(error);
        return NULL;
    }
    dos->backend =
        (Backend){close_screen, configure, poll_event, present, now, sleep_for, .is_bare = true};
    dos->settings = *settings;
    pf__catch_interrupt();
    pf__keyboard_open(&dos->keyboard);
    pf__mouse_open(&dos->mouse);
    pf__game_port_open(&dos->game_port, &dos->pads);
    return &dos->backend;
}
