/* Attributes and custom properties. */
#include <math.h>
#include <stdio.h>

#include "formats/map/tiled/tiled.h"
#include "formats/palette/hex_color.h"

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
    return text && *text ? is_true(text) : fallback;
}

uint32_t pf__tiled_color(Tiled *tiled, const Element *element, const char *name,
                         uint32_t fallback) {
    const char *text = pf__tiled_text(element, name, "");
    uint32_t color = fallback;
    /* Tiled writes no other form, but it does read names such as "red". */
    if (*text && !read_hex_color(span_of(text), &color)) {
        pf__tiled_warn(tiled, element, "%s \"%.60s\" is ignored: write it as #rrggbb", name, text);
    }
    return *text == '#' ? color : fallback;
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
    return pf__same_word(type, "list") ? PF_PROPERTY_CLASS : PF_PROPERTY_TEXT;
}

static void read_value(Tiled *tiled, Map *map, const Element *element, pf_property *property) {
    const char *text = pf__tiled_text(element, "value", element->text);
    pf_property_kind kind = property->kind;
    if (*text && kind == PF_PROPERTY_FILE) {
        text = strstr(text, "://") ? text : pf__tiled_path(tiled, element, text);
    } else if (*text && kind == PF_PROPERTY_COLOR) {
        uint32_t color = 0;
        if (!read_hex_color(span_of(text), &color)) {
            pf__tiled_warn(tiled, element, "%.60s \"%.60s\" is ignored: write it as #rrggbb",
                           property->name, text);
            text = "";
        }
        property->number = color;
    } else if (kind == PF_PROPERTY_BOOL) {
        property->number = is_true(text);
    } else if (*text && kind != PF_PROPERTY_TEXT && kind != PF_PROPERTY_CLASS) {
        property->number = number_in(tiled, element, property->name, text);
    }
    text = kind == PF_PROPERTY_CLASS ? pf__tiled_text(element, "propertytype", "") : text;
    property->text = pf__arena_text(&map->arena, span_of(text));
}

/* Every property that is read is the start of one of these. */
typedef struct Property {
    pf_property value;
    bool is_default; /* of a class */
} Property;

typedef struct ClassDefaults {
    const Element *type;
    const pf_property *values;
    struct ClassDefaults *next;
} ClassDefaults;

static const pf_property *defaults_of(Tiled *tiled, Map *map, const char *class_name,
                                      const char *use, int depth);

static const pf_property *read_list(Tiled *tiled, Map *map, const Element *owner,
                                    const pf_property *inherited, int depth) {
    const pf_property *list = inherited;
    const pf_property **end = &list;
    if (depth > MAX_PROPERTY_DEPTH) {
        pf__tiled_fail(tiled, owner, PF_ERROR_LIMIT, "properties are past the limit of %d deep",
                       MAX_PROPERTY_DEPTH);
    }
    /* The items of a list are members named "0", "1" and so on. */
    const Element *item = pf__child(owner, "item");
    int count = 0;
    for (const Element *element = item ? item
                                       : pf__child(pf__child(owner, "properties"), "property");
         element && !tiled->failed; element = pf__next_like(element)) {
        Property *whole = pf__arena_take(&map->arena, 1, sizeof *whole);
        if (!whole) {
            break;
        }
        whole->is_default = element_is(owner, "propertytype");
        pf_property *property = &whole->value;
        char place[16];
        snprintf(place, sizeof place, "%d", count++);
        const char *name = item ? place : pf__tiled_text(element, "name", "");
        const char *type = pf__tiled_text(element, "type", "");
        property->name = pf__arena_text(&map->arena, span_of(name));
        property->kind = kind_named(type);
        read_value(tiled, map, element, property);
        if (property->kind == PF_PROPERTY_CLASS) {
            const pf_property *base =
                pf__same_word(type, "list") ? NULL : pf_find_property(inherited, property->name);
            const pf_property *members =
                base ? base->members
                     : defaults_of(tiled, map, property->text, "property", depth + 1);
            property->members = read_list(tiled, map, element, members, depth + 1);
        }
        property->next = inherited;
        *end = property;
        end = &property->next;
    }
    return list;
}

/* A class is noted before it is read, so one that holds itself ends there. */
static const pf_property *defaults_of(Tiled *tiled, Map *map, const char *class_name,
                                      const char *use, int depth) {
    const Element *type = pf__tiled_find_class(tiled, class_name, use);
    ClassDefaults *known = tiled->drafts->classes;
    while (known && known->type != type) {
        known = known->next;
    }
    if (type && !known && (known = pf__arena_take(&tiled->arena, 1, sizeof *known)) != NULL) {
        *known = (ClassDefaults){type, NULL, tiled->drafts->classes};
        tiled->drafts->classes = known;
        known->values = read_list(tiled, map, type, NULL, depth);
    }
    return known ? known->values : NULL;
}

/* Copies of either the defaults in a list or the others, leading on to `rest`. */
static const pf_property *copy_before(Map *map, const pf_property *list, bool is_default,
                                      const pf_property *rest) {
    const pf_property *first = rest;
    for (const pf_property **end = &first; list; list = list->next) {
        const Property *whole = (const Property *)list;
        Property *copy =
            whole->is_default == is_default ? pf__arena_take(&map->arena, 1, sizeof *copy) : NULL;
        if (copy) {
            *copy = *whole;
            copy->value.next = rest;
            *end = &copy->value;
            end = &copy->value.next;
        }
    }
    return first;
}

const pf_property *pf__tiled_with_class(Tiled *tiled, Map *map, const char *class_name,
                                        const char *use, const pf_property *inherited) {
    const pf_property *defaults = defaults_of(tiled, map, class_name, use, 0);
    if (!defaults || !inherited) {
        return defaults ? defaults : inherited;
    }
    const pf_property *last = copy_before(map, inherited, true, NULL);
    return copy_before(map, inherited, false,
                       last ? copy_before(map, defaults, true, last) : defaults);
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
