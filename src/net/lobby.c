/* Gathering the players of a match: on a screen, or with none. */
#include "net/netplay.h"

#if PF_HAVE_NET

enum { LONGEST_COUNTED_WAIT_MS = 60000 };
enum { ROW_NAME, ROW_HOST, ROW_ADDRESS, ROW_CODE };

static FormPage waiting_page;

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

static void form_page(Form *form) {
    Netplay *net = form->context;
    Lobby *lobby = &net->lobby;
    snprintf(form->title, sizeof form->title, "PLAY ONLINE");
    form->hint = "↑↓ move   Enter choose   Esc back";
    form->message = lobby->trouble.code       ? lobby->trouble.message
                    : net->source.starts_game ? NULL
                                              : "A match starts the game afresh.";
    TextField name = {lobby->name, sizeof lobby->name, .max_characters = PF_MAX_NAME_CHARACTERS};
    TextField address = {lobby->address, sizeof lobby->address, .max_characters = INT32_MAX};
    TextField code = {lobby->code, sizeof lobby->code, .max_characters = INT32_MAX};
    bool is_done = pf__form_field(form, "Your name", name, "");
    bool hosts = form_button(form, "Host a match");
    is_done |= pf__form_field(form, "Address", address, "the host's");
    bool joins = pf__form_field(form, "Code", code, "on their screen");
    joins |= form_button(form, "Join their match");
    form->list.cursor += is_done;
    if (form_back(form, "Back")) {
        lobby->trouble.code = PF_OK;
        form->page = NULL;
    } else if ((hosts || joins) && open_session(net, hosts)) {
        pf__form_show(form, waiting_page, net, 0);
    }
}

/* ---- Waiting ---- */

void pf__lobby_add_delay_row(Netplay *net) {
    int *delay = &net->options.delay;
    char text[FORM_TEXT_SIZE];
    snprintf(text, sizeof text, "%d tick%s", *delay, *delay == 1 ? "" : "s");
    pf__form_choice(net->form, (FormChoice){"Input delay", MAX_INPUT_DELAY, 1}, delay, text);
}

static int seats_shown(const Session *session) {
    const Roster *roster = &session->handshake.roster;
    return roster->count == 0 ? 0 : roster->wanted ? roster->wanted : session->options.max_players;
}

static void add_seat_row(Form *form, const Roster *roster, int seat) {
    bool is_taken = seat < roster->count;
    const char *name = !is_taken ? "…" : roster->names[seat][0] ? roster->names[seat] : "Player";
    char label[PLAYER_NAME_SIZE + FORM_TEXT_SIZE];
    char note[FORM_TEXT_SIZE];
    snprintf(label, sizeof label, "%d  %s%s", seat + 1, name, seat == roster->seat ? " (you)" : "");
    snprintf(note, sizeof note, seat == 0 ? "host" : "%d ms", roster->pings[seat]);
    pf__form_item(form, is_taken, label, is_taken ? note : "");
}

static void waiting_page(Form *form) {
    Netplay *net = form->context;
    const Lobby *lobby = &net->lobby;
    Session *session = net->session;
    const Roster *roster = &session->handshake.roster;
    bool is_host = session->options.is_host;
    if (is_host) {
        snprintf(form->title, sizeof form->title, "PORT %d   CODE %.20s", session->transport->port,
                 session->code);
        form->message = "Give the others your address, the port and the code.";
    } else {
        snprintf(form->title, sizeof form->title, "%.36s", lobby->address);
        form->message =
            session->phase == DIALLING ? "Calling the host…" : "Waiting for the host to begin.";
    }
    form->hint = "←→ change   Enter choose   Esc leave";
    /* The cursor keeps off the seats, and a host's starts on "Begin". */
    int seats = seats_shown(session);
    if (form->list.cursor < seats) {
        form->list.cursor = seats + (form->list.cursor == 0 && is_host);
    }
    for (int seat = 0; seat < seats; seat++) {
        add_seat_row(form, roster, seat);
    }
    pf__lobby_add_delay_row(net);
    if (is_host && pf__form_item(form, roster->count >= 2, "Begin the match", "")) {
        pf__host_begin(session);
    }
    bool leaves = form_back(form, "Leave");
    if (!form->is_step) {
        return;
    }
    pf__session_poll(session, 0);
    if (leaves || session->phase == ENDED) {
        close_session(net);
        pf__form_show(form, form_page, net, lobby->address[0] ? ROW_CODE : ROW_HOST);
    }
    if (net->session ? session->phase >= PLAYING : !lobby->has_form) {
        form->page = NULL;
    }
}

void pf__lobby_open(Netplay *net) {
    const NetOptions *given = &net->options;
    Lobby *lobby = &net->lobby;
    *lobby = (Lobby){.has_form = !given->host && !(given->join && given->code)};
    pf__player_name(lobby->name, span_of(given->name ? given->name : ""));
    pf__text_copy(lobby->address, sizeof lobby->address, given->join ? given->join : "");
    snprintf(lobby->port, sizeof lobby->port, "%d", USUAL_PORT);
    if (lobby->has_form) {
        pf__form_show(net->form, form_page, net, given->join ? ROW_CODE : ROW_NAME);
    } else if (open_session(net, given->host != NULL) && !net->sim->options.headless) {
        pf__form_show(net->form, waiting_page, net, 0);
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
