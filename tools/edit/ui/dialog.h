/* A question, or a form to fill in. */
#ifndef PF_TOOLS_EDIT_UI_DIALOG_H
#define PF_TOOLS_EDIT_UI_DIALOG_H

#include "cli/paths.h"
#include "edit/ui/ui.h"

typedef struct Field {
    char *label, *text;
    int tag;      /* the caller's */
    bool changed; /* whether anything was typed in it */
    bool removable, removed;
} Field;

typedef struct Dialog Dialog;

/* Hears of any button but the last, which cancels. If it fails with the dialog's `error`, the
 * dialog stays. It may open another. */
typedef bool OnAnswer(Document *document, Dialog *dialog, int button);

struct Dialog {
    const char *title;   /* a literal, which also names the step for undo */
    const char *buttons; /* such as "Save|Cancel"; default "OK|Cancel" */
    OnAnswer *on_answer;
    int value;        /* the caller's */
    Path path;        /* the caller's too */
    bool lists_files; /* its one field is a path */

    char message[MESSAGE_SIZE];
    pf_error error;
    Field *fields;
    int count, capacity;
    int focus;        /* a field, or past them a button */
    TextField typing; /* in the field that has the focus */
    List field_list, file_list;
    NameList files; /* that begin with what has been typed */
};

/* Opens one from the fields above `message`. Each call does nothing once memory has run out. */
void dialog_open(Ui *ui, Dialog description, const char *format, ...) PF_PRINTF(3);
Field *dialog_add(Ui *ui, const char *label, const char *format, ...) PF_PRINTF(3);
void dialog_destroy(Dialog *dialog);

/* These fail with the dialog's `error`, and put the focus on the field. */
bool dialog_number(Dialog *dialog, int field, int low, int high, int *number);
bool dialog_size(Dialog *dialog, int field, int max, pf_size *size);
bool dialog_refuse(Dialog *dialog, int field, const char *format, ...) PF_PRINTF(3);

void dialog_take_key(Ui *ui, const InputEvent *event);
/* `input` may have any amount of text. */
void dialog_type(Dialog *dialog, const UiInput *input);
void dialog_draw(Ui *ui);

/* ---- Between the dialog's own files ---- */

/* Empty past the last. */
Span dialog_button(const Dialog *dialog, int index);
int dialog_button_count(const Dialog *dialog);
void dialog_focus(Dialog *dialog, int focus);
void dialog_choose_file(Dialog *dialog, int index);
void dialog_list_files(Dialog *dialog);
/* The editor defines this. */
void dialog_answer(Ui *ui, int button);

#endif
