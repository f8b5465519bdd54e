/* Replays: a run's seed, outside data and input, as text. docs/replays.md has the format. */
#ifndef PF_FORMATS_REPLAY_H
#define PF_FORMATS_REPLAY_H

#include <stdio.h>

#include "input/actions.h"
#include "input/tick_input.h"

enum { REPLAY_VERSION = 1, CHECKS_PER_LINE = 60, PLAYER_NAME_SIZE = PF_MAX_NAME_BYTES + 1 };

typedef struct NamedValue {
    char *name;
    pf_bytes value; /* a zero byte follows it */
    bool was_read;
    bool is_damaged;  /* a save that was there, and could not be read */
    bool spares_file; /* a save that is not to be written over its file */
} NamedValue;

/* Starts zeroed. */
typedef struct NamedValues {
    NamedValue *items;
    int count, capacity;
} NamedValues;

/* Names match in any letter case; NULL if there is none. */
NamedValue *pf__named_find(const NamedValues *values, Span name);
/* Adds or replaces a value, as a copy. Fails past a limit on their number. */
bool pf__named_put(NamedValues *values, Span name, Span value, pf_error *error);
void pf__named_free(NamedValues *values);

/* All that reaches a game from outside, but for input. Saves are as they were before the run. */
typedef struct RunStart {
    uint64_t seed;
    bool has_seed;
    bool ignores_quit;
    NamedValues params, saves;
    int online_players; /* 0 for a run on one machine */
    char names[PF_MAX_PLAYERS][PLAYER_NAME_SIZE];
} RunStart;

void pf__run_start_free(RunStart *start);
/* Takes as much of a player's name as fits, without what could steer a terminal. */
void pf__player_name(char name[PLAYER_NAME_SIZE], Span given);

/* ---- Reading ---- */

typedef struct Replay {
    RunStart start;
    int ticks;
    struct ReplayChange *changes;
    int change_count, change_capacity;
    struct ReplayCheck *checks; /* one for each tick from 0, as far as they go */
    int check_count, check_capacity;
    /* How far it has been played. */
    int next_change;
    TickInput held;
} Replay;

/* Reads all of a replay for the game `id`. Its bytes must outlast it. Free it even on failure. */
bool pf__replay_parse(Replay *replay, const void *bytes, size_t size, const char *id,
                      const Actions *actions, pf_error *error);
/* The input of the next tick, which must be `tick`. */
TickInput pf__replay_play(Replay *replay, int tick);
/* Compares the state's hash after a tick with the stored one, if there is one. */
bool pf__replay_check(const Replay *replay, int tick, uint64_t hash, pf_error *error);
void pf__replay_free(Replay *replay);

/* ---- Writing ---- */

/* It writes as it goes; the caller checks the stream at the end. */
typedef struct ReplayWriter {
    FILE *stream;
    const Actions *actions;
    TickInput last;
    int ticks;
    bool line_begun;
    bool omits_checks; /* may be set after pf__replay_begin */
    uint16_t checks[CHECKS_PER_LINE];
} ReplayWriter;

void pf__replay_begin(ReplayWriter *writer, FILE *stream, const char *id, const Actions *actions,
                      const RunStart *start);
/* Adds a save that was first read after the start. */
void pf__replay_add_save(ReplayWriter *writer, const NamedValue *save);
/* Adds the next tick, with the state's hash after it. */
void pf__replay_add(ReplayWriter *writer, const TickInput *input, uint64_t hash);
void pf__replay_end(ReplayWriter *writer);

#endif
