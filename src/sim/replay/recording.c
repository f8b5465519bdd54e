/* --record */
#include "app/app.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/crash.h"

static bool renews_its_source(const pf_app *app) {
    return app->flags.replay && pf__same_file(app->flags.replay, app->flags.record);
}

/* The tick that is under way goes in, so that the replay ends as the run did. */
static void rescue(void *context) {
    pf_app *app = context;
    Playback *playback = &app->playback;
    if (playback->writer.stream) {
        pf__replay_end_in_tick(&playback->writer, app->in_tick ? &app->now.input : NULL);
        pf__new_file_rescue(&playback->recording);
    }
}

bool pf__recording_open(pf_app *app) {
    pf_error error;
    if (!app->flags.record) {
        return true;
    }
    if (!pf__new_file_open(&app->playback.recording, app->flags.record, &error)) {
        return pf__app_fail(app, STATUS_FAILED, &error);
    }
    if (!renews_its_source(app)) {
        pf__on_crash(rescue, app);
    }
    return true;
}

/* Not before, because the header holds the saves that init read. */
void pf__recording_start(pf_app *app) {
    Playback *playback = &app->playback;
    if (playback->recording.stream) {
        pf__replay_begin(&playback->writer, playback->recording.stream, app->id, &app->actions,
                         &app->flags.start, app->layout.text);
    }
}

void pf__recording_end_tick(pf_app *app) {
    ReplayWriter *writer = &app->playback.writer;
    if (!writer->stream) {
        return;
    }
    pf__replay_add(writer, &app->now.input, pf__state_hash(app));
    bool is_last = app->quitting || app->now.tick >= app->tick_limit;
    if (app->layout.fields && (writer->ticks % CHECKS_PER_LINE == 0 || is_last)) {
        Digests digests = pf__field_digests(app->layout.fields, app->state);
        pf__replay_add_digests(writer, digests.bytes, digests.count);
    }
}

static bool renew(pf_app *app, pf_error *error) {
    const Playback *playback = &app->playback;
    FILE *stream = playback->recording.stream;
    long size = fflush(stream) == 0 && !ferror(stream) ? ftell(stream) : -1;
    char *fresh = size > 0 ? malloc((size_t)size) : NULL;
    NewFile file = {0};
    bool ok = (fresh && fseek(stream, 0, SEEK_SET) == 0 && fread(fresh, (size_t)size, 1, stream)) ||
              pf__fail_errno(error, app->flags.record, "cannot be written");
    if (ok && pf__new_file_open(&file, app->flags.record, error)) {
        pf__replay_renew(file.stream, &playback->replay,
                         (Span){(const char *)playback->text.data, playback->text.size},
                         (Span){fresh, (size_t)size});
    }
    free(fresh);
    return file.stream && pf__new_file_commit(&file, error);
}

/* The recording of a failed run is kept, to reproduce it, unless it would replace a longer one. */
void pf__recording_close(pf_app *app) {
    Playback *playback = &app->playback;
    if (playback->recording.stream) {
        pf__on_crash(NULL, NULL);
    }
    bool renews = playback->writer.stream && renews_its_source(app);
    pf_error error;
    if (renews && (app->status != 0 || app->now.tick != playback->replay.ticks)) {
        pf__app_warn(app, "%s: left as it was, since the run stopped before its end",
                     app->flags.record);
    } else if (playback->writer.stream) {
        pf__replay_end(&playback->writer);
        if (!(renews ? renew(app, &error) : pf__new_file_commit(&playback->recording, &error))) {
            pf__app_fail(app, STATUS_FAILED, &error);
        }
    }
    playback->writer.stream = NULL;
    pf__new_file_discard(&playback->recording);
}
