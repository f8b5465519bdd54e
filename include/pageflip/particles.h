/* Sparks, dust, drips and bubbles.
 *
 *     state:   pf_particle sparks[200];
 *     update:  pf_emit_particles(game->sparks, 200, pf_app_rng(app), &burst);
 *              pf_move_particles(game->sparks, 200, NULL);
 *     draw:    pf_draw_particles(page, game->sparks, 200);
 */
#ifndef PF_PARTICLES_H
#define PF_PARTICLES_H

#include "body.h"
#include "canvas.h"
#include "image.h"
#include "numbers.h"

/* A plain value, fit for the state. One with a `life` of 0 is free. See pf_burst for its fields. */
typedef struct pf_particle {
    int32_t x, y;
    uint16_t fraction_x, fraction_y;
    pf_fixed dx, dy, gravity;
    pf_image image;
    uint16_t age, life;
    uint8_t color, size, drag, bounce;
    int16_t color_count, frame_count;
} pf_particle;

/* Particles to set off at once. Speeds are pixels a tick. */
typedef struct pf_burst {
    int x, y;
    int width, height; /* of the box in which they start; default one pixel */
    int count;         /* default 1 */
    pf_fixed speed;    /* each gets from a quarter of this to all of it */
    pf_fixed angle;    /* the middle of their directions; 0 is right, PF_ONE / 4 down */
    pf_fixed spread;   /* the angle that the directions cover; default all round */
    pf_fixed dx, dy;   /* added to each one's speed */
    pf_fixed gravity;  /* added to `dy` on each tick */
    int drag;          /* percent of its speed that each loses on a tick */
    int bounce;        /* percent that it keeps off a wall; default it ends there */
    int life;        /* each lasts from half of this to all of it; default 30 ticks, up to 65,535 */
    int color;       /* a palette index */
    int color_count; /* how many indices it runs through as it ages; downwards if negative */
    int size;        /* of its square, which shrinks to one pixel as it ages; up to 255 */
    pf_image image;  /* drawn centred, in place of the square */
    int frame_count; /* how many frames it runs through as it ages, like `color_count` */
} pf_burst;

/* Starts particles in the free places of an array. Returns how many fitted. Each call looks for
 * them from the start, so one burst of many is quicker than many of one. */
PF_API int pf_emit_particles(pf_particle *particles, int capacity, pf_rng *rng,
                             const pf_burst *burst);
/* Runs one tick, and returns how many are left. With a NULL terrain, nothing stops them. */
PF_API int pf_move_particles(pf_particle *particles, int capacity, const pf_terrain *terrain);
/* Draws those that are alive. */
PF_API void pf_draw_particles(pf_canvas *canvas, const pf_particle *particles, int capacity);

#endif
