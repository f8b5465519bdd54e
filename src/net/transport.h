/* The seam that hides how bytes travel between machines. Nothing that comes out of one is trusted
 * yet. */
#ifndef PF_NET_TRANSPORT_H
#define PF_NET_TRANSPORT_H

#include <pageflip/base.h>

#define PF_HAVE_NET (PF_HAVE_ENET && PF_HAVE_SODIUM)

/* A message always fits in one datagram. */
enum { MAX_LINKS = 24, MAX_MESSAGE_BYTES = 1200, USUAL_PORT = 7256 };

typedef struct Message {
    size_t size;
    bool is_reliable; /* it arrives once and in order; otherwise, perhaps */
    uint8_t bytes[MAX_MESSAGE_BYTES];
} Message;

typedef struct TransportEvent {
    enum { LINK_EVENT_OPENED, LINK_EVENT_MESSAGE, LINK_EVENT_CLOSED } kind;
    int link;         /* under MAX_LINKS */
    uint32_t address; /* of the other end */
    uint32_t word;    /* that it closed with; 0 if it fell silent */
    Message message;
} TransportEvent;

/* The first member of an implementation's own struct. Only `wait` ever blocks. */
typedef struct Transport Transport;
struct Transport {
    /* Takes the next event; false if there is none. */
    bool (*poll)(Transport *transport, TransportEvent *event);
    /* May hold a message back until `flush`. */
    void (*send)(Transport *transport, int link, const Message *message);
    void (*flush)(Transport *transport);
    /* Hangs up with a last word. LINK_EVENT_CLOSED follows once that has been heard, or given up
     * on. */
    void (*close)(Transport *transport, int link, uint32_t word);
    /* Sleeps until there may be an event, for at most this long. */
    void (*wait)(Transport *transport, int milliseconds);
    /* The round trip, in milliseconds. */
    int (*ping)(Transport *transport, int link);
    void (*destroy)(Transport *transport);
    int port; /* that it listens on */
};

/* Listens at a place or else connects to it, as link 0, beside which no other can open. NULL on
 * failure. */
typedef Transport *OpenTransport(const char *place, bool listens, pf_error *error);

/* Over ENet. To listen, `place` is [ADDRESS:]PORT, where port 0 is any that is free; to connect,
 * it is ADDRESS[:PORT]. Opening waits while a name is looked up. */
OpenTransport pf__udp_transport;

#endif
