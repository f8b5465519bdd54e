/* The way from play on one machine, through the lobby and a match, and back. */
#include "net/netplay.h"

#if PF_HAVE_NET

#include "os/clock.h"

#define MILLISECOND (SECOND / 1000)

/* The host's seed and values take the place of this machine's, or give it back. */
static void swap_starts(Sim *sim, Session *session) {
    RunStart own = sim->start;
    sim->start = session->handshake.start;
    session->handshake.start = own;
    sim->start.game_version = sim->config.version;
}

static void compare_params(Sim *sim, const NamedValues *own) {
    for (int i = 0; i < own->count; i++) {
        const NamedValue *param = &own->items[i];
        NamedValue *hosts = pf__named_find(&sim->start.params, span_of(param->name));
        if (hosts &&
            strcmp((const char *)hosts->value.data, (const char *)param->value.data) == 0) {
            hosts->was_read = param->was_read;
        } else {
            pf__warn(sim->report, "--set %s: only the host's values count", param->name);
        }
    }
}

static void leave_lobby(Netplay *net) {
    pf__lobby_close(net);
    if (!net->session) {
        net->stage = net->source.starts_game ? NET_OVER : NET_OFFLINE;
        return;
    }
    swap_starts(net->sim, net->session);
    if (net->source.starts_game) {
        compare_params(net->sim, &net->session->handshake.start.params);
    }
    pf__match_open(net);
    net->stage = NET_IN_MATCH;
    net->source.never_pauses = true;
}

/* A run that was for the match ends with it. In any other, the game starts afresh. */
static void leave_match(Netplay *net) {
    Sim *sim = net->sim;
    pf_error outcome = pf__match_close(net);
    net->form->page = NULL;
    net->source.never_pauses = false;
    net->stage = net->source.starts_game ? NET_OVER : NET_OFFLINE;
    if (net->stage == NET_OFFLINE) {
        swap_starts(sim, net->session);
        pf__game_start(sim);
        outcome.message[0] = ascii_upper(outcome.message[0]);
        pf__notice(sim->report, "%s", outcome.code ? outcome.message : "The match is over");
    } else if (outcome.code && net->session->reason == END_LEFT) {
        pf__warn(sim->report, "%s", outcome.message);
    } else if (outcome.code) {
        pf__fail_with(sim->report, STATUS_FAILED, &outcome);
    }
    pf__session_close(net->session);
    net->session = NULL;
}

static void enter_lobby(Netplay *net) {
    net->stage = NET_IN_LOBBY;
    pf__lobby_open(net);
}

static bool next(InputSource *source, Sim *sim, Tick *tick) {
    Netplay *net = (Netplay *)source;
    if (net->stage == NET_OFFLINE) {
        *tick = (Tick){pf__local_input(sim)};
        return true;
    }
    if (net->stage == NET_STARTING) {
        enter_lobby(net);
    } else if (net->stage == NET_IN_LOBBY && !pf__lobby_waits(net)) {
        leave_lobby(net);
    } else if (net->stage == NET_IN_MATCH && pf__match_is_over(net)) {
        leave_match(net);
    } else if (net->stage == NET_IN_MATCH) {
        return pf__match_next(net, tick);
    }
    return false;
}

static bool is_over(const InputSource *source, const Sim *sim) {
    const Netplay *net = (const Netplay *)source;
    return net->stage == NET_OVER || (net->stage == NET_OFFLINE && pf__sim_is_over(sim));
}

/* The wait is spent on the network, so that the host passes input on as it comes. */
static void idle(InputSource *source, int64_t nanoseconds) {
    Netplay *net = (Netplay *)source;
    int64_t until = pf__clock_now() + nanoseconds;
    for (int64_t left = 0;
         net->stage == NET_IN_MATCH && (left = until - pf__clock_now()) >= MILLISECOND;) {
        pf__session_poll(net->session, (int)(left / MILLISECOND));
    }
}

static void stop(InputSource *source) {
    Netplay *net = (Netplay *)source;
    if (net->stage == NET_IN_LOBBY) {
        leave_lobby(net);
    }
    if (net->stage == NET_IN_MATCH) {
        leave_match(net);
    }
}

static void add_options(InputSource *source, Form *form) {
    Netplay *net = (Netplay *)source;
    if (net->stage == NET_IN_MATCH) {
        pf__lobby_add_delay_row(net);
        net->match.is_leaving |= form_button(form, "Leave the match");
    } else if (net->stage == NET_OFFLINE && form_button(form, "Play online…")) {
        enter_lobby(net);
    }
}

void pf__netplay_init(Netplay *net, Sim *sim, Form *form, const NetOptions *options) {
    bool starts_online = options->host || options->join;
    *net = (Netplay){{next, is_over, idle, stop, add_options, .starts_game = starts_online},
                     sim,
                     form,
                     *options,
                     starts_online ? NET_STARTING : NET_OFFLINE};
    if (options->delay < 0) {
        net->options.delay = pf_min(sim->config.tick_rate / 30, MAX_INPUT_DELAY);
    }
}

#endif
