/* What the two sides of a desync tell each other of their states, so that all can name the cause.
 *
 * The host sends its own summary to the guest that differs. That one answers with both, and the
 * host passes both on to the rest. The message is the tick, the guest's seat, and each summary
 * behind a byte of its length. */
#ifndef PF_NET_DESYNC_H
#define PF_NET_DESYNC_H

#include "net/message.h"

/* Of a state. Only the app knows what the bytes mean; there are none if it has nothing to say. */
typedef struct Summary {
    uint8_t size;
    uint8_t bytes[UINT8_MAX];
} Summary;

typedef struct Desync {
    int tick, seat;
    Summary host, guest;
} Desync;

void pf__desync_write(const Desync *desync, Message *message);
/* Takes all of a message or, if any of it is unsound, nothing. */
bool pf__desync_read(Desync *desync, const Message *message);

#endif
