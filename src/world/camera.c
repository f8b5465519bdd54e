#include "world/camera.h"

#include "gfx/view.h"
#include "world/map.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 200 };

/* A camera is a plain value that update moves with no page at hand, so the runner leaves the size
 * here. It is fixed for a game, and so cannot make two runs differ. */
static _Thread_local pf_size camera_page;

void pf__set_camera_page(pf_size size) { camera_page = size; }

/* The camera along x or along y. */
typedef struct Axis {
    int64_t window, start, extent;
} Axis;

/* By default, a window reaches to the page's far edge. */
static int64_t window_length(int length, int start, int page) {
    return length > 0 ? length : clamp64((int64_t)page - start, 1, INT32_MAX);
}

static Axis across(const pf_camera *camera) {
    int page = camera_page.width > 0 ? camera_page.width : DEFAULT_WIDTH;
    return (Axis){window_length(camera->window.width, camera->window.x, page), camera->bounds.x,
                  camera->bounds.width};
}

static Axis down(const pf_camera *camera) {
    int page = camera_page.height > 0 ? camera_page.height : DEFAULT_HEIGHT;
    return (Axis){window_length(camera->window.height, camera->window.y, page), camera->bounds.y,
                  camera->bounds.height};
}

static int32_t bounded(Axis axis, int64_t position) {
    int64_t slack = axis.extent - axis.window;
    if (axis.extent <= 0) {
        return saturated(position);
    }
    return saturated(slack < 0 ? axis.start + slack / 2
                               : clamp64(position, axis.start, axis.start + slack));
}

static int32_t followed(Axis axis, int64_t position, int64_t point, int dead_zone, int lag) {
    int64_t centred = point - axis.window / 2;
    int64_t reach = pf_max(dead_zone, 0) / 2;
    int64_t way = bounded(axis, clamp64(position, centred - reach, centred + reach)) - position;
    int64_t step = ceil_div(abs64(way), (int64_t)pf_max(lag, 0) + 1);
    return bounded(axis, position + (way < 0 ? -step : step));
}

void pf_camera_follow(pf_camera *camera, int x, int y) {
    camera->x = followed(across(camera), camera->x, x, camera->dead_zone.width, camera->lag);
    camera->y = followed(down(camera), camera->y, y, camera->dead_zone.height, camera->lag);
    camera->shake_left -= camera->shake_left > 0;
}

void pf_camera_jump(pf_camera *camera, int x, int y) {
    camera->x = bounded(across(camera), x - across(camera).window / 2);
    camera->y = bounded(down(camera), y - down(camera).window / 2);
}

pf_camera pf_camera_on(const pf_terrain *terrain, int x, int y) {
    pf_map_info map = pf__describe(parts_of(terrain), __func__);
    pf_camera camera = {.bounds = map.bounds};
    camera.bounds.width *= !map.wrap_x;
    camera.bounds.height *= !map.wrap_y;
    pf_camera_jump(&camera, x, y);
    return camera;
}

static int64_t shake_strength(const pf_camera *camera) {
    bool shaking = camera->shake_left > 0 && camera->shake_ticks > 0 && camera->shake_pixels > 0;
    return shaking
               ? ceil_div((int64_t)camera->shake_pixels * camera->shake_left, camera->shake_ticks)
               : 0;
}

void pf_camera_shake(pf_camera *camera, int pixels, int ticks) {
    if (ticks > 0 && pixels >= shake_strength(camera)) {
        camera->shake_pixels = pixels;
        camera->shake_ticks = ticks;
        camera->shake_left = ticks;
    }
}

/* At a bound, a jolt outwards is turned inwards, so that the shake still shows. */
static int32_t jolted(Axis axis, int32_t position, int jolt) {
    int64_t wanted = (int64_t)position + jolt;
    if (jolt == 0) {
        return position;
    }
    return bounded(axis, bounded(axis, wanted) == wanted ? wanted : (int64_t)position - jolt);
}

pf_rect pf_camera_view(const pf_camera *camera) {
    int strength = saturated(shake_strength(camera));
    pf_rng rng = pf_rng_seed((uint64_t)camera->shake_left);
    int32_t x = jolted(across(camera), camera->x, pf_rng_range(&rng, -strength, strength));
    int32_t y = jolted(down(camera), camera->y, pf_rng_range(&rng, -strength, strength));
    return (pf_rect){x, y, (int32_t)across(camera).window, (int32_t)down(camera).window};
}

void pf_use_camera(pf_canvas *canvas, const pf_camera *camera) {
    pf_rect view = pf_camera_view(camera);
    pf_rect window = camera->window;
    pf_set_viewport(canvas, window.x, window.y,
                    (int)window_length(window.width, window.x, canvas->width),
                    (int)window_length(window.height, window.y, canvas->height));
    pf_set_origin(canvas, saturated((int64_t)camera->window.x - view.x),
                  saturated((int64_t)camera->window.y - view.y));
}

pf_point pf_camera_to_world(const pf_camera *camera, pf_point on_page) {
    pf_rect view = pf_camera_view(camera);
    return (pf_point){saturated((int64_t)on_page.x - camera->window.x + view.x),
                      saturated((int64_t)on_page.y - camera->window.y + view.y)};
}
