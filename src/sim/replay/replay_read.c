#include "sim/replay/replay.h"

#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "sim/replay/replay_changes.h"

typedef struct ReplayCheck {
    int line;
    uint16_t hash;
} ReplayCheck;

typedef struct Parser {
    Replay *replay;
    const char *id;
    const Actions *actions;
    int line;
    Span rest; /* of the line */
    int last_tick;
    bool ended, unchecked;
    pf_error *error;
} Parser;

#define REFUSE(parser, ...) FAIL((parser)->error, PF_ERROR_DAMAGED, __VA_ARGS__)

/* A comma or semicolon may follow a word, and '#' starts a comment. */
static Span next_word(Parser *parser) {
    Span word;
    do {
        word = pf__span_word(&parser->rest, ";");
        if (word.length > 0 && word.text[0] == '#') {
            parser->rest.length = word.length = 0;
        }
        while (word.length > 0 && word.text[word.length - 1] == ',') {
            word.length--;
        }
    } while (word.length == 0 && parser->rest.length > 0);
    return word;
}

static bool read_tick(Parser *parser, Span word, int *tick) {
    int64_t value = 0;
    if (!pf__span_int(word, 0, INT_MAX - 1, &value)) {
        return REFUSE(parser, "expected a tick's number, not '%.*s'", SPAN_ARGS(word));
    }
    *tick = (int)value;
    return true;
}

static bool read_game(Parser *parser) {
    Span id = next_word(parser);
    return pf__span_is(id, parser->id) ||
           REFUSE(parser, "is a replay of '%.*s', not of '%s'", SPAN_ARGS(id), parser->id);
}

static bool read_seed(Parser *parser) {
    Span word = next_word(parser);
    parser->replay->start.has_seed = true;
    return pf__span_u64(word, &parser->replay->start.seed) ||
           REFUSE(parser, "the seed must be a whole number, not '%.*s'", SPAN_ARGS(word));
}

static bool read_monkey(Parser *parser) { return parser->replay->start.ignores_quit = true; }

static bool read_unchecked(Parser *parser) { return parser->unchecked = true; }

static bool read_player_number(Parser *parser, int *number) {
    int64_t value = 0;
    bool ok = pf__span_int(next_word(parser), 1, parser->actions->players, &value);
    *number = (int)value;
    return ok || REFUSE(parser, "expected a number from 1 to this game's %d players",
                        parser->actions->players);
}

static bool read_online(Parser *parser) {
    return read_player_number(parser, &parser->replay->start.online_players);
}

static bool read_name(Parser *parser) {
    int number = 0;
    if (!read_player_number(parser, &number)) {
        return false;
    }
    char name[PLAYER_NAME_SIZE];
    pf__replay_unescape(next_word(parser), name, sizeof name);
    pf__player_name(parser->replay->start.names[number - 1], span_of(name));
    return true;
}

/* The next word without its escapes, to free. */
static char *read_text(Parser *parser) {
    Span word = next_word(parser);
    char *text = pf__span_copy(word);
    if (text) {
        pf__replay_unescape(word, text, word.length + 1);
    }
    return text;
}

static bool read_game_version(Parser *parser) {
    free(parser->replay->game_version);
    parser->replay->game_version = read_text(parser);
    return parser->replay->game_version || FAIL_MEMORY(parser->error);
}

static bool read_set(Parser *parser) {
    char *text = read_text(parser);
    if (!text) {
        return FAIL_MEMORY(parser->error);
    }
    Span value = span_of(text);
    Span name = pf__span_cut(&value, '=');
    bool ok = value.text && name.length > 0
                  ? pf__named_put(&parser->replay->start.params, name, value, parser->error)
                  : REFUSE(parser, "expected set NAME=VALUE, with no spaces round the '='");
    free(text);
    return ok;
}

size_t pf__replay_read_hex(Span hex, uint8_t *bytes, size_t size) {
    size_t count = 0;
    for (uint64_t byte = 0; count < size && 2 * count + 1 < hex.length &&
                            pf__span_hex((Span){hex.text + 2 * count, 2}, &byte);) {
        bytes[count++] = (uint8_t)byte;
    }
    return count;
}

static bool is_note(Span word) { return word.length > 0 && memchr(word.text, '=', word.length); }

static bool read_slot(Parser *parser, NamedValues *values, bool is_history, int tick) {
    Span slot = next_word(parser);
    Span word = next_word(parser);
    bool is_damaged = pf__span_is(word, "damaged");
    Span hex = is_damaged || is_note(word) ? span_of("") : word;
    word = is_note(word) ? word : next_word(parser);
    Buffer notes = {0};
    for (; is_note(word); word = next_word(parser)) {
        pf__buffer_printf(&notes, "%s%.*s", notes.size > 0 ? " " : "", (int)word.length, word.text);
    }
    Buffer bytes = {0};
    NamedValue *save = NULL;
    if (!pf__buffer_extend(&bytes, hex.length / 2) || notes.failed) {
        FAIL_MEMORY(parser->error);
    } else if (slot.length == 0 || word.length > 0 ||
               2 * pf__replay_read_hex(hex, bytes.data, bytes.size) != hex.length) {
        REFUSE(parser, "expected a slot, then two hex digits for each byte");
    } else {
        SaveContents contents = {{(const char *)bytes.data, bytes.size},
                                 {(const char *)notes.data, notes.size}};
        save = (is_history ? pf__named_append : pf__named_store)(values, slot, contents,
                                                                 parser->error);
    }
    if (save) {
        save->is_damaged = is_damaged;
        save->tick = tick;
    }
    pf__buffer_free(&bytes);
    pf__buffer_free(&notes);
    return save != NULL;
}

static bool read_save(Parser *parser) {
    return read_slot(parser, &parser->replay->start.saves, false, 0);
}

static bool read_resave(Parser *parser) {
    int tick = 0;
    return read_tick(parser, next_word(parser), &tick) &&
           read_slot(parser, &parser->replay->start.changes, true, tick);
}

static bool read_writes(Parser *parser) {
    int tick = 0;
    if (!read_tick(parser, next_word(parser), &tick)) {
        return false;
    }
    Span slot = next_word(parser);
    Span fate = next_word(parser);
    if (!pf__span_is(fate, "fail") && !pf__span_is(fate, "work")) {
        return REFUSE(parser, "expected writes TICK SLOT, then fail or work");
    }
    NamedValue *entry =
        pf__named_append(&parser->replay->start.failures, slot, (SaveContents){0}, parser->error);
    if (entry) {
        entry->tick = tick;
        entry->is_failing = pf__span_is(fate, "fail");
    }
    return entry != NULL;
}

static bool read_layout(Parser *parser) {
    parser->replay->layout = next_word(parser);
    parser->replay->layout_line = parser->line;
    return true;
}

static bool read_digests(Parser *parser) {
    Replay *replay = parser->replay;
    int tick = 0;
    if (!read_tick(parser, next_word(parser), &tick)) {
        return false;
    }
    ReplayDigests *all =
        pf__grow(replay->digests, &replay->digest_capacity, replay->digest_count + 1, sizeof *all);
    if (!all) {
        return FAIL_MEMORY(parser->error);
    }
    replay->digests = all;
    all[replay->digest_count++] = (ReplayDigests){tick, next_word(parser)};
    return true;
}

static bool read_check(Parser *parser) {
    Replay *replay = parser->replay;
    replay->was_recorded = true;
    if (parser->unchecked) {
        parser->rest.length = 0;
        return true;
    }
    int tick = 0;
    if (!read_tick(parser, next_word(parser), &tick)) {
        return false;
    }
    if (tick != replay->check_count) {
        return REFUSE(parser, "expected the checks from tick %d, not %d", replay->check_count,
                      tick);
    }
    Span hex = next_word(parser);
    for (size_t at = 0; at == 0 || at < hex.length; at += 4) {
        uint64_t hash = 0;
        if (at + 4 > hex.length || !pf__span_hex((Span){hex.text + at, 4}, &hash)) {
            return REFUSE(parser, "a check needs four hex digits for each tick; is it cut off?");
        }
        ReplayCheck *checks = pf__grow(replay->checks, &replay->check_capacity,
                                       replay->check_count + 1, sizeof *checks);
        if (!checks) {
            return FAIL_MEMORY(parser->error);
        }
        replay->checks = checks;
        checks[replay->check_count++] = (ReplayCheck){parser->line, (uint16_t)hash};
    }
    return true;
}

static bool read_end(Parser *parser) {
    Replay *replay = parser->replay;
    if (!read_tick(parser, next_word(parser), &replay->ticks)) {
        return false;
    }
    int needed = parser->last_tick + 1;
    needed = !parser->unchecked && replay->check_count > needed ? replay->check_count : needed;
    parser->ended = true;
    return replay->ticks >= needed ||
           REFUSE(parser, "'end %d' is too early for the lines above, which take %d ticks",
                  replay->ticks, needed);
}

static bool read_changes(Parser *parser, Span number) {
    Replay *replay = parser->replay;
    int tick = 0;
    if (!read_tick(parser, number, &tick)) {
        return false;
    }
    if (tick < parser->last_tick) {
        return REFUSE(parser, "tick %d comes after tick %d; they must be in order", tick,
                      parser->last_tick);
    }
    parser->last_tick = tick;
    for (Span word = next_word(parser); word.length > 0; word = next_word(parser)) {
        ReplayChange *changes = pf__grow(replay->changes, &replay->change_capacity,
                                         replay->change_count + 1, sizeof *changes);
        if (!changes) {
            return FAIL_MEMORY(parser->error);
        }
        replay->changes = changes;
        if (!pf__change_parse(&changes[replay->change_count], word, parser->actions,
                              parser->error)) {
            return false;
        }
        changes[replay->change_count++].tick = tick;
    }
    return true;
}

static bool read_version(Parser *parser) {
    int64_t version = 0;
    if (!pf__span_int(next_word(parser), 1, INT_MAX, &version)) {
        return REFUSE(parser, "expected 'pageflip-replay %d'", REPLAY_VERSION);
    }
    parser->replay->version = (int)version;
    return version <= REPLAY_VERSION ||
           FAIL(parser->error, PF_ERROR_UNSUPPORTED,
                "is a replay of version %d; this game reads up to version %d", (int)version,
                REPLAY_VERSION);
}

static bool read_statement(Parser *parser, Span first) {
    static const struct {
        const char *name;
        bool (*read)(Parser *parser);
    } statements[] = {
        {"check", read_check},   {"game", read_game},           {"seed", read_seed},
        {"set", read_set},       {"save", read_save},           {"end", read_end},
        {"monkey", read_monkey}, {"unchecked", read_unchecked}, {"online", read_online},
        {"name", read_name},     {"layout", read_layout},       {"fields", read_digests},
        {"resave", read_resave}, {"writes", read_writes},       {"version", read_game_version},
    };
    if (parser->ended && !pf__span_is(first, "unchecked")) {
        return REFUSE(parser, "'%.*s' comes after the 'end' line", SPAN_ARGS(first));
    }
    if (ascii_digit(first.text[0])) {
        return read_changes(parser, first);
    }
    for (int i = 0; i < PF_COUNT(statements); i++) {
        if (pf__span_is(first, statements[i].name)) {
            return statements[i].read(parser);
        }
    }
    return REFUSE(parser,
                  "a line starts with a tick's number, or with a word such as seed, set, save, "
                  "check, unchecked or end, not '%.*s'",
                  SPAN_ARGS(first));
}

static bool read_line(Parser *parser) {
    bool has_header = parser->replay->version > 0;
    Span first = next_word(parser);
    if (first.length == 0) {
        return true;
    }
    if (!has_header && !pf__span_is(first, "pageflip-replay")) {
        return REFUSE(parser, "is not a replay, which starts with 'pageflip-replay %d'",
                      REPLAY_VERSION);
    }
    if (!(has_header ? read_statement(parser, first) : read_version(parser))) {
        return false;
    }
    Span extra = next_word(parser);
    return extra.length == 0 ||
           REFUSE(parser, "'%.*s' is one word too many (write a space in a value as %%20)",
                  SPAN_ARGS(extra));
}

bool pf__replay_parse(Replay *replay, const void *bytes, size_t size, const char *id,
                      const Actions *actions, pf_error *error) {
    *replay = (Replay){0};
    Parser parser = {
        .replay = replay, .id = id, .actions = actions, .last_tick = -1, .error = error};
    Lines lines;
    if (!pf__lines_open(&lines, bytes, size, error)) {
        return false;
    }
    bool ok = true;
    while (ok && pf__lines_next(&lines, &parser.rest)) {
        parser.line = lines.number;
        ok = read_line(&parser);
    }
    if (ok && !parser.ended) {
        ok = REFUSE(&parser,
                    replay->version ? "has no 'end TICKS' line; is it cut off?" : "is empty");
    }
    if (!ok && error) {
        error->line = parser.line;
    }
    if (parser.unchecked) {
        replay->check_count = 0;
    }
    return ok;
}

TickInput pf__replay_play(Replay *replay, int tick) {
    TickInput input = replay->held;
    while (replay->next_change < replay->change_count &&
           replay->changes[replay->next_change].tick == tick) {
        pf__change_apply(&replay->changes[replay->next_change++], &input, &replay->held);
    }
    return input;
}

int pf__replay_check(const Replay *replay, int tick, uint64_t hash) {
    bool agrees = tick >= replay->check_count || replay->checks[tick].hash == (uint16_t)hash;
    return agrees ? 0 : replay->checks[tick].line;
}

const ReplayDigests *pf__replay_digests(const Replay *replay, int tick) {
    for (int i = 0; i < replay->digest_count; i++) {
        if (replay->digests[i].tick >= tick) {
            return &replay->digests[i];
        }
    }
    return NULL;
}

void pf__replay_free(Replay *replay) {
    pf__run_start_free(&replay->start);
    free(replay->game_version);
    free(replay->changes);
    free(replay->checks);
    free(replay->digests);
    *replay = (Replay){0};
}
