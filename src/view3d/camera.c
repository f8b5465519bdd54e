#include "view3d/camera.h"

#include <string.h>

enum { PLANES = 5, DEGREE = PF_ONE / 360, SHARE_BITS = 30 };

/* ---- The camera ---- */

static pf_matrix axes_of(const pf_eye *eye) {
    return pf_matrix_of((pf_transform){.yaw = eye->yaw, .pitch = eye->pitch, .roll = eye->roll});
}

void pf_eye_look_at(pf_eye *eye, pf_vec3 target) {
    pf_vec3 way = pf__wide_unit(wide_between(eye->at, target));
    eye->yaw = way.x != 0 || way.y != 0 ? pf_atan2(way.x, way.y) : eye->yaw;
    eye->pitch = pf_atan2(way.z, pf_length(way.x, way.y));
    eye->pitch -= eye->pitch > PF_ONE / 2 ? PF_ONE : 0;
}

void pf_eye_orbit(pf_eye *eye, pf_vec3 target, pf_fixed distance) {
    pf_vec3 ahead = pf__camera_of(eye, (pf_size){1, 1}).ahead;
    eye->at = pf_vec3_sub(target, pf_vec3_scale(ahead, distance));
}

Camera pf__camera_of(const pf_eye *eye, pf_size size) {
    pf_matrix axes = axes_of(eye);
    Camera camera = {.size = size, .at = eye->at, .right = axes.x, .up = axes.z, .ahead = axes.y};
    camera.rise = axes.z;
    camera.perspective = eye->projection != PF_ORTHOGRAPHIC && eye->projection != PF_ISOMETRIC;
    int64_t across = (int64_t)size.width * SUBPIXELS * 256;
    if (camera.perspective) {
        pf_fixed field = eye->field_of_view ? eye->field_of_view : PF_ONE / 6;
        pf_fixed half = pf_clamp(field, DEGREE, 170 * DEGREE) / 2;
        camera.zoom_x = camera.zoom_y = across / 2 * pf_cos(half) / pf_sin(half);
        camera.nearest = eye->nearest > 0 ? pf_clamp(eye->nearest, 16, 256 * PF_ONE) : PF_ONE / 16;
        return camera;
    }
    if (eye->projection == PF_ISOMETRIC) {
        camera.rise = pf_vec3_add(axes.y, axes.z);
        camera.up = pf_vec3_unit(camera.rise);
        camera.ahead = pf_vec3_unit(pf_vec3_sub(axes.y, axes.z));
    }
    camera.window = eye->width > 0 ? eye->width : size.width * PF_ONE;
    camera.zoom_x = camera.zoom_y = across;
    if (eye->height > 0) {
        int64_t down = (int64_t)size.height * SUBPIXELS * 256;
        camera.zoom_y = min64(down * camera.window / eye->height, INT64_C(1) << 32);
    }
    return camera;
}

/* ---- Projection ---- */

static int64_t along(Wide offset, pf_vec3 axis) {
    return clamp64(shift_rounded(wide_dot(offset, widen(axis)), 16), -FARTHEST, FARTHEST);
}

Vertex pf__camera_view(const Camera *camera, pf_vec3 point) {
    Wide offset = wide_between(camera->at, point);
    int64_t distance = along(offset, camera->ahead);
    return (Vertex){.x = along(offset, camera->right) * camera->zoom_x >> 8,
                    .y = -along(offset, camera->rise) * camera->zoom_y >> 8,
                    .w = camera->perspective ? distance : camera->window,
                    .values[DISTANCE] = (int32_t)distance};
}

static int64_t guard_for(int side) { return (int64_t)(side / 2 + GUARD_PIXELS) * SUBPIXELS; }

static int32_t subpixel_of(int64_t value, int64_t w, int side) {
    int64_t from_middle = clamp64(floor_div(value + w / 2, w), -guard_for(side), guard_for(side));
    return (int32_t)from_middle + (side - 1) * SUBPIXELS / 2;
}

ScreenPoint pf__camera_project(const Camera *camera, const Vertex *vertex) {
    int64_t w = max64(vertex->w, 1);
    return (ScreenPoint){subpixel_of(vertex->x, w, camera->size.width),
                         subpixel_of(vertex->y, w, camera->size.height),
                         inverse_depth_at(camera, vertex->values[DISTANCE])};
}

static int32_t pixel_of(int64_t value, int64_t w, int start, int side) {
    return saturate(start + floor_div(value + w * side * (SUBPIXELS / 2), w * SUBPIXELS));
}

pf_projected pf_project(const pf_eye *eye, pf_rect viewport, pf_vec3 point) {
    pf_size size = {pf_clamp(viewport.width, 1, PF_MAX_IMAGE_SIDE),
                    pf_clamp(viewport.height, 1, PF_MAX_IMAGE_SIDE)};
    Camera camera = pf__camera_of(eye ? eye : &(pf_eye){0}, size);
    Vertex seen = pf__camera_view(&camera, point);
    if (seen.w < camera.nearest) {
        return (pf_projected){.distance = seen.values[DISTANCE]};
    }
    return (pf_projected){pixel_of(seen.x, seen.w, viewport.x, size.width),
                          pixel_of(seen.y, seen.w, viewport.y, size.height), seen.values[DISTANCE],
                          true};
}

/* ---- Clipping ---- */

/* Negative outside. */
static inline int64_t margin(const Camera *camera, const Vertex *vertex, int plane) {
    if (plane == 0) {
        return vertex->w - camera->nearest;
    }
    int64_t limit = vertex->w * guard_for(plane < 3 ? camera->size.width : camera->size.height);
    int64_t value = plane < 3 ? vertex->x : vertex->y;
    return plane % 2 ? limit + value : limit - value;
}

unsigned pf__camera_outcode(const Camera *camera, const Vertex *vertex) {
    unsigned planes = 0;
    UNROLL_FULLY
    for (int plane = 0; plane < PLANES; plane++) {
        planes |= (unsigned)(margin(camera, vertex, plane) < 0) << plane;
    }
    return planes;
}

static int64_t part_way(int64_t from, int64_t to, int64_t share) {
    int64_t high = (to - from) >> SHARE_BITS;
    int64_t low = (to - from) & ((1 << SHARE_BITS) - 1);
    return from + high * share + shift_rounded(low * share, SHARE_BITS);
}

/* Always measured from the inside, so that both faces of an edge get the same point. */
static Vertex crossing(const Camera *camera, const Vertex *inside, const Vertex *outside,
                       int plane) {
    int64_t part = margin(camera, inside, plane);
    int64_t whole = part - margin(camera, outside, plane);
    for (; whole >> 32; whole /= 2) {
        part /= 2;
    }
    int64_t share = (part << SHARE_BITS) / max64(whole, 1);
    Vertex cut = {part_way(inside->x, outside->x, share), part_way(inside->y, outside->y, share),
                  part_way(inside->w, outside->w, share)};
    for (int i = 0; i < VALUES; i++) {
        cut.values[i] = (int32_t)part_way(inside->values[i], outside->values[i], share);
    }
    return cut;
}

int pf__clip_triangle(const Camera *camera, Vertex corners[MAX_CLIPPED_CORNERS]) {
    int count = 3;
    for (int plane = 0; plane < PLANES; plane++) {
        Vertex kept[MAX_CLIPPED_CORNERS];
        int kept_count = 0;
        for (int i = 0; i < count && kept_count + 2 <= MAX_CLIPPED_CORNERS; i++) {
            const Vertex *from = &corners[i];
            const Vertex *to = &corners[(i + 1) % count];
            bool is_inside = margin(camera, from, plane) >= 0;
            if (is_inside) {
                kept[kept_count++] = *from;
            }
            if (is_inside != (margin(camera, to, plane) >= 0)) {
                kept[kept_count++] = is_inside ? crossing(camera, from, to, plane)
                                               : crossing(camera, to, from, plane);
            }
        }
        count = kept_count;
        memcpy(corners, kept, (size_t)count * sizeof *kept);
    }
    return count;
}

bool pf__clip_line(const Camera *camera, Vertex ends[2]) {
    for (int plane = 0; plane < PLANES; plane++) {
        bool first_is_out = margin(camera, &ends[0], plane) < 0;
        bool second_is_out = margin(camera, &ends[1], plane) < 0;
        if (first_is_out && second_is_out) {
            return false;
        }
        if (first_is_out || second_is_out) {
            ends[second_is_out] =
                crossing(camera, &ends[first_is_out], &ends[second_is_out], plane);
        }
    }
    return true;
}
