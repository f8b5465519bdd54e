/* The object tool: choosing, dragging and placing, and the marks that show objects. */
#include <math.h>
#include <stdlib.h>

#include "base/wide.h"
#include "edit/map/tiled.h"

enum { GRIP = 3 }; /* how near counts as on a thing, on the screen */

bool object_shows(const Level *level, const pf_object *object) {
    return object->visible && level->stage.map->layers[object->layer].info.visible;
}

/* ---- Snapping, which Ctrl turns the other way ---- */

static bool snaps(const Level *level) {
    const Document *document = &level->document;
    return level->snaps != (ui_of(document)->last.with.ctrl && document->board.stroke.active);
}

static int nearest_multiple(int value, int step) {
    return (int)floor_div(value + step / 2, pf_max(step, 1)) * step;
}

/* A box snaps by its corner. A thing that stands has its feet on a line, and its middle on a half.
 */
static pf_rect snapped(const Level *level, pf_rect box, bool stands) {
    pf_size cell = tile_size(level);
    if (snaps(level) && stands) {
        box.x = nearest_multiple(box.x + box.width / 2, pf_max(cell.width / 2, 1)) - box.width / 2;
        box.y = nearest_multiple(box.y + box.height, cell.height) - box.height;
    } else if (snaps(level)) {
        box.x = nearest_multiple(box.x, box.width ? cell.width : pf_max(cell.width / 2, 1));
        box.y = nearest_multiple(box.y, box.height ? cell.height : pf_max(cell.height / 2, 1));
    }
    return box;
}

static pf_rect cell_round(const Level *level, pf_point pixel) {
    pf_size cell = tile_size(level);
    return (pf_rect){(int)floor_div(pixel.x, cell.width) * cell.width,
                     (int)floor_div(pixel.y, cell.height) * cell.height, cell.width, cell.height};
}

pf_rect box_at_cursor(const Level *level, pf_size size, bool stands) {
    pf_point at = level->document.board.pixel;
    pf_rect cell = snaps(level) ? cell_round(level, at) : (pf_rect){at.x, at.y};
    if (!stands) {
        return (pf_rect){cell.x + (size.width ? 0 : cell.width / 2),
                         cell.y + (size.height ? 0 : cell.height / 2), size.width, size.height};
    }
    bool fills_cells = cell.width > 0 && size.width % cell.width == 0;
    int x = fills_cells ? cell.x - (size.width / cell.width - 1) / 2 * cell.width
                        : cell.x + (cell.width - size.width) / 2;
    return (pf_rect){x, cell.y + cell.height - size.height, size.width, size.height};
}

pf_rect new_tile_object_box(const Level *level) {
    const Clip *stamp = &level->document.board.stamp;
    pf_pixels own = pf_image_pixels(
        level->stage.gfx, tile_of(level->stage.map, stamp->cells ? stamp->cells[0] : 0)->image);
    return box_at_cursor(level, (pf_size){own.width, own.height}, true);
}

/* ---- Dragging ---- */

static int grip_pixels(const Level *level) {
    return (int)ceil(GRIP / level->document.board.view.scale);
}

/* The smallest, so that what lies inside a large area can be reached; the chosen one by the keys.
 */
static int object_at(const Level *level, pf_point at) {
    const Map *map = level->stage.map;
    const Board *board = &level->document.board;
    pf_rect near = board->by_mouse ? inset((pf_rect){at.x, at.y, 1, 1}, -grip_pixels(level),
                                           -grip_pixels(level))
                                   : cell_round(level, at);
    int best = -1;
    for (int i = 0; i < map->info.object_count; i++) {
        const pf_object *object = &map->objects[i];
        pf_rect box = {object->box.x, object->box.y, pf_max(object->box.width, 1),
                       pf_max(object->box.height, 1)};
        if (!object_shows(level, object) || level->stage.locked[object->layer] ||
            !pf_rects_overlap(box, near)) {
            continue;
        }
        if (i == level->object && !board->by_mouse) {
            return i;
        }
        best = best < 0 || area_of(object->box) <= area_of(map->objects[best].box) ? i : best;
    }
    return best;
}

static bool can_be_sized(const pf_object *object) {
    return object->angle == 0 && object->kind != PF_OBJECT_POINT && object->point_count == 0;
}

static bool is_on_grip(const Level *level, pf_point at) {
    const pf_object *object = level->object >= 0 ? &level->stage.map->objects[level->object] : NULL;
    return object && can_be_sized(object) && level->document.board.by_mouse &&
           abs(at.x - object->box.x - object->box.width) <= grip_pixels(level) &&
           abs(at.y - object->box.y - object->box.height) <= grip_pixels(level);
}

static void begin_drag(Level *level, pf_point at) {
    level->drag = (ObjectDrag){DRAG_NEW, at};
    if (level->placing == PLACE_NOTHING) {
        level->drag.kind = is_on_grip(level, at) ? DRAG_SIZE : DRAG_MOVE;
        level->object = level->drag.kind == DRAG_SIZE ? level->object : object_at(level, at);
        level->drag.kind = level->object >= 0 ? level->drag.kind : DRAG_NOTHING;
        level->drag.box =
            level->object >= 0 ? level->stage.map->objects[level->object].box : level->drag.box;
    }
}

static pf_rect new_box(const Level *level, pf_point at) {
    pf_point start = level->drag.start;
    if (level->placing == PLACE_TILE) {
        return new_tile_object_box(level);
    }
    bool is_click = abs(at.x - start.x) + abs(at.y - start.y) <= grip_pixels(level);
    if (level->placing == PLACE_POINT || is_click) {
        return box_at_cursor(level, level->placing == PLACE_POINT ? (pf_size){0} : tile_size(level),
                             false);
    }
    pf_rect box = box_between(start, at);
    pf_rect first = cell_round(level, (pf_point){box.x, box.y});
    pf_rect last = cell_round(level, (pf_point){box.x + box.width - 1, box.y + box.height - 1});
    return snaps(level) ? (pf_rect){first.x, first.y, last.x + last.width - first.x,
                                    last.y + last.height - first.y}
                        : box;
}

static void follow_drag(Level *level, pf_point at) {
    ObjectDrag *drag = &level->drag;
    pf_point by = {at.x - drag->start.x, at.y - drag->start.y};
    drag->has_moved |= abs(by.x) + abs(by.y) > grip_pixels(level);
    if (drag->kind == DRAG_NEW) {
        drag->box = new_box(level, at);
    } else if (drag->kind != DRAG_NOTHING && drag->has_moved && level->object >= 0) {
        const pf_object *object = &level->stage.map->objects[level->object];
        pf_rect old = object->box;
        pf_rect corner = snapped(level, (pf_rect){at.x, at.y, 1, 1}, false);
        drag->box =
            drag->kind == DRAG_MOVE
                ? snapped(level, (pf_rect){old.x + by.x, old.y + by.y, old.width, old.height},
                          object->tile != 0)
                : (pf_rect){old.x, old.y, pf_max(corner.x - old.x, 1), pf_max(corner.y - old.y, 1)};
    }
}

static void end_drag(Level *level) {
    Document *document = &level->document;
    const Clip *stamp = &document->board.stamp;
    NewObject object = {level->placing, level->drag.box,
                        level->placing == PLACE_TILE && stamp->cells ? stamp->cells[0] : 0};
    if (level->drag.kind == DRAG_NEW && level->placing == PLACE_TILE && !object.tile) {
        ui_warn(ui_of(document), "Choose a tile first");
    } else if (level->drag.kind == DRAG_NEW) {
        add_object(document, object);
        level->placing = level->placing == PLACE_TILE ? PLACE_TILE : PLACE_NOTHING;
        ui_say(ui_of(document), "F4 or a double click opens its properties");
    } else if (level->drag.kind != DRAG_NOTHING && level->drag.has_moved) {
        reshape_object(document, level->drag.box);
    }
    document_commit(document, level->drag.kind == DRAG_NEW ? "New object" : "Move");
    level->drag.kind = DRAG_NOTHING;
}

void use_objects(Document *document, Phase phase) {
    Level *level = level_of(document);
    if (phase == PHASE_PRESS) {
        begin_drag(level, document->board.pixel);
    }
    if (phase == PHASE_RELEASE) {
        end_drag(level);
    } else {
        follow_drag(level, document->board.pixel);
    }
}

bool objects_take_key(Document *document, const InputEvent *event) {
    Level *level = level_of(document);
    if (figure_take_key(document, event)) {
        return true;
    }
    if (event_is(event, "Esc") && document->board.tool == TOOL_OBJECTS &&
        !document->board.stroke.active) {
        level->object = level->placing == PLACE_NOTHING ? -1 : level->object;
        level->placing = PLACE_NOTHING;
    }
    return false;
}

/* ---- Actions ---- */

void choose_placing(Document *document, int placing) {
    document->board.tool = TOOL_OBJECTS;
    document->board.selection = (pf_rect){0};
    level_of(document)->placing = (Placing)placing;
    if (placing != PLACE_NOTHING) {
        ui_say(ui_of(document), "%s",
               placing == PLACE_TILE
                   ? "Each click puts down the chosen tile as an object. Esc stops."
                   : "Click where it goes, or drag out its box");
    }
}

static bool is_placing(const Document *document, int placing) {
    return document->board.tool == TOOL_OBJECTS &&
           ((const Level *)document)->placing == (Placing)placing;
}

static void step_object(Document *document, int step) {
    Level *level = level_of(document);
    const Map *map = level->stage.map;
    if (map->info.object_count > 0) {
        choose_placing(document, PLACE_NOTHING);
        level->object = pf_wrap(level->object < 0 && step < 0 ? -1 : level->object + step,
                                map->info.object_count);
        pf_rect box = map->objects[level->object].box;
        view_centre(&document->board.view,
                    (pf_point){box.x + box.width / 2, box.y + box.height / 2});
        board_put_cursor(document, pf_cell_at(level->stage.gfx, (pf_map){map->id},
                                              box.x + box.width / 2, box.y + box.height / 2));
    }
}

static void open_object(Document *document, int unused) {
    (void)unused;
    document->board.tool = TOOL_OBJECTS;
    edit_object(document, EDIT_OPEN);
}

const Action object_actions[] = {
    {"Choose, drag", "O S", choose_placing, PLACE_NOTHING, 0, is_placing},
    {"Next object", "J", step_object, 1, REPEATS},
    {"Previous object", "Shift+J", step_object, -1, REPEATS},
    {"Its properties...", "F4", open_object},
    {"Snap to cells", "K", toggle_flag, LEVEL_FLAG(snaps), KEEPS_STROKE, is_flag_set},
    {""},
    {"Place a start", "1", choose_placing, PLACE_START, 0, is_placing},
    {"Place an exit", "2", choose_placing, PLACE_EXIT, 0, is_placing},
    {"Place a person", "3", choose_placing, PLACE_PERSON, 0, is_placing},
    {"Place a trigger", "4", choose_placing, PLACE_TRIGGER, 0, is_placing},
    {"Place a point", "5", choose_placing, PLACE_POINT, 0, is_placing},
    {"Place the tile", "6", choose_placing, PLACE_TILE, 0, is_placing},
    {0}};

/* ---- Marks ---- */

static void draw_outline(Level *level, const pf_object *object, pf_rect box, int color) {
    Screen *screen = &ui_of(&level->document)->screen;
    const Camera *view = &level->document.board.view;
    pf_rect shown = view_on_screen(view, box);
    for (int i = object->kind == PF_OBJECT_POLYLINE; i < object->point_count; i++) {
        pf_rect ends[2];
        for (int end = 0; end < 2; end++) {
            pf_point point = object->points[pf_wrap(i - end, object->point_count)];
            ends[end] = view_on_screen(
                view, (pf_rect){point.x + box.x - object->box.x, point.y + box.y - object->box.y});
        }
        pf_draw_line(screen->canvas, ends[0].x, ends[0].y, ends[1].x, ends[1].y, color);
    }
    if (object->kind == PF_OBJECT_ELLIPSE) {
        pf_draw_ellipse(screen->canvas, shown.x + shown.width / 2, shown.y + shown.height / 2,
                        shown.width / 2, shown.height / 2, color);
    } else if (box.width == 0 && box.height == 0) {
        pf_fill_ellipse(screen->canvas, shown.x, shown.y, GRIP + 1, GRIP + 1, COLOR_EDGE);
        pf_fill_ellipse(screen->canvas, shown.x, shown.y, GRIP, GRIP, color);
    } else if (object->point_count == 0) {
        ui_outline(screen, shown, color);
    }
}

static void draw_label(Screen *screen, pf_rect over, const char *text, int color) {
    enum { WIDEST = 120 };
    int width = pf_min(ui_width(screen, text) + 4, WIDEST);
    pf_rect box = {over.x + (over.width - width) / 2, over.y - LINE, *text ? width : 0, LINE - 2};
    ui_fill(screen, box, COLOR_SHADE);
    pf__ui_label(screen, box, PF_ALIGN_CENTER, color, "%s", text);
}

static void draw_new_object(Level *level) {
    const Board *board = &level->document.board;
    if (board->tool == TOOL_OBJECTS && level->placing != PLACE_NOTHING &&
        level->placing != PLACE_TILE) {
        pf_size size = level->placing == PLACE_POINT ? (pf_size){0} : tile_size(level);
        draw_outline(level, &(pf_object){0},
                     board->stroke.active ? level->drag.box : box_at_cursor(level, size, false),
                     COLOR_BRIGHT);
    }
}

/* Objects that have a picture are marked only while the tool is theirs. */
void draw_object_marks(Level *level) {
    const Board *board = &level->document.board;
    Screen *screen = &ui_of(&level->document)->screen;
    const Map *map = level->stage.map;
    bool is_tool = board->tool == TOOL_OBJECTS;
    int hovered = is_tool && level->placing == PLACE_NOTHING ? object_at(level, board->pixel) : -1;
    for (int i = 0; i < map->info.object_count; i++) {
        const pf_object *object = &map->objects[i];
        bool is_chosen = is_tool && i == level->object;
        bool is_dragged = is_chosen && board->stroke.active && level->drag.kind != DRAG_NEW;
        pf_rect box = is_dragged ? level->drag.box : object->box;
        pf_rect shown = view_on_screen(&board->view, box);
        if (!pf_rects_overlap(inset(shown, -LINE, -LINE), board->view.box) ||
            !(is_chosen || i == hovered || (object_shows(level, object) && !object->tile))) {
            continue;
        }
        int color = is_chosen ? COLOR_ACCENT : i == hovered ? COLOR_BRIGHT : COLOR_VALUE;
        draw_outline(level, object, box, color);
        if (board->view.scale >= 1 || color != COLOR_VALUE) {
            draw_label(screen, shown, *object->name ? object->name : object->class_name, color);
        }
        if (is_chosen && can_be_sized(object)) {
            ui_fill(screen,
                    (pf_rect){shown.x + shown.width - GRIP, shown.y + shown.height - GRIP,
                              2 * GRIP - 1, 2 * GRIP - 1},
                    color);
        }
    }
    draw_new_object(level);
}
