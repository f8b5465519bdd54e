/* Flipping, turning, clearing and resizing. */
#include <stdlib.h>

#include "edit/sprite/sprite.h"

typedef struct Reshaping {
    pf_size size; /* zero for each frame's own, once it is turned */
    pf_point offset;
    int flip;
} Reshaping;

static void reshape_bitmaps(Sprite *sprite, Reshaping how) {
    History *history = &sprite->document.history;
    for (int i = 0; i < bitmap_count(sprite) && !history->failed; i++) {
        Surface surface = cel_surface(sprite, i);
        Clip clip = surface_clip(&surface, surface.box);
        clip_turn(&clip, how.flip, false);
        pf_size size = how.size.width ? how.size : (pf_size){clip.width, clip.height};
        history->failed |= !clip.cells;
        history_reshape(history, surface.grid, (pf_rect){0, 0, size.width, size.height},
                        surface.blank);
        Painter paint = paint_on(history, cel_surface(sprite, i));
        if (how.offset.x || how.offset.y) {
            paint_box(&paint, paint.limit);
        }
        paint_clip(paint, &clip, how.offset, true);
        free(clip.cells);
    }
}

/* The sheet keeps its columns, margin and spacing. */
static void reshape_sheet(Sprite *sprite, Reshaping how) {
    History *history = &sprite->document.history;
    Slicing old = slicing_of(sprite);
    Slicing cut = old;
    cut.first.width = how.size.width ? how.size.width : old.first.height;
    cut.first.height = how.size.width ? how.size.height : old.first.width;
    pf_size cells = sheet_cells(sprite);
    Surface surface = cel_surface(sprite, 0);
    Grid before = *surface.grid;
    before.cells = copy_of_bytes(before.cells, grid_bytes(&before), NULL).data;
    history->failed |= !before.cells;
    history_reshape(
        history, surface.grid,
        (pf_rect){0, 0, before.box.width + cells.width * (cut.first.width - old.first.width),
                  before.box.height + cells.height * (cut.first.height - old.first.height)},
        surface.blank);
    history_splice(history, &sprite->slicing, 0, sizeof cut, &cut, sizeof cut);
    surface.box = surface.grid->box;
    surface.shift = (pf_point){0};
    Painter all = paint_on(history, surface);
    if (cells.width * cells.height > 1 || how.offset.x || how.offset.y) {
        paint_box(&all, all.limit);
    }
    for (int i = 0; i < cells.width * cells.height && !history->failed; i++) {
        pf_rect from = old.first;
        from.x += i % cells.width * (from.width + old.spacing);
        from.y += i / cells.width * (from.height + old.spacing);
        Clip clip = clip_of_grid(&before, from, NO_CELL);
        clip_turn(&clip, how.flip, false);
        paint_clip(paint_on(history, cel_surface(sprite, i)), &clip, how.offset, true);
        free(clip.cells);
    }
    free(before.cells);
}

static bool reshape(Sprite *sprite, Reshaping how, pf_error *error) {
    pf_rect old = cel_at(sprite, 0).box;
    pf_size size = how.size.width ? how.size : (pf_size){old.height, old.width};
    pf_rect all = bitmap_at(sprite, 0).pixels->box;
    pf_size cells = is_sheet(sprite) ? sheet_cells(sprite) : (pf_size){1, 1};
    bool keeps_rows = size.width == old.width && !how.flip && !how.offset.x && !how.offset.y;
    /* Pixels may shift within their tiles. */
    bool keeps_grid = cel_count(sprite) > 1 && size.width == old.width && size.height == old.height;
    if ((!keeps_grid &&
         !tiles_may_move(sprite, keeps_rows ? size.height - old.height : 0, error)) ||
        !pf__picture_check_size(all.width + (int64_t)cells.width * (size.width - old.width),
                                all.height + (int64_t)cells.height * (size.height - old.height),
                                bitmap_count(sprite), error)) {
        return false;
    }
    (is_sheet(sprite) ? reshape_sheet : reshape_bitmaps)(sprite, how);
    sprite->document.board.selection = (pf_rect){0};
    sprite->document.board.view.scale = 0;
    return true;
}

/* A frame that is not square can only be turned along with all the others. */
static void turn(Document *document, int flip) {
    Sprite *sprite = sprite_of(document);
    if (selection_turn(document, flip)) {
        return;
    }
    board_finish(document, true);
    Surface surface = cel_surface(sprite, sprite->frame);
    pf_error error;
    if (!(flip & PF_FLIP_DIAGONAL) || surface.box.width == surface.box.height) {
        Clip clip = surface_clip(&surface, surface.box);
        clip_turn(&clip, flip, false);
        paint_clip(paint_on(&document->history, surface), &clip, (pf_point){0}, true);
        free(clip.cells);
    } else if (!reshape(sprite, (Reshaping){.flip = flip}, &error)) {
        ui_warn(ui_of(document), "%s", error.message);
    }
}

static void clear_to_color(Document *document, int unused) {
    (void)unused;
    selection_fill(document, document->board.values[0]);
}

static bool answer_size(Document *document, Dialog *dialog, int button) {
    (void)button;
    Reshaping how = {0};
    return read_resize(dialog, PF_MAX_IMAGE_SIDE, &how.size, &how.offset) &&
           reshape(sprite_of(document), how, &dialog->error);
}

static void ask_for_size(Document *document, int unused) {
    (void)unused;
    ask_to_resize(document, answer_size, "Every frame takes this size. Nothing is stretched.");
}

const Action picture_actions[] = {{"Flip across", "Shift+H", turn, PF_FLIP_X, KEEPS_STROKE},
                                  {"Flip down", "Shift+V", turn, PF_FLIP_Y, KEEPS_STROKE},
                                  {"Turn right", "R", turn, PF_TURN_90, KEEPS_STROKE},
                                  {"Turn left", "Shift+R", turn, PF_TURN_270, KEEPS_STROKE},
                                  {"Clear to colour", "Shift+F", clear_to_color},
                                  {"Resize or crop...", "Ctrl+R", ask_for_size},
                                  {0}};
