/* The sky and the floor. */
#include "view3d/filler.h"

enum {
    FLOOR_REACH = 8192 * PF_ONE, /* its corners must stay within what the camera sees */
    MAX_REPEATS = 4096
};

void pf_draw_sky(pf_scene *scene, pf_color top) {
    if (!scene) {
        return;
    }
    const Camera *camera = &scene->camera;
    pf_color low = scene->fog.color;
    /* How steeply the ray through a pixel climbs, with 32 fraction bits, for each half pixel. */
    int64_t half_pixel = (INT64_C(1) << 16) * SUBPIXELS * 128;
    int64_t across = camera->right.z * half_pixel / max64(camera->zoom_x, 1);
    int64_t down = -camera->up.z * half_pixel / max64(camera->zoom_x, 1);
    for (int y = 0; y < camera->size.height; y++) {
        const uint32_t *depths = scene->depths + (ptrdiff_t)y * camera->size.width;
        uint8_t *pixels = scene->pixels + y * scene->pitch;
        int64_t climb = (int64_t)camera->ahead.z * PF_ONE +
                        down * (2 * y + 1 - camera->size.height) +
                        across * (1 - camera->size.width);
        for (int x = 0; x < camera->size.width; x++, climb += 2 * across) {
            if (depths[x] == 0) {
                /* The top's colour is reached some 27 degrees up. */
                int haze = 256 - (int)clamp64(climb >> 23, 0, 256);
                haze = haze * haze * haze >> 16;
                pixels[x] = scene_index(scene, top.r + ((low.r - top.r) * haze >> 8),
                                        top.g + ((low.g - top.g) * haze >> 8),
                                        top.b + ((low.b - top.b) * haze >> 8), x, y);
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
