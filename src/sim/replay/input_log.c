#include "sim/replay/input_log.h"

enum { WORDS = sizeof(TickInput) / sizeof(uint32_t) };

/* The bits that flip in one word. Flipping them again goes back. */
typedef struct Change {
    int tick;
    uint32_t word, bits;
} Change;

static uint32_t word_of(const TickInput *input, size_t word) {
    uint32_t value;
    memcpy(&value, (const char *)input + word * sizeof value, sizeof value);
    return value;
}

static void flip(TickInput *input, const Change *change) {
    uint32_t value = word_of(input, change->word) ^ change->bits;
    memcpy((char *)input + change->word * sizeof value, &value, sizeof value);
}

TickInput pf__input_log_get(InputLog *log, int tick) {
    const Change *changes = (const Change *)log->changes.data;
    while (log->applied < log->changes.size / sizeof *changes &&
           changes[log->applied].tick <= tick) {
        flip(&log->input, &changes[log->applied++]);
    }
    while (log->applied > 0 && changes[log->applied - 1].tick > tick) {
        flip(&log->input, &changes[--log->applied]);
    }
    return log->input;
}

void pf__input_log_put(InputLog *log, int tick, const TickInput *input) {
    TickInput before = pf__input_log_get(log, tick - 1);
    log->changes.size = log->applied * sizeof(Change);
    log->ticks = tick + 1;
    if (memcmp(&before, input, sizeof before) == 0) {
        return;
    }
    for (uint32_t word = 0; word < WORDS; word++) {
        Change change = {tick, word, word_of(&before, word) ^ word_of(input, word)};
        if (change.bits) {
            pf__buffer_append(&log->changes, &change, sizeof change);
        }
    }
}

bool pf__input_log_write(InputLog *log, int ticks, const Sim *sim, const char *path,
                         pf_error *error) {
    NewFile file;
    if (log->changes.failed || log->checks.failed) {
        return FAIL_MEMORY(error);
    }
    if (!pf__new_file_open(&file, path, error)) {
        return false;
    }
    const uint16_t *checks = (const uint16_t *)log->checks.data;
    ReplayWriter writer;
    pf__replay_begin(&writer, file.stream, sim->id, &sim->actions, &sim->start,
                     checks ? sim->layout.text : NULL);
    writer.omits_checks = !checks;
    for (int tick = 0; tick < pf_min(ticks, log->ticks); tick++) {
        TickInput input = pf__input_log_get(log, tick);
        pf__replay_add(&writer, &input, checks ? checks[tick] : 0);
    }
    pf__replay_end(&writer);
    return pf__new_file_commit(&file, error);
}

void pf__input_log_free(InputLog *log) {
    pf__buffer_free(&log->changes);
    pf__buffer_free(&log->checks);
    *log = (InputLog){0};
}
