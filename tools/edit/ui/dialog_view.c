/* How a dialog looks, and what the pointer does in it. */
#include <stdlib.h>

#include "edit/ui/dialog.h"
#include "os/files.h"

enum { WIDTH = 420, MARGIN = 8, ROW = 17, MAX_ROWS = 14, FILE_ROWS = 10, TEXT_ROW = 11 };

static void touch_button(Document *document, const Touch *touch) {
    Ui *ui = ui_of(document);
    pf_rect inside = {0, 0, touch->size.width, touch->size.height};
    if (ui->dialog && touch->phase == PHASE_RELEASE &&
        pf_rect_contains(inside, touch->at.x, touch->at.y)) {
        dialog_answer(ui, touch->value);
    }
}

static void touch_field(Document *document, const Touch *touch) {
    Dialog *dialog = ui_of(document)->dialog;
    if (dialog && touch->phase == PHASE_PRESS) {
        bool had_focus = dialog->focus == touch->value;
        dialog_focus(dialog, touch->value);
        dialog->all_chosen &= !had_focus || touch->is_double;
    } else if (dialog && touch->phase == PHASE_WHEEL) {
        dialog_focus(dialog, pf_clamp(dialog->focus - touch->wheel, 0, dialog->count - 1));
    }
}

static void touch_cross(Document *document, const Touch *touch) {
    Dialog *dialog = ui_of(document)->dialog;
    if (dialog && touch->phase == PHASE_PRESS) {
        dialog->fields[touch->value].removed ^= true;
    }
}

static void touch_file(Document *document, const Touch *touch) {
    Ui *ui = ui_of(document);
    if (ui->dialog && touch->phase == PHASE_WHEEL) {
        dialog_choose_file(ui->dialog, ui->dialog->file - touch->wheel);
    } else if (ui->dialog && touch->phase == PHASE_PRESS && touch->is_double) {
        dialog_answer(ui, 0);
    } else if (ui->dialog && touch->phase == PHASE_PRESS) {
        dialog_choose_file(ui->dialog, touch->value);
    }
}

/* Its width is returned, and with no `at` it is only measured. A line's end shows as a pilcrow. */
static int draw_value(Screen *screen, const pf_point *at, Span text, Ink ink) {
    int width = 0;
    pf_text_style style = {screen->font, (int)ink};
    while (text.text) {
        Span line = pf__span_cut(&text, '\n');
        const char *end = text.text ? "\u00B6" : "";
        if (at) {
            pf_draw_text_with(screen->controls, at->x + width, at->y, &style, "%.*s%s",
                              (int)line.length, line.text, end);
        }
        width +=
            pf_measure_text(screen->gfx, &style, "%.*s%s", (int)line.length, line.text, end).width +
            1;
    }
    return width;
}

static void draw_field(Ui *ui, pf_rect row, int index, int label_width) {
    Screen *screen = &ui->screen;
    const Dialog *dialog = ui->dialog;
    const Field *field = &dialog->fields[index];
    bool has_focus = dialog->focus == index;
    ui_area(ui, row, touch_field, index, NULL);
    screen_text(screen, cut_left(&row, label_width), PF_ALIGN_LEFT,
                field->removed ? INK_FAINT : INK_TEXT, "%s", field->label);
    if (field->removable) {
        pf_rect cross = cut_right(&row, ROW);
        screen_icon(screen, cross, ICON_CROSS, field->removed ? INK_WARNING : INK_FAINT);
        ui_area(ui, cross, touch_cross, index, "Remove this property   Ctrl+Del");
    }
    screen_fill(screen, row, INK_EDGE);
    screen_outline(screen, row, has_focus ? INK_ACCENT : INK_RAISED);
    row = inset(row, 3, 2);
    Span text = {field_text(field), field->text.size};
    int caret =
        has_focus ? draw_value(screen, NULL, (Span){text.text, dialog->caret}, INK_TEXT) : 0;
    pf_point at = {row.x - pf_max(caret + 1 - row.width, 0), row.y + 2};
    pf_rect before = screen_confine(screen, row);
    if (has_focus && dialog->all_chosen) {
        screen_fill(screen, (pf_rect){at.x, row.y, caret, row.height}, INK_CHOSEN);
    }
    int width = draw_value(screen, &at, text, field->removed ? INK_FAINT : INK_BRIGHT);
    screen_fill(screen, (pf_rect){at.x, at.y + 3, field->removed ? width : 0, 1}, INK_WARNING);
    screen_fill(screen, (pf_rect){at.x + caret - 1, row.y, has_focus, row.height}, INK_ACCENT);
    screen_release(screen, before);
}

static void draw_fields(Ui *ui, pf_rect box) {
    Dialog *dialog = ui->dialog;
    int label_width = 0;
    for (int i = 0; i < dialog->count; i++) {
        label_width = pf_max(label_width, screen_text_width(&ui->screen, dialog->fields[i].label));
    }
    int focus = pf_min(dialog->focus, dialog->count - 1);
    dialog->first_shown = pf_clamp(dialog->first_shown, pf_max(focus - MAX_ROWS + 1, 0), focus);
    if (dialog->count > MAX_ROWS) {
        pf_rect bar = {box.x + box.width + 3,
                       box.y + box.height * dialog->first_shown / dialog->count, 2,
                       box.height * MAX_ROWS / dialog->count};
        screen_fill(&ui->screen, bar, INK_FAINT);
    }
    for (int i = dialog->first_shown; i < dialog->count && box.height > 0; i++) {
        draw_field(ui, inset(cut_top(&box, ROW), 0, 1), i, pf_min(label_width + MARGIN, WIDTH / 3));
    }
}

static void draw_files(Ui *ui, pf_rect box) {
    const Dialog *dialog = ui->dialog;
    screen_fill(&ui->screen, box, INK_DESK);
    size_t folder = 0;
    if (dialog->files.count > 0) {
        const char *first = dialog->files.names[0];
        for (size_t i = 0; first[i] && first[i + 1]; i++) {
            folder = first[i] == '/' || first[i] == '\\' ? i + 1 : folder;
        }
    }
    int first = pf_max(dialog->file, 0) / FILE_ROWS * FILE_ROWS;
    for (int i = first; i < dialog->files.count && box.height >= LINE; i++) {
        pf_rect row = cut_top(&box, LINE);
        screen_fill(&ui->screen, row, i == dialog->file ? INK_CHOSEN : INK_DESK);
        screen_text(&ui->screen, inset(row, 4, 0), PF_ALIGN_LEFT, INK_TEXT, "%s",
                    dialog->files.names[i] + folder);
        ui_area(ui, row, touch_file, i, NULL);
    }
}

static void draw_buttons(Ui *ui, pf_rect row) {
    Screen *screen = &ui->screen;
    const Dialog *dialog = ui->dialog;
    for (int i = 3; i >= 0; i--) {
        Span label = dialog_button(dialog, i);
        if (label.length == 0) {
            continue;
        }
        pf_rect box = cut_right(&row, pf_max(draw_value(screen, NULL, label, INK_TEXT) + 16, 60));
        cut_right(&row, MARGIN);
        bool is_ready = i == pf_max(dialog->focus - dialog->count, 0);
        Ink face = ui_hovers(ui, box) ? INK_HOVER : INK_RAISED;
        screen_fill(screen, box, is_ready ? INK_CHOSEN : face);
        screen_outline(screen, box, dialog->focus == dialog->count + i ? INK_ACCENT : INK_EDGE);
        screen_text(screen, box, PF_ALIGN_CENTER, INK_BRIGHT, "%.*s", SPAN_ARGS(label));
        ui_area(ui, box, touch_button, i, NULL);
    }
}

/* Cuts its room off `box`; with no box it is only measured. */
static int paragraph(Screen *screen, pf_rect *box, Ink ink, const char *text) {
    pf_text_style style = {screen->font, (int)ink, .wrap_width = WIDTH - 2 * MARGIN,
                           .line_height = TEXT_ROW};
    int height = *text ? pf_measure_text(screen->gfx, &style, "%s", text).height + MARGIN : 0;
    if (box) {
        pf_rect room = cut_top(box, height);
        pf_draw_text_with(screen->controls, room.x, room.y + 2, &style, "%s", text);
    }
    return height;
}

void dialog_draw(Ui *ui) {
    Screen *screen = &ui->screen;
    const Dialog *dialog = ui->dialog;
    const char *fault = dialog->error.code ? dialog->error.message : "";
    int fields = pf_min(dialog->count, MAX_ROWS) * ROW;
    int files = dialog->lists_files ? FILE_ROWS * LINE + 4 : 0;
    int height = 2 * ROW + 3 * MARGIN + paragraph(screen, NULL, INK_TEXT, dialog->message) +
                 fields + files + paragraph(screen, NULL, INK_TEXT, fault);
    pf_rect box = {(screen->size.width - WIDTH) / 2,
                   pf_max(screen->size.height - height, 0) * 2 / 5, WIDTH, height};
    ui_area(ui, screen->controls->viewport, NULL, 0, NULL);
    screen_fill(screen, (pf_rect){box.x + 3, box.y + 3, box.width, box.height}, INK_EDGE);
    screen_fill(screen, box, INK_PANEL);
    screen_outline(screen, box, INK_CHOSEN);
    pf_rect title = cut_top(&box, ROW);
    screen_fill(screen, title, INK_CHOSEN);
    screen_text(screen, inset(title, MARGIN, 0), PF_ALIGN_LEFT, INK_BRIGHT, "%s", dialog->title);
    box = inset(box, MARGIN, MARGIN);
    paragraph(screen, &box, INK_TEXT, dialog->message);
    if (dialog->count > 0) {
        draw_fields(ui, cut_top(&box, fields));
    }
    if (dialog->lists_files) {
        draw_files(ui, inset(cut_top(&box, files), 0, 2));
    }
    paragraph(screen, &box, INK_WARNING, fault);
    draw_buttons(ui, cut_bottom(&box, ROW));
}
