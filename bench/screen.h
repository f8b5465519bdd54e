/* One page of pixels as Pageflip, Allegro 4 and SDL2 each see it, and art in all their forms.
 * Everything made here lasts as long as the run. */
#ifndef PF_BENCH_SCREEN_H
#define PF_BENCH_SCREEN_H

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>

#include "bench.h"

typedef struct Screen {
    pf_gfx *gfx;
    pf_canvas *page;  /* its palette has 256 different colours */
    pf_canvas *other; /* a second page, of noise */
    BITMAP *bitmap;
    SDL_Surface *surface;
    pf_rng rng;
} Screen;

/* A picture whose index 0 is see-through, since Allegro has no other key. */
typedef struct Sprite {
    pf_image image;
    BITMAP *bitmap;
    RLE_SPRITE *rle;
    SDL_Surface *surface, *rle_surface;
} Sprite;

Screen *screen_open(Run *run, pf_size size);
/* The run's screen. A scene with no size gets a small one, to make its art with. */
Screen *screen_of(Run *run);
/* The floor for work on a whole page. */
void copy_page(const Screen *target);
int screen_random(Screen *target, int low, int high);
/* Any pixel of the screen. */
pf_point screen_point(Screen *target);
/* Points within `reach`, across and down, of any one pixel. */
void scatter_points(Screen *target, pf_point *points, int count, int reach);
uint8_t *random_bytes(Run *run, size_t size);

/* Views of rows of 8- or 32-bit pixels. */
BITMAP *bitmap_over(Run *run, void *pixels, pf_size size, int pitch, int depth);
SDL_Surface *surface_over(Run *run, void *pixels, pf_size size, int pitch, int depth);
void set_surface_palette(SDL_Surface *surface, const pf_palette *palette);

/* A square of random indices inside a wavy outline, about a third of it see-through. */
uint8_t *random_blob(Run *run, int side);
/* `pixels` is a square that must last as long as the run. */
Sprite sprite_of(Run *run, uint8_t *pixels, int side);

/* A map of 64x64 cells of 16x16, a tenth of them solid and of the class "wall". */
pf_terrain scattered_walls(Run *run);

/* A copy of a square, with PF_FLIP_ values applied. */
uint8_t *flipped_square(Run *run, const uint8_t *pixels, int side, int flip);

/* Tables for the screen's palette: a shade, and an even mix. */
const pf_remap *dim_remap(Run *run);
const pf_blend *glass_blend(Run *run);
/* Has Allegro's translucent routes do what a style's remap, blend and operation do together. Its
 * lit routes do the remap, at a level of LIGHT_LEVEL, if there is nothing else. */
void set_color_map(Run *run, const pf_image_style *style);
enum { LIGHT_LEVEL = 160 };

/* Clipping here, for SDL_LowerBlit, is quicker than SDL_BlitSurface's checks. */
static inline void blit_surface(const Screen *target, SDL_Surface *surface, int x, int y) {
    SDL_Rect to = {pf_max(x, 0), pf_max(y, 0)};
    to.w = pf_min(x + surface->w, target->surface->w) - to.x;
    to.h = pf_min(y + surface->h, target->surface->h) - to.y;
    if (to.w > 0 && to.h > 0) {
        SDL_LowerBlit(surface, &(SDL_Rect){to.x - x, to.y - y, to.w, to.h}, target->surface, &to);
    }
}

#endif
