#include "screen.h"

#include <errno.h>
#include <math.h>

static void free_gfx(void *item) { pf_gfx_destroy(item); }
static void free_canvas(void *item) { pf_canvas_destroy(item); }
static void free_bitmap(void *item) { destroy_bitmap(item); }
static void free_rle(void *item) { destroy_rle_sprite(item); }
static void free_surface(void *item) { SDL_FreeSurface(item); }

BITMAP *bitmap_over(Run *run, void *pixels, pf_size size, int pitch, int depth) {
    BITMAP *bitmap = bench_keep(run, create_bitmap_ex(depth, size.width, size.height), free_bitmap);
    for (int y = 0; y < size.height; y++) {
        bitmap->line[y] = (uint8_t *)pixels + y * pitch;
    }
    return bitmap;
}

SDL_Surface *surface_over(Run *run, void *pixels, pf_size size, int pitch, int depth) {
    Uint32 format = depth == 8 ? SDL_PIXELFORMAT_INDEX8 : SDL_PIXELFORMAT_ARGB8888;
    return bench_keep(
        run,
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, size.width, size.height, depth, pitch, format),
        free_surface);
}

void set_surface_palette(SDL_Surface *surface, const pf_palette *palette) {
    SDL_Color colors[256];
    for (int i = 0; i < 256; i++) {
        pf_color color = palette->colors[i];
        colors[i] = (SDL_Color){color.r, color.g, color.b, SDL_ALPHA_OPAQUE};
    }
    SDL_SetPaletteColors(surface->format->palette, colors, 0, 256);
}

Screen *screen_open(Run *run, pf_size size) {
    if (!system_driver && install_allegro(SYSTEM_NONE, &errno, atexit) != 0) {
        bench_fail("Allegro would not start");
    }
    pf_error error;
    pf_gfx *gfx = pf_gfx_create(NULL, &error);
    if (!gfx) {
        bench_fail("%s", error.message);
    }
    Screen *opened = bench_allocate(run, sizeof *opened);
    opened->gfx = bench_keep(run, gfx, free_gfx);
    pf_canvas *page =
        bench_keep(run, pf_canvas_create(gfx, size.width, size.height, NULL), free_canvas);
    PALETTE six_bit;
    for (int i = 0; i < 256; i++) {
        six_bit[i] = (RGB){(uint8_t)(i / 32 * 9), (uint8_t)(i / 4 % 8 * 9), (uint8_t)(i % 4 * 21)};
        page->palette.colors[i] = pf_rgb(_rgb_scale_6[six_bit[i].r], _rgb_scale_6[six_bit[i].g],
                                         _rgb_scale_6[six_bit[i].b]);
    }
    select_palette(six_bit);
    opened->page = page;
    opened->other =
        bench_keep(run, pf_canvas_create(gfx, size.width, size.height, NULL), free_canvas);
    for (int i = 0; i < page->pitch * size.height; i++) {
        opened->other->pixels[i] = (uint8_t)((unsigned)i * 2654435761U >> 24);
    }
    opened->bitmap = bitmap_over(run, page->pixels, size, page->pitch, 8);
    opened->surface = surface_over(run, page->pixels, size, page->pitch, 8);
    set_surface_palette(opened->surface, &page->palette);
    return opened;
}

Screen *screen_of(Run *run) {
    if (!run->screen) {
        run->screen = screen_open(run, (pf_size){320, 200});
    }
    return run->screen;
}

void copy_page(const Screen *target) {
    const pf_canvas *page = target->page;
    memcpy(page->pixels, target->other->pixels, (size_t)page->pitch * (size_t)page->height);
}

int screen_random(Screen *target, int low, int high) {
    return pf_rng_range(&target->rng, low, high);
}

pf_point screen_point(Screen *target) {
    int x = screen_random(target, 0, target->page->width - 1);
    return (pf_point){x, screen_random(target, 0, target->page->height - 1)};
}

void scatter_points(Screen *target, pf_point *points, int count, int reach) {
    pf_point middle = screen_point(target);
    for (int i = 0; i < count; i++) {
        points[i].x = middle.x + screen_random(target, -reach, reach);
        points[i].y = middle.y + screen_random(target, -reach, reach);
    }
}

uint8_t *random_bytes(Run *run, size_t size) {
    uint8_t *bytes = bench_allocate(run, size);
    pf_rng rng = pf_rng_seed(size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)pf_rng_next(&rng);
    }
    return bytes;
}

uint8_t *random_blob(Run *run, int side) {
    uint8_t *pixels = bench_allocate(run, (size_t)side * (size_t)side);
    double lobes = screen_random(run->screen, 0, 627) / 100.0;
    double ripples = screen_random(run->screen, 0, 627) / 100.0;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double across = (x + 0.5) / side - 0.5;
            double down = (y + 0.5) / side - 0.5;
            double angle = atan2(down, across);
            double rim =
                0.457 * (1 + 0.12 * sin(3 * angle + lobes) + 0.08 * sin(5 * angle + ripples));
            if (hypot(across, down) < rim) {
                pixels[y * side + x] = (uint8_t)screen_random(run->screen, 1, 255);
            }
        }
    }
    return pixels;
}

/* With the screen's own palette, SDL copies indices and looks nothing up. */
static SDL_Surface *keyed_surface(Run *run, uint8_t *pixels, int side, bool rle) {
    SDL_Surface *surface = surface_over(run, pixels, (pf_size){side, side}, side, 8);
    SDL_SetSurfacePalette(surface, run->screen->surface->format->palette);
    SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, rle);
    return surface;
}

Sprite sprite_of(Run *run, uint8_t *pixels, int side) {
    pf_image_desc desc = {.pixels = {pixels, side, side, .keyed = true}};
    Sprite sprite = {.image = pf_image_create(run->screen->gfx, &desc, NULL)};
    sprite.bitmap = bitmap_over(run, pixels, (pf_size){side, side}, side, 8);
    sprite.rle = bench_keep(run, get_rle_sprite(sprite.bitmap), free_rle);
    sprite.surface = keyed_surface(run, pixels, side, false);
    sprite.rle_surface = keyed_surface(run, pixels, side, true);
    return sprite;
}

pf_terrain scattered_walls(Run *run) {
    enum { SIDE = 64 };
    uint8_t *cells = random_bytes(run, (size_t)SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        cells[i] = cells[i] % 10 == 0;
    }
    const pf_tile_rule rules[] = {{.first = 1, .class_name = "wall", .shape = {PF_SHAPE_SOLID}},
                                  {0}};
    pf_map_desc desc = {.column_count = SIDE, .row_count = SIDE, .bytes = cells, .rules = rules};
    return (pf_terrain){run->screen->gfx, pf_map_create(run->screen->gfx, &desc, NULL)};
}

uint8_t *flipped_square(Run *run, const uint8_t *pixels, int side, int flip) {
    uint8_t *copy = bench_allocate(run, (size_t)side * (size_t)side);
    for (int i = 0; i < side * side; i++) {
        int x = flip & PF_FLIP_X ? side - 1 - i % side : i % side;
        int y = flip & PF_FLIP_Y ? side - 1 - i / side : i / side;
        copy[i] = flip & PF_FLIP_DIAGONAL ? pixels[x * side + y] : pixels[y * side + x];
    }
    return copy;
}

const pf_remap *dim_remap(Run *run) {
    pf_remap *remap = bench_allocate(run, sizeof *remap);
    pf_remap_tint(remap, &run->screen->page->palette, pf_rgb(0, 0, 0), 255 - LIGHT_LEVEL);
    return remap;
}

/* Every screen has the same palette, so one table serves them all. */
const pf_blend *glass_blend(Run *run) {
    static pf_blend blend;
    static bool built;
    if (!built) {
        pf_blend_build(&blend, &run->screen->page->palette, PF_BLEND_MIX, 128);
        pf_remap_identity(&blend.over[0]);
        built = true;
    }
    return &blend;
}

/* Allegro keeps see-through pixels by a first row that changes nothing. */
void set_color_map(Run *run, const pf_image_style *style) {
    color_map = bench_allocate(run, sizeof *color_map);
    for (int drawn = 0; drawn < 256; drawn++) {
        int lit = style->remap ? style->remap->to[drawn] : drawn;
        for (int beneath = 0; beneath < 256; beneath++) {
            int mixed = style->blend ? style->blend->over[lit].to[beneath] : lit;
            mixed ^= style->operation == PF_XOR ? beneath : 0;
            color_map->data[drawn][beneath] = (uint8_t)(drawn ? mixed : beneath);
        }
    }
    if (style->remap && !style->blend && !style->operation) {
        memcpy(color_map->data[LIGHT_LEVEL], style->remap, sizeof *style->remap);
    }
}
