/* What the editors draw on. A document may use all 256 indices, so its art goes into true colour,
 * and the controls onto a canvas of their own, which lies over that. */
#ifndef PF_TOOLS_EDIT_UI_SCREEN_H
#define PF_TOOLS_EDIT_UI_SCREEN_H

#include <pageflip/draw.h>
#include <pageflip/text.h>

enum { MIN_WIDTH = 640, MIN_HEIGHT = 400 };
enum { LINE = 12 }; /* the height of a row of text */

/* The indices of the controls' canvas. */
typedef enum Ink {
    INK_CLEAR,
    INK_EDGE,
    INK_DESK,
    INK_PANEL,
    INK_RAISED,
    INK_HOVER,
    INK_FAINT,
    INK_TEXT,
    INK_BRIGHT,
    INK_ACCENT,
    INK_CHOSEN,
    INK_WARNING,
    INK_OBJECT,
    /* These let the art show through. */
    INK_GRID,
    INK_FINE_GRID,
    INK_SHADE,
    INK_GLOW,
    INK_SOLID,
    INK_ONE_WAY,
    INK_LADDER,
    INK_COUNT
} Ink;

typedef enum Icon {
    ICON_PENCIL,
    ICON_ERASER,
    ICON_LINE,
    ICON_BOX,
    ICON_FILLED_BOX,
    ICON_ELLIPSE,
    ICON_FILLED_ELLIPSE,
    ICON_FILL,
    ICON_PICKER,
    ICON_SELECT,
    ICON_SHADE,
    ICON_OBJECTS,
    ICON_FIGURE,
    ICON_EYE,
    ICON_PLUS,
    ICON_MINUS,
    ICON_UP,
    ICON_DOWN,
    ICON_PLAY,
    ICON_ONION,
    ICON_TICK,
    ICON_CROSS,
    ICON_LOCK,
    ICON_PICTURE,
    ICON_TERRAIN,
    ICON_COUNT
} Icon;

enum { ICON_SIDE = 12 };

typedef struct Screen {
    pf_size size;
    uint32_t *art; /* 0xRRGGBB, row by row; after screen_finish, the whole picture */
    pf_canvas *controls;
    pf_gfx *gfx;
    pf_font font;
    pf_image icons;
} Screen;

bool screen_open(Screen *screen, pf_error *error);
/* If memory runs out, it keeps its size. */
bool screen_resize(Screen *screen, pf_size size);
void screen_close(Screen *screen);
/* Lays the controls over the art. */
void screen_finish(Screen *screen);

void screen_fill(Screen *screen, pf_rect box, Ink ink);
void screen_outline(Screen *screen, pf_rect box, Ink ink);
/* Black and white in turn, to be seen on any art. */
void screen_dashes(Screen *screen, pf_rect box);
/* Shows a colour of the art's. */
void screen_swatch(Screen *screen, pf_rect box, pf_color color);
void screen_icon(Screen *screen, pf_rect box, Icon icon, Ink ink);
/* One line, in the middle of a box's height, and cut to it. */
void screen_text(Screen *screen, pf_rect box, pf_align align, Ink ink, const char *format, ...)
    PF_PRINTF(5);
int screen_text_width(const Screen *screen, const char *text);
/* Confines the controls to a box within the present one, which it returns. */
pf_rect screen_confine(Screen *screen, pf_rect box);
void screen_release(Screen *screen, pf_rect before);

pf_image make_icons(pf_gfx *gfx, pf_error *error);

static inline uint32_t packed_color(pf_color color) {
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

/* `amount` runs to 256. */
static inline uint32_t mixed_color(uint32_t under, uint32_t over, uint32_t amount) {
    uint32_t ends = ((under & 0xFF00FF) * (256 - amount) + (over & 0xFF00FF) * amount) >> 8;
    uint32_t middle = ((under & 0xFF00) * (256 - amount) + (over & 0xFF00) * amount) >> 8;
    return (ends & 0xFF00FF) | (middle & 0xFF00);
}

/* ---- Laying out: each cut takes a strip off a box, and returns it. ---- */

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

/* The box with these two cells at opposite corners. */
static inline pf_rect box_between(pf_point a, pf_point b) {
    int x = pf_min(a.x, b.x);
    int y = pf_min(a.y, b.y);
    return (pf_rect){x, y, pf_max(a.x, b.x) - x + 1, pf_max(a.y, b.y) - y + 1};
}

#endif
