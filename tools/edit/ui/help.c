/* The list of keys, in as many columns as it takes. */
#include "edit/ui/ui.h"

enum { ROW = 9, MARGIN = 6 };

typedef struct Columns {
    Screen *screen;
    pf_rect rest, column;
    int width;
} Columns;

/* A new column is begun unless this one has room for `needed` rows. */
static pf_rect next_row(Columns *columns, int needed) {
    if (columns->column.height < needed * ROW) {
        columns->column = inset(cut_left(&columns->rest, columns->width), MARGIN, 0);
    }
    return cut_top(&columns->column, ROW);
}

static void list_menu(Columns *columns, const Menu *menu) {
    screen_text(columns->screen, next_row(columns, 3), PF_ALIGN_LEFT, INK_BRIGHT, "%s",
                menu->title);
    const Action *action = NULL;
    for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
        if (action->keys && *action->label) {
            pf_rect row = next_row(columns, 1);
            int length = (int)(action->run ? strcspn(action->keys, " ") : strlen(action->keys));
            screen_text(columns->screen, row, PF_ALIGN_RIGHT, INK_ACCENT, "%.*s", length,
                        action->keys);
            screen_text(columns->screen, row, PF_ALIGN_LEFT, INK_TEXT, "%.*s",
                        (int)strcspn(action->label, "."), action->label);
        }
    }
    cut_top(&columns->column, ROW / 2);
}

static void touch_help(Document *document, const Touch *touch) {
    ui_of(document)->shows_help &= touch->phase != PHASE_PRESS;
}

void help_draw(Ui *ui) {
    enum { COLUMNS = 3, MOST_WIDTH = 720, MOST_HEIGHT = 410 };
    Screen *screen = &ui->screen;
    pf_rect box = screen->controls->viewport;
    ui_area(ui, box, touch_help, 0, NULL);
    box =
        inset(box, pf_max(box.width - MOST_WIDTH, 0) / 2, pf_max(box.height - MOST_HEIGHT, 0) / 2);
    screen_fill(screen, box, INK_DESK);
    screen_outline(screen, box, INK_HOVER);
    box = inset(box, 1, 1);
    ui_heading(ui, cut_top(&box, LINE + 2), "Keys. The menus have the rest; any key closes this.");
    Columns columns = {screen, inset(box, 0, 4), .width = box.width / COLUMNS};
    for (const Menu *menu = ui->menus; menu->title; menu++) {
        list_menu(&columns, menu);
    }
}
