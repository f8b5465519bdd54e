/* Replays: a run's seed, outside data and input, as text. docs/replays.md has the format. */
#ifndef PF_SIM_REPLAY_REPLAY_H
#define PF_SIM_REPLAY_REPLAY_H

#include <stdio.h>

#include "input/actions.h"
#include "input/tick_input.h"
#include "sim/saves/save.h"

enum { REPLAY_VERSION = 3, CHECKS_PER_LINE = 60, PLAYER_NAME_SIZE = PF_MAX_NAME_BYTES + 1 };

typedef struct NamedValue {
    char *name;
    pf_bytes value; /* a zero byte follows it */
    char *notes;    /* of a save; or NULL */
    int tick;       /* from which it holds */
    bool was_read;
    bool is_damaged;  /* a save that was there, and could not be read */
    bool spares_file; /* a save that is not to be written over its file */
    bool is_failing;  /* a slot that cannot be written */
} NamedValue;

static inline SaveContents contents_of(const NamedValue *save) {
    return (SaveContents){{(const char *)save->value.data, save->value.size},
                          span_of(save->notes ? save->notes : "")};
}

/* Starts zeroed. */
typedef struct NamedValues {
    NamedValue *items;
    int count, capacity;
} NamedValues;

/* Names match in any letter case; NULL if there is none. */
NamedValue *pf__named_find(const NamedValues *values, Span name);
/* Adds or replaces a value, as a copy. Fails past a limit on their number. */
bool pf__named_put(NamedValues *values, Span name, Span value, pf_error *error);
/* The same with notes; gives the item, or NULL. */
NamedValue *pf__named_store(NamedValues *values, Span name, SaveContents contents, pf_error *error);
/* Adds one more, even if the name is there already. */
NamedValue *pf__named_append(NamedValues *values, Span name, SaveContents contents,
                             pf_error *error);
/* Makes `to` a copy. */
bool pf__named_copy(NamedValues *to, const NamedValues *from, pf_error *error);
void pf__named_free(NamedValues *values);

/* All that reaches a game from outside, but for input. Saves are as they were before the run. */
typedef struct RunStart {
    uint64_t seed;
    bool has_seed;
    bool ignores_quit;
    const char *game_version; /* whose rules it goes by; borrowed, or NULL */
    NamedValues params, saves;
    /* In order of time: what other programs saved, and where writes began or ceased to fail. */
    NamedValues changes, failures;
    int online_players; /* 0 for a run on one machine */
    char names[PF_MAX_PLAYERS][PLAYER_NAME_SIZE];
} RunStart;

void pf__run_start_free(RunStart *start);
/* Takes as much of a player's name as fits, without what could steer a terminal. */
void pf__player_name(char name[PLAYER_NAME_SIZE], Span given);

/* ---- Reading ---- */

/* A byte for each field of the state after a tick, as hex. */
typedef struct ReplayDigests {
    int tick;
    Span hex;
} ReplayDigests;

typedef struct Replay {
    int version;
    char *game_version; /* of its `version` line; or NULL */
    bool was_recorded;  /* it has checks, even if they are ignored */
    RunStart start;
    Span layout; /* of the state that the checks are of; or empty */
    int layout_line;
    int ticks;
    struct ReplayChange *changes;
    int change_count, change_capacity;
    struct ReplayCheck *checks; /* one for each tick from 0, as far as they go */
    int check_count, check_capacity;
    ReplayDigests *digests;
    int digest_count, digest_capacity;
    /* How far it has been played. */
    int next_change;
    TickInput held;
} Replay;

/* Reads all of a replay for the game `id`. Its bytes must outlast it. Free it even on failure. */
bool pf__replay_parse(Replay *replay, const void *bytes, size_t size, const char *id,
                      const Actions *actions, pf_error *error);
/* The input of the next tick, which must be `tick`. */
TickInput pf__replay_play(Replay *replay, int tick);
/* Compares the state's hash after a tick with the stored one. Gives 0 if they agree or there is
 * none, and otherwise the check's line. */
int pf__replay_check(const Replay *replay, int tick, uint64_t hash);
/* The first from that tick on; NULL if there is none. */
const ReplayDigests *pf__replay_digests(const Replay *replay, int tick);
/* Reads up to `size` bytes of hex, and gives how many there were before anything else. */
size_t pf__replay_read_hex(Span hex, uint8_t *bytes, size_t size);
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

/* `layout` is that of the state, or NULL. */
void pf__replay_begin(ReplayWriter *writer, FILE *stream, const char *id, const Actions *actions,
                      const RunStart *start, const char *layout);
/* Each adds an item that has joined the RunStart since: to `saves`, `changes` or `failures`. */
void pf__replay_add_save(ReplayWriter *writer, const NamedValue *save);
void pf__replay_add_change(ReplayWriter *writer, const NamedValue *save);
void pf__replay_add_failure(ReplayWriter *writer, const NamedValue *slot);
/* Adds the next tick, with the state's hash after it. */
void pf__replay_add(ReplayWriter *writer, const TickInput *input, uint64_t hash);
/* Adds the digests of the state's fields after the last tick that was added. */
void pf__replay_add_digests(ReplayWriter *writer, const uint8_t *digests, int count);
void pf__replay_end(ReplayWriter *writer);
/* Ends it with one more tick, if `input` is not NULL, that has no check. */
void pf__replay_end_in_tick(ReplayWriter *writer, const TickInput *input);

/* Writes a replay's text again, with the checks of a whole recording of it. */
void pf__replay_renew(FILE *stream, const Replay *old, Span old_text, Span recording);

#endif
