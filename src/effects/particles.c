#include <pageflip/draw.h>
#include <pageflip/particles.h>

#include "gfx/gfx.h"
#include "world/travel.h"

enum { DEFAULT_LIFE = 30 };

_Static_assert(sizeof(pf_particle) == 44, "no padding, as state is hashed");

static pf_fixed add_speeds(pf_fixed a, pf_fixed b) {
    int64_t sum = (int64_t)a + b;
    sum = sum > INT32_MAX ? INT32_MAX : sum;
    return sum < -INT32_MAX ? -INT32_MAX : (pf_fixed)sum;
}

static pf_fixed percent_of(pf_fixed speed, int percent) {
    return (pf_fixed)((int64_t)speed * percent / 100);
}

static pf_particle make_particle(pf_rng *rng, const pf_burst *burst) {
    pf_rect box = box_within_reach((pf_rect){burst->x, burst->y, burst->width, burst->height});
    pf_fixed spread = burst->spread > 0 ? pf_min(burst->spread, PF_ONE) : PF_ONE;
    int life = burst->life > 0 ? pf_min(burst->life, UINT16_MAX) : DEFAULT_LIFE;
    pf_particle particle = {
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
    /* One draw a statement: C leaves the order within an initialiser open. */
    particle.x = box.x + pf_rng_range(rng, 0, box.width - 1);
    particle.y = box.y + pf_rng_range(rng, 0, box.height - 1);
    particle.life = (uint16_t)pf_rng_range(rng, (life + 1) / 2, life);
    pf_fixed speed = pf_rng_range(rng, pf_max(burst->speed, 0) / 4, pf_max(burst->speed, 0));
    pf_fixed angle = burst->angle % PF_ONE + pf_rng_range(rng, -spread / 2, spread / 2);
    particle.dx = add_speeds(burst->dx, pf_mul(speed, pf_cos(angle)));
    particle.dy = add_speeds(burst->dy, pf_mul(speed, pf_sin(angle)));
    return particle;
}

int pf_emit_particles(pf_particle *particles, int capacity, pf_rng *rng, const pf_burst *burst) {
    static const pf_burst plain;
    burst = burst ? burst : &plain;
    int wanted = burst->count == 0 ? 1 : burst->count;
    int made = 0;
    for (int i = 0; i < capacity && made < wanted; i++) {
        if (particles[i].life == 0) {
            particles[i] = make_particle(rng, burst);
            made++;
        }
    }
    return made;
}

/* False if a wall ended it. */
static bool fly(pf_particle *particle, const pf_terrain *terrain) {
    particle->dy = add_speeds(particle->dy, particle->gravity);
    particle->dx = percent_of(particle->dx, 100 - particle->drag);
    particle->dy = percent_of(particle->dy, 100 - particle->drag);
    pf_point from = {within_reach(particle->x), within_reach(particle->y)};
    pf_ray ray = {.end = {from.x + whole_pixels(particle->dx, &particle->fraction_x),
                          from.y + whole_pixels(particle->dy, &particle->fraction_y)}};
    if (terrain) {
        ray = pf_cast_ray(terrain, from, ray.end);
    }
    particle->x = ray.end.x;
    particle->y = ray.end.y;
    if (!ray.hit) {
        return true;
    }
    particle->dx = percent_of(particle->dx, ray.normal.x ? -particle->bounce : particle->bounce);
    particle->dy = percent_of(particle->dy, ray.normal.y ? -particle->bounce : particle->bounce);
    return particle->bounce > 0 && (ray.normal.x || ray.normal.y);
}

int pf_move_particles(pf_particle *particles, int capacity, const pf_terrain *terrain) {
    int alive = 0;
    for (int i = 0; i < capacity; i++) {
        pf_particle *particle = &particles[i];
        if (particle->life == 0) {
            continue;
        }
        if (++particle->age < particle->life && fly(particle, terrain)) {
            alive++;
        } else {
            *particle = (pf_particle){0};
        }
    }
    return alive;
}

void pf_draw_particles(pf_canvas *canvas, const pf_particle *particles, int capacity) {
    for (int i = 0; i < capacity; i++) {
        const pf_particle *particle = &particles[i];
        int age = particle->age;
        int life = particle->life;
        if (age >= life) {
            continue;
        }
        int x = within_reach(particle->x);
        int y = within_reach(particle->y);
        if (particle->image.id) {
            int frame = within_reach(particle->image.frame) + particle->frame_count * age / life;
            pf_image image = pf_frame(particle->image, frame);
            pf_pixels pixels = pf_image_pixels(canvas->gfx, image);
            if (pixels.data) {
                pf_draw_image(canvas, image, x - pixels.width / 2, y - pixels.height / 2);
            } else {
                pf__no_image(canvas->gfx, __func__, image);
            }
        } else {
            int size = pf_max(1, particle->size - particle->size * age / life);
            int color = particle->color + particle->color_count * age / life;
            pf_fill_rect(canvas, x - size / 2, y - size / 2, size, size, color);
        }
    }
}
