/* Building a town's ground, places and distance fields from its maps. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/view.h"
#include "town/paths.h"

int pf__town_look_up(const HandleTable *names, const char *name) {
    const int *index = name ? handles_get(names, pf__handles_find(names, name)) : NULL;
    return index ? *index : NONE;
}

int pf__town_trade(const pf_town *town, const char *name) {
    int index = town->trade_count - 1;
    while (index >= 0 && !pf__same_word(town->trades[index].name, name)) {
        index--;
    }
    return index >= 0 ? index : NONE;
}

int pf__town_faction(const pf_town *town, const char *name) {
    for (int i = 0; town && name && i < town->faction_count; i++) {
        if (pf__same_word(town->factions[i], name)) {
            return i;
        }
    }
    return NONE;
}

int pf__town_area_of(const pf_town *town, pf_spot spot) {
    for (int i = 0; town && i < town->area_count; i++) {
        if (town->areas[i].map.id == spot.map.id) {
            return pf_rect_contains(town->areas[i].cells, spot.column, spot.row) ? i : NONE;
        }
    }
    return NONE;
}

/* Those whose middles it covers, since boxes are seldom drawn exactly; at least one. */
pf_rect pf__object_cells(const Area *area, const pf_object *object) {
    int64_t start[] = {object->box.x, object->box.y};
    int64_t length[] = {object->box.width, object->box.height};
    int64_t side[] = {area->tile_size.width, area->tile_size.height};
    int first[2];
    int count[2];
    for (int i = 0; i < 2; i++) {
        first[i] = (int)floor_div(start[i] + side[i] / 2, side[i]);
        count[i] = (int)(floor_div(start[i] + length[i] + side[i] / 2, side[i]) - first[i]);
        if (count[i] < 1) {
            first[i] = (int)floor_div(start[i] + length[i] / 2, side[i]);
            count[i] = 1;
        }
    }
    return pf_rect_intersection((pf_rect){first[0], first[1], count[0], count[1]}, area->cells);
}

Cell pf__town_middle(const pf_town *town, const Area *area, pf_rect cells) {
    Cell best = 0;
    int least = FAR_AWAY;
    for (int row = 0; row < cells.height; row++) {
        for (int column = 0; column < cells.width; column++) {
            Cell cell = cell_in(area, cells.x + column, cells.y + row);
            int distance = abs(column - cells.width / 2) + abs(row - cells.height / 2);
            distance += town->ground[cell].marks & MARK_THING ? PF_MAX_MAP_SIDE : 0;
            if (town->ground[cell].cost && distance < least) {
                least = distance;
                best = cell;
            }
        }
    }
    return best;
}

bool pf__town_add_area(pf_town *town, const char *name, pf_error *error) {
    pf_map map = pf_find_map(town->gfx, name);
    if (!map.id) {
        return FAIL(error, PF_ERROR_MISSING, "no map called \"%s\" has been loaded", name);
    }
    for (int i = 0; i < town->area_count; i++) {
        if (town->areas[i].map.id == map.id) {
            return FAIL(error, PF_ERROR_DAMAGED, "the map \"%s\" is listed twice", name);
        }
    }
    pf_map_info info = pf_describe_map(town->gfx, map);
    if (info.layout.orientation != PF_MAP_ORTHOGONAL) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "the map \"%s\" is %s, and a town needs orthogonal maps", name,
                    pf__orientation_name(info.layout.orientation));
    }
    int stride = info.cells.width + 2;
    int size = stride * (info.cells.height + 2);
    if (town->area_count == MAX_AREAS || size > MAX_TOWN_CELLS - town->cell_count) {
        return FAIL(error, PF_ERROR_LIMIT, "a town may have %d maps, with %d cells in all",
                    MAX_AREAS, MAX_TOWN_CELLS);
    }
    town->areas[town->area_count++] = (Area){.map = map,
                                             .name = name,
                                             .cells = info.cells,
                                             .tile_size = info.tile_size,
                                             .first = town->cell_count,
                                             .stride = stride,
                                             .size = size,
                                             .offsets = {stride, -1, 1, -stride}};
    town->cell_count += size;
    return true;
}

static bool add_thing(pf_town *town, Thing thing, pf_error *error) {
    if (thing.kind == NONE || !town->kinds[thing.kind].usable ||
        town->ground[thing.cell].marks & MARK_THING) {
        return true;
    }
    if (town->thing_count == MAX_THINGS) {
        return FAIL(error, PF_ERROR_LIMIT, "a town may have %d things to use", MAX_THINGS);
    }
    Thing *things =
        pf__grow(town->things, &town->thing_capacity, town->thing_count + 1, sizeof *things);
    if (!things) {
        return FAIL_MEMORY(error);
    }
    town->things = things;
    things[town->thing_count++] = thing;
    town->ground[thing.cell].marks |= MARK_THING;
    return true;
}

static bool survey_area(pf_town *town, int index, pf_error *error) {
    LiveArea live = loaded_area(town, index);
    const Area *area = live.area;
    const Map *map = map_of(town->gfx, area->map);
    bool ok = true;
    for (int i = 0; ok && i < map->info.object_count; i++) {
        pf_rect cells = pf__object_cells(area, &map->objects[i]);
        int kind = cells.width ? pf__town_kind(town, map->objects[i].class_name) : NONE;
        ok = add_thing(town, (Thing){cell_in(area, cells.x, cells.y), kind, -1}, error);
    }
    for (int row = 0; ok && row < area->cells.height; row++) {
        Cell cell = cell_in(area, area->cells.x, area->cells.y + row);
        for (Cell end = cell + area->cells.width; ok && cell < end; cell++) {
            for (int i = 0; ok && i < map->collision_layer_count; i++) {
                int layer = map->collision_layers[i];
                ok = add_thing(town, (Thing){cell, pf__kind_at(&live, cell, layer), layer}, error);
            }
            town->ground[cell] = pf__read_ground(&live, cell);
        }
    }
    return ok;
}

static int by_cell(const void *a, const void *b) {
    return ((const Thing *)a)->cell - ((const Thing *)b)->cell;
}

bool pf__town_survey(pf_town *town, pf_error *error) {
    town->ground = pf__arena_take(&town->arena, (size_t)town->cell_count, sizeof(Ground));
    bool ok = town->ground || FAIL_MEMORY(error);
    for (int i = 0; ok && i < town->area_count; i++) {
        ok = survey_area(town, i, error);
    }
    if (town->things) {
        qsort(town->things, (size_t)town->thing_count, sizeof(Thing), by_cell);
    }
    return ok;
}

/* Counts them and, if the place has the capacity, lists them. */
static int list_things(const pf_town *town, const Place *place) {
    int count = 0;
    for (int row = 0; row < place->cells.height; row++) {
        Thing key = {cell_in(&town->areas[place->area], place->cells.x, place->cells.y + row)};
        for (Cell end = key.cell + place->cells.width; key.cell < end; key.cell++) {
            if (!(town->ground[key.cell].marks & MARK_THING)) {
                continue;
            }
            if (place->things) {
                const Thing *thing =
                    bsearch(&key, town->things, (size_t)town->thing_count, sizeof key, by_cell);
                place->things[count] = (int)(thing - town->things);
            }
            count++;
        }
    }
    return count;
}

static bool add_place(pf_town *town, Place place, pf_error *error) {
    const Area *area = &town->areas[place.area];
    pf_rect inside = pf_rect_intersection(place.cells, area->cells);
    if (!inside.width || memcmp(&inside, &place.cells, sizeof inside) != 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "\"%s\" does not lie within the %dx%d cells of %s",
                    place.name, area->cells.width, area->cells.height, area->name);
    }
    place.middle = pf__town_middle(town, area, inside);
    if (!place.middle) {
        return FAIL(error, PF_ERROR_DAMAGED, "\"%s\", at column %d, row %d of %s, is all wall",
                    place.name, inside.x, inside.y, area->name);
    }
    town->field_cells += area->size;
    if (town->place_count == MAX_PLACES || town->field_cells > MAX_FIELD_CELLS) {
        return FAIL(error, PF_ERROR_LIMIT,
                    "a town may have %d places, whose maps have %d cells when counted once for "
                    "each; split %s into smaller maps",
                    MAX_PLACES, MAX_FIELD_CELLS, area->name);
    }
    place.thing_count = list_things(town, &place);
    place.things = pf__arena_take(&town->arena, (size_t)place.thing_count, sizeof(int));
    Place *places = place.things ? pf__grow(town->places, &town->place_capacity,
                                            town->place_count + 1, sizeof place)
                                 : NULL;
    if (!places) {
        return FAIL_MEMORY(error);
    }
    list_things(town, &place);
    town->places = places;
    places[town->place_count++] = place;
    return true;
}

int pf__town_add_place(pf_town *town, const char *name, int area, pf_rect cells, pf_error *error) {
    Place place = {.name = name, .area = area, .cells = cells};
    return add_place(town, place, error) ? town->place_count - 1 : NONE;
}

static int largest_area(const pf_town *town) {
    int size = 1;
    for (int i = 0; i < town->area_count; i++) {
        size = pf_max(size, town->areas[i].size);
    }
    return size;
}

static void index_exits(pf_town *town) {
    Exit given[MAX_EXITS];
    memcpy(given, town->exits, sizeof given);
    int count = 0;
    for (int index = 0; index < town->area_count; index++) {
        Area *area = &town->areas[index];
        area->first_exit = count;
        for (int i = 0; i < town->exit_count; i++) {
            if (town->places[given[i].from].area != index) {
                continue;
            }
            town->exits[count++] = given[i];
            pf_rect cells = town->places[given[i].from].cells;
            for (int at = 0; at < cells.width * cells.height; at++) {
                Cell cell = cell_in(area, cells.x + at % cells.width, cells.y + at / cells.width);
                town->ground[cell].marks |= MARK_EXIT;
            }
        }
        area->exit_count = count - area->first_exit;
    }
}

/* Floyd and Warshall's algorithm. */
static void measure_between_exits(pf_town *town) {
    int count = town->exit_count;
    int32_t *between = town->between;
    for (int a = 0; a < count; a++) {
        const Place *out = &town->places[town->exits[a].to];
        for (int b = 0; b < count; b++) {
            const Place *in = &town->places[town->exits[b].from];
            int cost = in->area == out->area ? field_at(town, in, out->middle) : UNREACHED;
            between[a * count + b] = a == b ? 0 : cost == UNREACHED ? FAR_AWAY : cost + 1;
        }
    }
    for (int via = 0; via < count; via++) {
        for (int a = 0; a < count; a++) {
            int first = between[a * count + via];
            for (int b = 0; first < FAR_AWAY && b < count; b++) {
                between[a * count + b] =
                    pf_min(between[a * count + b], first + between[via * count + b]);
            }
        }
    }
}

bool pf__town_connect(pf_town *town, pf_error *error) {
    size_t exits = (size_t)town->exit_count;
    town->between = pf__arena_take(&town->arena, exits * exits, sizeof(int32_t));
    uint16_t *field = pf__arena_take(&town->arena, (size_t)town->field_cells, sizeof *field);
    int32_t *links = calloc((size_t)largest_area(town), sizeof *links);
    bool ok = (town->between && field && links) || FAIL_MEMORY(error);
    for (int i = 0; ok && i < town->place_count; i++) {
        pf__fill_field(town, &town->places[i], field, links);
        town->places[i].field = field;
        field += town->areas[town->places[i].area].size;
    }
    free(links);
    if (ok) {
        index_exits(town);
        measure_between_exits(town);
    }
    return ok;
}

static uint64_t hash_numbers(uint64_t hash, int a, int b, int c) {
    int32_t numbers[] = {a, b, c};
    return pf_hash(numbers, sizeof numbers, hash);
}

static uint64_t hash_day(uint64_t hash, Schedule schedule) {
    for (int i = 0; i < schedule.count; i++) {
        hash = hash_numbers(hash, schedule.entries[i].set, schedule.entries[i].activity,
                            schedule.entries[i].task);
    }
    return hash_numbers(hash, schedule.count, 0, 0);
}

static uint32_t sign(const pf_town *town) {
    uint64_t hash = pf_hash(town->ground, (size_t)town->cell_count * sizeof(Ground), 0);
    hash = hash_numbers(hash, town->ticks_a_minute, town->faction_count, town->task_count);
    for (int i = 0; i < town->area_count; i++) {
        hash = hash_numbers(hash, (int)town->areas[i].map.id, town->areas[i].stride, 0);
        hash = pf_hash(&town->areas[i].cells, sizeof(pf_rect), hash);
    }
    for (int i = 0; i < town->place_count; i++) {
        hash = hash_numbers(hash, town->places[i].middle, town->places[i].cells.width, 0);
    }
    hash = pf_hash(town->exits, (size_t)town->exit_count * sizeof(Exit), hash);
    for (int i = 0; i < town->faction_count; i++) {
        hash = hash_numbers(hash, (int)pf__name_id(town->factions[i]), 0, 0);
    }
    for (int i = 0; i < town->trade_count; i++) {
        hash = hash_numbers(hash, (int)pf__name_id(town->trades[i].name), 0, 0);
        hash = hash_day(hash, town->trades[i].traits.schedule);
    }
    for (int i = 0; i < town->resident_count; i++) {
        const Resident *resident = &town->residents[i];
        hash = hash_numbers(hash, (int)resident->id, resident->home, resident->work);
        hash = hash_day(hash, resident->traits.schedule);
    }
    return (uint32_t)hash;
}

static bool list_names(pf_town *town) {
    size_t count = (size_t)town->faction_count + (size_t)town->trade_count;
    uint32_t *ids = pf__arena_take(&town->arena, count + 1, sizeof *ids);
    if (!ids) {
        return false;
    }
    town->faction_ids = (NameIds){ids, town->faction_count};
    town->trade_ids = (NameIds){ids + town->faction_count, town->trade_count};
    for (int i = 0; i < town->faction_count; i++) {
        *ids++ = pf__name_id(town->factions[i]);
    }
    for (int i = 0; i < town->trade_count; i++) {
        *ids++ = pf__name_id(town->trades[i].name);
    }
    Buffer *store = pf__name_lists_of(town->gfx);
    if (store) {
        pf__name_lists_add(store, town->faction_ids);
        pf__name_lists_add(store, town->trade_ids);
    }
    return store && !store->failed;
}

static bool same_traits(const Traits *a, const Traits *b) {
    return a->schedule.entries == b->schedule.entries && a->schedule.count == b->schedule.count &&
           a->factions == b->factions && a->sells == b->sells && a->buys == b->buys &&
           a->look == b->look && a->pace == b->pace && a->sight == b->sight &&
           a->health == b->health && a->strength == b->strength && a->coins == b->coins &&
           a->price == b->price && a->target == b->target && a->data == b->data;
}

bool pf__town_finish(pf_town *town, pf_error *error) {
    Arena *arena = &town->arena;
    size_t people = (size_t)town->resident_count;
    town->scratch = (Scratch){
        .visits = pf__arena_take(arena, (size_t)largest_area(town), sizeof(Visit)),
        .steps = pf__arena_take(arena, (size_t)largest_area(town), 1),
        .occupants = pf__arena_take(arena, (size_t)town->cell_count, sizeof(uint16_t)),
        .users = pf__arena_take(arena, (size_t)town->thing_count, sizeof(uint16_t)),
        .ready = pf__arena_take(arena, people, sizeof(uint16_t)),
        .events = pf__arena_take(arena, MAX_EVENTS_A_PERSON * people + MAX_TASKS, sizeof(pf_news)),
        .spare_people = pf__arena_take(arena, people, sizeof(pf_people))};
    /* Walkers need no more under the default limit. */
    int keys =
        DIRECTIONS * pf_min(largest_area(town), DEFAULT_SEARCH_LIMIT) + town->resident_count + 1;
    town->scratch.heap = pf__grow(NULL, &town->scratch.heap_capacity, keys, sizeof(uint64_t));
    town->hot_residents = pf__arena_take(arena, people, sizeof(HotResident));
    town->traits = pf__arena_take(arena, people, sizeof(Traits));
    for (size_t who = 0, count = 0; !arena->failed && who < people; who++) {
        const Resident *resident = &town->residents[who];
        if (count == 0 || !same_traits(&town->traits[count - 1], &resident->traits)) {
            town->traits[count++] = resident->traits;
        }
        town->hot_residents[who] = (HotResident){(uint16_t)(count - 1), (uint16_t)resident->lag};
    }
    town->signature = sign(town);
    return (list_names(town) && !arena->failed && town->scratch.heap) || FAIL_MEMORY(error);
}

void pf__town_destroy(pf_town *town) {
    if (town) {
        pf__handles_free(&town->resident_names);
        pf__handles_free(&town->set_names);
        free(town->scratch.heap);
        free(town->things);
        free(town->places);
        free(town->sets);
        free(town->residents);
        pf__arena_free(&town->arena);
        free(town);
    }
}
