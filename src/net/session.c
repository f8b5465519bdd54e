/* What a host and a guest do alike. */
#include "net/session.h"

#if PF_HAVE_NET

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "os/clock.h"

enum {
    REPEAT_MS = 30, /* between messages of input */
    SOONEST_MS = 8, /* even if an action has changed */
    GOODBYE_MS = 3000,
    COMPARING_MS = 3000, /* under PATIENCE_MS, since the other guests hear nothing meanwhile */
    MAX_EVENTS_A_POLL = 64
};

static int64_t milliseconds_now(void) { return pf__clock_now() / 1000000; }

/* The handshake have to fit in one message, whatever the guests are called. */
static bool copy_handshake(Session *session, pf_error *error) {
    const SessionOptions *options = &session->options;
    Handshake *handshake = &session->handshake;
    *handshake = (Handshake){
        {PF_MAX_PLAYERS}, true, pf_min(options->tick_limit, LONGEST_MATCH), {options->start->seed}};
    for (int i = 0; i < options->start->params.count; i++) {
        const NamedValue *param = &options->start->params.items[i];
        if (!pf__named_put(&handshake->start.params, span_of(param->name),
                           span_of((const char *)param->value.data), error)) {
            return false;
        }
    }
    Message message;
    pf__handshake_write(handshake, &message);
    handshake->has_begun = false;
    handshake->roster = (Roster){1, options->wanted_players};
    memcpy(handshake->roster.names[0], options->own.name, PLAYER_NAME_SIZE);
    return message.size + sizeof handshake->roster.names < MESSAGE_CAPACITY ||
           FAIL(error, PF_ERROR_LIMIT,
                "the values of --set are over a match's limit of about 1,000 bytes");
}

static bool choose_code(Session *session, pf_error *error) {
    const char *given = session->options.code;
    if (!pf__cipher_start()) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "the system gives no random numbers");
    }
    if (given) {
        pf__text_copy(session->code, CODE_SIZE, given);
    } else {
        pf__code_make(session->code);
    }
    return pf__code_normal(session->normal_code, given ? given : session->code) ||
           FAIL(error, PF_ERROR_ARGUMENT, "a code has 1 to %d letters", CODE_SIZE - 1);
}

Session *pf__session_open(const SessionOptions *options, pf_error *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        FAIL_MEMORY(error);
        return NULL;
    }
    session->options = *options;
    session->phase = options->is_host ? IN_LOBBY : DIALLING;
    if (choose_code(session, error) && (!options->is_host || copy_handshake(session, error))) {
        session->transport = options->open_transport(options->place, options->is_host, error);
    }
    session->now = session->links[0].heard_at = milliseconds_now();
    if (!session->transport) {
        pf__run_start_free(&session->handshake.start);
        free(session);
        return NULL;
    }
    return session;
}

/* ---- Links ---- */

void pf__link_close(Session *session, Link *link, EndReason reason, int tick) {
    if (link->state != LINK_UNUSED && link->state != LINK_CLOSING) {
        link->state = LINK_CLOSING;
        session->transport->close(session->transport, (int)(link - session->links),
                                  reason | (uint32_t)tick << END_REASON_BITS);
    }
}

void pf__link_send(Session *session, Link *link, Message *message) {
    if (link->state != LINK_OPEN) {
        pf__encrypt(&link->cipher, message);
    }
    session->transport->send(session->transport, (int)(link - session->links), message);
    link->sent_at = session->now;
}

void pf__link_send_desync(Session *session, Link *link) {
    Message message;
    pf__desync_write(&session->desync, &message);
    pf__link_send(session, link, &message);
}

static void send_input(Session *session, Link *link) {
    int changes = 0;
    for (int player = 0; player < session->streams.players; player++) {
        changes += goes_out(&link->exchange, player) ? session->streams.changes[player] : 0;
    }
    bool is_urgent = changes != link->changes_sent && !session->options.is_hurried;
    if (session->now - link->sent_at >= (is_urgent ? SOONEST_MS : REPEAT_MS)) {
        Message message;
        pf__streams_write(&session->streams, &link->exchange, &message);
        pf__link_send(session, link, &message);
        link->changes_sent = changes;
    }
}

static int count_links(const Session *session, bool only_seated) {
    int count = 0;
    for (const Link *link = session->links; link < session->links + MAX_LINKS; link++) {
        count += only_seated ? link->state == LINK_SEATED : link->state != LINK_UNUSED;
    }
    return count;
}

/* ---- A match's course ---- */

void pf__session_begin(Session *session) {
    const Roster *roster = &session->handshake.roster;
    RunStart *start = &session->handshake.start;
    start->has_seed = true;
    start->online_players = session->streams.players = roster->count;
    memcpy(start->names, roster->names, sizeof start->names);
    session->streams.actions_in_use = session->options.actions_in_use;
    session->progress_at = session->now;
    session->phase = PLAYING;
}

void pf__session_halt(Session *session, EndReason reason, int tick) {
    if (session->phase != ENDED) {
        session->phase = ENDED;
        session->reason = reason;
        session->end_tick = tick;
    }
}

void pf__session_end(Session *session, EndReason reason, int tick) {
    pf__session_halt(session, reason, tick);
    for (Link *link = session->links; link < session->links + MAX_LINKS; link++) {
        pf__link_close(session, link, reason, tick);
    }
}

static void attend(Session *session) {
    if (session->streams.confirmed != session->last_confirmed) {
        session->last_confirmed = session->streams.confirmed;
        session->progress_at = session->now;
    }
    (session->options.is_host ? pf__host_attend : pf__guest_attend)(session);
    for (Link *link = session->links;
         session->phase == PLAYING && link < session->links + MAX_LINKS; link++) {
        if (link->state == LINK_SEATED) {
            send_input(session, link);
        }
    }
    session->transport->flush(session->transport);
}

/* Timeouts are judged last, so that a pause of this machine's own is not blamed on another. */
void pf__session_poll(Session *session, int milliseconds) {
    Transport *transport = session->transport;
    TransportEvent event;
    bool has_event = transport->poll(transport, &event);
    if (!has_event && milliseconds > 0) {
        transport->wait(transport, pf_min(milliseconds, SOONEST_MS / 2));
        has_event = transport->poll(transport, &event);
    }
    for (int i = 1; has_event;
         has_event = i++ < MAX_EVENTS_A_POLL && transport->poll(transport, &event)) {
        Link *link = &session->links[event.link];
        session->now = milliseconds_now();
        (session->options.is_host ? pf__host_take : pf__guest_take)(session, link, &event);
    }
    session->now = milliseconds_now();
    attend(session);
}

/* A guest has had its last check agreed. The host waits for each to say so, by leaving. */
bool pf__session_is_settled(const Session *session) {
    return session->phase == ENDED ||
           (session->options.is_host
                ? count_links(session, true) == 0
                : session->links[0].exchange.agreed >= session->streams.confirmed);
}

/* Hanging up drops what has not yet arrived, so whoever hears last does it. */
void pf__session_compare(Session *session, const Summary *own) {
    (session->options.is_host ? pf__host_compare : pf__guest_compare)(session, own);
    for (int64_t until = milliseconds_now() + COMPARING_MS;
         count_links(session, true) > 0 && session->now < until;) {
        pf__session_poll(session, COMPARING_MS);
    }
    pf__session_end(session, END_DESYNC, session->end_tick);
}

bool pf__session_is_backed_up(const Session *session) {
    return !session->options.is_host &&
           session->streams.tick - session->links[0].exchange.agreed >= 3 * MAX_AHEAD;
}

int pf__session_ping(const Session *session) {
    int longest = 0;
    for (int i = 0; i < MAX_LINKS; i++) {
        longest = session->links[i].state == LINK_SEATED
                      ? pf_max(longest, session->transport->ping(session->transport, i))
                      : longest;
    }
    return longest;
}

void pf__session_close(Session *session) {
    if (!session) {
        return;
    }
    pf__session_end(session, END_LEFT, session->streams.confirmed);
    for (int64_t until = milliseconds_now() + GOODBYE_MS;
         count_links(session, false) > 0 && session->now < until;) {
        pf__session_poll(session, GOODBYE_MS);
    }
    session->transport->destroy(session->transport);
    pf__run_start_free(&session->handshake.start);
    free(session);
}

void pf__session_explain(const Session *session, pf_error *error) {
    static const char *const reasons[END_COUNT] = {
        [END_SILENCE] = "the host stopped answering",
        [END_OTHER_PROTOCOL] = "the host has another version of Pageflip",
        [END_WRONG_CODE] = "the code is wrong",
        [END_TOO_MANY_GUESSES] = "too many wrong codes have been tried; wait a few seconds",
        [END_OTHER_GAME] = "the host is playing another game",
        [END_OTHER_VERSION] = "the host has another version of this game",
        [END_OTHER_ASSETS] = "the host has other assets; both need the same files and mods",
        [END_FULL] = "the match is full",
        [END_BEGUN] = "the match has begun",
        [END_DROPPED] = "the host heard too little from this machine, and went on without it",
        [END_DESYNC] = "desync: the machines' states differ",
        [END_LEFT] = "the host left",
        [END_FINISHED] = "the match is over"};
    bool never_answered = session->reason == END_SILENCE && session->handshake.roster.count == 0;
    const char *reason = never_answered ? "nobody answers there" : reasons[session->reason];
    if (session->handshake.has_begun) {
        FAIL(error, PF_ERROR_SYSTEM, "%s at tick %d", reason, session->end_tick);
    } else {
        FAIL(error, PF_ERROR_SYSTEM, "%s: %s", session->options.place, reason);
    }
}

#endif
