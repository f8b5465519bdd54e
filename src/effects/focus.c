/* Depth of field.
 *
 * Each pixel spreads its light over a square. A square is noted by its four corners alone, and
 * running sums across and down fill it in, so its size costs nothing. What lies before the focus is
 * summed apart from the rest, and laid over it. */
#include <pageflip/focus.h>

#include <stdlib.h>

#include "gfx/kernels/kernels.h"
#include "view3d/scene.h"

enum {
    REACH = PF_MAX_BLUR + 1,
    ROWS = 2 * REACH + 2,  /* a square's corners are never further apart */
    KEPT_ROWS = REACH + 1, /* from spreading a row to showing it */
    STEPS = 16,            /* of a radius, to the pixel */
    WHOLE = 1 << 18        /* the weight that each pixel spreads */
};
enum { BEHIND, BEFORE, LAYERS };

/* Red, green, blue and weight, in 32 bits each, so that two products serve for all four. Sums wrap
 * and borrow on the way, and come right in the end. */
typedef struct Light {
    uint64_t halves[2];
} Light;

typedef struct Blur {
    pf_scene *scene;
    pf_focus focus;
    int64_t sharp_inverse_depth, radius_rate;
    int width;
    ptrdiff_t pitch;
    Light *corners[LAYERS];      /* ROWS rows, used in turn */
    Light *sums[LAYERS];         /* one row */
    int last_rows[LAYERS];       /* with any corners */
    int16_t *radii;              /* KEPT_ROWS rows, used in turn */
    uint32_t weights[REACH + 1]; /* for each pixel of a square and each step of its share */
    Light colors[256];           /* with a weight of 1 */
} Blur;

static inline uint32_t part_of(Light light, int part) {
    return (uint32_t)(light.halves[part / 2] >> part % 2 * 32);
}

static inline void add_light(Light *sum, Light light) {
    *sum = (Light){{sum->halves[0] + light.halves[0], sum->halves[1] + light.halves[1]}};
}

static inline void take_light(Light *sum, Light light) {
    *sum = (Light){{sum->halves[0] - light.halves[0], sum->halves[1] - light.halves[1]}};
}

/* In STEPS; positive before the focus. A lens gives blur * (focus / distance - 1). */
static inline int radius_at(const Blur *blur, uint32_t depth) {
    const Camera *camera = &blur->scene->camera;
    int64_t inverse_depth = depth;
    if (!camera->perspective && depth != 0) {
        inverse_depth = blur->sharp_inverse_depth * blur->focus.distance /
                        pf_max(distance_at(camera, depth), 1);
    }
    int64_t off =
        min64(inverse_depth - blur->sharp_inverse_depth, blur->sharp_inverse_depth * 1024);
    int64_t radius = off * blur->radius_rate / (INT64_C(1) << 40);
    /* Under a quarter of a pixel counts as sharp. */
    int size = (int)clamp64(abs64(radius) - STEPS / 4, 0, PF_MAX_BLUR * STEPS);
    return radius < 0 ? -size : size;
}

static inline Light *corner_row(const Blur *blur, int layer, int y) {
    return blur->corners[layer] + (unsigned)y % ROWS * blur->pitch + REACH;
}

static int16_t *radius_row(const Blur *blur, int y) {
    return blur->radii + (ptrdiff_t)(y % KEPT_ROWS) * blur->width;
}

/* The corners of the square round column 0. */
typedef struct Square {
    Light *top, *bottom; /* on the left */
    ptrdiff_t side;
    uint64_t weight;
} Square;

static inline Square square_of(const Blur *blur, int layer, int y, int radius, int share) {
    return (Square){corner_row(blur, layer, y - radius) - radius,
                    corner_row(blur, layer, y + radius + 1) - radius, 2 * radius + 1,
                    (uint64_t)blur->weights[radius] * (uint64_t)share};
}

static inline void add_square(Square square, ptrdiff_t x, Light color) {
    Light light = {{color.halves[0] * square.weight, color.halves[1] * square.weight}};
    add_light(square.top + x, light);
    take_light(square.top + x + square.side, light);
    take_light(square.bottom + x, light);
    add_light(square.bottom + x + square.side, light);
}

/* A radius lies between two whole ones, whose squares share the light. */
static void spread_row(Blur *blur, int y) {
    const ptrdiff_t width = blur->width;
    const uint32_t *depths = blur->scene->depth_buffer.depths + y * width;
    const uint8_t *pixels = blur->scene->pixels + y * blur->scene->pitch;
    int16_t *radii = radius_row(blur, y);
    for (ptrdiff_t x = 0; x < width;) {
        const uint32_t depth = depths[x];
        const int16_t radius = (int16_t)radius_at(blur, depth);
        do {
            radii[x] = radius;
        } while (++x < width && depths[x] == depth);
    }
    for (ptrdiff_t x = 0; x < width;) {
        int radius = radii[x];
        int layer = radius > 0 ? BEFORE : BEHIND;
        int size = abs(radius);
        Square inner = square_of(blur, layer, y, size / STEPS, STEPS - size % STEPS);
        Square outer = square_of(blur, layer, y, size / STEPS + 1, size % STEPS);
        blur->last_rows[layer] = y + REACH + 1;
        do {
            Light color = blur->colors[pixels[x]];
            add_square(inner, x, color);
            if (outer.weight) {
                add_square(outer, x, color);
            }
        } while (++x < width && radii[x] == radius);
    }
}

/* Brings the sums down to a row, and clears its corners for their next turn. */
static void sum_row(const Blur *blur, int y) {
    for (int layer = 0; layer < LAYERS; layer++) {
        Light *corners = corner_row(blur, layer, y) - REACH;
        Light *sums = blur->sums[layer];
        Light across = {0};
        for (ptrdiff_t x = 0, end = y <= blur->last_rows[layer] ? blur->pitch : 0; x < end; x++) {
            add_light(&across, corners[x]);
            corners[x] = (Light){0};
            add_light(&sums[x], across);
        }
    }
}

/* Moves a colour towards the mean of some light, by `amount` out of 256. */
ALWAYS_INLINE void mix_in(int color[3], Light light, int amount) {
    uint64_t inverse = UINT32_MAX / part_of(light, 3);
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        int mean = pf_min((int)((part_of(light, i) * inverse + (1U << 31)) >> 32), 255);
        color[i] += amount == 256 ? mean - color[i] : (mean - color[i]) * amount / 256;
    }
}

static void show_row(const Blur *blur, int y) {
    pf_scene *scene = blur->scene;
    const int16_t *radii = radius_row(blur, y);
    const Light *behind = blur->sums[BEHIND] + REACH;
    const Light *before = blur->sums[BEFORE] + REACH;
    uint8_t *pixels = scene->pixels + y * scene->pitch;
    for (int x = 0, width = blur->width; x < width; x++) {
        int radius = radii[x];
        /* At the edge of a thing in front, half of the light is its own. That covers fully, since
         * what is behind the thing is not known. */
        int cover = radius > 0 ? 256 : (int)(part_of(before[x], 3) / (WHOLE / 512));
        if (radius == 0 && cover == 0) {
            continue;
        }
        pf_color own = scene_colors(scene)[pixels[x]];
        int color[3] = {own.r, own.g, own.b};
        if (cover >= 256) {
            mix_in(color, before[x], 256);
        } else if (radius <= -STEPS) {
            mix_in(color, behind[x], 256);
        } else if (radius < 0) {
            mix_in(color, behind[x], -radius * 256 / STEPS);
        }
        if (cover > 0 && cover < 256) {
            mix_in(color, before[x], cover);
        }
        pixels[x] = scene_index(scene, color[0], color[1], color[2], x, y);
    }
}

void pf_blur_scene(pf_scene *scene, const pf_focus *focus) {
    if (!scene || !focus || focus->blur <= 0) {
        return;
    }
    Blur blur = {scene, {pf_max(focus->distance, 1), pf_min(focus->blur, 256 * PF_ONE)}};
    blur.sharp_inverse_depth = scene->camera.perspective
                                   ? depth_of(inverse_depth_at(&scene->camera, blur.focus.distance))
                                   : 1 << 20;
    blur.radius_rate = ((int64_t)blur.focus.blur * STEPS << 24) / blur.sharp_inverse_depth;
    blur.width = scene->viewport.width;
    blur.pitch = blur.width + ROWS;
    size_t lights = (size_t)blur.pitch * LAYERS * (ROWS + 1);
    Light *scratch = pf__scene_scratch(
        scene, lights * sizeof *scratch + (size_t)blur.width * KEPT_ROWS * sizeof *blur.radii);
    if (!scratch) {
        return;
    }
    pf__depth_buffer_claim(&scene->depth_buffer, (View){0, 0, blur.width, scene->viewport.height});
    blur.radii = (int16_t *)(scratch + lights);
    for (int i = 0; i < 256; i++) {
        pf_color color = scene_colors(scene)[i];
        blur.colors[i] = (Light){{color.r | (uint64_t)color.g << 32, color.b | UINT64_C(1) << 32}};
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        blur.last_rows[layer] = -REACH - 1;
        blur.sums[layer] = scratch + layer * (ROWS + 1) * blur.pitch;
        blur.corners[layer] = blur.sums[layer] + blur.pitch;
    }
    for (int radius = 0; radius <= REACH; radius++) {
        blur.weights[radius] = (uint32_t)(WHOLE / STEPS / ((2 * radius + 1) * (2 * radius + 1)));
    }
    for (int y = -REACH; y < scene->viewport.height; y++) {
        if (y + REACH < scene->viewport.height) {
            spread_row(&blur, y + REACH);
        }
        sum_row(&blur, y);
        if (y >= 0) {
            show_row(&blur, y);
        }
    }
}
