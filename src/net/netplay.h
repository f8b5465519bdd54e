/* The input source of a networked match. Outside one, it passes on the sim's own. Call these only
 * if PF_HAVE_NET. */
#ifndef PF_NET_NETPLAY_H
#define PF_NET_NETPLAY_H

#include "net/rollback.h"
#include "net/session.h"
#include "ui/form.h"

typedef struct NetOptions {
    const char *host, *join, *code, *name; /* with neither of the first two, the player is asked */
    int players, delay;                    /* 0 players and a delay of -1 are not given */
    bool is_unattended;                    /* so it gives up on a match that does not fill */
    OpenTransport *open_transport;
} NetOptions;

typedef struct Lobby {
    char name[PLAYER_NAME_SIZE], address[256], code[CODE_SIZE];
    char port[16];
    bool has_form;    /* to come back to after a failure, instead of ending the run */
    int64_t deadline; /* for an unattended one */
    pf_error trouble;
} Lobby;

typedef struct Match {
    Rollback rollback;
    int limit;     /* of ticks */
    int max_ahead; /* of the confirmed ones; past that, it waits */
    int64_t lead;  /* over the host, in thousandths of a tick */
    bool is_leaving, shows_figures;
    int depths[2]; /* the deepest rollback in this second, and in the last */
    uint32_t absent;
} Match;

typedef struct Netplay {
    InputSource source;
    Sim *sim;
    Form *form;
    NetOptions options;
    enum { NET_OFFLINE, NET_STARTING, NET_IN_LOBBY, NET_IN_MATCH, NET_OVER } stage;
    Session *session;
    Lobby lobby;
    Match match;
} Netplay;

/* It needs no closing but its source's `stop`. */
void pf__netplay_init(Netplay *net, Sim *sim, Form *form, const NetOptions *options);

/* ---- lobby.c ---- */

void pf__lobby_open(Netplay *net);
/* Call while the form is closed. False once it is done, with a match or without. */
bool pf__lobby_waits(Netplay *net);
/* Leaves `session` only if its match has begun. It may fail the run. */
void pf__lobby_close(Netplay *net);
/* The row for the input delay. */
void pf__lobby_add_delay_row(Netplay *net);

/* ---- match.c ---- */

/* Starts the game afresh. */
void pf__match_open(Netplay *net);
/* As an InputSource's `next`. */
bool pf__match_next(Netplay *net, Tick *tick);
bool pf__match_is_over(const Netplay *net);
/* Gives why it ended early, if it did. The sim is left at the last confirmed tick. */
pf_error pf__match_close(Netplay *net);

#endif
