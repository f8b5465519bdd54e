/* Messages between machines, over ENet. Nothing that comes out of here is trusted yet. */
#ifndef PF_NET_WIRE_H
#define PF_NET_WIRE_H

#include <pageflip/base.h>

#define PF_HAVE_NET (PF_HAVE_ENET && PF_HAVE_SODIUM)

/* A message always fits in one datagram. */
enum { MAX_LINKS = 24, MAX_MESSAGE_BYTES = 1200, USUAL_PORT = 7256 };

typedef struct Message {
    size_t size;
    bool is_reliable; /* it arrives once and in order; otherwise, perhaps */
    uint8_t bytes[MAX_MESSAGE_BYTES];
} Message;

typedef struct WireEvent {
    enum { WIRE_OPENED, WIRE_MESSAGE, WIRE_CLOSED } kind;
    int link;
    uint32_t address; /* of the other end */
    uint32_t word;    /* that it closed with; 0 if it fell silent */
    Message message;
} WireEvent;

typedef struct Wire Wire;

/* `place` is [ADDRESS:]PORT, where port 0 is any that is free. */
Wire *pf__wire_listen(const char *place, pf_error *error);
/* `place` is ADDRESS[:PORT]. It becomes link 0, and no other can open. */
Wire *pf__wire_dial(const char *place, pf_error *error);
void pf__wire_destroy(Wire *wire);
int pf__wire_port(Wire *wire);

/* Sends what is waiting, and sleeps up to this long for an event. */
bool pf__wire_poll(Wire *wire, int milliseconds, WireEvent *event);
void pf__wire_send(Wire *wire, int link, const Message *message);
void pf__wire_flush(Wire *wire);
/* Hangs up with a last word. WIRE_CLOSED follows once that has been heard, or given up on. */
void pf__wire_close(Wire *wire, int link, uint32_t word);
/* The round trip, in milliseconds. */
int pf__wire_ping(Wire *wire, int link);

#endif
