/* Whole programs: the games, run with no window, and `pageflip pack`. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"

enum { MAX_WORDS = 6, MAX_RUNS = 10, TICK_RATE = 60 };
#define REPLAY_TICKS 18000
#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)

typedef struct Words {
    const char *words[MAX_WORDS];
} Words;

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Its time by the wall's clock, from before it starts until it has ended. A child's peak memory
 * starts from what it inherits, which fork keeps lower than posix_spawn does. */
static Result run_program(const char *path, const char *first, Words flags) {
    const char *const *words = flags.words;
    double start = nanoseconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execlp(path, path, first, words[0], words[1], words[2], words[3], words[4], words[5],
               (char *)NULL);
        _exit(1);
    }
    int status = 0;
    struct rusage usage = {0};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        bench_fail("%s did not run", path);
    }
#ifdef __APPLE__
    const double unit = 1;
#else
    const double unit = 1024;
#endif
    return (Result){.ours = nanoseconds() - start, .peak_bytes = (double)usage.ru_maxrss * unit};
}

static Result run_game(const char *game, Words flags) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", BIN_DIR, game);
    return run_program(path, "--headless", flags);
}

static Result best_run(const char *game, Words flags, int rounds) {
    Result best = run_game(game, flags);
    for (int i = 1; i < pf_min(rounds, MAX_RUNS); i++) {
        Result next = run_game(game, flags);
        best = next.ours < best.ours ? next : best;
    }
    return best;
}

/* The hash makes it draw the frame. */
static Result time_start(const Scene *scene, int rounds) {
    return best_run(scene->options, (Words){{"--ticks", "1", "--hash"}}, rounds);
}

static Result time_replay(const Scene *scene, int rounds) {
    char replay[] = BIN_DIR "/bench-XXXXXX";
    int file = mkstemp(replay);
    if (file < 0) {
        bench_fail("%s could not be made", replay);
    }
    close(file);
    run_game(scene->options,
             (Words){{"--monkey", "1", "--ticks", TEXT(REPLAY_TICKS), "--record", replay}});
    Result result = best_run(scene->options, (Words){{"--replay", replay, "--hash"}}, rounds);
    remove(replay);
    result.ours /= REPLAY_TICKS;
    result.peer = 1e9 / TICK_RATE;
    result.peer_name = "real-time";
    return result;
}

/* The games' code and assets. `zip` is told to store the same kinds of file as `pack` does. */
static Result time_pack(const Scene *scene, int rounds) {
    const char *output = BIN_DIR "/bench-pack.zip";
    setenv("XDG_DATA_HOME", BIN_DIR "/../bench-data", 1); /* where the command notes its outputs */
    Result best = {0};
    for (int i = 0; i < pf_min(rounds, MAX_RUNS); i++) {
        remove(output);
        Result ours = run_program(BIN_DIR "/pageflip", "pack", (Words){{scene->options, output}});
        remove(output);
        double peer =
            run_program("zip", "-qrD", (Words){{"-n", ".png:.gif", output, scene->options}}).ours;
        best.ours = i == 0 || ours.ours < best.ours ? ours.ours : best.ours;
        best.peer = i == 0 || peer < best.peer ? peer : best.peer;
    }
    remove(output);
    best.peer_name = "zip";
    return best;
}

#define START(game)                                                                                \
    {                                                                                              \
        "start_" game, "start, first frame and end", .sizeless = true, .options = game,            \
                                                     .measure = time_start                         \
    }
#define REPLAY(game)                                                                               \
    { "replay_" game, "tick", .sizeless = true, .options = game, .measure = time_replay }

const Scene program_scenes[] = {
    START("blocks"),
    START("caverns"),
    START("village"),
    START("blast"),
    REPLAY("blocks"),
    REPLAY("caverns"),
    REPLAY("village"),
    REPLAY("blast"),
    {"pack", "folder", .sizeless = true, .options = GAMES_DIR, .measure = time_pack},
    {0},
};
