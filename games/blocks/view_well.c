#include "view.h"

enum { LOCK_FLASH_TICKS = 6, CLEAR_FLASH_TICKS = 3, SETTLE_TICKS = 5 };

pf_rect cell_box(const WellLayout *place, int x, int y) {
    pf_size cell = place->cell;
    return (pf_rect){place->well.x + x * cell.width,
                     place->well.y + (VISIBLE_ROWS - 1 - y) * cell.height, cell.width, cell.height};
}

static void draw_tile(const View *view, int tile, pf_rect box, bool glowing) {
    pf_image_style style = {.part = tile_part(view->blocks, tile),
                            .width = box.width,
                            .height = box.height,
                            .remap = glowing ? &view->blocks->glow : NULL};
    pf_draw_image_with(view->page, tile_frame(view->blocks, tile), box.x, box.y, &style);
}

static void draw_piece(const View *view, const WellLayout *place, Piece piece, bool glowing) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        pf_point cell = piece_cell(piece, i);
        draw_tile(view, piece.kind, cell_box(place, cell.x, cell.y), glowing);
    }
}

/* Draws a piece with its middle at (x, y). */
static void draw_preview(const View *view, pf_size size, int kind, int tile, int x, int y) {
    Piece piece = {.kind = kind};
    pf_rect bounds = piece_bounds(piece);
    int left = x - (2 * bounds.x + bounds.width) * size.width / 2;
    int bottom = y + (2 * bounds.y + bounds.height) * size.height / 2;
    for (int i = 0; i < PIECE_CELLS; i++) {
        pf_point cell = piece_cell(piece, i);
        pf_rect box = {left + cell.x * size.width, bottom - (cell.y + 1) * size.height, size.width,
                       size.height};
        draw_tile(view, tile, box, false);
    }
}

static void draw_previews(const View *view, const WellLayout *place, const Well *well) {
    if (place->hold.show && well->held != NOTHING_HELD) {
        draw_preview(view, place->cell, well->held, well->hold_used ? TILE_STONE : well->held,
                     place->hold.x, place->hold.y);
    }
    for (int i = 0; place->next.show && i < place->next_count; i++) {
        draw_preview(view, place->cell, well->queue[i], well->queue[i],
                     place->next.x + i * place->next_step.x,
                     place->next.y + i * place->next_step.y);
    }
}

static void draw_grid(const View *view, const WellLayout *place) {
    for (int y = 0; y < VISIBLE_ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS; x++) {
            pf_rect box = cell_box(place, x, y);
            pf_draw_point(view->page, box.x - 1, box.y - 1, COLOR_GRID);
        }
    }
}

/* A hatched outline round where the piece would land. */
static void draw_ghost(const View *view, const WellLayout *place, const Well *well) {
    Piece ghost = piece_dropped(well->piece, &well->stack);
    Stack shape = {{0}};
    stack_add(&shape, ghost);
    for (int i = 0; i < PIECE_CELLS; i++) {
        pf_point cell = piece_cell(ghost, i);
        pf_rect box = cell_box(place, cell.x, cell.y);
        int row = shape.rows[cell.y];
        bool left = !(row << 1 >> cell.x & 1);
        bool right = !(row >> (cell.x + 1) & 1);
        bool top = cell.y == ROWS - 1 || !(shape.rows[cell.y + 1] >> cell.x & 1);
        bool bottom = cell.y == 0 || !(shape.rows[cell.y - 1] >> cell.x & 1);
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                bool side = (left && x == 0) || (right && x == box.width - 1);
                bool end = (top && y == 0) || (bottom && y == box.height - 1);
                bool hatch = (box.y + y) % 2 == 0 && (box.x + x + box.y + y) % 4 == 0;
                if (side || end || hatch) {
                    pf_draw_point(view->page, box.x + x, box.y + y, view->blocks->inks[ghost.kind]);
                }
            }
        }
    }
}

/* A full row flashes, then bursts from the middle outwards. */
static void draw_full_row(const View *view, const WellLayout *place, const Well *well, int y) {
    for (int x = 0; x < COLUMNS; x++) {
        pf_rect box = cell_box(place, x, y);
        int left = burst_tick(x) - well->phase_ticks;
        if (well->phase_ticks < CLEAR_FLASH_TICKS || (left > 0 && left <= 2)) {
            pf_fill_rect(view->page, box.x, box.y, box.width, box.height, COLOR_FLASH);
        } else if (left > 0) {
            draw_tile(view, well->kinds[y][x], box, true);
        }
    }
}

static void draw_stack(const View *view, const WellLayout *place, const Well *well) {
    int stone_rows = well->phase == PHASE_LOST ? well->phase_ticks * ROWS / PETRIFY_TICKS : -1;
    int settling = pf_max(0, well->phase_ticks - (CLEAR_TICKS - SETTLE_TICKS));
    int gap = 0; /* the rows being cleared below this one, into which it falls */
    for (int y = 0; y < ROWS; y++) {
        if (well->full_rows >> y & 1) {
            draw_full_row(view, place, well, y);
            gap++;
            continue;
        }
        for (int x = 0; x < COLUMNS; x++) {
            if (stack_blocked(&well->stack, x, y)) {
                pf_rect box = cell_box(place, x, y);
                box.y += gap * box.height * settling * settling / (SETTLE_TICKS * SETTLE_TICKS);
                draw_tile(view, y < stone_rows ? TILE_STONE : well->kinds[y][x], box,
                          y == stone_rows);
            }
        }
    }
}

void draw_incoming(const View *view, const WellLayout *place, int rows) {
    for (int y = 0; y < pf_min(rows, VISIBLE_ROWS); y++) {
        pf_rect box = cell_box(place, 0, y);
        pf_fill_rect(view->page, box.x - 5, box.y, 5, box.height, COLOR_SHADOW);
        pf_fill_rect(view->page, box.x - 4, box.y + 1, 3, box.height - 1,
                     view->page->tick % 32 < 6 ? COLOR_FLASH : COLOR_DANGER);
    }
}

void draw_well(const View *view, const WellLayout *place, const Player *player) {
    const Well *well = &player->well;
    draw_previews(view, place, well);
    if (!place->well.show) {
        return;
    }
    if (place->grid) {
        draw_grid(view, place);
    }
    draw_trail(view, place, player);
    draw_stack(view, place, well);
    if (player->lock_age < LOCK_FLASH_TICKS && well->feat.lines == 0 && well->phase != PHASE_LOST) {
        draw_piece(view, place, player->locked, true);
    }
    if (well->phase == PHASE_FALLING) {
        if (place->ghost) {
            draw_ghost(view, place, well);
        }
        draw_piece(view, place, well->piece, well->lock_ticks > well_lock_delay(well) * 2 / 3);
    }
}
