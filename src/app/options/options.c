/* The options screen's loop, and its reading of keys, pads and the mouse. */
#include "app/options/options.h"

#include <stdarg.h>

#include "app/settings.h"
#include "net/netplay.h"

typedef struct Navigator {
    pf_point direction;
    int held_steps;
} Navigator;

ViewRow *pf__options_add_row(OptionsView *view, const char *format, ...) {
    ViewRow *row = &view->rows[view->row_count++];
    *row = (ViewRow){0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    return row;
}

void pf__options_say(Options *options, const char *format, ...) {
    char *notice = options->view.notice;
    size_t used = strlen(notice);
    if (used > 0 && used + 1 < VIEW_NOTICE_SIZE) {
        notice[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice + used, VIEW_NOTICE_SIZE - used, format, arguments);
    va_end(arguments);
}

void pf__options_store(Options *options, const PlayerSettings *before) {
    options->saved = options->has_unsaved ? options->saved : *before;
    options->has_unsaved = !pf__settings_store(options->app, &options->saved);
    if (options->has_unsaved) {
        pf__options_say(options, "This could not be saved, so it lasts only until you quit.");
    }
}

static void describe(Options *options) {
    options->view.row_count = 0;
    options->page->describe(options);
    pf__view_scroll(&options->view);
}

void pf__options_turn_to(Options *options, const Page *page) {
    options->page = page;
    options->view = (OptionsView){0};
    describe(options);
}

/* A key, or one control on any pad, as if they were one switch. */
static Switch either(const Devices *devices, int key, PadControl control) {
    Switch found = devices->keys[key];
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        const Switch *on_pad = &devices->pads[seat].controls[control];
        found.held |= on_pad->held && !on_pad->muted;
        found.pressed |= on_pad->pressed;
    }
    found.held &= !devices->keys[key].muted;
    return found;
}

static bool leaning(const Devices *devices, int key, PadControl button, PadControl stick) {
    return either(devices, key, button).held || either(devices, PF_KEY_NONE, stick).held;
}

/* The direction to move in on this step, repeating while it is held. */
static pf_point navigate(Navigator *navigator, const Devices *devices) {
    pf_point now = {leaning(devices, PF_KEY_RIGHT, PAD_RIGHT, PAD_LS_RIGHT) -
                        leaning(devices, PF_KEY_LEFT, PAD_LEFT, PAD_LS_LEFT),
                    leaning(devices, PF_KEY_DOWN, PAD_DOWN, PAD_LS_DOWN) -
                        leaning(devices, PF_KEY_UP, PAD_UP, PAD_LS_UP)};
    bool same = now.x == navigator->direction.x && now.y == navigator->direction.y;
    navigator->held_steps = same && (now.x || now.y) ? navigator->held_steps + 1 : 0;
    navigator->direction = now;
    return pf__repeats_now(navigator->held_steps, OPTIONS_RATE) ? now : (pf_point){0};
}

static Request read_buttons(const Devices *devices) {
    return (Request){
        .choose = either(devices, PF_KEY_ENTER, PAD_A).pressed ||
                  devices->keys[PF_KEY_SPACE].pressed || devices->keys[PF_KEY_KP_ENTER].pressed,
        .add = either(devices, PF_KEY_TAB, PAD_X).pressed,
        .clear = either(devices, PF_KEY_DELETE, PAD_Y).pressed ||
                 devices->keys[PF_KEY_BACKSPACE].pressed,
        .back = either(devices, PF_KEY_ESCAPE, PAD_B).pressed ||
                either(devices, KEY_MOUSE_FIRST + PF_MOUSE_RIGHT, PAD_START).pressed,
    };
}

static void read_mouse(Options *options, const pf_canvas *canvas, const TickInput *input,
                       Request *request) {
    const pf_app *app = options->app;
    OptionsView *view = &options->view;
    view->row = pf_clamp(view->row - input->wheel, 0, view->row_count - 1);
    bool clicked = app->window.devices.keys[KEY_MOUSE_FIRST + PF_MOUSE_LEFT].pressed;
    pf_point at = {input->mouse.x * canvas->width / app->config.width,
                   input->mouse.y * canvas->height / app->config.height};
    if ((clicked || input->motion.x || input->motion.y) && pf__view_point_at(view, canvas, at) &&
        clicked) {
        bool on_left_arrow = view->rows[view->row].cell_count == 1 && view->column == 0;
        request->across = on_left_arrow ? -1 : 0;
        request->choose = !on_left_arrow;
    }
}

static void step(Options *options, Navigator *navigator, const pf_canvas *canvas) {
    Devices *devices = &options->app->window.devices;
    TickInput input = pf__devices_sample(devices, &options->app->actions);
    if (options->wait_steps > 0) {
        pf__controls_page_listen(options);
        return;
    }
    pf_point move = navigate(navigator, devices);
    options->view.row = pf_wrap(options->view.row + move.y, options->view.row_count);
    Request request = read_buttons(devices);
    request.across = move.x;
    request.typed = input.text;
    read_mouse(options, canvas, &input, &request);
    if (move.x || move.y || request.choose || request.add || request.clear) {
        options->view.notice[0] = 0;
    }
    options->page->act(options, &request);
}

static void run_screen(Options options, pf_canvas *canvas) {
    pf_app *app = options.app;
    Window *window = &app->window;
    Navigator navigator = {0};
    describe(&options);
    pf__pacer_restart(&window->pacer, window->backend, OPTIONS_RATE);
    while (app->wants_options && !app->quitting) {
        bool shows_frame = pf__pacer_wait(&window->pacer, window->backend);
        pf__window_pump(app);
        step(&options, &navigator, canvas);
        if (PF_HAVE_NET && app->netplay) {
            app->wants_options &= pf__netplay_go_on(app);
        }
        describe(&options);
        if (shows_frame) {
            pf__view_draw(&options.view, canvas, app->pages[PF_FRONT]);
            window->backend->present(window->backend, canvas);
        }
    }
}

/* What is held when the screen opens or closes was meant for the other side. */
static void hand_over(pf_app *app, bool to_options) {
    app->window.in_options = to_options;
    pf__devices_mute(&app->window.devices);
    pf__window_configure(app);
    pf__sound_pause(app, to_options && !app->netplay);
}

void pf__options_run_page(pf_app *app, const Page *page, void *context, int row) {
    pf_error error;
    pf_canvas *canvas = pf__view_canvas_create(app->gfx, screen_size(app), &error);
    if (!canvas) {
        pf__app_warn(app, "the options screen: %s", error.message);
        return;
    }
    hand_over(app, true);
    run_screen((Options){app, page, context, .view.row = row}, canvas);
    hand_over(app, false);
    pf_canvas_destroy(canvas);
}

void pf__options_run(pf_app *app) {
    pf__options_run_page(app, &pf__settings_page, NULL, 0);
    Window *window = &app->window;
    pf__pacer_restart(&window->pacer, window->backend, app->config.tick_rate);
    window->shows_frame = pf__pacer_wait(&window->pacer, window->backend);
}
