/* Finding objects, and reading properties. */
#include "world/map_mistakes.h"

const pf_object *pf_object_by_index(const pf_gfx *gfx, pf_map map, int index) {
    const Map *inside = checked_map(gfx, map, __func__);
    return inside && index >= 0 && index < inside->info.object_count ? &inside->objects[index]
                                                                     : NULL;
}

static const pf_object *object_with_id(const Map *inside, int id) {
    int count = inside ? inside->info.object_count : 0;
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (inside->objects_by_id[middle]->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && inside->objects_by_id[low]->id == id ? inside->objects_by_id[low] : NULL;
}

const pf_object *pf_object_by_id(const pf_gfx *gfx, pf_map map, int id) {
    return object_with_id(checked_map(gfx, map, __func__), id);
}

const pf_object *pf_object_by_key(const pf_gfx *gfx, uint64_t key) {
    return object_with_id(map_of(gfx, (pf_map){(uint32_t)(key >> 32)}), (int)(uint32_t)key);
}

static const pf_object *object_from(const Map *map, const pf_object *first, const char *name) {
    const pf_object *end = map->objects + map->info.object_count;
    for (const pf_object *object = first; name && object < end; object++) {
        if (answers_to(object->name, name) || answers_to(object->class_name, name)) {
            return object;
        }
    }
    return NULL;
}

static const pf_object *next_object(pf_terrain terrain, const char *name, const pf_object *previous,
                                    MapSearch search, const char *call) {
    Map *inside = checked_map(terrain.gfx, terrain.map, call);
    if (!inside) {
        return NULL;
    }
    if (previous && previous->key >> 32 != terrain.map.id) {
        pf__mistake(terrain.gfx->mistakes, call,
                    "`previous` is from another map than %s; start each map with NULL",
                    map_title(inside));
        return NULL;
    }
    const pf_object *object = object_from(inside, previous ? previous + 1 : inside->objects, name);
    if (!object && !previous) {
        pf__check_missed_name(terrain.gfx, inside, search, name, call);
    }
    return object;
}

const pf_object *pf_find_object(const pf_terrain *terrain, const char *name,
                                const pf_object *previous) {
    return next_object(parts_of(terrain), name, previous, SEARCH_OBJECT, __func__);
}

const pf_object *pf_next_object(const pf_gfx *gfx, pf_map map, const char *name,
                                const pf_object *previous) {
    return next_object((pf_terrain){gfx, map}, name, previous, SEARCH_OBJECT, __func__);
}

static pf_rect box_of(const pf_object *object) { return object ? object->box : (pf_rect){0}; }

pf_rect pf_find_box(const pf_terrain *terrain, const char *name) {
    return box_of(next_object(parts_of(terrain), name, NULL, NEED_OBJECT, __func__));
}

pf_rect pf_object_box(const pf_gfx *gfx, pf_map map, const char *name) {
    return box_of(next_object((pf_terrain){gfx, map}, name, NULL, NEED_OBJECT, __func__));
}

const pf_property *pf_find_property(const pf_property *list, const char *name) {
    while (list && !(name && pf__same_word(list->name, name))) {
        list = list->next;
    }
    return list;
}

/* Tiled makes a new property text unless told otherwise, so text that is a number counts as one. */
double pf_property_number(const pf_property *list, const char *name, double fallback) {
    const pf_property *found = pf_find_property(list, name);
    if (!found || found->kind == PF_PROPERTY_FILE || found->kind == PF_PROPERTY_CLASS) {
        return fallback;
    }
    double number = found->number;
    return found->kind != PF_PROPERTY_TEXT ||
                   pf__span_number(pf__span_trim(span_of(found->text)), &number)
               ? number
               : fallback;
}

int pf_property_int(const pf_property *list, const char *name, int fallback) {
    double number = pf_property_number(list, name, fallback);
    return number >= INT32_MAX ? INT32_MAX : number <= INT32_MIN ? INT32_MIN : (int)number;
}

bool pf_property_bool(const pf_property *list, const char *name, bool fallback) {
    const char *text = pf_property_text(list, name, "");
    return pf__same_word(text, "true") ||
           (!pf__same_word(text, "false") && pf_property_number(list, name, fallback) != 0);
}

const char *pf_property_text(const pf_property *list, const char *name, const char *fallback) {
    const pf_property *found = pf_find_property(list, name);
    return found ? found->text : fallback;
}

pf_color pf_property_color(const pf_property *list, const char *name, pf_color fallback) {
    const pf_property *found = pf_find_property(list, name);
    /* In JSON, a colour that is a class's member comes as plain text. */
    Span digits = span_of(found ? found->text : "");
    bool is_marked = pf__span_skip(&digits, "#");
    uint64_t bits = 0;
    if (!found || !(is_marked || found->kind == PF_PROPERTY_COLOR) ||
        (digits.length != 6 && digits.length != 8) || !pf__span_hex(digits, &bits)) {
        return fallback;
    }
    return (pf_color){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
}
