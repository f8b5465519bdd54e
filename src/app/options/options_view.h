/* How the options screen looks. It has a canvas and a palette of its own, so it is readable in any
 * game. */
#ifndef PF_APP_OPTIONS_OPTIONS_VIEW_H
#define PF_APP_OPTIONS_OPTIONS_VIEW_H

#include <pageflip/canvas.h>
#include <pageflip/input.h>

enum { VIEW_MAX_ROWS = PF_MAX_ACTIONS + 2, VIEW_CELL_CHARACTERS = 12, VIEW_TEXT_SIZE = 48 };
enum { VIEW_NOTICE_SIZE = 256 };

typedef struct ViewRow {
    char label[VIEW_TEXT_SIZE];
    char cells[2][VIEW_TEXT_SIZE];
    char note[VIEW_TEXT_SIZE]; /* at the right of a button */
    bool is_faint;
    int cell_count; /* 0 for a button, 1 for a choice, 2 for a row of the table */
} ViewRow;

typedef struct OptionsView {
    char title[VIEW_TEXT_SIZE];
    const char *headings[2]; /* NULL if there is no table */
    const char *hint;
    const char *message;           /* under the rows; or NULL */
    char notice[VIEW_NOTICE_SIZE]; /* over the hint, unless empty */
    ViewRow rows[VIEW_MAX_ROWS];
    int row_count;
    int row, column, top_row;
} OptionsView;

pf_canvas *pf__view_canvas_create(pf_gfx *gfx, pf_size screen, pf_error *error);
/* Scrolls until the chosen row shows. */
void pf__view_scroll(OptionsView *view);
/* Chooses the row and column at a pixel of the canvas; false if there is no row there. A choice has
 * column 0 on its left arrow. */
bool pf__view_point_at(OptionsView *view, const pf_canvas *canvas, pf_point at);
/* Draws it over a dimmed picture of the game. */
void pf__view_draw(const OptionsView *view, pf_canvas *canvas, const pf_canvas *game);

#endif
