/* Vectors, matrices and projections, against floating point. */
#include "stage.h"

enum { TRIALS = 3000 };

static void assert_vector(pf_vec3 found, Real expected, double margin) {
    assert_near(real(found.x), expected.x, margin);
    assert_near(real(found.y), expected.y, margin);
    assert_near(real(found.z), expected.z, margin);
}

TEST(vectors_agree_with_floating_point) {
    for (int trial = 0; trial < TRIALS; trial++) {
        pf_vec3 a = any_point(trial % 2 ? 8 : 0.001);
        pf_vec3 b = any_point(4);
        double length = sqrt(dot(real_of(a), real_of(a)));
        assert_near(real(pf_vec3_dot(a, b)), dot(real_of(a), real_of(b)), 4e-5);
        assert_near(real(pf_vec3_length(a)), length, 2e-5);
        assert_vector(pf_vec3_cross(a, b), cross(real_of(a), real_of(b)), 3e-5);
        assert_vector(pf_vec3_sub(a, b), plus(real_of(a), times(real_of(b), -1)), 0);
        assert_vector(pf_vec3_unit(a), times(real_of(a), 1 / length), 2e-5);
    }
}

TEST(overflow_stops_at_the_largest_value) {
    pf_vec3 huge = {INT32_MAX, INT32_MIN, INT32_MIN};
    assert_int_equal(pf_vec3_add(huge, huge).x, INT32_MAX);
    assert_int_equal(pf_vec3_scale(huge, 2 * PF_ONE).y, -INT32_MAX);
    assert_int_equal(pf_vec3_dot(huge, huge), INT32_MAX);
    assert_int_equal(pf_vec3_length(huge), INT32_MAX);
    assert_vector(pf_vec3_unit(huge), times((Real){1, -1, -1}, 1 / sqrt(3)), 2e-5);
    assert_vector(pf_vec3_unit((pf_vec3){0}), (Real){0}, 0);
}

static pf_transform any_transform(void) {
    pf_vec3 angles = any_point(2);
    pf_transform transform = {any_point(20), angles.x, angles.y, angles.z};
    transform.scale = PF_ONE + any_within(0.9);
    return transform;
}

static Real transformed(pf_transform by, Real point) {
    return plus(turned(times(point, real(by.scale)), by.yaw, by.pitch, by.roll), real_of(by.at));
}

TEST(matrices_agree_with_floating_point) {
    for (int trial = 0; trial < TRIALS; trial++) {
        pf_transform inner = any_transform();
        pf_transform outer = any_transform();
        pf_vec3 point = any_point(2);
        Real once = transformed(inner, real_of(point));
        assert_vector(pf_matrix_apply(pf_matrix_of(inner), point), once, 3e-4);
        pf_matrix both = pf_matrix_mul(pf_matrix_of(outer), pf_matrix_of(inner));
        assert_vector(pf_matrix_apply(both, point), transformed(outer, once), 3e-3);
    }
}

/* Where a point of the eye's own space falls, in pixels right and up from the middle. */
static Real on_screen(const pf_eye *eye, pf_rect box, Real seen) {
    if (eye->projection == PF_PERSPECTIVE) {
        return times(seen, focal_length(eye, box.width) / seen.y);
    }
    double across = box.width / real(eye->width);
    double up = eye->height ? box.height / real(eye->height) : across;
    return (Real){seen.x * across, 0,
                  (eye->projection == PF_ISOMETRIC ? seen.y + seen.z : seen.z) * up};
}

TEST(each_projection_agrees_with_floating_point) {
    const pf_rect box = {7, 20, 301, 170};
    for (int trial = 0; trial < TRIALS; trial++) {
        pf_eye eye = any_eye();
        eye.projection = (pf_projection)(trial % 3);
        eye.width = PF_FIXED(20) + any_within(10);
        eye.height = trial % 2 ? PF_FIXED(20) + any_within(10) : 0;
        Real seen = real_of(any_point(5));
        seen.y += seen.y < 0 ? -4 : 4;
        Real world = plus(turned(seen, eye.yaw, eye.pitch, eye.roll), real_of(eye.at));
        pf_projected found = pf_project(&eye, box, (pf_vec3)PF_XYZ(world.x, world.y, world.z));

        double distance = eye.projection == PF_ISOMETRIC ? (seen.y - seen.z) / sqrt(2) : seen.y;
        assert_near(real(found.distance), distance, 1e-3);
        assert_int_equal(found.in_front, eye.projection != PF_PERSPECTIVE || seen.y > 0);
        if (found.in_front) {
            Real expected = on_screen(&eye, box, seen);
            assert_near(found.x + 0.5, box.x + box.width / 2.0 + expected.x, 0.65);
            assert_near(found.y + 0.5, box.y + box.height / 2.0 - expected.z, 0.65);
        }
    }
}

TEST(an_eye_faces_what_it_looks_at_or_orbits) {
    const pf_rect box = {0, 0, 321, 201};
    for (int trial = 0; trial < TRIALS; trial++) {
        pf_eye eye = any_eye();
        pf_vec3 target = pf_vec3_add(any_point(50), (pf_vec3)PF_XYZ(0, 0, trial % 2 ? 60 : -60));
        if (trial % 4 < 2) {
            pf_eye_look_at(&eye, target);
        } else {
            pf_eye_orbit(&eye, target, PF_FIXED(7));
            assert_near(real(pf_project(&eye, box, target).distance), 7, 2e-3);
        }
        pf_projected found = pf_project(&eye, box, target);
        assert_true(found.in_front && found.x == 160 && found.y == 100);
    }
}

RUN_TESTS(stage_test(vectors_agree_with_floating_point),
          stage_test(overflow_stops_at_the_largest_value),
          stage_test(matrices_agree_with_floating_point),
          stage_test(each_projection_agrees_with_floating_point),
          stage_test(an_eye_faces_what_it_looks_at_or_orbits))
