/* What each tool does between a press and its release. */
#include <stdlib.h>

#include "edit/editor.h"

_Static_assert((int)TOOL_OBJECTS == ICON_OBJECTS, "tools and icons are in one order");

void choose_tool(Document *document, int tool) { document->board.tool = (Tool)tool; }

bool is_tool(const Document *document, int tool) { return document->board.tool == (Tool)tool; }

void change_pen(Document *document, int step) {
    document->board.pen = pf_clamp(document->board.pen + step, 1, LARGEST_PEN);
}

static pf_rect pen_of(const Board *board, Tool tool) {
    bool stamps = tool == TOOL_PENCIL && board->stamp.cells;
    bool has_pen =
        tool == TOOL_PENCIL || tool == TOOL_ERASER || tool == TOOL_LINE || tool == TOOL_SHADE;
    int side = has_pen ? board->pen : 1;
    pf_size size =
        stamps ? (pf_size){board->stamp.width, board->stamp.height} : (pf_size){side, side};
    return (pf_rect){-size.width / 2, -size.height / 2, size.width, size.height};
}

pf_rect stroke_pen(const Document *document) {
    const Board *board = &document->board;
    pf_rect pen = pen_of(board, board->stroke.active ? board->stroke.tool : board->tool);
    return (pf_rect){board->cursor.x + pen.x, board->cursor.y + pen.y, pen.width, pen.height};
}

/* With Shift, a box is square and a line is straight or diagonal. */
static pf_point end_of_shape(const Document *document) {
    const Stroke *stroke = &document->board.stroke;
    pf_point to = document->board.cursor;
    int across = abs(to.x - stroke->start.x);
    int down = abs(to.y - stroke->start.y);
    if (!ui_of(document)->last.with.shift || !document->board.by_mouse) {
        return to;
    }
    int longer = pf_max(across, down);
    bool is_line = stroke->tool == TOOL_LINE;
    return (pf_point){stroke->start.x + (is_line && 2 * across < down ? 0
                                         : to.x < stroke->start.x     ? -longer
                                                                      : longer),
                      stroke->start.y + (is_line && 2 * down < across ? 0
                                         : to.y < stroke->start.y     ? -longer
                                                                      : longer)};
}

/* `reach` is what may be painted, which a map with no edge grows to hold; empty for all. */
static Painter paint_for(Document *document, pf_rect reach, Clip *pattern) {
    const Board *board = &document->board;
    const Stroke *stroke = &board->stroke;
    if (document->kind->reach && stroke->tool != TOOL_ERASER) {
        document->kind->reach(document, reach);
    }
    Painter paint = paint_on(&document->history, document->kind->surface(document));
    if (board->selection.width > 0) {
        paint.limit = pf_rect_intersection(paint.limit, board->selection);
    }
    paint.value = stroke->tool == TOOL_ERASER ? paint.value : board->values[stroke->is_second];
    if (stroke->tool == TOOL_SHADE) {
        paint.shade = stroke->is_second ? -1 : 1;
        paint.ramp = board->ramp;
        paint.shaded = stroke->shaded;
    } else if (board->stamp.cells && !stroke->is_second && stroke->tool != TOOL_ERASER) {
        *pattern = board->stamp;
        pattern->clear = pattern->width * pattern->height > 1 ? pattern->clear : NO_CELL;
        paint.pattern = pattern;
        pf_rect pen = pen_of(board, stroke->tool);
        paint.anchor = (pf_point){stroke->start.x + pen.x, stroke->start.y + pen.y};
    }
    paint.reach = reach.width > 0 ? pf_rect_intersection(reach, paint.limit) : paint.limit;
    paint.touched = board->joins ? cell_bits(paint.reach) : NULL;
    return paint;
}

static void finish_paint(Document *document, const Painter *paint) {
    if (paint->touched) {
        document->kind->join(document, paint);
    }
    free(paint->touched);
}

static void draw_line(Document *document, pf_point from, pf_point to) {
    pf_rect pen = pen_of(&document->board, document->board.stroke.tool);
    pf_rect way = box_between(from, to);
    Clip pattern;
    Painter paint = paint_for(document,
                              (pf_rect){way.x + pen.x, way.y + pen.y, way.width + pen.width - 1,
                                        way.height + pen.height - 1},
                              &pattern);
    paint_line(&paint, from, to, pen);
    finish_paint(document, &paint);
}

static void draw_shape(Document *document) {
    const Board *board = &document->board;
    Tool tool = board->stroke.tool;
    history_roll_back(&document->history);
    if (tool == TOOL_LINE) {
        draw_line(document, board->stroke.start, end_of_shape(document));
        return;
    }
    pf_rect box = box_between(board->stroke.start, end_of_shape(document));
    Clip pattern;
    Painter paint = paint_for(document, box, &pattern);
    paint.anchor = (pf_point){box.x, box.y};
    if (tool == TOOL_BOX) {
        paint_outline(&paint, box, board->pen);
    } else if (tool == TOOL_FILLED_BOX) {
        paint_box(&paint, box);
    } else {
        paint_ellipse(&paint, box, tool == TOOL_ELLIPSE ? board->pen : 0);
    }
    finish_paint(document, &paint);
}

static pf_point wrapped(const Surface *surface, pf_point cell) {
    pf_rect box = surface->box;
    return surface->wraps ? (pf_point){box.x + pf_wrap(cell.x - box.x, box.width),
                                       box.y + pf_wrap(cell.y - box.y, box.height)}
                          : cell;
}

static void pick(Document *document) {
    Board *board = &document->board;
    Surface surface = document->kind->surface(document);
    pf_point at = wrapped(&surface, board->cursor);
    bool takes_tiles = document->kind->holds_tiles;
    Clip clip = surface_clip(&surface, box_between(takes_tiles ? board->stroke.start : at, at));
    if (clip.cells) {
        board->values[board->stroke.is_second] = clip.cells[0];
        clip_replace(&board->stamp, takes_tiles ? clip_copy(&clip) : (Clip){0});
    }
    free(clip.cells);
}

static void drag_selection(Document *document) {
    Board *board = &document->board;
    Stroke *stroke = &board->stroke;
    if (!stroke->moves_selection) {
        board->selection = pf_rect_intersection(box_between(stroke->start, end_of_shape(document)),
                                                document->kind->surface(document).box);
        return;
    }
    selection_lift(document, ui_of(document)->last.with.ctrl);
    selection_move(document, board->cursor.x - stroke->last.x, board->cursor.y - stroke->last.y);
}

static void go_on(Document *document) {
    Board *board = &document->board;
    Stroke *stroke = &board->stroke;
    if (stroke->tool == TOOL_PENCIL || stroke->tool == TOOL_ERASER || stroke->tool == TOOL_SHADE) {
        draw_line(document, stroke->last, board->cursor);
    } else if (stroke->tool == TOOL_PICKER) {
        pick(document);
    } else if (stroke->tool == TOOL_SELECT) {
        drag_selection(document);
    } else if (stroke->tool != TOOL_FILL) {
        draw_shape(document);
    }
    stroke->last = board->cursor;
}

void stroke_follow(Document *document) {
    const Board *board = &document->board;
    if (board->stroke.active && board->stroke.tool == TOOL_OBJECTS) {
        document->kind->use_objects(document, PHASE_DRAG);
    } else if (board->stroke.active &&
               memcmp(&board->cursor, &board->stroke.last, sizeof board->cursor) != 0) {
        go_on(document);
    }
}

/* A press with the selecting tool starts nothing yet: a mere click selects nothing. */
static void begin_painting(Document *document, const Surface *surface) {
    Board *board = &document->board;
    if (board->stroke.tool == TOOL_SELECT) {
        board->selection = board->stroke.moves_selection ? board->selection : (pf_rect){0};
    } else if (board->stroke.tool == TOOL_FILL) {
        Clip pattern;
        Painter paint = paint_for(document, (pf_rect){0}, &pattern);
        paint_flood(&paint, wrapped(surface, board->cursor));
        finish_paint(document, &paint);
    } else {
        go_on(document);
    }
    if (board->selection.width > 0 && board->stroke.tool != TOOL_PICKER &&
        !pf_rect_contains(board->selection, board->cursor.x, board->cursor.y)) {
        ui_say(ui_of(document), "Only the selection takes paint. Esc drops it.");
    }
}

/* As in Tiled, the second button picks tiles up; as in paint programs, it paints pixels. */
void stroke_begin(Document *document, bool is_second) {
    Board *board = &document->board;
    Modifiers with = ui_of(document)->last.with;
    bool moves = pf_rect_contains(board->selection, board->cursor.x, board->cursor.y) &&
                 (board->tool == TOOL_SELECT || board->floating.clip.cells);
    bool picks =
        board->tool != TOOL_OBJECTS && (with.alt || (is_second && document->kind->holds_tiles));
    if (board->stroke.active ||
        (!moves && board_finish(document, true) && board->tool != TOOL_SELECT)) {
        board->selection = board->stroke.active ? board->selection : (pf_rect){0};
        return;
    }
    Tool tool = moves ? TOOL_SELECT : picks ? TOOL_PICKER : board->tool;
    Surface surface = tool == TOOL_OBJECTS ? (Surface){0} : surface_or_warn(document);
    if (!surface.grid && tool != TOOL_OBJECTS) {
        return;
    }
    bool continues = with.shift && board->by_mouse && tool == board->stroke.tool;
    board->stroke = (Stroke){true,
                             tool,
                             is_second && !document->kind->holds_tiles,
                             .moves_selection = moves,
                             .start = board->cursor,
                             .last = continues && !moves ? board->stroke.last : board->cursor};
    if (tool == TOOL_OBJECTS) {
        document->kind->use_objects(document, PHASE_PRESS);
        return;
    }
    board->stroke.shaded = tool == TOOL_SHADE ? cell_bits(surface.box) : NULL;
    board->stroke.active = tool != TOOL_SHADE || board->stroke.shaded;
    if (board->stroke.active) {
        begin_painting(document, &surface);
    }
}

static void drop_stroke(Stroke *stroke) {
    free(stroke->shaded);
    stroke->shaded = NULL;
    stroke->active = false;
}

void stroke_end(Document *document) {
    Board *board = &document->board;
    if (!board->stroke.active) {
        return;
    }
    drop_stroke(&board->stroke);
    if (board->stroke.tool == TOOL_OBJECTS) {
        document->kind->use_objects(document, PHASE_RELEASE);
    }
    bool has_picked = board->stroke.tool == TOOL_PICKER && document->kind->holds_tiles;
    if (has_picked &&
        (board->tool == TOOL_PICKER || board->tool == TOOL_ERASER || board->tool == TOOL_SELECT)) {
        board->tool = TOOL_PENCIL;
    }
    if (!board->floating.clip.cells) {
        const Action *tool = action_like(ui_of(document), choose_tool, (int)board->stroke.tool);
        document_commit(document, tool ? tool->label : "Drawing");
    }
}

bool board_finish(Document *document, bool keep) {
    Board *board = &document->board;
    bool was_busy = board->stroke.active || board->floating.clip.cells;
    if (was_busy && !keep) {
        history_roll_back(&document->history);
        drop_stroke(&board->stroke);
        board->selection = board->floating.clip.cells ? board->floating.source : board->selection;
    }
    stroke_end(document);
    if (board->floating.clip.cells) {
        clip_replace(&board->floating.clip, (Clip){0});
        document_commit(document, board->floating.source.width > 0 ? "Move" : "Paste");
    }
    return was_busy;
}

void board_free(Board *board) {
    drop_stroke(&board->stroke);
    free(board->stamp.cells);
    free(board->floating.clip.cells);
}
