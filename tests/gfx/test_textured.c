/* Textured triangles, against floating point and the polygon filler. */
#include "rig.h"

#include <math.h>

typedef struct Range {
    int low, high;
} Range;

/* The texels that a pixel may show along one axis: two, if its middle is nearly between them. */
static Range texels_at(const pf_pin pins[3], const int places[3], int size, Spot spot) {
    double x = (double)(spot.x - pins[0].x) + 0.5;
    double y = (double)(spot.y - pins[0].y) + 0.5;
    double bx = (double)pins[1].x - pins[0].x;
    double by = (double)pins[1].y - pins[0].y;
    double cx = (double)pins[2].x - pins[0].x;
    double cy = (double)pins[2].y - pins[0].y;
    double place = places[0] + ((places[1] - places[0]) * (x * cy - y * cx) +
                                (places[2] - places[0]) * (y * bx - x * by)) /
                                   (bx * cy - by * cx);
    int low = pf_min(pf_min(places[0], places[1]), pf_min(places[2], size - 1));
    int high = pf_max(pf_max(places[0], pf_max(places[1], places[2])) - 1, low);
    return (Range){pf_clamp((int)floor(place - 0.02), low, high),
                   pf_clamp((int)floor(place + 0.02), low, high)};
}

static uint8_t painted_over(uint8_t beneath, const pf_pixels *pixels, pf_point at,
                            const pf_image_style *style) {
    int column = style->flip ? pixels->width - 1 - at.x : at.x;
    uint8_t texel = pixels->data[at.y * pixels->width + column];
    if (pixels->keyed && texel == pixels->key) {
        return beneath;
    }
    texel = style->remap ? style->remap->to[texel] : texel;
    texel = style->blend ? style->blend->over[texel].to[beneath] : texel;
    return style->operation == PF_XOR ? texel ^ beneath : texel;
}

static void textured_trial(Rig *rig) {
    int width = roll(rig, 1, 70);
    int height = roll(rig, 1, 70);
    uint8_t *texels = roll_bytes(rig, (size_t)width * (size_t)height);
    pf_pixels pixels = {texels, width, height, width, one_in(rig, 2), texels[0]};
    pf_image image = pf_image_create(rig->gfx, &(pf_image_desc){.pixels = pixels}, NULL);
    pf_pin pins[3];
    pf_point corners[3];
    int us[3];
    int vs[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = roll_near(rig, 20);
        pins[i] = (pf_pin){corners[i].x, corners[i].y, roll(rig, 0, width)};
        pins[i].v = one_in(rig, 8) ? roll_extreme(rig) : roll(rig, 0, height);
        us[i] = pins[i].u;
        vs[i] = pf_clamp(pins[i].v, 0, height);
    }
    pf_canvas inside = rig->canvas;
    inside.pixels = calloc(rig->size, 1);
    assert_non_null(inside.pixels);
    pf_fill_polygon(&inside, corners, 3, 1);

    pf_image_style style = {.flip = one_in(rig, 3) ? PF_FLIP_X : 0};
    style.operation = one_in(rig, 3) ? PF_XOR : PF_COPY;
    pf_blend *tables = (pf_blend *)roll_bytes(rig, sizeof *tables);
    style.remap = one_in(rig, 3) ? &tables->over[5] : NULL;
    style.blend = one_in(rig, 3) ? tables : NULL;
    pf_draw_textured(&rig->canvas, image, pins, &style);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        ptrdiff_t at = spot.expected - rig->expected;
        if (!inside.pixels[at]) {
            continue;
        }
        Range u = texels_at(pins, us, width, spot);
        Range v = texels_at(pins, vs, height, spot);
        uint8_t beneath = *spot.expected;
        for (int choice = 0; choice < 4; choice++) {
            pf_point texel = {choice % 2 ? u.high : u.low, choice / 2 ? v.high : v.low};
            *spot.expected = painted_over(beneath, &pixels, texel, &style);
            if (*spot.expected == rig->canvas.pixels[at]) {
                break;
            }
        }
    }
    pf_image_free(rig->gfx, image);
    free(inside.pixels);
    free(texels);
    free(tables);
}

TEST(each_pixel_takes_the_texel_under_its_middle) { run_trials(1000, textured_trial); }

static void two_halves_copy_an_image_or_mirror_it(void **state) {
    pf_canvas *canvas = *state;
    static const uint8_t texels[] = {1, 2, 3, 4, 5, 6};
    pf_image image = pf_image_create(canvas->gfx, &(pf_image_desc){.pixels = {texels, 3, 2}}, NULL);
    const pf_pin same[] = {{0, 0, 0, 0}, {3, 0, 3, 0}, {0, 2, 0, 2}, {3, 2, 3, 2}};
    const pf_pin mirrored[] = {{10, 0, 0, 0}, {4, 0, 3, 0}, {10, 2, 0, 2}, {4, 2, 3, 2}};
    for (int half = 0; half < 2; half++) {
        pf_draw_textured(canvas, image, same + half, NULL);
        pf_draw_textured(canvas, image, mirrored + half, NULL);
    }
    pf_draw_textured(canvas, image, (pf_pin[]){{0, 0}, {INT_MAX, 0}, {INT_MIN, INT_MAX}}, NULL);
    assert_picture(canvas, ROWS("123.332211.", "456.665544.", "..........."));
}

RUN_TESTS(cmocka_unit_test(each_pixel_takes_the_texel_under_its_middle),
          canvas_test(two_halves_copy_an_image_or_mirror_it))
