#include "hands.h"

static InputEvent key_event(const Editor *editor, InputKind kind, const char *name) {
    InputEvent event = {kind, .at = editor->ui.last.at};
    event.with = (Modifiers){strstr(name, "Ctrl+"), strstr(name, "Alt+"), strstr(name, "Shift+")};
    pf__text_copy(event.text, sizeof event.text, name);
    return event;
}

void key_down(Editor *editor, const char *name) {
    bool is_sign = strlen(name) == 1 && (*name < 'A' || *name > 'Z');
    InputEvent event = key_event(editor, INPUT_KEY, is_sign ? "" : name);
    editor_take(editor, &event);
    if (is_sign) {
        type_text(editor, name);
    }
}

void key_up(Editor *editor, const char *name) {
    InputEvent down = key_event(editor, INPUT_KEY, name);
    InputEvent up = key_event(editor, INPUT_KEY_UP, bare_key(&down));
    editor_take(editor, &up);
}

void tap(Editor *editor, const char *name) {
    key_down(editor, name);
    key_up(editor, name);
}

void type_text(Editor *editor, const char *text) {
    for (Span rest = span_of(text); rest.length > 0;) {
        InputEvent event = {INPUT_TEXT, .at = editor->ui.last.at};
        Span letter = rest;
        pf__utf8_next(&rest);
        memcpy(event.text, letter.text, letter.length - rest.length);
        editor_take(editor, &event);
    }
}

void use_mouse(Editor *editor, InputKind kind, pf_point at, int value, Modifiers with) {
    editor_take(editor, &(InputEvent){INPUT_MOVE, .with = with, .at = at});
    if (kind != INPUT_MOVE) {
        editor_take(editor, &(InputEvent){kind, .with = with, .at = at, .value = value});
    }
}

pf_point place_of_cell(Editor *editor, pf_point cell) {
    Document *document = editor->ui.document;
    if (editor->ui.control_count == 0) {
        editor_draw(editor);
    }
    Surface surface = document->kind->surface(document);
    pf_rect box = view_on_screen(&document->board.view,
                                 cells_in_pixels(&surface, (pf_rect){cell.x, cell.y, 1, 1}));
    return (pf_point){box.x + box.width / 2, box.y + box.height / 2};
}
