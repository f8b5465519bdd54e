/* What can be done to any map: choosing tiles, giving them shapes, and resizing. */
#include <stdlib.h>

#include "edit/map/level.h"
#include "edit/sprite/sprite.h"

const Action map_tools[] = {{"Stamp", "B", choose_tool, TOOL_PENCIL, 0, is_tool},
                            {"Eraser", "E", choose_tool, TOOL_ERASER, 0, is_tool},
                            {"Line", "L", choose_tool, TOOL_LINE, 0, is_tool},
                            {"Filled box", "U", choose_tool, TOOL_FILLED_BOX, 0, is_tool},
                            {"Box", "Shift+U", choose_tool, TOOL_BOX, 0, is_tool},
                            {"Fill", "F G", choose_tool, TOOL_FILL, 0, is_tool},
                            {"Pick up", "I", choose_tool, TOOL_PICKER, 0, is_tool},
                            {"Select, move", "M R", choose_tool, TOOL_SELECT, 0, is_tool},
                            {""},
                            {"Larger eraser", ")", change_pen, 1, REPEATS | KEEPS_STROKE},
                            {"Smaller eraser", "(", change_pen, -1, REPEATS | KEEPS_STROKE},
                            {0}};

/* ---- The stamp ---- */

void choose_tiles(Level *level, int set, pf_rect cells) {
    Board *board = &level->document.board;
    const TileSet *tiles = set_at(level, set);
    cells = pf_rect_intersection(
        cells, (pf_rect){0, 0, tiles->columns, (tiles->count - 1) / tiles->columns + 1});
    Clip stamp = clip_create(cells.width, cells.height, 0, true);
    for (int i = 0; i < stamp.width * stamp.height; i++) {
        int place = (cells.y + i / stamp.width) * tiles->columns + cells.x + i % stamp.width;
        stamp.cells[i] = place < tiles->count ? tiles->first + place : 0;
    }
    if (!stamp.cells) {
        return;
    }
    level_filter_clip(&level->document, &stamp);
    clip_replace(&board->stamp, stamp);
    board->values[0] = tiles->first + pf_min(cells.y * tiles->columns + cells.x, tiles->count - 1);
    level_filter_clip(&level->document, &(Clip){1, 1, board->values});
    level->picker.scale = level->set == set ? level->picker.scale : 0;
    level->set = set;
    level->placing = board->tool == TOOL_OBJECTS ? PLACE_TILE : level->placing;
    if (board->tool == TOOL_ERASER || board->tool == TOOL_PICKER || board->tool == TOOL_SELECT) {
        board->tool = TOOL_PENCIL;
    }
}

static void choose_number(Level *level, int number, pf_size size) {
    int set = set_of_tile(level, number);
    if (set >= 0) {
        const TileSet *tiles = set_at(level, set);
        int place = number - tiles->first;
        choose_tiles(
            level, set,
            (pf_rect){place % tiles->columns, place / tiles->columns, size.width, size.height});
    }
}

static void step_tile(Document *document, int step) {
    Level *level = level_of(document);
    int count = level->stage.map->info.tile_count;
    int number = pf_wrap(pf_tile_number(document->board.values[0]) + step, count);
    for (int tries = 0; tries < count && set_of_tile(level, number) < 0; tries++) {
        number = pf_wrap(number + (step < 0 ? -1 : 1), count);
    }
    choose_number(level, number, (pf_size){1, 1});
}

void step_set(Document *document, int step) {
    Level *level = level_of(document);
    if (set_count(level) > 0) {
        choose_tiles(level, pf_wrap(level->set + step, set_count(level)), (pf_rect){0, 0, 1, 1});
    }
}

static bool answer_number(Document *document, Dialog *dialog, int button) {
    (void)button;
    Level *level = level_of(document);
    int number = 0;
    pf_size size;
    if (!dialog_number(dialog, 0, level->has_layers, level->stage.map->info.tile_count - 1,
                       &number) ||
        !dialog_size(dialog, 1, PF_MAX_MAP_SIDE, &size)) {
        return false;
    }
    choose_number(level, number, size);
    return set_of_tile(level, number) >= 0 ||
           dialog_refuse(dialog, 0, "No tileset has that number.");
}

static void ask_for_number(Document *document, int unused) {
    (void)unused;
    Ui *ui = ui_of(document);
    dialog_open(ui, (Dialog){"Tile by number", .on_answer = answer_number}, "%s", "");
    dialog_add(ui, "Number", "%d", pf_tile_number(document->board.values[0]));
    dialog_add(ui, "Block from there", "1x1");
}

static void turn(Document *document, int flip) {
    const Level *level = level_of(document);
    bool is_for_object = document->kind->turn_object && document->kind->turn_object(document, flip);
    if (!is_for_object && !selection_turn(document, flip)) {
        clip_turn(&document->board.stamp, flip, level->has_flips);
        if (!level->has_flips) {
            ui_say(ui_of(document),
                   "This kind of map has no flipped tiles, so only their order turns");
        }
    }
}

const Action stamp_actions[] = {{"Flip across", "X", turn, PF_FLIP_X, KEEPS_STROKE},
                                {"Flip down", "Y", turn, PF_FLIP_Y, KEEPS_STROKE},
                                {"Turn right", "Z", turn, PF_TURN_90, KEEPS_STROKE},
                                {"Turn left", "Shift+Z", turn, PF_TURN_270, KEEPS_STROKE},
                                {0}};

/* ---- A tile's picture ---- */

/* That of the present layer, or else the foremost that shows; over the panel, the stamp's. */
static pf_tile tile_under_cursor(Level *level) {
    const Board *board = &level->document.board;
    const Map *map = level->stage.map;
    pf_point pointer = ui_of(&level->document)->last.at;
    if (board->by_mouse && !pf_rect_contains(board->view.box, pointer.x, pointer.y)) {
        return board->values[0];
    }
    if (board->tool == TOOL_OBJECTS && level->object >= 0 && map->objects[level->object].tile) {
        return map->objects[level->object].tile;
    }
    pf_map handle = {map->id};
    pf_tile tile =
        pf_tile_at(level->stage.gfx, handle, NULL, level->layer, board->cursor.x, board->cursor.y);
    for (int i = map->info.layer_count - 1; i >= 0 && !tile; i--) {
        tile = map->layers[i].info.visible
                   ? pf_tile_at(level->stage.gfx, handle, NULL, i, board->cursor.x, board->cursor.y)
                   : 0;
    }
    return tile || !level->has_layers ? tile : board->values[0];
}

void open_tiles(Level *level, const SheetSource *source, int frame) {
    Document *document = &level->document;
    OpenOptions options = {{source->first.width, source->first.height},
                           .palette =
                               level->palette_path.text[0] ? level->palette_path.text : NULL};
    Slicing slicing = {source->first, source->spacing};
    pf_error error;
    Document *sprite = editor_open(document->editor, source->origin, &options, &error);
    if (!sprite) {
        ui_warn(ui_of(document), "%s", error.message);
    } else if (sprite->kind == &sprite_kind) {
        sprite->opener = document;
        sprite_focus(sprite, slicing, frame);
        ui_say(ui_of(document), "F2 goes back to the map, which shows what you draw here");
    }
}

static void edit_tile(Document *document, int unused) {
    (void)unused;
    Level *level = level_of(document);
    level_surface(document);
    pf_image image = tile_of(level->stage.map, tile_under_cursor(level))->image;
    const SheetSource *source = source_of(&level->stage, image);
    if (!source || !source->origin || image.frame >= source->count) {
        ui_warn(ui_of(document), "That tile has no picture in a file of its own");
        return;
    }
    open_tiles(level, source, image.frame);
}

const Action tile_actions[] = {{"Next tile", "]", step_tile, 1, REPEATS},
                               {"Previous tile", "[", step_tile, -1, REPEATS},
                               {"Ten on", "}", step_tile, 10, REPEATS},
                               {"Ten back", "{", step_tile, -10, REPEATS},
                               {"Tile by number...", "N", ask_for_number},
                               {"Next tileset", "W", step_set, 1},
                               {"Previous tileset", "Q", step_set, -1},
                               {"Edit its picture", "F2", edit_tile},
                               {""},
                               {0}};

/* ---- Shapes, which go to all the tiles of the stamp ---- */

static bool mark_stamp(Level *level, pf_shape shape, pf_error *error) {
    level->shows_shapes = true;
    return level->mark(level, &level->document.board.stamp, shape, error);
}

static void mark(Document *document, int kind) {
    pf_error error;
    if (!mark_stamp(level_of(document), (pf_shape){(pf_shape_kind)kind}, &error)) {
        history_roll_back(&document->history);
        level_refresh(document, NULL);
        ui_warn(ui_of(document), "%s", error.message);
    }
}

static bool has_shape(const Document *document, int kind) {
    return tile_of(((const Level *)document)->stage.map, document->board.values[0])->shape.kind ==
           (pf_shape_kind)kind;
}

static bool answer_slope(Document *document, Dialog *dialog, int button) {
    (void)button;
    Level *level = level_of(document);
    pf_shape shape = {PF_SHAPE_SLOPE};
    return dialog_number(dialog, 0, 0, tile_size(level).height, &shape.left) &&
           dialog_number(dialog, 1, shape.left == 0, tile_size(level).height, &shape.right) &&
           mark_stamp(level, shape, &dialog->error);
}

/* How high the tile's own picture reaches in one of its columns. */
static int drawn_height(const Level *level, pf_image image, bool at_right) {
    pf_pixels pixels = pf_image_pixels(level->stage.gfx, image);
    int top = 0;
    while (pixels.keyed && top < pixels.height &&
           pixels.data[top * pixels.pitch + at_right * (pixels.width - 1)] == pixels.key) {
        top++;
    }
    int height = pf_min(pixels.height - top, tile_size(level).height);
    return height <= 1 ? 0 : height;
}

static void ask_for_slope(Document *document, int unused) {
    (void)unused;
    Ui *ui = ui_of(document);
    const Level *level = level_of(document);
    const Tile *tile = tile_of(level->stage.map, document->board.values[0]);
    bool is_slope = tile->shape.kind == PF_SHAPE_SLOPE;
    dialog_open(ui, (Dialog){"Slope", .on_answer = answer_slope},
                "The floor's height at each edge, in pixels above the tile's bottom.");
    dialog_add(ui, "Left", "%d",
               is_slope ? tile->shape.left : drawn_height(level, tile->image, false));
    dialog_add(ui, "Right", "%d",
               is_slope ? tile->shape.right : drawn_height(level, tile->image, true));
}

const Action shape_actions[] = {{"Mark solid", "Shift+S", mark, PF_SHAPE_SOLID, 0, has_shape},
                                {"Mark one-way", "Shift+O", mark, PF_SHAPE_ONE_WAY, 0, has_shape},
                                {"Mark ladder", "Shift+L", mark, PF_SHAPE_LADDER, 0, has_shape},
                                {"Mark slope...", "/", ask_for_slope, PF_SHAPE_SLOPE, 0, has_shape},
                                {"Mark open", "Shift+E", mark, PF_SHAPE_EMPTY, 0, has_shape},
                                {0}};

/* ---- Resizing ---- */

static void shift_cells(Level *level, Grid *grid, const Clip *cells, pf_point to) {
    Painter paint = paint_on(&level->document.history, (Surface){grid, .box = grid->box});
    paint_box(&paint, paint.limit);
    paint_clip(paint, cells, to, true);
}

static bool answer_size(Document *document, Dialog *dialog, int button) {
    (void)button;
    Level *level = level_of(document);
    pf_size size;
    pf_point by = {0};
    if (!read_resize(dialog, PF_MAX_MAP_SIDE, &size, &by)) {
        return false;
    }
    Clip before[PF_MAX_MAP_LAYERS] = {0};
    int shifted = by.x || by.y ? level->stage.map->info.layer_count : 0;
    for (int i = 0; i < shifted; i++) {
        before[i] = level->stage.grids[i]
                        ? clip_of_grid(level->stage.grids[i], level->extent->box, 0)
                        : before[i];
    }
    bool ok = level_reshape(level, (pf_rect){0, 0, size.width, size.height}, &dialog->error);
    for (int i = 0; i < shifted; i++) {
        if (ok && level->stage.grids[i]) {
            shift_cells(level, level->stage.grids[i], &before[i], by);
        }
        free(before[i].cells);
    }
    if (ok && shifted && level->move_objects) {
        level->move_objects(
            level, (pf_point){by.x * tile_size(level).width, by.y * tile_size(level).height});
    }
    document->board.selection = (pf_rect){0};
    return ok;
}

static void ask_for_size(Document *document, int unused) {
    (void)unused;
    if (level_of(document)->is_infinite) {
        ui_say(ui_of(document), "An infinite map grows wherever you paint");
    } else {
        ask_to_resize(document, answer_size, "In cells. Objects move with the tiles.");
    }
}

const Action size_actions[] = {{"Resize or crop...", "Ctrl+R", ask_for_size}, {0}};

/* ---- The view ---- */

static void reload(Document *document, int unused) {
    (void)unused;
    level_activate(document);
}

const Action map_view_actions[] = {
    {"Collision", "C", toggle_flag, LEVEL_FLAG(shows_shapes), KEEPS_STROKE, is_flag_set},
    {"Reload pictures", "F5", reload},
    {0}};
