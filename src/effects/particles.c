#include <pageflip/draw.h>
#include <pageflip/particles.h>

#include <stdlib.h>
#include <string.h>

#include "gfx/frames.h"
#include "gfx/view.h"
#include "world/sweep.h"
#include "world/travel.h"

enum { DEFAULT_LIFE = 30 };

_Static_assert(sizeof(pf_particle) == 44, "no padding, as state is hashed");

static inline pf_fixed add_speeds(pf_fixed a, pf_fixed b) {
    return (pf_fixed)clamp64((int64_t)a + b, -INT32_MAX, INT32_MAX);
}

static pf_fixed percent_of(pf_fixed speed, int percent) {
    return (pf_fixed)((int64_t)speed * percent / 100);
}

/* A game may free any particle at any time, so each search starts from the first. */
static int next_free(const pf_particle *particles, int from, int capacity) {
    for (; from < capacity - 8; from += 8) {
        int any_free = 0;
        UNROLL_FULLY
        for (int i = 0; i < 8; i++) {
            any_free |= particles[from + i].life - 1;
        }
        if (any_free < 0) {
            break;
        }
    }
    while (from < capacity && particles[from].life != 0) {
        from++;
    }
    return from;
}

int pf_emit_particles(pf_particle *particles, int capacity, pf_rng *rng, const pf_burst *burst) {
    static const pf_burst plain;
    burst = burst ? burst : &plain;
    const pf_rect box =
        box_within_reach((pf_rect){burst->x, burst->y, burst->width, burst->height});
    const pf_fixed spread = burst->spread > 0 ? pf_min(burst->spread, PF_ONE) : PF_ONE;
    const pf_fixed fastest = pf_max(burst->speed, 0);
    const int life = burst->life > 0 ? pf_min(burst->life, UINT16_MAX) : DEFAULT_LIFE;
    const pf_particle pattern = {
        .x = box.x,
        .y = box.y,
        .fraction_x = PF_ONE / 2,
        .fraction_y = PF_ONE / 2,
        .gravity = burst->gravity,
        .image = burst->image,
        .color = (uint8_t)burst->color,
        .size = (uint8_t)pf_clamp(burst->size, 1, UINT8_MAX),
        .drag = (uint8_t)pf_clamp(burst->drag, 0, 100),
        .bounce = (uint8_t)pf_clamp(burst->bounce, 0, 100),
        .color_count = (int16_t)pf_clamp(burst->color_count, -256, 256),
        .frame_count = (int16_t)pf_clamp(burst->frame_count, -INT16_MAX, INT16_MAX),
    };
    int wanted = burst->count == 0 ? 1 : burst->count;
    int made = 0;
    for (int i = 0; made < wanted && (i = next_free(particles, i, capacity)) < capacity;
         i++, made++) {
        pf_particle *particle = &particles[i];
        *particle = pattern;
        /* One draw a statement: C leaves the order within an initialiser open. */
        particle->x += pf_rng_range(rng, 0, box.width - 1);
        particle->y += pf_rng_range(rng, 0, box.height - 1);
        particle->life = (uint16_t)pf_rng_range(rng, (life + 1) / 2, life);
        pf_fixed speed = pf_rng_range(rng, fastest / 4, fastest);
        pf_fixed angle = burst->angle % PF_ONE + pf_rng_range(rng, -spread / 2, spread / 2);
        particle->dx = add_speeds(burst->dx, pf_mul(speed, pf_cos(angle)));
        particle->dy = add_speeds(burst->dy, pf_mul(speed, pf_sin(angle)));
    }
    return made;
}

/* ---- Moving ---- */

/* Whether a move is short, and among cells that hold nothing. Most are, and need no ray. */
static inline bool is_open(const Colliders *colliders, pf_point from, pf_point to) {
    const Ground *ground = &colliders->ground;
    pf_point a = cell_holding(ground, from.x, from.y);
    pf_point b = cell_holding(ground, to.x, to.y);
    if (colliders->platform_count > 0 || ground->is_slanted ||
        abs(a.x - b.x) + abs(a.y - b.y) > 1 || to.x != within_reach(to.x) ||
        to.y != within_reach(to.y)) {
        return false;
    }
    return shape_in(ground, a.x, a.y).kind == PF_SHAPE_EMPTY &&
           ((a.x == b.x && a.y == b.y) || shape_in(ground, b.x, b.y).kind == PF_SHAPE_EMPTY);
}

/* Takes a particle that has moved back to any wall on its way. False if that ended it. */
static bool collide(pf_particle *particle, pf_point from, const pf_terrain *terrain) {
    pf_ray ray = pf_cast_ray(terrain, from, (pf_point){particle->x, particle->y});
    particle->x = ray.end.x;
    particle->y = ray.end.y;
    if (!ray.hit) {
        return true;
    }
    particle->dx = percent_of(particle->dx, ray.normal.x ? -particle->bounce : particle->bounce);
    particle->dy = percent_of(particle->dy, ray.normal.y ? -particle->bounce : particle->bounce);
    return particle->bounce > 0 && (ray.normal.x || ray.normal.y);
}

/* Brings a particle within reach, and returns its next `dy`. */
COLD static pf_fixed clamp_motion(pf_particle *particle) {
    particle->x = within_reach(particle->x);
    particle->y = within_reach(particle->y);
    return add_speeds(particle->dy, particle->gravity);
}

/* Returns where it was. */
ALWAYS_INLINE pf_point fly(pf_particle *particle) {
    int64_t dy = (int64_t)particle->dy + particle->gravity;
    /* One test for all that might need clamping costs less than the clamps. It takes the numbers
     * in pairs, and the margin allows for a carry between them. */
    const uint64_t both = UINT64_C(0x100000001);
    uint64_t place = 0;
    uint64_t fall = 0;
    memcpy(&place, (const char *)particle + offsetof(pf_particle, x), sizeof place);
    memcpy(&fall, (const char *)particle + offsetof(pf_particle, dy), sizeof fall);
    if (((place + PF_MAX_DISTANCE / 2 * both) | (fall + PF_MAX_DISTANCE / 2 * both)) &
        (uint32_t)-PF_MAX_DISTANCE * both) {
        dy = clamp_motion(particle);
    }
    pf_point from = {particle->x, particle->y};
    pf_fixed dx = particle->dx;
    if (particle->drag) {
        particle->dx = dx = percent_of(dx, 100 - particle->drag);
        dy = percent_of((pf_fixed)dy, 100 - particle->drag);
    }
    particle->dy = (pf_fixed)dy;
    particle->x = from.x + whole_pixels(dx, &particle->fraction_x);
    particle->y = from.y + whole_pixels((pf_fixed)dy, &particle->fraction_y);
    return from;
}

ALWAYS_INLINE int move_all(pf_particle *particles, int capacity, const pf_terrain *terrain,
                           const Colliders *colliders) {
    int alive = 0;
    for (int i = 0; i < capacity; i++) {
        pf_particle *particle = &particles[i];
        const uint16_t age = (uint16_t)(particle->age + 1);
        if (age < particle->life) {
            particle->age = age;
            pf_point from = fly(particle);
            if (!terrain || is_open(colliders, from, (pf_point){particle->x, particle->y}) ||
                collide(particle, from, terrain)) {
                alive++;
                continue;
            }
        } else if (particle->life == 0) {
            continue;
        }
        *particle = (pf_particle){0};
    }
    return alive;
}

int pf_move_particles(pf_particle *particles, int capacity, const pf_terrain *terrain) {
    if (!terrain) {
        return move_all(particles, capacity, NULL, NULL);
    }
    Colliders colliders = pf__colliders_of(terrain, __func__);
    return move_all(particles, capacity, terrain, &colliders);
}

/* ---- Drawing ---- */

/* How far a particle has run through a count. */
static inline int aged(const pf_particle *particle, int count) {
    return count * particle->age / particle->life;
}

static void draw_as_image(pf_canvas *canvas, const pf_particle *particle, const char *call) {
    pf_image image = pf_frame(particle->image, within_reach(particle->image.frame) +
                                                   aged(particle, particle->frame_count));
    const Frame *frame = frame_of(canvas->gfx, image);
    if (frame) {
        pf_draw_image(canvas, image, within_reach(particle->x) - frame->width / 2,
                      within_reach(particle->y) - frame->height / 2);
    } else {
        pf__no_image(canvas->gfx, call, image);
    }
}

/* For a size from `piece` to `most`. Stores overlap, since a branch on the size could not be
 * predicted. */
ALWAYS_INLINE void fill_speck(uint8_t *to, ptrdiff_t pitch, ptrdiff_t size, uint8_t color,
                              int piece, int most) {
    const uint16_t colors = (uint16_t)(color * 0x0101);
    UNROLL_FULLY
    for (int y = 0; y < most; y++) {
        uint8_t *row = to + (y < piece ? y : min64(y, size - 1)) * pitch;
        UNROLL_FULLY
        for (int x = 0; x < most; x += piece) {
            memcpy(row + (x == 0 ? 0 : min64(x, size - piece)), &colors, (size_t)piece);
        }
    }
}

void pf_draw_particles(pf_canvas *canvas, const pf_particle *particles, int capacity) {
    /* Positions beyond this are clamped, which is left to the general case. */
    const View reach = {-PF_MAX_DISTANCE, -PF_MAX_DISTANCE, PF_MAX_DISTANCE, PF_MAX_DISTANCE};
    const View view = view_intersection(view_of(canvas), reach);
    const int64_t width = view.right - view.left;
    const int64_t height = view.bottom - view.top;
    uint8_t *const corner = width > 0 ? pixel_at(canvas, view.left, view.top) : canvas->pixels;
    const ptrdiff_t pitch = canvas->pitch;
    for (int i = 0; i < capacity; i++) {
        const pf_particle *particle = &particles[i];
        if (particle->age >= particle->life) {
            continue;
        }
        if (particle->image.id) {
            draw_as_image(canvas, particle, __func__);
            continue;
        }
        uint8_t color = (uint8_t)(particle->color + aged(particle, particle->color_count));
        int64_t x = particle->x - view.left;
        int64_t y = particle->y - view.top;
        if (particle->size <= 1 && (uint64_t)x < (uint64_t)width &&
            (uint64_t)y < (uint64_t)height) {
            corner[y * pitch + x] = color;
            continue;
        }
        int size = pf_max(1, particle->size - aged(particle, particle->size));
        x -= size / 2;
        y -= size / 2;
        bool is_inside = (x | y | (width - size - x) | (height - size - y)) >= 0;
        if (is_inside && particle->size <= 2) {
            fill_speck(corner + (y * pitch + x), pitch, size, color, 1, 2);
        } else if (is_inside && particle->size <= 4) {
            fill_speck(corner + (y * pitch + x), pitch, size, color, 1, 4);
        } else if (is_inside && particle->size <= 6 && size > 1) {
            fill_speck(corner + (y * pitch + x), pitch, size, color, 2, 6);
        } else {
            fill_box(canvas, within_reach(particle->x) - size / 2,
                     within_reach(particle->y) - size / 2, size, size, color);
        }
    }
}
