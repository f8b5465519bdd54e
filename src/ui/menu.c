#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

#include <pageflip/draw.h>

#include "base/mistakes.h"

enum { TITLE_GAP = 3, COLUMN_GAP = 12, BAR_OVERHANG = 3, FARTHEST = 1 << 16 };

/* ---- Contents: the title and then each item, with a zero after each ---- */

static bool append(pf_menu *menu, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > sizeof menu->opaque.text - (size_t)menu->opaque.used) {
        return false;
    }
    for (const char *c = text; *c; c++) {
        menu->opaque.text[menu->opaque.used++] = (char)(*c == '\n' || *c == '\r' ? ' ' : *c);
    }
    menu->opaque.used++;
    return true;
}

static const char *after(const char *text) { return text + strlen(text) + 1; }

bool pf__add_menu_item(pf_menu *menu, bool enabled, const char *text) {
    if (menu->count == PF_MAX_MENU_ITEMS || !append(menu, text)) {
        return false;
    }
    menu->opaque.disabled[menu->count++] = !enabled;
    return true;
}

static bool check_fit(bool fits, const char *call) {
    if (!fits) {
        pf__doubt(NULL, call, "some of the menu is left out; one holds %d items and %d bytes",
                  PF_MAX_MENU_ITEMS, PF_MAX_MENU_BYTES);
    }
    return fits;
}

bool pf_open_menu(pf_menu *menu, const pf_menu_desc *desc) {
    const pf_menu_desc chosen = desc ? *desc : (pf_menu_desc){0};
    *menu = (pf_menu){.open = true,
                      .cursor = pf_clamp(chosen.cursor, 0, PF_MAX_MENU_ITEMS - 1),
                      .opaque = {.anchor = (int32_t)chosen.anchor,
                                 .offset = {pf_clamp(chosen.offset.x, -FARTHEST, FARTHEST),
                                            pf_clamp(chosen.offset.y, -FARTHEST, FARTHEST)},
                                 .width = chosen.width,
                                 .rows = chosen.rows,
                                 .player = chosen.player,
                                 .must_choose = chosen.must_choose,
                                 .stays_open = chosen.stays_open,
                                 .pause_cancels = chosen.pause_cancels}};
    bool fits = append(menu, chosen.title ? chosen.title : "");
    menu->opaque.used = pf_max(menu->opaque.used, 1);
    for (const char *const *item = chosen.items; item && *item; item++) {
        fits = fits && pf__add_menu_item(menu, true, *item);
    }
    if ((unsigned)chosen.anchor > PF_ANCHOR_BOTTOM_RIGHT) {
        pf__mistake(NULL, __func__, "%d is no pf_anchor", (int)chosen.anchor);
    }
    return check_fit(fits, __func__);
}

bool pf_add_menu_item(pf_menu *menu, bool enabled, const char *format, ...) {
    char text[PF_MAX_MENU_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!menu->open) {
        pf__mistake(NULL, __func__, "the menu is closed; open it, or its dialogue, first");
        return false;
    }
    return length >= 0 && check_fit(pf__add_menu_item(menu, enabled, text), __func__);
}

void pf_close_menu(pf_menu *menu) { menu->open = false; }

/* ---- Layout ---- */

typedef struct Layout {
    pf_rect box, list;
    int line_height, rows;
    int cursor, top;
} Layout;

static int widest_line(const pf_menu *menu, const Surface *surface) {
    int widest = 0;
    const char *text = menu->opaque.text;
    for (int i = 0; i <= menu->count; i++, text = after(text)) {
        Span right = span_of(text);
        int width = pf__ui_text_width(surface, pf__span_cut(&right, '\t'));
        width += right.text ? COLUMN_GAP + pf__ui_text_width(surface, right) : 0;
        widest = pf_max(widest, width);
    }
    return widest;
}

static int place(bool centered, bool at_start, int offset, int room) {
    if (centered) {
        return room / 2 + offset;
    }
    return at_start ? offset : room - offset;
}

static Layout lay_out(const pf_menu *menu, const Surface *surface) {
    const int padding = surface->look->padding;
    const bool centered = menu->opaque.anchor == PF_ANCHOR_CENTER;
    const bool left =
        menu->opaque.anchor == PF_ANCHOR_TOP_LEFT || menu->opaque.anchor == PF_ANCHOR_BOTTOM_LEFT;
    const bool high =
        menu->opaque.anchor == PF_ANCHOR_TOP_LEFT || menu->opaque.anchor == PF_ANCHOR_TOP_RIGHT;
    Layout layout = {.line_height = pf__ui_line_height(surface)};

    int heading = menu->opaque.text[0] ? layout.line_height + TITLE_GAP : 0;
    int room =
        surface->size.height - (centered ? 0 : menu->opaque.offset.y) - 2 * padding - heading;
    layout.rows = pf_min(menu->opaque.rows > 0 ? menu->opaque.rows : menu->count, menu->count);
    layout.rows = pf_clamp(room / layout.line_height, 1, layout.rows);
    layout.cursor = pf_clamp(menu->cursor, 0, menu->count - 1);
    layout.top = pf_clamp(menu->opaque.top, layout.cursor - layout.rows + 1, layout.cursor);

    pf_rect box = {.height = layout.rows * layout.line_height + heading + 2 * padding};
    box.width =
        menu->opaque.width > 0 ? menu->opaque.width : widest_line(menu, surface) + 2 * padding;
    box.width = pf_min(box.width, surface->size.width);
    box.x = place(centered, left, menu->opaque.offset.x, surface->size.width - box.width);
    box.y = place(centered, high, menu->opaque.offset.y, surface->size.height - box.height);
    layout.box = box;
    layout.list =
        (pf_rect){box.x + padding - BAR_OVERHANG, box.y + padding + heading,
                  box.width - 2 * (padding - BAR_OVERHANG), layout.rows * layout.line_height};
    return layout;
}

/* ---- Input ---- */

/* The item under the pointer, or -1. */
static int item_at(const pf_menu *menu, const Layout *layout, pf_point at) {
    int item = menu->opaque.top + (at.y - layout->list.y) / layout->line_height;
    return pf_rect_contains(layout->list, at.x, at.y) && item < menu->count ? item : -1;
}

/* By the wheel, or by a click on the margin where an arrow shows. */
static int rows_scrolled(const Layout *layout, const UiInput *input) {
    pf_point at = input->mouse;
    if (input->click && pf_rect_contains(layout->box, at.x, at.y)) {
        return (at.y >= layout->list.y + layout->list.height) - (at.y < layout->list.y);
    }
    return -pf_clamp(input->wheel, -PF_MAX_MENU_ITEMS, PF_MAX_MENU_ITEMS);
}

int pf__menu_step(pf_menu *menu, const Surface *surface, const UiInput *input) {
    if (!menu->open) {
        return PF_WAITING;
    }
    const Layout layout = lay_out(menu, surface);
    const int last = menu->count - 1;
    const int leap = menu->count > layout.rows ? input->leap * layout.rows : 0;
    int cursor = pf_clamp(pf_wrap(layout.cursor + input->step, menu->count) + leap, 0, last);
    int top = pf_clamp(layout.top, cursor - layout.rows + 1, cursor);
    menu->opaque.top = pf_clamp(top + rows_scrolled(&layout, input), 0, menu->count - layout.rows);
    menu->cursor = pf_clamp(cursor, menu->opaque.top, menu->opaque.top + layout.rows - 1);

    /* A pointer at rest must not fight the keys. */
    int pointed = item_at(menu, &layout, input->mouse);
    if (pointed >= 0 && (input->mouse_moved || input->click || input->wheel)) {
        menu->cursor = pointed;
    }
    bool picks = input->confirm || (input->click && pointed >= 0);
    if (picks && menu->count > 0 && !menu->opaque.disabled[menu->cursor]) {
        menu->open = menu->opaque.stays_open;
        return menu->cursor;
    }
    if (input->cancel && !menu->opaque.must_choose) {
        menu->open = false;
        return PF_CANCELLED;
    }
    return PF_WAITING;
}

/* ---- Drawing ---- */

static void draw_line(pf_canvas *canvas, const Surface *surface, pf_rect row, int color,
                      const char *text) {
    int y = row.y + (row.height - pf__ui_font_height(surface) + 1) / 2;
    Span right = span_of(text);
    Span left = pf__span_cut(&right, '\t');
    pf__ui_draw_text(canvas, row.x + BAR_OVERHANG, y, surface->look, color, left);
    if (right.text) {
        int x = row.x + row.width - BAR_OVERHANG - pf__ui_text_width(surface, right);
        pf__ui_draw_text(canvas, x, y, surface->look, color, right);
    }
}

static void draw_items(pf_canvas *canvas, const pf_menu *menu, const Surface *surface,
                       const Layout *layout) {
    const pf_look *look = surface->look;
    pf_rect row = {layout->list.x, layout->list.y, layout->list.width, layout->line_height};
    const char *text = after(menu->opaque.text);
    for (int i = 0; i < pf_min(menu->count, layout->top + layout->rows); i++, text = after(text)) {
        if (i < layout->top) {
            continue;
        }
        int color = look->text.color;
        if (i == layout->cursor) {
            pf_remap_rect(canvas, row.x, row.y, row.width, row.height, &look->bar);
            color = look->accent_color;
        }
        draw_line(canvas, surface, row, menu->opaque.disabled[i] ? look->disabled_color : color,
                  text);
        row.y += row.height;
    }
}

void pf_draw_menu(pf_canvas *canvas, const pf_menu *menu, const pf_look *look) {
    if (!menu->open) {
        return;
    }
    look = pf__look_or_plain(look);
    const Surface surface = surface_of(canvas, look);
    const Layout layout = lay_out(menu, &surface);
    const pf_rect list = layout.list;
    pf_canvas screen = *canvas;
    screen.origin = (pf_point){0};
    screen.viewport = pf_rect_intersection(canvas->viewport, layout.box);

    pf_draw_panel(&screen, layout.box, look);
    draw_line(&screen, &surface,
              (pf_rect){list.x, layout.box.y + look->padding - 1, list.width, layout.line_height},
              look->accent_color, menu->opaque.text);
    draw_items(&screen, menu, &surface, &layout);
    int middle = list.x + list.width / 2;
    if (layout.top > 0) {
        pf__ui_draw_arrow(&screen, middle, list.y - 3, -1, look->accent_color);
    }
    if (layout.top + layout.rows < menu->count) {
        pf__ui_draw_arrow(&screen, middle, list.y + list.height + 2, 1, look->accent_color);
    }
}
