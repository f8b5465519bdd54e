/* Beginning a scene, and what is asked of a whole one. */
#include "view3d/scene.h"

#include <stdlib.h>
#include <string.h>

static const pf_vec3 DEFAULT_SUN = PF_XYZ(-0.5, 0.6, 0.65);
static const pf_color DEFAULT_SUNLIGHT = {205, 198, 182};
static const pf_color DEFAULT_AMBIENT = {58, 60, 80};

static void clear_scene(void *item) {
    pf_scene *scene = item;
    free(scene->depth_buffer.depths);
    free(scene->scratch);
    free(scene->dither_table.histogram);
}

static pf_scene *scene_of(pf_gfx *gfx) {
    static const AttachmentKind kind = {sizeof(pf_scene), clear_scene};
    return gfx ? pf__attach(&gfx->attachments, &kind) : NULL;
}

static bool check_depths(const pf_scene *scene, const char *call) {
    if (!scene->has_depths) {
        pf__doubt(scene->gfx->mistakes, call, "it needs depths, but the scene has no_depth_buffer");
    }
    return scene->has_depths;
}

void *pf__scene_scratch(pf_scene *scene, size_t size) {
    if (!check_depths(scene, "pf_blur_scene")) {
        return NULL;
    }
    if (!scene->scratch || size > scene->scratch_capacity) {
        free(scene->scratch);
        scene->scratch = malloc(size);
        scene->scratch_capacity = size;
    }
    return scene->scratch ? memset(scene->scratch, 0, size) : NULL;
}

static pf_vec3 as_seen(const Camera *camera, pf_vec3 way) {
    return (pf_vec3){pf_vec3_dot(way, camera->right), pf_vec3_dot(way, camera->up),
                     -pf_vec3_dot(way, camera->ahead)};
}

static pf_color color_or(pf_color color, pf_color fallback) {
    return same_color(color, (pf_color){0}) ? fallback : color;
}

static Lighting lighting_of(const pf_scene_desc *desc, const Camera *camera) {
    bool has_sun = wide_reach(widen(desc->sun)) > 0;
    pf_vec3 sun = has_sun ? as_seen(camera, pf_vec3_unit(desc->sun)) : pf_vec3_unit(DEFAULT_SUN);
    return (Lighting){.sun = triple_of(sun),
                      .halfway = triple_of(pf_vec3_unit(pf_vec3_add(sun, (pf_vec3){0, 0, PF_ONE}))),
                      .zenith = triple_of(as_seen(camera, (pf_vec3){0, 0, PF_ONE})),
                      .sunlight = color_or(desc->sunlight, DEFAULT_SUNLIGHT),
                      .ambient = color_or(desc->ambient, DEFAULT_AMBIENT)};
}

static void set_fog(pf_scene *scene, const pf_scene_desc *desc) {
    pf_fixed length = pf_max(saturate((int64_t)desc->fog_end - desc->fog_start), 1);
    scene->fog = (Fog){desc->fog, desc->fog_start, length,
                       desc->fog_end ? ceil_div(INT64_C(256) << 32, length) : 0};
}

pf_scene *pf_begin_scene(pf_canvas *canvas, const pf_scene_desc *desc) {
    static const pf_scene_desc defaults = {0};
    desc = desc ? desc : &defaults;
    if (!canvas->gfx) {
        pf__mistake(NULL, __func__, "a scene needs a canvas that has a pf_gfx");
    }
    pf_rect box = canvas->viewport;
    pf_scene *scene = box.width > 0 && box.height > 0 ? scene_of(canvas->gfx) : NULL;
    pf_size buffer_size = desc->no_depth_buffer ? (pf_size){0} : (pf_size){box.width, box.height};
    if (!scene || !pf__depth_buffer_reset(&scene->depth_buffer, buffer_size)) {
        return NULL;
    }
    scene->has_depths = !desc->no_depth_buffer;
    scene->gfx = canvas->gfx;
    scene->viewport = box;
    scene->pitch = canvas->pitch;
    scene->pixels = canvas->pixels + (box.y * scene->pitch + box.x);
    scene->camera = pf__camera_of(&desc->eye, (pf_size){box.width, box.height});
    scene->lighting = lighting_of(desc, &scene->camera);
    scene->dithers = !desc->no_dither && scene->has_depths;
    set_fog(scene, desc);
    int first = pf_clamp(desc->first_index, 0, 255);
    int count = pf_min(desc->index_count > 0 ? desc->index_count : 256, 256 - first);
    bool is_new =
        pf__dither_table_use(&scene->dither_table, &canvas->palette, (ColorRange){first, count});
    pf__ramps_use(&scene->ramps, &scene->lighting, is_new);
    return scene;
}

pf_fixed pf_scene_distance(const pf_scene *scene, int x, int y) {
    if (!scene || !check_depths(scene, __func__) || !pf_rect_contains(scene->viewport, x, y)) {
        return INT32_MAX;
    }
    pf_rect box = scene->viewport;
    return distance_at(&scene->camera, depth_in(&scene->depth_buffer, x - box.x, y - box.y));
}

void pf_begin_rehearsal(pf_gfx *gfx) {
    if (scene_of(gfx)) {
        pf__dither_table_begin_histogram(&scene_of(gfx)->dither_table);
    }
}

int pf_end_rehearsal(pf_gfx *gfx, pf_palette *palette, int first, int count) {
    int start = pf_clamp(first, 0, 256);
    int end = (int)clamp64((int64_t)first + count, start, 256);
    if (!scene_of(gfx) || !scene_of(gfx)->dither_table.histogram) {
        pf__mistake(mistakes_of(gfx), __func__, "call pf_begin_rehearsal first");
        return 0;
    }
    return pf__dither_table_end_histogram(&scene_of(gfx)->dither_table, end - start,
                                          palette->colors + start);
}
