/* Making models, and the styles that they are drawn in. */
#include "stage.h"

enum { RADIUS = 25 };

static const pf_eye FROM_THE_FRONT = {.projection = PF_ORTHOGRAPHIC};

static pf_model ball(double radius, int steps) {
    pf_point outline[65];
    for (int i = 0; i <= steps / 2; i++) {
        double angle = i * 2 * M_PI / steps;
        outline[i] = (pf_point){PF_FIXED(radius * sin(angle)), PF_FIXED(-radius * cos(angle))};
    }
    return pf_model_lathe(gfx, &(pf_lathe){NULL, outline, steps / 2 + 1, steps}, NULL);
}

/* The ball's normal at a pixel; zero near its rim and beyond. */
static Real normal_at(int x, int y) {
    Real normal = {(x + 0.5 - WIDTH / 2.0) / RADIUS, 0, (HEIGHT / 2.0 - y - 0.5) / RADIUS};
    normal.y = -sqrt(fmax(1 - dot(normal, normal), 0));
    return normal.y < -0.4 ? normal : (Real){0};
}

static pf_scene *begin_lit(void) {
    return begin((pf_scene_desc){
        FROM_THE_FRONT, PF_XYZ(0.48, -0.8, 0.36), {160, 160, 160}, {1, 1, 1}, .no_dither = true});
}

TEST(a_matte_ball_is_lit_by_its_angle_to_the_sun) {
    static const struct {
        pf_shading shading;
        double margin;
    } cases[] = {{PF_SHADE_PHONG, 6}, {PF_SHADE_GOURAUD, 8}, {PF_SHADE_FLAT, 20}};
    pf_model model = ball(RADIUS, 64);
    for (int i = 0; i < PF_COUNT(cases); i++) {
        draw(begin_lit(), model, (pf_model_style){cases[i].shading, 255, .matte = true});
        for (int at = 0; at < PIXELS; at++) {
            Real normal = normal_at(at % WIDTH, at / WIDTH);
            double cosine = fmax(dot(normal, (Real){0.48, -0.8, 0.36}), 0);
            if (normal.y < 0) {
                assert_near(pixel(at % WIDTH, at / WIDTH),
                            160 * (cosine + cosine * (1 - cosine) / 2), cases[i].margin);
            }
        }
    }
}

static int brightest(void) {
    int index = 255;
    while (count_of(index) == 0) {
        index--;
    }
    return index;
}

TEST(phong_finds_the_peak_of_a_highlight_between_corners) {
    pf_model model = ball(RADIUS, 8);
    int peaks[3];
    for (int shading = PF_SHADE_PHONG; shading <= PF_SHADE_FLAT; shading++) {
        draw(begin_lit(), model, (pf_model_style){(pf_shading)shading, 100});
        peaks[shading] = brightest();
    }
    assert_true(peaks[PF_SHADE_PHONG] > 160);
    assert_true(peaks[PF_SHADE_GOURAUD] < peaks[PF_SHADE_PHONG] - 10 && peaks[PF_SHADE_FLAT] < 70);
}

TEST(a_mirror_ball_shows_the_picture_of_one) {
    static const uint8_t quarters[] = {1, 2, 3, 4};
    pf_image image = pf_image_create(gfx, &(pf_image_desc){.pixels = {quarters, 2, 2}}, NULL);
    /* However the ball is turned. */
    pf_matrix place = pf_matrix_of((pf_transform){.yaw = 9000, .pitch = 20000, .roll = 5000});
    pf_draw_model(begin_lit(), ball(RADIUS, 32), place,
                  &(pf_model_style){PF_SHADE_MIRROR, .texture = image});
    for (int at = 0; at < PIXELS; at++) {
        Real normal = normal_at(at % WIDTH, at / WIDTH);
        if (fabs(normal.x) > 0.05 && fabs(normal.z) > 0.05) {
            assert_int_equal(pixel(at % WIDTH, at / WIDTH),
                             1 + (normal.x > 0) + 2 * (normal.z < 0));
        }
    }
}

TEST(culling_drops_backs_alone_even_in_a_mirror_image) {
    pf_model model = ball(RADIUS, 16);
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        pf_matrix place = pf_matrix_of((pf_transform){.yaw = 3000});
        place.x = pf_vec3_scale(place.x, mirrored ? -PF_ONE : PF_ONE);
        pf_draw_model(begin_lit(), model, place, NULL);
        uint64_t whole = pf_canvas_hash(canvas);
        pf_draw_model(begin_lit(), model, place, &(pf_model_style){.cull = true});
        assert_true(pf_canvas_hash(canvas) == whole);
    }
    for (int trial = 0; trial < 20; trial++) {
        pf_model_style style = {PF_SHADE_NONE, 1, .cull = trial % 2};
        draw(begin((pf_scene_desc){any_eye()}), model, style);
        assert_int_equal(count_of(1), style.cull ? 0 : PIXELS);
    }
}

TEST(a_blend_of_poses_is_the_shape_between) {
    pf_model_style style = {PF_SHADE_NONE, 1, .pose = ball(28, 32), .blend = PF_ONE / 4};
    draw(begin_lit(), ball(12, 32), style);
    assert_near(count_of(1), M_PI * 16 * 16, 20);
    style.pose = ball(28, 16);
    draw(begin_lit(), ball(12, 32), style);
    assert_near(count_of(1), M_PI * 12 * 12, 20);
}

TEST(a_concave_face_keeps_its_notch_from_any_first_corner) {
    static const pf_vec3 outline[] = {PF_XYZ(-15, 0, -10), PF_XYZ(15, 0, -10), PF_XYZ(15, 0, 10),
                                      PF_XYZ(5, 0, 10),    PF_XYZ(5, 0, -5),   PF_XYZ(-5, 0, -5),
                                      PF_XYZ(-5, 0, 10),   PF_XYZ(-15, 0, 10)};
    for (int trial = 0; trial < 16; trial++) {
        pf_vec3 points[8];
        for (int i = 0; i < 8; i++) {
            points[i] = outline[pf_wrap(trial + (trial < 8 ? i : -i), 8)];
        }
        draw(begin_lit(), polygon(points, NULL, 8), unlit(1));
        assert_int_equal(count_of(1), 30 * 20 - 10 * 15);
        draw(begin_lit(), polygon(points, NULL, 8), (pf_model_style){PF_SHADE_WIRE, 1});
        assert_int_equal(count_of(1), 2 * (30 + 20 + 15));
    }
}

TEST(fog_and_sky_take_their_colours) {
    pf_scene *scene = begin((pf_scene_desc){.eye.field_of_view = PF_ONE / 3,
                                            .fog = {200, 200, 200},
                                            .fog_start = PF_FIXED(4),
                                            .fog_end = PF_FIXED(8),
                                            .no_dither = true});
    draw_wall(scene, -9, -3, 3, 41);
    draw_wall(scene, -6, 0, 6, 40);
    draw_wall(scene, 0, 9, 9, 40);
    pf_draw_sky(scene, pf_rgb(100, 100, 100));
    assert_int_equal(pixel(5, 30), 41);
    assert_near(pixel(40, 30), 160, 3);
    assert_near(pixel(55, 30), 200, 3);
    assert_near(pixel(90, 30), 200, 3);
    assert_near(pixel(90, 0), 100, 3);
    assert_int_equal(pf_scene_distance(scene, 90, 0), INT32_MAX);
}

TEST(a_rehearsal_finds_shades_for_the_range_that_it_is_given) {
    pf_model model = ball(RADIUS, 32);
    canvas->palette = (pf_palette){.colors = {[1] = {0, 200, 0}}};
    pf_begin_rehearsal(gfx);
    draw(begin_lit(), model, (pf_model_style){.color = 1, .matte = true});
    assert_int_equal(pf_end_rehearsal(gfx, &canvas->palette, 100, 16), 16);
    draw(begin((pf_scene_desc){FROM_THE_FRONT, .first_index = 100, .index_count = 16}), model,
         (pf_model_style){.color = 1});
    int drawn = 0;
    for (int i = 100; i < 116; i++) {
        pf_color color = canvas->palette.colors[i];
        assert_true(color.r < 4 && color.b < 4 && color.g <= 130);
        drawn += count_of(i);
    }
    assert_near(drawn, M_PI * RADIUS * RADIUS, 40);
    assert_int_equal(drawn + count_of(0), PIXELS);
}

TEST(bad_descriptions_are_named_and_stale_handles_draw_nothing) {
    static const pf_vec3 points[3] = {0};
    static const int faces[] = {0, 1, 2, -1, 0, 1, 3};
    pf_error error;
    assert_false(pf_model_create(gfx, &(pf_model_desc){NULL, points, 3, faces, 7}, &error).id);
    assert_contains(error.message, "face 1 uses point 3");
    assert_false(pf_model_create(gfx, &(pf_model_desc){NULL, points, 3, faces, 5}, &error).id);
    assert_contains(error.message, "face 1 has 1 corners");
    pf_lathe endless = {NULL, (pf_point[]){{1, 0}, {1, 1}}, 2, INT32_MAX};
    assert_false(pf_model_lathe(gfx, &endless, &error).id);
    assert_int_equal(error.code, PF_ERROR_LIMIT);

    pf_model model = ball(RADIUS, 8);
    pf_model_free(gfx, model);
    draw(begin_lit(), model, unlit(1));
    assert_true(count_of(0) == PIXELS && pf_describe_model(gfx, model).point_count == 0);
}

static pf_fixed any_size(void) {
    int shift = pf_rng_range(&rng, -4, 31);
    int value = pf_rng_range(&rng, INT32_MIN, INT32_MAX);
    return shift >= 0 ? value >> shift : value < 0 ? INT32_MIN : INT32_MAX;
}

static void fill_with_any(void *numbers, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(pf_fixed)) {
        pf_fixed value = any_size();
        memcpy((char *)numbers + at, &value, sizeof value);
    }
}

/* The sanitizers see overflows and stray reads. */
TEST(any_numbers_keep_to_the_viewport) {
    static const uint8_t texels[] = {1, 2, 3, 4, 5, 6};
    pf_image image = pf_image_create(gfx, &(pf_image_desc){.pixels = {texels, 3, 2}}, NULL);
    pf_clear(canvas, 255);
    pf_set_viewport(canvas, 5, 7, 21, 12);
    for (int trial = 0; trial < 3000; trial++) {
        struct {
            pf_vec3 points[5], sun;
            pf_point uvs[5];
            pf_matrix place;
            pf_eye eye;
            pf_focus focus;
            pf_fixed fog[2];
        } any;
        fill_with_any(&any, sizeof any);
        any.eye.projection = (pf_projection)(trial % 3);
        pf_scene_desc desc = {any.eye,
                              any.sun,
                              .fog_start = any.fog[0],
                              .fog_end = any.fog[1],
                              .index_count = 255,
                              .no_depth_buffer = trial % 11 < 4};
        desc.fog_end = trial % 11 < 3 ? 0 : desc.fog_end;
        pf_scene *scene = pf_begin_scene(canvas, &desc);
        pf_model model = polygon(any.points, trial % 5 ? any.uvs : NULL, 5);
        pf_model_style style = {(pf_shading)(trial / 3 % 6), .texture = image,
                                .affine = trial % 7 < 2};
        pf_draw_model(scene, model, trial % 2 ? any.place : pf_matrix_of((pf_transform){0}),
                      &style);
        pf_draw_floor(scene, image, any.sun.x, any.sun.y);
        pf_draw_line_3d(scene, any.points[0], any.sun, 1);
        pf_draw_sky(scene, pf_rgb(9, 9, 9));
        pf_blur_scene(scene, &any.focus);
        pf_project(&any.eye, (pf_rect){any.fog[0], any.fog[1], any.sun.x, any.sun.y}, any.sun);
        pf_eye_look_at(&any.eye, any.sun);
        pf_eye_orbit(&any.eye, any.sun, any.fog[0]);
        pf_model_free(gfx, model);
    }
    assert_int_equal(count_of(255), PIXELS - 21 * 12);
}

RUN_TESTS(stage_test(a_matte_ball_is_lit_by_its_angle_to_the_sun),
          stage_test(phong_finds_the_peak_of_a_highlight_between_corners),
          stage_test(a_mirror_ball_shows_the_picture_of_one),
          stage_test(culling_drops_backs_alone_even_in_a_mirror_image),
          stage_test(a_blend_of_poses_is_the_shape_between),
          stage_test(a_concave_face_keeps_its_notch_from_any_first_corner),
          stage_test(fog_and_sky_take_their_colours),
          stage_test(a_rehearsal_finds_shades_for_the_range_that_it_is_given),
          stage_test(bad_descriptions_are_named_and_stale_handles_draw_nothing),
          stage_test(any_numbers_keep_to_the_viewport))
