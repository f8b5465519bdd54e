/* Actions that are the same for every document. */
#include "edit/editor.h"

static void undo(Document *document, int forwards) {
    Ui *ui = ui_of(document);
    if (!forwards && board_settle(document, false)) {
        return;
    }
    editor_settle(document->editor);
    const char *name =
        forwards ? history_redo(&document->history) : history_undo(&document->history);
    pf_error error;
    if (!name) {
        ui_say(ui, "Nothing to %s", forwards ? "redo" : "undo");
    } else if (document->kind->refresh(document, &error)) {
        ui_say(ui, "%s: %.*s", forwards ? "Redone" : "Undone", (int)strcspn(name, "."), name);
    } else {
        (forwards ? history_undo : history_redo)(&document->history);
        document->kind->refresh(document, NULL);
        ui_warn(ui, "%s", error.message);
    }
}

const Action undo_actions[] = {{"Undo", "Ctrl+Z", undo, false, REPEATS | GENTLE},
                               {"Redo", "Ctrl+Y Ctrl+Shift+Z", undo, true, REPEATS | GENTLE},
                               {""},
                               {0}};

static void next_document(Document *document, int step) {
    Editor *editor = document->editor;
    int at = 0;
    while (editor->documents[at] != document) {
        at++;
    }
    editor_show(editor, editor->documents[pf_wrap(at + step, editor->count)]);
}

static void toggle_panel(Document *document, int unused) {
    (void)unused;
    document->editor->hides_panel ^= true;
}

static bool shows_panel(const Document *document, int unused) {
    (void)unused;
    return !document->editor->hides_panel;
}

static void open_menus(Document *document, int unused) {
    (void)unused;
    ui_of(document)->open_menu = ui_of(document)->menu_item = 0;
}

static void show_help(Document *document, int unused) {
    (void)unused;
    ui_of(document)->shows_help = true;
}

const Action window_actions[] = {{"Side panel", "Tab", toggle_panel, 0, GENTLE, shows_panel},
                                 {""},
                                 {"Next file", "Ctrl+Tab", next_document, 1},
                                 {"Menus", "F10 Alt+F", open_menus, 0, GENTLE},
                                 {"Keys", "F1 ?", show_help, 0, GENTLE},
                                 {0}};
