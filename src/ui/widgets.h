/* The one set of widgets: for games' menus and dialogue, the runner's forms, and the editors. A
 * widget is a call that draws, or that applies a UiInput to a small struct which its user keeps.
 * None knows a window or allocates. A program links only the files that it calls. */
#ifndef PF_UI_WIDGETS_H
#define PF_UI_WIDGETS_H

#include <pageflip/draw.h>
#include <pageflip/numbers.h>
#include <pageflip/ui.h>

#include "input/devices.h"
#include "input/gesture.h"
#include "input/typing.h"

/* Where widgets go. Layout needs only the first three, so a game's update can find what is under
 * the pointer with no canvas. */
typedef struct Screen {
    pf_gfx *gfx;
    pf_size size;
    const pf_look *theme;
    pf_canvas *canvas; /* with its origin at 0, 0 */
    uint32_t *art;     /* the editors' true-colour layer beneath it, as 0xRRGGBB */
    pf_image icons;    /* theirs too */
} Screen;

/* ---- Layout: each cut takes a strip off a box, and returns it. ---- */

static inline pf_rect cut_top(pf_rect *box, int height) {
    height = pf_clamp(height, 0, box->height);
    box->y += height;
    box->height -= height;
    return (pf_rect){box->x, box->y - height, box->width, height};
}

static inline pf_rect cut_bottom(pf_rect *box, int height) {
    height = pf_clamp(height, 0, box->height);
    box->height -= height;
    return (pf_rect){box->x, box->y + box->height, box->width, height};
}

static inline pf_rect cut_left(pf_rect *box, int width) {
    width = pf_clamp(width, 0, box->width);
    box->x += width;
    box->width -= width;
    return (pf_rect){box->x - width, box->y, width, box->height};
}

static inline pf_rect cut_right(pf_rect *box, int width) {
    width = pf_clamp(width, 0, box->width);
    box->width -= width;
    return (pf_rect){box->x + box->width, box->y, width, box->height};
}

static inline pf_rect inset(pf_rect box, int across, int down) {
    return (pf_rect){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

/* ---- requests.c ---- */

/* What a key or button asks for. */
enum {
    UI_LEFT = 1 << 0,
    UI_RIGHT = 1 << 1,
    UI_UP = 1 << 2,
    UI_DOWN = 1 << 3,
    UI_ENTER = 1 << 4,
    UI_SPACE = 1 << 5,
    UI_CLICK = 1 << 6,
    UI_CANCEL = 1 << 7,
    UI_TAB = 1 << 8,
    UI_DELETE = 1 << 9,
    UI_BACKSPACE = 1 << 10, /* a text field goes by the "\b" that this types */
    UI_HOME = 1 << 11,
    UI_END = 1 << 12,
    UI_ARROWS = UI_LEFT | UI_RIGHT | UI_UP | UI_DOWN,
    UI_CONFIRM = UI_ENTER | UI_SPACE,
    UI_CHOOSE = UI_CONFIRM | UI_CLICK
};

typedef struct UiInput {
    int requests;
    const char *typed; /* or NULL */
    pf_point mouse;
    bool mouse_moved;
    int wheel;
    bool is_tap;            /* the click is a finger's */
    int drag_from, drag_to; /* a finger's way down from `mouse`, on the last step and on this */
} UiInput;

typedef struct KeyRepeat {
    int arrows, steps; /* which are held, and for how long */
} KeyRepeat;

/* Each is -1, 0 or 1. */
static inline int ui_across(int requests) {
    return !!(requests & UI_RIGHT) - !!(requests & UI_LEFT);
}
static inline int ui_down(int requests) { return !!(requests & UI_DOWN) - !!(requests & UI_UP); }

/* Of the keyboard, the mouse and every pad, for one of `rate` steps a second. Every player's keys
 * for walking work too, but for those that type while `is_typing`. */
int pf__ui_requests_of_devices(const Devices *devices, const Actions *actions, bool is_typing,
                               KeyRepeat *repeat, int rate);
/* Of the key with this label, such as "Esc". */
int pf__ui_requests_of_key(const char *label);

/* ---- pointer.c ---- */

/* If the pointer is doing anything, puts that in place of the mouse's part of `input`. */
void pf__pointer_apply(Gesture *gesture, const PlayerInput *now, const PlayerInput *before,
                       UiInput *input);

/* ---- panel.c: these and the list work in any palette, as does pf_draw_panel ---- */

static inline void ui_fill(const Screen *screen, pf_rect box, int color) {
    pf_fill_rect(screen->canvas, box.x, box.y, box.width, box.height, color);
}

static inline void ui_outline(const Screen *screen, pf_rect box, int color) {
    pf_draw_rect(screen->canvas, box.x, box.y, box.width, box.height, color);
}

/* Confines drawing to a box within the present one, which it returns for ui_unclip. */
static inline pf_rect ui_clip(const Screen *screen, pf_rect box) {
    pf_rect before = screen->canvas->viewport;
    screen->canvas->viewport = pf_rect_intersection(box, before);
    return before;
}

static inline void ui_unclip(const Screen *screen, pf_rect before) {
    screen->canvas->viewport = before;
}

pf_size pf__ui_measure(const Screen *screen, Span text);
static inline int ui_width(const Screen *screen, const char *text) {
    return pf__ui_measure(screen, span_of(text)).width;
}
/* One line, in the middle of a box's height. */
void pf__ui_text(const Screen *screen, pf_rect box, pf_align align, int color, Span text);
/* The same, formatted, and cut to the box. */
void pf__ui_label(const Screen *screen, pf_rect box, pf_align align, int color, const char *format,
                  ...) PF_PRINTF(5);

/* ---- list.c ---- */

typedef struct List {
    int count, cursor, top; /* a cursor of -1 is on no item */
    int rows, row_height;   /* that show */
    pf_rect box;
} List;

enum { SCROLL_BAR_WIDTH = 4 };

/* Scrolls no further than it must to show the cursor. */
static inline void list_reveal(List *list) {
    list->top = pf_clamp(list->top, list->cursor - list->rows + 1, list->cursor);
}

/* One past the last item that shows. */
static inline int list_end(const List *list) { return pf_min(list->top + list->rows, list->count); }

static inline pf_rect list_item_box(const List *list, int item) {
    return (pf_rect){list->box.x, list->box.y + (item - list->top) * list->row_height,
                     list->box.width, list->row_height};
}

/* Fits it to a box, less a scroll bar if it needs one, with its cursor in sight. */
void pf__list_place(List *list, pf_rect box, int row_height, int count);
/* The item at a point, or -1. */
int pf__list_item_at(const List *list, pf_point at);
/* Up and down move the cursor by an item, and left and right by a screenful. The wheel scrolls, as
 * do a drag and a click on `frame` above or below the items. True if the cursor's item was chosen.
 */
bool pf__list_step(List *list, pf_rect frame, const UiInput *input);
/* Draws the cursor's bar if it is on this item, and returns the colour for the item's text. */
int pf__list_draw_item(const Screen *screen, const List *list, int item, bool enabled);

/* ---- window.c: these and the text field need a palette of their own, from a Theme ---- */

typedef enum UiColor {
    COLOR_CLEAR,
    COLOR_EDGE,
    COLOR_DESK,
    COLOR_PANEL,
    COLOR_RAISED,
    COLOR_HOVER,
    COLOR_FAINT,
    COLOR_TEXT,
    COLOR_BRIGHT,
    COLOR_ACCENT,
    COLOR_CHOSEN,
    COLOR_WARNING,
    COLOR_VALUE,
    COLOR_TITLE_TOP,
    COLOR_TITLE_BOTTOM,
    THEME_COLORS
} UiColor;

enum { TITLE_HEIGHT = 17, TITLE_RAMP = 32 };
enum { BUTTON_RAISED = 1, BUTTON_HOVERED = 2, BUTTON_ON = 4, BUTTON_FOCUSED = 8 };

typedef struct Theme {
    pf_look look;
    pf_palette palette;
} Theme;

/* From 0 to 255. */
static inline int ui_brightness(pf_color color) {
    return (color.r * 2 + color.g * 5 + color.b) / 8;
}

/* `colors` has 0xRRGGBB for each UiColor, and for any of the caller's own up to TITLE_RAMP. */
void pf__theme_build(Theme *theme, const uint32_t *colors, int count);
/* A panel with a shadow, and a title bar unless `title` is NULL. Returns the box for the rest. */
pf_rect pf__ui_window(const Screen *screen, pf_rect box, const char *title);
/* Returns the colour of its label, for an icon to have. */
int pf__ui_button(const Screen *screen, pf_rect box, int flags, Span label);
/* Wrapped text, in the middle of a box's height. Returns the height that it needs, so a box of no
 * height measures it. */
int pf__ui_paragraph(const Screen *screen, pf_rect box, pf_align align, int color,
                     const char *text);
void pf__list_draw_scroll_bar(const Screen *screen, const List *list);

/* ---- field.c ---- */

/* Moves the caret, deletes and types. True if the text changed. */
bool pf__text_field_step(TextField *field, const UiInput *input);
/* `focused` is the field, if it has the keys. Returns the box that the text takes. */
pf_rect pf__text_field_draw(const Screen *screen, pf_rect box, int color, const char *text,
                            const TextField *focused);

#endif
