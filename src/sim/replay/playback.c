#include "sim/replay/playback.h"

#include "sim/sim.h"

#include <pageflip/files.h>

#include "base/error.h"
#include "sim/fields/library_types.h"

static bool agree_on_params(RunStart *given, const RunStart *stored, pf_error *error) {
    for (int i = 0; i < stored->params.count; i++) {
        const NamedValue *param = &stored->params.items[i];
        const char *value = (const char *)param->value.data;
        const NamedValue *rival = pf__named_find(&given->params, span_of(param->name));
        if (rival && strcmp((const char *)rival->value.data, value) != 0) {
            return FAIL(error, PF_ERROR_ARGUMENT, "--set %s differs from the replay's, '%s'",
                        param->name, value);
        }
        if (!pf__named_put(&given->params, span_of(param->name), span_of(value), error)) {
            return false;
        }
    }
    return true;
}

/* Flags may add to what a replay says, but not contradict it. */
static bool start_as_replay_did(RunStart *given, RunStart *stored, pf_error *error) {
    if (stored->has_seed && given->has_seed && given->seed != stored->seed) {
        return FAIL(error, PF_ERROR_ARGUMENT, "--seed differs from the replay's own");
    }
    if (stored->has_seed) {
        given->seed = stored->seed;
        given->has_seed = true;
    }
    given->ignores_quit = stored->ignores_quit;
    given->online_players = stored->online_players;
    memcpy(given->names, stored->names, sizeof given->names);
    given->saves = stored->saves;
    given->changes = stored->changes;
    given->failures = stored->failures;
    stored->saves = stored->changes = stored->failures = (NamedValues){0};
    return agree_on_params(given, stored, error);
}

/* Its checks are of the fields that the state had then, so they outlast new ones and a new order.
 * With no layout, they are of the bytes, padding and all. */
static bool open_view(Sim *sim, pf_error *error) {
    Playback *playback = &sim->playback;
    const Replay *replay = &playback->replay;
    bool has_layout = replay->layout.length > 0;
    if (replay->check_count == 0 || (!has_layout && replay->version > 1)) {
        return true;
    }
    if (!(has_layout ? pf__layout_parse(&playback->layout, replay->layout, error)
                     : pf__layout_in_version_1(&playback->layout, sim->layout.fields, error))) {
        error->line = replay->layout_line;
        return false;
    }
    return pf__view_open(&playback->view, sim->layout.fields, sim->config.state_size,
                         playback->layout.fields, sim->config.renamed, !has_layout) ||
           FAIL_MEMORY(error);
}

bool pf__playback_open(Sim *sim) {
    Playback *playback = &sim->playback;
    pf_error error;
    playback->text = pf_file_read(sim->options.replay, &error);
    if (!playback->text.data) {
        return pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
    if (!pf__replay_parse(&playback->replay, playback->text.data, playback->text.size, sim->id,
                          &sim->actions, &error) ||
        !open_view(sim, &error)) {
        FAIL_IN(&error, sim->options.replay);
        return pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
    sim->options.tick_limit = pf_min(sim->options.tick_limit, playback->replay.ticks);
    return start_as_replay_did(&sim->start, &playback->replay.start, &error) ||
           pf__fail_with(sim->report, STATUS_WRONG_USAGE, &error);
}

/* A recording with no `version` line is from before the game had one. A replay that someone wrote
 * is for the game as it is. */
const char *pf_played_version(const pf_app *app) {
    const Sim *sim = sim_of(app);
    const Replay *replay = &sim->playback.replay;
    if (replay->game_version) {
        return replay->game_version;
    }
    return replay->was_recorded || !sim->config.version ? "" : sim->config.version;
}

/* ---- Checks ---- */

/* `stored` is of this tick, or NULL. */
static void fail_diverged(Sim *sim, const ReplayDigests *stored) {
    const Playback *playback = &sim->playback;
    char names[120] = "";
    char fields[180] = "";
    if (stored) {
        Span state = pf__view_of(&playback->view, sim->state, sim->config.state_size);
        Digests own = pf__field_digests(playback->view.type, (const uint8_t *)state.text);
        Digests then = {0};
        then.count = (int)pf__replay_read_hex(stored->hex, then.bytes, sizeof then.bytes);
        if (pf__digests_difference(playback->view.type, &own, &then, names, sizeof names)) {
            char when[32] = "";
            snprintf(when, stored->tick > playback->diverged_tick ? sizeof when : 1, "by tick %d ",
                     stored->tick);
            snprintf(fields, sizeof fields, "and %sdiffers in %s ", when, names);
        }
    }
    const char *advice =
        playback->layout.fields && !playback->view.type
            ? "its state was of another size; build with pageflip-cc to match the fields"
            : "give it the same mods; to play an edited one, add the line 'unchecked'";
    pf_error error;
    FAIL_AT(&error, playback->diverged_line, "the game diverges from this replay at tick %d %s(%s)",
            playback->diverged_tick, fields, advice);
    FAIL_IN(&error, sim->options.replay);
    pf__fail_with(sim->report, STATUS_FAILED, &error);
}

/* A replay knows its fields apart only every so many ticks, so the run goes on to the next such. */
void pf__playback_end_tick(Sim *sim) {
    Playback *playback = &sim->playback;
    int tick = sim->now.tick - 1;
    if (!playback->diverged_line && tick < playback->replay.check_count) {
        playback->diverged_tick = tick;
        playback->diverged_line =
            pf__replay_check(&playback->replay, tick, pf__game_check(sim, &playback->view));
    }
    if (!playback->diverged_line) {
        return;
    }
    const ReplayDigests *next =
        playback->view.type ? pf__replay_digests(&playback->replay, tick) : NULL;
    if (!next || next->tick == tick || next->tick - tick > CHECKS_PER_LINE) {
        fail_diverged(sim, next && next->tick == tick ? next : NULL);
    }
}

void pf__playback_finish(Sim *sim) {
    const Playback *playback = &sim->playback;
    const Replay *replay = &playback->replay;
    if (playback->diverged_line) {
        fail_diverged(sim, NULL);
    }
    if (!sim->options.replay || !sim->requests.quit || sim->now.tick >= sim->options.tick_limit) {
        return;
    }
    pf_error error;
    FAIL(&error, PF_ERROR_DAMAGED, "%s: the game quit at tick %d, but the replay has %d ticks",
         sim->options.replay, pf_max(sim->now.tick - 1, 0), replay->ticks);
    /* Someone who writes a replay may not have counted to the tick. */
    if (sim->now.tick < replay->check_count || sim->options.check_state) {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    } else {
        pf__warn(sim->report, "%s", error.message);
    }
}

void pf__playback_close(Playback *playback) {
    pf__view_close(&playback->view);
    pf__layout_free(&playback->layout);
    pf__replay_free(&playback->replay);
    pf_bytes_free(&playback->text);
}
