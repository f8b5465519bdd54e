/* Three wrapping layers of 16x16 tiles that scroll at different speeds. The first is solid; the
 * others are keyed, and half of their cells are empty. */
#include "screen.h"

enum { LAYERS = 3, KINDS = 32, SIDE = 16, SMALL = 64, LARGE = 4096, FRAMES = 64 };
enum { PERIOD = SMALL * SIDE };

typedef struct Tiles {
    Screen *screen;
    Sprite kinds[2][KINDS]; /* solid and keyed */
    pf_image sheets[2];
    uint8_t cells[LAYERS][SMALL][SMALL];
    pf_map small[LAYERS], large[LAYERS];
    int laps;
    int items[FRAMES];
} Tiles;

static void make_sheet(Run *run, Tiles *scene, bool keyed) {
    uint8_t *column = bench_allocate(run, (size_t)KINDS * SIDE * SIDE);
    for (int i = 0; i < KINDS; i++) {
        uint8_t *pixels = keyed ? random_blob(run, SIDE) : random_bytes(run, (size_t)SIDE * SIDE);
        for (int at = 0; !keyed && at < SIDE * SIDE; at++) {
            pixels[at] |= 1;
        }
        memcpy(column + i * SIDE * SIDE, pixels, (size_t)SIDE * SIDE);
        scene->kinds[keyed][i] = sprite_of(run, pixels, SIDE);
        if (!keyed) {
            SDL_SetColorKey(scene->kinds[0][i].surface, SDL_FALSE, 0);
        }
    }
    pf_image_desc desc = {.pixels = {column, SIDE, KINDS * SIDE, .keyed = keyed},
                          .frame_height = SIDE};
    scene->sheets[keyed] = pf_image_create(run->screen->gfx, &desc, NULL);
}

/* A larger map repeats the small one, so that both show the same. */
static pf_map make_map(Tiles *scene, int layer, int side) {
    uint8_t *bytes = malloc((size_t)side * (size_t)side);
    if (!bytes) {
        bench_fail("out of memory");
    }
    for (int at = 0; at < side * side; at += SMALL) {
        memcpy(bytes + at, scene->cells[layer][at / side % SMALL], SMALL);
    }
    pf_map_desc desc = {.tiles = scene->sheets[layer > 0],
                        .column_count = side,
                        .row_count = side,
                        .bytes = bytes,
                        .wrap_x = true,
                        .wrap_y = true,
                        .first_tile = 1};
    pf_error error;
    pf_map map = pf_map_create(scene->screen->gfx, &desc, &error);
    free(bytes);
    if (!map.id) {
        bench_fail("%s", error.message);
    }
    return map;
}

static void prepare(Run *run) {
    Tiles *scene = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    make_sheet(run, scene, false);
    make_sheet(run, scene, true);
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int i = 0; i < SMALL * SMALL; i++) {
            bool empty = layer > 0 && screen_random(run->screen, 0, 1);
            scene->cells[layer][i / SMALL][i % SMALL] =
                (uint8_t)(empty ? 0 : screen_random(run->screen, 1, KINDS));
        }
        scene->small[layer] = make_map(scene, layer, SMALL);
    }
    for (int i = 0; i < FRAMES; i++) {
        scene->items[i] = i;
    }
    run->data = scene;
}

static void prepare_large(Run *run) {
    prepare(run);
    Tiles *scene = run->data;
    for (int layer = 0; layer < LAYERS; layer++) {
        scene->large[layer] = make_map(scene, layer, LARGE);
    }
}

static pf_point scroll_of(int frame, int layer) {
    return (pf_point){(frame * 3 + 5) * (layer + 1) % PERIOD, (frame + 3) * (layer + 1) % PERIOD};
}

/* Each lap is in another part of the large map, so its cells are not already in the cache. */
static void draw_maps(Tiles *scene, const pf_map *maps, int frame) {
    scene->laps += frame == 0;
    int across = scene->laps * 5 % (LARGE / SMALL) * PERIOD;
    int down = scene->laps / 3 % (LARGE / SMALL) * PERIOD;
    for (int layer = 0; layer < LAYERS; layer++) {
        pf_point scroll = scroll_of(frame, layer);
        pf_set_origin(scene->screen->page, -scroll.x - across, -scroll.y - down);
        pf_draw_terrain(scene->screen->page, &(pf_terrain){scene->screen->page->gfx, maps[layer]});
    }
}

#define EACH_FRAME(name, call) BENCH_WORK(name, Tiles, int, call)

/* Defines a Work whose two calls see a `tile`, and its `x` and `y`. */
#define EACH_TILE(name, solid_call, keyed_call)                                                    \
    static void name##_layer(const Tiles *scene, int layer, pf_point scroll) {                     \
        const Screen *target = scene->screen;                                                      \
        for (int y = -(scroll.y % SIDE); y < target->page->height; y += SIDE) {                    \
            const uint8_t *row = scene->cells[layer][(unsigned)(scroll.y + y) / SIDE % SMALL];     \
            for (int x = -(scroll.x % SIDE); x < target->page->width; x += SIDE) {                 \
                int number = row[(unsigned)(scroll.x + x) / SIDE % SMALL];                         \
                if (number != 0) {                                                                 \
                    const Sprite *tile = &scene->kinds[layer > 0][number - 1];                     \
                    layer == 0 ? (solid_call) : (keyed_call); /* NOLINT(bugprone-branch-clone) */  \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    EACH_FRAME(name, for (int layer = 0; layer < LAYERS; layer++)                                  \
                         name##_layer(scene, layer, scroll_of(item, layer)))

EACH_FRAME(small, draw_maps(scene, scene->small, item))
EACH_FRAME(large, draw_maps(scene, scene->large, item))
EACH_TILE(allegro_sprite, blit(tile->bitmap, target->bitmap, 0, 0, x, y, SIDE, SIDE),
          draw_sprite(target->bitmap, tile->bitmap, x, y))
EACH_TILE(allegro_rle, blit(tile->bitmap, target->bitmap, 0, 0, x, y, SIDE, SIDE),
          draw_rle_sprite(target->bitmap, tile->rle, x, y))
EACH_TILE(sdl_keyed, blit_surface(target, tile->surface, x, y),
          blit_surface(target, tile->surface, x, y))
EACH_TILE(sdl_rle, blit_surface(target, tile->surface, x, y),
          blit_surface(target, tile->rle_surface, x, y))
EACH_TILE(allegro_all_rle, draw_rle_sprite(target->bitmap, tile->rle, x, y),
          draw_rle_sprite(target->bitmap, tile->rle, x, y))

const Scene tiles_scene = {
    .name = "tiles",
    .unit = "frame",
    .items = FRAMES,
    .prepare = prepare,
    .ours = small,
    .peers = {{"allegro", allegro_sprite},
              {"allegro_rle", allegro_rle},
              {"allegro_all_rle", allegro_all_rle},
              {"sdl", sdl_keyed},
              {"sdl_rle", sdl_rle}},
};

const Scene tiles4096_scene = {
    .name = "tiles4096",
    .unit = "frame",
    .items = FRAMES,
    .prepare = prepare_large,
    .ours = large,
    .peers = {{"ours_64x64", small}},
};
