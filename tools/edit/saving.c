/* Opening, saving and closing, and the questions on the way. Each question carries what is to
 * happen once the document is safe, so cancelling any of them ends the whole affair. */

#include "edit/editor.h"

enum { THEN_STAY, THEN_CLOSE, THEN_QUIT, THEN_MASK = 3, MAY_LOSE = 4, MAY_OVERWRITE = 8 };

static void save_to(Document *document, const char *path, int plan);

void ask_for_file(Document *document, Dialog dialog, const char *name, const char *message) {
    dialog.lists_files = true;
    dialog_open(ui_of(document), dialog, "%s", message);
    Path way = path_between(path_absolute("./-").text, document->path);
    const char *path = strncmp(way.text, "../../", 6) != 0 ? way.text : document->path;
    dialog_add(ui_of(document), "File", "%.*s%s", (int)(pf__path_base(path) - path), path, name);
}

/* ---- Leaving ---- */

static void carry_on(Document *document, int plan) {
    Editor *editor = document->editor;
    if ((plan & THEN_MASK) != THEN_STAY) {
        editor_replace(editor, document, NULL);
    }
    if ((plan & THEN_MASK) == THEN_QUIT && editor->count > 0) {
        ask_to_quit(editor->ui.document, 0);
    }
}

static bool answer_unsaved(Document *document, Dialog *dialog, int button) {
    if (button == 0) {
        save_to(document, document->path, dialog->value);
    } else {
        carry_on(document, dialog->value);
    }
    return true;
}

static void leave(Document *document, int plan) {
    if (!document_is_changed(document)) {
        carry_on(document, plan);
        return;
    }
    editor_show(document->editor, document);
    dialog_open(ui_of(document),
                (Dialog){"Unsaved changes", "Save|Discard|Cancel", answer_unsaved, plan},
                "%s has changes that are not saved.", document_name(document));
}

void ask_to_close(Document *document, int unused) {
    (void)unused;
    leave(document, THEN_CLOSE);
}

/* The system may be shutting down, and not wait for an answer. */
void ask_to_quit(Document *document, int unused) {
    (void)unused;
    Editor *editor = document->editor;
    for (int i = 0; i < editor->count; i++) {
        recovery_keep(editor->documents[i], INT64_MAX);
        if (!document_is_changed(document) && document_is_changed(editor->documents[i])) {
            document = editor->documents[i];
        }
    }
    editor_show(editor, document);
    leave(document, THEN_QUIT);
}

/* ---- Saving ---- */

static bool answer_name(Document *document, Dialog *dialog, int button) {
    (void)button;
    Path path = path_absolute(dialog->fields->text);
    const Document *other = editor_find(document->editor, path.text);
    bool ok = (path.text[0] || dialog_refuse(dialog, 0, "There is no such folder.")) &&
              (!other || other == document ||
               dialog_refuse(dialog, 0, "That file is open in another tab."));
    if (ok) {
        save_to(document, path.text, (dialog->value & THEN_MASK) | MAY_LOSE);
    }
    return ok;
}

static void ask_for_name(Document *document, int plan, const char *name, const char *why) {
    ask_for_file(document, (Dialog){"Save as", "Save|Cancel", answer_name, plan}, name, why);
}

static void save_as(Document *document, int plan) {
    ask_for_name(document, plan, document_name(document), "");
}

static void ask_for_lossless_name(Document *document, int plan, const char *loss) {
    const char *name = document_name(document);
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    bool is_indexed = strstr(loss, "true colour") != NULL;
    const char *suffix = is_indexed ? "-indexed" : "-edited";
    Path other = path_of("%.*s%s.png", stem, name, pf__ends_with(name, ".png") ? suffix : "");
    char why[MESSAGE_SIZE];
    snprintf(why, sizeof why, "%s Choose another name, and %.200s stays as it is.", loss, name);
    ask_for_name(document, plan, other.text, why);
}

static bool answer_conflict(Document *document, Dialog *dialog, int button) {
    if (button == 0) {
        save_as(document, dialog->value);
    } else {
        save_to(document, dialog->path.text, dialog->value | MAY_OVERWRITE);
    }
    return true;
}

static void ask_to_overwrite(Document *document, const char *path, int plan, const char *conflict,
                             const char *loss) {
    Ui *ui = ui_of(document);
    Dialog question = {"Overwrite?", "Save as...|Overwrite|Cancel", answer_conflict, plan,
                       path_of("%s", path)};
    if (!conflict) {
        dialog_open(ui, question, "%s", loss);
    } else {
        dialog_open(ui, question,
                    files_find(&document->known, conflict)
                        ? "%s has been changed on disk since it was read here."
                        : "There is already a file named %s.",
                    pf__path_base(conflict));
    }
}

static bool answer_failure(Document *document, Dialog *dialog, int button) {
    (void)button;
    save_as(document, dialog->value);
    return true;
}

static void tell_of_saving(Document *document, const char *loss) {
    const char *warning = document->kind->warning ? document->kind->warning(document) : NULL;
    if (warning) {
        ui_warn(ui_of(document), "Saved. %s", warning);
    } else {
        ui_say(ui_of(document), "Saved %s. %s", document_name(document), loss ? loss : "");
    }
}

static void save_to(Document *document, const char *path, int plan) {
    const char *loss = document->kind->loss ? document->kind->loss(document, path) : NULL;
    bool is_own = strcmp(path, document->path) == 0;
    bool must_ask = loss && is_own && !document->accepts_loss && !(plan & MAY_OVERWRITE);
    if (must_ask && !(plan & MAY_LOSE)) {
        ask_for_lossless_name(document, plan, loss);
        return;
    }
    Files files = {0};
    pf_error error;
    bool ok = document->kind->write(document, path, FOR_SAVING, &files, &error);
    const char *conflict =
        ok && !(plan & MAY_OVERWRITE) ? document_conflict(document, &files) : NULL;
    if (conflict || (ok && must_ask)) {
        ask_to_overwrite(document, path, plan, conflict, loss);
    } else if (ok && document_store(document, &files, &error)) {
        document->accepts_loss = loss != NULL;
        tell_of_saving(document, loss);
        carry_on(document, plan);
    } else {
        recovery_keep(document, INT64_MAX);
        dialog_open(ui_of(document), (Dialog){"Not saved", "Save as...|Back", answer_failure, plan},
                    "%s\nYour work is still here.", error.message);
    }
    files_free(&files);
}

static void save(Document *document, int plan) { save_to(document, document->path, plan); }

/* ---- Opening ---- */

static bool answer_size(Document *document, Dialog *dialog, int button) {
    (void)button;
    OpenOptions options = {.palette = document->editor->palette};
    return dialog_size(dialog, 0, PF_MAX_IMAGE_SIDE, &options.size) &&
           editor_open(document->editor, dialog->path.text, &options, &dialog->error);
}

static bool answer_open(Document *document, Dialog *dialog, int button) {
    (void)button;
    const char *path = dialog->fields->text;
    OpenOptions options = {.palette = document->editor->palette};
    if (editor_open(document->editor, path, &options, &dialog->error)) {
        return true;
    }
    /* The messages that name --size are those that a size would fix. */
    if (!strstr(dialog->error.message, "--size")) {
        return false;
    }
    dialog_open(ui_of(document),
                (Dialog){"Size", .on_answer = answer_size, .path = path_of("%s", path)},
                "%s needs a size: pixels for a picture, or cells for a map.", path);
    dialog_add(ui_of(document), "Size", "32x32");
    return true;
}

static void open_file(Document *document, int unused) {
    (void)unused;
    ask_for_file(document, (Dialog){"Open", "Open|Cancel", answer_open}, "",
                 "A name that is not there makes a new file.");
}

const Action file_actions[] = {{"Open or make...", "Ctrl+O Ctrl+N", open_file},
                               {"Save", "Ctrl+S", save},
                               {"Save as...", "Ctrl+Shift+S", save_as},
                               {""},
                               {0}};

const Action leaving_actions[] = {
    {""}, {"Close", "Ctrl+W", ask_to_close}, {"Quit", "Ctrl+Q", ask_to_quit}, {0}};
