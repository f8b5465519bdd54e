/* A line of text to edit. */
#include "ui/widgets.h"

static size_t character_after(const char *text, size_t at) {
    Span rest = span_of(text + at);
    if (rest.length > 0) {
        pf__utf8_next(&rest);
    }
    return (size_t)(rest.text - text);
}

bool pf__text_field_step(TextField *field, const UiInput *input) {
    const size_t caret = field->caret;
    const int requests = input->requests;
    if (requests & (UI_LEFT | UI_HOME)) {
        field->caret = requests & UI_HOME ? 0 : pf__character_before(field->text, caret);
    } else if (requests & (UI_RIGHT | UI_END | UI_DELETE)) {
        field->caret =
            requests & UI_END ? strlen(field->text) : character_after(field->text, caret);
    }
    field->is_selected &= !(requests & (UI_LEFT | UI_HOME | UI_RIGHT | UI_END));
    bool deletes = requests & UI_DELETE && (field->caret > caret || field->is_selected);
    return pf__type_into(field, deletes ? "\b" : input->typed ? input->typed : "");
}

/* Returns its width, so a box of no height measures it. A line's end shows as a pilcrow. */
static int draw_lines(const Screen *screen, pf_rect box, int color, Span text) {
    int width = 0;
    for (bool is_mark = false; text.text; is_mark = !is_mark) {
        Span part = is_mark ? span_of("¶") : pf__span_cut(&text, '\n');
        if (box.height > 0) {
            pf__ui_text(screen, (pf_rect){box.x + width, box.y, 0, box.height}, PF_ALIGN_LEFT,
                        color, part);
        }
        width += pf__ui_measure(screen, part).width + 1;
    }
    return width;
}

pf_rect pf__text_field_draw(const Screen *screen, pf_rect box, int color, const char *text,
                            const TextField *focused) {
    ui_fill(screen, box, COLOR_EDGE);
    ui_outline(screen, box, focused ? COLOR_ACCENT : COLOR_RAISED);
    box = inset(box, 3, 2);
    int caret = focused ? draw_lines(screen, (pf_rect){0}, color, (Span){text, focused->caret}) : 0;
    pf_rect before = ui_clip(screen, inset(box, 0, -1));
    box.x -= pf_max(caret + 1 - box.width, 0);
    if (focused && focused->is_selected) {
        ui_fill(screen, (pf_rect){box.x, box.y, caret, box.height}, COLOR_CHOSEN);
    }
    box.width = draw_lines(screen, box, color, span_of(text));
    ui_fill(screen, (pf_rect){box.x + caret - 1, box.y, focused != NULL, box.height}, COLOR_ACCENT);
    box = pf_rect_intersection(box, screen->canvas->viewport);
    ui_unclip(screen, before);
    return box;
}
