/* How often wrong codes may be tried: from one address, and from all together. */
#ifndef PF_NET_GUESSES_H
#define PF_NET_GUESSES_H

#include <pageflip/base.h>

/* Starts zeroed. A wrong guess is a debt in milliseconds, which time pays off. */
typedef struct Guesses {
    struct Debt {
        uint32_t address;
        int64_t paid_at;
    } each[32], all;
} Guesses;

bool pf__may_guess(const Guesses *guesses, uint32_t address, int64_t now);
void pf__note_wrong_guess(Guesses *guesses, uint32_t address, int64_t now);

#endif
