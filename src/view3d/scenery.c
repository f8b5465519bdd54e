/* The sky and the floor. */
#include "view3d/filler.h"

#include <string.h>

enum {
    FLOOR_REACH = 8192 * PF_ONE, /* its corners must stay within what the camera sees */
    MAX_REPEATS = 4096,
    SKY_TOP = 256,
    SKY_BLOCK = 16 /* lies within a tile of depths */
};

/* The top's colour is reached some 27 degrees up. */
static int sky_height(int64_t climb) { return (int)clamp64(climb >> 23, 0, SKY_TOP); }

static pf_color sky_color(const pf_scene *scene, pf_color top, int height) {
    int haze = SKY_TOP - height;
    haze = haze * haze * haze >> 16;
    pf_color low = scene->fog.color;
    return (pf_color){(uint8_t)(top.r + ((low.r - top.r) * haze >> 8)),
                      (uint8_t)(top.g + ((low.g - top.g) * haze >> 8)),
                      (uint8_t)(top.b + ((low.b - top.b) * haze >> 8))};
}

static void list_sky_indices(pf_scene *scene, pf_color top, uint8_t indices[][DITHER_LEVELS]) {
    for (int height = 0; height <= SKY_TOP; height++) {
        pf_color color = sky_color(scene, top, height);
        DitherPair pair = dither_pair(&scene->dither_table, color.r, color.g, color.b);
        uint8_t share = scene->dithers                   ? pair.share
                        : pair.share > DITHER_LEVELS / 2 ? DITHER_LEVELS
                                                         : 0;
        for (int level = 0; level < DITHER_LEVELS; level++) {
            indices[height][level] = (uint8_t)level < share ? pair.light : pair.dark;
        }
    }
}

/* With a fixed count and no branch, compilers use vectors. */
static inline void put_behind(uint8_t *restrict pixels, const uint32_t *restrict depths,
                              const uint8_t *restrict sky) {
    for (int i = 0; i < SKY_BLOCK; i++) {
        uint8_t is_empty = (uint8_t) - (depths[i] == 0);
        pixels[i] ^= (pixels[i] ^ sky[i]) & is_empty;
    }
}

void pf_draw_sky(pf_scene *scene, pf_color top) {
    if (!scene) {
        return;
    }
    const Camera *camera = &scene->camera;
    const int width = camera->size.width;
    /* A rehearsal counts pixels one by one. */
    const int blocks_end = scene->dither_table.histogram ? 0 : width - width % SKY_BLOCK;
    uint8_t indices[SKY_TOP + 1][DITHER_LEVELS];
    if (blocks_end > 0) {
        list_sky_indices(scene, top, indices);
    }
    /* How steeply the ray through a pixel climbs, with 32 fraction bits, for each half pixel. */
    int64_t half_pixel = (INT64_C(1) << 16) * SUBPIXELS * 128;
    int64_t across = camera->right.z * half_pixel / max64(camera->zoom_x, 1);
    int64_t down = -camera->up.z * half_pixel / max64(camera->zoom_x, 1);
    for (int y = 0; y < camera->size.height; y++) {
        const uint32_t *depths = scene_depths(scene, y);
        uint8_t *pixels = scene->pixels + y * scene->pitch;
        int64_t climb = (int64_t)camera->ahead.z * PF_ONE +
                        down * (2 * y + 1 - camera->size.height) +
                        across * (1 - camera->size.width);
        uint8_t sky[SKY_BLOCK];
        int x = 0;
        for (int even_height = -1; x < blocks_end;
             x += SKY_BLOCK, climb += 2 * across * SKY_BLOCK) {
            int height = sky_height(climb);
            bool is_even = height == sky_height(climb + 2 * across * (SKY_BLOCK - 1));
            if (!is_even || height != even_height) {
                UNROLL_4
                for (int i = 0; i < SKY_BLOCK; i++) {
                    sky[i] = indices[sky_height(climb + 2 * across * i)][dither_level(i, y)];
                }
            }
            even_height = is_even ? height : -1;
            if (is_depth_claimed(&scene->depth_buffer, x, y)) {
                put_behind(pixels + x, depths + x, sky);
            } else {
                memcpy(pixels + x, sky, sizeof sky);
            }
        }
        for (; x < width; x++, climb += 2 * across) {
            if (depth_in(&scene->depth_buffer, x, y) == 0) {
                pf_color color = sky_color(scene, top, sky_height(climb));
                pixels[x] = scene_index(scene, color.r, color.g, color.b, x, y);
            }
        }
    }
}

/* The floor is a fan of four triangles from the point below the camera, where precision matters
 * most.
 */
void pf_draw_floor(pf_scene *scene, pf_image image, pf_fixed z, pf_fixed size) {
    pf_pixels texture = scene ? pf_image_pixels(scene->gfx, image) : (pf_pixels){0};
    if (scene && !texture.data) {
        pf__no_image(scene->gfx, __func__, image);
    } else if (scene && size <= 0) {
        pf__mistake(scene->gfx->mistakes, __func__, "its size is %d; PF_ONE is one unit",
                    (int)size);
    }
    if (!texture.data || size <= 0) {
        return;
    }
    static const pf_point ways[] = {{0, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Camera *camera = &scene->camera;
    int64_t reach = min64(FLOOR_REACH, (int64_t)size * MAX_REPEATS);
    Vertex points[PF_COUNT(ways)];
    for (int i = 0; i < PF_COUNT(ways); i++) {
        Wide offset = {ways[i].x * reach, ways[i].y * reach};
        pf_vec3 point = {saturate(camera->at.x + offset.x), saturate(camera->at.y + offset.y), z};
        points[i] = pf__camera_view(camera, point);
        points[i].values[TEXTURE_U] = (int32_t)((camera->at.x % size + offset.x) * PF_ONE / size);
        points[i].values[TEXTURE_V] = (int32_t)((camera->at.y % size + offset.y) * -PF_ONE / size);
    }
    Filler filler;
    pf__begin_filling(&filler, scene, &(Surface){{.texture = texture}, PF_SHADE_NONE});
    for (int i = 1; i <= 4; i++) {
        pf__clip_and_fill(&filler, (Vertex[]){points[0], points[i], points[i % 4 + 1]});
    }
}
