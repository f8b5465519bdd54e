/* Starting people, their tick and their clock. */
#include "town/people.h"

#include "base/error.h"
#include "base/mistakes.h"

enum { LAST_MINUTE = INT32_MAX - 2 * PF_MINUTES_A_DAY };

int pf__folk_random(Folk *folk, int low, int high) {
    uint32_t *halves = folk->head->rng;
    pf_rng rng = {(uint64_t)halves[1] << 32 | halves[0]};
    int number = pf_rng_range(&rng, low, high);
    halves[0] = (uint32_t)rng.state;
    halves[1] = (uint32_t)(rng.state >> 32);
    return number;
}

pf_news *pf__emit_event(Folk *folk, pf_news_kind kind, const Person *person, const char *name) {
    Scratch *scratch = &folk->town->scratch;
    pf_news *event = &scratch->events[scratch->event_count++];
    *event = (pf_news){.kind = kind,
                       .who = number_of(folk, person),
                       .other = PF_NOBODY,
                       .spot = {{person->map}, person->column, person->row},
                       .name = name};
    return event;
}

static inline void index_occupant(pf_town *town, const Person *person, int who) {
    town->scratch.occupants[person->cell] = (uint16_t)who;
    const bool holds_two = (person->step_left != 0) & !(person->flags & SQUEEZING);
    const int back = town->areas[person->area].offsets[person->heading] * holds_two;
    town->scratch.occupants[person->cell - back] = (uint16_t)who;
    if (person->thing != NONE) {
        town->scratch.users[person->thing] = (uint16_t)who;
    }
}

void pf__index_occupants(Folk *folk) {
    for (int who = 0; who < folk->count; who++) {
        index_occupant(folk->town, &folk->people[who], who);
    }
}

/* ---- Starting ---- */

bool pf__open_folk(Folk *folk, pf_town *town, pf_people *people, pf_changes *changes) {
    Head *head = (Head *)people;
    if (!town || !head || head->layout != PEOPLE_LAYOUT || head->capacity < town->resident_count) {
        return false;
    }
    *folk = (Folk){.town = town,
                   .head = head,
                   .people = (Person *)(head + 1),
                   .count = town->resident_count,
                   .changes = changes,
                   .budget = town->search_budget,
                   .turned_away = PF_NOBODY};
    if (head->signature != town->signature) {
        pf__migrate_people(folk);
    }
    return true;
}

static bool start(pf_town *town, pf_people *people, size_t size, pf_changes *changes, uint64_t seed,
                  pf_error *error) {
    if (!town || !people) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the town or its people are NULL");
    }
    size_t items = size / sizeof *people;
    memset(people, 0, size);
    if (items < (size_t)PF_PEOPLE(town->resident_count)) {
        return FAIL(error, PF_ERROR_LIMIT, "the town needs an array of PF_PEOPLE(%d)",
                    town->resident_count);
    }
    uint64_t rng = pf_rng_seed(seed).state;
    *(Head *)people =
        (Head){.layout = PEOPLE_LAYOUT,
               .signature = ~town->signature,
               .capacity = items > PF_PEOPLE(MAX_PEOPLE) ? MAX_PEOPLE : (int)items - PF_PEOPLE(0),
               .minutes = town->start_minute,
               .rng = {(uint32_t)rng, (uint32_t)(rng >> 32)}};
    Folk folk;
    if (pf__open_folk(&folk, town, people, changes)) {
        pf__catch_up(&folk, PF_MINUTES_A_DAY);
        for (int who = 0; who < folk.count; who++) {
            if (!folk.people[who].cell && !town->residents[who].absent) {
                return FAIL(error, PF_ERROR_LIMIT, "there is no free cell near the home of %s",
                            town->residents[who].name);
            }
        }
    }
    return true;
}

bool pf_start_people(pf_town *town, pf_people *people, size_t size, pf_changes *changes,
                     uint64_t seed, pf_error *error) {
    pf_error failure;
    bool ok = start(town, people, size, changes, seed, &failure);
    if (!ok) {
        pf__pass_failure(NULL, __func__, &failure, error);
    }
    return ok;
}

/* ---- A tick ---- */

static void follow(Folk *folk, Person *person) {
    const Person *leader = &folk->people[person->leader];
    if (person->timer) {
        person->timer--;
    } else if (leader->cell) {
        Goal goal = {.area = leader->area, .cell = leader->cell, .reach = 1};
        /* Treading in the leader's steps keeps a party in file. */
        if (leader->step_left && !(leader->flags & SQUEEZING) && leader->area == person->area &&
            pf__cost_left(folk->town, &goal, person->cell) == 1) {
            goal.cell = cell_behind(folk->town, leader);
        }
        if (!person->route_length && !person->cost_limit) {
            person->exit = NONE;
        }
        if (pf__travel(folk, person, &goal, FAR_AWAY) == NO_WAY) {
            person->timer = (uint16_t)traits_of(folk, person)->pace;
        }
    }
}

static void run_errand(Folk *folk, Person *person) {
    Goal goal = pf__goal_of(folk->town, folk->changes, person);
    const Person *occupant = occupant_of(folk, goal.cell);
    if (occupant && occupant != person && !is_on_the_move(occupant) && !occupant->step_left) {
        goal.reach = 1;
    }
    Progress progress = pf__travel(folk, person, &goal, FAR_AWAY);
    if (progress != UNDER_WAY) {
        person->phase = STAYING;
        pf__emit_event(folk, progress == THERE ? PF_NEWS_ARRIVED : PF_NEWS_LOST, person, "");
    }
}

static void act(Folk *folk, Person *person) {
    if (person->dealing) {
        pf__deal(folk, person);
    } else if (!(person->flags & HELD)) {
        pf__follow_schedule(folk, person);
    } else {
        pf__steer(folk, person);
        if (person->phase == FOLLOWING) {
            follow(folk, person);
        } else if (person->phase == NEARING) {
            run_errand(folk, person);
        }
    }
}

/* Each person has their own tick of the minute for this, which spreads the work. */
static void think(Folk *folk, Person *person) {
    person->rest = (uint8_t)pf_max(person->rest - 1, 0);
    if (!person->cell || person->dealing || person->flags & HELD) {
        return;
    }
    if (pf__check_schedule(folk, person, false)) {
        pf__emit_event(folk, PF_NEWS_SET_OUT, person, folk->town->places[person->place].name);
    }
    pf__find_partner(folk, person);
}

static void advance_clock(Folk *folk) {
    Head *head = folk->head;
    head->think_tick = (head->think_tick + 1) % folk->town->ticks_a_minute;
    if (!head->clock_stopped && ++head->tick == folk->town->ticks_a_minute) {
        head->tick = 0;
        head->minutes = pf_min(head->minutes + 1, LAST_MINUTE);
        pf__run_tasks(folk);
    }
}

/* A city's cells and fields are far larger than the cache, so the rows that a step will read are
 * asked for a few people ahead. As a function of its own, GCC would drop this for having no effect.
 */
#ifdef __GNUC__
#define FETCH_ROWS(cell, stride)                                                                   \
    (__builtin_prefetch((cell) - (stride)), __builtin_prefetch(cell),                              \
     __builtin_prefetch((cell) + (stride)))
#else
#define FETCH_ROWS(cell, stride) ((void)(cell), (void)(stride))
#endif

/* Moves everyone along their step or their pause, and lists those who have something to decide. */
static int pass_tick(Folk *folk) {
    uint16_t *ready = folk->town->scratch.ready;
    int count = 0;
    for (int i = 0, who = folk->head->first; i < folk->count; i++) {
        Person *person = &folk->people[who];
        if (person->step_left == 1) {
            pf__end_step(folk, person);
        }
        /* Whether each is stepping or pausing is a toss-up, so this has no branches. */
        const bool steps = person->step_left != 0;
        const bool pauses = !steps & (person->phase == STAYING) & (person->timer != 0) &
                            (person->cell == person->goal) & !person->dealing &
                            !(person->flags & HELD);
        const bool decides = !steps & !pauses & (person->cell != 0);
        person->step_left = (uint8_t)(person->step_left - steps);
        person->timer = (uint16_t)(person->timer - pauses);
        person->steer = (uint8_t)(person->steer * decides);
        ready[count] = (uint16_t)who;
        count += decides;
        index_occupant(folk->town, person, who);
        who = who + 1 < folk->count ? who + 1 : 0;
    }
    return count;
}

static void act_in_turn(Folk *folk, int count) {
    enum { AHEAD = 6 };
    const pf_town *town = folk->town;
    for (int i = 0; i < count; i++) {
        const Person *soon = &folk->people[town->scratch.ready[pf_min(i + AHEAD, count - 1)]];
        const Area *area = &town->areas[soon->area];
        FETCH_ROWS(town->ground + soon->cell, area->stride);
        FETCH_ROWS(town->scratch.occupants + soon->cell, area->stride);
        if (soon->phase == GOING) {
            const Place *place =
                &town->places[soon->exit < NO_EXIT ? town->exits[soon->exit].from : soon->place];
            if (place->area == soon->area) {
                FETCH_ROWS(place->field + (soon->cell - area->first), area->stride);
            }
        }
        Person *person = &folk->people[town->scratch.ready[i]];
        if (!person->step_left) {
            act(folk, person);
        }
        person->steer = PF_FACE_NONE;
    }
}

pf_news_list pf_update_people(pf_town *town, pf_people *people, pf_changes *changes) {
    Folk folk;
    if (!open_for(__func__, &folk, town, people, changes)) {
        return (pf_news_list){0};
    }
    town->scratch.event_count = 0;
    advance_clock(&folk);
    int ready = pass_tick(&folk);
    for (int who = folk.head->think_tick; who < folk.count; who += town->ticks_a_minute) {
        think(&folk, &folk.people[who]);
    }
    act_in_turn(&folk, ready);
    if (folk.turned_away != PF_NOBODY) {
        folk.head->first = folk.turned_away;
    }
    return (pf_news_list){town->scratch.events, town->scratch.event_count};
}

/* ---- The clock ---- */

pf_clock pf_town_clock(const pf_town *town, const pf_people *people) {
    if (!town || !people) {
        return (pf_clock){0};
    }
    pf__check_people(town, people, __func__);
    const Head *head = (const Head *)people;
    int minute = head->minutes % PF_MINUTES_A_DAY;
    int64_t ticks = minute * town->ticks_a_minute + pf_min(head->tick, town->ticks_a_minute - 1);
    return (pf_clock){head->minutes / PF_MINUTES_A_DAY, minute / 60, minute % 60, head->minutes,
                      (pf_fixed)(ticks * PF_ONE / PF_MINUTES_A_DAY / town->ticks_a_minute)};
}

void pf_stop_clock(pf_town *town, pf_people *people, bool stopped) {
    Folk folk;
    if (open_for(__func__, &folk, town, people, NULL)) {
        folk.head->clock_stopped = stopped;
    }
}

void pf_skip_minutes(pf_town *town, pf_people *people, pf_changes *changes, int minutes) {
    if (minutes < 0) {
        pf__mistake(NULL, __func__, "the clock cannot go back, and `minutes` is %d", minutes);
    }
    Folk folk;
    if (minutes > 0 && open_for(__func__, &folk, town, people, changes)) {
        folk.head->minutes += pf_min(minutes, LAST_MINUTE - folk.head->minutes);
        pf__index_occupants(&folk);
        pf__catch_up(&folk, minutes);
    }
}
