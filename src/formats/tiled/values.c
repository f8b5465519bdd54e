/* Attributes and custom properties. */
#include <math.h>

#include "formats/tiled/tiled.h"

enum { MAX_PROPERTY_DEPTH = 32 };

const char *pf__tiled_text(const Element *element, const char *name, const char *fallback) {
    const char *text = pf__attribute(element, name);
    return text ? text : fallback;
}

static double number_in(Tiled *tiled, const Element *at, const char *name, const char *text) {
    double number = 0;
    if (!pf__span_number(pf__span_trim(span_of(text)), &number)) {
        pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED, "%.60s is \"%.60s\", not a number", name, text);
        return 0;
    }
    return number;
}

double pf__tiled_number(Tiled *tiled, const Element *element, const char *name, double fallback) {
    const char *text = pf__attribute(element, name);
    return text && *text ? number_in(tiled, element, name, text) : fallback;
}

int pf__tiled_int(Tiled *tiled, const Element *element, const char *name, int low, int high,
                  int fallback) {
    double number = pf__tiled_number(tiled, element, name, fallback);
    if (number != fallback && (number < low || number > high || number != floor(number))) {
        pf__tiled_fail(tiled, element, PF_ERROR_DAMAGED,
                       "%s is %.60s, not a whole number from %d to %d", name,
                       pf__attribute(element, name), low, high);
        return fallback;
    }
    return (int)number;
}

static bool is_true(const char *text) {
    return pf__same_word(text, "true") || pf__same_word(text, "1");
}

bool pf__tiled_bool(const Element *element, const char *name, bool fallback) {
    const char *text = pf__attribute(element, name);
    return text ? is_true(text) : fallback;
}

static uint32_t color_in(Tiled *tiled, const Element *at, const char *name, const char *text) {
    Span digits = span_of(text);
    pf__span_skip(&digits, "#");
    uint64_t color = 0;
    if ((digits.length != 6 && digits.length != 8) || !pf__span_hex(digits, &color)) {
        pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED, "%.60s is \"%.60s\", not a colour as #rrggbb",
                       name, text);
    }
    return (uint32_t)color | (digits.length == 6 ? 0xFF000000U : 0);
}

uint32_t pf__tiled_color(Tiled *tiled, const Element *element, const char *name,
                         uint32_t fallback) {
    const char *text = pf__attribute(element, name);
    return text && *text ? color_in(tiled, element, name, text) : fallback;
}

int pf__tiled_pixel(double value) {
    return (int)floor(fmax(-MAX_PIXEL_DISTANCE, fmin(value, MAX_PIXEL_DISTANCE)) + 0.5);
}

const char *pf__tiled_class(const Element *element) {
    const char *name = pf__tiled_text(element, "class", "");
    name = *name ? name : pf__tiled_text(element, "type", "");
    return *name ? name : NULL;
}

/* ---- Properties ---- */

static pf_property_kind kind_named(const char *type) {
    static const char *const names[] = {"string", "int",  "float",  "bool",
                                        "color",  "file", "object", "class"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        if (pf__same_word(type, names[i])) {
            return (pf_property_kind)i;
        }
    }
    return PF_PROPERTY_TEXT;
}

static void read_value(Tiled *tiled, Map *map, const Element *element, pf_property *property) {
    const char *text = pf__tiled_text(element, "value", element->text);
    pf_property_kind kind = property->kind;
    if (*text && kind == PF_PROPERTY_FILE) {
        text = strstr(text, "://") ? text : pf__tiled_path(tiled, element, text);
    } else if (*text && kind == PF_PROPERTY_COLOR) {
        property->number = color_in(tiled, element, property->name, text);
    } else if (kind == PF_PROPERTY_BOOL) {
        property->number = is_true(text);
    } else if (*text && kind != PF_PROPERTY_TEXT && kind != PF_PROPERTY_CLASS) {
        property->number = number_in(tiled, element, property->name, text);
    }
    text = kind == PF_PROPERTY_CLASS ? pf__tiled_text(element, "propertytype", "") : text;
    property->text = pf__arena_text(&map->arena, span_of(text));
}

static const pf_property *read_list(Tiled *tiled, Map *map, const Element *owner,
                                    const pf_property *inherited, int depth) {
    const pf_property *list = inherited;
    const pf_property **end = &list;
    if (depth > MAX_PROPERTY_DEPTH) {
        pf__tiled_fail(tiled, owner, PF_ERROR_LIMIT, "properties are past the limit of %d deep",
                       MAX_PROPERTY_DEPTH);
    }
    for (const Element *element = pf__child(pf__child(owner, "properties"), "property");
         element && !tiled->failed; element = pf__next_like(element)) {
        pf_property *property = pf__arena_take(&map->arena, 1, sizeof *property);
        if (!property) {
            break;
        }
        property->name = pf__arena_text(&map->arena, span_of(pf__tiled_text(element, "name", "")));
        property->kind = kind_named(pf__tiled_text(element, "type", ""));
        read_value(tiled, map, element, property);
        if (property->kind == PF_PROPERTY_CLASS) {
            const pf_property *base = pf_find_property(inherited, property->name);
            property->members =
                read_list(tiled, map, element, base ? base->members : NULL, depth + 1);
        }
        property->next = inherited;
        *end = property;
        end = &property->next;
    }
    return list;
}

const pf_property *pf__tiled_properties(Tiled *tiled, Map *map, const Element *element,
                                        const pf_property *inherited) {
    return read_list(tiled, map, element, inherited, 0);
}

/* ---- Shapes ---- */

static const struct {
    const char *word;
    pf_shape_kind kind;
} shape_words[] = {
    {"slope", PF_SHAPE_SLOPE},     {"ladder", PF_SHAPE_LADDER},  {"one_way", PF_SHAPE_ONE_WAY},
    {"one-way", PF_SHAPE_ONE_WAY}, {"oneway", PF_SHAPE_ONE_WAY}, {"one way", PF_SHAPE_ONE_WAY},
    {"passable", PF_SHAPE_EMPTY},  {"solid", PF_SHAPE_SOLID},    {"collides", PF_SHAPE_SOLID}};

static int find_shape_word(const char *word, const pf_property *flags) {
    for (int i = 0; i < PF_COUNT(shape_words); i++) {
        const pf_property *flag = pf_find_property(flags, shape_words[i].word);
        if (pf__same_word(word, shape_words[i].word) || (flag && is_true(flag->text))) {
            return i;
        }
    }
    return -1;
}

bool pf__tiled_shape(Tiled *tiled, const Map *map, const Element *at, const char *class_name,
                     const pf_property *properties, pf_shape *shape) {
    int found = find_shape_word(pf_property_text(properties, "shape", ""), NULL);
    found = found >= 0 ? found : find_shape_word(class_name ? class_name : "", properties);
    if (found < 0) {
        return false;
    }
    *shape = (pf_shape){shape_words[found].kind, 0, 0};
    int height = map->info.tile_size.height;
    if (shape->kind == PF_SHAPE_SLOPE) {
        shape->left = pf_property_int(properties, "left", 0);
        shape->right = pf_property_int(properties, "right", 0);
        if (pf_min(shape->left, shape->right) < 0 || pf_max(shape->left, shape->right) > height) {
            return pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED,
                                  "a slope needs the properties left and right, heights from 0 to "
                                  "%d; they are %d and %d",
                                  height, shape->left, shape->right);
        }
    }
    return true;
}

void pf__tiled_check_slope(Tiled *tiled, const Element *at, pf_shape shape) {
    if (lacks_heights(shape)) {
        pf__tiled_fail(tiled, at, PF_ERROR_DAMAGED,
                       "a slope needs the properties left and right: its heights in pixels");
    }
}
