/* The queue of events, and the journal that takes a script back to where it was. */
#include "lua/events/script.h"

#include "base/error.h"
#include "base/reader.h"

_Static_assert(sizeof(pf_events) == sizeof(pf_dialogue) + PF_MAX_EVENT_BYTES + 1 +
                                        PF_MAX_EVENTS * sizeof(pf_event) + sizeof(pf_rng) +
                                        26 * sizeof(int32_t) + PF_JOURNAL_BYTES,
               "padding would be hashed");

/* ---- Results ---- */

typedef struct Call {
    pf_call call;
    pf_value result;
    char text[PF_MAX_RESULT_BYTES + 1];
    pf_error fault;
} Call;

bool pf_return_bool(pf_call *call, bool value) {
    ((Call *)call)->result = (pf_value){PF_BOOL, value, ""};
    return true;
}

bool pf_return_number(pf_call *call, int value) {
    ((Call *)call)->result = (pf_value){PF_NUMBER, value, ""};
    return true;
}

bool pf_return_text(pf_call *call, const char *text) {
    Call *whole = (Call *)call;
    whole->result = (pf_value){text ? PF_TEXT : PF_NIL, 0, whole->text};
    return pf__text_copy(whole->text, sizeof whole->text, text ? text : "") ||
           pf_return_error(call, "its result is over the limit of %d bytes", PF_MAX_RESULT_BYTES);
}

bool pf_return_error(pf_call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&((Call *)call)->fault, PF_ERROR_ARGUMENT, 0, format, arguments);
    va_end(arguments);
    return true;
}

/* ---- The journal. An entry is a mark of the command's name, a tag, and any bytes. ---- */

enum { TAG_NIL, TAG_FALSE, TAG_TRUE, TAG_TEXT, TAG_NUMBER, TAG_SMALL /* + 0 to 250 */ };

static uint8_t mark_of(const pf_command *command) {
    return (uint8_t)pf_hash(command->name, strlen(command->name), 0);
}

static bool write_entry(pf_events *events, const pf_command *command, pf_value value) {
    uint8_t entry[2 + PF_MAX_RESULT_BYTES + 1] = {mark_of(command), TAG_NIL};
    size_t size = 2;
    uint32_t number = (uint32_t)value.number;
    if (value.kind == PF_BOOL) {
        entry[1] = number ? TAG_TRUE : TAG_FALSE;
    } else if (value.kind == PF_TEXT) {
        entry[1] = TAG_TEXT;
        size += strlen(value.text) + 1;
        memcpy(entry + 2, value.text, size - 2);
    } else if (value.kind == PF_NUMBER && number <= UINT8_MAX - TAG_SMALL) {
        entry[1] = (uint8_t)(TAG_SMALL + number);
    } else if (value.kind == PF_NUMBER) {
        entry[1] = TAG_NUMBER;
        for (int shift = 0; shift < 32; shift += 8) {
            entry[size++] = (uint8_t)(number >> shift);
        }
    }
    if (size > sizeof events->opaque.journal - (size_t)events->opaque.journal_size) {
        return false;
    }
    memcpy(events->opaque.journal + events->opaque.journal_size, entry, size);
    events->opaque.journal_size += (int32_t)size;
    return true;
}

static pf_value read_value(Reader *journal) {
    int tag = read_u8(journal);
    if (tag == TAG_TEXT) {
        const char *text = (const char *)journal->data + journal->position;
        while (read_u8(journal) != 0) {
        }
        return (pf_value){PF_TEXT, 0, journal->overrun ? "" : text};
    }
    if (tag >= TAG_NUMBER) {
        int32_t number = tag == TAG_NUMBER ? (int32_t)read_le32(journal) : tag - TAG_SMALL;
        return (pf_value){PF_NUMBER, number, ""};
    }
    return (pf_value){tag == TAG_NIL ? PF_NIL : PF_BOOL, tag == TAG_TRUE, ""};
}

/* ---- Running ---- */

typedef struct Step {
    Director *director;
    pf_events *events;
    Reader journal; /* what is left to feed back */
    Call call;
} Step;

static uint64_t key_of(const pf_events *events) {
    uint64_t start = pf_hash(events->queue, sizeof(pf_event), events->opaque.rng.state);
    return pf_hash(events->opaque.journal, (size_t)events->opaque.journal_size, start) | 1;
}

/* Gives the requested command a tick. */
static Outcome act(Step *step, pf_error *error) {
    const Request *request = &step->director->request;
    pf_events *events = step->events;
    Call *call = &step->call;
    *call = (Call){{step->director->app, step->director->state, request->arguments, request->count,
                    events->opaque.ticks, events->opaque.notes}};
    bool is_done = request->command->run(&call->call);
    if (call->fault.code != PF_OK) {
        FAIL(error, call->fault.code, "%s: %s: %s", request->place, request->command->name,
             call->fault.message);
        return OUTCOME_FAILED;
    }
    if (!events->running) { /* the command loaded a save, or began a new game */
        return OUTCOME_WAITS;
    }
    if (!is_done) {
        events->opaque.ticks += events->opaque.ticks < INT32_MAX;
        return OUTCOME_WAITS;
    }
    if (!write_entry(events, request->command, call->result)) {
        FAIL(error, PF_ERROR_LIMIT,
             "%s: this event has given more commands than its journal of %d bytes holds; go on in "
             "another with start(NAME)",
             request->place, PF_JOURNAL_BYTES);
        return OUTCOME_FAILED;
    }
    events->opaque.ticks = 0;
    memset(events->opaque.notes, 0, sizeof events->opaque.notes);
    return OUTCOME_DONE;
}

static Outcome answer(void *context, pf_value *result, pf_error *error) {
    Step *step = context;
    const Request *request = &step->director->request;
    if (reader_left(&step->journal) == 0) {
        Outcome outcome = act(step, error);
        *result = step->call.result;
        return outcome;
    }
    if (read_u8(&step->journal) != mark_of(request->command)) {
        FAIL(error, PF_ERROR_DAMAGED, "%s: the script has changed since this event began",
             request->place);
        return OUTCOME_FAILED;
    }
    *result = read_value(&step->journal);
    return OUTCOME_DONE;
}

static Outcome advance(Director *director, pf_events *events, pf_error *error) {
    Step step = {director, events};
    Outcome outcome = director->key == key_of(events) ? act(&step, error) : OUTCOME_DONE;
    if (outcome == OUTCOME_DONE) {
        step.journal = reader_of(events->opaque.journal, (size_t)events->opaque.journal_size);
        ScriptRun run = {.scripts = &director->scripts,
                         .commands = director->commands,
                         .event = events->queue[0],
                         .rng = events->opaque.rng,
                         .request = &director->request,
                         .answer = answer,
                         .context = &step};
        outcome = pf__script_run(&run, error);
    }
    director->key = outcome == OUTCOME_WAITS && events->running ? key_of(events) : 0;
    return outcome;
}

static void drop_first(pf_events *events) {
    pf_events rest = {.dialogue.at_top = events->dialogue.at_top,
                      .count = events->count - 1,
                      .opaque.town = events->opaque.town};
    memcpy(rest.queue, events->queue + 1, (size_t)rest.count * sizeof(pf_event));
    *events = rest;
}

bool pf__events_step(Director *director, pf_events *events, pf_rng *rng, pf_error *error) {
    if (!events->running) {
        events->running = true;
        events->opaque.rng = pf_rng_seed(pf_rng_next(rng));
        director->key = 0;
    }
    Outcome outcome = advance(director, events, error);
    if (outcome == OUTCOME_FAILED) {
        pf__scripts_locate(&director->scripts, error);
    }
    if (outcome != OUTCOME_WAITS && events->running) {
        drop_first(events);
    }
    return outcome != OUTCOME_FAILED;
}

bool pf__events_add(pf_events *events, const char *name, const char *subject, pf_error *error) {
    pf_event event;
    if (!pf__text_copy(event.name, sizeof event.name, name) ||
        !pf__text_copy(event.subject, sizeof event.subject, subject ? subject : "")) {
        return FAIL(error, PF_ERROR_LIMIT,
                    "event '%s': its name or subject is over the limit of %d bytes", name,
                    PF_MAX_EVENT_BYTES);
    }
    if (events->count == PF_MAX_EVENTS) {
        return FAIL(error, PF_ERROR_LIMIT, "event '%s': is over the limit of %d waiting at once",
                    name, PF_MAX_EVENTS);
    }
    events->queue[events->count++] = event;
    return true;
}

void pf_end_battle(pf_events *events, bool won) {
    if (events->battle[0]) {
        memset(events->battle, 0, sizeof events->battle);
        events->opaque.notes[0] = won;
    }
}
