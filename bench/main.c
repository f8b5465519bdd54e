/* Times Pageflip beside Allegro 4 and SDL2. docs/performance.md gives the method and the figures.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

/* Programs come first, while there is little memory here for them to inherit. */
static const Scene *const scenes[] = {
    &blocks_start_scene,
    &caverns_start_scene,
    &village_start_scene,
    &blast_start_scene,
    &blocks_replay_scene,
    &caverns_replay_scene,
    &village_replay_scene,
    &blast_replay_scene,
    &sprite16_scene,
    &sprite30_scene,
    &sprite32_scene,
    &flip32_scene,
    &lit32_scene,
    &trans32_scene,
    &rotozoom_scene,
    &lines_scene,
    &rects_scene,
    &tri_flat_scene,
    &tri_tex_scene,
    &text_scene,
    &tiles_scene,
    &tiles4096_scene,
    &expand_scene,
    &fire_scene,
    &raycast_scene,
    &people1000_scene,
    &people1000_worst_scene,
    &people10000_scene,
    &mix64_scene,
    &rollback_scene,
    &rollback_worst_scene,
    &png_scene,
    &gif_scene,
    &pcx_scene,
    &bmp_scene,
};

static const pf_size sizes[] = {{320, 200}, {640, 480}};

enum { DEFAULT_ROUNDS = 30, MAX_ROUNDS = 10000, WRONG_USAGE = 2 };

typedef struct Options {
    bool tsv;
    int rounds;
    bool small; /* the first size alone */
    bool alone; /* with no peers, as for a profile */
    const char *filter;
} Options;

static void print_help(void) {
    printf(
        "Usage: bench [--tsv] [--small] [--alone] [--rounds N] [FILTER]\n"
        "Times Pageflip beside Allegro 4, SDL2 and SDL2_image, after checking that they agree.\n\n"
        "  FILTER      only the scenes with this in their names\n"
        "  --tsv       tab-separated output, with - for no value\n"
        "  --small     at 320x200 alone\n"
        "  --alone     with no peers, as for a profile\n"
        "  --rounds N  the turns that each contender gets (default %d)\n\n"
        "Times are nanoseconds. The ratio is the fastest peer's time over Pageflip's.\n"
        "PAGEFLIP_KERNELS=scalar, sse2, avx2, avx512 or neon forces a kernel set.\n\nScenes:",
        DEFAULT_ROUNDS);
    for (int i = 0; i < PF_COUNT(scenes); i++) {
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

static Options read_options(int count, char **words) {
    Options options = {.rounds = DEFAULT_ROUNDS, .filter = ""};
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            print_help();
            exit(0);
        } else if (strcmp(words[i], "--tsv") == 0) {
            options.tsv = true;
        } else if (strcmp(words[i], "--small") == 0) {
            options.small = true;
        } else if (strcmp(words[i], "--alone") == 0) {
            options.alone = true;
        } else if (strcmp(words[i], "--rounds") == 0) {
            options.rounds = read_rounds(++i < count ? words[i] : "");
        } else if (words[i][0] == '-' || options.filter[0]) {
            refuse("did not expect", words[i]);
        } else {
            options.filter = words[i];
        }
    }
    for (int i = 0; i < PF_COUNT(scenes); i++) {
        if (strstr(scenes[i]->name, options.filter)) {
            return options;
        }
    }
    refuse("no scene's name contains", options.filter);
}

enum { COLUMNS = 7 };

static void print_row(const char *const cells[COLUMNS], const char *unit, bool tsv) {
    static const int widths[COLUMNS] = {-15, -8, 12, 16, 12, 9, 10};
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

static void report(const Scene *scene, pf_size size, Options options) {
    Scene chosen = *scene;
    if (options.alone) {
        memset(chosen.peers, 0, sizeof chosen.peers);
        chosen.floor = NULL;
    }
    Result result = scene->measure ? scene->measure(scene, options.rounds)
                                   : bench_measure(&chosen, size, options.rounds);
    Cell cells[5];
    snprintf(cells[0].text, sizeof cells[0].text, "%dx%d", size.width, size.height);
    const char *row[COLUMNS] = {scene->name,
                                scene->sizeless ? "-" : cells[0].text,
                                number(&cells[1], result.ours, 1),
                                result.peer_name ? result.peer_name : "-",
                                number(&cells[2], result.peer, 1),
                                number(&cells[3], result.peer / result.ours, 2),
                                number(&cells[4], result.floor, 1)};
    char unit[96];
    snprintf(unit, sizeof unit, result.peak_bytes > 0 ? "%s; %.1f MB at most" : "%s", scene->unit,
             result.peak_bytes / 1e6);
    print_row(row, unit, options.tsv);
}

int main(int count, char **words) {
    Options options = read_options(count, words);
    pf_error error;
    pf_gfx *gfx = pf_gfx_create(NULL, &error);
    if (!gfx) {
        bench_fail("%s", error.message);
    }
    if (!options.tsv) {
        printf("Pageflip %s, %s kernels, best of %d rounds\n\n", PF_VERSION, pf_gfx_kernels(gfx),
               options.rounds);
    }
    pf_gfx_destroy(gfx);

    print_row((const char *[]){"scene", "size", "ours_ns", "peer", "peer_ns", "ratio", "floor_ns"},
              "per", options.tsv);
    for (int size = 0; size < (options.small ? 1 : PF_COUNT(sizes)); size++) {
        for (int i = 0; i < PF_COUNT(scenes); i++) {
            if (strstr(scenes[i]->name, options.filter) && !(scenes[i]->sizeless && size > 0)) {
                report(scenes[i], sizes[size], options);
            }
        }
    }
    return 0;
}
