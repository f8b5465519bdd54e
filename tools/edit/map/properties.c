/* The form for the properties of a map, a layer, an object or a tile. Only what is typed in it is
 * written, so the rest stays as it was, and what is inherited stays inherited. */
#include <stdlib.h>

#include "edit/map/tiled.h"

enum { BLANK_ROWS = 2 };

/* A field's tag. A custom property's is TAG_CUSTOM plus its kind. */
enum { TAG_NEW, TAG_TEXT, TAG_CLASS, TAG_NUMBER, TAG_FLAG, TAG_CUSTOM };

static const char *const type_names[] = {"string", "int",  "float",  "bool",
                                         "color",  "file", "object", "class"};

static bool find_owner(Document *document, Owner owner, bool makes, Markup *markup, Node *node,
                       pf_error *error) {
    const Level *level = level_of(document);
    *markup = map_markup(document);
    if (owner == OWNER_TILE) {
        return find_tile(tiled_of(document), document->board.values[0], makes, markup, node, error);
    }
    *node = owner == OWNER_MAP     ? markup_root(markup)
            : owner == OWNER_LAYER ? find_layer(markup, level->layer).node
                                   : find_object(markup, level->object, &(Node){0});
    return *node != NOWHERE || FAIL(error, PF_ERROR_ARGUMENT, "There is none to have properties");
}

/* ---- Taking the answers ---- */

static pf_property_kind kind_of_value(const char *text) {
    Span value = span_of(text);
    if (pf__span_is_among(value, "true false")) {
        return PF_PROPERTY_BOOL;
    }
    bool is_code = text[0] == '0' && ascii_digit(text[1]); /* such as 007 */
    if (!is_code && pf__span_number(value, &(double){0})) {
        return pf__span_int(value, INT32_MIN, INT32_MAX, &(int64_t){0}) ? PF_PROPERTY_INT
                                                                        : PF_PROPERTY_FLOAT;
    }
    bool is_color = pf__span_skip(&value, "#") && (value.length == 6 || value.length == 8) &&
                    pf__span_hex(value, &(uint64_t){0});
    return is_color ? PF_PROPERTY_COLOR : PF_PROPERTY_TEXT;
}

static bool set_custom(Dialog *dialog, int index, const Markup *markup, Node node, const char *name,
                       pf_property_kind kind, const char *text) {
    Span value = pf__span_trim(span_of(text));
    char plain[40];
    double number = 0;
    int64_t whole = 0;
    bool ok = true;
    if (kind == PF_PROPERTY_BOOL) {
        ok = pf__span_is(value, "true") || pf__span_is(value, "false");
        text = pf__span_is(value, "true") ? "true" : "false";
    } else if (kind == PF_PROPERTY_FLOAT || kind == PF_PROPERTY_INT || kind == PF_PROPERTY_OBJECT) {
        ok = pf__span_number(value, &number) &&
             (kind == PF_PROPERTY_FLOAT || pf__span_int(value, INT32_MIN, INT32_MAX, &whole));
        snprintf(plain, sizeof plain, "%.15g", number);
        text = plain;
    }
    if (!ok || kind == PF_PROPERTY_CLASS) {
        return dialog_refuse(dialog, index,
                             ok ? "The members of %s are changed in Tiled."
                                : "%s is of the type %s. Remove it to give it another.",
                             name, type_names[kind]);
    }
    markup_set_property(markup, node, name, type_names[kind], text);
    return true;
}

/* Quotes make a text of what would be taken for a number. */
static bool add_custom(Dialog *dialog, int index, const Markup *markup, Node node) {
    Span value = span_of(dialog->fields[index].text);
    Span name = pf__span_trim(pf__span_cut(&value, '='));
    if (name.length == 0 || !value.text) {
        return (name.length == 0 && !value.text) ||
               dialog_refuse(dialog, index, "A new property is typed as name=value.");
    }
    value = pf__span_trim(value);
    bool is_quoted =
        value.length >= 2 && value.text[0] == '"' && value.text[value.length - 1] == '"';
    char *key = pf__span_copy(name);
    char *text = pf__span_copy(is_quoted ? (Span){value.text + 1, value.length - 2} : value);
    bool ok = key && text ? set_custom(dialog, index, markup, node, key,
                                       is_quoted ? PF_PROPERTY_TEXT : kind_of_value(text), text)
                          : FAIL_MEMORY(&dialog->error);
    free(key);
    free(text);
    return ok;
}

static bool take_field(Dialog *dialog, int index, const Markup *markup, Node node) {
    const Field *field = &dialog->fields[index];
    const char *text = field->text;
    double number = 0;
    if (field->removed) {
        markup_set_property(markup, node, field->label, "", NULL);
    } else if (field->tag == TAG_NEW) {
        return add_custom(dialog, index, markup, node);
    } else if (field->tag == TAG_TEXT) {
        markup_set_text(markup, node, field->label, text);
    } else if (field->tag == TAG_CLASS) {
        /* Only Tiled 1.9 called an object's or a tile's class by that name in its files. */
        bool says_class = dialog->value <= OWNER_LAYER || markup_has(markup, node, "class");
        markup_set_text(markup, node, says_class ? "class" : "type", text);
    } else if (field->tag == TAG_FLAG) {
        if (kind_of_value(text) != PF_PROPERTY_BOOL) {
            return dialog_refuse(dialog, index, "%s is true or false.", field->label);
        }
        markup_set_flag(markup, node, field->label, pf__same_word(text, "true"));
    } else if (field->tag == TAG_NUMBER) {
        if (!pf__span_number(pf__span_trim(span_of(text)), &number)) {
            return dialog_refuse(dialog, index, "%s takes a number.", field->label);
        }
        markup_set_number(markup, node, field->label, number);
    } else {
        return set_custom(dialog, index, markup, node, field->label,
                          (pf_property_kind)(field->tag - TAG_CUSTOM), text);
    }
    return true;
}

static bool answer(Document *document, Dialog *dialog, int button) {
    (void)button;
    Markup markup;
    Node node = NOWHERE;
    bool ok = true;
    for (int i = 0; ok && i < dialog->count; i++) {
        if (dialog->fields[i].changed || dialog->fields[i].removed) {
            ok = find_owner(document, (Owner)dialog->value, true, &markup, &node, &dialog->error) &&
                 take_field(dialog, i, &markup, node);
        }
    }
    return ok;
}

/* ---- Asking ---- */

static void add_field(Ui *ui, const char *label, int tag, const char *text, bool removable) {
    Field *field = dialog_add(ui, label, "%s", text ? text : "");
    if (field) {
        field->tag = tag;
        field->removable = removable;
    }
}

static void add_number(Ui *ui, const Markup *markup, Node node, const char *name, double fallback) {
    char text[32];
    snprintf(text, sizeof text, "%.12g", markup_number(markup, node, name, fallback));
    add_field(ui, name, TAG_NUMBER, text, false);
}

static void add_customs(Ui *ui, const Markup *markup, Node node, const pf_property *list) {
    for (const pf_property *property = list; property; property = property->next) {
        if (pf_find_property(list, property->name) != property) {
            continue;
        }
        Node own = markup_property(markup, node, property->name);
        Path written =
            markup_text(markup, property->kind == PF_PROPERTY_FILE ? own : NOWHERE, "value");
        add_field(ui, property->name, TAG_CUSTOM + (int)property->kind,
                  written.text[0] ? written.text : property->text, own != NOWHERE);
    }
    for (int i = 0; i < BLANK_ROWS; i++) {
        add_field(ui, "name=value", TAG_NEW, "", false);
    }
}

static const pf_property *describe_object(Ui *ui, const Markup *markup, Node node,
                                          const pf_object *object) {
    add_field(ui, "name", TAG_TEXT, object->name, false);
    add_field(ui, "class", TAG_CLASS, object->class_name, false);
    add_number(ui, markup, node, "x", 0);
    add_number(ui, markup, node, "y", 0);
    if (object->kind != PF_OBJECT_POINT && object->point_count == 0) {
        add_number(ui, markup, node, "width", object->box.width);
        add_number(ui, markup, node, "height", object->box.height);
    }
    add_number(ui, markup, node, "rotation", object->angle * 360.0 / PF_ONE);
    return object->properties;
}

static const pf_property *describe_layer(Ui *ui, const Markup *markup, Node node,
                                         const pf_layer_info *layer) {
    add_field(ui, "name", TAG_TEXT, layer->name, false);
    add_field(ui, "class", TAG_CLASS, layer->class_name, false);
    add_number(ui, markup, node, "opacity", 1);
    add_number(ui, markup, node, "offsetx", 0);
    add_number(ui, markup, node, "offsety", 0);
    add_number(ui, markup, node, "parallaxx", 1);
    add_number(ui, markup, node, "parallaxy", 1);
    for (int i = 0; layer->kind == PF_LAYER_IMAGE && i < 2; i++) {
        const char *name = i ? "repeaty" : "repeatx";
        add_field(ui, name, TAG_FLAG, markup_number(markup, node, name, 0) != 0 ? "true" : "false",
                  false);
    }
    return layer->properties;
}

void ask_for_properties(Document *document, int owner) {
    static const char *const titles[] = {"Map's properties", "Layer's properties",
                                         "Object's properties", "Tile's properties"};
    Ui *ui = ui_of(document);
    const Level *level = level_of(document);
    const Map *map = level->stage.map;
    Markup markup;
    Node node = NOWHERE;
    pf_error error;
    if (!find_owner(document, (Owner)owner, false, &markup, &node, &error)) {
        ui_warn(ui, "%s", error.message);
        return;
    }
    dialog_open(ui, (Dialog){titles[owner], .on_answer = answer, .value = owner}, "%s",
                owner == OWNER_LAYER ? "With the class solid, all its tiles are." : "");
    const Tile *tile = tile_of(map, document->board.values[0]);
    const pf_property *list = owner == OWNER_MAP ? map->info.properties : tile->properties;
    if (owner == OWNER_OBJECT) {
        list = describe_object(ui, &markup, node, &map->objects[level->object]);
    } else if (owner == OWNER_LAYER) {
        list = describe_layer(ui, &markup, node, &map->layers[level->layer].info);
    } else {
        add_field(ui, "class", TAG_CLASS,
                  owner == OWNER_MAP ? map->info.class_name : tile->class_name, false);
    }
    add_customs(ui, &markup, node, list);
}
