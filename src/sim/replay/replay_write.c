#include "sim/replay/replay.h"

#include <inttypes.h>

#include "sim/replay/replay_changes.h"

/* Whatever could part words, start a comment or end the line is written as %XX. */
static void write_escaped(FILE *stream, const char *text) {
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c <= ' ' || *c == 127 || strchr("%#,;", *c)) {
            fprintf(stream, "%%%02X", *c);
        } else {
            fputc(*c, stream);
        }
    }
}

static void write_hex(FILE *stream, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        fputc("0123456789abcdef"[bytes[at] >> 4], stream);
        fputc("0123456789abcdef"[bytes[at] & 15], stream);
    }
}

static void write_slot(FILE *stream, const NamedValue *save) {
    fprintf(stream, " %s %s", save->name, save->is_damaged ? "damaged" : "");
    write_hex(stream, save->value.data, save->value.size);
    fprintf(stream, "%s%s\n", save->notes ? " " : "", save->notes ? save->notes : "");
}

void pf__replay_add_save(ReplayWriter *writer, const NamedValue *save) {
    fputs("save", writer->stream);
    write_slot(writer->stream, save);
}

void pf__replay_add_change(ReplayWriter *writer, const NamedValue *save) {
    fprintf(writer->stream, "resave %d", save->tick);
    write_slot(writer->stream, save);
}

void pf__replay_add_failure(ReplayWriter *writer, const NamedValue *slot) {
    fprintf(writer->stream, "writes %d %s %s\n", slot->tick, slot->name,
            slot->is_failing ? "fail" : "work");
}

void pf__replay_begin(ReplayWriter *writer, FILE *stream, const char *id, const Actions *actions,
                      const RunStart *start, const char *layout) {
    *writer = (ReplayWriter){.stream = stream, .actions = actions};
    fprintf(stream, "pageflip-replay %d\ngame %s\nseed %" PRIu64 "\n", REPLAY_VERSION, id,
            start->seed);
    if (start->game_version) {
        fputs(start->game_version[0] ? "version " : "version", stream);
        write_escaped(stream, start->game_version);
        fputc('\n', stream);
    }
    if (start->ignores_quit) {
        fputs("monkey\n", stream);
    }
    if (start->online_players > 0) {
        fprintf(stream, "online %d\n", start->online_players);
    }
    for (int player = 0; player < start->online_players; player++) {
        if (start->names[player][0]) {
            fprintf(stream, "name %d ", player + 1);
            write_escaped(stream, start->names[player]);
            fputc('\n', stream);
        }
    }
    for (int i = 0; i < start->params.count; i++) {
        fputs("set ", stream);
        write_escaped(stream, start->params.items[i].name);
        fputc('=', stream);
        write_escaped(stream, (const char *)start->params.items[i].value.data);
        fputc('\n', stream);
    }
    for (int i = 0; i < start->saves.count; i++) {
        pf__replay_add_save(writer, &start->saves.items[i]);
    }
    for (int i = 0; i < start->changes.count; i++) {
        pf__replay_add_change(writer, &start->changes.items[i]);
    }
    for (int i = 0; i < start->failures.count; i++) {
        pf__replay_add_failure(writer, &start->failures.items[i]);
    }
    if (layout) {
        fprintf(stream, "layout %s\n", layout);
    }
    fputc('\n', stream);
}

/* Starts a word, after the tick's number if it is the line's first. */
static FILE *next_word(ReplayWriter *writer) {
    if (!writer->line_begun) {
        fprintf(writer->stream, "%d", writer->ticks);
        writer->line_begun = true;
    }
    fputc(' ', writer->stream);
    return writer->stream;
}

static void write_pair(ReplayWriter *writer, const char *prefix, const char *name, pf_point now,
                       pf_point last) {
    if (now.x != last.x || now.y != last.y) {
        fprintf(next_word(writer), "%s%s=%d,%d", prefix, name, now.x, now.y);
    }
}

static void write_player(ReplayWriter *writer, int player, const TickInput *input) {
    static const char *const prefixes[PF_MAX_PLAYERS] = {"", "p2:", "p3:", "p4:"};
    const PlayerInput *now = &input->players[player];
    const PlayerInput *last = &writer->last.players[player];
    const char *prefix = prefixes[player];
    if (memcmp(now, last, sizeof *now) == 0) {
        return;
    }
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        bool held = bit_get(&now->actions, action);
        if (held != bit_get(&last->actions, action)) {
            fprintf(next_word(writer), "%c%s%s", held ? '+' : '-', prefix,
                    writer->actions->names[action]);
        }
    }
    for (MenuControl control = 0; control < MENU_CONTROL_COUNT; control++) {
        if (menu_holds(now, control) != menu_holds(last, control)) {
            fprintf(next_word(writer), "%c%smenu:%s", menu_holds(now, control) ? '+' : '-', prefix,
                    pf__menu_control_name(control));
        }
    }
    write_pair(writer, prefix, "stick", (pf_point){now->stick_x, now->stick_y},
               (pf_point){last->stick_x, last->stick_y});
    write_pair(writer, prefix, "aim", (pf_point){now->aim_x, now->aim_y},
               (pf_point){last->aim_x, last->aim_y});
    write_pair(writer, prefix, "triggers", (pf_point){now->triggers[0], now->triggers[1]},
               (pf_point){last->triggers[0], last->triggers[1]});
    write_pair(writer, prefix, "pointer", (pf_point){now->pointer_x, now->pointer_y},
               (pf_point){last->pointer_x, last->pointer_y});
    if (now->is_absent != last->is_absent) {
        fprintf(next_word(writer), "%sabsent=%d", prefix, now->is_absent);
    }
}

static void write_keys(ReplayWriter *writer, const TickInput *input) {
    if (memcmp(input->keys, writer->last.keys, sizeof input->keys) == 0) {
        return;
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        bool held = bit_get(input->keys, key);
        if (held != bit_get(writer->last.keys, key)) {
            fprintf(next_word(writer), "%ckey:%s", held ? '+' : '-',
                    pf__control_name(KEYBOARD, key));
        }
    }
}

static void write_mouse(ReplayWriter *writer, const TickInput *input) {
    pf_point moved = {input->mouse.x - writer->last.mouse.x, input->mouse.y - writer->last.mouse.y};
    if (moved.x || moved.y) {
        fprintf(next_word(writer), "mouse=%d,%d", input->mouse.x, input->mouse.y);
    }
    if (input->motion.x != moved.x || input->motion.y != moved.y) {
        fprintf(next_word(writer), "motion=%d,%d", input->motion.x, input->motion.y);
    }
    if (input->wheel) {
        fprintf(next_word(writer), "wheel=%d", input->wheel);
    }
}

static void write_checks(ReplayWriter *writer, int count) {
    if (writer->omits_checks) {
        return;
    }
    fprintf(writer->stream, "check %d ", writer->ticks - count);
    for (int i = 0; i < count; i++) {
        fprintf(writer->stream, "%04x", writer->checks[i]);
    }
    fputc('\n', writer->stream);
}

void pf__replay_add(ReplayWriter *writer, const TickInput *input, uint64_t hash) {
    for (int player = 0; player < writer->actions->players; player++) {
        write_player(writer, player, input);
    }
    write_keys(writer, input);
    write_mouse(writer, input);
    if (input->interrupted) {
        fputs("interrupted=1", next_word(writer));
    }
    if (input->text[0]) {
        fputs("text=", next_word(writer));
        write_escaped(writer->stream, input->text);
    }
    if (writer->line_begun) {
        fputc('\n', writer->stream);
        writer->line_begun = false;
    }
    writer->last = *input;
    writer->checks[writer->ticks++ % CHECKS_PER_LINE] = (uint16_t)hash;
    if (writer->ticks % CHECKS_PER_LINE == 0) {
        write_checks(writer, CHECKS_PER_LINE);
    }
}

void pf__replay_add_digests(ReplayWriter *writer, const uint8_t *digests, int count) {
    if (count > 1) {
        fprintf(writer->stream, "fields %d ", writer->ticks - 1);
        write_hex(writer->stream, digests, (size_t)count);
        fputc('\n', writer->stream);
    }
}

void pf__replay_end_in_tick(ReplayWriter *writer, const TickInput *input) {
    if (writer->ticks % CHECKS_PER_LINE != 0) {
        write_checks(writer, writer->ticks % CHECKS_PER_LINE);
    }
    writer->omits_checks = true;
    if (input) {
        pf__replay_add(writer, input, 0);
    }
    fprintf(writer->stream, "end %d\n", writer->ticks);
}

void pf__replay_end(ReplayWriter *writer) { pf__replay_end_in_tick(writer, NULL); }
