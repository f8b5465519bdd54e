/* Which pixels a face takes, and their depths and texels, against rays cast in floating point. */
#include "any_scene.h"

typedef struct Hit {
    bool inside;
    double distance;
    double second, third; /* the weights of those corners */
} Hit;

static Hit cast(const pf_eye *eye, const pf_vec3 corners[3], double x, double y) {
    Real ray = ray_through(eye, x, y);
    Real from = minus(real_of(eye->at), real_of(corners[0]));
    Real b = minus(real_of(corners[1]), real_of(corners[0]));
    Real c = minus(real_of(corners[2]), real_of(corners[0]));
    double volume = dot(b, cross(ray, c));
    Hit hit = {false, dot(c, cross(from, b)) / volume, dot(from, cross(ray, c)) / volume,
               dot(ray, cross(from, b)) / volume};
    hit.inside = hit.second >= 0 && hit.third >= 0 && hit.second + hit.third <= 1 &&
                 hit.distance >= (eye->nearest ? real(eye->nearest) : 1 / 16.0);
    return hit;
}

/* Corners are rounded to a sixteenth of a pixel, so a ray is judged with four beside it. Returns
 * how many of those hit, and the range of their distances. */
static int cast_round(const pf_eye *eye, const pf_vec3 corners[3], int x, int y, double range[2]) {
    int hits = 0;
    range[0] = HUGE_VAL;
    range[1] = -HUGE_VAL;
    for (int i = 0; i < 4; i++) {
        Hit hit = cast(eye, corners, x + (i & 1 ? 0.6 : 0.4), y + (i & 2 ? 0.6 : 0.4));
        hits += hit.inside;
        range[0] = fmin(range[0], hit.distance);
        range[1] = fmax(range[1], hit.distance);
    }
    return hits;
}

TEST(a_triangle_covers_what_rays_hit_even_through_the_near_plane) {
    int covered = 0;
    int cut = 0;
    int slivers = 0;
    for (int trial = 0; trial < 150; trial++) {
        pf_eye eye = any_eye();
        eye.nearest = trial % 2 ? PF_FIXED(2) : 0;
        pf_vec3 corners[3];
        int behind = 0;
        for (int i = 0; i < 3; i++) {
            corners[i] = any_point(trial % 3 ? 12 : 200);
            behind += !pf_project(&eye, canvas->viewport, corners[i]).in_front;
        }
        pf_scene *scene = begin((pf_scene_desc){eye});
        draw(scene, polygon(corners, NULL, 3), unlit(1));
        for (int i = 0; i < PIXELS; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            double range[2];
            int hits = cast_round(&eye, corners, x, y, range);
            slivers += hits == 0 && pixel(x, y);
            if (hits == 4) {
                double distance = real(pf_scene_distance(scene, x, y));
                assert_int_equal(pixel(x, y), 1);
                assert_true(distance > range[0] * 0.999 && distance < range[1] * 1.001);
                covered++;
                cut += behind > 0;
            }
        }
    }
    /* Only a tip that passes between the four rays may fill a pixel that they miss. */
    assert_in_range(slivers, 0, 5);
    assert_true(covered > 50000 && cut > 20000);
}

/* Each triangle has a scene of its own, so the depth buffer cannot hide a pixel drawn twice. */
static void count_pixels(pf_eye eye, const pf_vec3 corners[3], uint8_t counts[PIXELS]) {
    pf_model model = polygon(corners, NULL, 3);
    draw(begin((pf_scene_desc){eye}), model, unlit(1));
    pf_model_free(gfx, model);
    for (int i = 0; i < PIXELS; i++) {
        counts[i] += (uint8_t)pixel(i % WIDTH, i / WIDTH);
    }
}

static void assert_each_once(const uint8_t counts[PIXELS]) {
    for (int i = 0; i < PIXELS; i++) {
        assert_int_equal(counts[i], 1);
    }
}

TEST(the_faces_of_a_room_take_each_pixel_once) {
    for (int trial = 0; trial < 200; trial++) {
        /* An uneven octahedron. At first the eye looks along axes, so edges meet pixels squarely.
         */
        pf_eye eye = trial < 16
                         ? (pf_eye){.yaw = trial * PF_ONE / 4, .pitch = trial / 4 * PF_ONE / 4}
                         : any_eye();
        pf_fixed reach[6];
        for (int i = 0; i < 6; i++) {
            reach[i] = (PF_FIXED(trial % 2 ? 22 : 900) + any_within(8)) * (i % 2 ? -1 : 1);
        }
        uint8_t counts[PIXELS] = {0};
        for (int face = 0; face < 8; face++) {
            pf_vec3 corners[] = {
                {reach[face % 2]}, {0, reach[2 + face / 2 % 2]}, {0, 0, reach[4 + face / 4]}};
            count_pixels(eye, corners, counts);
        }
        assert_each_once(counts);
    }
}

TEST(edges_through_the_middles_of_pixels_give_each_to_one_side) {
    enum { CELL = 16, COLUMNS = WIDTH / CELL + 2, ROWS = HEIGHT / CELL + 3 };
    for (int trial = 0; trial < 6; trial++) {
        pf_vec3 grid[ROWS + 1][COLUMNS + 1];
        for (int i = 0; i < (ROWS + 1) * (COLUMNS + 1); i++) {
            int x = i % (COLUMNS + 1);
            int y = i / (COLUMNS + 1);
            int wander = trial == 0 ? 0 : 3;
            grid[y][x].x = PF_FIXED((x - 1) * CELL - WIDTH / 2.0 + 0.5) +
                           pf_rng_range(&rng, -wander, wander) * PF_ONE;
            grid[y][x].y = 0;
            grid[y][x].z = PF_FIXED((y - 1) * CELL - HEIGHT / 2.0 + 0.5) +
                           pf_rng_range(&rng, -wander, wander) * PF_ONE;
        }
        uint8_t counts[PIXELS] = {0};
        for (int i = 0; i < ROWS * COLUMNS * 2; i++) {
            int x = i / 2 % COLUMNS;
            int y = i / 2 / COLUMNS;
            pf_vec3 corners[] = {grid[y][x], grid[y + 1][x + 1], grid[y + i % 2][x + 1 - i % 2]};
            count_pixels((pf_eye){.projection = PF_ORTHOGRAPHIC}, corners, counts);
        }
        assert_each_once(counts);
    }
}

TEST(the_nearer_of_two_crossing_faces_shows_in_either_order) {
    const pf_vec3 faces[2][3] = {{PF_XYZ(-9, 3, -4), PF_XYZ(20, 14, -4), PF_XYZ(0, 5, 20)},
                                 {PF_XYZ(-20, 14, -4), PF_XYZ(9, 3, -4), PF_XYZ(0, 6, 20)}};
    const pf_eye eye = {0};
    for (int first = 0; first < 2; first++) {
        pf_scene *scene = begin((pf_scene_desc){eye});
        draw(scene, polygon(faces[first], NULL, 3), unlit(1 + first));
        draw(scene, polygon(faces[!first], NULL, 3), unlit(2 - first));
        for (int i = 0; i < PIXELS; i++) {
            double a[2];
            double b[2];
            int hits = cast_round(&eye, faces[0], i % WIDTH, i / WIDTH, a);
            hits += cast_round(&eye, faces[1], i % WIDTH, i / WIDTH, b);
            if (hits == 8 && (a[1] < b[0] || b[1] < a[0])) {
                assert_int_equal(pixel(i % WIDTH, i / WIDTH), a[1] < b[0] ? 1 : 2);
            }
        }
        assert_true(count_of(1) > 1000 && count_of(2) > 1000);
    }
}

/* Each texel holds its column, or its row. */
static pf_image ruler(bool downwards) {
    uint8_t marks[64];
    for (int i = 0; i < 64; i++) {
        marks[i] = (uint8_t)(i + 1);
    }
    pf_pixels pixels = {marks, downwards ? 1 : 64, downwards ? 64 : 1};
    return pf_image_create(gfx, &(pf_image_desc){.pixels = pixels}, NULL);
}

TEST(textures_follow_perspective_or_the_screen) {
    const pf_vec3 corners[] = {PF_XYZ(-1.5, 3, -1), PF_XYZ(6, 12, -3), PF_XYZ(-1, 5, 1.7)};
    const pf_point uvs[] = {{0, 0}, {PF_ONE, 0}, {0, PF_ONE}};
    const pf_eye eye = {0};
    for (int trial = 0; trial < 4; trial++) {
        bool affine = trial >= 2;
        draw(begin((pf_scene_desc){eye}), polygon(corners, uvs, 3),
             (pf_model_style){PF_SHADE_NONE, .texture = ruler(trial % 2), .affine = affine});
        assert_true(count_of(0) < PIXELS - 1500);
        for (int i = 0; i < PIXELS; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            Hit hit = cast(&eye, corners, x + 0.5, y + 0.5);
            double weight = trial % 2 ? hit.third : hit.second;
            weight *= affine ? real(corners[1 + trial % 2].y) / hit.distance : 1;
            if (pixel(x, y) && weight > 0.01 && weight < 0.99) {
                assert_near(pixel(x, y) - 0.5, weight * 64,
                            affine ? 0.6 : 1.1); /* exact every 8 pixels */
            }
        }
    }
}

TEST(the_floor_lies_where_rays_meet_it) {
    int checked = 0;
    for (int trial = 0; trial < 40; trial++) {
        pf_eye eye = any_eye();
        eye.at.z = PF_FIXED(3) + any_within(1);
        pf_scene *scene = begin((pf_scene_desc){eye});
        pf_draw_floor(scene, ruler(trial % 2), PF_ONE, PF_FIXED(32));
        for (int i = 0; i < PIXELS; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            Real ray = ray_through(&eye, x + 0.5, y + 0.5);
            assert_true(fabs(ray.z) < 0.02 || (pixel(x, y) != 0) == (ray.z < 0));
            if (ray.z < -0.5) {
                double distance = (1 - real(eye.at.z)) / ray.z;
                Real hit = plus(real_of(eye.at), times(ray, distance));
                double texel = (trial % 2 ? -hit.y : hit.x) * 2;
                assert_near(remainder(pixel(x, y) - 0.5 - texel, 64), 0, 1);
                assert_near(real(pf_scene_distance(scene, x, y)), distance, distance * 0.005);
                checked++;
            }
        }
    }
    assert_true(checked > 20000);
}

TEST(lines_join_their_projected_ends_and_hide_behind_faces) {
    pf_eye eye = {0};
    pf_vec3 ends[] = {PF_XYZ(-1.52, 4, -0.53), PF_XYZ(4.1, 9, 2.1)};
    pf_scene *scene = begin((pf_scene_desc){eye});
    pf_draw_line_3d(scene, ends[0], ends[1], 9);
    pf_projected from = pf_project(&eye, canvas->viewport, ends[0]);
    pf_projected to = pf_project(&eye, canvas->viewport, ends[1]);
    assert_true(pixel(from.x, from.y) == 9 && pixel(to.x, to.y) == 9);
    assert_int_equal(count_of(9), to.x - from.x + 1);

    scene = begin((pf_scene_desc){eye});
    draw_wall(scene, -9, 9, 6, 1);
    pf_draw_line_3d(scene, ends[0], ends[1], 9);
    assert_true(pixel(from.x, from.y) == 9 && pixel(to.x, to.y) == 1);
    pf_draw_line_3d(scene, (pf_vec3)PF_XYZ(-9, 6, 1.5), (pf_vec3)PF_XYZ(9, 6, 1.5), 8);
    assert_int_equal(count_of(8), WIDTH);

    /* One that passes under the eye runs off the bottom, and never comes back from the top. */
    pf_draw_line_3d(begin((pf_scene_desc){eye}), (pf_vec3)PF_XYZ(0.001, -5, -1),
                    (pf_vec3)PF_XYZ(0.001, 900, -1), 7);
    assert_int_equal(count_of(7), HEIGHT / 2);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT - 1), 7);
}

TEST(every_kernel_set_draws_what_the_plain_loops_do) {
    static const char *const SETS[] = {"scalar", "words", "sse2", "avx2", "avx512", "neon", "wasm"};
    uint64_t expected[450];
    for (int i = 0; i < PF_COUNT(SETS); i++) {
        pf_gfx *owner = pf_gfx_create(&(pf_gfx_options){SETS[i]}, NULL);
        pf_canvas *page = owner ? pf_canvas_create(owner, 131, 70, NULL) : NULL;
        for (int seed = 0; page && seed < PF_COUNT(expected); seed++) {
            uint64_t hash = hash_of_any_scene(page, seed);
            expected[seed] = i == 0 ? hash : expected[seed];
            assert_int_equal(hash, expected[seed]);
        }
        pf_canvas_destroy(page);
        pf_gfx_destroy(owner);
    }
}

TEST(a_new_scene_of_any_shape_has_no_depths_left) {
    for (int seed = 0; seed < 100; seed++) {
        hash_of_any_scene(canvas, seed);
        pf_set_viewport(canvas, 0, 0, WIDTH, HEIGHT);
        pf_scene *scene = pf_begin_scene(canvas, NULL);
        for (int i = 0; i < PIXELS; i++) {
            assert_int_equal(pf_scene_distance(scene, i % WIDTH, i / WIDTH), INT32_MAX);
        }
    }
}

TEST(a_scene_is_the_same_whatever_was_drawn_before_it) {
    static const pf_size SIZES[] = {{131, 70}, {2100, 37}};
    for (int i = 0; i < PF_COUNT(SIZES); i++) {
        pf_canvas *used = pf_canvas_create(gfx, SIZES[i].width, SIZES[i].height, NULL);
        for (int seed = 0; seed < 30; seed++) {
            pf_gfx *owner = pf_gfx_create(NULL, NULL);
            pf_canvas *fresh = pf_canvas_create(owner, used->width, used->height, NULL);
            assert_int_equal(hash_of_any_scene(used, seed), hash_of_any_scene(fresh, seed));
            pf_canvas_destroy(fresh);
            pf_gfx_destroy(owner);
        }
        pf_canvas_destroy(used);
    }
}

RUN_TESTS(stage_test(a_scene_is_the_same_whatever_was_drawn_before_it),
          stage_test(every_kernel_set_draws_what_the_plain_loops_do),
          stage_test(a_new_scene_of_any_shape_has_no_depths_left),
          stage_test(a_triangle_covers_what_rays_hit_even_through_the_near_plane),
          stage_test(the_faces_of_a_room_take_each_pixel_once),
          stage_test(edges_through_the_middles_of_pixels_give_each_to_one_side),
          stage_test(the_nearer_of_two_crossing_faces_shows_in_either_order),
          stage_test(textures_follow_perspective_or_the_screen),
          stage_test(the_floor_lies_where_rays_meet_it),
          stage_test(lines_join_their_projected_ends_and_hide_behind_faces))
