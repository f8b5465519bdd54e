/* Noticing each other, choosing a target, and talking, trading or fighting. */
#include <stdlib.h>

#include "town/people.h"

enum {
    HOSTILE = -50,
    CHASE_STEPS = 4, /* for each cell of sight */
    MAX_IN_SIGHT = (2 * MAX_SIGHT + 1) * (2 * MAX_SIGHT + 1)
};

int pf_choose_target(const pf_target *targets, int count, pf_target_rule rule, int x, int y) {
    int best = PF_NOBODY;
    int64_t best_rank = 0;
    uint64_t best_distance = 0;
    for (int i = 0; targets && i < count; i++) {
        pf_target target = targets[i];
        if (target.health <= 0 || (rule == PF_TARGET_OWN && target.score < 0)) {
            continue;
        }
        uint64_t dx = (uint64_t)llabs((int64_t)target.x - x);
        uint64_t dy = (uint64_t)llabs((int64_t)target.y - y);
        uint64_t distance = dx * dx > UINT64_MAX - dy * dy ? UINT64_MAX : dx * dx + dy * dy;
        int64_t rank = rule == PF_TARGET_WEAKEST ? target.health
                       : rule == PF_TARGET_OWN   ? -target.score
                                                 : 0;
        if (best == PF_NOBODY || rank < best_rank ||
            (rank == best_rank && distance < best_distance)) {
            best = i;
            best_rank = rank;
            best_distance = distance;
        }
    }
    return best;
}

int pf__attitude(const Head *head, const Person *person, const Person *other) {
    int sum = 0;
    for (int own = 0; person->factions >> own; own++) {
        for (int theirs = 0; person->factions >> own & 1 && other->factions >> theirs; theirs++) {
            sum += other->factions >> theirs & 1 ? head->attitudes[own][theirs] : 0;
        }
    }
    return pf_clamp(sum, -100, 100);
}

static const Traits *wares_of(const Folk *folk, const Person *person) {
    return trade_traits_of(folk->town, person, number_of(folk, person));
}

/* NULL if the one has nothing that the other wants and can pay for. */
static const char *ware_for(const Folk *folk, const Person *seller, const Person *buyer) {
    uint32_t wanted = wares_of(folk, seller)->sells & wares_of(folk, buyer)->buys;
    for (int i = 0; wanted && buyer->coins >= wares_of(folk, seller)->price; i++) {
        if (wanted >> i & 1) {
            return folk->town->wares[i];
        }
    }
    return NULL;
}

static bool is_asleep(const Folk *folk, const Person *person) {
    return !(person->flags & HELD) && person->phase == STAYING && activity_of(folk, person)->asleep;
}

static bool is_at_leisure(const Folk *folk, const Person *person) {
    return !(person->flags & HELD) && (person->phase == STAYING || person->phase == SEEKING) &&
           !person->rest && entry_of(folk, person)->task == NONE &&
           !activity_of(folk, person)->asleep;
}

static pf_dealing dealing_between(const Folk *folk, const Person *person, const Person *other) {
    if (other->dealing || !other->cell || other->area != person->area) {
        return PF_NO_DEALING;
    }
    int attitude = pf__attitude(folk->head, person, other);
    if (attitude <= HOSTILE) {
        bool can = person->health > 0 && other->health > 0 && !is_asleep(folk, other);
        return can ? PF_FIGHT : PF_NO_DEALING;
    }
    if (attitude < 0 || !is_at_leisure(folk, person) || !is_at_leisure(folk, other) ||
        !traits_of(folk, other)->sight || pf__attitude(folk->head, other, person) < 0) {
        return PF_NO_DEALING;
    }
    return ware_for(folk, person, other) || ware_for(folk, other, person) ? PF_TRADE : PF_TALK;
}

static bool can_see(const LiveArea *live, const Person *person, const Person *other) {
    int dx = other->column - person->column;
    int dy = other->row - person->row;
    int steps = pf_max(abs(dx), abs(dy));
    for (int i = 1; i < steps; i++) {
        int column = person->column + (2 * dx * i + (dx < 0 ? -steps : steps)) / (2 * steps);
        int row = person->row + (2 * dy * i + (dy < 0 ? -steps : steps)) / (2 * steps);
        if (!ground_at(live, cell_in(live->area, column, row)).cost) {
            return false;
        }
    }
    return true;
}

/* Those in sight for the most pressing kind of dealing. */
typedef struct Sighting {
    pf_dealing dealing;
    int count;
    pf_target targets[MAX_IN_SIGHT];
    uint16_t people[MAX_IN_SIGHT];
} Sighting;

static void notice(Folk *folk, const Person *person, const Person *other, Sighting *seen) {
    const pf_town *town = folk->town;
    pf_dealing dealing = dealing_between(folk, person, other);
    if (!dealing || dealing < seen->dealing) {
        return;
    }
    /* Nobody leaves a seat, a workbench or their place just to be sociable. */
    const Place *place = place_around(folk, person);
    bool is_in_reach = person->thing == NONE && place && covers(place, other->column, other->row);
    bool is_beside = abs(other->column - person->column) + abs(other->row - person->row) == 1;
    LiveArea live = area_under(folk, person);
    if ((dealing != PF_FIGHT && !is_in_reach && !is_beside) || !can_see(&live, person, other)) {
        return;
    }
    pf_target target = {other->column, other->row, pf_max(other->health, 1), 0};
    if (dealing == PF_FIGHT && traits_of(folk, person)->target == PF_TARGET_OWN && town->score) {
        target.score = town->score(town->context, number_of(folk, person), number_of(folk, other));
    }
    seen->count = dealing == seen->dealing ? seen->count : 0;
    seen->dealing = dealing;
    seen->targets[seen->count] = target;
    seen->people[seen->count++] = (uint16_t)number_of(folk, other);
}

void pf__find_partner(Folk *folk, Person *person) {
    const Traits *traits = traits_of(folk, person);
    if (is_asleep(folk, person)) {
        person->health = (int16_t)pf_max(person->health, traits->health);
        return;
    }
    if (person->rest || person->phase != STAYING || !traits->sight) {
        return;
    }
    const Area *area = &folk->town->areas[person->area];
    int sight = traits->sight;
    pf_rect view = {person->column - sight, person->row - sight, 2 * sight + 1, 2 * sight + 1};
    view = pf_rect_intersection(view, area->cells);
    Sighting seen;
    seen.dealing = PF_NO_DEALING;
    seen.count = 0;
    for (int row = view.y; row < view.y + view.height; row++) {
        Cell cell = cell_in(area, view.x, row);
        for (Cell end = cell + view.width; cell < end; cell++) {
            const Person *other = &folk->people[folk->town->scratch.occupants[cell]];
            if (other->cell == cell && other != person) {
                notice(folk, person, other, &seen);
            }
        }
    }
    pf_target_rule rule = seen.dealing == PF_FIGHT ? traits->target : PF_TARGET_NEAREST;
    int chosen = seen.count
                     ? pf_choose_target(seen.targets, seen.count, rule, person->column, person->row)
                     : PF_NOBODY;
    if (chosen != PF_NOBODY) {
        person->phase = SEEKING;
        person->partner = seen.people[chosen];
        person->timer = (uint16_t)(CHASE_STEPS * sight * traits->pace);
    }
}

static void stop_seeking(Folk *folk, Person *person) {
    if (person->phase == SEEKING) {
        pf__drop_route(person);
        person->phase =
            place_around(folk, person) || person->cell == person->goal ? STAYING : NEARING;
    }
}

static void leave(Folk *folk, Person *person) {
    int rest = folk->town->rest_minutes;
    stop_seeking(folk, person);
    person->rest = (uint8_t)pf__folk_random(folk, rest / 2, rest * 3 / 2);
    person->dealing = PF_NO_DEALING;
    person->partner = NONE;
    person->timer = 0;
    person->stake = 0;
    set_flag(person, WINNING, false);
}

void pf__break_off(Folk *folk, Person *person) {
    if (person->dealing) {
        leave(folk, &folk->people[person->partner]);
    }
    if (person->dealing || person->phase == SEEKING) {
        leave(folk, person);
    }
}

static void join(Folk *folk, Person *person, const Person *other, pf_dealing dealing) {
    stop_seeking(folk, person);
    person->dealing = (uint8_t)dealing;
    person->partner = (uint16_t)number_of(folk, other);
    person->timer = (uint16_t)(folk->town->dealing_minutes * folk->town->ticks_a_minute);
    person->facing =
        (uint8_t)(pf_facing_of(other->column - person->column, other->row - person->row) - 1);
}

static void emit_dealing(Folk *folk, pf_news_kind kind, const Person *person, int amount) {
    const Person *other = &folk->people[person->partner];
    const char *ware = person->dealing == PF_TRADE ? ware_for(folk, person, other) : NULL;
    pf_news *event = pf__emit_event(folk, kind, person, ware ? ware : "");
    event->other = person->partner;
    event->dealing = (pf_dealing)person->dealing;
    event->amount = amount;
}

/* The outcome is drawn now, so that the game has until the end to change it. */
static void meet(Folk *folk, Person *person, Person *other, pf_dealing dealing) {
    join(folk, person, other, dealing);
    join(folk, other, person, dealing);
    Person *winner = person;
    if (dealing == PF_TRADE) {
        winner = ware_for(folk, person, other) ? person : other;
        winner->stake = (int16_t)wares_of(folk, winner)->price;
    } else if (dealing == PF_FIGHT) {
        int own = traits_of(folk, person)->strength;
        int total = own + traits_of(folk, other)->strength;
        winner = pf__folk_random(folk, 1, total) <= own ? person : other;
        winner->stake = (int16_t)pf__folk_random(folk, 1, traits_of(folk, winner)->strength);
    }
    winner->flags |= WINNING;
    emit_dealing(folk, PF_NEWS_MET, dealing == PF_TRADE ? winner : person, 0);
}

void pf__seek(Folk *folk, Person *person) {
    Person *other = &folk->people[person->partner];
    pf_dealing dealing = dealing_between(folk, person, other);
    Goal goal = {.area = other->area, .cell = other->cell, .reach = 1};
    goal.within = dealing == PF_FIGHT ? NULL : place_around(folk, person);
    person->exit = NO_EXIT;
    int side = 2 * traits_of(folk, person)->sight + 3;
    Progress progress =
        dealing && person->timer ? pf__travel(folk, person, &goal, side * side) : NO_WAY;
    if (progress == THERE) {
        meet(folk, person, other, dealing);
    } else if (progress == NO_WAY) {
        leave(folk, person);
        person->rest = (uint8_t)pf_min(person->rest, 2);
    } else {
        int ticks = pf_max(person->step_left, 1);
        person->timer = (uint16_t)pf_max(person->timer - ticks, 0);
    }
}

void pf__deal(Folk *folk, Person *person) {
    if (!(person->flags & WINNING) || (person->timer && --person->timer)) {
        return;
    }
    Person *loser = &folk->people[person->partner];
    int amount = person->dealing == PF_FIGHT   ? pf_min(person->stake, loser->health)
                 : person->dealing == PF_TRADE ? pf_min(person->stake, loser->coins)
                                               : 0;
    if (person->dealing == PF_TRADE) {
        amount = pf_min(amount, INT16_MAX - person->coins);
    }
    emit_dealing(folk, PF_NEWS_PARTED, person, amount);
    if (person->dealing == PF_FIGHT) {
        loser->health = (int16_t)(loser->health - amount);
    } else {
        loser->coins = (int16_t)(loser->coins - amount);
        person->coins = (int16_t)(person->coins + amount);
    }
    pf__break_off(folk, person);
}
