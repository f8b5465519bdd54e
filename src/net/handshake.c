#include "net/handshake.h"

static const uint8_t signature[] = {'P', 'F', 'N', 'P', PROTOCOL_VERSION};

static void begin(Message *message) {
    message->size = 0;
    message->is_reliable = true;
}

static uint64_t read_le64(Reader *reader) {
    uint64_t low = read_le32(reader);
    return low | (uint64_t)read_le32(reader) << 32;
}

static void put_text(Message *message, const char *text) {
    put_number(message, strlen(text), 2);
    put_bytes(message, text, strlen(text));
}

static Span read_text(Reader *reader) {
    Reader part = read_part(reader, read_le16(reader));
    reader->overrun |= part.size > 0 && memchr(part.data, 0, part.size);
    return part.size > 0 ? (Span){(const char *)part.data, part.size} : span_of("");
}

void pf__greeting_write(const Cipher *cipher, Message *message) {
    begin(message);
    put_bytes(message, signature, sizeof signature);
    put_bytes(message, cipher->salt, SALT_BYTES);
    put_bytes(message, cipher->share, SHARE_BYTES);
}

const uint8_t *pf__greeting_read(const Message *message) {
    Reader reader = reader_of_message(message);
    const uint8_t *rest = read_match(&reader, signature, sizeof signature)
                              ? read_bytes(&reader, SALT_BYTES + SHARE_BYTES)
                              : NULL;
    return is_read_whole(&reader) ? rest : NULL;
}

void pf__application_write(const Application *application, Message *message) {
    begin(message);
    put_number(message, application->identity.game, 8);
    put_number(message, application->identity.version, 8);
    put_number(message, application->identity.assets, 8);
    put_number(message, application->ignores_quit, 1);
    put_text(message, application->name);
}

bool pf__application_read(Application *application, const Message *message) {
    Reader reader = reader_of_message(message);
    application->identity.game = read_le64(&reader);
    application->identity.version = read_le64(&reader);
    application->identity.assets = read_le64(&reader);
    application->ignores_quit = read_u8(&reader) != 0;
    pf__player_name(application->name, read_text(&reader));
    return is_read_whole(&reader);
}

bool pf__handshake_write(const Handshake *handshake, Message *message) {
    const Roster *roster = &handshake->roster;
    begin(message);
    put_number(message, (uint32_t)roster->count, 1);
    put_number(message, (uint32_t)roster->wanted, 1);
    put_number(message, (uint32_t)roster->seat, 1);
    for (int seat = 0; seat < roster->count; seat++) {
        put_text(message, roster->names[seat]);
        put_number(message, (uint32_t)roster->pings[seat], 2);
    }
    put_number(message, handshake->has_begun, 1);
    if (handshake->has_begun) {
        const NamedValues *params = &handshake->start.params;
        put_number(message, (uint32_t)handshake->tick_limit, 4);
        put_number(message, handshake->start.seed, 8);
        put_number(message, handshake->start.ignores_quit, 1);
        for (int i = 0; i < params->count; i++) {
            put_text(message, params->items[i].name);
            put_text(message, (const char *)params->items[i].value.data);
        }
    }
    return message->size < MESSAGE_CAPACITY;
}

static bool read_start(Handshake *handshake, Reader *reader) {
    uint32_t limit = read_le32(reader);
    handshake->tick_limit = (int)(limit & LONGEST_MATCH);
    handshake->start.seed = read_le64(reader);
    handshake->start.ignores_quit = read_u8(reader) != 0;
    bool ok = limit <= LONGEST_MATCH;
    while (ok && reader_left(reader) > 0) {
        Span name = read_text(reader);
        Span value = read_text(reader);
        ok = !reader->overrun && name.length > 0 && !memchr(name.text, '=', name.length) &&
             pf__named_put(&handshake->start.params, name, value, NULL);
    }
    return ok;
}

bool pf__handshake_read(Handshake *handshake, const Message *message) {
    Roster *roster = &handshake->roster;
    Reader reader = reader_of_message(message);
    roster->count = read_u8(&reader);
    roster->wanted = read_u8(&reader);
    roster->seat = read_u8(&reader);
    if (roster->count > PF_MAX_PLAYERS || roster->wanted > PF_MAX_PLAYERS || roster->seat < 1 ||
        roster->seat >= roster->count) {
        return false;
    }
    for (int seat = 0; seat < roster->count; seat++) {
        pf__player_name(roster->names[seat], read_text(&reader));
        roster->pings[seat] = read_le16(&reader);
    }
    handshake->has_begun = read_u8(&reader) != 0;
    return (!handshake->has_begun || read_start(handshake, &reader)) && is_read_whole(&reader);
}
