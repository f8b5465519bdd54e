/* Gathering the players of a match: on a screen, or with none. */
#include "net/netplay.h"

#if PF_HAVE_NET

#include "input/typing.h"

enum { LONGEST_COUNTED_WAIT_MS = 60000 };
enum { ROW_NAME, ROW_HOST, ROW_ADDRESS, ROW_CODE, ROW_JOIN, ROW_BACK };

static const FormPage form_page, waiting_page;

/* ---- The session ---- */

static uint64_t hash_of_text(const char *text, uint64_t seed) {
    return pf_hash(text ? text : "", text ? strlen(text) : 0, seed);
}

/* The program's own bytes are left out, so that builds for different systems can meet. */
static Identity identity_of(const Sim *sim) {
    const pf_config *config = &sim->config;
    uint64_t shape[] = {config->state_size, (uint64_t)config->tick_rate, (uint64_t)config->players};
    uint64_t version =
        hash_of_text(config->version, hash_of_text(PF_VERSION, pf_hash(shape, sizeof shape, 0)));
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        version = hash_of_text(sim->actions.names[action], version + 1);
    }
    return (Identity){hash_of_text(sim->id, 0), version, sim->loader->hash_after_load};
}

static bool open_session(Netplay *net, bool is_host) {
    const Sim *sim = net->sim;
    const NetOptions *given = &net->options;
    Lobby *lobby = &net->lobby;
    SessionOptions options = {.place = !is_host      ? lobby->address
                                       : given->host ? given->host
                                                     : lobby->port,
                              .code = is_host || !lobby->has_form ? given->code : lobby->code,
                              .open_transport = given->open_transport,
                              .is_host = is_host,
                              .is_hurried = sim->options.headless,
                              .own = {identity_of(sim), sim->start.ignores_quit},
                              .max_players = sim->config.players,
                              .wanted_players = given->players          ? given->players
                                                : sim->options.headless ? 2
                                                                        : 0,
                              .tick_limit = sim->options.tick_limit,
                              .start = &sim->start};
    pf__player_name(options.own.name, pf__span_trim(span_of(lobby->name)));
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        bit_set(&options.actions_in_use, action, sim->actions.names[action] != NULL);
    }
    lobby->trouble.code = PF_OK;
    net->session = pf__session_open(&options, &lobby->trouble);
    if (net->session && is_host) {
        pf__say(sim->report, "hosting on port %d; the code is %s", net->session->transport->port,
                net->session->code);
    }
    lobby->deadline = net->session ? net->session->now + LONGEST_COUNTED_WAIT_MS : 0;
    return net->session != NULL;
}

static void close_session(Netplay *net) {
    if (net->session && net->session->phase == ENDED) {
        pf__session_explain(net->session, &net->lobby.trouble);
    }
    pf__session_close(net->session);
    net->session = NULL;
}

/* ---- The form ---- */

static void add_field(FormView *view, const char *label, const char *text, const char *example) {
    enum { MAX_SHOWN = 24 };
    bool is_chosen = view->row == view->row_count;
    FormRow *row = pf__form_add_row(view, "%s", label);
    Span shown = span_of(*text || is_chosen ? text : example);
    while (pf__utf8_count(shown.text) > MAX_SHOWN || shown.length + 2 > sizeof row->note) {
        pf__utf8_next(&shown);
    }
    snprintf(row->note, sizeof row->note, "%s%s", shown.text, is_chosen ? "_" : "");
}

static void describe_form(Form *form) {
    Netplay *net = form->context;
    const Lobby *lobby = &net->lobby;
    FormView *view = &form->view;
    snprintf(view->title, sizeof view->title, "PLAY ONLINE");
    view->hint = "↑↓ move   Enter choose   Esc back";
    view->message = lobby->trouble.code       ? lobby->trouble.message
                    : net->source.starts_game ? NULL
                                              : "A match starts the game afresh.";
    add_field(view, "Your name", lobby->name, "-");
    pf__form_add_row(view, "Host a match");
    add_field(view, "Address", lobby->address, "the host's");
    add_field(view, "Code", lobby->code, "on their screen");
    pf__form_add_row(view, "Join their match");
    pf__form_add_row(view, "Back");
}

static void act_on_form(Form *form, const FormRequest *request) {
    Netplay *net = form->context;
    Lobby *lobby = &net->lobby;
    int row = form->view.row;
    form->takes_text = true;
    if (row == ROW_NAME) {
        pf__edit_text(request->typed, lobby->name, sizeof lobby->name, PF_MAX_NAME_CHARACTERS);
    } else if (row == ROW_ADDRESS || row == ROW_CODE) {
        pf__edit_text(request->typed, row == ROW_CODE ? lobby->code : lobby->address,
                      row == ROW_CODE ? sizeof lobby->code : sizeof lobby->address, INT32_MAX);
    }
    if (request->back || (request->choose && row == ROW_BACK)) {
        lobby->trouble.code = PF_OK;
        form->page = NULL;
    } else if (request->enter && (row == ROW_NAME || row == ROW_ADDRESS)) {
        form->view.row++;
    } else if (row == ROW_CODE ? request->enter
                               : request->choose && (row == ROW_HOST || row == ROW_JOIN)) {
        if (open_session(net, row == ROW_HOST)) {
            pf__form_show(form, &waiting_page, net, 0);
        }
    }
}

/* ---- Waiting ---- */

void pf__lobby_add_delay_row(Netplay *net) {
    int delay = net->options.delay;
    FormRow *row = pf__form_add_row(&net->form->view, "Input delay");
    row->cell_count = 1;
    snprintf(row->cells[0], FORM_TEXT_SIZE, "%d tick%s", delay, delay == 1 ? "" : "s");
}

void pf__lobby_change_delay(Netplay *net, const FormRequest *request) {
    int *delay = &net->options.delay;
    *delay = request->choose ? (*delay + 1) % (MAX_INPUT_DELAY + 1)
                             : pf_clamp(*delay + request->across, 0, MAX_INPUT_DELAY);
}

static bool can_begin(const Session *session) {
    return session->options.is_host && session->handshake.roster.count >= 2;
}

static int seats_shown(const Session *session) {
    const Roster *roster = &session->handshake.roster;
    return roster->count == 0 ? 0 : roster->wanted ? roster->wanted : session->options.max_players;
}

static void describe_seat(FormView *view, const Roster *roster, int seat) {
    const char *name = seat >= roster->count    ? "…"
                       : roster->names[seat][0] ? roster->names[seat]
                                                : "Player";
    FormRow *row =
        pf__form_add_row(view, "%d  %s%s", seat + 1, name, seat == roster->seat ? " (you)" : "");
    row->is_faint = seat >= roster->count;
    if (seat < roster->count) {
        snprintf(row->note, sizeof row->note, seat == 0 ? "host" : "%d ms", roster->pings[seat]);
    }
}

static void describe_waiting(Form *form) {
    Netplay *net = form->context;
    const Lobby *lobby = &net->lobby;
    const Session *session = net->session;
    FormView *view = &form->view;
    if (!session) {
        return;
    }
    if (session->options.is_host) {
        snprintf(view->title, sizeof view->title, "PORT %d   CODE %.20s", session->transport->port,
                 session->code);
        view->message = "Give the others your address, the port and the code.";
    } else {
        snprintf(view->title, sizeof view->title, "%.36s", lobby->address);
        view->message =
            session->phase == DIALLING ? "Calling the host…" : "Waiting for the host to begin.";
    }
    view->hint = "←→ change   Enter choose   Esc leave";
    for (int seat = 0; seat < seats_shown(session); seat++) {
        describe_seat(view, &session->handshake.roster, seat);
    }
    pf__lobby_add_delay_row(net);
    if (session->options.is_host) {
        pf__form_add_row(view, "Begin the match")->is_faint = !can_begin(session);
    }
    pf__form_add_row(view, "Leave");
    view->row = view->row >= seats_shown(session)
                    ? pf_min(view->row, view->row_count - 1)
                    : seats_shown(session) + (view->row == 0 && session->options.is_host);
}

static void act_on_waiting(Form *form, const FormRequest *request) {
    Netplay *net = form->context;
    Lobby *lobby = &net->lobby;
    Session *session = net->session;
    int row = form->view.row - seats_shown(session);
    bool leaves = request->back || (request->choose && form->view.row == form->view.row_count - 1);
    if (row == 0) {
        pf__lobby_change_delay(net, request);
    } else if (row == 1 && request->choose && can_begin(session)) {
        pf__host_begin(session);
    }
    pf__session_poll(session, 0);
    if (leaves || session->phase == ENDED) {
        close_session(net);
        pf__form_show(form, &form_page, net, lobby->address[0] ? ROW_CODE : ROW_HOST);
    }
    if (net->session ? session->phase >= PLAYING : !lobby->has_form) {
        form->page = NULL;
    }
}

static const FormPage form_page = {describe_form, act_on_form};
static const FormPage waiting_page = {describe_waiting, act_on_waiting};

void pf__lobby_open(Netplay *net) {
    const NetOptions *given = &net->options;
    Lobby *lobby = &net->lobby;
    *lobby = (Lobby){.has_form = !given->host && !(given->join && given->code)};
    pf__player_name(lobby->name, span_of(given->name ? given->name : ""));
    pf__text_copy(lobby->address, sizeof lobby->address, given->join ? given->join : "");
    snprintf(lobby->port, sizeof lobby->port, "%d", USUAL_PORT);
    if (lobby->has_form) {
        pf__form_show(net->form, &form_page, net, given->join ? ROW_CODE : ROW_NAME);
    } else if (open_session(net, given->host != NULL) && !net->sim->options.headless) {
        pf__form_show(net->form, &waiting_page, net, 0);
    }
}

bool pf__lobby_waits(Netplay *net) {
    Session *session = net->session;
    if (!session || !net->sim->options.headless) {
        return false;
    }
    pf__session_poll(session, 1000);
    if (net->options.is_unattended && session->now > net->lobby.deadline &&
        session->phase < PLAYING) {
        return FAIL(&net->lobby.trouble, PF_ERROR_SYSTEM, "the match did not fill within a minute");
    }
    return session->phase < PLAYING;
}

void pf__lobby_close(Netplay *net) {
    const pf_error *trouble = &net->lobby.trouble;
    if (net->session && net->session->phase == PLAYING) {
        net->session->options.place = "the host";
    } else {
        close_session(net);
    }
    if (trouble->code && !net->lobby.has_form) {
        pf__fail_with(net->sim->report,
                      trouble->code == PF_ERROR_ARGUMENT ? STATUS_WRONG_USAGE : STATUS_FAILED,
                      trouble);
    }
}

#endif
