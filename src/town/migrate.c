/* Putting people in a town that is new to them, or that has been edited since. People, trades and
 * factions are matched by name. People keep what they own and where they stand, and plan afresh. */
#include "town/people.h"

#include "base/mistakes.h"
#include "gfx/gfx.h"

enum { MAX_SEARCH_STEPS = 1 << 22 };

/* ---- The lists that the people's numbers were for ---- */

typedef struct ListSearch {
    NameIds now;
    uint32_t hash, *found;
    int count, steps;
} ListSearch;

static bool find_within(ListSearch *search, int from, int length, uint32_t hash) {
    if (length == search->count) {
        return hash == search->hash;
    }
    int last = search->now.count - (search->count - length);
    for (int i = from; i <= last && search->steps++ < MAX_SEARCH_STEPS; i++) {
        search->found[length] = search->now.ids[i];
        if (find_within(search, i + 1, length + 1, name_list_hash_step(hash, search->now.ids[i]))) {
            return true;
        }
    }
    return false;
}

/* A save of version 1 has only the hash. If names have only been added since, it can be found. */
static void recall_list(Buffer *store, NameIds now, uint32_t hash, int count, const char *kind) {
    enum { MAX_LENGTH = 1024 };
    uint32_t found[MAX_LENGTH];
    if (count == 0 || pf__name_lists_find(store, hash, count).ids) {
        return;
    }
    if (count <= MAX_LENGTH && find_within(&(ListSearch){now, hash, found, count}, 0, 0, 0)) {
        pf__name_lists_add(store, (NameIds){found, count});
    } else {
        pf__doubt(
            NULL, "the town",
            "its %s have changed since a save that has no names for them, so they start afresh",
            kind);
    }
}

static int number_in(NameIds now, NameIds old, int number) {
    for (int i = 0; number < old.count && i < now.count; i++) {
        if (now.ids[i] == old.ids[number]) {
            return i;
        }
    }
    return NONE;
}

/* What the numbers in the people stand for now. */
typedef struct Renumbering {
    NameIds trades, old_trades;
    int factions[MAX_FACTIONS]; /* or NONE */
} Renumbering;

static Renumbering renumber(const pf_town *town, const Head *head) {
    Buffer *store = pf__name_lists_of(town->gfx);
    recall_list(store, town->faction_ids, head->faction_names, head->faction_count, "factions");
    recall_list(store, town->trade_ids, head->trade_names, head->trade_count, "trades");
    Renumbering numbers = {town->trade_ids,
                           pf__name_lists_find(store, head->trade_names, head->trade_count)};
    NameIds old = pf__name_lists_find(store, head->faction_names, head->faction_count);
    for (int i = 0; i < MAX_FACTIONS; i++) {
        numbers.factions[i] = number_in(town->faction_ids, old, i);
    }
    return numbers;
}

/* ---- Migrating ---- */

static Person newcomer(const Resident *resident) {
    return (Person){.id = resident->id,
                    .place = (uint16_t)resident->home,
                    .exit = NONE,
                    .thing = NONE,
                    .partner = NONE,
                    .factions = resident->traits.factions,
                    .trade = NONE,
                    .health = (int16_t)resident->traits.health,
                    .coins = (int16_t)resident->traits.coins,
                    .flags = resident->held ? HELD : 0};
}

/* Takes on a town's own attitudes, but for those among the factions that were there before. */
static void adopt(Head *head, const pf_town *town, const Renumbering *numbers) {
    Head old = *head;
    memcpy(head->attitudes, town->attitudes, sizeof head->attitudes);
    for (int own = 0; own < MAX_FACTIONS; own++) {
        for (int other = 0; numbers->factions[own] != NONE && other < MAX_FACTIONS; other++) {
            if (numbers->factions[other] != NONE) {
                head->attitudes[numbers->factions[own]][numbers->factions[other]] =
                    old.attitudes[own][other];
            }
        }
    }
    head->signature = town->signature;
    head->count = town->resident_count;
    head->tick = head->think_tick = head->first = 0;
    head->faction_count = (uint16_t)town->faction_count;
    head->trade_count = (uint16_t)town->trade_count;
    head->faction_names = pf__name_list_hash(town->faction_ids);
    head->trade_names = pf__name_list_hash(town->trade_ids);
    memset(head->task_minutes, 0, sizeof head->task_minutes);
}

static bool bring_home(Folk *folk, Person *person) {
    const Place *home = &folk->town->places[folk->town->residents[number_of(folk, person)].home];
    return pf__spawn(folk, person, home->area, home->middle);
}

static void carry_over(Folk *folk, int who, const Person *old, const Renumbering *numbers) {
    Person *person = &folk->people[who];
    for (int i = 0; i < MAX_FACTIONS; i++) {
        int now = numbers->factions[i];
        if (now != NONE) {
            int others = person->factions & ~(1 << now);
            person->factions = (uint16_t)(others | (old->factions >> i & 1) << now);
        }
    }
    person->trade = (uint16_t)number_in(numbers->trades, numbers->old_trades, old->trade);
    person->health = old->health;
    person->coins = old->coins;
    person->facing = old->facing;
    person->flags = old->flags & HELD;
    if (old->phase == FOLLOWING && old->leader != NONE) {
        person->phase = FOLLOWING;
        person->leader = old->leader;
    }
    pf_spot spot = {{old->map}, old->column, old->row};
    int area = pf__town_area_of(folk->town, spot);
    if (old->cell &&
        (area == NONE || !pf__spawn(folk, person, area,
                                    cell_in(&folk->town->areas[area], spot.column, spot.row)))) {
        bring_home(folk, person);
    }
}

static int number_now(const pf_town *town, const Person *old) {
    const int *index = handles_get(&town->resident_names, old->id);
    return index ? *index : NONE;
}

void pf__migrate_people(Folk *folk) {
    pf_town *town = folk->town;
    Head *head = folk->head;
    Person *old = town->scratch.spare_people;
    memset(old, 0, (size_t)folk->count * sizeof *old);
    for (int i = 0; i < head->count; i++) {
        int who = number_now(town, &folk->people[i]);
        if (who != NONE) {
            old[who] = folk->people[i];
        }
        if (who != NONE && old[who].phase == FOLLOWING) {
            old[who].leader = (uint16_t)number_now(town, &folk->people[old[who].leader]);
        }
    }
    memset(folk->people, 0, (size_t)head->count * sizeof *old);
    Renumbering numbers = renumber(town, head);
    adopt(head, town, &numbers);
    for (int who = 0; who < folk->count; who++) {
        folk->people[who] = newcomer(&town->residents[who]);
    }
    for (int who = 0; who < folk->count; who++) {
        if (old[who].id) {
            carry_over(folk, who, &old[who], &numbers);
        }
    }
    for (int who = 0; who < folk->count; who++) {
        Person *person = &folk->people[who];
        if (!old[who].id && !town->residents[who].absent) {
            bring_home(folk, person);
        }
        if (!(person->flags & HELD)) {
            pf__check_schedule(folk, person, true);
        }
    }
}

void pf__settle_people(pf_town *town, pf_people *people, size_t size, pf_changes *changes) {
    const Head *head = (const Head *)people;
    if (size < sizeof *head || head->signature == town->signature ||
        head->capacity > (int64_t)((size - sizeof *head) / sizeof(Person)) ||
        head->count > head->capacity) {
        return;
    }
    int known = 0;
    for (int i = 0; i < head->count; i++) {
        known += number_now(town, (const Person *)(head + 1) + i) != NONE;
    }
    Folk folk;
    if (2 * known > head->count) {
        pf__open_folk(&folk, town, people, changes);
    }
}
