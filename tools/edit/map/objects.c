/* Changes to a Tiled map's objects. */
#include <stdlib.h>

#include "edit/map/tiled.h"

Node find_object(const Markup *markup, int index, Node *layer) {
    for (LayerWalk walk = {0}; next_layer(markup, &walk);) {
        for (Node node = NOWHERE; next_child(markup, walk.node, NODE_OBJECT, &node);) {
            if (index-- == 0) {
                *layer = walk.node;
                return node;
            }
        }
    }
    return NOWHERE;
}

static const pf_object *chosen_object(Document *document) {
    const Level *level = level_of(document);
    return document->board.tool == TOOL_OBJECTS && level->object >= 0
               ? &level->stage.map->objects[level->object]
               : NULL;
}

static Node chosen_node(Document *document, const Markup *markup) {
    return find_object(markup, level_of(document)->object, &(Node){0});
}

static void move_node(const Markup *markup, Node node, pf_point by) {
    markup_set_number(markup, node, "x", markup_number(markup, node, "x", 0) + by.x);
    markup_set_number(markup, node, "y", markup_number(markup, node, "y", 0) + by.y);
}

/* A tile object hangs from a corner that its tileset chooses, so the engine is asked where it went.
 */
void reshape_object(Document *document, pf_rect box) {
    Markup markup = map_markup(document);
    const pf_object *object = chosen_object(document);
    if (object && (object->box.width != box.width || object->box.height != box.height)) {
        Node node = chosen_node(document, &markup);
        markup_set_number(&markup, node, "width", box.width);
        markup_set_number(&markup, node, "height", box.height);
        object = level_refresh(document, NULL) ? chosen_object(document) : NULL;
    }
    if (object) {
        move_node(&markup, chosen_node(document, &markup),
                  (pf_point){box.x - object->box.x, box.y - object->box.y});
    }
}

void nudge_object(Document *document, pf_point by) {
    const pf_object *object = chosen_object(document);
    if (object && !document->board.stroke.active) {
        reshape_object(document, (pf_rect){object->box.x + by.x, object->box.y + by.y,
                                           object->box.width, object->box.height});
        document_commit(document, "Move");
    }
}

void move_all_objects(Level *level, pf_point pixels) {
    Markup markup = map_markup(&level->document);
    for (LayerWalk walk = {0}; next_layer(&markup, &walk);) {
        for (Node node = NOWHERE; next_child(&markup, walk.node, NODE_OBJECT, &node);) {
            move_node(&markup, node, pixels);
        }
    }
}

/* ---- Adding ---- */

static int open_object_layer(const Level *level) {
    const Stage *stage = &level->stage;
    int found = -1;
    for (int i = 0; i < stage->map->info.layer_count; i++) {
        const pf_layer_info *info = &stage->map->layers[i].info;
        bool is_open = info->kind == PF_LAYER_OBJECTS && info->visible && !stage->locked[i];
        found = is_open && found != level->layer ? i : found;
    }
    return found;
}

/* It goes in the present layer, or else the foremost that takes objects, or else a new one. */
static Node insert_object(Document *document, const Markup *markup, const char *xml,
                          const char *json, int *id) {
    Level *level = level_of(document);
    if (open_object_layer(level) < 0) {
        add_layer(document, PF_LAYER_OBJECTS);
    }
    const Map *map = level->stage.map;
    int count = map->info.object_count;
    int layer = open_object_layer(level);
    int highest = count > 0 ? map->objects_by_id[count - 1]->id : 0;
    if (layer < 0 || highest >= INT32_MAX - 1) {
        return NOWHERE;
    }
    *id = take_id(markup, "nextobjectid", highest + 1);
    Node node =
        markup_insert(markup, find_layer(markup, layer).node, NODE_OBJECT, NOWHERE, xml, json);
    markup_set_number(markup, node, "id", *id);
    return node;
}

static void choose_and_place(Document *document, int id, pf_rect box) {
    Level *level = level_of(document);
    const pf_object *object =
        level_refresh(document, NULL)
            ? pf_object_by_id(level->stage.gfx, (pf_map){level->stage.map->id}, id)
            : NULL;
    level->object = object ? (int)(object - level->stage.map->objects) : -1;
    if (object) {
        reshape_object(document, (pf_rect){box.x, box.y, object->box.width, object->box.height});
    }
}

void add_object(Document *document, NewObject object) {
    static const char *const classes[PLACE_TILE + 1] = {"",        "start", "exit", "person",
                                                        "trigger", "",      ""};
    Markup markup = map_markup(document);
    bool is_point = object.kind == PLACE_POINT;
    int id = 0;
    Node node =
        insert_object(document, &markup, is_point ? "<object>\n <point/>\n</object>" : "<object/>",
                      is_point ? "{\"point\":true, \"visible\":true}" : "{\"visible\":true}", &id);
    if (object.kind == PLACE_PERSON) {
        char name[32];
        snprintf(name, sizeof name, "person%d", id);
        markup_set_text(&markup, node, "name", name);
    }
    if (*classes[object.kind]) {
        markup_set_text(&markup, node, "type", classes[object.kind]);
    }
    if (object.tile) {
        markup_set_number(
            &markup, node, "gid",
            gid_of(pf_flipped_tile(object.tile, pf_tile_flip(object.tile) & PF_TURN_180)));
    }
    markup_set_number(&markup, node, "x", object.box.x);
    markup_set_number(&markup, node, "y", object.box.y + (object.tile ? object.box.height : 0));
    if (!is_point) {
        markup_set_number(&markup, node, "width", object.box.width);
        markup_set_number(&markup, node, "height", object.box.height);
    }
    choose_and_place(document, id, object.box);
}

/* ---- The clipboard, which keeps an object's text and is this map's own ---- */

static void paste_object(Document *document) {
    TiledLevel *tiled = tiled_of(document);
    Markup markup = map_markup(document);
    int id = 0;
    Node node = insert_object(document, &markup, "<object/>", "{}", &id);
    Buffer source = {0};
    if (node != NOWHERE) {
        pf__buffer_printf(&source, "%s", tiled->copied_object);
        markup_replace(&markup, (Range){node, node + markup_source(&markup, node).length}, &source);
        markup_set_number(&markup, node, "id", id);
        choose_and_place(document, id,
                         box_at_cursor(&tiled->level, tiled->copied_size, tiled->copied_tile));
    }
}

bool edit_object(Document *document, Edit edit) {
    TiledLevel *tiled = tiled_of(document);
    if (document->board.tool != TOOL_OBJECTS) {
        return false;
    }
    board_finish(document, true);
    const pf_object *object = chosen_object(document);
    Markup markup = map_markup(document);
    Node layer = NOWHERE;
    Node node = object ? find_object(&markup, tiled->level.object, &layer) : NOWHERE;
    if (edit == EDIT_PASTE && tiled->copied_object) {
        paste_object(document);
    } else if (edit == EDIT_PASTE || !object) {
        ui_say(ui_of(document), "No object %s",
               edit == EDIT_PASTE ? "has been copied" : "is chosen");
    } else if (edit == EDIT_OPEN) {
        ask_for_properties(document, OWNER_OBJECT);
    } else if (edit != EDIT_DELETE) {
        free(tiled->copied_object);
        tiled->copied_object = pf__span_copy(markup_source(&markup, node));
        tiled->copied_size = (pf_size){object->box.width, object->box.height};
        tiled->copied_tile = object->tile != 0;
        ui_say(ui_of(document), "Copied the object");
    }
    if (object && (edit == EDIT_CUT || edit == EDIT_DELETE)) {
        markup_remove(&markup, layer, NODE_OBJECT, node);
        tiled->level.object = -1;
    }
    return true;
}

bool turn_object(Document *document, int flip) {
    const pf_object *object = chosen_object(document);
    if (!object || level_of(document)->placing != PLACE_NOTHING || document->board.stroke.active) {
        return false;
    }
    Markup markup = map_markup(document);
    if (object->tile && !(flip & PF_FLIP_DIAGONAL) &&
        set_of_tile(level_of(document), object->tile) >= 0) {
        markup_set_number(&markup, chosen_node(document, &markup), "gid",
                          gid_of(pf_flipped_tile(object->tile, pf_tile_flip(object->tile) ^ flip)));
    } else {
        ui_say(ui_of(document), "Only a tile object flips. To turn one, set its rotation with F4.");
    }
    return true;
}
