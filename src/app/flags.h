/* The command line that every game has. */
#ifndef PF_APP_FLAGS_H
#define PF_APP_FLAGS_H

#include <pageflip/app.h>

#include "sim/replay/replay.h"

typedef struct Flags {
    bool help, headless, hash, stats, check_state, has_ticks, has_monkey;
    int ticks;
    uint64_t monkey_seed;
    RunStart start; /* --seed and --set */
    const char *record, *replay, *screenshot, *gif, *wav, *user_dir, *assets, *argument;
    const char *host, *join, *code, *name;
    int players, delay; /* 0 players and a delay of -1 are not given */
    const char **mods;
    int mod_count, mod_capacity;
} Flags;

static inline bool is_for_netplay(const Flags *flags) { return flags->host || flags->join; }

/* Free the flags even on failure. */
bool pf__flags_parse(Flags *flags, const pf_config *config, bool has_update, int argc, char **argv,
                     pf_error *error);
void pf__flags_print_help(const char *program, const pf_config *config);
void pf__flags_free(Flags *flags);

#endif
