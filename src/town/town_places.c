/* A town's places and the exits between them. */
#include "base/buffer.h"
#include "base/error.h"
#include "town/town_file.h"

pf_data *pf__town_map_line(TownReader *reader, int area) {
    return pf__one_of_many(pf_data_get(reader->root, "maps"), area);
}

/* Names the places from `first` on. */
static int add_set(TownReader *reader, const char *name, int first, pf_data *blamed) {
    pf_town *town = reader->town;
    if (town->place_count == first) {
        pf_data_fault(blamed, "there is no place or map object called \"%s\"", name);
        return NONE;
    }
    PlaceSet *sets = pf__grow(town->sets, &town->set_capacity, town->set_count + 1, sizeof *sets);
    town->sets = sets ? sets : town->sets;
    if (!(sets || FAIL_MEMORY(&reader->error)) || !sets ||
        !pf__town_name(reader, &town->set_names, name, town->set_count)) {
        pf__town_fault(reader, blamed);
        return NONE;
    }
    sets[town->set_count] = (PlaceSet){name, first, town->place_count - first};
    return town->set_count++;
}

static int add_place(TownReader *reader, const char *name, int area, pf_rect cells,
                     pf_data *blamed) {
    int index = pf__town_add_place(reader->town, name, area, cells, &reader->error);
    if (index == NONE) {
        pf__town_fault(reader, blamed);
    }
    return index;
}

static void add_objects(TownReader *reader, const char *name, int area, const char *object_name,
                        pf_data *blamed) {
    const Area *inside = &reader->town->areas[area];
    const pf_object *object = NULL;
    while (town_is_sound(reader) &&
           (object = pf_next_object(reader->town->gfx, inside->map, object_name, object))) {
        /* Found by its class, an object still goes by its own name. */
        const char *own = name ? name : object->name[0] ? object->name : object_name;
        add_place(reader, own, area, pf__object_cells(inside, object), blamed);
    }
}

int pf__town_set(TownReader *reader, const char *name, pf_data *blamed) {
    pf_town *town = reader->town;
    int known = pf__town_look_up(&town->set_names, name);
    /* In a text map, 'e' and 'E' are different markers. */
    if (known != NONE && strlen(name) == 1 && strcmp(town->sets[known].name, name) != 0) {
        pf_data_fault(blamed, "\"%s\" and \"%s\" need longer names: give them under \"places\"",
                      name, town->sets[known].name);
        return NONE;
    }
    if (known != NONE) {
        return known;
    }
    int first = town->place_count;
    for (int area = 0; name[0] && area < town->area_count; area++) {
        add_objects(reader, NULL, area, name, blamed);
    }
    return town_is_sound(reader) ? add_set(reader, name, first, blamed ? blamed : reader->root)
                                 : NONE;
}

static int read_area(TownReader *reader, pf_data *place) {
    const pf_town *town = reader->town;
    pf_data *value = pf_data_get(place, "map");
    const char *name = pf_data_text(value, NULL, town->areas[0].name);
    for (int i = 0; i < town->area_count; i++) {
        if (pf__name_compare(town->areas[i].name, name) == 0) {
            return i;
        }
    }
    pf_data_fault(value, "\"%s\" is not among the town's \"maps\"", name);
    return 0;
}

static void read_place(TownReader *reader, const char *name, pf_data *place) {
    int area = read_area(reader, place);
    const char *object = pf_data_text(place, "object", NULL);
    if (object) {
        if (!pf_next_object(reader->town->gfx, reader->town->areas[area].map, object, NULL)) {
            pf_data_fault(place, "%s has no object called \"%s\"", reader->town->areas[area].name,
                          object);
        }
        add_objects(reader, name, area, object, place);
        return;
    }
    pf_data *cells = pf__town_need(place, "cells");
    if (pf_data_count(cells) != 2 && pf_data_count(cells) != 4) {
        pf_data_fault(cells, "\"cells\" must be [column, row] or [column, row, width, height]");
    }
    int parts[4];
    for (int i = 0; i < 4; i++) {
        int low = i < 2 ? -MAX_CELL_DISTANCE : 1;
        parts[i] = pf_data_int(pf_data_by_index(cells, i), NULL, low, MAX_CELL_DISTANCE, 1);
    }
    if (town_is_sound(reader)) {
        add_place(reader, name, area, (pf_rect){parts[0], parts[1], parts[2], parts[3]}, place);
    }
}

static int one_place(TownReader *reader, const char *name, pf_data *blamed) {
    int set = pf__town_set(reader, name, blamed);
    if (set != NONE && reader->town->sets[set].count > 1) {
        pf_data_fault(blamed, "an exit needs one place at each end, but %d are called \"%s\"",
                      reader->town->sets[set].count, name);
    }
    return set == NONE ? NONE : reader->town->sets[set].first;
}

static void add_exit(TownReader *reader, int from, int to, pf_data *blamed) {
    pf_town *town = reader->town;
    if (town->exit_count == MAX_EXITS) {
        FAIL(&reader->error, PF_ERROR_LIMIT, "a town may have %d exits, counting each way",
             MAX_EXITS);
        pf__town_fault(reader, blamed);
    } else if (town_is_sound(reader)) {
        town->exits[town->exit_count++] = (Exit){from, to};
    }
}

static void read_exit_objects(TownReader *reader, int area) {
    const Area *inside = &reader->town->areas[area];
    pf_data *blamed = pf__town_map_line(reader, area);
    const pf_object *object = NULL;
    while (town_is_sound(reader) &&
           (object = pf_next_object(reader->town->gfx, inside->map, "exit", object))) {
        const char *to = pf_property_text(object->properties, "to", NULL);
        if (to) {
            int from =
                add_place(reader, object->name, area, pf__object_cells(inside, object), blamed);
            add_exit(reader, from, one_place(reader, to, blamed), blamed);
        } else if (pf__same_word(object->class_name, "exit")) {
            pf_data_fault(blamed, "object %d of %s is an exit, but has no property \"to\"",
                          object->id, inside->name);
        }
    }
}

void pf__town_read_places(TownReader *reader) {
    pf_town *town = reader->town;
    pf_data *places = pf__town_table(reader->root, "places");
    for (int i = 0; town_is_sound(reader) && i < pf_data_count(places); i++) {
        pf_data *item = pf_data_by_index(places, i);
        const char *name = pf_data_key(item);
        int first = town->place_count;
        if (pf__town_look_up(&town->set_names, name) != NONE) {
            pf_data_fault(item, "there are two places called \"%s\"; put them in one list", name);
        }
        for (int part = 0; part < pf__one_or_many(item); part++) {
            read_place(reader, name, pf__one_of_many(item, part));
        }
        if (item && town_is_sound(reader)) {
            add_set(reader, name, first, item);
        }
    }
    pf_data *exits = pf_data_get(reader->root, "exits");
    for (int i = 0; town_is_sound(reader) && i < pf__one_or_many(exits); i++) {
        pf_data *item = pf__one_of_many(exits, i);
        int from = one_place(reader, pf_data_text(pf__town_need(item, "from"), NULL, ""), item);
        int to = one_place(reader, pf_data_text(pf__town_need(item, "to"), NULL, ""), item);
        add_exit(reader, from, to, item);
        if (!pf_data_bool(item, "one_way", false)) {
            add_exit(reader, to, from, item);
        }
    }
    for (int area = 0; area < town->area_count; area++) {
        read_exit_objects(reader, area);
    }
}
