#include "ui/form.h"

#include <pageflip/draw.h>
#include <pageflip/text.h>

enum {
    SHADOW,
    PANEL,
    EDGE_DARK,
    EDGE_LIGHT,
    BAR,
    INK,
    INK_FAINT,
    INK_VALUE,
    GOLD,
    TITLE_RAMP = 16,
    BACKDROP_RAMP = 64,
    BACKDROP_SHADES = 64
};

enum {
    SMALLEST_WIDTH = 320,
    SMALLEST_HEIGHT = 200,
    PANEL_WIDTH = 312,
    TITLE_HEIGHT = 18,
    HINT_HEIGHT = 17,
    ROW_HEIGHT = 12,
    MARGIN = 5,
    MAX_SHOWN = 11,
    MESSAGE_HEIGHT = 3 * 10 + MARGIN,
    LABEL_X = 8,
    CELL_X = 106,
    CELL_WIDTH = 100,
    CHOICE_X = 172,
    CHOICE_WIDTH = 132
};

static void set_colors(pf_palette *palette) {
    static const pf_color colors[] = {
        [SHADOW] = {4, 4, 12},         [PANEL] = {24, 28, 64},        [EDGE_DARK] = {12, 14, 36},
        [EDGE_LIGHT] = {96, 108, 184}, [BAR] = {52, 64, 140},         [INK] = {232, 236, 248},
        [INK_FAINT] = {144, 152, 200}, [INK_VALUE] = {128, 216, 240}, [GOLD] = {255, 212, 88},
    };
    for (int i = 0; i < PF_COUNT(colors); i++) {
        palette->colors[i] = colors[i];
    }
    pf_palette_ramp(palette, TITLE_RAMP, TITLE_HEIGHT, pf_rgb(84, 96, 196), pf_rgb(36, 42, 108));
    pf_palette_ramp(palette, BACKDROP_RAMP, BACKDROP_SHADES, pf_rgb(6, 6, 16),
                    pf_rgb(92, 100, 140));
}

/* A whole multiple or fraction of the screen that is about 320x200. */
pf_canvas *pf__form_canvas_create(pf_gfx *gfx, pf_size screen, pf_error *error) {
    int times =
        1 + pf_max((SMALLEST_WIDTH - 1) / screen.width, (SMALLEST_HEIGHT - 1) / screen.height);
    int over = pf_max(1, pf_min(screen.width / SMALLEST_WIDTH, screen.height / SMALLEST_HEIGHT));
    pf_canvas *canvas =
        pf_canvas_create(gfx, pf_min(screen.width * times / over, 3 * SMALLEST_WIDTH),
                         pf_min(screen.height * times / over, 4 * SMALLEST_HEIGHT), error);
    if (canvas) {
        set_colors(&canvas->palette);
    }
    return canvas;
}

/* ---- Layout ---- */

static int rows_shown(const FormView *view) { return pf_min(view->row_count, MAX_SHOWN); }

/* From the panel's top. */
static int first_row_y(const FormView *view) {
    return TITLE_HEIGHT + MARGIN + (view->headings[0] ? ROW_HEIGHT : 0);
}

static pf_rect panel_box(const FormView *view, const pf_canvas *canvas) {
    int height = first_row_y(view) + rows_shown(view) * ROW_HEIGHT + MARGIN + HINT_HEIGHT +
                 (view->message ? MESSAGE_HEIGHT : 0);
    return (pf_rect){(canvas->width - PANEL_WIDTH) / 2, (canvas->height - height) / 2, PANEL_WIDTH,
                     height};
}

void pf__form_scroll(FormView *view) {
    view->top_row = pf_clamp(view->top_row, view->row - MAX_SHOWN + 1, view->row);
    view->top_row = pf_clamp(view->top_row, 0, view->row_count - rows_shown(view));
}

bool pf__form_point_at(FormView *view, const pf_canvas *canvas, pf_point at) {
    pf_rect rows = panel_box(view, canvas);
    rows.y += first_row_y(view);
    rows.height = rows_shown(view) * ROW_HEIGHT;
    if (!pf_rect_contains(rows, at.x, at.y)) {
        return false;
    }
    int x = at.x - rows.x;
    view->row = view->top_row + (at.y - rows.y) / ROW_HEIGHT;
    view->column = view->rows[view->row].cell_count == 1
                       ? x < CHOICE_X - MARGIN || x >= CHOICE_X + CHOICE_WIDTH / 3
                       : x >= CELL_X + CELL_WIDTH;
    return true;
}

/* ---- Drawing ---- */

static void draw_backdrop(pf_canvas *canvas, const pf_canvas *game) {
    pf_remap shades;
    for (int i = 0; i < 256; i++) {
        pf_color color = game->palette.colors[i];
        int brightness = (color.r * 2 + color.g * 5 + color.b) / 8;
        shades.to[i] = (uint8_t)(BACKDROP_RAMP + brightness * BACKDROP_SHADES / 256);
    }
    pf_draw_pixels(
        canvas, &(pf_pixels){game->pixels, game->width, game->height, game->pitch}, 0, 0,
        &(pf_image_style){.width = canvas->width, .height = canvas->height, .remap = &shades});
}

static void label(pf_canvas *canvas, int x, int y, int color, pf_align align, const char *text) {
    pf_text_style style = {
        .color = color, .align = align, .shadow = {1, 1}, .shadow_color = SHADOW};
    pf_draw_text_with(canvas, x, y + 2, &style, "%s", text);
}

static void draw_panel(const FormView *view, pf_canvas *canvas, int height) {
    pf_fill_rect(canvas, -1, -1, PANEL_WIDTH + 4, height + 4, SHADOW);
    pf_fill_rect(canvas, 0, 0, PANEL_WIDTH, height, PANEL);
    for (int y = 0; y < TITLE_HEIGHT; y++) {
        pf_fill_rect(canvas, 0, y, PANEL_WIDTH, 1, TITLE_RAMP + y);
    }
    pf_fill_rect(canvas, 0, TITLE_HEIGHT, PANEL_WIDTH, 1, EDGE_DARK);
    pf_fill_rect(canvas, 0, height - HINT_HEIGHT, PANEL_WIDTH, HINT_HEIGHT, EDGE_DARK);
    pf_draw_rect(canvas, 0, 0, PANEL_WIDTH, height, EDGE_LIGHT);
    label(canvas, PANEL_WIDTH / 2, 3, GOLD, PF_ALIGN_CENTER, view->title);
    label(canvas, PANEL_WIDTH / 2, height - HINT_HEIGHT + 2, INK_FAINT, PF_ALIGN_CENTER,
          view->hint);
    if (view->message) {
        pf_text_style style = {.color = INK_VALUE,
                               .align = PF_ALIGN_CENTER,
                               .wrap_width = PANEL_WIDTH - 2 * LABEL_X,
                               .line_height = 10};
        int spare =
            MESSAGE_HEIGHT - pf_measure_text(canvas->gfx, &style, "%s", view->message).height;
        pf_fill_rect(canvas, LABEL_X, height - HINT_HEIGHT - MESSAGE_HEIGHT,
                     PANEL_WIDTH - 2 * LABEL_X, 1, BAR);
        pf_draw_text_with(canvas, PANEL_WIDTH / 2,
                          height - HINT_HEIGHT - MESSAGE_HEIGHT + pf_max(spare / 2, 0) + 1, &style,
                          "%s", view->message);
    }
    for (int column = 0; column < 2 && view->headings[column]; column++) {
        label(canvas, CELL_X + column * CELL_WIDTH + 2, TITLE_HEIGHT + MARGIN, INK_FAINT,
              PF_ALIGN_LEFT, view->headings[column]);
    }
}

static void draw_row(pf_canvas *canvas, const FormRow *row, int y, bool chosen, int column) {
    if (chosen) {
        pf_fill_rect(canvas, 3, y, PANEL_WIDTH - 9, ROW_HEIGHT, BAR);
    }
    label(canvas, LABEL_X, y,
          row->is_faint ? INK_FAINT
          : chosen      ? GOLD
                        : INK,
          PF_ALIGN_LEFT, row->label);
    label(canvas, CHOICE_X + CHOICE_WIDTH, y, INK_VALUE, PF_ALIGN_RIGHT, row->note);
    if (row->cell_count == 1) {
        label(canvas, CHOICE_X, y, chosen ? GOLD : BAR, PF_ALIGN_LEFT, "◀");
        label(canvas, CHOICE_X + CHOICE_WIDTH, y, chosen ? GOLD : BAR, PF_ALIGN_RIGHT, "▶");
        label(canvas, CHOICE_X + CHOICE_WIDTH / 2, y, INK_VALUE, PF_ALIGN_CENTER, row->cells[0]);
    }
    for (int cell = 0; row->cell_count == 2 && cell < 2; cell++) {
        int x = CELL_X + cell * CELL_WIDTH;
        if (chosen && cell == column) {
            pf_fill_rect(canvas, x, y, CELL_WIDTH, ROW_HEIGHT, GOLD);
            pf_draw_text(canvas, x + 2, y + 2, EDGE_DARK, "%s", row->cells[cell]);
        } else {
            label(canvas, x + 2, y, INK_VALUE, PF_ALIGN_LEFT, row->cells[cell]);
        }
    }
}

static void draw_scroll_bar(const FormView *view, pf_canvas *canvas) {
    int track = MAX_SHOWN * ROW_HEIGHT;
    int top = view->top_row * track / view->row_count;
    int bottom = (view->top_row + MAX_SHOWN) * track / view->row_count;
    pf_fill_rect(canvas, PANEL_WIDTH - 5, first_row_y(view), 3, track, EDGE_DARK);
    pf_fill_rect(canvas, PANEL_WIDTH - 5, first_row_y(view) + top, 3, bottom - top, INK_FAINT);
}

/* It grows down from the hint, and up only where the canvas ends; nothing moves to make room. */
static void draw_notice(const FormView *view, pf_canvas *canvas, pf_rect panel) {
    pf_text_style style = {.color = EDGE_DARK,
                           .align = PF_ALIGN_CENTER,
                           .wrap_width = PANEL_WIDTH - LABEL_X,
                           .line_height = 9};
    int text_height = pf_measure_text(canvas->gfx, &style, "%s", view->notice).height;
    int height = pf_max(text_height + 4, HINT_HEIGHT);
    int y = pf_min(panel.height - HINT_HEIGHT, canvas->height - panel.y - height);
    pf_fill_rect(canvas, 0, y, PANEL_WIDTH, height, GOLD);
    pf_draw_text_with(canvas, PANEL_WIDTH / 2, y + (height - text_height + 1) / 2, &style, "%s",
                      view->notice);
}

void pf__form_draw(const FormView *view, pf_canvas *canvas, const pf_canvas *game) {
    pf_reset_view(canvas);
    draw_backdrop(canvas, game);
    pf_rect box = panel_box(view, canvas);
    pf_set_origin(canvas, box.x, box.y);
    draw_panel(view, canvas, box.height);
    for (int i = 0; i < rows_shown(view); i++) {
        int row = view->top_row + i;
        draw_row(canvas, &view->rows[row], first_row_y(view) + i * ROW_HEIGHT, row == view->row,
                 view->column);
    }
    if (view->row_count > MAX_SHOWN) {
        draw_scroll_bar(view, canvas);
    }
    if (view->notice[0]) {
        draw_notice(view, canvas, box);
    }
}
