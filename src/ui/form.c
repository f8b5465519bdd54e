#include "ui/form.h"

#include <stdarg.h>
#include <stdio.h>

#include <pageflip/numbers.h>

#include "input/typing.h"

FormRow *pf__form_add_row(FormView *view, const char *format, ...) {
    FormRow *row = &view->rows[view->row_count++];
    *row = (FormRow){0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    return row;
}

void pf__form_say(Form *form, const char *format, ...) {
    char *notice = form->view.notice;
    size_t used = strlen(notice);
    if (used > 0 && used + 1 < FORM_NOTICE_SIZE) {
        notice[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice + used, FORM_NOTICE_SIZE - used, format, arguments);
    va_end(arguments);
}

static void describe(Form *form) {
    form->view.row_count = 0;
    form->page->describe(form);
    pf__form_scroll(&form->view);
}

void pf__form_show(Form *form, const FormPage *page, void *context, int row) {
    form->page = page;
    form->context = context;
    form->view = (FormView){.row = row};
    form->takes_text = false;
    describe(form);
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
static pf_point navigate(Form *form, const Devices *devices) {
    pf_point now = {leaning(devices, PF_KEY_RIGHT, PAD_RIGHT, PAD_LS_RIGHT) -
                        leaning(devices, PF_KEY_LEFT, PAD_LEFT, PAD_LS_LEFT),
                    leaning(devices, PF_KEY_DOWN, PAD_DOWN, PAD_LS_DOWN) -
                        leaning(devices, PF_KEY_UP, PAD_UP, PAD_LS_UP)};
    bool same = now.x == form->direction.x && now.y == form->direction.y;
    form->held_steps = same && (now.x || now.y) ? form->held_steps + 1 : 0;
    form->direction = now;
    return pf__repeats_now(form->held_steps, FORM_RATE) ? now : (pf_point){0};
}

static FormRequest read_buttons(const Devices *devices) {
    return (FormRequest){
        .choose = either(devices, PF_KEY_ENTER, PAD_A).pressed ||
                  devices->keys[PF_KEY_SPACE].pressed || devices->keys[PF_KEY_KP_ENTER].pressed,
        .enter =
            either(devices, PF_KEY_ENTER, PAD_A).pressed || devices->keys[PF_KEY_KP_ENTER].pressed,
        .add = either(devices, PF_KEY_TAB, PAD_X).pressed,
        .clear = either(devices, PF_KEY_DELETE, PAD_Y).pressed ||
                 devices->keys[PF_KEY_BACKSPACE].pressed,
        .back = either(devices, PF_KEY_ESCAPE, PAD_B).pressed ||
                either(devices, KEY_MOUSE_FIRST + PF_MOUSE_RIGHT, PAD_START).pressed,
    };
}

static void read_mouse(FormView *view, bool clicked, const TickInput *input,
                       const pf_canvas *canvas, FormRequest *request) {
    view->row = pf_clamp(view->row - input->wheel, 0, view->row_count - 1);
    if ((clicked || input->motion.x || input->motion.y) &&
        pf__form_point_at(view, canvas, input->mouse) && clicked) {
        bool on_left_arrow = view->rows[view->row].cell_count == 1 && view->column == 0;
        request->across = on_left_arrow ? -1 : 0;
        request->choose = !on_left_arrow;
    }
}

void pf__form_step(Form *form, const Devices *devices, const TickInput *input,
                   const pf_canvas *canvas) {
    FormView *view = &form->view;
    if (!form->page->listen || !form->page->listen(form)) {
        pf_point move = navigate(form, devices);
        view->row = pf_wrap(view->row + move.y, view->row_count);
        FormRequest request = read_buttons(devices);
        request.across = move.x;
        request.typed = input->text;
        read_mouse(view, devices->keys[KEY_MOUSE_FIRST + PF_MOUSE_LEFT].pressed, input, canvas,
                   &request);
        if (move.x || move.y || request.choose || request.add || request.clear) {
            view->notice[0] = 0;
        }
        form->page->act(form, &request);
    }
    if (form->page) {
        describe(form);
    }
}
