/* Joining a host, and following its clock. */
#include "net/session.h"

#if PF_HAVE_NET

static void greet(Session *session, Link *link) {
    Message greeting;
    link->state = LINK_OPEN;
    link->heard_at = session->now;
    pf__cipher_offer(&link->cipher, session->normal_code, NULL);
    pf__greeting_write(&link->cipher, &greeting);
    pf__link_send(session, link, &greeting);
}

static void apply(Session *session, Link *link, const Message *greeting) {
    const uint8_t *salt = pf__greeting_read(greeting);
    if (!salt || !pf__cipher_agree(&link->cipher, salt + SALT_BYTES, false)) {
        pf__session_end(session, END_OTHER_PROTOCOL, 0);
        return;
    }
    Message application;
    link->state = LINK_KEYED;
    pf__application_write(&session->options.own, &application);
    pf__link_send(session, link, &application);
}

static bool take_handshake(Session *session, Link *link, const Message *message) {
    Handshake handshake = {0};
    if (!pf__handshake_read(&handshake, message) ||
        handshake.roster.count > session->options.max_players) {
        pf__run_start_free(&handshake.start);
        return false;
    }
    session->handshake = handshake;
    session->phase = IN_LOBBY;
    link->state = LINK_SEATED;
    link->exchange = (Exchange){handshake.roster.seat};
    if (handshake.has_begun) {
        pf__session_begin(session);
    }
    return true;
}

static bool take_in_play(Session *session, Link *link, const Message *message) {
    if (!message->is_reliable) {
        return pf__streams_read(&session->streams, &link->exchange, message, &(int){0});
    }
    if (!pf__desync_read(&session->desync, message)) {
        return false;
    }
    pf__session_halt(session, END_DESYNC, session->desync.tick);
    return true;
}

static void take_encrypted(Session *session, Link *link, Message *message) {
    if (session->phase != ENDED && pf__decrypt(&link->cipher, message) &&
        (session->phase == PLAYING
             ? take_in_play(session, link, message)
             : message->is_reliable && take_handshake(session, link, message))) {
        link->heard_at = session->now;
    }
}

void pf__guest_compare(Session *session, const Summary *own) {
    Link *link = session->links;
    if (link->state == LINK_SEATED && session->desync.seat == link->exchange.guest) {
        session->desync.guest = *own;
        pf__link_send_desync(session, link);
    } else {
        pf__session_end(session, END_DESYNC, session->end_tick);
    }
}

void pf__guest_take(Session *session, Link *link, TransportEvent *event) {
    if (event->kind == LINK_EVENT_OPENED && session->phase == DIALLING) {
        greet(session, link);
    } else if (event->kind == LINK_EVENT_CLOSED) {
        uint32_t reason = event->word % (1 << END_REASON_BITS);
        link->state = LINK_UNUSED;
        pf__session_end(session, reason < END_COUNT ? (EndReason)reason : END_OTHER_PROTOCOL,
                        reason == END_DESYNC ? (int)(event->word >> END_REASON_BITS)
                                             : session->streams.confirmed);
    } else if (link->state == LINK_OPEN) {
        apply(session, link, &event->message);
    } else if (link->state == LINK_KEYED || link->state == LINK_SEATED) {
        take_encrypted(session, link, &event->message);
    }
}

/* A host that has gone is not waited for to hear goodbye. */
void pf__guest_attend(Session *session) {
    Link *link = session->links;
    bool is_playing = session->phase == PLAYING;
    bool is_silent = session->now - link->heard_at > (is_playing ? PATIENCE_MS : 2 * PATIENCE_MS);
    bool is_stuck = is_playing && session->now - session->progress_at > 3 * PATIENCE_MS;
    if (session->phase != ENDED && (is_silent || is_stuck)) {
        pf__session_end(session, END_SILENCE, session->streams.confirmed);
        link->state = LINK_UNUSED;
    }
}

int64_t pf__guest_host_time(const Session *session, int tick_rate) {
    const Link *link = session->links;
    int64_t age = session->now - link->heard_at + pf__session_ping(session) / 2;
    return link->exchange.other_tick * INT64_C(1000) + age * tick_rate;
}

#endif
