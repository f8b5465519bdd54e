/* What a scene of the benchmark is. To add one, define a Scene in a file of its own, declare it
 * below and list it in main.c. */
#ifndef PF_BENCH_BENCH_H
#define PF_BENCH_BENCH_H

#include <pageflip.h>

enum { MAX_PEERS = 5 };

/* Does the scene's items from `first` up to `end`. */
typedef void Work(void *data, int first, int end);

/* Defines a Work whose `call` sees `scene`, the data, and `item`, each of its `items` in turn. */
#define BENCH_WORK(name, Data, Item, call)                                                         \
    static void name(void *data, int first, int end) {                                             \
        Data *scene = data;                                                                        \
        for (int i = first; i < end; i++) {                                                        \
            Item item = scene->items[i];                                                           \
            call;                                                                                  \
        }                                                                                          \
    }

typedef struct Peer {
    const char *name;
    Work *work;
    /* The share of the bytes that Pageflip changes in which this peer's output may differ, where
     * its rounding rules are not the same. Default none. */
    double tolerance;
} Peer;

/* One measurement of a scene. */
typedef struct Run {
    struct Screen *screen; /* see screen.h; NULL for a scene with no size */
    void *data;            /* for the scene's Work */
    /* Where all contenders write, so that they can be compared; default the screen's pixels. */
    void *output;
    size_t output_size;
    struct Cleanup *cleanups;
} Run;

/* Nanoseconds for each unit; 0 where there is no such contender. */
typedef struct Result {
    double ours, peer, floor;
    const char *peer_name; /* the fastest */
    double peak_bytes;     /* of a whole program */
} Result;

typedef struct Scene {
    const char *name;
    const char *unit; /* what a time is for, such as "sprite" */
    int items;
    int units_per_item; /* default 1 */
    bool sizeless;      /* runs once, with no screen; default once for each size of screen */
    int max_rounds;     /* for a scene that takes seconds; default no limit */
    int chunks;         /* that are timed apart; default 16 */
    bool takes_slowest; /* gives the slowest chunk in place of the mean */
    void (*prepare)(Run *run);
    Work *ours;
    Peer peers[MAX_PEERS]; /* each route that may be the fastest; there may be none */
    Work *floor;           /* the memory traffic alone, to show what is left to gain; or NULL */
    /* Compares the contenders in a way of its own, where their bytes are bound to differ. */
    void (*compare)(Run *run);
    /* For a scene that does its own timing, of a `subject` such as a program. */
    Result (*measure)(const struct Scene *scene, int rounds);
    const char *subject;
} Scene;

/* Ends the program with a message and status 1. */
_Noreturn void bench_fail(const char *format, ...) PF_PRINTF(1);
/* Has `destroy` called on an item when the run ends, and returns it. Fails if it is NULL. */
void *bench_keep(Run *run, void *item, void (*destroy)(void *item));
/* Zeroed memory that lasts as long as the run. */
void *bench_allocate(Run *run, size_t size);

/* Checks that the peers' output agrees with ours, then times them all. */
Result bench_measure(const Scene *scene, pf_size size, int rounds);

extern const Scene sprite16_scene, sprite30_scene, sprite32_scene, flip32_scene;
extern const Scene lit32_scene, trans32_scene, rotozoom_scene;
extern const Scene lines_scene, rects_scene, tri_flat_scene, tri_tex_scene;
extern const Scene text_scene, expand_scene;
extern const Scene tiles_scene, tiles4096_scene;
extern const Scene raycast_scene;
extern const Scene fire_scene;
extern const Scene people1000_scene, people1000_worst_scene, people10000_scene;
extern const Scene mix64_scene;
extern const Scene rollback_scene, rollback_worst_scene;
extern const Scene png_scene, gif_scene, pcx_scene, bmp_scene;
extern const Scene blocks_start_scene, caverns_start_scene, village_start_scene, blast_start_scene;
extern const Scene blocks_replay_scene, caverns_replay_scene, village_replay_scene,
    blast_replay_scene;

#endif
