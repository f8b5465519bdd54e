/* The open documents, and who gets each event. */
#include "edit/editor.h"

#include <stdlib.h>
#include <time.h>

#include "os/clock.h"

Ui *ui_of(const Document *document) { return &document->editor->ui; }

Editor *editor_create(const char *recovery_folder, pf_error *error) {
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        FAIL_MEMORY(error);
        return NULL;
    }
    /* The other clock only parts, and orders, editors that start within one second. */
    editor->run = (uint64_t)time(NULL) * 1000000 + (uint64_t)(pf__clock_now() / 100000 % 1000000);
    editor->ui.open_menu = -1;
    editor->ui.pressed_at = INT32_MIN;
    editor->recovery_folder = path_of("%s", recovery_folder ? recovery_folder : "");
    if (!screen_open(&editor->ui.screen, &editor->ui.theme, error)) {
        editor_destroy(editor);
        return NULL;
    }
    return editor;
}

void editor_destroy(Editor *editor) {
    if (!editor) {
        return;
    }
    for (int i = 0; i < editor->count; i++) {
        document_destroy(editor->documents[i]);
    }
    dialog_destroy(editor->ui.dialog);
    screen_close(&editor->ui.screen);
    free(editor->clipboard.cells);
    free(editor);
}

Document *editor_find(const Editor *editor, const char *path) {
    for (int i = 0; i < editor->count; i++) {
        if (strcmp(editor->documents[i]->path, path) == 0) {
            return editor->documents[i];
        }
    }
    return NULL;
}

void editor_show(Editor *editor, Document *document) {
    Ui *ui = &editor->ui;
    if (ui->document == document) {
        return;
    }
    if (ui->document) {
        board_finish(ui->document, true);
        document_commit(ui->document, "Change");
    }
    ui->document = document;
    ui->menus = document->kind->menus;
    ui->held.on_pointer = NULL;
    ui->open_menu = -1;
    editor->is_drawn = false;
    if (document->kind->activate) {
        document->kind->activate(document);
    }
}

/* Unsaved work is worth having even if its file has since gone, or no longer opens. */
static Document *open_or_recover(Editor *editor, const char *path, const OpenOptions *options,
                                 pf_error *error) {
    Path recovery = recovery_find(editor, path);
    Document *document = document_open(editor, path, options, NULL, error);
    if (document) {
        document->recovery.offered = recovery;
        return document;
    }
    return recovery.text[0] ? recovery_open(editor, recovery.text, path, NULL) : NULL;
}

Document *editor_open(Editor *editor, const char *path, const OpenOptions *options,
                      pf_error *error) {
    Path absolute = path_absolute(path);
    Document *document = editor_find(editor, absolute.text);
    if (!absolute.text[0]) {
        FAIL(error, PF_ERROR_MISSING, "%s: there is no such folder", path);
    } else if (!document && editor->count == MAX_DOCUMENTS) {
        FAIL(error, PF_ERROR_LIMIT, "%s: the limit is %d open files", path, MAX_DOCUMENTS);
    } else if (!document) {
        document = open_or_recover(editor, absolute.text, options, error);
        editor->documents[editor->count] = document;
        editor->count += document != NULL;
        if (document && document->kind->find_recoveries) {
            document->kind->find_recoveries(document);
        }
    }
    if (document) {
        editor_show(editor, document);
    }
    return document;
}

void editor_replace(Editor *editor, Document *old, Document *with) {
    Document *next = with ? with : old->opener;
    int kept = 0;
    for (int i = 0; i < editor->count; i++) {
        Document *each = editor->documents[i] == old ? with : editor->documents[i];
        if (each) {
            each->opener = each->opener == old ? with : each->opener;
            editor->documents[kept++] = each;
        }
    }
    editor->count = kept;
    if (with) {
        with->opener = old->opener;
    }
    recovery_forget(old);
    document_destroy(old);
    editor->ui.document = NULL;
    if (kept > 0) {
        editor_show(editor, next ? next : editor->documents[kept - 1]);
    }
}

/* ---- Input events ---- */

static void finish_step(Editor *editor, const char *name) {
    Document *document = editor->ui.document;
    if (document && !document->board.stroke.active && !document->board.floating.clip.cells &&
        !editor->ui.held.on_pointer) {
        document_commit(document, name);
    }
}

void editor_finish(Editor *editor) {
    Ui *ui = &editor->ui;
    board_finish(ui->document, true);
    ui_point(ui, &(InputEvent){INPUT_BLUR, .at = ui->last.at});
    finish_step(editor, "Change");
}

static void run(Editor *editor, const Action *action) {
    Ui *ui = &editor->ui;
    if (!action || (ui->last.repeats && !(action->flags & REPEATS))) {
        return;
    }
    ui->open_menu = -1;
    if (!(action->flags & KEEPS_STROKE)) {
        editor_finish(editor);
    }
    action->run(ui->document, action->value);
    editor->skips_typing = ui->last.kind == INPUT_KEY;
    finish_step(editor, action->label);
}

void dialog_answer(Ui *ui, int button) {
    Dialog *dialog = ui->dialog;
    if (dialog->lists_files && button == 0 && pf__path_kind(dialog->fields->text) == PATH_FOLDER) {
        dialog_list_files(dialog);
        return;
    }
    ui->dialog = NULL;
    bool cancels = button == dialog_button_count(dialog) - 1;
    bool ok = cancels || dialog->on_answer(ui->document, dialog, button);
    if (ui->document && !ok) {
        history_roll_back(&ui->document->history);
        ui->document->kind->refresh(ui->document, NULL);
    } else if (ui->document && !cancels) {
        ok = document_try(ui->document, dialog->title, &dialog->error);
    }
    if (ok || ui->dialog) {
        dialog_destroy(dialog);
    } else {
        ui->dialog = dialog;
    }
}

static void take_key(Editor *editor, const InputEvent *event) {
    Ui *ui = &editor->ui;
    Document *document = ui->document;
    bool is_press = event->kind == INPUT_KEY || event->kind == INPUT_TEXT;
    if (ui->dialog && is_press) {
        dialog_take_key(ui, event);
    } else if (ui->shows_help && is_press) {
        ui->shows_help = event->repeats || !event->text[0];
    } else if (ui->open_menu >= 0 && is_press) {
        run(editor, menus_take_key(ui, event));
    } else if (!(document->kind->take_key && document->kind->take_key(document, event)) &&
               !board_take_key(document, event)) {
        run(editor, action_for_key(ui, event));
    }
}

void editor_take(Editor *editor, const InputEvent *event) {
    Ui *ui = &editor->ui;
    bool is_skipped = event->kind == INPUT_TEXT && editor->skips_typing;
    editor->skips_typing &= event->kind == INPUT_MOVE;
    if (editor->count == 0 || event->kind == INPUT_NONE || is_skipped) {
        return;
    }
    /* Drawing places the controls and the view. */
    if ((ui->control_count == 0 && event->kind >= INPUT_MOVE) ||
        ui->document->board.view.scale == 0) {
        editor_draw(editor);
    }
    ui->last = *event;
    if ((event->kind == INPUT_KEY && event->text[0]) || event->kind == INPUT_PRESS) {
        ui->message[0] = 0;
    }
    if (event->kind == INPUT_CLOSE) {
        run(editor, action_like(ui, ask_to_quit, 0));
    } else if (event->kind < INPUT_MOVE || event->kind == INPUT_BLUR) {
        take_key(editor, event);
    }
    if (event->kind >= INPUT_MOVE && event->kind != INPUT_CLOSE) {
        run(editor, ui_point(ui, event));
    }
    finish_step(editor, "Change");
    editor->is_drawn = false;
    /* Only a move leaves the controls where they were. */
    ui->control_count = event->kind == INPUT_MOVE ? ui->control_count : 0;
}

void editor_advance(Editor *editor, int64_t milliseconds) {
    Ui *ui = &editor->ui;
    ui->now = milliseconds;
    for (int i = 0; i < editor->count && !ui->dialog; i++) {
        if (editor->documents[i]->recovery.offered.text[0]) {
            editor_show(editor, editor->documents[i]);
            recovery_offer(editor->documents[i]);
            editor->is_drawn = false;
            ui->control_count = 0;
        }
    }
    for (int i = 0; i < editor->count; i++) {
        recovery_keep(editor->documents[i], milliseconds);
    }
    if (ui->document && ui->document->kind->advance(ui->document, milliseconds)) {
        editor->is_drawn = false;
    }
}
