/* Objects, and the templates that they borrow from. */
#include <math.h>

#include "formats/map/tiled/tiled.h"

const Element *pf__tiled_template(Tiled *tiled, const Element *object) {
    const char *name = pf__attribute(object, "template");
    return name ? pf__tiled_document(tiled, object, pf__tiled_path(tiled, object, name), "template")
                : NULL;
}

ObjectParts pf__object_parts(Tiled *tiled, const Element *object) {
    return (ObjectParts){tiled, object, pf__child(pf__tiled_template(tiled, object), "object")};
}

/* As in Tiled, an empty value leaves the template's in force. */
static const Element *having(const ObjectParts *parts, const char *attribute) {
    return *pf__tiled_text(parts->own, attribute, "") ? parts->own : parts->base;
}

static double number_of(const ObjectParts *parts, const char *attribute) {
    return pf__tiled_number(parts->tiled, having(parts, attribute), attribute, 0);
}

static pf_fixed angle_of(const ObjectParts *parts) {
    return pf__tiled_pixel(fmod(number_of(parts, "rotation"), 360) * PF_ONE / 360);
}

/* A template gives no position. */
Pivot pf__object_pivot(const ObjectParts *parts) {
    pf_fixed angle = angle_of(parts);
    return (Pivot){pf__tiled_number(parts->tiled, parts->own, "x", 0),
                   pf__tiled_number(parts->tiled, parts->own, "y", 0),
                   (double)pf_sin(angle) / PF_ONE, (double)pf_cos(angle) / PF_ONE};
}

static Vertex size_of(Tiled *tiled, const Element *element) {
    return (Vertex){fmax(pf__tiled_number(tiled, element, "width", 0), 0),
                    fmax(pf__tiled_number(tiled, element, "height", 0), 0)};
}

Vertex pf__object_size(const ObjectParts *parts) {
    Vertex own = size_of(parts->tiled, parts->own);
    return !parts->base || (own.x > 0 && own.y > 0) ? own : size_of(parts->tiled, parts->base);
}

bool pf__tiled_next_point(Tiled *tiled, const Element *at, Span *rest, Vertex *vertex) {
    Span point = pf__span_word(rest, "");
    Span second = point;
    Span first = pf__span_cut(&second, ',');
    return point.length > 0 &&
           ((pf__span_number(first, &vertex->x) && pf__span_number(second, &vertex->y)) ||
            pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED, "\"%.*s\" is not a point as x,y",
                           SPAN_ARGS(point)));
}

static pf_point turned(Pivot pivot, double x, double y, double dx, double dy) {
    Vertex at = turned_about(pivot, x, y);
    return (pf_point){pf__tiled_pixel(at.x + dx), pf__tiled_pixel(at.y + dy)};
}

/* On an isometric map, objects are measured along the grid, and a cell's side is its height. */
static Vertex projected(const Map *map, Vertex at) {
    double across = map->info.tile_size.width / 2.0 / map->info.tile_size.height;
    return map->layout.orientation == PF_MAP_ISOMETRIC
               ? (Vertex){(at.x - at.y) * across, (at.x + at.y) / 2}
               : at;
}

/* Adds a point that is given from the object's own position, and has the box hold all so far. */
static void add_point(const Map *map, Pivot pivot, Vertex vertex, pf_point *points,
                      pf_object *object) {
    vertex = projected(map, vertex);
    pf_point at = turned(pivot, vertex.x, vertex.y, 0, 0);
    pf_rect box = object->point_count ? object->box : (pf_rect){at.x, at.y};
    pf_point low = {pf_min(box.x, at.x), pf_min(box.y, at.y)};
    object->box = (pf_rect){low.x, low.y, pf_max(box.x + box.width, at.x) - low.x,
                            pf_max(box.y + box.height, at.y) - low.y};
    object->points = points;
    points[object->point_count++] = at;
}

static void read_points(Tiled *tiled, Map *map, const Element *shape, Pivot pivot,
                        pf_object *object) {
    Span rest = span_of(pf__tiled_text(shape, "points", ""));
    size_t most = 0;
    for (Span words = rest; pf__span_word(&words, "").length > 0;) {
        most++;
    }
    pf_point *points = pf__arena_take(&map->arena, most, sizeof *points);
    pf_point own = turned(pivot, 0, 0, 0, 0);
    object->box = (pf_rect){own.x, own.y};
    for (Vertex vertex; points && pf__tiled_next_point(tiled, shape, &rest, &vertex);) {
        add_point(map, pivot, vertex, points, object);
    }
    object->points = points;
    object->angle = 0;
}

/* A box or an ellipse that lies on an isometric map's ground. */
static void lay_flat(Map *map, Vertex size, Pivot pivot, pf_object *object) {
    const Vertex corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    pf_point *points = pf__arena_take(&map->arena, PF_COUNT(corners), sizeof *points);
    for (int i = 0; points && i < PF_COUNT(corners); i++) {
        add_point(map, pivot, corners[i], points, object);
    }
    object->angle = 0;
}

static const Element *find_shape(const Element *element, pf_object_kind *kind) {
    static const char *const names[] = {
        [PF_OBJECT_BOX] = "capsule",       [PF_OBJECT_POINT] = "point",
        [PF_OBJECT_ELLIPSE] = "ellipse",   [PF_OBJECT_POLYGON] = "polygon",
        [PF_OBJECT_POLYLINE] = "polyline", [PF_OBJECT_TEXT] = "text"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        const Element *shape = names[i] ? pf__child(element, names[i]) : NULL;
        if (shape) {
            *kind = (pf_object_kind)i;
            return shape;
        }
    }
    return NULL;
}

const Element *pf__object_shape(const ObjectParts *parts, pf_object_kind *kind) {
    const Element *shape = find_shape(parts->own, kind);
    return shape ? shape : find_shape(parts->base, kind);
}

static pf_tile read_tile(const ObjectParts *parts, const Draft *draft) {
    Tiled *tiled = parts->tiled;
    double written = pf__tiled_number(tiled, parts->own, "gid", 0);
    bool is_own = written != 0;
    written = is_own ? written : pf__tiled_number(tiled, parts->base, "gid", 0);
    int64_t gid = (int64_t)fmax(-1e18, fmin(written, 1e18));
    if (gid != 0 && !is_own) {
        gid += pf__tiled_template_shift(tiled, draft, pf__child(parts->base->parent, "tileset"));
    }
    int end = is_own ? draft->map->own_tile_count : draft->map->info.tile_count;
    pf_tile tile = is_gid(gid) ? pf__tiled_tile(draft, (uint32_t)gid, end) : -1;
    if (tile < 0) {
        pf__tiled_blame_tileset(tiled, draft, (uint32_t)gid);
        pf__tiled_fail(tiled, parts->own, PF_ERROR_DAMAGED,
                       "an object's tile %.0f is out of range: no tileset has it",
                       is_gid(gid) ? gid_number((uint32_t)gid) : written);
    }
    return pf_max(tile, 0);
}

/* How far along a side a tile object's (x, y) lies. */
static double anchor(const char *alignment, const char *start, const char *end,
                     double unspecified) {
    if (pf__same_word(alignment, "unspecified")) {
        return unspecified;
    }
    if (strstr(alignment, start)) {
        return 0;
    }
    return strstr(alignment, end) ? 1 : 0.5;
}

static void place_box(const ObjectParts *parts, const Draft *draft, Pivot pivot,
                      pf_object *object) {
    Vertex size = pf__object_size(parts);
    double width = size.x;
    double height = size.y;
    double across = 0;
    double down = 0;
    if (object->kind == PF_OBJECT_TILE) {
        const Tileset *tileset = pf__tiled_tileset_of(draft, pf_tile_number(object->tile));
        const char *alignment = pf__tiled_text(tileset->element, "objectalignment", "unspecified");
        const Sheet *sheet =
            handles_get(&parts->tiled->sheets, tile_of(draft->map, object->tile)->image.id);
        width = width > 0 || !sheet ? width : sheet->first.width;
        height = height > 0 || !sheet ? height : sheet->first.height;
        bool is_isometric = draft->map->layout.orientation == PF_MAP_ISOMETRIC;
        across = anchor(alignment, "left", "right", is_isometric ? 0.5 : 0);
        down = anchor(alignment, "top", "bottom", 1);
    }
    pf_point corner =
        turned(pivot, (0.5 - across) * width, (0.5 - down) * height, -width / 2, -height / 2);
    object->box = (pf_rect){corner.x, corner.y, pf__tiled_pixel(width), pf__tiled_pixel(height)};
}

void pf__tiled_add_object(Tiled *tiled, Draft *draft, const Element *element, int layer) {
    Map *map = draft->map;
    ObjectParts parts = pf__object_parts(tiled, element);
    pf_object *object = &map->objects[map->info.object_count++];
    object->layer = layer;
    /* Files from before Tiled 0.11 have no ids. */
    object->id = pf__tiled_int(tiled, element, "id", 0, INT32_MAX, map->info.object_count);
    object->visible = pf__tiled_bool(having(&parts, "visible"), "visible", true);
    object->angle = angle_of(&parts);
    object->tile = read_tile(&parts, draft);

    const Tile *tile = tile_of(map, object->tile);
    const char *class_name = pf__tiled_class(element);
    class_name = class_name ? class_name : pf__tiled_class(parts.base);
    object->class_name =
        class_name ? pf__arena_text(&map->arena, span_of(class_name)) : tile->class_name;
    object->class_name = object->class_name ? object->class_name : "";
    object->name =
        pf__arena_text(&map->arena, span_of(pf__tiled_text(having(&parts, "name"), "name", "")));
    const pf_property *inherited =
        pf__tiled_with_class(tiled, map, class_name, "object", tile->properties);
    object->properties = pf__tiled_properties(
        tiled, map, element, pf__tiled_properties(tiled, map, parts.base, inherited));

    const Element *shape = pf__object_shape(&parts, &object->kind);
    object->kind = object->tile ? PF_OBJECT_TILE : object->kind;
    bool has_text = shape && object->kind == PF_OBJECT_TEXT;
    object->text = has_text ? pf__arena_text(&map->arena, span_of(shape->text)) : "";
    if (object->tile && pf__tiled_number(tiled, having(&parts, "opacity"), "opacity", 1) < 1) {
        pf__tiled_warn(tiled, element,
                       "object %d is drawn without its own opacity: give that to its layer",
                       object->id);
    }
    Pivot pivot = pf__object_pivot(&parts);
    const bool is_isometric = map->layout.orientation == PF_MAP_ISOMETRIC;
    const Vertex place = projected(map, (Vertex){pivot.x, pivot.y});
    const int left = is_isometric ? map->layout.origin.x / 2 : 0;
    pivot.x = place.x + left + draft->looks[layer].x;
    pivot.y = place.y + draft->looks[layer].y;
    if (object->kind == PF_OBJECT_POLYGON || object->kind == PF_OBJECT_POLYLINE) {
        read_points(tiled, map, shape, pivot, object);
    } else if (is_isometric &&
               (object->kind == PF_OBJECT_BOX || object->kind == PF_OBJECT_ELLIPSE)) {
        lay_flat(map, pf__object_size(&parts), pivot, object);
    } else {
        place_box(&parts, draft, pivot, object);
    }
}
