/* One machine's part in a match, from dialling to hanging up. It knows of input and checks, and
 * nothing of the game.
 *
 * Guests talk only to the host, who passes their input on. So the host alone decides on which tick
 * a player has left, and no guest listens on a port. */
#ifndef PF_NET_SESSION_H
#define PF_NET_SESSION_H

#include "net/desync.h"
#include "net/guesses.h"
#include "net/handshake.h"
#include "net/streams.h"

/* Why a link is closed. It travels, with a tick above it, so the numbers are for good. */
typedef enum EndReason {
    END_SILENCE,
    END_OTHER_PROTOCOL,
    END_WRONG_CODE,
    END_TOO_MANY_GUESSES,
    END_OTHER_GAME,
    END_OTHER_VERSION,
    END_OTHER_ASSETS,
    END_FULL,
    END_BEGUN,
    END_DROPPED,
    END_DESYNC,
    END_LEFT,
    END_FINISHED,
    END_COUNT
} EndReason;

typedef enum Phase { DIALLING, IN_LOBBY, PLAYING, ENDED } Phase;

typedef struct Link {
    enum { LINK_UNUSED, LINK_OPEN, LINK_KEYED, LINK_SEATED, LINK_CLOSING } state;
    uint32_t address;
    int64_t heard_at, sent_at;
    int changes_sent;
    bool ignores_quit;
    Cipher cipher;
    Exchange exchange;
} Link;

typedef struct SessionOptions {
    const char *place, *code; /* a host with no code makes one */
    OpenTransport *open_transport;
    bool is_host;
    bool is_hurried; /* it plays as fast as it can, so a change is not worth a message of its own */
    Application own;
    int max_players;
    uint32_t actions_in_use;
    /* The host's to give. */
    int wanted_players, tick_limit;
    const RunStart *start;
} SessionOptions;

typedef struct Session {
    SessionOptions options;
    char code[CODE_SIZE], normal_code[CODE_SIZE];
    Transport *transport;
    int64_t now; /* milliseconds, at the last poll */
    Link links[MAX_LINKS];
    Guesses guesses;

    Phase phase;
    Handshake handshake;
    Streams streams;
    int last_confirmed;
    int64_t progress_at; /* when that last rose */
    EndReason reason;
    int end_tick;
    Desync desync; /* with END_DESYNC, as much as has been told of it */
} Session;

Session *pf__session_open(const SessionOptions *options, pf_error *error);
/* Says goodbye, and waits a moment for that to be heard. */
void pf__session_close(Session *session);
/* Sends what is due and takes what has come, sleeping up to this long if nothing has. */
void pf__session_poll(Session *session, int milliseconds);
/* Whether the others need nothing more from a machine that has run its last tick. */
bool pf__session_is_settled(const Session *session);
/* Whether a guest should wait for the host to compare its checks, before it makes more. */
bool pf__session_is_backed_up(const Session *session);
/* The longest round trip that this machine has. */
int pf__session_ping(const Session *session);
/* After END_DESYNC: trades summaries of the state at that tick with the others, and hangs up. It
 * waits a few seconds at most. */
void pf__session_compare(Session *session, const Summary *own);
/* A sentence for how it ended. */
void pf__session_explain(const Session *session, pf_error *error);

/* For the host, with two or more in the lobby. */
void pf__host_begin(Session *session);
/* For a guest: where the host is by now, in thousandths of a tick. */
int64_t pf__guest_host_time(const Session *session, int tick_rate);

/* ---- Between this module's own files ---- */

enum { PATIENCE_MS = 5000, END_REASON_BITS = 5 };

void pf__session_end(Session *session, EndReason reason, int tick);
/* Ends the match, but leaves the links open for pf__session_compare. */
void pf__session_halt(Session *session, EndReason reason, int tick);
void pf__session_begin(Session *session);
void pf__link_close(Session *session, Link *link, EndReason reason, int tick);
void pf__link_send(Session *session, Link *link, Message *message);
void pf__link_send_desync(Session *session, Link *link);

void pf__host_take(Session *session, Link *link, TransportEvent *event);
void pf__host_attend(Session *session);
void pf__host_compare(Session *session, const Summary *own);
void pf__guest_take(Session *session, Link *link, TransportEvent *event);
void pf__guest_attend(Session *session);
void pf__guest_compare(Session *session, const Summary *own);

#endif
