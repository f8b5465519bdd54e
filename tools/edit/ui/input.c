#include "edit/ui/input.h"

#include <stdio.h>

/* Letters go by what is printed on the key, unless that is of another alphabet. */
static void name_key(const Event *event, Deed *deed) {
    char sign[2] = {ascii_upper((char)event->symbol), 0};
    bool is_sign = event->symbol > ' ' && event->symbol < 127;
    int code = event->code == PF_KEY_KP_ENTER ? PF_KEY_ENTER : event->code;
    const char *name = is_sign ? sign : pf__control_label(KEYBOARD, code);
    name = name && code < PF_KEY_LEFT_CTRL ? name : "";
    bool is_letter = strlen(name) == 1 && *name >= 'A' && *name <= 'Z';
    bool types = strlen(name) == 1 && !is_letter && !deed->with.ctrl;
    Modifiers with = event->down ? deed->with : (Modifiers){0};
    snprintf(deed->text, sizeof deed->text, "%s%s%s%s", with.ctrl ? "Ctrl+" : "",
             with.alt ? "Alt+" : "", with.shift ? "Shift+" : "", name);
    deed->kind = event->down ? DEED_KEY : DEED_KEY_UP;
    if (!*name || types) {
        deed->text[0] = 0;
    }
}

Deed deed_of(const Event *event, const Deed *before) {
    Deed deed = {.with = before->with, .at = before->at};
    bool is_key = event->kind == EVENT_KEY || (event->kind == EVENT_TEXT && event->down);
    if (is_key && event->code >= KEY_MOUSE_FIRST) {
        deed.kind = event->down ? DEED_PRESS : DEED_RELEASE;
        deed.value = event->code - KEY_MOUSE_FIRST;
    } else if (is_key) {
        deed.with = (Modifiers){event->with_ctrl, event->with_alt, event->with_shift};
        deed.repeats = event->kind == EVENT_TEXT;
        name_key(event, &deed);
    } else if (event->kind == EVENT_TEXT) {
        deed.kind = DEED_TYPE;
        pf__text_copy(deed.text, sizeof deed.text, event->text);
    } else if (event->kind == EVENT_MOUSE) {
        deed.kind = DEED_MOVE;
        deed.at = event->position;
    } else if (event->kind == EVENT_WHEEL) {
        deed.kind = DEED_WHEEL;
        deed.value = event->value;
    } else if (event->kind == EVENT_FOCUS_LOST) {
        deed = (Deed){DEED_BLUR, .at = before->at};
    } else if (event->kind == EVENT_QUIT) {
        deed.kind = DEED_CLOSE;
    }
    return deed;
}

bool deed_is(const Deed *deed, const char *keys) {
    char first = ascii_lower(deed->text[0]);
    bool is_sign = deed->kind == DEED_TYPE && (first < 'a' || first > 'z');
    for (Span rest = span_of(keys ? keys : ""); rest.length > 0 && first;) {
        if (pf__span_is(pf__span_word(&rest, ""), deed->text)) {
            return deed->kind == DEED_KEY || is_sign;
        }
    }
    return false;
}

const char *bare_key(const Deed *deed) {
    Span name = span_of(deed->text);
    pf__span_skip(&name, "Ctrl+");
    pf__span_skip(&name, "Alt+");
    pf__span_skip(&name, "Shift+");
    return name.text;
}
