/* The list of keys, in three columns of about one length. */
#include "edit/ui/ui.h"

enum { COLUMNS = 3, MAX_WIDTH = 720, MARGIN = 6, TIGHT_ROW = 9 };

typedef struct Columns {
    Screen *screen; /* NULL to count the columns, and draw nothing */
    pf_rect box;
    int rows, row_height;
    int column, row;
} Columns;

/* A new column is begun unless this one has space for `needed` rows. */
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
        ui_fill(columns->screen, inset(title, -2, 0), COLOR_PANEL);
        pf__ui_label(columns->screen, title, PF_ALIGN_LEFT, COLOR_BRIGHT, "%s", menu->title);
    }
    const Action *action = NULL;
    for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
        pf_rect row = action->keys ? next_row(columns, 1) : (pf_rect){0};
        if (columns->screen && row.width > 0) {
            pf__ui_text(columns->screen, row, PF_ALIGN_RIGHT, COLOR_ACCENT, first_key(action));
            pf__ui_label(columns->screen, row, PF_ALIGN_LEFT, COLOR_TEXT, "%.*s",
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

static void on_help(Document *document, const PointerEvent *pointer) {
    ui_of(document)->shows_help &= pointer->phase != PHASE_PRESS;
}

void help_draw(Ui *ui) {
    Screen *screen = &ui->screen;
    pf_rect box = screen->canvas->viewport;
    ui_area(ui, box, on_help, 0, NULL);
    Columns columns = {.rows = 3};
    while (list_menus(columns, ui->menus) > COLUMNS) {
        columns.rows++;
    }
    int frame = TITLE_HEIGHT + MARGIN;
    columns.row_height = pf_clamp((box.height - frame) / columns.rows, TIGHT_ROW, LINE);
    if (box.width > MAX_WIDTH) {
        box = inset(box, (box.width - MAX_WIDTH) / 2,
                    pf_max(box.height - frame - columns.rows * columns.row_height, 0) / 2);
    }
    box = pf__ui_window(screen, box, "Keys. The menus have the rest; any key closes this.");
    ui_fill(screen, box, COLOR_DESK);
    columns.screen = screen;
    columns.box = inset(box, 0, 2);
    list_menus(columns, ui->menus);
}
