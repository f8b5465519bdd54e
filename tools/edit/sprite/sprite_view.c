/* The sprite editor's screen. */
#include "edit/sprite/sprite.h"

enum { PANEL = 168, THUMB = 36, STRIP = THUMB + 6, BUTTON = 18, COARSE_GRID = 8 };

static Art art_of(const Sprite *sprite, int index) {
    Cel cel = cel_at(sprite, index);
    pf_pixels pixels = {grid_at(cel.bitmap.pixels, cel.box.x, cel.box.y),
                        cel.box.width,
                        cel.box.height,
                        cel.bitmap.pixels->box.width,
                        cel.bitmap.key != NO_CELL,
                        (uint8_t)cel.bitmap.key};
    return (Art){pixels, .palette = palette_of(cel.bitmap), .alphas = sprite->alphas.of};
}

static pf_rect extent_of(Art art, bool is_tiled) {
    pf_rect box = {0, 0, art.pixels.width, art.pixels.height};
    return is_tiled ? inset(box, -box.width, -box.height) : box;
}

static void show_copies(const Camera *view, Screen *screen, Art art) {
    pf_rect all = view->extent;
    for (art.at.y = all.y; art.at.y < all.y + all.height; art.at.y += art.pixels.height) {
        for (art.at.x = all.x; art.at.x < all.x + all.width; art.at.x += art.pixels.width) {
            view_show(view, screen, &art);
        }
    }
}

/* The frame before in red and the one after in blue: behind a sprite, but over a solid picture. */
static void show_onion(const Sprite *sprite, Screen *screen) {
    int count = cel_count(sprite);
    for (int step = count > 2 ? 1 : -1; count > 1 && step >= -1; step -= 2) {
        Art art = art_of(sprite, pf_wrap(sprite->frame + step, count));
        art.strength = art.pixels.keyed ? 100 : 56;
        art.tint = step < 0 ? 0xFF4040 : 0x4080FF;
        view_show(&sprite->document.board.view, screen, &art);
    }
}

static void draw_board(Sprite *sprite, pf_rect area) {
    Document *document = &sprite->document;
    Ui *ui = ui_of(document);
    Screen *screen = &ui->screen;
    Camera *view = &document->board.view;
    Art art = art_of(sprite, sprite->frame);
    bool has_onion = sprite->shows_onion && !sprite->plays;
    view->min_scale = 1 / 64.0;
    view->max_scale = 64;
    view_place(view, area, extent_of(art, sprite->is_tiled), (double[]){1 / 64.0, 24});
    ui_area(ui, area, on_board, 0, NULL);
    pf_rect before = ui_clip(screen, area);
    ui_outline(screen, inset(view_on_screen(view, view->extent), -1, -1), COLOR_EDGE);
    view_show_checks(view, screen, view->extent);
    if (has_onion && art.pixels.keyed) {
        show_onion(sprite, screen);
    }
    show_copies(view, screen, art);
    if (has_onion && !art.pixels.keyed) {
        show_onion(sprite, screen);
    }
    pf_rect own = extent_of(art, false);
    if (document->board.shows_grid) {
        view_show_grid(view, screen, own, (pf_size){1, 1}, COLOR_FINE_GRID);
        view_show_grid(view, screen, own, (pf_size){COARSE_GRID, COARSE_GRID}, COLOR_GLOW);
    }
    if (sprite->is_tiled && document->board.shows_grid) {
        ui_outline(screen, view_on_screen(view, own), COLOR_GRID);
    }
    board_draw_marks(document);
    ui_unclip(screen, before);
}

static void draw_small(Screen *screen, pf_rect box, Art art, bool is_tiled, double max_scale) {
    Camera view = {.min_scale = 1 / 64.0, .max_scale = max_scale};
    view_place(&view, box, extent_of(art, is_tiled), (double[]){view.min_scale, max_scale});
    pf_rect all = view_on_screen(&view, view.extent);
    screen_swatch(screen, pf_rect_intersection(all, box), (pf_color){0x4A, 0x4D, 0x5E});
    show_copies(&view, screen, art);
}

static void on_frame(Document *document, const PointerEvent *pointer) {
    Sprite *sprite = sprite_of(document);
    if (pointer->phase == PHASE_PRESS || pointer->phase == PHASE_WHEEL) {
        board_finish(document, true);
        int wanted =
            pointer->phase == PHASE_PRESS ? pointer->value : sprite->frame - pointer->wheel;
        sprite->frame = pf_clamp(wanted, 0, cel_count(sprite) - 1);
        sprite->plays = false;
    }
}

static void draw_strip(Sprite *sprite, pf_rect strip) {
    Ui *ui = ui_of(&sprite->document);
    Screen *screen = &ui->screen;
    ui_fill(screen, strip, COLOR_PANEL);
    ui_fill(screen, cut_top(&strip, 1), COLOR_EDGE);
    strip = inset(strip, 3, 2);
    pf_rect buttons = cut_left(&strip, 2 * BUTTON + 4);
    pf_rect upper = cut_top(&buttons, BUTTON);
    ui_icon_button(ui, cut_left(&upper, BUTTON), ICON_PLAY, toggle_playing, SPRITE_FLAG(plays));
    ui_icon_button(ui, cut_left(&upper, BUTTON), ICON_ONION, toggle_flag, SPRITE_FLAG(shows_onion));
    ui_icon_button(ui, cut_left(&buttons, BUTTON), ICON_PLUS, add_frame, false);
    ui_icon_button(ui, cut_left(&buttons, BUTTON), ICON_MINUS, remove_frame, 0);
    int shown = pf_max(strip.width / (THUMB + 2), 1);
    int count = cel_count(sprite);
    int first = pf_clamp(sprite->frame - shown / 2, 0, pf_max(count - shown, 0));
    for (int i = first; i < pf_min(first + shown, count); i++) {
        pf_rect box = cut_left(&strip, THUMB);
        box.height = THUMB;
        cut_left(&strip, 2);
        ui_fill(screen, box, COLOR_DESK);
        draw_small(screen, inset(box, 2, 2), art_of(sprite, i), false, 2);
        ui_outline(screen, box, i == sprite->frame ? COLOR_ACCENT : COLOR_EDGE);
        ui_area(ui, box, on_frame, i, NULL);
    }
}

void sprite_draw(Document *document, pf_rect area) {
    Sprite *sprite = sprite_of(document);
    Ui *ui = ui_of(document);
    follow_ramp(sprite);
    pf_rect column = draw_tools(document, &area, sprite_tools);
    ui_icon_button(ui, cut_top(&column, 14), ICON_UP, change_pen, 1);
    pf__ui_label(&ui->screen, cut_top(&column, LINE), PF_ALIGN_CENTER, COLOR_TEXT, "%d",
                 document->board.pen);
    ui_icon_button(ui, cut_top(&column, 14), ICON_DOWN, change_pen, -1);
    pf_rect panel = draw_panel(document, &area, PANEL);
    if (panel.width > 0) {
        draw_colors(sprite, &panel);
        ui_heading(ui, &panel, sprite->is_tiled ? "Preview, tiled" : "Preview");
        ui_fill(&ui->screen, panel, COLOR_DESK);
        draw_small(&ui->screen, inset(panel, 4, 4), art_of(sprite, sprite->frame), sprite->is_tiled,
                   2);
    }
    draw_strip(sprite, cut_bottom(&area, STRIP));
    draw_board(sprite, area);
}

void sprite_describe_cursor(Document *document, pf_rect area) {
    const Sprite *sprite = sprite_of(document);
    Screen *screen = &ui_of(document)->screen;
    const Board *board = &document->board;
    Surface surface = cel_surface(sprite, sprite->frame);
    pf_point at = board->cursor;
    pf_rect place = cut_left(&area, 150);
    if (pf_rect_contains(surface.box, at.x, at.y)) {
        pf__ui_label(screen, place, PF_ALIGN_LEFT, COLOR_TEXT, "%d, %d   index %d", at.x, at.y,
                     grid_get(surface.grid, at.x + surface.shift.x, at.y + surface.shift.y));
    }
    board_describe_size(document, cut_left(&area, 90));
    pf__ui_label(screen, area, PF_ALIGN_RIGHT, COLOR_FAINT,
                 cel_count(sprite) > 1 ? "%dx%d  frame %d (0-%d)" : "%dx%d", surface.box.width,
                 surface.box.height, sprite->frame, cel_count(sprite) - 1);
}
