/* A networked match, from its first tick to its last. */
#include "net/netplay.h"

#if PF_HAVE_NET

#include <stdlib.h>

#include "base/wide.h"
#include "input/analogue.h"
#include "net/desync_fields.h"
#include "os/clock.h"
#include "sim/saves/user_files.h"

enum { MIN_AHEAD = 4, STALL_WORTH_SAYING_MS = 500 };

/* ---- Input ---- */

/* The pointer travels only while a menu is open, since every move of it costs a rollback. */
static void add_pointer(Sim *sim, const TickInput *all, PlayerInput *own) {
    if (!sim->requests.pointer || sim->options.has_monkey) {
        own->menu %= 1 << WAY_COUNT;
        return;
    }
    /* One at rest stays where it was last sent, or it would pick an item as the menu opens. */
    if (all->motion.x || all->motion.y || bit_get(all->keys, KEY_MOUSE_FIRST + PF_MOUSE_LEFT)) {
        own->pointer_x = (int16_t)all->mouse.x;
        own->pointer_y = (int16_t)all->mouse.y;
    }
    if (!menu_holds(own, MENU_FINGER)) {
        const bool left = bit_get(all->keys, KEY_MOUSE_FIRST + PF_MOUSE_LEFT);
        const bool right = bit_get(all->keys, KEY_MOUSE_FIRST + PF_MOUSE_RIGHT);
        own->menu |=
            (uint8_t)((left ? 1 << MENU_LEFT_BUTTON : 0) | (right ? 1 << MENU_RIGHT_BUTTON : 0));
    }
}

/* There is one person here, so the controls of all the game's players are theirs. */
static PlayerInput sample(Netplay *net) {
    Sim *sim = net->sim;
    PlayerInput last = pf__streams_input(&net->session->streams, sim->seat, LONGEST_MATCH);
    PlayerInput own = {.pointer_x = last.pointer_x, .pointer_y = last.pointer_y};
    if (net->form->page) {
        return own;
    }
    sim->devices.expects_text = false;
    TickInput all = pf__local_input(sim);
    net->match.shows_figures ^= sim->devices.keys[PF_KEY_F2].pressed;
    for (int i = 0; i < (sim->options.has_monkey ? 1 : sim->actions.players); i++) {
        own.actions |= all.players[i].actions;
        own.menu |= all.players[i].menu;
        pf__analogue_merge(&own, &all.players[i]);
    }
    add_pointer(sim, &all, &own);
    sim->requests.pointer = false;
    return own;
}

/* When the delay grows, one sample fills the gap; when it shrinks, none is taken for a while. */
static void give_input(Netplay *net) {
    Streams *streams = &net->session->streams;
    int seat = net->sim->seat;
    int wanted = pf_min(streams->tick + 1 + net->options.delay, net->match.limit);
    PlayerInput input = streams->counts[seat] < wanted ? sample(net) : (PlayerInput){0};
    while (streams->counts[seat] < wanted) {
        pf__streams_add(streams, seat, input);
    }
}

/* ---- What the player is told ---- */

static void tell_of_leavers(Netplay *net) {
    const Streams *streams = &net->session->streams;
    for (int player = 0; player < streams->players; player++) {
        int tick = streams->confirmed - 1;
        if (bit_get(&net->match.absent, player) ||
            !pf__streams_input(streams, player, tick).is_absent) {
            continue;
        }
        while (pf__streams_input(streams, player, tick - 1).is_absent) {
            tick--;
        }
        bit_set(&net->match.absent, player, true);
        const char *name = net->sim->start.names[player];
        pf__say(net->sim->report, "player %d left at tick %d", player + 1, tick);
        pf__notice(net->sim->report, "Player %d%s%s%s has left", player + 1, *name ? " (" : "",
                   name, *name ? ")" : "");
    }
}

static void describe_match(Netplay *net) {
    const Session *session = net->session;
    Report *report = net->sim->report;
    report->status_line[0] = 0;
    if (session->now - session->progress_at > STALL_WORTH_SAYING_MS) {
        snprintf(report->status_line, sizeof report->status_line, "Waiting for the others");
    } else if (net->match.shows_figures) {
        snprintf(report->status_line, sizeof report->status_line,
                 "ping %d ms  rollback %d  delay %d", pf__session_ping(session),
                 pf_max(net->match.depths[0], net->match.depths[1]), net->options.delay);
    }
}

/* ---- Ticks ---- */

/* The host's clock is everyone's. A guest stretches its ticks by up to a quarter to meet it, so
 * that neither has more to guess than the other. */
static void keep_in_step(Netplay *net) {
    int rate = net->sim->config.tick_rate;
    int64_t lead =
        net->session->streams.tick * INT64_C(1000) - pf__guest_host_time(net->session, rate);
    net->match.lead += (lead - net->match.lead) / 8;
    net->source.delay = clamp64(net->match.lead / 32, -250, 250) * (SECOND / rate) / 1000;
}

static bool can_advance(const Netplay *net) {
    const Streams *streams = &net->session->streams;
    return streams->tick < net->match.limit &&
           streams->tick - streams->confirmed < net->match.max_ahead &&
           !pf__session_is_backed_up(net->session) && !has_failed(net->sim->report);
}

static void catch_up(Netplay *net) {
    Session *session = net->session;
    net->match.depths[0] =
        pf_max(net->match.depths[0], pf__rollback_catch_up(&net->match.rollback));
    tell_of_leavers(net);
    if (net->sim->requests.quit) {
        net->match.limit = session->handshake.tick_limit = session->streams.confirmed;
    }
}

/* With nobody to watch, it runs all the ticks that it can between looks at the network. */
bool pf__match_next(Netplay *net, Tick *tick) {
    Sim *sim = net->sim;
    Match *match = &net->match;
    bool is_hurried = sim->options.headless;
    if (!is_hurried || !can_advance(net)) {
        pf__session_poll(net->session, is_hurried ? 1000 : 0);
        catch_up(net);
    }
    bool advances = can_advance(net);
    if (advances) {
        give_input(net);
        *tick = pf__rollback_next(&match->rollback);
    }
    if (advances && sim->now.tick % sim->config.tick_rate == 0) {
        match->depths[1] = match->depths[0];
        match->depths[0] = 0;
    }
    if (!is_hurried) {
        pf__session_poll(net->session, 0);
        describe_match(net);
    }
    if (!is_hurried && !net->session->options.is_host) {
        keep_in_step(net);
    }
    return advances;
}

bool pf__match_is_over(const Netplay *net) {
    return net->match.is_leaving || net->session->phase == ENDED ||
           net->session->streams.confirmed >= net->match.limit;
}

/* ---- Opening and closing ---- */

void pf__match_open(Netplay *net) {
    Sim *sim = net->sim;
    Session *session = net->session;
    int max_ahead = sim->options.headless ? MAX_AHEAD : sim->config.tick_rate * 2 / 5;
    sim->seat = session->handshake.roster.seat;
    pf__game_start(sim);
    pf__ticks_start(sim);
    net->match = (Match){
        .limit =
            sim->requests.quit ? 0 : pf_min(sim->options.tick_limit, session->handshake.tick_limit),
        .max_ahead = pf_clamp(max_ahead, MIN_AHEAD, MAX_AHEAD)};
    pf__rollback_open(&net->match.rollback, sim, &session->streams);
    pf__notice(sim->report, "You are player %d. F2 shows the ping.", sim->seat + 1);
}

static void explain_desync(Netplay *net, pf_error *outcome) {
    const Sim *sim = net->sim;
    Session *session = net->session;
    Rollback *rollback = &net->match.rollback;
    Summary own = pf__summary_of_tick(rollback, session->end_tick);
    pf__session_compare(session, &own);
    char fields[200];
    pf__desync_describe(sim, &session->desync, fields, sizeof fields);
    char extension[32];
    snprintf(extension, sizeof extension, "desync-p%d.replay", sim->seat + 1);
    pf_error fate;
    char *path = pf__capture_path(sim, extension, &fate);
    bool is_written =
        path && pf__input_log_write(&rollback->log, session->end_tick + 1, sim, path, &fate);
    FAIL(outcome, outcome->code, "%s%s; %s %s", outcome->message, fields,
         is_written ? "the replay is" : "there is no replay:", is_written ? path : fate.message);
    free(path);
}

/* The last ticks are not known to be alike until their checks have been compared. */
static pf_error finish(Netplay *net) {
    Session *session = net->session;
    bool is_whole = session->streams.confirmed >= net->match.limit && !has_failed(net->sim->report);
    while (is_whole && !pf__session_is_settled(session)) {
        pf__session_poll(session, 1000);
    }
    pf_error outcome = {0};
    if (session->phase == ENDED && (!is_whole || session->reason == END_DESYNC)) {
        pf__session_explain(session, &outcome);
    }
    if (session->phase == ENDED && session->reason == END_DESYNC) {
        explain_desync(net, &outcome);
    }
    pf__session_end(session, is_whole ? END_FINISHED : END_LEFT, session->streams.confirmed);
    return outcome;
}

pf_error pf__match_close(Netplay *net) {
    pf_error outcome = finish(net);
    pf__rollback_close(&net->match.rollback);
    net->sim->report->status_line[0] = 0;
    net->sim->seat = -1;
    return outcome;
}

#endif
