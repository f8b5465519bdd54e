/* Tables and palettes from the VGA's colours, and true colour brought down to 256. Allegro goes
 * both by searching and by a table of nearest colours, which it must first make. */
#include "screen.h"
#include "waves.h"

enum { SEARCHES = 4096, CHANGES = 256, AMOUNT = 128, MAX_ERROR = 32 };

typedef struct Look {
    pf_blend_mode mode;
    pf_import import;
} Look;

typedef struct Colors {
    Screen *screen;
    Look look;
    pf_palette *palette;
    PALETTE six_bit;
    RGB_MAP nearest;
    union {
        pf_blend blend;
        pf_light light;
        COLOR_MAP map;
        pf_palette palette;
        uint8_t indices[SEARCHES];
    } out;
    const pf_color *wanted;
    pf_picture_frame photo;
    BITMAP *photo_bitmap;
    pf_palette shown; /* the palette of an imported photo */
} Colors;

static void prepare(Run *run) {
    Colors *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = screen_of(run);
    scene->look = *(const Look *)run->options;
    scene->palette = &scene->screen->page->palette;
    *scene->palette = *pf_vga_palette();
    for (int i = 0; i < 256; i++) {
        pf_color color = pf_color_to_6bit(scene->palette->colors[i]);
        scene->six_bit[i] = (RGB){color.r, color.g, color.b};
    }
    select_palette(scene->six_bit);
    set_surface_palette(scene->screen->surface, scene->palette);
    scene->wanted = (const pf_color *)random_bytes(run, SEARCHES * sizeof(pf_color));
    if (!run->output) {
        run->output = &scene->out;
        run->output_size = sizeof scene->out;
    }
}

static void prepare_photo(Run *run) {
    prepare(run);
    Colors *scene = run->data;
    pf_size size = {run->screen->page->width, run->screen->page->height};
    uint8_t *rgba = random_bytes(run, (size_t)size.width * (size_t)size.height * 4);
    paint_waves(rgba, size);
    scene->photo = (pf_picture_frame){size.width, size.height, .rgba = rgba};
    scene->photo_bitmap = bitmap_over(run, rgba, size, size.width * 4, 32);
}

static void make_nearest_table(Colors *scene, const RGB *palette) {
    create_rgb_table(&scene->nearest, palette, NULL);
    rgb_map = &scene->nearest;
}

static void add_colors(const RGB *palette, int x, int y, RGB *out) {
    const RGB *a = &palette[x];
    const RGB *b = &palette[y];
    *out = (RGB){(uint8_t)pf_min(a->r / 2 + b->r, 63), (uint8_t)pf_min(a->g / 2 + b->g, 63),
                 (uint8_t)pf_min(a->b / 2 + b->b, 63)};
}

static void multiply_colors(const RGB *palette, int x, int y, RGB *out) {
    const RGB *a = &palette[x];
    const RGB *b = &palette[y];
    *out = (RGB){(uint8_t)((a->r + 63) * b->r / 126), (uint8_t)((a->g + 63) * b->g / 126),
                 (uint8_t)((a->b + 63) * b->b / 126)};
}

static void blend_by_allegro(Colors *scene) {
    make_nearest_table(scene, scene->six_bit);
    if (scene->look.mode == PF_BLEND_MIX) {
        create_trans_table(&scene->out.map, scene->six_bit, AMOUNT, AMOUNT, AMOUNT, NULL);
    } else {
        create_color_table(&scene->out.map, scene->six_bit,
                           scene->look.mode == PF_BLEND_ADD ? add_colors : multiply_colors, NULL);
    }
    rgb_map = NULL;
}

/* create_light_table makes 256 levels, which is more than was asked for. */
static void dim_by_allegro(Colors *scene, pf_remap *remap, int part, int whole) {
    for (int i = 0; i < 256; i++) {
        pf_color color = scene->palette->colors[i];
        remap->to[i] = (uint8_t)makecol8(color.r * part / whole, color.g * part / whole,
                                         color.b * part / whole);
    }
}

static void light_by_allegro(Colors *scene, bool by_table) {
    if (by_table) {
        make_nearest_table(scene, scene->six_bit);
    }
    for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
        dim_by_allegro(scene, &scene->out.light.levels[level], level, PF_LIGHT_LEVELS - 1);
    }
    rgb_map = NULL;
}

static void import_photo(Colors *scene) {
    pf_canvas *page = scene->screen->page;
    scene->shown = page->palette;
    pf_picture picture = {.frames = &scene->photo, .frame_count = 1};
    pf_image image =
        pf_image_from_picture(page->gfx, &picture, &scene->shown, &scene->look.import, NULL);
    pf_draw_image(page, image, 0, 0);
    pf_image_free(page->gfx, image);
}

static void import_by_allegro(Colors *scene) {
    PALETTE palette;
    memcpy(palette, scene->six_bit, sizeof palette);
    if (scene->look.import.color_use == PF_ADOPT_COLORS) {
        generate_optimized_palette(scene->photo_bitmap, palette, NULL);
    }
    select_palette(palette);
    make_nearest_table(scene, palette);
    set_color_conversion(COLORCONV_TOTAL | (scene->look.import.dither ? COLORCONV_DITHER_PAL : 0));
    blit(scene->photo_bitmap, scene->screen->bitmap, 0, 0, 0, 0, scene->photo.width,
         scene->photo.height);
    set_color_conversion(COLORCONV_TOTAL);
    rgb_map = NULL;
    for (int i = 0; i < 256; i++) {
        scene->shown.colors[i] = pf_rgb6(palette[i].r, palette[i].g, palette[i].b);
    }
}

/* Every pixel is read, and an index for it is written into new memory and drawn from there. */
static void import_green(Colors *scene) {
    enum { PIECE = 16 }; /* pixels, which a compiler can vectorise */
    pf_canvas *page = scene->screen->page;
    const int area = page->width * page->height;
    uint8_t *greens = malloc((size_t)area);
    for (int at = 0; greens && at <= area - PIECE; at += PIECE) {
        uint32_t pixels[PIECE];
        uint8_t piece[PIECE];
        memcpy(pixels, scene->photo.rgba + at * 4, sizeof pixels);
        for (int i = 0; i < PIECE; i++) {
            piece[i] = (uint8_t)(pixels[i] >> 8);
        }
        memcpy(greens + at, piece, PIECE);
    }
    pf_image_desc desc = {.pixels = {greens, page->width, page->height}};
    pf_image image = pf_image_create(page->gfx, &desc, NULL);
    pf_draw_image(page, image, 0, 0);
    pf_image_free(page->gfx, image);
    free(greens);
}

/* Their palettes and patterns differ, so each is compared with the photo. */
static void compare_with_photo(Run *run) {
    Colors *scene = run->data;
    const pf_canvas *page = run->screen->page;
    for (int peer = 0; peer < 2; peer++) {
        memset(run->output, 0, run->output_size);
        (peer ? import_by_allegro : import_photo)(scene);
        double error = 0;
        const uint8_t *rgba = scene->photo.rgba;
        for (int i = 0; i < page->width * page->height; i++, rgba += 4) {
            pf_color color =
                scene->shown.colors[page->pixels[i / page->width * page->pitch + i % page->width]];
            error += abs(color.r - rgba[0]) + abs(color.g - rgba[1]) + abs(color.b - rgba[2]);
        }
        error /= 3.0 * page->width * page->height;
        if (error > MAX_ERROR) {
            bench_fail("%s's photo is off by %.1f levels", peer ? "Allegro" : "Pageflip", error);
        }
    }
}

#define EACH(name, call) BENCH_TURNS(name, Colors, call)
#define WANTED scene->wanted[i]
#define BLACK ((pf_color){0})
#define WHITE ((pf_color){255, 255, 255})
#define OUT (scene->out.palette = *scene->palette, &scene->out.palette)

EACH(nearest, scene->out.indices[i] = (uint8_t)pf_nearest_color(scene->palette, WANTED))
EACH(allegro_nearest, scene->out.indices[i] = (uint8_t)makecol8(WANTED.r, WANTED.g, WANTED.b))
EACH(sdl_nearest, scene->out.indices[i] = (uint8_t)SDL_MapRGB(scene->screen->surface->format,
                                                              WANTED.r, WANTED.g, WANTED.b))
EACH(tint, pf_remap_tint(scene->out.blend.over, scene->palette, BLACK, 16 * i + 8))
EACH(allegro_tint, dim_by_allegro(scene, scene->out.blend.over, 255 - 16 * i - 8, 255))
EACH(blend, pf_blend_build(&scene->out.blend, scene->palette, scene->look.mode, AMOUNT))
EACH(allegro_blend, blend_by_allegro(scene))
EACH(light, pf_light_build(&scene->out.light, scene->palette, BLACK, WHITE))
EACH(allegro_light, light_by_allegro(scene, false))
EACH(allegro_light_table, light_by_allegro(scene, true))
EACH(photo, import_photo(scene))
EACH(photo_floor, import_green(scene))
EACH(allegro_photo, import_by_allegro(scene))
EACH(fade, pf_palette_fade(OUT, 0, 256, WHITE, i))
EACH(mix, pf_palette_mix(OUT, 0, 256, (const pf_palette *)scene->wanted, i))
EACH(cycle, pf_palette_cycle(OUT, 0, 256, i))
EACH(gradient, pf_palette_gradient(OUT, 0, 256, &WANTED, 5))
EACH(range, pf_remap_range(scene->out.blend.over, i / 2, 100))
EACH(allegro_fade,
     fade_interpolate(scene->six_bit, black_palette, (RGB *)&scene->out, i / 4, 0, 255))

/* The libraries weigh red, green and blue differently, so they often pick neighbouring colours. */
#define TABLE(name, unit, items, blend_mode, work, ...)                                            \
    {                                                                                              \
        name, unit, items, .sizeless = true, OPTIONS(Look, blend_mode), .slack = 40,               \
                           .prepare = prepare, .ours = work, .peers = {                            \
                               __VA_ARGS__                                                         \
                           }                                                                       \
    }
#define BLEND(name, mode) TABLE(name, "table", 1, mode, blend, {"allegro", allegro_blend, 0.07})
#define PHOTO(name, ...)                                                                           \
    {                                                                                              \
        name, "picture", 1, OPTIONS(Look, .import = {__VA_ARGS__}),                                \
            .prepare = prepare_photo, .ours = photo, .peers = {{"allegro", allegro_photo}},        \
            .floor = photo_floor, .compare = compare_with_photo                                    \
    }
/* Allegro's palettes have 6 bits to a part, so its fade serves as a floor. */
#define CHANGE(name, work)                                                                         \
    {                                                                                              \
        name, "palette", CHANGES, .sizeless = true, OPTIONS(Look, 0), .prepare = prepare,          \
                                  .ours = work, .floor = allegro_fade                              \
    }

const Scene color_scenes[] = {
    TABLE("nearest_color", "colour", SEARCHES, 0, nearest, {"allegro", allegro_nearest, 0.15},
          {"sdl", sdl_nearest, 0.05}),
    TABLE("table_tint", "table", 16, 0, tint, {"allegro", allegro_tint, 0.05}),
    TABLE("table_light", "table", 1, 0, light, {"allegro", allegro_light, 0.05},
          {"allegro_table", allegro_light_table, 0.05}),
    BLEND("table_mix", PF_BLEND_MIX),
    BLEND("table_add", PF_BLEND_ADD),
    BLEND("table_multiply", PF_BLEND_MULTIPLY),
    CHANGE("table_range", range),
    CHANGE("palette_fade", fade),
    CHANGE("palette_mix", mix),
    CHANGE("palette_cycle", cycle),
    CHANGE("palette_gradient", gradient),
    PHOTO("photo_match", .color_use = PF_MATCH_COLORS),
    PHOTO("photo_dither", .color_use = PF_MATCH_COLORS, .dither = true),
    PHOTO("photo_quantise", .color_use = PF_ADOPT_COLORS),
    PHOTO("photo_quantise_dither", .color_use = PF_ADOPT_COLORS, .dither = true),
    {0},
};
