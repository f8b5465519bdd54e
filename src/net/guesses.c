#include "net/guesses.h"

#include "base/wide.h"

enum { OWN_COST = 5000, OWN_BURST = 3, SHARED_COST = 1000, SHARED_BURST = 20 };

bool pf__may_guess(const Guesses *guesses, uint32_t address, int64_t now) {
    bool may = guesses->all.paid_at - now <= (int64_t)(SHARED_BURST - 1) * SHARED_COST;
    for (int i = 0; i < PF_COUNT(guesses->each); i++) {
        may &= guesses->each[i].address != address ||
               guesses->each[i].paid_at - now <= (int64_t)(OWN_BURST - 1) * OWN_COST;
    }
    return may;
}

/* A new address takes the place of the one that owes least. */
void pf__note_wrong_guess(Guesses *guesses, uint32_t address, int64_t now) {
    struct Debt *debt = guesses->each;
    for (int i = 1; i < PF_COUNT(guesses->each) && debt->address != address; i++) {
        struct Debt *other = &guesses->each[i];
        debt = other->address == address || other->paid_at < debt->paid_at ? other : debt;
    }
    *debt =
        (struct Debt){address, max64(debt->address == address ? debt->paid_at : 0, now) + OWN_COST};
    guesses->all.paid_at = max64(guesses->all.paid_at, now) + SHARED_COST;
}
