/* What a game or a script may do to people. */
#include "town/people.h"

#include "base/mistakes.h"

static Person *open_person(const char *call, Folk *folk, pf_town *town, pf_people *people,
                           pf_changes *changes, int who) {
    bool exists = open_for(call, folk, town, people, changes) && pf__check_person(town, who, call);
    return exists ? &folk->people[who] : NULL;
}

static void drop_plans(Folk *folk, Person *person) {
    pf__break_off(folk, person);
    pf__drop_route(person);
    person->thing = NONE;
    person->timer = 0;
    person->steer = PF_FACE_NONE;
    if (!(person->flags & HELD)) {
        pf__check_schedule(folk, person, true);
    } else if (person->phase != FOLLOWING) {
        person->phase = STAYING;
    }
}

static Person *hold(const char *call, Folk *folk, pf_town *town, pf_people *people, int who) {
    Person *person = open_person(call, folk, town, people, NULL, who);
    if (person) {
        drop_plans(folk, person);
        person->flags |= HELD;
        person->phase = STAYING;
    }
    return person;
}

void pf_hold_person(pf_town *town, pf_people *people, int who) {
    Folk folk;
    hold(__func__, &folk, town, people, who);
}

void pf_release_person(pf_town *town, pf_people *people, int who) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person && person->flags & HELD) {
        set_flag(person, HELD | STEERED, false);
        drop_plans(&folk, person);
    }
}

static bool is_facing(pf_facing facing, const char *call) {
    if ((unsigned)facing > PF_FACE_UP) {
        pf__mistake(NULL, call, "%d is no pf_facing; use PF_FACE_LEFT and its kin", (int)facing);
    }
    return facing >= PF_FACE_DOWN && facing <= PF_FACE_UP;
}

static int area_for(const pf_town *town, pf_spot spot, const char *call) {
    if (town && !spot.map.id) {
        pf__doubt(NULL, call, "the spot has a zero map, as when pf_find_place finds no such name");
    }
    return pf__town_area_of(town, spot);
}

static int faction_for(const pf_town *town, const char *name, const char *call) {
    int index = pf__town_faction(town, name);
    if (town && index == NONE) {
        pf__mistake_name(NULL, call, "the town", "faction", name, pf__faction_names(town));
    }
    return index;
}

void pf_step_person(pf_town *town, pf_people *people, int who, pf_facing facing) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person &&
        (!(person->flags & HELD) || (is_facing(facing, __func__) && person->phase != STAYING))) {
        hold(__func__, &folk, town, people, who);
    }
    if (person && is_facing(facing, __func__)) {
        person->steer = (uint8_t)facing;
    }
}

void pf_send_person(pf_town *town, pf_people *people, int who, pf_spot spot) {
    Folk folk;
    Person *person = hold(__func__, &folk, town, people, who);
    int area = area_for(town, spot, __func__);
    if (person && person->cell) {
        /* Cell 0 is walled in, so a spot that is on no map ends with PF_NEWS_LOST. */
        person->goal = area == NONE ? 0 : cell_in(&town->areas[area], spot.column, spot.row);
        person->phase = NEARING;
    }
}

void pf_follow_person(pf_town *town, pf_people *people, int who, int leader) {
    Folk folk;
    Person *person = hold(__func__, &folk, town, people, who);
    if (person && pf__check_person(town, leader, __func__) && leader != who) {
        person->leader = (uint16_t)leader;
        person->phase = FOLLOWING;
    }
}

void pf_face_person(pf_town *town, pf_people *people, int who, pf_facing facing) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person && is_facing(facing, __func__)) {
        person->facing = (uint8_t)(facing - 1);
    }
}

bool pf_put_person(pf_town *town, pf_people *people, pf_changes *changes, int who, pf_spot spot) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, changes, who);
    int area = area_for(town, spot, __func__);
    if (!person || area == NONE) {
        return false;
    }
    pf__index_occupants(&folk);
    if (!pf__spawn(&folk, person, area, cell_in(&town->areas[area], spot.column, spot.row))) {
        return false;
    }
    drop_plans(&folk, person);
    return true;
}

void pf_remove_person(pf_town *town, pf_people *people, pf_changes *changes, int who) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, changes, who);
    if (person) {
        pf__index_occupants(&folk);
        drop_plans(&folk, person);
        pf__despawn(&folk, person);
    }
}

bool pf_set_trade(pf_town *town, pf_people *people, int who, const char *trade) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    int index = person && trade ? pf__town_trade(town, trade) : NONE;
    if (person && trade && index == NONE) {
        pf__mistake_name(NULL, __func__, "the town", "trade", trade, pf__trade_names(town));
    }
    if (!person || (trade && index == NONE)) {
        return false;
    }
    if (person->trade != index) {
        person->trade = (uint16_t)index;
        person->entry = 0;
        if (!(person->flags & HELD)) {
            drop_plans(&folk, person);
        }
    }
    return true;
}

void pf_set_health(pf_town *town, pf_people *people, int who, int health) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person) {
        person->health = (int16_t)pf_clamp(health, 0, INT16_MAX);
    }
}

void pf_set_coins(pf_town *town, pf_people *people, int who, int coins) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person) {
        person->coins = (int16_t)pf_clamp(coins, 0, INT16_MAX);
    }
}

bool pf_set_faction(pf_town *town, pf_people *people, int who, const char *faction, bool member) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    int index = faction_for(town, faction, __func__);
    if (!person || index == NONE) {
        return false;
    }
    person->factions = (uint16_t)((person->factions & ~(1 << index)) | (int)member << index);
    return true;
}

bool pf_set_attitude(pf_town *town, pf_people *people, const char *faction, const char *towards,
                     int attitude) {
    Folk folk;
    int own = faction_for(town, faction, __func__);
    int theirs = faction_for(town, towards, __func__);
    if (own == NONE || theirs == NONE || !open_for(__func__, &folk, town, people, NULL)) {
        return false;
    }
    folk.head->attitudes[own][theirs] = (int8_t)pf_clamp(attitude, -100, 100);
    return true;
}

bool pf_decide_dealing(pf_town *town, pf_people *people, int winner, int amount) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, winner);
    if (!person || !person->dealing) {
        return false;
    }
    Person *loser = &folk.people[person->partner];
    person->timer = (uint16_t)pf_min(person->timer, loser->timer);
    person->stake = (int16_t)pf_clamp(amount, 0, INT16_MAX);
    set_flag(person, WINNING, true);
    set_flag(loser, WINNING, false);
    return true;
}

void pf_cancel_dealing(pf_town *town, pf_people *people, int who) {
    Folk folk;
    Person *person = open_person(__func__, &folk, town, people, NULL, who);
    if (person) {
        pf__break_off(&folk, person);
    }
}
