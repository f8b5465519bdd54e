#define _XOPEN_SOURCE 700

#include "net/wire.h"

#if PF_HAVE_NET

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include <enet/enet.h>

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
    PING_MS = 250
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

/* ---- Opening and closing ---- */

static ENetHost *host_of(Wire *wire) { return (ENetHost *)wire; }

static Wire *open_wire(const char *place, bool listens, pf_error *error) {
    ENetAddress address;
    if (enet_initialize() != 0) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "the network cannot be started");
        return NULL;
    }
    if (!parse_place(place, listens, &address, error)) {
        enet_deinitialize();
        return NULL;
    }
    errno = 0;
    ENetHost *host =
        enet_host_create(listens ? &address : NULL, listens ? MAX_LINKS : 1, CHANNEL_COUNT, 0, 0);
    if (!host) {
        FAIL(error, PF_ERROR_SYSTEM, "%s: cannot be %s: %s", place,
             listens ? "listened on" : "reached", errno ? strerror(errno) : "it may be in use");
        enet_deinitialize();
        return NULL;
    }
    host->intercept = holds_a_fragment;
    host->duplicatePeers = LINKS_FROM_ONE_ADDRESS;
    host->maximumPacketSize = MAX_MESSAGE_BYTES;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    if (!listens && !enet_host_connect(host, &address, CHANNEL_COUNT, 0)) {
        FAIL_MEMORY(error);
        pf__wire_destroy((Wire *)host);
        return NULL;
    }
    return (Wire *)host;
}

Wire *pf__wire_listen(const char *place, pf_error *error) { return open_wire(place, true, error); }

Wire *pf__wire_dial(const char *place, pf_error *error) { return open_wire(place, false, error); }

void pf__wire_destroy(Wire *wire) {
    if (wire) {
        enet_host_destroy(host_of(wire));
        enet_deinitialize();
    }
}

int pf__wire_port(Wire *wire) { return host_of(wire)->address.port; }

/* ---- Messages ---- */

/* ENet would take jitter for congestion, and drop input to ease it. */
static void tune(ENetPeer *peer) {
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_timeout(peer, 0, SILENCE_MS, SILENCE_MS);
    enet_peer_ping_interval(peer, PING_MS);
}

/* An error here is a datagram that was too long, or a network that is down for now. */
bool pf__wire_poll(Wire *wire, int milliseconds, WireEvent *event) {
    ENetEvent found;
    if (enet_host_service(host_of(wire), &found, (enet_uint32)milliseconds) <= 0) {
        return false;
    }
    event->kind = found.type == ENET_EVENT_TYPE_CONNECT   ? WIRE_OPENED
                  : found.type == ENET_EVENT_TYPE_RECEIVE ? WIRE_MESSAGE
                                                          : WIRE_CLOSED;
    event->link = (int)(found.peer - host_of(wire)->peers);
    event->address = found.peer->address.host;
    event->word = event->kind == WIRE_CLOSED ? found.data : 0;
    event->message.size = 0;
    if (event->kind == WIRE_OPENED) {
        tune(found.peer);
    } else if (event->kind == WIRE_MESSAGE) {
        event->message.is_reliable = found.channelID == RELIABLE_CHANNEL;
        if (found.packet->dataLength > 0 && found.packet->dataLength <= MAX_MESSAGE_BYTES) {
            event->message.size = found.packet->dataLength;
            memcpy(event->message.bytes, found.packet->data, found.packet->dataLength);
        }
        enet_packet_destroy(found.packet);
    }
    return true;
}

void pf__wire_send(Wire *wire, int link, const Message *message) {
    ENetPacket *packet = enet_packet_create(message->bytes, message->size,
                                            message->is_reliable ? ENET_PACKET_FLAG_RELIABLE
                                                                 : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet &&
        enet_peer_send(&host_of(wire)->peers[link],
                       message->is_reliable ? RELIABLE_CHANNEL : LOOSE_CHANNEL, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

void pf__wire_flush(Wire *wire) { enet_host_flush(host_of(wire)); }

void pf__wire_close(Wire *wire, int link, uint32_t word) {
    enet_peer_disconnect(&host_of(wire)->peers[link], word);
}

int pf__wire_ping(Wire *wire, int link) {
    return (int)(host_of(wire)->peers[link].roundTripTime & 0xFFFF);
}

#endif
