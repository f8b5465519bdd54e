/* Times WebAssembly's vector kernels beside the scalar ones, under Node.js: `make bench-web`.
 * Allegro and SDL have no web builds here. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <pageflip.h>

enum { WIDTH = 320, HEIGHT = 200, ROUNDS = 40, SIDE = 32, PLACES = 1024 };

typedef struct Stage {
    pf_canvas *page;
    pf_image sprite;
    uint32_t rgb[WIDTH * HEIGHT];
} Stage;

static pf_point places[PLACES];
static pf_blend blend;

static void sprite32(Stage *stage, pf_point at) {
    pf_draw_image(stage->page, stage->sprite, at.x, at.y);
}

static void flip32(Stage *stage, pf_point at) {
    pf_draw_image_with(stage->page, stage->sprite, at.x, at.y,
                       &(pf_image_style){.flip = PF_FLIP_X});
}

static void lit32(Stage *stage, pf_point at) {
    pf_draw_image_with(stage->page, stage->sprite, at.x, at.y,
                       &(pf_image_style){.remap = &blend.over[9]});
}

static void trans32(Stage *stage, pf_point at) {
    pf_draw_image_with(stage->page, stage->sprite, at.x, at.y, &(pf_image_style){.blend = &blend});
}

static void rotozoom(Stage *stage, pf_point at) {
    pf_draw_rotated(stage->page, stage->sprite, at.x, at.y, at.x * 200, PF_ONE * 2, NULL);
}

static void rects(Stage *stage, pf_point at) {
    pf_fill_rect(stage->page, at.x, at.y, 8 + at.y % 57, 8 + at.x % 57, at.x);
}

static void tri_flat(Stage *stage, pf_point at) {
    pf_fill_triangle(stage->page, at.x, at.y, at.x + 60, at.y + at.x % 40, at.x + at.y % 40,
                     at.y + 60, at.x);
}

static void tri_tex(Stage *stage, pf_point at) {
    const pf_pin corners[] = {
        {at.x, at.y}, {at.x + 60, at.y + at.x % 40, SIDE}, {at.x + at.y % 40, at.y + 60, 0, SIDE}};
    pf_draw_textured(stage->page, stage->sprite, corners, NULL);
}

static void text(Stage *stage, pf_point at) {
    pf_draw_text(stage->page, at.x / 5, at.y, at.x, "Thirty-two glyphs in one string.");
}

static void expand(Stage *stage, pf_point at) {
    (void)at;
    pf_canvas_to_rgb(stage->page, stage->rgb, 0);
}

typedef struct Scene {
    const char *name;
    void (*draw)(Stage *stage, pf_point at);
    int calls;
} Scene;

static const Scene scenes[] = {{"sprite32", sprite32, 4096}, {"flip32", flip32, 4096},
                               {"lit32", lit32, 2048},       {"trans32", trans32, 2048},
                               {"rotozoom", rotozoom, 256},  {"rects", rects, 4096},
                               {"tri_flat", tri_flat, 4096}, {"tri_tex", tri_tex, 1024},
                               {"text", text, 2048},         {"expand", expand, 32}};

static void open_stage(Stage *stage, const char *kernels) {
    uint8_t disc[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE - SIDE / 2;
        int y = i / SIDE - SIDE / 2;
        disc[i] = (uint8_t)(x * x + y * y < 220 ? 1 + i % 255 : 0);
    }
    pf_error error;
    pf_gfx *gfx = pf_gfx_create(&(pf_gfx_options){.kernels = kernels}, &error);
    stage->page = gfx ? pf_canvas_create(gfx, WIDTH, HEIGHT, &error) : NULL;
    if (!stage->page) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    stage->sprite =
        pf_image_create(gfx, &(pf_image_desc){.pixels = {disc, SIDE, SIDE, .keyed = true}}, NULL);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_scene(const Scene *scene, Stage *stage) {
    double start = nanoseconds();
    for (int i = 0; i < scene->calls; i++) {
        scene->draw(stage, places[i % PLACES]);
    }
    return (nanoseconds() - start) / scene->calls;
}

int main(void) {
    static Stage stages[2];
    open_stage(&stages[0], "wasm");
    open_stage(&stages[1], "scalar");
    pf_blend_build(&blend, pf_vga_palette(), PF_BLEND_MIX, 128);
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < PLACES; i++) {
        places[i].x = pf_rng_range(&rng, 0, WIDTH - SIDE);
        places[i].y = pf_rng_range(&rng, 0, HEIGHT - SIDE);
    }
    printf("%-10s %10s %10s %7s\n", "scene", "wasm_ns", "scalar_ns", "ratio");
    for (const Scene *scene = scenes; scene < scenes + PF_COUNT(scenes); scene++) {
        double best[2] = {1e18, 1e18};
        for (int turn = 0; turn < ROUNDS * 2; turn++) {
            double taken = time_scene(scene, &stages[turn % 2]);
            best[turn % 2] = taken < best[turn % 2] ? taken : best[turn % 2];
        }
        if (pf_canvas_hash(stages[0].page) != pf_canvas_hash(stages[1].page)) {
            fprintf(stderr, "%s: the two sets drew different pixels\n", scene->name);
            return 1;
        }
        printf("%-10s %10.1f %10.1f %7.2f\n", scene->name, best[0], best[1], best[1] / best[0]);
    }
    return 0;
}
