#include "gfx/rig.h"

static pf_remap remap;
static pf_blend blend;

/* With a NULL paint, its plain namesake in index 1. */
static void draw(pf_canvas *canvas, int shape, const pf_point *at, pf_size size,
                 const pf_paint *paint) {
#define EITHER(name, painted, ...)                                                                 \
    (paint ? painted(canvas, __VA_ARGS__, paint) : name(canvas, __VA_ARGS__, 1))
    switch (shape) {
    case 0:
        EITHER(pf_draw_point, pf_draw_point_with, at[0].x, at[0].y);
        break;
    case 1:
        EITHER(pf_draw_line, pf_draw_line_with, at[0].x, at[0].y, at[1].x, at[1].y);
        break;
    case 2:
        EITHER(pf_draw_rect, pf_draw_rect_with, at[0].x, at[0].y, size.width, size.height);
        break;
    case 3:
        EITHER(pf_fill_rect, pf_fill_rect_with, at[0].x, at[0].y, size.width, size.height);
        break;
    case 4:
        EITHER(pf_draw_ellipse, pf_draw_ellipse_with, at[0].x, at[0].y, size.width, size.height);
        break;
    case 5:
        EITHER(pf_fill_ellipse, pf_fill_ellipse_with, at[0].x, at[0].y, size.width, size.height);
        break;
    case 6:
        EITHER(pf_draw_triangle, pf_draw_triangle_with, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x,
               at[2].y);
        break;
    case 7:
        EITHER(pf_fill_triangle, pf_fill_triangle_with, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x,
               at[2].y);
        break;
    case 8:
        EITHER(pf_draw_polygon, pf_draw_polygon_with, at, 5);
        break;
    default:
        EITHER(pf_fill_polygon, pf_fill_polygon_with, at, 5);
    }
}

static void trial_of_a_shape(Rig *rig) {
    pf_set_origin(&rig->canvas, rig->canvas.origin.x / 2, rig->canvas.origin.y / 2);
    pf_point at[5];
    for (int i = 0; i < PF_COUNT(at); i++) {
        at[i] = roll_near(rig, 20);
        at[i].x = one_in(rig, 20) ? roll_extreme(rig) : at[i].x;
        at[i].y = one_in(rig, 20) ? roll_extreme(rig) : at[i].y;
    }
    pf_size size = {one_in(rig, 9) ? roll_extreme(rig) : roll(rig, -1, 40)};
    size.height = one_in(rig, 9)   ? roll_extreme(rig)
                  : one_in(rig, 3) ? size.width
                                   : roll(rig, -1, 40);
    pf_paint paint = {roll(rig, -300, 300)};
    paint.remap = one_in(rig, 2) ? &remap : NULL;
    paint.blend = one_in(rig, 2) ? &blend : NULL;
    const int shape = roll(rig, 0, 9);
    pf_canvas plain = rig->canvas;
    plain.pixels = calloc(rig->size, 1);
    assert_non_null(plain.pixels);
    draw(&plain, shape, at, size, NULL);
    for (size_t i = 0; i < rig->size; i++) {
        uint8_t beneath = paint.remap ? remap.to[rig->expected[i]] : rig->expected[i];
        if (plain.pixels[i]) {
            rig->expected[i] = paint.blend   ? blend.over[(uint8_t)paint.color].to[beneath]
                               : paint.remap ? beneath
                                             : (uint8_t)paint.color;
        }
    }
    free(plain.pixels);
    draw(&rig->canvas, shape, at, size, &paint);
}

static void make_tables(void) {
    pf_rng rng = {0};
    for (int i = 0; i < 256 * 256; i++) {
        remap.to[i % 256] = (uint8_t)pf_rng_next(&rng);
        blend.over[i / 256].to[i % 256] = (uint8_t)pf_rng_next(&rng);
    }
}

TEST(each_shape_changes_its_own_pixels_once) {
    make_tables();
    run_trials(3000, trial_of_a_shape);
}

TEST(tall_lines_and_large_shapes_have_no_seams) {
    static uint8_t pixels[2][300][700];
    pf_remap more;
    for (int i = 0; i < 256; i++) {
        more.to[i] = (uint8_t)(i + 1);
    }
    pf_rng rng = {0};
    for (int trial = 0; trial < 200; trial++) {
        pf_point at[5];
        for (int i = 0; i < PF_COUNT(at); i++) {
            int reach = trial % 7 ? 50 : 1 << 30;
            at[i].x = pf_rng_range(&rng, -reach, 700 + reach);
            at[i].y = pf_rng_range(&rng, -reach, 300 + reach);
        }
        at[1] = trial % 7 ? at[1] : (pf_point){700 - at[0].x, 300 - at[0].y};
        memset(pixels, 0, sizeof pixels);
        for (int i = 0; i < 2; i++) {
            pf_canvas canvas = pf_canvas_wrap(NULL, pixels[i][0], 700, 300, 0);
            draw(&canvas, trial % 2 ? 1 : trial / 2 % 10, at, (pf_size){400, 140},
                 i ? &(pf_paint){.remap = &more} : NULL);
        }
        assert_true(memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0);
    }
}

RUN_TESTS(cmocka_unit_test(each_shape_changes_its_own_pixels_once),
          cmocka_unit_test(tall_lines_and_large_shapes_have_no_seams))
