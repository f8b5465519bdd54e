/* Turning a short code into strong keys, and encrypting messages with them.
 *
 * The exchange follows CPace: both ends derive a point of Ristretto255 from the code, and do
 * Diffie-Hellman on it. What crosses the network is no help in guessing the code, so each guess
 * takes one attempt at joining. */
#ifndef PF_NET_CIPHER_H
#define PF_NET_CIPHER_H

#include "net/transport.h"

enum { SALT_BYTES = 16, SHARE_BYTES = 32, CIPHER_BYTES = 4 + 16, CODE_SIZE = 65 };

/* Starts zeroed. */
typedef struct Cipher {
    uint8_t salt[SALT_BYTES], secret[32], share[SHARE_BYTES];
    uint8_t sending_key[32], receiving_key[32];
    uint32_t sent, newest[2]; /* counters, the last for loose and for reliable messages */
} Cipher;

/* False if the system has no source of random numbers. */
bool pf__cipher_start(void);
/* One such as K7P-Q2M. */
void pf__code_make(char code[CODE_SIZE]);
/* Without case, spaces and dashes; false if that leaves nothing, or too much. */
bool pf__code_normal(char normal[CODE_SIZE], const char *typed);

/* Makes this end's share. The guest passes no salt, and gets a new one. */
bool pf__cipher_offer(Cipher *cipher, const char *normal_code, const uint8_t *salt);
/* Makes the keys; false if the other's share is not a point. */
bool pf__cipher_agree(Cipher *cipher, const uint8_t *other_share, bool is_host);

/* In place. The message must have capacity for CIPHER_BYTES more. */
void pf__encrypt(Cipher *cipher, Message *message);
/* False if it is forged, repeated or older than one that has been opened. */
bool pf__decrypt(Cipher *cipher, Message *message);

#endif
