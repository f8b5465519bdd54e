/* `pageflip edit`, but for its window: events and time go in, and pictures come out. */
#ifndef PF_TOOLS_EDIT_EDITOR_H
#define PF_TOOLS_EDIT_EDITOR_H

#include "edit/document.h"
#include "edit/ui/dialog.h"

enum { MAX_DOCUMENTS = 64 };

typedef struct Editor {
    Ui ui;
    Document *documents[MAX_DOCUMENTS];
    int count;            /* once it is 0, the editor is done */
    Path recovery_folder; /* "" for nowhere */
    uint64_t run;         /* sets its recovery files apart from another editor's */
    const char *palette;  /* of the command line, for what is opened later; or NULL */
    Path assets;          /* absolute: the folder that a mod is laid over; or "" */
    Clip clipboard;
    pf_point clipboard_at;
    bool is_drawn;     /* the screen and its controls are up to date */
    bool skips_typing; /* the next text is that of a key that has been acted on */
    bool hides_panel;
} Editor;

/* ---- editor.c ---- */

Editor *editor_create(const char *recovery_folder, pf_error *error);
/* Recovery files of documents that are still open stay. */
void editor_destroy(Editor *editor);
/* Brings the file forward, opening it if need be. */
Document *editor_open(Editor *editor, const char *path, const OpenOptions *options,
                      pf_error *error);
/* The open document that has this absolute path, or NULL. */
Document *editor_find(const Editor *editor, const char *path);
void editor_show(Editor *editor, Document *document);
/* Puts one in another's place; with none, closes it. The old one is destroyed. */
void editor_replace(Editor *editor, Document *old, Document *with);
/* Ends whatever the pointer or the keys are in the middle of, so that no step is open. */
void editor_finish(Editor *editor);
void editor_take(Editor *editor, const InputEvent *event);
void editor_advance(Editor *editor, int64_t milliseconds);

/* ---- frame.c: all that is round a document ---- */

void editor_draw(Editor *editor);
void editor_title(const Editor *editor, char *title, size_t size);
/* Cuts a column of tools off the left of `area`, and returns what is left of the column. */
pf_rect draw_tools(Document *document, pf_rect *area, const Action *tools);
/* Cuts a panel off its right; empty if that is hidden. */
pf_rect draw_panel(Document *document, pf_rect *area, int width);

/* ---- saving.c ---- */

extern const Action file_actions[], leaving_actions[];
OnAction ask_to_quit, ask_to_close;
/* Asks for a path, starting from the document's folder. */
void ask_for_file(Document *document, Dialog dialog, const char *name, const char *message);

/* ---- actions.c ---- */

extern const Action undo_actions[], window_actions[];
/* It starts from the selection, so that it also crops. `on_answer` calls read_resize. */
void ask_to_resize(Document *document, OnAnswer *on_answer, const char *message);
bool read_resize(Dialog *dialog, int max, pf_size *size, pf_point *shift);

/* ---- recovery.c ---- */

/* The newest recovery file for an absolute path; "" if there is none. */
Path recovery_find(const Editor *editor, const char *path);
Document *recovery_open(Editor *editor, const char *file, const char *path, pf_error *error);
void recovery_offer(Document *document);
/* Writes the document's recovery file if it is due, or at once with `now` at INT64_MAX. */
void recovery_keep(Document *document, int64_t now);
void recovery_forget(Document *document);

#endif
