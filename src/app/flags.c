#include "app/flags.h"

#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "net/streams.h"
#include "os/files.h"

typedef struct Flag Flag;
typedef bool TakeFlag(Flags *flags, const Flag *flag, const char *value, pf_error *error);

struct Flag {
    const char *name, *value_name, *help;
    TakeFlag *take;
    size_t field; /* its offset in Flags, for the takers that several flags share */
};

#define WRONG(error, ...) FAIL(error, PF_ERROR_ARGUMENT, __VA_ARGS__)

static const char **path_field(Flags *flags, const Flag *flag) {
    return (const char **)((char *)flags + flag->field);
}

static bool take_switch(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    *(bool *)((char *)flags + flag->field) = true;
    return !value || WRONG(error, "%s takes no value", flag->name);
}

static bool take_path(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    const char **path = path_field(flags, flag);
    if (*path) {
        return WRONG(error, "%s is given twice", flag->name);
    }
    *path = value;
    return true;
}

/* As take_path, but marks the flag for check_outputs. */
static bool take_output(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    return take_path(flags, flag, value, error);
}

static bool take_number(uint64_t *number, const Flag *flag, const char *value, pf_error *error) {
    return pf__span_u64(span_of(value), number) ||
           WRONG(error, "%s needs a whole number of 0 or more, not '%s'", flag->name, value);
}

static bool take_ticks(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    uint64_t ticks = 0;
    if (!take_number(&ticks, flag, value, error)) {
        return false;
    }
    flags->has_ticks = true;
    flags->ticks = (int)(ticks & INT_MAX);
    return ticks < INT_MAX || WRONG(error, "--ticks is over the limit of %d", INT_MAX - 1);
}

static bool take_seed(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    flags->start.has_seed = true;
    return take_number(&flags->start.seed, flag, value, error);
}

static bool take_monkey(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    flags->has_monkey = flags->start.ignores_quit = true;
    return take_number(&flags->monkey_seed, flag, value, error);
}

static bool take_count(int *count, const Flag *flag, const char *value, int low, int high,
                       pf_error *error) {
    int64_t number = 0;
    bool ok = pf__span_int(span_of(value), low, high, &number);
    *count = (int)number;
    return ok ||
           WRONG(error, "%s needs a number from %d to %d, not '%s'", flag->name, low, high, value);
}

static bool take_players(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    return take_count(&flags->players, flag, value, 2, PF_MAX_PLAYERS, error);
}

static bool take_delay(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    return take_count(&flags->delay, flag, value, 0, MAX_DELAY, error);
}

static bool take_set(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    Span text = span_of(value);
    Span name = pf__span_trim(pf__span_cut(&text, '='));
    if (!text.text || name.length == 0) {
        return WRONG(error, "%s needs NAME=VALUE, not '%s'", flag->name, value);
    }
    return pf__named_put(&flags->start.params, name, text, error);
}

static bool take_mod(Flags *flags, const Flag *flag, const char *value, pf_error *error) {
    (void)flag;
    const char **mods =
        pf__grow(flags->mods, &flags->mod_capacity, flags->mod_count + 1, sizeof *mods);
    if (!mods) {
        return FAIL_MEMORY(error);
    }
    flags->mods = mods;
    mods[flags->mod_count++] = value;
    return true;
}

#define FIELD(name) offsetof(Flags, name)

static const Flag known_flags[] = {
    {"--mod", "PATH", "lay a folder or zip over the assets; the last one wins", take_mod},
    {"--assets", "PATH", "read the assets from this folder or zip", take_path, FIELD(assets)},
    {"--set", "NAME=VALUE", "give the game a value to start with", take_set},
    {"--seed", "N", "seed the game's random numbers", take_seed},
    {"--user-dir", "DIR", "keep settings and saves here", take_path, FIELD(user_dir)},
    {"--record", "FILE", "write a replay of the run", take_output, FIELD(record)},
    {"--replay", "FILE", "play a replay, and stop when it ends", take_path, FIELD(replay)},
    {"--monkey", "N", "play by random input from seed N", take_monkey},
    {"--headless", NULL, "no window or sound, as fast as possible", take_switch, FIELD(headless)},
    {"--ticks", "N", "stop after N ticks", take_ticks},
    {"--hash", NULL, "print hashes of the last state and frame", take_switch, FIELD(hash)},
    {"--check-state", NULL, "repeat ticks from snapshots, and fail if they differ", take_switch,
     FIELD(check_state)},
    {"--screenshot", "FILE", "save the last frame", take_output, FIELD(screenshot)},
    {"--gif", "FILE", "save the run as an animation", take_output, FIELD(gif)},
    {"--wav", "FILE", "save the run's sound instead of playing it", take_output, FIELD(wav)},
    {"--host", "[ADDR:]PORT", "host a match over the network", take_path, FIELD(host)},
    {"--join", "ADDR:PORT", "join one", take_path, FIELD(join)},
    {"--code", "WORD", "the match's join code; a host's is random without it", take_path,
     FIELD(code)},
    {"--players", "N", "begin the match once there are N", take_players},
    {"--name", "TEXT", "what the other players see you as", take_path, FIELD(name)},
    {"--delay", "N", "hold your input back N ticks, for fewer rollbacks", take_delay},
    {"--help", NULL, "show this", take_switch, FIELD(help)},
};

static const Flag *find_flag(Span name) {
    for (int i = 0; i < PF_COUNT(known_flags); i++) {
        if (pf__span_is(name, known_flags[i].name)) {
            return &known_flags[i];
        }
    }
    return NULL;
}

/* Reads the flag at `*at`, and its value, whether that follows a '=' or a space. */
static bool take_flag(Flags *flags, int argc, char **argv, int *at, pf_error *error) {
    Span rest = span_of(strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at]);
    Span name = pf__span_cut(&rest, '=');
    const Flag *flag = find_flag(name);
    if (!flag) {
        return WRONG(error, "there is no flag %.*s", SPAN_ARGS(name));
    }
    const char *value = rest.text;
    if (flag->value_name && !value && *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0) {
        value = argv[++*at];
    }
    if (flag->value_name && (!value || !value[0])) {
        return WRONG(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value_name);
    }
    return flag->take(flags, flag, value, error);
}

static bool is_same_place(const char *a, const char *b) {
    return a && b && pf__path_kind(a) != PATH_OTHER && (strcmp(a, b) == 0 || pf__same_file(a, b));
}

/* A replay may be recorded over itself, to bring its checks up to date. */
static bool check_outputs(Flags *flags, pf_error *error) {
    for (const Flag *flag = known_flags; flag < known_flags + PF_COUNT(known_flags); flag++) {
        const char *path = flag->take == take_output ? *path_field(flags, flag) : NULL;
        if (is_same_place(path, flags->argument) ||
            (flag->field != FIELD(record) && is_same_place(path, flags->replay))) {
            return WRONG(error, "%s would replace %s, which the run reads", flag->name, path);
        }
        for (const Flag *other = known_flags; other < flag; other++) {
            if (other->take == take_output && is_same_place(path, *path_field(flags, other))) {
                return WRONG(error, "%s and %s both name %s", other->name, flag->name, path);
            }
        }
    }
    return true;
}

static bool check_netplay(const Flags *flags, const pf_config *config, pf_error *error) {
    const char *flag = flags->host ? "--host" : "--join";
    if (!is_for_netplay(flags)) {
        return !(flags->code || flags->players) ||
               WRONG(error, "%s needs --host or --join", flags->code ? "--code" : "--players");
    }
    const char *rival = flags->host && flags->join ? "--join"
                        : flags->replay            ? "--replay"
                        : flags->check_state       ? "--check-state"
                                                   : NULL;
    if (rival) {
        return WRONG(error, "%s and %s cannot go together", flag, rival);
    }
    if (!PF_HAVE_NET) {
        return WRONG(error, "%s: this build has no netplay, which needs ENet and libsodium", flag);
    }
    if (!config->update || config->players < 2) {
        return WRONG(error, "%s needs a PF_GAME for two or more players", flag);
    }
    if (flags->players > config->players) {
        return WRONG(error, "--players %d: this game is for up to %d", flags->players,
                     config->players);
    }
    return !(flags->join && flags->headless && !flags->code) ||
           WRONG(error, "--join needs --code, with no window to type it in");
}

bool pf__flags_parse(Flags *flags, const pf_config *config, int argc, char **argv,
                     pf_error *error) {
    *flags = (Flags){.delay = -1};
    for (int at = 1; at < argc && !flags->help; at++) {
        if (argv[at][0] == '-') {
            if (!take_flag(flags, argc, argv, &at, error)) {
                return false;
            }
        } else if (config->argument && !flags->argument) {
            flags->argument = argv[at];
        } else {
            return WRONG(error, "'%s' is not a flag", argv[at]);
        }
    }
    if (flags->replay && flags->has_monkey) {
        return WRONG(error, "--replay and --monkey cannot both play");
    }
    if (flags->check_state && !config->update) {
        return WRONG(error, "--check-state needs a game with an update function");
    }
    return flags->help || (check_netplay(flags, config, error) && check_outputs(flags, error));
}

void pf__flags_print_help(const char *program, const pf_config *config) {
    printf("Usage: %s [FLAGS]", program);
    if (config->argument) {
        printf(" [%s]", config->argument);
    }
    printf("\n\n");
    if (config->help) {
        printf("%s%s", config->help, pf__ends_with(config->help, "\n") ? "\n" : "\n\n");
    }
    for (const Flag *flag = known_flags; flag < known_flags + PF_COUNT(known_flags); flag++) {
        printf("  %s %-*s %s\n", flag->name, 18 - (int)strlen(flag->name),
               flag->value_name ? flag->value_name : "", flag->help);
    }
    printf("\nIn the window: F10 options, Alt+Enter full screen, F12 screenshot, F9 GIF on/off.\n");
}

void pf__flags_free(Flags *flags) {
    pf__run_start_free(&flags->start);
    free(flags->mods);
    *flags = (Flags){0};
}
