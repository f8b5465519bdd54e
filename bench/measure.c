/* Comparing and timing a scene's contenders.
 *
 * A scene is cut into short chunks. Contenders take turns, round after round, and each one's time
 * is the sum of its best thread CPU time for every chunk, so other load on the machine mostly drops
 * out. */
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"
#include "screen.h"

enum { CHUNKS = 16, COMPARISONS = 16, ITEMS_COMPARED = 20, MIN_ROUNDS = 3 };

typedef struct Cleanup {
    void *item;
    void (*destroy)(void *item);
    struct Cleanup *earlier;
} Cleanup;

typedef struct Contender {
    Work *work;
    double *best; /* for each chunk */
} Contender;

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(1);
}

void *bench_keep(Run *run, void *item, void (*destroy)(void *item)) {
    Cleanup *cleanup = malloc(sizeof *cleanup);
    if (!item || !cleanup) {
        bench_fail("a scene could not be prepared");
    }
    *cleanup = (Cleanup){item, destroy, run->cleanups};
    run->cleanups = cleanup;
    return item;
}

void *bench_allocate(Run *run, size_t size) { return bench_keep(run, calloc(size, 1), free); }

void bench_restore_signals(void) {
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
}

static void end_run(Run *run) {
    while (run->cleanups) {
        Cleanup cleanup = *run->cleanups;
        free(run->cleanups);
        cleanup.destroy(cleanup.item);
        run->cleanups = cleanup.earlier;
    }
}

/* Red, green and blue count as much as they add to brightness. */
static bool are_close(pf_color a, pf_color b, int slack) {
    return 3 * abs(a.r - b.r) + 6 * abs(a.g - b.g) + abs(a.b - b.b) <= 10 * slack;
}

/* Between the run's output and `b`. */
static size_t count_differences(const Run *run, const uint8_t *b, int slack) {
    const uint8_t *a = run->output;
    const size_t size = run->output_size;
    const pf_color *colors = slack ? run->screen->page->palette.colors : NULL;
    enum { BLOCK = 256 };
    size_t count = 0;
    for (size_t at = 0; at < size; at += BLOCK) {
        size_t length = size - at < BLOCK ? size - at : BLOCK;
        if (memcmp(a + at, b + at, length) != 0) {
            for (size_t i = at; i < at + length; i++) {
                count += colors ? !are_close(colors[a[i]], colors[b[i]], slack) : a[i] != b[i];
            }
        }
    }
    return count;
}

static void draw(const Scene *scene, Run *run, Work *work, int first, int end) {
    work(run->data, first, end);
    if (scene->collect) {
        scene->collect(run);
    }
}

/* A few items at a time, so that later ones cannot cover up what an earlier one left out. */
static void draw_sample(const Scene *scene, Run *run, Work *work, int sample) {
    int first = scene->items * sample / pf_min(scene->items, COMPARISONS);
    int end = scene->items * (sample + 1) / pf_min(scene->items, COMPARISONS);
    memcpy(run->output, run->backdrop, run->output_size);
    draw(scene, run, work, first, pf_min(first + ITEMS_COMPARED, end));
}

static Result compare(const Scene *scene, Run *run) {
    size_t size = run->output_size;
    uint8_t *ours = bench_allocate(run, size);
    size_t changed = 0;
    size_t different[MAX_PEERS] = {0};
    for (int i = 0; i < pf_min(scene->items, COMPARISONS); i++) {
        draw_sample(scene, run, scene->ours, i);
        memcpy(ours, run->output, size);
        changed += count_differences(run, run->backdrop, 0);
        for (int peer = 0; peer < MAX_PEERS && scene->peers[peer].work; peer++) {
            draw_sample(scene, run, scene->peers[peer].work, i);
            different[peer] += count_differences(run, ours, scene->slack);
        }
    }
    if (changed == 0) {
        bench_fail("%s: Pageflip wrote nothing", scene->name);
    }
    Result result = {0};
    for (int peer = 0; peer < MAX_PEERS; peer++) {
        double share = (double)different[peer] / (double)changed;
        result.difference = share > result.difference ? share : result.difference;
        if (share > scene->peers[peer].tolerance) {
            fprintf(stderr, "bench: %s: %s differs from Pageflip in %.2f%% of the bytes drawn\n",
                    scene->name, scene->peers[peer].name, share * 100);
            result.disagrees = true;
        }
    }
    return result;
}

/* Of each sample, and then of all the items. */
static uint64_t hash_output(const Scene *scene, Run *run) {
    uint64_t hash = 0;
    for (int i = 0; i < pf_min(scene->items, COMPARISONS); i++) {
        draw_sample(scene, run, scene->ours, i);
        hash = pf_hash(run->output, run->output_size, hash);
    }
    draw(scene, run, scene->ours, 0, scene->items);
    return pf_hash(run->output, run->output_size, hash);
}

static double thread_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int chunks_of(const Scene *scene) {
    return scene->chunks ? scene->chunks : pf_min(scene->items, CHUNKS);
}

static void time_round(const Scene *scene, const Run *run, Contender *contender) {
    const int64_t items = scene->items;
    const int chunks = chunks_of(scene);
    for (int chunk = 0; chunk < chunks; chunk++) {
        double start = thread_nanoseconds();
        contender->work(run->data, (int)(items * chunk / chunks),
                        (int)(items * (chunk + 1) / chunks));
        double taken = thread_nanoseconds() - start;
        if (taken > 0 && (contender->best[chunk] == 0 || taken < contender->best[chunk])) {
            contender->best[chunk] = taken;
        }
    }
}

static double time_of(const Scene *scene, const Contender *contender, const Contender *clock) {
    double sum = 0;
    double slowest = 0;
    for (int chunk = 0; chunk < chunks_of(scene); chunk++) {
        double taken = contender->best[chunk] - clock->best[chunk];
        sum += taken;
        slowest = taken > slowest ? taken : slowest;
    }
    return scene->takes_slowest ? slowest : sum / scene->items / pf_max(scene->units_per_item, 1);
}

static void do_nothing(void *data, int first, int end) {
    (void)data;
    (void)first;
    (void)end;
}

static Result time_all(const Scene *scene, Run *run, Plan plan) {
    enum { CLOCK, OURS, FLOOR, PEERS, COUNT = PEERS + MAX_PEERS };
    Contender all[COUNT] = {{do_nothing}, {scene->ours}, {scene->floor}};
    for (int peer = 0; peer < MAX_PEERS; peer++) {
        all[PEERS + peer].work = scene->peers[peer].work;
    }
    for (int i = 0; i < COUNT; i++) {
        all[i].best = bench_allocate(run, (size_t)chunks_of(scene) * sizeof(double));
    }
    int rounds = scene->max_rounds ? pf_min(plan.rounds, scene->max_rounds) : plan.rounds;
    double deadline = thread_nanoseconds() + plan.seconds * 1e9;
    for (int turn = 0; turn < rounds * COUNT; turn++) {
        if (plan.seconds > 0 && turn % COUNT == 0 && turn >= MIN_ROUNDS * COUNT &&
            thread_nanoseconds() > deadline) {
            break;
        }
        Contender *next = &all[(turn + turn / COUNT) % COUNT];
        if (next->work) {
            if (run->output) {
                memcpy(run->output, run->backdrop, run->output_size);
            }
            time_round(scene, run, next);
        }
    }
    double times[COUNT];
    for (int i = 0; i < COUNT; i++) {
        times[i] = all[i].work ? time_of(scene, &all[i], &all[CLOCK]) : 0;
    }
    Result result = {.ours = times[OURS], .floor = times[FLOOR]};
    for (int peer = 0; peer < MAX_PEERS && scene->peers[peer].work; peer++) {
        if (peer == 0 || times[PEERS + peer] < result.peer) {
            result.peer = times[PEERS + peer];
            result.peer_name = scene->peers[peer].name;
        }
    }
    return result;
}

Result bench_measure(const Scene *scene, pf_size size, Plan plan) {
    Run run = {.options = scene->options};
    if (!scene->sizeless) {
        run.screen = screen_open(&run, size);
        run.output = run.screen->page->pixels;
        run.output_size = (size_t)run.screen->page->pitch * (size_t)size.height;
    }
    scene->prepare(&run);
    if (run.output && !run.backdrop) {
        run.backdrop = random_bytes(&run, run.output_size);
    }
    Result result = {0};
    if (plan.task == HASH) {
        result.hash = run.output ? hash_output(scene, &run) : 0;
    } else if (scene->compare) {
        scene->compare(&run);
    } else if (run.output) {
        result = compare(scene, &run);
    }
    if (plan.task == TIME && !result.disagrees) {
        result = time_all(scene, &run, plan);
    }
    end_run(&run);
    return result;
}
