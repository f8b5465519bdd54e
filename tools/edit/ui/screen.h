/* What the editors draw on. A document may use all 256 indices, so its art goes into true colour,
 * and the controls onto a canvas of their own, which lies over that. */
#ifndef PF_TOOLS_EDIT_UI_SCREEN_H
#define PF_TOOLS_EDIT_UI_SCREEN_H

#include "ui/widgets.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 400 };
enum { LINE = 12 }; /* the height of a row of text */

/* Colours beside the theme's, which let the art show through. */
enum {
    COLOR_GRID = THEME_COLORS,
    COLOR_FINE_GRID,
    COLOR_SHADE,
    COLOR_GLOW,
    COLOR_SOLID,
    COLOR_ONE_WAY,
    COLOR_LADDER,
    COLOR_COUNT
};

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

/* It builds the theme, which must last as long. */
bool screen_open(Screen *screen, Theme *theme, pf_error *error);
/* If memory runs out, it keeps its size. */
bool screen_resize(Screen *screen, pf_size size);
void screen_close(Screen *screen);
/* Lays the controls over the art, which is then the whole picture. */
void screen_finish(Screen *screen);

/* Black and white in turn, to be seen on any art. */
void screen_dashes(Screen *screen, pf_rect box);
/* Shows a colour of the art's. */
void screen_swatch(Screen *screen, pf_rect box, pf_color color);
void screen_icon(Screen *screen, pf_rect box, Icon icon, int color);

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

/* The box with these two cells at opposite corners. */
static inline pf_rect box_between(pf_point a, pf_point b) {
    int x = pf_min(a.x, b.x);
    int y = pf_min(a.y, b.y);
    return (pf_rect){x, y, pf_max(a.x, b.x) - x + 1, pf_max(a.y, b.y) - y + 1};
}

#endif
