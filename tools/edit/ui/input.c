#include "edit/ui/input.h"

#include <stdio.h>

/* Letters go by what is printed on the key, unless that is of another alphabet. */
static void name_key(const Event *event, InputEvent *input) {
    char sign[2] = {ascii_upper((char)event->symbol), 0};
    bool is_sign = event->symbol > ' ' && event->symbol < 127;
    int code = event->code == PF_KEY_KP_ENTER ? PF_KEY_ENTER : event->code;
    const char *name = is_sign ? sign : pf__control_label(KEYBOARD, code);
    name = name && code < PF_KEY_LEFT_CTRL ? name : "";
    bool is_letter = strlen(name) == 1 && *name >= 'A' && *name <= 'Z';
    bool types = strlen(name) == 1 && !is_letter && !input->with.ctrl;
    Modifiers with = event->down ? input->with : (Modifiers){0};
    snprintf(input->text, sizeof input->text, "%s%s%s%s", with.ctrl ? "Ctrl+" : "",
             with.alt ? "Alt+" : "", with.shift ? "Shift+" : "", name);
    input->kind = event->down ? INPUT_KEY : INPUT_KEY_UP;
    if (!*name || types) {
        input->text[0] = 0;
    }
}

InputEvent input_event_of(const Event *event, const InputEvent *before) {
    InputEvent input = {.with = before->with, .at = before->at};
    bool is_key = event->kind == EVENT_KEY || (event->kind == EVENT_TEXT && event->down);
    if (is_key && event->code >= KEY_MOUSE_FIRST) {
        input.kind = event->down ? INPUT_PRESS : INPUT_RELEASE;
        input.value = event->code - KEY_MOUSE_FIRST;
    } else if (is_key) {
        input.with = (Modifiers){event->with_ctrl, event->with_alt, event->with_shift};
        input.repeats = event->kind == EVENT_TEXT;
        name_key(event, &input);
    } else if (event->kind == EVENT_TEXT) {
        input.kind = INPUT_TEXT;
        pf__text_copy(input.text, sizeof input.text, event->text);
    } else if (event->kind == EVENT_MOUSE) {
        input.kind = INPUT_MOVE;
        input.at = event->position;
    } else if (event->kind == EVENT_WHEEL) {
        input.kind = INPUT_WHEEL;
        input.value = event->value;
    } else if (event->kind == EVENT_FOCUS_LOST) {
        input = (InputEvent){INPUT_BLUR, .at = before->at};
    } else if (event->kind == EVENT_QUIT) {
        input.kind = INPUT_CLOSE;
    }
    return input;
}

bool event_is(const InputEvent *event, const char *keys) {
    char first = ascii_lower(event->text[0]);
    bool is_sign = event->kind == INPUT_TEXT && (first < 'a' || first > 'z');
    return (event->kind == INPUT_KEY || is_sign) && keys &&
           pf__span_is_among(span_of(event->text), keys);
}

const char *bare_key(const InputEvent *event) {
    Span name = span_of(event->text);
    pf__span_skip(&name, "Ctrl+");
    pf__span_skip(&name, "Alt+");
    pf__span_skip(&name, "Shift+");
    return name.text;
}

UiInput ui_input_of(const InputEvent *event) {
    return (UiInput){event->kind == INPUT_KEY ? pf__ui_requests_of_key(event->text) : 0,
                     event->kind == INPUT_TEXT                      ? event->text
                     : event_is(event, "Backspace Shift+Backspace") ? "\b"
                     : event_is(event, "Shift+Enter")               ? "\n"
                                                                    : NULL};
}
