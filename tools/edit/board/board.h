/* The drawing board: the cursor, the tools and the selection, which are the same for pixels and for
 * tiles. A shape or a floating selection is previewed by painting it in the history's open step,
 * which is rolled back whenever it moves. */
#ifndef PF_TOOLS_EDIT_BOARD_BOARD_H
#define PF_TOOLS_EDIT_BOARD_BOARD_H

#include "edit/board/paint.h"
#include "edit/board/view.h"
#include "edit/ui/ui.h"

/* Each has the icon of the same number. */
typedef enum Tool {
    TOOL_PENCIL,
    TOOL_ERASER,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_FILLED_BOX,
    TOOL_ELLIPSE,
    TOOL_FILLED_ELLIPSE,
    TOOL_FILL,
    TOOL_PICKER,
    TOOL_SELECT,
    TOOL_SHADE,
    TOOL_OBJECTS
} Tool;

enum { LARGEST_PEN = 32 };

typedef struct Stroke {
    bool active;
    Tool tool; /* a modifier or a button may have chosen another than the board's */
    bool is_second, by_space, moves_selection;
    pf_point start, last;
    uint8_t *shaded;
} Stroke;

typedef struct Floating {
    Clip clip;
    pf_rect source; /* what it leaves blank */
} Floating;

typedef struct Board {
    Camera view;
    pf_point cursor; /* a cell */
    pf_point pixel;  /* the same more finely, in the view's pixels */
    bool by_mouse;   /* whether that moved it last */
    bool holds_space, pans;

    Tool tool;
    int32_t values[2]; /* for each button */
    Clip stamp;        /* if it has cells, the first button paints these instead */
    int pen;           /* its side */
    Ramp ramp;
    Stroke stroke;

    pf_rect selection; /* empty for none */
    Floating floating; /* it lies at the selection */
    bool shows_grid;
    bool joins; /* the document chooses tiles that fit together */
} Board;

/* ---- strokes.c ---- */

void stroke_begin(Document *document, bool is_second);
/* Call when the cursor has moved. */
void stroke_follow(Document *document);
void stroke_end(Document *document);
/* The cells that the tool would change at the cursor. */
pf_rect stroke_pen(const Document *document);
/* Ends any stroke and puts down what floats, or else cancels them. False if there was neither. */
bool board_finish(Document *document, bool keep);
void board_free(Board *board);
OnAction choose_tool, change_pen;
bool is_tool(const Document *document, int tool);

/* ---- selection.c ---- */

void selection_lift(Document *document, bool leaves_copy);
void selection_move(Document *document, int dx, int dy);
/* Turns or flips what is selected; false if nothing is. */
bool selection_turn(Document *document, int flip);
/* Paints the selection or, with none, all of the surface. */
void selection_fill(Document *document, int32_t value);
/* The surface; if it cannot be painted on, says why and has no grid. */
Surface surface_or_warn(Document *document);
extern const Action selection_actions[];

/* ---- moving.c ---- */

OnPointer on_board;
/* Takes the keys that move the cursor and press its button; false for any other. */
bool board_take_key(Document *document, const InputEvent *event);
void board_put_cursor(Document *document, pf_point cell);
pf_rect cells_in_pixels(const Surface *surface, pf_rect cells);
void board_draw_marks(Document *document);
/* Of the stroke or the selection, for the status bar. */
void board_describe_size(Document *document, pf_rect area);
extern const Action view_actions[], moving_help[];

#endif
