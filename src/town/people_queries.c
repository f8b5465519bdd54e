/* What a game may ask about people. */
#include <limits.h>
#include <stdlib.h>

#include "base/mistakes.h"
#include "town/people.h"

/* NULL also until the first update in a town that has been edited, when the numbers are stale. */
static const Person *person_in(const char *call, const pf_town *town, const pf_people *people,
                               int who) {
    const Head *head = (const Head *)people;
    bool exists = town && head && head->layout == PEOPLE_LAYOUT &&
                  head->signature == town->signature && who >= 0 && who < town->resident_count;
    if (!exists) {
        pf__check_people(town, people, call);
    }
    return exists ? (const Person *)(head + 1) + who : NULL;
}

pf_facing pf_facing_of(int dx, int dy) {
    if (llabs(dx) > llabs(dy)) {
        return dx < 0 ? PF_FACE_LEFT : PF_FACE_RIGHT;
    }
    return dy < 0 ? PF_FACE_UP : dy > 0 ? PF_FACE_DOWN : PF_FACE_NONE;
}

int pf_people_count(const pf_town *town) { return town ? town->resident_count : 0; }

int pf_find_person(const pf_town *town, const char *name) {
    int who = town ? pf__town_look_up(&town->resident_names, name) : NONE;
    if (town && who == NONE) {
        pf__doubt_name(NULL, __func__, "the town", "person", name, pf__person_names(town));
    }
    return who == NONE ? PF_NOBODY : who;
}

pf_spot pf__town_place(const pf_town *town, const char *name) {
    int set = town ? pf__town_look_up(&town->set_names, name) : NONE;
    if (set != NONE) {
        const Place *place = &town->places[town->sets[set].first];
        return spot_in(&town->areas[place->area], place->middle);
    }
    for (int i = 0; town && i < town->area_count; i++) {
        const Area *area = &town->areas[i];
        const pf_object *object = pf_next_object(town->gfx, area->map, name, NULL);
        pf_rect cells = object ? pf__object_cells(area, object) : (pf_rect){0};
        if (cells.width) {
            Cell middle = pf__town_middle(town, area, cells);
            return spot_in(area, middle ? middle : cell_in(area, cells.x, cells.y));
        }
    }
    return (pf_spot){0};
}

pf_spot pf_find_place(const pf_town *town, const char *name) {
    pf_spot spot = pf__town_place(town, name);
    if (town && !spot.map.id) {
        pf__doubt_name(NULL, __func__, "the town", "place", name,
                       pf__handles_names(&town->set_names));
    }
    return spot;
}

static pf_rect box_of(const pf_town *town, const Person *person) {
    pf_size size = town->areas[person->area].tile_size;
    pf_rect box = {person->column * size.width, person->row * size.height, size.width, size.height};
    if (person->step_left) {
        pf_point step = STEPS[person->heading];
        int left = person->step_left;
        int ticks = person->step_ticks;
        int aside = person->flags & SQUEEZING ? pf_min(left, ticks - left) : 0;
        box.x -= (step.x * 3 * left + step.y * 2 * aside) * size.width / (3 * ticks);
        box.y -= (step.y * 3 * left - step.x * 2 * aside) * size.height / (3 * ticks);
    }
    return box;
}

static int pose_of(const Person *person) {
    int foot = person->flags & LEFT_FOOT ? 1 : 3;
    return !person->step_left                           ? 0
           : 2 * person->step_left > person->step_ticks ? foot
                                                        : (foot + 1) % 4;
}

static void describe_schedule(const pf_town *town, const pf_people *people, const Person *person,
                              int who, pf_person *info) {
    const Entry *entry = &trade_traits_of(town, person, who)->schedule.entries[person->entry];
    const Activity *activity = &town->activities[entry->activity];
    info->activity = activity->name;
    info->place = town->places[person->place].name;
    if (person->phase == STAYING && person->thing != NONE && person->cell == person->goal) {
        info->thing = town->kinds[activity->uses].name;
    }
    info->waiting = person->phase == STAYING && entry->task != NONE &&
                    ((const Head *)people)->task_minutes[entry->task] == 0;
}

pf_person pf_describe_person(const pf_town *town, const pf_people *people, int who) {
    pf_person info = {
        .name = "", .trade = "", .activity = "", .place = "", .thing = "", .partner = PF_NOBODY};
    const Person *person = person_in(__func__, town, people, who);
    if (!person) {
        return info;
    }
    const Resident *resident = &town->residents[who];
    int trade = person->trade != NONE ? person->trade : resident->trade;
    int partner = person->phase == FOLLOWING && !person->dealing ? person->leader : person->partner;
    pf_rect box = box_of(town, person);
    info.name = resident->name;
    info.trade = trade != NONE ? town->trades[trade].name : "";
    info.spot = (pf_spot){{person->map}, person->column, person->row};
    info.ahead = (pf_spot){{person->map},
                           person->column + STEPS[person->facing].x,
                           person->row + STEPS[person->facing].y};
    info.x = box.x;
    info.y = box.y;
    info.facing = (pf_facing)(person->facing + 1);
    info.frame = 4 * person->facing + pose_of(person);
    info.look = resident->traits.look;
    info.held = person->flags & HELD;
    info.busy = person->cell && (person->step_left || person->steer || is_on_the_move(person) ||
                                 person->phase == SEEKING);
    info.squeezing = person->flags & SQUEEZING;
    info.dealing = (pf_dealing)person->dealing;
    info.partner = partner != NONE ? partner : PF_NOBODY;
    info.health = person->health;
    info.full_health = resident->traits.health;
    info.strength = resident->traits.strength;
    info.coins = person->coins;
    info.data = resident->traits.data;
    info.properties = resident->properties;
    if (person->cell && !info.held) {
        describe_schedule(town, people, person, who, &info);
    }
    return info;
}

int pf_person_at(const pf_town *town, const pf_people *people, pf_spot spot) {
    const Person *all = person_in(__func__, town, people, 0);
    int area = pf__town_area_of(town, spot);
    if (!all || area == NONE) {
        return PF_NOBODY;
    }
    Cell cell = cell_in(&town->areas[area], spot.column, spot.row);
    int leaving = PF_NOBODY;
    for (int who = 0; who < town->resident_count; who++) {
        if (all[who].cell == cell) {
            return who;
        }
        leaving = all[who].step_left && cell_behind(town, &all[who]) == cell ? who : leaving;
    }
    return leaving;
}

int pf_people_in(pf_town *town, const pf_people *people, pf_map map, pf_rect box, int *found,
                 int capacity) {
    const Person *all = person_in(__func__, town, people, 0);
    if (!all || !found || !map.id) {
        return 0;
    }
    town->scratch.heap_size = 0;
    for (int who = 0; who < town->resident_count; who++) {
        pf_rect own = all[who].map == map.id ? box_of(town, &all[who]) : (pf_rect){0};
        if (pf_rects_overlap(own, box)) {
            uint64_t depth = (uint64_t)((int64_t)own.y - INT32_MIN);
            pf__heap_push(&town->scratch, depth << 16 | (uint64_t)who);
        }
    }
    int count = town->scratch.heap_size;
    for (int i = 0; i < pf_min(count, capacity); i++) {
        found[i] = (int)(pf__heap_pop(&town->scratch) & 0xFFFF);
    }
    return count;
}

int pf_person_path(pf_town *town, const pf_people *people, const pf_changes *changes, int who,
                   pf_spot *path, int capacity) {
    const Person *person = person_in(__func__, town, people, who);
    if (!person || !person->cell || !is_on_the_move(person)) {
        return 0;
    }
    Goal goal = person->phase == GOING ? goal_of_place(&town->places[person->place])
                                       : pf__goal_of(town, changes, person);
    Trace trace = {person->area, person->cell, person->facing, 0, INT_MAX, NULL, capacity};
    trace.path = path;
    pf__trace(town, changes, &trace, &goal);
    return trace.count;
}

static int asked_faction(const pf_town *town, const char *name, const char *call) {
    int index = pf__town_faction(town, name);
    if (town && index == NONE) {
        pf__doubt_name(NULL, call, "the town", "faction", name, pf__faction_names(town));
    }
    return index;
}

bool pf_in_faction(const pf_town *town, const pf_people *people, int who, const char *faction) {
    const Person *person = person_in(__func__, town, people, who);
    int index = asked_faction(town, faction, __func__);
    return person && index != NONE && person->factions >> index & 1;
}

int pf_faction_attitude(const pf_town *town, const pf_people *people, const char *faction,
                        const char *towards) {
    int own = asked_faction(town, faction, __func__);
    int theirs = asked_faction(town, towards, __func__);
    pf__check_people(town, people, __func__);
    const Head *head = (const Head *)people;
    bool exists = head && own != NONE && theirs != NONE && head->signature == town->signature;
    return exists ? head->attitudes[own][theirs] : 0;
}

int pf_attitude(const pf_town *town, const pf_people *people, int who, int other) {
    const Person *person = person_in(__func__, town, people, who);
    const Person *second = person_in(__func__, town, people, other);
    return person && second ? pf__attitude((const Head *)people, person, second) : 0;
}
