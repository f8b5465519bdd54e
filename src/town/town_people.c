/* A town's tasks, trades, days and people. */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "town/town_file.h"

enum { STAND, STROLL }; /* the first two activities */

static bool refuse_past(TownReader *reader, pf_data *value, int count, int limit,
                        const char *what) {
    if (count > limit) {
        FAIL(&reader->error, PF_ERROR_LIMIT, "there may be at most %d %s", limit, what);
        pf__town_fault(reader, value);
    }
    return count > limit;
}

static void *take(TownReader *reader, int count, size_t size) {
    void *items = pf__arena_take(&reader->town->arena, (size_t)count, size);
    if (!items) {
        FAIL_MEMORY(&reader->error);
        pf__town_fault(reader, NULL);
    }
    return items;
}

static int read_activity(const pf_town *town, pf_data *object, int fallback) {
    pf_data *value = pf_data_get(object, "do");
    const char *name = pf_data_text(value, NULL, town->activities[fallback].name);
    for (int i = 0; i < town->activity_count; i++) {
        if (pf__same_word(town->activities[i].name, name)) {
            return i;
        }
    }
    pf_data_fault(value,
                  "\"%s\" is not stand, stroll, work, sleep, eat, sit or one of the \"activities\"",
                  name);
    return fallback;
}

static void read_tasks(TownReader *reader) {
    pf_town *town = reader->town;
    pf_data *table = pf__town_table(reader->root, "tasks");
    refuse_past(reader, table, pf_data_count(table), MAX_TASKS, "tasks");
    for (int i = 0; town_is_sound(reader) && i < pf_data_count(table); i++) {
        pf_data *item = pf_data_by_index(table, i);
        if (!item) {
            continue;
        }
        Task *task = &town->tasks[town->task_count++];
        pf_data *place = pf__town_need(item, "place");
        task->name = pf_data_key(item);
        task->set = pf__town_set(reader, pf_data_text(place, NULL, ""), place);
        task->activity = read_activity(town, item, STAND);
        task->people = pf_data_int(item, "people", 1, MAX_PEOPLE, 2);
        task->minutes = pf_data_int(item, "minutes", 1, PF_MINUTES_A_DAY, 10);
        if (task->set != NONE && town->sets[task->set].count > 1) {
            pf_data_fault(place, "a task needs one place, but several have this name");
        }
    }
}

static Entry read_entry(TownReader *reader, pf_data *item) {
    const pf_town *town = reader->town;
    Entry entry = {
        .minute = pf__town_time(pf__town_need(item, "at"), 0), .task = NONE, .source = item};
    const char *task = pf_data_text(item, "task", NULL);
    for (int i = 0; task && i < town->task_count; i++) {
        if (pf__same_word(town->tasks[i].name, task)) {
            return (Entry){entry.minute, town->tasks[i].set, town->tasks[i].activity, i, item};
        }
    }
    if (task) {
        pf_data_fault(item, "there is no task called \"%s\"", task);
    }
    const char *place = pf_data_text(pf__town_need(item, "place"), NULL, "home");
    entry.set = pf__same_word(place, "home")   ? AT_HOME
                : pf__same_word(place, "work") ? AT_WORK
                                               : pf__town_set(reader, place, item);
    entry.activity = read_activity(town, item, STAND);
    return entry;
}

static Schedule read_schedule(TownReader *reader, pf_data *list, Schedule fallback) {
    int count = pf__one_or_many(list);
    if (count == 0 || refuse_past(reader, list, count, MAX_ENTRIES, "lines in a day")) {
        return fallback;
    }
    Entry *entries = take(reader, count, sizeof *entries);
    for (int i = 0; entries && i < count; i++) {
        pf_data *item = pf__one_of_many(list, i);
        Entry entry = read_entry(reader, item ? item : list);
        int at = i;
        for (; at > 0 && entries[at - 1].minute > entry.minute; at--) {
            entries[at] = entries[at - 1];
        }
        entries[at] = entry;
        if (at > 0 && entries[at - 1].minute == entry.minute) {
            pf_data_fault(item, "this day has two lines for %d:%02d", entry.minute / 60,
                          entry.minute % 60);
        }
    }
    return entries ? (Schedule){entries, count} : fallback;
}

static uint32_t read_wares(TownReader *reader, pf_data *list, uint32_t fallback) {
    pf_town *town = reader->town;
    uint32_t wares = list ? 0 : fallback;
    for (int i = 0; i < pf__one_or_many(list); i++) {
        const char *name = pf_data_text(pf__one_of_many(list, i), NULL, "");
        int index = 0;
        while (index < town->ware_count && !pf__same_word(town->wares[index], name)) {
            index++;
        }
        if (refuse_past(reader, list, index + 1, PF_COUNT(town->wares), "wares")) {
            break;
        }
        if (index == town->ware_count) {
            town->wares[town->ware_count++] = name;
        }
        wares |= UINT32_C(1) << index;
    }
    return wares;
}

static void join_faction(const pf_town *town, Traits *traits, const char *name, pf_data *blamed) {
    int index = pf__town_faction(town, name);
    if (index == NONE) {
        pf_data_fault(blamed, "there is no faction called \"%s\"", name);
    } else {
        traits->factions = (uint16_t)(traits->factions | 1 << index);
    }
}

/* The game's own keys are not ours to call misspelt. */
static void pass_over(pf_data *value) {
    pf_data_kind kind = pf_data_kind_of(value);
    for (int i = 0; kind >= PF_DATA_LIST && i < pf_data_count(value); i++) {
        pass_over(pf_data_by_index(value, i));
    }
}

static Traits read_traits(TownReader *reader, pf_data *object, Traits traits) {
    traits.schedule = read_schedule(reader, pf_data_get(object, "day"), traits.schedule);
    traits.sells = read_wares(reader, pf_data_get(object, "sells"), traits.sells);
    traits.buys = read_wares(reader, pf_data_get(object, "buys"), traits.buys);
    traits.look = pf_data_int(object, "look", 0, INT32_MAX, traits.look);
    traits.pace = pf_data_int(object, "pace", 1, UINT8_MAX, traits.pace);
    traits.sight = pf_data_int(object, "sight", 0, MAX_SIGHT, traits.sight);
    traits.health = pf_data_int(object, "health", 0, INT16_MAX, traits.health);
    traits.strength = pf_data_int(object, "strength", 1, INT16_MAX, traits.strength);
    traits.coins = pf_data_int(object, "coins", 0, INT16_MAX, traits.coins);
    traits.price = pf_data_int(object, "price", 0, INT16_MAX, traits.price);
    traits.target =
        (pf_target_rule)pf_data_choice(object, "target", "nearest weakest own", (int)traits.target);
    pf_data *factions = pf_data_get(object, "factions");
    for (int i = 0; i < pf__one_or_many(factions); i++) {
        pf_data *item = pf__one_of_many(factions, i);
        join_faction(reader->town, &traits, pf_data_text(item, NULL, ""), item ? item : factions);
    }
    pf_data *data = pf_data_get(object, "data");
    pass_over(data);
    traits.data = data ? data : traits.data;
    return traits;
}

static Resident of_trade(const pf_town *town, const char *trade, Traits plain, pf_data *blamed) {
    for (int i = 0; trade && i < town->trade_count; i++) {
        if (pf__same_word(town->trades[i].name, trade)) {
            return (Resident){.trade = i, .traits = town->trades[i].traits};
        }
    }
    if (trade) {
        pf_data_fault(blamed, "there is no trade called \"%s\"", trade);
    }
    return (Resident){.trade = NONE, .traits = plain};
}

/* The next person's share of the places of that name. */
static int deal_place(TownReader *reader, const char *name, pf_data *blamed, int fallback) {
    Entry entry = {.set = name ? pf__town_set(reader, name, blamed) : NONE};
    return entry.set == NONE ? fallback
                             : place_for(reader->town, reader->town->resident_count, &entry);
}

/* A `number` other than 0 goes after the name. */
static void add_resident(TownReader *reader, Resident resident, int number, pf_data *blamed) {
    pf_town *town = reader->town;
    if (!town_is_sound(reader) ||
        refuse_past(reader, blamed, town->resident_count + 1, MAX_PEOPLE, "people")) {
        return;
    }
    if (number) {
        char name[128];
        snprintf(name, sizeof name, "%.100s %d", resident.name, number);
        resident.name = pf__arena_text(&town->arena, span_of(name));
    }
    if (pf__town_look_up(&town->resident_names, resident.name) != NONE) {
        pf_data_fault(blamed, "there are two people called \"%s\"", resident.name);
        return;
    }
    resident.id = pf__name_id(resident.name);
    resident.lag = (int)(resident.id % (uint32_t)(resident.lag + 1));
    Resident *residents = pf__grow(town->residents, &town->resident_capacity,
                                   town->resident_count + 1, sizeof resident);
    if (!residents) {
        FAIL_MEMORY(&reader->error);
        pf__town_fault(reader, blamed);
        return;
    }
    town->residents = residents;
    residents[town->resident_count] = resident;
    if (!pf__town_name(reader, &town->resident_names, resident.name, town->resident_count++)) {
        pf__town_fault(reader, blamed);
    }
}

static void read_person(TownReader *reader, pf_data *item, Traits plain) {
    pf_data *trade = pf_data_get(item, "trade");
    Resident resident = of_trade(reader->town, pf_data_text(trade, NULL, NULL), plain, trade);
    resident.name = pf_data_key(item);
    resident.traits = read_traits(reader, item, resident.traits);
    resident.held = pf_data_bool(item, "held", false);
    resident.absent = pf_data_bool(item, "absent", false);
    resident.lag = pf_data_int(item, "spread", 0, PF_MINUTES_A_DAY, 0);
    pf_data *home = pf__town_need(item, "home");
    pf_data *work = pf_data_get(item, "work");
    int count = pf_data_int(item, "count", 0, MAX_PEOPLE, -1);
    for (int i = 0; town_is_sound(reader) && i < abs(count); i++) {
        resident.home = deal_place(reader, pf_data_text(home, NULL, NULL), home, NONE);
        resident.work = deal_place(reader, pf_data_text(work, NULL, NULL), work, resident.home);
        add_resident(reader, resident, count < 0 ? 0 : i + 1, item);
    }
}

static void read_person_object(TownReader *reader, int area, const pf_object *object,
                               Traits plain) {
    pf_town *town = reader->town;
    pf_data *blamed = pf__town_map_line(reader, area);
    const pf_property *own = object->properties;
    Resident resident = of_trade(town, pf_property_text(own, "trade", NULL), plain, blamed);
    resident.name = object->name[0] ? object->name : town->areas[area].name;
    resident.properties = own;
    resident.held = pf_property_bool(own, "held", false);
    resident.absent = pf_property_bool(own, "absent", false);
    resident.traits.look = pf_property_int(own, "look", resident.traits.look);
    const char *faction = pf_property_text(own, "faction", NULL);
    if (faction) {
        join_faction(town, &resident.traits, faction, blamed);
    }
    resident.home = deal_place(reader, pf_property_text(own, "home", NULL), blamed, NONE);
    if (resident.home == NONE && town_is_sound(reader)) {
        pf_rect cells = pf__object_cells(&town->areas[area], object);
        resident.home = pf__town_add_place(town, resident.name, area, cells, &reader->error);
        if (resident.home == NONE) {
            pf__town_fault(reader, blamed);
        }
    }
    resident.work = deal_place(reader, pf_property_text(own, "work", NULL), blamed, resident.home);
    add_resident(reader, resident, object->name[0] ? 0 : object->id, blamed);
}

void pf__town_read_people(TownReader *reader) {
    pf_town *town = reader->town;
    read_tasks(reader);
    pf_data *trades = pf__town_table(reader->root, "trades");
    refuse_past(reader, trades, pf_data_count(trades), MAX_TRADES, "trades");
    town->trades = take(reader, pf_data_count(trades), sizeof(Trade));
    Entry *idle = take(reader, 1, sizeof *idle);
    if (!idle || !town->trades) {
        return;
    }
    *idle = (Entry){.set = AT_HOME, .activity = STROLL, .task = NONE};
    Traits plain = {.schedule = {idle, 1},
                    .pace = 16,
                    .sight = 3,
                    .health = 10,
                    .strength = 3,
                    .coins = 10,
                    .price = 1};
    plain = read_traits(reader, pf_data_get(reader->root, "everyone"), plain);
    for (int i = 0; town_is_sound(reader) && i < pf_data_count(trades); i++) {
        pf_data *item = pf_data_by_index(trades, i);
        town->trades[town->trade_count++] =
            (Trade){pf_data_key(item), read_traits(reader, item, plain)};
    }
    pf_data *people = pf__town_table(reader->root, "people");
    for (int i = 0; town_is_sound(reader) && i < pf_data_count(people); i++) {
        if (pf_data_by_index(people, i)) {
            read_person(reader, pf_data_by_index(people, i), plain);
        }
    }
    for (int area = 0; area < town->area_count; area++) {
        const pf_object *object = NULL;
        while (town_is_sound(reader) &&
               (object = pf_next_object(town->gfx, town->areas[area].map, "person", object))) {
            read_person_object(reader, area, object, plain);
        }
    }
}

static void check_walk(const pf_town *town, int who, int from, const Entry *entry) {
    const Place *start = &town->places[from];
    const Place *end = &town->places[place_for(town, who, entry)];
    if (!pf__can_reach(town, start, end)) {
        pf_spot spot = spot_in(&town->areas[end->area], end->middle);
        pf_data_fault(entry->source,
                      "%s cannot get from \"%s\" to \"%s\" (column %d, row %d of %s)",
                      town->residents[who].name, start->name, end->name, spot.column, spot.row,
                      town->areas[end->area].name);
    }
}

void pf__town_check_schedules(TownReader *reader) {
    const pf_town *town = reader->town;
    for (int who = 0; town_is_sound(reader) && who < town->resident_count; who++) {
        Schedule schedule = town->residents[who].traits.schedule;
        check_walk(town, who, town->residents[who].home, &schedule.entries[0]);
        for (int i = 0; i < schedule.count; i++) {
            check_walk(town, who, place_for(town, who, &schedule.entries[i]),
                       &schedule.entries[(i + 1) % schedule.count]);
        }
    }
}
