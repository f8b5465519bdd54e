/* How a dialog looks, and what the pointer does in it. */
#include "edit/ui/dialog.h"

enum { WIDTH = 420, MARGIN = 8, ROW = 17, MAX_ROWS = 14, FILE_ROWS = 10 };

static void on_button(Document *document, const PointerEvent *pointer) {
    Ui *ui = ui_of(document);
    pf_rect inside = {0, 0, pointer->size.width, pointer->size.height};
    if (ui->dialog && pointer->phase == PHASE_RELEASE &&
        pf_rect_contains(inside, pointer->at.x, pointer->at.y)) {
        dialog_answer(ui, pointer->value);
    }
}

static void on_field(Document *document, const PointerEvent *pointer) {
    Dialog *dialog = ui_of(document)->dialog;
    if (dialog && pointer->phase == PHASE_PRESS) {
        bool had_focus = dialog->focus == pointer->value;
        dialog_focus(dialog, pointer->value);
        dialog->typing.is_selected &= !had_focus || pointer->is_double;
    } else if (dialog && pointer->phase == PHASE_WHEEL) {
        dialog_focus(dialog, pf_clamp(dialog->focus - pointer->wheel, 0, dialog->count - 1));
    }
}

static void on_cross(Document *document, const PointerEvent *pointer) {
    Dialog *dialog = ui_of(document)->dialog;
    if (dialog && pointer->phase == PHASE_PRESS) {
        dialog->fields[pointer->value].removed ^= true;
    }
}

static void on_file(Document *document, const PointerEvent *pointer) {
    Ui *ui = ui_of(document);
    if (ui->dialog && pointer->phase == PHASE_WHEEL) {
        dialog_choose_file(ui->dialog, ui->dialog->file_list.cursor - pointer->wheel);
    } else if (ui->dialog && pointer->phase == PHASE_PRESS && pointer->is_double) {
        dialog_answer(ui, 0);
    } else if (ui->dialog && pointer->phase == PHASE_PRESS) {
        dialog_choose_file(ui->dialog, pointer->value);
    }
}

static void draw_field(Ui *ui, int index, int label_width) {
    Screen *screen = &ui->screen;
    const Dialog *dialog = ui->dialog;
    const Field *field = &dialog->fields[index];
    pf_rect row = inset(list_item_box(&dialog->field_list, index), 0, 1);
    pf__ui_label(screen, cut_left(&row, label_width), PF_ALIGN_LEFT,
                 field->removed ? COLOR_FAINT : COLOR_TEXT, "%s", field->label);
    if (field->removable) {
        pf_rect cross = cut_right(&row, ROW);
        screen_icon(screen, cross, ICON_CROSS, field->removed ? COLOR_WARNING : COLOR_FAINT);
        ui_area(ui, cross, on_cross, index, "Remove this property   Ctrl+Del");
    }
    pf_rect text =
        pf__text_field_draw(screen, row, field->removed ? COLOR_FAINT : COLOR_BRIGHT, field->text,
                            dialog->focus == index ? &dialog->typing : NULL);
    ui_fill(screen, (pf_rect){text.x, text.y + text.height / 2, text.width, field->removed},
            COLOR_WARNING);
}

static void draw_fields(Ui *ui, pf_rect box) {
    Dialog *dialog = ui->dialog;
    List *list = &dialog->field_list;
    int label_width = 0;
    for (int i = 0; i < dialog->count; i++) {
        label_width = pf_max(label_width, ui_width(&ui->screen, dialog->fields[i].label));
    }
    list->cursor = dialog->focus;
    ui_list(ui, list, box, ROW, dialog->count, on_field, NULL);
    for (int i = list->top; i < list_end(list); i++) {
        draw_field(ui, i, pf_min(label_width + MARGIN, WIDTH / 3));
    }
}

static void draw_files(Ui *ui, pf_rect box) {
    Dialog *dialog = ui->dialog;
    List *list = &dialog->file_list;
    ui_fill(&ui->screen, box, COLOR_DESK);
    ui_list(ui, list, box, LINE, dialog->files.count, on_file, NULL);
    for (int i = list->top; i < list_end(list); i++) {
        /* A folder's path ends in a slash, which is shown. */
        const char *path = dialog->files.names[i];
        const char *name = path + strlen(path) - 1;
        while (name > path && !strchr("/\\", name[-1])) {
            name--;
        }
        pf__ui_label(&ui->screen, inset(list_item_box(list, i), 4, 0), PF_ALIGN_LEFT,
                     pf__list_draw_item(&ui->screen, list, i, true), "%s", name);
    }
}

static void draw_buttons(Ui *ui, pf_rect row) {
    const Dialog *dialog = ui->dialog;
    int focus = dialog->focus - dialog->count;
    for (int i = dialog_button_count(dialog) - 1; i >= 0; i--) {
        Span label = dialog_button(dialog, i);
        pf_rect box = cut_right(&row, pf_max(pf__ui_measure(&ui->screen, label).width + 17, 60));
        cut_right(&row, MARGIN);
        pf__ui_button(&ui->screen, box,
                      BUTTON_RAISED | ui_hovers(ui, box) * BUTTON_HOVERED |
                          (i == pf_max(focus, 0)) * BUTTON_ON | (i == focus) * BUTTON_FOCUSED,
                      label);
        ui_area(ui, box, on_button, i, NULL);
    }
}

static int text_height(const Screen *screen, const char *text) {
    pf_rect line = {.width = WIDTH - 2 * MARGIN};
    return *text ? pf__ui_paragraph(screen, line, PF_ALIGN_LEFT, 0, text) + MARGIN : 0;
}

void dialog_draw(Ui *ui) {
    Screen *screen = &ui->screen;
    const Dialog *dialog = ui->dialog;
    const char *fault = dialog->error.code ? dialog->error.message : "";
    int above = text_height(screen, dialog->message);
    int fields = pf_min(dialog->count, MAX_ROWS) * ROW;
    int files = dialog->lists_files ? FILE_ROWS * LINE + 4 : 0;
    int below = text_height(screen, fault);
    int height = TITLE_HEIGHT + above + fields + files + below + ROW + 3 * MARGIN;
    pf_rect box = {(screen->size.width - WIDTH) / 2,
                   pf_max(screen->size.height - height, 0) * 2 / 5, WIDTH, height};
    ui_area(ui, screen->canvas->viewport, NULL, 0, NULL);
    box = inset(pf__ui_window(screen, box, dialog->title), MARGIN - 1, MARGIN - 1);
    pf__ui_paragraph(screen, cut_top(&box, above), PF_ALIGN_LEFT, COLOR_TEXT, dialog->message);
    draw_fields(ui, cut_top(&box, fields));
    draw_files(ui, inset(cut_top(&box, files), 0, 2));
    pf__ui_paragraph(screen, cut_top(&box, below), PF_ALIGN_LEFT, COLOR_WARNING, fault);
    draw_buttons(ui, cut_bottom(&box, ROW));
}
