/* Events written in Lua, and the variables that outlast them. docs/scripts.md has the language and
 * the standard commands.
 *
 * An event's name is "FILE", which runs FILE.lua, or "FILE.FUNCTION", which then calls that global
 * function too. One event runs at a time, and the others wait their turn.
 */
#ifndef PF_SCRIPT_H
#define PF_SCRIPT_H

#include "base.h"
#include "numbers.h"
#include "people.h"
#include "ui.h"

/* ---- Variables ----
 *
 *     pf_variables variables[PF_VARIABLES(200)];                       in the state
 *     pf_reset_variables(game->variables, sizeof game->variables);     in init; or pf_reset_game
 *
 * Each is a whole number, and 0 until it is set; one that is 0 takes no place. Names match in any
 * letter case. What the player carries is counted in variables named "item:NAME". */

enum { PF_MAX_VARIABLE_BYTES = 43 };

typedef struct pf_variables {
    char name[PF_MAX_VARIABLE_BYTES + 1];
    int32_t value;
} pf_variables;

/* The length of an array that holds this many. */
#define PF_VARIABLES(capacity) ((capacity) + 1)

/* Empties a table of `size` bytes. Until this is called, its capacity is 0. */
PF_API void pf_reset_variables(pf_variables *variables, size_t size);
/* A variable's value. */
PF_API int pf_variable(const pf_variables *variables, const char *name);
/* Changes it. False, with a warning, if the table is full or the name is empty or too long. */
PF_API bool pf_set_variable(pf_variables *variables, const char *name, int value);
/* For lists: the variable at `index`, from 0 and in the order of names, among those that start with
 * `prefix`; NULL past the last. */
PF_API const pf_variables *pf_variable_by_index(const pf_variables *variables, const char *prefix,
                                                int index);

/* ---- Events ---- */

enum {
    PF_MAX_EVENT_BYTES = 47, /* of an event's name, its subject, or a battle's name */
    PF_MAX_EVENTS = 16,      /* running and waiting */
    PF_JOURNAL_BYTES = 4096
};

typedef struct pf_event {
    char name[PF_MAX_EVENT_BYTES + 1];
    char subject[PF_MAX_EVENT_BYTES + 1]; /* who or what it is about: the script's argument */
} pf_event;

/* All of the scripts' progress: a plain value for the state, idle while zeroed. Draw `dialogue`,
 * and read `battle`, `running` and `count`; the rest is the library's. */
typedef struct pf_events {
    pf_dialogue dialogue;
    char battle[PF_MAX_EVENT_BYTES + 1]; /* that a script waits for, or ""; see pf_end_battle */
    int32_t running;                     /* whether queue[0] has begun */
    int32_t count;
    pf_event queue[PF_MAX_EVENTS];
    struct {
        struct {
            uint32_t map;
            int32_t minute;           /* 1 + that at which triggers last looked */
            uint16_t borrowed[16][2]; /* 1 + each person that is held, and 1 + their leader */
        } town;
        pf_rng rng;
        int32_t ticks, notes[4], journal_size;
        uint8_t journal[PF_JOURNAL_BYTES];
    } opaque;
} pf_events;

/* ---- A game's own commands ---- */

enum { PF_MAX_ARGUMENTS = 32, PF_MAX_RESULT_BYTES = 255 };

typedef enum pf_value_kind { PF_NIL, PF_BOOL, PF_NUMBER, PF_TEXT } pf_value_kind;

typedef struct pf_value {
    pf_value_kind kind;
    int32_t number;   /* true is 1 */
    const char *text; /* "" unless it is text */
} pf_value;

/* A script's call of a command. It lasts until the command's function returns. */
typedef struct pf_call {
    pf_app *app;
    void *state;
    const pf_value *arguments; /* PF_MAX_ARGUMENTS of them; those past `count` are nil */
    int count;
    int ticks;      /* since the script made the call: start things at 0 */
    int32_t *notes; /* four numbers in the state, for a command that waits; zeros at first */
} pf_call;

typedef struct pf_command {
    const char *name;
    /* A letter for each: 't' text, 'n' a whole number, 'b' true or false, 'v' any of these. Those
     * after a '?' may be left out, and a final '*' repeats the last. They are checked for you. */
    const char *arguments;
    /* Returns true when it is done. Until then the script waits, and it is called on every tick. */
    bool (*run)(pf_call *call);
} pf_command;

/* Each gives the script a result in place of nil, and returns true for `run` to return. */
PF_API bool pf_return_bool(pf_call *call, bool value);
PF_API bool pf_return_number(pf_call *call, int value);
PF_API bool pf_return_text(pf_call *call, const char *text);
/* Stops the event with a warning that names the script's file and line. Returns true. */
PF_API bool pf_return_error(pf_call *call, const char *format, ...) PF_PRINTF(2);

/* ---- In an app ---- */

/* All that these point to must last. If `events` is NULL, it and any of `variables`, `people` and
 * `changes` that are NULL are found in the state, as pf_reset_game finds them. */
typedef struct pf_scripts {
    const char *folder; /* default "scripts" */
    pf_events *events;
    pf_variables *variables;
    const pf_look *look;        /* that the dialogue is drawn with */
    const pf_command *commands; /* ends with a zeroed one; they may replace standard ones */
    /* For the commands that move people, and for triggers; default none. */
    pf_town *town;
    pf_people *people;
    pf_changes *changes;
    const char *player; /* that person's name */
} pf_scripts;

/* Loads every .lua file in the folder; one with a fault gives a warning. If it is called again
 * during an event, that event ends on the old files. */
PF_API void pf_load_scripts(pf_app *app, const pf_scripts *scripts);
/* Whether there is a script for an event's name. It does not look for the function. */
PF_API bool pf_has_event(const pf_app *app, const char *name);
/* Puts an event in the queue; `subject` may be NULL. False, with a warning, if that is full. */
PF_API bool pf_start_event(pf_app *app, const char *name, const char *subject);
/* Call it on every tick. While it returns true, the player's input belongs to an event. */
PF_API bool pf_run_events(pf_app *app);
/* Starts the "talk" event of the person or the object that the player faces, also across a tile of
 * class "counter". False if there is none. */
PF_API bool pf_talk(pf_app *app);
/* The event and subject that pf_talk would start, for a hint; both "" if there is none. */
PF_API pf_event pf_talk_event(const pf_app *app);
/* Starts the events of what the player has touched, of a map that they have entered, and of the
 * clock and tasks. Give it the news from each pf_update_people. */
PF_API void pf_trigger_events(pf_app *app, pf_news_list news);
/* Lets the script that began a battle go on; its `battle` returns `won`. */
PF_API void pf_end_battle(pf_events *events, bool won);

#endif
