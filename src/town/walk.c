/* Steps from cell to cell, and getting past each other.
 *
 * Someone who is blocked takes another cell that also leads on, or else a short way round. Where
 * there is none, the two change cells. That always moves the blocked one on, so corridors, doorways
 * and dead ends cannot lock up. */
#include "town/people.h"

enum { DODGE_CELLS = 48, SPAWN_CELLS = 1024, LONG_WAIT_STEPS = 6 };

void pf__drop_route(Person *person) {
    person->route[0] = person->route[1] = 0;
    person->route_length = person->waited = person->blocked = 0;
    person->cost_limit = 0;
    person->exit = NONE;
    set_flag(person, DODGING, false);
}

static void occupy(Folk *folk, Person *person, int area, Cell cell) {
    pf_spot spot = spot_in(&folk->town->areas[area], cell);
    person->area = (uint8_t)area;
    person->cell = cell;
    person->map = spot.map.id;
    person->column = (int16_t)spot.column;
    person->row = (int16_t)spot.row;
    folk->town->scratch.occupants[cell] = (uint16_t)number_of(folk, person);
}

void pf__begin_step(Folk *folk, Person *person, int direction) {
    pf_town *town = folk->town;
    occupy(folk, person, person->area, person->cell + town->areas[person->area].offsets[direction]);
    person->facing = person->heading = (uint8_t)direction;
    person->step_left = person->step_ticks = (uint8_t)traits_of(folk, person)->pace;
    person->waited = person->blocked = 0;
    person->flags ^= LEFT_FOOT;
    int door = pf__open_door(town, person->area, folk->changes, person->cell);
    if (door != NONE) {
        pf__emit_event(folk, PF_NEWS_USED, person, town->kinds[door].name);
    }
}

void pf__end_step(Folk *folk, Person *person) {
    if (!(person->flags & SQUEEZING)) {
        pf__close_door(folk->town, person->area, folk->changes, cell_behind(folk->town, person));
    }
    person->step_left = 0;
    set_flag(person, SQUEEZING, false);
}

void pf__despawn(Folk *folk, Person *person) {
    if (person->cell && !(person->flags & SQUEEZING)) {
        pf__close_door(folk->town, person->area, folk->changes, person->cell);
    }
    if (person->step_left) {
        /* Whoever was squeezing past now holds both cells, like any walker. */
        Person *other = occupant_of(folk, cell_behind(folk->town, person));
        if (other && other != person) {
            set_flag(other, SQUEEZING, false);
            folk->town->scratch.occupants[person->cell] = (uint16_t)number_of(folk, other);
        }
        pf__end_step(folk, person);
    }
    person->cell = 0;
    person->map = 0;
    set_flag(person, STEERED, false);
    pf__drop_route(person);
}

typedef struct SpawnSearch {
    const Folk *folk;
    const LiveArea *live;
    const Person *person;
    Cell wanted;
} SpawnSearch;

static bool can_spawn_at(const void *context, Cell cell) {
    const SpawnSearch *spawn = context;
    const Person *other = occupant_of(spawn->folk, cell);
    Ground ground = ground_at(spawn->live, cell);
    return (!other || other == spawn->person) && ground.cost &&
           (cell == spawn->wanted || !(ground.marks & (MARK_THING | MARK_EXIT)));
}

bool pf__spawn(Folk *folk, Person *person, int area, Cell cell) {
    LiveArea live = live_area(folk->town, area, folk->changes);
    SpawnSearch spawn = {folk, &live, person->flags & SQUEEZING ? NULL : person, cell};
    Search search = {.limit = SPAWN_CELLS, .accepts = can_spawn_at, .context = &spawn};
    bool found = pf__search(&live, cell, &search) >= 0;
    folk->budget -= search.visited;
    if (found) {
        pf__despawn(folk, person);
        occupy(folk, person, area, search.end);
        pf__open_door(folk->town, area, folk->changes, search.end);
    }
    return found;
}

static void go_through(Folk *folk, Person *person, const Exit *exit) {
    pf_town *town = folk->town;
    const Place *far = &town->places[exit->to];
    Cell cell = pf__far_side(town, exit, person->cell);
    Person *other = occupant_of(folk, cell);
    Person before = *person;
    if (!pf__spawn(folk, person, far->area, cell)) {
        /* The place is full, so someone in its doorway has to come out. */
        if (!other || other->step_left || other->dealing || other->flags & HELD) {
            return;
        }
        pf__drop_route(person);
        pf__drop_route(other);
        occupy(folk, person, far->area, cell);
        occupy(folk, other, before.area, before.cell);
    }
    pf__emit_event(folk, PF_NEWS_ENTERED, person, far->name);
}

static void squeeze_past(Folk *folk, Person *person, Person *other, int direction) {
    if (other->route_length && (int)(other->route[0] & 3) != opposite(direction)) {
        other->route_length = 0;
    }
    pf__begin_step(folk, person, direction);
    pf__begin_step(folk, other, opposite(direction));
    uint8_t ticks = (uint8_t)pf_max(person->step_ticks, other->step_ticks);
    person->step_left = person->step_ticks = other->step_left = other->step_ticks = ticks;
    person->flags |= SQUEEZING;
    other->flags |= SQUEEZING;
}

static void use_up_step(Person *person) {
    if (person->route_length) {
        person->route[0] = person->route[0] >> 2 | person->route[1] << 30;
        person->route[1] >>= 2;
        person->route_length--;
    }
}

static bool may_search(Folk *folk, const Person *person) {
    if (folk->budget <= 0 && folk->turned_away == PF_NOBODY) {
        folk->turned_away = number_of(folk, person);
    }
    return folk->budget > 0;
}

static bool plan(Folk *folk, Person *person, const LiveArea *live, Search *search) {
    int count = pf__search(live, person->cell, search);
    folk->budget -= search->visited;
    if (count <= 0) {
        return false;
    }
    /* Someone who is being followed will have moved by the time half of the way is walked. */
    bool is_chase = person->phase == FOLLOWING || person->phase == SEEKING;
    count = pf_min(is_chase && !search->avoids ? (count + 1) / 2 : count, ROUTE_STEPS);
    person->route[0] = person->route[1] = 0;
    for (int i = 0; i < count; i++) {
        person->route[i / 16] |= (uint32_t)folk->town->scratch.steps[i] << i % 16 * 2;
    }
    person->route_length = (uint8_t)count;
    set_flag(person, DODGING, search->avoids != NULL);
    return true;
}

static bool is_taken(const void *folk, Cell cell) { return occupant_of(folk, cell) != NULL; }

static bool is_parked(const Person *person) {
    return person->flags & HELD && person->phase == STAYING;
}

/* How many ticks to wait for someone before changing cells with them; -1 for ever. */
static int patience(const Folk *folk, const Person *person, const Person *other, int direction) {
    int pace = traits_of(folk, person)->pace;
    if (other->dealing ||
        (is_parked(other) && (!(person->flags & HELD) || person->phase == FOLLOWING))) {
        return -1;
    }
    if (other->blocked == opposite(direction) + 1 || other->phase == FOLLOWING) {
        return 1;
    }
    return is_parked(other) || is_on_the_move(other) ? pf_min(LONG_WAIT_STEPS * pace, UINT8_MAX)
                                                     : pace / 2;
}

static void wait_for(Folk *folk, Person *person, Person *other, int direction) {
    person->facing = (uint8_t)direction;
    person->blocked = (uint8_t)(direction + 1);
    person->waited = (uint8_t)pf_min(person->waited + 1, UINT8_MAX);
    int ticks = patience(folk, person, other, direction);
    if (!other->step_left && ticks >= 0 && person->waited >= ticks) {
        squeeze_past(folk, person, other, direction);
        use_up_step(person);
        use_up_step(other);
    }
}

static void try_step(Folk *folk, Person *person, const LiveArea *live, Goal goal, int direction) {
    Cell next = person->cell + live->area->offsets[direction];
    Person *other = occupant_of(folk, next);
    if (!other) {
        pf__begin_step(folk, person, direction);
        use_up_step(person);
        return;
    }
    if (other->step_left) {
        person->blocked = (uint8_t)(direction + 1);
        return;
    }
    /* One dodge at a time, or a crowd could keep someone dodging for ever. */
    bool is_fixed = patience(folk, person, other, direction) < 0;
    if (person->waited == 0 && (is_fixed || !(person->flags & DODGING))) {
        if (!may_search(folk, person)) {
            return;
        }
        if (goal.place) {
            goal.cost_limit = person->cost_limit
                                  ? person->cost_limit
                                  : pf_max(field_at(folk->town, goal.place, next), 1);
        }
        int limit = is_fixed ? folk->town->search_limit / 8 : DODGE_CELLS;
        Search search = {.goal = goal, .limit = limit, .avoids = is_taken, .context = folk};
        if (plan(folk, person, live, &search)) {
            direction = (int)(person->route[0] & 3);
            pf__begin_step(folk, person, direction);
            use_up_step(person);
            return;
        }
    }
    wait_for(folk, person, other, direction);
    if (is_fixed && person->waited == UINT8_MAX) {
        person->waited = 0;
    }
}

/* False if a changed tile leaves no way down. */
static bool follow_field(Folk *folk, Person *person, const LiveArea *live, const Goal *goal) {
    int down[DIRECTIONS];
    int count = pf__ways_down(folk->town, goal->place, person->cell, person->facing, down);
    int best = DIRECTIONS;
    for (int i = 0; i < count; i++) {
        Cell next = person->cell + live->area->offsets[down[i]];
        if (!ground_at(live, next).cost) {
            continue;
        }
        if (!occupant_of(folk, next)) {
            pf__begin_step(folk, person, down[i]);
            return true;
        }
        best = best == DIRECTIONS ? down[i] : best;
    }
    if (best != DIRECTIONS) {
        try_step(folk, person, live, *goal, best);
    }
    return best != DIRECTIONS;
}

static Progress walk_leg(Folk *folk, Person *person, Goal goal, int limit) {
    if (pf__cost_left(folk->town, &goal, person->cell) == 0) {
        return THERE;
    }
    LiveArea live = area_under(folk, person);
    if (!ground_at(&live, person->cell + live.area->offsets[person->route[0] & 3]).cost) {
        person->route_length = 0;
    }
    if (person->route_length == 0) {
        set_flag(person, DODGING, false);
        Search search = {.goal = goal, .limit = limit};
        if (goal.place) {
            int cost = field_at(folk->town, goal.place, person->cell);
            person->cost_limit = cost < person->cost_limit ? 0 : person->cost_limit;
            if (!person->cost_limit && follow_field(folk, person, &live, &goal)) {
                return UNDER_WAY;
            }
            person->cost_limit = person->cost_limit ? person->cost_limit : (uint16_t)cost;
            search.goal.cost_limit = person->cost_limit;
        }
        if (!may_search(folk, person)) {
            return UNDER_WAY;
        }
        if (!plan(folk, person, &live, &search)) {
            return NO_WAY;
        }
    }
    try_step(folk, person, &live, goal, (int)(person->route[0] & 3));
    return UNDER_WAY;
}

Progress pf__travel(Folk *folk, Person *person, const Goal *goal, int search_limit) {
    pf_town *town = folk->town;
    if (person->exit == NONE) {
        person->exit = (uint16_t)pf__choose_exit(town, person->area, person->cell, goal);
    }
    Progress progress = NO_WAY;
    if (person->exit == NO_EXIT && person->area == goal->area) {
        progress = walk_leg(folk, person, *goal, search_limit);
    } else if (person->exit < NO_EXIT) {
        const Exit *exit = &town->exits[person->exit];
        progress = walk_leg(folk, person, goal_of_place(&town->places[exit->from]), FAR_AWAY);
        if (progress == THERE) {
            if (may_search(folk, person)) {
                go_through(folk, person, exit);
            }
            return UNDER_WAY;
        }
    }
    if (progress != UNDER_WAY) {
        pf__drop_route(person);
    }
    return progress;
}

static void finish_steered_step(Folk *folk, Person *person) {
    pf_town *town = folk->town;
    const Area *area = &town->areas[person->area];
    set_flag(person, STEERED, false);
    pf__emit_event(folk, PF_NEWS_STEPPED, person, "");
    for (int i = area->first_exit; i < area->first_exit + area->exit_count; i++) {
        if (field_at(town, &town->places[town->exits[i].from], person->cell) == 0) {
            go_through(folk, person, &town->exits[i]);
            person->steer = PF_FACE_NONE;
            return;
        }
    }
}

void pf__steer(Folk *folk, Person *person) {
    if (person->flags & STEERED) {
        finish_steered_step(folk, person);
    }
    if (person->steer == PF_FACE_NONE) {
        if (person->phase == STAYING) {
            person->waited = person->blocked = 0;
        }
        return;
    }
    int direction = person->steer - 1;
    LiveArea live = area_under(folk, person);
    Cell next = person->cell + live.area->offsets[direction];
    Person *other = occupant_of(folk, next);
    bool is_open = ground_at(&live, next).cost != 0;
    if (is_open && !other) {
        pf__begin_step(folk, person, direction);
        person->flags |= STEERED;
        return;
    }
    if (person->blocked != person->steer) {
        pf_news *event = pf__emit_event(folk, PF_NEWS_BUMPED, person, "");
        event->other = other ? number_of(folk, other) : PF_NOBODY;
        event->spot = spot_in(live.area, next);
        person->waited = 0;
    }
    person->facing = (uint8_t)direction;
    person->blocked = person->steer;
    person->waited = (uint8_t)pf_min(person->waited + 1, UINT8_MAX);
    /* Walking up to someone to talk must not shove them, and a posted guard never gives way. */
    bool gives_way = is_open && !other->step_left && !other->dealing && !is_parked(other);
    int ticks = pf_min(3 * traits_of(folk, person)->pace, UINT8_MAX);
    if (gives_way && (other->phase == FOLLOWING || person->waited >= ticks)) {
        squeeze_past(folk, person, other, direction);
        use_up_step(other);
        person->flags |= STEERED;
    }
}
