/* Where netplay is attached. No other file of the runner names it, so only a program that calls
 * pf_run links it. */
#include "app/app.h"

#include "net/netplay.h"

void pf__app_run_online(pf_app *app) {
    const Flags *flags = &app->flags;
    /* A match starts the game afresh, which a run that is being kept or counted cannot do. */
    bool may_offer = app->sim.config.players > 1 && !flags->record && !flags->replay &&
                     !flags->has_ticks && !flags->check_state;
    if (!PF_HAVE_NET && is_for_netplay(flags)) {
        pf_error error;
        FAIL(&error, PF_ERROR_ARGUMENT,
             "%s: this build has no netplay, which needs ENet and libsodium",
             flags->host ? "--host" : "--join");
        pf__fail_with(&app->report, STATUS_WRONG_USAGE, &error);
    } else if (PF_HAVE_NET && (may_offer || is_for_netplay(flags))) {
        NetOptions options = {flags->host,    flags->join,  flags->code,      flags->name,
                              flags->players, flags->delay, flags->has_ticks, pf__udp_transport};
        Netplay net;
        pf__netplay_init(&net, &app->sim, &app->form, &options);
        app->source = &net.source;
        pf__app_run(app);
        app->source = &app->sim.local;
    } else {
        pf__app_run(app);
    }
}

int pf_run(const pf_config *config, int argc, char **argv) {
    pf_app *app = pf_open(config, argc, argv);
    pf__app_run_online(app);
    return pf_close(app);
}
