#include "platform/backend.h"

#include <stdlib.h>

#include "base/error.h"

typedef struct Headless {
    Backend backend;
    int64_t time;
} Headless;

static void close_headless(Backend *backend) { free(backend); }

static void configure(Backend *backend, const DisplaySettings *settings) {
    (void)backend, (void)settings;
}

static bool poll_event(Backend *backend, Event *event) {
    (void)backend, (void)event;
    return false;
}

static void present(Backend *backend, const pf_canvas *canvas) { (void)backend, (void)canvas; }

static int64_t now(Backend *backend) { return ((Headless *)backend)->time; }

static void skip_ahead(Backend *backend, int64_t nanoseconds) {
    ((Headless *)backend)->time += nanoseconds;
}

Backend *pf__headless_backend(const DisplaySettings *settings, pf_error *error) {
    (void)settings;
    Headless *headless = calloc(1, sizeof *headless);
    if (!headless) {
        FAIL_MEMORY(error);
        return NULL;
    }
    headless->backend = (Backend){close_headless, configure, poll_event, present, now, skip_ahead};
    return &headless->backend;
}
