/* Following a schedule: going to a place, finding a bed or a corner there, and joint tasks. */
#include <limits.h>

#include "town/people.h"

enum { SPOT_TRIES = 12, RETRY_MINUTES = 10, LOOK_AGAIN_MINUTES = 10 };

static uint16_t ticks_of(const Folk *folk, int minutes) {
    return (uint16_t)pf_min(minutes * folk->town->ticks_a_minute, UINT16_MAX);
}

static int own_minute(const Folk *folk, int who) {
    return pf_wrap(folk->head->minutes - folk->town->hot_residents[who].lag, PF_MINUTES_A_DAY);
}

/* Before the first entry, the last one still holds from yesterday. */
static int entry_at(Schedule schedule, int minute) {
    int index = schedule.count - 1;
    for (int i = 0; i < schedule.count && schedule.entries[i].minute <= minute; i++) {
        index = i;
    }
    return index;
}

static void stay(Person *person) {
    person->phase = STAYING;
    person->goal = person->cell;
    person->timer = 0;
    pf__drop_route(person);
}

bool pf__check_schedule(Folk *folk, Person *person, bool afresh) {
    int who = number_of(folk, person);
    Schedule schedule = trade_traits_of(folk->town, person, who)->schedule;
    int index = entry_at(schedule, own_minute(folk, who));
    if (index == person->entry && !afresh) {
        return false;
    }
    stay(person);
    person->entry = (uint8_t)index;
    person->place = (uint16_t)place_for(folk->town, who, &schedule.entries[index]);
    person->phase = GOING;
    person->thing = person->partner = NONE;
    set_flag(person, SHUNS_THINGS, false);
    return true;
}

static int area_of_cell(const pf_town *town, Cell cell) {
    int area = town->area_count - 1;
    while (town->areas[area].first > cell) {
        area--;
    }
    return area;
}

Goal pf__goal_of(pf_town *town, const pf_changes *changes, const Person *person) {
    int area =
        person->flags & HELD ? area_of_cell(town, person->goal) : town->places[person->place].area;
    LiveArea live = live_area(town, area, changes);
    return (Goal){
        .area = area, .cell = person->goal, .reach = !ground_at(&live, person->goal).cost};
}

static int kind_now(const LiveArea *live, const Thing *thing) {
    bool may_differ = thing->layer >= 0 && may_have_changed(live);
    return may_differ ? pf__kind_at(live, thing->cell, thing->layer) : thing->kind;
}

/* Each starts from a thing of their own, and so keeps to one bed. Rounds go nearest first. */
static int choose_thing(Folk *folk, const Person *person, const LiveArea *live) {
    pf_town *town = folk->town;
    const Place *place = &town->places[person->place];
    const Activity *activity = activity_of(folk, person);
    int best = NONE;
    int least = INT_MAX;
    for (int i = 0; activity->uses != NONE && i < place->thing_count; i++) {
        int index = place->things[(i + number_of(folk, person)) % place->thing_count];
        const Thing *thing = &town->things[index];
        const Person *occupant = occupant_of(folk, thing->cell);
        if (folk->people[town->scratch.users[index]].thing == index ||
            (occupant && occupant != person && occupant->phase == STAYING) ||
            kind_now(live, thing) != activity->uses) {
            continue;
        }
        if (activity->turns_to == NONE || !person->cell || person->area != place->area) {
            return index;
        }
        Goal goal = {.area = place->area, .cell = thing->cell};
        int distance = pf__cost_left(town, &goal, person->cell);
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

static bool take_thing(Folk *folk, Person *person) {
    pf_town *town = folk->town;
    LiveArea live = live_area(town, town->places[person->place].area, folk->changes);
    person->thing = NONE;
    int index = person->flags & SHUNS_THINGS ? NONE : choose_thing(folk, person, &live);
    if (index != NONE) {
        person->thing = (uint16_t)index;
        town->scratch.users[index] = (uint16_t)number_of(folk, person);
        person->goal = town->things[index].cell;
        person->phase = NEARING;
    }
    return index != NONE;
}

static bool is_bare(const LiveArea *live, Cell cell) {
    Ground ground = ground_at(live, cell);
    return ground.cost && !ground.marks;
}

static void choose_spot(Folk *folk, Person *person) {
    if (take_thing(folk, person)) {
        return;
    }
    const Place *place = &folk->town->places[person->place];
    LiveArea live = live_area(folk->town, place->area, folk->changes);
    person->phase = NEARING;
    person->goal = person->cell ? person->cell : place->middle;
    for (int i = 0; i < SPOT_TRIES; i++) {
        int column = place->cells.x + pf__folk_random(folk, 0, place->cells.width - 1);
        int row = place->cells.y + pf__folk_random(folk, 0, place->cells.height - 1);
        Cell cell = cell_in(live.area, column, row);
        if (is_bare(&live, cell) && !occupant_of(folk, cell)) {
            person->goal = cell;
            return;
        }
    }
}

static void settle(Folk *folk, Person *person) {
    if (person->thing == NONE) {
        stay(person);
        return;
    }
    pf_spot spot = spot_in(&folk->town->areas[person->area], person->goal);
    pf_facing facing = pf_facing_of(spot.column - person->column, spot.row - person->row);
    person->facing = (uint8_t)(facing ? facing - 1 : DOWN);
    stay(person);
    person->timer = ticks_of(folk, 1);
}

static void go(Folk *folk, Person *person) {
    const Place *place = &folk->town->places[person->place];
    Goal goal = goal_of_place(place);
    Progress progress = pf__travel(folk, person, &goal, FAR_AWAY);
    /* A full place is joined at its edge, or those outside would shove their way in by turns. */
    if (progress == UNDER_WAY && person->waited && person->area == place->area &&
        place->cells.width * place->cells.height == 1 &&
        field_at(folk->town, place, person->cell) <= folk->town->ground[person->cell].cost) {
        progress = THERE;
        pf__drop_route(person);
    }
    if (progress == THERE) {
        pf__emit_event(folk, PF_NEWS_ARRIVED, person, place->name);
        choose_spot(folk, person);
    } else if (progress == NO_WAY) {
        pf__emit_event(folk, PF_NEWS_LOST, person, place->name);
        person->phase = LOST;
        person->timer = ticks_of(folk, RETRY_MINUTES);
    }
}

static void near(Folk *folk, Person *person) {
    pf_town *town = folk->town;
    const Place *place = &town->places[person->place];
    Goal goal = pf__goal_of(town, folk->changes, person);
    const Person *occupant = goal.reach ? NULL : occupant_of(folk, goal.cell);
    if (occupant && occupant != person && occupant->phase == STAYING &&
        occupant->goal == goal.cell && !occupant->step_left) {
        pf__drop_route(person);
        choose_spot(folk, person);
        return;
    }
    person->exit = place_around(folk, person) ? NO_EXIT : person->exit;
    int limit = 4 * pf_min(place->cells.width * place->cells.height, town->search_limit) + 256;
    Progress progress = pf__travel(folk, person, &goal, limit);
    if (progress == NO_WAY) {
        set_flag(person, SHUNS_THINGS, person->thing != NONE);
        person->thing = NONE;
    } else if (progress == THERE && person->thing != NONE) {
        const char *kind = town->kinds[activity_of(folk, person)->uses].name;
        pf__emit_event(folk, PF_NEWS_USED, person, kind)->spot =
            spot_in(&town->areas[goal.area], goal.cell);
    }
    if (progress != UNDER_WAY) {
        settle(folk, person);
    }
}

static bool is_bare_beside(const Folk *folk, const Person *person, Cell cell) {
    LiveArea live = area_under(folk, person);
    return is_bare(&live, cell);
}

static void roam(Folk *folk, Person *person) {
    const Place *place = &folk->town->places[person->place];
    const Area *area = &folk->town->areas[person->area];
    int choice = pf__folk_random(folk, 0, 9);
    int direction = choice < DIRECTIONS ? choice : person->facing;
    Cell next = person->cell + area->offsets[direction];
    bool leads_in =
        place_around(folk, person)
            ? covers(place, person->column + STEPS[direction].x, person->row + STEPS[direction].y)
            : person->area == place->area &&
                  field_at(folk->town, place, next) < field_at(folk->town, place, person->cell);
    if (choice < 9 && leads_in && !occupant_of(folk, next) && is_bare_beside(folk, person, next)) {
        pf__begin_step(folk, person, direction);
        person->goal = next;
    } else {
        person->timer = (uint16_t)(traits_of(folk, person)->pace * pf__folk_random(folk, 1, 6));
    }
}

static void pass_time(Folk *folk, Person *person) {
    const Activity *activity = activity_of(folk, person);
    if (person->thing != NONE && activity->turns_to != NONE) {
        const Thing *thing = &folk->town->things[person->thing];
        if (!pf__turn_tile(folk->town, folk->town->places[person->place].area, folk->changes,
                           thing->cell, thing->layer, activity->turns_to)) {
            person->flags |= SHUNS_THINGS;
        }
        choose_spot(folk, person);
    } else if (person->thing == NONE && activity->roams) {
        roam(folk, person);
    } else if (person->thing != NONE || !take_thing(folk, person)) {
        person->timer = ticks_of(folk, LOOK_AGAIN_MINUTES);
    }
}

void pf__follow_schedule(Folk *folk, Person *person) {
    switch ((Phase)person->phase) {
    case GOING:
        go(folk, person);
        break;
    case NEARING:
        near(folk, person);
        break;
    case SEEKING:
        pf__seek(folk, person);
        break;
    default:
        if (person->phase == STAYING && person->cell != person->goal) {
            /* Someone has squeezed past. */
            person->goal =
                person->thing != NONE ? folk->town->things[person->thing].cell : person->cell;
            person->phase = NEARING;
        } else if (person->timer) {
            person->timer--;
        } else if (person->phase == LOST) {
            person->phase = GOING;
        } else {
            pass_time(folk, person);
        }
    }
}

/* ---- Skipping time ---- */

static void turn_all(Folk *folk, int who, const Entry *entry) {
    pf_town *town = folk->town;
    const Activity *activity = &town->activities[entry->activity];
    const Place *place = &town->places[place_for(town, who, entry)];
    for (int i = 0; i < place->thing_count; i++) {
        const Thing *thing = &town->things[place->things[i]];
        LiveArea live = live_area(town, place->area, folk->changes);
        if (kind_now(&live, thing) == activity->uses) {
            pf__turn_tile(town, place->area, folk->changes, thing->cell, thing->layer,
                          activity->turns_to);
        }
    }
}

/* Lamps are left as the rounds that have ended would have left them, the latest last. */
static void finish_rounds(Folk *folk, int minutes) {
    pf_town *town = folk->town;
    for (int latest = pf_min(minutes, PF_MINUTES_A_DAY); latest > 0;) {
        int next = 0;
        for (int who = 0; who < folk->count; who++) {
            const Person *person = &folk->people[who];
            Schedule schedule = trade_traits_of(town, person, who)->schedule;
            for (int i = 0; person->cell && !(person->flags & HELD) && i < schedule.count; i++) {
                if (town->activities[schedule.entries[i].activity].turns_to == NONE) {
                    continue;
                }
                int end = schedule.entries[(i + 1) % schedule.count].minute;
                int age = pf_wrap(own_minute(folk, who) - end, PF_MINUTES_A_DAY) + 1;
                if (age == latest) {
                    turn_all(folk, who, &schedule.entries[i]);
                }
                next = age < latest ? pf_max(next, age) : next;
            }
        }
        latest = next;
    }
}

/* `before` is the person as they were. */
static void reappear(Folk *folk, Person *person, const Person *before, int minutes) {
    pf_town *town = folk->town;
    int who = number_of(folk, person);
    Schedule schedule = trade_traits_of(town, person, who)->schedule;
    pf__check_schedule(folk, person, true);
    const Place *place = &town->places[person->place];
    int age =
        pf_wrap(own_minute(folk, who) - schedule.entries[person->entry].minute, PF_MINUTES_A_DAY);
    const Entry *last = &schedule.entries[pf_wrap(person->entry - 1, schedule.count)];
    const Place *start = &town->places[place_for(town, who, last)];
    Trace trace = {.area = start->area, .cell = start->middle, .facing = person->facing};
    if (minutes < age) {
        trace.area = before->area;
        trace.cell = before->cell;
    }
    trace.limit = pf_min(minutes, age) * town->ticks_a_minute / traits_of(folk, person)->pace;
    Goal goal = goal_of_place(place);
    if (pf__trace(town, folk->changes, &trace, &goal)) {
        choose_spot(folk, person);
        if (pf__spawn(folk, person, place->area, person->goal)) {
            goal = pf__goal_of(town, folk->changes, person);
            if (person->thing == NONE || pf__cost_left(town, &goal, person->cell) == 0) {
                settle(folk, person);
            }
            return;
        }
        pf__check_schedule(folk, person, true);
    }
    person->facing = (uint8_t)trace.facing;
    if (pf__spawn(folk, person, trace.area, trace.cell) ||
        pf__spawn(folk, person, before->area, before->cell)) {
        return;
    }
    for (int i = 0; i < town->place_count && !person->cell; i++) {
        pf__spawn(folk, person, town->places[i].area, town->places[i].middle);
    }
}

void pf__catch_up(Folk *folk, int minutes) {
    Person *before = folk->town->scratch.spare_people;
    finish_rounds(folk, minutes);
    for (int who = 0; who < folk->count; who++) {
        Person *person = &folk->people[who];
        pf__break_off(folk, person);
        before[who] = *person;
        if (person->cell && !(person->flags & HELD)) {
            pf__despawn(folk, person);
            person->thing = NONE;
        }
    }
    for (int who = 0; who < folk->count; who++) {
        if (before[who].cell && !(before[who].flags & HELD)) {
            reappear(folk, &folk->people[who], &before[who], minutes);
        }
    }
    memset(folk->head->task_minutes, 0, sizeof folk->head->task_minutes);
}

/* ---- Joint tasks ---- */

void pf__run_tasks(Folk *folk) {
    const pf_town *town = folk->town;
    int present[MAX_TASKS] = {0};
    const Person *member[MAX_TASKS] = {0};
    for (int who = 0; town->task_count && who < folk->count; who++) {
        const Person *person = &folk->people[who];
        int task = person->cell && !(person->flags & HELD) ? entry_of(folk, person)->task : NONE;
        if (task != NONE) {
            member[task] = member[task] && person->phase != STAYING ? member[task] : person;
            present[task] += person->phase == STAYING;
        }
    }
    for (int i = 0; i < town->task_count; i++) {
        int16_t *minutes = &folk->head->task_minutes[i];
        if (!member[i]) {
            *minutes = 0;
        } else if (*minutes != TASK_OVER && present[i] >= town->tasks[i].people) {
            if (++*minutes == 1) {
                pf__emit_event(folk, PF_NEWS_TASK_BEGAN, member[i], town->tasks[i].name);
            } else if (*minutes > town->tasks[i].minutes) {
                *minutes = TASK_OVER;
                pf__emit_event(folk, PF_NEWS_TASK_DONE, member[i], town->tasks[i].name);
            }
        }
    }
}
