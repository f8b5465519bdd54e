/* The back end as the player meets it: events, the runner's own keys, and notices. */
#include "app/app.h"

#include <stdarg.h>
#include <stdlib.h>

#include <pageflip/draw.h>
#include <pageflip/text.h>

#include "app/settings.h"
#include "base/error.h"
#include "gfx/gfx.h"

enum { NOTICE_SECONDS = 2, LETTERS_A_SECOND = 32, MAX_CAPTURES = 9999 };

static DisplaySettings display_settings(const pf_app *app) {
    return (DisplaySettings){
        .title = app->config.title,
        .screen = screen_size(app),
        .scaling = app->settings.scaling,
        .fullscreen = app->settings.fullscreen,
        .pointer_mode = app->window.in_options ? PF_POINTER_SHOWN : app->window.pointer_mode,
        .takes_text = app->window.text_ticks > 0,
    };
}

bool pf__window_open(pf_app *app) {
    Window *window = &app->window;
    if (window->backend) {
        return true;
    }
    DisplaySettings settings = display_settings(app);
    pf_error error;
    window->overlay = pf_canvas_create(app->gfx, app->config.width, app->config.height, &error);
    window->backend = window->overlay ? window->open(&settings, &error) : NULL;
    if (!window->backend) {
        return pf__app_fail(app, STATUS_FAILED, &error);
    }
    pf__pacer_restart(&window->pacer, window->backend, app->config.tick_rate);
    return true;
}

void pf__window_configure(pf_app *app) {
    Backend *backend = app->window.backend;
    if (backend) {
        DisplaySettings settings = display_settings(app);
        backend->configure(backend, &settings);
    }
}

void pf__window_take_text(pf_app *app) {
    bool was_off = app->window.text_ticks == 0;
    app->window.text_ticks = app->config.tick_rate + 1;
    if (was_off) {
        pf__window_configure(app);
    }
}

/* ---- Notices ---- */

void pf__window_notice(pf_app *app, const char *format, ...) {
    Window *window = &app->window;
    if (!window->backend) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(window->notice, sizeof window->notice, format, arguments);
    va_end(arguments);
    int64_t seconds = NOTICE_SECONDS + (int64_t)strlen(window->notice) / LETTERS_A_SECOND;
    window->notice_until = window->backend->now(window->backend) + seconds * SECOND;
}

/* In the palette's darkest and lightest colours, on a copy, so that captures do not show it. */
static const pf_canvas *with_notice(pf_canvas *copy, const pf_canvas *frame, const char *text) {
    memcpy(copy->pixels, frame->pixels, (size_t)frame->pitch * (size_t)frame->height);
    pf__canvas_copy_look(copy, frame);
    pf_reset_view(copy);
    pf_text_style style = {.color = pf_nearest_color(&copy->palette, pf_rgb(255, 255, 255)),
                           .wrap_width = copy->width - 4};
    pf_size size = pf_measure_text(copy->gfx, &style, "%s", text);
    pf_fill_rect(copy, 0, 0, size.width + 4, size.height + 4,
                 pf_nearest_color(&copy->palette, pf_rgb(0, 0, 0)));
    pf_draw_text_with(copy, 2, 2, &style, "%s", text);
    return copy;
}

void pf__window_present(pf_app *app) {
    Window *window = &app->window;
    const pf_canvas *frame = app->pages[PF_FRONT];
    if (window->notice[0] && window->backend->now(window->backend) < window->notice_until) {
        frame = with_notice(window->overlay, frame, window->notice);
    } else if (window->status[0] || window->gif.recorder) {
        frame = with_notice(window->overlay, frame, window->status[0] ? window->status : "GIF");
    }
    window->backend->present(window->backend, frame);
}

/* ---- Captures by key ---- */

char *pf__capture_path(const pf_app *app, const char *ending, pf_error *error) {
    const char *folder = app->user_folder ? app->user_folder : ".";
    if (!pf__folder_make(folder, error)) {
        return NULL;
    }
    for (int number = 1; number <= MAX_CAPTURES; number++) {
        char *path = pf__format("%s/%s-%04d.%s", folder, app->id, number, ending);
        if (!path) {
            FAIL_MEMORY(error);
            return NULL;
        }
        if (pf__path_kind(path) == PATH_MISSING) {
            return path;
        }
        free(path);
    }
    FAIL(error, PF_ERROR_LIMIT, "%s: already has %d captures", folder, MAX_CAPTURES);
    return NULL;
}

/* `error` is NULL if all went well. */
static void report_capture(pf_app *app, const char *path, const pf_error *error) {
    if (error) {
        pf__app_warn(app, "%s", error->message);
        pf__window_notice(app, "Could not save the picture");
    } else {
        fprintf(stderr, "%s: saved %s\n", app->program, path);
        pf__window_notice(app, "Saved %s", pf__path_base(path));
    }
}

static void take_screenshot(pf_app *app) {
    pf_error error;
    char *path = pf__capture_path(app, "png", &error);
    bool ok = path && pf__screenshot(app->pages[PF_FRONT], path, &error);
    report_capture(app, path, ok ? NULL : &error);
    free(path);
}

static void start_gif(pf_app *app) {
    Window *window = &app->window;
    pf_error error;
    window->gif_path = pf__capture_path(app, "gif", &error);
    if (window->gif_path && pf__gif_start(&window->gif, window->gif_path, screen_size(app),
                                          app->config.tick_rate, &error)) {
        pf__window_notice(app, "Recording; F9 stops");
    } else {
        report_capture(app, NULL, &error);
    }
}

static void stop_gif(pf_app *app) {
    pf_error error;
    bool ok = pf__gif_finish(&app->window.gif, app->pages[PF_FRONT], &error);
    report_capture(app, app->window.gif_path, ok ? NULL : &error);
}

static void toggle_gif(pf_app *app) {
    if (app->window.gif.recorder) {
        stop_gif(app);
    } else {
        free(app->window.gif_path);
        start_gif(app);
    }
}

void pf__window_end_tick(pf_app *app) {
    if (app->window.text_ticks > 0 && --app->window.text_ticks == 0) {
        pf__window_configure(app);
    }
    pf_error error;
    if (!pf__gif_end_tick(&app->window.gif, app->pages[PF_FRONT], &error)) {
        report_capture(app, NULL, &error);
    }
}

/* ---- Events ---- */

/* Returns whether the key was the runner's, and so not the game's. */
static bool handle_own_key(pf_app *app, const Event *event) {
    if (event->with_alt && (event->code == PF_KEY_ENTER || event->code == PF_KEY_KP_ENTER)) {
        PlayerSettings before = app->settings;
        app->settings.fullscreen = !app->settings.fullscreen;
        pf__window_configure(app);
        pf__settings_store(app, &before);
    } else if (event->code == PF_KEY_F9) {
        toggle_gif(app);
    } else if (event->code == PF_KEY_F10) {
        app->wants_options = !app->window.in_options;
    } else if (event->code == PF_KEY_F12) {
        take_screenshot(app);
    } else {
        return false;
    }
    return true;
}

void pf__window_pump(pf_app *app) {
    Backend *backend = app->window.backend;
    Event event;
    while (backend->poll(backend, &event)) {
        if (event.kind == EVENT_QUIT) {
            app->quitting = true;
        } else if (event.kind != EVENT_KEY || !event.down || !handle_own_key(app, &event)) {
            pf__devices_handle(&app->window.devices, &event);
        }
    }
}

void pf__window_close(pf_app *app) {
    Window *window = &app->window;
    if (window->gif.recorder) {
        stop_gif(app);
    }
    if (window->backend) {
        window->backend->close(window->backend);
    }
    pf_canvas_destroy(window->overlay);
    free(window->gif_path);
    *window = (Window){0};
}
