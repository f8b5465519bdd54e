/* People who walk on tile maps, keep a daily schedule, and have dealings with each other.
 *
 * A town is what never changes: maps, places, trades and who is who. To load one, see town.h. What
 * does change is an array in the state:
 *
 *     pf_people people[PF_PEOPLE(40)];                                           in the state
 *     pf_start_people(town, game->people, sizeof game->people, NULL, seed, NULL);   in init
 *     pf_update_people(town, game->people, NULL);                                in update
 *
 * A person is a number from 0, and the player is one too. Calls ignore a number that is nobody's,
 * and a NULL town. `changes` is the game's table of changed tiles, or NULL.
 */
#ifndef PF_PEOPLE_H
#define PF_PEOPLE_H

#include "base.h"
#include "map.h"

typedef struct pf_town pf_town;

typedef struct pf_people {
    uint32_t opaque[16];
} pf_people;

/* The length of an array that holds this many people. */
#define PF_PEOPLE(capacity) ((capacity) + 6)

enum { PF_NOBODY = -1, PF_MINUTES_A_DAY = 24 * 60 };

/* A cell of a map. */
typedef struct pf_spot {
    pf_map map;
    int32_t column, row;
} pf_spot;

/* From down to up, these are the rows of a walker's sheet. */
typedef enum pf_facing {
    PF_FACE_NONE,
    PF_FACE_DOWN,
    PF_FACE_LEFT,
    PF_FACE_RIGHT,
    PF_FACE_UP
} pf_facing;

/* The way that (dx, dy) mostly points; up or down if that is a tie, and none for (0, 0). */
PF_API pf_facing pf_facing_of(int dx, int dy);

/* ---- Running a town ---- */

/* Sets the clock, and puts everyone where their day has them. False if `size` bytes are too few. */
PF_API bool pf_start_people(pf_town *town, pf_people *people, size_t size, pf_changes *changes,
                            uint64_t seed, pf_error *error);

/* An interaction of two people. */
typedef enum pf_dealing { PF_NO_DEALING, PF_TALK, PF_TRADE, PF_FIGHT } pf_dealing;

typedef enum pf_news_kind {
    PF_NEWS_SET_OUT, /* `who` turned to the next line of their day, at the place `name` */
    PF_NEWS_ARRIVED, /* reached the place `name`, or with "" the spot that they were sent to */
    PF_NEWS_LOST,    /* found no way there */
    PF_NEWS_USED,    /* opened a door, or began to use a thing, of class `name` at `spot` */
    PF_NEWS_ENTERED, /* went through an exit, and came out at the place `name` */
    PF_NEWS_STEPPED, /* ended a step of pf_step_person */
    PF_NEWS_BUMPED,  /* was stopped in such a step by `other`, or by a wall, at `spot` */
    PF_NEWS_MET,     /* began a `dealing` with `other`; in a trade, `who` sells `name` */
    PF_NEWS_PARTED,  /* ended it; `who` won `amount` coins, or took that much of `other`'s health */
    PF_NEWS_TASK_BEGAN, /* enough people have gathered for the task `name`; `who` is one of them */
    PF_NEWS_TASK_DONE
} pf_news_kind;

/* An event in the town. */
typedef struct pf_news {
    pf_news_kind kind;
    int who, other;
    pf_spot spot; /* default where `who` is */
    const char *name;
    pf_dealing dealing;
    int amount;
} pf_news;

/* What happened in one tick. It lasts until the next. */
typedef struct pf_news_list {
    const pf_news *items;
    int count;
} pf_news_list;

/* Runs a tick for everyone, on every map. Doors and lamps are recorded in `changes`. */
PF_API pf_news_list pf_update_people(pf_town *town, pf_people *people, pf_changes *changes);

typedef struct pf_clock {
    int day, hour, minute; /* each from 0 */
    int minutes;           /* since the first day's midnight */
    pf_fixed day_part;     /* 0 at midnight, rising each tick to PF_ONE: for the light */
} pf_clock;

/* The time of day. */
PF_API pf_clock pf_town_clock(const pf_town *town, const pf_people *people);
/* Stops or restarts the clock. People go on walking. */
PF_API void pf_stop_clock(pf_town *town, pf_people *people, bool stopped);
/* Moves the clock on, and puts all who are not held where they would be by then. Dealings and tasks
 * in between do not take place, and there is no news. */
PF_API void pf_skip_minutes(pf_town *town, pf_people *people, pf_changes *changes, int minutes);

/* ---- Who is where ---- */

/* How many people the town has, removed ones too. */
PF_API int pf_people_count(const pf_town *town);
/* The person of that name, in any letter case; else PF_NOBODY. */
PF_API int pf_find_person(const pf_town *town, const char *name);
/* An open cell in the middle of a place or of a named object; with a zero map if there is none. */
PF_API pf_spot pf_find_place(const pf_town *town, const char *name);

/* Text is "" where there is none, and lasts as long as the town. */
typedef struct pf_person {
    const char *name, *trade;
    const char *activity, *place; /* the line of their day that they are on */
    const char *thing;            /* the class of what they are using, such as "bed" */
    pf_spot spot;                 /* where they stand or are stepping to; a zero map if removed */
    pf_spot ahead;                /* the cell that they face */
    int x, y;                     /* the top left corner of a cell-sized box, moving smoothly */
    pf_facing facing;
    int frame; /* in a sheet of four rows of four: stand, left foot, stand, right foot */
    int look;  /* their "look" in the town's file, for choosing a sheet */
    bool held;
    bool busy;      /* in mid-step, or on the way somewhere */
    bool squeezing; /* changing cells with someone, each edging to their right */
    bool waiting;   /* at a task, for the others */
    pf_dealing dealing;
    int partner; /* whom they deal with, make for or follow; or PF_NOBODY */
    int health, full_health, strength, coins;
    struct pf_data *data;          /* their "data" in the town's file, or else their trade's */
    const pf_property *properties; /* of their object, if they come from a map */
} pf_person;

/* All about a person, as they are now. */
PF_API pf_person pf_describe_person(const pf_town *town, const pf_people *people, int who);
/* Who stands in a cell, or else is stepping out of it; or PF_NOBODY. */
PF_API int pf_person_at(const pf_town *town, const pf_people *people, pf_spot spot);
/* Lists those whose boxes touch a box of pixels, from the top down: the order to draw them in.
 * Returns how many there are, of which the first `capacity` are written. */
PF_API int pf_people_in(pf_town *town, const pf_people *people, pf_map map, pf_rect box, int *found,
                        int capacity);

/* ---- Paths. Each call returns a count of cells, and writes the first `capacity` of them. ---- */

/* The cheapest way between two cells, through doors and exits, leaving out the first and taking no
 * notice of people. Returns -1 if there is none, or none within the town's `search_limit` if its
 * file gives one. */
PF_API int pf_find_path(pf_town *town, const pf_changes *changes, pf_spot from, pf_spot to,
                        pf_spot *path, int capacity);
/* The way that a person means to go; 0 cells if they are going nowhere. */
PF_API int pf_person_path(pf_town *town, const pf_people *people, const pf_changes *changes,
                          int who, pf_spot *path, int capacity);

/* ---- Taking a person over ----
 *
 * Someone who is held leaves their day until they are released. To wait for an order to be carried
 * out, wait until they are not `busy`. */

/* Holds a person, who drops any order or dealing and stands still. */
PF_API void pf_hold_person(pf_town *town, pf_people *people, int who);
/* Gives them back to their day. */
PF_API void pf_release_person(pf_town *town, pf_people *people, int who);
/* Holds them, and has them turn and take a step in the next update, if they are not in mid-step
 * then. Call it each tick for the player. It opens doors and goes through exits. */
PF_API void pf_step_person(pf_town *town, pf_people *people, int who, pf_facing facing);
/* Holds them, and has them walk to a cell: or next to it, if it is solid or someone stays there. */
PF_API void pf_send_person(pf_town *town, pf_people *people, int who, pf_spot spot);
/* Holds them, and has them keep next to a leader, from map to map. */
PF_API void pf_follow_person(pf_town *town, pf_people *people, int who, int leader);
/* Turns a person, held or not. */
PF_API void pf_face_person(pf_town *town, pf_people *people, int who, pf_facing facing);
/* Moves a person at once to the nearest free cell. False if there is none near. */
PF_API bool pf_put_person(pf_town *town, pf_people *people, pf_changes *changes, int who,
                          pf_spot spot);
/* Takes a person off the maps, until they are put back. */
PF_API void pf_remove_person(pf_town *town, pf_people *people, pf_changes *changes, int who);

/* ---- Trades, factions and dealings. A name that the town lacks gives false or 0. ---- */

/* Gives a person the day and the wares of a trade; NULL gives back their own. */
PF_API bool pf_set_trade(pf_town *town, pf_people *people, int who, const char *trade);
/* Sets a person's health or coins, within 0 to 32767. */
PF_API void pf_set_health(pf_town *town, pf_people *people, int who, int health);
PF_API void pf_set_coins(pf_town *town, pf_people *people, int who, int coins);

/* Whether a person is in a faction; puts them in or out. */
PF_API bool pf_in_faction(const pf_town *town, const pf_people *people, int who,
                          const char *faction);
PF_API bool pf_set_faction(pf_town *town, pf_people *people, int who, const char *faction,
                           bool member);
/* What one faction thinks of another, from -100 to 100. At -50 or less its members attack. */
PF_API int pf_faction_attitude(const pf_town *town, const pf_people *people, const char *faction,
                               const char *towards);
/* Changes that. */
PF_API bool pf_set_attitude(pf_town *town, pf_people *people, const char *faction,
                            const char *towards, int attitude);
/* What one person thinks of another: the sum over their factions, kept within -100 to 100. */
PF_API int pf_attitude(const pf_town *town, const pf_people *people, int who, int other);

/* Decides how a dealing will end: `winner` gets `amount` of the other's coins in a trade, or takes
 * that much of their health in a fight. False if `winner` is in no dealing. */
PF_API bool pf_decide_dealing(pf_town *town, pf_people *people, int winner, int amount);
/* Ends a person's dealing now, with no outcome and no news. */
PF_API void pf_cancel_dealing(pf_town *town, pf_people *people, int who);

/* ---- Choice of target, in a town or in a game's own battles ---- */

typedef enum pf_target_rule {
    PF_TARGET_NEAREST,
    PF_TARGET_WEAKEST, /* the least health */
    PF_TARGET_OWN      /* the highest score; never a negative one */
} pf_target_rule;

typedef struct pf_target {
    int32_t x, y;   /* in any units */
    int32_t health; /* one with 0 or less is never chosen */
    int32_t score;
} pf_target;

/* The position of the target that someone at (x, y) picks; PF_NOBODY if none will do. A tie goes to
 * the nearer, and then to the earlier. */
PF_API int pf_choose_target(const pf_target *targets, int count, pf_target_rule rule, int x, int y);

#endif
