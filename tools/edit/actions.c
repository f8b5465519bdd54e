/* Actions that are the same for every document. */
#include "edit/editor.h"

static void undo(Document *document, int forwards) {
    Ui *ui = ui_of(document);
    if (!forwards && board_finish(document, false)) {
        return;
    }
    editor_finish(document->editor);
    const char *name = history_go(&document->history, forwards);
    pf_error error;
    if (!name) {
        ui_say(ui, "Nothing to %s", forwards ? "redo" : "undo");
    } else if (document->kind->refresh(document, &error)) {
        ui_say(ui, "%s: %.*s", forwards ? "Redone" : "Undone", (int)strcspn(name, "."), name);
    } else {
        history_go(&document->history, !forwards);
        document->kind->refresh(document, NULL);
        ui_warn(ui, "%s", error.message);
    }
}

const Action undo_actions[] = {{"Undo", "Ctrl+Z", undo, false, REPEATS | KEEPS_STROKE},
                               {"Redo", "Ctrl+Y Ctrl+Shift+Z", undo, true, REPEATS | KEEPS_STROKE},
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
    ui_of(document)->open_menu = ui_of(document)->menu.cursor = 0;
}

static void show_help(Document *document, int unused) {
    (void)unused;
    ui_of(document)->shows_help = true;
}

const Action window_actions[] = {{"Side panel", "Tab", toggle_panel, 0, KEEPS_STROKE, shows_panel},
                                 {""},
                                 {"Next file", "Ctrl+Tab", next_document, 1},
                                 {"Menus", "F10 Alt+F", open_menus, 0, KEEPS_STROKE},
                                 {"Keys", "F1 ?", show_help, 0, KEEPS_STROKE},
                                 {0}};

void ask_to_resize(Document *document, OnAnswer *on_answer, const char *message) {
    Ui *ui = ui_of(document);
    pf_rect box = document->board.selection;
    box = box.width > 0 ? box : document->kind->surface(document).box;
    dialog_open(ui, (Dialog){"Resize", .on_answer = on_answer}, "%s", message);
    dialog_add(ui, "Size", "%dx%d", box.width, box.height);
    dialog_add(ui, "Move right by", "%d", -box.x);
    dialog_add(ui, "Move down by", "%d", -box.y);
}

bool read_resize(Dialog *dialog, int max, pf_size *size, pf_point *shift) {
    return dialog_size(dialog, 0, max, size) && dialog_number(dialog, 1, -max, max, &shift->x) &&
           dialog_number(dialog, 2, -max, max, &shift->y);
}
