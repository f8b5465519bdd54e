/* Turning a short code into strong keys, and sealing messages with them.
 *
 * The exchange follows CPace: both ends derive a point of Ristretto255 from the code, and do
 * Diffie-Hellman on it. What crosses the wire is no help in guessing the code, so each guess takes
 * one attempt at joining. */
#ifndef PF_NET_SEAL_H
#define PF_NET_SEAL_H

#include "net/wire.h"

enum { SALT_BYTES = 16, SHARE_BYTES = 32, SEAL_BYTES = 4 + 16, CODE_SIZE = 65 };

/* Starts zeroed. */
typedef struct Seal {
    uint8_t salt[SALT_BYTES], secret[32], share[SHARE_BYTES];
    uint8_t sending_key[32], receiving_key[32];
    uint32_t sent, newest[2]; /* counters, the last for loose and for reliable messages */
} Seal;

/* False if the system has no source of random numbers. */
bool pf__seal_start(void);
/* One such as K7P-Q2M. */
void pf__code_make(char code[CODE_SIZE]);
/* Without case, spaces and dashes; false if that leaves nothing, or too much. */
bool pf__code_normal(char normal[CODE_SIZE], const char *typed);

/* Makes this end's share. The guest passes no salt, and gets a new one. */
bool pf__seal_offer(Seal *seal, const char *normal_code, const uint8_t *salt);
/* Makes the keys; false if the other's share is not a point. */
bool pf__seal_agree(Seal *seal, const uint8_t *other_share, bool is_host);

/* In place. The message must have room for SEAL_BYTES more. */
void pf__seal(Seal *seal, Message *message);
/* False if it is forged, repeated or older than one that has been opened. */
bool pf__unseal(Seal *seal, Message *message);

#endif
