/* What peers say before a match: who they are, who is in the lobby, and how it starts. */
#ifndef PF_NET_HANDSHAKE_H
#define PF_NET_HANDSHAKE_H

#include "net/message.h"
#include "sim/replay/replay.h"

enum { PROTOCOL_VERSION = 3, LONGEST_MATCH = (1 << 27) - 1 };

/* Hashes of all that must be the same on every machine. */
typedef struct Identity {
    uint64_t game, version, assets;
} Identity;

/* From a guest. Being encrypted, it is also the proof of the code. */
typedef struct Application {
    Identity identity;
    bool ignores_quit;
    char name[PLAYER_NAME_SIZE];
} Application;

typedef struct Roster {
    int count, wanted; /* 0 wanted is as many as the host waits for */
    int seat;          /* of whoever holds it; the host has the first */
    char names[PF_MAX_PLAYERS][PLAYER_NAME_SIZE];
    int pings[PF_MAX_PLAYERS];
} Roster;

typedef struct Handshake {
    Roster roster;
    bool has_begun; /* the rest are only sent with this */
    int tick_limit;
    RunStart start;
} Handshake;

/* The first message each way, and the only ones not encrypted. */
void pf__greeting_write(const Cipher *cipher, Message *message);
/* The salt, followed by the share; NULL if it is no greeting of this version. */
const uint8_t *pf__greeting_read(const Message *message);

void pf__application_write(const Application *application, Message *message);
bool pf__application_read(Application *application, const Message *message);

/* False if the --set values are too long. */
bool pf__handshake_write(const Handshake *handshake, Message *message);
/* Into zeroed handshake. Free their `start` even on failure. */
bool pf__handshake_read(Handshake *handshake, const Message *message);

#endif
