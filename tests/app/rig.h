/* An app on a back end with a fake clock, a fake display and scripted events. */
#ifndef PF_TESTS_APP_RIG_H
#define PF_TESTS_APP_RIG_H

#include "support/support.h"

#include "app/runner.h"

#define MILLISECOND (SECOND / 1000)

typedef struct TimedEvent {
    int64_t due;
    Event event;
} TimedEvent;

static struct {
    Backend backend;
    int64_t clock;
    int refresh_rate; /* presenting waits for the next refresh; 0 for no waiting */
    int frames, sleeps, polls;
    uint64_t shown_hash;
    DisplaySettings display;
    TimedEvent events[256];
    int event_count, next_event;
} rig;

static inline void rig_close(Backend *backend) { (void)backend; }

static inline void rig_configure(Backend *backend, const DisplaySettings *settings) {
    (void)backend;
    rig.display = *settings;
}

static inline bool rig_poll(Backend *backend, Event *event) {
    (void)backend;
    /* A screen that never closes would otherwise hang the test. */
    assert_true(++rig.polls < 1000000);
    if (rig.next_event == rig.event_count || rig.events[rig.next_event].due > rig.clock) {
        return false;
    }
    *event = rig.events[rig.next_event++].event;
    return true;
}

static inline void rig_present(Backend *backend, const pf_canvas *canvas) {
    (void)backend;
    rig.frames++;
    rig.shown_hash = pf_canvas_hash(canvas);
    if (rig.refresh_rate > 0) {
        int64_t period = SECOND / rig.refresh_rate;
        rig.clock += period - rig.clock % period;
    }
}

static inline int64_t rig_now(Backend *backend) {
    (void)backend;
    return rig.clock;
}

static inline void rig_sleep(Backend *backend, int64_t nanoseconds) {
    (void)backend;
    rig.sleeps++;
    rig.clock += (nanoseconds + MILLISECOND - 1) / MILLISECOND * MILLISECOND;
}

static inline Backend *rig_open(const DisplaySettings *settings, pf_error *error) {
    (void)error;
    rig.backend = (Backend){rig_close, rig_configure, rig_poll, rig_present, rig_now, rig_sleep};
    rig.display = *settings;
    return &rig.backend;
}

/* Settings and saves go to the scratch folder named `user`. `flags` ends with NULL. */
static inline pf_app *open_with(pf_config config, const char *user, const char *const *flags) {
    memset(&rig, 0, sizeof rig);
    static char words[16][1024];
    char *argv[PF_COUNT(words)];
    const char *first[] = {"rig", "--user-dir", scratch_path(user)};
    int argc = 0;
    for (; argc < PF_COUNT(first) || (flags && *flags); argc++) {
        argv[argc] = words[argc];
        snprintf(words[argc], sizeof words[0], "%s",
                 argc < PF_COUNT(first) ? first[argc] : *flags++);
    }
    pf_app *app = pf__app_create(&config, NULL, argc, argv);
    assert_non_null(app);
    pf__app_set_backend(app, rig_open);
    return app;
}

static inline pf_app *open_app(pf_config config) { return open_with(config, "user", NULL); }

static inline void close_app(pf_app *app) { assert_int_equal(pf_close(app), 0); }

/* Closes an app that should have failed with those words. */
static inline void close_failed(pf_app *app, const char *words) {
    assert_contains(report_of(app)->failure.message, words);
    assert_int_equal(pf_close(app), STATUS_FAILED);
}

static inline void step(pf_app *app) { assert_true(pf_next_tick(app)); }

/* Queues an event for some milliseconds after the last one, or after now. */
static inline void send_after(int milliseconds, Event event) {
    assert_true(rig.event_count < PF_COUNT(rig.events));
    int64_t last = rig.event_count > 0 ? rig.events[rig.event_count - 1].due : 0;
    int64_t due = (last > rig.clock ? last : rig.clock) + milliseconds * MILLISECOND;
    rig.events[rig.event_count++] = (TimedEvent){due, event};
}

static inline void send_now(Event event) { send_after(0, event); }

static inline Event key_event(int key, bool down) {
    return (Event){.kind = EVENT_KEY, .code = key, .down = down};
}

static inline Event pad_event(int seat, PadControl button, bool down) {
    return (Event){.kind = EVENT_PAD_BUTTON, .seat = seat, .code = (int)button, .down = down};
}

/* A press and a release at a person's pace. */
static inline void send_stroke(Event press) {
    send_after(50, press);
    press.down = false;
    send_after(50, press);
}

#endif
