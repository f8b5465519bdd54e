#include "net/cipher.h"

#if PF_HAVE_NET

#include <sodium.h>

#include "base/reader.h"
#include "base/span.h"

enum { COUNTER_BYTES = 4, TAG_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES };
_Static_assert(COUNTER_BYTES + TAG_BYTES == CIPHER_BYTES, "");

bool pf__cipher_start(void) { return sodium_init() >= 0; }

void pf__code_make(char code[CODE_SIZE]) {
    static const char unmistakable[] = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    pf__text_copy(code, CODE_SIZE, "xxx-xxx");
    for (char *c = strchr(code, 'x'); c; c = strchr(c, 'x')) {
        *c = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    }
}

bool pf__code_normal(char normal[CODE_SIZE], const char *typed) {
    memset(normal, 0, CODE_SIZE);
    int length = 0;
    for (; *typed && length < CODE_SIZE - 1; typed++) {
        if (!strchr(" \t\r\n-", *typed)) {
            normal[length++] = ascii_upper(*typed);
        }
    }
    return length > 0 && !*typed;
}

/* Each part has one length, so they cannot run together. */
static void hash_parts(uint8_t hash[64], const char *purpose, const Span *parts, int count) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, 64);
    crypto_generichash_update(&state, (const uint8_t *)purpose, strlen(purpose) + 1);
    for (int i = 0; i < count; i++) {
        crypto_generichash_update(&state, (const uint8_t *)parts[i].text, parts[i].length);
    }
    crypto_generichash_final(&state, hash, 64);
}

#define PART(bytes, size)                                                                          \
    { (const char *)(bytes), size }

bool pf__cipher_offer(Cipher *cipher, const char *normal_code, const uint8_t *salt) {
    *cipher = (Cipher){0};
    if (salt) {
        memcpy(cipher->salt, salt, SALT_BYTES);
    } else {
        randombytes_buf(cipher->salt, SALT_BYTES);
    }
    uint8_t hash[crypto_core_ristretto255_HASHBYTES];
    uint8_t point[crypto_core_ristretto255_BYTES];
    hash_parts(hash, "Pageflip code",
               (Span[]){PART(normal_code, CODE_SIZE), PART(cipher->salt, SALT_BYTES)}, 2);
    crypto_core_ristretto255_from_hash(point, hash);
    crypto_core_ristretto255_scalar_random(cipher->secret);
    return crypto_scalarmult_ristretto255(cipher->share, cipher->secret, point) == 0;
}

bool pf__cipher_agree(Cipher *cipher, const uint8_t *other_share, bool is_host) {
    uint8_t shared[crypto_scalarmult_ristretto255_BYTES];
    if (crypto_scalarmult_ristretto255(shared, cipher->secret, other_share) != 0) {
        return false;
    }
    uint8_t keys[2][32];
    Span parts[] = {PART(cipher->salt, SALT_BYTES), PART(shared, sizeof shared),
                    PART(is_host ? other_share : cipher->share, SHARE_BYTES),
                    PART(is_host ? cipher->share : other_share, SHARE_BYTES)};
    hash_parts((uint8_t *)keys, "Pageflip keys", parts, PF_COUNT(parts));
    memcpy(cipher->sending_key, keys[is_host], sizeof keys[0]);
    memcpy(cipher->receiving_key, keys[!is_host], sizeof keys[0]);
    sodium_memzero(cipher->secret, sizeof cipher->secret);
    return true;
}

typedef struct Nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(uint32_t counter, bool is_reliable) {
    return (Nonce){{(uint8_t)counter, (uint8_t)(counter >> 8), (uint8_t)(counter >> 16),
                    (uint8_t)(counter >> 24), is_reliable}};
}

void pf__encrypt(Cipher *cipher, Message *message) {
    Nonce nonce = nonce_of(++cipher->sent, message->is_reliable);
    uint8_t *end = message->bytes + message->size;
    crypto_aead_chacha20poly1305_ietf_encrypt_detached(message->bytes, end + COUNTER_BYTES, NULL,
                                                       message->bytes, message->size, NULL, 0, NULL,
                                                       nonce.bytes, cipher->sending_key);
    memcpy(end, nonce.bytes, COUNTER_BYTES);
    message->size += CIPHER_BYTES;
}

bool pf__decrypt(Cipher *cipher, Message *message) {
    if (message->size < CIPHER_BYTES) {
        return false;
    }
    message->size -= CIPHER_BYTES;
    const uint8_t *end = message->bytes + message->size;
    uint32_t counter = read_le32((Reader[]){reader_of(end, COUNTER_BYTES)});
    uint32_t *newest = &cipher->newest[message->is_reliable];
    Nonce nonce = nonce_of(counter, message->is_reliable);
    if (counter <= *newest ||
        crypto_aead_chacha20poly1305_ietf_decrypt_detached(
            message->bytes, NULL, message->bytes, message->size, end + COUNTER_BYTES, NULL, 0,
            nonce.bytes, cipher->receiving_key) != 0) {
        return false;
    }
    *newest = counter;
    return true;
}

#endif
