/* All that is round a document: the menus, the tabs, the tools and the status bar. */
#include <stdio.h>

#include "edit/editor.h"

enum { BAR = 15, TOOL_SIDE = 20, CLOSER = 13 };

void editor_title(const Editor *editor, char *title, size_t size) {
    const Document *document = editor->ui.document;
    snprintf(title, size, "%s%s - Pageflip", document_name(document),
             document_is_changed(document) ? " *" : "");
}

pf_rect draw_tools(Document *document, pf_rect *area, const Action *tools) {
    Ui *ui = ui_of(document);
    pf_rect column = cut_left(area, TOOL_SIDE + 4);
    ui_fill(&ui->screen, column, COLOR_PANEL);
    ui_fill(&ui->screen, cut_left(area, 1), COLOR_EDGE);
    column = inset(column, 2, 2);
    for (const Action *tool = tools; tool->label; tool++) {
        if (tool->run == choose_tool) {
            ui_icon_button(ui, cut_top(&column, TOOL_SIDE), (Icon)tool->value, choose_tool,
                           tool->value);
        }
    }
    ui_fill(&ui->screen, inset(cut_top(&column, 7), 2, 3), COLOR_RAISED);
    return column;
}

pf_rect draw_panel(Document *document, pf_rect *area, int width) {
    if (document->editor->hides_panel) {
        return (pf_rect){0};
    }
    pf_rect panel = cut_right(area, width);
    ui_fill(&ui_of(document)->screen, panel, COLOR_PANEL);
    ui_fill(&ui_of(document)->screen, cut_right(area, 1), COLOR_EDGE);
    return panel;
}

static void on_tab(Document *document, const PointerEvent *pointer) {
    Editor *editor = document->editor;
    if (pointer->phase == PHASE_PRESS) {
        editor_show(editor, editor->documents[pointer->value]);
        if (pointer->button == PF_MOUSE_MIDDLE || pointer->at.x >= pointer->size.width - CLOSER) {
            board_finish(editor->ui.document, true);
            editor->ui.held.on_pointer = NULL;
            ask_to_close(editor->ui.document, 0);
        }
    }
}

static void draw_tabs(Editor *editor, pf_rect bar) {
    Ui *ui = &editor->ui;
    Screen *screen = &ui->screen;
    cut_top(&bar, 2);
    int widest = bar.width / editor->count;
    for (int i = editor->count - 1; i >= 0; i--) {
        const Document *document = editor->documents[i];
        bool is_front = document == ui->document;
        bool is_changed = document_is_changed(document);
        int width = ui_width(screen, document_name(document)) + 8 + CLOSER;
        pf_rect tab = cut_right(&bar, pf_min(width, widest - 1));
        cut_right(&bar, 1);
        ui_fill(screen, tab, is_front ? COLOR_DESK : COLOR_RAISED);
        ui_area(ui, tab, on_tab, i, document->path);
        pf_rect closer = cut_right(&tab, CLOSER);
        if (is_changed && !ui_hovers(ui, closer)) {
            pf_fill_ellipse(screen->canvas, closer.x + 6, closer.y + 6, 2, 2, COLOR_ACCENT);
        } else {
            screen_icon(screen, closer, ICON_CROSS,
                        ui_hovers(ui, closer) ? COLOR_BRIGHT : COLOR_HOVER);
        }
        cut_left(&tab, 5);
        pf__ui_label(screen, tab, PF_ALIGN_LEFT, is_front ? COLOR_BRIGHT : COLOR_FAINT, "%s",
                     document_name(document));
    }
}

static void draw_status_bar(Ui *ui, pf_rect status) {
    Screen *screen = &ui->screen;
    const Control *control = ui->held.on_pointer ? NULL : ui_control_at(ui);
    ui_fill(screen, status, COLOR_PANEL);
    status = inset(status, 4, 0);
    if (ui->message[0]) {
        pf__ui_label(screen, status, PF_ALIGN_LEFT,
                     ui->message_warns ? COLOR_WARNING : COLOR_ACCENT, "%s", ui->message);
    } else if (control && control->action) {
        pf__ui_label(screen, status, PF_ALIGN_LEFT, COLOR_TEXT, "%s   %.*s", control->action->label,
                     SPAN_ARGS(first_key(control->action)));
    } else if (control && control->tip && ui->last.kind >= INPUT_MOVE) {
        pf__ui_label(screen, status, PF_ALIGN_LEFT, COLOR_TEXT, "%s", control->tip);
    } else {
        pf__ui_label(screen, cut_right(&status, 116), PF_ALIGN_RIGHT, COLOR_FAINT,
                     "%.4g%%   F1 keys", ui->document->board.view.scale * 100);
        ui->document->kind->describe_cursor(ui->document, status);
    }
}

void editor_draw(Editor *editor) {
    Ui *ui = &editor->ui;
    Screen *screen = &ui->screen;
    pf_reset_view(screen->canvas);
    pf_rect area = screen->canvas->viewport;
    ui->control_count = 0;
    ui_fill(screen, area, COLOR_DESK);
    pf_rect bar = cut_top(&area, BAR);
    pf_rect status = cut_bottom(&area, BAR - 1);
    ui_fill(screen, bar, COLOR_PANEL);
    ui_fill(screen, cut_top(&area, 1), COLOR_EDGE);
    ui_fill(screen, cut_bottom(&area, 1), COLOR_EDGE);
    pf_rect tabs = bar;
    menus_draw_bar(ui, &tabs);
    draw_tabs(editor, tabs);
    ui->document->kind->draw(ui->document, area);
    if (ui->dialog) {
        dialog_draw(ui);
    } else if (ui->open_menu >= 0) {
        menus_draw_open(ui, bar);
    }
    draw_status_bar(ui, status);
    if (ui->shows_help) {
        help_draw(ui);
    }
    screen_finish(screen);
    editor->is_drawn = true;
}
