#include "net/match_log.h"

#include <stdlib.h>

#include "base/error.h"
#include "net/rollback.h"

typedef struct Change {
    int tick, player;
    NetInput input;
} Change;

void pf__match_log_extend(MatchLog *log, const Streams *streams) {
    for (; log->ticks < streams->confirmed; log->ticks++) {
        for (int player = 0; player < streams->players; player++) {
            Change change = {log->ticks, player, pf__streams_input(streams, player, log->ticks)};
            if (!same_input(change.input, pf__streams_input(streams, player, log->ticks - 1))) {
                pf__buffer_append(&log->changes, &change, sizeof change);
            }
        }
        pf__buffer_append(&log->checks, &streams->checks[log->ticks % RING_TICKS],
                          sizeof(uint16_t));
    }
}

char *pf__match_log_write(const MatchLog *log, const pf_app *app, int ticks, pf_error *error) {
    char ending[32];
    snprintf(ending, sizeof ending, "desync-p%d.replay", app->seat + 1);
    bool is_whole = (!log->changes.failed && !log->checks.failed) || FAIL_MEMORY(error);
    char *path = is_whole ? pf__capture_path(app, ending, error) : NULL;
    NewFile file = {0};
    if (!path || !pf__new_file_open(&file, path, error)) {
        free(path);
        return NULL;
    }
    ReplayWriter writer;
    pf__replay_begin(&writer, file.stream, app->id, &app->actions, &app->flags.start,
                     app->layout.text);
    const Change *changes = (const Change *)log->changes.data;
    size_t next = 0;
    TickInput input = {0};
    for (int tick = 0; tick < pf_min(ticks, log->ticks); tick++) {
        for (; next < log->changes.size / sizeof *changes && changes[next].tick == tick; next++) {
            pf__put_net_input(&input, changes[next].player, changes[next].input);
        }
        pf__replay_add(&writer, &input, ((const uint16_t *)log->checks.data)[tick]);
    }
    pf__replay_end(&writer);
    if (!pf__new_file_commit(&file, error)) {
        free(path);
        return NULL;
    }
    return path;
}

void pf__match_log_free(MatchLog *log) {
    pf__buffer_free(&log->changes);
    pf__buffer_free(&log->checks);
}
