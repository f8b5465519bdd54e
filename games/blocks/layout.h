/* What layout.json says: where everything on every screen goes, and in which colours and fonts.
 * docs/blocks.md explains each key. Strings last as long as the app. */
#ifndef BLOCKS_LAYOUT_H
#define BLOCKS_LAYOUT_H

#include "game.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };
enum { MAX_PANELS = 16, MAX_LABELS = 32, MAX_HIDDEN = 32, MAX_LABEL_BYTES = 200 };

/* These are also the first indices of the palette. */
enum {
    COLOR_SHADOW,
    COLOR_TEXT,
    COLOR_DIM,
    COLOR_ACCENT,
    COLOR_FLASH,
    COLOR_GRID,
    COLOR_BAR,
    COLOR_DANGER,
    COLOR_COUNT
};
enum { FONT_SMALL, FONT_LARGE, FONT_HEADING, FONT_COUNT };
enum { FRAME_SMALL, FRAME_LARGE, FRAME_COUNT, NO_FRAME = FRAME_COUNT };
enum { COLUMN_RANK, COLUMN_NAME, COLUMN_SCORE, COLUMN_LINES, COLUMN_LEVEL, COLUMN_COUNT };

/* The layout has more screens than the game: those of one side of a versus match. */
enum {
    SIDE_PLAY = SCREEN_COUNT,
    SIDE_READY,
    SIDE_OPEN,
    SIDE_WON,
    SIDE_LOST,
    SIDE_CHAMPION,
    LAYOUT_SCREENS
};

typedef struct Spot {
    int x, y;
    bool show;
} Spot;

typedef struct Label {
    Spot spot;
    const char *text; /* may hold fields, such as {score} */
    int font, color;
    pf_align align;
    bool shadow, outline, blink;
} Label;

typedef struct Panel {
    Spot spot;
    int width, height; /* inside its frame */
    int frame;
    bool glass;
} Panel;

/* Text that repeats: the items of a menu, or the keys for a name. */
typedef struct Menu {
    Label label;
    pf_point step;
    int chosen_font, chosen_color;
    pf_rect bar; /* behind the chosen item, measured from its text */
    bool bar_shines;
    const char *items[TITLE_ITEMS];
} Menu;

typedef struct Screen {
    Spot origin;
    Spot logo;
    Panel panels[MAX_PANELS];
    Label labels[MAX_LABELS];
    int panel_count, label_count;
} Screen;

/* All that goes with one well. */
typedef struct WellLayout {
    pf_size cell;
    Spot well, hold, next;
    bool grid, ghost, shake;
    int next_count;
    pf_point next_step;
    Label feat, points;
    int feat_step;
} WellLayout;

typedef struct FontFile {
    const char *file, *characters;
    int width, height, spacing;
    bool colored, proportional;
} FontFile;

typedef struct FrameFile {
    const char *file;
    int border;
} FrameFile;

typedef struct Layout {
    const char *hidden[MAX_HIDDEN];
    int hidden_count;
    pf_color colors[COLOR_COUNT];
    pf_color glass_color;
    int glass_opacity; /* percent */
    const char *logo_file;
    FontFile fonts[FONT_COUNT];
    FrameFile frames[FRAME_COUNT];

    Screen screens[LAYOUT_SCREENS];
    WellLayout play, versus;
    pf_point side_step;
    Menu title_menu, pause_menu, name_keys;
    Label score_columns[COLUMN_COUNT];
    int score_step;
    Label unsaved;
} Layout;

/* Of one side of a versus match. */
static inline pf_point middle_of_well(const Layout *layout, int side) {
    const WellLayout *place = &layout->versus;
    Spot origin = layout->screens[SIDE_PLAY].origin;
    return (pf_point){origin.x + side * layout->side_step.x + place->well.x +
                          COLUMNS * place->cell.width / 2,
                      origin.y + side * layout->side_step.y + place->well.y +
                          VISIBLE_ROWS * place->cell.height / 2};
}

/* Reads the game's layout with each mod's laid over it. False if it has a fault, which ends the
 * program. */
bool layout_load(pf_app *app, Layout *layout);

#endif
