/* The map editor's screen, but for its panel. */
#include "base/wide.h"
#include "edit/map/tiled.h"

enum { WIDE_PANEL = 264, NARROW_PANEL = 200, WIDTH_FOR_WIDE = 760, MAX_GHOSTS = 4096 };

pf_canvas scratch_canvas(Level *level, pf_rect pixels) {
    pf__buffer_clear(&level->scratch);
    uint8_t *bytes = pf__buffer_extend(&level->scratch, area_of(pixels));
    pf_canvas canvas =
        pf_canvas_wrap(level->stage.gfx, bytes, bytes ? pixels.width : 0, pixels.height, 0);
    pf_clear(&canvas, level->stage.backdrop);
    pf_set_origin(&canvas, -pixels.x, -pixels.y);
    return canvas;
}

void show_scratch(Level *level, const Camera *view, const pf_canvas *canvas) {
    Art art = {{canvas->pixels, canvas->width, canvas->height, canvas->pitch},
               {-canvas->origin.x, -canvas->origin.y},
               &level->stage.palette};
    view_show(view, &ui_of(&level->document)->screen, &art);
}

static void draw_layers(const Level *level, pf_canvas *canvas) {
    const Map *map = level->stage.map;
    for (int i = 0; i < map->info.layer_count; i++) {
        bool is_dim = level->dims_others && i != level->layer;
        pf_map_style style = {i, 1, .remap = is_dim ? &level->stage.dim : NULL,
                              .no_parallax = true};
        pf_draw_map_with(canvas, (pf_map){map->id}, NULL, &style);
    }
    for (int i = 0; i < map->info.object_count; i++) {
        const pf_object *object = &map->objects[i];
        bool is_dragged = i == level->object && level->drag.kind == DRAG_MOVE &&
                          level->document.board.stroke.active;
        pf_rect at = is_dragged ? level->drag.box : object->box;
        if (object_shows(level, object) && (object->class_name[0] || is_dragged)) {
            pf_draw_object(canvas, object, at.x - object->box.x, at.y - object->box.y);
        }
    }
}

static void draw_tile(const Level *level, pf_canvas *canvas, pf_tile tile, pf_rect cell) {
    const Tile *known = tile_of(level->stage.map, tile);
    pf_pixels own = pf_image_pixels(canvas->gfx, known->image);
    pf_rect box =
        pf__tile_box(known, (pf_size){own.width, own.height}, tile_size(level), pf_tile_flip(tile));
    pf_image_style style = {.flip = pf_tile_flip(tile), .width = box.width, .height = box.height};
    pf_draw_image_with(canvas, known->image, cell.x + box.x, cell.y + box.y, &style);
}

/* What a click would put down. */
static void draw_ghost(Level *level, pf_canvas *canvas, const Surface *surface) {
    const Board *board = &level->document.board;
    const Clip *stamp = &board->stamp;
    pf_point pointer = ui_of(&level->document)->last.at;
    if (board->stroke.active || board->floating.clip.cells || !stamp->cells ||
        level->figure.is_out ||
        (board->by_mouse && !pf_rect_contains(board->view.box, pointer.x, pointer.y))) {
        return;
    }
    if (board->tool == TOOL_OBJECTS && level->placing == PLACE_TILE) {
        pf_rect box = new_tile_object_box(level);
        pf_draw_image_with(canvas, tile_of(level->stage.map, stamp->cells[0])->image, box.x, box.y,
                           &(pf_image_style){.flip = pf_tile_flip(stamp->cells[0]) & PF_TURN_180});
    }
    pf_rect pen = stroke_pen(&level->document);
    for (int i = 0; board->tool == TOOL_PENCIL && surface->grid &&
                    i < pf_min(stamp->width * stamp->height, MAX_GHOSTS);
         i++) {
        if (stamp->cells[i]) {
            pf_rect cell = {pen.x + i % stamp->width, pen.y + i / stamp->width, 1, 1};
            draw_tile(level, canvas, stamp->cells[i], cells_in_pixels(surface, cell));
        }
    }
}

void draw_shape(Screen *screen, pf_rect box, pf_shape shape, int tile_height) {
    int bottom = box.y + box.height;
    if (shape.kind == PF_SHAPE_SLOPE) {
        pf_point corners[] = {{box.x, bottom},
                              {box.x, bottom - shape.left * box.height / tile_height},
                              {box.x + box.width, bottom - shape.right * box.height / tile_height},
                              {box.x + box.width, bottom}};
        pf_fill_polygon(screen->canvas, corners, PF_COUNT(corners), COLOR_SOLID);
    } else if (shape.kind == PF_SHAPE_SOLID) {
        ui_fill(screen, box, COLOR_SOLID);
    }
    if (shape.kind == PF_SHAPE_LADDER || shape.kind == PF_SHAPE_LADDER_TOP) {
        ui_fill(screen, inset(box, box.width / 4, 0), COLOR_LADDER);
    }
    if (shape.kind == PF_SHAPE_ONE_WAY || shape.kind == PF_SHAPE_LADDER_TOP) {
        ui_fill(screen, cut_top(&box, pf_max(box.height / 6, 1)), COLOR_ONE_WAY);
    }
}

static void draw_shapes(Level *level, pf_rect pixels) {
    pf_size cell = tile_size(level);
    for (int64_t row = floor_div(pixels.y, cell.height);
         row * cell.height < pixels.y + pixels.height; row++) {
        for (int64_t column = floor_div(pixels.x, cell.width);
             column * cell.width < pixels.x + pixels.width; column++) {
            pf_shape shape = pf_shape_at(level->stage.gfx, (pf_map){level->stage.map->id}, NULL,
                                         (int)column, (int)row);
            pf_rect box = {(int)column * cell.width, (int)row * cell.height, cell.width,
                           cell.height};
            if (shape.kind != PF_SHAPE_EMPTY) {
                draw_shape(&ui_of(&level->document)->screen,
                           view_on_screen(&level->document.board.view, box), shape, cell.height);
            }
        }
    }
}

static void draw_board(Level *level, pf_rect area) {
    Document *document = &level->document;
    Ui *ui = ui_of(document);
    Screen *screen = &ui->screen;
    Camera *view = &document->board.view;
    Surface surface = level_surface(document);
    pf_rect bounds = level->stage.map->info.bounds;
    pf_size cell = surface.cell;
    pf_rect extent = cells_in_pixels(&(Surface){.cell = cell}, surface.limits);
    view->min_scale = 1 / 8.0;
    view->max_scale = 16;
    view_place(view, area, extent, (double[]){cell.width > 64 ? 0.5 : 1, 3});
    ui_area(ui, area, on_board, 0, NULL);
    pf_rect before = ui_clip(screen, area);
    pf_rect seen =
        pf_rect_intersection(view_seen(view), level->is_infinite ? view_seen(view) : bounds);
    pf_canvas canvas = scratch_canvas(level, seen);
    draw_layers(level, &canvas);
    draw_ghost(level, &canvas, &surface);
    show_scratch(level, view, &canvas);
    if (document->board.shows_grid) {
        view_show_grid(view, screen, cells_in_pixels(&surface, surface.limits), cell,
                       COLOR_FINE_GRID);
    }
    ui_outline(screen, inset(view_on_screen(view, bounds), -1, -1),
               level->is_infinite ? COLOR_GRID : COLOR_HOVER);
    if (level->shows_shapes) {
        draw_shapes(level, pf_rect_intersection(seen, bounds));
    }
    draw_object_marks(level);
    figure_draw(level);
    if (!level->figure.is_out || document->board.by_mouse) {
        board_draw_marks(document);
    }
    ui_unclip(screen, before);
}

void level_draw(Document *document, pf_rect area) {
    enum { BUTTON = 20 };
    Level *level = level_of(document);
    Ui *ui = ui_of(document);
    level_surface(document);
    pf_rect column = draw_tools(document, &area, map_tools);
    if (level->has_layers) {
        ui_icon_button(ui, cut_top(&column, BUTTON), ICON_TERRAIN, toggle_joining,
                       LEVEL_FLAG(document.board.joins));
        ui_icon_button(ui, cut_top(&column, BUTTON), ICON_OBJECTS, choose_placing, PLACE_NOTHING);
        ui_icon_button(ui, cut_top(&column, BUTTON), ICON_PICTURE, choose_placing, PLACE_TILE);
        ui_fill(&ui->screen, inset(cut_top(&column, 7), 2, 3), COLOR_RAISED);
    }
    ui_icon_button(ui, cut_top(&column, BUTTON), ICON_SHADE, toggle_flag, LEVEL_FLAG(shows_shapes));
    ui_icon_button(ui, cut_top(&column, BUTTON), ICON_FIGURE, toggle_figure,
                   LEVEL_FLAG(figure.is_out));
    pf_rect panel = draw_panel(document, &area,
                               ui->screen.size.width >= WIDTH_FOR_WIDE ? WIDE_PANEL : NARROW_PANEL);
    draw_board(level, area);
    if (panel.width > 0) {
        draw_level_panel(level, panel);
    }
}

void level_describe_cursor(Document *document, pf_rect area) {
    Level *level = level_of(document);
    Screen *screen = &ui_of(document)->screen;
    const Board *board = &document->board;
    const Map *map = level->stage.map;
    pf_rect all = level->extent->box;
    pf__ui_label(screen, cut_right(&area, 80), PF_ALIGN_RIGHT, COLOR_FAINT, "%dx%d  ", all.width,
                 all.height);
    if (level->figure.is_out) {
        pf__ui_label(screen, area, PF_ALIGN_LEFT, COLOR_ACCENT,
                     "Arrows move, Space jumps, Shift+P is from above, Esc ends");
        return;
    }
    pf__ui_label(screen, cut_left(&area, 76), PF_ALIGN_LEFT, COLOR_TEXT, "%d, %d", board->cursor.x,
                 board->cursor.y);
    if (board->tool == TOOL_OBJECTS && level->object >= 0) {
        const pf_object *object = &map->objects[level->object];
        pf_rect box = board->stroke.active ? level->drag.box : object->box;
        pf__ui_label(screen, area, PF_ALIGN_LEFT, COLOR_VALUE, "%s %s  at %d, %d  %dx%d",
                     object->class_name, object->name, box.x, box.y, box.width, box.height);
        return;
    }
    pf_tile tile = pf_tile_at(level->stage.gfx, (pf_map){map->id}, NULL, level->layer,
                              board->cursor.x, board->cursor.y);
    const char *class_name = tile_of(map, tile)->class_name;
    pf__ui_label(screen, cut_left(&area, 170), PF_ALIGN_LEFT, COLOR_TEXT, "tile %d%s %s",
                 pf_tile_number(tile), pf_tile_flip(tile) ? " flipped" : "",
                 class_name ? class_name : "");
    board_describe_size(document, area);
}
