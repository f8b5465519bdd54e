/* Admitting guests, passing their input on, and going on without them. */
#include "net/session.h"

#if PF_HAVE_NET

#include <pageflip/numbers.h>

enum { ROSTER_MS = 500, GREETING_MS = 2 * PATIENCE_MS };

static Link *link_in_seat(Session *session, int seat) {
    for (Link *link = session->links; link < session->links + MAX_LINKS; link++) {
        if (link->state == LINK_SEATED && link->exchange.guest == seat) {
            return link;
        }
    }
    return NULL;
}

static void send_handshake(Session *session, Link *link) {
    Handshake handshake = session->handshake;
    Message message;
    handshake.roster.seat = link->exchange.guest;
    pf__handshake_write(&handshake, &message);
    pf__link_send(session, link, &message);
}

/* ---- The lobby ---- */

static void greet(Session *session, Link *link, const Message *greeting) {
    const uint8_t *salt = pf__greeting_read(greeting);
    if (!salt || !pf__cipher_offer(&link->cipher, session->normal_code, salt) ||
        !pf__cipher_agree(&link->cipher, salt + SALT_BYTES, true)) {
        pf__link_close(session, link, END_OTHER_PROTOCOL, 0);
        return;
    }
    Message answer;
    pf__greeting_write(&link->cipher, &answer);
    pf__link_send(session, link, &answer);
    link->state = LINK_KEYED;
}

/* END_FINISHED if there is nothing against it. The code comes first, so a stranger learns nothing.
 */
static EndReason judge(Session *session, Link *link, Message *message, Application *application) {
    const Identity *own = &session->options.own.identity;
    const Roster *roster = &session->handshake.roster;
    if (!pf__may_guess(&session->guesses, link->address, session->now)) {
        return END_TOO_MANY_GUESSES;
    }
    if (!pf__decrypt(&link->cipher, message)) {
        pf__note_wrong_guess(&session->guesses, link->address, session->now);
        return END_WRONG_CODE;
    }
    if (!pf__application_read(application, message)) {
        return END_OTHER_PROTOCOL;
    }
    const Identity *other = &application->identity;
    if (memcmp(own, other, sizeof *own) != 0) {
        return own->game != other->game         ? END_OTHER_GAME
               : own->version != other->version ? END_OTHER_VERSION
                                                : END_OTHER_ASSETS;
    }
    return roster->count >= (roster->wanted ? roster->wanted : session->options.max_players)
               ? END_FULL
               : END_FINISHED;
}

static void admit(Session *session, Link *link, Message *message) {
    Roster *roster = &session->handshake.roster;
    Application application;
    EndReason refusal = judge(session, link, message, &application);
    if (refusal != END_FINISHED) {
        pf__link_close(session, link, refusal, 0);
        return;
    }
    memcpy(roster->names[roster->count], application.name, PLAYER_NAME_SIZE);
    link->exchange = (Exchange){roster->count++, true};
    link->ignores_quit = application.ignores_quit;
    link->state = LINK_SEATED;
    link->sent_at = session->now - ROSTER_MS;
}

/* Those behind move up. */
static void free_seat(Session *session, int seat) {
    Roster *roster = &session->handshake.roster;
    for (roster->count--; seat < roster->count; seat++) {
        memcpy(roster->names[seat], roster->names[seat + 1], PLAYER_NAME_SIZE);
        link_in_seat(session, seat + 1)->exchange.guest = seat;
    }
    memset(roster->names[seat], 0, PLAYER_NAME_SIZE);
}

void pf__host_begin(Session *session) {
    Handshake *handshake = &session->handshake;
    handshake->has_begun = true;
    handshake->start.ignores_quit = session->options.own.ignores_quit;
    for (int seat = 1; seat < handshake->roster.count; seat++) {
        handshake->start.ignores_quit |= link_in_seat(session, seat)->ignores_quit;
    }
    for (Link *link = session->links; link < session->links + MAX_LINKS; link++) {
        if (link->state == LINK_SEATED) {
            send_handshake(session, link);
        } else {
            pf__link_close(session, link, END_BEGUN, 0);
        }
    }
    pf__session_begin(session);
    /* The handshake may have to be sent more than once, and each guest has its game to start. */
    session->progress_at += PATIENCE_MS;
}

/* ---- Events ---- */

static void take_input(Session *session, Link *link, Message *message) {
    int desync = NO_DESYNC;
    if (!message->is_reliable && pf__decrypt(&link->cipher, message) &&
        pf__streams_read(&session->streams, &link->exchange, message, &desync)) {
        link->heard_at = session->now;
    }
    if (desync != NO_DESYNC) {
        session->desync = (Desync){desync, link->exchange.guest};
        pf__session_halt(session, END_DESYNC, desync);
    }
}

void pf__host_compare(Session *session, const Summary *own) {
    Link *link = link_in_seat(session, session->desync.seat);
    session->desync.host = *own;
    if (link) {
        pf__link_send_desync(session, link);
    } else {
        pf__session_end(session, END_DESYNC, session->end_tick);
    }
}

static void take_summary(Session *session, Link *link, Message *message) {
    Desync answer;
    if (link->exchange.guest != session->desync.seat || !message->is_reliable ||
        !pf__decrypt(&link->cipher, message) || !pf__desync_read(&answer, message)) {
        return;
    }
    session->desync.guest = answer.guest;
    pf__link_close(session, link, END_DESYNC, session->end_tick);
    for (Link *other = session->links; other < session->links + MAX_LINKS; other++) {
        if (other->state == LINK_SEATED) {
            pf__link_send_desync(session, other);
        }
    }
}

void pf__host_take(Session *session, Link *link, TransportEvent *event) {
    if (event->kind != LINK_EVENT_MESSAGE) {
        bool had_seat = link->state == LINK_SEATED && session->phase == IN_LOBBY;
        int seat = link->exchange.guest;
        *link = (Link){event->kind == LINK_EVENT_OPENED ? LINK_OPEN : LINK_UNUSED, event->address,
                       session->now};
        if (had_seat) {
            free_seat(session, seat);
        }
        if (session->phase != IN_LOBBY) {
            pf__link_close(session, link, END_BEGUN, 0);
        }
    } else if (link->state == LINK_OPEN) {
        greet(session, link, &event->message);
    } else if (link->state == LINK_KEYED) {
        admit(session, link, &event->message);
    } else if (link->state == LINK_SEATED && session->phase == PLAYING) {
        take_input(session, link, &event->message);
    } else if (link->state == LINK_SEATED && session->phase == ENDED) {
        take_summary(session, link, &event->message);
    }
}

/* A guest is dropped when the match has waited too long for it, whether it is silent or not. */
static void attend_seat(Session *session, int seat) {
    Streams *streams = &session->streams;
    Link *link = link_in_seat(session, seat);
    bool is_awaited = streams->counts[seat] <= streams->confirmed ||
                      streams->confirmed >= session->handshake.tick_limit;
    if (link && ((is_awaited && session->now - session->progress_at > PATIENCE_MS) ||
                 pf__exchange_lags(streams, &link->exchange))) {
        pf__link_close(session, link, END_DROPPED, streams->counts[seat]);
        link = NULL;
    }
    while (!link && streams->counts[seat] < streams->counts[0]) {
        pf__streams_add(streams, seat, (PlayerInput){.is_absent = true});
    }
}

void pf__host_attend(Session *session) {
    Roster *roster = &session->handshake.roster;
    for (Link *link = session->links;
         session->phase == IN_LOBBY && link < session->links + MAX_LINKS; link++) {
        if (link->state != LINK_SEATED && session->now - link->heard_at > GREETING_MS) {
            pf__link_close(session, link, END_DROPPED, 0);
        } else if (link->state == LINK_SEATED && session->now - link->sent_at >= ROSTER_MS) {
            roster->pings[link->exchange.guest] =
                session->transport->ping(session->transport, (int)(link - session->links));
            send_handshake(session, link);
        }
    }
    if (session->phase == IN_LOBBY && roster->count == roster->wanted) {
        pf__host_begin(session);
    }
    for (int seat = 1; session->phase == PLAYING && seat < roster->count; seat++) {
        attend_seat(session, seat);
    }
}

#endif
