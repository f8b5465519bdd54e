/* All that is round a document: the menus, the tabs, the tools and the line at the foot. */
#include <stdio.h>

#include "edit/editor.h"

enum { BAR = 15, TOOL_SIDE = 20, CLOSER = 13 };

void editor_title(const Editor *editor, char *title, size_t size) {
    const Document *document = editor->ui.document;
    snprintf(title, size, "%s%s - Pageflip", document_name(document),
             document_is_changed(document) ? " *" : "");
}

pf_rect draw_tools(Document *document, pf_rect *room, const Action *tools) {
    Ui *ui = ui_of(document);
    pf_rect column = cut_left(room, TOOL_SIDE + 4);
    screen_fill(&ui->screen, column, INK_PANEL);
    screen_fill(&ui->screen, cut_left(room, 1), INK_EDGE);
    column = inset(column, 2, 2);
    for (const Action *tool = tools; tool->label; tool++) {
        if (tool->run == choose_tool) {
            ui_icon_button(ui, cut_top(&column, TOOL_SIDE), (Icon)tool->value, choose_tool,
                           tool->value);
        }
    }
    screen_fill(&ui->screen, inset(cut_top(&column, 7), 2, 3), INK_RAISED);
    return column;
}

pf_rect draw_panel(Document *document, pf_rect *room, int width) {
    if (document->editor->hides_panel) {
        return (pf_rect){0};
    }
    pf_rect panel = cut_right(room, width);
    screen_fill(&ui_of(document)->screen, panel, INK_PANEL);
    screen_fill(&ui_of(document)->screen, cut_right(room, 1), INK_EDGE);
    return panel;
}

static void touch_tab(Document *document, const Touch *touch) {
    Editor *editor = document->editor;
    if (touch->phase == PHASE_PRESS) {
        editor_show(editor, editor->documents[touch->value]);
        if (touch->button == PF_MOUSE_MIDDLE || touch->at.x >= touch->size.width - CLOSER) {
            board_settle(editor->ui.document, true);
            editor->ui.held.on_touch = NULL;
            ask_to_close(editor->ui.document, 0);
        }
    }
}

static void draw_tabs(Editor *editor, pf_rect bar) {
    Ui *ui = &editor->ui;
    Screen *screen = &ui->screen;
    cut_top(&bar, 2);
    int most = bar.width / editor->count;
    for (int i = editor->count - 1; i >= 0; i--) {
        const Document *document = editor->documents[i];
        bool is_front = document == ui->document;
        bool is_changed = document_is_changed(document);
        int width = screen_text_width(screen, document_name(document)) + 8 + CLOSER;
        pf_rect tab = cut_right(&bar, pf_min(width, most - 1));
        cut_right(&bar, 1);
        screen_fill(screen, tab, is_front ? INK_DESK : INK_RAISED);
        ui_area(ui, tab, touch_tab, i, document->path);
        pf_rect closer = cut_right(&tab, CLOSER);
        if (is_changed && !ui_hovers(ui, closer)) {
            pf_fill_ellipse(screen->controls, closer.x + 6, closer.y + 6, 2, 2, INK_ACCENT);
        } else {
            screen_icon(screen, closer, ICON_CROSS, ui_hovers(ui, closer) ? INK_BRIGHT : INK_HOVER);
        }
        cut_left(&tab, 5);
        screen_text(screen, tab, PF_ALIGN_LEFT, is_front ? INK_BRIGHT : INK_FAINT, "%s",
                    document_name(document));
    }
}

static void draw_foot(Ui *ui, pf_rect foot) {
    Screen *screen = &ui->screen;
    const Control *control = ui->held.on_touch ? NULL : ui_control_at(ui);
    screen_fill(screen, foot, INK_PANEL);
    foot = inset(foot, 4, 0);
    if (ui->message[0]) {
        screen_text(screen, foot, PF_ALIGN_LEFT, ui->message_warns ? INK_WARNING : INK_ACCENT, "%s",
                    ui->message);
    } else if (control && control->action && ui->open_menu < 0) {
        const char *keys = control->action->keys ? control->action->keys : "";
        screen_text(screen, foot, PF_ALIGN_LEFT, INK_TEXT, "%s   %.*s", control->action->label,
                    (int)strcspn(keys, " "), keys);
    } else if (control && control->tip && ui->last.kind >= DEED_MOVE) {
        screen_text(screen, foot, PF_ALIGN_LEFT, INK_TEXT, "%s", control->tip);
    } else {
        screen_text(screen, cut_right(&foot, 116), PF_ALIGN_RIGHT, INK_FAINT, "%.4g%%   F1 keys",
                    ui->document->board.view.scale * 100);
        ui->document->kind->describe_cursor(ui->document, foot);
    }
}

void editor_draw(Editor *editor) {
    Ui *ui = &editor->ui;
    Screen *screen = &ui->screen;
    pf_reset_view(screen->controls);
    pf_rect room = screen->controls->viewport;
    ui->control_count = 0;
    screen_fill(screen, room, INK_DESK);
    pf_rect bar = cut_top(&room, BAR);
    pf_rect foot = cut_bottom(&room, BAR - 1);
    screen_fill(screen, bar, INK_PANEL);
    screen_fill(screen, cut_top(&room, 1), INK_EDGE);
    screen_fill(screen, cut_bottom(&room, 1), INK_EDGE);
    pf_rect tabs = bar;
    menus_draw_bar(ui, &tabs);
    draw_tabs(editor, tabs);
    ui->document->kind->draw(ui->document, room);
    if (ui->dialog) {
        dialog_draw(ui);
    } else if (ui->open_menu >= 0) {
        menus_draw_open(ui, bar);
    }
    draw_foot(ui, foot);
    if (ui->shows_help) {
        help_draw(ui);
    }
    screen_finish(screen);
    editor->is_drawn = true;
}
