/* A user's hands on an editor that has no window. */
#ifndef PF_TESTS_EDIT_HANDS_H
#define PF_TESTS_EDIT_HANDS_H

#include "edit/editor.h"

/* `name` is as the menus have it, such as "Ctrl+Z" or "]". */
void key_down(Editor *editor, const char *name);
void key_up(Editor *editor, const char *name);
void tap(Editor *editor, const char *name);
void type_text(Editor *editor, const char *text);
/* A press, a release or a turn of the wheel comes after a move to `at`. */
void use_mouse(Editor *editor, InputKind kind, pf_point at, int value, Modifiers with);
/* Where the middle of a cell is on the screen. */
pf_point place_of_cell(Editor *editor, pf_point cell);

#endif
