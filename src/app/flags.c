#include "app/flags.h"

#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/command_line.h"
#include "os/files.h"

#define FIELD(name) offsetof(Flags, name)
#define WHOLE 0 /* the offset of a flag that sets several fields */

static bool take_once(const Option *flag, const char *text, void *field, pf_error *error) {
    return *(const char **)field ? FAIL_ARGUMENT(error, "%s is given twice", flag->name)
                                 : pf__option_text(flag, text, field, error);
}

static bool take_ticks(const Option *flag, const char *text, void *whole, pf_error *error) {
    Flags *flags = whole;
    flags->has_ticks = true;
    return pf__option_int(flag, text, &flags->ticks, error);
}

static bool read_seed(const Option *flag, const char *text, uint64_t *seed, pf_error *error) {
    return pf__span_u64(span_of(text), seed) ||
           FAIL_ARGUMENT(error, "%s takes a whole number of 0 or more, not '%s'", flag->name, text);
}

static bool take_seed(const Option *flag, const char *text, void *whole, pf_error *error) {
    Flags *flags = whole;
    flags->start.has_seed = true;
    return read_seed(flag, text, &flags->start.seed, error);
}

static bool take_monkey(const Option *flag, const char *text, void *whole, pf_error *error) {
    Flags *flags = whole;
    flags->has_monkey = flags->start.ignores_quit = true;
    return read_seed(flag, text, &flags->monkey_seed, error);
}

static bool take_set(const Option *flag, const char *text, void *params, pf_error *error) {
    Span value = span_of(text);
    Span name = pf__span_trim(pf__span_cut(&value, '='));
    if (!value.text || name.length == 0) {
        return FAIL_ARGUMENT(error, "%s takes NAME=VALUE, not '%s'", flag->name, text);
    }
    return pf__named_put(params, name, value, error);
}

static bool take_mod(const Option *flag, const char *text, void *whole, pf_error *error) {
    Flags *flags = whole;
    const char **mods =
        pf__grow(flags->mods, &flags->mod_capacity, flags->mod_count + 1, sizeof *mods);
    if (!mods) {
        return FAIL_MEMORY(error);
    }
    flags->mods = mods;
    return pf__option_text(flag, text, &mods[flags->mod_count++], error);
}

static const Option known_flags[] = {
    {"--mod", "PATH", "lay a folder or zip over the assets; the last one wins", take_mod, WHOLE},
    {"--assets", "PATH", "read the assets from this folder or zip", take_once, FIELD(assets)},
    {"--set", "NAME=VALUE", "give the game a value to start with", take_set, FIELD(start.params)},
    {"--seed", "N", "seed the game's random numbers", take_seed, WHOLE},
    {"--user-dir", "DIR", "keep settings and saves here", take_once, FIELD(user_dir)},
    {"--record", "FILE", "write a replay of the run", take_once, FIELD(record)},
    {"--replay", "FILE", "play a replay, and stop when it ends", take_once, FIELD(replay)},
    {"--monkey", "N", "play by random input from seed N", take_monkey, WHOLE},
    {"--headless", NULL, "no window or sound, as fast as possible", pf__option_switch,
     FIELD(headless)},
    {"--ticks", "N", "stop after N ticks", take_ticks, WHOLE, 0, INT_MAX - 1},
    {"--hash", NULL, "print hashes of the last state and frame", pf__option_switch, FIELD(hash)},
    {"--stats", NULL, "print how fast the game ran", pf__option_switch, FIELD(stats)},
    {"--check-state", NULL, "repeat ticks from snapshots, and fail if they differ",
     pf__option_switch, FIELD(check_state)},
    {"--screenshot", "FILE", "save the last frame", take_once, FIELD(screenshot)},
    {"--gif", "FILE", "save the run as an animation", take_once, FIELD(gif)},
    {"--wav", "FILE", "save the run's sound instead of playing it", take_once, FIELD(wav)},
    {"--host", "[ADDR:]PORT", "host a match over the network", take_once, FIELD(host)},
    {"--join", "ADDR:PORT", "join one", take_once, FIELD(join)},
    {"--code", "WORD", "the match's join code; a host's is random without it", take_once,
     FIELD(code)},
    {"--players", "N", "begin the match once there are N", pf__option_int, FIELD(players), 2,
     PF_MAX_PLAYERS},
    {"--name", "TEXT", "what the other players see you as", take_once, FIELD(name)},
    {"--delay", "N", "hold your input back N ticks, for fewer rollbacks", pf__option_int,
     FIELD(delay), 0, MAX_INPUT_DELAY},
    {"--help", NULL, "show this"},
    {0},
};

static bool is_same_place(const char *a, const char *b) {
    return a && b && pf__path_kind(a) != PATH_OTHER && (strcmp(a, b) == 0 || pf__same_file(a, b));
}

/* A replay may be recorded over itself, to bring its checks up to date. */
static bool check_outputs(const Flags *flags, pf_error *error) {
    const char *names[] = {"--record", "--screenshot", "--gif", "--wav"};
    const char *paths[] = {flags->record, flags->screenshot, flags->gif, flags->wav};
    for (int i = 0; i < PF_COUNT(paths); i++) {
        if (is_same_place(paths[i], flags->argument) ||
            (i > 0 && is_same_place(paths[i], flags->replay))) {
            return FAIL_ARGUMENT(error, "%s would replace %s, which the run reads", names[i],
                                 paths[i]);
        }
        for (int other = 0; other < i; other++) {
            if (is_same_place(paths[i], paths[other])) {
                return FAIL_ARGUMENT(error, "%s and %s both name %s", names[other], names[i],
                                     paths[i]);
            }
        }
    }
    return true;
}

static bool check_netplay(const Flags *flags, const pf_config *config, bool has_update,
                          pf_error *error) {
    const char *flag = flags->host ? "--host" : "--join";
    if (!is_for_netplay(flags)) {
        return !(flags->code || flags->players) ||
               FAIL_ARGUMENT(error, "%s needs --host or --join",
                             flags->code ? "--code" : "--players");
    }
    const char *rival = flags->host && flags->join ? "--join"
                        : flags->replay            ? "--replay"
                        : flags->check_state       ? "--check-state"
                                                   : NULL;
    if (rival) {
        return FAIL_ARGUMENT(error, "%s and %s cannot go together", flag, rival);
    }
    if (!has_update || config->players < 2) {
        return FAIL_ARGUMENT(error, "%s needs a PF_GAME for two or more players", flag);
    }
    if (flags->players > config->players) {
        return FAIL_ARGUMENT(error, "--players %d: this game is for up to %d", flags->players,
                             config->players);
    }
    return !(flags->join && flags->headless && !flags->code) ||
           FAIL_ARGUMENT(error, "--join needs --code, with no window to type it in");
}

bool pf__flags_parse(Flags *flags, const pf_config *config, bool has_update, int argc, char **argv,
                     pf_error *error) {
    *flags = (Flags){.delay = -1};
    CommandLine line = {known_flags, flags, argc > 0 ? argv + 1 : NULL, argc - 1,
                        "there is no flag"};
    for (const char *word; (word = pf__next_operand(&line, error));) {
        if (!config->argument || flags->argument) {
            return FAIL_ARGUMENT(error, "'%s' is not a flag", word);
        }
        flags->argument = word;
    }
    flags->help = line.help;
    if (line.failed) {
        return false;
    }
    if (flags->replay && flags->has_monkey) {
        return FAIL_ARGUMENT(error, "--replay and --monkey cannot both play");
    }
    if (flags->check_state && !has_update) {
        return FAIL_ARGUMENT(error, "--check-state needs a game with an update function");
    }
    return flags->help ||
           (check_netplay(flags, config, has_update, error) && check_outputs(flags, error));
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
    pf__describe_options(known_flags, stdout);
#ifdef __MSDOS__
    printf("\nIn the game: F10 options, Alt+F4 quits, F12 screenshot, F9 GIF on/off.\n");
#else
    printf("\nIn the window: F10 options, Alt+Enter full screen, F12 screenshot, F9 GIF on/off.\n");
#endif
}

void pf__flags_free(Flags *flags) {
    pf__run_start_free(&flags->start);
    free(flags->mods);
    *flags = (Flags){0};
}
