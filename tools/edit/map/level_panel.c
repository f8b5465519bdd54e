/* The map editor's panel: the minimap, the layers and the tile picker. */
#include <math.h>

#include "edit/map/tiled.h"

enum { MINIMAP = 60, MAX_LAYER_ROWS = 8, WHEEL_PIXELS = 24 };

/* ---- The minimap ---- */

static void on_minimap(Document *document, const PointerEvent *pointer) {
    pf_rect bounds = level_of(document)->stage.map->info.bounds;
    if (pointer->phase == PHASE_PRESS || pointer->phase == PHASE_DRAG) {
        view_centre(
            &document->board.view,
            (pf_point){bounds.x + (int)((int64_t)pf_clamp(pointer->at.x, 0, pointer->size.width) *
                                        bounds.width / pointer->size.width),
                       bounds.y + (int)((int64_t)pf_clamp(pointer->at.y, 0, pointer->size.height) *
                                        bounds.height / pointer->size.height)});
    }
}

static uint32_t mean_color_at(const Level *level, size_t cell) {
    const Map *map = level->stage.map;
    for (int i = map->info.layer_count - 1; i >= 0; i--) {
        const Layer *layer = &map->layers[i];
        uint32_t color =
            layer->cells && layer->info.visible
                ? level->stage.mean_colors[tile_of(map, layer->cells[cell]) - map->tiles]
                : 0;
        if (color) {
            return color & ~(uint32_t)MEAN_COLOR_SHOWS;
        }
    }
    return packed_color(level->stage.palette.colors[level->stage.backdrop]);
}

static pf_rect in_minimap(pf_rect box, pf_rect bounds, pf_rect pixels) {
    pixels = pf_rect_intersection(pixels, bounds);
    double across = (double)box.width / bounds.width;
    double down = (double)box.height / bounds.height;
    return (pf_rect){box.x + (int)((pixels.x - bounds.x) * across),
                     box.y + (int)((pixels.y - bounds.y) * down), (int)ceil(pixels.width * across),
                     (int)ceil(pixels.height * down)};
}

static void draw_minimap(Level *level, pf_rect area) {
    Ui *ui = ui_of(&level->document);
    Screen *screen = &ui->screen;
    const pf_map_info *info = &level->stage.map->info;
    ui_fill(screen, area, COLOR_DESK);
    area = inset(area, 4, 3);
    double scale =
        fmin((double)area.width / info->cells.width, (double)area.height / info->cells.height);
    scale = scale > 1 ? floor(scale) : scale;
    pf_size size = {pf_max((int)(info->cells.width * scale), 1),
                    pf_max((int)(info->cells.height * scale), 1)};
    pf_rect box = {area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2,
                   size.width, size.height};
    ui_fill(screen, box, COLOR_CLEAR);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            size_t cell =
                (size_t)(y * info->cells.height / box.height) * (size_t)info->cells.width +
                (size_t)(x * info->cells.width / box.width);
            screen->art[(box.y + y) * screen->size.width + box.x + x] = mean_color_at(level, cell);
        }
    }
    for (int i = 0; i < info->object_count; i++) {
        const pf_object *object = &level->stage.map->objects[i];
        pf_rect dot = {object->box.x + object->box.width / 2,
                       object->box.y + object->box.height / 2, 1, 1};
        if (object->class_name[0] && object_shows(level, object)) {
            ui_fill(screen, in_minimap(box, info->bounds, dot), COLOR_VALUE);
        }
    }
    ui_outline(screen, inset(box, -1, -1), COLOR_RAISED);
    ui_outline(screen, in_minimap(box, info->bounds, view_seen(&level->document.board.view)),
               COLOR_ACCENT);
    ui_area(ui, box, on_minimap, 0, "The whole map. Click or drag to go there.");
}

/* ---- Layers, with the foremost at the top ---- */

static void on_layer(Document *document, const PointerEvent *pointer) {
    Level *level = level_of(document);
    if (pointer->phase != PHASE_PRESS && pointer->phase != PHASE_WHEEL) {
        return;
    }
    int index = level->layer_list.count - 1 - pointer->value;
    board_finish(document, true);
    if (pointer->phase == PHASE_WHEEL) {
        step_layer(document, pointer->wheel);
    } else if (pointer->at.x < HEADING) {
        int present = level->layer;
        level->layer = index;
        toggle_layer(document, LAYER_VISIBLE);
        document_commit(document, "Show or hide");
        level->layer = present;
    } else {
        step_layer(document, index - level->layer);
        if (pointer->is_double) {
            ask_for_properties(document, OWNER_LAYER);
        }
    }
}

static void draw_layer_row(Level *level, int item) {
    static const char *const kinds[] = {"", "picture", "objects", "group"};
    Ui *ui = ui_of(&level->document);
    Screen *screen = &ui->screen;
    int index = level->layer_list.count - 1 - item;
    pf_rect row = list_item_box(&level->layer_list, item);
    int color = pf__list_draw_item(screen, &level->layer_list, item, true);
    const Layer *layers = level->stage.map->layers;
    const pf_layer_info *info = &layers[index].info;
    screen_icon(screen, cut_left(&row, HEADING + 2), info->visible ? ICON_EYE : ICON_MINUS,
                info->visible ? COLOR_TEXT : COLOR_HOVER);
    for (int group = info->group; group >= 0; group = layers[group].info.group) {
        cut_left(&row, 8);
    }
    cut_right(&row, 4);
    if (level->stage.locked[index]) {
        screen_icon(screen, cut_right(&row, HEADING), ICON_LOCK, COLOR_ACCENT);
    }
    const char *note = layers[index].shape.kind == PF_SHAPE_SOLID ? "solid" : kinds[info->kind];
    pf__ui_label(screen, cut_right(&row, ui_width(screen, note) + 2), PF_ALIGN_RIGHT,
                 index == level->layer ? COLOR_TEXT : COLOR_FAINT, "%s", note);
    pf__ui_label(screen, row, PF_ALIGN_LEFT, color, "%s", info->name);
}

static void draw_layer_list(Level *level, pf_rect *panel) {
    Ui *ui = ui_of(&level->document);
    int count = level->stage.map->info.layer_count;
    int rows = pf_clamp(count, 1, pf_min(MAX_LAYER_ROWS, panel->height / 3 / LINE));
    pf_rect heading = ui_heading(ui, panel, "Layers");
    ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_MINUS, remove_layer, 0);
    ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_PLUS, add_layer, PF_LAYER_TILES);
    ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_DOWN, move_layer, -1);
    ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_UP, move_layer, 1);
    List *list = &level->layer_list;
    list->cursor = count - 1 - level->layer;
    ui_list(ui, list, cut_top(panel, rows * LINE), LINE, count, on_layer,
            "Click the eye to hide a layer; double-click for its properties");
    for (int i = list->top; i < list_end(list); i++) {
        draw_layer_row(level, i);
    }
}

/* ---- The picker ---- */

static pf_point picker_cell(const Level *level, pf_point at) {
    const TileSet *set = set_at(level, level->set);
    pf_point pixel = view_pixel_at(
        &level->picker, (pf_point){level->picker.box.x + at.x, level->picker.box.y + at.y});
    return (pf_point){pf_clamp(pixel.x / set->cell.width, 0, set->columns - 1),
                      pf_clamp(pixel.y / set->cell.height, 0, (set->count - 1) / set->columns)};
}

static void on_picker(Document *document, const PointerEvent *pointer) {
    Level *level = level_of(document);
    Camera *picker = &level->picker;
    const InputEvent *event = &ui_of(document)->last;
    if (pointer->phase == PHASE_WHEEL && event->with.ctrl) {
        view_zoom(picker, pointer->wheel, event->at);
    } else if (pointer->phase == PHASE_WHEEL) {
        bool across =
            event->with.shift || picker->extent.height * picker->scale <= picker->box.height;
        view_pan(picker, across ? -pointer->wheel * WHEEL_PIXELS : 0,
                 across ? 0 : -pointer->wheel * WHEEL_PIXELS);
    } else if (pointer->button != PF_MOUSE_LEFT) {
        view_pan(picker, -pointer->moved.x, -pointer->moved.y);
    } else if (pointer->phase != PHASE_HOVER && set_count(level) > 0) {
        board_finish(document, true);
        choose_tiles(
            level, level->set,
            box_between(picker_cell(level, pointer->start), picker_cell(level, pointer->at)));
        level->revealed = document->board.values[0];
    }
}

static pf_rect place_in_set(const TileSet *set, int number) {
    int place = number - set->first;
    return (pf_rect){place % set->columns * set->cell.width,
                     place / set->columns * set->cell.height, set->cell.width, set->cell.height};
}

/* A collection's pictures shrink to fit their cells. */
static void draw_picker_tile(const Level *level, pf_canvas *canvas, int number, pf_rect cell) {
    pf_image image = level->stage.map->tiles[number].image;
    pf_pixels own = pf_image_pixels(canvas->gfx, image);
    if (own.data) {
        double scale =
            fmin(1, fmin((double)cell.width / own.width, (double)cell.height / own.height));
        pf_image_style style = {.width = pf_max((int)(own.width * scale), 1),
                                .height = pf_max((int)(own.height * scale), 1)};
        pf_draw_image_with(canvas, image, cell.x + (cell.width - style.width) / 2,
                           cell.y + (cell.height - style.height) / 2, &style);
    }
}

/* Shapes, and the tiles that are in the stamp. */
static void mark_picker(Level *level, const TileSet *set, int first, int end) {
    Screen *screen = &ui_of(&level->document)->screen;
    const Clip *stamp = &level->document.board.stamp;
    for (int number = first; level->shows_shapes && number < end; number++) {
        draw_shape(screen, view_on_screen(&level->picker, place_in_set(set, number)),
                   level->stage.map->tiles[number].shape, tile_size(level).height);
    }
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        int number = pf_tile_number(stamp->cells[i]);
        if (number >= first && number < end) {
            ui_outline(screen, view_on_screen(&level->picker, place_in_set(set, number)),
                       COLOR_ACCENT);
        }
    }
}

static void draw_tiles(Level *level, pf_rect area) {
    Ui *ui = ui_of(&level->document);
    Camera *picker = &level->picker;
    const TileSet *set = set_at(level, level->set);
    pf_rect all = {0, 0, set->columns * set->cell.width,
                   ((set->count - 1) / set->columns + 1) * set->cell.height};
    double min = set->cell.width > 64                              ? 0.25
                 : set->cell.width >= 32 && all.width > area.width ? 0.5
                                                                   : 1;
    *picker = (Camera){picker->box, all,       picker->scale, 1 / 8.0,
                       8,           picker->x, picker->y,     .is_tight = true};
    view_place(picker, area, all, (double[]){min, 2});
    int chosen = pf_tile_number(level->document.board.values[0]);
    if (level->revealed != level->document.board.values[0] &&
        set_of_tile(level, chosen) == level->set) {
        view_reveal(picker, place_in_set(set, chosen));
    }
    level->revealed = level->document.board.values[0];
    pf_rect seen = pf_rect_intersection(view_seen(picker), all);
    int first = set->first + seen.y / set->cell.height * set->columns;
    int end = set->first +
              pf_min(((seen.y + seen.height) / set->cell.height + 1) * set->columns, set->count);
    pf_canvas canvas = scratch_canvas(level, seen);
    for (int number = first; number < end; number++) {
        draw_picker_tile(level, &canvas, number, place_in_set(set, number));
    }
    pf_rect before = ui_clip(&ui->screen, area);
    show_scratch(level, picker, &canvas);
    view_show_grid(picker, &ui->screen, all, set->cell, COLOR_FINE_GRID);
    mark_picker(level, set, first, end);
    ui_unclip(&ui->screen, before);
    ui_area(ui, area, on_picker, 0,
            "Drag for a stamp of several. The wheel scrolls, and with Ctrl zooms.");
}

static void draw_picker(Level *level, pf_rect panel) {
    Ui *ui = ui_of(&level->document);
    const Board *board = &level->document.board;
    int picked_set = set_of_tile(level, board->values[0]);
    if (level->revealed != board->values[0] && picked_set >= 0 && picked_set != level->set) {
        level->set = picked_set;
        level->picker.scale = 0;
    }
    pf_rect heading =
        ui_heading(ui, &panel, set_count(level) > 0 ? set_at(level, level->set)->name : "Tiles");
    if (set_count(level) > 1) {
        ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_DOWN, step_set, 1);
        ui_icon_button(ui, cut_right(&heading, HEADING + 2), ICON_UP, step_set, -1);
    }
    if (set_count(level) == 0) {
        pf__ui_label(&ui->screen, cut_top(&panel, 3 * LINE), PF_ALIGN_CENTER, COLOR_FAINT,
                     "Ctrl+T adds a tileset");
        return;
    }
    const char *class_name = tile_of(level->stage.map, board->values[0])->class_name;
    pf_rect foot = inset(cut_bottom(&panel, HEADING), 4, 0);
    if (is_in_terrain(level, board->values[0])) {
        pf__ui_label(&ui->screen, foot, PF_ALIGN_RIGHT, board->joins ? COLOR_ACCENT : COLOR_FAINT,
                     board->joins ? "joins up" : "terrain: T");
    }
    pf__ui_label(&ui->screen, foot, PF_ALIGN_LEFT, COLOR_TEXT, "Tile %d  %s",
                 pf_tile_number(board->values[0]), class_name ? class_name : "");
    ui_fill(&ui->screen, panel, COLOR_DESK);
    draw_tiles(level, inset(panel, 4, 3));
}

void draw_level_panel(Level *level, pf_rect panel) {
    draw_minimap(level, cut_top(&panel, MINIMAP + pf_max(panel.height - MIN_HEIGHT, 0) / 4));
    if (level->has_layers) {
        draw_layer_list(level, &panel);
    }
    draw_picker(level, panel);
}
