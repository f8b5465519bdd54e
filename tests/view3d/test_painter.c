/* Scenes with no depth buffer, mostly against the same scenes with one. */
#include "any_scene.h"

#include "support/heard.h"

static const pf_scene_desc PAINTED = {.no_depth_buffer = true};

/* The pixels that differ by more than `margin` when the depth buffer goes. */
static int changed_without_depths(pf_scene_desc desc, pf_model model, pf_model_style style,
                                  int margin) {
    uint8_t expected[PIXELS];
    desc.no_dither = style.cull = true;
    draw(begin(desc), model, style);
    for (int i = 0; i < PIXELS; i++) {
        expected[i] = (uint8_t)pixel(i % WIDTH, i / WIDTH);
    }
    desc.no_depth_buffer = true;
    desc.no_dither = style.cull = false;
    draw(begin(desc), model, style);
    int changed = 0;
    for (int i = 0; i < PIXELS; i++) {
        changed += abs(pixel(i % WIDTH, i / WIDTH) - expected[i]) > margin;
    }
    return changed;
}

static pf_model torus(int steps) {
    pf_point ring[17];
    for (int i = 0; i < PF_COUNT(ring); i++) {
        ring[i] =
            (pf_point){PF_FIXED(0.7) + pf_cos(i * PF_ONE / 16) / 4, pf_sin(i * PF_ONE / 16) / 4};
    }
    return pf_model_lathe(gfx, &(pf_lathe){NULL, ring, PF_COUNT(ring), steps}, NULL);
}

static pf_scene_desc any_view(void) {
    pf_scene_desc desc = {any_eye(), .sunlight = {170, 170, 170}, .ambient = {70, 70, 70}};
    desc.eye.field_of_view = 0;
    pf_eye_orbit(&desc.eye, (pf_vec3){0}, PF_FIXED(2.5));
    return desc;
}

TEST(a_face_covers_the_same_pixels_even_through_the_near_plane) {
    int covered = 0;
    for (int trial = 0; trial < 1000; trial++) {
        pf_vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = any_point(trial % 2 ? 3 : 40);
        }
        pf_model face = polygon(corners, NULL, 3);
        assert_int_equal(changed_without_depths((pf_scene_desc){any_eye()}, face, unlit(9), 0), 0);
        covered += count_of(9) > 0;
        pf_model_free(gfx, face);
    }
    assert_in_range(covered, 100, 900);
}

TEST(a_torus_hides_its_far_side_in_each_shading_and_in_fog) {
    uint8_t texels[8 * 8];
    for (int i = 0; i < PF_COUNT(texels); i++) {
        texels[i] = (uint8_t)(i % 9 ? 60 + 3 * i : 0);
    }
    pf_image image =
        pf_image_create(gfx, &(pf_image_desc){.pixels = {texels, 8, 8, .keyed = true}}, NULL);
    const pf_model models[] = {torus(24), torus(100)};
    for (int trial = 0; trial < 200; trial++) {
        pf_scene_desc desc = any_view();
        desc.fog = pf_rgb(90, 90, 90);
        desc.fog_end = one_in(4) ? PF_FIXED(6) : 0;
        pf_model_style style = {(pf_shading)(trial % 5), 230, .matte = true};
        style.texture = style.shading == PF_SHADE_MIRROR || one_in(2) ? image : (pf_image){0};
        style.affine = one_in(2);
        assert_in_range(changed_without_depths(desc, models[one_in(2)], style, 8), 0, 25);
        assert_true(PIXELS - count_of(0) > 500);
    }
}

TEST(faces_go_from_far_to_near_however_many_there_are) {
    enum { MOST = 200 };
    for (int count = 2; count <= MOST; count += 9) {
        pf_vec3 points[3 * MOST];
        int faces[4 * MOST];
        uint8_t colors[MOST];
        for (int i = 0; i < count; i++) {
            const pf_vec3 middle = pf_vec3_add(any_point(1), (pf_vec3)PF_XYZ(0, 4, 0));
            const pf_fixed y = PF_FIXED(3) + i * 211 % count * 500;
            for (int k = 0; k < 3; k++) {
                points[3 * i + k] =
                    (pf_vec3){middle.x + (k == 1) * PF_ONE, y, middle.z + (k == 2) * PF_ONE};
                faces[4 * i + k] = 3 * i + k;
            }
            faces[4 * i + 3] = -1;
            colors[i] = (uint8_t)(i + 1);
        }
        pf_model_desc desc = {NULL, points, 3 * count, faces, 4 * count, colors};
        pf_model cards = pf_model_create(gfx, &desc, NULL);
        assert_int_equal(changed_without_depths((pf_scene_desc){0}, cards, unlit(0), 0), 0);
        assert_true(count_of(0) < PIXELS);
    }
}

TEST(each_call_draws_over_those_before) {
    pf_scene *scene = begin(PAINTED);
    draw_wall(scene, -9, 9, 2, 1);
    draw_wall(scene, 0, 9, 5, 2);
    assert_int_equal(count_of(1), PIXELS / 2);
    assert_int_equal(count_of(2), PIXELS / 2);
    pf_draw_line_3d(scene, (pf_vec3)PF_XYZ(-99, 9, 0), (pf_vec3)PF_XYZ(99, 9, 0), 3);
    assert_int_equal(count_of(3), WIDTH);
    scene = pf_begin_scene(canvas, &(pf_scene_desc){.fog = {77, 77, 77}, .no_depth_buffer = true});
    draw_wall(scene, -9, 9, 2, 1);
    pf_draw_sky(scene, pf_rgb(77, 77, 77));
    assert_int_equal(count_of(pixel(0, 0)), PIXELS);
    assert_near(pixel(0, 0), 77, 2);
}

TEST(ramps_follow_the_palette_its_range_and_the_light) {
    pf_model model = torus(24);
    pf_scene_desc desc = any_view();
    const pf_model_style style = {PF_SHADE_GOURAUD, .matte = true};
    assert_in_range(changed_without_depths(desc, model, style, 8), 0, 25);
    desc.sunlight = pf_rgb(60, 60, 60);
    assert_in_range(changed_without_depths(desc, model, style, 8), 0, 25);
    pf_palette_ramp(&canvas->palette, 0, 256, pf_rgb(255, 255, 255), pf_rgb(0, 0, 0));
    assert_in_range(changed_without_depths(desc, model, style, 8), 0, 25);
    desc.first_index = 230;
    assert_in_range(changed_without_depths(desc, model, style, 8), 0, 25);
}

TEST(what_needs_depths_says_so_once) {
    listen_for_mistakes();
    pf_scene *scene = begin(PAINTED);
    draw(scene, torus(24), unlit(5));
    const uint64_t sharp = pf_canvas_hash(canvas);
    assert_quiet();
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pf_scene_distance(scene, WIDTH / 2, HEIGHT / 2), INT32_MAX);
    }
    assert_doubted("no_depth_buffer");
    pf_blur_scene(scene, &(pf_focus){PF_ONE, PF_FIXED(6)});
    assert_doubted("pf_blur_scene");
    assert_int_equal(pf_canvas_hash(canvas), sharp);
}

RUN_TESTS(stage_test(a_face_covers_the_same_pixels_even_through_the_near_plane),
          stage_test(a_torus_hides_its_far_side_in_each_shading_and_in_fog),
          stage_test(faces_go_from_far_to_near_however_many_there_are),
          stage_test(each_call_draws_over_those_before),
          stage_test(ramps_follow_the_palette_its_range_and_the_light),
          stage_test(what_needs_depths_says_so_once))
