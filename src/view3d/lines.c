/* Lines through the depth buffer, if any. */
#include <stdlib.h>

#include "view3d/surface.h"

static int pixel_of(int subpixels) { return (subpixels + SUBPIXELS / 2) >> 4; }

/* A line's pixels lie up to half a pixel off it, where a sloping surface is nearer. So it is
 * brought forward by the width of a few pixels. */
static int64_t line_inverse_depth(const Camera *camera, pf_fixed distance) {
    int64_t w = camera->perspective ? distance : camera->window;
    int64_t pixel = w * SUBPIXELS * 256 / max64(camera->zoom_x, 1);
    int64_t lead = min64(3 * pixel, camera->perspective ? w / 16 : FARTHEST);
    return inverse_depth_at(camera, (pf_fixed)max64(distance - lead, -FARTHEST));
}

void pf__draw_line(pf_scene *scene, const Material *material, const ScreenPoint spots[2],
                   const pf_fixed distances[2]) {
    const Camera *camera = &scene->camera;
    /* Always the same way round, so that both ways give the same pixels. */
    int first = spots[0].y != spots[1].y ? spots[0].y > spots[1].y : spots[0].x > spots[1].x;
    pf_point start = {pixel_of(spots[first].x), pixel_of(spots[first].y)};
    int across = pixel_of(spots[!first].x) - start.x;
    int down = pixel_of(spots[!first].y) - start.y;
    pf_rect box = {0, 0, camera->size.width, camera->size.height};
    pf_rect reach = {start.x + pf_min(across, 0), start.y, abs(across) + 1, down + 1};
    if (!pf_rects_overlap(box, reach)) {
        return;
    }
    pf__depth_buffer_claim(&scene->depth_buffer,
                           (View){reach.x, reach.y, reach.x + reach.width, reach.y + reach.height});
    int length = pf_max(abs(across), down);
    int64_t parts = pf_max(length, 1);
    int64_t inverse_depth = line_inverse_depth(camera, distances[first]);
    Wide at = {start.x * (INT64_C(1) << 32) + INT32_MAX, start.y * (INT64_C(1) << 32) + INT32_MAX,
               inverse_depth};
    Wide step = {across * (INT64_C(1) << 32) / parts, down * (INT64_C(1) << 32) / parts,
                 (line_inverse_depth(camera, distances[!first]) - inverse_depth) / parts};
    const Material plain = {material->index, material->color};
    const bool is_one_index = !scene->fog.rate && plain.index != NO_INDEX;
    uint8_t *const pixels = scene->pixels;
    uint32_t *const depths = scene_depths(scene, 0);
    const ptrdiff_t pitch = scene->pitch;
    for (int i = 0; i <= length; i++, at = wide_add(at, step)) {
        int x = (int)(at.x >> 32);
        int y = (int)(at.y >> 32);
        uint32_t depth = depth_of(at.z);
        if ((unsigned)x < (unsigned)box.width && (unsigned)y < (unsigned)box.height &&
            (!depths || depth >= depths[y * box.width + x])) {
            if (depths) {
                depths[y * box.width + x] = depth;
            }
            int index = plain.index;
            if (!is_one_index) {
                int32_t values[VALUES] = {scene->fog.rate ? distance_at(camera, depth) : 0};
                index = surface_pixel(scene, &plain, PF_SHADE_NONE, values, x, y);
            }
            pixels[y * pitch + x] = (uint8_t)index;
        }
    }
}

void pf__clip_and_draw_line(pf_scene *scene, const Material *material, Vertex ends[2]) {
    const Camera *camera = &scene->camera;
    if (pf__clip_line(camera, ends)) {
        ScreenPoint spots[2] = {pf__camera_project(camera, &ends[0]),
                                pf__camera_project(camera, &ends[1])};
        pf__draw_line(scene, material, spots,
                      (pf_fixed[]){ends[0].values[DISTANCE], ends[1].values[DISTANCE]});
    }
}

void pf_draw_line_3d(pf_scene *scene, pf_vec3 from, pf_vec3 to, int color) {
    if (scene) {
        Vertex ends[2] = {pf__camera_view(&scene->camera, from),
                          pf__camera_view(&scene->camera, to)};
        pf__clip_and_draw_line(scene, &(Material){.index = color & 255}, ends);
    }
}
