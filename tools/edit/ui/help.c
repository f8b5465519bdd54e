/* The list of keys, in three columns of about one length. */
#include "edit/ui/ui.h"

enum { COLUMNS = 3, MAX_WIDTH = 720, MARGIN = 6, TIGHT_ROW = 9, HEADING = LINE + 2 };

typedef struct Columns {
    Screen *screen; /* NULL to count the columns, and draw nothing */
    pf_rect box;
    int rows, row_height;
    int column, row;
} Columns;

/* A new column is begun unless this one has room for `needed` rows. */
static pf_rect next_row(Columns *columns, int needed) {
    if (columns->row + needed > columns->rows) {
        columns->column++;
        columns->row = 0;
    }
    int width = columns->box.width / COLUMNS;
    pf_rect row = {columns->box.x + columns->column * width,
                   columns->box.y + columns->row++ * columns->row_height, width,
                   columns->row_height};
    return inset(row, MARGIN, 0);
}

static void list_menu(Columns *columns, const Menu *menu) {
    pf_rect title = next_row(columns, 3);
    if (columns->screen) {
        screen_fill(columns->screen, inset(title, -2, 0), INK_PANEL);
        screen_text(columns->screen, title, PF_ALIGN_LEFT, INK_BRIGHT, "%s", menu->title);
    }
    const Action *action = NULL;
    for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
        pf_rect row = action->keys && *action->label ? next_row(columns, 1) : (pf_rect){0};
        if (columns->screen && row.width > 0) {
            int length = (int)(action->run ? strcspn(action->keys, " ") : strlen(action->keys));
            screen_text(columns->screen, row, PF_ALIGN_RIGHT, INK_ACCENT, "%.*s", length,
                        action->keys);
            screen_text(columns->screen, row, PF_ALIGN_LEFT, INK_TEXT, "%.*s",
                        (int)strcspn(action->label, "."), action->label);
        }
    }
}

/* Gives the number of columns that it takes. */
static int list_menus(Columns columns, const Menu *menus) {
    for (const Menu *menu = menus; menu->title; menu++) {
        list_menu(&columns, menu);
    }
    return columns.column + 1;
}

static void touch_help(Document *document, const Touch *touch) {
    ui_of(document)->shows_help &= touch->phase != PHASE_PRESS;
}

void help_draw(Ui *ui) {
    Screen *screen = &ui->screen;
    pf_rect box = screen->controls->viewport;
    ui_area(ui, box, touch_help, 0, NULL);
    Columns columns = {.rows = 3};
    while (list_menus(columns, ui->menus) > COLUMNS) {
        columns.rows++;
    }
    int frame = HEADING + MARGIN;
    columns.row_height = pf_clamp((box.height - frame) / columns.rows, TIGHT_ROW, LINE);
    if (box.width > MAX_WIDTH) {
        box = inset(box, (box.width - MAX_WIDTH) / 2,
                    pf_max(box.height - frame - columns.rows * columns.row_height, 0) / 2);
    }
    screen_fill(screen, box, INK_DESK);
    screen_outline(screen, box, INK_HOVER);
    box = inset(box, 1, 1);
    ui_heading(ui, cut_top(&box, HEADING), "Keys. The menus have the rest; any key closes this.");
    columns.screen = screen;
    columns.box = inset(box, 0, 2);
    list_menus(columns, ui->menus);
}
