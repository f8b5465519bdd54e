/* Depth of field.
 *
 * Each pixel spreads its light over a square. A square is noted by its four corners alone, and
 * running sums across and down fill it in, so its size costs nothing. What lies before the focus is
 * summed apart from the rest, and laid over it. */
#include <pageflip/focus.h>

#include <stdlib.h>
#include <string.h>

#include "view3d/scene.h"

enum {
    REACH = PF_MAX_BLUR + 1,
    ROWS = 2 * REACH + 2, /* a square's corners are never further apart */
    STEPS = 16,           /* of a radius, to the pixel */
    WHOLE = 1 << 18       /* the weight that each pixel spreads */
};
enum { BEHIND, BEFORE, LAYERS };

/* Sums wrap on the way, and come right in the end. */
typedef struct Light {
    uint32_t parts[4]; /* red, green, blue and weight */
} Light;

typedef struct Blur {
    pf_scene *scene;
    pf_focus focus;
    int64_t sharp_inverse_depth, radius_rate;
    ptrdiff_t pitch;
    Light *corners[LAYERS];      /* ROWS rows, used in turn */
    Light *sums[LAYERS];         /* one row */
    uint32_t weights[REACH + 1]; /* for each pixel of a square and each step of its share */
} Blur;

static inline void add_light(Light *sum, Light light) {
    for (int i = 0; i < 4; i++) {
        sum->parts[i] += light.parts[i];
    }
}

static inline void take_light(Light *sum, Light light) {
    for (int i = 0; i < 4; i++) {
        sum->parts[i] -= light.parts[i];
    }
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

static inline void add_square(const Blur *blur, int layer, pf_point at, int radius, pf_color color,
                              int share) {
    uint32_t weight = blur->weights[radius] * (uint32_t)share;
    Light light = {{color.r * weight, color.g * weight, color.b * weight, weight}};
    Light *top = corner_row(blur, layer, at.y - radius) + at.x;
    Light *bottom = corner_row(blur, layer, at.y + radius + 1) + at.x;
    add_light(top - radius, light);
    take_light(top + radius + 1, light);
    take_light(bottom - radius, light);
    add_light(bottom + radius + 1, light);
}

static void spread_row(const Blur *blur, int y) {
    const pf_scene *scene = blur->scene;
    const uint32_t *depths = scene->depths + (ptrdiff_t)y * scene->viewport.width;
    for (int x = 0; x < scene->viewport.width; x++) {
        pf_color color = scene_colors(scene)[scene->pixels[y * scene->pitch + x]];
        int radius = radius_at(blur, depths[x]);
        int layer = radius > 0 ? BEFORE : BEHIND;
        int size = abs(radius);
        add_square(blur, layer, (pf_point){x, y}, size / STEPS, color, STEPS - size % STEPS);
        add_square(blur, layer, (pf_point){x, y}, size / STEPS + 1, color, size % STEPS);
    }
}

/* Brings the sums down to a row, and clears its corners for their next turn. */
static void sum_row(const Blur *blur, int y) {
    for (int layer = 0; layer < LAYERS; layer++) {
        Light *corners = corner_row(blur, layer, y) - REACH;
        Light across = {0};
        for (ptrdiff_t x = 0; x < blur->pitch; x++) {
            add_light(&across, corners[x]);
            add_light(&blur->sums[layer][x], across);
        }
        memset(corners, 0, (size_t)blur->pitch * sizeof *corners);
    }
}

/* Moves a colour towards the mean of some light, by `amount` out of 256. */
static inline void mix_in(int color[3], const Light *light, int amount) {
    uint64_t inverse = UINT32_MAX / light->parts[3];
    for (int i = 0; i < 3; i++) {
        int mean = pf_min((int)((light->parts[i] * inverse + (1U << 31)) >> 32), 255);
        color[i] += (mean - color[i]) * amount / 256;
    }
}

static void show_row(const Blur *blur, int y) {
    pf_scene *scene = blur->scene;
    const uint32_t *depths = scene->depths + (ptrdiff_t)y * scene->viewport.width;
    uint8_t *pixels = scene->pixels + y * scene->pitch;
    for (int x = 0; x < scene->viewport.width; x++) {
        int radius = radius_at(blur, depths[x]);
        const Light *before = &blur->sums[BEFORE][x + REACH];
        /* At the edge of a thing in front, half of the light is its own. That covers fully, since
         * what is behind the thing is not known. */
        int cover = radius > 0 ? 256 : pf_min((int)(before->parts[3] / (WHOLE / 512)), 256);
        if (radius == 0 && cover == 0) {
            continue;
        }
        pf_color own = scene_colors(scene)[pixels[x]];
        int color[3] = {own.r, own.g, own.b};
        if (radius < 0) {
            mix_in(color, &blur->sums[BEHIND][x + REACH], pf_min(-radius * 256 / STEPS, 256));
        }
        if (cover > 0) {
            mix_in(color, before, cover);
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
    blur.pitch = scene->viewport.width + ROWS;
    Light *scratch =
        pf__scene_scratch(scene, (size_t)blur.pitch * LAYERS * (ROWS + 1) * sizeof *scratch);
    if (!scratch) {
        return;
    }
    for (int layer = 0; layer < LAYERS; layer++) {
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
