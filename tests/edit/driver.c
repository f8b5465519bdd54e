/* The editor with no window, for editing.py. It takes a command a line, and answers each with what
 * the user would read: the title, then any dialog, then the status bar. */
#include <stdio.h>
#include <stdlib.h>

#include "edit/map/level.h"
#include "hands.h"

static int next_number(Span *words) {
    int64_t number = 0;
    pf__span_int(pf__span_word(words, "x"), INT32_MIN, INT32_MAX, &number);
    return (int)number;
}

static pf_point next_point(Span *words) {
    int x = next_number(words);
    return (pf_point){x, next_number(words)};
}

static void menu(Editor *editor, const char *label) {
    for (int i = 0; editor->ui.menus[i].title; i++) {
        const Action *action = NULL;
        for (int item = 0; (action = menu_action(&editor->ui.menus[i], item)) != NULL; item++) {
            if (strcmp(action->label, label) == 0) {
                editor->ui.open_menu = i;
                editor->ui.menu.cursor = item;
                tap(editor, "Enter");
                return;
            }
        }
    }
    ui_warn(&editor->ui, "No menu has that");
}

static void drag(Editor *editor, Span words) {
    int button = next_number(&words);
    int held = next_number(&words);
    Modifiers with = {held & 1, held & 2, held & 4};
    pf_point at = {0};
    for (InputKind kind = INPUT_PRESS; words.length > 0; kind = INPUT_MOVE) {
        at = place_of_cell(editor, next_point(&words));
        use_mouse(editor, kind, at, button, with);
    }
    use_mouse(editor, INPUT_RELEASE, at, button, with);
}

static void obey(Editor *editor, Span verb, Span rest) {
    if (pf__span_is(verb, "tap") || pf__span_is(verb, "hold")) {
        (pf__span_is(verb, "tap") ? tap : key_down)(editor, rest.text);
    } else if (pf__span_is(verb, "release")) {
        key_up(editor, rest.text);
    } else if (pf__span_is(verb, "type")) {
        type_text(editor, rest.text);
    } else if (pf__span_is(verb, "menu")) {
        menu(editor, rest.text);
    } else if (pf__span_is(verb, "drag")) {
        drag(editor, rest);
    } else if (pf__span_is(verb, "point")) {
        pf_point at = next_point(&rest);
        use_mouse(editor, INPUT_PRESS, at, PF_MOUSE_LEFT, (Modifiers){0});
        use_mouse(editor, INPUT_RELEASE, at, PF_MOUSE_LEFT, (Modifiers){0});
    } else if (pf__span_is(verb, "cursor")) {
        place_of_cell(editor, (pf_point){0});
        board_put_cursor(editor->ui.document, next_point(&rest));
    } else if (pf__span_is(verb, "wait")) {
        for (int64_t end = editor->ui.now + next_number(&rest); editor->ui.now < end;) {
            editor_advance(editor, editor->ui.now + 10);
        }
    } else if (pf__span_is(verb, "figure")) {
        pf_rect box = level_of(editor->ui.document)->figure.body.box;
        ui_say(&editor->ui, "%d %d", box.x, box.y + box.height);
    }
}

static void answer(const Editor *editor) {
    char title[300] = "";
    const Dialog *dialog = editor->ui.dialog;
    if (editor->count > 0) {
        editor_title(editor, title, sizeof title);
    }
    printf("%s\t", title);
    if (dialog) {
        printf("%s %.*s %s", dialog->title, (int)strcspn(dialog->message, "\n"), dialog->message,
               dialog->error.code ? dialog->error.message : "");
    }
    for (int i = 0; dialog && i < dialog->count; i++) {
        const char *text = dialog->fields[i].text;
        printf(" [%s=%.*s]", dialog->fields[i].label, (int)strcspn(text, "\n"), text);
    }
    printf("\t%s\n", editor->ui.message);
    fflush(stdout);
}

/* FILE SIZE TILE COLUMNS PALETTE TILES LEGEND ASSETS, each of which may be empty. */
int main(int count, char **words) {
    if (count != 9) {
        return 2;
    }
    pf_point size = next_point((Span[]){span_of(words[2])});
    pf_point tile = next_point((Span[]){span_of(words[3])});
    OpenOptions options = {{size.x, size.y},
                           {tile.x, tile.y},
                           next_number((Span[]){span_of(words[4])}),
                           .palette = *words[5] ? words[5] : NULL,
                           .tiles = *words[6] ? words[6] : NULL,
                           .legend = *words[7] ? words[7] : NULL};
    pf_error error;
    Editor *editor = editor_create("user", &error);
    if (editor && *words[8]) {
        editor->assets = path_absolute(words[8]);
    }
    if (!editor || !editor_open(editor, words[1], &options, &error)) {
        fprintf(stderr, "%s\n", error.message);
        editor_destroy(editor);
        return 1;
    }
    editor_advance(editor, 0);
    char line[1000];
    for (answer(editor); editor->count > 0 && fgets(line, sizeof line, stdin); answer(editor)) {
        line[strcspn(line, "\n")] = 0;
        Span rest = span_of(line);
        Span verb = pf__span_cut(&rest, ' ');
        obey(editor, verb, rest);
    }
    editor_destroy(editor);
    return 0;
}
