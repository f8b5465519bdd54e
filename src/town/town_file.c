/* A town's settings, maps, tiles, activities and factions. */
#include "town/town_file.h"

#include <stdlib.h>

#include "base/error.h"

enum { TOWN_VERSION = 1 };

bool pf__town_fault(TownReader *reader, pf_data *value) {
    reader->code = town_is_sound(reader) ? reader->error.code : reader->code;
    pf_data_fault(value ? value : reader->root, "%s", reader->error.message);
    return false;
}

pf_data *pf__town_need(pf_data *object, const char *key) {
    pf_data *value = pf_data_get(object, key);
    if (!value) {
        pf_data_fault(object, "\"%s\" is missing here", key);
    }
    return value;
}

pf_data *pf__town_table(pf_data *object, const char *key) {
    pf_data *value = pf_data_get(object, key);
    if (value && pf_data_kind_of(value) != PF_DATA_OBJECT) {
        pf_data_fault(value, "\"%s\" must be an object, in { }, with a key for each name", key);
        return NULL;
    }
    return value;
}

int pf__one_or_many(pf_data *value) {
    return pf_data_kind_of(value) == PF_DATA_LIST ? pf_data_count(value) : value != NULL;
}

pf_data *pf__one_of_many(pf_data *value, int index) {
    return pf_data_kind_of(value) == PF_DATA_LIST ? pf_data_by_index(value, index) : value;
}

int pf__town_time(pf_data *value, int fallback) {
    if (!value) {
        return fallback;
    }
    const char *text = pf_data_kind_of(value) == PF_DATA_TEXT ? pf_data_text(value, NULL, "") : "";
    Span rest = pf__span_trim(span_of(text));
    Span suffix = rest.length > 2 ? (Span){rest.text + rest.length - 2, 2} : rest;
    bool is_pm = rest.length > 2 && pf__span_is(suffix, "pm");
    bool has_half = is_pm || (rest.length > 2 && pf__span_is(suffix, "am"));
    rest.length -= has_half ? 2 : 0;
    int64_t hour = 0;
    int64_t minute = 0;
    bool ok =
        pf__span_int(pf__span_trim(pf__span_cut(&rest, ':')), has_half, has_half ? 12 : 24, &hour);
    if (rest.text) {
        rest = pf__span_trim(rest);
        ok = ok && rest.length == 2 && pf__span_int(rest, 0, hour == 24 ? 0 : 59, &minute);
    }
    if (!ok) {
        pf_data_fault(value, "\"%s\" must be a time in quotes, such as \"7:30\" or \"19:30\"",
                      pf_data_key(value));
        return fallback;
    }
    return (int)((has_half ? hour % 12 + (is_pm ? 12 : 0) : hour % 24) * 60 + minute);
}

bool pf__town_name(TownReader *reader, HandleTable *names, const char *name, int index) {
    int *item = malloc(sizeof *item);
    if (!item) {
        return FAIL_MEMORY(&reader->error);
    }
    *item = index;
    return pf__handles_put(names, name, item, &reader->error) != 0;
}

static void read_settings(pf_town *town, pf_data *root) {
    pf_data_int(root, "version", TOWN_VERSION, TOWN_VERSION, TOWN_VERSION);
    town->ticks_a_minute = pf_data_int(root, "ticks_a_minute", 1, 3600, 60);
    town->start_minute = pf__town_time(pf_data_get(root, "start"), 8 * 60);
    town->search_budget = pf_data_int(root, "search_budget", 1, 1 << 24, 2048);
    int limit = pf_data_int(root, "search_limit", 256, MAX_TOWN_CELLS, 0);
    town->search_limit = limit ? limit : DEFAULT_SEARCH_LIMIT;
    town->path_limit = limit ? limit : MAX_TOWN_CELLS;
    town->ground_cost = pf_data_int(root, "ground_cost", 1, MAX_TERRAIN_COST, 1);
    town->dealing_minutes = pf_data_int(root, "dealing_minutes", 1, 15, 3);
    town->rest_minutes = pf_data_int(root, "rest_minutes", 0, 160, 30);
}

static int add_kind(pf_town *town, const char *name) {
    int index = pf__town_kind(town, name);
    if (index == NONE && name) {
        index = town->kind_count++;
        town->kinds[index] = (Kind){.name = name, .opened = NONE, .closed = NONE};
    }
    return index;
}

/* Faults a class that no map knows, which is probably misspelt. */
static int read_kind(pf_town *town, pf_data *value, const char *name, bool may_be_object) {
    bool is_known = !name;
    for (int i = 0; !is_known && i < town->area_count; i++) {
        const Map *map = map_of(town->gfx, town->areas[i].map);
        for (int tile = 0; !is_known && tile < map->info.tile_count; tile++) {
            const char *own = map->tiles[tile].class_name;
            is_known = own && pf__same_word(own, name);
        }
        is_known |= may_be_object && pf_next_object(town->gfx, town->areas[i].map, name, NULL);
    }
    if (!is_known) {
        pf_data_fault(value, "no tile%s of the town's maps has the class \"%s\"",
                      may_be_object ? " or object" : "", name);
    }
    return add_kind(town, name);
}

static void add_activity(pf_town *town, Activity activity) {
    int index = 0;
    while (index < town->activity_count &&
           !pf__same_word(town->activities[index].name, activity.name)) {
        index++;
    }
    town->activity_count = pf_max(town->activity_count, index + 1);
    town->activities[index] = activity;
    if (activity.uses != NONE) {
        town->kinds[activity.uses].usable = true;
    }
    if (activity.turns_to != NONE) {
        town->kinds[activity.turns_to].usable = true;
    }
}

static void read_activities(pf_town *town, pf_data *table) {
    int chair = add_kind(town, "chair");
    add_activity(town, (Activity){"stand", NONE, NONE});
    add_activity(town, (Activity){"stroll", NONE, NONE, .roams = true});
    add_activity(town, (Activity){"work", NONE, NONE, .roams = true});
    add_activity(town, (Activity){"sleep", add_kind(town, "bed"), NONE, .asleep = true});
    add_activity(town, (Activity){"eat", chair, NONE});
    add_activity(town, (Activity){"sit", chair, NONE});
    for (int i = 0; i < pf_data_count(table); i++) {
        pf_data *item = pf_data_by_index(table, i);
        const char *turn = pf_data_text(item, "turn", NULL);
        if (turn) {
            pf__town_need(item, "use");
        }
        Activity activity = {.name = pf_data_key(item)};
        activity.uses = read_kind(town, item, pf_data_text(item, "use", NULL), !turn);
        activity.turns_to = read_kind(town, item, turn, false);
        activity.roams = pf_data_bool(item, "roam", false);
        activity.asleep = pf_data_bool(item, "asleep", false);
        add_activity(town, activity);
    }
}

static void read_tiles(TownReader *reader) {
    enum { BUILT_IN = 6, MAX_ITEMS = 1000 };
    pf_town *town = reader->town;
    pf_data *costs = pf__town_table(reader->root, "costs");
    pf_data *doors = pf__town_table(reader->root, "doors");
    pf_data *activities = pf__town_table(reader->root, "activities");
    int items = pf_data_count(costs) + pf_data_count(doors) + pf_data_count(activities);
    if (items > MAX_ITEMS) {
        FAIL(&reader->error, PF_ERROR_LIMIT, "a town may have %d costs, doors and activities",
             MAX_ITEMS);
        pf__town_fault(reader, NULL);
        return;
    }
    town->kinds = pf__arena_take(&town->arena, 2 * (size_t)items + BUILT_IN, sizeof(Kind));
    town->activities = pf__arena_take(&town->arena, (size_t)items + BUILT_IN, sizeof(Activity));
    if (town->arena.failed) {
        FAIL_MEMORY(&reader->error);
        pf__town_fault(reader, NULL);
        return;
    }
    for (int i = 0; i < pf_data_count(costs); i++) {
        pf_data *item = pf_data_by_index(costs, i);
        int kind = read_kind(town, item, pf_data_key(item), false);
        town->kinds[kind].cost = pf_data_int(item, NULL, 1, MAX_TERRAIN_COST, 0);
    }
    for (int i = 0; i < pf_data_count(doors); i++) {
        pf_data *item = pf_data_by_index(doors, i);
        if (item) {
            int closed = read_kind(town, item, pf_data_key(item), false);
            int opened = read_kind(town, item, pf_data_text(item, NULL, ""), false);
            town->kinds[closed].opened = opened;
            town->kinds[opened].closed = closed;
        }
    }
    read_activities(town, activities);
    if (town_is_sound(reader) && !pf__town_survey(town, &reader->error)) {
        pf__town_fault(reader, NULL);
    }
}

static void read_maps(TownReader *reader) {
    pf_data *maps = pf__town_need(reader->root, "maps");
    if (pf__one_or_many(maps) == 0) {
        pf_data_fault(maps, "a town needs a map");
    }
    for (int i = 0; town_is_sound(reader) && i < pf__one_or_many(maps); i++) {
        pf_data *item = pf__one_of_many(maps, i);
        if (!pf__town_add_area(reader->town, pf_data_text(item, NULL, ""), &reader->error)) {
            pf__town_fault(reader, item);
        }
    }
}

static void read_factions(TownReader *reader) {
    pf_town *town = reader->town;
    pf_data *table = pf__town_table(reader->root, "factions");
    if (pf_data_count(table) > MAX_FACTIONS) {
        FAIL(&reader->error, PF_ERROR_LIMIT, "a town may have %d factions", MAX_FACTIONS);
        pf__town_fault(reader, table);
        return;
    }
    for (int i = 0; i < pf_data_count(table); i++) {
        town->factions[town->faction_count++] = pf_data_key(pf_data_by_index(table, i));
    }
    for (int own = 0; own < town->faction_count; own++) {
        pf_data *views = pf__town_table(table, town->factions[own]);
        for (int i = 0; i < pf_data_count(views); i++) {
            pf_data *view = pf_data_by_index(views, i);
            int theirs = pf__town_faction(town, pf_data_key(view));
            if (theirs == NONE) {
                pf_data_fault(view, "there is no faction called \"%s\"", pf_data_key(view));
            } else {
                town->attitudes[own][theirs] = (int8_t)pf_data_int(view, NULL, -100, 100, 0);
            }
        }
    }
}

static void reject_unread(TownReader *reader) { pf_data_reject_unread(reader->root); }

static void connect(TownReader *reader) {
    if (!pf__town_connect(reader->town, &reader->error) ||
        !pf__town_finish(reader->town, &reader->error)) {
        pf__town_fault(reader, NULL);
    }
}

pf_town *pf__town_read(pf_gfx *gfx, pf_data *root, pf_error *error) {
    static void (*const stages[])(TownReader *) = {read_maps,
                                                   read_tiles,
                                                   read_factions,
                                                   pf__town_read_places,
                                                   pf__town_read_people,
                                                   reject_unread,
                                                   connect,
                                                   pf__town_check_schedules};
    if (!gfx || !root) {
        FAIL(error, PF_ERROR_ARGUMENT, "a town's gfx or data is NULL");
        return NULL;
    }
    TownReader reader = {.town = calloc(1, sizeof(pf_town)), .root = root};
    if (!reader.town) {
        FAIL_MEMORY(error);
        return NULL;
    }
    reader.town->gfx = gfx;
    reader.town->resident_names.destroy = reader.town->set_names.destroy = free;
    read_settings(reader.town, root);
    for (int i = 0; i < PF_COUNT(stages) && town_is_sound(&reader); i++) {
        stages[i](&reader);
    }
    if (pf_data_check(root, error)) {
        return reader.town;
    }
    if (error && reader.code != PF_OK) {
        error->code = reader.code;
    }
    pf__town_destroy(reader.town);
    return NULL;
}
