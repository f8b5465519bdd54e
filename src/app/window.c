/* The back end as the player meets it: events, the runner's own keys, and notices. */
#include "app/app.h"

#include <stdlib.h>

#include <pageflip/draw.h>
#include <pageflip/text.h>

#include "app/settings.h"
#include "sim/saves/user_files.h"

enum { NOTICE_SECONDS = 2, LETTERS_A_SECOND = 32 };

static DisplaySettings display_settings(const pf_app *app) {
    const Sim *sim = &app->sim;
    return (DisplaySettings){
        .title = sim->config.title,
        .screen = screen_size(sim),
        .scaling = app->settings.scaling,
        .fullscreen = app->settings.fullscreen,
        .pointer_mode = app->form.page ? PF_POINTER_SHOWN : sim->requests.pointer_mode,
        .takes_text = app->form.page ? app->form.takes_text : app->window.text_ticks > 0,
    };
}

bool pf__window_open(pf_app *app) {
    Window *window = &app->window;
    pf_error error;
    window->display = display_settings(app);
    window->backend = window->open(&window->display, &error);
    return window->backend || pf__fail_with(&app->report, STATUS_FAILED, &error);
}

static void configure(pf_app *app) {
    Window *window = &app->window;
    const DisplaySettings now = display_settings(app);
    const DisplaySettings *told = &window->display;
    if (now.title != told->title || now.screen.width != told->screen.width ||
        now.screen.height != told->screen.height || now.scaling != told->scaling ||
        now.fullscreen != told->fullscreen || now.pointer_mode != told->pointer_mode ||
        now.takes_text != told->takes_text) {
        window->display = now;
        window->backend->configure(window->backend, &now);
    }
}

void pf__app_set_backend(pf_app *app, OpenBackend *open) { app->window.open = open; }

bool pf__app_shows_form(const pf_app *app) { return app->form.page != NULL; }

void pf__app_set_overlay(pf_app *app, Overlay *overlay) { app->window.overlay = overlay; }

void pf__app_take_window(pf_app *app, pf_app *old) {
    app->source = old->source;
    app->window = old->window;
    app->window.notices = 0;
    pf__rumble_silence(app);
    old->window = (Window){0};
    pf__sound_take_speaker(app, old);
    configure(app);
    pf__pacer_restart(&app->tick_pacer, app->window.backend, app->sim.config.tick_rate);
}

/* A GIF keeps one size, which is best that of its first frame. A pipe cannot start again. */
static bool restart_empty_gif(pf_app *app, pf_error *error) {
    GifCapture *gif = &app->gif;
    if (!gif->recorder || gif->ticks > 0 || pf__path_kind(app->flags.gif) == PATH_OTHER) {
        return true;
    }
    pf__gif_discard(gif);
    return pf__gif_start(gif, app->flags.gif, screen_size(&app->sim), app->sim.config.tick_rate,
                         error);
}

bool pf__app_resize(pf_app *app, pf_size size) {
    const pf_config *config = &app->sim.config;
    if (has_failed(&app->report) ||
        (size.width == config->width && size.height == config->height)) {
        return !has_failed(&app->report);
    }
    pf_canvas_destroy(app->notice_canvas);
    app->notice_canvas = NULL;
    pf_error error;
    if (!pf__pages_resize(&app->sim, size, &error) || !restart_empty_gif(app, &error)) {
        return pf__fail_with(&app->report, STATUS_FAILED, &error);
    }
    if (app->window.backend) {
        configure(app);
    }
    return true;
}

/* ---- Notices ---- */

/* In the palette's darkest and lightest colours, on a copy, so that captures do not show it. */
static const pf_canvas *with_notice(pf_app *app, const pf_canvas *frame, const char *text) {
    if (!app->notice_canvas) {
        app->notice_canvas =
            pf_canvas_create(frame->gfx, frame->width, frame->height, &(pf_error){0});
    }
    pf_canvas *copy = app->notice_canvas;
    if (!copy) {
        return frame;
    }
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
    const Report *report = &app->report;
    const pf_canvas *frame = app->sim.pages[PF_FRONT];
    int64_t now = window->backend->now(window->backend);
    if (window->notices != report->notices) {
        window->notices = report->notices;
        window->notice_until =
            now + (NOTICE_SECONDS + (int64_t)strlen(report->notice) / LETTERS_A_SECOND) * SECOND;
    }
    if (report->notice[0] && now < window->notice_until) {
        frame = with_notice(app, frame, report->notice);
    } else if (report->status_line[0] || window->gif.recorder) {
        frame = with_notice(app, frame, report->status_line[0] ? report->status_line : "GIF");
    }
    Overlay *overlay = window->overlay;
    window->backend->present(window->backend, overlay ? overlay->draw(overlay, frame) : frame);
}

/* ---- Captures by key ---- */

/* `error` is NULL if all went well. */
static void report_capture(pf_app *app, const char *path, const pf_error *error) {
    if (error) {
        pf__warn(&app->report, "%s", error->message);
        pf__notice(&app->report, "Could not save the picture");
    } else {
        pf__say(&app->report, "saved %s", path);
        pf__notice(&app->report, "Saved %s", pf__path_base(path));
    }
}

static void take_screenshot(pf_app *app) {
    pf_error error;
    char *path = pf__capture_path(&app->sim, "png", &error);
    bool ok = path && pf__screenshot(app->sim.pages[PF_FRONT], path, &error);
    report_capture(app, path, ok ? NULL : &error);
    free(path);
}

static void start_gif(pf_app *app) {
    Window *window = &app->window;
    pf_error error;
    window->gif_path = pf__capture_path(&app->sim, "gif", &error);
    if (window->gif_path && pf__gif_start(&window->gif, window->gif_path, screen_size(&app->sim),
                                          app->sim.config.tick_rate, &error)) {
        pf__notice(&app->report, "Recording; F9 stops");
    } else {
        report_capture(app, NULL, &error);
    }
}

static void stop_gif(pf_app *app) {
    pf_error error;
    bool ok = pf__gif_finish(&app->window.gif, app->sim.pages[PF_FRONT], &error);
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
    /* Text goes on for a second after the game last asked for it. */
    Window *window = &app->window;
    window->text_ticks =
        app->sim.requests.text ? app->sim.config.tick_rate : pf_max(window->text_ticks - 1, 0);
    app->sim.requests.text = false;
    pf_error error;
    if (window->gif.recorder && !pf__gif_end_tick(&window->gif, app->sim.pages[PF_FRONT], &error)) {
        report_capture(app, NULL, &error);
    }
}

/* ---- Events ---- */

/* Returns whether the key was the runner's, and so not the game's. */
static bool handle_own_key(pf_app *app, const Event *event) {
    if (event->with_alt && (event->code == PF_KEY_ENTER || event->code == PF_KEY_KP_ENTER)) {
        PlayerSettings before = app->settings;
        app->settings.fullscreen = !app->settings.fullscreen;
        configure(app);
        pf__settings_store(app, &before);
    } else if (event->code == PF_KEY_F9) {
        toggle_gif(app);
    } else if (event->code == PF_KEY_F10) {
        app->sim.requests.options = !app->form.page;
        app->form.page = NULL;
    } else if (event->code == PF_KEY_F12) {
        take_screenshot(app);
    } else {
        return false;
    }
    return true;
}

static bool take_key(pf_app *app, const Event *event) {
    Overlay *overlay = app->form.page ? NULL : app->window.overlay;
    return (overlay && overlay->take_key(overlay, event->code, event->down)) ||
           (event->down && handle_own_key(app, event));
}

void pf__window_pump(pf_app *app) {
    Backend *backend = app->window.backend;
    configure(app);
    for (Event event; backend->poll(backend, &event);) {
        if (event.kind == EVENT_QUIT) {
            app->window.is_closing = true;
        } else if (event.kind != EVENT_KEY || !take_key(app, &event)) {
            pf__devices_handle(&app->sim.devices, &event);
        }
    }
}

void pf__window_close(pf_app *app) {
    Window *window = &app->window;
    if (window->gif.recorder) {
        stop_gif(app);
    }
    if (window->backend) {
        pf__rumble_silence(app);
        window->backend->close(window->backend);
    }
    free(window->gif_path);
    *window = (Window){0};
}
