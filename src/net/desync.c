#include "net/desync.h"

#include "net/handshake.h"

static void put_summary(Message *message, const Summary *summary) {
    put_number(message, summary->size, 1);
    put_bytes(message, summary->bytes, summary->size);
}

void pf__desync_write(const Desync *desync, Message *message) {
    message->size = 0;
    message->is_reliable = true;
    put_number(message, (uint32_t)desync->tick, 4);
    put_number(message, (uint32_t)desync->seat, 1);
    put_summary(message, &desync->host);
    put_summary(message, &desync->guest);
}

static Summary read_summary(Reader *reader) {
    Summary summary = {(uint8_t)read_u8(reader)};
    for (int i = 0; i < summary.size; i++) {
        summary.bytes[i] = (uint8_t)read_u8(reader);
    }
    return summary;
}

bool pf__desync_read(Desync *desync, const Message *message) {
    Reader reader = reader_of_message(message);
    uint32_t tick = read_le32(&reader);
    Desync told = {(int)(tick & LONGEST_MATCH)};
    told.seat = read_u8(&reader);
    told.host = read_summary(&reader);
    told.guest = read_summary(&reader);
    if (!is_read_whole(&reader) || tick > LONGEST_MATCH || told.seat < 1 ||
        told.seat >= PF_MAX_PLAYERS) {
        return false;
    }
    *desync = told;
    return true;
}
