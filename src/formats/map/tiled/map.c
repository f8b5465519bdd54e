/* A map and its layers: first a survey, to check the limits, then the building. */
#include <math.h>

#include "formats/map/tiled/tiled.h"
#include "formats/palette/hex_color.h"
#include "gfx/view.h"

/* Tiled keeps an infinite map in squares of this side, whatever chunks it writes. */
enum { CHUNK_SIDE = 16 };
enum { MAX_PARALLAX = 1000 };

typedef struct Survey {
    MapPlan plan;
    View used;          /* the cells that an infinite map's chunks cover */
    int64_t data_cells; /* in the file, which may say more than the map holds */
} Survey;

static bool is_layer(const Element *element, pf_layer_kind *kind) {
    static const char *const names[] = {"layer", "imagelayer", "objectgroup", "group"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        if (element_is(element, names[i])) {
            *kind = (pf_layer_kind)i;
            return true;
        }
    }
    return false;
}

/* Grows a box, which may be all zero, by whole squares until it holds some cells. */
static void cover(View *used, pf_rect box) {
    View cells = {floor_div(box.x, CHUNK_SIDE) * CHUNK_SIDE,
                  floor_div(box.y, CHUNK_SIDE) * CHUNK_SIDE,
                  ceil_div(box.x + box.width, CHUNK_SIDE) * CHUNK_SIDE,
                  ceil_div(box.y + box.height, CHUNK_SIDE) * CHUNK_SIDE};
    View old = used->right > used->left ? *used : cells;
    *used = (View){min64(old.left, cells.left), min64(old.top, cells.top),
                   max64(old.right, cells.right), max64(old.bottom, cells.bottom)};
}

static void survey_layers(Tiled *tiled, const Element *group, int depth, Survey *survey) {
    if (depth > PF_MAX_MAP_DEPTH) {
        pf__tiled_fail(tiled, group, PF_ERROR_LIMIT, "groups are past the limit of %d deep",
                       PF_MAX_MAP_DEPTH);
    }
    for (const Element *layer = group->first; layer && !tiled->failed; layer = layer->next) {
        pf_layer_kind kind = PF_LAYER_TILES;
        if (!is_layer(layer, &kind)) {
            continue;
        }
        survey->plan.layer_count++;
        survey->plan.tile_layer_count += kind == PF_LAYER_TILES;
        if (kind == PF_LAYER_GROUP) {
            survey_layers(tiled, layer, depth + 1, survey);
        }
        survey->plan.object_count += pf__child_count(layer, "object");
        for (const Element *at = pf__child(pf__child(layer, "data"), "chunk"); at;
             at = pf__next_like(at)) {
            pf_rect box = pf__tiled_cell_box(tiled, at, (pf_size){0});
            cover(&survey->used, box);
            survey->data_cells += (int64_t)box.width * box.height;
        }
    }
}

static void read_layout(Tiled *tiled, const Element *root, MapPlan *plan) {
    const char *name = pf__tiled_text(root, "orientation", "orthogonal");
    pf_layout *layout = &plan->layout;
    while (!pf__same_word(name, pf__orientation_name(layout->orientation))) {
        if (layout->orientation == PF_MAP_HEXAGONAL) {
            pf__tiled_fail(
                tiled, root, PF_ERROR_UNSUPPORTED,
                "its orientation is %.40s; orthogonal, isometric, staggered and hexagonal "
                "maps are read",
                name);
            return;
        }
        layout->orientation++;
    }
    layout->stagger_x = pf__same_word(pf__tiled_text(root, "staggeraxis", ""), "x");
    layout->stagger_even = pf__same_word(pf__tiled_text(root, "staggerindex", ""), "even");
    if (layout->orientation == PF_MAP_HEXAGONAL) {
        layout->side_length = pf__tiled_int(tiled, root, "hexsidelength", -INT32_MAX, INT32_MAX, 0);
    } else if (layout->orientation == PF_MAP_ISOMETRIC) {
        plan->origin_rows = pf__tiled_int(tiled, root, "height", 0, INT32_MAX, 0);
    }
}

static Map *allocate(Tiled *tiled, const Element *root, bool infinite) {
    Survey survey = {0};
    read_layout(tiled, root, &survey.plan);
    survey_layers(tiled, root, 0, &survey);
    MapPlan plan = survey.plan;
    plan.tile_size = (pf_size){pf__tiled_int(tiled, root, "tilewidth", 0, INT32_MAX, 0),
                               pf__tiled_int(tiled, root, "tileheight", 0, INT32_MAX, 0)};
    View cells = survey.data_cells ? survey.used : (View){0, 0, 1, 1};
    if (!infinite) {
        cells = (View){0, 0, pf__tiled_int(tiled, root, "width", 0, INT32_MAX, 0),
                       pf__tiled_int(tiled, root, "height", 0, INT32_MAX, 0)};
    }
    plan.column = cells.left;
    plan.row = cells.top;
    plan.columns = cells.right - cells.left;
    plan.rows = cells.bottom - cells.top;
    if (survey.data_cells > PF_MAX_MAP_CELLS) {
        pf__tiled_fail(tiled, root, PF_ERROR_LIMIT, "its chunks are past the limit of %d cells",
                       PF_MAX_MAP_CELLS);
    }
    pf_error cause;
    Map *map = tiled->failed ? NULL : pf__map_allocate(&plan, &cause);
    if (!map && !tiled->failed) {
        pf__tiled_pass_on(tiled, root, "", &cause);
    }
    return map;
}

/* A template's tileset need not be among the map's own. */
static void borrow_tilesets(Tiled *tiled, Draft *draft, const Element *group) {
    for (const Element *layer = group->first; layer; layer = layer->next) {
        if (element_is(layer, "group")) {
            borrow_tilesets(tiled, draft, layer);
        }
        for (const Element *at = pf__child(layer, "object"); at; at = pf__next_like(at)) {
            const Element *tileset = pf__child(pf__tiled_template(tiled, at), "tileset");
            if (tileset) {
                pf__tiled_borrow_tileset(tiled, draft, tileset);
            }
        }
    }
}

/* ---- Layers ---- */

static Look read_look(Tiled *tiled, const Element *element, Look look) {
    look.x += pf__tiled_number(tiled, element, "offsetx", 0);
    look.y += pf__tiled_number(tiled, element, "offsety", 0);
    if (element_is(element, "imagelayer") && !pf__attribute(element, "offsetx")) {
        /* As they were written before Tiled 0.15. */
        look.x += pf__tiled_number(tiled, element, "x", 0);
        look.y += pf__tiled_number(tiled, element, "y", 0);
    }
    look.parallax_x *= pf__tiled_number(tiled, element, "parallaxx", 1);
    look.parallax_y *= pf__tiled_number(tiled, element, "parallaxy", 1);
    uint32_t tint = pf__tiled_color(tiled, element, "tintcolor", 0xFFFFFFFF);
    look.opacity *= fmax(0, fmin(pf__tiled_number(tiled, element, "opacity", 1), 1));
    look.opacity *= (tint >> 24) / 255.0;
    for (int i = 0; i < 3; i++) {
        look.tint[i] *= (tint >> (16 - 8 * i) & 255) / 255.0;
    }
    look.mode = pf__tiled_blend_mode(tiled, element); /* a group does not pass its own on */
    return look;
}

static pf_fixed parallax_of(double factor) {
    return pf__tiled_pixel(fmax(-MAX_PARALLAX, fmin(factor, MAX_PARALLAX)) * PF_ONE);
}

static void describe_layer(Tiled *tiled, Draft *draft, const Element *element, int index,
                           int group) {
    static const Look plain = {.parallax_x = 1, .parallax_y = 1, .opacity = 1, .tint = {1, 1, 1}};
    Map *map = draft->map;
    Layer *layer = &map->layers[index];
    pf_layer_info *info = &layer->info;
    Look look = read_look(tiled, element, group < 0 ? plain : draft->looks[group]);
    draft->looks[index] = look;
    info->name = pf__arena_text(&map->arena, span_of(pf__tiled_text(element, "name", "")));
    info->class_name = pf__arena_text(&map->arena, span_of(pf__tiled_text(element, "class", "")));
    info->group = group;
    info->visible =
        pf__tiled_bool(element, "visible", true) && (group < 0 || map->layers[group].info.visible);
    info->offset = (pf_point){pf__tiled_pixel(look.x), pf__tiled_pixel(look.y)};
    layer->offset_rest = (pf_point){pf__tiled_pixel((look.x - info->offset.x) * PF_ONE),
                                    pf__tiled_pixel((look.y - info->offset.y) * PF_ONE)};
    info->parallax_x = parallax_of(look.parallax_x);
    info->parallax_y = parallax_of(look.parallax_y);
    info->opacity = pf__tiled_pixel(look.opacity * 255);
    info->properties = pf__tiled_properties(
        tiled, map, element, pf__tiled_with_class(tiled, map, info->class_name, "layer", NULL));
    bool may_have_shape = info->kind == PF_LAYER_TILES || info->kind == PF_LAYER_GROUP;
    if (may_have_shape &&
        !pf__tiled_shape(tiled, map, element, info->class_name, info->properties, &layer->shape) &&
        group >= 0) {
        layer->shape = map->layers[group].shape;
    }
    pf__tiled_suit_shape(tiled, map, element, &layer->shape);
    pf__tiled_check_slope(tiled, element, layer->shape);
    if (info->kind == PF_LAYER_TILES && layer->shape.kind != PF_SHAPE_EMPTY) {
        if (info->parallax_x != PF_ONE || info->parallax_y != PF_ONE) {
            pf__tiled_warn(tiled, element, "has parallax, so its shape stops nothing");
        } else if (info->offset.x != 0 || info->offset.y != 0) {
            pf__tiled_warn(tiled, element,
                           "is drawn at an offset, but its shapes stay on the grid");
        }
    }
    layer->sorted = info->kind == PF_LAYER_OBJECTS
                        ? !pf__same_word(pf__tiled_text(element, "draworder", ""), "index")
                        : pf_property_bool(info->properties, "sorted", false) ||
                              pf__same_word(info->class_name, "sorted");
}

/* A hidden picture is often a sketch to draw over, kept outside the game. */
static const Sheet *picture_of(Tiled *tiled, const Element *layer, bool visible) {
    Attempt attempt;
    pf__tiled_begin_attempt(tiled, &attempt);
    const Sheet *sheet = pf__tiled_sheet(tiled, pf__child(layer, "image"), (pf_rect){0}, 0, false);
    const pf_error *fault = pf__tiled_end_attempt(tiled, &attempt);
    if (fault && visible) {
        pf__tiled_pass_on(tiled, NULL, "", fault);
    } else if (fault) {
        pf__tiled_warn(tiled, NULL, "%s; the layer is hidden, so it is left empty", fault->message);
    }
    return sheet;
}

static void fill_layer(Tiled *tiled, Draft *draft, const Element *element, int index) {
    Layer *layer = &draft->map->layers[index];
    if (layer->info.kind == PF_LAYER_TILES && pf__map_add_cells(draft->map, layer, NULL)) {
        pf__tiled_read_cells(tiled, draft, element, layer->cells);
    } else if (layer->info.kind == PF_LAYER_IMAGE) {
        const Sheet *sheet = picture_of(tiled, element, layer->info.visible);
        layer->image = sheet ? pf__sheet_image(sheet, 0) : (pf_image){0};
        layer->repeat_x = pf__tiled_bool(element, "repeatx", false);
        layer->repeat_y = pf__tiled_bool(element, "repeaty", false);
    }
    for (const Element *at = pf__child(element, "object"); at && pf__tiled_ok(tiled);
         at = pf__next_like(at)) {
        pf__tiled_add_object(tiled, draft, at, index);
    }
}

/* Returns the index for the layer after them. */
static int read_layers(Tiled *tiled, Draft *draft, const Element *parent, int group) {
    int next = group + 1;
    for (const Element *at = parent->first; at && pf__tiled_ok(tiled); at = at->next) {
        pf_layer_kind kind = PF_LAYER_TILES;
        if (is_layer(at, &kind)) {
            draft->map->layers[next].info.kind = kind;
            describe_layer(tiled, draft, at, next, group);
            fill_layer(tiled, draft, at, next);
            next = kind == PF_LAYER_GROUP ? read_layers(tiled, draft, at, next) : next + 1;
        }
    }
    return next;
}

/* Chunks that are larger than Tiled's own squares may have empty ones at the map's edge. */
static void trim(Map *map) {
    pf_rect all = map->info.cells;
    View used = {0};
    for (int i = 0; i < map->info.layer_count; i++) {
        const pf_tile *cells = map->layers[i].cells;
        for (int at = 0; cells && at < all.width * all.height; at++) {
            if (cells[at] != 0) {
                cover(&used, (pf_rect){all.x + at % all.width, all.y + at / all.width, 1, 1});
            }
        }
    }
    pf_rect kept = pf_rect_intersection(all, (pf_rect){(int)used.left, (int)used.top,
                                                       (int)(used.right - used.left),
                                                       (int)(used.bottom - used.top)});
    if (kept.width > 0) {
        pf__map_crop(map, kept);
    }
}

static void describe_map(Tiled *tiled, Map *map, const Element *root) {
    pf_map_info *info = &map->info;
    info->class_name = pf__arena_text(&map->arena, span_of(pf__tiled_text(root, "class", "")));
    info->properties = pf__tiled_properties(
        tiled, map, root, pf__tiled_with_class(tiled, map, info->class_name, "map", NULL));
    const pf_map_desc *desc = &tiled->options.desc;
    pf_error cause;
    if (!pf__map_set_wrap(map, desc->wrap_x || pf_property_bool(info->properties, "wrap_x", false),
                          desc->wrap_y || pf_property_bool(info->properties, "wrap_y", false),
                          &cause)) {
        pf__tiled_pass_on(tiled, root, "", &cause);
    }
    uint32_t color = pf__tiled_color(tiled, root, "backgroundcolor", 0);
    info->has_background = color >> 24 != 0;
    info->background = color_of_rgb(color);
    const char *order = pf__tiled_text(root, "renderorder", "");
    map->leftwards = strstr(order, "left") != NULL;
    map->upwards = strstr(order, "up") != NULL;
    map->parallax_origin =
        (pf_point){pf__tiled_pixel(pf__tiled_number(tiled, root, "parallaxoriginx", 0)),
                   pf__tiled_pixel(pf__tiled_number(tiled, root, "parallaxoriginy", 0))};
}

pf_map pf__tiled_add_map(Tiled *tiled, const Element *at, const char *file, const char *name) {
    const Element *root = pf__tiled_document(tiled, at, file, "map");
    Draft *draft = root ? pf__arena_take(&tiled->arena, 1, sizeof *draft) : NULL;
    if (!draft) {
        return (pf_map){0};
    }
    draft->name = name;
    draft->infinite = pf__tiled_bool(root, "infinite", false);
    draft->map = allocate(tiled, root, draft->infinite);
    if (!draft->map) {
        return (pf_map){0};
    }
    draft->next = tiled->drafts;
    tiled->drafts = draft;
    tiled->first_map = tiled->first_map ? tiled->first_map : root;
    describe_map(tiled, draft->map, root);
    pf__tiled_list_tilesets(tiled, draft, root);
    borrow_tilesets(tiled, draft, root);
    pf__tiled_make_tiles(tiled, draft);
    read_layers(tiled, draft, root, -1);
    pf__tiled_warn_of_tilesets(tiled, draft);
    if (draft->infinite) {
        trim(draft->map);
    }
    return (pf_map){pf__tiled_ok(tiled) ? pf__name_id(name) : 0};
}
