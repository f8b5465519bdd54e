/* Each player's input, tick by tick, and the message that carries it.
 *
 * A message repeats all that the other end has not yet acknowledged, so a lost one needs no asking
 * for. A guest's has a place for its own input alone; the host's carries everyone else's.
 *
 *   the sender's tick
 *   for each player: if it goes this way, its first tick, a count of runs and the runs;
 *                    if not, how many ticks of it have arrived
 *   from a guest: a first tick, a count and that many checks; from the host, how many it agrees
 * with
 *
 * Ticks are their low 16 bits. A run is a byte, with its length less one and three flags; the last
 * of those says that a byte of rarer flags follows. Then comes whatever has changed since the run
 * before. */
#ifndef PF_NET_STREAMS_H
#define PF_NET_STREAMS_H

#include "input/tick_input.h"
#include "net/message.h"

/* An honest peer is at most twice MAX_AHEAD and MAX_INPUT_DELAY from any other. */
enum { RING_TICKS = 1024, MAX_AHEAD = 120, NO_DESYNC = -1 };

typedef struct Streams {
    int players;
    uint32_t actions_in_use;
    int tick;      /* the next that this machine will show */
    int confirmed; /* ticks that it has run with everyone's real input */
    int counts[PF_MAX_PLAYERS];
    PlayerInput inputs[PF_MAX_PLAYERS][RING_TICKS];
    uint16_t checks[RING_TICKS]; /* of the state after each confirmed tick */
    int changes[PF_MAX_PLAYERS]; /* of actions so far, which are worth sending at once */
} Streams;

/* How far the host and one guest have got with each other. Starts zeroed, but for the first two. */
typedef struct Exchange {
    int guest;
    bool is_host; /* this end */
    int acknowledged[PF_MAX_PLAYERS];
    int agreed; /* ticks whose checks match */
    int other_tick;
} Exchange;

static inline bool same_input(PlayerInput a, PlayerInput b) {
    return memcmp(&a, &b, sizeof a) == 0;
}
static inline bool goes_out(const Exchange *exchange, int player) {
    return (player == exchange->guest) != exchange->is_host;
}

void pf__streams_add(Streams *streams, int player, PlayerInput input);
/* The real input if it has come, and otherwise a guess: the last that has. */
PlayerInput pf__streams_input(const Streams *streams, int player, int tick);
/* The ticks for which everyone's has come. */
int pf__streams_known(const Streams *streams);

void pf__streams_write(const Streams *streams, const Exchange *exchange, Message *message);
/* Takes all of a message or, if any of it is unsound, nothing. `desync` becomes the first tick
 * whose checks differ, or NO_DESYNC. */
bool pf__streams_read(Streams *streams, Exchange *exchange, const Message *message, int *desync);
/* Whether the other end is so far behind that what it lacks will soon be gone. */
bool pf__exchange_lags(const Streams *streams, const Exchange *exchange);

#endif
