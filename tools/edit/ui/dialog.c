/* A dialog's contents and its keys. */
#include "edit/ui/dialog.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/files.h"

void dialog_destroy(Dialog *dialog) {
    if (!dialog) {
        return;
    }
    for (int i = 0; i < dialog->count; i++) {
        free(dialog->fields[i].label);
        pf__buffer_free(&dialog->fields[i].text);
    }
    free(dialog->fields);
    free(dialog->path);
    pf__names_free(&dialog->files);
    free(dialog);
}

static void give_up(Ui *ui) {
    dialog_destroy(ui->dialog);
    ui->dialog = NULL;
    ui_warn(ui, "Out of memory");
}

void dialog_open(Ui *ui, Dialog description, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(description.message, sizeof description.message, format, arguments);
    va_end(arguments);
    description.buttons = description.buttons ? description.buttons : "OK|Cancel";
    dialog_destroy(ui->dialog);
    ui->open_menu = -1;
    ui->shows_help = false;
    ui->dialog = malloc(sizeof *ui->dialog);
    if (ui->dialog) {
        *ui->dialog = description;
    } else {
        free(description.path);
        give_up(ui);
    }
}

Field *dialog_add(Ui *ui, const char *label, const char *format, ...) {
    Dialog *dialog = ui->dialog;
    Field *fields =
        dialog ? pf__grow(dialog->fields, &dialog->capacity, dialog->count + 1, sizeof *fields)
               : NULL;
    if (!fields) {
        give_up(ui);
        return NULL;
    }
    va_list arguments;
    va_start(arguments, format);
    char *text = pf__format_va(format, arguments);
    va_end(arguments);
    dialog->fields = fields;
    Field *field = &fields[dialog->count++];
    *field = (Field){pf__span_copy(span_of(label)), .text.failed = !text};
    pf__buffer_append(&field->text, text, text ? strlen(text) : 0);
    free(text);
    if (!field->label || field->text.failed) {
        give_up(ui);
        return NULL;
    }
    dialog_focus(dialog, 0);
    dialog_list_files(dialog);
    return field;
}

const char *field_text(const Field *field) { return (const char *)field->text.data; }

Span dialog_button(const Dialog *dialog, int index) {
    Span rest = span_of(dialog->buttons);
    while (index-- > 0 && rest.text) {
        pf__span_cut(&rest, '|');
    }
    return rest.text ? pf__span_cut(&rest, '|') : span_of("");
}

static int button_count(const Dialog *dialog) {
    int count = 0;
    while (dialog_button(dialog, count).length > 0) {
        count++;
    }
    return count;
}

void dialog_focus(Dialog *dialog, int focus) {
    dialog->focus = pf_wrap(focus, dialog->count + button_count(dialog));
    dialog->caret = dialog->focus < dialog->count ? dialog->fields[dialog->focus].text.size : 0;
    dialog->all_chosen = !dialog->lists_files;
}

/* ---- Reading answers ---- */

bool dialog_refuse(Dialog *dialog, int field, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&dialog->error, PF_ERROR_ARGUMENT, 0, format, arguments);
    va_end(arguments);
    dialog_focus(dialog, field);
    return false;
}

static bool read_number(Span text, int low, int high, int *number) {
    int64_t value = 0;
    bool ok = pf__span_int(pf__span_trim(text), low, high, &value);
    *number = ok ? (int)value : *number;
    return ok;
}

bool dialog_number(Dialog *dialog, int field, int low, int high, int *number) {
    return read_number(span_of(field_text(&dialog->fields[field])), low, high, number) ||
           dialog_refuse(dialog, field, "%s takes a whole number from %d to %d.",
                         dialog->fields[field].label, low, high);
}

bool dialog_size(Dialog *dialog, int field, int most, pf_size *size) {
    Span rest = span_of(field_text(&dialog->fields[field]));
    Span width = pf__span_word(&rest, "xX,*");
    Span height = pf__span_word(&rest, "xX,*");
    return (read_number(width, 1, most, &size->width) &&
            read_number(height.length > 0 ? height : width, 1, most, &size->height) &&
            pf__span_trim(rest).length == 0) ||
           dialog_refuse(dialog, field, "%s takes a size such as 16x16, each side up to %d.",
                         dialog->fields[field].label, most);
}

/* ---- Files ---- */

static bool note_file(void *context, const char *name) {
    Dialog *dialog = context;
    const char *typed = field_text(dialog->fields);
    const char *start = pf__path_base(typed);
    Span rest = span_of(name);
    if (name[0] == '.' || !pf__span_skip(&rest, start)) {
        return true;
    }
    char *path = pf__format("%.*s%s/", (int)(start - typed), typed, name);
    if (path && pf__path_kind(path) != PATH_FOLDER) {
        path[strlen(path) - 1] = 0;
    }
    return pf__names_add(&dialog->files, path, NULL);
}

void dialog_list_files(Dialog *dialog) {
    pf__names_free(&dialog->files);
    dialog->file = -1;
    char *folder = dialog->lists_files ? pf__path_folder(field_text(dialog->fields)) : NULL;
    if (folder) {
        pf__folder_list(folder, note_file, dialog, NULL);
        pf__names_sort(&dialog->files);
    }
    free(folder);
}

static void replace(Dialog *dialog, size_t from, size_t to, const char *with) {
    Field *field = &dialog->fields[dialog->focus];
    Buffer text = {0};
    from = dialog->all_chosen ? 0 : from;
    to = dialog->all_chosen ? field->text.size : to;
    pf__buffer_printf(&text, "%.*s%s%s", (int)from, field_text(field), with,
                      field_text(field) + to);
    if (text.failed) {
        pf__buffer_free(&text);
        return;
    }
    pf__buffer_free(&field->text);
    field->text = text;
    field->changed = true;
    field->removed = false;
    dialog->caret = from + strlen(with);
    dialog->all_chosen = false;
    dialog->error.code = PF_OK;
}

void dialog_choose_file(Dialog *dialog, int index) {
    dialog->file = pf_clamp(index, 0, dialog->files.count - 1);
    dialog->focus = 0;
    replace(dialog, 0, dialog->fields->text.size, dialog->files.names[dialog->file]);
}

/* ---- Keys ---- */

static size_t next_character(const Field *field, size_t at, int step) {
    if (at == (step < 0 ? 0 : field->text.size)) {
        return at;
    }
    do {
        at += (size_t)step;
    } while (at > 0 && (field->text.data[at] & 0xC0) == 0x80);
    return at;
}

static bool change_text(Dialog *dialog, const Deed *deed) {
    const Field *field = &dialog->fields[dialog->focus];
    size_t caret = dialog->caret;
    if (deed->kind == DEED_TYPE || deed_is(deed, "Shift+Enter")) {
        replace(dialog, caret, caret, deed->kind == DEED_TYPE ? deed->text : "\n");
    } else if (deed_is(deed, "Backspace Shift+Backspace")) {
        replace(dialog, next_character(field, caret, -1), caret, "");
    } else if (deed_is(deed, "Del")) {
        replace(dialog, caret, next_character(field, caret, 1), "");
    } else if (deed_is(deed, "Ctrl+Backspace")) {
        size_t start = next_character(field, caret, -1);
        while (start > 0 && !strchr(" /\\", field_text(field)[start - 1])) {
            start--;
        }
        replace(dialog, start, caret, "");
    } else {
        return false;
    }
    dialog_list_files(dialog);
    return true;
}

static bool move_in_field(Dialog *dialog, const Deed *deed) {
    Field *field = &dialog->fields[dialog->focus];
    if (deed_is(deed, "Left Right")) {
        dialog->caret = next_character(field, dialog->caret, deed_is(deed, "Left") ? -1 : 1);
    } else if (deed_is(deed, "Home End Ctrl+A")) {
        dialog->caret = deed_is(deed, "Home") ? 0 : field->text.size;
    } else if (deed_is(deed, "Ctrl+Del")) {
        field->removed = field->removable && !field->removed;
    } else if (deed_is(deed, "Up Down") && dialog->files.count > 0) {
        dialog_choose_file(dialog, dialog->file + (deed_is(deed, "Up") ? -1 : 1));
    } else {
        return false;
    }
    dialog->all_chosen = deed_is(deed, "Ctrl+A");
    return true;
}

void dialog_take_key(Ui *ui, const Deed *deed) {
    Dialog *dialog = ui->dialog;
    bool in_field = dialog->focus < dialog->count;
    if (in_field && (change_text(dialog, deed) || move_in_field(dialog, deed))) {
        return;
    }
    if (deed_is(deed, "Tab Down Right Shift+Tab Up Left")) {
        dialog_focus(dialog, dialog->focus + (deed_is(deed, "Tab Down Right") ? 1 : -1));
    } else if (deed_is(deed, in_field ? "Enter" : "Enter Space") && !deed->repeats) {
        dialog_answer(ui, pf_max(dialog->focus - dialog->count, 0));
    } else if (deed_is(deed, "Esc")) {
        dialog_answer(ui, button_count(dialog) - 1);
    }
}
