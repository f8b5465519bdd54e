/* Sprites scattered over the screen, some of them cut by its edges. The peers' sprites are cut and
 * flipped beforehand. Where Allegro has no one call for a style, it goes by a scratch bitmap. */
#include "../screen.h"

enum { KINDS = 32, ITEMS = 10000, BIG_SIDE = 64, BIG_ITEMS = 64, PATCHES = 8 };

typedef enum Art {
    BLOB,   /* a third see-through */
    SPARSE, /* a thin ring */
    GROUND, /* the bottom third, as of a layer of scenery */
    HOLES,  /* every other pixel or so, at random: the worst for RLE */
    FEW,    /* a blob of four colours */
    SOLID,  /* with no key */
    PATCHY  /* a blob of patches, which can be compared though samples are rounded apart */
} Art;

typedef struct Look {
    int side;
    Art art;
    int flip;
    int stretch; /* the side that is drawn */
    bool lit, trans, xored;
    bool part;   /* comes from the middle of a larger image */
    bool turned; /* to any angle, at half to twice its size */
    int key;     /* Pageflip's see-through index */
} Look;

typedef struct Placing {
    int16_t x, y;
    int16_t kind;
} Placing;

typedef struct Sprites {
    Screen *screen;
    Look look;
    Sprite kinds[KINDS];
    pf_image images[KINDS], solid[KINDS];
    pf_pixels pixels[KINDS];
    pf_image_style style;
    BITMAP *scratch;
    uint16_t *places[KINDS]; /* in the blend table, one for each pixel that is drawn */
    int shown[ITEMS];        /* how many of them are on the screen */
    Placing items[ITEMS];
    pf_fixed angles[ITEMS], zooms[ITEMS];
} Sprites;

static uint8_t *paint(Run *run, Look look) {
    int side = look.side;
    uint8_t *pixels = random_blob(run, side);
    for (int i = 0; look.art != BLOB && i < side * side; i++) {
        int x = i % side;
        int y = i / side;
        int radius = pf_length(2 * x + 1 - side, 2 * y + 1 - side);
        int patch = 1 + y * PATCHES / side * PATCHES + x * PATCHES / side;
        int colors[] = {[SPARSE] = abs(radius - side * 3 / 4) <= side / 32 ? pixels[i] : 0,
                        [GROUND] = y > side * 2 / 3 ? patch : 0,
                        [HOLES] = screen_random(run->screen, 0, 1) ? patch : 0,
                        [FEW] = pixels[i] ? 40 + pixels[i] % 4 : 0,
                        [SOLID] = patch,
                        [PATCHY] = pixels[i] ? patch : 0};
        pixels[i] = (uint8_t)colors[look.art];
    }
    return pixels;
}

static pf_image our_image(Run *run, Look look, const uint8_t *pixels) {
    int margin = look.part ? look.side : 0;
    int side = look.side + 2 * margin;
    uint8_t *copy = bench_allocate(run, (size_t)side * (size_t)side);
    for (int i = 0; i < look.side * look.side; i++) {
        copy[(margin + i / look.side) * side + margin + i % look.side] =
            pixels[i] ? pixels[i] : (uint8_t)look.key;
    }
    pf_image_desc desc = {
        .pixels = {copy, side, side, .keyed = look.art != SOLID, .key = (uint8_t)look.key}};
    return pf_image_create(run->screen->gfx, &desc, NULL);
}

/* SDL lights a sprite by matching its palette to the screen's. */
static SDL_Surface *lit_surface(Run *run, uint8_t *pixels, int side, const pf_remap *remap) {
    pf_palette lit;
    for (int i = 0; i < 256; i++) {
        lit.colors[i] = run->screen->page->palette.colors[remap->to[i]];
    }
    SDL_Surface *surface = surface_over(run, pixels, (pf_size){side, side}, side, 8);
    set_surface_palette(surface, &lit);
    return surface;
}

static void make_kind(Run *run, Sprites *scene, int kind) {
    Look look = scene->look;
    uint8_t *pixels = paint(run, look);
    scene->images[kind] = our_image(run, look, pixels);
    scene->pixels[kind] = pf_image_pixels(run->screen->gfx, scene->images[kind]);
    scene->solid[kind] = our_image(run, (Look){look.side, SOLID}, pixels);
    pixels = flipped_square(run, pixels, look.side, look.flip);
    scene->kinds[kind] = sprite_of(run, pixels, look.side);
    if (scene->style.remap) {
        scene->kinds[kind].surface = lit_surface(run, pixels, look.side, scene->style.remap);
    }
    SDL_SetColorKey(scene->kinds[kind].surface, look.art != SOLID, 0);
}

static pf_rect visible_part(const Sprites *scene, Placing item) {
    const pf_canvas *page = scene->screen->page;
    return pf_rect_intersection((pf_rect){0, 0, scene->look.side, scene->look.side},
                                (pf_rect){-item.x, -item.y, page->width, page->height});
}

/* Returns how many pixels of a part are drawn, and lists where each would be in the table. */
static int list_places(const Sprites *scene, int kind, pf_rect part, uint16_t *places) {
    int count = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            int index = scene->kinds[kind].bitmap->line[y][x];
            if (index && places) {
                places[count] = (uint16_t)(index << 8);
            }
            count += index != 0;
        }
    }
    return count;
}

static void prepare(Run *run) {
    Sprites *scene = run->data = bench_allocate(run, sizeof *scene);
    Look look = scene->look = *(const Look *)run->options;
    scene->screen = run->screen;
    scene->style = (pf_image_style){.flip = look.flip,
                                    .width = look.stretch,
                                    .height = look.stretch,
                                    .remap = look.lit ? dim_remap(run) : NULL,
                                    .blend = look.trans ? glass_blend(run) : NULL,
                                    .operation = look.xored ? PF_XOR : PF_COPY};
    if (look.part) {
        scene->style.part = (pf_rect){look.side, look.side, look.side, look.side};
    }
    set_color_map(run, &scene->style);
    int kinds = look.side >= BIG_SIDE ? 1 : KINDS;
    for (int i = 0; i < kinds; i++) {
        make_kind(run, scene, i);
    }
    int side = look.stretch ? look.stretch : look.side;
    int room = look.turned ? 3 * side : side;
    scene->scratch = bitmap_over(run, bench_allocate(run, (size_t)room * (size_t)room),
                                 (pf_size){room, room}, room, 8);
    for (int i = 0; i < ITEMS; i++) {
        pf_point middle = screen_point(run->screen);
        int back = look.turned ? 0 : side / 2;
        scene->items[i] = (Placing){(int16_t)(middle.x - back), (int16_t)(middle.y - back),
                                    (int16_t)screen_random(run->screen, 0, kinds - 1)};
        if (look.turned) {
            scene->angles[i] = screen_random(run->screen, 0, PF_ONE - 1);
            scene->zooms[i] = screen_random(run->screen, PF_ONE / 2, PF_ONE * 2);
        }
    }
}

static void prepare_blends(Run *run) {
    prepare(run);
    Sprites *scene = run->data;
    const int side = scene->look.side;
    for (int i = 0; i < KINDS && scene->kinds[i].bitmap; i++) {
        scene->places[i] = bench_allocate(run, (size_t)(side * side + 8) * sizeof(uint16_t));
        list_places(scene, i, (pf_rect){0, 0, side, side}, scene->places[i]);
    }
    for (int i = 0; i < (side >= BIG_SIDE ? BIG_ITEMS : ITEMS); i++) {
        scene->shown[i] =
            list_places(scene, scene->items[i].kind, visible_part(scene, scene->items[i]), NULL);
    }
}

/* The floor for a blend: a place and an entry are loaded for each pixel, and nothing is stored. */
static void load_entries(const uint16_t *places, int count, const pf_blend *blend) {
    const volatile uint8_t *table = (const uint8_t *)blend;
    for (const uint16_t *at = places; at < places + count; at += 8) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            (void)table[at[i]];
        }
    }
}

/* The floor for a copy: one byte is copied for each line of the cache. */
static void copy_by_lines(const Sprites *scene, Placing item) {
    const pf_canvas *page = scene->screen->page;
    const pf_pixels pixels = scene->pixels[item.kind];
    const pf_rect part = visible_part(scene, item);
    for (ptrdiff_t y = part.y; y < part.y + part.height; y++) {
        volatile uint8_t *to = page->pixels + ((item.y + y) * page->pitch + item.x + part.x);
        const uint8_t *from = pixels.data + (y * pixels.pitch + part.x);
        for (int x = 0; x < part.width; x += 64) {
            to[x] = from[x];
        }
        to[part.width - 1] = from[part.width - 1];
    }
}

/* The floor for a stretch or a turn: as many pixels are filled. */
static void fill_as_many(const Sprites *scene, Placing item, pf_fixed zoom) {
    const int side = scene->look.turned ? pf_mul(scene->look.side, zoom) : scene->look.stretch;
    const int back = scene->look.turned ? side / 2 : 0;
    pf_fill_rect(scene->screen->page, item.x - back, item.y - back, side, side, 1);
}

static void mix_scratch(const Sprites *scene, BITMAP *scratch, int x, int y) {
    if (scene->look.trans) {
        draw_trans_sprite(scene->screen->bitmap, scratch, x, y);
    } else {
        draw_lit_sprite(scene->screen->bitmap, scratch, x, y, LIGHT_LEVEL);
    }
}

static void stretch_by_allegro(const Sprites *scene, Placing item) {
    BITMAP *sprite = scene->kinds[item.kind].bitmap;
    BITMAP *page = scene->screen->bitmap;
    int side = scene->look.stretch;
    if (scene->look.lit || scene->look.trans) {
        stretch_blit(sprite, scene->scratch, 0, 0, sprite->w, sprite->h, 0, 0, side, side);
        mix_scratch(scene, scene->scratch, item.x, item.y);
    } else if (scene->look.art == SOLID) {
        stretch_blit(sprite, page, 0, 0, sprite->w, sprite->h, item.x, item.y, side, side);
    } else {
        stretch_sprite(page, sprite, item.x, item.y, side, side);
    }
}

/* Allegro counts 256 to the turn. Only as much of the scratch is used as the sprite covers. */
static void turn_by_allegro(const Sprites *scene, Placing item, pf_fixed angle, pf_fixed zoom) {
    BITMAP *sprite = scene->kinds[item.kind].bitmap;
    int half = sprite->w / 2;
    if (!scene->look.lit && !scene->look.trans) {
        pivot_scaled_sprite(scene->screen->bitmap, sprite, item.x, item.y, half, half, angle * 256,
                            zoom);
        return;
    }
    int reach = pf_mul(half, pf_mul(zoom, abs(pf_sin(angle)) + abs(pf_cos(angle)))) + 1;
    BITMAP *scratch = scene->scratch;
    scratch->w = scratch->h = scratch->cr = scratch->cb = 2 * reach;
    for (int y = 0; y < scratch->h; y++) {
        memset(scratch->line[y], 0, (size_t)scratch->w);
    }
    pivot_scaled_sprite(scratch, sprite, reach, reach, half, half, angle * 256, zoom);
    mix_scratch(scene, scratch, item.x - reach, item.y - reach);
}

#define EACH(name, call) BENCH_WORK(name, Sprites, Placing, call)
#define PAGE scene->screen->page
#define BMP scene->screen->bitmap
#define KIND scene->kinds[item.kind]
#define AT item.x, item.y

EACH(plain, pf_draw_image(PAGE, scene->images[item.kind], AT))
EACH(styled, pf_draw_image_with(PAGE, scene->images[item.kind], AT, &scene->style))
EACH(raw, pf_draw_pixels(PAGE, &scene->pixels[item.kind], AT, NULL))
EACH(turned, pf_draw_rotated(PAGE, scene->images[item.kind], AT, scene->angles[i], scene->zooms[i],
                             &scene->style))
EACH(unkeyed, pf_draw_image(PAGE, scene->solid[item.kind], AT))
EACH(table_loads, load_entries(scene->places[item.kind], scene->shown[i], scene->style.blend))
EACH(filled, fill_as_many(scene, item, scene->zooms[i]))
EACH(cache_lines, copy_by_lines(scene, item))
EACH(allegro_blit, blit(KIND.bitmap, BMP, 0, 0, AT, KIND.bitmap->w, KIND.bitmap->h))
EACH(allegro_sprite, draw_sprite(BMP, KIND.bitmap, AT))
EACH(allegro_rle, draw_rle_sprite(BMP, KIND.rle, AT))
EACH(allegro_lit, draw_lit_sprite(BMP, KIND.bitmap, AT, LIGHT_LEVEL))
EACH(allegro_lit_rle, draw_lit_rle_sprite(BMP, KIND.rle, AT, LIGHT_LEVEL))
EACH(allegro_trans, draw_trans_sprite(BMP, KIND.bitmap, AT))
EACH(allegro_trans_rle, draw_trans_rle_sprite(BMP, KIND.rle, AT))
EACH(allegro_stretch, stretch_by_allegro(scene, item))
EACH(allegro_turn, turn_by_allegro(scene, item, scene->angles[i], scene->zooms[i]))
EACH(sdl, blit_surface(scene->screen, KIND.surface, AT))
EACH(sdl_rle, blit_surface(scene->screen, KIND.rle_surface, AT))

#define SPRITES(name, items, work, kind, ...)                                                      \
    { name, "sprite", items, OPTIONS(Look, __VA_ARGS__), .ours = work, kind }
#define KEYED                                                                                      \
    .prepare = prepare, .floor = unkeyed,                                                          \
    .peers = {{"allegro", allegro_sprite},                                                         \
              {"allegro_rle", allegro_rle},                                                        \
              {"sdl", sdl},                                                                        \
              {"sdl_rle", sdl_rle}}
#define COPIED                                                                                     \
    .prepare = prepare, .floor = cache_lines,                                                      \
    .peers = {{"allegro", allegro_blit},                                                           \
              {"allegro_rle", allegro_rle},                                                        \
              {"sdl", sdl},                                                                        \
              {"sdl_rle", sdl_rle}}
#define LIT                                                                                        \
    .prepare = prepare, .floor = unkeyed,                                                          \
    .peers = {{"allegro", allegro_lit}, {"allegro_rle", allegro_lit_rle}, {"sdl", sdl}}
#define MIXED                                                                                      \
    .prepare = prepare, .floor = unkeyed,                                                          \
    .peers = {{"allegro", allegro_trans}, {"allegro_rle", allegro_trans_rle}}
#define BLENDED                                                                                    \
    .prepare = prepare_blends, .floor = table_loads,                                               \
    .peers = {{"allegro", allegro_trans}, {"allegro_rle", allegro_trans_rle}}
#define STRETCHED(tolerance)                                                                       \
    .prepare = prepare, .floor = filled, .peers = {{"allegro", allegro_stretch, tolerance}}
#define TURNED(tolerance)                                                                          \
    .prepare = prepare, .floor = filled, .peers = {{"allegro", allegro_turn, tolerance}}

const Scene sprite_scenes[] = {
    SPRITES("sprite4", ITEMS, plain, KEYED, 4),
    SPRITES("sprite8", ITEMS, plain, KEYED, 8),
    SPRITES("sprite16", ITEMS, plain, KEYED, 16),
    SPRITES("sprite30", ITEMS, plain, KEYED, 30),
    SPRITES("sprite32", ITEMS, plain, KEYED, 32),
    SPRITES("sprite100", 500, plain, KEYED, 100),
    SPRITES("sprite500", 32, plain, KEYED, 500),
    SPRITES("sprite32_sparse", 2000, plain, KEYED, 32, SPARSE),
    SPRITES("sprite200_sparse", 128, plain, KEYED, 200, SPARSE),
    SPRITES("sprite900_sparse", 16, plain, KEYED, 900, SPARSE),
    SPRITES("sprite320_ground", 64, plain, KEYED, 320, GROUND),
    SPRITES("sprite32_holes", 1000, plain, KEYED, 32, HOLES),
    SPRITES("sprite32_key", 2000, plain, KEYED, 32, PATCHY, .key = 255),
    SPRITES("sprite32_part", 2000, styled, KEYED, 32, .part = true),
    SPRITES("sprite32_pixels", 2000, raw, KEYED, 32),
    SPRITES("solid8", 4000, plain, COPIED, 8, SOLID),
    SPRITES("solid32", 2000, plain, COPIED, 32, SOLID),
    SPRITES("solid500", 32, plain, COPIED, 500, SOLID),
    SPRITES("flip8", 4000, styled, KEYED, 8, .flip = PF_FLIP_X),
    SPRITES("flip32", ITEMS, styled, KEYED, 32, .flip = PF_FLIP_X),
    SPRITES("flip200", 128, styled, KEYED, 200, .flip = PF_FLIP_X),
    SPRITES("flip32_y", 2000, styled, KEYED, 32, .flip = PF_FLIP_Y),
    SPRITES("flip32_solid", 2000, styled, COPIED, 32, SOLID, .flip = PF_FLIP_X),
    SPRITES("flip32_lit", 2000, styled, LIT, 32, .flip = PF_FLIP_X, .lit = true),
    SPRITES("flip32_trans", 2000, styled, BLENDED, 32, .flip = PF_FLIP_X, .trans = true),
    SPRITES("turn8", 4000, styled, KEYED, 8, .flip = PF_TURN_90),
    SPRITES("turn32", 2000, styled, KEYED, 32, .flip = PF_TURN_90),
    SPRITES("turn200", 64, styled, KEYED, 200, .flip = PF_TURN_270),
    SPRITES("turn32_lit", 2000, styled, LIT, 32, .flip = PF_TURN_90, .lit = true),
    SPRITES("lit8", 4000, styled, LIT, 8, .lit = true),
    SPRITES("lit32", ITEMS, styled, LIT, 32, .lit = true),
    SPRITES("lit200", 64, styled, LIT, 200, .lit = true),
    SPRITES("lit32_sparse", 2000, styled, LIT, 32, SPARSE, .lit = true),
    SPRITES("lit200_sparse", 64, styled, LIT, 200, SPARSE, .lit = true),
    SPRITES("lit32_trans", 2000, styled, BLENDED, 32, .lit = true, .trans = true),
    SPRITES("trans8", 4000, styled, BLENDED, 8, .trans = true),
    SPRITES("trans16", 4000, styled, BLENDED, 16, .trans = true),
    SPRITES("trans32", ITEMS, styled, BLENDED, 32, .trans = true),
    SPRITES("trans200", BIG_ITEMS, styled, BLENDED, 200, .trans = true),
    SPRITES("trans32_sparse", 2000, styled, BLENDED, 32, SPARSE, .trans = true),
    SPRITES("trans200_sparse", BIG_ITEMS, styled, BLENDED, 200, SPARSE, .trans = true),
    SPRITES("trans200_few", BIG_ITEMS, styled, BLENDED, 200, FEW, .trans = true),
    SPRITES("trans32_few", 2000, styled, BLENDED, 32, FEW, .trans = true),
    SPRITES("trans32_solid", 2000, styled, BLENDED, 32, SOLID, .trans = true),
    SPRITES("xor32", 2000, styled, MIXED, 32, .xored = true),
    SPRITES("stretch_double", 1000, styled, STRETCHED(0), 32, .stretch = 64),
    SPRITES("stretch_tiny", 4000, styled, STRETCHED(0), 4, .stretch = 8),
    SPRITES("stretch_uneven", 1000, styled, STRETCHED(0.23), 32, PATCHY, .stretch = 50),
    SPRITES("stretch_shrink", 2000, styled, STRETCHED(0.1), 64, PATCHY, .stretch = 24),
    SPRITES("stretch_huge", 32, styled, STRETCHED(0), 32, .stretch = 512),
    SPRITES("stretch_solid", 32, styled, STRETCHED(0), 128, SOLID, .stretch = 512),
    SPRITES("stretch_flip", 1000, styled, STRETCHED(0), 32, .flip = PF_FLIP_X, .stretch = 64),
    SPRITES("stretch_lit", 500, styled, STRETCHED(0), 32, .stretch = 64, .lit = true),
    SPRITES("stretch_trans", 500, styled, STRETCHED(0), 32, .stretch = 64, .trans = true),
    SPRITES("rotozoom", 1000, turned, TURNED(0.03), 64, PATCHY, .turned = true),
    SPRITES("rotozoom_tiny", 2000, turned, TURNED(0.14), 8, PATCHY, .turned = true),
    SPRITES("rotozoom_huge", 16, turned, TURNED(0.03), 400, PATCHY, .turned = true),
    SPRITES("rotozoom_flip", 256, turned, TURNED(0.03), 64, PATCHY, PF_FLIP_X, .turned = true),
    SPRITES("rotozoom_lit", 256, turned, TURNED(0.03), 64, PATCHY, .turned = true, .lit = true),
    SPRITES("rotozoom_trans", 256, turned, TURNED(0.03), 64, PATCHY, .turned = true, .trans = true),
    {0},
};
