/* Gathering the players of a match: on a screen, or with none. */
#include "net/netplay.h"

#if PF_HAVE_NET

#include <pageflip/controls.h>

#include "app/options/options.h"
#include "base/error.h"
#include "os/interrupt.h"

enum { LONGEST_COUNTED_WAIT_MS = 60000 };
enum { ROW_NAME, ROW_HOST, ROW_ADDRESS, ROW_CODE, ROW_JOIN, ROW_BACK };

typedef struct Lobby {
    pf_app *app;
    Session *session;
    char name[PLAYER_NAME_SIZE], address[256], code[CODE_SIZE];
    char port[16];
    bool has_form; /* to come back to after a failure, instead of ending the run */
    pf_error trouble;
} Lobby;

static const Page form_page, waiting_page;

/* ---- The session ---- */

static uint64_t hash_of_text(const char *text, uint64_t seed) {
    return pf_hash(text ? text : "", text ? strlen(text) : 0, seed);
}

/* The program's own bytes are left out, so that builds for different systems can meet. */
static Identity identity_of(const pf_app *app) {
    const pf_config *config = &app->config;
    uint64_t shape[] = {config->state_size, (uint64_t)config->tick_rate, (uint64_t)config->players};
    uint64_t version =
        hash_of_text(config->version, hash_of_text(PF_VERSION, pf_hash(shape, sizeof shape, 0)));
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        version = hash_of_text(app->actions.names[action], version + 1);
    }
    return (Identity){hash_of_text(app->id, 0), version, app->loader.hash_after_load};
}

static bool open_session(Lobby *lobby, bool is_host) {
    pf_app *app = lobby->app;
    const Flags *flags = &app->flags;
    SessionOptions options = {.place = !is_host      ? lobby->address
                                       : flags->host ? flags->host
                                                     : lobby->port,
                              .code = is_host || !lobby->has_form ? flags->code : lobby->code,
                              .is_host = is_host,
                              .is_hurried = flags->headless,
                              .own = {identity_of(app), flags->start.ignores_quit},
                              .max_players = app->config.players,
                              .wanted_players = flags->players    ? flags->players
                                                : flags->headless ? 2
                                                                  : 0,
                              .tick_limit = app->tick_limit,
                              .start = &flags->start};
    pf__player_name(options.own.name, pf__span_trim(span_of(lobby->name)));
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        bit_set(&options.actions_in_use, action, app->actions.names[action] != NULL);
    }
    lobby->trouble.code = PF_OK;
    lobby->session = pf__session_open(&options, &lobby->trouble);
    if (lobby->session && is_host) {
        fprintf(stderr, "%s: hosting on port %d; the code is %s\n", app->program,
                pf__wire_port(lobby->session->wire), lobby->session->code);
    }
    return lobby->session != NULL;
}

static void close_session(Lobby *lobby) {
    if (lobby->session && lobby->session->phase == ENDED) {
        pf__session_explain(lobby->session, &lobby->trouble);
    }
    pf__session_close(lobby->session);
    lobby->session = NULL;
}

/* A run that counts its ticks is meant to end by itself. */
static void wait_unseen(Lobby *lobby) {
    Session *session = lobby->session;
    int64_t until = session->now + LONGEST_COUNTED_WAIT_MS;
    while (session->phase < PLAYING && !pf__was_interrupted() && !lobby->trouble.code) {
        pf__session_poll(session, 1000);
        if (lobby->app->flags.has_ticks && session->now > until && session->phase < PLAYING) {
            FAIL(&lobby->trouble, PF_ERROR_SYSTEM, "the match did not fill within a minute");
        }
    }
}

/* ---- The form ---- */

static void add_field(OptionsView *view, const char *label, const char *text, const char *example) {
    enum { ROOM = 24 };
    bool is_chosen = view->row == view->row_count;
    ViewRow *row = pf__options_add_row(view, "%s", label);
    Span shown = span_of(*text || is_chosen ? text : example);
    while (pf__utf8_count(shown.text) > ROOM || shown.length + 2 > sizeof row->note) {
        pf__utf8_next(&shown);
    }
    snprintf(row->note, sizeof row->note, "%s%s", shown.text, is_chosen ? "_" : "");
}

static void describe_form(Options *options) {
    const Lobby *lobby = options->context;
    OptionsView *view = &options->view;
    snprintf(view->title, sizeof view->title, "PLAY ONLINE");
    view->hint = "↑↓ move   Enter choose   Esc back";
    view->message = lobby->trouble.code                  ? lobby->trouble.message
                    : is_for_netplay(&lobby->app->flags) ? NULL
                                                         : "A match starts the game afresh.";
    add_field(view, "Your name", lobby->name, "-");
    pf__options_add_row(view, "Host a match");
    add_field(view, "Address", lobby->address, "the host's");
    add_field(view, "Code", lobby->code, "on their screen");
    pf__options_add_row(view, "Join their match");
    pf__options_add_row(view, "Back");
}

static void act_on_form(Options *options, const Request *request) {
    Lobby *lobby = options->context;
    int row = options->view.row;
    pf__window_take_text(options->app);
    if (row == ROW_NAME) {
        pf__edit_text(request->typed, lobby->name, sizeof lobby->name, PF_MAX_NAME_CHARACTERS);
    } else if (row == ROW_ADDRESS || row == ROW_CODE) {
        pf__edit_text(request->typed, row == ROW_CODE ? lobby->code : lobby->address,
                      row == ROW_CODE ? sizeof lobby->code : sizeof lobby->address, INT32_MAX);
    }
    bool is_entered = request->choose && !options->app->window.devices.keys[PF_KEY_SPACE].pressed &&
                      !options->app->window.devices.keys[KEY_MOUSE_FIRST].pressed;
    if (request->back || (request->choose && row == ROW_BACK)) {
        lobby->trouble.code = PF_OK;
        options->app->wants_options = false;
    } else if (is_entered && (row == ROW_NAME || row == ROW_ADDRESS)) {
        options->view.row++;
    } else if (row == ROW_CODE ? is_entered
                               : request->choose && (row == ROW_HOST || row == ROW_JOIN)) {
        if (open_session(lobby, row == ROW_HOST)) {
            pf__options_turn_to(options, &waiting_page);
        }
    }
}

/* ---- Waiting ---- */

static bool can_begin(const Session *session) {
    return session->options.is_host && session->terms.roster.count >= 2;
}

static int seats_shown(const Session *session) {
    const Roster *roster = &session->terms.roster;
    return roster->count == 0 ? 0 : roster->wanted ? roster->wanted : session->options.max_players;
}

static void describe_seat(OptionsView *view, const Roster *roster, int seat) {
    const char *name = seat >= roster->count    ? "…"
                       : roster->names[seat][0] ? roster->names[seat]
                                                : "Player";
    ViewRow *row =
        pf__options_add_row(view, "%d  %s%s", seat + 1, name, seat == roster->seat ? " (you)" : "");
    row->is_faint = seat >= roster->count;
    if (seat < roster->count) {
        snprintf(row->note, sizeof row->note, seat == 0 ? "host" : "%d ms", roster->pings[seat]);
    }
}

static void describe_waiting(Options *options) {
    const Lobby *lobby = options->context;
    const Session *session = lobby->session;
    OptionsView *view = &options->view;
    if (!session) {
        return;
    }
    if (session->options.is_host) {
        snprintf(view->title, sizeof view->title, "PORT %d   CODE %.20s",
                 pf__wire_port(session->wire), session->code);
        view->message = "Give the others your address, the port and the code.";
    } else {
        snprintf(view->title, sizeof view->title, "%.36s", lobby->address);
        view->message =
            session->phase == DIALLING ? "Calling the host…" : "Waiting for the host to begin.";
    }
    view->hint = "←→ change   Enter choose   Esc leave";
    for (int seat = 0; seat < seats_shown(session); seat++) {
        describe_seat(view, &session->terms.roster, seat);
    }
    pf__options_add_delay_row(options);
    if (session->options.is_host) {
        pf__options_add_row(view, "Begin the match")->is_faint = !can_begin(session);
    }
    pf__options_add_row(view, "Leave");
    view->row = view->row >= seats_shown(session)
                    ? pf_min(view->row, view->row_count - 1)
                    : seats_shown(session) + (view->row == 0 && session->options.is_host);
}

static void act_on_waiting(Options *options, const Request *request) {
    Lobby *lobby = options->context;
    Session *session = lobby->session;
    int row = options->view.row - seats_shown(session);
    bool leaves =
        request->back || (request->choose && options->view.row == options->view.row_count - 1);
    if (row == 0) {
        pf__options_change_delay(options, request);
    } else if (row == 1 && request->choose && can_begin(session)) {
        pf__host_begin(session);
    }
    pf__session_poll(session, 0);
    if (leaves || session->phase == ENDED) {
        close_session(lobby);
        pf__options_turn_to(options, &form_page);
        options->view.row = lobby->address[0] ? ROW_CODE : ROW_HOST;
    }
    options->app->wants_options &= lobby->session ? session->phase < PLAYING : lobby->has_form;
}

static const Page form_page = {describe_form, act_on_form};
static const Page waiting_page = {describe_waiting, act_on_waiting};

Session *pf__lobby_run(pf_app *app) {
    Flags *flags = &app->flags;
    Lobby lobby = {app, .has_form = !flags->host && !(flags->join && flags->code)};
    flags->delay = flags->delay >= 0 ? flags->delay : pf_min(app->config.tick_rate / 30, MAX_DELAY);
    pf__player_name(lobby.name, span_of(flags->name ? flags->name : ""));
    pf__text_copy(lobby.address, sizeof lobby.address, flags->join ? flags->join : "");
    snprintf(lobby.port, sizeof lobby.port, "%d", USUAL_PORT);
    bool is_open = !lobby.has_form && open_session(&lobby, flags->host != NULL);
    if (is_open && flags->headless) {
        wait_unseen(&lobby);
    } else if ((is_open || lobby.has_form) && pf__window_open(app)) {
        app->wants_options = true;
        pf__options_run_page(app, is_open ? &waiting_page : &form_page, &lobby,
                             flags->join ? ROW_CODE * !is_open : 0);
        app->wants_options = false;
    }
    if (!lobby.session || lobby.session->phase != PLAYING) {
        close_session(&lobby);
    }
    if (lobby.trouble.code && !lobby.has_form) {
        pf__app_fail(app,
                     lobby.trouble.code == PF_ERROR_ARGUMENT ? STATUS_WRONG_USAGE : STATUS_FAILED,
                     &lobby.trouble);
    }
    if (lobby.session) {
        lobby.session->options.place = "the host"; /* the lobby's text ends here */
    }
    return lobby.session;
}

#endif
