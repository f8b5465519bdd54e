/* Selecting, floating, copying and pasting cells. */
#include <stdlib.h>

#include "edit/editor.h"

Surface surface_or_warn(Document *document) {
    Surface surface = document->kind->surface(document);
    if (!surface.grid) {
        ui_warn(ui_of(document), "%s", surface.refusal);
    }
    return surface;
}

static Painter whole_paint(Document *document) {
    Painter paint = paint_on(&document->history, document->kind->surface(document));
    paint.surface.wraps = false;
    return paint;
}

static void show_floating(Document *document) {
    Board *board = &document->board;
    history_roll_back(&document->history);
    board->selection.width = board->floating.clip.width;
    board->selection.height = board->floating.clip.height;
    if (document->kind->reach) {
        document->kind->reach(document, board->selection);
    }
    Painter paint = whole_paint(document);
    paint_box(&paint, board->floating.source);
    paint_clip(paint, &board->floating.clip, (pf_point){board->selection.x, board->selection.y},
               false);
}

void selection_lift(Document *document, bool leaves_copy) {
    Board *board = &document->board;
    if (!board->floating.clip.cells) {
        Surface surface = document->kind->surface(document);
        board->selection = pf_rect_intersection(board->selection, surface.box);
        board->floating = (Floating){surface_clip(&surface, board->selection),
                                     leaves_copy ? (pf_rect){0} : board->selection};
    }
}

void selection_move(Document *document, int dx, int dy) {
    Board *board = &document->board;
    if (board->floating.clip.cells) {
        board->selection.x += dx;
        board->selection.y += dy;
        show_floating(document);
    }
}

bool selection_turn(Document *document, int flip) {
    Board *board = &document->board;
    if (board->selection.width == 0) {
        return false;
    }
    stroke_end(document);
    selection_lift(document, false);
    Clip *clip = &board->floating.clip;
    clip_turn(clip, flip, document->kind->surface(document).turns_tiles);
    selection_move(document, (board->selection.width - clip->width) / 2,
                   (board->selection.height - clip->height) / 2);
    return true;
}

void selection_fill(Document *document, int32_t value) {
    if (surface_or_warn(document).grid) {
        Painter paint = whole_paint(document);
        paint.value = value;
        pf_rect selection = document->board.selection;
        paint_box(&paint, selection.width > 0 ? selection : paint.limit);
    }
}

/* ---- Actions. Each but the last two may be meant for an object, which the document hears first.
 */

static bool is_for_object(Document *document, Edit edit) {
    return document->kind->edit_object && document->kind->edit_object(document, edit);
}

static void erase(Document *document, int edit) {
    Board *board = &document->board;
    if (is_for_object(document, (Edit)edit)) {
        return;
    }
    stroke_end(document);
    bool floats = board->floating.clip.cells;
    board_finish(document, false);
    if (board->selection.width > 0) {
        selection_fill(document, document->kind->surface(document).blank);
    } else if (!floats) {
        ui_say(ui_of(document), "Nothing is selected");
    }
}

/* With nothing selected, all of the surface. */
static Clip selected_cells(Document *document) {
    const Board *board = &document->board;
    Surface surface = surface_or_warn(document);
    return board->floating.clip.cells
               ? clip_copy(&board->floating.clip)
               : surface_clip(&surface,
                              board->selection.width > 0 ? board->selection : surface.box);
}

static void copy(Document *document, int edit) {
    Clip clip = is_for_object(document, (Edit)edit) ? (Clip){0} : selected_cells(document);
    if (clip.cells) {
        clip_replace(&document->editor->clipboard, clip);
        document->editor->clipboard_at =
            (pf_point){document->board.selection.x, document->board.selection.y};
        ui_say(ui_of(document), "Copied %dx%d", clip.width, clip.height);
    }
    if (clip.cells && edit == EDIT_CUT) {
        erase(document, EDIT_DELETE);
    }
}

/* Pixels come back where they were, which suits frames; tiles come to the cursor. */
static void paste(Document *document, int edit) {
    Board *board = &document->board;
    const Editor *editor = document->editor;
    if (is_for_object(document, (Edit)edit)) {
        return;
    }
    Surface surface = surface_or_warn(document);
    if (!editor->clipboard.cells || editor->clipboard.holds_tiles != document->kind->holds_tiles) {
        ui_warn(ui_of(document), "No %s have been copied",
                document->kind->holds_tiles ? "tiles" : "pixels");
    } else if (surface.grid) {
        board->floating = (Floating){clip_copy(&editor->clipboard)};
        Clip *clip = &board->floating.clip;
        pf_rect at = {editor->clipboard_at.x, editor->clipboard_at.y, clip->width, clip->height};
        pf_rect seen = view_seen(&board->view);
        if (document->kind->filter_clip) {
            document->kind->filter_clip(document, clip);
            at = (pf_rect){board->cursor.x, board->cursor.y};
        } else if (!pf_rects_overlap(at, pf_rect_intersection(seen, surface.box))) {
            at = (pf_rect){pf_max(seen.x, 0), pf_max(seen.y, 0)};
        }
        board->selection = (pf_rect){0};
        selection_move(document, at.x, at.y);
        ui_say(ui_of(document), "Drag it, or use the arrows. Enter puts it down; Esc cancels.");
    }
}

static void select_all(Document *document, int all) {
    document->board.selection = all ? document->kind->surface(document).box : (pf_rect){0};
}

static void make_stamp(Document *document, int unused) {
    (void)unused;
    Board *board = &document->board;
    if (board->selection.width == 0) {
        ui_say(ui_of(document), "Select something first");
        return;
    }
    Clip clip = selected_cells(document);
    if (clip.cells) {
        clip_replace(&board->stamp, clip);
        board->selection = (pf_rect){0};
        board->tool = TOOL_PENCIL;
    }
}

const Action selection_actions[] = {{"Cut", "Ctrl+X", copy, EDIT_CUT, KEEPS_STROKE},
                                    {"Copy", "Ctrl+C", copy, EDIT_COPY, KEEPS_STROKE},
                                    {"Paste", "Ctrl+V", paste, EDIT_PASTE},
                                    {"Delete", "Del Backspace", erase, EDIT_DELETE, KEEPS_STROKE},
                                    {""},
                                    {"Select all", "Ctrl+A", select_all, true},
                                    {"Select none", "Ctrl+D Ctrl+Shift+A", select_all, false},
                                    {"Make a stamp", "Ctrl+B", make_stamp},
                                    {""},
                                    {0}};
