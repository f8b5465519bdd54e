/* Tiled's JSON, put in the shape of its XML. */
#include <math.h>
#include <stdio.h>

#include "base/buffer.h"
#include "formats/data/data.h"
#include "formats/map/tiled/tiled.h"

static const pf_data *member(const pf_data *object, const char *key) {
    pf_data **found = object && object->kind == PF_DATA_OBJECT ? pf__data_find(object, key) : NULL;
    return found ? *found : NULL;
}

/* The first letter spares most of the calls. */
static bool key_is(const pf_data *value, const char *word) {
    return ascii_lower(*value->key) == *word && pf__same_word(value->key, word);
}

const char *pf__tiled_number_text(Arena *arena, double number) {
    char text[32];
    char *start = text + sizeof text;
    /* Most are small and whole, and printf would take longer than all the rest of the reading. */
    if (!signbit(number) && number <= UINT32_MAX && number == (uint32_t)number) {
        uint32_t rest = (uint32_t)number;
        do {
            *--start = (char)('0' + rest % 10);
        } while ((rest /= 10) > 0);
        return pf__arena_text(arena, (Span){start, (size_t)(text + sizeof text - start)});
    }
    snprintf(text, sizeof text, "%.15g", number);
    char *locale_mark = strchr(text, ',');
    if (locale_mark) {
        *locale_mark = '.';
    }
    return pf__arena_text(arena, span_of(text));
}

/* "" for what is missing, or is not a plain value. */
static const char *text_of(Arena *arena, const pf_data *value) {
    if (value && value->kind == PF_DATA_NUMBER) {
        return pf__tiled_number_text(arena, value->number);
    }
    if (value && value->kind == PF_DATA_BOOL) {
        return value->number != 0 ? "true" : "false";
    }
    return value && value->kind == PF_DATA_TEXT ? value->text : "";
}

static void fill(Arena *arena, Element *element, const pf_data *object);

static Element *add_empty(Arena *arena, Element *parent, const char *name, const pf_data *at) {
    return parent ? pf__element_add(arena, parent, name, at->line) : NULL;
}

static Element *add(Arena *arena, Element *parent, const char *name, const pf_data *object) {
    Element *element = add_empty(arena, parent, name, object);
    if (element && object->kind == PF_DATA_OBJECT) {
        fill(arena, element, object);
    }
    return element;
}

static const char *type_of(Arena *arena, const pf_data *value) {
    static const char *const types[] = {
        [PF_DATA_NONE] = "string", [PF_DATA_BOOL] = "bool", [PF_DATA_NUMBER] = "int",
        [PF_DATA_TEXT] = "string", [PF_DATA_LIST] = "list", [PF_DATA_OBJECT] = "class"};
    bool is_float = value->kind == PF_DATA_NUMBER && strpbrk(text_of(arena, value), ".e");
    return is_float ? "float" : types[value->kind];
}

static void add_properties(Arena *arena, Element *owner, const pf_data *list, const pf_data *types);
static void set_typed_value(Arena *arena, Element *property, const pf_data *pair);

static void set_value(Arena *arena, Element *property, const pf_data *value, const pf_data *type) {
    pf__element_set(arena, property, "type",
                    type || !value ? text_of(arena, type) : type_of(arena, value));
    pf__element_set(arena, property, "value", text_of(arena, value));
    if (value && value->kind == PF_DATA_OBJECT) {
        add_properties(arena, property, value, NULL);
    }
    for (int i = 0; value && value->kind == PF_DATA_LIST && i < value->count; i++) {
        const pf_data *item = value->items[i];
        Element *element = add_empty(arena, property, "item", item);
        if (member(item, "type") && member(item, "value")) {
            set_typed_value(arena, element, item);
        } else {
            set_value(arena, element, item, NULL);
        }
    }
}

static void set_typed_value(Arena *arena, Element *property, const pf_data *pair) {
    pf__element_set(arena, property, "propertytype", text_of(arena, member(pair, "propertytype")));
    set_value(arena, property, member(pair, "value"), member(pair, "type"));
}

/* A class's members, and all properties before Tiled 1.2, are an object of bare values. The
 * latter have their `types` in an object beside them. */
static void add_properties(Arena *arena, Element *owner, const pf_data *list,
                           const pf_data *types) {
    Element *properties = add_empty(arena, owner, "properties", list);
    for (int i = 0; i < list->count; i++) {
        const pf_data *item = list->items[i];
        Element *property = add_empty(arena, properties, "property", item);
        pf__element_set(arena, property, "name",
                        item->key ? item->key : text_of(arena, member(item, "name")));
        if (item->key) {
            set_value(arena, property, item, member(types, item->key));
        } else {
            set_typed_value(arena, property, item);
        }
    }
}

/* Lists of points, and of cells with more than numbers in them, become text. */
static const char *joined(Arena *arena, const pf_data *list) {
    Buffer text = {0};
    for (int i = 0; i < list->count; i++) {
        const pf_data *item = list->items[i];
        if (item->kind == PF_DATA_OBJECT) {
            pf__buffer_printf(&text, "%s,%s ", text_of(arena, member(item, "x")),
                              text_of(arena, member(item, "y")));
        } else {
            pf__buffer_printf(&text, "%s,",
                              item->kind == PF_DATA_NUMBER ? text_of(arena, item) : "?");
        }
    }
    arena->failed |= text.failed;
    const char *copy = pf__arena_text(arena, (Span){(const char *)text.data, text.size});
    pf__buffer_free(&text);
    return copy;
}

static void add_cells(Arena *arena, Element *owner, const pf_data *object, const pf_data *value) {
    Element *data = owner;
    if (!element_is(owner, "chunk")) {
        const char *encoding = text_of(arena, member(object, "encoding"));
        data = add_empty(arena, owner, "data", value);
        pf__element_set(arena, data, "encoding", *encoding ? encoding : "csv");
        pf__element_set(arena, data, "compression", text_of(arena, member(object, "compression")));
    }
    if (key_is(value, "chunks")) {
        for (int i = 0; i < value->count; i++) {
            add(arena, data, "chunk", value->items[i]);
        }
    } else if (data) {
        data->text = value->kind == PF_DATA_TEXT ? value->text : joined(arena, value);
    }
}

static void add_list(Arena *arena, Element *owner, const pf_data *object, const pf_data *list) {
    static const char *const names[][2] = {{"tilesets", "tileset"},
                                           {"tiles", "tile"},
                                           {"objects", "object"},
                                           {"animation", "frame"},
                                           {"maps", "map"},
                                           {"patterns", "pattern"},
                                           {"propertytypes", "propertytype"},
                                           {"wangsets", "wangset"},
                                           {"wangtiles", "wangtile"},
                                           {"colors", "wangcolor"}};
    const char *name = NULL;
    for (int i = 0; i < PF_COUNT(names); i++) {
        name = key_is(list, names[i][0]) ? names[i][1] : name;
    }
    if (key_is(list, "wangid")) {
        pf__element_set(arena, owner, "wangid", joined(arena, list));
    } else if (key_is(list, "animation") || key_is(list, "wangsets")) {
        owner = add_empty(arena, owner, key_is(list, "wangsets") ? "wangsets" : "animation", list);
    }
    for (int i = 0; i < list->count; i++) {
        const pf_data *item = list->items[i];
        if (key_is(list, "layers")) {
            const char *type = text_of(arena, member(item, "type"));
            add(arena, owner, pf__same_word(type, "tilelayer") ? "layer" : type, item);
        } else if (key_is(list, "tileproperties") && item->key) {
            Element *tile = add_empty(arena, owner, "tile", item);
            pf__element_set(arena, tile, "id", item->key);
            add_properties(arena, tile, item,
                           member(member(object, "tilepropertytypes"), item->key));
        } else if (name) {
            Element *element = add(arena, owner, name, item);
            if (item->key) {
                pf__element_set(arena, element, "id", item->key);
            }
        }
    }
}

static bool is_shape_flag(const pf_data *value) {
    return (key_is(value, "ellipse") || key_is(value, "point") || key_is(value, "capsule")) &&
           value->number != 0;
}

static void fill(Arena *arena, Element *element, const pf_data *object) {
    for (int i = 0; i < object->count; i++) {
        const pf_data *value = object->items[i];
        if (key_is(value, "properties") || key_is(value, "members")) {
            add_properties(arena, element, value, member(object, "propertytypes"));
        } else if (key_is(value, "useas")) {
            Element *uses = add_empty(arena, element, "useas", value);
            for (int j = 0; j < value->count; j++) {
                add_empty(arena, uses, text_of(arena, value->items[j]), value);
            }
        } else if (key_is(value, "data") || key_is(value, "chunks")) {
            add_cells(arena, element, object, value);
        } else if (key_is(value, "image")) {
            Element *image = add_empty(arena, element, "image", value);
            pf__element_set(arena, image, "source", text_of(arena, value));
            const char *clear = text_of(arena, member(object, "transparentcolor"));
            pf__element_set(arena, image, "trans", *clear == '#' ? clear : "");
        } else if (key_is(value, "polygon") || key_is(value, "polyline")) {
            pf__element_set(arena, add_empty(arena, element, value->key, value), "points",
                            joined(arena, value));
        } else if (is_shape_flag(value)) {
            add_empty(arena, element, value->key, value);
        } else if (key_is(value, "text") && value->kind == PF_DATA_TEXT) {
            element->text = value->text;
        } else if (value->kind == PF_DATA_LIST || key_is(value, "tiles") ||
                   key_is(value, "tileproperties")) {
            add_list(arena, element, object, value);
        } else if (value->kind == PF_DATA_OBJECT) {
            add(arena, element, value->key, value);
        } else if (value->kind != PF_DATA_NONE) {
            pf__element_set(arena, element, value->key, text_of(arena, value));
        }
    }
}

/* Old and typed files have no "type". */
static const char *kind_of(const pf_data *root) {
    const pf_data *type = member(root, "type");
    if (type && type->kind == PF_DATA_TEXT) {
        return type->text;
    }
    if (member(root, "layers")) {
        return "map";
    }
    if (member(root, "maps") || member(root, "patterns")) {
        return "world";
    }
    if (member(root, "tilewidth")) {
        return "tileset";
    }
    return member(root, "folders") || member(root, "propertytypes") ? "project"
                                                                    : "JSON file of another kind";
}

Element *pf__tiled_json(Arena *arena, Span text, const Document *document, pf_error *error) {
    /* Cells stay as CSV: as a list, each would take 88 bytes. */
    pf_data *data = pf__data_parse(text, document->origin, arena, "data", error);
    if (!data) {
        return NULL;
    }
    Element *root = pf__element_add(arena, NULL, kind_of(data), data->line);
    if (root && data->kind == PF_DATA_OBJECT) {
        root->document = document;
        fill(arena, root, data);
    }
    pf_data_destroy(data);
    return root;
}
