#define _XOPEN_SOURCE 700

#include "net/transport.h"

#if PF_HAVE_NET

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include <enet/enet.h>
#include <enet/utility.h>

#include "base/error.h"
#include "base/reader.h"
#include "base/span.h"

enum {
    RELIABLE_CHANNEL,
    LOOSE_CHANNEL,
    CHANNEL_COUNT,
    LINKS_FROM_ONE_ADDRESS = MAX_LINKS / 2,
    MAX_WAITING_BYTES = 64 * 1024,
    SILENCE_MS = 8000,
    PING_MS = 250,
    LONGEST_RETRY_MS = 1000
};

/* ---- Addresses ---- */

static bool parse_place(const char *place, bool listens, ENetAddress *address, pf_error *error) {
    Span port = pf__span_trim(span_of(place));
    Span name = pf__span_cut(&port, ':');
    if (!port.text && listens) {
        port = name;
        name = span_of("");
    }
    int64_t number = USUAL_PORT;
    if (port.text && memchr(port.text, ':', port.length)) {
        return FAIL(error, PF_ERROR_ARGUMENT, "%s: netplay takes IPv4 addresses and names", place);
    }
    if ((port.text && !pf__span_int(port, !listens, UINT16_MAX, &number)) ||
        (!listens && name.length == 0) ||
        (!port.text && pf__span_int(name, 0, INT32_MAX, &number))) {
        return FAIL(error, PF_ERROR_ARGUMENT, "'%s' is not %s, with a port up to %d", place,
                    listens ? "PORT or ADDRESS:PORT" : "ADDRESS:PORT", UINT16_MAX);
    }
    *address = (ENetAddress){ENET_HOST_ANY, (enet_uint16)number};
    char text[256];
    snprintf(text, sizeof text, "%.*s", (int)name.length, name.text);
    return name.length == 0 || enet_address_set_host(address, text) == 0 ||
           FAIL(error, PF_ERROR_MISSING, "%s: no machine has that name", text);
}

/* ---- Screening ---- */

/* ENet reserves up to 128 KiB for a fragment before anyone has shown a code. No message of ours is
 * ever split, so a datagram that holds a fragment is dropped before ENet reads it. */
static int ENET_CALLBACK holds_a_fragment(ENetHost *host, ENetEvent *event) {
    (void)event;
    Reader datagram = reader_of(host->receivedData, host->receivedDataLength);
    reader_skip(&datagram, read_be16(&datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? 2 : 0);
    while (reader_left(&datagram) > 0) {
        int command = datagram.data[datagram.position] & ENET_PROTOCOL_COMMAND_MASK;
        if (command == ENET_PROTOCOL_COMMAND_NONE ||
            command == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
            command >= ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) {
            return 1;
        }
        /* Those that carry data end with its length. */
        reader_skip(&datagram, enet_protocol_command_size((enet_uint8)command) - 2);
        size_t last = read_be16(&datagram);
        bool carries_data = command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE ||
                            command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ||
                            command == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
        reader_skip(&datagram, carries_data ? last : 0);
    }
    return datagram.overrun;
}

/* ---- Messages ---- */

typedef struct Udp {
    Transport transport;
    ENetHost *host;
} Udp;

static ENetHost *host_of(Transport *transport) { return ((Udp *)transport)->host; }

/* ENet would take jitter for congestion, and drop input to ease it. */
static void tune(ENetPeer *peer) {
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_timeout(peer, 0, SILENCE_MS, SILENCE_MS);
    enet_peer_ping_interval(peer, PING_MS);
}

/* ENet counts only acknowledgements as signs of life, and doubles its wait for each that is lost.
 * So four lost pings in a row would end a link over which input still flows. */
static void note_alive(ENetPeer *peer) {
    peer->earliestTimeout = 0;
    for (ENetListIterator each = enet_list_begin(&peer->sentReliableCommands);
         each != enet_list_end(&peer->sentReliableCommands); each = enet_list_next(each)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)each;
        command->roundTripTimeout = ENET_MIN(command->roundTripTimeout, LONGEST_RETRY_MS);
    }
}

/* An error here is a datagram that was too long, or a network that is down for now. */
static bool poll_event(Transport *transport, TransportEvent *event) {
    ENetEvent found;
    if (enet_host_service(host_of(transport), &found, 0) <= 0) {
        return false;
    }
    event->kind = found.type == ENET_EVENT_TYPE_CONNECT   ? LINK_EVENT_OPENED
                  : found.type == ENET_EVENT_TYPE_RECEIVE ? LINK_EVENT_MESSAGE
                                                          : LINK_EVENT_CLOSED;
    event->link = (int)(found.peer - host_of(transport)->peers);
    event->address = found.peer->address.host;
    event->word = event->kind == LINK_EVENT_CLOSED ? found.data : 0;
    event->message.size = 0;
    if (event->kind == LINK_EVENT_OPENED) {
        tune(found.peer);
    } else if (event->kind == LINK_EVENT_MESSAGE) {
        note_alive(found.peer);
        event->message.is_reliable = found.channelID == RELIABLE_CHANNEL;
        if (found.packet->dataLength > 0 && found.packet->dataLength <= MAX_MESSAGE_BYTES) {
            event->message.size = found.packet->dataLength;
            memcpy(event->message.bytes, found.packet->data, found.packet->dataLength);
        }
        enet_packet_destroy(found.packet);
    }
    return true;
}

static void send_message(Transport *transport, int link, const Message *message) {
    ENetPacket *packet = enet_packet_create(message->bytes, message->size,
                                            message->is_reliable ? ENET_PACKET_FLAG_RELIABLE
                                                                 : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet &&
        enet_peer_send(&host_of(transport)->peers[link],
                       message->is_reliable ? RELIABLE_CHANNEL : LOOSE_CHANNEL, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

static void flush(Transport *transport) { enet_host_flush(host_of(transport)); }

static void close_link(Transport *transport, int link, uint32_t word) {
    enet_peer_disconnect(&host_of(transport)->peers[link], word);
}

static int ping(Transport *transport, int link) {
    return (int)(host_of(transport)->peers[link].roundTripTime & 0xFFFF);
}

static void wait_for_event(Transport *transport, int milliseconds) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(host_of(transport)->socket, &condition, (enet_uint32)milliseconds);
}

/* ---- Opening and closing ---- */

static void destroy(Transport *transport) {
    enet_host_destroy(host_of(transport));
    enet_deinitialize();
    free(transport);
}

static bool open_host(Udp *udp, const char *place, bool listens, pf_error *error) {
    ENetAddress address;
    if (!parse_place(place, listens, &address, error)) {
        return false;
    }
    errno = 0;
    ENetHost *host = udp->host =
        enet_host_create(listens ? &address : NULL, listens ? MAX_LINKS : 1, CHANNEL_COUNT, 0, 0);
    if (!host) {
        return FAIL(error, PF_ERROR_SYSTEM, "%s: cannot be %s: %s", place,
                    listens ? "listened on" : "reached",
                    errno ? strerror(errno) : "it may be in use");
    }
    host->intercept = holds_a_fragment;
    host->duplicatePeers = LINKS_FROM_ONE_ADDRESS;
    host->maximumPacketSize = MAX_MESSAGE_BYTES;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    udp->transport.port = host->address.port;
    return listens || enet_host_connect(host, &address, CHANNEL_COUNT, 0) || FAIL_MEMORY(error);
}

Transport *pf__udp_transport(const char *place, bool listens, pf_error *error) {
    Udp *udp = calloc(1, sizeof *udp);
    if (!udp || enet_initialize() != 0) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "the network cannot be started");
        free(udp);
        return NULL;
    }
    udp->transport =
        (Transport){poll_event, send_message, flush, close_link, wait_for_event, ping, destroy};
    if (!open_host(udp, place, listens, error)) {
        destroy(&udp->transport);
        return NULL;
    }
    return &udp->transport;
}

#endif
