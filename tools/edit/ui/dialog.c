/* A dialog's contents and its keys. */
#include "edit/ui/dialog.h"

#include <stdlib.h>

#include "base/array.h"
#include "os/files.h"

void dialog_destroy(Dialog *dialog) {
    if (!dialog) {
        return;
    }
    for (int i = 0; i < dialog->count; i++) {
        free(dialog->fields[i].label);
        free(dialog->fields[i].text);
    }
    free(dialog->fields);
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
        give_up(ui);
    }
}

Field *dialog_add(Ui *ui, const char *label, const char *format, ...) {
    Dialog *dialog = ui->dialog;
    va_list arguments;
    va_start(arguments, format);
    Field field = {pf__span_copy(span_of(label)), pf__format_va(format, arguments)};
    va_end(arguments);
    if (!dialog || !field.label || !field.text ||
        !array_append(&dialog->fields, &dialog->count, &dialog->capacity, &field, sizeof field,
                      NULL)) {
        free(field.label);
        free(field.text);
        give_up(ui);
        return NULL;
    }
    dialog_focus(dialog, 0);
    dialog_list_files(dialog);
    return &dialog->fields[dialog->count - 1];
}

Span dialog_button(const Dialog *dialog, int index) {
    Span rest = span_of(dialog->buttons);
    while (index-- > 0 && rest.text) {
        pf__span_cut(&rest, '|');
    }
    return rest.text ? pf__span_cut(&rest, '|') : span_of("");
}

int dialog_button_count(const Dialog *dialog) {
    int count = 0;
    while (dialog_button(dialog, count).length > 0) {
        count++;
    }
    return count;
}

void dialog_focus(Dialog *dialog, int focus) {
    dialog->focus = pf_wrap(focus, dialog->count + dialog_button_count(dialog));
    char *text = dialog->focus < dialog->count ? dialog->fields[dialog->focus].text : NULL;
    dialog->typing =
        (TextField){text, 0, text ? strlen(text) : 0, INT32_MAX, !dialog->lists_files, true};
}

/* ---- Reading answers ---- */

bool dialog_refuse(Dialog *dialog, int field, const char *format, ...) {
    FORMAT_INTO(&dialog->error, format);
    dialog_focus(dialog, field);
    return false;
}

bool dialog_number(Dialog *dialog, int field, int low, int high, int *number) {
    return pf__typed_int(span_of(dialog->fields[field].text), low, high, number) ||
           dialog_refuse(dialog, field, "%s takes a whole number from %d to %d.",
                         dialog->fields[field].label, low, high);
}

bool dialog_size(Dialog *dialog, int field, int max, pf_size *size) {
    Span rest = span_of(dialog->fields[field].text);
    Span width = pf__span_word(&rest, "xX,*");
    Span height = pf__span_word(&rest, "xX,*");
    return (pf__typed_int(width, 1, max, &size->width) &&
            pf__typed_int(height.length > 0 ? height : width, 1, max, &size->height) &&
            pf__span_trim(rest).length == 0) ||
           dialog_refuse(dialog, field, "%s takes a size such as 16x16, each side up to %d.",
                         dialog->fields[field].label, max);
}

/* ---- Files ---- */

static bool note_file(void *context, const char *name) {
    Dialog *dialog = context;
    const char *typed = dialog->fields->text;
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
    dialog->file_list.cursor = -1;
    if (dialog->lists_files) {
        pf__folder_list(path_take(pf__path_folder(dialog->fields->text)).text, note_file, dialog,
                        NULL);
        pf__names_sort(&dialog->files);
    }
}

/* ---- Keys ---- */

static bool edit(Dialog *dialog, const UiInput *input) {
    Field *field = &dialog->fields[dialog->focus];
    size_t capacity = strlen(field->text) + (input->typed ? strlen(input->typed) : 0) + 1;
    char *text = realloc(field->text, capacity);
    if (!text) {
        return false;
    }
    dialog->typing.text = field->text = text;
    dialog->typing.capacity = capacity;
    if (!pf__text_field_step(&dialog->typing, input)) {
        return false;
    }
    field->changed = true;
    field->removed = false;
    dialog->error.code = PF_OK;
    return true;
}

void dialog_type(Dialog *dialog, const UiInput *input) {
    if (dialog->focus < dialog->count && edit(dialog, input)) {
        dialog_list_files(dialog);
    }
}

void dialog_choose_file(Dialog *dialog, int index) {
    dialog->file_list.cursor = pf_clamp(index, 0, dialog->files.count - 1);
    char *text = pf__span_copy(span_of(dialog->files.names[dialog->file_list.cursor]));
    if (text) {
        free(dialog->fields->text);
        dialog->fields->text = text;
        dialog->error.code = PF_OK;
        dialog_focus(dialog, 0);
    }
}

static bool take_field_key(Dialog *dialog, const InputEvent *event, const UiInput *input) {
    Field *field = &dialog->fields[dialog->focus];
    TextField *typing = &dialog->typing;
    if (event_is(event, "Ctrl+Del")) {
        field->removed = field->removable && !field->removed;
    } else if (event_is(event, "Ctrl+A")) {
        dialog_focus(dialog, dialog->focus);
        typing->is_selected = true;
    } else if (event_is(event, "Ctrl+Backspace")) {
        while (edit(dialog, &(UiInput){.typed = "\b"}) && typing->caret > 0 &&
               !strchr(" /\\", field->text[typing->caret - 1])) {
        }
        dialog_list_files(dialog);
    } else if (ui_down(input->requests) && dialog->files.count > 0) {
        dialog_choose_file(dialog, dialog->file_list.cursor + ui_down(input->requests));
    } else {
        dialog_type(dialog, input);
        return input->requests & (UI_LEFT | UI_RIGHT | UI_SPACE);
    }
    return true;
}

void dialog_take_key(Ui *ui, const InputEvent *event) {
    Dialog *dialog = ui->dialog;
    UiInput input = ui_input_of(event);
    if (dialog->focus < dialog->count && take_field_key(dialog, event, &input)) {
        return;
    }
    if (input.requests & (UI_TAB | UI_ARROWS) || event_is(event, "Shift+Tab")) {
        dialog_focus(dialog,
                     dialog->focus + (input.requests & (UI_TAB | UI_DOWN | UI_RIGHT) ? 1 : -1));
    } else if (input.requests & UI_CONFIRM && !event->repeats) {
        dialog_answer(ui, pf_max(dialog->focus - dialog->count, 0));
    } else if (input.requests & UI_CANCEL) {
        dialog_answer(ui, dialog_button_count(dialog) - 1);
    }
}
