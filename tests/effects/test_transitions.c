#include "gfx/rig.h"

enum { KINDS = PF_TRANSITION_MELT + 1 };

static void any_trial(Rig *rig) {
    pf_transition look = {.kind = (pf_transition_kind)roll(rig, 0, KINDS)};
    look.color = roll_extreme(rig);
    look.size = one_in(rig, 2) ? roll_extreme(rig) : roll(rig, 0, 9);
    look.angle = roll_extreme(rig);
    look.center.x = roll_extreme(rig);
    look.center.y = roll_extreme(rig);
    pf_canvas other = pf_canvas_wrap(NULL, roll_bytes(rig, 40 * 20), 33, 20, 40);
    look.to = one_in(rig, 2) ? &other : NULL;
    int amount = one_in(rig, 2) ? roll_extreme(rig) : roll(rig, 0, 255);
    pf_draw_transition(&rig->canvas, amount, &look);
    for (int i = 0; i < spot_count(rig) && amount > 0; i++) {
        uint8_t *expected = spot_of(rig, i).expected;
        int at = (int)(expected - rig->expected);
        int theirs = pf_read_point(&other, at % rig->canvas.pitch, at / rig->canvas.pitch);
        uint8_t covered = (uint8_t)(look.to && theirs >= 0 ? theirs : look.color);
        *expected = amount >= 255 ? covered : rig->canvas.pixels[at];
    }
    free(other.pixels);
}

TEST(each_runs_from_nothing_to_the_whole_viewport) { run_trials(1500, any_trial); }

/* ---- A plain reference, a pixel at a time ---- */

typedef struct Moment {
    pf_transition look;
    int amount, width, height;
    pf_point center;
} Moment;

static int scatter(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    bits = (bits ^ bits >> 13) * 0x9E3779B1U;
    return (int)((bits >> 16) * 255 >> 16);
}

static int64_t along(const Moment *at, int x, int y) {
    int64_t across = pf_cos(at->look.angle);
    int64_t down = pf_sin(at->look.angle);
    return (across < 0 ? x + 1 - at->width : x) * across +
           (down < 0 ? y + 1 - at->height : y) * down;
}

static bool is_covered(const Moment *at, int x, int y) {
    static const int bayer[] = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    int size = at->look.size;
    int64_t span = along(at, 0, 0) + along(at, at->width - 1, at->height - 1) + PF_ONE;
    switch (at->look.kind) {
    case PF_TRANSITION_DITHER:
        return bayer[y / size % 4 * 4 + x / size % 4] * 16 + 8 < at->amount;
    case PF_TRANSITION_DISSOLVE:
        return scatter(x / size, y / size) < at->amount;
    case PF_TRANSITION_WIPE:
        return along(at, x, y) * 255 < span * at->amount;
    case PF_TRANSITION_BLINDS:
        return along(at, x, y) % (size * PF_ONE) * 255 < (int64_t)size * PF_ONE * at->amount;
    case PF_TRANSITION_DIAMONDS:
        return (abs(x % size * 2 + 1 - size) + abs(y % size * 2 + 1 - size)) * 127 <
               (at->amount - along(at, x - x % size, y - y % size) * 127 / span) * size * 2;
    default: {
        pf_point c = at->center;
        int far = pf_length(pf_max(c.x, at->width - c.x), pf_max(c.y, at->height - c.y));
        return pf_length(x - c.x, y - c.y) >= (far + 1) * (255 - at->amount) / 255;
    }
    }
}

/* The pixel of the picture that is shown at a place; one above the viewport if it is covered. */
static pf_point shown_at(const Moment *at, int x, int y) {
    int size = at->look.size;
    if (at->look.kind == PF_TRANSITION_MOSAIC) {
        int side = pf_min(1 + size * at->amount * 3 / 510, size);
        int left = x - x % side;
        int top = y - y % side;
        bool is_dropped = scatter(x / side, y / side) < at->amount * 3 - 510;
        return (pf_point){(left + pf_min(left + side, at->width)) / 2,
                          is_dropped ? -1 : (top + pf_min(top + side, at->height)) / 2};
    }
    if (at->look.kind == PF_TRANSITION_MELT) {
        int i = x / size;
        int delay = (scatter(i, 1) + scatter(i / 3, 2) + scatter((i + 1) / 7, 3)) / 9;
        int time = pf_clamp(at->amount - delay, 0, 170);
        return (pf_point){x, y - at->height * time * time / (170 * 170)};
    }
    return (pf_point){x, is_covered(at, x, y) ? -1 : y};
}

/* Some canvases are wider than a strip, and some so high that a drop does not fit a byte. */
static void enlarge(Rig *rig) {
    bool is_wide = one_in(rig, 2);
    int width = is_wide ? roll(rig, 1000, 1100) : roll(rig, 60, 140);
    int height = is_wide ? roll(rig, 1, 20) : roll(rig, 600, 700);
    rig->size = (size_t)width * (size_t)height;
    free(rig->canvas.pixels);
    free(rig->expected);
    rig->canvas = pf_canvas_wrap(rig->gfx, roll_bytes(rig, rig->size), width, height, 0);
    rig->expected = roll_bytes(rig, rig->size);
}

static void exact_trial(Rig *rig) {
    if (one_in(rig, 20)) {
        enlarge(rig);
    }
    const pf_canvas *canvas = &rig->canvas;
    pf_rect view = canvas->viewport;
    Moment at = {{(pf_transition_kind)roll(rig, 0, KINDS - 1)}, 0, view.width, view.height};
    at.amount = roll(rig, 1, 255);
    at.look.color = roll(rig, 0, 255);
    at.look.size = roll(rig, 1, one_in(rig, 4) ? 100 : 6);
    at.look.angle = one_in(rig, 3) ? roll(rig, 0, 7) * PF_ONE / 8 : roll_extreme(rig);
    at.center.x = roll(rig, 0, view.width - 1);
    at.center.y = roll(rig, 0, view.height - 1);
    pf_set_origin(&rig->canvas, -1, 0);
    at.look.center = (pf_point){view.x + at.center.x + 1, view.y + at.center.y};
    int width = roll(rig, 1, canvas->width + 9);
    int height = roll(rig, 1, canvas->height + 9);
    pf_canvas other =
        pf_canvas_wrap(NULL, roll_bytes(rig, (size_t)width * (size_t)height), width, height, 0);
    at.look.to = one_in(rig, 2) ? &other : NULL;
    for (int i = 0; i < spot_count(rig); i++) {
        pf_point from = shown_at(&at, i % view.width, i / view.width);
        int theirs = pf_read_point(&other, view.x + i % view.width, view.y + i / view.width);
        *spot_of(rig, i).expected =
            from.y >= 0 ? canvas->pixels[(view.y + from.y) * canvas->pitch + view.x + from.x]
                        : (uint8_t)(at.look.to && theirs >= 0 ? theirs : at.look.color);
    }
    pf_draw_transition(&rig->canvas, at.amount, &at.look);
    free(other.pixels);
}

TEST(each_matches_its_formula) { run_trials(1500, exact_trial); }

TEST(each_goes_steadily_and_never_uncovers_a_pixel) {
    enum { WIDTH = 160, HEIGHT = 100, AREA = WIDTH * HEIGHT };
    for (int kind = 0; kind < KINDS; kind++) {
        uint8_t before[AREA] = {0};
        for (int amount = 0; amount <= 255; amount += 5) {
            uint8_t pixels[AREA] = {0};
            pf_canvas canvas = pf_canvas_wrap(NULL, pixels, WIDTH, HEIGHT, 0);
            pf_draw_transition(&canvas, amount, &(pf_transition){(pf_transition_kind)kind, 1});
            int added = 0;
            for (int i = 0; i < AREA; i++) {
                assert_true(pixels[i] >= before[i]);
                added += pixels[i] - before[i];
            }
            assert_in_range(added, 0, AREA / 6);
            memcpy(before, pixels, AREA);
        }
    }
}

static void show(pf_canvas *canvas, int amount, pf_transition look) {
    pf_set_viewport(canvas, 0, 0, 8, 4);
    pf_clear(canvas, 0);
    look.color = 1;
    pf_draw_transition(canvas, amount, &look);
}

static void shapes_follow_their_options(void **state) {
    show(*state, 60, (pf_transition){PF_TRANSITION_WIPE});
    assert_picture(*state, ROWS("11......", "11......"));
    show(*state, 60, (pf_transition){PF_TRANSITION_WIPE, .angle = -PF_ONE / 4});
    assert_picture(*state, ROWS("........", "........", "........", "11111111"));
    show(*state, 127, (pf_transition){PF_TRANSITION_BLINDS, .size = 4});
    assert_picture(*state, ROWS("11..11..", "11..11.."));
    show(*state, 127, (pf_transition){PF_TRANSITION_DITHER, .size = 2});
    assert_picture(*state, ROWS("11..11..", "11..11..", "..11..11"));
    pf_set_origin(*state, -100, -100);
    show(*state, 160, (pf_transition){PF_TRANSITION_IRIS, .center = {102, 101}});
    assert_picture(*state, ROWS("1...1111", "1...1111", "1...1111", "11111111"));
}

static void mosaic_and_melt_move_the_picture(void **state) {
    pf_draw_point(*state, 1, 1, 7);
    pf_draw_transition(*state, 170, &(pf_transition){PF_TRANSITION_MOSAIC, .size = 3});
    assert_picture(*state, ROWS("777.", "777.", "777.", "...."));
    pf_draw_transition(*state, 150, &(pf_transition){PF_TRANSITION_MELT, 1});
    int drop = 0;
    while (pf_read_point(*state, 0, drop) == 1) {
        drop++;
    }
    assert_in_range(drop, 2, 12);
    assert_int_equal(pf_read_point(*state, 0, drop + 2), 7);
    assert_int_equal(pf_read_point(*state, 0, drop + 3), 0);
}

TEST(the_amount_goes_out_and_back) {
    const int cases[][3] = {{-1, 20, 0},   {0, 20, 0},       {4, 20, 51},
                            {20, 20, 255}, {36, 20, 51},     {40, 20, 0},
                            {0, 0, 0},     {INT_MIN, 20, 0}, {INT_MAX, INT_MAX, 255}};
    for (int i = 0; i < PF_COUNT(cases); i++) {
        assert_int_equal(pf_transition_amount(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

RUN_TESTS(cmocka_unit_test(each_matches_its_formula),
          cmocka_unit_test(each_runs_from_nothing_to_the_whole_viewport),
          cmocka_unit_test(each_goes_steadily_and_never_uncovers_a_pixel),
          canvas_test(shapes_follow_their_options), canvas_test(mosaic_and_melt_move_the_picture),
          cmocka_unit_test(the_amount_goes_out_and_back))
