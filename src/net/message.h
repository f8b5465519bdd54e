/* Writing a message. Numbers have their low byte first. */
#ifndef PF_NET_MESSAGE_H
#define PF_NET_MESSAGE_H

#include "base/reader.h"
#include "net/cipher.h"

enum { MESSAGE_CAPACITY = MAX_MESSAGE_BYTES - CIPHER_BYTES };

/* What does not fit is left out, and the size then stands at MESSAGE_CAPACITY. */
static inline void put_number(Message *message, uint64_t number, int bytes) {
    for (; bytes > 0 && message->size < MESSAGE_CAPACITY; bytes--, number >>= 8) {
        message->bytes[message->size++] = (uint8_t)number;
    }
}

static inline void put_bytes(Message *message, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        put_number(message, ((const uint8_t *)bytes)[i], 1);
    }
}

static inline Reader reader_of_message(const Message *message) {
    return reader_of(message->bytes, message->size);
}

static inline bool is_read_whole(const Reader *reader) {
    return !reader->overrun && reader_left(reader) == 0;
}

#endif
