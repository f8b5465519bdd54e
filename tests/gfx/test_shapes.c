#include "gfx/rig.h"

static pf_point roll_corner(Rig *rig, int extreme_one_in) {
    pf_point corner = roll_near(rig, one_in(rig, 8) ? 400 : 12);
    corner.x = one_in(rig, extreme_one_in) ? roll_extreme(rig) : corner.x;
    corner.y = one_in(rig, extreme_one_in) ? roll_extreme(rig) : corner.y;
    return corner;
}

/* Far enough past the canvas that the line from `from` still crosses it. */
static pf_point roll_opposite(Rig *rig, pf_point from) {
    pf_point middle = roll_near(rig, 0);
    return (pf_point){saturated(2 * (int64_t)middle.x - from.x),
                      saturated(2 * (int64_t)middle.y - from.y)};
}

static int roll_length(Rig *rig) {
    return one_in(rig, 10) ? roll_extreme(rig) : roll(rig, -1, rig->canvas.width + 10);
}

static void box_trial(Rig *rig) {
    pf_point at = roll_corner(rig, 10);
    pf_rect box = {at.x, at.y, roll_length(rig), 0};
    box.height = roll_length(rig);
    int color = roll_extreme(rig);
    pf_remap *remap = (pf_remap *)roll_bytes(rig, sizeof *remap);
    int kind = rig->trial % 5;
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        bool inside = in_box(spot.x, spot.y, box);
        bool deep = in_box(spot.x - 1, spot.y - 1, box) && in_box(spot.x + 1, spot.y + 1, box);
        bool drawn[] = {inside, inside && !deep, true, spot.x == at.x && spot.y == at.y, inside};
        if (drawn[kind]) {
            *spot.expected = kind == 4 ? remap->to[*spot.expected] : (uint8_t)color;
        }
    }
    if (kind == 0) {
        pf_fill_rect(&rig->canvas, box.x, box.y, box.width, box.height, color);
    } else if (kind == 1) {
        pf_draw_rect(&rig->canvas, box.x, box.y, box.width, box.height, color);
    } else if (kind == 2) {
        pf_clear(&rig->canvas, color);
    } else if (kind == 3) {
        pf_draw_point(&rig->canvas, at.x, at.y, color);
        bool visible = in_box((int64_t)at.x + rig->canvas.origin.x,
                              (int64_t)at.y + rig->canvas.origin.y, rig->canvas.viewport);
        assert_int_equal(pf_read_point(&rig->canvas, at.x, at.y), visible ? color & 255 : -1);
    } else {
        pf_remap_rect(&rig->canvas, box.x, box.y, box.width, box.height, remap);
    }
    free(remap);
}

TEST(points_and_boxes_match_the_model) { run_trials(5000, box_trial); }

/* Within half a pixel of the true line, measured across its longer axis. A tie goes to the side
 * of the lower end. */
static bool on_line(pf_point a, pf_point b, Spot spot) {
    if (a.y > b.y) {
        return on_line(b, a, spot);
    }
    Huge width = llabs((int64_t)b.x - a.x);
    Huge height = (int64_t)b.y - a.y;
    Huge x = b.x < a.x ? a.x - spot.x : spot.x - a.x;
    Huge y = spot.y - a.y;
    if (x < 0 || x > width || y < 0 || y > height) {
        return false;
    }
    Huge length = width > height ? width : height;
    Huge error = 2 * (width > height ? y * width - x * height : x * height - y * width);
    return length == 0 || (error > -length && error <= length);
}

static void line_trial(Rig *rig) {
    pf_point a = roll_corner(rig, 4);
    pf_point b = one_in(rig, 2) ? roll_opposite(rig, a) : roll_corner(rig, 8);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        *spot.expected = on_line(a, b, spot) ? 7 : *spot.expected;
    }
    pf_draw_line(&rig->canvas, a.x, a.y, b.x, b.y, 7);
    check_canvas(rig);
    pf_draw_line(&rig->canvas, b.x, b.y, a.x, a.y, 7);
}

TEST(lines_match_the_model_either_way_round) { run_trials(5000, line_trial); }

TEST(lines_stay_exact_across_the_widest_canvas) {
    pf_canvas *canvas = pf_canvas_create(NULL, PF_MAX_IMAGE_SIDE, 8, NULL);
    assert_non_null(canvas);
    pf_rng rng = pf_rng_seed(2);
    for (int color = 1; color <= 12; color++) {
        pf_point a = {color % 2 * -pf_rng_range(&rng, 0, 1 << 16), 0};
        pf_point b = {pf_rng_range(&rng, 1 << 14, 1 << 17), pf_rng_range(&rng, 1, 20)};
        pf_draw_line(canvas, a.x, a.y, b.x, b.y, color);
        for (int i = 0; i < canvas->width * 8; i++) {
            bool drawn = pf_read_point(canvas, i / 8, i % 8) == color;
            assert_true(drawn == on_line(a, b, (Spot){i / 8, i % 8}));
        }
    }
    pf_canvas_destroy(canvas);
}

/* Counts the edges that cross the pixel's row at or left of it. */
static bool in_polygon(const pf_point *corners, int count, Spot spot) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        pf_point a = corners[i];
        pf_point b = corners[(i + 1) % count];
        if ((a.y <= spot.y) != (b.y <= spot.y)) {
            Huge side =
                (Huge)(spot.x - a.x) * ((Huge)b.y - a.y) - (Huge)(spot.y - a.y) * ((Huge)b.x - a.x);
            inside ^= b.y > a.y ? side >= 0 : side <= 0;
        }
    }
    return inside;
}

static void polygon_trial(Rig *rig) {
    pf_point p[9];
    int count = one_in(rig, 3) ? roll(rig, 0, PF_COUNT(p)) : 3;
    for (int i = 0; i < count; i++) {
        p[i] = i > 0 && one_in(rig, 3) ? roll_opposite(rig, p[i - 1]) : roll_corner(rig, 8);
    }
    bool outline = one_in(rig, 6);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        bool drawn = !outline && in_polygon(p, count, spot);
        for (int edge = 0; outline && edge < count; edge++) {
            drawn |= on_line(p[edge], p[(edge + 1) % count], spot);
        }
        *spot.expected = drawn ? 255 : *spot.expected;
    }
    if (count == 3) {
        (outline ? pf_draw_triangle : pf_fill_triangle)(&rig->canvas, p[0].x, p[0].y, p[1].x,
                                                        p[1].y, p[2].x, p[2].y, 255);
    } else {
        (outline ? pf_draw_polygon : pf_fill_polygon)(&rig->canvas, p, count, 255);
    }
}

TEST(triangles_and_polygons_match_the_model) { run_trials(6000, polygon_trial); }

TEST(a_fan_of_triangles_tiles_a_large_polygon_with_many_corners) {
    enum { CORNERS = 700, SIDE = 900 };
    pf_canvas *whole = pf_canvas_create((*(pf_canvas **)state)->gfx, SIDE, SIDE, NULL);
    pf_canvas *fan = pf_canvas_create((*(pf_canvas **)state)->gfx, SIDE, SIDE, NULL);
    assert_true(whole && fan);
    pf_point star[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        int radius = i % 2 ? 300 : 520;
        pf_fixed angle = i * PF_ONE / CORNERS;
        star[i] =
            (pf_point){450 + pf_mul(radius, pf_cos(angle)), 450 + pf_mul(radius, pf_sin(angle))};
    }
    pf_fill_polygon(whole, star, CORNERS, 1);
    for (int i = 0; i < CORNERS; i++) {
        pf_point next = star[(i + 1) % CORNERS];
        pf_fill_triangle(fan, 450, 450, star[i].x, star[i].y, next.x, next.y, 1);
    }
    assert_int_equal(pf_read_point(whole, 450, 700), 1);
    assert_true(pf_canvas_hash(whole) == pf_canvas_hash(fan));
    pf_canvas_destroy(whole);
    pf_canvas_destroy(fan);
}

static bool in_ellipse(Huge a, Huge b, Huge x, Huge y) {
    if (x < -a || x > a || y < -b || y > b) {
        return false;
    }
    return a == 0 || b == 0 ||
           x * x * b * (b + 1) + y * y * a * (a + 1) < a * (a + 1) * b * (b + 1);
}

static void ellipse_trial(Rig *rig) {
    pf_point at = roll_corner(rig, 10);
    int a = roll_length(rig);
    int b = one_in(rig, 2) ? roll(rig, 0, 20) : roll_length(rig);
    if (one_in(rig, 4)) {
        a = b = roll(rig, 1, 9);
    } else if (one_in(rig, 3)) { /* a huge circle whose rim crosses the canvas */
        a = b = roll_extreme(rig) & INT_MAX;
        at = roll_near(rig, 0);
        at = (pf_point){saturated(at.x - (int64_t)a * 3 / 5), saturated(at.y + (int64_t)a * 4 / 5)};
    }
    bool filled = one_in(rig, 2);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        int64_t x = llabs(spot.x - at.x);
        int64_t y = llabs(spot.y - at.y);
        if (in_ellipse(a, b, x, y) &&
            (filled || !in_ellipse(a, b, x + 1, y) || !in_ellipse(a, b, x, y + 1))) {
            *spot.expected = 0;
        }
    }
    (filled ? pf_fill_ellipse : pf_draw_ellipse)(&rig->canvas, at.x, at.y, a, b, 0);
}

TEST(ellipses_match_the_model) { run_trials(3000, ellipse_trial); }

TEST(small_circles_are_round) {
    pf_canvas *canvas = *state;
    pf_draw_ellipse(canvas, 1, 1, 1, 1, 1);
    pf_fill_ellipse(canvas, 0, 5, 0, 0, 4);
    pf_draw_ellipse(canvas, 5, 3, 2, 2, 2);
    pf_draw_ellipse(canvas, 12, 3, 3, 3, 3);
    assert_picture(canvas, ROWS(".1.........333..", "1.1.222...3...3.", ".1.2...2.3.....3",
                                "...2...2.3.....3", "...2...2.3.....3", "4...222...3...3.",
                                "...........333.."));
}

static void spread(Rig *rig, int x, int y, uint8_t old_color) {
    if (pf_rect_contains(rig->canvas.viewport, x, y) &&
        rig->expected[y * rig->canvas.pitch + x] == old_color) {
        rig->expected[y * rig->canvas.pitch + x] = 2;
        for (int side = 0; side < 4; side++) {
            spread(rig, x + (side == 0) - (side == 1), y + (side == 2) - (side == 3), old_color);
        }
    }
}

static void flood_trial(Rig *rig) {
    int openness = roll(rig, 3, 9);
    for (size_t i = 0; i < rig->size; i++) {
        int noise = rig->expected[i] % openness;
        rig->canvas.pixels[i] = rig->expected[i] = (uint8_t)(noise < 3 ? noise : 0);
    }
    pf_point at = roll_near(rig, 1);
    int old_color = pf_read_point(&rig->canvas, at.x, at.y);
    if (old_color >= 0 && old_color != 2) {
        spread(rig, at.x + rig->canvas.origin.x, at.y + rig->canvas.origin.y, (uint8_t)old_color);
    }
    rig->canvas.gfx = one_in(rig, 4) ? NULL : rig->gfx;
    assert_true(pf_flood_fill(&rig->canvas, at.x, at.y, 2 + 256));
}

TEST(flood_fill_matches_a_recursive_one) { run_trials(800, flood_trial); }

TEST(flood_fill_takes_a_large_grid_of_dots) {
    pf_canvas *canvas = pf_canvas_create((*(pf_canvas **)state)->gfx, 1001, 1001, NULL);
    assert_non_null(canvas);
    for (int i = 0; i < 500 * 500; i++) {
        pf_draw_point(canvas, i % 500 * 2 + 1, i / 500 * 2 + 1, 1);
    }
    assert_true(pf_flood_fill(canvas, 500, 500, 2));
    for (int i = 0; i < 1001 * 1001; i++) {
        int x = i % 1001;
        int y = i / 1001;
        assert_true(pf_read_point(canvas, x, y) == (x % 2 && y % 2 ? 1 : 2));
    }
    pf_canvas_destroy(canvas);
}

RUN_TESTS(cmocka_unit_test(points_and_boxes_match_the_model),
          cmocka_unit_test(lines_match_the_model_either_way_round),
          cmocka_unit_test(lines_stay_exact_across_the_widest_canvas),
          cmocka_unit_test(triangles_and_polygons_match_the_model),
          canvas_test(a_fan_of_triangles_tiles_a_large_polygon_with_many_corners),
          cmocka_unit_test(ellipses_match_the_model), canvas_test(small_circles_are_round),
          cmocka_unit_test(flood_fill_matches_a_recursive_one),
          canvas_test(flood_fill_takes_a_large_grid_of_dots))
