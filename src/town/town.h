/* The inside of a town. Once it is built, only its scratch changes, and nothing that is left there
 * bears on a later result. So a state may be restored at any tick. */
#ifndef PF_TOWN_TOWN_H
#define PF_TOWN_TOWN_H

#include <pageflip/people.h>

#include "sim/fields/stored_types.h"
#include "world/cells.h"
#include "world/name_lists.h"

enum {
    MAX_AREAS = 255,
    MAX_PLACES = 60000,
    MAX_THINGS = 60000,
    MAX_TRADES = 60000,
    MAX_EXITS = 512,
    MAX_FACTIONS = 16,
    MAX_TASKS = 32,
    MAX_ENTRIES = 200, /* of a schedule */
    MAX_SIGHT = 12,
    MAX_TERRAIN_COST = 50,
    MAX_TOWN_CELLS = 1 << 24,
    DEFAULT_SEARCH_LIMIT = 16384,
    MAX_FIELD_CELLS = 1 << 27, /* over all distance fields */
    NONE = 0xFFFF,             /* for any index */
    UNREACHED = 0xFFFF,        /* in a distance field */
    MAX_EVENTS_A_PERSON = 8    /* more than a tick can bring */
};

/* One number for each cell of every map. Each map has a border of walls, so a cell's neighbours
 * need no check, and 0 can stand for no cell. */
typedef int32_t Cell;

/* The directions are pf_facing less one. */
enum { DOWN, LEFT, RIGHT, UP, DIRECTIONS };
static const pf_point STEPS[DIRECTIONS] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
static inline int opposite(int direction) { return UP - direction; }

/* A map, as walkers see it. */
typedef struct Area {
    pf_map map;
    const char *name;
    pf_rect cells;
    pf_size tile_size;
    Cell first;
    int stride, size;
    int offsets[DIRECTIONS];
    int first_exit, exit_count;
} Area;

enum { MARK_THING = 1, MARK_EXIT = 2, MARK_DOOR = 4 };

typedef struct Ground {
    uint8_t cost; /* of crossing it; 0 for a wall */
    uint8_t marks;
} Ground;

/* What the town's file says of a class of tiles or objects. */
typedef struct Kind {
    const char *name;
    int cost;           /* 0 if not given */
    int opened, closed; /* a door's other kind, or NONE */
    bool usable;
} Kind;

typedef struct Thing {
    Cell cell;
    int kind;  /* as the map has it */
    int layer; /* of its tile; -1 for an object */
} Thing;

typedef struct Place {
    const char *name;
    int area;
    pf_rect cells;
    Cell middle;
    const uint16_t *field; /* the cost of getting here from each cell of its area, unchanged */
    int *things, thing_count;
} Place;

/* The places that share a name are dealt out among people. */
typedef struct PlaceSet {
    const char *name;
    int first, count;
} PlaceSet;

typedef struct Exit {
    int from, to; /* places */
} Exit;

typedef struct Activity {
    const char *name;
    int uses, turns_to; /* kinds, or NONE */
    bool roams, asleep;
} Activity;

typedef struct Task {
    const char *name;
    int set, activity, people, minutes;
} Task;

enum { AT_HOME = -1, AT_WORK = -2 };

typedef struct Entry {
    int minute;
    int set; /* of places, or AT_HOME or AT_WORK */
    int activity, task;
    struct pf_data *source;
} Entry;

typedef struct Schedule {
    Entry *entries; /* by time */
    int count;
} Schedule;

/* What a person takes from their trade, unless they have their own. */
typedef struct Traits {
    Schedule schedule;
    uint16_t factions;
    uint32_t sells, buys; /* a bit for each ware */
    int look, pace, sight, health, strength, coins, price;
    pf_target_rule target;
    struct pf_data *data;
} Traits;

typedef struct Trade {
    const char *name;
    Traits traits;
} Trade;

typedef struct Resident {
    const char *name;
    uint32_t id;
    int trade, home, work;
    int lag; /* minutes behind the clock, so that a crowd does not move as one */
    bool held, absent;
    Traits traits;
    const pf_property *properties;
} Resident;

/* What a tick reads of a resident, apart from the rest so that it stays in the cache. Neighbours
 * with equal traits share one copy. */
typedef struct HotResident {
    uint16_t traits; /* in the town's `traits` */
    uint16_t lag;
} HotResident;

typedef struct Visit {
    uint32_t search;        /* the rest is good if this is the current one */
    uint32_t cost_and_step; /* cost << 2 | the direction that led here */
} Visit;

typedef struct Scratch {
    Visit *visits; /* for the cells of one area */
    uint32_t search;
    uint64_t *heap; /* grows */
    int heap_size, heap_capacity;
    uint8_t *steps;      /* of the last path found */
    uint16_t *occupants; /* by cell, and good only if that person agrees */
    uint16_t *users;     /* by thing, likewise */
    uint16_t *ready;     /* who has something to decide in this tick */
    pf_news *events;
    int event_count;
    void *spare_people;
    int32_t change_hints[MAX_AREAS][2];
} Scratch;

struct pf_town {
    pf_gfx *gfx;
    Arena arena;
    uint32_t signature; /* of all that a state's numbers stand for */
    int ticks_a_minute, start_minute, search_budget, search_limit, ground_cost;
    int path_limit; /* the search limit of pf_find_path */
    int dealing_minutes, rest_minutes;
    int (*score)(void *context, int who, int enemy);
    void *context;

    Area areas[MAX_AREAS];
    int area_count, cell_count;
    Ground *ground;
    Kind *kinds;
    int kind_count;
    Thing *things; /* by cell */
    int thing_count, thing_capacity;
    Place *places;
    int place_count, place_capacity;
    int64_t field_cells;
    PlaceSet *sets;
    int set_count, set_capacity;
    Exit exits[MAX_EXITS]; /* by the area that they leave */
    int exit_count;
    int32_t *between; /* the cost from going through one exit to having gone through another */

    Activity *activities;
    int activity_count;
    Task tasks[MAX_TASKS];
    int task_count;
    const char *factions[MAX_FACTIONS], *wares[32];
    int faction_count, ware_count;
    int8_t attitudes[MAX_FACTIONS][MAX_FACTIONS];
    Trade *trades;
    int trade_count;
    NameIds faction_ids, trade_ids;
    Resident *residents;
    HotResident *hot_residents;
    Traits *traits;
    int resident_count, resident_capacity;
    HandleTable resident_names, set_names; /* each item is an int: the index */

    Scratch scratch;
};

static inline Cell cell_in(const Area *area, int column, int row) {
    return area->first + (row - area->cells.y + 1) * area->stride + column - area->cells.x + 1;
}

static inline pf_spot spot_in(const Area *area, Cell cell) {
    return (pf_spot){area->map, (cell - area->first) % area->stride - 1 + area->cells.x,
                     (cell - area->first) / area->stride - 1 + area->cells.y};
}

static inline int field_at(const pf_town *town, const Place *place, Cell cell) {
    return place->field[cell - town->areas[place->area].first];
}

static inline bool covers(const Place *place, int column, int row) {
    return (unsigned)(column - place->cells.x) < (unsigned)place->cells.width &&
           (unsigned)(row - place->cells.y) < (unsigned)place->cells.height;
}

static inline int place_for(const pf_town *town, int who, const Entry *entry) {
    if (entry->set < 0) {
        return entry->set == AT_HOME ? town->residents[who].home : town->residents[who].work;
    }
    return town->sets[entry->set].first + who % town->sets[entry->set].count;
}

/* ---- Building, in this order: town.c ---- */

bool pf__town_add_area(pf_town *town, const char *name, pf_error *error);
/* Once areas and kinds are known. */
bool pf__town_survey(pf_town *town, pf_error *error);
/* Returns its index; NONE on failure. */
int pf__town_add_place(pf_town *town, const char *name, int area, pf_rect cells, pf_error *error);
/* Once places and exits are known: fields, and the costs between exits. */
bool pf__town_connect(pf_town *town, pf_error *error);
/* Once all is known. */
bool pf__town_finish(pf_town *town, pf_error *error);
void pf__town_destroy(pf_town *town);

/* The index that one of the town's tables has for a name; NONE if it has none. */
int pf__town_look_up(const HandleTable *names, const char *name);
int pf__town_trade(const pf_town *town, const char *name);
int pf__town_faction(const pf_town *town, const char *name);
/* pf_find_place, which never warns. */
pf_spot pf__town_place(const pf_town *town, const char *name);
Names pf__person_names(const pf_town *town);
Names pf__trade_names(const pf_town *town);
Names pf__faction_names(const pf_town *town);
/* The area that holds a spot; NONE if there is none. */
int pf__town_area_of(const pf_town *town, pf_spot spot);
/* The cells that an object covers. */
pf_rect pf__object_cells(const Area *area, const pf_object *object);
/* The open cell nearest to the middle of a box of cells; 0 if it has none. */
Cell pf__town_middle(const pf_town *town, const Area *area, pf_rect cells);

/* ---- The ground as it is now: ground.c ---- */

/* One area with its changed tiles. Good until the table changes. */
typedef struct LiveArea {
    pf_town *town;
    const Area *area;
    const Map *map; /* NULL if it has been freed */
    Changes changes;
    bool is_bound; /* its map has cells in the state, any of which may differ from its own */
} LiveArea;

static inline LiveArea live_area(pf_town *town, int area, const pf_changes *changes) {
    int32_t *hint = town->scratch.change_hints[area];
    pf_map map = town->areas[area].map;
    const Map *inside = map_of(town->gfx, map);
    return (LiveArea){town, &town->areas[area], inside, pf__changes_near(changes, map, hint),
                      inside && inside->is_bound};
}

/* The area as it was loaded. */
static inline LiveArea loaded_area(pf_town *town, int area) {
    return (LiveArea){town, &town->areas[area], map_of(town->gfx, town->areas[area].map)};
}

static inline bool may_have_changed(const LiveArea *live) {
    return live->changes.first != live->changes.end || live->is_bound;
}

int pf__town_kind(const pf_town *town, const char *class_name);
/* Works a cell out from its tiles. */
Ground pf__read_ground(const LiveArea *live, Cell cell);
Ground pf__changed_ground(const LiveArea *live, Cell cell);

static inline Ground ground_at(const LiveArea *live, Cell cell) {
    return may_have_changed(live) ? pf__changed_ground(live, cell) : live->town->ground[cell];
}

/* The kind of the tile in one layer of a cell; NONE if it has none. */
int pf__kind_at(const LiveArea *live, Cell cell, int layer);
/* Changes that tile to one of another kind. False if the map has none, or the table is full. */
bool pf__turn_tile(pf_town *town, int area, pf_changes *changes, Cell cell, int layer, int kind);
/* Opens any door in a cell, and returns the kind that it was; else NONE. */
int pf__open_door(pf_town *town, int area, pf_changes *changes, Cell cell);
void pf__close_door(pf_town *town, int area, pf_changes *changes, Cell cell);

#endif
