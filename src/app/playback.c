/* Where a tick's input comes from (a replay, a monkey or the devices), and its recording. */
#include "app/app.h"

#include <time.h>

#include <pageflip/files.h>

#include "base/error.h"

enum { FIXED_SEED = 1 };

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
    stored->saves = (NamedValues){0};
    return agree_on_params(given, stored, error);
}

static bool open_replay(pf_app *app) {
    Playback *playback = &app->playback;
    pf_error error;
    playback->text = pf_file_read(app->flags.replay, &error);
    if (!playback->text.data) {
        return pf__app_fail(app, STATUS_FAILED, &error);
    }
    if (!pf__replay_parse(&playback->replay, playback->text.data, playback->text.size, app->id,
                          &app->actions, &error)) {
        FAIL_IN(&error, app->flags.replay);
        return pf__app_fail(app, STATUS_FAILED, &error);
    }
    app->tick_limit = pf_min(app->tick_limit, playback->replay.ticks);
    return start_as_replay_did(&app->flags.start, &playback->replay.start, &error) ||
           pf__app_fail(app, STATUS_WRONG_USAGE, &error);
}

/* Short enough to type after --seed. */
static uint64_t fresh_seed(void) {
    uint64_t sources[] = {(uint64_t)time(NULL), (uint64_t)clock()};
    return pf_hash(sources, sizeof sources, (uintptr_t)sources) % 1000000000;
}

bool pf__playback_open(pf_app *app) {
    Flags *flags = &app->flags;
    if (flags->replay && !open_replay(app)) {
        return false;
    }
    if (!flags->start.has_seed) {
        bool repeatable = flags->headless || flags->replay || flags->has_monkey;
        flags->start.seed = repeatable ? FIXED_SEED : fresh_seed();
    }
    app->now.rng = pf_rng_seed(flags->start.seed);
    pf__monkey_init(&app->playback.monkey, flags->monkey_seed, app->config.tick_rate,
                    screen_size(app));
    pf_error error;
    return !flags->record || pf__new_file_open(&app->playback.recording, flags->record, &error) ||
           pf__app_fail(app, STATUS_FAILED, &error);
}

/* Not before, because the header holds the saves that init read. */
void pf__playback_start(pf_app *app) {
    Playback *playback = &app->playback;
    if (playback->recording.stream) {
        pf__replay_begin(&playback->writer, playback->recording.stream, app->id, &app->actions,
                         &app->flags.start);
    }
}

TickInput pf__playback_next(pf_app *app) {
    if (app->flags.replay) {
        return pf__replay_play(&app->playback.replay, app->now.tick);
    }
    if (app->flags.has_monkey) {
        return pf__monkey_play(&app->playback.monkey, &app->actions);
    }
    return pf__devices_sample(&app->window.devices, &app->actions);
}

void pf__playback_end_tick(pf_app *app) {
    Playback *playback = &app->playback;
    int tick = app->now.tick - 1;
    if (!playback->writer.stream && tick >= playback->replay.check_count) {
        return;
    }
    uint64_t hash = pf__state_hash(app);
    if (playback->writer.stream) {
        pf__replay_add(&playback->writer, &app->now.input, hash);
    }
    pf_error error;
    if (!pf__replay_check(&playback->replay, tick, hash, &error)) {
        FAIL_IN(&error, app->flags.replay);
        pf__app_fail(app, STATUS_FAILED, &error);
    }
}

/* The recording of a failed run is kept, to reproduce it, unless it would replace a longer one. */
static bool is_worth_keeping(const pf_app *app) {
    const Playback *playback = &app->playback;
    bool replaces_its_source =
        app->flags.replay && pf__same_file(app->flags.replay, app->flags.record);
    return !replaces_its_source || (app->status == 0 && app->now.tick == playback->replay.ticks);
}

void pf__playback_close(pf_app *app) {
    Playback *playback = &app->playback;
    if (playback->writer.stream && is_worth_keeping(app)) {
        pf__replay_end(&playback->writer);
        pf_error error;
        if (!pf__new_file_commit(&playback->recording, &error)) {
            pf__app_fail(app, STATUS_FAILED, &error);
        }
    } else if (playback->writer.stream) {
        pf__app_warn(app, "%s: left as it was, since the run stopped before its end",
                     app->flags.record);
    }
    pf__new_file_discard(&playback->recording);
    pf__replay_free(&playback->replay);
    pf_bytes_free(&playback->text);
}
