/* Steps from cell to cell, and getting past each other.
 *
 * Someone who is blocked takes another cell that also leads on, or else a short way round. Where
 * there is none, the two change cells. That always moves the blocked one on, so corridors, doorways
 * and dead ends cannot lock up. */
#include "town/people.h"

enum { DODGE_CELLS = 48, SET_DOWN_CELLS = 1024, LONG_WAIT_STEPS = 6 };

void pf__drop_route(Person *person) {
    person->route[0] = person->route[1] = 0;
    person->route_length = person->waited = person->blocked = 0;
    person->bar = 0;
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
        pf__tell(folk, PF_NEWS_USED, person, town->kinds[door].name);
    }
}

void pf__end_step(Folk *folk, Person *person) {
    if (!(person->flags & SQUEEZING)) {
        pf__close_door(folk->town, person->area, folk->changes, cell_behind(folk->town, person));
    }
    person->step_left = 0;
    set_flag(person, SQUEEZING, false);
}

void pf__lift(Folk *folk, Person *person) {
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

typedef struct Landing {
    const Folk *folk;
    const Terrain *terrain;
    const Person *person;
    Cell wanted;
} Landing;

static bool is_landing(const void *context, Cell cell) {
    const Landing *landing = context;
    const Person *other = occupant_of(landing->folk, cell);
    Ground ground = ground_at(landing->terrain, cell);
    return (!other || other == landing->person) && ground.cost &&
           (cell == landing->wanted || !(ground.marks & (MARK_THING | MARK_EXIT)));
}

bool pf__set_down(Folk *folk, Person *person, int area, Cell cell) {
    Terrain terrain = terrain_of(folk->town, area, folk->changes);
    Landing landing = {folk, &terrain, person->flags & SQUEEZING ? NULL : person, cell};
    Search search = {.limit = SET_DOWN_CELLS, .accepts = is_landing, .context = &landing};
    bool found = pf__search(&terrain, cell, &search) >= 0;
    folk->budget -= search.looked_at;
    if (found) {
        pf__lift(folk, person);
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
    if (!pf__set_down(folk, person, far->area, cell)) {
        /* The room is full, so someone in its doorway has to come out. */
        if (!other || other->step_left || other->dealing || other->flags & HELD) {
            return;
        }
        pf__drop_route(person);
        pf__drop_route(other);
        occupy(folk, person, far->area, cell);
        occupy(folk, other, before.area, before.cell);
    }
    pf__tell(folk, PF_NEWS_ENTERED, person, far->name);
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

static bool plan(Folk *folk, Person *person, const Terrain *terrain, Search *search) {
    int count = pf__search(terrain, person->cell, search);
    folk->budget -= search->looked_at;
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

static bool is_on_the_move(const Person *person) {
    return person->phase == GOING || person->phase == NEARING;
}

/* How many ticks to wait for someone before changing cells with them; -1 for ever. */
static int patience(const Folk *folk, const Person *person, const Person *other, int direction) {
    int pace = traits_of(folk, person)->pace;
    bool is_parked = other->flags & HELD && other->phase == STAYING;
    if (other->dealing || (is_parked && (!(person->flags & HELD) || person->phase == FOLLOWING))) {
        return -1;
    }
    if (other->blocked == opposite(direction) + 1 || other->phase == FOLLOWING) {
        return 1;
    }
    return is_parked || is_on_the_move(other) ? pf_min(LONG_WAIT_STEPS * pace, UINT8_MAX)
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

static void try_step(Folk *folk, Person *person, const Terrain *terrain, Goal goal, int direction) {
    Cell next = person->cell + terrain->area->offsets[direction];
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
            goal.bar =
                person->bar ? person->bar : pf_max(field_at(folk->town, goal.place, next), 1);
        }
        int limit = is_fixed ? folk->town->search_limit / 8 : DODGE_CELLS;
        Search search = {.goal = goal, .limit = limit, .avoids = is_taken, .context = folk};
        if (plan(folk, person, terrain, &search)) {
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
static bool follow_field(Folk *folk, Person *person, const Terrain *terrain, const Goal *goal) {
    int down[DIRECTIONS];
    int count = pf__ways_down(folk->town, goal->place, person->cell, person->facing, down);
    int best = DIRECTIONS;
    for (int i = 0; i < count; i++) {
        Cell next = person->cell + terrain->area->offsets[down[i]];
        if (!ground_at(terrain, next).cost) {
            continue;
        }
        if (!occupant_of(folk, next)) {
            pf__begin_step(folk, person, down[i]);
            return true;
        }
        best = best == DIRECTIONS ? down[i] : best;
    }
    if (best != DIRECTIONS) {
        try_step(folk, person, terrain, *goal, best);
    }
    return best != DIRECTIONS;
}

static Progress walk_leg(Folk *folk, Person *person, Goal goal, int limit) {
    if (pf__cost_left(folk->town, &goal, person->cell) == 0) {
        return THERE;
    }
    Terrain terrain = terrain_under(folk, person);
    if (!ground_at(&terrain, person->cell + terrain.area->offsets[person->route[0] & 3]).cost) {
        person->route_length = 0;
    }
    if (person->route_length == 0) {
        set_flag(person, DODGING, false);
        Search search = {.goal = goal, .limit = limit};
        if (goal.place) {
            int cost = field_at(folk->town, goal.place, person->cell);
            person->bar = cost < person->bar ? 0 : person->bar;
            if (!person->bar && follow_field(folk, person, &terrain, &goal)) {
                return UNDER_WAY;
            }
            person->bar = person->bar ? person->bar : (uint16_t)cost;
            search.goal.bar = person->bar;
        }
        if (!may_search(folk, person)) {
            return UNDER_WAY;
        }
        if (!plan(folk, person, &terrain, &search)) {
            return NO_WAY;
        }
    }
    try_step(folk, person, &terrain, goal, (int)(person->route[0] & 3));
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
    pf__tell(folk, PF_NEWS_STEPPED, person, "");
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
    Terrain terrain = terrain_under(folk, person);
    Cell next = person->cell + terrain.area->offsets[direction];
    Person *other = occupant_of(folk, next);
    bool is_open = ground_at(&terrain, next).cost != 0;
    if (is_open && !other) {
        pf__begin_step(folk, person, direction);
        person->flags |= STEERED;
        return;
    }
    if (person->blocked != person->steer) {
        pf_news *news = pf__tell(folk, PF_NEWS_BUMPED, person, "");
        news->other = other ? number_of(folk, other) : PF_NOBODY;
        news->spot = spot_in(terrain.area, next);
        person->waited = 0;
    }
    person->facing = (uint8_t)direction;
    person->blocked = person->steer;
    person->waited = (uint8_t)pf_min(person->waited + 1, UINT8_MAX);
    /* Walking up to someone to talk must not shove them, and a posted guard never gives way. */
    bool gives_way = is_open && !other->step_left && !other->dealing &&
                     !(other->flags & HELD && other->phase == STAYING);
    int ticks = pf_min(3 * traits_of(folk, person)->pace, UINT8_MAX);
    if (gives_way && (other->phase == FOLLOWING || person->waited >= ticks)) {
        squeeze_past(folk, person, other, direction);
        use_up_step(other);
        person->flags |= STEERED;
    }
}
