/* The loop of a networked match. */
#include "net/netplay.h"

#if PF_HAVE_NET

#include <stdlib.h>

#include "base/error.h"
#include "base/wide.h"
#include "net/desync_fields.h"
#include "net/match_log.h"
#include "net/rollback.h"
#include "os/clock.h"
#include "os/interrupt.h"

#define MILLISECOND (SECOND / 1000)

enum { MIN_AHEAD = 4, STALL_WORTH_SAYING_MS = 500 };

typedef struct Netplay {
    pf_app *app;
    Session *session;
    Rollback rollback;
    MatchLog log;
    Pacer pacer;
    int limit;     /* of ticks */
    int max_ahead; /* of the confirmed ones; past that, it waits */
    int64_t lead;  /* over the host, in thousandths of a tick */
    bool is_leaving, shows_figures;
    int depths[2]; /* the deepest rollback in this second, and in the last */
    uint32_t absent;
} Netplay;

/* ---- Input ---- */

/* There is one person here, so the controls of all the game's players are theirs. */
static NetInput sample(Netplay *net) {
    pf_app *app = net->app;
    if (app->window.in_options) {
        return (NetInput){0};
    }
    app->window.devices.expects_text = false;
    TickInput all = pf__playback_next(app);
    net->shows_figures ^= app->window.devices.keys[PF_KEY_F2].pressed;
    NetInput own = {0};
    for (int i = 0; i < (app->flags.has_monkey ? 1 : app->actions.players); i++) {
        own.actions |= all.players[i].actions;
        if (all.players[i].stick_x || all.players[i].stick_y) {
            own.stick_x = (int8_t)all.players[i].stick_x;
            own.stick_y = (int8_t)all.players[i].stick_y;
        }
    }
    return own;
}

/* When the delay grows, one sample fills the gap; when it shrinks, none is taken for a while. */
static void give_input(Netplay *net) {
    Streams *streams = &net->session->streams;
    int seat = net->app->seat;
    int wanted = pf_min(streams->tick + 1 + net->app->flags.delay, net->limit);
    NetInput input = streams->counts[seat] < wanted ? sample(net) : (NetInput){0};
    while (streams->counts[seat] < wanted) {
        pf__streams_add(streams, seat, input);
    }
}

/* ---- What the player is told ---- */

static void tell_of_leavers(Netplay *net) {
    const Streams *streams = &net->session->streams;
    for (int player = 0; player < streams->players; player++) {
        int tick = streams->confirmed - 1;
        if (bit_get(&net->absent, player) || !pf__streams_input(streams, player, tick).is_absent) {
            continue;
        }
        while (pf__streams_input(streams, player, tick - 1).is_absent) {
            tick--;
        }
        bit_set(&net->absent, player, true);
        const char *name = net->app->flags.start.names[player];
        fprintf(stderr, "%s: player %d left at tick %d\n", net->app->program, player + 1, tick);
        pf__window_notice(net->app, "Player %d%s%s%s has left", player + 1, *name ? " (" : "", name,
                          *name ? ")" : "");
    }
}

static void describe_match(Netplay *net) {
    const Session *session = net->session;
    Window *window = &net->app->window;
    window->status[0] = 0;
    if (session->now - session->progress_at > STALL_WORTH_SAYING_MS) {
        snprintf(window->status, sizeof window->status, "Waiting for the others");
    } else if (net->shows_figures) {
        snprintf(window->status, sizeof window->status, "ping %d ms  rollback %d  delay %d",
                 pf__session_ping(session), pf_max(net->depths[0], net->depths[1]),
                 net->app->flags.delay);
    }
}

/* ---- Ticks ---- */

/* The host's clock is everyone's. A guest stretches its ticks by up to a quarter to meet it, so
 * that neither has more to guess than the other. */
static void keep_in_step(Netplay *net) {
    int rate = net->app->config.tick_rate;
    int64_t lead =
        net->session->streams.tick * INT64_C(1000) - pf__guest_host_time(net->session, rate);
    net->lead += (lead - net->lead) / 8;
    net->pacer.start += clamp64(net->lead / 32, -250, 250) * (SECOND / rate) / 1000;
}

static bool can_advance(const Netplay *net) {
    const Streams *streams = &net->session->streams;
    return streams->tick < net->limit && streams->tick - streams->confirmed < net->max_ahead &&
           !pf__session_is_backed_up(net->session) && net->app->status == 0;
}

static void catch_up(Netplay *net) {
    Session *session = net->session;
    net->depths[0] = pf_max(net->depths[0], pf__rollback_catch_up(&net->rollback));
    pf__match_log_extend(&net->log, &session->streams);
    tell_of_leavers(net);
    if (net->rollback.has_quit) {
        net->limit = session->terms.tick_limit = session->streams.confirmed;
    }
}

static void advance(Netplay *net) {
    pf_app *app = net->app;
    give_input(net);
    pf__rollback_advance(&net->rollback);
    if (app->window.shows_frame || pf__gif_wants_frame(&app->gif) ||
        pf__gif_wants_frame(&app->window.gif)) {
        pf__draw_game(app);
    }
    pf__show_tick(app);
    if (app->now.tick % app->config.tick_rate == 0) {
        net->depths[1] = net->depths[0];
        net->depths[0] = 0;
    }
}

static bool is_over(const Netplay *net) {
    const pf_app *app = net->app;
    return app->status != 0 || app->quitting || net->is_leaving || pf__was_interrupted() ||
           net->session->phase == ENDED || net->session->streams.confirmed >= net->limit;
}

static void play_due_tick(Netplay *net) {
    pf__session_poll(net->session, 0);
    catch_up(net);
    if (can_advance(net)) {
        advance(net);
        pf__session_poll(net->session, 0);
    }
    if (!net->session->options.is_host) {
        keep_in_step(net);
    }
    describe_match(net);
}

/* The wait is spent on the network, so that the host passes input on as it comes. */
static void play_frame(Netplay *net) {
    pf_app *app = net->app;
    Window *window = &app->window;
    int64_t until = pf__clock_now() + pf__pacer_left(&net->pacer, window->backend);
    for (int64_t left = 0; (left = until - pf__clock_now()) >= MILLISECOND;) {
        pf__session_poll(net->session, (int)(left / MILLISECOND));
    }
    window->shows_frame = pf__pacer_wait(&net->pacer, window->backend);
    pf__window_pump(app);
    play_due_tick(net);
    if (window->shows_frame) {
        pf__window_present(app);
    }
    if (app->wants_options) {
        pf__options_run(app);
        app->wants_options = false;
    }
}

static void hurry(Netplay *net) {
    pf__session_poll(net->session, can_advance(net) ? 0 : 1000);
    catch_up(net);
    while (can_advance(net)) {
        advance(net);
    }
}

bool pf__netplay_go_on(pf_app *app) {
    Netplay *net = app->netplay;
    Window *window = &app->window;
    for (int left = app->config.tick_rate / 8 + 1;
         left > 0 && !is_over(net) && pf__pacer_left(&net->pacer, window->backend) <= 0; left--) {
        window->shows_frame = pf__pacer_wait(&net->pacer, window->backend);
        play_due_tick(net);
    }
    return !is_over(net);
}

void pf__netplay_leave(pf_app *app) { app->netplay->is_leaving = true; }

/* ---- A whole match ---- */

static void explain_desync(const Netplay *net, pf_error *outcome) {
    Session *session = net->session;
    Summary own = pf__summary_of_tick(&net->rollback, session->ending_tick);
    pf__session_compare(session, &own);
    char fields[200];
    pf__desync_describe(net->app, &session->desync, fields, sizeof fields);
    pf_error fate;
    char *path = pf__match_log_write(&net->log, net->app, session->ending_tick + 1, &fate);
    FAIL(outcome, outcome->code, "%s%s; %s %s", outcome->message, fields,
         path ? "the replay is" : "there is no replay:", path ? path : fate.message);
    free(path);
}

/* The last ticks are not known to be alike until their checks have been compared. */
static pf_error finish(Netplay *net) {
    Session *session = net->session;
    bool is_whole = session->streams.confirmed >= net->limit && net->app->status == 0;
    while (is_whole && !pf__session_is_settled(session)) {
        pf__session_poll(session, 1000);
    }
    pf_error outcome = {0};
    if (session->phase == ENDED && (!is_whole || session->ending == END_DESYNC)) {
        pf__session_explain(session, &outcome);
    }
    if (session->phase == ENDED && session->ending == END_DESYNC) {
        explain_desync(net, &outcome);
    }
    pf__session_end(session, is_whole ? END_FINISHED : END_LEFT, session->streams.confirmed);
    return outcome;
}

/* Gives why it ended early, if it did. The app is left at the last confirmed tick. */
static pf_error play(pf_app *app, Session *session) {
    bool is_headless = app->flags.headless;
    Netplay net = {app, session, .limit = pf_min(app->tick_limit, session->terms.tick_limit),
                   .max_ahead =
                       is_headless ? MAX_AHEAD
                                   : pf_clamp(app->config.tick_rate * 2 / 5, MIN_AHEAD, MAX_AHEAD)};
    app->netplay = &net;
    app->seat = session->terms.roster.seat;
    pf__start_game(app);
    pf__start_ticks(app);
    net.limit = app->quitting ? 0 : net.limit;
    if (!pf__rollback_open(&net.rollback, app, &session->streams)) {
        pf_fail(app, "out of memory");
    }
    if (app->status == 0) {
        pf__pacer_restart(&net.pacer, app->window.backend, app->config.tick_rate);
        pf__window_notice(app, "You are player %d. F2 shows the ping.", app->seat + 1);
    }
    while (!is_over(&net)) {
        (is_headless ? hurry : play_frame)(&net);
    }
    pf_error outcome = finish(&net);
    pf__rollback_close(&net.rollback);
    pf__match_log_free(&net.log);
    app->window.status[0] = 0;
    app->netplay = NULL;
    return outcome;
}

/* The host's seed and values take the place of this machine's, or give it back. */
static void swap_starts(pf_app *app, Session *session) {
    RunStart own = app->flags.start;
    app->flags.start = session->terms.start;
    session->terms.start = own;
    app->flags.start.game_version = app->config.version;
}

static void compare_params(pf_app *app, const NamedValues *own) {
    for (int i = 0; i < own->count; i++) {
        const NamedValue *param = &own->items[i];
        NamedValue *hosts = pf__named_find(&app->flags.start.params, span_of(param->name));
        if (hosts &&
            strcmp((const char *)hosts->value.data, (const char *)param->value.data) == 0) {
            hosts->was_read = param->was_read;
        } else {
            pf__app_warn(app, "--set %s: only the host's values count", param->name);
        }
    }
}

void pf__netplay_run(pf_app *app) {
    Session *session = app->status == 0 ? pf__lobby_run(app) : NULL;
    if (!session) {
        return;
    }
    swap_starts(app, session);
    compare_params(app, &session->terms.start.params);
    pf_error outcome = play(app, session);
    if (outcome.code && session->ending == END_LEFT) {
        pf__app_warn(app, "%s", outcome.message);
    } else if (outcome.code) {
        pf__app_fail(app, STATUS_FAILED, &outcome);
    }
    pf__session_close(session);
    pf_page(app, PF_BACK)->tick = app->now.tick;
    pf__draw_last_frame(app);
}

void pf__netplay_visit(pf_app *app) {
    app->wants_lobby = false;
    Session *session = pf__lobby_run(app);
    if (session) {
        swap_starts(app, session);
        pf_error outcome = play(app, session);
        swap_starts(app, session);
        pf__session_close(session);
        pf__start_game(app);
        outcome.message[0] = ascii_upper(outcome.message[0]);
        pf__window_notice(app, "%s", outcome.code ? outcome.message : "The match is over");
    }
    pf__pacer_restart(&app->window.pacer, app->window.backend, app->config.tick_rate);
}

#endif
