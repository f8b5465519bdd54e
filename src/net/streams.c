#include "net/streams.h"

#include <pageflip/numbers.h>

enum { LONGEST_RUN = 32, RUN_ABSENT = 32, RUN_STICK = 64, RUN_ACTIONS = 128 };
enum { MAX_RUNS = 50, MAX_CHECKS = 128, REACH = RING_TICKS / 2 };

void pf__streams_add(Streams *streams, int player, NetInput input) {
    int tick = streams->counts[player];
    streams->changes[player] += input.actions != pf__streams_input(streams, player, tick).actions;
    streams->inputs[player][tick % RING_TICKS] = input;
    streams->counts[player]++;
}

NetInput pf__streams_input(const Streams *streams, int player, int tick) {
    tick = pf_min(tick, streams->counts[player] - 1);
    return tick < 0 ? (NetInput){0} : streams->inputs[player][tick % RING_TICKS];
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

static void write_runs(const Streams *streams, int player, int tick, Message *message) {
    put_number(message, (uint32_t)tick, 2);
    uint8_t *count = &message->bytes[message->size];
    put_number(message, 0, 1);
    for (NetInput last = {0}; tick < streams->counts[player] && *count < MAX_RUNS; ++*count) {
        NetInput input = pf__streams_input(streams, player, tick);
        unsigned length = 0;
        do {
            length++, tick++;
        } while (length < LONGEST_RUN && tick < streams->counts[player] &&
                 same_input(input, pf__streams_input(streams, player, tick)));
        bool has_actions = input.actions != last.actions;
        bool has_stick = input.stick_x != last.stick_x || input.stick_y != last.stick_y;
        put_number(message,
                   (length - 1) | (input.is_absent ? RUN_ABSENT : 0) | (has_stick ? RUN_STICK : 0) |
                       (has_actions ? RUN_ACTIONS : 0),
                   1);
        put_number(message, input.actions, has_actions * 4);
        put_number(message, (uint8_t)input.stick_x, has_stick);
        put_number(message, (uint8_t)input.stick_y, has_stick);
        last = input;
    }
}

void pf__streams_write(const Streams *streams, const Exchange *exchange, Message *message) {
    _Static_assert((PF_MAX_PLAYERS - 1) * (3 + MAX_RUNS * 7) + 6 < MESSAGE_CAPACITY,
                   "it always fits");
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

static bool read_runs(Reading *reading, int player) {
    Streams *streams = reading->streams;
    Reader *reader = &reading->reader;
    int tick = read_tick(reading);
    bool ok = tick >= 0 && tick <= streams->counts[player];
    NetInput input = {0};
    for (int runs = read_u8(reader); ok && runs > 0; runs--) {
        int head = read_u8(reader);
        input.is_absent = (head & RUN_ABSENT) != 0;
        input.actions = head & RUN_ACTIONS ? read_le32(reader) : input.actions;
        if (head & RUN_STICK) {
            input.stick_x = (int8_t)read_u8(reader);
            input.stick_y = (int8_t)read_u8(reader);
        }
        tick += head % LONGEST_RUN + 1;
        ok = tick <= streams->confirmed + REACH && !(input.actions & ~streams->actions_in_use) &&
             input.stick_x >= -STICK_FULL && input.stick_y >= -STICK_FULL &&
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
