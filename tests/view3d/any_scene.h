/* Random scenes with every option, from specks to slivers that reach far beyond the viewport. */
#ifndef PF_TESTS_VIEW3D_ANY_SCENE_H
#define PF_TESTS_VIEW3D_ANY_SCENE_H

#include "view3d/mesh.h"

#include "stage.h"

static inline int any(int low, int high) { return pf_rng_range(&rng, low, high); }
static inline bool one_in(int count) { return any(1, count) == 1; }

static inline pf_color any_color(void) {
    pf_vec3 parts = any_point(100);
    return (pf_color){(uint8_t)parts.x, (uint8_t)parts.y, (uint8_t)parts.z};
}

static inline pf_image any_texture(pf_gfx *owner) {
    uint8_t texels[40 * 40];
    for (int i = 0; i < PF_COUNT(texels); i++) {
        texels[i] = (uint8_t)(any(0, 5) * 51);
    }
    pf_image_desc desc = {"texture", {texels, any(1, 40)}};
    desc.pixels.height = any(1, 40);
    desc.pixels.keyed = one_in(2);
    desc.pixels.key = (uint8_t)(any(0, 5) * 51);
    return pf_image_create(owner, &desc, NULL);
}

static inline pf_model any_heap(pf_gfx *owner) {
    enum { POINTS = 20, FACES = 40 };
    pf_vec3 points[POINTS];
    pf_point uvs[POINTS];
    int faces[FACES * 4];
    uint8_t colors[FACES];
    double spread = one_in(8) ? 16000 : 3;
    for (int i = 0; i < POINTS; i++) {
        points[i] =
            i > 1 && one_in(5) ? pf_vec3_add(points[i - 1], any_point(0.003)) : any_point(1);
        pf_vec3 uv = any_point(spread);
        uvs[i] = (pf_point){uv.x, uv.y};
    }
    for (int i = 0; i < FACES * 4; i++) {
        faces[i] = i % 4 == 3 ? -1 : any(0, POINTS - 1);
        colors[i / 4] = (uint8_t)any(0, 255);
    }
    pf_model_desc desc = {NULL, points, POINTS, faces, FACES * 4, one_in(2) ? colors : NULL, uvs};
    return pf_model_create(owner, &desc, NULL);
}

static inline pf_model any_vase(pf_gfx *owner, int rings, int steps) {
    pf_point outline[32];
    for (int i = 0; i < rings; i++) {
        outline[i] = (pf_point){pf_sin(i * PF_ONE / 2 / (rings - 1)) + any(0, 3000),
                                -pf_cos(i * PF_ONE / 2 / (rings - 1))};
    }
    return pf_model_lathe(owner, &(pf_lathe){NULL, outline, rings, steps}, NULL);
}

/* What only a model's file can otherwise set. */
static inline void vary_materials(pf_gfx *owner, pf_model model, pf_image texture) {
    static const pf_color own_colors[256] = {{9, 200, 90}, [51] = {255, 0, 7}, [255] = {1, 2, 250}};
    Mesh *mesh = mesh_of(owner, model);
    for (int i = 0; i < mesh->material_count; i++) {
        Material *material = &mesh->materials[i];
        material->color = any_color();
        material->shine = (uint8_t)(one_in(3) ? 0 : any(0, 255));
        material->sharpness = (uint8_t)any(0, 8);
        material->clearness = (uint8_t)(one_in(3) ? any(0, 16) : 0);
        material->texture = one_in(3) ? pf_image_pixels(owner, texture) : (pf_pixels){0};
        material->texture_colors = one_in(2) ? own_colors : NULL;
    }
}

static inline void draw_any_model(pf_gfx *owner, pf_scene *scene, pf_vec3 at, pf_fixed size,
                                  pf_image texture) {
    bool is_heap = one_in(2);
    int rings = any(3, 32);
    int steps = any(3, 48);
    pf_model model = is_heap ? any_heap(owner) : any_vase(owner, rings, steps);
    pf_model_style style = {(pf_shading)any(PF_SHADE_PHONG, PF_SHADE_WIRE)};
    style.color = one_in(3) ? any(1, 256) : 0;
    style.texture = style.shading == PF_SHADE_MIRROR || one_in(3) ? texture : (pf_image){0};
    style.affine = one_in(3);
    style.matte = one_in(2);
    style.cull = one_in(2);
    style.pose = !is_heap && one_in(4) ? any_vase(owner, rings, steps) : (pf_model){0};
    style.blend = any(0, PF_ONE);
    if (one_in(2)) {
        vary_materials(owner, model, texture);
    }
    pf_vec3 angles = any_point(0.5);
    pf_matrix place = pf_matrix_of((pf_transform){at, angles.x, angles.y, angles.z, size});
    place.y = one_in(4) ? pf_vec3_scale(place.y, any_within(2)) : place.y;
    pf_draw_model(scene, model, place, &style);
    pf_model_free(owner, model);
    pf_model_free(owner, style.pose);
}

/* Of the pixels and their distances. */
static inline uint64_t hash_of_any_scene(pf_canvas *page, int seed) {
    rng = pf_rng_seed((uint64_t)seed);
    pf_set_viewport(page, 0, 0, page->width, page->height);
    pf_clear(page, 77);
    if (one_in(2)) {
        pf_rect box = {any(0, 9), 3};
        box.width = any(1, page->width);
        box.height = any(1, page->height);
        pf_set_viewport(page, box.x, box.y, box.width, box.height);
    }
    pf_fixed size = PF_ONE / 64 << (one_in(2) ? 6 : any(0, 19));
    pf_scene_desc desc = {any_eye()};
    desc.eye.projection = one_in(4) ? (pf_projection)any(PF_ORTHOGRAPHIC, PF_ISOMETRIC) : 0;
    desc.eye.width = size * 3;
    desc.eye.nearest = one_in(4) ? 1 << any(4, 18) : 0;
    desc.eye.roll = one_in(2) ? 0 : desc.eye.roll;
    pf_eye_orbit(&desc.eye, (pf_vec3){0}, pf_mul(size, any(0, 3 * PF_ONE)));
    desc.sun = any_point(1);
    desc.sunlight = any_color();
    desc.ambient = any_color();
    desc.fog = any_color();
    desc.fog_start = pf_mul(size, any_within(2));
    desc.fog_end = one_in(2) ? pf_mul(size, any(1, 3 * PF_ONE)) : 0;
    desc.no_dither = one_in(4);
    desc.no_depth_buffer = seed % 3 == 2;
    pf_scene *scene = pf_begin_scene(page, &desc);
    pf_image texture = any_texture(page->gfx);
    for (int i = any(1, 3); i > 0; i--) {
        pf_vec3 at = pf_vec3_scale(any_point(0.5), size);
        draw_any_model(page->gfx, scene, at, size >> any(0, 3), texture);
    }
    if (one_in(3)) {
        pf_draw_floor(scene, texture, -size / 2, 1 << any(10, 20));
    }
    if (one_in(3) && !desc.no_depth_buffer) {
        pf_draw_sky(scene, any_color());
    }
    uint64_t hash = pf_canvas_hash(page);
    for (int i = 0; !desc.no_depth_buffer && i < page->width * page->height; i++) {
        hash = hash * 31 + (uint32_t)pf_scene_distance(scene, i % page->width, i / page->width);
    }
    return hash;
}

#endif
