#include "gfx/rig.h"

#include <math.h>

static pf_remap remap;
static pf_blend blend;

static void roll_tables(void) {
    pf_rng rng = pf_rng_seed(3);
    for (int i = 0; i < 256 * 256; i++) {
        remap.to[i % 256] = (uint8_t)pf_rng_next(&rng);
        blend.over[i / 256].to[i % 256] = (uint8_t)pf_rng_next(&rng);
    }
}

/* The same random picture as the caller's own bytes and as an image. */
typedef struct Art {
    uint8_t *bytes;
    pf_pixels pixels;
    pf_image image;
} Art;

static Art roll_art(Rig *rig, int width, int height, int clear_in_four) {
    int pitch = width + (one_in(rig, 2) ? roll(rig, 0, 9) : 0);
    size_t size = (size_t)pitch * (size_t)(height - 1) + (size_t)width;
    Art art = {.bytes = roll_bytes(rig, size)};
    art.pixels = (pf_pixels){art.bytes, width, height, pitch, !one_in(rig, 4), (uint8_t)rig->trial};
    /* Some have few colours, or few until their last rows. */
    int colors = one_in(rig, 2) ? 256 : roll(rig, 1, 10);
    size_t plain_size = one_in(rig, 2) ? size : size * 3 / 4;
    for (size_t i = 0; i < size; i++) {
        art.bytes[i] = (uint8_t)(i < plain_size ? art.bytes[i] % colors * 37 : art.bytes[i]);
        art.bytes[i] =
            pf_rng_next(&rig->rng) % 4 < (unsigned)clear_in_four ? art.pixels.key : art.bytes[i];
    }
    art.image = pf_image_create(rig->gfx, &(pf_image_desc){.pixels = art.pixels}, NULL);
    assert_true(art.image.id != 0);
    return art;
}

static Art roll_any_art(Rig *rig) {
    int width = roll(rig, 1, rig->canvas.width + 8);
    return roll_art(rig, width, roll(rig, 1, one_in(rig, 8) ? 100 : 40), one_in(rig, 20) ? 4 : 1);
}

static void free_art(Rig *rig, const Art *art) {
    pf_image_free(rig->gfx, art->image);
    free(art->bytes);
}

static int roll_stretch(Rig *rig) {
    return one_in(rig, 6) ? roll_extreme(rig) : roll(rig, 0, rig->canvas.width * 2);
}

static pf_image_style roll_style(Rig *rig, const Art *art) {
    pf_image_style style = {.flip = one_in(rig, 2) ? roll(rig, 0, 7) : 0};
    style.solid = one_in(rig, 6);
    style.remap = one_in(rig, 3) ? &remap : NULL;
    style.blend = one_in(rig, 4) ? &blend : NULL;
    style.operation = one_in(rig, 4) ? (pf_operation)roll(rig, PF_AND, PF_XOR) : PF_COPY;
    if (one_in(rig, 4)) {
        style.part.x = one_in(rig, 10) ? roll_extreme(rig) : roll(rig, -2, art->pixels.width / 2);
        style.part.y = roll(rig, -2, art->pixels.height / 2);
        style.part.width = one_in(rig, 10) ? roll_extreme(rig) : roll(rig, 0, art->pixels.width);
        style.part.height = roll(rig, 1, art->pixels.height + 2);
    }
    if (one_in(rig, 4)) {
        style.width = one_in(rig, 4) ? 0 : roll_stretch(rig);
        style.height = roll_stretch(rig);
    }
    return style;
}

/* What a style makes of a picture's shape. */
typedef struct Layout {
    pf_rect part;
    pf_size flipped, stretched;
} Layout;

static Layout layout_of(const Art *art, const pf_image_style *style) {
    Layout layout = {{0, 0, art->pixels.width, art->pixels.height}};
    if (style->part.height != 0) {
        layout.part = pf_rect_intersection(layout.part, style->part);
    }
    bool swaps = style->flip & PF_FLIP_DIAGONAL;
    layout.flipped = swaps ? (pf_size){layout.part.height, layout.part.width}
                           : (pf_size){layout.part.width, layout.part.height};
    if (layout.part.width > 0) {
        layout.stretched.width = style->width ? style->width : layout.flipped.width;
        layout.stretched.height = style->height ? style->height : layout.flipped.height;
    }
    return layout;
}

/* Draws pixel (x, y) of the flipped part over an index. */
static uint8_t paint(const Art *art, const pf_image_style *style, const Layout *layout, int64_t x,
                     int64_t y, uint8_t beneath) {
    if (!in_box(x, y, (pf_rect){0, 0, layout->flipped.width, layout->flipped.height})) {
        return beneath;
    }
    x = style->flip & PF_FLIP_X ? layout->flipped.width - 1 - x : x;
    y = style->flip & PF_FLIP_Y ? layout->flipped.height - 1 - y : y;
    bool swaps = style->flip & PF_FLIP_DIAGONAL;
    uint8_t index = art->bytes[(layout->part.y + (swaps ? x : y)) * art->pixels.pitch +
                               layout->part.x + (swaps ? y : x)];
    if (art->pixels.keyed && !style->solid && index == art->pixels.key) {
        return beneath;
    }
    index = style->remap ? style->remap->to[index] : index;
    index = style->blend ? style->blend->over[index].to[beneath] : index;
    const int results[] = {index, index & beneath, index | beneath, index ^ beneath};
    return (uint8_t)results[style->operation];
}

static void expect_upright(Rig *rig, const Art *art, const pf_image_style *style, pf_point at) {
    Layout layout = layout_of(art, style);
    pf_size size = layout.stretched;
    for (int i = 0; size.width > 0 && size.height > 0 && i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        if (in_box(spot.x, spot.y, (pf_rect){at.x, at.y, size.width, size.height})) {
            int64_t x = (2 * (spot.x - at.x) + 1) * layout.flipped.width / size.width / 2;
            int64_t y = (2 * (spot.y - at.y) + 1) * layout.flipped.height / size.height / 2;
            *spot.expected = paint(art, style, &layout, x, y, *spot.expected);
        }
    }
}

/* Somewhere that usually puts part of a picture of that size on the canvas. */
static pf_point roll_place(Rig *rig, pf_size size) {
    pf_point at = roll_near(rig, 1);
    at.x = saturated((int64_t)at.x - roll(rig, 0, size.width));
    at.y =
        one_in(rig, 30) ? roll_extreme(rig) : saturated((int64_t)at.y - roll(rig, 0, size.height));
    return at;
}

static void styled_trial(Rig *rig) {
    Art art = roll_any_art(rig);
    bool plain = one_in(rig, 6);
    pf_image_style style = plain ? (pf_image_style){0} : roll_style(rig, &art);
    pf_point at = roll_place(rig, layout_of(&art, &style).stretched);
    expect_upright(rig, &art, &style, at);
    if (one_in(rig, 2)) {
        pf_draw_pixels(&rig->canvas, &art.pixels, at.x, at.y, plain ? NULL : &style);
    } else if (plain) {
        pf_draw_image(&rig->canvas, art.image, at.x, at.y);
    } else {
        pf_draw_image_with(&rig->canvas, art.image, at.x, at.y, &style);
    }
    free_art(rig, &art);
}

TEST(random_styles_match_the_model) {
    roll_tables();
    run_trials(10000, styled_trial);
}

/* Source and target both end where their memory does. */
static void exact_width_trial(Rig *rig) {
    const pf_image_style styles[] = {{.flip = 0},          {.solid = true},
                                     {.flip = PF_FLIP_X},  {.flip = PF_TURN_180, .solid = true},
                                     {.remap = &remap},    {.blend = &blend},
                                     {.operation = PF_XOR}};
    const pf_image_style *style = &styles[rig->trial % PF_COUNT(styles)];
    int width = pf_min(rig->trial / PF_COUNT(styles) % 100 + 1, rig->canvas.width);
    Art art = roll_art(rig, width, rig->canvas.height, 1);
    pf_reset_view(&rig->canvas);
    pf_point at = {one_in(rig, 2) ? 0 : rig->canvas.width - width, 0};
    expect_upright(rig, &art, style, at);
    pf_draw_pixels(&rig->canvas, &art.pixels, at.x, at.y, style);
    free_art(rig, &art);
}

TEST(every_width_stays_inside_both_buffers) {
    roll_tables();
    run_trials(2800, exact_width_trial);
}

/* Blobs, wisps and holes on a see-through ground, as the caller's bytes and as an image. */
static Art roll_sparse_art(Rig *rig, int width, int height) {
    Art art = roll_art(rig, width, height, 4);
    art.pixels.key = one_in(rig, 2) ? 0 : art.pixels.key;
    pf_canvas own = pf_canvas_wrap(NULL, art.bytes, width, height, art.pixels.pitch);
    pf_clear(&own, art.pixels.key);
    for (int shapes = roll(rig, 0, 12); shapes > 0; shapes--) {
        int x = roll(rig, -9, width);
        int y = roll(rig, -9, height);
        int across = roll(rig, 1, width);
        int down = roll(rig, 1, 60);
        int color = one_in(rig, 4) ? art.pixels.key : roll(rig, 0, 255);
        if (one_in(rig, 3)) {
            pf_fill_rect(&own, x - across / 2, y, across, down, color);
        } else {
            pf_draw_line(&own, x, y, x + across, y + down - 30, color);
        }
    }
    pf_image_free(rig->gfx, art.image);
    art.image = pf_image_create(rig->gfx, &(pf_image_desc){.pixels = art.pixels}, NULL);
    return art;
}

/* Draws on the image, or gives it another key, and does the same to the caller's bytes. */
static void change_art(Rig *rig, Art *art) {
    const pf_pixels size = art->pixels;
    if (size.keyed && one_in(rig, 2)) {
        pf_image_set_key(rig->gfx, art->image, art->pixels.key ^= 1);
        return;
    }
    pf_canvas own = pf_canvas_wrap(NULL, art->bytes, size.width, size.height, size.pitch);
    pf_canvas lent = pf_image_canvas(rig->gfx, art->image);
    int color = roll(rig, 0, 255);
    pf_fill_rect(&lent, 2, 2, 100, 100, color);
    pf_fill_rect(&own, 2, 2, 100, 100, color);
}

/* Often enough for the image to keep whatever would make that style quicker. */
static void wear_in(Rig *rig, const Art *art, const pf_image_style *style, int times) {
    static uint8_t pixels[800 * 100];
    pf_canvas scratch = pf_canvas_wrap(rig->gfx, pixels, art->pixels.width, art->pixels.height, 0);
    for (int i = 0; i < times; i++) {
        pf_draw_image_with(&scratch, art->image, 0, 0, style);
    }
}

static void sparse_trial(Rig *rig) {
    if (rig->trial == 0) {
        roll_tables();
    }
    const bool is_small = one_in(rig, 3);
    int width = is_small ? roll(rig, 1, 40) : roll(rig, 65, 330);
    Art art = is_small ? roll_art(rig, width, roll(rig, 1, 40), 1)
                       : roll_sparse_art(rig, width, roll(rig, 40, 100));
    pf_image_style style = {0};
    for (int turn = 0; turn < 8; turn++) {
        style = one_in(rig, 4) ? style : roll_style(rig, &art);
        /* The last turns go on until one remap's copy ousts another's. */
        wear_in(rig, &art, &style, turn >= 6 && is_small && one_in(rig, 4) ? 2500 : 30);
        if (one_in(rig, 10)) {
            change_art(rig, &art);
        }
        remap.to[roll(rig, 0, 6) * 37] ^= one_in(rig, 3);
        pf_point at = roll_place(rig, layout_of(&art, &style).stretched);
        expect_upright(rig, &art, &style, at);
        pf_draw_image_with(&rig->canvas, art.image, at.x, at.y, &style);
        check_canvas(rig);
    }
    pf_point at = roll_place(rig, (pf_size){width, art.pixels.height});
    expect_upright(rig, &art, &(pf_image_style){0}, at);
    pf_draw_image(&rig->canvas, art.image, at.x, at.y);
    free_art(rig, &art);
}

TEST(an_image_drawn_often_shows_its_pixels_and_remap_as_they_are_now) {
    run_trials(300, sparse_trial);
}

TEST(bytes_between_an_images_rows_never_show) {
    pf_canvas *canvas = *state;
    pf_image_desc desc = {.pixels = {.width = 20, .height = 2, .keyed = true}};
    pf_image image = pf_image_create(canvas->gfx, &desc, NULL);
    pf_canvas own = pf_image_canvas(canvas->gfx, image);
    memset(own.pixels, 5, (size_t)own.pitch * 2);
    pf_draw_image(canvas, image, -17, 0);
    assert_picture(canvas, ROWS("555.....", "555....."));
}

TEST(turns_are_clockwise) {
    pf_canvas *canvas = *state;
    pf_image image =
        pf_image_from_text(canvas->gfx, &(pf_image_text){.rows = ROWS("123", "456")}, NULL);
    pf_draw_image_with(canvas, image, 0, 0, &(pf_image_style){.flip = PF_TURN_90});
    pf_draw_image_with(canvas, image, 3, 0, &(pf_image_style){.flip = PF_TURN_180});
    pf_draw_image_with(canvas, image, 7, 0, &(pf_image_style){.flip = PF_TURN_270});
    pf_draw_rotated(canvas, image, 12, 2, PF_ONE / 4, PF_ONE, NULL);
    assert_picture(canvas, ROWS("41.654.36...41", "52.321.25...52", "63.....14...63"));
}

/* Rounding may move a sample by a fraction of a pixel, so any source pixel that near will do. */
static bool is_near_true_sample(const Art *art, const pf_image_style *style, Spot spot,
                                uint8_t found, pf_point at, double turns, double zoom) {
    Layout layout = layout_of(art, style);
    pf_size size = layout.stretched;
    if (size.width <= 0 || size.height <= 0) {
        return found == *spot.expected;
    }
    double x = (double)(spot.x - at.x) + (size.width % 2 ? 0 : 0.5);
    double y = (double)(spot.y - at.y) + (size.height % 2 ? 0 : 0.5);
    double u = x * cos(turns * 2 * M_PI) + y * sin(turns * 2 * M_PI);
    double v = y * cos(turns * 2 * M_PI) - x * sin(turns * 2 * M_PI);
    for (int near = 0; near < 4; near++) {
        double column =
            ((u + (near & 1 ? 0.15 : -0.05)) / zoom / size.width + 0.5) * layout.flipped.width;
        double row =
            ((v + (near & 2 ? 0.15 : -0.05)) / zoom / size.height + 0.5) * layout.flipped.height;
        if (paint(art, style, &layout, (int64_t)floor(column), (int64_t)floor(row),
                  *spot.expected) == found) {
            return true;
        }
    }
    return false;
}

static void rotated_trial(Rig *rig) {
    Art art = roll_any_art(rig);
    pf_image_style style = one_in(rig, 2) ? roll_style(rig, &art) : (pf_image_style){0};
    Layout layout = layout_of(&art, &style);
    style.width = style.width ? layout.flipped.width * 2 : 0;
    style.height = style.height ? layout.flipped.height + 3 : 0;
    pf_point at = roll_near(rig, 10);
    pf_fixed angle = one_in(rig, 4) ? roll(rig, -4, 4) * PF_ONE / 4 : roll(rig, -PF_ONE, PF_ONE);
    pf_fixed zoom = roll(rig, PF_ONE / 4, PF_ONE * 4);
    pf_draw_rotated(&rig->canvas, art.image, at.x, at.y, angle, zoom, &style);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        uint8_t found = rig->canvas.pixels[spot.expected - rig->expected];
        assert_true(
            is_near_true_sample(&art, &style, spot, found, at, angle / 65536.0, zoom / 65536.0));
        *spot.expected = found;
    }
    free_art(rig, &art);
}

TEST(rotation_agrees_with_floating_point) {
    roll_tables();
    run_trials(800, rotated_trial);
}

static void whole_zoom_trial(Rig *rig) {
    Art art = roll_any_art(rig);
    int zoom = roll(rig, 1, 7);
    pf_image_style style = {.width = art.pixels.width * zoom, .height = art.pixels.height * zoom};
    pf_set_origin(&rig->canvas, 3, -4);
    pf_point at = roll_near(rig, 5);
    expect_upright(rig, &art, &style, (pf_point){at.x - style.width / 2, at.y - style.height / 2});
    pf_draw_rotated(&rig->canvas, art.image, at.x, at.y, 0, zoom * PF_ONE, NULL);
    free_art(rig, &art);
}

TEST(whole_zooms_give_even_pixels_round_the_centre) { run_trials(600, whole_zoom_trial); }

static void clipped_rotation_trial(Rig *rig) {
    Art art = roll_any_art(rig);
    pf_image_style style = roll_style(rig, &art);
    pf_point at = roll_place(rig, (pf_size){one_in(rig, 4) ? roll_extreme(rig) : 0, 0});
    pf_fixed angle = one_in(rig, 3) ? roll(rig, 0, 3) * PF_ONE / 4 : roll_extreme(rig);
    pf_fixed zoom = one_in(rig, 2) ? roll_extreme(rig) : roll(rig, 1, PF_ONE * 4);
    uint8_t *unclipped = roll_bytes(rig, rig->size);
    memcpy(unclipped, rig->expected, rig->size);
    pf_canvas open = rig->canvas;
    open.pixels = unclipped;
    pf_set_viewport(&open, 0, 0, open.width, open.height);
    pf_draw_rotated(&open, art.image, at.x, at.y, angle, zoom, &style);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        *spot.expected = unclipped[spot.expected - rig->expected];
    }
    /* Nor does it matter that the image has by now been through the remap many times. */
    wear_in(rig, &art, &(pf_image_style){.width = art.pixels.width + 1, .remap = style.remap},
            style.remap ? 20 : 0);
    pf_draw_rotated(&rig->canvas, art.image, at.x, at.y, angle, zoom, &style);
    free(unclipped);
    free_art(rig, &art);
}

TEST(clipping_moves_no_rotated_pixel_at_any_zoom) {
    roll_tables();
    run_trials(4000, clipped_rotation_trial);
}

static void copy_trial(Rig *rig) {
    pf_canvas before = rig->canvas;
    before.pixels = roll_bytes(rig, rig->size);
    memcpy(before.pixels, rig->expected, rig->size);
    pf_point from = roll_near(rig, 5);
    pf_point to = roll_near(rig, 5);
    pf_rect box = {from.x, from.y, roll_stretch(rig), 0};
    box.height = roll_stretch(rig);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        int64_t x = spot.x - to.x + from.x + before.origin.x;
        int64_t y = spot.y - to.y + from.y + before.origin.y;
        if (in_box(spot.x, spot.y, (pf_rect){to.x, to.y, box.width, box.height}) &&
            in_box(x, y, before.viewport)) {
            *spot.expected = before.pixels[y * before.pitch + x];
        }
    }
    pf_copy_rect(&rig->canvas, to.x, to.y, one_in(rig, 4) ? &before : &rig->canvas, box);
    free(before.pixels);
}

TEST(copies_may_overlap) { run_trials(2000, copy_trial); }

static bool covers(const Art *art, pf_placed placed, int64_t x, int64_t y) {
    pf_image_style style = {.flip = placed.flip};
    Layout layout = layout_of(art, &style);
    return paint(art, &style, &layout, x - placed.x, y - placed.y, 0) ==
           paint(art, &style, &layout, x - placed.x, y - placed.y, 1);
}

static int hits;

static void collision_trial(Rig *rig) {
    Art art[2];
    pf_placed placed[2];
    int64_t base = one_in(rig, 4) ? roll_extreme(rig) : 0;
    for (int i = 0; i < 2; i++) {
        art[i] = roll_art(rig, 1 + rig->trial % (7 + i), 1 + rig->trial % (5 - i), 3);
        placed[i] = (pf_placed){art[i].image, saturated(base + roll(rig, -3, 3))};
        placed[i].y = roll(rig, -3, 3);
        placed[i].flip = roll(rig, 0, 7);
    }
    pf_rect box = {placed[1].x, placed[1].y, roll(rig, -1, 4), 2};
    bool touch = false;
    bool touches_box = false;
    for (int i = 0; i < 64; i++) {
        int64_t x = (int64_t)placed[0].x + i % 8;
        int64_t y = placed[0].y + i / 8;
        touch |= covers(&art[0], placed[0], x, y) && covers(&art[1], placed[1], x, y);
        touches_box |= covers(&art[0], placed[0], x, y) && in_box(x, y, box);
    }
    hits += touch;
    assert_true(pf_images_overlap(rig->gfx, placed[0], placed[1]) == touch);
    assert_true(pf_image_overlaps_rect(rig->gfx, placed[0], box) == touches_box);
    free_art(rig, &art[0]);
    assert_false(pf_images_overlap(rig->gfx, placed[1], placed[0]));
    free_art(rig, &art[1]);
}

/* Each has a single pixel, so the one place where they touch may be anywhere in their boxes. */
static void speck_trial(Rig *rig) {
    Art art[2];
    pf_placed placed[2];
    for (int i = 0; i < 2; i++) {
        int width = roll(rig, 1, 150);
        art[i] = roll_art(rig, width, roll(rig, 1, 150), 4);
        pf_image_set_key(rig->gfx, art[i].image, art[i].pixels.key);
        pf_canvas own = pf_image_canvas(rig->gfx, art[i].image);
        int x = roll(rig, 0, own.width - 1);
        int y = roll(rig, 0, own.height - 1);
        pf_draw_point(&own, x, y, art[i].pixels.key + 1);
        int flip = roll(rig, 0, 7);
        bool swaps = flip & PF_FLIP_DIAGONAL;
        pf_point at = swaps ? (pf_point){y, x} : (pf_point){x, y};
        at.x = flip & PF_FLIP_X ? (swaps ? own.height : own.width) - 1 - at.x : at.x;
        at.y = flip & PF_FLIP_Y ? (swaps ? own.width : own.height) - 1 - at.y : at.y;
        placed[i] = (pf_placed){art[i].image, -at.x, -at.y, flip};
    }
    assert_true(pf_images_overlap(rig->gfx, placed[0], placed[1]));
    assert_true(pf_image_overlaps_rect(rig->gfx, placed[0], (pf_rect){-99, -99, 100, 100}));
    placed[0].x++;
    assert_false(pf_images_overlap(rig->gfx, placed[0], placed[1]));
    assert_false(pf_image_overlaps_rect(rig->gfx, placed[0], (pf_rect){-99, -99, 100, 200}));
    free_art(rig, &art[0]);
    free_art(rig, &art[1]);
}

/* Two images that are asked about often enough to keep masks, and may then be changed. */
static void lasting_collision_trial(Rig *rig) {
    Art art[2];
    pf_placed placed[2];
    for (int i = 0; i < 2; i++) {
        int width = one_in(rig, 4) ? 64 * roll(rig, 1, 2) : roll(rig, 1, 150);
        art[i] = roll_sparse_art(rig, width, roll(rig, 1, 70));
        placed[i] = (pf_placed){art[i].image, .flip = roll(rig, 0, 7)};
    }
    for (int i = 0; i < 1000; i++) {
        pf_images_overlap(rig->gfx, placed[0], placed[1]);
    }
    pf_size size = layout_of(&art[0], &(pf_image_style){.flip = placed[0].flip}).flipped;
    for (int turn = 0; turn < 8; turn++) {
        if (one_in(rig, 16)) {
            change_art(rig, &art[turn % 2]);
        }
        placed[1].x = roll(rig, -40, size.width);
        placed[1].y = roll(rig, -30, size.height);
        pf_rect box = {placed[1].x, placed[1].y, roll(rig, 0, 140)};
        box.height = roll(rig, 0, 40);
        bool touch = false;
        bool touches_box = false;
        for (int i = 0; i < size.width * size.height; i++) {
            int x = i % size.width;
            int y = i / size.width;
            if (covers(&art[0], placed[0], x, y)) {
                touch |= covers(&art[1], placed[1], x, y);
                touches_box |= in_box(x, y, box);
            }
        }
        assert_true(pf_images_overlap(rig->gfx, placed[turn % 2], placed[1 - turn % 2]) == touch);
        assert_true(pf_image_overlaps_rect(rig->gfx, placed[0], box) == touches_box);
    }
    free_art(rig, &art[0]);
    free_art(rig, &art[1]);
}

TEST(images_that_often_collide_do_so_as_they_are_now) { run_trials(200, lasting_collision_trial); }

TEST(one_pixel_collides_in_any_flip) { run_trials(300, speck_trial); }

TEST(collision_is_where_both_would_draw) {
    run_trials(2000, collision_trial);
    assert_true(hits > 200);
}

RUN_TESTS(cmocka_unit_test(random_styles_match_the_model),
          cmocka_unit_test(every_width_stays_inside_both_buffers),
          cmocka_unit_test(an_image_drawn_often_shows_its_pixels_and_remap_as_they_are_now),
          canvas_test(bytes_between_an_images_rows_never_show), canvas_test(turns_are_clockwise),
          cmocka_unit_test(rotation_agrees_with_floating_point),
          cmocka_unit_test(whole_zooms_give_even_pixels_round_the_centre),
          cmocka_unit_test(clipping_moves_no_rotated_pixel_at_any_zoom),
          cmocka_unit_test(copies_may_overlap),
          cmocka_unit_test(images_that_often_collide_do_so_as_they_are_now),
          cmocka_unit_test(one_pixel_collides_in_any_flip),
          cmocka_unit_test(collision_is_where_both_would_draw))
