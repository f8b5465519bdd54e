/* What a pf_people array holds, and what the files that run a tick share. Saved states hold these
 * structs, so a change to either needs a new PEOPLE_LAYOUT and a step that upgrades the old. */
#ifndef PF_TOWN_PEOPLE_H
#define PF_TOWN_PEOPLE_H

#include "town/paths.h"

enum { ROUTE_STEPS = 32, TASK_OVER = -1 };

typedef struct Head {
    uint32_t layout, signature;
    int32_t capacity, count;
    int32_t minutes, tick; /* the tick within the minute */
    int32_t think_tick;    /* the same, but it never stops: whose turn it is to think */
    int32_t first;         /* who goes first: whoever the search budget last turned away */
    uint32_t rng[2];
    uint32_t faction_names, trade_names; /* hashes, to tell if a later town only added some */
    uint16_t faction_count, trade_count;
    uint32_t clock_stopped;
    uint32_t unused[2];
    int8_t attitudes[MAX_FACTIONS][MAX_FACTIONS];
    int16_t task_minutes[MAX_TASKS]; /* 0 while people gather; or TASK_OVER */
} Head;

typedef enum Phase {
    STAYING,   /* where they mean to be */
    GOING,     /* to `place` */
    NEARING,   /* to `goal` */
    SEEKING,   /* to `partner`, for a dealing */
    FOLLOWING, /* `leader` */
    LOST
} Phase;

enum {
    HELD = 1,
    SQUEEZING = 2,
    DODGING = 4, /* the route leads round someone */
    STEERED = 8, /* this step is pf_step_person's */
    WINNING = 16,
    LEFT_FOOT = 32,
    SHUNS_THINGS = 64 /* one could not be reached */
};

typedef struct Person {
    uint32_t id, map; /* with column and row: what a changed town can still make sense of */
    int16_t column, row;
    Cell cell; /* 0 if removed */
    Cell goal;
    uint32_t route[2]; /* two bits a step, the next lowest */
    union {
        uint16_t place;
        uint16_t leader; /* while following */
    };
    uint16_t exit; /* as from pf__choose_exit, but NONE until it is chosen */
    uint16_t thing, partner;
    uint16_t cost_limit; /* while going round a new wall: the field's cost to get below */
    uint16_t timer;      /* ticks left of a pause, a chase or a dealing */
    uint16_t factions, trade;
    int16_t health, coins, stake;
    uint8_t area, facing, heading; /* heading: of the last step */
    uint8_t step_left, step_ticks, route_length, waited;
    uint8_t phase, entry, dealing, flags;
    uint8_t rest;    /* minutes until the next dealing */
    uint8_t steer;   /* a pf_facing, for the next update */
    uint8_t blocked; /* the pf_facing in which someone is in the way */
} Person;

_Static_assert(sizeof(Person) == sizeof(pf_people), "a person fills one item");
_Static_assert(sizeof(Head) == PF_PEOPLE(0) * sizeof(pf_people), "the head fills the rest");
_Static_assert(sizeof(Person) == PERSON_SIZE && PF_PEOPLE(0) == PEOPLE_HEAD_ITEMS &&
                   offsetof(Head, layout) == PEOPLE_LAYOUT_AT &&
                   offsetof(Head, capacity) == PEOPLE_CAPACITY_AT && sizeof(pf_spot) == SPOT_SIZE,
               "as saves hold them");

/* A town with its people, for the length of one call. */
typedef struct Folk {
    pf_town *town;
    Head *head;
    Person *people;
    int count;
    pf_changes *changes;
    int budget;      /* of cells that searches may yet look at in this tick */
    int turned_away; /* the first who found it spent, or PF_NOBODY */
} Folk;

/* False if there is no town, or these people were never started. */
bool pf__open_folk(Folk *folk, pf_town *town, pf_people *people, pf_changes *changes);
/* Refreshes the scratch's occupants and users, which may be from any other state. */
void pf__index_occupants(Folk *folk);
/* Adds an event about a person, to be filled in further. */
pf_news *pf__emit_event(Folk *folk, pf_news_kind kind, const Person *person, const char *name);
int pf__folk_random(Folk *folk, int low, int high);

static inline int number_of(const Folk *folk, const Person *person) {
    return (int)(person - folk->people);
}
static inline const Traits *traits_of(const Folk *folk, const Person *person) {
    return &folk->town->traits[folk->town->hot_residents[number_of(folk, person)].traits];
}
/* Their schedule and wares. */
static inline const Traits *trade_traits_of(const pf_town *town, const Person *person, int who) {
    return person->trade != NONE ? &town->trades[person->trade].traits
                                 : &town->traits[town->hot_residents[who].traits];
}
static inline const Entry *entry_of(const Folk *folk, const Person *person) {
    return &trade_traits_of(folk->town, person, number_of(folk, person))
                ->schedule.entries[person->entry];
}
static inline const Activity *activity_of(const Folk *folk, const Person *person) {
    return &folk->town->activities[entry_of(folk, person)->activity];
}
static inline void set_flag(Person *person, int flag, bool on) {
    person->flags = (uint8_t)(on ? person->flags | flag : person->flags & ~flag);
}
static inline bool is_on_the_move(const Person *person) {
    return person->phase == GOING || person->phase == NEARING;
}
static inline Cell cell_behind(const pf_town *town, const Person *person) {
    return person->cell - town->areas[person->area].offsets[person->heading];
}
static inline LiveArea area_under(const Folk *folk, const Person *person) {
    return live_area(folk->town, person->area, folk->changes);
}

/* The place of their schedule, if they are inside it. */
static inline const Place *place_around(const Folk *folk, const Person *person) {
    const Place *place = &folk->town->places[person->place];
    return person->area == place->area && covers(place, person->column, person->row) ? place : NULL;
}

/* A walker holds both cells until the step ends. */
static inline Person *occupant_of(const Folk *folk, Cell cell) {
    Person *person = &folk->people[folk->town->scratch.occupants[cell]];
    bool holds = person->cell == cell || (person->step_left && !(person->flags & SQUEEZING) &&
                                          cell_behind(folk->town, person) == cell);
    return holds ? person : NULL;
}

/* ---- people_checks.c ---- */

/* Reports people that `call` cannot use, if that is why it found none. */
void pf__check_people(const pf_town *town, const pf_people *people, const char *call);
/* Whether `who` is somebody. */
bool pf__check_person(const pf_town *town, int who, const char *call);

/* pf__open_folk, for a public call. */
static inline bool open_for(const char *call, Folk *folk, pf_town *town, pf_people *people,
                            pf_changes *changes) {
    bool is_open = pf__open_folk(folk, town, people, changes);
    if (!is_open) {
        pf__check_people(town, people, call);
    }
    return is_open;
}

/* ---- migrate.c ---- */

void pf__migrate_people(Folk *folk);
/* Migrates people at once if most of them are of this town, so that they can be asked about. */
void pf__settle_people(pf_town *town, pf_people *people, size_t size, pf_changes *changes);

/* ---- walk.c ---- */

typedef enum Progress { UNDER_WAY, THERE, NO_WAY } Progress;

/* Forgets the route, but not where it led. */
void pf__drop_route(Person *person);
/* Takes someone who is not in mid-step a step nearer, or waits. */
Progress pf__travel(Folk *folk, Person *person, const Goal *goal, int search_limit);
/* The cell must be free. */
void pf__begin_step(Folk *folk, Person *person, int direction);
void pf__end_step(Folk *folk, Person *person);
/* Carries out pf_step_person. */
void pf__steer(Folk *folk, Person *person);
/* Takes someone off the map, and puts them in the nearest free cell, if there is one. */
void pf__despawn(Folk *folk, Person *person);
bool pf__spawn(Folk *folk, Person *person, int area, Cell cell);

/* ---- schedule.c ---- */

/* Turns to the entry of their schedule that the clock shows, if they are on another or `afresh`. */
bool pf__check_schedule(Folk *folk, Person *person, bool afresh);
/* A tick of someone who is neither held, in a dealing nor in mid-step. */
void pf__follow_schedule(Folk *folk, Person *person);
/* Puts all who are not held where they would be, the clock having jumped this far. */
void pf__catch_up(Folk *folk, int minutes);
/* Once a minute. */
void pf__run_tasks(Folk *folk);
/* Where `goal` is, or next to it if that is solid. */
Goal pf__goal_of(pf_town *town, const pf_changes *changes, const Person *person);

/* ---- dealings.c ---- */

int pf__attitude(const Head *head, const Person *person, const Person *other);
/* Once a minute: may pick someone to make for. */
void pf__find_partner(Folk *folk, Person *person);
void pf__seek(Folk *folk, Person *person);
void pf__deal(Folk *folk, Person *person);
/* Ends any dealing for both, or gives up seeking one. */
void pf__break_off(Folk *folk, Person *person);

#endif
