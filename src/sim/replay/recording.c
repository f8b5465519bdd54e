#include "sim/replay/recording.h"

#include "sim/sim.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/crash.h"

static bool renews_its_source(const Sim *sim) {
    return sim->options.replay && pf__same_file(sim->options.replay, sim->options.record);
}

/* The tick that is under way goes in, so that the replay ends as the run did. */
static void rescue(void *context) {
    Sim *sim = context;
    ReplayRecorder *recording = &sim->recording;
    if (recording->writer.stream) {
        pf__replay_end_in_tick(&recording->writer, sim->in_tick ? &sim->now.input : NULL);
        pf__new_file_rescue(&recording->file);
    }
}

bool pf__recording_open(Sim *sim) {
    pf_error error;
    if (!sim->options.record) {
        return true;
    }
    if (!pf__new_file_open(&sim->recording.file, sim->options.record, &error)) {
        return pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
    if (!renews_its_source(sim)) {
        pf__on_crash(rescue, sim);
    }
    return true;
}

/* Not before, because the header holds the saves that init read. */
void pf__recording_start(Sim *sim) {
    ReplayRecorder *recording = &sim->recording;
    if (recording->file.stream) {
        pf__replay_begin(&recording->writer, recording->file.stream, sim->id, &sim->actions,
                         &sim->start, sim->layout.text);
    }
}

void pf__recording_end_tick(Sim *sim) {
    ReplayWriter *writer = &sim->recording.writer;
    if (!writer->stream) {
        return;
    }
    pf__replay_add(writer, &sim->now.input, pf__game_check(sim, NULL));
    bool is_last = pf__sim_is_over(sim);
    if (sim->layout.fields && (writer->ticks % CHECKS_PER_LINE == 0 || is_last)) {
        Digests digests = pf__field_digests(sim->layout.fields, sim->state);
        pf__replay_add_digests(writer, digests.bytes, digests.count);
    }
}

static bool renew(Sim *sim, pf_error *error) {
    const ReplayRecorder *recording = &sim->recording;
    FILE *stream = recording->file.stream;
    long size = fflush(stream) == 0 && !ferror(stream) ? ftell(stream) : -1;
    char *fresh = size > 0 ? malloc((size_t)size) : NULL;
    NewFile file = {0};
    bool ok = (fresh && fseek(stream, 0, SEEK_SET) == 0 && fread(fresh, (size_t)size, 1, stream)) ||
              pf__fail_errno(error, sim->options.record, "cannot be written");
    if (ok && pf__new_file_open(&file, sim->options.record, error)) {
        pf__replay_renew(file.stream, &sim->playback.replay,
                         (Span){(const char *)sim->playback.text.data, sim->playback.text.size},
                         (Span){fresh, (size_t)size});
    }
    free(fresh);
    return file.stream && pf__new_file_commit(&file, error);
}

/* The recording of a failed run is kept, to reproduce it, unless it would replace a longer one. */
void pf__recording_close(Sim *sim) {
    ReplayRecorder *recording = &sim->recording;
    if (recording->file.stream) {
        pf__on_crash(NULL, NULL);
    }
    bool renews = recording->writer.stream && renews_its_source(sim);
    pf_error error;
    if (renews && (has_failed(sim->report) || sim->now.tick != sim->playback.replay.ticks)) {
        pf__warn(sim->report, "%s: left as it was, since the run stopped before its end",
                 sim->options.record);
    } else if (recording->writer.stream) {
        pf__replay_end(&recording->writer);
        if (!(renews ? renew(sim, &error) : pf__new_file_commit(&recording->file, &error))) {
            pf__fail_with(sim->report, STATUS_FAILED, &error);
        }
    }
    recording->writer.stream = NULL;
    pf__new_file_discard(&recording->file);
}
