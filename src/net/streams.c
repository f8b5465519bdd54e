#include "net/streams.h"

#include <pageflip/numbers.h>

enum { LONGEST_RUN = 32, RUN_STICK = 32, RUN_ACTIONS = 64, RUN_MORE = 128 };
enum { MORE_AIM = 1, MORE_TRIGGERS = 2, MORE_MENU = 4, MORE_POINTER = 8, MORE_ABSENT = 16 };
enum { MAX_RUN_BYTES = 17, MAX_RUNS = 255, PLAYER_BYTES = 370 };
enum { MAX_CHECKS = 128, REACH = RING_TICKS / 2 };

void pf__streams_add(Streams *streams, int player, PlayerInput input) {
    int tick = streams->counts[player];
    PlayerInput last = pf__streams_input(streams, player, tick);
    streams->changes[player] += input.actions != last.actions || input.menu != last.menu;
    streams->inputs[player][tick % RING_TICKS] = input;
    streams->counts[player]++;
}

PlayerInput pf__streams_input(const Streams *streams, int player, int tick) {
    tick = pf_min(tick, streams->counts[player] - 1);
    return tick < 0 ? (PlayerInput){0} : streams->inputs[player][tick % RING_TICKS];
}

int pf__streams_known(const Streams *streams) {
    int known = streams->counts[0];
    for (int player = 1; player < streams->players; player++) {
        known = pf_min(known, streams->counts[player]);
    }
    return known;
}

bool pf__exchange_lags(const Streams *streams, const Exchange *exchange) {
    int oldest = exchange->agreed;
    for (int player = 0; player < streams->players; player++) {
        oldest =
            goes_out(exchange, player) ? pf_min(oldest, exchange->acknowledged[player]) : oldest;
    }
    return streams->confirmed - oldest >= REACH;
}

/* ---- Writing ---- */

static void put_pair(Message *message, bool has_changed, int x, int y, int bytes) {
    put_number(message, (uint16_t)x, has_changed * bytes);
    put_number(message, (uint16_t)y, has_changed * bytes);
}

static void write_run(Message *message, unsigned length, PlayerInput input, PlayerInput last) {
    bool has_actions = input.actions != last.actions;
    bool has_stick = input.stick_x != last.stick_x || input.stick_y != last.stick_y;
    unsigned more =
        (input.aim_x != last.aim_x || input.aim_y != last.aim_y ? MORE_AIM : 0) |
        (memcmp(input.triggers, last.triggers, sizeof last.triggers) != 0 ? MORE_TRIGGERS : 0) |
        (input.menu != last.menu ? MORE_MENU : 0) |
        (input.pointer_x != last.pointer_x || input.pointer_y != last.pointer_y ? MORE_POINTER
                                                                                : 0) |
        (input.is_absent ? MORE_ABSENT : 0);
    put_number(message,
               (length - 1) | (has_stick ? RUN_STICK : 0) | (has_actions ? RUN_ACTIONS : 0) |
                   (more ? RUN_MORE : 0),
               1);
    put_number(message, more, more != 0);
    put_number(message, input.actions, has_actions * 4);
    put_pair(message, has_stick, input.stick_x, input.stick_y, 1);
    put_pair(message, more & MORE_AIM, input.aim_x, input.aim_y, 1);
    put_pair(message, more & MORE_TRIGGERS, input.triggers[0], input.triggers[1], 1);
    put_number(message, input.menu, (more & MORE_MENU) != 0);
    put_pair(message, more & MORE_POINTER, input.pointer_x, input.pointer_y, 2);
}

static void write_runs(const Streams *streams, int player, int tick, Message *message) {
    const size_t last_start = message->size + PLAYER_BYTES - MAX_RUN_BYTES;
    put_number(message, (uint32_t)tick, 2);
    uint8_t *count = &message->bytes[message->size];
    put_number(message, 0, 1);
    for (PlayerInput last = {0};
         tick < streams->counts[player] && *count < MAX_RUNS && message->size <= last_start;
         ++*count) {
        PlayerInput input = pf__streams_input(streams, player, tick);
        unsigned length = 0;
        do {
            length++, tick++;
        } while (length < LONGEST_RUN && tick < streams->counts[player] &&
                 same_input(input, pf__streams_input(streams, player, tick)));
        write_run(message, length, input, last);
        last = input;
    }
}

void pf__streams_write(const Streams *streams, const Exchange *exchange, Message *message) {
    _Static_assert((PF_MAX_PLAYERS - 1) * PLAYER_BYTES + 6 < MESSAGE_CAPACITY, "it always fits");
    message->size = 0;
    message->is_reliable = false;
    put_number(message, (uint32_t)streams->tick, 2);
    for (int player = 0; player < streams->players; player++) {
        if (goes_out(exchange, player)) {
            write_runs(streams, player, exchange->acknowledged[player], message);
        } else {
            put_number(message, (uint32_t)streams->counts[player], 2);
        }
    }
    put_number(message, (uint32_t)exchange->agreed, 2);
    if (!exchange->is_host) {
        int count = pf_min(streams->confirmed - exchange->agreed, MAX_CHECKS);
        put_number(message, (uint32_t)count, 1);
        for (int i = 0; i < count; i++) {
            put_number(message, streams->checks[(exchange->agreed + i) % RING_TICKS], 2);
        }
    }
}

/* ---- Reading, which is done twice: to check, and then to take ---- */

typedef struct Reading {
    Streams *streams;
    Exchange exchange;
    Reader reader;
    bool takes;
    int desync;
} Reading;

static int read_tick(Reading *reading) {
    int near = reading->streams->confirmed;
    return near + (int16_t)(uint16_t)(read_le16(&reading->reader) - near);
}

/* Raises a count to one that the message gives, which must be no more than `most`. */
static bool read_progress(Reading *reading, int *count, int most) {
    int tick = read_tick(reading);
    *count = pf_max(*count, tick);
    return tick >= 0 && tick <= most;
}

/* Returns its length; 0 if it is unsound. */
static int read_run(Reader *reader, PlayerInput *input) {
    int head = read_u8(reader);
    int more = head & RUN_MORE ? read_u8(reader) : 0;
    input->is_absent = (more & MORE_ABSENT) != 0;
    input->actions = head & RUN_ACTIONS ? read_le32(reader) : input->actions;
    if (head & RUN_STICK) {
        input->stick_x = (int8_t)read_u8(reader);
        input->stick_y = (int8_t)read_u8(reader);
    }
    if (more & MORE_AIM) {
        input->aim_x = (int8_t)read_u8(reader);
        input->aim_y = (int8_t)read_u8(reader);
    }
    if (more & MORE_TRIGGERS) {
        input->triggers[0] = (int8_t)read_u8(reader);
        input->triggers[1] = (int8_t)read_u8(reader);
    }
    input->menu = more & MORE_MENU ? read_u8(reader) : input->menu;
    if (more & MORE_POINTER) {
        input->pointer_x = (int16_t)read_le16(reader);
        input->pointer_y = (int16_t)read_le16(reader);
    }
    int lowest = pf_min(pf_min(input->stick_x, input->stick_y), pf_min(input->aim_x, input->aim_y));
    bool is_sound = more < 2 * MORE_ABSENT && lowest >= -STICK_FULL && input->triggers[0] >= 0 &&
                    input->triggers[1] >= 0 && input->menu < 1 << MENU_CONTROL_COUNT;
    return is_sound ? head % LONGEST_RUN + 1 : 0;
}

static bool read_runs(Reading *reading, int player) {
    Streams *streams = reading->streams;
    Reader *reader = &reading->reader;
    int tick = read_tick(reading);
    bool ok = tick >= 0 && tick <= streams->counts[player];
    PlayerInput input = {0};
    for (int runs = read_u8(reader); ok && runs > 0; runs--) {
        int length = read_run(reader, &input);
        tick += length;
        ok = length > 0 && tick <= streams->confirmed + REACH &&
             !(input.actions & ~streams->actions_in_use) &&
             !(input.is_absent && reading->exchange.is_host);
        while (reading->takes && streams->counts[player] < tick) {
            pf__streams_add(streams, player, input);
        }
    }
    return ok;
}

/* Those of ticks that the host has yet to confirm will come again. */
static bool read_checks(Reading *reading) {
    int *agreed = &reading->exchange.agreed;
    int first = read_tick(reading);
    int count = read_u8(&reading->reader);
    bool ok = first >= 0 && first <= *agreed;
    for (int tick = first; ok && tick < first + count; tick++) {
        uint16_t check = read_le16(&reading->reader);
        if (tick == *agreed && tick < reading->streams->confirmed) {
            bool matches = check == reading->streams->checks[tick % RING_TICKS];
            reading->desync = matches ? reading->desync : tick;
            *agreed += matches;
        }
    }
    return ok;
}

static bool read_all(Reading *reading) {
    const Streams *streams = reading->streams;
    Exchange *exchange = &reading->exchange;
    exchange->other_tick = read_tick(reading);
    bool ok = true;
    for (int player = 0; ok && player < streams->players; player++) {
        ok = goes_out(exchange, player)
                 ? read_progress(reading, &exchange->acknowledged[player], streams->counts[player])
                 : read_runs(reading, player);
    }
    return ok &&
           (exchange->is_host ? read_checks(reading)
                              : read_progress(reading, &exchange->agreed, streams->confirmed)) &&
           is_read_whole(&reading->reader);
}

bool pf__streams_read(Streams *streams, Exchange *exchange, const Message *message, int *desync) {
    Reading trial = {streams, *exchange, reader_of_message(message), false, NO_DESYNC};
    Reading real = trial;
    real.takes = true;
    bool ok = read_all(&trial) && read_all(&real);
    *exchange = real.exchange;
    *desync = real.desync;
    return ok;
}
