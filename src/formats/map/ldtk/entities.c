/* Entities as objects, and fields as properties. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "formats/map/ldtk/ldtk.h"

/* ---- Ids. They follow from iids, so that a state still holds after its level is edited. ---- */

typedef struct EntityId {
    const char *iid;
    int hash, place, id;
} EntityId;

static int hash_of(const char *iid) { return (int)(text_hash(iid, 0) >> 34) + 1; }

static int compare_iids(const void *a, const void *b) {
    const EntityId *left = a;
    const EntityId *right = b;
    return left->hash != right->hash ? left->hash - right->hash : strcmp(left->iid, right->iid);
}

static int compare_places(const void *a, const void *b) {
    int order = compare_iids(a, b);
    return order ? order : ((const EntityId *)a)->place - ((const EntityId *)b)->place;
}

static const pf_data *entities_of(Ldtk *ldtk, const pf_data *layer) {
    return pf__ldtk_list(ldtk, ldtk_type_is(ldtk, layer, "Entities") ? layer : NULL,
                         "entityInstances", INT32_MAX);
}

/* Before LDtk 1.0 there are no iids, and entities count from 1. */
void pf__ldtk_number_entities(LdtkMap *level, const pf_data *layers) {
    Ldtk *ldtk = level->ldtk;
    size_t count = 0;
    for (int i = 0; i < layers->count; i++) {
        count += (size_t)entities_of(ldtk, layers->items[i])->count;
    }
    EntityId *ids = level->ids = pf__arena_take(&ldtk->tiled->arena, count + 1, sizeof *ids);
    if (!ids) {
        return;
    }
    for (int i = layers->count - 1; i >= 0; i--) {
        const pf_data *entities = entities_of(ldtk, layers->items[i]);
        for (int j = 0; j < entities->count; j++, level->id_count++) {
            const char *iid = pf__ldtk_text(ldtk, entities->items[j], "iid", "");
            ids[level->id_count] = (EntityId){iid, *iid ? hash_of(iid) : 1, level->id_count};
        }
    }
    qsort(ids, count, sizeof *ids, compare_places);
    for (size_t i = 0; i < count; i++) {
        ids[i].id = pf_max(ids[i].hash, i > 0 ? ids[i - 1].id + 1 : 1);
    }
}

/* With a `place` of -1, any entity of that iid will do. One in another level has its hash. */
static int id_of(const LdtkMap *level, const char *iid, int place) {
    EntityId wanted = {iid, *iid ? hash_of(iid) : 1, place};
    const EntityId *found = level->ids
                                ? bsearch(&wanted, level->ids, (size_t)level->id_count,
                                          sizeof wanted, place < 0 ? compare_iids : compare_places)
                                : NULL;
    return found ? found->id : wanted.hash;
}

/* ---- Properties ---- */

static const pf_property *with(LdtkMap *level, const pf_property *rest, const char *name,
                               pf_property property) {
    pf_property *copy =
        pf__ldtk_spend(level, 1) ? pf__arena_take(&level->map->arena, 1, sizeof *copy) : NULL;
    if (copy) {
        *copy = property;
        copy->name = ldtk_keep(level, name);
        copy->next = rest;
    }
    return copy;
}

static pf_property text_value(LdtkMap *level, pf_property_kind kind, const char *text) {
    return (pf_property){.kind = kind, .text = ldtk_keep(level, text)};
}

static pf_property number_value(LdtkMap *level, pf_property_kind kind, double number) {
    pf_property property = {.kind = kind, .number = number};
    if (kind == PF_PROPERTY_BOOL) {
        property.text = number != 0 ? "true" : "false";
    } else if (kind == PF_PROPERTY_COLOR) {
        char text[8];
        snprintf(text, sizeof text, "#%06x", (unsigned)((uint32_t)number & 0xFFFFFF));
        property.text = ldtk_keep(level, text);
    } else {
        property.text = pf__tiled_number_text(&level->map->arena, number);
    }
    return property;
}

const pf_property *pf__ldtk_with_text(LdtkMap *level, const pf_property *rest, const char *name,
                                      pf_property_kind kind, const char *text) {
    return with(level, rest, name, text_value(level, kind, text));
}

const pf_property *pf__ldtk_with_number(LdtkMap *level, const pf_property *rest, const char *name,
                                        pf_property_kind kind, double number) {
    return with(level, rest, name, number_value(level, kind, number));
}

/* ---- Fields ---- */

/* LDtk's own icons are not ours to ship, and give no tile. */
static pf_tile tile_of_rect(LdtkMap *level, const pf_data *rect, bool keeps_aspect) {
    Ldtk *ldtk = level->ldtk;
    LdtkTileset *set = pf__ldtk_tileset(ldtk, rect, "tilesetUid");
    if (!set || !pf__ldtk_can_show(ldtk, set, "the tiles of entities and fields are") ||
        !set->image) {
        return 0;
    }
    static const char *const keys[] = {"x", "y", "w", "h"};
    int parts[PF_COUNT(keys)];
    for (int i = 0; i < PF_COUNT(keys); i++) { /* the list is from before LDtk 1.0 */
        parts[i] =
            ldtk_pixels(ldtk, rect, keys[i], (int)pf__ldtk_part(ldtk, rect, "srcRect", i, 0));
    }
    pf_rect box = {parts[0], parts[1], parts[2], parts[3]};
    bool is_one = !keeps_aspect && set->first && box.width == set->size && box.height == set->size;
    pf_tile tile = is_one ? pf__ldtk_grid_tile(level, set, box.x, box.y) : 0;
    return tile ? tile : pf__ldtk_cut_tile(level, set, &box, keeps_aspect);
}

static pf_property point_value(LdtkMap *level, const LdtkLayer *layer, const pf_data *point) {
    Ldtk *ldtk = level->ldtk;
    int grid = layer ? layer->grid
                     : pf__ldtk_int(ldtk, ldtk->project->root, "defaultGridSize", 1, LDTK_MAX_GRID,
                                    ldtk->cell);
    pf_point offset = layer ? layer->info.offset : (pf_point){0};
    int column = ldtk_pixels(ldtk, point, "cx", 0);
    int row = ldtk_pixels(ldtk, point, "cy", 0);
    static const char *const names[] = {"row", "column", "y", "x"};
    const int parts[] = {row, column, pf__tiled_pixel((row + 0.5) * grid + offset.y),
                         pf__tiled_pixel((column + 0.5) * grid + offset.x)};
    pf_property property = {.kind = PF_PROPERTY_CLASS, .text = "Point"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        property.members =
            pf__ldtk_with_number(level, property.members, names[i], PF_PROPERTY_INT, parts[i]);
    }
    return property;
}

static pf_property reference_value(LdtkMap *level, const pf_data *reference) {
    Ldtk *ldtk = level->ldtk;
    const char *iid = pf__ldtk_text(ldtk, reference, "entityIid", "");
    const char *level_iid = pf__ldtk_text(ldtk, reference, "levelIid", "?");
    pf_property property = text_value(level, PF_PROPERTY_OBJECT, iid);
    property.number = *iid ? id_of(level, iid, -1) : 0;
    for (int i = 0; i < ldtk->level_count && !property.members; i++) {
        if (strcmp(ldtk->levels[i].iid, level_iid) == 0) {
            property.members =
                pf__ldtk_with_text(level, NULL, "map", PF_PROPERTY_FILE, ldtk->levels[i].name);
        }
    }
    return property;
}

/* `type` may have a '>' after it. Strings, enums and types yet to come go by their values. */
static pf_property plain_value(LdtkMap *level, const LdtkLayer *layer, Span type,
                               const pf_data *value) {
    Ldtk *ldtk = level->ldtk;
    type = pf__span_cut(&type, '>');
    if (value->kind == PF_DATA_NONE) {
        return text_value(level, PF_PROPERTY_TEXT, "");
    }
    if (pf__span_is(type, "Point")) {
        return point_value(level, layer, value);
    }
    if (pf__span_is(type, "EntityRef")) {
        return reference_value(level, value);
    }
    if (pf__span_is(type, "Tile")) {
        return number_value(level, PF_PROPERTY_INT, tile_of_rect(level, value, false));
    }
    if (pf__span_is(type, "Color")) {
        return number_value(level, PF_PROPERTY_COLOR, pf__ldtk_color(ldtk, value, NULL));
    }
    if (value->kind == PF_DATA_BOOL) {
        return number_value(level, PF_PROPERTY_BOOL, value->number);
    }
    if (value->kind == PF_DATA_NUMBER) {
        return number_value(level, pf__span_is(type, "Int") ? PF_PROPERTY_INT : PF_PROPERTY_FLOAT,
                            pf__ldtk_number(ldtk, value, NULL, 0));
    }
    const char *text = value->kind == PF_DATA_TEXT ? value->text : "";
    bool is_file = pf__span_is(type, "FilePath");
    const Element *at = is_file && *text ? pf__ldtk_at(ldtk, value) : NULL;
    return text_value(level, is_file ? PF_PROPERTY_FILE : PF_PROPERTY_TEXT,
                      at ? pf__tiled_path(ldtk->tiled, at, text) : text);
}

/* As in Tiled's lists, the items of an array are members named "0", "1" and so on. */
static pf_property field_value(LdtkMap *level, const LdtkLayer *layer, const char *type,
                               const pf_data *value) {
    Span item_type = span_of(type);
    if (!pf__span_skip(&item_type, "Array<")) {
        return plain_value(level, layer, item_type, value);
    }
    pf_property property = text_value(level, PF_PROPERTY_CLASS, type);
    const pf_data *items = pf__ldtk_list(level->ldtk, value, NULL, INT32_MAX);
    property.number = items->count;
    for (int i = items->count - 1; i >= 0; i--) {
        char place[16];
        snprintf(place, sizeof place, "%d", i);
        property.members = with(level, property.members, place,
                                plain_value(level, layer, item_type, items->items[i]));
    }
    return property;
}

/* A field that is null is left out, so that the game's fallback counts. */
const pf_property *pf__ldtk_fields(LdtkMap *level, const LdtkLayer *layer, const pf_data *owner,
                                   const pf_property *rest) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *fields = pf__ldtk_list(ldtk, owner, "fieldInstances", INT32_MAX);
    for (int i = fields->count - 1; i >= 0 && pf__tiled_ok(ldtk->tiled); i--) {
        const pf_data *field = fields->items[i];
        const pf_data *value = pf__ldtk_get(field, "__value");
        if (value) {
            rest = with(level, rest, pf__ldtk_text(ldtk, field, "__identifier", ""),
                        field_value(level, layer, pf__ldtk_text(ldtk, field, "__type", ""), value));
        }
    }
    return rest;
}

/* ---- Entities ---- */

/* The first array of points is most often a path to patrol. */
static void take_points(LdtkMap *level, pf_object *object) {
    const pf_property *path = object->properties;
    while (path && !(path->kind == PF_PROPERTY_CLASS && strcmp(path->text, "Array<Point>") == 0)) {
        path = path->next;
    }
    pf_point *points = path && path->members ? pf__arena_take(&level->map->arena,
                                                              (size_t)path->number, sizeof *points)
                                             : NULL;
    for (const pf_property *item = points ? path->members : NULL; item; item = item->next) {
        if (item->members) {
            points[object->point_count++] = (pf_point){pf_property_int(item->members, "x", 0),
                                                       pf_property_int(item->members, "y", 0)};
        }
    }
    object->points = points;
}

/* Sets its box, and gives the properties that come after its fields. */
static const pf_property *place_entity(LdtkMap *level, const LdtkLayer *layer,
                                       const pf_data *entity, const pf_data *definition,
                                       pf_rect *box) {
    static const char *const keys[][3] = {{"width", "pivotX", "pivot_x"},
                                          {"height", "pivotY", "pivot_y"}};
    Ldtk *ldtk = level->ldtk;
    const pf_property *list = NULL;
    int sizes[2];
    int starts[2];
    for (int i = 1; i >= 0; i--) {
        sizes[i] = pf_max(
            ldtk_pixels(ldtk, entity, keys[i][0], ldtk_pixels(ldtk, definition, keys[i][0], 0)), 0);
        double pivot = pf__ldtk_part(ldtk, entity, "__pivot", i,
                                     pf__ldtk_number(ldtk, definition, keys[i][1], 0));
        starts[i] = pf__tiled_pixel(pf__ldtk_part(ldtk, entity, "px", i, 0) - pivot * sizes[i]);
        list = pf__ldtk_with_number(level, list, keys[i][2], PF_PROPERTY_FLOAT, pivot);
    }
    *box = (pf_rect){starts[0] + layer->info.offset.x, starts[1] + layer->info.offset.y, sizes[0],
                     sizes[1]};
    const pf_data *tags = pf__ldtk_get(entity, "__tags");
    tags = pf__ldtk_list(ldtk, tags ? tags : pf__ldtk_get(definition, "tags"), NULL, UINT8_MAX);
    for (int i = tags->count - 1; i >= 0; i--) {
        list = pf__ldtk_with_number(level, list, pf__ldtk_text(ldtk, tags->items[i], NULL, ""),
                                    PF_PROPERTY_BOOL, 1);
    }
    return list;
}

static void add_entity(LdtkMap *level, const LdtkLayer *layer, const pf_data *entity, int index) {
    Ldtk *ldtk = level->ldtk;
    int known = pf__ldtk_find(ldtk->entity_definitions, entity, "defUid");
    const pf_data *definition = known < 0 ? NULL : ldtk->entity_definitions->items[known];
    const char *iid = pf__ldtk_text(ldtk, entity, "iid", "");
    const char *class_name = pf__ldtk_text(ldtk, entity, "__identifier", "");
    if (!*class_name || !pf__ldtk_get(entity, "px")) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, entity), PF_ERROR_DAMAGED,
                       "an entity needs an __identifier and a px");
    }
    pf_object object = {.id = id_of(level, iid, level->object_count),
                        .class_name = ldtk_keep(level, class_name),
                        .layer = index,
                        .visible = true,
                        .text = ""};
    const pf_property *rest = place_entity(level, layer, entity, definition, &object.box);
    rest = *iid ? pf__ldtk_with_text(level, rest, "iid", PF_PROPERTY_TEXT, iid) : rest;
    object.properties = pf__ldtk_fields(level, layer, entity, rest);
    const pf_property *name = pf_find_property(object.properties, "name");
    object.name = name && name->kind == PF_PROPERTY_TEXT ? name->text : "";
    take_points(level, &object);

    Span mode = span_of(pf__ldtk_text(ldtk, definition, "tileRenderMode", "Stretch"));
    object.tile = tile_of_rect(level, pf__ldtk_get(entity, "__tile"),
                               !pf__span_is_among(mode, "Stretch Cover Repeat NineSlice"));
    bool is_round = pf__same_word(pf__ldtk_text(ldtk, definition, "renderMode", ""), "Ellipse");
    object.kind = object.tile ? PF_OBJECT_TILE : is_round ? PF_OBJECT_ELLIPSE : PF_OBJECT_BOX;
    ldtk->tiled->arena.failed |=
        !array_append(&level->objects, &level->object_count, &level->object_capacity, &object,
                      sizeof object, NULL);
}

void pf__ldtk_add_entities(LdtkMap *level, const LdtkLayer *layer) {
    int index = pf__ldtk_add_layer(level, layer->info, PF_LAYER_OBJECTS);
    const pf_data *entities = entities_of(level->ldtk, layer->instance);
    for (int i = 0; i < entities->count && pf__tiled_ok(level->ldtk->tiled); i++) {
        add_entity(level, layer, entities->items[i], index);
    }
}
