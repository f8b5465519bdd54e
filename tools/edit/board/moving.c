/* Moving about the board, by mouse and by keys, and the marks that show where one is. */
#include "base/wide.h"
#include "edit/editor.h"

enum { LONG_STEP = 8, WHEEL_PIXELS = 32, MAX_OUTSIDE = 1 << 14 };

pf_rect cells_in_pixels(const Surface *surface, pf_rect cells) {
    pf_size cell = surface->cell;
    return (pf_rect){cells.x * cell.width + surface->offset.x,
                     cells.y * cell.height + surface->offset.y, cells.width * cell.width,
                     cells.height * cell.height};
}

static pf_rect cursor_pixels(Document *document) {
    Surface surface = document->kind->surface(document);
    pf_point cursor = document->board.cursor;
    return cells_in_pixels(&surface, (pf_rect){cursor.x, cursor.y, 1, 1});
}

static void point_at(Document *document, pf_point on_screen) {
    Board *board = &document->board;
    Surface surface = document->kind->surface(document);
    board->pixel = view_pixel_at(&board->view, on_screen);
    pf_rect area = inset(surface.box, -MAX_OUTSIDE, -MAX_OUTSIDE);
    board->cursor =
        (pf_point){(int)clamp64(floor_div(board->pixel.x - surface.offset.x, surface.cell.width),
                                area.x, area.x + area.width),
                   (int)clamp64(floor_div(board->pixel.y - surface.offset.y, surface.cell.height),
                                area.y, area.y + area.height)};
    board->by_mouse = true;
    stroke_follow(document);
}

void board_put_cursor(Document *document, pf_point cell) {
    Board *board = &document->board;
    pf_rect area = document->kind->surface(document).limits;
    board->cursor = (pf_point){pf_clamp(cell.x, area.x, area.x + area.width - 1),
                               pf_clamp(cell.y, area.y, area.y + area.height - 1)};
    pf_rect pixels = cursor_pixels(document);
    board->pixel = (pf_point){pixels.x + pixels.width / 2, pixels.y + pixels.height / 2};
    board->by_mouse = false;
    view_reveal(&board->view, pixels);
    stroke_follow(document);
}

/* As in each editor's models, the bare wheel zooms a sprite and scrolls a map. */
static void turn_wheel(Document *document, int notches) {
    Camera *view = &document->board.view;
    const InputEvent *event = &ui_of(document)->last;
    if (event->with.shift) {
        view_pan(view, -notches * WHEEL_PIXELS, 0);
    } else if (event->with.ctrl == document->kind->holds_tiles) {
        view_zoom(view, notches, event->at);
    } else {
        view_pan(view, 0, -notches * WHEEL_PIXELS);
    }
}

void on_board(Document *document, const PointerEvent *pointer) {
    Board *board = &document->board;
    if (pointer->phase == PHASE_WHEEL) {
        turn_wheel(document, pointer->wheel);
    } else if (pointer->phase == PHASE_PRESS) {
        board->pans = pointer->button == PF_MOUSE_MIDDLE || board->holds_space;
    } else if (pointer->phase == PHASE_DRAG && board->pans) {
        view_pan(&board->view, -pointer->moved.x, -pointer->moved.y);
    }
    point_at(document, ui_of(document)->last.at);
    if (pointer->phase == PHASE_PRESS && !board->pans) {
        stroke_begin(document, pointer->button == PF_MOUSE_RIGHT);
    } else if (pointer->phase == PHASE_RELEASE && !board->pans) {
        stroke_end(document);
        if (pointer->is_double && board->tool == TOOL_OBJECTS) {
            document->kind->edit_object(document, EDIT_OPEN);
        }
    }
}

/* ---- Keys ---- */

/* The cursor goes along, so that it stays in sight. */
static void scroll(Document *document, pf_point cells) {
    Board *board = &document->board;
    pf_rect one = cursor_pixels(document);
    view_pan(&board->view, cells.x * one.width * board->view.scale,
             cells.y * one.height * board->view.scale);
    if (board->by_mouse) {
        point_at(document, ui_of(document)->last.at);
    } else {
        board_put_cursor(document,
                         (pf_point){board->cursor.x + cells.x, board->cursor.y + cells.y});
    }
}

static void scroll_by_screen(Document *document, pf_point way) {
    pf_rect seen = view_seen(&document->board.view);
    pf_rect one = cursor_pixels(document);
    scroll(document, (pf_point){way.x * pf_max(seen.width / one.width, 1),
                                way.y * pf_max(seen.height / one.height, 1)});
}

static void take_arrow(Document *document, const InputEvent *event, pf_point way) {
    Board *board = &document->board;
    int step = event->with.shift ? LONG_STEP : 1;
    pf_point by = {way.x * step, way.y * step};
    if (event->with.ctrl) {
        scroll(document, by);
    } else if (event->with.alt && board->tool == TOOL_OBJECTS) {
        document->kind->nudge_object(document, by);
    } else if (!board->stroke.active && (event->with.alt || board->floating.clip.cells)) {
        selection_lift(document, false);
        selection_move(document, by.x, by.y);
    } else {
        board_put_cursor(document, (pf_point){board->cursor.x + by.x, board->cursor.y + by.y});
    }
}

/* Space pans while the mouse is in use, and is the button while the arrows are. Enter is a button
 * that stays down until it is pressed again. */
static void take_button(Document *document, const InputEvent *event, bool is_space) {
    Board *board = &document->board;
    if (is_space && board->by_mouse) {
        board->holds_space = true;
    } else if (board->stroke.active) {
        stroke_end(document);
    } else if (!is_space && board->floating.clip.cells) {
        board_finish(document, true);
        board->selection = (pf_rect){0};
    } else {
        stroke_begin(document, event->with.shift);
        board->stroke.by_space = is_space;
        if (!is_space && board->stroke.active && board->stroke.tool != TOOL_FILL) {
            ui_say(ui_of(document), "The button is down. Enter lets it go; Esc cancels.");
        } else if (!is_space) {
            stroke_end(document);
        }
    }
}

bool board_take_key(Document *document, const InputEvent *event) {
    Board *board = &document->board;
    const char *key = event->kind == INPUT_KEY ? bare_key(event) : "";
    pf_point arrow = {pf__same_word(key, "Right") - pf__same_word(key, "Left"),
                      pf__same_word(key, "Down") - pf__same_word(key, "Up")};
    pf_point page = {event_is(event, "End") - event_is(event, "Home"),
                     event_is(event, "PgDn") - event_is(event, "PgUp")};
    if (event->kind == INPUT_BLUR ||
        (event->kind == INPUT_KEY_UP && pf__same_word(event->text, "Space"))) {
        board->holds_space = false;
        if (board->stroke.by_space) {
            stroke_end(document);
        }
    } else if (arrow.x || arrow.y) {
        take_arrow(document, event, arrow);
    } else if (page.x || page.y) {
        scroll_by_screen(document, page);
    } else if (event_is(event, "Space Shift+Space Enter Shift+Enter")) {
        if (!event->repeats) {
            take_button(document, event, pf__same_word(key, "Space"));
        }
    } else if (event_is(event, "Esc")) {
        board->selection = board_finish(document, false) ? board->selection : (pf_rect){0};
    } else {
        return false;
    }
    return true;
}

/* ---- The view ---- */

static void zoom(Document *document, int steps) {
    Camera *view = &document->board.view;
    pf_rect cursor = view_on_screen(view, cursor_pixels(document));
    pf_rect about = pf_rects_overlap(cursor, view->box) ? cursor : view->box;
    if (steps) {
        view_zoom(view, steps, (pf_point){about.x + about.width / 2, about.y + about.height / 2});
    } else {
        view_fit(view);
    }
}

const Action view_actions[] = {{"Zoom in", "+ = Ctrl+= Ctrl++", zoom, 1, REPEATS | KEEPS_STROKE},
                               {"Zoom out", "- Ctrl+-", zoom, -1, REPEATS | KEEPS_STROKE},
                               {"Zoom to fit", "Ctrl+0", zoom, 0, KEEPS_STROKE},
                               {"Grid", "Ctrl+G #", toggle_flag,
                                offsetof(Document, board.shows_grid), KEEPS_STROKE, is_flag_set},
                               {0}};

const Action moving_help[] = {{"Move the cursor", "Arrows"},
                              {"  by eight", "Shift+Arrows"},
                              {"Button, while held", "Space"},
                              {"Button down, or up", "Enter"},
                              {"Second button", "Shift+Space"},
                              {"Cancel, or deselect", "Esc"},
                              {"Move selection", "Alt+Arrows"},
                              {"Scroll a cell", "Ctrl+Arrows"},
                              {"A screen down, up", "PgDn PgUp"},
                              {"A screen across", "Home End"},
                              {"Pan", "Space+drag, middle"},
                              {"Pick", "Alt+click"},
                              {"Keep it square", "Shift+drag"},
                              {"Copy selection", "Ctrl+drag"},
                              {0}};

void board_draw_marks(Document *document) {
    Ui *ui = ui_of(document);
    const Board *board = &document->board;
    Surface surface = document->kind->surface(document);
    if (board->selection.width > 0) {
        screen_dashes(
            &ui->screen,
            inset(view_on_screen(&board->view, cells_in_pixels(&surface, board->selection)), -1,
                  -1));
    }
    bool is_away =
        board->by_mouse && !pf_rect_contains(board->view.box, ui->last.at.x, ui->last.at.y);
    if (is_away || (board->by_mouse && board->tool == TOOL_OBJECTS)) {
        return;
    }
    bool gathers =
        board->stroke.active && board->stroke.tool == TOOL_PICKER && document->kind->holds_tiles;
    pf_rect cells =
        gathers ? box_between(board->stroke.start, board->cursor) : stroke_pen(document);
    pf_rect box = inset(view_on_screen(&board->view, cells_in_pixels(&surface, cells)), -1, -1);
    ui_outline(&ui->screen, inset(box, -1, -1), COLOR_SHADE);
    ui_outline(&ui->screen, box, board->by_mouse ? COLOR_BRIGHT : COLOR_ACCENT);
}

void board_describe_size(Document *document, pf_rect area) {
    const Board *board = &document->board;
    pf_rect box = board->stroke.active && !board->stroke.moves_selection
                      ? box_between(board->stroke.start, board->cursor)
                      : board->selection;
    if (box.width > 0) {
        pf__ui_label(&ui_of(document)->screen, area, PF_ALIGN_LEFT, COLOR_ACCENT, "%dx%d",
                     box.width, box.height);
    }
}
