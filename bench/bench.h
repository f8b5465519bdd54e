/* What a scene of the benchmark is. To add one, add a row to a table of scenes. A new table is
 * declared below and listed in main.c. */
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

/* The same for items that are no more than their number, `i`. */
#define BENCH_TURNS(name, Data, call)                                                              \
    static void name(void *data, int first, int end) {                                             \
        Data *scene = data;                                                                        \
        for (int i = first; i < end; i++) {                                                        \
            call;                                                                                  \
        }                                                                                          \
    }

/* A route through a library, whose name starts with "allegro", "sdl" or "libtcod". Any other name
 * is a yardstick, such as a plain loop, and stays out of the mean. */
typedef struct Peer {
    const char *name;
    Work *work;
    /* The share of the bytes that Pageflip changes in which this peer's output may differ, where
     * its rounding rules are not the same. Default none. */
    double tolerance;
} Peer;

/* One measurement of a scene. */
typedef struct Run {
    struct Screen *screen; /* see screen.h; for a scene with no size, NULL until screen_of */
    const void *options;   /* the scene's */
    void *data;            /* for the scene's Work */
    /* Where all contenders write, so that they can be compared; default the screen's pixels. */
    void *output;
    size_t output_size;
    const uint8_t *backdrop; /* what the output holds before each turn; default noise */
    struct Cleanup *cleanups;
} Run;

/* Nanoseconds for each unit; 0 where there is no such contender. */
typedef struct Result {
    double ours, peer, floor;
    const char *peer_name; /* the fastest */
    double difference;     /* the largest share of bytes in which a peer differs */
    bool disagrees;        /* by more than its tolerance, so nothing was timed */
    uint64_t hash;         /* of Pageflip's output; 0 if it has none */
    double peak_bytes;     /* of a whole program */
} Result;

typedef struct Scene {
    const char *name;
    const char *unit; /* what a time is for, such as "sprite" */
    int items;
    int units_per_item; /* default 1 */
    bool sizeless;      /* runs once, with no screen; default once for each size of screen */
    bool takes_slowest; /* gives the slowest chunk in place of the mean */
    int max_rounds;     /* for a scene that takes seconds and has no output; default no limit */
    int chunks;         /* that are timed apart; default 16, or one for each item */
    int slack; /* indices agree if their colours on the screen are within this many levels */
    const void *options; /* tell apart the scenes that share their functions */
    void (*prepare)(Run *run);
    Work *ours;
    Peer peers[MAX_PEERS]; /* each route that may be the fastest; there may be none */
    Work *floor;           /* the memory traffic alone, to show what is left to gain; or NULL */
    /* Fetches the output, untimed, from where the work left it. */
    void (*collect)(Run *run);
    /* Compares the contenders in a way of its own, where their bytes are bound to differ. */
    void (*compare)(Run *run);
    /* For a scene that does its own timing, such as of a program. */
    Result (*measure)(const struct Scene *scene, int rounds);
} Scene;

#define OPTIONS(Type, ...) .options = (&(const Type){__VA_ARGS__})

/* Ends the program with a message and status 1. */
_Noreturn void bench_fail(const char *format, ...) PF_PRINTF(1);
/* Has `destroy` called on an item when the run ends, and returns it. Fails if it is NULL. */
void *bench_keep(Run *run, void *item, void (*destroy)(void *item));
/* Zeroed memory that lasts as long as the run. */
void *bench_allocate(Run *run, size_t size);

/* The start of a command line for an app with no window and no end. */
#define HEADLESS_WORDS                                                                             \
    (char[]){"bench"}, (char[]){"--headless"}, (char[]){"--ticks"}, (char[]) { "2000000000" }
/* Call it after opening an app, which would take Ctrl+C as the end of its own run alone. */
void bench_restore_signals(void);

typedef enum Task { TIME, CHECK, HASH } Task;

typedef struct Plan {
    Task task;
    int rounds;
    double seconds; /* of CPU time, after which a scene gets no more rounds; default no limit */
} Plan;

/* Checks that the peers' output agrees with ours, then times them all. */
Result bench_measure(const Scene *scene, pf_size size, Plan plan);

/* Each table ends with a zeroed scene. */
extern const Scene program_scenes[], sprite_scenes[], shape_scenes[], textured_scenes[],
    text_scenes[], tile_scenes[], expand_scenes[], fire_scenes[], raycast_scenes[], people_scenes[],
    mixer_scenes[], rollback_scenes[], picture_scenes[], effect_scenes[], particle_scenes[],
    model_scenes[], color_scenes[], collision_scenes[], vga_scenes[], file_scenes[], asset_scenes[],
    rewind_scenes[], call_scenes[], game_scenes[], path_scenes[], slanted_scenes[], font_scenes[];

#endif
