/* A summary is a hash of the layout, the low bits of the random numbers' state, and the digests. */
#include "net/desync_fields.h"

#include <stdlib.h>

enum { RANDOM_AT = 4, DIGESTS_AT = 8 };

static uint32_t layout_hash(const Sim *sim) {
    return (uint32_t)pf_hash(sim->layout.text, strlen(sim->layout.text), 0);
}

Summary pf__summary_of_tick(const Rollback *rollback, int tick) {
    _Static_assert(DIGESTS_AT + MAX_DIGESTS <= UINT8_MAX, "they always fit");
    const Sim *sim = rollback->sim;
    Summary summary = {0};
    uint8_t *state = sim->layout.fields ? malloc(sim->config.state_size + 1) : NULL;
    if (state && pf__past_recall(&rollback->past, tick, state)) {
        Digests digests = pf__field_digests(sim->layout.fields, state);
        memcpy(summary.bytes, &(uint32_t){layout_hash(sim)}, RANDOM_AT);
        memcpy(summary.bytes + RANDOM_AT, &rollback->past_random[tick % MAX_PAST_TICKS],
               DIGESTS_AT - RANDOM_AT);
        memcpy(summary.bytes + DIGESTS_AT, digests.bytes, (size_t)digests.count);
        summary.size = (uint8_t)(DIGESTS_AT + digests.count);
    }
    free(state);
    return summary;
}

static Digests digests_in(const Summary *summary) {
    Digests digests = {.count = pf_min(summary->size - DIGESTS_AT, MAX_DIGESTS)};
    memcpy(digests.bytes, summary->bytes + DIGESTS_AT, (size_t)digests.count);
    return digests;
}

void pf__desync_describe(const Sim *sim, const Desync *desync, char *text, size_t size) {
    const Summary *host = &desync->host;
    const Summary *guest = &desync->guest;
    text[0] = 0;
    if (host->size < DIGESTS_AT || guest->size < DIGESTS_AT) {
        return;
    }
    if (memcmp(host->bytes, guest->bytes, RANDOM_AT) != 0) {
        snprintf(text, size, ", since player %d's state has other fields than the host's",
                 desync->seat + 1);
        return;
    }
    char names[120] = "";
    if (sim->layout.fields && memcmp(host->bytes, &(uint32_t){layout_hash(sim)}, RANDOM_AT) == 0) {
        Digests digests[] = {digests_in(host), digests_in(guest)};
        pf__digests_difference(sim->layout.fields, &digests[0], &digests[1], names, sizeof names);
    }
    bool draws_differ = memcmp(host->bytes, guest->bytes, DIGESTS_AT) != 0;
    if (names[0] || draws_differ) {
        snprintf(text, size, ", in %s%s%s (player %d against the host)", names,
                 names[0] && draws_differ ? ", and in " : "",
                 draws_differ ? "the random numbers drawn" : "", desync->seat + 1);
    }
}
