/* Boxes that move through a map: walls, slopes, ladders, moving platforms, rays and crowds.
 *
 *     hero->dx = pf_axis_x(app, 0) * PF_FIXED(2);
 *     hero->dy += PF_FIXED(0.25);     (seen from above: pf_axis_y(app, 0) * PF_FIXED(2))
 *     pf_body_move(hero, &level);
 *
 * Positions are whole pixels, and speeds are pixels a tick. Bodies and platforms are plain values,
 * fit for the state, and need only a box to start with. No call allocates.
 */
#ifndef PF_BODY_H
#define PF_BODY_H

#include "base.h"
#include "numbers.h"
#include "terrain.h"

/* Positions are kept within this many pixels of 0, and a box's sides within 1 to this. */
enum { PF_MAX_DISTANCE = 1 << 28 };

typedef struct pf_body {
    pf_rect box;
    pf_fixed dx, dy;                 /* a move zeroes the one that was stopped */
    uint16_t fraction_x, fraction_y; /* of a pixel, saved up */
    int32_t step;  /* the highest rise or drop that it walks over, to 255; default 2 */
    bool drops;    /* falls through one-way floors and the tops of ladders */
    bool climbing; /* set by pf_body_climb; clear it to let go */
    /* What its latest move found. */
    bool hit_left, hit_right, hit_ceiling;
    bool on_floor;    /* something is right beneath it, and it is not moving up */
    bool on_slope;    /* that floor is a slope */
    bool crushed;     /* a platform pushed it against something, or is inside it */
    int32_t platform; /* 1 + the index of the platform that is that floor; otherwise 0 */
} pf_body;

/* ---- Moving. Once a tick, move every platform, and then every body. ---- */

/* Moves a platform by its speed, or to a place within 32,768 pixels. Even one that rests must be
 * moved, by nothing. To put one somewhere with no effect on bodies, set its box. */
PF_API void pf_platform_move(pf_platform *platform);
PF_API void pf_platform_move_to(pf_platform *platform, int x, int y);

/* Lets the platforms carry and push a body, then moves it by its speed: across, and then down or
 * up, each as far as it can go. At no speed does it enter or pass a wall. It slides up slopes.
 * While `dy` presses it on a floor, it also follows slopes down and rides on platforms.
 * Returns whether it hit anything: a wall, a ceiling, or a floor while `dy` was above 0. */
PF_API bool pf_body_move(pf_body *body, const pf_terrain *terrain);

/* As pf_body_move, seen from above: where only a corner is in its way, it slides round. So it turns
 * into a corridor that it only just fits, and finds a doorway while it scrapes along a wall. */
PF_API bool pf_body_slide(pf_body *body, const pf_terrain *terrain);
/* Sets its speed, and slides it. `way` is as pf_stick gives it, or -1, 0 or 1 each way. No
 * diagonal is faster. On an
 * isometric map, steps up and down are shortened as its cells are. */
PF_API bool pf_body_walk(pf_body *body, const pf_terrain *terrain, pf_point way, pf_fixed speed);

/* Call before pf_body_move, with the speed at which the player asks to climb; negative is up. Any
 * speed but 0 takes hold of a ladder that leads that way from the body's middle. While it holds
 * one, this sets `dx` and `dy` and returns true. It lets go by itself at either end. */
PF_API bool pf_body_climb(pf_body *body, const pf_terrain *terrain, pf_fixed speed);

/* ---- Asking ---- */

/* Whether a box is clear of walls, slopes and solid platforms. */
PF_API bool pf_box_fits(const pf_terrain *terrain, pf_rect box);
/* How far a box could fall, up to `limit` pixels: to find a ledge, or to place a shadow. */
PF_API int pf_floor_distance(const pf_terrain *terrain, pf_rect box, int limit);

typedef struct pf_ray {
    bool hit;
    pf_point end;    /* the last free pixel; the start, if that is in a wall */
    pf_point normal; /* one pixel back from what was hit, such as (0, -1); zero from in a wall */
    int platform;    /* 1 + the index of the platform that was hit; otherwise 0 */
} pf_ray;

/* Follows a line through every pixel that it crosses, until a wall, a slope or a platform stops it,
 * or it comes down on a one-way floor. It cannot slip between two corners that touch. */
PF_API pf_ray pf_cast_ray(const pf_terrain *terrain, pf_point from, pf_point to);
/* Whether such a line gets through, one-way floors aside. It is the same from either end. */
PF_API bool pf_line_of_sight(const pf_terrain *terrain, pf_point from, pf_point to);

/* ---- Crowds: which of thousands of boxes overlap ---- */

/* Scratch memory for one box. Keep an array of them outside the state. */
typedef struct pf_crowd_slot {
    int32_t opaque[8];
} pf_crowd_slot;

/* An index of boxes as they were when it was built. It lives in its slots. */
typedef struct pf_crowd {
    pf_crowd_slot *slots;
    int count;
    int32_t opaque[64];
} pf_crowd;

typedef struct pf_pair {
    int32_t a, b; /* indices, with a < b */
} pf_pair;

/* Indexes `count` boxes of any sizes, `stride` bytes apart, in as many slots. Empty boxes are left
 * out. For an array of structs: pf_crowd_build(slots, &bats[0].body.box, count, sizeof bats[0]). */
PF_API pf_crowd pf_crowd_build(pf_crowd_slot *slots, const pf_rect *first, int count,
                               size_t stride);
/* Finds the boxes that overlap an area, and writes the indices of up to `capacity`. Returns how
 * many there are, which may be more. The same boxes always give the same order. */
PF_API int pf_crowd_find(const pf_crowd *crowd, pf_rect area, int32_t *found, int capacity);
/* The box whose middle is nearest to a place, and within `range` of it; the lowest index of those
 * that tie, or -1. The box `except` is left out, and may be -1. */
PF_API int pf_crowd_nearest(const pf_crowd *crowd, pf_point place, int range, int except);
/* As pf_crowd_find, for each pair of boxes that overlap. */
PF_API int pf_crowd_pairs(const pf_crowd *crowd, pf_pair *pairs, int capacity);

#endif
