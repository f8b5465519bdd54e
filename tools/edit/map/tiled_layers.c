/* Choosing, adding, removing and ordering layers. */

#include "edit/map/tiled.h"

int take_id(const Markup *markup, const char *counter, int min) {
    Node root = markup_root(markup);
    double stated = markup_number(markup, root, counter, 1);
    int id = stated > min && stated < INT32_MAX ? (int)stated : min;
    markup_set_number(markup, root, counter, id + 1.0);
    return id;
}

/* The tool follows the kind of layer. */
void step_layer(Document *document, int step) {
    Level *level = level_of(document);
    const Map *map = level->stage.map;
    if (map->info.layer_count == 0) {
        return;
    }
    level->layer = pf_clamp(level->layer + step, 0, map->info.layer_count - 1);
    const pf_layer_info *info = &map->layers[level->layer].info;
    if (info->kind == PF_LAYER_OBJECTS && document->board.tool != TOOL_OBJECTS) {
        choose_placing(document, PLACE_NOTHING);
    } else if (info->kind == PF_LAYER_TILES && document->board.tool == TOOL_OBJECTS) {
        document->board.tool = TOOL_PENCIL;
    }
    if (document->editor->hides_panel) {
        ui_say(ui_of(document), "Layer: %s", info->name);
    }
}

static const char *const flag_names[] = {[LAYER_VISIBLE] = "visible", [LAYER_LOCKED] = "locked"};

void toggle_layer(Document *document, int flag) {
    Markup markup = map_markup(document);
    Node layer = find_layer(&markup, level_of(document)->layer).node;
    bool usual = flag == LAYER_VISIBLE;
    bool wanted = markup_number(&markup, layer, flag_names[flag], usual) == 0;
    if (wanted == usual && !markup.dialect->is_json) {
        markup_unset(&markup, layer, flag_names[flag]);
    } else {
        markup_set_flag(&markup, layer, flag_names[flag], wanted);
    }
}

static bool layer_is(const Document *document, int flag) {
    const Level *level = (const Level *)document;
    const Stage *stage = &level->stage;
    return stage->map->info.layer_count > 0 &&
           (flag == LAYER_LOCKED ? stage->locked[level->layer]
                                 : stage->map->layers[level->layer].info.visible);
}

/* The position past a layer and all that is in it. */
static int end_of_layer(const Map *map, int index) {
    int end = index + 1;
    while (end < map->info.layer_count && map->layers[end].info.group >= index) {
        end++;
    }
    return pf_min(end, map->info.layer_count);
}

static const struct {
    const char *name, *xml, *json;
} new_layers[] = {
    [PF_LAYER_TILES] = {"tiles", "<layer/>",
                        "{\"type\":\"tilelayer\", \"visible\":true, \"opacity\":1}"},
    [PF_LAYER_IMAGE] = {"picture", "<imagelayer>\n <image/>\n</imagelayer>",
                        "{\"type\":\"imagelayer\", \"visible\":true, \"opacity\":1}"},
    [PF_LAYER_OBJECTS] = {
        "objects", "<objectgroup/>",
        "{\"type\":\"objectgroup\", \"visible\":true, \"opacity\":1, \"objects\":[]}"}};

void add_layer(Document *document, int kind) {
    TiledLevel *tiled = tiled_of(document);
    Level *level = &tiled->level;
    pf_error error;
    if (!level_can_hold(level, level->extent->box, 1, &error)) {
        ui_warn(ui_of(document), "%s", error.message);
        return;
    }
    Markup markup = map_markup(document);
    int id = take_id(&markup, "nextlayerid", level->stage.map->info.layer_count + 1);
    LayerWalk walk = find_layer(&markup, level->layer);
    bool has_tiles = kind == PF_LAYER_TILES;
    Node above =
        walk.node == NOWHERE ? NOWHERE : markup_child(&markup, walk.parent, NODE_LAYER, walk.node);
    Node layer = markup_insert(&markup, walk.parent, NODE_LAYER, above, new_layers[kind].xml,
                               new_layers[kind].json);
    char name[32];
    snprintf(name, sizeof name, "%s %d", new_layers[kind].name, id);
    markup_set_number(&markup, layer, "id", id);
    markup_set_text(&markup, layer, "name", name);
    document->history.failed |=
        layer == NOWHERE ||
        (has_tiles && !take_cells(tiled, &markup, layer, NULL, NULL, span_of("")));
    level->layer = end_of_layer(level->stage.map, level->layer);
    if (level_refresh(document, NULL)) {
        step_layer(document, 0);
    }
}

static bool answer_picture(Document *document, Dialog *dialog, int button) {
    (void)button;
    Path name = name_for(tiled_of(document), dialog->fields->text, &dialog->error);
    int count = level_of(document)->stage.map->info.layer_count;
    if (name.text[0]) {
        add_layer(document, PF_LAYER_IMAGE);
    }
    if (level_of(document)->stage.map->info.layer_count > count) {
        Markup markup = map_markup(document);
        PictureNode image =
            markup_picture(&markup, find_layer(&markup, level_of(document)->layer).node);
        markup_set_text(&markup, image.node, image.source, name.text);
    }
    return name.text[0] != 0;
}

static void ask_for_picture(Document *document, int unused) {
    (void)unused;
    ask_for_file(document, (Dialog){"New picture layer", "Add|Cancel", answer_picture}, "",
                 "F3 then sets how it scrolls and repeats.");
}

void remove_layer(Document *document, int unused) {
    (void)unused;
    Level *level = level_of(document);
    Markup markup = map_markup(document);
    LayerWalk walk = find_layer(&markup, level->layer);
    markup_remove(&markup, walk.parent, NODE_LAYER, walk.node);
    level->layer = pf_max(level->layer - 1, 0);
    level->object = -1;
}

/* It stays in its group. */
void move_layer(Document *document, int step) {
    Level *level = level_of(document);
    const Map *map = level->stage.map;
    int own = level->layer;
    int other = step > 0 ? end_of_layer(map, own) : own - 1;
    while (step < 0 && other >= 0 && map->layers[other].info.group > map->layers[own].info.group) {
        other--;
    }
    if (other < 0 || other >= map->info.layer_count ||
        map->layers[other].info.group != map->layers[own].info.group) {
        return;
    }
    Markup markup = map_markup(document);
    markup_swap(&markup, find_layer(&markup, pf_min(own, other)).node,
                find_layer(&markup, pf_max(own, other)).node);
    level->layer = step > 0 ? own + end_of_layer(map, other) - other : other;
    level->object = -1;
}

const Action layer_actions[] = {
    {"Layer above", ". Ctrl+PgUp", step_layer, 1, REPEATS},
    {"Layer below", ", Ctrl+PgDn", step_layer, -1, REPEATS},
    {"Visible", "H", toggle_layer, LAYER_VISIBLE, 0, layer_is},
    {"Locked", "Shift+K", toggle_layer, LAYER_LOCKED, 0, layer_is},
    {"Dim the others", "Shift+H", toggle_flag, LEVEL_FLAG(dims_others), KEEPS_STROKE, is_flag_set},
    {""},
    {"New tile layer", "Shift+N", add_layer, PF_LAYER_TILES},
    {"New object layer", NULL, add_layer, PF_LAYER_OBJECTS},
    {"New picture layer...", NULL, ask_for_picture},
    {"Remove layer", NULL, remove_layer},
    {"Raise layer", ">", move_layer, 1},
    {"Lower layer", "<", move_layer, -1},
    {"Layer's properties...", "F3", ask_for_properties, OWNER_LAYER},
    {0}};
