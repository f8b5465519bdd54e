/* Keyed sprites scattered over the screen, some of them cut by its edges. */
#include "screen.h"

enum { KINDS = 32, ITEMS = 10000, LIGHT_LEVEL = 160 };

typedef struct Placing {
    int16_t x, y;
    int16_t kind;
} Placing;

typedef struct Sprites {
    Screen *screen;
    Sprite kinds[KINDS];
    Sprite readied[KINDS]; /* for the peers: the scene's flip is done beforehand */
    pf_image images[KINDS], solid[KINDS];
    pf_image_style style;
    pf_blend table;
    COLOR_MAP allegro_table;
    Placing items[ITEMS];
} Sprites;

static uint8_t *mirror_of(Run *run, const uint8_t *pixels, int side) {
    uint8_t *mirror = bench_allocate(run, (size_t)side * (size_t)side);
    for (int i = 0; i < side * side; i++) {
        mirror[i] = pixels[i - i % side + side - 1 - i % side];
    }
    return mirror;
}

static Sprites *scatter(Run *run, int side, int flip) {
    Sprites *scene = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->style.flip = flip;
    for (int i = 0; i < KINDS; i++) {
        uint8_t *blob = random_blob(run, side);
        scene->kinds[i] = sprite_of(run, blob, side);
        scene->images[i] = scene->kinds[i].image;
        scene->readied[i] =
            flip ? sprite_of(run, mirror_of(run, blob, side), side) : scene->kinds[i];
        scene->solid[i] =
            pf_image_create(run->screen->gfx, &(pf_image_desc){.pixels = {blob, side, side}}, NULL);
    }
    for (int i = 0; i < ITEMS; i++) {
        pf_point middle = screen_point(run->screen);
        scene->items[i] = (Placing){(int16_t)(middle.x - side / 2), (int16_t)(middle.y - side / 2),
                                    (int16_t)screen_random(run->screen, 0, KINDS - 1)};
    }
    run->data = scene;
    return scene;
}

static void prepare_16(Run *run) { scatter(run, 16, 0); }
static void prepare_30(Run *run) { scatter(run, 30, 0); }
static void prepare_32(Run *run) { scatter(run, 32, 0); }
static void prepare_flip(Run *run) { scatter(run, 32, PF_FLIP_X); }

/* SDL lights a sprite by matching its palette to the screen's. */
static void prepare_lit(Run *run) {
    Sprites *scene = scatter(run, 32, 0);
    const pf_palette *palette = &run->screen->page->palette;
    pf_remap *remap = &scene->table.over[LIGHT_LEVEL];
    pf_remap_tint(remap, palette, pf_rgb(0, 0, 0), 255 - LIGHT_LEVEL);
    scene->style.remap = remap;
    memcpy(scene->allegro_table.data[LIGHT_LEVEL], remap, sizeof *remap);
    color_map = &scene->allegro_table;
    pf_palette lit;
    for (int i = 0; i < 256; i++) {
        lit.colors[i] = palette->colors[remap->to[i]];
    }
    for (int i = 0; i < KINDS; i++) {
        SDL_Surface *plain = scene->kinds[i].surface;
        SDL_Surface *surface = surface_over(run, plain->pixels, (pf_size){32, 32}, plain->pitch, 8);
        set_surface_palette(surface, &lit);
        SDL_SetColorKey(surface, SDL_TRUE, 0);
        scene->readied[i].surface = surface;
    }
}

/* Allegro keeps see-through pixels by a first row that changes nothing. */
static void prepare_trans(Run *run) {
    Sprites *scene = scatter(run, 32, 0);
    pf_blend_build(&scene->table, &run->screen->page->palette, PF_BLEND_MIX, 128);
    pf_remap_identity(&scene->table.over[0]);
    scene->style.blend = &scene->table;
    memcpy(&scene->allegro_table, &scene->table, sizeof scene->table);
    color_map = &scene->allegro_table;
}

#define EACH_SPRITE(name, call) BENCH_WORK(name, Sprites, Placing, call)

EACH_SPRITE(ours, pf_draw_image(scene->screen->page, scene->images[item.kind], item.x, item.y))
EACH_SPRITE(ours_styled, pf_draw_image_with(scene->screen->page, scene->images[item.kind], item.x,
                                            item.y, &scene->style))
EACH_SPRITE(unkeyed, pf_draw_image(scene->screen->page, scene->solid[item.kind], item.x, item.y))
EACH_SPRITE(allegro_sprite,
            draw_sprite(scene->screen->bitmap, scene->readied[item.kind].bitmap, item.x, item.y))
EACH_SPRITE(allegro_rle,
            draw_rle_sprite(scene->screen->bitmap, scene->readied[item.kind].rle, item.x, item.y))
EACH_SPRITE(allegro_lit, draw_lit_sprite(scene->screen->bitmap, scene->kinds[item.kind].bitmap,
                                         item.x, item.y, LIGHT_LEVEL))
EACH_SPRITE(allegro_lit_rle, draw_lit_rle_sprite(scene->screen->bitmap, scene->kinds[item.kind].rle,
                                                 item.x, item.y, LIGHT_LEVEL))
EACH_SPRITE(allegro_trans, draw_trans_sprite(scene->screen->bitmap, scene->kinds[item.kind].bitmap,
                                             item.x, item.y))
EACH_SPRITE(allegro_trans_rle, draw_trans_rle_sprite(scene->screen->bitmap,
                                                     scene->kinds[item.kind].rle, item.x, item.y))
EACH_SPRITE(sdl_keyed,
            blit_surface(scene->screen, scene->readied[item.kind].surface, item.x, item.y))
EACH_SPRITE(sdl_rle,
            blit_surface(scene->screen, scene->readied[item.kind].rle_surface, item.x, item.y))

#define SPRITE_SCENE .unit = "sprite", .items = ITEMS, .floor = unkeyed
#define KEYED_PEERS                                                                                \
    .peers = {{"allegro", allegro_sprite},                                                         \
              {"allegro_rle", allegro_rle},                                                        \
              {"sdl", sdl_keyed},                                                                  \
              {"sdl_rle", sdl_rle}}

const Scene sprite16_scene = {"sprite16", SPRITE_SCENE, .prepare = prepare_16, .ours = ours,
                              KEYED_PEERS};
const Scene sprite30_scene = {"sprite30", SPRITE_SCENE, .prepare = prepare_30, .ours = ours,
                              KEYED_PEERS};
const Scene sprite32_scene = {"sprite32", SPRITE_SCENE, .prepare = prepare_32, .ours = ours,
                              KEYED_PEERS};
const Scene flip32_scene = {"flip32", SPRITE_SCENE, .prepare = prepare_flip, .ours = ours_styled,
                            KEYED_PEERS};

const Scene lit32_scene = {
    .name = "lit32",
    SPRITE_SCENE,
    .prepare = prepare_lit,
    .ours = ours_styled,
    .peers = {{"allegro", allegro_lit}, {"allegro_rle", allegro_lit_rle}, {"sdl", sdl_keyed}},
};

const Scene trans32_scene = {
    .name = "trans32",
    SPRITE_SCENE,
    .prepare = prepare_trans,
    .ours = ours_styled,
    .peers = {{"allegro", allegro_trans}, {"allegro_rle", allegro_trans_rle}},
};
