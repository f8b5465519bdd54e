/* Times Pageflip beside Allegro 4, SDL2 and libtcod. docs/performance.md gives the method and the
 * figures. */
#include <math.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

typedef struct Group {
    const char *name;
    const Scene *scenes;
} Group;

/* Programs come first, while there is little memory here for them to inherit. */
static const Group groups[] = {
    {"programs/", program_scenes},  {"images/", sprite_scenes},       {"shapes/", shape_scenes},
    {"textured/", textured_scenes}, {"text/", text_scenes},           {"tiles/", tile_scenes},
    {"expand/", expand_scenes},     {"fire/", fire_scenes},           {"raycast/", raycast_scenes},
    {"effects/", effect_scenes},    {"particles/", particle_scenes},  {"3d/", model_scenes},
    {"colors/", color_scenes},      {"collision/", collision_scenes}, {"files/", file_scenes},
    {"vga/", vga_scenes},           {"people/", people_scenes},       {"mixer/", mixer_scenes},
    {"rollback/", rollback_scenes}, {"pictures/", picture_scenes},    {"assets/", asset_scenes},
    {"rewind/", rewind_scenes},     {"calls/", call_scenes},          {"games/", game_scenes},
    {"slanted/", slanted_scenes},
#if HAVE_SDL_TTF
    {"fonts/", font_scenes},
#endif
#if HAVE_LIBTCOD
    {"paths/", path_scenes},
#endif
};

static const struct {
    const char *name;
    pf_size size;
} sizes[] = {{"320x200", {320, 200}}, {"640x480", {640, 480}}, {"1920x1080", {1920, 1080}}};

enum { DEFAULT_ROUNDS = 30, MAX_ROUNDS = 10000, MAX_SCENES = 1024, WRONG_USAGE = 2 };
static const double default_seconds = 0.25;

typedef struct Options {
    Plan plan;
    bool tsv;
    bool alone;     /* with no peers, as for a profile */
    unsigned sizes; /* a bit for each; default all */
    bool filtered;
    bool picked[MAX_SCENES];
} Options;

static const Scene *scenes[MAX_SCENES];
static const char *group_names[MAX_SCENES];
static int scene_count;

static void list_scenes(void) {
    for (int i = 0; i < PF_COUNT(groups); i++) {
        for (const Scene *scene = groups[i].scenes; scene->name; scene++) {
            if (scene_count == MAX_SCENES) {
                bench_fail("there are more than %d scenes", MAX_SCENES);
            }
            group_names[scene_count] = groups[i].name;
            scenes[scene_count++] = scene;
        }
    }
}

static void print_help(void) {
    printf(
        "Usage: bench [OPTION...] [FILTER...]\n"
        "Times Pageflip beside Allegro 4, SDL2, SDL2_image and libtcod, after checking that they "
        "agree.\n\n"
        "  FILTER      a group, or a regular expression for names: circle, '^text$', 'lit|flip'\n"
        "  --tsv       tab-separated output, with - for no value; the summary goes to stderr\n"
        "  --size WxH  at 320x200, 640x480 or 1920x1080 alone; may be repeated\n"
        "  --small     the same as --size 320x200\n"
        "  --alone     with no peers, as for a profile\n"
        "  --rounds N  the turns that each contender gets (default %d, or fewer if they are slow)\n"
        "  --hash      no timing: print a hash of what Pageflip draws in each scene\n"
        "  --check     no timing: print the share of bytes in which the peers differ\n\n"
        "Times are nanoseconds. The ratio is the fastest peer's time over Pageflip's.\n"
        "PAGEFLIP_KERNELS=scalar, words, sse2, avx2, avx512 or neon forces a kernel "
        "set.\n\nGroups:",
        DEFAULT_ROUNDS);
    for (int i = 0; i < PF_COUNT(groups); i++) {
        printf(" %s", groups[i].name);
    }
    printf("\n\nScenes:");
    for (int i = 0; i < scene_count; i++) {
        printf(" %s", scenes[i]->name);
    }
    printf("\n");
}

static _Noreturn void refuse(const char *problem, const char *word) {
    fprintf(stderr, "bench: %s '%s'; try --help\n", problem, word);
    exit(WRONG_USAGE);
}

static int read_rounds(const char *word) {
    char *end = NULL;
    long rounds = strtol(word, &end, 10);
    if (*end || rounds < 1 || rounds > MAX_ROUNDS) {
        refuse("--rounds needs a number from 1 to 10000, not", word);
    }
    return (int)rounds;
}

static unsigned read_size(const char *word) {
    for (int i = 0; i < PF_COUNT(sizes); i++) {
        if (strcmp(word, sizes[i].name) == 0) {
            return 1U << i;
        }
    }
    refuse("--size needs 320x200, 640x480 or 1920x1080, not", word);
}

static void pick_scenes(Options *options, const char *filter) {
    regex_t pattern;
    if (regcomp(&pattern, filter, REG_EXTENDED | REG_NOSUB) != 0) {
        refuse("cannot read the regular expression", filter);
    }
    bool found = false;
    for (int i = 0; i < scene_count; i++) {
        if (strcmp(filter, group_names[i]) == 0 ||
            regexec(&pattern, scenes[i]->name, 0, NULL, 0) == 0) {
            found = options->picked[i] = true;
        }
    }
    regfree(&pattern);
    if (!found) {
        refuse("no scene's name matches", filter);
    }
    options->filtered = true;
}

static Options read_options(int count, char **words) {
    Options options = {.plan = {TIME, DEFAULT_ROUNDS, default_seconds}};
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            print_help();
            exit(0);
        } else if (strcmp(words[i], "--tsv") == 0) {
            options.tsv = true;
        } else if (strcmp(words[i], "--small") == 0) {
            options.sizes |= 1;
        } else if (strcmp(words[i], "--size") == 0) {
            options.sizes |= read_size(++i < count ? words[i] : "");
        } else if (strcmp(words[i], "--alone") == 0) {
            options.alone = true;
        } else if (strcmp(words[i], "--hash") == 0) {
            options.plan.task = HASH;
        } else if (strcmp(words[i], "--check") == 0) {
            options.plan.task = CHECK;
        } else if (strcmp(words[i], "--rounds") == 0) {
            options.plan.rounds = read_rounds(++i < count ? words[i] : "");
            options.plan.seconds = 0;
        } else if (words[i][0] == '-') {
            refuse("did not expect", words[i]);
        } else {
            pick_scenes(&options, words[i]);
        }
    }
    return options;
}

enum { COLUMNS = 7 };

static void print_row(const char *const cells[COLUMNS], const char *unit, bool tsv) {
    static const int widths[COLUMNS] = {-26, -10, 13, 17, 13, 10, 11};
    for (int i = 0; i < COLUMNS; i++) {
        printf("%s%*s", i > 0 && tsv ? "\t" : "", tsv ? 0 : widths[i], cells[i]);
    }
    printf(tsv ? "\n" : "  %s\n", unit);
    fflush(stdout);
}

typedef struct Cell {
    char text[32];
} Cell;

static const char *number(Cell *cell, double value, int decimals) {
    snprintf(cell->text, sizeof cell->text, "%.*f", decimals, value);
    return value > 0 ? cell->text : "-";
}

/* Over the scenes that have a peer. */
typedef struct Summary {
    int count, slower;
    double log_sum, worst;
    const char *worst_scene, *worst_size;
} Summary;

static bool has_peer(Result result) {
    const char *name = result.peer_name;
    return name && (strstr(name, "allegro") == name || strstr(name, "sdl") == name ||
                    strstr(name, "libtcod") == name);
}

static void add_ratio(Summary *summary, double ratio, const char *scene, const char *size) {
    if (summary->count++ == 0 || ratio < summary->worst) {
        summary->worst = ratio;
        summary->worst_scene = scene;
        summary->worst_size = size;
    }
    summary->slower += ratio < 1;
    summary->log_sum += log(ratio);
}

static void print_summary(FILE *out, const Summary *summary) {
    fprintf(out,
            "\nGeometric mean of the %d rows with a peer: %.2f. Slower than the peer: %d. Worst: "
            "%s (%s), %.2f.\n",
            summary->count, exp(summary->log_sum / summary->count), summary->slower,
            summary->worst_scene, summary->worst_size, summary->worst);
}

static void print_times(const Scene *scene, const char *size, Result result, bool tsv) {
    Cell cells[5];
    const char *ratio = number(&cells[0], result.peer / result.ours, 2);
    if (!tsv && result.peer_name && !has_peer(result)) {
        snprintf(cells[4].text, sizeof cells[4].text, "(%.20s)", ratio);
        ratio = cells[4].text;
    }
    const char *row[COLUMNS] = {scene->name,
                                size,
                                number(&cells[1], result.ours, 1),
                                result.peer_name ? result.peer_name : "-",
                                number(&cells[2], result.peer, 1),
                                ratio,
                                number(&cells[3], result.floor, 1)};
    char unit[96];
    if (result.peak_bytes > 0) {
        snprintf(unit, sizeof unit, "%s; %.1f MB at most", scene->unit, result.peak_bytes / 1e6);
    } else if (result.floor > 0 && !result.peer_name) {
        snprintf(unit, sizeof unit, "%s; %.1f times the floor", scene->unit,
                 result.ours / result.floor);
    } else {
        snprintf(unit, sizeof unit, "%s", scene->unit);
    }
    print_row(row, unit, tsv);
}

/* False if a peer disagreed. */
static bool report(const Scene *scene, int size, const Options *options, Summary *summary) {
    Task task = options->plan.task;
    if (task != TIME && (scene->measure || scene->max_rounds)) {
        return true;
    }
    Scene chosen = *scene;
    if (options->alone) {
        memset(chosen.peers, 0, sizeof chosen.peers);
        chosen.floor = NULL;
    }
    Result result = scene->measure ? scene->measure(scene, options->plan.rounds)
                                   : bench_measure(&chosen, sizes[size].size, options->plan);
    const char *size_name = scene->sizeless ? "-" : sizes[size].name;
    if (task == CHECK) {
        printf("%s\t%s\t%.2f%%\n", scene->name, size_name, result.difference * 100);
    } else if (result.hash) {
        printf("%s\t%s\t%016llx\n", scene->name, size_name, (unsigned long long)result.hash);
    } else if (task == TIME && !result.disagrees) {
        print_times(scene, size_name, result, options->tsv);
        if (has_peer(result) && result.ours > 0 && result.peer > 0) {
            add_ratio(summary, result.peer / result.ours, scene->name, size_name);
        }
    }
    return !result.disagrees;
}

static void print_heading(const Options *options) {
    pf_error error;
    pf_gfx *gfx = pf_gfx_create(NULL, &error);
    if (!gfx) {
        bench_fail("%s", error.message);
    }
    if (!options->tsv) {
        printf("Pageflip %s, %s kernels, best of up to %d rounds\n"
               "A ratio in brackets is to a yardstick, such as a plain loop, where there is no "
               "peer.\n\n",
               PF_VERSION, pf_gfx_kernels(gfx), options->plan.rounds);
    }
    pf_gfx_destroy(gfx);
    print_row((const char *[]){"scene", "size", "ours_ns", "peer", "peer_ns", "ratio", "floor_ns"},
              "per", options->tsv);
}

int main(int count, char **words) {
    list_scenes();
    Options options = read_options(count, words);
    if (options.plan.task == TIME) {
        print_heading(&options);
    }
    Summary summary = {0};
    bool agreed = true;
    bool first_size = true;
    for (int size = 0; size < PF_COUNT(sizes); size++) {
        if (options.sizes && !(options.sizes >> size & 1)) {
            continue;
        }
        for (int i = 0; i < scene_count; i++) {
            if ((options.picked[i] || !options.filtered) && (first_size || !scenes[i]->sizeless)) {
                agreed &= report(scenes[i], size, &options, &summary);
            }
        }
        first_size = false;
    }
    if (summary.count > 0) {
        print_summary(options.tsv ? stderr : stdout, &summary);
    }
    return agreed ? 0 : 1;
}
