/* The sprite editor's screen. */
#include "edit/sprite/sprite.h"

enum { PANEL = 168, THUMB = 36, STRIP = THUMB + 6, BUTTON = 18, COARSE_GRID = 8 };

static Look look_of(const Sprite *sprite, int index) {
    Cel cel = cel_at(sprite, index);
    pf_pixels pixels = {grid_at(cel.plate.pixels, cel.box.x, cel.box.y),
                        cel.box.width,
                        cel.box.height,
                        cel.plate.pixels->box.width,
                        cel.plate.key != NO_CELL,
                        (uint8_t)cel.plate.key};
    return (Look){pixels, .palette = palette_of(cel.plate), .alphas = sprite->alphas.of};
}

static pf_rect extent_of(Look look, bool is_tiled) {
    pf_rect box = {0, 0, look.pixels.width, look.pixels.height};
    return is_tiled ? inset(box, -box.width, -box.height) : box;
}

static void show_copies(const Camera *view, Screen *screen, Look look) {
    pf_rect all = view->extent;
    for (look.at.y = all.y; look.at.y < all.y + all.height; look.at.y += look.pixels.height) {
        for (look.at.x = all.x; look.at.x < all.x + all.width; look.at.x += look.pixels.width) {
            view_show(view, screen, &look);
        }
    }
}

/* The frame before in red and the one after in blue: behind a sprite, but over a solid picture. */
static void show_onion(const Sprite *sprite, Screen *screen) {
    int count = cel_count(sprite);
    for (int step = count > 2 ? 1 : -1; count > 1 && step >= -1; step -= 2) {
        Look look = look_of(sprite, pf_wrap(sprite->frame + step, count));
        look.strength = look.pixels.keyed ? 100 : 56;
        look.tint = step < 0 ? 0xFF4040 : 0x4080FF;
        view_show(&sprite->document.board.view, screen, &look);
    }
}

static void draw_board(Sprite *sprite, pf_rect room) {
    Document *document = &sprite->document;
    Ui *ui = ui_of(document);
    Screen *screen = &ui->screen;
    Camera *view = &document->board.view;
    Look look = look_of(sprite, sprite->frame);
    bool has_onion = sprite->shows_onion && !sprite->plays;
    view->least_scale = 1 / 64.0;
    view->max_scale = 64;
    view_place(view, room, extent_of(look, sprite->is_tiled), (double[]){1 / 64.0, 24});
    ui_area(ui, room, touch_board, 0, NULL);
    pf_rect before = screen_confine(screen, room);
    screen_outline(screen, inset(view_on_screen(view, view->extent), -1, -1), INK_EDGE);
    view_show_checks(view, screen, view->extent);
    if (has_onion && look.pixels.keyed) {
        show_onion(sprite, screen);
    }
    show_copies(view, screen, look);
    if (has_onion && !look.pixels.keyed) {
        show_onion(sprite, screen);
    }
    pf_rect own = extent_of(look, false);
    if (document->board.shows_grid) {
        view_show_grid(view, screen, own, (pf_size){1, 1}, INK_FINE_GRID);
        view_show_grid(view, screen, own, (pf_size){COARSE_GRID, COARSE_GRID}, INK_GLOW);
    }
    if (sprite->is_tiled && document->board.shows_grid) {
        screen_outline(screen, view_on_screen(view, own), INK_GRID);
    }
    board_draw_marks(document);
    screen_release(screen, before);
}

static void draw_small(Screen *screen, pf_rect box, Look look, bool is_tiled, double max_scale) {
    Camera view = {.least_scale = 1 / 64.0, .max_scale = max_scale};
    view_place(&view, box, extent_of(look, is_tiled), (double[]){view.least_scale, max_scale});
    pf_rect all = view_on_screen(&view, view.extent);
    screen_swatch(screen, pf_rect_intersection(all, box), (pf_color){0x4A, 0x4D, 0x5E});
    show_copies(&view, screen, look);
}

static void touch_frame(Document *document, const Touch *touch) {
    Sprite *sprite = sprite_of(document);
    if (touch->phase == PHASE_PRESS || touch->phase == PHASE_WHEEL) {
        board_settle(document, true);
        int wanted = touch->phase == PHASE_PRESS ? touch->value : sprite->frame - touch->wheel;
        sprite->frame = pf_clamp(wanted, 0, cel_count(sprite) - 1);
        sprite->plays = false;
    }
}

static void draw_strip(Sprite *sprite, pf_rect strip) {
    Ui *ui = ui_of(&sprite->document);
    Screen *screen = &ui->screen;
    screen_fill(screen, strip, INK_PANEL);
    screen_fill(screen, cut_top(&strip, 1), INK_EDGE);
    strip = inset(strip, 3, 2);
    pf_rect buttons = cut_left(&strip, 2 * BUTTON + 4);
    pf_rect upper = cut_top(&buttons, BUTTON);
    ui_icon_button(ui, cut_left(&upper, BUTTON), ICON_PLAY, toggle_playing, 0);
    ui_icon_button(ui, cut_left(&upper, BUTTON), ICON_ONION, toggle_onion, 0);
    ui_icon_button(ui, cut_left(&buttons, BUTTON), ICON_PLUS, add_frame, false);
    ui_icon_button(ui, cut_left(&buttons, BUTTON), ICON_MINUS, remove_frame, 0);
    int room = pf_max(strip.width / (THUMB + 2), 1);
    int count = cel_count(sprite);
    int first = pf_clamp(sprite->frame - room / 2, 0, pf_max(count - room, 0));
    for (int i = first; i < pf_min(first + room, count); i++) {
        pf_rect box = cut_left(&strip, THUMB);
        box.height = THUMB;
        cut_left(&strip, 2);
        screen_fill(screen, box, INK_DESK);
        draw_small(screen, inset(box, 2, 2), look_of(sprite, i), false, 2);
        screen_outline(screen, box, i == sprite->frame ? INK_ACCENT : INK_EDGE);
        ui_area(ui, box, touch_frame, i, NULL);
    }
}

void sprite_draw(Document *document, pf_rect room) {
    Sprite *sprite = sprite_of(document);
    Ui *ui = ui_of(document);
    follow_ramp(sprite);
    pf_rect column = draw_tools(document, &room, sprite_tools);
    ui_icon_button(ui, cut_top(&column, 14), ICON_UP, change_pen, 1);
    screen_text(&ui->screen, cut_top(&column, LINE), PF_ALIGN_CENTER, INK_TEXT, "%d",
                document->board.pen);
    ui_icon_button(ui, cut_top(&column, 14), ICON_DOWN, change_pen, -1);
    pf_rect panel = draw_panel(document, &room, PANEL);
    if (panel.width > 0) {
        draw_colors(sprite, &panel);
        ui_heading(ui, cut_top(&panel, LINE + 1), sprite->is_tiled ? "Preview, tiled" : "Preview");
        screen_fill(&ui->screen, panel, INK_DESK);
        draw_small(&ui->screen, inset(panel, 4, 4), look_of(sprite, sprite->frame),
                   sprite->is_tiled, 2);
    }
    draw_strip(sprite, cut_bottom(&room, STRIP));
    draw_board(sprite, room);
}

void sprite_describe_cursor(Document *document, pf_rect room) {
    const Sprite *sprite = sprite_of(document);
    Screen *screen = &ui_of(document)->screen;
    const Board *board = &document->board;
    Surface surface = cel_surface(sprite, sprite->frame);
    pf_point at = board->cursor;
    pf_rect place = cut_left(&room, 150);
    if (pf_rect_contains(surface.box, at.x, at.y)) {
        screen_text(screen, place, PF_ALIGN_LEFT, INK_TEXT, "%d, %d   index %d", at.x, at.y,
                    grid_get(surface.grid, at.x + surface.shift.x, at.y + surface.shift.y));
    }
    pf_rect span = board->stroke.active && !board->stroke.moves_selection
                       ? box_between(board->stroke.start, at)
                       : board->selection;
    pf_rect extent = cut_left(&room, 90);
    if (span.width > 0) {
        screen_text(screen, extent, PF_ALIGN_LEFT, INK_ACCENT, "%dx%d", span.width, span.height);
    }
    screen_text(screen, room, PF_ALIGN_RIGHT, INK_FAINT,
                cel_count(sprite) > 1 ? "%dx%d  frame %d (0-%d)" : "%dx%d", surface.box.width,
                surface.box.height, sprite->frame, cel_count(sprite) - 1);
}
