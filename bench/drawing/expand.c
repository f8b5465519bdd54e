/* A whole page turned into 32-bit colour, as for every frame that is shown. */
#include "../screen.h"

#include <allegro/internal/aintern.h>

enum { FRAMES = 16 };

typedef struct Expansion {
    Screen *screen;
    uint32_t *colors;
    BITMAP *bitmap;
    SDL_Surface *surface;
} Expansion;

static void prepare(Run *run) {
    Expansion *scene = bench_allocate(run, sizeof *scene);
    pf_canvas *page = run->screen->page;
    pf_size size = {page->width, page->height};
    memcpy(page->pixels, random_bytes(run, run->output_size), run->output_size);
    run->output_size = (size_t)size.width * (size_t)size.height * sizeof *scene->colors;
    run->output = scene->colors = bench_allocate(run, run->output_size);
    scene->screen = run->screen;
    scene->bitmap = bitmap_over(run, scene->colors, size, size.width * 4, 32);
    scene->surface = surface_over(run, scene->colors, size, size.width * 4, 32);
    /* Allegro converts through this table. Its own has another channel order, and no alpha. */
    for (int i = 0; i < 256; i++) {
        pf_color color = page->palette.colors[i];
        _palette_expansion_table(32)[i] =
            (int)SDL_MapRGB(scene->surface->format, color.r, color.g, color.b);
    }
    run->data = scene;
}

/* Every row is moved, and has a colour of its own. */
static void prepare_scanlines(Run *run) {
    prepare(run);
    for (int y = 0; y < run->screen->page->height; y++) {
        pf_scanline_color(run->screen->page, y, 1, pf_rgb(y % 256, 0, 0));
        pf_scanline_offset(run->screen->page, y, y % 16, 0);
    }
}

static void ours(void *data, int first, int end) {
    const Expansion *scene = data;
    for (int i = first; i < end; i++) {
        pf_canvas_to_rgb(scene->screen->page, scene->colors, scene->screen->page->width);
    }
}

static void allegro(void *data, int first, int end) {
    const Expansion *scene = data;
    for (int i = first; i < end; i++) {
        blit(scene->screen->bitmap, scene->bitmap, 0, 0, 0, 0, scene->bitmap->w, scene->bitmap->h);
    }
}

static void sdl(void *data, int first, int end) {
    const Expansion *scene = data;
    for (int i = first; i < end; i++) {
        SDL_Rect all = scene->surface->clip_rect;
        SDL_LowerBlit(scene->screen->surface, &all, scene->surface, &all);
    }
}

static void stores_alone(void *data, int first, int end) {
    const Expansion *scene = data;
    for (int i = first; i < end; i++) {
        SDL_memset(scene->colors, i, (size_t)scene->surface->pitch * (size_t)scene->surface->h);
    }
}

const Scene expand_scenes[] = {
    {.name = "expand",
     .unit = "frame",
     .items = FRAMES,
     .prepare = prepare,
     .ours = ours,
     .peers = {{"allegro", allegro}, {"sdl", sdl}},
     .floor = stores_alone},
    {"expand_scanlines", "frame", 4, .prepare = prepare_scanlines, .ours = ours,
     .floor = stores_alone},
    {0},
};
